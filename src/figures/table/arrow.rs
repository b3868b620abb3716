use ecolor::Color32;
use emath::{Pos2, Rect, Vec2, vec2};

use crate::figures::Drawing;

/// An arrow from a cell to one that it reads, in the window and on a printed key.
pub struct CellArrow {
    /// Where it crosses from one cell to the other.
    edge: Pos2,
    /// How far it reaches into a cell.
    reach: Vec2,
}

impl CellArrow {
    pub fn between(from: Rect, to: Rect) -> Self {
        let reach = |share: f32, size: f32| (share * size).clamp(5.0, 18.0);
        if to.center().y > from.bottom() {
            Self { edge: from.center_bottom(), reach: vec2(0.0, reach(0.22, from.height())) }
        } else {
            // Low in the cell, where it cannot be taken for a minus sign.
            Self { edge: from.lerp_inside([0.0, 0.8]), reach: vec2(-reach(0.18, from.width()), 0.0) }
        }
    }

    pub fn draw(&self, drawing: &mut Drawing, width: f32, colour: Color32) {
        drawing.arrow(self.edge - self.reach * 0.7, self.edge + self.reach, width, colour);
    }

    /// Drawn first, to keep the arrow apart from the colours of the cells.
    pub fn draw_rim(&self, drawing: &mut Drawing, width: f32, colour: Color32) {
        drawing.arrow(self.edge - self.reach * 0.8, self.edge + self.reach * 1.15, width + 1.5, colour);
    }
}
