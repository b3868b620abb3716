//! What has been put into the exercises of Practice, and how much of it shows while answers are hidden.

use crate::teaching::practice::{Attempt, Attempts};

#[derive(Clone, Default, PartialEq)]
pub struct Answers {
    pub(super) attempts: Attempts,
    /// The exercises that have been worked on since these were last covered.
    pub(super) uncovered: Vec<String>,
}

impl Answers {
    pub(super) fn covered(attempts: Attempts) -> Self {
        Self { attempts, uncovered: Vec::new() }
    }

    pub(super) fn cover(&mut self) {
        self.uncovered.clear();
    }

    pub(super) fn record(&mut self, attempt: Attempt) {
        if !self.uncovered.contains(&attempt.table) {
            self.uncovered.push(attempt.table.clone());
        }
        self.attempts.record(attempt);
    }

    /// What a hint or the clicker has given away is hidden like any answer.
    pub(super) fn shown(&self, are_hidden: bool) -> Attempts {
        if are_hidden { self.attempts.without_help(&self.uncovered) } else { self.attempts.clone() }
    }
}
