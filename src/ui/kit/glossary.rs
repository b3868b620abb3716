//! Pointing at a word gives its meaning, wherever it is painted.

use egui::epaint::TextShape;
use egui::{Align2, Area, Context, FontFamily, Frame, Id, LayerId, Order, Pos2, Rect, Shape, pos2};

const SECONDS_OF_REST: f32 = 0.35;
const WIDTH: f32 = 320.0;

/// Words in lower case, each with its meaning.
pub type Glossary = [(&'static str, &'static str)];

pub fn meaning_of(word: &str, glossary: &Glossary) -> Option<&'static str> {
    let singular = word.strip_suffix('s').unwrap_or(word);
    glossary.iter().find(|(own, _)| own.eq_ignore_ascii_case(singular)).map(|&(_, meaning)| meaning)
}

/// Call this after everything has been painted.
pub fn explain_pointed_word(context: &Context, glossary: &Glossary) {
    let is_pressing = context.input(|input| input.pointer.any_down());
    let Some(pointer) = context.pointer_hover_pos().or(last_tap(context)).filter(|_| !is_pressing) else {
        return;
    };
    let Some((word, line)) = word_at(context, pointer) else { return };
    let Some(meaning) = meaning_of(&word, glossary) else {
        return;
    };
    let wait = SECONDS_OF_REST - context.input(|input| input.pointer.time_since_last_movement());
    if wait > 0.0 {
        return context.request_repaint_after_secs(wait);
    }
    // Above the word, since a widget's own tooltip stands beneath.
    let area = Area::new(Id::unique("meaning")).order(Order::Tooltip).interactable(false);
    area.pivot(Align2::CENTER_BOTTOM).fixed_pos(pos2(pointer.x, line.top() - 4.0)).show(context, |ui| {
        Frame::popup(ui.style()).show(ui, |ui| {
            ui.set_width(WIDTH);
            ui.label(meaning);
        });
    });
}

/// A finger cannot hover, so its tap counts until the screen is next touched.
fn last_tap(context: &Context) -> Option<Pos2> {
    let id = Id::unique("last tap");
    let tap = context.input(|input| input.pointer.interact_pos().filter(|_| input.pointer.any_click()));
    // A label takes clicks too, so that its text can be selected, but it takes no keyboard.
    let clicked = context.interaction_snapshot(|now| now.clicked).and_then(|id| context.read_response(id));
    let is_on_a_button = clicked.is_some_and(|widget| widget.sense.is_focusable());
    if context.input(|input| {
        input.has_touch_screen() && (input.pointer.any_pressed() || input.pointer.any_released())
    }) {
        context.data_mut(|data| data.insert_temp(id, tap.filter(|_| !is_on_a_button)));
    }
    context.data(|data| data.get_temp(id)).flatten()
}

/// With the line that it stands in.
fn word_at(context: &Context, pointer: Pos2) -> Option<(String, Rect)> {
    let layer = context.layer_id_at(pointer).unwrap_or(LayerId::background());
    context.graphics(|graphics| {
        let mut visible =
            graphics.get(layer)?.all_entries().filter(|entry| entry.clip_rect.contains(pointer));
        visible.find_map(|entry| match &entry.shape {
            Shape::Text(text) => word_in(text, pointer),
            _ => None,
        })
    })
}

fn word_in(text: &TextShape, pointer: Pos2) -> Option<(String, Rect)> {
    // In code, a word is the program's own.
    if text.galley.job.sections.first()?.format.font_id.family == FontFamily::Monospace {
        return None;
    }
    let mut lines = text.galley.rows.iter().map(|row| row.rect().translate(text.pos.to_vec2()));
    let line = lines.find(|line| line.contains(pointer))?;
    let index = usize::from(text.galley.cursor_from_pos(pointer - text.pos).index);
    let letters: Vec<char> = text.galley.text().chars().collect();
    let (before, after) = letters.split_at_checked(index)?;
    let is_gap = |letter: &char| !letter.is_alphabetic();
    let word: String = before.rsplit(is_gap).next()?.iter().chain(after.split(is_gap).next()?).collect();
    Some((word, line))
}
