use ecolor::Color32;
use itertools::Itertools;

use crate::figures::{Palette, Picture};
use crate::formula::{Kind, Value};
use crate::game::Stones;
use crate::solver::{Grid, Reading, Samples};
use crate::table::{Cell, Colouring, Mask, Shape, Table};

const SHADES: usize = 255;
/// How much of its colour a cell loses if the answer does not need it.
const PALENESS: f32 = 0.62;

/// What a sampled cell shows.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Content {
    /// Below the diagonal.
    NoCell,
    /// No game under these rules comes here, or the formula gives it no value.
    Unreachable,
    Value {
        value: Value,
        is_shown: bool,
        is_needed: bool,
    },
}

/// Some cells of a table, behind a mask, with the scale that colours them.
pub struct Heat {
    pub grid: Grid,
    colouring: Colouring,
    pub(super) contents: Vec<Content>,
    /// The values at the two ends of the scale.
    pub(super) scale: (Stones, Stones),
    /// For each content, what it was before the last edit if that changed it. Empty if nothing is marked.
    before: Vec<Option<Value>>,
}

impl Heat {
    /// Asks for the cells one by one.
    pub fn new(table: &dyn Table, grid: &Grid, mask: &Mask) -> Self {
        let (mut heat, is_triangle) = (Self::blank(table, grid), table.shape() != Shape::Rectangle);
        for (row, column) in grid.rows.clone().cartesian_product(grid.columns.clone()) {
            let cell = Cell::new(row * grid.row_stride, column * grid.stride);
            if !is_triangle || row <= column {
                heat.put(grid.index(row, column), table, cell, table.value(cell), mask);
            }
        }
        heat.scaled()
    }

    /// Of the game's own table, which has been sampled.
    pub fn sampled(table: &dyn Table, samples: &Samples, mask: &Mask) -> Self {
        let Some((solution, reading)) = table.game() else { return Self::new(table, &samples.grid, mask) };
        let mut heat = Self::blank(table, &samples.grid);
        solution.read_samples(samples, reading, |index, range, value| {
            let cell = Cell::new(range.first(), range.last());
            heat.put(index, table, cell, solution.setup().can_reach(range).then(|| value.into()), mask);
        });
        heat.scaled()
    }

    fn blank(table: &dyn Table, grid: &Grid) -> Self {
        let contents = vec![Content::NoCell; grid.rows.len() * grid.columns.len()];
        Self { grid: grid.clone(), colouring: table.colouring(), contents, scale: (0, 1), before: Vec::new() }
    }

    #[inline]
    fn put(&mut self, index: usize, table: &dyn Table, cell: Cell, value: Option<Value>, mask: &Mask) {
        self.contents[index] = value.map_or(Content::Unreachable, |value| Content::Value {
            value,
            is_shown: mask.shows(table, cell),
            is_needed: table.is_needed(cell),
        });
        if let Some(number) = value.and_then(Value::number) {
            self.scale = (self.scale.0.min(number), self.scale.1.max(number));
        }
    }

    /// The colours of leads meet at 0.
    fn scaled(self) -> Self {
        let extent = self.scale.1.max(self.scale.0.saturating_neg());
        if self.colouring.like == Reading::MoverScore {
            self
        } else {
            Self { scale: (-extent, extent), ..self }
        }
    }

    /// Keeps the colours of an earlier view of the same row, so that they do not shift in a pan.
    pub fn widen_scale_to(&mut self, earlier: &Self) {
        if earlier.colouring == self.colouring {
            self.scale = (self.scale.0.min(earlier.scale.0), self.scale.1.max(earlier.scale.1));
        }
    }

    /// Whether or not it is shown, so that a change is still marked once the answers are back.
    fn value_at(&self, row: usize, column: usize) -> Option<Value> {
        let is_sampled = self.grid.rows.contains(&row) && self.grid.columns.contains(&column);
        match is_sampled.then(|| self.contents[self.grid.index(row, column)]) {
            Some(Content::Value { value, .. }) => Some(value),
            _ => None,
        }
    }

    /// Marks the cells that differ from those of the row before an edit.
    pub fn mark_changes_since(&mut self, earlier: &Self) {
        let strides = |heat: &Self| (heat.grid.stride, heat.grid.row_stride);
        if strides(earlier) == strides(self) && earlier.colouring == self.colouring {
            let before = |(row, column)| match self.contents[self.grid.index(row, column)] {
                Content::Value { value, is_shown: true, .. } => {
                    earlier.value_at(row, column).filter(|&before| before != value)
                }
                _ => None,
            };
            let before =
                self.grid.rows.clone().cartesian_product(self.grid.columns.clone()).map(before).collect_vec();
            self.before = if before.iter().any(Option::is_some) { before } else { Vec::new() };
        }
    }

    pub fn has_marks(&self) -> bool {
        !self.before.is_empty()
    }

    pub(super) fn shows_unneeded_cells(&self) -> bool {
        self.contents
            .iter()
            .any(|content| matches!(content, Content::Value { is_shown: true, is_needed: false, .. }))
    }

    pub fn clear_marks(&mut self) {
        self.before.clear();
    }

    /// What a cell held before the last edit, if it is marked.
    pub(super) fn before(&self, Cell { row, column }: Cell) -> Option<Value> {
        self.value_at(row, column).filter(|_| self.grid.has_every_cell())?;
        *self.before.get(self.grid.index(row, column))?
    }

    /// Where `value` lies on the scale, from 0 to 1. An infinity or a letter is off it.
    fn fraction(&self, value: Value) -> Option<f32> {
        let [number, least, most] = [value.number()?, self.scale.0, self.scale.1].map(|number| number as f64);
        Some(((number - least) / (most - least)) as f32)
    }

    pub(super) fn shade(colouring: Colouring, fraction: f32, palette: &Palette) -> Color32 {
        let place = 2.0 * fraction - 1.0;
        palette.heat(colouring.like, if colouring.is_reversed { -place } else { place })
    }

    pub(super) fn colour(&self, value: Value, is_needed: bool, palette: &Palette) -> Color32 {
        let colour =
            self.fraction(value).map_or(palette.border, |at| Self::shade(self.colouring, at, palette));
        paled(colour, is_needed, palette)
    }

    /// Whether its values are true and false, which have no scale.
    pub(super) fn has_truths(&self) -> bool {
        let first = self.contents.iter().find(|content| matches!(content, Content::Value { .. }));
        matches!(first, Some(Content::Value { value, .. }) if value.kind == Kind::Truth)
    }

    /// One pixel for each sample.
    pub fn picture(&self, palette: &Palette) -> Picture {
        let plain: Vec<Color32> = (0..SHADES)
            .map(|shade| Self::shade(self.colouring, shade as f32 / (SHADES - 1) as f32, palette))
            .collect();
        let marked: Vec<Color32> =
            plain.iter().map(|colour| colour.lerp_to_gamma(palette.highlight_ink, 0.3)).collect();
        let pixel = |(index, content): (usize, &Content)| match *content {
            Content::NoCell => Color32::TRANSPARENT,
            Content::Unreachable => palette.unreachable(),
            Content::Value { is_shown: false, .. } => palette.raised,
            Content::Value { value, is_needed, .. } => {
                let shades =
                    if self.before.get(index).is_some_and(Option::is_some) { &marked } else { &plain };
                let shade = |fraction: f32| shades[(fraction * (SHADES - 1) as f32 + 0.5) as usize];
                paled(self.fraction(value).map_or(palette.border, shade), is_needed, palette)
            }
        };
        Picture {
            width: self.grid.columns.len(),
            height: self.grid.rows.len(),
            pixels: self.contents.iter().enumerate().map(pixel).collect(),
        }
    }
}

fn paled(colour: Color32, is_needed: bool, palette: &Palette) -> Color32 {
    if is_needed { colour } else { colour.lerp_to_gamma(palette.card, PALENESS) }
}
