//! A list in brackets, with code or a label around it.

use std::iter::from_fn;
use std::mem::replace;

use itertools::Itertools;

use super::cells::{has_a_cell_of_numbers, has_digit, is_blank, records, words};
use super::number::starts_like_a_number;
use super::reader::{Arrangement, Reader};
use crate::formats::fault::{ReadError, offset_in};
use crate::text::quoted;

const DEEPEST_NESTING: usize = 100;
const OPENERS: [char; 3] = ['[', '(', '{'];
const BRACKETS: [char; 6] = ['[', '(', '{', ']', ')', '}'];

/// An opening bracket and what follows it, up to the next bracket of any kind.
#[derive(Clone, Copy)]
pub struct Group<'text> {
    /// With its brackets.
    pub whole: &'text str,
    pub inside: &'text str,
    pub is_closed: bool,
}

impl Group<'_> {
    fn has_several(self) -> bool {
        words(self.inside).nth(1).is_some()
    }

    /// Words in brackets, as in `(week 7)`, are prose. A list has a number first, or mostly numbers.
    fn is_list(self) -> bool {
        words(self.inside).next().is_some_and(starts_like_a_number)
            || words(self.inside).filter(|word| starts_like_a_number(word)).nth(1).is_some()
    }
}

pub fn groups(text: &str) -> impl Iterator<Item = Group<'_>> {
    let mut rest = text;
    from_fn(move || {
        let opened = &rest[rest.find(OPENERS)?..];
        let end = opened[1..].find(BRACKETS).map_or(opened.len(), |at| at + 1);
        let is_closed = matches!(
            (&opened[..1], opened.get(end..=end)),
            ("[", Some("]")) | ("(", Some(")")) | ("{", Some("}"))
        );
        rest = &opened[end..];
        Some(Group { whole: &opened[..end + usize::from(is_closed)], inside: &opened[1..end], is_closed })
    })
}

/// The lists that differ from each other. `In` and `Out` of a notebook show one list twice.
pub fn distinct_lists(text: &str) -> Vec<&str> {
    // A lone number in brackets is a row only where a list would stand, and else a size or a prompt.
    let is_row = |group: &Group<'_>| {
        let before = text[..offset_in(text, group.whole)].trim_end_matches(' ');
        group.has_several()
            || !group.whole.starts_with('(')
                && (before.is_empty() || before.ends_with(['=', ',', '[', '{', '\n', '\r']))
    };
    let lists = groups(text).filter(|group| group.is_list() && is_row(group)).collect_vec();
    let is_one = lists.iter().all(|list| words(list.inside).eq(words(lists[0].inside)));
    lists.iter().take(if is_one { 1 } else { lists.len() }).map(|list| list.whole).collect()
}

/// The stretches of `text` that no opening bracket begins.
fn outside_brackets(text: &str) -> impl Iterator<Item = &str> {
    let mut is_inside = false;
    text.split_inclusive(BRACKETS).filter_map(move |piece| {
        let was_inside = replace(&mut is_inside, piece.ends_with(OPENERS));
        (!was_inside).then(|| piece.trim_end_matches(BRACKETS))
    })
}

impl<'text> Reader<'text> {
    /// Reads the text's one list. `None` means that the brackets, if any, are only prose.
    pub(super) fn read_list(&mut self) -> Result<Option<Arrangement>, ReadError> {
        let text = self.part;
        // A lone number in brackets beside a longer list is a size or a prompt: `a[4]`, `In [1]:`.
        let mut lists = groups(text).filter(|group| group.is_list() && group.has_several());
        let Some(list) = lists.next().or_else(|| groups(text).filter(|group| group.is_list()).last()) else {
            let empty = groups(text)
                .find(|group| group.is_closed && is_blank(group.inside))
                .filter(|_| !has_digit(text));
            return Ok(empty.map(|empty| {
                self.around(empty).into_iter().for_each(|part| self.skip(part));
                Arrangement::List
            }));
        };
        let [before, after] = self.around(list);
        let holds_numbers = |piece: &&str| has_digit(piece) && records(piece).any(has_a_cell_of_numbers);
        let mut stray =
            [before, after].into_iter().flat_map(outside_brackets).filter(holds_numbers).peekable();
        let may_be_prose = !list.has_several() || list.whole.starts_with('(');
        let is_alone = !has_digit(before) && !has_digit(after);
        if may_be_prose && stray.peek().is_some() || !list.has_several() && !is_alone {
            return Ok(None);
        }

        if !list.is_closed {
            let message = format!("The bracket before {} is not closed.", quoted(list.inside));
            return Err(self.fault(list.whole, message));
        }
        let count = Some(before.trim())
            .filter(|count| count.parse::<usize>().is_ok() && before.contains(['\n', '\r']));
        if let Some(piece) = stray.nth(usize::from(count.is_some())) {
            return Err(self.blame(piece.trim(), "is outside the brackets. Keep only the row."));
        }
        match count {
            Some(count) => self.push(count)?,
            None => self.skip(before),
        }
        self.read_numbers(list.inside)?;
        self.skip(after);
        Ok(Some(if count.is_some() { Arrangement::Contest } else { Arrangement::List }))
    }

    pub(super) fn refuse_deep_nesting(&self) -> Result<(), ReadError> {
        let mut depth = 0_usize;
        let too_deep = self.text.match_indices(BRACKETS).find(|(_, bracket)| {
            depth = if bracket.starts_with(OPENERS) { depth + 1 } else { depth.saturating_sub(1) };
            depth > DEEPEST_NESTING
        });
        let Some(part) = too_deep.map(|(at, _)| &self.text[at..]) else { return Ok(()) };
        let message =
            format!("The brackets at {} are nested past the limit of {DEEPEST_NESTING}.", quoted(part));
        Err(self.fault(part, message))
    }

    fn around(&self, group: Group<'_>) -> [&'text str; 2] {
        let start = offset_in(self.part, group.whole);
        [&self.part[..start], &self.part[start + group.whole.len()..]]
    }
}
