//! The twelve steps. Their words are the files of `assets/lesson/`.

use std::sync::LazyLock;

use super::{Program, facts};
use crate::{game::Row, solver::Solution};

/// What runs on a step's screen.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Demonstration {
    Game,
    Strategies,
    YesOrNo,
    Trace(Program, Pane),
    ReadBack,
    Beyond,
}

/// A way to look at a trace.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pane {
    Tree,
    Calls,
    Table,
    /// The readable listing beside the terse one.
    Comparison,
}

pub struct Step {
    /// What a saved game calls it, so that steps can be added and reordered.
    pub name: &'static str,
    pub title: &'static str,
    pub text: String,
    pub question: String,
    answer: String,
    /// The rows that make the step's point.
    pub rows: Vec<Row>,
    pub demonstration: Demonstration,
}

macro_rules! text {
    ($name:literal) => {
        ($name, include_str!(concat!("../../assets/lesson/", $name, ".md")))
    };
}

pub static STEPS: LazyLock<[Step; 12]> = LazyLock::new(|| {
    use Demonstration::Trace;
    [
        (text!("01-the-game"), Demonstration::Game),
        (text!("02-simple-rules"), Demonstration::Strategies),
        (text!("03-yes-or-no"), Demonstration::YesOrNo),
        (text!("04-the-best-score"), Trace(Program::WithoutOpponent, Pane::Tree)),
        (text!("05-two-players"), Trace(Program::WithTurns, Pane::Tree)),
        (text!("06-the-recursion"), Trace(Program::Recursion, Pane::Calls)),
        (text!("07-the-price"), Trace(Program::Recursion, Pane::Tree)),
        (text!("08-the-memo"), Trace(Program::Memo, Pane::Tree)),
        (text!("09-the-terse-version"), Trace(Program::TwoMove, Pane::Comparison)),
        (text!("10-the-table"), Trace(Program::Table, Pane::Table)),
        (text!("11-reading-back"), Demonstration::ReadBack),
        (text!("12-beyond-the-table"), Demonstration::Beyond),
    ]
    .map(|(file, demonstration)| Step::new(file, demonstration))
});

impl Step {
    /// A file has a title and the text, and then the sections Question, Answer and Rows.
    fn new((name, file): (&'static str, &'static str), demonstration: Demonstration) -> Self {
        let mut sections = file.split("\n## ").map(|section| section.split_once('\n').unwrap_or_default());
        let [(title, text), (_, question), (_, answer), (_, rows)] =
            [(); 4].map(|()| sections.next().unwrap_or_default());
        let unwrapped = |text: &str| text.split_whitespace().collect::<Vec<_>>().join(" ");
        let row = |line: &str| Row::from_valid(line.split_whitespace().flat_map(str::parse).collect());
        Self {
            name: name.trim_start_matches(|letter: char| letter.is_ascii_digit() || letter == '-'),
            title: title.trim_start_matches('#').trim(),
            text: unwrapped(text),
            question: unwrapped(question),
            answer: unwrapped(answer),
            rows: rows.lines().filter_map(|line| line.strip_prefix("- ")).map(row).collect(),
            demonstration,
        }
    }

    /// The answer, with each `{name}` replaced by that fact about the row.
    pub fn answer(&self, solution: &Solution) -> String {
        let fill = |piece: &str| match piece.split_once('}') {
            Some((name, rest)) => facts::fact(name, solution).unwrap_or_else(|| format!("{{{name}}}")) + rest,
            None => piece.to_owned(),
        };
        self.answer.split('{').map(fill).collect()
    }
}
