//! Screens are laid out by cutting rectangles, so that nothing moves when a number changes.

use egui::{Align, Color32, Label, Layout, Rect, Stroke, StrokeKind, Ui, UiBuilder, text::LayoutJob, vec2};

use crate::{
    figures::Font,
    ui::theme::{self},
};

pub const GAP: f32 = 8.0;
const CARD_PADDING: f32 = 12.0;
const SMALLEST_TEXT: f32 = 11.0;

/// Each method returns a piece of the rectangle and keeps the rest. `cut` also leaves a gap.
pub trait Cut {
    fn take_top(&mut self, height: f32) -> Rect;
    fn take_bottom(&mut self, height: f32) -> Rect;
    fn take_left(&mut self, width: f32) -> Rect;
    fn take_right(&mut self, width: f32) -> Rect;

    fn cut_top(&mut self, height: f32) -> Rect {
        (self.take_top(height), self.take_top(GAP)).0
    }

    fn cut_bottom(&mut self, height: f32) -> Rect {
        (self.take_bottom(height), self.take_bottom(GAP)).0
    }

    fn cut_left(&mut self, width: f32) -> Rect {
        (self.take_left(width), self.take_left(GAP)).0
    }

    fn cut_right(&mut self, width: f32) -> Rect {
        (self.take_right(width), self.take_right(GAP)).0
    }
}

impl Cut for Rect {
    fn take_top(&mut self, height: f32) -> Rect {
        let piece;
        (piece, *self) =
            self.split_top_bottom_at_y((self.top() + height.max(0.0).round()).min(self.bottom()));
        piece
    }

    fn take_bottom(&mut self, height: f32) -> Rect {
        let rest = self.take_top(self.height() - height);
        std::mem::replace(self, rest)
    }

    fn take_left(&mut self, width: f32) -> Rect {
        let piece;
        (piece, *self) = self.split_left_right_at_x((self.left() + width.max(0.0).round()).min(self.right()));
        piece
    }

    fn take_right(&mut self, width: f32) -> Rect {
        let rest = self.take_left(self.width() - width);
        std::mem::replace(self, rest)
    }
}

/// Paints a card, and returns the room inside it.
pub fn card(ui: &Ui, rect: Rect) -> Rect {
    rimmed_card(ui, rect, Stroke::new(1.0, theme::palette(ui).border))
}

pub fn rimmed_card(ui: &Ui, rect: Rect, rim: Stroke) -> Rect {
    ui.painter().rect(rect, 8.0, theme::palette(ui).card, rim, StrokeKind::Inside);
    rect.shrink2(vec2(CARD_PADDING, CARD_PADDING - 2.0).min(rect.size() / 2.0))
}

/// A place for widgets from top to bottom.
pub fn region(ui: &mut Ui, rect: Rect, name: &str) -> Ui {
    child(ui, rect, name, Layout::top_down(Align::Min))
}

/// A place for widgets from left to right.
pub fn strip(ui: &mut Ui, rect: Rect, name: &str) -> Ui {
    child(ui, rect, name, Layout::left_to_right(Align::Center))
}

/// A place for widgets from right to left.
pub fn strip_from_right(ui: &mut Ui, rect: Rect, name: &str) -> Ui {
    child(ui, rect, name, Layout::right_to_left(Align::Center))
}

fn child(ui: &mut Ui, rect: Rect, name: &str, layout: Layout) -> Ui {
    // Named, so that its widgets keep their identity whatever is drawn before them.
    let mut child =
        ui.new_child(UiBuilder::new().scope_id(ui.scope_id().with(name)).max_rect(rect).layout(layout));
    child.shrink_clip_rect(rect.expand(3.0));
    child
}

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
