//! The exercise of Practice on a desk.

use super::answers::Answers;
use super::desk::Desk;
use crate::teaching::practice::{Attempts, Exercise, NoExercise};

impl Desk {
    pub fn answers(&self) -> &Answers {
        &self.shown().answers
    }

    pub fn attempts(&self) -> &Attempts {
        &self.answers().attempts
    }

    /// With the answers that have been given to it.
    pub fn exercise(&self) -> Result<Exercise, NoExercise> {
        if self.lines_shown().is_some() { Err(NoExercise::Hidden) } else { self.waiting_exercise() }
    }

    /// The same, even while it waits for a hidden recurrence.
    pub fn waiting_exercise(&self) -> Result<Exercise, NoExercise> {
        let (document, task) = (self.document(), self.choices().exercise);
        let exercise = match document.tables() {
            Some(tables) => Exercise::of_formula(task, tables),
            None if document.hindrance().is_some() => Err(NoExercise::NothingToAsk),
            None => Exercise::of_game(task, self.reading(), document.solution().clone()),
        };
        Ok(exercise?.resumed(&self.answers().shown(self.curtain().is_down())))
    }

    /// The user's own answers come back with their inputs, on whichever row they were given.
    pub(super) fn share_answers(&mut self) {
        let attempts = self.attempts().clone();
        self.sittings_mut().for_each(|sitting| sitting.answers.attempts = attempts.clone());
    }

    /// Adds those that were given elsewhere.
    pub(super) fn take_in_answers(&mut self, other: &Attempts) {
        let mut attempts = self.attempts().clone();
        attempts.take_in(other);
        self.sittings_mut().for_each(|sitting| sitting.answers = Answers::covered(attempts.clone()));
    }
}
