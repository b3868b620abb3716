use std::sync::OnceLock;

use super::blocks::{BLOCK_PILES, Blocks};
use super::diagonals::Diagonals;
use super::method::{in_one_pass, read_back};
use super::table::{self, Table};
use super::{Decision, MoveOption, Reading};
use crate::game::{
    ByPlayer, Game, Outcome, PileRange, Player, Position, Row, Rules, Setup, Stones, Take, running_totals,
};

/// Up to here a tie takes the left pile, so that the line matches a table filled by hand.
pub(super) const MOST_PILES_WITH_LEFT_TIES: usize = 2_000;

/// Answers every question about a row, under the usual rules without ever holding its whole table.
pub struct Solution {
    game: Game,
    /// Only changed rules need it.
    table: Option<Table>,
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
            read_back(&Setup::usual(row.clone()), |range| diagonals.lead(range))
        } else {
            in_one_pass(row)
        };
        Self { diagonals, ..Self::around(game, None) }
    }

    pub(crate) fn of(setup: &Setup) -> Self {
        if setup.rules().is_usual() {
            return Self::new(setup.row());
        }
        let table = table::fill_under_rules(setup);
        Self::around(read_back(setup, |range| table.lead(range)), Some(table))
    }

    fn around(game: Game, table: Option<Table>) -> Self {
        Self {
            game,
            table,
            diagonals: OnceLock::new(),
            blocks: OnceLock::new(),
            running_totals: OnceLock::new(),
        }
    }

    pub(crate) fn setup(&self) -> &Setup {
        self.game.setup()
    }

    pub(crate) fn rules(&self) -> Rules {
        self.setup().rules()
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
        self.game.outcome()
    }

    /// The mover's score minus the opponent's on `range`. Piles past the row's end are ignored.
    pub fn lead(&self, range: PileRange) -> Stones {
        let row = self.row();
        let range = PileRange::from_indices(range.first()..range.indices().end.min(row.len()));
        if range.is_empty() {
            0
        } else if let Some(table) = &self.table {
            table.lead(range)
        } else if row.len() <= Self::MOST_PILES_TO_PLAY {
            self.diagonals.get_or_init(|| Diagonals::new(row)).lead(range)
        } else if let Some(step) = self.game.step_at(range) {
            (self.margin() - self.game.position(step).margin()) * Player::at_step(step).sign()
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
        let totals = self.running_totals.get_or_init(|| {
            running_totals(self.row().chunks_exact(BLOCK_PILES).map(|block| block.iter().sum())).collect()
        });
        let block = pile / BLOCK_PILES;
        totals[block] + self.row()[block * BLOCK_PILES..pile].iter().sum::<Stones>()
    }

    /// The number in a cell of the table.
    pub(crate) fn value(&self, range: PileRange, reading: Reading) -> Stones {
        reading.value(self.lead(range), self.total(range), self.setup().mover(range))
    }

    /// The mover's options on `range`, if it has piles and lies inside the row.
    pub(crate) fn decision(&self, range: PileRange) -> Option<Decision> {
        if range.is_empty() || range.last() >= self.row().len() {
            return None;
        }
        let setup = self.setup();
        let option = |take: Take| {
            let rest = take.rest_of(range);
            let stones = take.piles_of(range).map(|pile| self.row()[pile]).sum();
            MoveOption { take, stones, gain: setup.gain(range, take), rest, rest_lead: self.lead(rest) }
        };
        let options = setup.takes(range).map(option).collect();
        let (mover, total) = (setup.mover(range), self.total(range));
        Some(Decision { range, rules: self.rules(), mover, total, options })
    }

    /// The game that begins with `takes` and goes on perfectly.
    pub(crate) fn game_after(&self, takes: &[Take]) -> Game {
        let mut takes = takes.iter().copied();
        Game::play(self.setup(), |position| {
            takes.next().or_else(|| Some(self.decision(position.range)?.best().take))
        })
    }

    /// Where the game ends if the mover chooses `option`, and both play perfectly from there on.
    pub(crate) fn ending(&self, position: Position, option: MoveOption) -> Position {
        let mut end = position.after(self.setup(), &[option.take]);
        if Reading::MoverScore.check(self.rules()).is_ok() {
            let total = self.total(option.rest);
            let theirs = Reading::MoverScore.value(option.rest_lead, total, None);
            end.scores[end.mover] += theirs;
            end.scores[position.mover] += total - theirs;
            end.range = PileRange::default();
        }
        while let Some(decision) = self.decision(end.range) {
            end = end.after(self.setup(), &[decision.best().take]);
        }
        end
    }

    /// The options at a moment of a game, where the mover is always known.
    pub(crate) fn decision_at(&self, position: Position) -> Option<Decision> {
        Some(Decision { mover: Some(position.mover), ..self.decision(position.range)? })
    }
}
