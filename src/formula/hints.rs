//! What to say about things that books and programs write, and that a formula writes otherwise.

use super::fault::{Fault, Span};
use super::tokens::{Class, Token};
use crate::text::quoted;

pub const ONE_LINE_FOR_EACH_CASE: &str =
    "Give each case a line: F(i) = 0 if i = 0, and under it = F(i-1) + 1 otherwise.";
pub const LOOP: &str = "Write a loop inside the brackets, as in min(F(k) for k in i..j-1).";
pub const LIST: &str = "A list is an input on a line of its own, with plain numbers: w = [2, 1, 3].";
const ROUNDING: &str = "Write a // b to round down, and (a + b - 1) // b to round up.";
const TIMES: &str = "To multiply, write * between the two. A comma separates options.";
const SUBSCRIPTS: (&str, &str) = ("₀₁₂₃₄₅₆₇₈₉ᵢⱼₖₗₘₙ", "0123456789ijklmn");

/// `token` stands where `wanted` should.
pub fn unexpected(token: &Token<'_>, wanted: &str) -> Fault {
    let hint = match token.text {
        _ if token.class == Class::End => {
            "A statement goes on in the next line only while a bracket is open."
        }
        _ if token.class == Class::Quoted => "A label follows its value and the word as: F(i-1) as \"skip\".",
        "^" | "²" | "³" | "*" => {
            "There are no powers. Write k * k, or a function such as P(k) = 2 * P(k-1)."
        }
        "." => "Numbers are whole, so scale fractions up: 15 for 0.15. A range has two dots: 1..n.",
        "|" => "Write abs(a - b) for a distance, len(x) for a length, and or between conditions.",
        "⌊" | "⌈" => ROUNDING,
        "\\" | "$" | "&" => "LaTeX is not read. Type it as it is printed: max(a, b), i <= j, a and b.",
        "∑" | "Σ" => "Write sum(F(k) for k in i..j), or sum(i, j) for the piles i to j.",
        "?" => "Write a if c else b.",
        "!" => "Write not for the opposite, and != for “is not”.",
        "in" => "To test for one of several values, write a = 1 or a = 2. A loop is written for k in i..j.",
        "for" | ":" | ".." => LOOP,
        "if" | "else" | "otherwise" | "when" | "where" | "{" => ONE_LINE_FOR_EACH_CASE,
        "," => {
            "Join conditions with and: i > 0 and j > 0. A list needs brackets, and a number has no commas."
        }
        _ if wanted == "=" => "A line reads F(i) = …, and another case of the line above starts with =.",
        "(" | "[" => TIMES,
        _ if token.class != Class::Sign => TIMES,
        _ => "Is something missing before it?",
    };
    let message = match token.class {
        Class::End => format!("The line ends where {wanted} should come."),
        _ => format!("{} stands where {wanted} should come.", quoted(token.text)),
    };
    Fault::new(&token.span, message, hint)
}

/// `known` are the names that could stand there.
pub fn unknown_name(name: &str, span: &Span, known: &[&str], is_in_head: bool) -> Fault {
    let plain = |letter| SUBSCRIPTS.0.chars().zip(SUBSCRIPTS.1.chars()).find(|pair| pair.0 == letter);
    let spelt: String = name.chars().map(|letter| plain(letter).map_or(letter, |pair| pair.1)).collect();
    let is_index = |index: &str| known.contains(&index) || index.parse::<u8>().is_ok();
    let subscripted = known.iter().find_map(|list| {
        let index = spelt.strip_prefix(list)?.trim_start_matches('_');
        is_index(index).then(|| format!("An index goes in square brackets: write {list}[{index}]."))
    });
    let distance = |other: &str| strsim::osa_distance(&name.to_lowercase(), &other.to_lowercase());
    let built_in = ["max", "min", "sum", "any", "all", "abs", "len", "inf"];
    let nearest = known.iter().chain(&built_in).min_by_key(|other| distance(other));
    let hint = match (name, nearest.filter(|other| distance(other) <= name.chars().count() / 3)) {
        ("floor" | "ceil", _) => ROUNDING.into(),
        ("range" | "all", _) => LOOP.into(),
        ("i" | "j" | "k", _) if !is_in_head => "An index comes from the head of its line or from a for. The answer asks for one cell, such as F(1, n).".into(),
        _ if is_in_head => format!("A head brings in a name only on its own: write F({name}), not F({name}+1)."),
        (_, Some(other)) if subscripted.is_none() => format!("Did you mean {other}?"),
        _ => subscripted.unwrap_or_else(|| {
            format!("Give it on a line of its own, as {name} = 5 or {name} = [2, 1], or call the row so: piles {name}.")
        }),
    };
    Fault::new(span, format!("Nothing is called {}.", quoted(name)), hint)
}
