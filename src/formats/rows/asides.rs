//! What stands around the rows of a text and is no part of them: answers, sums, item numbers and LaTeX.
//!
//! Each is overwritten with spaces, so that all else keeps its place.

use std::borrow::Cow;
use std::iter::once;

use itertools::Itertools;

use super::brackets::groups;
use super::cells::{has_digit, is_delimiter, records};
use super::number::starts_like_a_number;
use crate::formats::fault::offset_in;

const ANSWER_WORDS: [&str; 2] = ["output", "explanation"];
const QUESTION_WORDS: [&str; 2] = ["input", "example"];
const LATEX_MARKS: [&str; 11] =
    [r"\left", r"\right", r"\langle", r"\rangle", r"\quad", r"\(", r"\)", r"\[", r"\]", r"\;", r"\ "];

pub struct Cleared<'text> {
    pub text: Cow<'text, str>,
    /// What was overwritten and is worth a note.
    pub skipped: Vec<&'text str>,
    /// Where each further example begins.
    breaks: Vec<usize>,
}

impl<'text> Cleared<'text> {
    pub fn new(text: &'text str) -> Self {
        let (mut skipped, breaks) = answers(text);
        let is_in_an_answer = |part: &str| {
            let start = offset_in(text, part);
            let earlier = &skipped[..skipped.partition_point(|answer| offset_in(text, answer) <= start)];
            earlier.last().is_some_and(|answer| start < offset_in(text, answer) + answer.len())
        };
        let others = records(text).filter_map(item_number).chain(sums(text));
        skipped.extend(others.filter(|part| !is_in_an_answer(part)).collect_vec());

        let mut cleared = Cow::Borrowed(text);
        for part in skipped.iter().copied().chain(latex_marks(text)) {
            let start = offset_in(text, part);
            let blank = part.bytes().map(|byte| if b"\r\n".contains(&byte) { char::from(byte) } else { ' ' });
            cleared.to_mut().replace_range(start..start + part.len(), &blank.collect::<String>());
        }
        Self { text: cleared, skipped, breaks }
    }

    /// The text, cut between its examples.
    pub fn examples(&self) -> impl Iterator<Item = &str> {
        let bounds = once(0).chain(self.breaks.iter().copied()).chain([self.text.len()]);
        bounds.tuple_windows().map(|(start, end)| &self.text[start..end])
    }
}

/// Where one of `names` labels a part of a line: among its first two words, or in front of a colon.
fn label_in(line: &str, names: [&str; 2]) -> Option<usize> {
    let words = line.split(|letter: char| !letter.is_alphabetic()).filter(|word| !word.is_empty());
    let mut labels =
        words.enumerate().filter(|(_, word)| names.iter().any(|name| word.eq_ignore_ascii_case(name)));
    labels.find_map(|(index, word)| {
        let start = offset_in(line, word);
        let is_in_front = index < 2 && !has_digit(&line[..start]) && !line[..start].contains(is_delimiter);
        if is_in_front { Some(0) } else { line[start + word.len()..].starts_with(':').then_some(start) }
    })
}

/// Each runs from its label to the next example, whose start is given too.
fn answers(text: &str) -> (Vec<&str>, Vec<usize>) {
    let (mut answers, mut breaks, mut answer_start, mut has_row) = (Vec::new(), Vec::new(), None, false);
    for line in text.split(['\n', '\r']) {
        let start = offset_in(text, line);
        if label_in(line, QUESTION_WORDS) == Some(0)
            && (answer_start.is_some() || has_row && is_only_a_label(line))
        {
            answers.extend(answer_start.take().map(|answer_start| &text[answer_start..start]));
            breaks.push(start);
            has_row = false;
        }
        let label = label_in(line, ANSWER_WORDS);
        // The number of `Example 2:` is no row.
        has_row |= has_digit(line[..label.unwrap_or(line.len())].rsplit(':').next().unwrap_or_default())
            && !is_only_a_label(line);
        answer_start = answer_start.or(label.filter(|_| has_row).map(|label| start + label));
    }
    answers.extend(answer_start.map(|start| &text[start..]));
    (answers, breaks)
}

/// `Example 2`, or `Sample Input 2:`.
pub fn is_only_a_label(line: &str) -> bool {
    let after_words =
        line.trim_start_matches(|letter: char| !letter.is_ascii_digit() && !":=[".contains(letter));
    label_in(line, QUESTION_WORDS) == Some(0)
        && !has_digit(after_words.trim_start_matches(|letter: char| letter.is_ascii_digit()))
}

/// The `1.` of `1. 5, 40`. NumPy's `5. 40.` has none.
fn item_number(line: &str) -> Option<&str> {
    let mut words = line.split_whitespace();
    let (first, second) = (words.next()?, words.next()?);
    let digits = first.trim_start_matches('(').strip_suffix(['.', ')'])?;
    let is_item = digits.len() <= 3
        && digits.parse::<u16>().is_ok()
        && !second.trim_end_matches([']', ',']).ends_with('.');
    is_item.then_some(first)
}

/// `(4 + 40)`, but not `(+4, +40)`.
fn sums(text: &str) -> impl Iterator<Item = &str> {
    let is_operator = |letter| matches!(letter, '+' | '*' | '×' | '=');
    let is_sum = move |inside: &str| {
        let is_between_digits = |(before, letter, after): (char, char, char)| {
            is_operator(letter) && before.is_ascii_digit() && after.is_ascii_digit()
        };
        let stands_alone = |word: &str| {
            word.chars().exactly_one().is_ok_and(|letter| is_operator(letter) || matches!(letter, '-' | '−'))
        };
        !inside.contains([',', '['])
            && has_digit(inside)
            && (inside.split_whitespace().skip(1).any(stands_alone)
                || inside.chars().tuple_windows().any(is_between_digits))
    };
    groups(text)
        .filter(move |group| group.is_closed && group.whole.starts_with('(') && is_sum(group.inside))
        .map(|group| group.whole)
}

fn latex_marks(text: &str) -> Vec<&str> {
    let mut marks = Vec::new();
    for (start, backslash) in text.match_indices('\\') {
        let rest = &text[start..];
        marks.extend(match LATEX_MARKS.iter().find(|&mark| rest.starts_with(mark)) {
            Some(mark) => Some(&rest[..mark.len()]),
            // Between digits, this thin space marks thousands.
            None if rest.starts_with(r"\,") && text[..start].ends_with(',') => Some(&rest[..2]),
            None => rest[1..].starts_with(['{', '}']).then_some(backslash),
        });
    }
    // A dollar that closes a formula has no price after it.
    let is_formula = |line: &&str| {
        line.matches('$').count().is_multiple_of(2)
            && !line.rsplit('$').next().is_some_and(starts_like_a_number)
    };
    let formulas = text.lines().filter(|line| line.contains('$')).filter(is_formula);
    marks.extend(formulas.flat_map(|line| line.matches('$')));
    marks
}
