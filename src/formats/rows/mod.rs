//! Reads a row from text as people bring it. `docs/input.md` gives the rules, with examples.
//!
//! Every part of the text stays a slice of it, so that an error can point at its place.

mod brackets;
mod cells;
mod columns;
mod lines;
mod number;
mod one_row;

pub(super) use cells::{Delimiter, records};
pub use number::pile_from;

use super::{Alternative, FirstNumber, Hints, Input, ReadError};
use crate::{
    game::{Row, RowError, Stones},
    text::{counted, quoted},
};

const MOST_NOTES: usize = 4;

/// How the first number stood in the text, which says how likely it is to be a count.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Arrangement {
    /// Beside the others.
    Row,
    /// Above the others, like each of them.
    Column,
    /// Alone above lines that hold several.
    Contest,
}

/// The reading of one text, as far as it has come.
struct Reader<'text> {
    text: &'text str,
    hints: &'text Hints,
    numbers: Vec<Stones>,
    first_word: &'text str,
    notes: Vec<String>,
    alternatives: Vec<Alternative>,
}

pub fn read(text: &str, hints: &Hints) -> Result<Input, ReadError> {
    let mut reader = Reader {
        text,
        hints,
        numbers: Vec::new(),
        first_word: text,
        notes: Vec::new(),
        alternatives: Vec::new(),
    };
    let arrangement = if *hints == Hints::default()
        && let Some(numbers) = number::plain_row(text)
    {
        reader.numbers = numbers;
        Arrangement::Row
    } else if let Some(arrangement) = reader.read_list()? {
        arrangement
    } else {
        reader.read_lines()?
    };
    reader.settle_count(arrangement)?;
    let row = Row::new(reader.numbers)
        .map_err(|limit| ReadError::new(format!("There are too many numbers: {limit}.")))?;
    Ok(Input { notes: reader.notes, alternatives: reader.alternatives, ..row.into() })
}

impl<'text> Reader<'text> {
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
            (FirstNumber::Undecided, Arrangement::Column) if counts_the_rest && following > 0 => {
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
