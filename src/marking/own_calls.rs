//! The calls of a student's recursive function, as the driver recorded them.

use std::collections::HashMap;

use serde::{Deserialize, Deserializer};
use serde_json::Value;

use crate::teaching::lesson::recording::{Recording, Span};
use crate::text::{counted, grouped, shortened};

const LONGEST_LABEL: usize = 30;

/// A finished run. If it has several outermost calls, one is added that stands above them.
#[derive(Clone, Default, Deserialize)]
#[serde(default)]
pub struct OwnCalls {
    pub is_too_large: bool,
    pub(super) signature: String,
    #[serde(deserialize_with = "with_spans")]
    calls: Vec<(RecordedCall, Span)>,
}

#[derive(Clone, Deserialize)]
struct RecordedCall {
    parent: Option<usize>,
    label: String,
    result: String,
}

fn with_spans<'text, Json: Deserializer<'text>>(
    json: Json,
) -> Result<Vec<(RecordedCall, Span)>, Json::Error> {
    let mut calls = Vec::<RecordedCall>::deserialize(json)?;
    if calls.iter().filter(|call| call.parent.is_none()).nth(1).is_some() {
        for call in &mut calls {
            call.parent = Some(call.parent.map_or(0, |parent| parent.saturating_add(1)));
        }
        calls.insert(0, RecordedCall { parent: None, label: "start".into(), result: String::new() });
    }
    let mut spans = vec![Span::default(); calls.len()];
    for (index, call) in calls.iter().enumerate().rev() {
        spans[index].subtree_end = spans[index].subtree_end.max(index + 1);
        spans[index].parent = call.parent.filter(|&parent| parent < index);
        if let Some(parent) = spans[index].parent {
            spans[parent].subtree_end = spans[parent].subtree_end.max(spans[index].subtree_end);
        }
    }
    // A call that makes no calls, where its twin did, has found its answer somewhere.
    let mut first_twins: HashMap<&str, usize> = HashMap::new();
    for (index, call) in calls.iter().enumerate() {
        let twin = *first_twins.entry(&call.label).or_insert(index);
        let [is_leaf, is_trivial] = [index, twin].map(|call| spans[call].subtree_end == call + 1);
        let is_repeat = twin != index && !is_trivial;
        spans[index] = Span { is_trivial, is_repeat, is_memo_hit: is_repeat && is_leaf, ..spans[index] };
    }
    Ok(calls.into_iter().zip(spans).collect())
}

impl OwnCalls {
    /// Of the calls that differ only in whole numbers.
    pub(super) fn results(&self) -> Vec<(Vec<i64>, Value)> {
        let result = |(call, _): &(RecordedCall, Span)| {
            let indices = call.label.split(", ").map(|index| index.parse().ok()).collect::<Option<_>>()?;
            Some((indices, call.result.as_str().into()))
        };
        self.calls.iter().filter_map(result).collect()
    }

    pub fn solved_again(&self) -> usize {
        self.calls.iter().filter(|(_, span)| span.is_repeat && !span.is_memo_hit).count()
    }

    pub fn found_in_a_memo(&self) -> usize {
        self.calls.iter().filter(|(_, span)| span.is_memo_hit).count()
    }

    /// `lead(i, j): 31 calls, 6 repeats`.
    pub fn tally(&self) -> String {
        format!(
            "{}: {}, {} solved again, {} found in a memo",
            shortened(&self.signature, 60),
            counted(self.count(), "call"),
            grouped(self.solved_again()),
            grouped(self.found_in_a_memo())
        )
    }
}

impl Recording for OwnCalls {
    fn span(&self, call: usize) -> Span {
        self.calls[call].1
    }

    fn call_at(&self, _step: usize) -> Option<usize> {
        (!self.calls.is_empty()).then_some(0)
    }

    fn calls_by(&self, _step: usize) -> usize {
        self.calls.len()
    }

    fn label(&self, call: usize) -> String {
        shortened(&self.calls[call].0.label.replace('-', "−"), LONGEST_LABEL)
    }

    fn subject(&self, call: usize) -> String {
        self.label(call)
    }

    fn returned(&self, call: usize) -> String {
        shortened(&self.calls[call].0.result.replace('-', "−"), LONGEST_LABEL)
    }

    fn are_twins(&self, one: usize, other: usize) -> bool {
        self.calls[one].0.label == self.calls[other].0.label
    }

    fn legend(&self) -> String {
        "↻ solved again    ✓ found in a memo".into()
    }
}
