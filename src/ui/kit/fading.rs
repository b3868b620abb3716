//! On a projector the controls are for the teacher alone, so they fade while the mouse lies still.

use egui::{Popup, Ui};

use super::form::Form;
use super::theme;

const SECONDS_IN_SIGHT: f32 = 3.0;
/// Enough to find them again.
const FADED: f32 = 0.15;

/// Call this on a place that holds nothing but controls.
pub fn fading(mut ui: Ui) -> Ui {
    if theme::form(ui.ctx()) != Form::Projector {
        return ui;
    }
    let remaining = SECONDS_IN_SIGHT - ui.input(|input| input.pointer.time_since_last_movement());
    if remaining > 0.0 {
        ui.ctx().request_repaint_after_secs(remaining);
    } else if ui.memory(|memory| memory.focused().is_none()) && !Popup::is_any_open(ui.ctx()) {
        ui.multiply_opacity(FADED);
    }
    ui
}

pub fn has_faded(ui: &Ui) -> bool {
    ui.opacity() <= FADED
}
