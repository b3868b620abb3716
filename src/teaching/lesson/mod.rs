//! The steps of the lesson. Their words are the files of `assets/lesson/`.
//!
//! A question that the demonstration would give away is headed Prediction, and the clicker asks it first.
//! Replies starts with `number`, `cell`, `choice` or `end`, and lists the right reply and wrong ones, each
//! with its response after a `|`. A name such as `{total}` is filled in by `facts`. In `assets/listings/`,
//! a comment such as `# @left` ties a line to a moment of the trace.

pub mod facts;
mod formula_calls;
pub mod listing;
mod narration;
pub mod one_pass;
mod program;
pub mod python;
pub mod quiz;
pub mod recording;
pub mod trace;
pub mod work;
pub mod yes_or_no;

use std::sync::LazyLock;

use itertools::Itertools;

use self::listing::Listing;

pub use self::formula_calls::{FormulaCalls, TooManyCalls};
pub use self::program::Program;
use self::quiz::{Guess, Quiz, ReplyKind};
use crate::game::Row;
use crate::solver::{Method, Solution};

/// What runs on a step's screen.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Demonstration {
    Game,
    Strategies,
    YesOrNo,
    Trace(Program, Pane),
    Picture(Idea, Option<Listing>),
    ReadBack,
    NewRule,
    Recipe,
    Typing,
    WrittenWell,
    Work,
    OnePass,
}

/// A way to look at a trace.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pane {
    Tree,
    Calls,
    Table,
}

/// What a picture that builds up is about.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Idea {
    Split,
    Ranges,
    TwoMoves,
    Lead,
    Filling,
    Corner,
    RunningTime,
    OddOrEven,
    Peak,
}

/// A demonstration, with the name of its tab.
pub type View = (&'static str, Demonstration);

pub struct Step {
    /// What saved games and settings call it, so that steps can be added and reordered.
    pub name: &'static str,
    pub title: &'static str,
    file: &'static str,
    /// The rows that make the step's point. It opens on the first.
    pub rows: Vec<Row>,
    pub views: Vec<View>,
    /// How many of the views the clicker goes through. The rest wait until they are asked for.
    pub main_views: usize,
    /// The demonstration gives the answer away, so the clicker asks the question first.
    pub asks_first: bool,
}

/// A step's words about one row.
pub struct Words {
    pub text: String,
    pub quiz: Quiz,
    pub answer: String,
}

/// One line of the recipe, with two entries for the changed game to choose from.
pub struct Ingredient {
    pub name: &'static str,
    pub in_this_game: &'static str,
    pub options: [&'static str; 2],
    pub right_option: usize,
    pub reason: &'static str,
    /// What is said to the wrong option. It does not give the right one away.
    pub doubt: &'static str,
}

/// Every step's words speak of two ends and of something between them.
pub const FEWEST_PILES: usize = 3;

macro_rules! text {
    ($name:literal) => {
        ($name, include_str!(concat!("../../../assets/lesson/", $name, ".md")))
    };
}

pub static STEPS: LazyLock<Vec<Step>> = LazyLock::new(|| {
    use Demonstration::{Picture, Trace};
    let [recursion, memoised, two_move, table] =
        [Method::Recursion, Method::Memo, Method::TwoMove, Method::Table].map(Program::Right);
    let (without_opponent, with_turns) = (Program::WithoutOpponent, Program::WithTurns);
    let tree = |program| ("Call tree", Trace(program, Pane::Tree));
    let calls = |program| ("Calls", Trace(program, Pane::Calls));
    let memo = |program| ("Memo", Trace(program, Pane::Table));
    let picture = |idea, listing| ("Picture", Picture(idea, listing));
    vec![
        Step::new(text!("01-the-game"), &[("Game", Demonstration::Game)], &[]),
        Step::new(text!("02-simple-rules"), &[("Games", Demonstration::Strategies)], &[]),
        Step::new(text!("03-yes-or-no"), &[("Rows", Demonstration::YesOrNo)], &[]),
        Step::new(text!("04-the-best-score"), &[tree(without_opponent)], &[calls(without_opponent)]),
        Step::new(text!("05-two-players"), &[tree(with_turns)], &[calls(with_turns)]),
        Step::new(
            text!("06-the-recursion"),
            &[picture(Idea::Split, Some(listing::RECURSION))],
            &[calls(recursion)],
        ),
        Step::new(text!("07-the-price"), &[tree(recursion)], &[calls(recursion)]),
        Step::new(text!("08-naming-a-range"), &[picture(Idea::Ranges, Some(listing::RANGES))], &[]),
        Step::new(text!("09-the-memo"), &[tree(memoised)], &[calls(memoised), memo(memoised)]),
        Step::new(
            text!("10-the-terse-version"),
            &[picture(Idea::TwoMoves, Some(listing::TWO_MOVE)), ("Written well", Demonstration::WrittenWell)],
            &[tree(two_move), memo(two_move)],
        ),
        Step::new(text!("11-the-lead"), &[picture(Idea::Lead, Some(listing::LEAD))], &[]),
        Step::new(
            text!("12-the-table"),
            &[picture(Idea::Filling, Some(listing::TABLE))],
            &[("Line by line", Trace(table, Pane::Table))],
        ),
        Step::new(
            text!("13-the-answer"),
            &[
                ("The result", Picture(Idea::Corner, Some(listing::ANSWER))),
                ("The moves", Demonstration::ReadBack),
            ],
            &[],
        ),
        Step::new(text!("14-a-new-rule"), &[("Code", Demonstration::NewRule)], &[]),
        Step::new(text!("15-the-running-time"), &[picture(Idea::RunningTime, None)], &[]),
        Step::new(
            text!("16-the-recipe"),
            &[("Recipe", Demonstration::Recipe), ("Type it", Demonstration::Typing)],
            &[],
        ),
        Step::new(text!("17-odd-or-even"), &[picture(Idea::OddOrEven, None)], &[]),
        Step::new(
            text!("18-one-pass"),
            &[("One peak", Picture(Idea::Peak, None)), ("The work", Demonstration::Work)],
            &[("The code", Demonstration::OnePass)],
        ),
    ]
});

impl Demonstration {
    /// The code that it is about.
    pub fn listing(self) -> Option<Listing> {
        match self {
            Self::YesOrNo => Some(listing::YES_OR_NO),
            Self::Trace(program, _) => Some(program.listing()),
            Self::Picture(_, listing) => listing,
            Self::ReadBack => Some(listing::READ_BACK),
            Self::NewRule => Some(listing::LEAD_BOTH_ENDS),
            Self::WrittenWell => Some(listing::MOVE_AND_REPLY),
            Self::OnePass => Some(listing::ONE_PASS),
            Self::Game | Self::Strategies | Self::Recipe | Self::Typing | Self::Work => None,
        }
    }

    /// Whether it is stepped through with buttons.
    pub fn has_controls(self) -> bool {
        !matches!(self, Self::YesOrNo | Self::Recipe | Self::Typing | Self::WrittenWell | Self::Work)
    }

    /// The same for all the views of one trace, which stay at the same moment.
    pub fn without_pane(self) -> Self {
        if let Self::Trace(program, _) = self { Self::Trace(program, Pane::Tree) } else { self }
    }
}

impl Step {
    fn new((name, file): (&'static str, &'static str), main_views: &[View], other_views: &[View]) -> Self {
        let mut step = Self {
            name: name.trim_start_matches(|letter: char| letter.is_ascii_digit() || letter == '-'),
            title: file.lines().next().unwrap_or_default().trim_start_matches("# "),
            file,
            rows: Vec::new(),
            views: [main_views, other_views].concat(),
            main_views: main_views.len(),
            asks_first: false,
        };
        step.asks_first = !step.section("Prediction").is_empty();
        let row = |line: &str| Row::from_valid(line.split_whitespace().flat_map(str::parse).collect());
        step.rows = step.items("Rows").map(row).collect();
        step
    }

    /// What stands under a heading.
    fn section(&self, heading: &str) -> &'static str {
        let mut sections = self.file.split("\n## ").filter_map(|section| section.split_once('\n'));
        sections
            .find(|(own, _)| own.trim_start_matches("# ").trim() == heading)
            .map_or("", |(_, body)| body.trim())
    }

    fn items(&self, heading: &str) -> impl Iterator<Item = &'static str> {
        self.section(heading).lines().filter_map(|line| line.strip_prefix("- "))
    }

    pub fn asks_for_numbers(&self) -> bool {
        ["number", "cell"].iter().any(|kind| self.section("Replies").starts_with(kind))
    }

    /// The row needs [`FEWEST_PILES`].
    pub fn words(&self, solution: &Solution) -> Words {
        let fill = |text: &str| facts::filled_in(text, solution);
        let reply = |item: &str| match item.split_once(" | ") {
            Some((given, why_not)) => Guess { given: fill(given), why_not: Some(fill(why_not)) },
            None => Guess { given: fill(item), why_not: None },
        };
        let (kind, replies) = match self.section("Replies").split_whitespace().next() {
            Some("number") => (ReplyKind::Number, self.items("Replies").map(reply).collect()),
            Some("cell") => (ReplyKind::Cell, self.items("Replies").map(reply).collect()),
            Some("end") => (ReplyKind::Choice, Guess::for_each_end(solution)),
            _ => (ReplyKind::Choice, self.items("Replies").map(reply).collect()),
        };
        let question = fill(self.section(if self.asks_first { "Prediction" } else { "Question" }));
        let quiz = Quiz { question, kind, replies };
        Words { text: fill(self.section(self.title)), quiz, answer: fill(self.section("Answer")) }
    }

    /// A star marks the right option.
    pub fn recipe(&self) -> Vec<Ingredient> {
        let ingredient = |item: &'static str| {
            let [name, in_this_game, one, other, reason, doubt] = item.split(" | ").collect_array()?;
            let options = [one, other].map(|option| option.trim_start_matches('*'));
            let right_option = usize::from(other.starts_with('*'));
            Some(Ingredient { name, in_this_game, options, right_option, reason, doubt })
        };
        self.items("Recipe").filter_map(ingredient).collect()
    }
}

#[cfg(test)]
mod tests;
