//! The title and the notes.

use egui::{ScrollArea, Ui};

use crate::{
    document::Edit,
    text::shortened,
    ui::{
        kit::text_box::{TextBox, fits_a_box},
        state::scene::Scene,
    },
};

const MOST_LETTERS_IN_A_TITLE: usize = 1_000;
const NOTES_LINE_HEIGHT: f32 = 18.0;

pub fn show(ui: &mut Ui, scene: &mut Scene<'_>) {
    ui.heading("Title and notes");
    let document = scene.document;
    if scene.hides_answers() {
        ui.weak("Hidden with the answers.");
        return;
    }
    // Only a file can hold this much, so the boxes never vanish from under the keyboard.
    if !fits_a_box(document.title()) || !fits_a_box(document.notes()) {
        ui.label(shortened(document.title(), 60));
        ui.label(shortened(document.notes(), 120));
        ui.weak("Too long to edit here. They are saved whole.");
        return;
    }
    let (mut title, mut notes) = (document.title().to_owned(), document.notes().to_owned());
    let response = TextBox::line("Title", MOST_LETTERS_IN_A_TITLE)
        .show(ui, &mut title, |field| field.hint_text("Title").desired_width(f32::INFINITY));
    if response.changed() {
        scene.edit_in(response.id, Edit::Title(title));
    }
    let rows = (ui.available_height() / NOTES_LINE_HEIGHT - 1.0).max(1.0) as usize;
    ScrollArea::vertical().id_salt("notes").min_scrolled_height(0.0).show(ui, |ui| {
        let response = TextBox::lines("Notes").show(ui, &mut notes, |field| {
            field.hint_text("Notes").desired_width(f32::INFINITY).desired_rows(rows)
        });
        if response.changed() {
            scene.edit_in(response.id, Edit::Notes(notes));
        }
    });
}
