use std::sync::OnceLock;

use super::{
    Decision, Reading,
    blocks::{BLOCK_PILES, Blocks},
    diagonals::Diagonals,
    method::{in_one_pass, read_back},
};
use crate::game::{ByPlayer, BySide, Game, Outcome, PileRange, Row, Stones};

/// Up to here a tie takes the left pile, so that the line matches a table filled by hand.
pub(super) const MOST_PILES_WITH_LEFT_TIES: usize = 2_000;

/// Answers every question about a row, without ever holding its whole table.
pub struct Solution {
    game: Game,
    diagonals: OnceLock<Diagonals>,
    blocks: OnceLock<Blocks>,
    /// The total of the piles before each block.
    running_totals: OnceLock<Vec<Stones>>,
}

impl Solution {
    /// Up to here a cell is cheap on any row, so a game can be played and judged move by move.
    pub(crate) const MOST_PILES_TO_PLAY: usize = 5_000;

    pub fn new(row: &Row) -> Self {
        let diagonals = OnceLock::new();
        let game = if row.len() <= MOST_PILES_WITH_LEFT_TIES {
            let diagonals = diagonals.get_or_init(|| Diagonals::new(row));
            read_back(row, |range| diagonals.lead(range))
        } else {
            in_one_pass(row)
        };
        Self { game, diagonals, blocks: OnceLock::new(), running_totals: OnceLock::new() }
    }

    pub fn row(&self) -> &Row {
        self.game.row()
    }

    /// A finished game in which every move is a best move.
    pub fn optimal_game(&self) -> &Game {
        &self.game
    }

    /// The scores when both play perfectly.
    pub fn scores(&self) -> ByPlayer<Stones> {
        self.game.end().scores
    }

    /// First's score minus Second's when both play perfectly.
    pub fn margin(&self) -> Stones {
        self.game.end().margin()
    }

    pub fn outcome(&self) -> Outcome {
        Outcome::from_margin(self.margin())
    }

    /// The mover's score minus the opponent's on `range`. Piles past the row's end are ignored.
    pub fn lead(&self, range: PileRange) -> Stones {
        let row = self.row();
        let range = PileRange::from_indices(range.first()..range.indices().end.min(row.len()));
        if range.is_empty() {
            0
        } else if row.len() <= Self::MOST_PILES_TO_PLAY {
            self.diagonals.get_or_init(|| Diagonals::new(row)).lead(range)
        } else if let Some(step) = self.game.step_at(range) {
            (self.margin() - self.game.position(step).margin()) * row.mover(range).sign()
        } else {
            self.blocks().lead(range)
        }
    }

    pub(super) fn blocks(&self) -> &Blocks {
        self.blocks.get_or_init(|| Blocks::new(self.row()))
    }

    pub(crate) fn total(&self, range: PileRange) -> Stones {
        self.total_before(range.indices().end) - self.total_before(range.first())
    }

    pub(super) fn total_before(&self, pile: usize) -> Stones {
        let running_totals = self.running_totals.get_or_init(|| {
            let mut totals = vec![0];
            for block in self.row().chunks_exact(BLOCK_PILES) {
                totals.push(totals[totals.len() - 1] + block.iter().sum::<Stones>());
            }
            totals
        });
        let block = pile / BLOCK_PILES;
        running_totals[block] + self.row()[block * BLOCK_PILES..pile].iter().sum::<Stones>()
    }

    /// The number in a cell of the table.
    pub(crate) fn value(&self, range: PileRange, reading: Reading) -> Stones {
        reading.value(self.lead(range), self.total(range), self.row().mover(range))
    }

    /// The mover's choices on `range`, if it has piles and lies inside the row.
    pub(crate) fn decision(&self, range: PileRange) -> Option<Decision> {
        let row = self.row();
        (!range.is_empty() && range.last() < row.len()).then(|| Decision {
            range,
            mover: row.mover(range),
            total: self.total(range),
            piles: BySide::from_fn(|side| row.end(range, side)),
            rest_leads: BySide::from_fn(|side| self.lead(range.without(side))),
        })
    }
}
