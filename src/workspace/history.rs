//! Undo and redo. A step stores only the piles that differ, so a long row is not copied for each.

use std::collections::VecDeque;
use std::iter::zip;
use std::ops::Range;
use std::sync::Arc;

use super::place::Direction;
use crate::formats::GameRecord;
use crate::game::{Row, Stones};

/// The oldest steps are forgotten once all of them together take more than this.
const MOST_BYTES: usize = 48 << 20;

/// Names one drag, or one spell of typing in one box.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Gesture(pub u64);

/// A clone shares its steps.
#[derive(Clone, Default)]
pub struct History {
    undo: VecDeque<Arc<Difference>>,
    redo: Vec<Arc<Difference>>,
    /// The latest gesture and the state before it. It becomes a difference once it is over.
    open: Option<(Option<Gesture>, Arc<GameRecord>)>,
    has_forgotten_steps: bool,
    /// Counts the steps that were begun, undone or redone.
    pub changes: u64,
}

/// How to get from one state to another.
struct Difference {
    replaced: Range<usize>,
    piles: Vec<Stones>,
    /// The other state, but for its row.
    rest: GameRecord,
}

impl Difference {
    fn between(from: &GameRecord, to: &GameRecord) -> Arc<Self> {
        let is_same = |(one, other): &(&Stones, &Stones)| one == other;
        let start = zip(from.row.iter(), to.row.iter()).take_while(is_same).count();
        let end =
            zip(from.row[start..].iter().rev(), to.row[start..].iter().rev()).take_while(is_same).count();
        Arc::new(Self {
            replaced: start..from.row.len() - end,
            piles: to.row[start..to.row.len() - end].to_vec(),
            rest: GameRecord { row: Row::default(), ..to.clone() },
        })
    }

    /// Changes `state`, and returns the way back.
    fn apply(&self, state: &mut GameRecord) -> Arc<Self> {
        let piles =
            [&state.row[..self.replaced.start], &self.piles, &state.row[self.replaced.end..]].concat();
        // The replay stays where the user has put it, unless another line comes back.
        let step = if self.rest.line == state.line { state.step } else { self.rest.step };
        let before = std::mem::replace(
            state,
            GameRecord { row: Row::from_valid(piles), step, view: state.view, ..self.rest.clone() },
        );
        Self::between(state, &before)
    }

    fn bytes(&self) -> usize {
        size_of::<Self>()
            + size_of_val(&self.piles[..])
            + size_of_val(&self.rest.asked[..])
            + self.rest.texts().map(str::len).iter().sum::<usize>()
            + self.rest.line.as_ref().map_or(0, |line| size_of_val(&line[..]))
    }
}

impl History {
    /// Call this before `state` is edited.
    pub fn record(&mut self, state: GameRecord, gesture: Option<Gesture>) {
        if gesture.is_none() || !matches!(&self.open, Some((open, _)) if *open == gesture) {
            self.end_gesture(&state);
            self.changes += 1;
            self.open = Some((gesture, Arc::new(state)));
        }
        self.redo.clear();
    }

    pub fn end_gesture(&mut self, state: &GameRecord) {
        let Some((_, before)) = self.open.take().filter(|(_, before)| !before.has_same_content(state)) else {
            return;
        };
        self.undo.push_back(Difference::between(state, &before));
        while self.undo.len() > 1 && self.undo.iter().map(|step| step.bytes()).sum::<usize>() > MOST_BYTES {
            self.undo.pop_front();
            self.has_forgotten_steps = true;
        }
    }

    pub fn can_step(&self, direction: Direction) -> bool {
        match direction {
            Direction::Back => self.open.is_some() || !self.undo.is_empty(),
            Direction::Forward => !self.redo.is_empty(),
        }
    }

    pub fn has_forgotten_steps(&self) -> bool {
        self.has_forgotten_steps
    }

    /// Undo or Redo.
    pub fn step(&mut self, direction: Direction, state: &mut GameRecord) {
        self.end_gesture(state);
        self.changes += 1;
        match direction {
            Direction::Back => self.redo.extend(self.undo.pop_back().map(|step| step.apply(state))),
            Direction::Forward => self.undo.extend(self.redo.pop().map(|step| step.apply(state))),
        }
    }
}
