use std::sync::Arc;

use emath::{Pos2, Rect, Vec2, pos2, vec2};

use crate::export::paper::{PALETTE, inked};
use crate::figures::table::Lattice;
use crate::figures::{Drawing, Font, Text};
use crate::table::{Axis, Cell, Heading, Shape, Table};

const BETWEEN_TABLES: f32 = 10.0;

/// A table ruled in black on white, to be written in.
pub struct RuledTable<'a> {
    pub table: &'a dyn Table,
    lattice: Lattice,
    text_size: f32,
    /// Of each heading that runs down.
    heading_width: f32,
    /// With its headings.
    pub bounds: Rect,
    has_title: bool,
}

/// The columns before it have no part in the game.
fn first_column(table: &dyn Table) -> usize {
    if table.shape() == Shape::LastColumn { table.size()[1] - 1 } else { 0 }
}

fn index_label(axis: &Axis, place: usize) -> String {
    format!("{}={}", axis.name, axis.label(place))
}

impl<'a> RuledTable<'a> {
    /// Side by side, at the top of `room`.
    pub fn fit(tables: &'a [Arc<dyn Table>], room: Rect, largest_cell: Vec2) -> Vec<Self> {
        let width = room.width() / tables.len() as f32;
        let place = |number: usize| {
            Rect::from_min_size(room.min + vec2(number as f32 * width, 0.0), vec2(width, room.height()))
        };
        let gap = if tables.len() > 1 { vec2(BETWEEN_TABLES / 2.0, 0.0) } else { Vec2::ZERO };
        let fit = |(number, table): (usize, &'a Arc<dyn Table>)| {
            Self::new(&**table, place(number).shrink2(gap), largest_cell, tables.len() > 1)
        };
        tables.iter().enumerate().map(fit).collect()
    }

    fn new(table: &'a dyn Table, room: Rect, largest_cell: Vec2, has_title: bool) -> Self {
        let ([down, across], [rows, columns]) = (table.axes(), table.size());
        let counts = vec2((columns - first_column(table)).max(1) as f32, rows.max(1) as f32);
        let text_for = |cell: Vec2| (0.5 * cell.y).min(0.4 * cell.x).clamp(7.0, 15.0).floor();
        let text_size = text_for((0.85 * room.size() / counts).min(largest_cell));
        let widest = down.headings.iter().map(|heading| format!("−{}", heading.widest()));
        let widths = widest.map(|item| Font::Bold.width(&item, text_size));
        let heading_width = widths.fold(0.0, f32::max).min(4.0 * text_size) + 0.3 * text_size;
        let gutters = vec2(
            2.8 * text_size + heading_width * down.headings.len() as f32,
            1.3 * text_size * (across.headings.len() + 1 + usize::from(has_title)) as f32,
        );
        let cell = ((room.size() - gutters) / counts).clamp(Vec2::splat(4.0), largest_cell);
        let size = gutters + cell * counts;
        let bounds = Rect::from_min_size(room.center_top() - vec2(size.x / 2.0, 0.0), size);
        let origin = bounds.min + gutters - vec2(cell.x * first_column(table) as f32, 0.0);
        Self { table, lattice: Lattice { origin, cell }, text_size, heading_width, bounds, has_title }
    }

    pub fn place(&self, cell: Cell) -> Rect {
        self.lattice.place(cell)
    }

    /// In the top left corner of a cell.
    pub fn annotate(&self, cell: Cell, text: String, drawing: &mut Drawing) {
        let rect = self.place(cell);
        let text = inked(text, rect.left_top() + vec2(1.5, 4.0), 6.0);
        drawing.text(text.bold().starting().within(rect.width() - 2.0));
    }

    pub fn draw(&self, drawing: &mut Drawing) {
        let ([down, across], size, first) = (self.table.axes(), self.text_size, first_column(self.table));
        let corner = self.place(Cell::new(0, first)).min;
        let small =
            |text: String, at: Pos2| Text::new(text, at, (0.7 * size).max(6.0).floor(), PALETTE.soft_ink);
        let item = |axis: &Axis, heading: usize, place: usize, at: Pos2| {
            let text = axis.headings[heading].at(place).map(|item| item.to_string()).unwrap_or_default();
            inked(text, at, size).bold()
        };
        // Headings are counted outwards from the cells, and the indices lie beyond them.
        let above = |heading: usize| corner.y - size * (0.8 + 1.2 * heading as f32);
        let left_of = |heading: usize| corner.x - 0.4 * size - self.heading_width * heading as f32;
        let (tops, sides) = (across.headings.len(), down.headings.len());
        for column in first..across.len() {
            let (x, width) = (self.place(Cell::new(0, column)).center().x, self.lattice.cell.x);
            drawing.text(small(index_label(across, column), pos2(x, above(tops))).within(width));
            for heading in 0..tops {
                drawing.text(item(across, heading, column, pos2(x, above(tops - 1 - heading))).within(width));
            }
        }
        for row in (0..down.len()).filter(|_| !down.is_unnamed()) {
            let y = self.place(Cell::new(row, 0)).center().y;
            drawing.text(small(index_label(down, row), pos2(left_of(sides), y)).ending().within(2.4 * size));
            for heading in 0..sides {
                let at = pos2(left_of(sides - 1 - heading), y);
                drawing.text(item(down, heading, row, at).ending().within(self.heading_width));
            }
        }
        // The corner has room for the names of one axis's headings.
        let name = |heading: &Heading, x, y| small(heading.name.clone(), pos2(x, y)).ending();
        for (number, heading) in down.headings.iter().rev().enumerate().filter(|_| tops == 0) {
            drawing.text(name(heading, left_of(number), above(0)).within(self.heading_width));
        }
        for (number, heading) in across.headings.iter().rev().enumerate().filter(|_| sides == 0) {
            drawing.text(name(heading, left_of(0), above(number)).within(2.4 * size));
        }
        if self.has_title {
            let at = pos2(self.bounds.center().x, above(tops + 1));
            drawing.text(inked(self.table.title(), at, size).within(self.bounds.width()));
        }
        for cell in self.table.fill_order().cells() {
            drawing.outline(self.place(cell).expand(0.35), 0.0, 0.7, PALETTE.ink);
        }
    }

    /// Writes a cell's value in.
    pub fn fill_in(&self, cell: Cell, is_shaded: bool, drawing: &mut Drawing) {
        let (rect, Some(value)) = (self.place(cell), self.table.value(cell)) else { return };
        if is_shaded {
            drawing.fill(rect.shrink(0.4), 0.0, PALETTE.raised);
        }
        drawing.text(inked(value.to_string(), rect.center(), self.text_size).within(rect.width() - 2.0));
    }
}
