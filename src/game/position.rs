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

    pub(super) fn after(mut self, row: &Row, side: Side) -> Self {
        self.scores[self.mover] += row.end(self.range, side);
        self.range = self.range.without(side);
        self.mover = self.mover.opponent();
        self
    }

    pub(super) fn after_all(self, row: &Row, sides: &[Side]) -> Self {
        sides.iter().fold(self, |position, &side| position.after(row, side))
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
