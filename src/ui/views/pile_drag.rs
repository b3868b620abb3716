//! Making a pile larger or smaller by dragging it.

use egui::{CursorIcon, Id, Response, Vec2};

use crate::game::{Row, Stones};
use crate::ui::state::scene::Scene;
use crate::workspace::Edit;

/// Even on a row of tiny piles in a tiny picture, a drag is neither too slow nor too quick.
const LEAST_SCALE: Stones = 10;
const SHORTEST_WAY: f32 = 100.0;

/// A pile, and the size that it has been dragged to.
#[derive(Clone, Copy)]
pub struct Dragged {
    pub index: usize,
    pub stones: Stones,
}

impl Dragged {
    /// A whole drag is one undo step.
    pub fn apply(self, scene: &mut Scene<'_>) {
        scene.edit_in(
            Id::unique(("dragged pile", self.index)),
            Edit::SetPile { index: self.index, stones: self.stones, is_drag: true },
        );
    }
}

/// Taken when a drag starts, since the picture is scaled anew as the pile grows.
#[derive(Clone, Copy)]
struct Grip {
    stones: Stones,
    stones_per_point: f64,
    least: Stones,
}

/// `way` is the length of the tallest pile on screen, and `growth` the direction in which piles grow.
pub fn follow_drag(response: &Response, row: &Row, index: usize, way: f32, growth: Vec2) -> Option<Dragged> {
    if response.hovered() || response.dragged() {
        response.ctx.set_cursor_icon(if growth.x == 0.0 {
            CursorIcon::ResizeVertical
        } else {
            CursorIcon::ResizeHorizontal
        });
    }
    if response.drag_started() {
        let grip = Grip {
            stones: row[index],
            stones_per_point: row.tallest().max(LEAST_SCALE) as f64 / f64::from(way.max(SHORTEST_WAY)),
            // A row does not gain its first debt by a slip of the hand.
            least: if row.iter().any(|&pile| pile < 0) { -Row::MOST_STONES } else { 0 },
        };
        response.ctx.data_mut(|data| data.insert_temp(response.id, grip));
    }
    let moved = response.total_drag_delta()?.dot(growth);
    let grip: Grip = response.ctx.data(|data| data.get_temp(response.id))?;
    let stones = (grip.stones + (f64::from(moved) * grip.stones_per_point).round() as Stones)
        .clamp(grip.least, Row::MOST_STONES);
    (stones != row[index]).then_some(Dragged { index, stones })
}
