use egui::{Align2, Area, Context, Frame, Id, Order};

const SECONDS_OF_A_NOTICE: f64 = 4.0;
const WIDTH: f32 = 640.0;

/// A few words in a corner, which go by themselves.
#[derive(Default)]
pub struct Notices {
    text: Option<String>,
    until: Option<f64>,
}

impl Notices {
    pub fn announce(&mut self, text: impl Into<String>) {
        (self.text, self.until) = (Some(text.into()), None);
    }

    pub fn show(&mut self, context: &Context) {
        let Some(text) = &self.text else { return };
        let remaining = *self.until.get_or_insert(context.time() + SECONDS_OF_A_NOTICE) - context.time();
        if remaining <= 0.0 {
            self.text = None;
            return;
        }
        context.request_repaint_after_secs(remaining as f32);
        let area = Area::new(Id::unique("notice"))
            .order(Order::Tooltip)
            .interactable(false)
            .anchor(Align2::LEFT_BOTTOM, [12.0, -12.0]);
        area.show(context, |ui| {
            Frame::popup(ui.style()).inner_margin(12).show(ui, |ui| {
                ui.set_max_width(WIDTH.min(context.content_rect().width() - 50.0));
                ui.label(text)
            })
        });
    }
}
