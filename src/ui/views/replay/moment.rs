use crate::{
    game::{Game, PileRange},
    solver::Solution,
};

/// How much a replay gives away.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Shown {
    MovesMade,
    /// For a class that has not yet met leads.
    AllMoves,
    Reasons,
}

impl Shown {
    pub fn unless_hidden(hides_answers: bool) -> Self {
        if hides_answers { Self::MovesMade } else { Self::Reasons }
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
}
