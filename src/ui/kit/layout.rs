//! Cards, and places for egui's own widgets inside the rectangles of a layout.

use egui::{Align, Layout, Rect, Stroke, StrokeKind, Ui, UiBuilder, Vec2, vec2};

use super::form::Form;
use super::theme;
use crate::figures::GAP;

const CARD_PADDING: Vec2 = vec2(12.0, 10.0);
/// Of a card that holds so many lines of controls.
pub fn toolbar_height(form: Form, lines: usize) -> f32 {
    lines as f32 * (form.control_height() + GAP) - GAP + 2.0 * CARD_PADDING.y
}

/// Whether a phone's column is so wide that the phone must be lying on its side, and is low.
pub fn is_on_its_side(width: f32) -> bool {
    width >= 600.0
}

/// Of a phone's card for the table. On its side, a short row's fits on one screen.
pub fn table_height(width: f32, piles: usize) -> f32 {
    let cells = if is_on_its_side(width) {
        (Form::Phone.control_height() + 1.0) * piles.max(4) as f32
    } else {
        width.min(70.0 * piles.max(4) as f32)
    };
    cells.min(480.0) + 170.0
}

/// The room inside a card.
pub fn inside_card(card: Rect) -> Rect {
    card.shrink2(CARD_PADDING.min(card.size() / 2.0))
}

/// Paints a card, and returns the room inside it.
pub fn card(ui: &Ui, rect: Rect) -> Rect {
    rimmed_card(ui, rect, Stroke::new(1.0, theme::palette(ui).border))
}

pub fn rimmed_card(ui: &Ui, rect: Rect, rim: Stroke) -> Rect {
    ui.painter().rect(rect, 8.0, theme::palette(ui).card, rim, StrokeKind::Inside);
    inside_card(rect)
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
