//! The three exercises: their questions, hints and results.

use std::{collections::BTreeMap, sync::Arc};

use itertools::Itertools;

use super::{
    Mask,
    mistakes::{self, Answer, Mistake},
    sentences,
};
use crate::{
    game::{PileRange, Side},
    solver::{Decision, Reading, Solution},
    text::{counted, listed, signed, term, unbroken},
};

/// Nobody fills in more by hand.
pub const MOST_PILES: usize = 12;
const HINTS: usize = 3;
const NOT_YET: &str = "This cell needs the one below it and the one to its left. Fill those in first.";

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Task {
    #[default]
    FillTable,
    BestMove,
    WhoWins,
}

#[derive(Clone, Debug, Default)]
struct Attempt {
    wrong_answers: usize,
    hints: usize,
    is_solved: bool,
}

/// What an answer is met with.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Feedback {
    Right(String),
    Wrong(String),
    /// Neither right nor wrong: a hint, or why the answer was not taken.
    Advice(String),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("Practice takes a row of 2 to {MOST_PILES} piles, and this one has {}.", counted(.0, "pile"))]
pub struct UnfitLength(usize);

pub struct Exercise {
    pub task: Task,
    pub reading: Reading,
    solution: Arc<Solution>,
    /// In the order in which they are offered.
    questions: Vec<(PileRange, Attempt)>,
    /// Only mistakes that were the one explanation of an answer are counted.
    mistakes: BTreeMap<Mistake, usize>,
}

impl Exercise {
    /// The table is asked for in `reading`. The other two tasks are about leads.
    pub fn new(task: Task, reading: Reading, solution: Arc<Solution>) -> Result<Self, UnfitLength> {
        let (piles, whole) = (solution.row().len(), solution.row().range());
        if !(2..=MOST_PILES).contains(&piles) {
            return Err(UnfitLength(piles));
        }
        let ranges: Vec<PileRange> = match task {
            Task::FillTable => whole.parts().collect(),
            Task::BestMove | Task::WhoWins => vec![whole],
        };
        let questions = ranges.into_iter().map(|range| (range, Attempt::default())).collect();
        let reading = if task == Task::FillTable { reading } else { Reading::MoverLead };
        Ok(Self { task, reading, solution, questions, mistakes: BTreeMap::new() })
    }

    fn attempt(&self, range: PileRange) -> Option<&Attempt> {
        self.questions.iter().find(|(asked, _)| *asked == range).map(|(_, attempt)| attempt)
    }

    fn open_attempt(&mut self, range: PileRange) -> Option<&mut Attempt> {
        self.questions
            .iter_mut()
            .find(|(asked, attempt)| *asked == range && !attempt.is_solved)
            .map(|(_, attempt)| attempt)
    }

    pub fn is_solved(&self, range: PileRange) -> bool {
        self.attempt(range).is_some_and(|attempt| attempt.is_solved)
    }

    /// Whether the cells that `range` depends on are filled in.
    fn is_ready(&self, range: PileRange) -> bool {
        self.task != Task::FillTable
            || range.len() == 1
            || Side::BOTH.into_iter().all(|side| self.is_solved(range.without(side)))
    }

    /// The first question that is open. There is none once the exercise is finished.
    pub fn next_question(&self) -> Option<PileRange> {
        self.questions.iter().find(|(_, attempt)| !attempt.is_solved).map(|&(range, _)| range)
    }

    /// How many questions are solved, and how many there are.
    pub fn progress(&self) -> (usize, usize) {
        let all =
            if self.task == Task::BestMove { self.solution.row().len() - 1 } else { self.questions.len() };
        (self.questions.iter().filter(|(_, attempt)| attempt.is_solved).count(), all)
    }

    pub fn hints_given(&self, range: PileRange) -> usize {
        self.attempt(range).map_or(0, |attempt| attempt.hints)
    }

    /// The cells that the student has solved or been shown.
    pub fn mask(&self) -> Mask {
        if self.next_question().is_none() {
            return Mask::all();
        }
        let mut mask = Mask::none();
        for (range, attempt) in &self.questions {
            if attempt.is_solved || attempt.hints == HINTS {
                mask.reveal(*range);
            }
            if attempt.hints > 0 {
                Side::BOTH.into_iter().for_each(|side| mask.reveal(range.without(side)));
            }
        }
        mask
    }

    pub fn prompt(&self, range: PileRange) -> String {
        let row = self.solution.row();
        let piles = unbroken(&listed(row.piles_in(range), MOST_PILES));
        match (self.task, self.reading) {
            (Task::FillTable, Reading::MoverScore) => format!("What does the mover score on [{piles}]?"),
            (Task::FillTable, _) => format!("What is the mover's lead on [{piles}]?"),
            (Task::BestMove, _) => format!("{} to move on [{piles}]. Which end is best?", row.mover(range)),
            (Task::WhoWins, _) => format!("Who wins on [{piles}], and by how much?"),
        }
    }

    /// Nothing if `range` is no open question.
    pub fn answer(&mut self, range: PileRange, answer: Answer) -> Option<Feedback> {
        let decision = self.solution.decision(range)?;
        if !self.is_ready(range) {
            return Some(Feedback::Advice(NOT_YET.into()));
        }
        let is_right = match answer {
            Answer::Value(value) => value == decision.best_value(self.reading),
            Answer::Move(side) => decision.is_best(side),
        };
        let attempt = self.open_attempt(range)?;
        if !is_right {
            attempt.wrong_answers += 1;
            let suspects = mistakes::suspects(answer, &decision, self.reading);
            if let [only] = &suspects[..] {
                *self.mistakes.entry(only.mistake).or_default() += 1;
            }
            return Some(Feedback::Wrong(mistakes::feedback(&suspects)));
        }
        attempt.is_solved = true;
        let why = match answer {
            Answer::Value(_) => self.solved(&decision),
            Answer::Move(side) => {
                // The game goes on from the student's own move, which may be either of a tie.
                if range.len() > 2 {
                    self.questions.push((range.without(side), Attempt::default()));
                }
                sentences::judgement(&decision, side)
            }
        };
        Some(Feedback::Right(format!("Right. {why}")))
    }

    fn solved(&self, decision: &Decision) -> String {
        let side = decision.best_side();
        let sum = unbroken(&sentences::arithmetic(decision, side, self.reading));
        match self.task {
            Task::FillTable if decision.range.len() == 1 => format!("The mover takes the only pile: {sum}."),
            Task::FillTable => format!("The {side} pile gives {sum}."),
            Task::BestMove => sentences::judgement(decision, side),
            Task::WhoWins => format!(
                "{}: the {side} pile gives {sum}.",
                sentences::result(self.solution.optimal_game().end())
            ),
        }
    }

    /// The two cells, then the formula with numbers, then the answer.
    pub fn hint(&mut self, range: PileRange) -> Option<String> {
        let decision = self.solution.decision(range)?;
        if !self.is_ready(range) {
            return Some(NOT_YET.into());
        }
        let attempt = self.open_attempt(range)?;
        attempt.hints = (attempt.hints + 1).min(HINTS);
        let stage = attempt.hints;
        let [below, beside] = Side::BOTH.map(|side| decision.neighbour(side, self.reading));
        let formula = |side, neighbour| sentences::formula(&decision, side, self.reading, &term(neighbour));
        Some(match stage {
            1 if range.len() == 1 => {
                "Taking the only pile leaves the empty row, which is worth 0 to the opponent.".into()
            }
            1 => format!(
                "Taking the left pile leads to the cell below, {}. Taking the right pile leads to the cell on the left, {}.",
                signed(below),
                signed(beside)
            ),
            2 if range.len() == 1 => format!("Work out {}.", formula(Side::Left, below)),
            2 => format!(
                "Take the larger of {} and {}.",
                formula(Side::Left, below),
                formula(Side::Right, beside)
            ),
            _ => self.solved(&decision),
        })
    }

    /// What was right at the first try, and which mistakes came back.
    pub fn summary(&self) -> Vec<String> {
        let (clean, helped): (Vec<_>, Vec<_>) =
            self.questions.iter().partition(|(_, attempt)| attempt.wrong_answers + attempt.hints == 0);
        let mut lines = vec![format!("Right at the first try: {} of {}.", clean.len(), self.questions.len())];
        if !helped.is_empty() {
            let ranges = helped.iter().take(6).map(|(range, _)| range.to_string().to_lowercase()).join(", ");
            lines.push(format!(
                "Needed a hint or another try: {ranges}{}.",
                if helped.len() > 6 { " and more" } else { "" }
            ));
        }
        let by_frequency = self.mistakes.iter().sorted_by_key(|&(_, times)| std::cmp::Reverse(times));
        lines.extend(by_frequency.map(|(mistake, &times)| match times {
            1 => format!("{}: once.", mistake.name()),
            _ => format!("{} came back: {times} times.", mistake.name()),
        }));
        lines
    }
}
