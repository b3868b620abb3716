use egui::Ui;

use crate::ui::state::request::Request;

/// What a dialog answers in each frame.
pub enum Reply {
    Stay,
    /// The dialog stays open beneath whatever the request opens.
    Keep(Request),
    Close(Option<Request>),
}

/// Sets `reply` if the button is clicked.
pub fn cancel_button(ui: &mut Ui, label: &str, reply: &mut Reply) {
    if ui.button(label).clicked() {
        *reply = Reply::Close(None);
    }
}
