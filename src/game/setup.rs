use std::iter::zip;
use std::sync::Arc;

use super::{Change, PileRange, Player, Row, Rules, Side, Stones, Take, running_totals};
use crate::text::grouped;

/// A row under some rules: all that decides which moves there are, and what they score.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Setup {
    row: Row,
    rules: Rules,
    /// The total before each pile. The usual game, with its million piles, does without.
    running_totals: Option<Arc<[Stones]>>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("These rules take up to {} piles, and this row has {}.", grouped(rules.most_piles()), grouped(piles))]
pub struct TooLongForRules {
    pub rules: Rules,
    piles: usize,
}

impl Setup {
    pub fn usual(row: Row) -> Self {
        Self { row, rules: Rules::USUAL, running_totals: None }
    }

    pub fn new(row: Row, rules: Rules) -> Result<Self, TooLongForRules> {
        Self::check(row.len(), rules)?;
        let running_totals = (!rules.is_usual()).then(|| running_totals(row.iter().copied()).collect());
        Ok(Self { row, rules, running_totals })
    }

    pub fn check(piles: usize, rules: Rules) -> Result<(), TooLongForRules> {
        if piles > rules.most_piles() { Err(TooLongForRules { rules, piles }) } else { Ok(()) }
    }

    pub fn row(&self) -> &Row {
        &self.row
    }

    pub fn rules(&self) -> Rules {
        self.rules
    }

    /// What a move adds to its player's score.
    #[inline]
    pub fn gain(&self, range: PileRange, take: Take) -> Stones {
        let Some(totals) = &self.running_totals else {
            return self.row.end(range, if take == Take::LEFT { Side::Left } else { Side::Right });
        };
        let total = |range: PileRange| totals[range.indices().end] - totals[range.first()];
        self.rules.gain(total(range), total(take.rest_of(range)))
    }

    /// Under changed rules, the gain of `take` on each range of `length` piles, from left to right.
    pub fn gains(&self, length: usize, take: Take) -> impl Iterator<Item = Stones> {
        let running = self.running_totals.as_deref().expect("changed rules keep their totals");
        let totals_along = |range: PileRange| {
            zip(&running[range.first()..], &running[range.indices().end..])
                .map(|(before, through)| through - before)
        };
        let (rules, leftmost) = (self.rules, PileRange::from_indices(0..length));
        zip(totals_along(leftmost), totals_along(take.rest_of(leftmost)))
            .map(move |(total, rest)| rules.gain(total, rest))
    }

    /// The size of the largest gain of any move, or near it. Views make room for numbers by this.
    pub fn largest_gain(&self) -> Stones {
        let whole = self.row.range();
        self.takes(whole).map(|take| self.gain(whole, take).abs()).fold(self.row.tallest(), Stones::max)
    }

    /// Whose turn it is when only `range` is left, if its length tells that.
    pub fn mover(&self, range: PileRange) -> Option<Player> {
        self.rules.takes_single_piles().then(|| Player::at_step(self.row.len() - range.len()))
    }

    /// The move that is best right now, with no thought for the next.
    pub fn greedy_take(&self, range: PileRange) -> Option<Take> {
        self.rules.best(self.rules.takes(range.len()), |&take| self.gain(range, take))
    }

    pub fn must_be_greedy(&self, range: PileRange) -> bool {
        self.rules.has(Change::GreedySecond) && self.mover(range) == Some(Player::Second)
    }

    /// The legal moves, in the order that breaks ties.
    pub fn takes(&self, range: PileRange) -> impl Iterator<Item = Take> {
        let forced = self.must_be_greedy(range).then(|| self.greedy_take(range)).flatten();
        self.rules.takes(range.len()).filter(move |&take| forced.is_none_or(|forced| take == forced))
    }

    /// The legal move that `take` spells, if there is one. The last pile is at both ends, for example.
    pub fn legal(&self, range: PileRange, take: Take) -> Option<Take> {
        let takes_all = |take: Take| take.piles() == range.len();
        self.takes(range).find(|&legal| legal == take || takes_all(legal) && takes_all(take))
    }

    /// Whether a cell of the table has any part in the game. The right end may never move.
    pub fn can_reach(&self, range: PileRange) -> bool {
        !self.rules.has(Change::LeftOnly) || range.indices().end == self.row.len()
    }

    /// The cells that have a part in the game, from short to long.
    pub fn cells(&self) -> impl Iterator<Item = PileRange> {
        self.row.range().parts().filter(|&range| self.can_reach(range))
    }
}
