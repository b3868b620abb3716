//! What a run has shown: the two tables, the program's calls, and what it printed.

use std::sync::Arc;

use egui::{Id, Label, Rect, RichText, ScrollArea, Ui};
use itertools::Itertools;

use super::run::Findings;
use crate::figures::Cut;
use crate::marking::{Compared, OwnCalls, OwnTable, Question, Verdict};
use crate::table::Mask;
use crate::teaching::lesson::recording::Recording;
use crate::ui::kit::controls::{choice, next_of};
use crate::ui::kit::form::Form;
use crate::ui::kit::layout::{region, strip};
use crate::ui::kit::text::{bold_text, plain_text};
use crate::ui::kit::theme;
use crate::ui::kit::theme::{BODY, LINE_HEIGHT};
use crate::ui::state::command::Command;
use crate::ui::state::scene::Scene;
use crate::ui::views::call_tree::CallTree;
use crate::ui::views::heatmap::{Heatmap, TableView};

const EXPLANATION_HEIGHT: f32 = 66.0;
/// Laying out more would slow the window down.
const MOST_LINES_PRINTED: usize = 500;

#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub enum Exhibit {
    #[default]
    Tables,
    Calls,
    Printed,
}

pub struct Evidence {
    tables: Option<[(Arc<Compared>, Heatmap); 2]>,
    table: Option<Arc<OwnTable>>,
    tree: CallTree,
    printed: String,
}

impl Evidence {
    pub fn new(Findings { report, table }: &Findings) -> Self {
        let compared = |table| Compared::both(table).map(|side| (side, Heatmap::default()));
        let printed = table
            .as_ref()
            .filter(|_| report.printed.is_empty() && report.verdict != Verdict::Error)
            .map_or(&report.printed, |table| &table.printed);
        let lines =
            printed.lines().tail(MOST_LINES_PRINTED).map(|line| line.chars().take(200).collect::<String>());
        Self {
            tables: table.as_ref().filter(|table| !table.cells.is_empty()).map(compared),
            table: table.clone(),
            tree: CallTree::default(),
            printed: lines.collect_vec().join("\n"),
        }
    }

    pub fn show(
        &mut self,
        ui: &mut Ui,
        mut rect: Rect,
        exhibit: &mut Exhibit,
        on_screen: &Question,
        scene: &Scene<'_>,
    ) {
        let table = self.table.clone();
        let calls = table
            .as_ref()
            .and_then(|table| table.calls.as_ref())
            .filter(|calls| calls.count() > 0 || calls.is_too_large);
        let offered = [
            self.tables.as_ref().map(|_| (Exhibit::Tables, "Tables")),
            calls.map(|_| (Exhibit::Calls, "Your calls")),
            Some((Exhibit::Printed, "Printed")),
        ];
        let offered = offered.into_iter().flatten().collect_vec();
        let exhibits = offered.iter().map(|&(exhibit, _)| exhibit).collect_vec();
        let mut shown = if exhibits.contains(exhibit) { *exhibit } else { exhibits[0] };
        let (before, tabs) =
            (shown, &mut strip(ui, rect.take_top(theme::control_height(ui) + 4.0), "exhibits"));
        choice(tabs, &mut shown, offered);
        if scene.was_given(Command::NextView) {
            shown = next_of(&exhibits, shown);
        }
        if shown != before {
            *exhibit = shown;
        }
        if let Some(table) = table.as_ref().filter(|table| table.question.inputs != on_screen.inputs) {
            tabs.add(
                Label::new(RichText::new(format!("On {}", table.question.in_words())).weak()).truncate(),
            );
        }
        match (shown, calls) {
            (Exhibit::Tables, _) => self.show_tables(ui, rect, scene),
            (Exhibit::Calls, Some(calls)) => self.show_calls(ui, rect, calls, scene.form),
            _ => self.show_printed(ui, rect),
        }
    }

    fn show_tables(&mut self, ui: &mut Ui, mut rect: Rect, scene: &Scene<'_>) {
        let (Some(tables), Some(table)) = (&mut self.tables, &self.table) else { return };
        let words = if scene.form == Form::Phone {
            rect.cut_top(2.0 * EXPLANATION_HEIGHT)
        } else {
            rect.cut_bottom(EXPLANATION_HEIGHT)
        };
        // Two wide tables are larger one above the other.
        let places = if rect.height() > 1.2 * rect.width() {
            [rect.take_top(rect.height() / 2.0), rect]
        } else {
            [rect.take_left(rect.width() / 2.0), rect]
        };
        let mask = if scene.hides_answers() { Mask::none() } else { Mask::all() };
        let mut pointed = None;
        for (((cells, heatmap), title), mut place) in tables.iter_mut().zip(&table.titles).zip(places) {
            bold_text(ui, place.take_top(LINE_HEIGHT), title, BODY + 1.0);
            let view = TableView {
                resting: table.first_wrong.filter(|_| !scene.hides_answers()),
                has_inspector: false,
                is_bare: true,
                leaves_keyboard: true,
                ..TableView::new(Id::unique(title), cells.clone(), &mask, &[])
            };
            pointed = pointed.or(heatmap.show(ui, place, &view).pointed);
        }
        let explanation = match pointed.or(table.first_wrong).and_then(|cell| table.cells.get(&cell)) {
            _ if scene.hides_answers() => "The cells are hidden with the answers.".into(),
            Some(own) if pointed.is_none() => format!("The fault starts here. {}", own.explanation),
            Some(own) => own.explanation.clone(),
            None => "No cell is wrong. Point at one to see how it comes about.".into(),
        };
        plain_text(ui, words, &explanation, BODY + 2.0);
    }

    fn show_calls(&mut self, ui: &mut Ui, mut rect: Rect, calls: &OwnCalls, form: Form) {
        if calls.is_too_large {
            plain_text(ui, rect, "It makes too many calls to draw. Try a shorter row.", BODY + 2.0);
            return;
        }
        bold_text(ui, rect.take_top(LINE_HEIGHT), &calls.tally(), BODY);
        self.tree.show(ui, rect, calls, usize::MAX, form);
    }

    fn show_printed(&self, ui: &mut Ui, rect: Rect) {
        ScrollArea::both().auto_shrink(false).stick_to_bottom(true).show(
            &mut region(ui, rect, "printed"),
            |ui| {
                if self.printed.is_empty() {
                    ui.weak("It printed nothing. What you print shows here.");
                } else {
                    ui.add(Label::new(RichText::new(&self.printed).monospace()).extend());
                }
            },
        );
    }
}
