use itertools::Itertools;

use super::titles::{Title, is_never_in_a_name};
use crate::formats::bytes::decode;
use crate::formats::fault::ReadError;
use crate::formats::rows::{Delimiter, records};
use crate::text::{grouped, is_invisible};

/// Far more than any class, and few enough to list in the window.
const MOST_LINES: usize = 10_000;
const MOST_COLUMNS: usize = 500;

/// A list's lines, cut into cells.
#[derive(Debug)]
pub struct ClassList {
    pub(super) lines: Vec<Vec<String>>,
}

impl ClassList {
    pub fn read(bytes: &[u8]) -> Result<Self, ReadError> {
        let text = decode(bytes);
        let lines = records(&text)
            .filter(|line| !line.trim_start_matches('"').starts_with("sep="))
            .take(MOST_LINES + 1)
            .collect_vec();
        if lines.is_empty() {
            return Err(ReadError::new("The class list has no names."));
        } else if lines.len() > MOST_LINES {
            return Err(ReadError::new(format!("A class list has at most {} lines.", grouped(MOST_LINES))));
        }
        let delimiter = delimiter_of(&lines);
        let cells = |line: &&str| match delimiter {
            Some(delimiter) => delimiter.raw_cells(line).take(MOST_COLUMNS).map(unquoted).collect(),
            None => vec![unquoted(line.trim_end_matches([',', ';', '\t']))],
        };
        Ok(Self { lines: lines.iter().map(cells).collect() })
    }

    pub fn width(&self) -> usize {
        let ends = self.lines.iter().filter_map(|line| line.iter().rposition(|cell| !cell.is_empty()));
        ends.max().map_or(1, |last| last + 1)
    }

    pub(super) fn cell(&self, line: usize, column: usize) -> &str {
        self.lines.get(line).and_then(|line| line.get(column)).map_or("", String::as_str)
    }

    pub(super) fn filled(&self, line: usize) -> impl Iterator<Item = &str> {
        self.lines[line].iter().map(String::as_str).filter(|cell| !cell.is_empty())
    }
}

/// The one that cuts the most lines into the same number of cells. Nothing if each line is one name.
fn delimiter_of(lines: &[&str]) -> Option<Delimiter> {
    let evenness = |delimiter: Delimiter| {
        let widths =
            lines.iter().map(|line| delimiter.raw_cells(line).count()).filter(|&width| width > 1).counts();
        widths.into_values().max().unwrap_or(0)
    };
    // Tabs and semicolons win a tie, since a table that has them may have commas in its cells.
    let delimiter =
        [',', ';', '\t'].map(Delimiter).into_iter().max_by_key(|&delimiter| evenness(delimiter))?;

    // `Lovelace, Ada` is a name, and `Lovelace,Ada` or `7, Ada` a table.
    let is_name = |line: &&str| {
        let cells = delimiter.raw_cells(line).filter(|cell| !cell.trim().is_empty()).collect_vec();
        let [before, after] = cells[..] else { return cells.len() < 2 };
        delimiter == Delimiter(',')
            && after.starts_with(' ')
            && !line.contains(is_never_in_a_name)
            && [before, after].iter().any(|cell| Title::of(cell).is_none())
    };
    Some(delimiter).filter(|_| !lines.iter().all(is_name))
}

fn unquoted(cell: &str) -> String {
    let cell = cell.replace(is_invisible_padding, "");
    let inside = cell.trim().strip_prefix('"').and_then(|rest| rest.strip_suffix('"'));
    inside.map_or(cell.clone(), |inside| inside.replace("\"\"", "\"")).split_whitespace().join(" ")
}

/// The joiners are left, since Persian and Indian names are spelt with them.
fn is_invisible_padding(letter: char) -> bool {
    is_invisible(letter) && !matches!(letter, '\u{200c}' | '\u{200d}')
}
