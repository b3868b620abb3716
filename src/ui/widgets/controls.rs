//! Small controls that every mode uses.

use super::layout::{Cut, GAP, fitted, strip};
use egui::{
    Button, Context, Id, Rect, Response, RichText, Role, Stroke, StrokeKind, TextEdit, Ui, WidgetInfo,
    text::{CCursor, CCursorRange},
    vec2,
};

use crate::{
    figures::Font,
    game::words::counted,
    ui::{
        scene::{Action, Scene},
        theme::{self, CONTROL_HEIGHT},
    },
};

/// A button that is filled while it is the chosen one.
pub fn tab(ui: &mut Ui, label: &str, is_chosen: bool) -> Response {
    let palette = theme::palette(ui);
    let button = if is_chosen {
        Button::new(RichText::new(label).color(palette.card)).fill(palette.ink)
    } else {
        Button::new(label)
    };
    let response = ui.add(button.min_size(vec2(CONTROL_HEIGHT, 0.0)).wrap_mode(egui::TextWrapMode::Extend));
    response.widget_info(|| WidgetInfo::selected(Role::Button, ui.is_enabled(), is_chosen, label));
    if response.has_focus() {
        ui.painter().rect_stroke(
            response.rect,
            6.0,
            Stroke::new(2.0, palette.players.first),
            StrokeKind::Outside,
        );
    }
    response
}

/// One tab for each option.
pub fn choice<Value: PartialEq>(
    ui: &mut Ui,
    chosen: &mut Value,
    options: impl IntoIterator<Item = (Value, impl AsRef<str>)>,
) {
    for (value, label) in options {
        if tab(ui, label.as_ref(), *chosen == value).clicked() {
            *chosen = value;
        }
    }
}

/// The option after `chosen`, going round.
pub fn next_of<Value: PartialEq + Copy>(options: &[Value], chosen: Value) -> Value {
    options
        .iter()
        .copied()
        .cycle()
        .skip_while(|&option| option != chosen)
        .take(options.len() + 1)
        .nth(1)
        .unwrap_or(chosen)
}

pub fn focus_and_select(context: &Context, id: Id, text: &str) {
    let mut state = TextEdit::load_state(context, id).unwrap_or_default();
    state.cursor.set_char_range(Some(CCursorRange::two(CCursor::new(0), CCursor::new(text.chars().count()))));
    TextEdit::store_state(context, id, state);
    context.memory_mut(|memory| memory.request_focus(id));
}

/// Says why the row is too long for a view, and offers its first piles as a scratch row.
pub fn offer_shorter_row(ui: &mut Ui, rect: Rect, why: &str, lengths: &[usize], scene: &mut Scene<'_>) {
    let mut rect = Rect::from_center_size(
        rect.center(),
        rect.size().min(vec2(if rect.height() < 100.0 { 900.0 } else { 560.0 }, 150.0)),
    );
    let used =
        fitted(ui, rect.with_max_y(rect.bottom() - 40.0), why, Font::Regular, 19.0, theme::palette(ui).ink);
    rect.cut_top(used + GAP);
    let buttons = &mut strip(ui, rect.take_top(CONTROL_HEIGHT), "shorter rows");
    for &piles in lengths {
        if buttons.button(format!("Try the first {}", counted(piles, "pile"))).clicked() {
            scene.act(Action::Scratch(scene.document.row().shortened(piles)));
        }
    }
}
