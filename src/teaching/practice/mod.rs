//! The exercises on a table: their questions, hints and results.

mod attempt;
mod formula_tutor;
mod game_tutor;
pub mod mistakes;
pub mod review;
#[cfg(test)]
mod tests;
mod tutor;

use std::collections::BTreeMap;
use std::sync::Arc;

use itertools::Itertools;

use self::attempt::Entry;
pub use self::attempt::{Attempt, Attempts};
use self::formula_tutor::FormulaTutor;
use self::game_tutor::GameTutor;
pub use self::tutor::{Answer, Task};
use self::tutor::{Asked, Tutor};
use crate::formula::{Kind, Value};
use crate::solver::{Reading, Solution};
use crate::table::{Cell, CellOption, FormulaTables, GameTable, Mask, Table, Working};
use crate::text::counted;

/// Nobody fills in more by hand.
pub const MOST_PILES: usize = 12;
const MOST_CELLS: usize = 200;
const HINTS: usize = 3;

#[derive(Clone)]
struct Question {
    asked: Asked,
    working: Working,
    wrong_answers: usize,
    hints: usize,
    is_solved: bool,
    /// The clicker answered it before anyone had tried, so it counts for nobody.
    is_given_away: bool,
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
pub enum NoExercise {
    #[error("Practice takes a row of 2 to {MOST_PILES} piles, and this one has {}. Choose Easy, Medium or Hard for a new row.", counted(.0, "pile"))]
    Length(usize),
    #[error("Practice takes a table of up to {MOST_CELLS} cells, and this one has {}. Give the formula smaller inputs in Explore.", counted(.0, "cell"))]
    Size(usize),
    #[error("Under these rules nobody ever has a choice of moves. Choose another exercise.")]
    NoChoice,
    #[error(
        "There is nothing to ask: the way down from this answer has no choice, or the table no cell. Choose another exercise."
    )]
    NothingToAsk,
    #[error("The recurrence is hidden, and Practice would give it away.")]
    Hidden,
}

#[derive(Clone)]
pub struct Exercise {
    pub task: Task,
    pub table: Arc<dyn Table>,
    tutor: Arc<dyn Tutor>,
    /// In the order in which they are offered.
    questions: Vec<Question>,
    /// The options that have been picked on the way down.
    picks: Vec<usize>,
    /// How often each slip was the likeliest one behind a wrong answer.
    slips: BTreeMap<&'static str, usize>,
    attempt: Attempt,
    /// What the last answer or hint was met with.
    pub feedback: Option<Feedback>,
}

impl Question {
    fn took_no_help(&self) -> bool {
        self.wrong_answers + self.hints == 0
    }
}

impl Exercise {
    /// The table is asked for in `reading`. The other two tasks are about leads.
    pub fn of_game(task: Task, reading: Reading, solution: Arc<Solution>) -> Result<Self, NoExercise> {
        let piles = solution.row().len();
        if !(2..=MOST_PILES).contains(&piles) {
            return Err(NoExercise::Length(piles));
        }
        let reading =
            if task == Task::FillTable { reading.under(solution.rules()) } else { Reading::MoverLead };
        let table = GameTable::shared(&solution, reading);
        Self::new(task, table, Arc::new(GameTutor { solution, reading })).ok_or(NoExercise::NoChoice)
    }

    /// The best move is read back from the table. A formula has no winner, so its table is asked for instead.
    pub fn of_formula(task: Task, tables: &FormulaTables) -> Result<Self, NoExercise> {
        let tutor = FormulaTutor::new(tables);
        let cells = tutor.table.fill_order().count() as usize;
        if cells > MOST_CELLS {
            return Err(NoExercise::Size(cells));
        }
        let task = if task == Task::WhoWins { Task::FillTable } else { task };
        Self::new(task, tutor.table.clone(), Arc::new(tutor)).ok_or(NoExercise::NothingToAsk)
    }

    fn new(task: Task, table: Arc<dyn Table>, tutor: Arc<dyn Tutor>) -> Option<Self> {
        let cells = match task {
            Task::FillTable => tutor.cells_to_fill().into_iter().map(|cell| (cell, None)).collect(),
            Task::BestMove => tutor.way_down(&[]).into_iter().take(1).collect(),
            Task::WhoWins => vec![(table.answer_cell()?, None)],
        };
        let attempt = Attempt { table: tutor.key(task), entries: Vec::new() };
        let (questions, picks, slips) = Default::default();
        let mut exercise = Self { task, table, tutor, questions, picks, slips, attempt, feedback: None };
        cells.into_iter().for_each(|(cell, mover)| exercise.ask(Asked { task, cell, mover }));
        (!exercise.questions.is_empty()).then_some(exercise)
    }

    fn ask(&mut self, asked: Asked) {
        self.questions.extend(self.table.working(asked.cell).map(|working| Question {
            asked,
            working,
            wrong_answers: 0,
            hints: 0,
            is_solved: false,
            is_given_away: false,
        }));
    }

    pub fn attempt(&self) -> &Attempt {
        &self.attempt
    }

    /// Does again what was done in the attempt at this exercise, if there is one.
    pub fn resumed(mut self, attempts: &Attempts) -> Self {
        let entries = attempts.at(&self.attempt.table).map_or(&[][..], |attempt| &attempt.entries);
        for &Entry(row, column, value, is_given) in entries {
            let cell = Cell::new(row, column);
            self.feedback = match value {
                _ if !self.asks_about(cell) || self.is_solved(cell) => continue,
                _ if is_given => self.give_away(),
                None => self.hint(cell).map(Feedback::Advice),
                Some(place) if self.task == Task::BestMove => {
                    self.answer(cell, Answer::Option(place as usize))
                }
                Some(value) => self.answer(cell, Answer::Value(Value::of_index(value))),
            };
        }
        self
    }

    fn question(&self, cell: Cell) -> Option<&Question> {
        self.questions.iter().find(|question| question.asked.cell == cell)
    }

    fn open_question(&mut self, cell: Cell) -> Option<&mut Question> {
        self.questions.iter_mut().find(|question| question.asked.cell == cell && !question.is_solved)
    }

    pub fn asks_about(&self, cell: Cell) -> bool {
        self.question(cell).is_some()
    }

    pub fn is_solved(&self, cell: Cell) -> bool {
        self.question(cell).is_some_and(|question| question.is_solved)
    }

    pub fn options(&self, cell: Cell) -> &[CellOption] {
        self.question(cell).map_or(&[], |question| &question.working.options)
    }

    /// The values in the table that are no numbers, with their opposites, so that their presence tells little.
    pub fn words_to_answer_with(&self) -> Vec<Value> {
        let values = self.questions.iter().filter_map(|question| self.table.value(question.asked.cell));
        let pair = |value: Value| match value.kind {
            Kind::Truth => vec![true.into(), false.into()],
            Kind::Infinite => vec![Value::INFINITY, Value::MINUS_INFINITY],
            Kind::Letter => vec![value],
            Kind::Number | Kind::List => Vec::new(),
        };
        values.flat_map(pair).unique().sorted_by_key(|value| value.letter()).collect()
    }

    /// Says which cells must be filled in before this one, if any must.
    fn not_yet(&self, Question { asked, working, .. }: &Question) -> Option<String> {
        let is_open = |cell| self.asks_about(cell) && !self.is_solved(cell);
        let needs = (self.task == Task::FillTable && working.reads().any(is_open))
            .then(|| self.tutor.needs(asked.cell))??;
        Some(format!("This cell needs {needs}. Fill those in first."))
    }

    /// The first question that is open. There is none once the exercise is finished.
    pub fn next_question(&self) -> Option<Cell> {
        self.questions.iter().find(|question| !question.is_solved).map(|question| question.asked.cell)
    }

    /// How many questions are solved, and how many there are.
    pub fn progress(&self) -> (usize, usize) {
        let solved = self.questions.iter().filter(|question| question.is_solved).count();
        match self.task {
            Task::BestMove => (solved, self.tutor.way_down(&self.picks).len()),
            Task::FillTable | Task::WhoWins => (solved, self.questions.len()),
        }
    }

    pub fn hints_given(&self, cell: Cell) -> usize {
        self.question(cell).map_or(0, |question| question.hints)
    }

    /// Whether the task is to read a table that is filled in already.
    pub fn reads_back(&self) -> bool {
        self.task == Task::BestMove && self.table.game().is_none()
    }

    /// The cells that the student has solved or been shown.
    pub fn mask(&self) -> Mask {
        // A base case that is not asked for comes with the one of its line that is.
        let line_of = |cell| self.table.working(cell).and_then(|working| working.line);
        let is_line_known =
            |line| self.questions.iter().any(|question| question.is_solved && question.working.line == line);
        let is_unasked = |&cell: &Cell| self.task == Task::FillTable && !self.asks_about(cell);
        let unasked = self.table.fill_order().cells().filter(is_unasked);
        let mut mask: Mask = unasked.filter(|&cell| is_line_known(line_of(cell))).collect();
        for question in &self.questions {
            if question.is_solved || question.hints == HINTS {
                mask.reveal(question.asked.cell);
            }
            // The answer to a question is explained from the cells that it reads.
            if question.hints > 0 || question.is_solved {
                question.working.reads().for_each(|cell| mask.reveal(cell));
            }
        }
        mask
    }

    pub fn introduction(&self) -> String {
        self.tutor.introduction(self.task)
    }

    pub fn prompt(&self, cell: Cell) -> String {
        self.question(cell).and_then(|question| self.tutor.prompt(question.asked)).unwrap_or_default()
    }

    /// Nothing if `cell` is no open question, or the answer no option of it.
    pub fn answer(&mut self, cell: Cell, answer: Answer) -> Option<Feedback> {
        let question = self.open_question(cell)?.clone();
        if let Some(advice) = self.not_yet(&question) {
            return Some(Feedback::Advice(advice));
        }
        let (entered, is_right, picked) = match answer {
            // True and false count as 1 and 0.
            Answer::Value(value) => {
                (value.to_index(), value.to_index() == self.table.value(cell)?.to_index(), None)
            }
            Answer::Option(place) => {
                (Some(place as i64), question.working.options.get(place)?.is_best, Some(place))
            }
        };
        self.attempt.entries.extend(entered.map(|_| Entry(cell.row, cell.column, entered, false)));
        if !is_right {
            self.open_question(cell)?.wrong_answers += 1;
            return Some(Feedback::Wrong(self.object_to(question.asked, answer)));
        }
        self.open_question(cell)?.is_solved = true;
        if let Some(place) = picked {
            self.picks.push(place);
            if let Some(&(cell, mover)) = self.tutor.way_down(&self.picks).get(self.picks.len()) {
                self.ask(Asked { cell, mover, ..question.asked });
            }
        }
        let why = self.tutor.solution(question.asked, picked)?;
        Some(Feedback::Right(format!("{}: {why}", self.tutor.subject(cell))))
    }

    fn object_to(&mut self, asked: Asked, answer: Answer) -> String {
        let suspects = self.tutor.suspects(asked, answer, &self.mask()).unwrap_or_default();
        if let Some(likeliest) = suspects.first() {
            *self.slips.entry(likeliest.name).or_default() += 1;
        }
        let why = self.tutor.objection(asked, answer, &suspects);
        match answer {
            // The box is emptied for the next try. A margin is typed without its sign, so it is not repeated.
            Answer::Value(value) if self.task == Task::FillTable => format!("Not {value}. {why}"),
            _ => why,
        }
    }

    /// Answers the next question for the class.
    pub fn give_away(&mut self) -> Option<Feedback> {
        let (cell, entries) = (self.next_question()?, self.attempt.entries.len());
        let answer = match self.task {
            Task::BestMove => Answer::Option(self.options(cell).iter().position(|option| option.is_best)?),
            Task::FillTable | Task::WhoWins => Answer::Value(self.table.value(cell)?),
        };
        let question = self.open_question(cell)?;
        (question.is_given_away, question.hints) = (question.took_no_help(), HINTS);
        let feedback = self.answer(cell, answer);
        self.attempt.entries.splice(entries.., [Entry(cell.row, cell.column, None, true)]);
        feedback
    }

    /// The cells that it reads, then the formula with numbers, then the answer.
    pub fn hint(&mut self, cell: Cell) -> Option<String> {
        let question = self.open_question(cell)?.clone();
        if let Some(advice) = self.not_yet(&question) {
            return Some(advice);
        }
        self.attempt.entries.push(Entry(cell.row, cell.column, None, false));
        self.open_question(cell)?.hints = (question.hints + 1).min(HINTS);
        match question.hints {
            0 => self.tutor.hint_at_cells(question.asked),
            1 => self.tutor.hint_at_formula(question.asked),
            _ => self.tutor.solution(question.asked, None),
        }
    }

    /// What it all comes to, what was right at the first try, and which slips came back.
    pub fn summary(&self) -> Vec<String> {
        let tried = self.questions.iter().filter(|question| !question.is_given_away).collect_vec();
        let helped = tried.iter().filter(|question| !question.took_no_help()).collect_vec();
        let mut lines = Vec::from_iter(self.tutor.ending(self.task));
        if !tried.is_empty() {
            lines.push(format!("Right at the first try: {} of {}.", tried.len() - helped.len(), tried.len()));
        }
        if !helped.is_empty() {
            let cells =
                helped.iter().take(6).map(|question| self.tutor.subject(question.asked.cell)).join(", ");
            let more = if helped.len() > 6 { " and more" } else { "" };
            lines.push(format!("Needed a hint or another try: {cells}{more}."));
        }
        let by_frequency = self.slips.iter().sorted_by_key(|&(_, times)| std::cmp::Reverse(times));
        lines.extend(by_frequency.map(|(slip, &times)| match times {
            1 => format!("{slip}: once."),
            _ => format!("{slip} came back: {times} times."),
        }));
        lines
    }
}
