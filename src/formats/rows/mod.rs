//! Reads a row from text as people bring it. `docs/input.md` gives the rules, with examples.
//!
//! Every part of the text stays a slice of it, so that an error can point at its place.

use std::iter::successors;
use std::num::NonZeroUsize;

use itertools::Itertools;

use super::{Alternative, Hints, Input, ReadError};
use crate::formats::hints::Case;
use crate::text::{counted, listed};
use asides::{Cleared, is_only_a_label};
use cases::{Cases, Part};
use cells::has_digit;
use number::{doubt_about, looks_like_a_decimal_comma, looks_like_thousands};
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
        let arrangement = if medium == Medium::File { Arrangement::Row } else { Arrangement::List };
        return Ok(vec![Reader { numbers, ..Reader::new(text, text, hints) }.finish(arrangement)?]);
    }
    let cleared = Cleared::new(text);
    let (text, mut cases) = (&*cleared.text, Cases::default());
    let mut around = Reader::new(text, text, hints);
    around.refuse_deep_nesting()?;
    cleared.skipped.iter().for_each(|part| around.skip(part));
    let has_row = |example: &&str| records(example).any(|line| has_digit(line) && !is_only_a_label(line));
    for example in cleared.examples().filter(has_row).pad_using(1, |_| text) {
        cases.add(text, example, hints)?;
    }

    let (parts, notes) = (&cases.parts, [around.notes, cases.notes].concat());
    let medium = if parts.len() > 1 { Medium::File } else { medium };
    let read_part = |part: &Part<'_>| {
        let mut input = Reader::new(text, part.text, hints).read_row(part.is_counted, medium)?;
        input.notes.splice(..0, notes.iter().cloned());
        Ok(input)
    };
    match hints.case {
        Case::TheOnly if parts.len() > 1 => Err(choice_among(text, parts, hints, read_part)),
        Case::TheOnly | Case::All => parts.iter().map(read_part).collect(),
        Case::Number(number) => match parts.get(number.get() - 1) {
            Some(part) => Ok(vec![read_part(part)?]),
            None => Err(ReadError::new(format!(
                "There is no row {number}: the text holds {}.",
                counted(parts.len(), "row")
            ))),
        },
    }
}

fn choice_among(
    text: &str,
    parts: &[Part<'_>],
    hints: &Hints,
    read_part: impl Fn(&Part<'_>) -> Result<Input, ReadError>,
) -> ReadError {
    let mut message = format!("The text holds {}.", counted(parts.len(), "row"));
    let is_doubtful = |part: &&Part<'_>| {
        looks_like_a_decimal_comma(part.text)
            || looks_like_thousands(part.text, |letter| letter == ',' || letter == ' ')
    };
    if let Some(part) = parts.iter().find(is_doubtful).filter(|_| parts.iter().all(|part| is_doubtful(&part)))
    {
        message = format!(
            "{} If it is several, the text holds {}.",
            doubt_about(part.text.trim()),
            counted(parts.len(), "row")
        );
    }
    let mut error = ReadError::at(text, parts[1].text, message);
    for (number, part) in
        successors(Some(NonZeroUsize::MIN), |number| number.checked_add(1)).zip(parts).take(MOST_ROWS_OFFERED)
    {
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
