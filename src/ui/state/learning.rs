use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};

/// How far the user has come, which is kept from one start to the next.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Learning {
    /// The name of the step that was last read. Empty until the Lesson has been opened.
    pub lesson_step: String,
    /// The names of the steps whose question was answered rightly.
    pub passed: BTreeSet<String>,
    pub has_declined_lesson: bool,
}

#[derive(Clone, Copy)]
pub enum Milestone {
    DeclineLesson,
    Reach(&'static str),
    Pass(&'static str),
}

impl Learning {
    pub fn is_newcomer(&self) -> bool {
        self.lesson_step.is_empty() && !self.has_declined_lesson
    }

    pub fn record(&mut self, milestone: Milestone) {
        match milestone {
            Milestone::DeclineLesson => self.has_declined_lesson = true,
            Milestone::Reach(step) => self.lesson_step = step.into(),
            Milestone::Pass(step) => _ = self.passed.insert(step.into()),
        }
    }
}
