//! Code: the student writes a program, and sees where it goes wrong.

use egui::{Rangef, Rect, Ui, vec2};

use super::screen::{Needs, Screen};
use crate::figures::{Cut, Font, GAP};
use crate::marking::exercises::{ASSIGNMENTS, Shelf};
use crate::marking::{Halt, KnownMistake, Report, Verdict};
use crate::platform;
use crate::platform::Job;
use crate::teaching::lesson::python;
use crate::teaching::wording::glossary::GLOSSARY;
use crate::ui::kit::code_box::CodeBox;
use crate::ui::kit::layout::{card, region, strip_from_right};
use crate::ui::kit::progress::{show_progress, waker};
use crate::ui::kit::speech::aloud;
use crate::ui::kit::text::{fitted, fitted_with_terms, plain_text};
use crate::ui::kit::text_box::MOST_LETTERS;
use crate::ui::kit::theme;
use crate::ui::kit::theme::BODY;
use crate::ui::state::command::Command;
use crate::ui::state::request::{Purpose, Request};
use crate::ui::state::scene::{Action, Scene};
use crate::ui::views::{code, verdict};
use crate::workspace::Edit;
use crate::workspace::notebook::CheckOptions;
use evidence::{Evidence, Exhibit};
use layout::CodeLayout;
use run::{Findings, Run};

mod evidence;
pub(super) mod layout;
mod run;
mod toolbar;

const HEADLINE_HEIGHT: f32 = 30.0;
const CODE_SIZE: Rangef = Rangef { min: 14.0, max: 18.0 };
/// The editor's width in ems, for a line of usual length.
const EMS_IN_A_LINE: f32 = 34.0;

enum Outcome {
    Running(Job<Result<Findings, Halt>>),
    Done(Box<(Findings, Evidence)>),
    /// Why there is no verdict.
    Halted(String),
}

#[derive(Default)]
pub struct Code {
    latest: Option<(Run, Outcome)>,
    exhibit: Exhibit,
}

impl Screen for Code {
    fn needs(&self) -> Needs {
        Needs { is_about_a_program: true, ignores_rules: true, ..Needs::default() }
    }

    fn phone_height(&self, _width: f32, _scene: &Scene<'_>) -> f32 {
        let has_evidence = matches!(self.latest, Some((_, Outcome::Done(_))));
        if has_evidence { CodeLayout::PHONE_HEIGHT } else { CodeLayout::PHONE_HEIGHT_BEFORE_A_RUN }
    }

    fn pause(&mut self) {
        self.latest.take_if(|(_, outcome)| matches!(outcome, Outcome::Running(_)));
    }

    fn show(&mut self, ui: &mut Ui, rect: Rect, scene: &mut Scene<'_>) {
        let (layout, run) = (CodeLayout::new(rect, scene.form), Run::of(scene));
        self.latest.take_if(|(latest, _)| latest.page != run.page);
        self.obey(ui, &run, scene);
        let has_just_ended = self.poll(scene);

        if has_just_ended || scene.was_given(Command::Run) {
            ui.scroll_to_rect(layout.verdict, None);
        }
        card(ui, layout.editor_card);
        toolbar::show(ui, layout.toolbar, matches!(self.latest, Some((_, Outcome::Running(_)))), scene);
        let task = format!("{} {}", scene.notebook.assignment().task, run.terms.in_words());
        fitted_with_terms(ui, layout.task, &task, BODY + 2.0, GLOSSARY);
        self.show_editor(ui, layout.editor, run.source.clone(), has_just_ended, scene);

        match &mut self.latest {
            Some((latest, Outcome::Done(done))) => {
                let (findings, evidence) = &mut **done;
                show_verdict(ui, card(ui, layout.verdict), &findings.report, *latest == run, scene);
                evidence.show(ui, card(ui, layout.evidence), &mut self.exhibit, &run.question(), scene);
            }
            other => show_waiting(
                ui,
                card(ui, layout.verdict.union(layout.evidence)),
                other.as_ref().map(|(_, outcome)| outcome),
                scene,
            ),
        }
    }
}

impl Code {
    fn obey(&mut self, ui: &Ui, run: &Run, scene: &mut Scene<'_>) {
        for command in scene.commands {
            match command {
                Command::Run => {
                    let own = run.clone();
                    let job = Job::start_waiting(waker(ui.ctx()), async move |progress| {
                        own.carry_out(progress).await
                    });
                    self.latest = Some((run.clone(), Outcome::Running(job)));
                }
                Command::Stop if let Some((_, outcome @ Outcome::Running(_))) = &mut self.latest => {
                    *outcome = Outcome::Halted(Halt::Cancelled.to_string())
                }
                Command::Open | Command::Save if scene.is_presenting() => {}
                Command::Open => scene.act(Action::File(Request::Pick(Purpose::OpenProgram, String::new()))),
                Command::Save => scene.act(Action::File(Request::SaveProgram { then: None })),
                _ => {}
            }
        }
    }

    /// Returns whether a run has just ended.
    fn poll(&mut self, scene: &mut Scene<'_>) -> bool {
        let Some((_, outcome)) = &mut self.latest else { return false };
        let Outcome::Running(job) = outcome else { return false };
        *outcome = match job.poll() {
            None => return false,
            Some(Err(failure)) => Outcome::Halted(failure.to_string()),
            Some(Ok(Err(halt @ (Halt::NoPython | Halt::NotPython(_))))) => {
                Outcome::Halted(format!("{halt} Its path can be given under More."))
            }
            Some(Ok(Err(halt))) => Outcome::Halted(halt.to_string()),
            Some(Ok(Ok(findings))) => {
                let assignment = scene.notebook.assignment();
                if findings.report.verdict == Verdict::Right && assignment.shelf == Shelf::Ladder {
                    scene.act(Action::Pass(assignment.id));
                }
                let evidence = Evidence::new(&findings);
                Outcome::Done(Box::new((findings, evidence)))
            }
        };
        true
    }

    fn show_editor(
        &self,
        ui: &mut Ui,
        rect: Rect,
        mut text: String,
        has_just_ended: bool,
        scene: &mut Scene<'_>,
    ) {
        let palette = theme::palette(ui);
        if text.chars().count() > 2 * MOST_LETTERS {
            plain_text(ui, rect, "This draft is too long to edit here.", BODY);
            return;
        }
        let faulty_line = match &self.latest {
            Some((latest, Outcome::Done(done))) if latest.source == text => done.0.report.line,
            _ => None,
        };
        let code_box = CodeBox {
            page: scene.notebook.page,
            size: theme::readable(ui, CODE_SIZE.clamp((rect.width() / EMS_IN_A_LINE).floor())),
            faulty_line,
            shows_faulty_line: has_just_ended,
            colour: &|source| {
                python::tokens(source)
                    .map(|(piece, token)| (piece, code::colour_of(token, palette)))
                    .collect()
            },
        };
        if code_box.show(&mut region(ui, rect, "editor"), &mut text) {
            scene.act(Action::WriteCode { page: scene.notebook.page, text: text.into() });
        }
    }
}

fn show_waiting(ui: &mut Ui, rect: Rect, outcome: Option<&Outcome>, scene: &mut Scene<'_>) {
    let keys = |command: Command| command.keys(ui.ctx(), 1);
    let words = match outcome {
        Some(Outcome::Running(_)) if platform::fraction_downloaded().is_some() => {
            "Fetching Python, which only the first run needs to do.".into()
        }
        Some(Outcome::Running(_)) => {
            format!("Running your program on many rows… {} stops it.", keys(Command::Stop))
        }
        Some(Outcome::Halted(why)) => why.clone(),
        _ => format!(
            "Run{} tries your program on many rows, and shows its table beside the right one on the row above.\n\nThe menu above the editor has a ladder of exercises.",
            if theme::is_phone(ui) { String::new() } else { format!(" ({})", keys(Command::Run)) }
        ),
    };
    let place = Rect::from_center_size(rect.center(), (rect.size() * 0.85).min(vec2(460.0, 260.0)));
    let height = plain_text(&mut aloud(ui), place, &words, 20.0);
    let beneath = &mut region(ui, place.translate(vec2(0.0, height + GAP)), "beneath the words");
    match outcome {
        Some(Outcome::Running(job)) if platform::fraction_downloaded().is_some() => {
            show_progress(beneath, job, "")
        }
        Some(Outcome::Halted(_)) => scene.bind(beneath.button("Try again"), Command::Run),
        _ => {}
    }
}

fn show_verdict(ui: &mut Ui, mut rect: Rect, report: &Report, is_current: bool, scene: &mut Scene<'_>) {
    let palette = theme::palette(ui);
    let top = rect.take_top(HEADLINE_HEIGHT.max(scene.form.control_height()));
    rect.take_top(GAP / 2.0);
    let colour = if is_current { verdict::colour_of(report.verdict, palette) } else { palette.soft_ink };
    fitted(&mut aloud(ui), top, report.verdict.title(), Font::Bold, 23.0, colour);
    let buttons = &mut strip_from_right(ui, top, "verdict buttons");
    let (page, shelf) = (scene.notebook.page, scene.notebook.assignment().shelf);
    let row = report.question.as_ref().filter(|question| question.formula.is_none());
    let row = row.map(|question| question.inputs.row.clone()).filter(|row| row != scene.document.row());
    if !is_current {
        buttons.weak("Changed since this run");
    } else if let Some(row) = row {
        if buttons.button("Make it my row").clicked() {
            scene.edit(Edit::Row(row));
            scene.act(Action::Command(Command::Run));
        }
    } else if report.verdict == Verdict::Right
        && shelf == Shelf::Ladder
        && ASSIGNMENTS[page + 1].shelf == shelf
        && buttons.button("Next exercise").clicked()
    {
        scene.act(Action::OpenPage(page + 1));
    }
    if report.mistake == Some(KnownMistake::EvenRowsOnly)
        && shelf == Shelf::Own
        && is_current
        && buttons.button("Only even rows").clicked()
    {
        scene.act(Action::CheckWith(CheckOptions { has_even_rows: true, ..scene.notebook.options.clone() }));
        scene.act(Action::Command(Command::Run));
    }
    plain_text(&mut aloud(ui), rect, &report.message, BODY + 3.0);
}
