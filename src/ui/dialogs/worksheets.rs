use std::path::PathBuf;

use egui::{Context, Grid, Ui};

use super::{Reply, reply::cancel_button};
use crate::{
    export::worksheets::{Paper, SetPlan},
    formats::class_list::ClassList,
    game::Rules,
    platform,
    solver::Reading,
    teaching::{
        generator::{Kind, NoSuchRow},
        homework,
        rule_words::rules_in_words,
    },
    ui::{
        kit::{
            controls::{choice, tab},
            number_box::count_box,
            overlay::modal,
            text_box::TextBox,
            theme,
        },
        state::request::{Output, Purpose, Request},
    },
};

const MOST_LETTERS_IN_A_SEED: usize = 40;

#[derive(Debug, thiserror::Error)]
enum Obstacle {
    #[error("The seed must be a whole number.")]
    Seed,
    #[error(transparent)]
    Kind(#[from] NoSuchRow),
}

pub struct WorksheetDialog {
    /// With the file that it was read from.
    pub class_list: Option<(PathBuf, ClassList)>,
    students: usize,
    /// Its names are filled in when it is sent.
    plan: SetPlan,
    /// Typed, since a dragged number goes through `f64` and would round a long seed.
    seed: String,
}

impl WorksheetDialog {
    pub fn new(rules: Rules) -> Self {
        let (piles, kind) = (homework::DEFAULT_PILES, None);
        let plan = SetPlan {
            names: Vec::new(),
            piles,
            kind,
            rules,
            seed: 0,
            reading: Reading::default(),
            paper: Paper::default(),
        };
        Self { class_list: None, students: 30, plan, seed: platform::fresh_seed().to_string() }
    }

    pub(super) fn show(&mut self, context: &Context) -> Reply {
        modal(context, "Worksheets", 720.0, |ui| {
            let mut reply = Reply::Stay;
            ui.label(
                "One page for each student, each with a row of its own, and an answer key as PDF and CSV.",
            );
            if !self.plan.rules.is_usual() {
                ui.label(format!(
                    "The sheets have the rules of the open game: {}",
                    rules_in_words(self.plan.rules)
                ));
            }
            Grid::new("worksheet options")
                .spacing([14.0, 9.0])
                .show(ui, |ui| self.show_options(ui, &mut reply));
            if let Some((_, list)) = &self.class_list {
                ui.label(&list.note);
            }
            let finished = self.finished_plan();
            if let Err(why) = &finished {
                ui.colored_label(theme::palette(ui).bad, why.to_string());
            }
            ui.horizontal(|ui| {
                let is_clicked = ui
                    .add_enabled_ui(finished.is_ok(), |ui| tab(ui, "Make the worksheets…", true))
                    .inner
                    .clicked();
                if is_clicked && let Ok(plan) = finished {
                    let class_list = self.class_list.as_ref().map(|(path, _)| path.clone());
                    reply = Reply::Keep(Request::Pick(
                        Purpose::Write(Output::Worksheets { plan, class_list }),
                        "worksheets".into(),
                    ));
                }
                cancel_button(ui, "Close", &mut reply);
            });
            reply
        })
    }

    fn finished_plan(&self) -> Result<SetPlan, Obstacle> {
        if let Some(kind) = self.plan.kind {
            kind.check(self.plan.piles, self.plan.rules)?;
        }
        let seed = self.seed.trim().parse().map_err(|_| Obstacle::Seed)?;
        let names = self
            .class_list
            .as_ref()
            .map_or_else(|| homework::unnamed(self.students), |(_, list)| list.names.clone());
        Ok(SetPlan { names, seed, ..self.plan.clone() })
    }

    fn show_options(&mut self, ui: &mut Ui, reply: &mut Reply) {
        let plan = &mut self.plan;
        option(ui, "Students", |ui| {
            if self.class_list.is_none() {
                count_box(ui, &mut self.students, 1..=homework::MOST_STUDENTS, "Number of students");
            } else if ui.button("Without names").clicked() {
                self.class_list = None;
            }
            if ui.button("Names from a class list…").clicked() {
                *reply = Reply::Keep(Request::Pick(Purpose::ClassList, String::new()));
            }
        });
        option(ui, "Piles", |ui| {
            choice(
                ui,
                &mut plan.piles,
                (homework::FEWEST_PILES..=homework::MOST_PILES).map(|piles| (piles, piles.to_string())),
            )
        });
        option(ui, "Kind of row", |ui| {
            choice(ui, &mut plan.kind, [(None, "One best line, mixed winners")]);
            ui.weak(if !plan.rules.is_usual() {
                "As far as the rules allow."
            } else if plan.piles % 2 == 1 {
                "Some piles are negative."
            } else {
                "Mixing needs an odd number of piles."
            });
        });
        option(ui, "", |ui| choice(ui, &mut plan.kind, Kind::ALL.map(|kind| (Some(kind), kind.title()))));
        option(ui, "Table", |ui| {
            choice(
                ui,
                &mut plan.reading,
                Reading::offered(plan.rules).into_iter().map(|reading| (reading, reading.title())),
            )
        });
        option(ui, "Paper", |ui| choice(ui, &mut plan.paper, Paper::ALL.into_iter().zip(["A4", "Letter"])));
        option(ui, "Seed", |ui| {
            TextBox::line("Seed of the set", MOST_LETTERS_IN_A_SEED)
                .show(ui, &mut self.seed, |field| field.desired_width(120.0));
            ui.weak("The same seed makes the same set again.");
        });
    }
}

fn option(ui: &mut Ui, name: &str, controls: impl FnOnce(&mut Ui)) {
    ui.label(name);
    ui.horizontal(controls);
    ui.end_row();
}
