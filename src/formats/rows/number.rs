//! What counts as a number, and as a pile.

use crate::game::{Row, RowError, Stones};
use crate::text::{is_invisible, quoted};

/// Spaces, quotes and invisible marks, none of which change the number that they surround.
pub fn is_padding(letter: char) -> bool {
    letter.is_whitespace()
        || matches!(letter, '"' | '\'' | '“' | '”' | '‘' | '’' | '`')
        || is_invisible(letter)
}

/// The sign, as 1 or −1, and what follows it.
fn split_sign(word: &str) -> (Stones, &str) {
    let word = word.trim_matches(is_padding);
    match word.strip_prefix(['-', '−', '–', '‐', '‑', '﹣', '－']) {
        Some(digits) => (-1, digits.trim_start_matches(is_invisible)),
        None => (1, word.strip_prefix('+').unwrap_or(word)),
    }
}

fn is_digits(text: &str) -> bool {
    !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit())
}

pub fn starts_like_a_number(word: &str) -> bool {
    split_sign(word).1.trim_start_matches('.').starts_with(|letter: char| letter.is_ascii_digit())
}

/// Whether this is meant as a number, though perhaps not one that a pile can hold.
pub fn is_numeric(word: &str) -> bool {
    let is_part = |letter: char| letter.is_ascii_digit() || matches!(letter, '.' | ',');
    starts_like_a_number(word) && (split_sign(word).1.chars().all(is_part) || with_exponent(word).is_some())
}

/// The size of `1e9` or `1.4E+03`.
pub fn with_exponent(word: &str) -> Option<f64> {
    let size = split_sign(word).1;
    let has_exponent = size.starts_with(|letter: char| letter.is_ascii_digit()) && size.contains(['e', 'E']);
    has_exponent.then(|| size.parse().ok())?
}

/// What stands where a number was meant, and so is no label: `5O`, `５`, `NaN` or `#DIV/0!`.
pub fn is_failed_number(word: &str) -> bool {
    let size = split_sign(word).1;
    let is_placeholder =
        ["nan", "inf", "infinity", "n/a", "#n/a", "null"].iter().any(|name| size.eq_ignore_ascii_case(name));
    let is_unnamed = size.contains(char::is_numeric) && !size.contains(char::is_alphabetic);
    starts_like_a_number(word)
        || is_unnamed
        || is_placeholder
        || size.starts_with('#') && size.ends_with(['!', '?'])
}

/// `1,000` or `12 500 000`, with `is_separator` between the groups.
pub fn looks_like_thousands(word: &str, is_separator: impl Fn(char) -> bool) -> bool {
    let digits = split_sign(word).1;
    let mut groups = digits.split_once('.').map_or(digits, |(whole, _)| whole).split(is_separator).peekable();
    let leads =
        groups.next().is_some_and(|group| is_digits(group) && group.len() <= 3 && !group.starts_with('0'));
    leads && groups.peek().is_some() && groups.all(|group| is_digits(group) && group.len() == 3)
}

/// `5,0` or `40,25`.
pub fn looks_like_a_decimal_comma(word: &str) -> bool {
    let halves = split_sign(word).1.split_once(',');
    halves.is_some_and(|(whole, fraction)| is_digits(whole) && is_digits(fraction))
}

/// Whether its separators may be part of one number, in either of those ways.
pub fn may_be_one_number(word: &str, is_separator: impl Fn(char) -> bool) -> bool {
    looks_like_a_decimal_comma(word) || looks_like_thousands(word, is_separator)
}

/// Why a word is no pile.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum NoPile {
    #[error("{} is not a whole number.", quoted(.0))]
    NotANumber(String),
    #[error(
        "{} could be one number or several. Write a pile without thousands separators or a decimal comma, and put a comma and a space between piles.",
        quoted(.0)
    )]
    DoubtfulSeparator(String),
    #[error("The point in {} could mark thousands or decimals. Write the pile without it.", quoted(.0))]
    DoubtfulPoint(String),
    #[error("{} is not a whole number, and stones cannot be split.", quoted(.0))]
    Fraction(String),
    #[error("{} is past the limit: {}.", quoted(.0), RowError::PileTooLarge)]
    TooLarge(String),
}

pub fn doubt_about(word: &str) -> NoPile {
    NoPile::DoubtfulSeparator(word.into())
}

/// The pile that one word stands for.
pub fn pile_from(word: &str) -> Result<Stones, NoPile> {
    let (sign, digits) = split_sign(word);
    let written_out = with_exponent(word).filter(|size| size.fract() == 0.0).map(|size| size.to_string());
    let digits = written_out.as_deref().unwrap_or(digits);
    let (whole, fraction) = digits.split_once('.').unwrap_or((digits, ""));
    if !is_digits(whole) || !(fraction.is_empty() || is_digits(fraction)) {
        let is_doubtful = may_be_one_number(word, |letter| letter == ',' || letter.is_whitespace());
        return Err(if is_doubtful { doubt_about(word) } else { NoPile::NotANumber(word.into()) });
    }
    if fraction.len() == 3 && whole.len() <= 3 && !whole.starts_with('0') {
        return Err(NoPile::DoubtfulPoint(word.into()));
    }
    if fraction.bytes().any(|digit| digit != b'0') {
        return Err(NoPile::Fraction(word.into()));
    }
    let pile = whole.parse().ok().filter(|&pile| Row::allows(pile));
    pile.map(|pile| sign * pile).ok_or_else(|| NoPile::TooLarge(word.into()))
}

/// The usual case in one quick pass: a line of plain numbers and spaces. Anything else, faults
/// included, is left to the full rules.
pub fn plain_row(text: &str) -> Option<Vec<Stones>> {
    let mut piles = Vec::with_capacity((text.len() / 2 + 1).min(Row::MOST_PILES));
    let (mut size, mut digits, mut sign) = (0, 0, 1);
    for &byte in text.as_bytes().trim_ascii() {
        match byte {
            // A leading zero may be the rest of a number such as `1 000`.
            b'0'..=b'9' if digits < 10 && (size > 0 || digits == 0) => {
                (size, digits) = (size * 10 + Stones::from(byte - b'0'), digits + 1)
            }
            b' ' if digits > 0 && size <= Row::MOST_STONES && piles.len() < Row::MOST_PILES => {
                piles.push(sign * size);
                (size, digits, sign) = (0, 0, 1);
            }
            b'-' if digits == 0 && sign == 1 => sign = -1,
            _ => return None,
        }
    }
    piles.push(sign * size);
    (digits > 0 && size <= Row::MOST_STONES).then_some(piles)
}
