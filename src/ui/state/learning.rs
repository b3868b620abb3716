use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};

use crate::teaching::lesson::STEPS;
use crate::teaching::practice::Attempt;

const MOST_ATTEMPTS: usize = 10;

/// How far the user has come, which is kept from one start to the next.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Learning {
    /// The name of the step that was last read. Empty until the Lesson has been opened.
    pub lesson_step: String,
    /// The names of the steps whose question was answered rightly, and of the exercises that were solved.
    pub passed: BTreeSet<String>,
    pub has_declined_lesson: bool,
    /// The tables of Practice that have been begun, the latest first.
    pub attempts: Vec<Attempt>,
    /// The one that this window has worked on last.
    #[serde(skip)]
    own_attempt: Option<Attempt>,
}

pub enum Milestone {
    DeclineLesson,
    Reach(&'static str),
    Pass(&'static str),
    WorkOn(Attempt),
}

impl Learning {
    pub fn step(&self) -> usize {
        STEPS.iter().position(|step| step.name == self.lesson_step).unwrap_or(0)
    }

    /// The step to offer, until the user has declined or has come to the end.
    pub fn next_step(&self) -> Option<usize> {
        Some(self.step()).filter(|step| !self.has_declined_lesson && step + 1 < STEPS.len())
    }

    pub fn record(&mut self, milestone: Milestone) {
        match milestone {
            Milestone::DeclineLesson => self.has_declined_lesson = true,
            Milestone::Reach(step) => self.lesson_step = step.into(),
            Milestone::Pass(step) => _ = self.passed.insert(step.into()),
            Milestone::WorkOn(attempt) => {
                self.attempts.retain(|other| other.table != attempt.table);
                self.attempts.splice(..0, attempt.is_begun().then(|| attempt.clone()));
                self.attempts.truncate(MOST_ATTEMPTS);
                self.own_attempt = Some(attempt);
            }
        }
    }

    /// Takes in what other windows have stored in the meantime.
    pub fn merge(&mut self, stored: Self) {
        self.passed.extend(stored.passed);
        self.attempts = stored.attempts;
        if let Some(attempt) = self.own_attempt.take() {
            self.record(Milestone::WorkOn(attempt));
        }
    }
}
