use egui::{Pos2, Rect, Response, RichText, Sense, Ui, vec2};

use super::fading::fading;
use super::layout::strip;
use super::{capture, theme};

/// One press of a button or a key.
pub const ZOOM_STEP: f32 = 2.0;

/// The factor that this frame's wheel or pinch asks for.
pub fn wheel_zoom(ui: &Ui) -> f32 {
    // On a phone the wheel scrolls the page.
    let wheel = if theme::is_phone(ui) { 0.0 } else { ui.input(|input| input.smooth_scroll_delta().y) };
    ui.input(|input| input.zoom_delta()) * (wheel / 150.0).exp()
}

/// A figure that a finger cannot pan leaves its drags to the page.
pub fn figure_sense(ui: &Ui, is_zoomed: bool) -> Sense {
    if is_zoomed || !theme::is_phone(ui) { Sense::CLICK | Sense::DRAG } else { Sense::CLICK }
}

/// The point that a pinch or the wheel is about, if it is on the figure.
pub fn zoom_pivot(ui: &Ui, figure: &Response) -> Option<Pos2> {
    let pinch = ui.input(|input| input.multi_touch()).filter(|pinch| figure.rect.contains(pinch.start_pos));
    pinch.map(|pinch| pinch.center_pos).or(figure.hover_pos())
}

pub enum Zoom {
    By(f32),
    Fit,
}

/// Three small buttons in the top left corner of a figure. A phone has the pinch in their place.
pub fn zoom_buttons(ui: &mut Ui, figure: Rect, name: &str) -> Option<Zoom> {
    if theme::is_phone(ui) || capture::is_prepared(ui) {
        return None;
    }
    let ui = &mut fading(strip(ui, Rect::from_min_size(figure.min, vec2(90.0, 20.0)), name));
    ui.spacing_mut().interact_size.y = 20.0;
    ui.spacing_mut().item_spacing.x = 3.0;
    ui.spacing_mut().button_padding = vec2(5.0, 0.0);
    let buttons = [
        ("−", "Zoom out of", Zoom::By(1.0 / ZOOM_STEP)),
        ("+", "Zoom into", Zoom::By(ZOOM_STEP)),
        ("Fit", "Fit", Zoom::Fit),
    ];
    let mut chosen = None;
    for (sign, verb, zoom) in buttons {
        let label = format!("{verb} the {name}");
        if ui.button(RichText::new(sign).small()).accessible_name(&label).on_hover_text(label).clicked() {
            chosen = Some(zoom);
        }
    }
    chosen
}
