//! Tells whether a formula is one for the game, by judging it as a student's would be.

use std::pin::pin;
use std::sync::Arc;
use std::task::{Context, Poll, Waker};

use super::examination::Examination;
use super::formula_runner::FormulaRunner;
use super::meaning::{Given, Meaning};
use super::question::{Case, MOST_TIMED_PILES, SHORT};
use super::report::{Report, Verdict};
use super::terms::Terms;
use crate::formula::{Formula, Limits, Worked};
use crate::game::{Row, Rules, Stones};
use crate::solver::Progress;

const TELLING_ROW: [Stones; 4] = [13, 57, 29, 8];

#[derive(Clone, Debug)]
pub enum Recognition {
    Game(Meaning),
    /// With a shortest row on which it does not give what it comes nearest to meaning.
    Wrong(Box<Report>),
    /// It states a problem of its own, or does not read the piles.
    OtherProblem,
}

impl Recognition {
    pub fn of(formula: &Arc<Formula>, rules: Rules, has_negative_piles: bool) -> Self {
        if Self::is_plainly_another_problem(formula, rules) {
            return Self::OtherProblem;
        }
        let terms = Terms { rules, has_negative_piles, most_piles: MOST_TIMED_PILES, ..Terms::default() };
        let (examination, progress) = (Examination::new(terms), &Progress::default());
        let runner = &mut FormulaRunner { formula, limits: Limits::QUICK, progress };
        // A formula waits for nothing, so the first poll finishes it.
        let judging = pin!(examination.judge(runner)).poll(&mut Context::from_waker(Waker::noop()));
        let Poll::Ready(Ok(report)) = judging else { return Self::OtherProblem };
        // A formula that is slow on long rows is not wrong for that.
        let is_right = report.verdict <= Verdict::Slow && report.reached.is_none_or(|piles| piles >= SHORT);
        match report.returns {
            Some(meaning) if is_right => Self::Game(meaning),
            _ if formula.problem.is_some() => Self::OtherProblem,
            _ => Self::Wrong(report.into()),
        }
    }

    /// One row settles that for most formulas, and spares them the hundreds of the test.
    pub fn is_plainly_another_problem(formula: &Arc<Formula>, rules: Rules) -> bool {
        let fits_a_row = || {
            let case = Case::of_game(&TELLING_ROW, rules);
            let inputs = formula.inputs_with(&case.question.inputs.row);
            let says =
                |given: Given| Meaning::ALL.into_iter().any(|meaning| given.says(case.answer(meaning)));
            Worked::new(formula, inputs, Limits::QUICK, &Progress::default())
                .is_ok_and(|own| says(own.answer.into()))
        };
        !formula.reads_piles || formula.problem.is_some() && !fits_a_row()
    }

    pub fn meaning(&self) -> Option<Meaning> {
        if let Self::Game(meaning) = self { Some(*meaning) } else { None }
    }

    /// The row on which it differs.
    pub fn row(&self) -> Option<&Row> {
        if let Self::Wrong(report) = self { Some(&report.question.as_ref()?.inputs.row) } else { None }
    }

    pub fn sentence(&self) -> Option<String> {
        match self {
            Self::Game(meaning) => Some(format!("This is {}.", meaning.in_words())),
            Self::Wrong(report) => Some(format!("This is not the game. {}", report.message)),
            Self::OtherProblem => None,
        }
    }
}
