//! All that follows from a typed formula on one row.

use std::sync::{Arc, OnceLock};

use crate::formats::GameRecord;
use crate::formula::{Fault, Formula, Limits};
use crate::game::{Row, Rules};
use crate::marking::Recognition;
use crate::solver::Progress;
use crate::table::FormulaTables;

/// Recognising a formula works it out on hundreds of rows, so a heavier one is not done within a frame.
const MOST_SUBPROBLEMS_TO_RECOGNISE_AT_ONCE: usize = 500;

/// Why a mode cannot show the formula's problem.
#[derive(Clone, Copy, Debug, PartialEq, thiserror::Error)]
pub enum Hindrance<'a> {
    #[error("The formula has a fault in {0}")]
    Fault(&'a Fault),
    /// The fault's own words would quote it.
    #[error("The formula is hidden, and has a fault on these inputs.")]
    HiddenFault,
    #[error("The formula is being worked out…")]
    Unfinished,
    #[error("This needs the stone game, and the formula is not that game.")]
    NotTheGame,
}

/// What fits within a frame is done at once, and the rest by [`Typed::finish`]. Copies of a game share it.
pub struct Typed {
    text: String,
    row: Row,
    rules: Rules,
    /// While the text cannot be read, the last one that could.
    formula: Option<Arc<Formula>>,
    tables: OnceLock<Result<FormulaTables, Fault>>,
    recognition: OnceLock<Recognition>,
}

fn has_negative_piles(row: &Row) -> bool {
    row.iter().any(|&pile| pile < 0)
}

impl Typed {
    /// It keeps as much of the `earlier` one as still holds. Nothing if the game has no formula.
    pub(super) fn of(game: &GameRecord, earlier: Option<Arc<Self>>) -> Option<Arc<Self>> {
        let (text, row, rules) = (game.formula.clone(), game.row.clone(), game.rules);
        let alike = earlier.as_ref().filter(|earlier| earlier.text == text && earlier.rules == rules);
        if text.trim().is_empty() {
            return None;
        } else if alike.is_some_and(|alike| alike.row == row) {
            return earlier;
        }
        let alike = alike.filter(|alike| has_negative_piles(&alike.row) == has_negative_piles(&row));
        let recognition = alike.map(|alike| alike.recognition.clone()).unwrap_or_default();
        let mut typed = Self { text, row, rules, formula: None, tables: OnceLock::new(), recognition };
        match Formula::read(&typed.text) {
            Ok(formula) => typed.start(formula),
            Err(fault) => {
                typed.formula = earlier.and_then(|earlier| earlier.formula.clone());
                (typed.tables, typed.recognition) = (Err(fault).into(), Recognition::OtherProblem.into());
            }
        }
        Some(Arc::new(typed))
    }

    fn start(&mut self, formula: Arc<Formula>) {
        let tables = FormulaTables::new(&formula, &self.row, Limits::QUICK, &Progress::default());
        if !tables.as_ref().is_err_and(|fault| fault.is_unfinished) {
            let subproblems = tables.as_ref().map_or(0, |tables| tables.worked().cost.subproblems);
            if subproblems <= MOST_SUBPROBLEMS_TO_RECOGNISE_AT_ONCE
                || Recognition::is_plainly_another_problem(&formula, self.rules)
            {
                self.recognise(&formula);
            }
            self.tables = tables.into();
        }
        self.formula = Some(formula);
    }

    fn recognise(&self, formula: &Arc<Formula>) {
        self.recognition.get_or_init(|| Recognition::of(formula, self.rules, has_negative_piles(&self.row)));
    }

    pub fn is_finished(&self) -> bool {
        self.tables.get().is_some() && self.recognition.get().is_some()
    }

    /// This may take seconds. If it is cancelled, it can be called again.
    pub fn finish(&self, progress: &Progress) {
        let Some(formula) = &self.formula else { return };
        if self.tables.get().is_none() {
            let tables = FormulaTables::new(formula, &self.row, Limits::FULL, progress);
            if !progress.is_cancelled() {
                self.tables.get_or_init(|| tables);
            }
        }
        if !progress.is_cancelled() {
            self.recognise(formula);
        }
    }

    pub fn formula(&self) -> Option<&Arc<Formula>> {
        self.formula.as_ref()
    }

    /// Whether [`Self::formula`] is that of the text as it stands.
    pub fn is_readable(&self) -> bool {
        self.formula.as_ref().is_some_and(|formula| formula.text == self.text)
    }

    pub fn tables(&self) -> Result<&FormulaTables, Hindrance<'_>> {
        let tables = self.tables.get().filter(|_| self.is_finished()).ok_or(Hindrance::Unfinished)?;
        tables.as_ref().map_err(Hindrance::Fault)
    }

    pub fn recognition(&self) -> Option<&Recognition> {
        self.recognition.get()
    }

    pub(super) fn is_the_game(&self) -> bool {
        self.recognition().is_some_and(|recognition| recognition.meaning().is_some())
    }
}
