use egui::{Rect, RichText, Ui, vec2};

use super::layout::strip;

/// One press of a button or a key.
pub const ZOOM_STEP: f32 = 2.0;

/// The factor that this frame's wheel or pinch asks for.
pub fn wheel_zoom(ui: &Ui) -> f32 {
    ui.input(|input| input.zoom_delta() * (input.smooth_scroll_delta().y / 150.0).exp())
}

pub enum Zoom {
    By(f32),
    Fit,
}

/// Three small buttons in the top left corner of a figure.
pub fn zoom_buttons(ui: &mut Ui, figure: Rect, name: &str) -> Option<Zoom> {
    let ui = &mut strip(ui, Rect::from_min_size(figure.min, vec2(90.0, 20.0)), name);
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
