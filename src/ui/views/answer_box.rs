use egui::{Event, Key, Rect, Ui};

use crate::figures::Font;
use crate::teaching::practice::Feedback;
use crate::text::with_whole_sums;
use crate::ui::kit::controls::action;
use crate::ui::kit::number_pad::{PadKey, number_pad};
use crate::ui::kit::speech::aloud;
use crate::ui::kit::text::fitted;
use crate::ui::kit::text_box::TextBox;
use crate::ui::kit::theme;
use crate::ui::kit::theme::BODY;

const MOST_LETTERS: usize = 20;

/// A box and its Check button. It takes the keyboard at the first digit and gives it back at Enter,
/// so that the arrow keys are free in between. Returns whether the answer was handed in.
pub fn answer_box(ui: &mut Ui, typed: &mut String, width: f32) -> bool {
    let text_box = TextBox::line("Your answer", MOST_LETTERS);
    let id = text_box.id;
    let starts_number = |event: &Event| matches!(event, Event::Text(text) if text.starts_with(|letter: char| letter.is_ascii_digit() || "-−".contains(letter)));
    let is_in_front = ui.memory(|memory| memory.allows_interaction(ui.layer_id()));
    if is_in_front
        && !ui.ctx().text_edit_focused()
        && ui.input(|input| input.events.iter().any(starts_number))
    {
        typed.clear();
        ui.memory_mut(|memory| memory.request_focus(id));
    }
    let may_enter = is_in_front && ui.memory(|memory| memory.focused()).is_none_or(|focused| focused == id);
    let has_entered = may_enter && ui.input(|input| input.key_pressed(Key::Enter));
    let size = (0.6 * ui.available_height()).min(if theme::is_phone(ui) { BODY + 1.0 } else { 20.0 }).floor();
    text_box.show(ui, typed, |field| field.font(theme::font(Font::Mono, size)).desired_width(width));
    action(ui, "Check", true).clicked() || has_entered
}

/// A phone's way to type an answer. Returns whether it was handed in.
pub fn answer_pad(ui: &mut Ui, rect: Option<Rect>, typed: &mut String) -> bool {
    rect.and_then(|rect| number_pad(ui, rect, typed, MOST_LETTERS)) == Some(PadKey::Enter)
}

/// Returns the height used.
pub fn show_feedback(ui: &mut Ui, rect: Rect, feedback: &Feedback) -> f32 {
    let palette = theme::palette(ui);
    let (text, colour) = match feedback {
        Feedback::Right(text) => (format!("✓ {text}"), palette.good),
        Feedback::Wrong(text) => (format!("✗ {text}"), palette.bad),
        Feedback::Advice(text) => (text.clone(), palette.ink),
    };
    fitted(&mut aloud(ui), rect, &with_whole_sums(&text), Font::Regular, BODY + 3.0, colour)
}
