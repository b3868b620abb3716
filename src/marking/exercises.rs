//! What can be written in Code: a program of one's own, the ladder of exercises, and the lesson's listings.

use std::sync::LazyLock;

use itertools::chain;

use super::meaning::Meaning;
use super::programs::Program;
use super::runner::Script;
use crate::game::Rules;
use crate::teaching::lesson::listing::Listing;
use crate::teaching::lesson::{Demonstration, listing};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shelf {
    Own,
    Ladder,
    Listings,
}

pub struct Assignment {
    /// What its draft and its tick are kept under. It never changes, however the title is reworded.
    pub id: &'static str,
    pub title: String,
    pub task: String,
    pub skeleton: String,
    pub shelf: Shelf,
    /// With none, those of the open game apply.
    pub rules: Option<Rules>,
}

macro_rules! skeleton {
    ($name:literal) => {
        include_str!(concat!("../../assets/exercises/", $name))
    };
}

/// The assignments that are answered with a formula, and not in Python.
const RECURRENCES: [&str; 3] = ["code-my-own-recurrence", "code-the-recurrence-alone", "code-the-recipe"];

/// An assignment's id, title, task and skeleton.
type Wording<'a> = (&'static str, &'a str, &'a str, &'a str);

const OWN: [Wording<'_>; 2] = [
    (
        "code-my-own-program",
        "My own program",
        "Write a function that returns the answer.",
        skeleton!("own.py"),
    ),
    (
        RECURRENCES[0],
        "My own recurrence",
        "Write a recurrence, as a textbook does.",
        skeleton!("own.formula"),
    ),
];

const FIRST_RUNGS: [Wording<'_>; 6] = [
    (
        "code-the-base-case",
        "The base case",
        "This recursion never stops. Add its base case, and run it.",
        skeleton!("base_case.py"),
    ),
    (
        "code-the-recurrence",
        "The recurrence",
        "The recurrence is the rule for one cell. Write its two options: the pile that is taken, minus the opponent's lead on the rest.",
        skeleton!("recurrence.py"),
    ),
    (
        RECURRENCES[1],
        "The recurrence alone",
        "No Python here: write the recurrence as a textbook does, so that its answer is First's lead.",
        skeleton!("recurrence.formula"),
    ),
    (
        "code-the-memo",
        "The memo",
        "This is right, but slow. Make it solve each range only once.",
        skeleton!("memo.py"),
    ),
    (
        "code-the-order-of-the-loops",
        "The order of the loops",
        "Change the two loops, so that a cell is filled after its neighbours.",
        skeleton!("loops.py"),
    ),
    (
        "code-find-the-fault",
        "Find the fault",
        "One line is wrong. Run it, and look at the shortest wrong range.",
        skeleton!("fault.py"),
    ),
];

/// The exercise that the lesson's recipe leads to.
const RECIPE: &str = "code-one-pile-or-two";

/// Each with its id, its title and its rules.
const GAMES: [(&str, &str, &str); 7] = [
    (RECIPE, "One pile or two", "take=2"),
    ("code-both-ends", "Both ends", "both-ends"),
    ("code-three-from-the-left", "Three from the left", "take=3,left-only"),
    ("code-any-number", "Any number", "take=any"),
    ("code-score-the-rest", "Score the rest", "score-rest"),
    ("code-fewest-wins", "Fewest wins", "fewest"),
    ("code-greedy-second", "Greedy Second", "greedy-second"),
];

const RUNNABLE: [(&str, &str, Listing); 11] = [
    ("code-the-best-score", "The best score", listing::WITHOUT_OPPONENT),
    ("code-two-players", "Two players", listing::WITH_TURNS),
    ("code-the-recursion", "The recursion", listing::RECURSION),
    ("code-naming-a-range", "Naming a range", listing::RANGES),
    ("code-the-first-memo", "The first memo", listing::MEMO),
    ("code-the-terse-version", "The terse version", listing::TWO_MOVE),
    ("code-the-lead", "The lead", listing::LEAD),
    ("code-the-table", "The table", listing::TABLE),
    ("code-a-new-rule", "A new rule", listing::LEAD_BOTH_ENDS),
    ("code-a-new-rule-terse", "A new rule, terse", listing::TWO_MOVE_BOTH_ENDS),
    ("code-one-pass", "One pass", listing::ONE_PASS),
];

pub static ASSIGNMENTS: LazyLock<Vec<Assignment>> = LazyLock::new(|| {
    let rules = |text: &str| Some(text.parse::<Rules>().expect("the tests open each assignment"));
    let own = OWN.map(|wording| Assignment::new(Shelf::Own, wording, None));
    let first_rungs = FIRST_RUNGS.map(|wording| Assignment::new(Shelf::Ladder, wording, Some(Rules::USUAL)));
    let games = GAMES.map(|(id, title, changed)| {
        let task = "This solves the usual game. Change it to return First's lead under these rules:";
        Assignment::new(Shelf::Ladder, (id, title, task, &listing::LEAD.text()), rules(changed))
    });
    let listings = RUNNABLE.map(|(id, title, listing)| {
        let is_changed = [listing::LEAD_BOTH_ENDS, listing::TWO_MOVE_BOTH_ENDS].contains(&listing);
        let task = "A listing of the lesson. Run it, change it, and run it again.";
        let rules = rules(if is_changed { "both-ends" } else { "usual" });
        Assignment::new(Shelf::Listings, (id, title, task, &listing.text()), rules)
    });
    let task = "Add the other three options, with a comma between any two. One that needs two piles ends with: if i < j.";
    let recipe = (RECURRENCES[2], "The recipe", task, skeleton!("new_rule.formula"));
    let recipe = Assignment::new(Shelf::Listings, recipe, rules("take=2"));
    chain!(own, first_rungs, games, listings, [recipe]).collect()
});

impl Assignment {
    fn new(shelf: Shelf, (id, title, task, skeleton): Wording<'_>, rules: Option<Rules>) -> Self {
        Self { id, title: title.into(), task: task.into(), skeleton: skeleton.into(), shelf, rules }
    }

    pub fn is_a_formula(&self) -> bool {
        RECURRENCES.contains(&self.id)
    }

    /// Of a file that holds an answer.
    pub fn extension(&self) -> &'static str {
        if self.is_a_formula() { "formula" } else { "py" }
    }

    pub fn program(&self, text: &str, function: Option<String>) -> Program {
        if self.is_a_formula() {
            return Program::of_formula(text);
        }
        Program::Python(Script { parts: vec![(String::new(), text.into())], function, ..Script::default() })
    }

    /// An exercise fixes the meaning, or “First always wins” might pass.
    pub fn returns(&self) -> Option<Meaning> {
        (self.shelf == Shelf::Ladder).then_some(Meaning::Lead)
    }
}

/// The index of the assignment that a demonstration of the lesson opens in Code.
pub fn assignment_for(demonstration: Demonstration) -> Option<usize> {
    let runnable = RUNNABLE.iter().find(|&&(_, _, listing)| Some(listing) == demonstration.listing());
    let id = if demonstration == Demonstration::Recipe { RECIPE } else { runnable?.0 };
    ASSIGNMENTS.iter().position(|assignment| assignment.id == id)
}

/// The index of the assignment whose draft the reader types at the end of the lesson's recipe.
pub fn typed_in_the_lesson() -> usize {
    ASSIGNMENTS
        .iter()
        .position(|assignment| assignment.id == RECURRENCES[2])
        .expect("it is among the listings")
}
