//! Finds the fields of a saved game without parsing it.
//!
//! A newer version must be recognised whatever else its file holds, and an error about a field
//! needs that field's line. The RON parser offers neither.

use std::iter::from_fn;

use itertools::Itertools;

/// The words, strings and punctuation of `text`, without its comments.
fn tokens(text: &str) -> impl Iterator<Item = &str> {
    let is_word = |letter: char| letter.is_alphanumeric() || letter == '_';
    let mut rest = text;
    from_fn(move || {
        loop {
            rest = rest.trim_start();
            let first = rest.chars().next()?;
            let through = |end: &str| rest.find(end).map_or(rest.len(), |at| at + end.len());
            let (length, is_comment) = match first {
                '/' if rest.starts_with("//") => (through("\n"), true),
                '/' if rest.starts_with("/*") => (through("*/"), true),
                '#' if rest.starts_with("#!") => (through("]"), true),
                '"' => (string_length(rest), false),
                _ if is_word(first) => (rest.find(|letter| !is_word(letter)).unwrap_or(rest.len()), false),
                _ => (first.len_utf8(), false),
            };
            let token;
            (token, rest) = rest.split_at(length);
            if !is_comment {
                return Some(token);
            }
        }
    })
}

fn string_length(text: &str) -> usize {
    let mut escaped = false;
    let closes = |letter| {
        let closes = letter == '"' && !escaped;
        escaped = letter == '\\' && !escaped;
        closes
    };
    text[1..].find(closes).map_or(text.len(), |at| at + 2)
}

/// Whether the text opens as a RON structure does: `(name:`, perhaps after a type's name.
pub fn looks_like_a_game(text: &str) -> bool {
    let opening: Vec<&str> = tokens(text).take(4).collect();
    let is_name = |word: &str| word.starts_with(char::is_alphabetic);
    matches!(opening[..], ["(", field, ":", ..] | [_, "(", field, ":"] if is_name(field))
        && (opening[0] == "(" || is_name(opening[0]))
        && (text.contains("version") || text.contains("piles"))
}

/// The first token of the value of a top-level field.
pub fn field_value<'text>(text: &'text str, name: &str) -> Option<&'text str> {
    let mut depth = 0_i64;
    tokens(text).tuple_windows().find_map(|(token, colon, value)| {
        match token {
            "(" | "[" | "{" => depth += 1,
            ")" | "]" | "}" => depth -= 1,
            _ => {}
        }
        (depth == 1 && token == name && colon == ":").then_some(value)
    })
}
