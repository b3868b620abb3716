//! The answers that have been given, from which an exercise can be taken up again.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use crate::game::Stones;

const MOST_ATTEMPTS: usize = 200;

/// All that has been put into one exercise.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Attempt {
    /// Names the row, the rules, and the reading or the task.
    pub table: String,
    pub(super) entries: Vec<Entry>,
}

/// A cell's two indices; the value that was given for it, or the number of the move, which a hint
/// lacks; and whether it was the clicker that gave it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Entry(
    pub usize,
    pub usize,
    pub Option<Stones>,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")] pub bool,
);

/// Those that have been begun, the latest first. Cloning them is cheap.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(from = "Vec<Attempt>", into = "Vec<Attempt>")]
pub struct Attempts(Arc<Vec<Attempt>>);

impl Attempt {
    pub fn cleared(&self) -> Self {
        Self { table: self.table.clone(), entries: Vec::new() }
    }

    /// Without the hints and the clicker's answers since the user's last answer.
    pub fn without_help(&self) -> Self {
        let mut attempt = self.clone();
        while attempt.entries.pop_if(|Entry(_, _, value, _)| value.is_none()).is_some() {}
        attempt
    }

    /// Nothing unless the last answer was the clicker's.
    pub fn without_last_given(&self) -> Option<Self> {
        let mut attempt = self.clone();
        attempt.entries.pop_if(|&mut Entry(.., is_given)| is_given).map(|_| attempt)
    }
}

impl Attempts {
    pub(super) fn at(&self, table: &str) -> Option<&Attempt> {
        self.0.iter().find(|attempt| attempt.table == table)
    }

    pub fn record(&mut self, attempt: Attempt) {
        let attempts = Arc::make_mut(&mut self.0);
        attempts.retain(|other| other.table != attempt.table);
        attempts.splice(..0, Some(attempt).filter(|attempt| !attempt.entries.is_empty()));
        attempts.truncate(MOST_ATTEMPTS);
    }

    /// Each without its last help, but for the `spared` exercises.
    pub fn without_help(&self, spared: &[String]) -> Self {
        let shown = |attempt: &Attempt| match spared.contains(&attempt.table) {
            true => attempt.clone(),
            false => attempt.without_help(),
        };
        self.0.iter().map(shown).collect::<Vec<_>>().into()
    }

    /// The answers of `other` follow those that are here, so that none is lost.
    pub fn take_in(&mut self, other: &Self) {
        for added in other.0.iter().rev() {
            let mut attempt = self.at(&added.table).cloned().unwrap_or_else(|| added.cleared());
            let new = added.entries.iter().filter(|entry| !attempt.entries.contains(entry));
            attempt.entries.extend(new.copied().collect::<Vec<_>>());
            self.record(attempt);
        }
    }

    /// What is `stored`, with the exercises that have changed here since `before`.
    pub fn changes_onto(&self, before: &Self, mut stored: Self) -> Self {
        let cleared = before.0.iter().filter(|old| self.at(&old.table).is_none()).map(Attempt::cleared);
        let changed = self.0.iter().rev().filter(|&new| before.at(&new.table) != Some(new)).cloned();
        cleared.chain(changed).for_each(|attempt| stored.record(attempt));
        stored
    }
}

impl From<Vec<Attempt>> for Attempts {
    fn from(attempts: Vec<Attempt>) -> Self {
        Self(Arc::new(attempts))
    }
}

impl From<Attempts> for Vec<Attempt> {
    fn from(attempts: Attempts) -> Self {
        Arc::unwrap_or_clone(attempts.0)
    }
}
