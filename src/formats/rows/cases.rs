//! Finds the rows that a text may hold. Each is then read as if it were the whole text.

use itertools::Itertools;

use super::brackets::distinct_lists;
use super::cells::{filled_cells, records, words};
use super::lines::{holds_data, is_wrapped};
use super::number::{is_numeric, looks_like_a_decimal_comma, looks_like_thousands, starts_like_a_number};
use crate::formats::fault::{ReadError, offset_in};
use crate::formats::hints::{Case, Hints};
use crate::text::quoted;

/// The text of one row.
#[derive(Clone, Copy)]
pub struct Part<'text> {
    pub text: &'text str,
    /// Its first number is known to be its count.
    pub is_counted: bool,
}

#[derive(Default)]
pub struct Cases<'text> {
    pub parts: Vec<Part<'text>>,
    pub notes: Vec<String>,
}

impl<'text> Cases<'text> {
    /// Adds the rows of `example`, which is a slice of `text`.
    pub fn add(&mut self, text: &str, example: &'text str, hints: &Hints) -> Result<(), ReadError> {
        let plain = |text| Part { text, is_counted: false };
        let lists = distinct_lists(example);
        let lines = records(example).skip_while(|line| !holds_data(line));
        if hints.column.is_some() || lists.len() == 1 {
            self.parts.push(plain(example));
        } else if lists.len() > 1 {
            self.parts.extend(lists.into_iter().map(plain));
        } else if let Some(parts) = self.split_lines(text, example, &lines.collect_vec(), hints)? {
            self.parts.extend(parts);
        } else {
            self.parts.push(plain(example));
        }
        Ok(())
    }

    /// Nothing if the lines are one row or a table.
    fn split_lines(
        &mut self,
        text: &str,
        example: &'text str,
        lines: &[&'text str],
        hints: &Hints,
    ) -> Result<Option<Vec<Part<'text>>>, ReadError> {
        let [first, second, ..] = *lines else { return Ok(None) };
        let is_asked = hints.case != Case::TheOnly;
        let is_column = lines.iter().all(|line| numbers_in(line) <= 1);
        let has_header = records(example)
            .take_while(|line| !holds_data(line))
            .last()
            .is_some_and(|line| filled_cells(line).nth(1).is_some());
        let is_one_contest = lines.len() == 2 && lone_number(first).is_some() && numbers_in(second) > 1;
        if (is_column || has_header) && !is_asked
            || is_one_contest
            || is_wrapped(&example[offset_in(example, first)..])
        {
            return Ok(None);
        }

        // A judge may give the number of cases first, and may end them with a zero.
        let without_zero =
            lines.split_last().filter(|(last, _)| lone_number(last) == Some(0)).map(|(_, rest)| rest);
        let announced = lone_number(first);
        let framings = [lines]
            .into_iter()
            .chain(without_zero)
            .flat_map(|lines| [(&lines[1..], announced), (lines, None)]);
        let framings = framings
            .filter(|&(body, cases)| {
                !body.is_empty() && (cases.is_some() || body[0].as_ptr() == first.as_ptr())
            })
            .collect_vec();
        for split in [counted_cases, single_lines] {
            for &(body, cases) in &framings {
                let Some(parts) =
                    split(example, body).filter(|parts| cases.is_none_or(|cases| cases == parts.len()))
                else {
                    continue;
                };
                self.notes
                    .extend(cases.map(|cases| format!("Took the first {cases} as the number of rows.")));
                self.notes.extend(
                    (body.len() + usize::from(cases.is_some()) < lines.len())
                        .then(|| "Skipped the 0 that ends the rows.".into()),
                );
                let is_whole = parts.len() == 1 && body.len() == lines.len();
                return Ok((!is_whole).then_some(parts));
            }
        }
        let is_doubtful = |line: &&str| {
            looks_like_a_decimal_comma(line.trim()) || looks_like_thousands(line, |letter| letter == ',')
        };
        let misfits = lines
            .iter()
            .circular_tuple_windows()
            .filter(|(line, next)| lone_number(line).is_some_and(|count| count != numbers_in(next)));
        match misfits
            .map(|(line, _)| line.trim())
            .filter(|&line| line.as_ptr() != first.trim().as_ptr())
            .chain(announced.map(|_| first.trim()))
            .next()
        {
            Some(line)
                if !is_column
                    && !lines.iter().any(is_doubtful)
                    && lines.iter().all(|line| words(line).all(is_numeric)) =>
            {
                let message = format!(
                    "{} stands alone, but is not the count of the piles after it. Correct the count, or remove it if it is an answer.",
                    quoted(line)
                );
                Err(ReadError::at(text, line, message))
            }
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
        numbers => {
            if cell.contains('"') {
                1
            } else {
                numbers
            }
        }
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
        parts.push(Part {
            text: &example[offset_in(example, first)..offset_in(example, last) + last.len()],
            is_counted: true,
        });
    }
    Some(parts)
}

/// Each line is a row. A number alone would be a count that has gone wrong.
fn single_lines<'text>(_example: &'text str, lines: &[&'text str]) -> Option<Vec<Part<'text>>> {
    let rows = lines.iter().filter(|line| holds_data(line));
    rows.map(|&text| (numbers_in(text) > 1).then_some(Part { text, is_counted: false })).collect()
}
