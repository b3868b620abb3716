use super::Reading;
use crate::game::{PileRange, Player, Rules, Stones, Take};

/// One legal move on a range, and what follows from it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct MoveOption {
    pub take: Take,
    /// The stones in the piles that it takes.
    pub stones: Stones,
    /// What it adds to the mover's score.
    pub gain: Stones,
    pub rest: PileRange,
    /// The opponent's lead on the rest.
    pub rest_lead: Stones,
}

impl MoveOption {
    /// The mover's lead after this move.
    pub fn lead(self) -> Stones {
        self.gain - self.rest_lead
    }
}

/// The mover's options on a range that has piles.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Decision {
    pub range: PileRange,
    pub rules: Rules,
    /// Not known for a cell on which either player may be to move.
    pub mover: Option<Player>,
    pub total: Stones,
    /// At least one, in the order that breaks ties.
    pub options: Vec<MoveOption>,
}

impl Decision {
    pub fn option(&self, take: Take) -> Option<MoveOption> {
        self.options.iter().copied().find(|option| option.take == take)
    }

    pub fn has_choice(&self) -> bool {
        self.options.len() > 1
    }

    /// Whether the choice is the usual one, between the left pile and the right one.
    pub fn is_between_two_ends(&self) -> bool {
        self.options.iter().map(|option| option.take).eq([Take::LEFT, Take::RIGHT])
    }

    /// The first one on a tie.
    pub fn best(&self) -> MoveOption {
        *self.rules.best(&self.options, |option| option.lead()).expect("a range with piles has a move")
    }

    pub fn best_options(&self) -> impl Iterator<Item = MoveOption> {
        let lead = self.best().lead();
        self.options.iter().copied().filter(move |option| option.lead() == lead)
    }

    /// The best of the other options.
    pub fn rival_of(&self, option: MoveOption) -> Option<MoveOption> {
        self.rules.best(self.options.iter().copied().filter(|&other| other != option), |other| other.lead())
    }

    /// How much of the lead an option gives up against the best one.
    pub fn cost(&self, option: MoveOption) -> Stones {
        (self.best().lead() - option.lead()).abs()
    }

    pub fn is_best(&self, option: MoveOption) -> bool {
        self.cost(option) == 0
    }

    pub fn is_tie(&self) -> bool {
        self.best_options().nth(1).is_some()
    }

    /// What the cell would hold if the mover chose `option`.
    pub fn value(&self, option: MoveOption, reading: Reading) -> Stones {
        reading.value(option.lead(), self.total, self.mover)
    }

    pub fn best_value(&self, reading: Reading) -> Stones {
        self.value(self.best(), reading)
    }

    /// The value in the cell that `option` leads to.
    pub fn neighbour(&self, option: MoveOption, reading: Reading) -> Stones {
        reading.value(option.rest_lead, self.total - option.stones, self.mover.map(Player::opponent))
    }
}
