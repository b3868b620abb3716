//! A formula for lecture notes.

use itertools::Itertools;

use super::maths::{Case, Definition, Maths, definitions};
use crate::formula::Formula;
use crate::formula::syntax::Fold;

/// It needs no package.
pub fn latex(formula: &Formula) -> String {
    let definition = |Definition { head, cases }: &Definition| {
        let case = |case: &Case, between| match &case.condition[..] {
            [] => run(&case.value),
            condition => format!("{} {between} {}", run(&case.value), run(condition)),
        };
        let body = match &cases[..] {
            [only] => case(only, "\\quad"),
            _ => {
                let rows = cases.iter().map(|each| case(each, "&")).join(" \\\\\n  {}");
                format!("\\left\\{{\\begin{{array}}{{ll}}\n  {rows}\n\\end{{array}}\\right.")
            }
        };
        format!("{} = {body}", run(head))
    };
    let rows = definitions(formula).iter().map(definition).join(" \\\\[1ex]\n");
    format!("\\[\n\\begin{{array}}{{l}}\n{rows}\n\\end{{array}}\n\\]")
}

fn run(all: &[Maths]) -> String {
    all.iter().map(piece).join("")
}

fn piece(maths: &Maths) -> String {
    match maths {
        Maths::Signs(signs) => signs.chars().map(sign).join(""),
        Maths::Name(name) if name.len() == 1 && name != "_" => name.clone(),
        Maths::Name(name) if name.is_ascii() => format!("\\mathrm{{{}}}", name.replace('_', "\\_")),
        Maths::Name(text) | Maths::Words(text) => format!("\\mbox{{{}}}", text.chars().map(letter).join("")),
        Maths::Subscript(index) => format!("_{{{}}}", run(index)),
        Maths::Operator(fold, beneath) => {
            let name = match fold {
                Fold::Any | Fold::All => format!("\\mathop{{\\mathrm{{{fold}}}}}"),
                _ => format!("\\{fold}"),
            };
            let limits = beneath.iter().map(|line| run(line)).join(",\\; ");
            if limits.is_empty() { name } else { format!("{name}\\limits_{{{limits}}}") }
        }
        Maths::Options(options) => format!("\\{{{}\\}}", options.iter().map(|each| run(each)).join(",\\; ")),
        Maths::Provided(fold, condition) => format!("{} \\quad {}", run(fold), run(condition)),
        Maths::Part(_, inner) => run(inner),
    }
}

fn sign(sign: char) -> String {
    let commands =
        [('−', "-"), ('·', "\\cdot "), ('≤', "\\le "), ('≥', "\\ge "), ('≠', "\\ne "), ('∞', "\\infty ")];
    commands.iter().find(|pair| pair.0 == sign).map_or(sign.into(), |pair| pair.1.into())
}

/// Whatever a user typed stays text.
fn letter(letter: char) -> String {
    match letter {
        '‘' => "`".into(),
        '’' => "'".into(),
        _ if letter.is_control() => "?".into(),
        _ if letter.is_ascii_punctuation() && !"(),".contains(letter) => {
            format!("\\texttt{{\\symbol{{{}}}}}", letter as u32)
        }
        _ => letter.into(),
    }
}
