use egui::{Context, DragValue, Grid, Ui};

use super::{Purpose, Reply, cancel_button, modal};
use crate::{
    export::worksheets::{Order, Paper},
    files::class_list::ClassList,
    solver::{Reading, Seeded},
    teaching::{generator::Kind, homework},
    ui::{
        filing::{Output, Request},
        theme,
        widgets::controls::{choice, tab},
    },
};

pub struct WorksheetDialog {
    pub class_list: Option<ClassList>,
    students: usize,
    /// Its names are filled in when it is sent.
    order: Order,
    /// Typed, since a dragged number goes through `f64` and would round a long seed.
    seed: String,
}

impl Default for WorksheetDialog {
    fn default() -> Self {
        let (piles, kind) = (homework::DEFAULT_PILES, None);
        let order = Order {
            names: Vec::new(),
            piles,
            kind,
            seed: 0,
            reading: Reading::default(),
            paper: Paper::default(),
        };
        Self { class_list: None, students: 30, order, seed: Seeded::fresh_seed().to_string() }
    }
}

impl WorksheetDialog {
    pub(super) fn show(&mut self, context: &Context) -> Reply {
        modal(context, "Worksheets", 720.0, |ui| {
            let mut reply = Reply::Stay;
            ui.label(
                "One page for each student, each with a row of its own, and an answer key as PDF and CSV.",
            );
            Grid::new("worksheet options")
                .spacing([14.0, 9.0])
                .show(ui, |ui| self.show_options(ui, &mut reply));
            if let Some(list) = &self.class_list {
                ui.label(&list.note);
            }
            let seed = self.seed.trim().parse().map_err(|_| "The seed must be a whole number.".to_owned());
            let seed = self.order.kind.map_or(Ok(()), |kind| kind.check(self.order.piles)).and(seed);
            if let Err(why) = &seed {
                ui.colored_label(theme::palette(ui).bad, why);
            }
            ui.horizontal(|ui| {
                let is_clicked = ui
                    .add_enabled_ui(seed.is_ok(), |ui| tab(ui, "Make the worksheets…", true))
                    .inner
                    .clicked();
                if let (true, Ok(seed)) = (is_clicked, seed) {
                    let names = self
                        .class_list
                        .as_ref()
                        .map_or_else(|| homework::unnamed(self.students), |list| list.names.clone());
                    let order = Order { names, seed, ..self.order.clone() };
                    reply = Reply::Keep(Request::Pick(
                        Purpose::Write(Output::Worksheets(order)),
                        "worksheets".into(),
                    ));
                }
                cancel_button(ui, "Close", &mut reply);
            });
            reply
        })
    }

    fn show_options(&mut self, ui: &mut Ui, reply: &mut Reply) {
        let order = &mut self.order;
        option(ui, "Students", |ui| {
            if self.class_list.is_none() {
                ui.add(DragValue::new(&mut self.students).range(1..=homework::MOST_STUDENTS))
                    .accessible_name("Number of students");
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
                &mut order.piles,
                (homework::FEWEST_PILES..=homework::MOST_PILES).map(|piles| (piles, piles.to_string())),
            )
        });
        option(ui, "Kind of row", |ui| {
            choice(ui, &mut order.kind, [(None, "One best line, mixed winners")]);
            ui.weak(if order.piles % 2 == 1 {
                "Some piles are negative."
            } else {
                "Mixing needs an odd number of piles."
            });
        });
        option(ui, "", |ui| choice(ui, &mut order.kind, Kind::ALL.map(|kind| (Some(kind), kind.title()))));
        option(ui, "Table", |ui| {
            choice(ui, &mut order.reading, Reading::ALL.map(|reading| (reading, reading.title())))
        });
        option(ui, "Paper", |ui| choice(ui, &mut order.paper, Paper::ALL.into_iter().zip(["A4", "Letter"])));
        option(ui, "Seed", |ui| {
            ui.add(egui::TextEdit::singleline(&mut self.seed).desired_width(120.0).margin(5))
                .accessible_name("Seed of the set");
            ui.weak("The same seed makes the same set again.");
        });
    }
}

fn option(ui: &mut Ui, name: &str, controls: impl FnOnce(&mut Ui)) {
    ui.label(name);
    ui.horizontal(controls);
    ui.end_row();
}
