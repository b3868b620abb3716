//! A table, of which one column is the row.

use std::collections::BTreeMap;

use itertools::Itertools;

use super::cells::{Delimiter, records, words};
use super::number::{doubt_about, is_numeric, looks_like_thousands, may_be_one_number};
use super::reader::{Arrangement, Reader};
use crate::formats::fault::offset_in;
use crate::formats::{Alternative, Hints, ReadError};
use crate::game::Row;
use crate::text::{grouped, quoted, shortened};

/// A wider table is several rows, whatever it was meant as.
const MOST_COLUMNS: usize = 64;
const MOST_COLUMNS_OFFERED: usize = 8;

struct Table<'text> {
    delimiter: Delimiter,
    names: Vec<&'text str>,
    body: &'text str,
}

impl Table<'_> {
    fn name(&self, column: usize) -> Option<&str> {
        self.names.get(column).copied().filter(|name| !name.is_empty())
    }

    fn describe(&self, column: usize) -> String {
        let name = self.name(column).map(|name| format!(" {}", quoted(name)));
        format!("column {}{}", column + 1, name.unwrap_or_default())
    }

    /// For each column that has any, how many of its cells hold numbers.
    fn numbers_by_column(&self) -> BTreeMap<usize, usize> {
        let mut counts = BTreeMap::new();
        for record in records(self.body).take(Row::MOST_PILES + 2) {
            let cells = self.delimiter.cells(record).enumerate();
            let numeric = cells.filter(|(_, cell)| !cell.is_empty() && words(cell).all(is_numeric));
            for (column, _) in numeric.take(MOST_COLUMNS + 1) {
                *counts.entry(column).or_default() += 1;
            }
        }
        counts
    }
}

impl<'text> Reader<'text> {
    pub(super) fn read_column(
        &mut self,
        header: Option<&'text str>,
        body: &'text str,
    ) -> Result<Arrangement, ReadError> {
        let delimiter = Delimiter::of(records(body));
        let names =
            header.map(|header| delimiter.cells(header).take(MOST_COLUMNS).collect()).unwrap_or_default();
        let table = Table { delimiter, names, body };
        let column = match &self.hints.column {
            Some(wanted) => named_column(&table, wanted)?,
            None => self.only_column(&table)?,
        };
        let mut has_other_cells = false;
        for record in records(body) {
            let mut cells = delimiter.cells(record);
            let label = cells.by_ref().take(column).filter(|cell| !cell.is_empty()).last();
            let cell = cells.next().unwrap_or_default();
            has_other_cells |= label.is_some() || cells.any(|cell| !cell.is_empty());
            if cell.is_empty() || label.is_some_and(is_summary) {
                self.skip(record);
            } else if cell.contains(' ')
                && words(cell).all(is_numeric)
                && !looks_like_thousands(cell, |letter| letter == ' ')
            {
                return Err(self.several_rows(record));
            } else {
                self.push(cell)?;
            }
        }
        if self.numbers.is_empty() {
            return Err(ReadError::new(format!("There are no piles in {}.", table.describe(column))));
        }
        if !has_other_cells && let Some(record) = after_a_gap(self.text, header, body) {
            let gap = format!("Skipped a gap above {}. Is a pile missing there?", quoted(record));
            self.notes.push(self.fault(record, gap).to_string());
        }
        if has_other_cells && self.hints.column.is_none() {
            self.notes.push(format!("Took the piles from {}.", table.describe(column)));
        }
        Ok(Arrangement::Column)
    }

    fn several_rows(&self, record: &str) -> ReadError {
        let record = record.trim();
        if may_be_one_number(record, |letter| letter == ',' || letter == ' ') {
            return self.fault(record, doubt_about(record));
        }
        self.blame(record, "does not fit the lines around it, which are neither one column nor a row each.")
    }

    fn only_column(&self, table: &Table<'_>) -> Result<usize, ReadError> {
        let counts = table.numbers_by_column();
        if counts.len() <= 1 {
            return Ok(counts.into_keys().next().unwrap_or(0));
        }
        let has_names = counts.keys().all(|&column| table.name(column).is_some());
        let width = |record: &str| words(record).filter(|word| is_numeric(word)).count();
        let mut lines = records(table.body);
        let first = lines.next().unwrap_or_default();
        if counts.len() > MOST_COLUMNS || !has_names && !counts.values().all_equal() {
            let first_width = width(first);
            let odd = lines.find(|record| width(record) != first_width).unwrap_or(first);
            return Err(self.several_rows(if first_width == 2 && width(odd) == 1 { first } else { odd }));
        }
        let offered = || counts.keys().copied().take(MOST_COLUMNS_OFFERED);
        let described = offered().map(|column| table.describe(column)).join(", ");
        let complaint = format!("has {} columns of numbers: {described}. Choose one.", grouped(counts.len()));
        let choice = |column: usize| Alternative {
            label: table
                .name(column)
                .map_or_else(|| format!("Column {}", column + 1), |name| shortened(name, 20)),
            hints: Hints { column: Some((column + 1).to_string()), ..self.hints.clone() },
        };
        let mut error = self.blame(first, &complaint);
        error.alternatives = offered().map(choice).collect();
        Err(error)
    }
}

/// The first line that has an empty one above it, unless they all have.
fn after_a_gap<'text>(text: &str, header: Option<&'text str>, body: &'text str) -> Option<&'text str> {
    let is_gap = |(above, below): &(&str, &str)| {
        let between = &text[offset_in(text, above) + above.len()..offset_in(text, below)];
        between != "\r\n" && between.chars().count() > 1
    };
    let neighbours = || header.into_iter().chain(records(body)).tuple_windows();
    neighbours().find(is_gap).filter(|_| !neighbours().all(|pair| is_gap(&pair))).map(|(_, below)| below)
}

/// A number counts columns from 1. Anything else is a name in the header.
fn named_column(table: &Table<'_>, wanted: &str) -> Result<usize, ReadError> {
    if let Some(column) = wanted.parse::<usize>().ok().and_then(|number| number.checked_sub(1)) {
        return Ok(column);
    }
    let is_wanted = |name: &&str| name.to_lowercase() == wanted.trim().to_lowercase();
    table.names.iter().positions(is_wanted).exactly_one().map_err(|mut matches| {
        let fault = if matches.next().is_some() { "more than one" } else { "no" };
        let names = table.names.iter().take(MOST_COLUMNS_OFFERED).map(|name| quoted(name)).join(", ");
        let header =
            if names.is_empty() { "There is no header".into() } else { format!("The header has {names}") };
        ReadError::new(format!(
            "There is {fault} column {}. {header}, and columns count from 1.",
            quoted(wanted)
        ))
    })
}

/// The label of a spreadsheet's last line, whose number is no pile.
fn is_summary(label: &str) -> bool {
    let is_summary_word = |word: &str| {
        ["total", "totals", "sum", "average", "mean"].iter().any(|name| word.eq_ignore_ascii_case(name))
    };
    label.split([' ', ':']).any(is_summary_word)
}
