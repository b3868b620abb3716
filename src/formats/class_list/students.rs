//! Which lines of a list are students.

use std::cmp::Reverse;
use std::ops::Range;

use itertools::Itertools;

use super::layout::Layout;
use super::table::ClassList;
use super::titles::Title;
use crate::formats::fault::ReadError;
use crate::teaching::homework::Student;
use crate::text::{counted, quoted};

/// Systems add these to every course.
const STAND_INS: [&str; 2] = ["Student, Test", "Test Student"];
/// A shorter number may be a mark or a year.
const FEWEST_DIGITS_IN_AN_ID: usize = 5;
const MOST_QUOTED: usize = 8;

/// One line under the header.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Listed {
    pub student: Student,
    pub gets_a_sheet: bool,
    /// The line itself, where it has no name.
    pub label: String,
}

impl ClassList {
    pub fn listed(&self, layout: &Layout) -> Vec<Listed> {
        let lines = layout.header.map_or(0, |header| header + 1)..self.lines.len();
        let keys = self.key_columns(layout, lines.clone());
        let listed = |line: usize| {
            let name = self.filled_in(line, &layout.columns).join(" ");
            let id = self.filled_in(line, &keys).next();
            let gets_a_sheet =
                !name.is_empty() && (id.is_some() || keys.is_empty()) && !STAND_INS.contains(&name.as_str());
            let label = if name.is_empty() { self.filled(line).join(", ") } else { name.clone() };
            Listed { student: Student { name, id: id.unwrap_or_default().into() }, gets_a_sheet, label }
        };
        lines.map(listed).collect()
    }

    fn filled_in(&self, line: usize, columns: &[usize]) -> impl Iterator<Item = &str> {
        columns.iter().map(move |&column| self.cell(line, column)).filter(|cell| !cell.is_empty())
    }

    /// The columns of ids and e-mail addresses, the best for a sheet first.
    fn key_columns(&self, layout: &Layout, lines: Range<usize>) -> Vec<usize> {
        let rank = |column: usize| {
            let cells = lines.clone().map(|line| self.cell(line, column));
            // Systems put their lines about dates and points above the students.
            let cells = cells.skip_while(|cell| cell.is_empty()).collect_vec();
            let filled = cells.iter().filter(|cell| !cell.is_empty()).collect_vec();
            let is_named =
                layout.header.is_some_and(|header| Title::of(self.cell(header, column)) == Some(Title::Id));
            let is_number = |cell: &&&str| {
                cell.chars().all(char::is_alphanumeric)
                    && cell.chars().filter(char::is_ascii_digit).count() >= FEWEST_DIGITS_IN_AN_ID
            };
            let is_address = filled.iter().all(|cell| cell.contains('@'));
            let is_common = 2 * filled.len() > cells.len() && lines.len() - cells.len() <= 3;
            let is_key = is_common
                && 2 * filled.iter().unique().count() > filled.len()
                && (is_named || is_address || filled.iter().all(is_number));
            is_key.then_some((is_address, Reverse(filled.len()), column))
        };
        let others = (0..self.width()).filter(|column| !layout.columns.contains(column));
        others.filter_map(rank).sorted().map(|(.., column)| column).collect()
    }

    /// What was taken, what was skipped and which names repeat. It fails if there is nobody to print.
    pub fn notes(&self, layout: &Layout, listed: &[Listed]) -> Result<Vec<String>, ReadError> {
        let names = || listed.iter().filter(|line| line.gets_a_sheet).map(|line| line.student.name.as_str());
        let first = names().next().ok_or_else(|| ReadError::new("The class list has no names."))?;
        if let Some(name) = names().find(|name| name.contains([char::REPLACEMENT_CHARACTER, '\0'])) {
            return Err(ReadError::new(format!(
                "{} has letters that cannot be read. Save the list as “CSV UTF-8”.",
                quoted(name)
            )));
        }
        let source = match layout.header {
            Some(header) => format!(
                "under {}",
                layout.columns.iter().map(|&column| quoted(self.cell(header, column))).join(" and ")
            ),
            None => format!("starting with {}", quoted(first)),
        };
        let titles = (0..layout.header.unwrap_or(0)).map(|line| self.filled(line).join(", "));
        let others = listed.iter().filter(|line| !line.gets_a_sheet).map(|line| line.label.clone());
        let notes = [
            Some(format!("Found {}, {source}.", counted(names().count(), "student"))),
            quoting("Skipped", titles.chain(others).collect()),
            quoting("More than one student is called", names().duplicates().map(str::to_owned).collect()),
        ];
        Ok(notes.into_iter().flatten().collect())
    }
}

/// A note that quotes the first few of `all`, if there are any.
fn quoting(what: &str, all: Vec<String>) -> Option<String> {
    let some = all.iter().take(MOST_QUOTED).map(|each| quoted(each)).join(", ");
    match all.len() {
        0 => None,
        1..=MOST_QUOTED => Some(format!("{what} {some}.")),
        count => Some(format!("{what} {some} and {} more.", count - MOST_QUOTED)),
    }
}
