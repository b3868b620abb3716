use super::{ByPlayer, PileRange, Player, Row, Setup, Stones, Take};

/// One moment of a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Position {
    /// The piles that nobody has taken yet.
    pub range: PileRange,
    pub mover: Player,
    pub scores: ByPlayer<Stones>,
}

impl Position {
    pub(crate) fn start(row: &Row) -> Self {
        Self { range: row.range(), mover: Player::First, scores: ByPlayer::default() }
    }

    /// First's stones minus Second's, so far.
    pub fn margin(self) -> Stones {
        self.scores.first - self.scores.second
    }

    pub fn is_over(self) -> bool {
        self.range.is_empty()
    }

    pub(crate) fn after(self, setup: &Setup, takes: &[Take]) -> Self {
        let mut range = self.range;
        let (mut movers_score, mut opponents_score) =
            (self.scores[self.mover], self.scores[self.mover.opponent()]);
        for &take in takes {
            (movers_score, opponents_score) = (opponents_score, movers_score + setup.gain(range, take));
            range = take.rest_of(range);
        }
        let mover = if takes.len().is_multiple_of(2) { self.mover } else { self.mover.opponent() };
        let mut scores = ByPlayer::default();
        (scores[mover], scores[mover.opponent()]) = (movers_score, opponents_score);
        Self { range, mover, scores }
    }
}

/// One move of a game, with the positions around it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Move {
    /// How many moves came before it.
    pub step: usize,
    pub take: Take,
    /// What it adds to its player's score.
    pub gain: Stones,
    pub before: Position,
    pub after: Position,
}
