//! The slips that students make in a cell, recognised by the answer that they lead to.

use itertools::Itertools;

use crate::{
    game::{BySide, Side, Stones},
    solver::{Decision, Reading},
    text::{signed, term},
};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Mistake {
    AddedNeighbour,
    LargerEnd,
    WrongNeighbour,
    SmallerOption,
    WrongReading,
    LostSign,
}

/// A student's answer about one range.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Answer {
    Value(Stones),
    Move(Side),
}

/// A mistake that leads to the student's answer, in the student's own numbers.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Suspect {
    pub mistake: Mistake,
    /// What the student did, to follow "You" or "You may have".
    deed: String,
    advice: String,
}

impl Mistake {
    const ALL: [Self; 6] = [
        Self::AddedNeighbour,
        Self::LargerEnd,
        Self::WrongNeighbour,
        Self::SmallerOption,
        Self::WrongReading,
        Self::LostSign,
    ];

    pub fn name(self) -> &'static str {
        match self {
            Self::AddedNeighbour => "Adding the neighbour",
            Self::LargerEnd => "Taking the larger end without looking further",
            Self::WrongNeighbour => "Pairing a pile with the wrong neighbour",
            Self::SmallerOption => "Choosing the smaller option",
            Self::WrongReading => "Mixing up score and lead",
            Self::LostSign => "Losing the sign of a negative neighbour",
        }
    }

    /// What each option seems worth to a student who makes this slip.
    fn worths(self, decision: &Decision, reading: Reading) -> BySide<Stones> {
        BySide::from_fn(|side| {
            let (pile, neighbour) = (decision.piles[side], decision.neighbour(side, reading));
            let minuend = minuend(decision, side, reading);
            match self {
                Self::AddedNeighbour => pile + neighbour,
                Self::LargerEnd => pile,
                Self::WrongNeighbour => minuend - decision.neighbour(side.opposite(), reading),
                Self::SmallerOption => minuend - neighbour,
                Self::WrongReading => decision.value(side, other_reading(reading)),
                Self::LostSign => minuend - neighbour.abs(),
            }
        })
    }

    /// The side on which this slip produces `answer`, if it does.
    fn side_giving(self, answer: Answer, decision: &Decision, reading: Reading) -> Option<Side> {
        let seems = self.worths(decision, reading);
        let favourite =
            if self == Self::SmallerOption { seems.larger_side().opposite() } else { seems.larger_side() };
        match answer {
            Answer::Move(side) => (side == favourite && seems.left != seems.right).then_some(side),
            Answer::Value(value) if seems[favourite] == value => Some(favourite),
            // The larger end's own option, worked out rightly but never compared with the other.
            Answer::Value(value) if self == Self::LargerEnd => (seems.left != seems.right
                && decision.value(favourite, reading) == value)
                .then_some(favourite),
            Answer::Value(_) => None,
        }
    }

    fn explain(self, side: Side, decision: &Decision, reading: Reading) -> Suspect {
        let (pile, minuend) = (signed(decision.piles[side]), signed(minuend(decision, side, reading)));
        let [neighbour, other] = [side, side.opposite()].map(|side| decision.neighbour(side, reading));
        let (asked, not_asked) = (noun(reading), noun(other_reading(reading)));
        let (deed, advice) = match self {
            Self::AddedNeighbour => (
                format!("added the neighbour: {pile} + {}", term(neighbour)),
                format!("Those {} are your opponent's {asked}.", signed(neighbour)),
            ),
            Self::LargerEnd => (
                format!("picked the larger end, {pile}, without looking further"),
                "Work out what each move leaves to your opponent, and compare.".into(),
            ),
            Self::WrongNeighbour => (
                format!(
                    "paired the {side} pile with the other pile's neighbour: {minuend} − {}",
                    term(other)
                ),
                "The left pile goes with the cell below, and the right pile with the cell to the left."
                    .into(),
            ),
            Self::SmallerOption => (
                format!("kept the smaller option: {minuend} − {}", term(neighbour)),
                "The mover chooses, and wants the larger one.".into(),
            ),
            Self::WrongReading => (
                format!(
                    "answered with the {not_asked}, {}, in place of the {asked}",
                    signed(decision.value(side, other_reading(reading)))
                ),
                "The score is the mover's stones. The lead is those minus the opponent's.".into(),
            ),
            Self::LostSign => (
                format!("lost a minus sign: {minuend} − {}", neighbour.abs()),
                format!("The neighbour is {}, and subtracting it adds.", signed(neighbour)),
            ),
        };
        Suspect { mistake: self, deed, advice }
    }
}

/// What the neighbour is subtracted from.
fn minuend(decision: &Decision, side: Side, reading: Reading) -> Stones {
    if reading == Reading::MoverScore { decision.total } else { decision.piles[side] }
}

fn other_reading(reading: Reading) -> Reading {
    if reading == Reading::MoverScore { Reading::MoverLead } else { Reading::MoverScore }
}

fn noun(reading: Reading) -> &'static str {
    if reading == Reading::MoverScore { "score" } else { "lead" }
}

/// Every mistake that leads to a wrong `answer`.
pub fn suspects(answer: Answer, decision: &Decision, reading: Reading) -> Vec<Suspect> {
    let explain = |mistake: Mistake| {
        let side = mistake.side_giving(answer, decision, reading)?;
        if mistake != Mistake::LostSign {
            return Some(mistake.explain(side, decision, reading));
        }
        // A lost sign makes its own option look worse, so it may be the other one's.
        let negative =
            [side, side.opposite()].into_iter().find(|&side| decision.neighbour(side, reading) < 0)?;
        Some(mistake.explain(negative, decision, reading))
    };
    let mut suspects: Vec<Suspect> = Mistake::ALL.into_iter().filter_map(explain).collect();
    // Every wrong move is the smaller option, so that says something only if nothing else does.
    if matches!(answer, Answer::Move(_)) && suspects.len() > 1 {
        suspects.retain(|suspect| suspect.mistake != Mistake::SmallerOption);
    }
    // A student who adds may also have looked at only one end.
    let sums = Mistake::AddedNeighbour.worths(decision, reading);
    let added =
        Side::BOTH.into_iter().find(|&side| suspects.is_empty() && answer == Answer::Value(sums[side]));
    suspects.extend(added.map(|side| Mistake::AddedNeighbour.explain(side, decision, reading)));
    suspects
}

/// Names the mistake if there is one suspect, and does not pretend to know if there are more.
pub fn feedback(suspects: &[Suspect]) -> String {
    match suspects {
        [] => "That is not right, and it is none of the usual slips. Check your arithmetic, or take a hint."
            .into(),
        [only] => format!("You {}. {}", only.deed, only.advice),
        several => {
            let deeds = several.iter().map(|suspect| &suspect.deed).join("; or ");
            format!("More than one slip gives that answer. You may have {deeds}.")
        }
    }
}
