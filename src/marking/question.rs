//! What a program is asked, with the right answer.

use std::sync::Arc;

use itertools::Itertools;
use serde_json::{Value, json};

use super::meaning::{Given, Meaning};
use crate::formula::{Data, Formula, Inputs, Kind, Limits, Worked};
use crate::game::{Row, Rules, Setup, Stones};
use crate::solver::{Progress, Solution};
use crate::text::{listed, shortened};

/// Even an exponential program answers a row of this length at once.
pub const SHORT: usize = 10;
/// Past this, only a wrong answer counts.
pub const MOST_TIMED_PILES: usize = 60;
/// A right recursion on more than this may be too deep for Python.
const MOST_TIMED_DEPTH: usize = 250;
/// Up to here a float holds every whole number.
const LARGEST_ANSWER: u64 = 1 << 53;

/// All that a program is given for one answer.
#[derive(Clone, Debug)]
pub struct Question {
    pub inputs: Inputs,
    /// It names the inputs. The game has none.
    pub formula: Option<Arc<Formula>>,
}

impl Question {
    pub fn of_row(row: Row) -> Self {
        Self { inputs: Inputs { row, values: Vec::new() }, formula: None }
    }

    pub(super) fn of_piles(piles: Vec<Stones>) -> Self {
        Self::of_row(Row::from_valid(piles))
    }

    pub fn piles(&self) -> &[Stones] {
        &self.inputs.row
    }

    /// In the order in which a function takes them. A formula that only counts the piles is given `n`.
    pub fn named(&self) -> Vec<(&str, Data)> {
        let row = Data::List(self.piles().iter().map(|&pile| Data::One(pile.into())).collect());
        let Some(formula) = &self.formula else { return vec![("piles", row)] };
        let count = ("n", Data::One((self.piles().len() as i64).into()));
        let row = if formula.reads_piles { (formula.row_name.as_str(), row) } else { count };
        let names = formula.inputs.iter().map(|input| input.name.as_str());
        formula.needs_row.then_some(row).into_iter().chain(names.zip(self.inputs.values.clone())).collect()
    }

    /// Whether it is ruled out by a task that promises positive piles or numbers.
    pub fn has_a_zero(&self) -> bool {
        self.formula
            .as_ref()
            .map_or(self.piles().contains(&0), |formula| formula.has_a_number_at_zero(&self.inputs))
    }

    pub fn to_json(&self) -> Vec<(&str, Value)> {
        fn value(data: &Data) -> Value {
            match data {
                Data::One(one) => json!(one),
                Data::Word(word) => json!(word),
                Data::List(items) => items.iter().map(value).collect(),
            }
        }
        self.named().into_iter().map(|(name, data)| (name, value(&data))).collect()
    }

    /// As a contest program reads it.
    pub fn as_input(&self) -> String {
        fn lines(data: &Data) -> String {
            match data {
                Data::One(one) => format!("{}\n", one.number().map_or(one.typed(), |own| own.to_string())),
                Data::Word(word) => format!("{word}\n"),
                Data::List(items) => {
                    let lines = items.iter().map(lines).collect::<String>();
                    let is_flat = items.iter().all(|item| matches!(item, Data::One(_)));
                    format!("{}\n{}\n", items.len(), lines.lines().join(if is_flat { " " } else { "\n" }))
                }
            }
        }
        self.named().iter().map(|(_, data)| lines(data)).collect()
    }

    pub fn in_words(&self) -> String {
        if self.formula.is_none() {
            return format!("[{}]", listed(self.piles(), MOST_TIMED_PILES));
        }
        self.named()
            .iter()
            .map(|(name, data)| format!("{name} = {}", shortened(&data.to_string(), 200)))
            .join(", ")
    }

    /// Its lengths and numbers together, which is about as deep as a recursion on it goes.
    pub fn extent(&self) -> usize {
        let extent = |(_, data): &(&str, Data)| match data {
            Data::One(one) => one.number().map_or(0, |number| number.unsigned_abs().min(1 << 20) as usize),
            _ => data.len(),
        };
        self.named().iter().map(extent).sum()
    }
}

/// A question with its right answer.
#[derive(Clone)]
pub struct Case {
    pub question: Question,
    /// The number of piles. Of a formula, that of a row which is as hard for a program with no memo.
    pub size: usize,
    key: Key,
}

#[derive(Clone)]
enum Key {
    Game(Arc<Solution>),
    Formula(Given),
}

impl Case {
    /// The piles are within the limits of every rule.
    pub fn of_game(piles: &[Stones], rules: Rules) -> Self {
        let question = Question::of_piles(piles.into());
        let setup = Setup::new(question.inputs.row.clone(), rules).expect("all rules take a test row");
        Self { question, size: piles.len(), key: Key::Game(Solution::of(&setup).into()) }
    }

    /// Nothing if the formula itself fails on them, or has more to do than a program has time for.
    pub fn of_formula(formula: &Arc<Formula>, inputs: Inputs) -> Option<Self> {
        let worked = Worked::new(formula, inputs, Limits::QUICK, &Progress::default()).ok()?;
        // With no reader or no block, a recurrence may run past its base cases, or have no option at all.
        let is_absurd = || worked.has_a_negative_index() || worked.answer.kind == Kind::Infinite;
        if formula.has_a_number_at_zero(&worked.inputs) && is_absurd() {
            return None;
        }
        let Worked { inputs, answer, cost, .. } = worked;
        let question = Question { inputs, formula: Some(formula.clone()) };
        let lengths = question.named().into_iter().map(|(_, data)| data.len());
        let size = lengths.fold(cost.calls_with_no_memo.log2() as usize, usize::max).min(MOST_TIMED_PILES);
        let is_deep = question.extent().min(cost.subproblems) > MOST_TIMED_DEPTH;
        let size = if is_deep { MOST_TIMED_PILES + 1 } else { size };
        let is_exact = answer.number().is_none_or(|number| number.unsigned_abs() < LARGEST_ANSWER);
        is_exact.then(|| Self { question, size, key: Key::Formula(answer.into()) })
    }

    pub fn solution(&self) -> Option<&Solution> {
        if let Key::Game(solution) = &self.key { Some(solution) } else { None }
    }

    pub fn answer(&self, meaning: Meaning) -> Given {
        match &self.key {
            Key::Game(solution) => meaning.answer(solution.scores(), solution.rules()),
            Key::Formula(answer) => *answer,
        }
    }

    /// Whether it is one of the rows that many tasks on the game promise never to ask.
    pub fn is_odd_row(&self) -> bool {
        self.solution().is_some() && self.size % 2 == 1
    }
}
