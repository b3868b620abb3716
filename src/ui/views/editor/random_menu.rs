use egui::menu::{MenuButton, MenuConfig};
use egui::{Grid, PopupCloseBehavior, RichText, Ui};

use super::pile_list::stones_box;
use crate::game::Stones;
use crate::platform;
use crate::solver::Seeded;
use crate::teaching::homework::generator;
use crate::teaching::homework::generator::{Kind, NoSuchRow, SMALL_PILES};
use crate::teaching::homework::variation::varied;
use crate::ui::kit::controls::action;
use crate::ui::kit::number_box::count_box;
use crate::ui::kit::text::fault_label;
use crate::ui::state::command::Command;
use crate::ui::state::scene::{Action, Scene};
use crate::workspace::Edit;

/// A larger formula gets the first inputs that come, since trying several would take more than a frame.
const MOST_SUBPROBLEMS_TO_TRY: usize = 200;

pub struct RandomMenu {
    piles: usize,
    least: Stones,
    most: Stones,
    kind: Kind,
    /// Why the last request could not be met.
    refusal: Option<NoSuchRow>,
}

impl Default for RandomMenu {
    fn default() -> Self {
        Self {
            piles: 8,
            least: *SMALL_PILES.start(),
            most: *SMALL_PILES.end(),
            kind: Kind::Any,
            refusal: None,
        }
    }
}

impl RandomMenu {
    pub fn show(&mut self, ui: &mut Ui, scene: &mut Scene<'_>) {
        if !scene.document.is_the_game() {
            let button = ui.button("Random").on_hover_text("Other inputs of the same shape");
            return scene.bind(button, Command::NewRow);
        }
        let stays_open = MenuConfig::new().close_behavior(PopupCloseBehavior::CloseOnClickOutside);
        MenuButton::new("Random…").config(stays_open).ui(ui, |ui| {
            ui.reset_style();
            ui.set_width(290.0);

            Grid::new("random options").show(ui, |ui| {
                ui.label("Piles");
                count_box(ui, &mut self.piles, 0..=platform::MOST_PILES, "Number of piles");
                ui.end_row();
                ui.label("Stones");
                ui.horizontal(|ui| {
                    ui.add(stones_box(&mut self.least, "Fewest stones"));
                    ui.label("to");
                    ui.add(stones_box(&mut self.most, "Most stones"));
                });
                ui.end_row();
            });
            let mut kind_button = |ui: &mut Ui, kind: Kind, label: &str| {
                if action(ui, label, kind == Kind::Any).clicked() {
                    self.kind = kind;
                    self.make_row(scene);
                }
            };
            kind_button(ui, Kind::Any, "Make a random row");
            ui.label(RichText::new("Or one of small piles that makes a point:").small().weak());
            ui.horizontal_wrapped(|ui| {
                Kind::ALL[1..].iter().for_each(|&kind| kind_button(ui, kind, kind.title()))
            });
            if let Some(refusal) = &self.refusal {
                fault_label(ui, RichText::new(refusal.to_string()).small());
            }
        });
    }

    /// Another row of the kind that was last asked for.
    pub fn make_row(&mut self, scene: &mut Scene<'_>) {
        let random = &mut Seeded::new(scene.seed);
        if let Some(formula) = scene.document.formula().filter(|_| !scene.document.is_the_game()) {
            let typed = formula.inputs_with(scene.document.row());
            let small = scene
                .document
                .tables()
                .filter(|tables| tables.worked().cost.subproblems <= MOST_SUBPROBLEMS_TO_TRY);
            return match small.map(|tables| varied(tables, None, random, |inputs| *inputs != typed)) {
                Some(Some(tables)) => scene.edit(Edit::Inputs(tables.worked().inputs.clone())),
                Some(None) => scene.act(Action::Announce(
                    "The formula fails on all the random inputs that were tried.".into(),
                )),
                None => scene.edit(Edit::Inputs(typed.shuffled(random))),
            };
        }
        let rules = scene.solution.rules();
        let stones = self.least.min(self.most)..=self.least.max(self.most);
        let row = match self.kind {
            Kind::Any => generator::random_row(self.piles, stones, rules, random).map_err(NoSuchRow::from),
            kind => generator::generate(kind, self.piles, rules, random),
        };
        self.refusal = None;
        match row {
            Ok(row) => scene.edit(Edit::Row(row)),
            Err(refusal) => {
                // The key works while the menu, which also says it, is closed.
                if scene.was_given(Command::NewRow) {
                    scene.act(Action::Announce(refusal.to_string()));
                }
                (self.refusal, self.kind) = (Some(refusal), Kind::Any);
            }
        }
    }
}
