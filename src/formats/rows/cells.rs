//! Cuts text into records, cells and words.
//!
//! The `csv` crate wants one delimiter known beforehand and copies its cells. Here the
//! separators may be mixed, and a cell must stay a slice so that an error can point at it.

use std::iter::from_fn;

use super::number::{is_numeric, is_padding};

pub fn is_delimiter(letter: char) -> bool {
    matches!(letter, ',' | ';' | '\t')
}

pub fn is_separator(letter: char) -> bool {
    is_delimiter(letter) || letter.is_whitespace()
}

pub fn is_blank(text: &str) -> bool {
    text.chars().all(|letter| is_delimiter(letter) || is_padding(letter))
}

/// Splits at each `is_boundary` that is not inside a quoted cell.
pub fn split_outside_quotes(text: &str, is_boundary: impl Fn(char) -> bool) -> impl Iterator<Item = &str> {
    // A quote that is never closed is an inch mark or a slip, and quotes nothing.
    let last_quote = text.rfind('"').map_or(0, |at| text.len() - at);
    let mut rest = Some(text);
    from_fn(move || {
        let text = rest.take()?;
        let (mut is_quoted, mut previous) = (false, ' ');
        for (at, letter) in text.char_indices() {
            if letter == '"' {
                let may_open = (is_separator(previous) || previous == '"') && text.len() - at > last_quote;
                is_quoted = !is_quoted && may_open;
            } else if !is_quoted && is_boundary(letter) {
                rest = Some(&text[at + letter.len_utf8()..]);
                return Some(&text[..at]);
            }
            previous = letter;
        }
        Some(text)
    })
}

/// The lines that hold something. A quoted cell may run over several.
pub fn records(text: &str) -> impl Iterator<Item = &str> {
    split_outside_quotes(text, |letter| matches!(letter, '\n' | '\r' | '\u{85}' | '\u{2028}'))
        .filter(|line| !is_blank(line))
}

/// What stands between separators of any kind.
pub fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split(is_separator).filter(|word| !is_blank(word))
}

/// What stands between delimiters of any kind, but for the empty cells.
pub fn filled_cells(record: &str) -> impl Iterator<Item = &str> {
    split_outside_quotes(record, is_delimiter).filter(|cell| !is_blank(cell))
}

/// Whether some cell between delimiters holds numbers and nothing else.
pub fn has_a_cell_of_numbers(record: &str) -> bool {
    filled_cells(record).any(|cell| words(cell).all(is_numeric))
}

/// What separates the columns of a table. Several spaces count as one.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Delimiter(pub char);

impl Delimiter {
    /// Tabs and semicolons come first, since a table that has them may have commas in its cells.
    pub fn of<'text>(records: impl Iterator<Item = &'text str>) -> Self {
        let sample: Vec<&str> = records.take(20).collect();
        let splits = |&delimiter: &char| {
            sample.iter().any(|record| {
                record.contains(delimiter) && Self(delimiter).raw_cells(record).nth(1).is_some()
            })
        };
        ['\t', ';', ','].into_iter().find(splits).map_or(Self(' '), Self)
    }

    /// The cells of a record, empty ones included, each with its quotes.
    pub fn raw_cells(self, record: &str) -> impl Iterator<Item = &str> {
        let cells = split_outside_quotes(record, move |letter| letter == self.0);
        cells.filter(move |cell| self.0 != ' ' || !cell.is_empty())
    }

    /// The cells of a record, empty ones included, without quotes and padding.
    pub fn cells(self, record: &str) -> impl Iterator<Item = &str> {
        self.raw_cells(record).map(|cell| cell.trim_matches(is_padding))
    }
}

pub fn has_digit(part: &str) -> bool {
    part.contains(|letter: char| letter.is_ascii_digit())
}
