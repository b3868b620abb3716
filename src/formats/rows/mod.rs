//! Reads a row from text as people bring it. `docs/input.md` gives the rules, with examples.
//!
//! Every part of the text stays a slice of it, so that an error can point at its place.

use std::num::NonZeroUsize;

use itertools::Itertools;

use super::{Alternative, Case, Hints, Input, ReadError};
use crate::text::{counted, listed};
use asides::{Cleared, is_only_a_label};
use cases::Part;
use cells::has_digit;
use number::{doubt_about, may_be_one_number};
use reader::{Arrangement, Reader};

mod asides;
mod brackets;
mod cases;
mod cells;
mod columns;
mod lines;
mod number;
mod one_row;
mod reader;

pub(super) use cells::{Delimiter, records};
pub use number::pile_from;
pub use reader::Medium;

const MOST_ROWS_OFFERED: usize = 12;

/// The rows that `hints` ask for, which are one unless they ask for all.
pub fn read(text: &str, hints: &Hints, medium: Medium) -> Result<Vec<Input>, ReadError> {
    if *hints == Hints::default()
        && let Some(numbers) = number::plain_row(text)
    {
        return Ok(vec![
            Reader { numbers, ..Reader::new(text, text, hints) }.finish(Arrangement::Row, medium)?,
        ]);
    }
    let cleared = Cleared::new(text);
    let text = &*cleared.text;
    let mut around = Reader::new(text, text, hints);
    around.refuse_deep_nesting()?;
    cleared.skipped.iter().for_each(|part| around.skip(part));
    let has_row = |example: &&str| records(example).any(|line| has_digit(line) && !is_only_a_label(line));
    let examples = cleared.examples().filter(has_row).pad_using(1, |_| text);
    let parts: Vec<Part<'_>> = examples.map(|example| around.parts_of(example)).flatten_ok().try_collect()?;

    let medium = if parts.len() > 1 { Medium::File } else { medium };
    let read_part = |part: &Part<'_>| {
        let mut input = Reader::new(text, part.text, hints).read_row(part.is_counted, medium)?;
        input.notes.splice(..0, around.notes.iter().cloned());
        Ok(input)
    };
    match hints.case {
        Case::TheOnly if parts.len() > 1 => Err(choice_among(text, &parts, hints, read_part)),
        Case::TheOnly | Case::All => parts.iter().map(read_part).collect(),
        Case::Number(number) => {
            let missing =
                format!("There is no row {number}: the text holds {}.", counted(parts.len(), "row"));
            Ok(vec![read_part(parts.get(number.get() - 1).ok_or(ReadError::new(missing))?)?])
        }
    }
}

fn choice_among(
    text: &str,
    parts: &[Part<'_>],
    hints: &Hints,
    read_part: impl Fn(&Part<'_>) -> Result<Input, ReadError>,
) -> ReadError {
    let rows = counted(parts.len(), "row");
    let is_doubtful = |part: &Part<'_>| may_be_one_number(part.text, |letter| letter == ',' || letter == ' ');
    let message = match parts.iter().all(is_doubtful) {
        true => format!("{} If it is several, the text holds {rows}.", doubt_about(parts[0].text.trim())),
        false => format!("The text holds {rows}."),
    };
    let mut error = ReadError::at(text, parts[1].text, message);
    for (number, part) in (1..=MOST_ROWS_OFFERED).filter_map(NonZeroUsize::new).zip(parts) {
        let row = match read_part(part) {
            Ok(input) => input.game.row,
            Err(fault) => return fault,
        };
        error.alternatives.push(Alternative {
            label: format!("Row {number}: {}", listed(&row, 8)),
            hints: Hints { case: Case::Number(number), ..hints.clone() },
        });
    }
    // Lines of one length may be a table too.
    if let Err(table) = Reader::new(text, text, hints).read_lines()
        && !parts[0].is_counted
    {
        error.alternatives.extend(table.alternatives);
    }
    error
}
