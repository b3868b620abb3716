//! Lesson: twelve steps, each with its words, something that runs, and a question.

mod beyond;

mod games;
pub(super) mod layout;
mod playhead;
mod tracing;
mod yes_or_no;

use beyond::Beyond;
use egui::{Rect, Stroke, Ui};
use games::Games;
use layout::LessonLayout;
use playhead::{Cue, Playhead};
use tracing::Tracing;
use yes_or_no::YesOrNo;

use super::{Screen, Surround};
use crate::{
    figures::{Cut, Font},
    solver::Solution,
    teaching::lesson::{Demonstration, STEPS},
    ui::{
        kit::{
            cache::{Cache, Identity},
            controls::tab,
            layout::{card, rimmed_card, strip, strip_from_right},
            text::fitted,
            theme::{self, BODY, CONTROL_HEIGHT, LINE_HEIGHT},
        },
        state::{command::Command, scene::Scene},
        views::board::show_range,
    },
};

/// What a clicker walks through within a step.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
enum Stage {
    #[default]
    Text,
    Demonstration,
    Question,
    Answer,
}

const STAGES: [Stage; 4] = [Stage::Text, Stage::Demonstration, Stage::Question, Stage::Answer];

const ANSWER_BUTTON_WIDTH: f32 = 150.0;
/// The most of its card that the question keeps once the answer is shown.
const ANSWERED_QUESTION_SHARE: f32 = 0.34;

/// What runs on a step's screen.
enum Running {
    Games(Box<Games>),
    YesOrNo(Box<YesOrNo>),
    Tracing(Box<Tracing>),
    Beyond(Beyond),
}

/// A row and a step.
type Topic = (Identity<Solution>, usize);

#[derive(Default)]
pub struct Lesson {
    step: usize,
    stage: Stage,
    hides_code: bool,
    playhead: Playhead,
    /// The step that was last shown, for each row.
    shown_step: Cache<Identity<Solution>, usize>,
    running: Cache<Topic, Running>,
    answer: Cache<Topic, String>,
}

impl Screen for Lesson {
    fn surround(&self) -> Surround {
        Surround { offered_rows: &STEPS[self.step].rows, ignores_rules: true, ..Surround::default() }
    }

    fn show(&mut self, ui: &mut Ui, rect: Rect, scene: &mut Scene<'_>) {
        scene.commands.iter().for_each(|&command| self.run(command));
        let solution = scene.solution;
        // A new row is a new question.
        if self.shown_step.take_stale(&Identity::of(solution)) == Some(self.step) {
            self.go_to_stage(Stage::Text);
        }
        let layout = LessonLayout::new(rect, scene.form, self.stage >= Stage::Question);
        self.show_header(ui, &layout, scene);
        *self.shown_step.get(Identity::of(solution), usize::default) = self.step;
        if let Some(rect) = layout.text {
            fitted(ui, card(ui, rect), &STEPS[self.step].text, Font::Regular, 20.0, theme::palette(ui).ink);
        }
        if let Some(rect) = layout.question {
            self.show_question(ui, rect, scene);
        }
        let mut demonstration = layout.demonstration;
        if !scene.document.rules().is_usual() {
            let note = "The lesson is about the usual game. Your game's changed rules do not apply here.";
            fitted(
                ui,
                demonstration.take_top(LINE_HEIGHT),
                note,
                Font::Bold,
                BODY,
                theme::palette(ui).highlight_ink,
            );
        }
        self.show_demonstration(ui, demonstration, scene);
    }
}

impl Lesson {
    fn show_demonstration(&mut self, ui: &mut Ui, rect: Rect, scene: &mut Scene<'_>) {
        let solution = scene.solution;
        if scene.hides_answers() {
            let mut rect = card(ui, rect);
            let words = "The demonstration is hidden with the answers. H shows them again.";
            fitted(
                ui,
                rect.cut_top(CONTROL_HEIGHT),
                words,
                Font::Regular,
                BODY + 2.0,
                theme::palette(ui).soft_ink,
            );
            return show_range(ui, rect.shrink(rect.height() / 6.0), solution.row(), solution.row().range());
        }
        let running =
            self.running.get((Identity::of(solution), self.step), || match STEPS[self.step].demonstration {
                Demonstration::YesOrNo => Running::YesOrNo(Box::new(YesOrNo::new(solution))),
                Demonstration::Trace(program, pane) => {
                    Running::Tracing(Box::new(Tracing::new(program, pane, solution.row())))
                }
                Demonstration::Beyond => Running::Beyond(Beyond::new(solution)),
                other => Running::Games(Box::new(Games::new(other, solution, scene.seed))),
            });
        // Page Down and Page Up move by stages here, so they are kept from the controls.
        let commands: Vec<Command> = scene
            .commands
            .iter()
            .copied()
            .filter(|command| !matches!(command, Command::Advance | Command::Retreat))
            .collect();
        let inner = &mut Scene { commands: &commands, actions: Vec::new(), ..*scene };
        let (playhead, shows_code) = (&mut self.playhead, !self.hides_code);
        match running {
            Running::Games(games) => games.show(ui, rect, playhead, shows_code, inner),
            Running::YesOrNo(rows) => rows.show(ui, rect, shows_code),
            Running::Tracing(tracing) => tracing.show(ui, rect, playhead, shows_code, inner),
            Running::Beyond(beyond) => beyond.show(ui, rect, playhead, shows_code, inner),
        }
        scene.actions.append(&mut inner.actions);
    }

    fn run(&mut self, command: Command) {
        let place = self.step * STAGES.len() + self.stage as usize;
        match command {
            Command::Advance => self.go_to_place(place + 1),
            Command::Retreat => self.go_to_place(place.saturating_sub(1)),
            Command::Down => self.go_to_place((self.step + 1) * STAGES.len()),
            Command::Up => self.go_to_place(self.step.saturating_sub(1) * STAGES.len()),
            Command::Answer if self.stage == Stage::Answer => self.stage = Stage::Question,
            Command::Answer => self.stage = Stage::Answer,
            Command::Code => self.hides_code = !self.hides_code,
            _ => {}
        }
    }

    /// A place counts the stages of all the steps.
    fn go_to_place(&mut self, place: usize) {
        if place < STEPS.len() * STAGES.len() {
            self.step = place / STAGES.len();
            self.go_to_stage(STAGES[place % STAGES.len()]);
        }
    }

    fn go_to_stage(&mut self, stage: Stage) {
        self.stage = stage;
        self.playhead = Playhead::cued(match stage {
            Stage::Text => None,
            Stage::Demonstration => Some(Cue::PlayThrough),
            Stage::Question | Stage::Answer => Some(Cue::SkipToEnd),
        });
    }

    fn show_header(&mut self, ui: &mut Ui, layout: &LessonLayout, scene: &mut Scene<'_>) {
        let steps = &mut strip_from_right(ui, layout.step_buttons, "steps");
        steps.spacing_mut().item_spacing.x = 3.0;
        steps.spacing_mut().button_padding.x = 5.0;
        let response = steps.button("Next ▸").accessible_name(Command::Down.name());
        scene.bind(response, Command::Down);
        for (index, step) in STEPS.iter().enumerate().rev() {
            let name = format!("Step {}: {}", index + 1, step.title);
            if tab(steps, &(index + 1).to_string(), index == self.step)
                .accessible_name(&name)
                .on_hover_text(name)
                .clicked()
            {
                self.step = index;
                self.go_to_stage(Stage::Text);
                ui.ctx().request_repaint();
            }
        }
        if !matches!(STEPS[self.step].demonstration, Demonstration::Game | Demonstration::Strategies) {
            steps.add_space(8.0);
            let response = steps.button(if self.hides_code { "Show code" } else { "Hide code" });
            scene.bind(response, Command::Code);
        }
        let title = format!("{}. {}", self.step + 1, STEPS[self.step].title);
        fitted(ui, layout.title, &title, Font::Bold, 23.0, theme::palette(ui).ink);
    }

    fn show_question(&mut self, ui: &mut Ui, rect: Rect, scene: &mut Scene<'_>) {
        let (palette, step) = (theme::palette(ui), &STEPS[self.step]);
        let rim = if self.stage >= Stage::Question {
            Stroke::new(2.5, palette.highlight_ink)
        } else {
            Stroke::new(1.0, palette.border)
        };
        let mut rect = rimmed_card(ui, rect, rim);
        if self.stage == Stage::Answer && !scene.hides_answers() {
            let used = fitted(
                ui,
                rect.with_max_y(rect.top() + ANSWERED_QUESTION_SHARE * rect.height()),
                &step.question,
                Font::Bold,
                BODY - 1.0,
                palette.soft_ink,
            );
            rect.take_top(used + 4.0);
            let answer =
                self.answer.get((Identity::of(scene.solution), self.step), || step.answer(scene.solution));
            fitted(ui, rect, answer, Font::Regular, 19.0, palette.ink);
            return;
        }
        let place = if scene.is_presenting() {
            rect.cut_right(ANSWER_BUTTON_WIDTH)
        } else {
            rect.cut_bottom(CONTROL_HEIGHT)
        };
        let buttons = &mut strip(ui, place, "answer");
        buttons.add_enabled_ui(!scene.hides_answers(), |ui| scene.button(ui, Command::Answer));
        fitted(ui, rect, &step.question, Font::Bold, 21.0, palette.ink);
    }
}
