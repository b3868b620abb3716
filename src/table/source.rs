//! All that is needed to draw a table, reveal it, ask about it and export it.

use std::sync::Arc;

use super::axis::Axis;
use super::cell::Cell;
use super::order::FillOrder;
use super::working::{Choice, Working};
use crate::formula::Value;
use crate::solver::{Reading, Solution};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shape {
    /// A strip is one with a single row.
    Rectangle,
    /// A square without the cells below its diagonal.
    Triangle,
    /// A triangle of which only the last column has a part in the game.
    LastColumn,
}

/// How values become colours.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Colouring {
    /// The reading whose colours these are. Those of scores suit any numbers.
    pub like: Reading,
    /// Low values are the good ones.
    pub is_reversed: bool,
    /// What the legend says at its low end and its high one, if there is a legend.
    pub ends: Option<[&'static str; 2]>,
}

/// A table of subproblems. Any cell may be asked for, also one that lies outside.
pub trait Table: Send + Sync {
    /// What the cells hold: `Lead of the mover`, or `V(i, j)`.
    fn title(&self) -> String;

    /// The one that runs down, and the one that runs across.
    fn axes(&self) -> &[Axis; 2];

    fn shape(&self) -> Shape;

    /// `Piles 0 to 3`, or `V(1, 4)`.
    fn name(&self, cell: Cell) -> String;

    /// Nothing where there is no cell, or it cannot be worked out.
    fn value(&self, cell: Cell) -> Option<Value>;

    fn working(&self, cell: Cell) -> Option<Working>;

    /// It has every cell with a value.
    fn fill_order(&self) -> &FillOrder;

    fn answer(&self) -> Value;

    /// The cells on the way down from the answer, starting with the one that it reads first.
    fn way_down(&self) -> Vec<Cell>;

    fn choices(&self) -> Vec<Choice>;

    /// Where the way down starts.
    fn answer_cell(&self) -> Option<Cell> {
        self.way_down().first().copied()
    }

    /// Whether [`Table::value`] has one, which may be far slower to work out.
    fn has_cell(&self, cell: Cell) -> bool {
        self.value(cell).is_some()
    }

    /// Cells that the answer does not need are paler.
    fn is_needed(&self, _cell: Cell) -> bool {
        true
    }

    /// The piles or letters that a cell is about, such as `[5 3]`.
    fn subject(&self, _cell: Cell) -> Option<String> {
        None
    }

    fn colouring(&self) -> Colouring {
        Colouring { like: Reading::MoverScore, is_reversed: false, ends: Some(["low", "high"]) }
    }

    /// What a cell says, where that is not its value.
    fn wording(&self, _cell: Cell) -> Option<String> {
        None
    }

    /// Only a student's table has such cells.
    fn is_wrong(&self, _cell: Cell) -> bool {
        false
    }

    /// Only the game's own table has one. Its cells are too many to be asked for one by one, so
    /// pictures of it are sampled.
    fn game(&self) -> Option<(&Arc<Solution>, Reading)> {
        None
    }

    /// The numbers of rows and of columns.
    fn size(&self) -> [usize; 2] {
        self.axes().each_ref().map(Axis::len)
    }

    /// How a saved game names a cell.
    fn indices_of(&self, cell: Cell) -> [i64; 2] {
        let [down, across] = self.axes();
        [down.index(cell.row), across.index(cell.column)]
    }

    fn cell_with(&self, [i, j]: [i64; 2]) -> Option<Cell> {
        let [down, across] = self.axes();
        Some(Cell::new(down.place_of(i)?, across.place_of(j)?)).filter(|&cell| self.has_cell(cell))
    }
}
