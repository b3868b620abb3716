use itertools::Itertools;

use crate::game::{Game, PileRange, Stones};
use crate::solver::Solution;
use crate::table::Curtain;

/// How much a replay gives away.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Shown {
    /// The moves made, with nothing on screen that tells the next one.
    OpenQuestion,
    MovesMade,
    /// The moves made, and why the last one was made.
    ReasonsSoFar,

    Reasons,
}

impl Shown {
    pub fn behind(curtain: &Curtain) -> Self {
        match (curtain.is_down(), curtain.shows_verdict()) {
            (false, _) => Self::Reasons,
            (true, true) => Self::ReasonsSoFar,
            (true, false) if curtain.latest().is_none() => Self::OpenQuestion,
            (true, false) => Self::MovesMade,
        }
    }

    pub fn has_future(self) -> bool {
        self == Self::Reasons
    }
}

/// One step of one game, as every part of a replay shows it.
#[derive(Clone, Copy)]
pub struct Replay<'a> {
    pub heading: &'a str,
    pub solution: &'a Solution,
    pub game: &'a Game,
    pub step: usize,
    pub shown: Shown,
    pub lit: Option<PileRange>,
    pub judged: Option<Judged<'a>>,
}

impl Replay<'_> {
    pub fn is_review(&self) -> bool {
        self.judged.is_some()
    }
}

/// What a review adds to a replay.
#[derive(Clone, Copy)]
pub struct Judged<'a> {
    /// The move that it is about. Its list keeps that in view, and any other list the one just made.
    pub step: usize,
    /// What each move gave up. Empty while that is hidden.
    pub costs: &'a [Stones],
}

impl Judged<'_> {
    /// For a list with too little `room`: the judged move, every mistake, and the moves nearest to one.
    pub fn steps_that_matter(self, room: usize) -> Option<Vec<usize>> {
        let mistakes = self.costs.iter().positions(|&cost| cost > 0).collect_vec();
        if mistakes.is_empty() || self.costs.len() <= room {
            return None;
        }
        let distance = |&step: &usize| {
            let next = mistakes.partition_point(|&mistake| mistake < step);
            let around = &mistakes[next.saturating_sub(1)..mistakes.len().min(next + 1)];
            (step != self.step, around.iter().map(|mistake| mistake.abs_diff(step)).min())
        };
        let needed = mistakes.len() + usize::from(!mistakes.contains(&self.step));
        Some((0..self.costs.len()).sorted_by_key(distance).take(room.max(needed)).sorted().collect())
    }
}
