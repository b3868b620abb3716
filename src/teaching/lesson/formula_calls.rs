//! The calls that a program would make for a formula, for the call tree.

use std::sync::Arc;

use super::recording::{Recording, Span};
use crate::formula::{Cost, Formula, Subproblem, Value, Worked};
use crate::text::{counted, grouped};

const MOST_CALLS: usize = 20_000;

/// A finished run.
pub struct FormulaCalls {
    formula: Arc<Formula>,
    has_memo: bool,
    calls: Vec<(Subproblem, Option<Value>, Span)>,
}

#[derive(Clone, Copy, Debug, PartialEq, thiserror::Error)]
#[error("The tree is too large to draw: {0} Try smaller inputs.")]
pub struct TooManyCalls(Cost);

impl FormulaCalls {
    pub fn new(worked: &Worked, has_memo: bool) -> Result<Self, TooManyCalls> {
        let made = worked.calls(has_memo, MOST_CALLS).ok_or(TooManyCalls(worked.cost))?;
        let mut calls = Vec::new();
        for (number, call) in made.into_iter().enumerate() {
            let (is_trivial, is_repeat) = (worked.is_base_case(call.subproblem), call.is_repeat);
            let (parent, subtree_end, is_memo_hit) = (call.parent, number + 1, has_memo && is_repeat);
            let span = Span { parent, subtree_end, is_trivial, is_repeat, is_memo_hit, ..Span::default() };
            calls.push((call.subproblem, worked.value(call.subproblem), span));
        }
        for number in (0..calls.len()).rev() {
            if let Span { parent: Some(parent), subtree_end, .. } = calls[number].2 {
                calls[parent].2.subtree_end = subtree_end.max(calls[parent].2.subtree_end);
            }
        }
        Ok(Self { formula: worked.formula.clone(), has_memo, calls })
    }

    /// `With no memo: 31 calls, 20 of them repeats.`
    pub fn tally(&self) -> String {
        let repeats = self.calls.iter().filter(|(.., span)| span.is_repeat).count();
        let (memo, fate) = if self.has_memo { ("a", "found in the memo") } else { ("no", "solved before") };
        let calls = counted(self.calls.len(), "call");
        format!("With {memo} memo: {calls}, {} of them {fate}.", grouped(repeats))
    }
}

impl Recording for FormulaCalls {
    fn span(&self, call: usize) -> Span {
        self.calls[call].2
    }

    fn call_at(&self, _step: usize) -> Option<usize> {
        (!self.calls.is_empty()).then_some(0)
    }

    fn calls_by(&self, _step: usize) -> usize {
        self.calls.len()
    }

    fn label(&self, call: usize) -> String {
        self.formula.name_of(self.calls[call].0).replace(", ", ",")
    }

    fn subject(&self, call: usize) -> String {
        self.formula.name_of(self.calls[call].0)
    }

    fn returned(&self, call: usize) -> String {
        self.calls[call].1.map(|value| value.to_string()).unwrap_or_default()
    }

    fn are_twins(&self, one: usize, other: usize) -> bool {
        self.calls[one].0 == self.calls[other].0
    }

    fn legend(&self) -> String {
        if self.has_memo { "✓ found in the memo" } else { "↻ solved before" }.into()
    }
}
