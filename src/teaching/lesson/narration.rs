//! One step of a trace in words: a sentence, the variables, and the line of the listing.

use itertools::Itertools;

use super::Program;
use super::listing::Mark;
use super::recording::{Recording, Span};
use super::trace::{Call, Phase, Trace};
use crate::game::Side;
use crate::solver::Method;
use crate::text::{listed, signed, term};

impl Recording for Trace {
    fn span(&self, call: usize) -> Span {
        let Call { parent, subtree_end, entered_at, returned_at, is_memo_hit, is_repeat, range, .. } =
            self.calls[call];
        let is_trivial = range.is_empty();
        Span { parent, subtree_end, entered_at, returned_at, is_memo_hit, is_repeat, is_trivial }
    }

    fn call_at(&self, step: usize) -> Option<usize> {
        self.at(step).map(|(call, _)| call)
    }

    fn calls_by(&self, step: usize) -> usize {
        self.calls_begun_by(step)
    }

    /// A call's piles while the row is short enough, and else their indexes.
    fn label(&self, call: usize) -> String {
        let range = self.calls[call].range;
        if range.is_empty() {
            "∅".into()
        } else if self.row.len() <= 6 && self.row.tallest() < 1_000 {
            listed(self.row.piles_in(range), 6)
        } else {
            format!("{}..{}", range.first(), range.last())
        }
    }

    fn subject(&self, call: usize) -> String {
        self.calls[call].range.to_string().to_lowercase()
    }

    fn returned(&self, call: usize) -> String {
        signed(self.calls[call].value)
    }

    fn room_for_result(&self, call: usize) -> String {
        signed(self.total(call))
    }

    fn are_twins(&self, one: usize, other: usize) -> bool {
        let [one, other] = [one, other].map(|call| self.calls[call].range);
        one == other || self.program.takes_slices() && self.row.piles_in(one) == self.row.piles_in(other)
    }

    fn legend(&self) -> String {
        let mark = match self.program {
            program if program.is_wrong() => "",
            program if program.has_memo() => "✓ found in the memo    ",
            _ => "↻ solved before    ",
        };
        format!("{mark}∅ no piles")
    }
}

impl Trace {
    /// An option in the program's own arithmetic, such as `12 − 7 = 5`, once it is known by `step`.
    pub fn arithmetic(&self, call: usize, side: Side, step: usize) -> Option<String> {
        let value = signed(self.option(call, side, step)?);
        let results =
            (self as &dyn Recording).children(call).map(|child| self.calls[child].value).collect_vec();
        let results = results.chunks(results.len() / 2).nth(side as usize)?;
        let (pile, rest) = (signed(self.row.end(self.calls[call].range, side)), term(results[0]));
        Some(match self.program {
            Program::WithoutOpponent | Program::WithTurns => format!("{pile} + {rest} = {value}"),
            Program::Right(Method::Recursion | Method::Memo) => {
                format!("{} − {rest} = {value}", signed(self.total(call)))
            }
            Program::Right(Method::Table | Method::Linear) => format!("{pile} − {rest} = {value}"),
            Program::Right(Method::TwoMove) => {
                format!("{pile} + min({}) = {value}", results.iter().copied().map(signed).join(", "))
            }
        })
    }

    /// What happens at `step`, in a sentence.
    pub fn narration(&self, step: usize) -> String {
        let Some((index, phase)) = self.at(step) else {
            return "The empty row has no cells to fill.".into();
        };
        let call = self.calls[index];
        let piles = format!("[{}]", listed(self.row.piles_in(call.range), 6));
        let value = signed(call.value);
        match phase {
            Phase::Enter if call.is_repeat => format!("Start on {piles}, which was solved before."),
            Phase::Enter => format!("Start on {piles}."),
            Phase::Weigh(side) => {
                let sum = self.arithmetic(index, side, step).unwrap_or_default();
                format!("On {piles}, the {side} pile is worth {sum}.")
            }
            Phase::Return if call.range.is_empty() => "No piles are left, so the score is 0.".into(),
            Phase::Return if call.is_memo_hit => format!("The memo already holds {piles}: {value}."),
            Phase::Return => format!("The better option on {piles} gives {value}."),
        }
    }

    /// The listing's variables at `step`, under its own names.
    pub fn variables(&self, step: usize) -> Vec<(&'static str, String)> {
        let Some((index, phase)) = self.at(step) else { return Vec::new() };
        let range = self.calls[index].range;
        let piles = ("piles", format!("[{}]", listed(self.row.piles_in(range), 6)));
        let player = ("player", (self.mover(index) as usize).to_string());
        let total = ("total", signed(self.total(index)));
        let ends = if range.is_empty() {
            vec![("i > j", String::new())]
        } else {
            vec![("i", range.first().to_string()), ("j", range.last().to_string())]
        };
        let mut variables = match self.program {
            Program::WithoutOpponent => vec![piles],
            Program::WithTurns => vec![piles, player],
            // Its total is set only after the base case.
            Program::Right(Method::Recursion) if phase == Phase::Enter || range.is_empty() => vec![piles],
            Program::Right(Method::Recursion) => vec![piles, total],
            Program::Right(Method::Memo) => [ends, vec![total, player]].concat(),
            Program::Right(Method::TwoMove) => ends,
            Program::Right(Method::Table | Method::Linear) => {
                [vec![("length", range.len().to_string())], ends].concat()
            }
        };
        let names = if self.program.method() == Method::TwoMove { ["a", "b"] } else { ["left", "right"] };
        for (name, side) in names.into_iter().zip(Side::BOTH) {
            variables.extend(self.option(index, side, step).map(|value| (name, signed(value))));
        }
        variables
    }

    /// The mark on the listing's line for `step`.
    pub fn mark(&self, step: usize) -> Option<Mark> {
        let (call, phase) = self.at(step)?;
        Some(match phase {
            Phase::Enter => Mark::Enter,
            Phase::Weigh(side) => Mark::Weigh(side),
            Phase::Return if self.calls[call].range.is_empty() => Mark::Empty,
            Phase::Return if self.calls[call].is_memo_hit => Mark::Hit,
            Phase::Return => Mark::Return,
        })
    }
}
