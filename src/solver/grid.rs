use std::ops::Range;

use crate::game::{PileRange, Stones};

/// Evenly spaced cells of a part of the table. Each stands for a square of `stride` × `stride`.
///
/// The lead alternates from one diagonal to the next, so careless sampling gives moiré. A stride
/// above 1 is therefore even, and samples only ranges in which First is the mover.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Grid {
    piles: usize,
    pub stride: usize,
    /// The same, but for a table that is no triangle.
    pub row_stride: usize,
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
        Self { piles, stride, row_stride: stride, rows: squares(&firsts), columns: squares(&lasts) }
    }

    /// For a table that has cells below its diagonal too, and so cannot be sampled as the game's is.
    pub fn rectangle(rows: Range<usize>, columns: Range<usize>, [row_stride, stride]: [usize; 2]) -> Self {
        let squares = |cells: Range<usize>, stride| cells.start / stride..cells.end.div_ceil(stride);
        let (rows, columns) = (squares(rows, row_stride), squares(columns, stride));
        Self { piles: 0, stride, row_stride, rows, columns }
    }

    pub fn has_every_cell(&self) -> bool {
        self.stride == 1 && self.row_stride == 1
    }

    pub(super) fn with_stride(&self, stride: usize) -> Self {
        Self::new(self.piles, self.firsts(), self.lasts(), stride)
    }

    /// The first piles of the cells that the grid stands for.
    pub fn firsts(&self) -> Range<usize> {
        self.rows.start * self.row_stride..self.rows.end * self.row_stride
    }

    /// The last piles of the cells that the grid stands for.
    pub fn lasts(&self) -> Range<usize> {
        self.columns.start * self.stride..self.columns.end * self.stride
    }

    /// Whether this grid has every cell of `other`.
    pub fn covers(&self, other: &Self) -> bool {
        let holds =
            |outer: &Range<usize>, inner: &Range<usize>| outer.start <= inner.start && inner.end <= outer.end;
        (self.stride, self.row_stride) == (other.stride, other.row_stride)
            && holds(&self.rows, &other.rows)
            && holds(&self.columns, &other.columns)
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

    /// For a table that is small enough to be asked cell by cell.
    pub fn from_fn(grid: &Grid, mut number: impl FnMut(PileRange) -> Stones) -> Self {
        let mut samples = Self::blank(grid);
        for row in grid.rows.clone() {
            for column in grid.columns_in(row) {
                samples.leads[grid.index(row, column)] = number(grid.cell(row, column));
            }
        }
        samples
    }
}
