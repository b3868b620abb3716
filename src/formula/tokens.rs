//! Cuts a formula into words, numbers and signs, and gives each one spelling.

use winnow::combinator::{alt, repeat};
use winnow::error::EmptyError;
use winnow::token::{any, one_of, take_till, take_while};
use winnow::{LocatingSlice, Parser};

use super::fault::{Fault, Span};
use crate::text::is_invisible;

pub const DEEPEST_BRACKETS: usize = 100;
pub const QUOTES: [char; 4] = ['"', '“', '”', '„'];
const SINGLE_QUOTES: [char; 3] = ['\'', '‘', '’'];
const LINE_ENDS: [char; 2] = ['\n', '\r'];
const KEYWORDS: [&str; 13] =
    ["if", "else", "otherwise", "for", "in", "as", "and", "or", "not", "mod", "inf", "true", "false"];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Class {
    Name,
    Number,
    /// Its text is what stands between the quotes.
    Quoted,
    /// A keyword too.
    Sign,
    /// Of a statement.
    End,
    Blank,
}

#[derive(Clone, Debug)]
pub struct Token<'a> {
    pub class: Class,
    pub text: &'a str,
    pub span: Span,
    /// Where its text starts, past any quote.
    pub inside: usize,
}

impl Token<'_> {
    pub fn is(&self, text: &str) -> bool {
        self.text == text && self.class != Class::Quoted
    }
}

fn usual_spelling(text: &str) -> &str {
    match text {
        "−" | "–" | "‐" | "‑" => "-",
        "·" | "⋅" | "×" | "∗" => "*",
        "≤" | "⩽" => "<=",
        "≥" | "⩾" => ">=",
        "≠" => "!=",
        "==" | ":=" | "←" => "=",
        "..." | "…" => "..",
        "∞" | "infinity" => "inf",
        "%" => "mod",
        "∧" | "&&" => "and",
        "∨" | "||" => "or",
        "¬" => "not",
        "∈" => "in",
        "True" | "TRUE" => "true",
        "False" | "FALSE" => "false",
        _ => text,
    }
}

fn class(input: &mut LocatingSlice<&str>) -> Result<Class, EmptyError> {
    let is_blank =
        |letter: char| letter.is_whitespace() && !LINE_ENDS.contains(&letter) || is_invisible(letter);
    let is_in_name = |letter: char| letter.is_alphanumeric() || letter == '_';
    let quoted = (one_of(QUOTES), take_till(0.., (QUOTES, LINE_ENDS)), one_of(QUOTES));
    let single_quoted =
        (one_of(SINGLE_QUOTES), take_till(0.., (QUOTES, SINGLE_QUOTES, LINE_ENDS)), one_of(SINGLE_QUOTES));
    let long_sign = alt((alt(("...", "..", "//", "&&", "||")).void(), (one_of(b"<>!=:"), '=').void()));
    alt((
        take_while(1.., is_blank).value(Class::Blank),
        ('#', take_till(0.., LINE_ENDS)).value(Class::Blank),
        one_of((LINE_ENDS, ';')).value(Class::End),
        alt((quoted, single_quoted)).value(Class::Quoted),
        take_while(1.., '0'..='9').value(Class::Number),
        take_while(1.., is_in_name).value(Class::Name),
        long_sign.value(Class::Sign),
        any.value(Class::Sign),
    ))
    .parse_next(input)
}

/// The tokens of `text`, which starts at `offset` in the formula. The last is always an end.
pub fn tokens(text: &str, offset: usize) -> Result<Vec<Token<'_>>, Fault> {
    let pieces: Vec<(Class, Span)> =
        repeat(0.., class.with_span()).parse(LocatingSlice::new(text)).unwrap_or_default();
    let (mut tokens, mut open) = (Vec::new(), Vec::new());
    for (class, span) in pieces {
        let spelling = usual_spelling(&text[span.clone()]);
        let inside = span.start + offset;
        let mut token = Token { class, text: spelling, span: inside..span.end + offset, inside };
        match class {
            Class::Blank => continue,
            Class::End if !open.is_empty() => continue,
            Class::Quoted => {
                let mut letters = spelling.chars();
                token.inside += letters.next().map_or(0, char::len_utf8);
                letters.next_back();
                token.text = letters.as_str();
            }
            Class::Name if KEYWORDS.contains(&spelling) => token.class = Class::Sign,
            Class::Sign => pair_brackets(&token, &mut open)?,
            _ => {}
        }
        tokens.push(token);
    }
    if let Some(bracket) = open.pop() {
        let message = format!("This bracket {} is never closed.", bracket.text);
        let hint = format!("Add a {} where it ends.", closer(bracket.text));
        return Err(Fault::new(&bracket.span, message, hint));
    }
    let end = offset + text.len();
    tokens.push(Token { class: Class::End, text: "", span: end..end, inside: end });
    Ok(tokens)
}

pub fn closer(bracket: &str) -> &'static str {
    match bracket {
        "(" => ")",
        "[" => "]",
        _ => "}",
    }
}

fn pair_brackets<'a>(token: &Token<'a>, open: &mut Vec<Token<'a>>) -> Result<(), Fault> {
    let (message, hint) = match token.text {
        "(" | "[" | "{" if open.len() == DEEPEST_BRACKETS => (
            format!("Brackets go at most {DEEPEST_BRACKETS} deep."),
            "Give a part a name, on a line of its own.".into(),
        ),
        "(" | "[" | "{" => {
            open.push(token.clone());
            return Ok(());
        }
        ")" | "]" | "}" => match open.pop() {
            Some(bracket) if closer(bracket.text) == token.text => return Ok(()),
            Some(bracket) => (
                format!("This {} meets a bracket {} that is still open.", token.text, bracket.text),
                format!("Close that one first, with {}.", closer(bracket.text)),
            ),
            None => (format!("This {} closes no bracket.", token.text), "Take it out, or open one.".into()),
        },
        quote if quote.starts_with(QUOTES) => {
            ("This quote is never closed.".into(), "Add a \" before the line ends.".to_string())
        }
        _ => return Ok(()),
    };
    Err(Fault::new(&token.span, message, hint))
}
