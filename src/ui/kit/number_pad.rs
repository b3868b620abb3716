//! A phone's own keyboard does not always open, and its numbers often have no minus.

use egui::{Button, Rect, RichText, Ui, vec2};

use super::form::Form;

/// Each key's sign, and what a screen reader calls it.
const KEYS: [[(&str, &str); 7]; 2] = [
    [("1", "1"), ("2", "2"), ("3", "3"), ("4", "4"), ("5", "5"), ("−", "minus"), ("⌫", "delete")],
    [("6", "6"), ("7", "7"), ("8", "8"), ("9", "9"), ("0", "0"), ("␣", "space"), ("✓", "enter")],
];
const BETWEEN_KEYS: f32 = 2.0;
const WIDEST: f32 = 480.0;
pub const PAD_HEIGHT: f32 = 2.0 * Form::Phone.control_height() + BETWEEN_KEYS;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum PadKey {
    Typing,
    Enter,
}

/// Types into `text`, up to `most_letters`.
pub fn number_pad(ui: &mut Ui, rect: Rect, text: &mut String, most_letters: usize) -> Option<PadKey> {
    let size =
        vec2(rect.width().min(WIDEST) / KEYS[0].len() as f32, Form::Phone.control_height() + BETWEEN_KEYS);
    let mut pressed = None;
    for (line, keys) in KEYS.into_iter().enumerate() {
        for (column, (sign, name)) in keys.into_iter().enumerate() {
            let corner = rect.min + size * vec2(column as f32, line as f32);
            let place = Rect::from_min_size(corner, size - vec2(BETWEEN_KEYS / 2.0, BETWEEN_KEYS));
            if ui
                .place(place, Button::new(RichText::new(sign).size(20.0)))
                .accessible_name(format!("Key {name}"))
                .clicked()
            {
                pressed = Some(sign);
            }
        }
    }
    match pressed? {
        "✓" => return Some(PadKey::Enter),
        "⌫" => _ = text.pop(),
        _ if text.len() >= most_letters => {}
        "␣" => text.push(' '),
        "−" => text.push('-'),
        digit => text.push_str(digit),
    }
    Some(PadKey::Typing)
}
