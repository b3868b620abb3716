//! What can go wrong while a subproblem is worked out, and the words for it.

use itertools::Itertools;

use super::fault::{Fault, Span};
use super::program::{Formula, Subproblem};
use super::store::{List, Store};
use super::syntax::{Meaning, Source};
use super::value::{Kind, Sign, Undefined, Value};
use crate::text::grouped;

#[derive(Clone, Copy, Debug)]
pub enum Trouble {
    Undefined(Undefined, Value, Sign, Value),
    /// A list, and an index that it lacks.
    NoItem(Value, Value),
    NotAList(Value),
    NotANumber(Value),
    NoLineFits,
    NeedsItself(Subproblem),
    /// A subproblem that the answer does not need strays too far from the table.
    Strays,
    /// The limit, and what it counts.
    PastLimit(usize, &'static str),
    TooManyChoices,
    Cancelled,
}

impl Trouble {
    pub fn is_unfinished(self) -> bool {
        matches!(self, Self::PastLimit(..) | Self::TooManyChoices | Self::Cancelled)
    }

    /// `way` leads from the answer to the subproblem that met it.
    pub fn fault(self, formula: &Formula, store: &Store, span: &Span, way: &[Subproblem]) -> Fault {
        let name = |subproblem: &Subproblem| formula.name_of(*subproblem);
        let cell = way.last().map_or("answer".into(), name);
        let (message, hint) = match self {
            Self::Undefined(why, a, sign, b) => {
                let (problem, hint) = undefined(why);
                let [a, b] = [a, b].map(|value| store.show(value));
                (format!("{cell} needs {a} {} {b}, {problem}.", sign.symbol()), hint)
            }
            Self::NoItem(list, index) => {
                let list = &store.lists[list.bits as usize];
                let (extent, hint) = no_item(formula, list, index);
                (format!("{cell} reads {}[{}], but {extent}.", list.name, store.show(index)), hint)
            }
            Self::NotAList(value) => {
                (format!("{cell} takes {value} for a list or a word."), "Is there an index too many?")
            }
            Self::NotANumber(value) if value.kind == Kind::Number => {
                (format!("{cell} has the index {value}, which is too large."), "Is a base case missing?")
            }
            Self::NotANumber(value) => (
                format!("{cell} needs a whole number, but gets {}.", store.show(value)),
                "A list or a word is read by index, as in max(w[k] for k in 1..len(w)).",
            ),
            Self::NoLineFits if way.last().is_some_and(|last| has_n_in_a_head(formula, last.function)) => (
                format!("No line gives {cell}."),
                "In a head, n is the length of the row. Give a free index another name, and put the base cases first.",
            ),
            Self::NoLineFits => {
                (format!("No line gives {cell}."), "Is a base case missing, or an otherwise?")
            }
            Self::NeedsItself(subproblem) => (
                format!("{} needs itself.", name(&subproblem)),
                "Each call must be on a smaller problem. Does a loop go one too far, or is a base case missing?",
            ),
            Self::PastLimit(most, things) => (
                format!("This takes more than {} {things}.", grouped(most)),
                "Is a base case missing? If not, try smaller inputs.",
            ),
            Self::TooManyChoices => {
                ("There are too many choices to list.".into(), "Try smaller inputs, or fewer labels.")
            }
            Self::Strays | Self::Cancelled => ("The work was stopped.".into(), "Try it again."),
        };
        let way = match way {
            [] | [_] | [_, _] => String::new(),
            [_, start @ .., _, _] if start.len() > 3 => {
                let (start, end) = (start[..2].iter().map(name), way[way.len() - 2..].iter().map(name));
                format!(" The way there: {}.", start.chain(["…".into()]).chain(end).format(" → "))
            }
            [_, all @ ..] => format!(" The way there: {}.", all.iter().map(name).format(" → ")),
        };
        let fault = Fault::new(span, message, format!("{hint}{way}"));
        Fault { is_unfinished: self.is_unfinished(), ..fault }.placed_in(&formula.text)
    }
}

fn has_n_in_a_head(formula: &Formula, function: usize) -> bool {
    let indices = formula.lines_of(function).flat_map(|line| &line.head.indices);
    indices.filter_map(|index| index.bare_name()).any(|name| name.meaning == Meaning::PileCount)
}

fn undefined(why: Undefined) -> (&'static str, &'static str) {
    match why {
        Undefined::TooLarge => {
            ("which is too large", "Numbers have up to 18 digits. Try smaller inputs, or use mod.")
        }
        Undefined::ByZero => ("but nothing can be divided by 0", "Give that case a line of its own."),
        Undefined::NotWhole => (
            "which is not a whole number",
            "If the book rounds down, write //. If it has fractions, scale the base cases until each division is exact: by 128 for seven halvings.",
        ),
        Undefined::Infinite => {
            ("which has no value", "With no option, max is -inf and min is inf. Is a base case missing?")
        }
        Undefined::NotNumbers => (
            "but these are not both numbers",
            "A list or a word needs an index, and letters can only be compared.",
        ),
    }
}

fn no_item(formula: &Formula, list: &List, index: Value) -> (String, &'static str) {
    let (first, last) = (formula.first, formula.first + list.values.len() as i64 - 1);
    let extent = match list.source {
        Source::Row if last < first => format!("there are no {}", formula.row_title),
        Source::Row => format!("the {} are {first} to {last}", formula.row_title),
        _ if last < first => format!("{} is empty", list.name),
        _ => format!("{} goes from {first} to {last}", list.name),
    };
    let hint = match index.number() {
        Some(index) if first == 0 && index == last + 1 => {
            "Is a base case missing? If your indices start at 1, add the line: count from 1."
        }
        Some(0) if first == 1 => {
            "If this one list starts at 0, add 1 to each index of it. Otherwise, is a base case missing?"
        }
        Some(index) if index > last => "Is that input too short, or is a base case missing?",
        _ => "Is a base case missing?",
    };
    (extent, hint)
}
