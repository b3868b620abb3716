use serde::{Deserialize, Serialize};
use strum::{Display, EnumString, IntoStaticStr};

use crate::game::{Change, Player, Rules, Stones};

/// What the cells of the table show.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, Display, EnumString, IntoStaticStr,
)]
#[strum(serialize_all = "kebab-case", ascii_case_insensitive)]
pub enum Reading {
    #[default]
    #[strum(to_string = "mover")]
    MoverLead,
    #[strum(to_string = "first")]
    FirstLead,
    #[strum(to_string = "score")]
    MoverScore,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Meaningless {
    #[error(
        "The lead of First means nothing where a move can take several piles, since a range does not tell whose turn it is."
    )]
    NoMover,
    #[error(
        "The table of scores does not go with score-rest, since the two scores do not add up to the total."
    )]
    NoTotal,
}

impl Reading {
    pub const ALL: [Self; 3] = [Self::MoverLead, Self::FirstLead, Self::MoverScore];

    pub fn title(self) -> &'static str {
        match self {
            Self::MoverLead => "Lead of the mover",
            Self::FirstLead => "Lead of First",
            Self::MoverScore => "Score of the mover",
        }
    }

    pub fn meaning(self) -> &'static str {
        match self {
            Self::MoverLead => "how far whoever moves next ends up ahead",
            Self::FirstLead => "how far First ends up ahead",
            Self::MoverScore => "what whoever moves next scores",
        }
    }

    /// Fails where the rules leave this reading without a meaning.
    pub fn check(self, rules: Rules) -> Result<Self, Meaningless> {
        match self {
            Self::FirstLead if !rules.takes_single_piles() => Err(Meaningless::NoMover),
            Self::MoverScore if rules.has(Change::ScoreRest) => Err(Meaningless::NoTotal),
            _ => Ok(self),
        }
    }

    pub fn offered(rules: Rules) -> Vec<Self> {
        Self::ALL.into_iter().flat_map(|reading| reading.check(rules)).collect()
    }

    /// This reading, or the mover's lead if it means nothing under `rules`.
    pub fn under(self, rules: Rules) -> Self {
        self.check(rules).unwrap_or_default()
    }

    /// The value of a cell whose `mover` has this `lead` on piles with this `total`.
    pub fn value(self, lead: Stones, total: Stones, mover: Option<Player>) -> Stones {
        match self {
            Self::MoverLead => lead,
            Self::FirstLead => lead * mover.map_or(1, Player::sign),
            Self::MoverScore => (total + lead) / 2,
        }
    }
}
