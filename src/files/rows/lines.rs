//! Text without a list: headings, and under them one row, a count and a row, or a table.

use itertools::Itertools;

use super::{
    FirstNumber, Layout, Reader,
    cells::{has_a_cell_of_numbers, is_delimiter, records, words},
    number::{is_numeric, starts_like_a_number},
};
use crate::{
    files::{ReadError, fault::offset_in},
    game::words::quoted,
};

/// A title such as `Week 7` has a number too, but not in a cell of its own, and not mostly.
fn holds_data(record: &str) -> bool {
    record.contains(|letter: char| letter.is_ascii_digit())
        && (has_a_cell_of_numbers(record)
            || words(record).map(|word| if is_numeric(word) { 1 } else { -1 }).sum::<i64>() > 0)
}

impl<'text> Reader<'text> {
    pub(super) fn read_lines(&mut self) -> Result<Layout, ReadError> {
        let text = self.text;
        let first = records(text)
            .find(|record| holds_data(record))
            .or_else(|| {
                records(text).find(|record| {
                    record.rsplit([' ', '=', ':']).find(|word| !word.is_empty()).is_some_and(is_numeric)
                })
            })
            .ok_or_else(|| self.no_numbers())?;
        let (headings, body) = text.split_at(offset_in(text, first));
        let mut header = None;
        for heading in records(headings) {
            self.skip(heading);
            header = Some(heading);
        }
        // One word just above the numbers that is no name is more likely a mistyped pile.
        if let Some(Ok(word)) = header.map(|header| words(header).exactly_one())
            && word.contains(|letter: char| letter.is_ascii_digit())
            && (starts_like_a_number(word) || !word.contains(char::is_alphabetic))
        {
            self.push(word)?;
        }

        let rest = &body[first.len()..];
        if self.choices.column.is_some() {
            self.read_column(header, body)?;
            Ok(Layout::Column)
        } else if records(rest).next().is_none() {
            self.read_labelled_row(first)?;
            Ok(Layout::Row)
        } else if is_wrapped(body) {
            self.note(|| "Joined the lines into one row, since each ends with a comma.".into());
            self.read_labelled_row(body)?;
            Ok(Layout::Row)
        } else if let Some(count) = self.contest_count(first, rest) {
            self.push(count)?;
            records(rest).try_for_each(|record| self.read_numbers(record))?;
            Ok(Layout::Contest)
        } else {
            self.read_column(header, body)?;
            Ok(Layout::Column)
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
        (is_last && !may_be_one_number || self.choices.first_number == FirstNumber::Count || fits())
            .then_some(count)
    }

    fn no_numbers(&self) -> ReadError {
        let faulty = || words(self.text).filter(|word| !is_numeric(word));
        let suspect = faulty().find(|word| starts_like_a_number(word)).or_else(|| faulty().next());
        match suspect {
            Some(part) => self.fault(part, format!("{} is not a whole number.", quoted(part))),
            None => ReadError::new("There are no piles: the text is empty. The empty row is written []."),
        }
    }
}

/// Every line but the last ends with a comma, and not because a spreadsheet padded it.
fn is_wrapped(body: &str) -> bool {
    let goes_on = |record: &str| record.trim_end().ends_with(',');
    records(body).tuple_windows().all(|(record, _)| goes_on(record) && !record.contains(",,"))
        && records(body).last().is_some_and(|last| !goes_on(last) && words(last).all(is_numeric))
        && !records(body).map(|record| record.matches(',').count()).all_equal()
}
