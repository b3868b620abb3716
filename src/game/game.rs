use std::sync::Arc;

use super::{LineError, Move, Outcome, PileRange, Position, Row, Setup, Take, Takes};

/// Any position of a game is at most this many moves from one that is stored.
const MOVES_BETWEEN_BOOKMARKS: usize = 256;

/// A row and the moves made on it. The game need not be optimal or finished.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game {
    setup: Setup,
    takes: Takes,
    bookmarks: Arc<[Position]>,
}

impl Game {
    /// Plays `line` on `row` under the usual rules, unless it does not fit.
    pub fn new(row: Row, line: Takes) -> Result<Self, LineError> {
        Self::replay(&Setup::usual(row), &line)
    }

    /// Plays `takes` for as long as each is legal.
    pub(crate) fn replay(setup: &Setup, takes: &[Take]) -> Result<Self, LineError> {
        let (mut range, mut legal_takes) = (setup.row().range(), Vec::with_capacity(takes.len()));
        for (step, &take) in takes.iter().enumerate() {
            if range.is_empty() {
                return Err(LineError::TooLong { moves: takes.len(), piles: setup.row().len() });
            }
            let take = setup.legal(range, take).ok_or(LineError::NotAllowed { step, take })?;
            legal_takes.push(take);
            range = take.rest_of(range);
        }
        Ok(Self::from_legal_takes(setup.clone(), legal_takes.into()))
    }

    /// Plays a whole game, asking `choose` for each move. It has none to give once no piles are left.
    pub(crate) fn play(setup: &Setup, mut choose: impl FnMut(Position) -> Option<Take>) -> Self {
        let (mut position, mut takes) = (Position::start(setup.row()), Vec::new());
        while !position.is_over()
            && let Some(take) = choose(position)
        {
            takes.push(take);
            position = position.after(setup, &[take]);
        }
        Self::from_legal_takes(setup.clone(), takes.into())
    }

    pub(crate) fn from_legal_takes(setup: Setup, takes: Takes) -> Self {
        let mut bookmarks = vec![Position::start(setup.row())];
        for takes in takes.chunks_exact(MOVES_BETWEEN_BOOKMARKS) {
            bookmarks.push(bookmarks[bookmarks.len() - 1].after(&setup, takes));
        }
        Self { setup, takes, bookmarks: bookmarks.into() }
    }

    pub fn row(&self) -> &Row {
        self.setup.row()
    }

    pub fn line(&self) -> &Takes {
        &self.takes
    }

    pub(crate) fn setup(&self) -> &Setup {
        &self.setup
    }

    pub(crate) fn takes(&self) -> &Takes {
        &self.takes
    }

    /// The position after `step` moves, or after the last one if there are fewer.
    pub fn position(&self, step: usize) -> Position {
        let step = step.min(self.takes.len());
        let bookmark = step / MOVES_BETWEEN_BOOKMARKS;
        self.bookmarks[bookmark].after(&self.setup, &self.takes[bookmark * MOVES_BETWEEN_BOOKMARKS..step])
    }

    /// The position after every move of the line.
    pub fn end(&self) -> Position {
        self.position(self.takes.len())
    }

    pub fn is_finished(&self) -> bool {
        self.end().is_over()
    }

    /// Who is ahead after the last move.
    pub(crate) fn outcome(&self) -> Outcome {
        self.setup.rules().outcome(self.end().margin())
    }

    /// The moves from `step` on.
    pub(crate) fn moves_from(&self, step: usize) -> impl Iterator<Item = Move> {
        let mut position = self.position(step);
        (step..self.takes.len()).map(move |step| {
            let (before, take) = (position, self.takes[step]);
            position = before.after(&self.setup, &[take]);
            Move { step, take, gain: self.setup.gain(before.range, take), before, after: position }
        })
    }

    pub(crate) fn move_at(&self, step: usize) -> Option<Move> {
        self.moves_from(step).next()
    }

    /// The first step whose range `is_past` something, where every later one is too.
    fn first_step_where(&self, is_past: impl Fn(PileRange) -> bool) -> Option<usize> {
        let bookmark = self.bookmarks.partition_point(|position| !is_past(position.range));
        let Some(before) = bookmark.checked_sub(1) else { return Some(0) };
        let (start, mut range) = (before * MOVES_BETWEEN_BOOKMARKS, self.bookmarks[before].range);
        let moves = self.takes[start..].iter().position(|take| {
            range = take.rest_of(range);
            is_past(range)
        });
        moves.map(|moves| start + moves + 1)
    }

    /// The first step at which no more than `piles` piles are left.
    pub(crate) fn step_with_at_most(&self, piles: usize) -> Option<usize> {
        self.first_step_where(|range| range.len() <= piles)
    }

    /// The step at which `range` is what remains, if the game passes through it.
    pub(crate) fn step_at(&self, range: PileRange) -> Option<usize> {
        self.step_with_at_most(range.len()).filter(|&step| self.position(step).range == range)
    }

    /// The step whose move takes `pile`, if any does.
    pub(crate) fn step_taking(&self, pile: usize) -> Option<usize> {
        self.first_step_where(|range| !range.contains(pile))?.checked_sub(1)
    }
}
