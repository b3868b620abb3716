//! The rules: a row of piles, two players, and games made of moves.

mod line;
mod pile_range;
mod player;
mod position;
mod row;
mod side;
mod stones;

use std::sync::Arc;

pub use line::{Line, LineError};
pub use pile_range::PileRange;
pub use player::{ByPlayer, Outcome, Player};
pub(crate) use position::Move;
pub use position::Position;
pub use row::{Row, RowError};
pub(crate) use side::BySide;
pub use side::Side;
pub use stones::Stones;

/// Any position of a game is at most this many moves from one that is stored.
const MOVES_BETWEEN_BOOKMARKS: usize = 256;

/// A row and the moves made on it. The game need not be optimal or finished.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game {
    row: Row,
    line: Line,
    bookmarks: Arc<[Position]>,
}

impl Game {
    /// Plays `line` on `row`, unless it has more moves than the row has piles.
    pub fn new(row: Row, line: Line) -> Result<Self, LineError> {
        if line.len() > row.len() {
            return Err(LineError::TooLong { moves: line.len(), piles: row.len() });
        }
        Ok(Self::from_fitting_line(row, line))
    }

    /// Plays a whole game, asking `choose` for each move.
    pub(crate) fn play(row: &Row, mut choose: impl FnMut(Position) -> Side) -> Self {
        let mut position = Position::start(row);
        let mut sides = Vec::with_capacity(row.len());
        while !position.is_over() {
            let side = choose(position);
            sides.push(side);
            position = position.after(row, &[side]);
        }
        Self::from_fitting_line(row.clone(), sides.into())
    }

    pub(crate) fn from_fitting_line(row: Row, mut line: Line) -> Self {
        if line.len() == row.len() {
            line.end_on_the_left();
        }
        let mut bookmarks = vec![Position::start(&row)];
        for sides in line.sides().chunks_exact(MOVES_BETWEEN_BOOKMARKS) {
            bookmarks.push(bookmarks[bookmarks.len() - 1].after(&row, sides));
        }
        Self { row, line, bookmarks: bookmarks.into() }
    }

    pub fn row(&self) -> &Row {
        &self.row
    }

    pub fn line(&self) -> &Line {
        &self.line
    }

    /// The position after `step` moves, or after the last one if there are fewer.
    pub fn position(&self, step: usize) -> Position {
        let step = step.min(self.line.len());
        let bookmark = step / MOVES_BETWEEN_BOOKMARKS;
        let since_bookmark = &self.line.sides()[bookmark * MOVES_BETWEEN_BOOKMARKS..step];
        self.bookmarks[bookmark].after(&self.row, since_bookmark)
    }

    /// The position after every move of the line.
    pub fn end(&self) -> Position {
        self.position(self.line.len())
    }

    pub fn is_finished(&self) -> bool {
        self.line.len() == self.row.len()
    }

    /// The moves from `step` on.
    pub(crate) fn moves_from(&self, step: usize) -> impl Iterator<Item = Move> {
        let mut position = self.position(step);
        (step..self.line.len()).map(move |step| {
            let (before, side) = (position, self.line.sides()[step]);
            position = before.after(&self.row, &[side]);
            let pile = before.range.end_pile(side);
            Move { step, side, pile, stones: self.row[pile], before, after: position }
        })
    }

    pub(crate) fn move_at(&self, step: usize) -> Option<Move> {
        self.moves_from(step).next()
    }

    /// The step at which `range` is what remains, if the game passes through it.
    pub(crate) fn step_at(&self, range: PileRange) -> Option<usize> {
        let step = self.row.len().checked_sub(range.len())?;
        (self.position(step).range == range).then_some(step)
    }

    /// The step whose move takes `pile`, if any does.
    pub(crate) fn step_taking(&self, pile: usize) -> Option<usize> {
        let (mut present, mut gone) = (0, self.line.len());
        if pile >= self.row.len() || self.position(gone).range.contains(pile) {
            return None;
        }
        while gone - present > 1 {
            let middle = present.midpoint(gone);
            if self.position(middle).range.contains(pile) {
                present = middle;
            } else {
                gone = middle;
            }
        }
        Some(present)
    }
}
