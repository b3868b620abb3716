use crate::game::{BySide, PileRange, Player, Side, Stones};

/// What the cells of the table show.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Reading {
    #[default]
    MoverLead,
    FirstLead,
    MoverScore,
}

impl Reading {
    pub const ALL: [Self; 3] = [Self::MoverLead, Self::FirstLead, Self::MoverScore];

    pub fn name(self) -> &'static str {
        match self {
            Self::MoverLead => "mover",
            Self::FirstLead => "first",
            Self::MoverScore => "score",
        }
    }

    pub fn title(self) -> &'static str {
        match self {
            Self::MoverLead => "Lead of the mover",
            Self::FirstLead => "Lead of First",
            Self::MoverScore => "Score of the mover",
        }
    }

    /// The value of a cell whose `mover` has this `lead` on piles with this `total`.
    pub fn value(self, lead: Stones, total: Stones, mover: Player) -> Stones {
        match self {
            Self::MoverLead => lead,
            Self::FirstLead => lead * mover.sign(),
            Self::MoverScore => (total + lead) / 2,
        }
    }
}

/// The mover's two choices on a range that has piles.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Decision {
    pub range: PileRange,
    pub mover: Player,
    pub total: Stones,
    pub piles: BySide<Stones>,
    /// The opponent's lead on what each choice leaves.
    pub rest_leads: BySide<Stones>,
}

impl Decision {
    /// The mover's lead after each choice.
    pub fn leads(&self) -> BySide<Stones> {
        BySide::from_fn(|side| self.piles[side] - self.rest_leads[side])
    }

    /// How much lead taking from `side` gives up against the best move.
    pub fn cost(&self, side: Side) -> Stones {
        self.leads().larger() - self.leads()[side]
    }

    pub fn is_best(&self, side: Side) -> bool {
        self.cost(side) == 0
    }

    /// The last pile is no choice, so it is no tie.
    pub fn is_tie(&self) -> bool {
        self.range.len() > 1 && self.leads().left == self.leads().right
    }

    /// The left one on a tie.
    pub fn best_side(&self) -> Side {
        self.leads().larger_side()
    }

    /// What the cell would hold if the mover took from `side`.
    pub fn value(&self, side: Side, reading: Reading) -> Stones {
        reading.value(self.leads()[side], self.total, self.mover)
    }

    pub fn best_value(&self, reading: Reading) -> Stones {
        self.value(self.best_side(), reading)
    }

    /// The value in the cell that taking from `side` leads to.
    pub fn neighbour(&self, side: Side, reading: Reading) -> Stones {
        reading.value(self.rest_leads[side], self.total - self.piles[side], self.mover.opponent())
    }
}
