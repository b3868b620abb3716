//! Small controls that every mode uses.

use egui::{Button, Response, RichText, Role, Stroke, StrokeKind, Ui, WidgetInfo, vec2};

use super::theme::{self, CONTROL_HEIGHT};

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
    let place = options.iter().position(|&option| option == chosen);
    place.map_or(chosen, |place| options[(place + 1) % options.len()])
}
