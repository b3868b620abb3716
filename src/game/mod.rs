//! A row of piles, two players, the rules, and games made of moves.

#[expect(clippy::module_inception, reason = "each type is in the file of its name")]
mod game;
mod line;
mod pile_range;
mod player;
mod position;
mod row;
mod rules;
mod setup;
mod side;
mod stones;
mod take;

pub use game::Game;
pub use line::{LineError, Takes};
pub use pile_range::PileRange;
pub use player::{ByPlayer, Outcome, Player};
pub(crate) use position::Move;
pub use position::Position;
pub use row::{Row, RowError};
pub(crate) use rules::{Change, Reach, Rules, RulesError};
pub(crate) use setup::{Setup, TooLongForRules};
pub(crate) use side::BySide;
pub use side::Side;
pub use stones::Stones;
pub(crate) use stones::running_totals;
pub(crate) use take::Take;
