//! What the task was, and where the points go.

use std::path::PathBuf;

use egui::{ComboBox, Ui};
use itertools::Itertools;

use crate::export::marks::Grading;
use crate::game::{Row, Rules};
use crate::marking::{Author, Gradebook, MOST_TIMED_PILES, Meaning, Terms, naming};
use crate::teaching::wording::rule_words::rules_in_words;
use crate::text::shortened;
use crate::ui::dialogs::reply::Reply;
use crate::ui::kit::controls::{choice, option};
use crate::ui::kit::number_box::{NumberBox, count_box};
use crate::ui::kit::text_box::TextBox;
use crate::ui::state::request::{Purpose, Request};

const MOST_POINTS: usize = 1_000;
const MOST_LETTERS_IN_A_NAME: usize = 200;

pub struct TaskForm {
    /// With the rules and the formula that are on screen.
    terms: Terms,
    /// Or else it was the usual game.
    is_as_on_screen: bool,
    pub function: String,
    pub grading: Grading,
    pub gradebook_path: Option<PathBuf>,
    /// On those whom the gradebook lacks, with the authors that it is about.
    matching: Option<(Vec<Author>, Option<String>)>,
}

impl TaskForm {
    pub fn new(terms: Terms, function: String) -> Self {
        let (grading, gradebook_path, matching) = Default::default();
        Self { terms, is_as_on_screen: true, function, grading, gradebook_path, matching }
    }

    pub fn terms(&self) -> Terms {
        let terms = self.terms.clone();
        if self.is_as_on_screen { terms } else { Terms { rules: Rules::USUAL, model: None, ..terms } }
    }

    pub fn use_gradebook(&mut self, path: PathBuf, sheet: Gradebook) {
        (self.grading.gradebook, self.grading.column) = (Some(sheet), None);
        (self.gradebook_path, self.matching) = (Some(path), None);
    }

    pub fn show_task(&mut self, ui: &mut Ui) {
        if self.terms.model.is_some() || !self.terms.rules.is_usual() {
            let own =
                if self.terms.model.is_some() { "The formula on screen" } else { "The rules on screen" };
            option(ui, "Task", |ui| {
                choice(ui, &mut self.is_as_on_screen, [(true, own), (false, "The usual game")])
            });
        }
        let chosen = self.terms();
        ui.label(if chosen.model.is_some() { chosen.in_words() } else { rules_in_words(chosen.rules) });
        let terms = &mut self.terms;
        option(ui, if chosen.model.is_some() { "Function" } else { "Answer" }, |ui| {
            if chosen.model.is_none() {
                let words =
                    |meaning: Option<Meaning>| meaning.map_or("whatever fits best", Meaning::in_words);
                let menu =
                    ComboBox::from_id_salt("returns").selected_text(words(terms.returns)).show_ui(ui, |ui| {
                        for meaning in [None].into_iter().chain(Meaning::ALL.map(Some)) {
                            ui.selectable_value(&mut terms.returns, meaning, words(meaning));
                        }
                    });
                menu.response.accessible_name("What is returned");
            }
            TextBox::line("Function", MOST_LETTERS_IN_A_NAME).show(ui, &mut self.function, |field| {
                field.hint_text("The function's name, if one was set").desired_width(300.0)
            });
        });
        option(ui, "Sizes", |ui| {
            ui.label("up to");
            if chosen.model.is_some() {
                terms.most_piles = terms.most_piles.min(MOST_TIMED_PILES);
                count_box(ui, &mut terms.most_piles, 2..=MOST_TIMED_PILES, "Most piles");
                ui.label("items in a list or a word");
                ui.checkbox(&mut terms.has_empty_piles, "A number may be 0");
                return;
            }
            count_box(ui, &mut terms.most_piles, 2..=Terms::MOST_PILES, "Most piles");
            ui.label("piles of up to");
            ui.add(NumberBox::new(&mut terms.largest_pile, 1..=Row::MOST_STONES, "Largest pile"));
            ui.checkbox(&mut terms.has_even_rows, "Only even rows");
            ui.checkbox(&mut terms.has_empty_piles, "Piles of 0");
            ui.checkbox(&mut terms.has_negative_piles, "Negative piles");
        });
    }

    /// Returns whether it has changed.
    pub fn show_grading(&mut self, ui: &mut Ui, authors: &[&Author], reply: &mut Reply) -> bool {
        let Grading { points, gradebook, column } = &mut self.grading;
        let (before, mut has_changed) = ((*points, column.clone()), false);
        option(ui, "Points", |ui| {
            let [mut right, mut slow] = [points.right, points.slow].map(|points| points as usize);
            count_box(ui, &mut right, 0..=MOST_POINTS, "Points if right");
            ui.label("if right, and");
            count_box(ui, &mut slow, 0..=MOST_POINTS, "Points if slow");
            ui.label("if slow");
            (points.right, points.slow) = (right as f64, slow as f64);
            let name = self.gradebook_path.as_ref().and_then(|path| path.file_name());
            let name = name.map(|name| format!("Gradebook: {}", shortened(&name.to_string_lossy(), 24)));
            if ui.button(name.unwrap_or("Fill in a gradebook…".into())).clicked() {
                *reply = Reply::Keep(Request::Pick(Purpose::Gradebook, String::new()));
            }
            let Some(sheet) = gradebook else { return };
            let (titles, place) = (sheet.titles(), sheet.column(column.as_deref()));
            let chosen = place
                .map_or("in a new column".into(), |place| format!("in {}", shortened(&titles[place], 24)));
            let menu = ComboBox::from_id_salt("column").selected_text(chosen).show_ui(ui, |ui| {
                ui.selectable_value(column, Some(Gradebook::NEW_TITLE.into()), "A new column");
                for title in sheet.titles_for_points() {
                    ui.selectable_value(column, Some(title.clone()), shortened(&title, 60));
                }
            });
            menu.response.accessible_name("Column for the points");
        });
        if let Some(sheet) = gradebook {
            self.matching.take_if(|(known, _)| !known.iter().eq(authors.iter().copied()));
            let (_, note) = self.matching.get_or_insert_with(|| {
                has_changed = true;
                let lost =
                    sheet.lines_of(authors).into_iter().zip(authors).filter(|(line, _)| line.is_none());
                let lost = lost.map(|(_, author)| author.name.clone()).collect_vec();
                (authors.iter().copied().cloned().collect(), naming("Not found in the gradebook", &lost))
            });
            ui.label(shortened(note.as_deref().unwrap_or("All who handed in are in the gradebook."), 300));
        }
        has_changed || before != (*points, column.clone())
    }
}
