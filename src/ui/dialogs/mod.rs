//! The modal dialogs. Each only gathers what the user wants, and answers with a request.

mod export;
mod file_picker;
mod question;
mod shortcuts;
mod worksheets;

use egui::{Context, Frame, Id, Key, Modal, Modifiers, Popup, ScrollArea, Ui};
pub use export::ExportDialog;
pub use file_picker::{FilePicker, Purpose};
pub use question::Question;
pub use worksheets::WorksheetDialog;

use super::filing::Request;

pub enum Dialog {
    Question(Question),
    FilePicker(FilePicker),
    Export(Box<ExportDialog>),
    Worksheets(WorksheetDialog),
    Shortcuts,
}

pub enum Reply {
    Stay,
    /// The dialog stays open beneath whatever the request opens.
    Keep(Request),
    Close(Option<Request>),
}

impl Dialog {
    pub fn show(&mut self, context: &Context) -> Reply {
        if !Popup::is_any_open(context)
            && context.input_mut(|input| input.consume_key(Modifiers::NONE, Key::Escape))
        {
            return Reply::Close(None);
        }
        match self {
            Self::Question(question) => question.show(context),
            Self::FilePicker(picker) => picker.show(context),
            Self::Export(export) => export.show(context),
            Self::Worksheets(worksheets) => worksheets.show(context),
            Self::Shortcuts => shortcuts::show(context),
        }
    }
}

pub fn modal<Result>(
    context: &Context,
    title: &str,
    width: f32,
    contents: impl FnOnce(&mut Ui) -> Result,
) -> Result {
    let frame = Frame::popup(&context.global_style()).inner_margin(18).corner_radius(10);
    let room = (context.content_rect().size() - egui::Vec2::splat(48.0)).max(egui::Vec2::splat(100.0));
    let modal = Modal::new(Id::unique(("dialog", title))).frame(frame).show(context, |ui| {
        ui.set_width(width.min(room.x));
        let scrolled = ScrollArea::new([width > room.x, true])
            .max_height(room.y)
            .min_scrolled_height(room.y)
            .show(ui, |ui| {
                ui.set_width(width - 12.0);
                ui.spacing_mut().item_spacing.y = 9.0;
                ui.heading(title);
                contents(ui)
            });
        scrolled.inner
    });
    modal.inner
}

/// Sets `reply` if the button is clicked.
fn cancel_button(ui: &mut Ui, label: &str, reply: &mut Reply) {
    if ui.button(label).clicked() {
        *reply = Reply::Close(None);
    }
}
