//! A formula that has been worked out on some inputs.

use std::fmt;
use std::sync::Arc;

use super::fault::Fault;
use super::inputs::Inputs;
use super::machine::{Limits, Machine};
use super::memo::{Entry, Memo};
use super::program::{Formula, Subproblem};
use super::store::{List, Store};
use super::syntax::Source;
use super::trouble::Trouble;
use super::value::{Kind, Value};
use crate::solver::Progress;
use crate::text::{counted, grouped};

/// What the answer took.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Cost {
    pub subproblems: usize,
    pub options: usize,
    /// It is exact as long as it is printed in full.
    pub calls_with_no_memo: f64,
}

pub struct Worked {
    pub formula: Arc<Formula>,
    pub inputs: Inputs,
    pub answer: Value,
    pub cost: Cost,
    pub(super) store: Store,
    pub(super) memo: Memo,
    /// This many entries of the memo are those that the answer needs.
    pub(super) needed: usize,
    /// For each line, whether it calls no recursive function.
    base_lines: Vec<bool>,
}

impl Worked {
    /// Works out the answer, and no more than it needs.
    pub fn new(
        formula: &Arc<Formula>,
        inputs: Inputs,
        limits: Limits,
        progress: &Progress,
    ) -> Result<Self, Fault> {
        let (store, mut memo) = (Store::new(formula, &inputs), Memo::default());
        let mut machine = Machine::new(formula, &store, limits, progress);
        if let Err(trouble) = machine.work_out(&mut memo, formula.goal(), usize::MAX) {
            let way: Vec<_> =
                machine.waiting.iter().map(|frame| memo.entries[frame.entry].subproblem).collect();
            let span = machine.waiting.last().map_or(&(0..0), |frame| &formula.spans[frame.at - 1]);
            let fault = trouble.fault(formula, &store, span, &way);
            let doubt =
                formula.doubt_about_n(inputs.row.len()).filter(|_| matches!(trouble, Trouble::NoItem(..)));
            return Err(Fault { hint: doubt.unwrap_or(fault.hint), ..fault });
        }
        let Entry { value: answer, calls, line, .. } = memo.entries[0];
        if matches!(answer.kind, Kind::Letter | Kind::List) {
            let span = &formula.lines[line as usize].span;
            return Err(Trouble::NotANumber(answer).fault(formula, &store, span, &[]));
        }
        let cost = Cost {
            subproblems: machine.subproblems,
            options: machine.outermost_options,
            calls_with_no_memo: calls,
        };
        let recurs = |callee: usize| formula.functions[callee].is_recursive;
        let base_lines = formula.lines.iter().map(|line| !line.callees().any(recurs)).collect();
        let needed = memo.entries.len();
        Ok(Self { formula: formula.clone(), inputs, answer, cost, store, memo, needed, base_lines })
    }

    pub(super) fn place_of(&self, subproblem: Subproblem) -> Option<usize> {
        let place = self.memo.find(subproblem, self.formula.functions[subproblem.function].arity);
        place.filter(|&place| self.memo.entries[place].finished > 0)
    }

    pub(super) fn entry(&self, subproblem: Subproblem) -> Option<&Entry> {
        self.place_of(subproblem).map(|place| &self.memo.entries[place])
    }

    pub fn value(&self, subproblem: Subproblem) -> Option<Value> {
        self.entry(subproblem).map(|entry| entry.value)
    }

    /// Which of the formula's lines gave it.
    pub fn line(&self, subproblem: Subproblem) -> Option<usize> {
        self.entry(subproblem).map(|entry| entry.line as usize)
    }

    /// What the answer needs, in the order in which it was first asked for.
    pub(super) fn needed_entries(&self) -> &[Entry] {
        &self.memo.entries[..self.needed]
    }

    pub fn is_needed(&self, subproblem: Subproblem) -> bool {
        self.place_of(subproblem).is_some_and(|place| place < self.needed)
    }

    pub fn is_base_case(&self, subproblem: Subproblem) -> bool {
        self.entry(subproblem).is_some_and(|entry| self.is_base(entry))
    }

    pub(super) fn is_base(&self, entry: &Entry) -> bool {
        entry.calls <= 1.0 || self.base_lines[entry.line as usize]
    }

    pub fn has_a_negative_index(&self) -> bool {
        self.memo.entries.iter().flat_map(|entry| entry.subproblem.indices).any(|index| index < 0)
    }

    /// The row if it is read, the lists and words, and the rows of the grids.
    pub fn lists(&self) -> impl Iterator<Item = &List> {
        self.store.lists.iter().filter(|list| list.values.first().is_some_and(|item| item.kind != Kind::List))
    }

    /// The piles, items or letters of a list. A number has none.
    pub fn items(&self, source: Source) -> &[Value] {
        self.store.list(self.store.given(source)).map_or(&[], |list| &list.values)
    }
}

impl fmt::Display for Cost {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "{}", counted(self.subproblems, "subproblem"))?;
        if self.options > 0 {
            write!(formatter, " and {}", counted(self.options, "option"))?;
        }
        let digits = grouped(self.calls_with_no_memo.log10().min(308.0) as u32 + 1);
        match self.calls_with_no_memo {
            calls @ ..1e15 => write!(formatter, ". With no memo: {}.", counted(calls, "call")),
            _ => write!(formatter, ". With no memo: a number of calls with {digits} digits or more."),
        }
    }
}
