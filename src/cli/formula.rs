//! `solve` with a formula.

use std::sync::Arc;

use itertools::Itertools;
use serde::Serialize;

use super::console::{Failure, note};
use crate::formats::GameRecord;
use crate::formula::{Formula, Limits, Value, Worked};
use crate::marking::Recognition;
use crate::platform;
use crate::solver::Progress;
use crate::text::{counted, shortened};

const MOST_CHOICES_LISTED: usize = 60;

/// What a formula gives, as `--json` prints it.
#[derive(Serialize)]
pub struct Answered {
    answer: Value,
    subproblems: usize,
    choices: Vec<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    returns: Option<&'static str>,
    #[serde(skip)]
    pub in_words: String,
}

impl Answered {
    pub fn new(formula: &Arc<Formula>, game: &GameRecord) -> Result<Self, Failure> {
        let progress = Progress::default();
        let (worked, recognition) = platform::side_by_side(
            || Worked::new(formula, formula.inputs_with(&game.row), Limits::FULL, &progress),
            || Recognition::of(formula, game.rules, game.row.iter().any(|&pile| pile < 0)),
        );
        let worked = worked?;
        formula.doubt_about_n(game.row.len()).iter().for_each(note);
        let choices = worked.choices(Limits::FULL, &progress)?;
        let mut lines = vec![format!("The answer is {}.", worked.answer.typed())];
        lines.extend(recognition.sentence());
        if !choices.is_empty() {
            let listed =
                choices.iter().take(MOST_CHOICES_LISTED).map(|label| shortened(label, 80)).join(", ");
            lines.push(match choices.len().saturating_sub(MOST_CHOICES_LISTED) {
                0 => format!("Choices: {listed}."),
                more => format!("Choices: {listed}, and {}; --json gives them all.", counted(more, "other")),
            });
        }
        lines.push(worked.cost.to_string());
        Ok(Self {
            answer: worked.answer,
            subproblems: worked.cost.subproblems,
            choices,
            returns: recognition.meaning().map(Into::into),
            in_words: lines.join("\n"),
        })
    }

    pub fn is_the_game(&self) -> bool {
        self.returns.is_some()
    }
}
