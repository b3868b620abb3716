use std::error::Error;
use std::path::PathBuf;

use egui::{ComboBox, Context, Frame, Id, Ui, Vec2, vec2};

use super::preview::Preview;
use super::reply::{Reply, cancel_button};
use super::roll::Roll;
use crate::export::ExportTask;
use crate::export::worksheets::{Ask, MOST_LETTERS_IN_A_HEADING, MOST_LETTERS_IN_A_QUESTION, Paper, SetPlan};
use crate::figures::GAP;
use crate::formats::class_list::ClassList;
use crate::game::Row;
use crate::platform;
use crate::solver::Reading;
use crate::teaching::homework;
use crate::teaching::homework::Rows;
use crate::teaching::homework::generator::Kind;
use crate::teaching::wording::rule_words::rules_in_words;
use crate::ui::kit::cache::Cache;
use crate::ui::kit::controls::option;
use crate::ui::kit::controls::{action, choice};
use crate::ui::kit::number_box::count_box;
use crate::ui::kit::overlay::modal;
use crate::ui::kit::text_box::TextBox;
use crate::ui::state::request::{Output, Purpose, Request};
use crate::workspace::Desk;

const MOST_LETTERS_IN_A_SEED: usize = 40;
/// Far more than a sheet has room for, so a row that is cut short here is refused all the same.
const MOST_PILES_PASSED_ON: usize = 1_000;
const ASKS: [(Ask, &str); 5] = [
    (Ask::Recurrence, "The recurrence"),
    (Ask::Table, "The table"),
    (Ask::Answer, "The answer"),
    (Ask::Choices, "The choices"),
    (Ask::Time, "The running time"),
];
const WIDTH: f32 = 940.0;
const PREVIEW_SIZE: Vec2 = vec2(350.0, 495.0);

#[derive(Debug, thiserror::Error)]
#[error("The seed must be a whole number.")]
struct BadSeed;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Source {
    /// Rows of some kind and length.
    Made,
    LikeTheOpenOne,
    TheOpenOne,
}

pub struct WorksheetDialog {
    roll: Option<Roll>,
    students: usize,
    piles: usize,
    /// Nothing until the teacher has chosen. No kind is a choice too.
    kind: Option<Option<Kind>>,
    open_row: Row,
    source: Source,
    /// Those that suit the game or the formula.
    sources: Vec<(Source, &'static str)>,
    /// Typed, since a dragged number goes through `f64` and would round a long seed.
    seed: String,
    /// Its students, rows and seed are filled in from the fields above.
    plan: SetPlan,
    preview: Cache<SetPlan, Preview>,
}

impl WorksheetDialog {
    /// It starts from the `last` set, on the problem and in the reading that are on the screen.
    pub fn new(desk: &Desk, last: Option<&SetPlan>) -> Self {
        let (document, rules) = (desk.document(), desk.document().rules());
        let formula = document.tables().map(|tables| &tables.worked().formula);
        let first = || SetPlan {
            students: homework::unnamed(30),
            rows: Rows::Like(Vec::new()),
            formula: None,
            asks: Ask::USUAL.into(),
            heading: String::new(),
            question: String::new(),
            is_separate: false,
            rules,
            seed: platform::fresh_seed(),
            reading: Reading::default(),
            paper: Paper::default(),
        };
        let mut last = last.cloned().unwrap_or_else(first);
        if desk.as_shown().view.hides_formula {
            last.asks = Ask::WHILE_HIDDEN.into();
        }
        let (piles, kind) = match last.rows {
            Rows::OneEach { piles, kind } => (piles, (last.rules == rules).then_some(kind)),
            _ => (homework::DEFAULT_PILES, None),
        };
        let sources = match formula {
            Some(formula) if formula.is_its_own_problem() => {
                vec![
                    (Source::LikeTheOpenOne, "Others for each student"),
                    (Source::TheOpenOne, "The open ones for all"),
                ]
            }
            _ => vec![(Source::Made, "One for each student"), (Source::TheOpenOne, "The open row for all")],
        };
        Self {
            roll: None,
            students: last.students.len(),
            piles,
            kind,
            open_row: if formula.is_none_or(|formula| formula.needs_row) {
                document.row().clone()
            } else {
                Row::default()
            },
            source: sources[usize::from(matches!(last.rows, Rows::OneForAll(_)))].0,
            sources,
            seed: last.seed.to_string(),
            plan: SetPlan {
                formula: formula.map(|formula| formula.text.clone()),
                rules,
                reading: desk.reading(),
                ..last
            },
            preview: Cache::default(),
        }
    }

    fn kind(&self) -> Option<Kind> {
        self.kind.unwrap_or(Some(Kind::for_homework(self.piles, self.plan.rules)))
    }

    pub fn use_class_list(&mut self, path: PathBuf, list: ClassList) {
        self.roll = Some(Roll::new(path, list));
    }

    pub(super) fn show(&mut self, context: &Context) -> Reply {
        modal(context, "Worksheets", WIDTH, |ui| {
            let mut reply = Reply::Stay;
            if ui.available_width() < 2.0 * PREVIEW_SIZE.x {
                self.show_options(ui, &mut reply);
                self.show_preview_and_buttons(ui, &mut reply);
            } else {
                ui.horizontal_top(|ui| {
                    ui.vertical(|ui| {
                        ui.set_width(ui.available_width() - PREVIEW_SIZE.x - GAP);
                        self.show_options(ui, &mut reply);
                    });
                    ui.vertical(|ui| self.show_preview_and_buttons(ui, &mut reply));
                });
            }
            reply
        })
    }

    /// The buttons go with the preview, since a class list would push them out of sight below the options.
    fn show_preview_and_buttons(&mut self, ui: &mut Ui, reply: &mut Reply) {
        let possible = self.show_preview(ui);
        ui.horizontal(|ui| {
            let button = ui.add_enabled_ui(possible.is_some(), |ui| action(ui, "Make the worksheets…", true));
            if button.inner.clicked()
                && let Some(plan) = possible
            {
                let class_list = self.roll.as_ref().map(|roll| roll.path.clone());
                let purpose = Purpose::Write(Output::Worksheets { plan, class_list });
                *reply = Reply::Keep(Request::Pick(purpose, "worksheets".into()));
            }
            cancel_button(ui, "Close", reply);
        });
    }

    fn finished_plan(&self) -> Result<SetPlan, Box<dyn Error>> {
        let students =
            self.roll.as_ref().map_or_else(|| Ok(homework::unnamed(self.students)), Roll::students)?;
        let open_row = self.open_row.iter().copied().take(MOST_PILES_PASSED_ON).collect();
        let rows = match self.source {
            Source::Made => Rows::OneEach { piles: self.piles, kind: self.kind() },
            Source::LikeTheOpenOne => Rows::Like(open_row),
            Source::TheOpenOne => Rows::OneForAll(open_row),
        };
        Ok(SetPlan {
            students,
            rows,
            seed: self.seed.trim().parse().map_err(|_| BadSeed)?,
            ..self.plan.clone()
        })
    }

    /// The first sheet. Returns the plan, unless it is known that it cannot be made.
    fn show_preview(&mut self, ui: &mut Ui) -> Option<SetPlan> {
        let size = PREVIEW_SIZE.min(ui.ctx().content_rect().size() - vec2(60.0, 170.0));
        let plan = self.finished_plan().map_err(|why| Preview::Refused(why).show(ui, size)).ok()?;

        let side = size.max_elem() * ui.pixels_per_point();
        let preview = self.preview.get(plan.clone(), || {
            Preview::start(ui.ctx(), ExportTask::FirstSheet { plan: plan.clone(), side })
        });
        preview.show(ui, size);
        (!preview.is_refused()).then_some(plan)
    }

    fn show_options(&mut self, ui: &mut Ui, reply: &mut Reply) {
        if !self.plan.rules.is_usual() {
            ui.strong(format!("The open game's rules apply. {}", rules_in_words(self.plan.rules)));
        }
        option(ui, "Students", |ui| {
            if self.roll.is_none() {
                count_box(ui, &mut self.students, 1..=homework::MOST_STUDENTS, "Number of students");
            } else if ui.button("Without names").clicked() {
                self.roll = None;
            }
            if ui.button("Names from a class list…").clicked() {
                *reply = Reply::Keep(Request::Pick(Purpose::ClassList, String::new()));
            }
        });
        if let Some(roll) = &mut self.roll {
            Frame::group(ui.style()).show(ui, |ui| roll.show(ui));
        }
        let name = if self.sources[0].0 == Source::Made { "Rows" } else { "Inputs" };
        option(ui, name, |ui| choice(ui, &mut self.source, self.sources.iter().copied()));
        if self.source == Source::Made {
            self.show_rows(ui);
        }
        if self.source != Source::TheOpenOne {
            option(ui, "Seed", |ui| {
                TextBox::line("Seed of the set", MOST_LETTERS_IN_A_SEED)
                    .show(ui, &mut self.seed, |field| field.desired_width(110.0));
                if ui.button("New seed").on_hover_text("The same seed makes the same set again.").clicked() {
                    self.seed = platform::fresh_seed().to_string();
                }
            });
        }

        let plan = &mut self.plan;
        if plan.formula.is_none() {
            let readings = Reading::offered(plan.rules).into_iter().map(|reading| (reading, reading.title()));
            option(ui, "Table", |ui| choice(ui, &mut plan.reading, readings));
        }
        option(ui, "Ask for", |ui| {
            for (ask, name) in ASKS {
                if ui.checkbox(&mut plan.asks.contains(&ask), name).changed() && !plan.asks.remove(&ask) {
                    plan.asks.insert(ask);
                }
            }
        });
        for (name, text, most, hint) in [
            ("Heading", &mut plan.heading, MOST_LETTERS_IN_A_HEADING, "The course, the due date"),
            ("Question", &mut plan.question, MOST_LETTERS_IN_A_QUESTION, "One of your own"),
        ] {
            let text_box =
                TextBox { id: Id::unique(("worksheet", name)), name: hint, ..TextBox::line(name, most) };
            option(ui, name, |ui| {
                let width = ui.available_size_before_wrap().x - GAP;
                text_box.show(ui, text, |field| field.hint_text(hint).desired_width(width));
            });
        }
        option(ui, "Paper", |ui| {
            choice(ui, &mut plan.paper, Paper::ALL.into_iter().zip(["A4", "Letter"]));
            ui.checkbox(&mut plan.is_separate, "Also a file for each student");
        });
    }

    fn show_rows(&mut self, ui: &mut Ui) {
        option(ui, "Kind", |ui| {
            const MIXED: &str = "One best line, mixed winners";
            let title = |kind: Option<Kind>| kind.map_or(MIXED, Kind::title);
            let menu = ComboBox::from_id_salt("kind").selected_text(title(self.kind())).show_ui(ui, |ui| {
                for kind in Kind::ALL.map(Some).into_iter().chain([None]) {
                    if ui.selectable_label(self.kind() == kind, title(kind)).clicked() {
                        self.kind = Some(kind);
                    }
                }
            });
            menu.response.accessible_name("Kind of row");
        });
        let lengths = (homework::FEWEST_PILES..=homework::MOST_PILES).map(|piles| (piles, piles.to_string()));
        option(ui, "Piles", |ui| choice(ui, &mut self.piles, lengths));
    }
}
