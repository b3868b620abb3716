use ecolor::Color32;
use emath::{Pos2, Rect, Vec2, vec2};

use crate::figures::Drawing;

/// Between the lanes of arrows that pass over other cells, as a share of a cell.
const LANE_SHARE: f32 = 0.06;
/// What the lanes leave of a cell's width to its number.
pub(super) const SHARE_BETWEEN_LANES: f32 = 0.58;

/// An arrow from a cell to one that it reads, in the window and on a printed key.
pub struct CellArrow {
    /// Where it leaves the one cell, and where it enters the other.
    exit: Pos2,
    entry: Pos2,
    /// How far it reaches into a cell.
    reach: Vec2,
}

impl CellArrow {
    pub fn between(from: Rect, to: Rect) -> Self {
        let cells_apart = ((to.min - from.min) / from.size()).round().abs();
        let reach = (from.size() * 0.16).clamp(Vec2::splat(5.0), Vec2::splat(18.0)) * vec2(-1.0, 1.0);
        // A long arrow keeps to the edge of the cells that it passes, clear of their numbers.
        let lane = |cells: f32| LANE_SHARE * (2.0 + (cells - 2.0) % 3.0);
        let (exit, entry, reach) = if cells_apart.x == 0.0 {
            let x = if cells_apart.y == 1.0 { 0.5 } else { 1.0 + LANE_SHARE - lane(cells_apart.y) };
            ([x, 1.0], [x, 0.0], vec2(0.0, reach.y))
        } else if cells_apart.y == 0.0 {
            // Never at the height of a minus sign.
            let y = if cells_apart.x == 1.0 { 0.8 } else { lane(cells_apart.x) - LANE_SHARE };
            ([0.0, y], [1.0, y], vec2(reach.x, 0.0))
        } else {
            ([0.0, 1.0], [1.0, 0.0], reach)
        };
        // So far `to` was taken to lie below and to the left.
        let turn = vec2(
            if to.left() > from.left() { -1.0 } else { 1.0 },
            if to.top() < from.top() { -1.0 } else { 1.0 },
        );
        let place = |rect: Rect, share: [f32; 2]| {
            rect.center() + (Vec2::from(share) - Vec2::splat(0.5)) * turn * rect.size()
        };
        Self { exit: place(from, exit), entry: place(to, entry), reach: reach * turn }
    }

    pub fn draw(&self, drawing: &mut Drawing, width: f32, colour: Color32) {
        drawing.arrow(self.exit - self.reach * 0.7, self.entry + self.reach, width, colour);
    }

    /// Drawn first, to keep the arrow apart from the colours of the cells.
    pub fn draw_rim(&self, drawing: &mut Drawing, width: f32, colour: Color32) {
        drawing.arrow(self.exit - self.reach * 0.8, self.entry + self.reach * 1.15, width + 1.5, colour);
    }
}
