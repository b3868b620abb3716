//! Reads a row from text as people bring it. `docs/input.md` gives the rules, with examples.
//!
//! Every part of the text stays a slice of it, so that an error can point at its place.

use std::iter::successors;
use std::num::NonZeroUsize;

use itertools::Itertools;

use super::{Alternative, FirstNumber, Hints, Input, ReadError};
use crate::formats::hints::Case;
use crate::game::{Row, RowError, Stones};
use crate::text::{counted, listed, quoted};
use asides::{Cleared, has_digit, is_only_a_label};
use cases::{Cases, Part};
use number::{doubt_about, looks_like_a_decimal_comma, looks_like_thousands};

mod asides;
mod brackets;
mod cases;
mod cells;
mod columns;
mod lines;
mod number;
mod one_row;

pub(super) use cells::{Delimiter, records};
pub use number::pile_from;

const MOST_NOTES: usize = 4;
const MOST_ROWS_OFFERED: usize = 12;

/// How the first number stood in the text, which says how likely it is to be a count.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Arrangement {
    /// In brackets, or else typed.
    List,
    /// Beside the others.
    Row,
    /// Above the others, like each of them.
    Column,
    /// Alone above lines that hold several.
    Contest,
}

/// The reading of one text, as far as it has come.
struct Reader<'text> {
    /// All of it, for the places of faults.
    text: &'text str,
    /// The slice of it that holds this row.
    part: &'text str,
    hints: &'text Hints,
    numbers: Vec<Stones>,
    first_word: &'text str,
    notes: Vec<String>,
    alternatives: Vec<Alternative>,
}

/// Whether a first number that counts the rest is worth a note. In a typed row it is chance.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Medium {
    Typed,
    File,
}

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

impl<'text> Reader<'text> {
    fn new(text: &'text str, part: &'text str, hints: &'text Hints) -> Self {
        Self {
            text,
            part,
            hints,
            numbers: Vec::new(),
            first_word: part,
            notes: Vec::new(),
            alternatives: Vec::new(),
        }
    }

    fn read_row(mut self, is_counted: bool, medium: Medium) -> Result<Input, ReadError> {
        let arrangement = if is_counted {
            records(self.part).try_for_each(|record| self.read_numbers(record))?;
            Arrangement::Contest
        } else if let Some(arrangement) = self.read_list()? {
            arrangement
        } else {
            self.read_lines()?
        };
        self.finish(if (arrangement, medium) == (Arrangement::Row, Medium::Typed) {
            Arrangement::List
        } else {
            arrangement
        })
    }

    fn finish(mut self, arrangement: Arrangement) -> Result<Input, ReadError> {
        self.settle_count(arrangement)?;
        let row = Row::new(self.numbers)
            .map_err(|limit| ReadError::new(format!("There are too many numbers: {limit}.")))?;
        Ok(Input { notes: self.notes, alternatives: self.alternatives, ..row.into() })
    }
    fn fault(&self, part: &str, cause: impl ToString) -> ReadError {
        ReadError::at(self.text, part, cause.to_string())
    }

    fn note(&mut self, note: impl FnOnce() -> String) {
        if self.notes.len() < MOST_NOTES {
            self.notes.push(note());
        } else if self.notes.len() == MOST_NOTES {
            self.notes.push("There is more of this kind further on.".into());
        }
    }

    fn skip(&mut self, part: &str) {
        if part.contains(char::is_alphanumeric) {
            self.note(|| format!("Skipped {}.", quoted(part.trim_matches(cells::is_separator))));
        }
    }

    fn push(&mut self, word: &'text str) -> Result<(), ReadError> {
        let pile = pile_from(word).map_err(|cause| self.fault(word, cause))?;
        // One more than a row holds, since the first may be the count.
        if self.numbers.len() > Row::MOST_PILES {
            return Err(self.fault(word, format!("There are too many numbers: {}.", RowError::TooManyPiles)));
        }
        if number::with_exponent(word).is_some() {
            self.note(|| format!("Read {} as {pile}. A spreadsheet may have rounded it.", quoted(word)));
        }
        if self.numbers.is_empty() {
            self.first_word = word;
        } else if word.len() == 3 && word.starts_with('0') {
            self.note(|| {
                format!("Read {} as a pile of its own. Write thousands without a separator.", quoted(word))
            });
        }
        self.numbers.push(pile);
        Ok(())
    }

    fn offer(&mut self, label: &str, first_number: FirstNumber) {
        self.alternatives
            .push(Alternative { label: label.into(), hints: Hints { first_number, ..self.hints.clone() } });
    }

    fn settle_count(&mut self, arrangement: Arrangement) -> Result<(), ReadError> {
        let Some((&first, rest)) = self.numbers.split_first() else {
            return Ok(());
        };
        let following = rest.len();
        let counts_the_rest = first == following as Stones;
        match (self.hints.first_number, arrangement) {
            (FirstNumber::Count, _) | (FirstNumber::Undecided, Arrangement::Contest) if !counts_the_rest => {
                let message = format!(
                    "The count is {first}, but it is followed by {}. Correct the count, or remove it.",
                    counted(following, "pile")
                );
                return Err(self.fault(self.first_word, message));
            }
            (FirstNumber::Count, _) => {
                self.numbers.remove(0);
            }
            (FirstNumber::Undecided, Arrangement::Contest) => {
                self.numbers.remove(0);
                self.notes.push(format!("Took the {first} on the first line as the count of piles."));
                self.offer("It is a pile", FirstNumber::Pile);
            }
            (FirstNumber::Undecided, Arrangement::Column | Arrangement::Row)
                if counts_the_rest && following > 0 =>
            {
                self.notes.push(format!(
                    "Took the first number, {first}, as a pile. It may be the count of the others."
                ));
                self.offer("It is the count", FirstNumber::Count);
            }
            _ => {}
        }
        Ok(())
    }
}
