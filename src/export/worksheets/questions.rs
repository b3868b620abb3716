//! The words of a sheet's questions.

use itertools::Itertools;

use super::plan::{Ask, SetPlan};
use crate::game::{Change, Reach, Rules};
use crate::solver::{Decision, MoveOption, Reading};
use crate::table::arithmetic::gain_in_words;
use crate::table::{Cell, CellOption, FormulaTables, Table};
use crate::teaching::homework::Sheet;
use crate::teaching::wording::sentences;
use crate::text::{signed, unbroken};

const RUNNING_TIME: &str =
    "How many subproblems are there, and how much work does each take? Give the running time in O-notation.";
const RECURRENCE: &str = "Say what your subproblem is, and write its recurrence with the base cases.";
const MOST_OPTIONS_WORKED: usize = 4;

/// One that is answered in writing.
pub struct Question {
    pub words: String,
    /// The fewest lines that its answer gets. One that needs more than one also gets what room is spare.
    pub lines: usize,
}

/// What is said above the table.
pub struct TableQuestion {
    pub words: String,
    /// The cell that is worked for the student, and how.
    pub worked: Option<(Cell, String)>,
}

/// All but the table's.
pub fn written(sheet: &Sheet, plan: &SetPlan) -> Vec<Question> {
    let short = |words: &str| Question { words: words.into(), lines: 1 };
    let for_one = |ask: &Ask| match (ask, &sheet.formula) {
        (Ask::Table, _) => Vec::new(),
        (Ask::Recurrence, _) => vec![Question { words: RECURRENCE.into(), lines: 4 }],
        (Ask::Answer, None) => {
            vec![short("Who wins, and by how much?"), short("What are the scores of First and of Second?")]
        }
        (Ask::Answer, Some(_)) => vec![short("What is the answer?")],
        (Ask::Choices, None) => {
            vec![short(&format!("Write the moves of a perfect game as {}:", notation(plan.rules)))]
        }
        (Ask::Choices, Some(tables)) => {
            let has_labels = !tables.table(tables.main()).choices().is_empty();
            let words = if has_labels {
                "Which choices give that answer?"
            } else {
                "Which cells does the answer come from?"
            };
            vec![Question { words: format!("{words} Read them back, starting at the answer."), lines: 2 }]
        }
        (Ask::Time, _) => vec![Question { words: RUNNING_TIME.into(), lines: 2 }],
    };
    let own = Some(plan.question.trim()).filter(|own| !own.is_empty());
    let own = own.map(|own| Question { words: own.into(), lines: 3 });
    plan.asks.iter().flat_map(for_one).chain(own).collect()
}

pub fn about_the_table(sheet: &Sheet, plan: &SetPlan) -> TableQuestion {
    let Some(tables) = &sheet.formula else {
        // The shortest range with a choice, unless that is the whole row and so the whole answer.
        let length = if sheet.solution.row().len() > 2 { 2 } else { 1 };
        let range = sheet.solution.setup().cells().find(|range| range.len() == length);
        let worked =
            |range| Some((Cell::of(range)?, example(&sheet.solution.decision(range)?, plan.reading)));
        return TableQuestion { words: instructions(plan), worked: range.and_then(worked) };
    };
    let words = match tables.count() {
        1 => format!("Fill in the table of {}, starting with the base cases.", tables.title(0)),
        _ => "Fill in the tables, starting with the base cases.".into(),
    };
    TableQuestion { words, worked: formula_example(tables) }
}

/// The first cell with a choice, or else the first that reads another. Never the answer's own.
fn formula_example(tables: &FormulaTables) -> Option<(Cell, String)> {
    let table = tables.table(tables.main());
    let cells = table.fill_order().cells().filter(|&cell| Some(cell) != table.answer_cell());
    let (cell, working) = cells
        .filter_map(|cell| Some((cell, table.working(cell)?)))
        .min_by_key(|(_, working)| (!working.has_choice(), working.reads().next().is_none()))?;
    let told = |option: &CellOption| [&option.named, &option.sum()].into_iter().dedup().join(" = ");
    let how = match &working.options[..] {
        [only] => format!("is {}", told(only)),
        options => {
            let more = if options.len() > MOST_OPTIONS_WORKED { ", and more" } else { "" };
            let listed = options.iter().take(MOST_OPTIONS_WORKED).map(told).join(", and ");
            let result = working.whole.as_ref().map_or(table.value(cell)?.to_string(), CellOption::sum);
            format!("has the options {listed}{more}, so it is {result}")
        }
    };
    Some((cell, format!("The shaded cell is worked for you. {} {how}.", table.name(cell))))
}

fn notation(rules: Rules) -> String {
    let moves = rules.takes(3).filter(|take| take.piles() < 3).join(", ");
    let (more, last) = if rules.reach() == Reach::ONE { ("", "pile") } else { (" and so on", "move") };
    let both = if rules.has(Change::BothEnds) { "B is both ends, and " } else { "" };
    if rules.is_usual() {
        "L and R (the last pile is L)".into()
    } else {
        format!("{moves}{more} ({both}the last {last} is L)")
    }
}

fn instructions(plan: &SetPlan) -> String {
    let (rules, gain) = (plan.rules, gain_in_words(plan.rules));
    let (better, worse) = match (rules.takes(plan.rows.piles()).count() > 2, rules.has(Change::Fewest)) {
        (false, false) => ("larger", "smaller"),
        (false, true) => ("smaller", "larger"),
        (true, false) => ("largest", "smallest"),
        (true, true) => ("smallest", "largest"),
    };
    let meaning = match plan.reading {
        Reading::MoverLead => format!(
            "the lead (own score minus the opponent's) of whoever moves when only piles i to j are left. \
             Each option is the {gain}, minus the opponent's lead on the rest; keep the {better}"
        ),
        Reading::FirstLead => format!(
            "First's score minus Second's from the moment when only piles i to j are left. \
             On First's turn, add the {gain} to the cell of the rest and keep the {better} option; on Second's, subtract and keep the {worse}"
        ),
        Reading::MoverScore => format!(
            "the score of whoever moves when only piles i to j are left. \
             Each option is the total of those piles, minus the opponent's score on the rest; keep the {better}"
        ),
    };
    let start = if rules.has(Change::LeftOnly) { "at the bottom" } else { "on the diagonal" };
    let greedy = if rules.has(Change::GreedySecond) {
        " On Second's turn, the greedy move is the only option."
    } else {
        ""
    };
    format!("Fill in the table, starting {start}. The cell in row i and column j holds {meaning}.{greedy}")
}

fn example(decision: &Decision, reading: Reading) -> String {
    let gives = |&option: &MoveOption| {
        let sum = unbroken(&sentences::arithmetic(decision, option, reading));
        format!("taking {} gives {sum}", sentences::piles_taken(option))
    };
    let mover = decision.mover.map(|mover| format!(" with {mover} to move,")).unwrap_or_default();
    format!(
        "The shaded cell is worked for you. On {},{mover} {}, so the cell holds {}.",
        decision.range.to_string().to_lowercase(),
        decision.options.iter().map(gives).join(" and "),
        signed(decision.best_value(reading))
    )
}
