//! The table of a program for the game: cell (i, j) is its answer on piles i to j.

use std::iter::once;

use itertools::Itertools;

use super::interview::Interview;
use super::meaning::{Given, Meaning};
use super::own_table::{OwnCell, OwnTable};
use super::question::Case;
use super::runner::{Asking, EarlyRead, Fault, Halt, Reaction, Runner, SeenTable};
use super::terms::Terms;
use crate::game::{Change, PileRange, Stones};
use crate::solver::{Reading, Solution};
use crate::table::{Axis, Cell, Heading, Indices, Items, Shape};
use crate::teaching::wording::sentences;
use crate::text::{bracketed, signed, term, unbroken};

/// An exponential program still fills a table of this many piles at once.
const MOST_PILES: usize = 12;

/// The asking ends at a cell that takes too long or crashes.
pub async fn range_table(
    interview: &mut Interview<'_, impl Runner>,
    terms: &Terms,
    piles: &[Stones],
    meaning: Meaning,
) -> Result<Option<OwnTable>, Halt> {
    let whole = Case::of_game(&piles[..piles.len().min(MOST_PILES)], terms.rules);
    let Some(solution) = whole.solution() else { return Ok(None) };
    let mut table = OwnTable {
        titles: ["Your answer on piles i to j", "The right answer"].map(String::from),
        question: whole.question.clone(),
        axes: [("i", "first pile"), ("j", "last pile")].map(|(name, meaning)| Axis {
            name: name.into(),
            meaning: meaning.into(),
            indices: Indices::Counted { first: 0, count: whole.size },
            headings: vec![Heading { name: "piles".into(), items: Items::Piles(solution.row().clone()) }],
        }),
        shape: Shape::Triangle,
        reading: reading_of(meaning, solution),
        cells: Default::default(),
        first_wrong: None,
        printed: String::new(),
        calls: None,
    };
    for range in solution.setup().cells().collect_vec() {
        // Each cell is a game of its own, in which First moves.
        let case = Case::of_game(solution.row().piles_in(range), terms.rules);
        let response = match terms.allows_length(range.len()) {
            true => interview.ask(&case.question, Asking::Afresh).await?,
            false => Default::default(),
        };
        if let Some(own) = own_cell(range, &case, &response.reaction, meaning) {
            let cell = Cell::new(range.first(), range.last());
            table.first_wrong = table.first_wrong.or(own.is_wrong.then_some(cell));
            table.cells.insert(cell, own);
        }
        table.printed = response.printed;
        if response.reaction.is_fatal() || !interview.has_time() {
            return Ok(Some(table));
        }
    }
    if terms.allows_length(whole.size) {
        let insight = interview.watch(&whole.question).await?.insight;
        table.calls = insight.calls;
        if table.first_wrong.is_some()
            && matches!(meaning, Meaning::Lead | Meaning::Score)
            && keeps_its_answers(&table, &insight.tables, whole.size)
        {
            insight.early_read.and_then(|read| show_early_read(&mut table, read));
        }
    }
    Ok(Some(table))
}

/// A program may keep leads and return a score. A cell of its table then has no place among its answers.
fn keeps_its_answers(table: &OwnTable, kept: &[SeenTable], piles: usize) -> bool {
    let answer = table.cells.get(&Cell::new(0, piles - 1)).and_then(|corner| corner.given);
    let corners = kept.iter().flat_map(|each| &each.cells).filter(|(cell, _)| *cell == [0, piles as i64 - 1]);
    answer.is_none() || corners.map(|(_, value)| Given::from_value(value)).contains(&answer)
}

/// Such a cell holds what the program read there, since a run of its own would hide the fault.
fn show_early_read(table: &mut OwnTable, EarlyRead { cell, held, .. }: EarlyRead) -> Option<()> {
    let (row, column) = cell.into_iter().filter_map(|index| usize::try_from(index).ok()).collect_tuple()?;
    let (cell, held) = (Cell::new(row, column), Given::Number(held? as f64));
    let own = table.cells.get_mut(&cell).filter(|own| own.expected != held)?;
    own.explanation = format!(
        "Cell ({row}, {column}) is shown with the {held} that your program read there, before it had filled it."
    );
    table.titles[0] = "Your answers, and what was read early".into();
    (own.given, own.is_wrong, own.reads, table.first_wrong) = (Some(held), true, Vec::new(), Some(cell));
    Some(())
}

/// The one that an explanation uses.
fn reading_of(meaning: Meaning, solution: &Solution) -> Reading {
    let has_scores = matches!(meaning, Meaning::Score | Meaning::Scores);
    if has_scores { Reading::MoverScore.under(solution.rules()) } else { Reading::MoverLead }
}

fn own_cell(range: PileRange, case: &Case, reaction: &Reaction, meaning: Meaning) -> Option<OwnCell> {
    let (solution, expected) = (case.solution()?, case.answer(meaning));
    let (given, deed) = match reaction {
        &Reaction::Answered(given) => (Some(given), format!("gives {given}")),
        Reaction::Failed(Fault::Error(error)) if let Some(line) = error.line => {
            (None, format!("fails at line {line}"))
        }
        Reaction::Failed(_) => (None, "gives no answer".into()),
        Reaction::TookTooLong => (None, "takes too long".into()),
        Reaction::Ready => (None, "was not asked".into()),
    };
    let (decision, reading) = (solution.decision(solution.row().range())?, reading_of(meaning, solution));
    let is_greedy = solution.rules().has(Change::GreedySecond);
    let (mut reads, mut options) = (Vec::new(), Vec::new());
    for option in once(decision.best()).chain(decision.rival_of(decision.best())) {
        // First moves in every cell here, so a greedy reply is part of the option.
        let (rest, arithmetic) = match solution.decision(option.rest).filter(|_| is_greedy) {
            Some(replies) => {
                let reply = replies.best();
                let loss = (reading == Reading::MoverLead).then(|| format!(" − {}", term(reply.gain)));
                let loss = loss.unwrap_or_default();
                let (later, value) = (solution.value(reply.rest, reading), decision.value(option, reading));
                (reply.rest, format!("{}{loss} + {} = {}", signed(option.gain), term(later), signed(value)))
            }
            None => (option.rest, sentences::arithmetic(&decision, option, reading)),
        };
        let in_the_whole = |cell: Cell| Cell::new(range.first() + cell.row, range.first() + cell.column);
        reads.extend(Cell::of(rest).map(in_the_whole));
        options.push(format!("{} gives {}", sentences::piles_taken(option), unbroken(&arithmetic)));
    }
    let rule = match is_greedy {
        true => "First's move, Second's greedy reply, and then the cell of what is left".into(),
        false => sentences::rule(&decision, reading),
    };
    let ending = match meaning {
        Meaning::Lead => String::new(),
        _ => format!(" The game ends {}.", unbroken(&sentences::scores(solution.optimal_game().end()))),
    };
    let (row, options) = (bracketed(solution.row()), options.join(", and "));
    let explanation = format!(
        "On {row} your program {deed}, and {expected} is right. The rule is {rule}: {options}.{ending}"
    );
    let is_wrong = *reaction != Reaction::Ready && !given.is_some_and(|given| given.says(expected));
    let name = format!("Piles {} to {}", range.first(), range.last());
    Some(OwnCell { name, given, expected, is_wrong, explanation, reads })
}
