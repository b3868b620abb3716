//! Text without a list: headings, and under them one row, a count and a row, or a table.

use itertools::Itertools;

use super::asides::is_only_a_label;
use super::cells::{
    filled_cells, has_a_cell_of_numbers, has_digit, is_delimiter, is_separator, records, words,
};
use super::number::{is_failed_number, is_numeric, starts_like_a_number};
use super::reader::{Arrangement, Reader};
use crate::formats::fault::offset_in;
use crate::formats::{FirstNumber, ReadError};
use crate::text::quoted;

/// A title such as `Week 7` has a number too, but not in a cell of its own, and not mostly.
pub fn holds_data(record: &str) -> bool {
    has_digit(record)
        && !is_only_a_label(record)
        && (has_a_cell_of_numbers(record)
            || words(record).map(|word| if is_numeric(word) { 1 } else { -1 }).sum::<i64>() > 0)
}

impl<'text> Reader<'text> {
    pub(super) fn read_lines(&mut self) -> Result<Arrangement, ReadError> {
        let text = self.part;
        let ends_in_a_number = |record: &&str| {
            record.rsplit([' ', '=', ':']).find(|word| !word.is_empty()).is_some_and(is_numeric)
        };
        let first = records(text).find(|record| holds_data(record));
        let first =
            first.or_else(|| records(text).find(ends_in_a_number)).ok_or_else(|| self.no_numbers())?;
        let (headings, body) = text.split_at(offset_in(text, first));
        let (mut title, mut header) = (None, None);
        for heading in records(headings) {
            self.skip(heading);
            title = header.replace(heading);
        }
        if let Some(cell) = header.and_then(|header| mistyped_pile(title, header)) {
            self.push(cell)?;
        }

        let rest = &body[first.len()..];
        // Above one number to a line, `5 stones` is more likely the first of them than a heading.
        if let Some(header) = header.filter(|header| words(header).next().is_some_and(is_numeric))
            && records(body).all(|record| words(record).count() == 1)
        {
            self.push(header.trim_matches(is_separator))?;
        }
        if self.hints.column.is_some() {
            self.read_column(header, body)
        } else if records(rest).next().is_none() {
            self.read_labelled_row(first)
        } else if is_wrapped(body) {
            self.note(|| "Joined the lines into one row, since each ends with a comma.".into());
            self.read_labelled_row(body)
        } else if let Some(count) = self.contest_count(first, rest) {
            self.push(count)?;
            self.read_counted(rest)
        } else {
            self.read_column(header, body)
        }
    }

    /// A number alone on its line, above one line of several, or above just as many as it says.
    fn contest_count(&self, first: &'text str, rest: &str) -> Option<&'text str> {
        let count = words(first).exactly_one().ok()?;
        let several =
            |record: &str| words(record).take(2).filter(|word| starts_like_a_number(word)).count() == 2;
        let second = records(rest).next().filter(|second| several(second))?;
        let may_be_one_number = second.contains('"') && words(second).count() == 2;
        let is_last = records(rest).nth(1).is_none();
        let fits = || count.parse() == Ok(words(rest).count()) && !rest.contains(is_delimiter);
        (is_last && !may_be_one_number || self.hints.first_number == FirstNumber::Count || fits())
            .then_some(count)
    }

    fn no_numbers(&self) -> ReadError {
        let mistyped = words(self.part).find(|word| starts_like_a_number(word) && !is_numeric(word));
        match (mistyped, words(self.part).find(|word| !is_numeric(word))) {
            (Some(word), _) => self.blame(word, "is not a whole number."),
            (None, Some(word)) => {
                self.fault(word, format!("Found no piles: {} is not a whole number.", quoted(word)))
            }
            (None, None) => {
                ReadError::new("There are no piles: the text is empty. The empty row is written [].")
            }
        }
    }
}

/// The line just above the numbers may be no header, but their first line with a fault in it.
fn mistyped_pile<'text>(title: Option<&str>, header: &'text str) -> Option<&'text str> {
    let (last, width) = (filled_cells(header).last()?.trim(), filled_cells(header).count());
    let is_one_word = words(last).count() == 1 && (width == 1 || !starts_like_a_number(last));
    let is_second_header = width > 1 && title.is_some_and(|title| filled_cells(title).count() == width);
    (is_one_word && is_failed_number(last) || is_second_header && last.contains(char::is_numeric))
        .then_some(last)
}

/// Every line but the last ends with a comma, and not because a spreadsheet padded it.
pub fn is_wrapped(body: &str) -> bool {
    let goes_on = |record: &str| record.trim_end().ends_with(',');
    records(body).tuple_windows().all(|(record, _)| goes_on(record) && !record.contains(",,"))
        && records(body).last().is_some_and(|last| !goes_on(last) && words(last).all(is_numeric))
        && !records(body).map(|record| record.matches(',').count()).all_equal()
}
