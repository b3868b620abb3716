use egui::{Context, Frame, Id, Modal, ScrollArea, Ui};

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
