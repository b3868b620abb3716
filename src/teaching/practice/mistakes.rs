//! The slips that students make in a cell of the game, recognised by the answer that they lead to.

use strum::{IntoStaticStr, VariantArray};

use super::tutor::Suspect;
use crate::game::{Side, Stones, Take};
use crate::solver::{Decision, MoveOption, Reading, Solution};
use crate::teaching::wording::rule_words::rules_in_words;
use crate::teaching::wording::sentences;
use crate::text::{signed, term};

/// The likeliest come first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, IntoStaticStr, VariantArray)]
pub enum Mistake {
    #[strum(to_string = "Playing by the usual rules")]
    UsualRules,
    #[strum(to_string = "Giving 0 for a single pile")]
    NothingForOnePile,
    #[strum(to_string = "Forgetting the opponent")]
    ForgotOpponent,
    #[strum(to_string = "Taking what is best right now without looking further")]
    LargerEnd,
    #[strum(to_string = "Adding the neighbour")]
    AddedNeighbour,
    #[strum(to_string = "Mixing up score and lead")]
    WrongReading,
    #[strum(to_string = "Losing the sign of a negative neighbour")]
    LostSign,
    #[strum(to_string = "Pairing a pile with the wrong neighbour")]
    WrongNeighbour,
    #[strum(to_string = "Choosing a worse option")]
    SmallerOption,
    #[strum(to_string = "Reading the diagonal cell")]
    DiagonalNeighbour,
    #[strum(to_string = "Leaving out the minus sign")]
    DroppedMinus,
}

/// A mistake, with what is said about it.
type Slip = (Mistake, Suspect);

/// A student's answer about one range.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Guess {
    Value(Stones),
    Move(Take),
}

impl Mistake {
    /// Whether it is explained with the numbers of other cells.
    fn cites_neighbours(self) -> bool {
        use Mistake::{AddedNeighbour, DiagonalNeighbour, LostSign, SmallerOption, WrongNeighbour};
        matches!(self, AddedNeighbour | LostSign | WrongNeighbour | SmallerOption | DiagonalNeighbour)
    }

    /// What an option seems worth to a student who makes this slip, if it can be made there.
    fn worth(self, option: MoveOption, decision: &Decision, reading: Reading) -> Option<Stones> {
        let (minuend, neighbour) = (minuend(decision, option, reading), decision.neighbour(option, reading));
        Some(match self {
            Self::AddedNeighbour => option.gain + neighbour,
            Self::LargerEnd => option.gain,
            Self::WrongNeighbour => minuend - other_neighbour(decision, option, reading)?,
            Self::SmallerOption => minuend - neighbour,
            Self::WrongReading => decision.value(option, other_reading(reading).check(decision.rules).ok()?),
            Self::LostSign => minuend - neighbour.abs(),
            _ => return None,
        })
    }

    /// The option on which this slip produces `answer`, if it does.
    fn option_giving(self, answer: Guess, decision: &Decision, reading: Reading) -> Option<MoveOption> {
        let seeming =
            decision.options.iter().map(|&option| Some((option, self.worth(option, decision, reading)?)));
        let seeming: Vec<(MoveOption, Stones)> = seeming.collect::<Option<_>>()?;
        let sign = if self == Self::SmallerOption { -1 } else { 1 };
        let &(favourite, worth) = decision.rules.best(&seeming, |(_, worth)| sign * worth)?;
        let stands_out = seeming.iter().any(|&(_, other)| other != worth);
        let fits = match answer {
            Guess::Move(take) => take == favourite.take && stands_out,
            // The greedy move's own option may be worked out rightly, but never compared with the others.
            Guess::Value(value) => {
                value == worth
                    || self == Self::LargerEnd && stands_out && value == decision.value(favourite, reading)
            }
        };
        fits.then_some(favourite)
    }

    fn explain(self, option: MoveOption, decision: &Decision, reading: Reading) -> Slip {
        let (gain, minuend) = (signed(option.gain), signed(minuend(decision, option, reading)));
        let neighbour = decision.neighbour(option, reading);
        let (asked, not_asked) = (noun(reading), noun(other_reading(reading)));
        let (kept, wanted) =
            if decision.rules.merit(1) > 0 { ("smaller", "larger") } else { ("larger", "smaller") };
        let (deed, advice) = match self {
            Self::AddedNeighbour => (
                format!("added the neighbour: {gain} + {}", term(neighbour)),
                format!("Those {} are your opponent's {asked}.", signed(neighbour)),
            ),
            Self::LargerEnd => (
                if decision.rules.is_usual() {
                    format!("picked the larger end, {gain}, without looking further")
                } else {
                    format!("picked the move that scores {gain} right now, without looking further")
                },
                "Work out what each move leaves to your opponent, and compare.".into(),
            ),
            Self::WrongNeighbour => (
                format!(
                    "paired the {} pile with the other pile's neighbour: {minuend} − {}",
                    option.take.name(),
                    term(other_neighbour(decision, option, reading).unwrap_or(neighbour))
                ),
                "The left pile goes with the cell below, and the right pile with the cell to the left."
                    .into(),
            ),
            Self::SmallerOption => (
                format!("kept a {kept} option: {minuend} − {}", term(neighbour)),
                format!("The mover chooses, and wants the {wanted} one."),
            ),
            Self::WrongReading => (
                format!(
                    "answered with the {not_asked}, {}, in place of the {asked}",
                    signed(decision.value(option, other_reading(reading)))
                ),
                "The score is the mover's stones. The lead is those minus the opponent's.".into(),
            ),
            Self::LostSign => (
                format!("lost a minus sign: {minuend} − {}", neighbour.abs()),
                format!("The neighbour is {}, and subtracting it adds.", signed(neighbour)),
            ),
            Self::UsualRules => ("answered for the usual game".into(), rules_in_words(decision.rules)),
            Self::NothingForOnePile => (
                "answered 0 for a single pile".into(),
                format!(
                    "Only the empty row is worth 0. The mover takes the {}, and the opponent gets nothing.",
                    signed(option.stones)
                ),
            ),
            Self::ForgotOpponent => (
                format!("added up all the piles, {}", signed(decision.total)),
                "That forgets the opponent, who takes some of them.".into(),
            ),
            Self::DiagonalNeighbour => (
                "read the cell diagonally below".into(),
                "That range has lost both ends, but a move takes one. Use the cell below or to the left."
                    .into(),
            ),
            Self::DroppedMinus => (
                "left out a minus sign".into(),
                format!("A {asked} can be below 0, even after the best move."),
            ),
        };
        (self, Suspect { name: self.into(), deed, advice })
    }
}

/// What the neighbour is subtracted from.
fn minuend(decision: &Decision, option: MoveOption, reading: Reading) -> Stones {
    if reading == Reading::MoverScore { decision.total } else { option.gain }
}

/// The neighbour of the other end, where the choice is between the two.
fn other_neighbour(decision: &Decision, option: MoveOption, reading: Reading) -> Option<Stones> {
    let other = decision.rival_of(option).filter(|_| decision.is_between_two_ends())?;
    Some(decision.neighbour(other, reading))
}

fn other_reading(reading: Reading) -> Reading {
    if reading == Reading::MoverScore { Reading::MoverLead } else { Reading::MoverScore }
}

fn noun(reading: Reading) -> &'static str {
    if reading == Reading::MoverScore { "score" } else { "lead" }
}

/// The mistakes that lead to a wrong `answer`, the likeliest first. None cites a hidden neighbour.
pub fn suspects(
    answer: Guess,
    solution: &Solution,
    decision: &Decision,
    reading: Reading,
    shows_neighbours: bool,
) -> Vec<Slip> {
    let mut suspects = slips_in_a_cell(answer, decision, reading);
    suspects.extend(oversights(answer, solution, decision, reading));
    suspects.retain(|&(mistake, _)| shows_neighbours || !mistake.cites_neighbours());
    suspects.sort_by_key(|&(mistake, _)| mistake);
    // Where the larger end is best, taking it is no slip, and giving its score for the lead is.
    let greedy = solution.setup().greedy_take(decision.range).and_then(|take| decision.option(take));
    let is_greedy_best = greedy.is_some_and(|option| decision.is_best(option));
    if is_greedy_best && suspects.iter().any(|&(mistake, _)| mistake == Mistake::WrongReading) {
        suspects.retain(|&(mistake, _)| mistake != Mistake::LargerEnd);
    }
    if let Guess::Move(take) = answer
        && let Some(option) = decision.option(take)
    {
        // A move has too few outcomes to tell one slip from another.
        suspects.truncate(1);
        if suspects.is_empty() {
            let deed = format!("chose {}, and another move does better", sentences::piles_taken(option));
            let (mistake, advice) = (Mistake::SmallerOption, "A hint shows what each move leaves.".into());
            suspects.push((mistake, Suspect { name: mistake.into(), deed, advice }));
        }
        if let Some(pile) = sentences::uncovered(solution, option) {
            suspects[0].1.advice.insert_str(0, &format!("Your move uncovers the {}. ", signed(pile)));
        }
    }
    suspects
}

/// The mistakes that are not about any one option.
fn oversights(answer: Guess, solution: &Solution, decision: &Decision, reading: Reading) -> Vec<Slip> {
    let (range, is) = (decision.range, |value| answer == Guess::Value(value));
    let right = decision.best_value(reading);
    let usual = Solution::new(solution.row()).decision(range);
    let is_usual =
        usual.is_some_and(|usual| is(usual.best_value(reading)) || answer == Guess::Move(usual.best().take));
    let diagonal = solution.value(range.without(Side::Left).without(Side::Right), reading);
    let is_diagonal = is(diagonal)
        || decision.options.iter().any(|&option| is(minuend(decision, option, reading) - diagonal));
    [
        (Mistake::UsualRules, is_usual),
        (Mistake::NothingForOnePile, range.len() == 1 && is(0)),
        (Mistake::ForgotOpponent, range.len() > 1 && is(decision.total)),
        (Mistake::DiagonalNeighbour, range.len() > 2 && decision.is_between_two_ends() && is_diagonal),
        (Mistake::DroppedMinus, right < 0 && is(-right)),
    ]
    .into_iter()
    .filter(|&(_, fits)| fits)
    .map(|(mistake, _)| mistake.explain(decision.best(), decision, reading))
    .collect()
}

fn slips_in_a_cell(answer: Guess, decision: &Decision, reading: Reading) -> Vec<Slip> {
    let explain = |mistake: Mistake| {
        let mut option = mistake.option_giving(answer, decision, reading)?;
        if mistake == Mistake::LostSign {
            // A lost sign makes its own option look worse, so it may be another one's.
            let mut candidates = [option].into_iter().chain(decision.options.iter().copied());
            option = candidates.find(|&option| decision.neighbour(option, reading) < 0)?;
        }
        Some(mistake.explain(option, decision, reading))
    };
    let mut suspects: Vec<_> = Mistake::VARIANTS.iter().copied().filter_map(explain).collect();
    if suspects.is_empty() {
        // The student may also have looked at only some of the options.
        let is_chosen = |option: MoveOption| {
            answer == Guess::Move(option.take) || answer == Guess::Value(decision.value(option, reading))
        };
        let is_added = |option| {
            Mistake::AddedNeighbour.worth(option, decision, reading).map(Guess::Value) == Some(answer)
        };
        let mut options = decision.options.iter().copied();
        suspects.extend(options.find_map(|option| match (is_added(option), is_chosen(option)) {
            (true, _) => Some(Mistake::AddedNeighbour.explain(option, decision, reading)),
            (_, true) => Some(Mistake::SmallerOption.explain(option, decision, reading)),
            _ => None,
        }));
    }
    suspects
}
