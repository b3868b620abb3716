use emath::{Rect, Vec2, pos2, vec2};

use super::heat::Content;
use super::{Heat, TableFigure};
use crate::figures::{Drawing, Font, GAP, Palette, Shape, Text};
use crate::game::PileRange;
use crate::text::signed;

/// From this size on, cells are drawn one by one, with gaps between them.
pub(super) const SMALLEST_DRAWN_CELL: f32 = 12.0;
const OLD_VALUE_TEXT: f32 = 16.0;
const NOTE_TEXT: f32 = 18.0;
const NARROWEST_NOTE: f32 = 110.0;
const NOTE_IN_TWO_LINES: f32 = 260.0;
const SMALLEST_NUMBER: f32 = 9.0;
/// Past this many cells in view, a screen reader is told only of the one in focus.
const MOST_DESCRIBED_CELLS: usize = 250;

impl TableFigure<'_> {
    pub(super) fn draw_no_piles(&self, drawing: &mut Drawing) {
        let (words, bounds) = ("A row with no piles has no table.", self.layout.bounds);
        drawing.text(Text::new(words, bounds.center(), 17.0, self.palette.soft_ink).within(bounds.width()));
        drawing.describe(bounds, words);
    }

    pub(super) fn draw_cells(&self, drawing: &mut Drawing) {
        let is_large = self.layout.cell_size().min_elem() >= SMALLEST_DRAWN_CELL;
        if !self.heat.is_some_and(|heat| heat.grid.covers(&self.layout.grid())) {
            self.draw_empty_triangle(drawing);
        }
        match self.heat {
            Some(heat) if is_large && heat.grid.stride == 1 => self.draw_each_cell(heat, drawing),
            // Coarse samples say nothing about the single cells that they would cover.
            Some(heat) if !is_large && !heat.contents.is_empty() => {
                let (firsts, lasts) = (heat.grid.firsts(), heat.grid.lasts());
                let corners = [
                    self.layout.corner(firsts.start, lasts.start),
                    self.layout.corner(firsts.end, lasts.end),
                ];
                drawing.shapes.push(Shape::Picture(Rect::from_min_max(corners[0], corners[1])));
            }
            _ => {}
        }
    }

    /// Written across the cells that no game comes to.
    pub(super) fn draw_shrunken_state(&self, drawing: &mut Drawing) {
        let (layout, piles) = (self.layout, self.cells.row().len());
        let room =
            layout.cells.with_max_x(layout.corner(0, piles - 1).x.min(layout.cells.right())).shrink(GAP);
        if !layout.is_one_column || room.width() < NARROWEST_NOTE {
            return;
        }
        let column = format!("Only column j = {}", piles - 1);
        let lines = if room.width() < NOTE_IN_TWO_LINES {
            vec![column, "can be reached,".into(), "so the state is".into(), "one index: i.".into()]
        } else {
            vec![format!("{column} can be reached,"), "so the state is one index: i.".into()]
        };
        let size = Font::Regular.size_to_fit(&lines[0], room.width(), NOTE_TEXT);
        for (index, line) in lines.iter().enumerate() {
            let drop = 0.6 + 1.3 * index as f32;
            drawing.text(
                Text::new(line, room.right_top() + vec2(0.0, drop * size), size, self.palette.ink).ending(),
            );
        }
        drawing.describe(room.with_max_y(room.top() + 1.5 * size * lines.len() as f32), lines.join(" "));
    }

    /// Where cells will be, once they are worked out.
    fn draw_empty_triangle(&self, drawing: &mut Drawing) {
        let [firsts, lasts] = self.layout.in_view();
        let bottom = firsts.end.min(lasts.end);
        if firsts.start < bottom {
            let corners = [
                (firsts.start, lasts.start.max(firsts.start)),
                (firsts.start, lasts.end),
                (bottom, lasts.end),
                (bottom, lasts.start.max(bottom)),
                (lasts.start.clamp(firsts.start, bottom), lasts.start.max(firsts.start)),
            ];
            let mut points = corners.map(|(first, last)| self.layout.corner(first, last)).to_vec();
            points.dedup();
            points.pop_if(|last| *last == self.layout.corner(corners[0].0, corners[0].1));
            drawing.polygon(points, self.palette.raised);
        }
    }

    fn draw_each_cell(&self, heat: &Heat, drawing: &mut Drawing) {
        let (palette, size) = (self.palette, self.layout.cell_size());
        let [firsts, lasts] = self.layout.in_view();
        let mut cells = Vec::new();
        for first in firsts.filter(|first| heat.grid.rows.contains(first)) {
            let columns = heat.grid.columns_in(first).filter(|last| lasts.contains(last));
            cells.extend(columns.map(|last| (PileRange::new(first, last), heat.grid.index(first, last))));
        }

        // One size for all the numbers, unless the widest would make it too small to read.
        let room = size.x - (0.4 * (size.x - 16.0)).clamp(3.0, 22.0);
        let tallest = (0.55 * size.y).min(34.0).floor();
        // The scale's width would hint at hidden answers, so the piles stand in for it.
        let (least, most) = if self.mask.shows_all() { heat.scale } else { (-self.cells.row().tallest(), 0) };
        let fitting = |value| Font::Regular.size_to_fit(&signed(value), room, tallest);
        let text_size = fitting(least).min(fitting(most)).max(SMALLEST_NUMBER);

        for &(range, index) in &cells {
            let rect = self.layout.cell_rect(range).shrink(if size.y < 24.0 { 0.5 } else { 1.0 });
            if heat.contents[index] == Content::Unreachable {
                drawing.fill(rect, 0.0, palette.unreachable());
                continue;
            }
            let (mut spoken, mut ground) = ("hidden".to_owned(), palette.raised);
            if let Content::Value(value) = heat.contents[index] {
                let is_wrong = self.cells.is_wrong(range);
                ground = if is_wrong { palette.bad } else { heat.colour(value, palette) };
                drawing.fill(rect, 0.0, ground);
                let number = Text::new(
                    self.cells.wording(range).unwrap_or_else(|| signed(value)),
                    rect.center(),
                    text_size,
                    Palette::ink_on(ground),
                );
                let number =
                    if tallest >= SMALLEST_NUMBER { number.within(size.x - 3.0) } else { number.within(0.0) };
                spoken.clone_from(&number.text);
                if is_wrong {
                    // Colour alone would be lost on some eyes.
                    let cross = (0.42 * size.min_elem()).floor().min(OLD_VALUE_TEXT);
                    drawing.text(Text::new(
                        "✗",
                        rect.left_top() + Vec2::splat(0.6 * cross),
                        cross,
                        number.colour,
                    ));
                    spoken += ", wrong";
                }
                // Part of a number would read as another number.
                let place = Rect::from_center_size(rect.center(), vec2(number.width(), number.size));
                if number.size >= SMALLEST_NUMBER && self.layout.shows_whole(place) {
                    drawing.text(number);
                }
            } else {
                drawing.fill(rect, 0.0, palette.raised);
                drawing.outline(rect, 0.0, 1.0, palette.border);
            }
            if let Some(before) = heat.before(range) {
                let (corner, leg) = (rect.right_top(), 0.36 * size.min_elem());
                drawing.polygon(
                    [corner, corner + vec2(0.0, leg), pos2(corner.x - leg, corner.y)],
                    palette.highlight_ink,
                );
                drawing.outline(rect, 0.0, 1.5, palette.highlight_ink);
                spoken += &format!(", was {}", signed(before));
                let (room, ink) = ((size.y - text_size) / 2.0, Palette::ink_on(ground));
                let place = rect.center_bottom() - vec2(0.0, 0.55 * room);
                let old = Text::new(
                    format!("was {}", signed(before)),
                    place,
                    (0.75 * room).min(OLD_VALUE_TEXT),
                    ink,
                )
                .within(size.x - 10.0);
                // An arrow starts here in the cell in focus, whose old value stands under the table.
                let is_in_focus = self.focus.is_some_and(|focus| focus.range == range);
                if old.size >= SMALLEST_NUMBER && self.layout.shows_whole(rect) && !is_in_focus {
                    drawing.text(old);
                }
            }
            if cells.len() <= MOST_DESCRIBED_CELLS {
                drawing.describe(rect, format!("{range}: {spoken}"));
            }
        }
    }
}
