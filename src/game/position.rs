use super::{ByPlayer, PileRange, Player, Row, Side, Stones};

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

    pub(super) fn after(self, row: &Row, sides: &[Side]) -> Self {
        let (mut range, piles): (PileRange, &[Stones]) = (self.range, row);
        let (mut movers_score, mut opponents_score) =
            (self.scores[self.mover], self.scores[self.mover.opponent()]);
        for &side in sides {
            (movers_score, opponents_score) = (opponents_score, movers_score + piles[range.end_pile(side)]);
            range = range.without(side);
        }
        let (mover, mut scores) = (row.mover(range), ByPlayer::default());
        (scores[mover], scores[mover.opponent()]) = (movers_score, opponents_score);
        Self { range, mover, scores }
    }
}

/// One move of a game, with the positions around it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Move {
    /// How many moves came before it.
    pub step: usize,
    pub side: Side,
    /// The index of the pile that it takes.
    pub pile: usize,
    pub stones: Stones,
    pub before: Position,
    pub after: Position,
}
