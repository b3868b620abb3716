//! Finds the rows that a text may hold. Each is then read as if it were the whole text.

use std::iter::once;

use itertools::{Itertools, iproduct};

use super::brackets::distinct_lists;
use super::cells::{filled_cells, records, words};
use super::lines::{holds_data, is_wrapped};
use super::number::{is_numeric, may_be_one_number, starts_like_a_number};
use super::reader::Reader;
use crate::formats::fault::{ReadError, offset_in};
use crate::formats::hints::Case;

/// The text of one row.
#[derive(Clone, Copy)]
pub struct Part<'text> {
    pub text: &'text str,
    /// Its first number is known to be its count.
    pub is_counted: bool,
}

impl<'text> Reader<'text> {
    /// The rows of `example`, which is a slice of the text.
    pub(super) fn parts_of(&mut self, example: &'text str) -> Result<Vec<Part<'text>>, ReadError> {
        let plain = |text| Part { text, is_counted: false };
        let parts = match distinct_lists(example) {
            lists if self.hints.column.is_some() || lists.len() == 1 => None,
            lists if lists.is_empty() => self.split_lines(example)?,
            lists => Some(lists.into_iter().map(plain).collect()),
        };
        Ok(parts.unwrap_or_else(|| vec![plain(example)]))
    }

    /// Nothing if the lines are one row or a table.
    fn split_lines(&mut self, example: &'text str) -> Result<Option<Vec<Part<'text>>>, ReadError> {
        let lines = &records(example).skip_while(|line| !holds_data(line)).collect_vec()[..];
        let [first, second, ..] = *lines else { return Ok(None) };
        let is_asked = self.hints.case != Case::TheOnly;
        let is_column = lines.iter().all(|line| numbers_in(line) <= 1);
        let heading = records(example).take_while(|line| !holds_data(line)).last();
        let has_header = heading.is_some_and(|line| filled_cells(line).nth(1).is_some());
        let is_one_contest = lines.len() == 2 && lone_number(first).is_some() && numbers_in(second) > 1;
        if (is_column || has_header) && !is_asked
            || is_one_contest
            || is_wrapped(&example[offset_in(example, first)..])
        {
            return Ok(None);
        }

        // A judge may give the number of cases first, and may end them with a zero.
        let announced = lone_number(first);
        let without_zero = lines.split_last().filter(|(last, _)| lone_number(last) == Some(0));
        let framings = once(lines).chain(without_zero.map(|(_, rest)| rest)).flat_map(|lines| {
            let under_a_number = announced
                .filter(|&cases| cases > 0 && lines.len() > 1)
                .map(|cases| (&lines[1..], Some(cases)));
            under_a_number.into_iter().chain([(lines, None)])
        });
        for (split, (body, cases)) in iproduct!([counted_cases, single_lines], framings) {
            if let Some(parts) =
                split(example, body).filter(|parts| cases.is_none_or(|cases| cases == parts.len()))
            {
                self.notes
                    .extend(cases.map(|cases| format!("Took the first {cases} as the number of rows.")));
                if body.len() + usize::from(cases.is_some()) < lines.len() {
                    self.notes.push("Skipped the 0 that ends the rows.".into());
                }
                let is_whole = parts.len() == 1 && body.len() == lines.len();
                return Ok((!is_whole).then_some(parts));
            }
        }

        let is_plain =
            |line: &&str| words(line).all(is_numeric) && !may_be_one_number(line, |letter| letter == ',');
        let later_lines = lines.iter().copied().circular_tuple_windows().skip(1);
        let mut misfits = later_lines
            .filter(|(line, next)| lone_number(line).is_some_and(|count| count != numbers_in(next)));
        match misfits.next().map(|(line, _)| line).or(announced.map(|_| first)) {
            Some(line) if !is_column && lines.iter().all(is_plain) => Err(self.blame(
                line.trim(),
                "stands alone, but is not the count of the piles after it. Correct the count, or remove it if it is an answer.",
            )),
            _ => Ok(None),
        }
    }
}

/// A quoted cell counts once, whatever it holds.
fn numbers_in(line: &str) -> usize {
    let after_label = line.rsplit([':', '=']).next().unwrap_or(line);
    let cells = filled_cells(after_label).collect_vec();
    let in_cell = |cell: &str| match words(cell).filter(|word| starts_like_a_number(word)).count() {
        numbers if cells.len() == 1 && !cell.contains('"') => numbers,
        // The 7 of `Week 7` is part of a label.
        _ if !words(cell).next().is_some_and(starts_like_a_number) => 0,
        _ if cell.contains('"') => 1,
        numbers => numbers,
    };
    cells.iter().copied().map(in_cell).sum()
}

fn lone_number(line: &str) -> Option<usize> {
    words(line).exactly_one().ok()?.parse().ok()
}

/// Each case is a count alone on its line, and then lines with just as many piles.
fn counted_cases<'text>(example: &'text str, lines: &[&'text str]) -> Option<Vec<Part<'text>>> {
    let (mut lines, mut parts) = (lines.iter().copied(), Vec::new());
    while let Some(first) = lines.next() {
        let (mut missing, mut last) = (lone_number(first).filter(|&count| count > 0)?, first);
        while missing > 0 {
            last = lines.next()?;
            missing = missing.checked_sub(words(last).count())?;
        }
        let text = &example[offset_in(example, first)..offset_in(example, last) + last.len()];
        parts.push(Part { text, is_counted: true });
    }
    Some(parts)
}

/// Each line is a row. A number alone would be a count that has gone wrong.
fn single_lines<'text>(_example: &'text str, lines: &[&'text str]) -> Option<Vec<Part<'text>>> {
    let rows = lines.iter().filter(|line| holds_data(line));
    rows.map(|&text| (numbers_in(text) > 1).then_some(Part { text, is_counted: false })).collect()
}
