//! Editing the row: as text, as a list of piles, or at random. Every mode shares this one editor.

mod pile_list;
mod random_menu;
mod row_box;

use egui::{Align, Area, Frame, Id, Layout, Order, Rect, RichText, ScrollArea, TextEdit, Ui};
use pile_list::PileList;
use random_menu::RandomMenu;
pub use row_box::Remark;
use row_box::RowBox;

use super::{
    command::Command,
    scene::Scene,
    theme::{self, CONTROL_HEIGHT},
    widgets::layout::{Cut, card, region, strip},
};
use crate::{
    document::Edit,
    game::{
        Row,
        words::{counted, shortened},
    },
};

/// A text box lays out all of its text for every key, so a longer text is only shown.
const MOST_BYTES_TO_EDIT: usize = 20_000;

#[derive(Default)]
pub struct Editor {
    row_box: RowBox,
    list: PileList,
    random: RandomMenu,
}

impl Editor {
    /// Forgets what was being typed, because the row has come from elsewhere.
    pub fn reset(&mut self, row: &Row, remark: Remark) {
        self.row_box.reset(row, remark);
    }

    pub fn new_random_row(&mut self, scene: &mut Scene<'_>) {
        self.random.make_row(scene);
    }

    pub fn random_menu(&mut self, ui: &mut Ui, scene: &mut Scene<'_>) {
        self.random.show(ui, scene);
    }

    /// The text box alone, with its messages floating beneath it.
    pub fn show_compact(&mut self, ui: &mut Ui, rect: Rect, scene: &mut Scene<'_>) {
        self.row_box.show(&mut region(ui, rect, "row box"), scene, 1);
        if self.row_box.has_message() {
            Area::new(Id::unique("row message")).order(Order::Foreground).fixed_pos(rect.left_bottom()).show(
                ui.ctx(),
                |ui| {
                    Frame::popup(ui.style()).show(ui, |ui| {
                        ui.set_width(380.0);
                        self.row_box.show_message(ui, scene);
                    })
                },
            );
        }
    }

    pub fn show_sidebar(&mut self, ui: &mut Ui, rect: Rect, scene: &mut Scene<'_>) {
        let inner = card(ui, rect);
        let ui = &mut region(ui, inner, "sidebar");
        let row = scene.document.row();
        ui.horizontal(|ui| {
            ui.heading("Piles");
            let mut summary = format!(
                "{}, {}",
                counted(row.len(), "pile"),
                counted(scene.solution().total(row.range()), "stone")
            );
            if summary.len() > 22 {
                summary = counted(row.len(), "pile");
            }
            ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
                ui.label(RichText::new(summary).small().weak())
            });
        });
        self.row_box.show(ui, scene, 4);
        if self.row_box.has_message() {
            ScrollArea::vertical()
                .id_salt("message")
                .max_height(170.0)
                .show(ui, |ui| self.row_box.show_message(ui, scene));
        }

        let mut rest = ui.available_rect_before_wrap().intersect(inner);
        let buttons_height = 2.0 * CONTROL_HEIGHT + 6.0;
        let most_for_list = rest.height() - buttons_height - 170.0;
        self.list.show(ui, rest.cut_top(self.list.height(row).min(most_for_list)), scene);
        let mut buttons = rest.cut_top(buttons_height);
        let top = &mut strip(ui, buttons.take_top(CONTROL_HEIGHT), "first buttons");
        if top.button("+ Add pile").clicked() {
            self.list.insert(row.len(), scene);
        }
        self.random.show(top, scene);
        let bottom = &mut strip(ui, buttons.take_bottom(CONTROL_HEIGHT), "second buttons");
        scene.button(bottom, Command::Reverse);
        scene.button(bottom, Command::Clear);
        show_words(&mut region(ui, rest, "words"), scene);
    }
}

fn show_words(ui: &mut Ui, scene: &mut Scene<'_>) {
    ui.heading("Title and notes");
    let document = scene.document;
    if scene.hides_answers() {
        ui.weak("Hidden with the answers.");
        return;
    }
    if document.title().len() + document.notes().len() > MOST_BYTES_TO_EDIT {
        ui.label(shortened(document.title(), 60));
        ui.label(shortened(document.notes(), 120));
        ui.colored_label(theme::palette(ui).soft_ink, "Too long to edit here. They are saved whole.");
        return;
    }
    let (mut title, mut notes) = (document.title().to_owned(), document.notes().to_owned());
    let field = TextEdit::singleline(&mut title)
        .id(Id::unique("title"))
        .hint_text("Title")
        .desired_width(f32::INFINITY)
        .margin(5);
    let response = ui.add(field).accessible_name("Title");
    if response.changed() {
        scene.edit_in(response.id, Edit::Title(title));
    }
    let size = ui.available_size();
    ScrollArea::vertical().id_salt("notes").min_scrolled_height(0.0).show(ui, |ui| {
        let field = TextEdit::multiline(&mut notes)
            .id(Id::unique("notes"))
            .hint_text("Notes")
            .desired_width(f32::INFINITY)
            .margin(5);
        let response =
            ui.add(field.desired_rows((size.y / 18.0 - 1.0).max(1.0) as usize)).accessible_name("Notes");
        if response.changed() {
            scene.edit_in(response.id, Edit::Notes(notes));
        }
    });
}
