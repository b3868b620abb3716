//! Numbers that make one row, with any mix of separators and perhaps a label in front.

use super::cells::{
    filled_cells, is_blank, is_delimiter, is_separator, records, split_outside_quotes, words,
};
use super::number::{
    doubt_about, is_failed_number, is_numeric, is_padding, looks_like_a_decimal_comma, looks_like_thousands,
};
use super::reader::{Arrangement, Reader};
use crate::formats::fault::{ReadError, offset_in};
use crate::text::quoted;

fn is_no_break_space(letter: char) -> bool {
    matches!(letter, '\u{a0}' | '\u{2009}' | '\u{202f}')
}

impl<'text> Reader<'text> {
    pub(super) fn read_labelled_row(&mut self, record: &'text str) -> Result<Arrangement, ReadError> {
        let (label, numbers) = record.split_at(self.label_length(record)?);
        self.skip(label);
        self.read_numbers(numbers).map(|()| Arrangement::Row)
    }

    /// Lines of numbers, where the row's first is its count.
    pub(super) fn read_counted(&mut self, lines: &'text str) -> Result<Arrangement, ReadError> {
        records(lines).try_for_each(|record| self.read_numbers(record)).map(|()| Arrangement::Contest)
    }

    /// A label has a letter and does not begin as a number does, so that `5O` is a typo.
    fn label_length(&self, record: &str) -> Result<usize, ReadError> {
        let is_label = |part: &str| {
            part.contains(char::is_alphabetic) && !words(part).next().is_some_and(is_failed_number)
        };
        let sign = record.rfind([':', '=']);
        if let Some(at) = sign.filter(|&at| is_label(&record[..at]) && !record[..at].contains(['"', ','])) {
            return Ok(at + 1);
        }
        let is_one_cell = filled_cells(record).take(2).count() == 1;
        let is_boundary = if is_one_cell { is_separator } else { is_delimiter };
        let parts = split_outside_quotes(record, is_boundary).filter(|part| !is_blank(part));
        let Some(label) = parts.take_while(|part| is_label(part)).last() else { return Ok(0) };
        let end = offset_in(record, label) + label.len();
        // A spreadsheet's `Week 7,5,40` has a clear label. A typed `Stones 7, 5, 40` has not.
        let numbers_at_end = label.rsplit(' ').take_while(|word| is_numeric(word)).count();
        if numbers_at_end > usize::from(record[end..].get(1..2) != Some(" ")) && !label.ends_with('"') {
            return Err(
                self.blame(label, "could be a label, or a label and piles. Put a colon after the label.")
            );
        }
        Ok(end)
    }

    pub(super) fn read_numbers(&mut self, part: &'text str) -> Result<(), ReadError> {
        let part = part.trim_matches(is_separator);
        self.refuse_doubtful_commas(part)?;
        self.refuse_doubtful_spaces(part)?;
        if [",,", ";;", "\t\t"].iter().any(|empty_cell| part.contains(empty_cell)) {
            self.note(|| "Skipped the empty cells between the piles.".into());
        }
        let is_one_quoted_row =
            part.matches('"').count() == 2 && part.starts_with('"') && part.ends_with('"');
        let part = if is_one_quoted_row { part.trim_matches('"') } else { part };
        for word in split_outside_quotes(part, is_separator).filter(|word| !is_blank(word)) {
            self.push(word.trim_matches(is_padding))?;
        }
        Ok(())
    }

    /// Beside other separators, the space in `1 000` may belong to the number.
    fn refuse_doubtful_spaces(&self, part: &str) -> Result<(), ReadError> {
        let spaced_thousands = |is_boundary: fn(char) -> bool, is_space: fn(char) -> bool| {
            let has_both = part.contains(is_boundary) && part.contains(is_space);
            has_both.then(|| part.split(is_boundary).find(|cell| looks_like_thousands(cell, is_space)))?
        };
        let doubtful = spaced_thousands(is_delimiter, |letter| letter == ' ').or_else(|| {
            spaced_thousands(|letter| is_separator(letter) && !is_no_break_space(letter), is_no_break_space)
        });
        doubtful.map_or(Ok(()), |cell| Err(self.fault(cell, doubt_about(cell))))
    }

    /// A comma between digits separates piles if nothing else does. Beside other separators, it
    /// may belong to a number.
    fn refuse_doubtful_commas(&mut self, part: &str) -> Result<(), ReadError> {
        let is_other_separator = |letter| letter != ',' && is_separator(letter);
        if !part.contains(',') || !part.contains(is_other_separator) {
            return Ok(());
        }
        let chunks = || part.split(is_other_separator);
        let commas_separate =
            chunks().any(|chunk| chunk.ends_with(',') || chunk.matches(',').nth(1).is_some());
        let mut has_noted = false;
        for chunk in chunks().map(|chunk| chunk.trim_matches(',')) {
            let may_be_decimal = looks_like_a_decimal_comma(chunk);
            if looks_like_thousands(chunk, |letter| letter == ',') || may_be_decimal && !commas_separate {
                return Err(self.fault(chunk, doubt_about(chunk)));
            }
            if may_be_decimal && !std::mem::replace(&mut has_noted, true) {
                self.note(|| format!("Read {} as two piles.", quoted(chunk)));
            }
        }
        Ok(())
    }
}
