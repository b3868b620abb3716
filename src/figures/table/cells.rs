use emath::{Rect, Vec2, pos2, vec2};
use itertools::Itertools;

use super::arrow::SHARE_BETWEEN_LANES;
use super::heat::Content;
use super::{Heat, TableFigure};
use crate::figures::{Drawing, Font, GAP, Palette, Shape, Text};
use crate::formula::Value;
use crate::table::{self, Cell};

/// From this size on, cells are drawn one by one, with gaps between them.
pub(super) const SMALLEST_DRAWN_CELL: f32 = 12.0;
/// A cell that the answer does not need is smaller too, since paleness alone could be a low value.
const UNNEEDED_INSET: f32 = 0.12;
const OLD_VALUE_TEXT: f32 = 16.0;
const NOTE_TEXT: f32 = 18.0;
const NARROWEST_NOTE: f32 = 110.0;
const NOTE_IN_TWO_LINES: f32 = 260.0;
const SMALLEST_NUMBER: f32 = 9.0;
/// A larger number gives way to the arrows that pass it.
const READABLE_NUMBER: f32 = 20.0;
/// Past this many cells in view, a screen reader is told only of the one in focus.
const MOST_DESCRIBED_CELLS: usize = 250;

impl TableFigure<'_> {
    pub(super) fn draw_no_cells(&self, drawing: &mut Drawing) {
        let words = if self.table.game().is_some() {
            "A row with no piles has no table."
        } else {
            "This table has no cells."
        };
        let bounds = self.layout.bounds;
        drawing.text(Text::new(words, bounds.center(), 17.0, self.palette.soft_ink).within(bounds.width()));
        drawing.describe(bounds, words);
    }

    pub(super) fn draw_cells(&self, drawing: &mut Drawing) {
        let is_large = self.layout.cell_size().min_elem() >= SMALLEST_DRAWN_CELL;
        if self.table.game().is_some() && !self.heat.is_some_and(|heat| heat.grid.covers(&self.layout.grid()))
        {
            self.draw_empty_triangle(drawing);
        }
        match self.heat {
            Some(heat) if is_large && heat.grid.has_every_cell() => self.draw_each_cell(heat, drawing),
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
        let (layout, piles) = (self.layout, self.table.size()[1]);
        let room =
            layout.cells.with_max_x(layout.corner(0, piles - 1).x.min(layout.cells.right())).shrink(GAP);
        if self.table.shape() != table::Shape::LastColumn || room.width() < NARROWEST_NOTE {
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
        let (palette, size, [rows, columns]) = (self.palette, self.layout.cell_size(), self.layout.in_view());
        let is_sampled = |(row, column): &(usize, usize)| {
            heat.grid.rows.contains(row) && heat.grid.columns.contains(column)
        };
        let cells = rows.cartesian_product(columns).filter(is_sampled);
        let cells =
            cells.map(|(row, column)| (Cell::new(row, column), heat.contents[heat.grid.index(row, column)]));
        let cells = cells.filter(|(_, content)| *content != Content::NoCell).collect_vec();
        let text_size = self.number_size(heat);
        for &(cell, content) in &cells {
            let rect = self.layout.cell_rect(cell).shrink(if size.y < 24.0 { 0.5 } else { 1.0 });
            let spoken = match content {
                Content::Value { value, is_shown: true, is_needed } => {
                    let is_wrong = self.table.is_wrong(cell);
                    let ground = if is_wrong { palette.bad } else { heat.colour(value, is_needed, palette) };
                    let inset = if is_needed { 0.0 } else { UNNEEDED_INSET * rect.size().min_elem() };
                    drawing.fill(rect.shrink(inset), inset, ground);
                    if !is_needed {
                        drawing.outline(rect.shrink(inset), inset, 1.0, palette.border);
                    }
                    let words = self.table.wording(cell).unwrap_or_else(|| value.to_string());
                    let number = Text::new(words, rect.center(), text_size, Palette::ink_on(ground));
                    let spoken = self.draw_value(cell, rect, number, heat.before(cell), drawing);
                    if is_needed { spoken } else { spoken + ", not needed" }
                }
                Content::Value { .. } => {
                    drawing.fill(rect, 0.0, palette.raised);
                    drawing.outline(rect, 0.0, 1.0, palette.border);
                    "hidden".into()
                }
                Content::Unreachable | Content::NoCell => {
                    drawing.fill(rect, 0.0, palette.unreachable());
                    continue;
                }
            };
            if cells.len() <= MOST_DESCRIBED_CELLS {
                drawing.describe(rect, format!("{}: {spoken}", self.table.name(cell)));
            }
        }
    }

    /// One size for all the numbers, unless the widest would make it too small to read.
    fn number_size(&self, heat: &Heat) -> f32 {
        let size = self.layout.cell_size();
        let room = size.x - (0.3 * (size.x - 20.0)).clamp(3.0, 22.0);
        // A low cell gives more of its height to its number.
        let tallest = (0.55 * size.y).max((0.75 * size.y).min(18.0)).min(34.0);
        // A narrow one keeps its corner free, for a badge.
        let tallest = tallest.min((0.48 * size.x).max(READABLE_NUMBER)).floor();
        let ends = match self.table.game() {
            _ if heat.has_truths() => [false.into(); 2],
            // The scale's width would hint at hidden answers, so the piles stand in for it.
            Some((solution, _)) if !self.mask.shows_all() => [Value::from(-solution.row().tallest()); 2],
            _ => [heat.scale.0, heat.scale.1].map(Value::from),
        };
        let has_lanes = self.table.shape() == table::Shape::Triangle
            && self.table.game().is_none_or(|(solution, _)| !solution.rules().takes_single_piles());
        let fitting = ends.map(|value| {
            let within = |room| Font::Regular.size_to_fit(&value.to_string(), room, tallest);
            let clear = if has_lanes { within(SHARE_BETWEEN_LANES * size.x) } else { tallest };
            within(room).min(clear.max(READABLE_NUMBER))
        });
        fitting[0].min(fitting[1]).max(SMALLEST_NUMBER)
    }

    /// Returns what a screen reader says of it.
    fn draw_value(
        &self,
        cell: Cell,
        rect: Rect,
        number: Text,
        before: Option<Value>,
        drawing: &mut Drawing,
    ) -> String {
        let (palette, size, mut spoken) = (self.palette, self.layout.cell_size(), number.text.clone());
        let (ink, spare_height) = (number.colour, (size.y - number.size) / 2.0);
        // Whether there is room must not depend on the sign, or a blank would tell it.
        let digits = number.text.trim_start_matches('−');
        let is_legible =
            Font::Regular.width(digits, SMALLEST_NUMBER) <= size.x - 3.0 && 0.75 * size.y >= SMALLEST_NUMBER;
        let is_cramped = Font::Regular.width(&number.text, SMALLEST_NUMBER) > size.x - 3.0;
        let number = if is_cramped {
            Text { text: number.text.replace('−', "-"), ..number }.within(size.x - 1.0)
        } else {
            number.within(size.x - 3.0)
        };
        let place = Rect::from_center_size(rect.center(), vec2(number.width(), number.size));
        if self.table.is_wrong(cell) {
            // Colour alone would be lost on some eyes. Where a cross would touch the number, a frame does.
            let free = (place.min - rect.min).max_elem();
            let cross = (0.42 * size.min_elem()).min(free / 1.1).floor().min(OLD_VALUE_TEXT);
            if cross >= SMALLEST_NUMBER {
                drawing.text(Text::new("✗", rect.left_top() + Vec2::splat(0.6 * cross), cross, ink));
            } else {
                drawing.outline(rect, 0.0, 1.5, ink);
            }
            spoken += ", wrong";
        }
        // Part of a number would read as another number.
        if is_legible && self.layout.shows_whole(place) {
            drawing.text(number);
        }
        if let Some(before) = before {
            let (corner, leg) = (rect.right_top(), 0.36 * size.min_elem());
            drawing.polygon(
                [corner, corner + vec2(0.0, leg), pos2(corner.x - leg, corner.y)],
                palette.highlight_ink,
            );
            drawing.outline(rect, 0.0, 1.5, palette.highlight_ink);
            spoken += &format!(", was {before}");
            let place = rect.center_bottom() - vec2(0.0, 0.55 * spare_height);
            let old =
                Text::new(format!("was {before}"), place, (0.75 * spare_height).min(OLD_VALUE_TEXT), ink)
                    .within(size.x - 10.0);
            // An arrow starts here in the cell in focus, whose old value stands under the table.
            let is_in_focus = self.focus.is_some_and(|focus| focus.cell == cell);
            if old.size >= SMALLEST_NUMBER && self.layout.shows_whole(rect) && !is_in_focus {
                drawing.text(old);
            }
        }
        spoken
    }

    /// A badge in the corner of each cell that the class will be asked for.
    pub(super) fn draw_asked(&self, drawing: &mut Drawing) {
        for &cell in self.asked {
            let rect = self.layout.cell_rect(cell);
            let side = (0.34 * rect.size().min_elem()).clamp(5.0, 20.0);
            let badge = Rect::from_min_size(rect.min + Vec2::splat(0.1 * side), Vec2::splat(side));
            drawing.fill(badge, side / 2.0, self.palette.ink);
            if side > SMALLEST_NUMBER {
                drawing.text(Text::new("?", badge.center(), (0.85 * side).floor(), self.palette.card).bold());
            }
            drawing.describe(badge, format!("{} is to be asked", self.table.name(cell)));
        }
    }
}
