//! The title, the question for the class, and the notes for the teacher.

use egui::{Button, Key, Rect, RichText, ScrollArea, Ui};

use crate::figures::Cut;
use crate::ui::kit::layout::{region, strip};
use crate::ui::kit::text_box::{MOST_LETTERS, TextBox, fits_a_box};
use crate::ui::kit::theme;
use crate::ui::state::scene::Scene;
use crate::workspace::Edit;

const MOST_LETTERS_IN_A_TITLE: usize = 1_000;
const MOST_LETTERS_IN_A_QUESTION: usize = 200;
const HEIGHT_WHEN_OPEN: f32 = 330.0;

/// They are folded away until they are wanted, since they may give the answer away.
#[derive(Default)]
pub struct Words {
    pub is_open: bool,
    was_hiding: bool,
}

impl Words {
    pub fn height(&self, ui: &Ui) -> f32 {
        theme::control_height(ui) + if self.is_open { HEIGHT_WHEN_OPEN } else { 0.0 }
    }

    pub fn show(&mut self, ui: &mut Ui, mut rect: Rect, scene: &mut Scene<'_>) {
        let was_hiding = std::mem::replace(&mut self.was_hiding, scene.hides_answers());
        self.is_open &= was_hiding || !self.was_hiding;
        let name = "Title, question and notes";
        let fold = Button::new(format!("{} {name}", if self.is_open { "▾" } else { "▸" }))
            .frame_when_inactive(false);
        self.is_open ^= strip(ui, rect.cut_top(theme::control_height(ui)), "fold")
            .add(fold)
            .accessible_name(name)
            .clicked();
        if self.is_open {
            let area = ScrollArea::vertical().min_scrolled_height(0.0);
            area.show(&mut region(ui, rect, "words"), |ui| show_boxes(ui, scene));
        }
    }
}

fn show_boxes(ui: &mut Ui, scene: &mut Scene<'_>) {
    let document = scene.document;
    // Only a file can hold this much, so the boxes never vanish from under the keyboard.
    if ![document.title(), document.question(), document.notes()].into_iter().all(fits_a_box) {
        ui.weak("The title, the question or the notes are too long to edit here. They are saved whole.");
        return;
    }
    let boxes = [
        (
            "Title",
            "hidden with the answers",
            document.title(),
            MOST_LETTERS_IN_A_TITLE,
            Edit::Title as fn(_) -> _,
        ),
        ("Question", "always shown", document.question(), MOST_LETTERS_IN_A_QUESTION, Edit::Question),
        ("Notes", "never presented", document.notes(), MOST_LETTERS, Edit::Notes),
    ];
    for (name, use_, text, most_letters, edit) in boxes {
        ui.label(RichText::new(format!("{name}, {use_}")).small().weak());
        let (mut text, has_lines) = (text.to_owned(), most_letters == MOST_LETTERS);
        let response = TextBox { most_letters, ..TextBox::lines(name) }.show(ui, &mut text, |field| {
            let field = field.desired_width(f32::INFINITY);
            if has_lines { field.desired_rows(6) } else { field.desired_rows(1).return_key(None) }
        });
        if !has_lines && response.has_focus() && ui.input(|input| input.key_pressed(Key::Enter)) {
            response.surrender_focus();
        }
        if response.changed() {
            scene.edit_in(response.id, edit(text));
        }
    }
}
