//! A formula as a book would write it, before it is set on a screen or in LaTeX.

use itertools::Itertools;

use crate::formula::syntax::{Alternative, Expr, Fold, Form, Line, Loop, Meaning, Name};
use crate::formula::{Formula, Sign, Span};

/// In bytes of its text.
const LONGEST_CONDITION_BENEATH: usize = 24;

pub type Run = Vec<Maths>;

#[derive(Clone)]
pub enum Maths {
    /// Numbers, signs and brackets.
    Signs(String),
    Name(String),
    Words(String),
    Subscript(Run),
    /// With the lines that stand beneath it.
    Operator(Fold, Vec<Run>),
    /// In braces.
    Options(Vec<Run>),
    /// A fold, and a condition that is too long to stand beneath its name.
    Provided(Run, Run),
    /// What is made of this stretch of the text.
    Part(Span, Run),
}

/// Lines that follow each other and have one head.
pub struct Definition {
    pub head: Run,
    pub cases: Vec<Case>,
}

pub struct Case {
    pub line: usize,
    pub value: Run,
    pub condition: Run,
}

pub fn definitions(formula: &Formula) -> Vec<Definition> {
    let by_head = formula.lines.iter().enumerate().chunk_by(|(_, line)| &line.head);
    let definition = |(head, lines): (&Name, _)| {
        let case = |(place, (number, line)): (usize, (usize, &Line))| Case {
            line: number,
            value: expression(&line.value, " "),
            condition: match &line.condition {
                Some(condition) => vec![words("if "), part(condition)],
                None if place > 0 => vec![words("otherwise")],
                None => Vec::new(),
            },
        };
        Definition { head: name(head), cases: Iterator::enumerate(lines).map(case).collect() }
    };
    by_head.into_iter().map(definition).collect()
}

fn signs(text: &str) -> Maths {
    Maths::Signs(text.into())
}

fn words(text: &str) -> Maths {
    Maths::Words(text.into())
}

fn part(expr: &Expr) -> Maths {
    Maths::Part(expr.span.clone(), expression(expr, " "))
}

/// `space` goes around each sign. An index has none.
fn expression(expr: &Expr, space: &str) -> Run {
    let inner = |expr| expression(expr, space);
    match &expr.form {
        Form::Constant(value) if value.letter().is_some() => vec![words(&format!("‘{value}’"))],
        Form::Constant(value) => vec![word_or_signs(&value.to_string())],
        Form::Name(known) => name(known),
        Form::Labelled(value, _) => inner(value),
        Form::Unary(unary, value) => {
            let (before, after) = unary.around();
            [vec![word_or_signs(before)], inner(value), vec![signs(after)]].concat()
        }
        Form::Chain(first, rest) => {
            let link = |(sign, next): &(Sign, Expr)| {
                let space = if sign.symbol().starts_with(char::is_alphabetic) { " " } else { space };
                [vec![word_or_signs(&format!("{space}{}{space}", sign.symbol()))], expression(next, space)]
                    .concat()
            };
            inner(first).into_iter().chain(rest.iter().flat_map(link)).collect()
        }
        Form::Cases(cases, last) => {
            let case = |(value, condition): &(Expr, Expr)| {
                [expression(value, space), vec![words(" if "), part(condition), words(", else ")]].concat()
            };
            cases.iter().flat_map(case).chain(inner(last)).collect()
        }
        Form::PileSum(ends) => {
            [vec![Maths::Name("sum".into()), signs("(")], indices(&ends[..], ", "), vec![signs(")")]].concat()
        }
        Form::Fold(fold, alternatives) => {
            let (mut beneath, options): (Vec<Run>, _) = match &alternatives[..] {
                [only] => (restrictions(only).map(|(_, run)| run).collect(), vec![vec![part(&only.value)]]),
                _ => (Vec::new(), alternatives.iter().map(option).collect()),
            };
            let word = expr.span.start..expr.span.start + fold.to_string().len();
            let is_long = |condition: &Expr| condition.span.len() > LONGEST_CONDITION_BENEATH;
            let long = beneath.pop_if(|_| alternatives[0].condition.as_ref().is_some_and(is_long));
            let whole =
                vec![Maths::Part(word, vec![Maths::Operator(*fold, beneath)]), Maths::Options(options)];
            match long {
                Some(condition) => vec![Maths::Provided(whole, [vec![words("if ")], condition].concat())],
                None => whole,
            }
        }
    }
}

fn word_or_signs(text: &str) -> Maths {
    if text.contains(char::is_alphabetic) { words(text) } else { signs(text) }
}

fn indices(all: &[Expr], between: &str) -> Run {
    all.iter().map(|index| expression(index, "")).collect_vec().join(&signs(between))
}

/// A list's index is a subscript. A function keeps the brackets that name its cells everywhere else.
fn name(name: &Name) -> Run {
    let stem = Maths::Name(name.text.clone());
    match name.meaning {
        _ if name.indices.is_empty() => vec![stem],
        Meaning::Given(_) => vec![stem, Maths::Subscript(indices(&name.indices, ","))],
        _ => {
            let [open, between, close] = name.brackets.signs();
            [vec![stem, signs(open)], indices(&name.indices, between), vec![signs(close)]].concat()
        }
    }
}

/// An option's loops and its condition, each with the word that leads to it in a sentence.
fn restrictions(option: &Alternative) -> impl Iterator<Item = (&'static str, Run)> {
    let range = |Loop { name, ends: [low, high], .. }: &Loop| {
        let sign = |is_left_out| signs(if is_left_out { " < " } else { " ≤ " });
        let middle = vec![sign(low.1), Maths::Name(name.clone()), sign(high.1)];
        ("  for ", [expression(&low.0, ""), middle, expression(&high.0, "")].concat())
    };
    option
        .loops
        .iter()
        .map(range)
        .chain(option.condition.iter().map(|holds| ("  if ", expression(holds, " "))))
}

fn option(option: &Alternative) -> Run {
    let restrictions = restrictions(option).flat_map(|(word, run)| [vec![words(word)], run].concat());
    [part(&option.value)].into_iter().chain(restrictions).collect()
}
