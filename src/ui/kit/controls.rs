//! Small controls that every mode uses.

use egui::{Button, Response, RichText, Role, ScrollArea, Stroke, StrokeKind, Ui, Vec2, WidgetInfo, vec2};

use super::fading::has_faded;
use super::theme::{self, list_line_height};

/// A button that is filled while it is the chosen one.
pub fn tab(ui: &mut Ui, label: &str, is_chosen: bool) -> Response {
    let response = action(ui, label, is_chosen);
    response.widget_info(|| WidgetInfo::selected(Role::Button, ui.is_enabled(), is_chosen, label));
    response
}

/// A button that is filled if it is the main one. Once faded, a filled one would be a grey block.
pub fn action(ui: &mut Ui, label: &str, is_main: bool) -> Response {
    let palette = theme::palette(ui);
    let button = if is_main && !has_faded(ui) {
        Button::new(RichText::new(label).color(palette.card)).fill(palette.ink)
    } else {
        Button::new(label)
    };
    let response =
        ui.add(button.min_size(vec2(theme::control_height(ui), 0.0)).wrap_mode(egui::TextWrapMode::Extend));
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

/// A button with one sign on it, which is still wide enough for a finger.
pub fn sign_button(ui: &Ui, sign: &'static str) -> Button<'static> {
    Button::new(sign).min_size(Vec2::splat(theme::control_height(ui)))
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

/// The contents of a menu with many lines, which scroll if they must.
pub fn long_menu(ui: &mut Ui, contents: impl FnOnce(&mut Ui)) {
    let height = 0.8 * ui.ctx().content_rect().height();
    ScrollArea::vertical().max_height(height).min_scrolled_height(height).show(ui, |ui| {
        ui.spacing_mut().interact_size.y = list_line_height(ui);
        ui.spacing_mut().item_spacing.y = 0.0;
        contents(ui);
    });
}

/// A line of a dialog: a name, and its controls.
pub fn option(ui: &mut Ui, name: &str, controls: impl FnOnce(&mut Ui)) {
    const NAME_WIDTH: f32 = 70.0;
    ui.horizontal_wrapped(|ui| {
        let used = ui.label(name).rect.width();
        ui.add_space(NAME_WIDTH - used);
        controls(ui);
    });
}
