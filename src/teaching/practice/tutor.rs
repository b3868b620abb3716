//! The words of an exercise, which differ between the game and a formula.

use crate::formula::Value;
use crate::game::Player;
use crate::table::{Cell, Mask};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, strum::Display, strum::EnumString)]
#[strum(serialize_all = "kebab-case", ascii_case_insensitive)]
pub enum Task {
    #[default]
    #[strum(to_string = "table")]
    FillTable,
    BestMove,
    WhoWins,
}

/// A student's answer about one cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Answer {
    Value(Value),
    /// By its place among the cell's options.
    Option(usize),
}

/// What is asked about.
#[derive(Clone, Copy)]
pub struct Asked {
    pub task: Task,
    pub cell: Cell,
    /// Whose turn it is, where only the way to the cell tells that.
    pub mover: Option<Player>,
}

/// A slip that leads to the student's answer, in the student's own numbers.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Suspect {
    /// What the summary calls it.
    pub name: &'static str,
    /// What the student did, to follow "You" or "You may have".
    pub deed: String,
    pub advice: String,
}

/// Its methods give nothing for a cell that the table lacks.
pub trait Tutor: Send + Sync {
    /// Tells this exercise from any other, in what is stored.
    fn key(&self, task: Task) -> String;

    /// What a newcomer needs before the first question.
    fn introduction(&self, task: Task) -> String;

    /// The cells that are filled in by the student. The others are given.
    fn cells_to_fill(&self) -> Vec<Cell>;

    /// The cells with a choice on the way down from the answer, if the first of them are answered with `picks`.
    fn way_down(&self, picks: &[usize]) -> Vec<(Cell, Option<Player>)>;

    /// A cell, in a sentence.
    fn subject(&self, cell: Cell) -> String;

    fn prompt(&self, asked: Asked) -> Option<String>;

    /// The cells that it reads, as a student would look for them.
    fn needs(&self, cell: Cell) -> Option<String>;

    fn hint_at_cells(&self, asked: Asked) -> Option<String>;

    fn hint_at_formula(&self, asked: Asked) -> Option<String>;

    /// The last hint, or with the option that was rightly `picked`, why it is right.
    fn solution(&self, asked: Asked, picked: Option<usize>) -> Option<String>;

    /// The slips that lead to a wrong `answer`, the likeliest first. None cites a cell that `mask` hides.
    fn suspects(&self, asked: Asked, answer: Answer, mask: &Mask) -> Option<Vec<Suspect>>;

    /// What a wrong `answer` is met with.
    fn objection(&self, _asked: Asked, _answer: Answer, suspects: &[Suspect]) -> String {
        likeliest(suspects)
    }

    /// What the finished exercise comes to.
    fn ending(&self, task: Task) -> Option<String>;
}

/// Explains the likeliest slip, and does not pretend to know if there are more.
pub fn likeliest(suspects: &[Suspect]) -> String {
    match suspects {
        [] => "That is none of the usual slips. Check your arithmetic, or take a hint.".into(),
        [only] => format!("You {}. {}", only.deed, only.advice),
        [first, ..] => format!("You may have {}. {}", first.deed, first.advice),
    }
}
