use std::ops::Range;

use super::{Reading, Solution};
use crate::game::{PileRange, Stones};

/// Evenly spaced cells of a part of the table. Each stands for a square of `stride` × `stride`.
///
/// The lead alternates from one diagonal to the next, so careless sampling gives moiré. A stride
/// above 1 is therefore even, and samples only ranges in which First is the mover.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Grid {
    piles: usize,
    pub stride: usize,
    /// In squares, as are the columns.
    pub rows: Range<usize>,
    pub columns: Range<usize>,
}

impl Grid {
    /// Covers the ranges with these first and last piles, at `stride` or just above.
    pub fn new(piles: usize, firsts: Range<usize>, lasts: Range<usize>, stride: usize) -> Self {
        let stride = if stride <= 1 { 1 } else { stride.next_multiple_of(2) };
        let lasts = lasts.start.max(firsts.start)..lasts.end.min(piles);
        let firsts = firsts.start..firsts.end.min(lasts.end);
        let squares = |cells: &Range<usize>| {
            if firsts.is_empty() || lasts.is_empty() {
                0..0
            } else {
                cells.start / stride..cells.end.div_ceil(stride)
            }
        };
        Self { piles, stride, rows: squares(&firsts), columns: squares(&lasts) }
    }

    pub(super) fn with_stride(&self, stride: usize) -> Self {
        Self::new(self.piles, self.firsts(), self.lasts(), stride)
    }

    /// The first piles of the cells that the grid stands for.
    pub fn firsts(&self) -> Range<usize> {
        self.rows.start * self.stride..self.rows.end * self.stride
    }

    /// The last piles of the cells that the grid stands for.
    pub fn lasts(&self) -> Range<usize> {
        self.columns.start * self.stride..self.columns.end * self.stride
    }

    /// Whether this grid has every cell of `other`.
    pub fn covers(&self, other: &Self) -> bool {
        let holds =
            |outer: &Range<usize>, inner: &Range<usize>| outer.start <= inner.start && inner.end <= outer.end;
        self.stride == other.stride && holds(&self.rows, &other.rows) && holds(&self.columns, &other.columns)
    }

    pub(super) fn start_of(&self, row: usize) -> usize {
        row * self.stride
    }

    /// One past the last pile of the ranges that are sampled in `column`.
    pub(super) fn end_of(&self, column: usize) -> usize {
        let for_first_to_move = if self.stride == 1 { 0 } else { self.piles % 2 };
        ((column + 1) * self.stride - for_first_to_move).min(self.piles)
    }

    /// The cell that is sampled for a square on or above the diagonal.
    pub fn cell(&self, row: usize, column: usize) -> PileRange {
        PileRange::from_indices(self.start_of(row)..self.end_of(column))
    }

    /// The columns of `row` that lie on or above the diagonal.
    pub fn columns_in(&self, row: usize) -> Range<usize> {
        self.columns.start.max(row)..self.columns.end
    }

    /// All the piles that the grid's cells depend on.
    pub(super) fn span(&self) -> Range<usize> {
        self.firsts().start..self.lasts().end.min(self.piles)
    }

    /// Where a square lies in a list of all of them, row by row.
    pub fn index(&self, row: usize, column: usize) -> usize {
        (row - self.rows.start) * self.columns.len() + column - self.columns.start
    }
}

/// The exact leads of a grid's cells.
#[derive(Clone, Debug)]
pub struct Samples {
    pub grid: Grid,
    pub(super) leads: Vec<Stones>,
}

impl Samples {
    pub(super) fn blank(grid: &Grid) -> Self {
        Self { grid: grid.clone(), leads: vec![0; grid.rows.len() * grid.columns.len()] }
    }

    /// Shows `visit` each sample's index, cell and value.
    pub fn for_each(
        &self,
        solution: &Solution,
        reading: Reading,
        mut visit: impl FnMut(usize, PileRange, Stones),
    ) {
        let grid = &self.grid;
        let totals_to_column: Vec<Stones> =
            grid.columns.clone().map(|column| solution.total_before(grid.end_of(column))).collect();
        for row in grid.rows.clone() {
            let total_to_row = solution.total_before(grid.start_of(row));
            for column in grid.columns_in(row) {
                let (index, cell) = (grid.index(row, column), grid.cell(row, column));
                let total = totals_to_column[column - grid.columns.start] - total_to_row;
                visit(index, cell, reading.value(self.leads[index], total, solution.row().mover(cell)));
            }
        }
    }
}
