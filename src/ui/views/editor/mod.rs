//! Editing the inputs: as text, as a list of piles, or at random. Every mode shares this one editor.

mod formula_box;
mod inputs;
mod notation;
mod pile_list;
mod random_menu;
mod row_box;
mod words;

use egui::{Area, Frame, Id, Order, Rect, RichText, ScrollArea, Ui, vec2};

use crate::figures::{Cut, GAP};
use crate::game::Row;
use crate::text::{capitalised, counted, shortened};
use crate::ui::kit::form::Form;
use crate::ui::kit::layout::{card, region, strip, strip_from_right};
use crate::ui::kit::number_pad::{PAD_HEIGHT, PadKey};
use crate::ui::kit::text::heading;
use crate::ui::kit::theme;
use crate::ui::kit::theme::LINE_HEIGHT;
use crate::ui::state::reader_notes::ReaderNotes;
use crate::ui::state::scene::Scene;
pub use formula_box::FormulaBox;
pub use inputs::InputBoxes;
use pile_list::PileList;
use random_menu::RandomMenu;
use row_box::RowBox;

const MESSAGE_WIDTH: f32 = 380.0;
const TALLEST_MESSAGE: f32 = 170.0;
const ROW_BOX_LINES: usize = 2;
const ROW_BOX_HEIGHT: f32 = 54.0;

#[derive(Default)]
pub struct Editor {
    row_box: RowBox,
    list: PileList,
    random: RandomMenu,
    inputs: InputBoxes,
    pub words: words::Words,
    pub shows_pad: bool,
}

impl Editor {
    /// Forgets what was being typed, because the row has come from elsewhere.
    pub fn reset(&mut self, row: &Row, reader_notes: ReaderNotes) {
        self.row_box.reset(row, reader_notes);
    }

    pub fn new_random_row(&mut self, scene: &mut Scene<'_>) {
        self.random.make_row(scene);
    }

    pub fn random_menu(&mut self, ui: &mut Ui, scene: &mut Scene<'_>) {
        self.random.show(ui, scene);
    }

    /// A box in each of `rects`, for the formula's inputs.
    pub fn show_inputs(&mut self, ui: &mut Ui, rects: Vec<Rect>, scene: &mut Scene<'_>) {
        self.inputs.show(ui, rects, scene);
    }

    /// The row's text box alone, with its messages floating beneath it.
    pub fn show_compact(&mut self, ui: &mut Ui, rect: Rect, scene: &mut Scene<'_>) {
        self.row_box.show(&mut region(ui, rect, "row box"), scene, 1);
        if self.row_box.has_message() {
            // The message must not cover the keys that put the fault right.
            let has_pad = self.shows_pad && scene.form == Form::Phone;
            let corner = rect.left_bottom() + vec2(0.0, if has_pad { PAD_HEIGHT + 2.0 * GAP } else { 0.0 });
            Area::new(Id::unique("row message")).order(Order::Foreground).fixed_pos(corner).show(
                ui.ctx(),
                |ui| {
                    Frame::popup(ui.style()).show(ui, |ui| {
                        ui.set_width(MESSAGE_WIDTH.min(ui.ctx().content_rect().width() - 40.0));
                        self.row_box.show_message(ui, scene);
                    })
                },
            );
        }
    }

    pub fn show_pad(&mut self, ui: &mut Ui, rect: Rect, scene: &mut Scene<'_>) {
        self.shows_pad = self.row_box.show_pad(ui, rect, scene) != Some(PadKey::Enter);
    }

    pub fn show_sidebar(&mut self, ui: &mut Ui, rect: Rect, scene: &mut Scene<'_>) {
        let (mut rect, line) = (card(ui, rect), theme::control_height(ui));
        let (row, needs_row) = (scene.document.row(), scene.document.needs_row());
        show_heading(ui, rect.cut_top(LINE_HEIGHT), scene);
        // All above the buttons has a fixed height, so that they stay under the pointer.
        if needs_row {
            self.row_box.show(
                &mut region(ui, rect.take_top(ROW_BOX_HEIGHT), "row box"),
                scene,
                ROW_BOX_LINES,
            );
        }
        let tallest = (rect.height() / (InputBoxes::count(scene) + 2) as f32).max(line);
        let boxes: Vec<_> = InputBoxes::heights(ui, scene)
            .into_iter()
            .map(|height| rect.cut_top(height.min(tallest)))
            .collect();
        self.inputs.show(ui, boxes, scene);
        let buttons = &mut strip(ui, rect.cut_top(line), "buttons");
        if needs_row && buttons.button("+ Add pile").clicked() {
            self.list.insert(row.len(), scene);
        }
        self.random.show(buttons, scene);

        if needs_row && self.row_box.has_message() {
            let area = ScrollArea::vertical().max_height(TALLEST_MESSAGE);
            let place = &mut region(ui, rect, "message");
            area.show(place, |ui| self.row_box.show_message(ui, scene));
            rect.cut_top(place.min_rect().height());
        }
        let words = rect.cut_bottom(self.words.height(ui).min(rect.height() - 2.0 * line).max(line));
        if needs_row {
            self.list.show(ui, rect, scene);
        }
        self.words.show(ui, words, scene);
    }
}

fn show_heading(ui: &mut Ui, rect: Rect, scene: &Scene<'_>) {
    let document = scene.document;
    if !document.is_the_game() {
        let title = document.formula().filter(|formula| formula.needs_row).map(|formula| &formula.row_title);
        let title = title.map_or("Inputs".into(), |title| capitalised(&shortened(title, 24)));
        heading(ui, rect, &title);
        return;
    }
    heading(ui, rect, "Piles");
    let piles = counted(document.row().len(), "pile");
    let summary = format!("{piles}, {}", counted(document.total(), "stone"));
    strip_from_right(ui, rect, "summary")
        .label(RichText::new(if summary.len() > 22 { piles } else { summary }).small().weak());
}
