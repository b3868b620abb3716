use egui::{Color32, Label, Rect, Ui, text::LayoutJob};

use super::theme;
use crate::figures::Font;

const SMALLEST_TEXT: f32 = 11.0;

/// Text at the largest size, up to `most`, at which it fits in `rect`. Returns the height used.
pub fn fitted(ui: &mut Ui, rect: Rect, text: &str, font: Font, most: f32, colour: Color32) -> f32 {
    let lay_out = |size: f32, rows: usize| {
        let mut job = LayoutJob::simple(text.into(), theme::font(font, size), colour, rect.width());
        job.sections[0].format.line_height = Some((1.25 * size).round());
        job.wrap.max_rows = rows;
        ui.painter().layout_job(job)
    };
    let sizes = (SMALLEST_TEXT as u32..=most as u32).rev().map(|size| lay_out(size as f32, usize::MAX));
    let fitting = sizes.into_iter().find(|galley| galley.size().y <= rect.height() + 1.0);
    let galley = fitting.unwrap_or_else(|| lay_out(SMALLEST_TEXT, (rect.height() / 14.0).max(1.0) as usize));
    let place = Rect::from_min_size(rect.min, galley.size());
    ui.place(place, Label::new(galley));
    place.height()
}
