//! What every way of reading a row shares: its numbers, its notes, and the question of its count.

use super::cells;
use super::number::{self, pile_from};
use crate::formats::fault::ReadError;
use crate::formats::hints::{Alternative, FirstNumber, Hints};
use crate::formats::input::Input;
use crate::game::{Row, RowError, Stones};
use crate::text::{counted, quoted};

const MOST_NOTES: usize = 4;

/// How the first number stood in the text, which says how likely it is to be a count.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Arrangement {
    /// In brackets.
    List,
    /// Beside the others.
    Row,
    /// Above the others, like each of them.
    Column,
    /// Alone above lines that hold several.
    Contest,
}

/// The reading of one text, as far as it has come.
#[derive(Default)]
pub struct Reader<'text> {
    /// All of it, for the places of faults.
    pub text: &'text str,
    /// The slice of it that holds this row.
    pub part: &'text str,
    pub hints: Hints,
    pub numbers: Vec<Stones>,
    pub first_word: &'text str,
    pub notes: Vec<String>,
    pub alternatives: Vec<Alternative>,
}

/// Whether a first number that counts the rest is worth a note. In a typed row it is chance.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Medium {
    Typed,
    File,
}

impl<'text> Reader<'text> {
    pub fn new(text: &'text str, part: &'text str, hints: &Hints) -> Self {
        Self { text, part, hints: hints.clone(), ..Self::default() }
    }

    pub fn read_row(mut self, is_counted: bool, medium: Medium) -> Result<Input, ReadError> {
        let arrangement = if is_counted {
            self.read_counted(self.part)?
        } else if let Some(arrangement) = self.read_list()? {
            arrangement
        } else {
            self.read_lines()?
        };
        self.finish(arrangement, medium)
    }

    pub fn finish(mut self, arrangement: Arrangement, medium: Medium) -> Result<Input, ReadError> {
        self.settle_count(arrangement, medium)?;
        let row = Row::new(self.numbers)
            .map_err(|limit| ReadError::new(format!("There are too many numbers: {limit}.")))?;
        Ok(Input { notes: self.notes, alternatives: self.alternatives, ..row.into() })
    }

    pub fn fault(&self, part: &str, cause: impl ToString) -> ReadError {
        ReadError::at(self.text, part, cause.to_string())
    }

    /// A fault whose sentence starts with the part itself.
    pub fn blame(&self, part: &str, complaint: &str) -> ReadError {
        self.fault(part, format!("{} {complaint}", quoted(part)))
    }

    pub fn note(&mut self, note: impl FnOnce() -> String) {
        if self.notes.len() < MOST_NOTES {
            self.notes.push(note());
        } else if self.notes.len() == MOST_NOTES {
            self.notes.push("There is more of this kind further on.".into());
        }
    }

    pub fn skip(&mut self, part: &str) {
        if part.contains(char::is_alphanumeric) {
            self.note(|| format!("Skipped {}.", quoted(part.trim_matches(cells::is_separator))));
        }
    }

    pub fn push(&mut self, word: &'text str) -> Result<(), ReadError> {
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

    fn settle_count(&mut self, arrangement: Arrangement, medium: Medium) -> Result<(), ReadError> {
        let Some((&first, rest)) = self.numbers.split_first() else { return Ok(()) };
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
            (_, Arrangement::Row) if medium == Medium::Typed => {}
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
