use std::ops::Range;

use ecolor::Color32;
use emath::Rect;
use itertools::Itertools;

use super::cells::SMALLEST_DRAWN_CELL;
use super::{Path, TableFigure, Trail};
use crate::figures::Drawing;
use crate::table::Cell;

const MOST_SEGMENTS: usize = 70;

impl TableFigure<'_> {
    /// Those steps of `path` that have a cell and may be in view.
    fn steps_in_view(&self, path: Path<'_>) -> Range<usize> {
        let game = match path {
            Path::Game(game) => game,
            Path::Cells(cells) => return 0..cells.len(),
        };
        // Each step shortens the range, so only the steps of the diagonals in view matter.
        let [firsts, lasts] = self.layout.in_view();
        let (longest, shortest) =
            (lasts.end.saturating_sub(firsts.start), lasts.start.saturating_sub(firsts.end));
        let last_with_piles = game.takes().len().saturating_sub(usize::from(game.is_finished()));
        let first = game.step_with_at_most(longest).unwrap_or(game.takes().len()).saturating_sub(1);
        first..game.step_with_at_most(shortest).unwrap_or(last_with_piles).min(last_with_piles) + 1
    }

    fn step_of(&self, path: Path<'_>, step: usize) -> (Rect, Color32) {
        let (cell, colour) = match path {
            Path::Game(game) => {
                let position = game.position(step);
                (Cell::of(position.range).unwrap_or_default(), self.palette.players[position.mover])
            }
            Path::Cells(cells) => (cells[step], self.palette.players.first),
        };
        (self.layout.cell_rect(cell), colour)
    }

    pub(super) fn draw_trail(&self, trail: &Trail<'_>, drawing: &mut Drawing) {
        let (layout, palette, steps) = (self.layout, self.palette, self.steps_in_view(trail.path));
        if steps.is_empty() || steps.start > trail.last_step {
            return;
        }
        let (first_step, last_step) = (steps.start, trail.last_step.min(steps.end - 1));
        let (size, place) = (layout.cell_size().min_elem(), |step| self.step_of(trail.path, step));

        if size < SMALLEST_DRAWN_CELL {
            // An odd stride keeps the movers alternating.
            let stride = ((last_step - first_step) / MOST_SEGMENTS) | 1;
            let places = (first_step..last_step).step_by(stride).chain([last_step]).map(place).collect_vec();
            let points = places.iter().map(|(rect, _)| rect.center()).collect_vec();
            if trail.is_dashed {
                return drawing.dashes(points, 2.0, palette.ink);
            }
            drawing.line(points, 5.0, palette.card);
            for ((from, colour), (to, _)) in places.into_iter().tuple_windows() {
                drawing.line([from.center(), to.center()], 3.0, colour);
            }
            if let Some((rect, colour)) = trail.current.filter(|&step| step <= last_step).map(place) {
                let spot = Rect::from_center_size(rect.center(), emath::Vec2::splat(12.0));
                drawing.fill(spot.expand(2.0), 8.0, palette.card);
                drawing.fill(spot, 6.0, colour);
            }
            return;
        }

        let width = (size / 18.0).clamp(1.5, 3.5);
        for step in first_step..=last_step {
            let (rect, colour) = place(step);
            if !layout.cells.intersects(rect) {
                continue;
            }
            if trail.is_dashed {
                // Between the cells, where it leaves both the digits and another frame alone.
                drawing.dashes(
                    [
                        rect.left_top(),
                        rect.right_top(),
                        rect.right_bottom(),
                        rect.left_bottom(),
                        rect.left_top(),
                    ],
                    1.5,
                    palette.ink,
                );
            } else {
                let width = if trail.current == Some(step) { 2.0 * width } else { width };
                // The rim keeps the colour apart from the cell's own.
                drawing.outline(rect.shrink(1.0), 0.0, width + 1.0, palette.card);
                drawing.outline(rect.shrink(0.5), 0.0, width, colour);
            }
        }
    }
}
