//! A formula as a tree.

use std::fmt;
use std::ops::Range;

use itertools::Itertools;

use super::fault::Span;
use super::value::{Sign, Value};

#[derive(Clone, Debug)]
pub struct Expr {
    pub form: Form,
    pub span: Span,
    /// The instructions that work it out, once it is compiled.
    pub code: Range<usize>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Form {
    Constant(Value),
    Name(Name),
    Unary(Unary, Box<Expr>),
    /// Signs of one strength, from left to right. It is flat, so only brackets make a tree deep.
    Chain(Box<Expr>, Vec<(Sign, Expr)>),
    /// Values with their conditions, and the value for when none holds.
    Cases(Vec<(Expr, Expr)>, Box<Expr>),
    /// The label is words, each perhaps followed by a value in braces.
    Labelled(Box<Expr>, Vec<(String, Option<Expr>)>),
    Fold(Fold, Vec<Alternative>),
    PileSum(Box<[Expr; 2]>),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Unary {
    Brackets,
    Minus,
    Not,
    Abs,
    Length,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::EnumString, strum::Display)]
#[strum(serialize_all = "lowercase")]
pub enum Fold {
    Max,
    Min,
    Any,
    All,
    Sum,
}

/// One argument of a fold. With loops it stands for many options.
#[derive(Clone, Debug, PartialEq)]
pub struct Alternative {
    pub value: Expr,
    pub loops: Vec<Loop>,
    pub condition: Option<Expr>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Loop {
    pub name: String,
    pub slot: usize,
    /// The lowest and the highest, each with whether it is left out, as in `i ≤ k < j`.
    pub ends: [(Expr, bool); 2],
}

#[derive(Clone, Debug, PartialEq)]
pub struct Name {
    pub text: String,
    pub indices: Vec<Expr>,
    pub brackets: Brackets,
    pub meaning: Meaning,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Meaning {
    NotYetKnown,
    /// An index or a loop's name, by its place among those of its line.
    Slot(usize),
    Given(Source),
    PileCount,
    Function(usize),
}

/// The row, or an input by its place among the inputs.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Source {
    Row,
    Input(usize),
}

/// `F(i, j)`, `F[i, j]` or `F[i][j]`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Brackets {
    #[default]
    Round,
    Square,
    SquareEach,
}

/// `head = value if condition`.
#[derive(Clone, Debug)]
pub struct Line {
    pub head: Name,
    pub value: Expr,
    pub condition: Option<Expr>,
    pub span: Span,
}

/// What an input holds.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Data {
    One(Value),
    Word(String),
    List(Vec<Data>),
}

#[derive(Clone, Debug)]
pub struct Input {
    pub name: String,
    pub data: Data,
    /// Of what follows the `=`.
    pub span: Span,
}

pub enum Statement {
    Problem(String),
    CountFrom(i64),
    Piles { name: String, title: Option<String> },
    Input(Input),
    Line(Box<Line>),
}

impl Brackets {
    /// What stands before the indices, between them and after them.
    pub fn signs(self) -> [&'static str; 3] {
        match self {
            Self::Round => ["(", ", ", ")"],
            Self::Square => ["[", ", ", "]"],
            Self::SquareEach => ["[", "][", "]"],
        }
    }

    pub fn around(self, name: &str, indices: impl IntoIterator<Item = impl fmt::Display>) -> String {
        let ([open, between, close], mut indices) = (self.signs(), indices.into_iter().peekable());
        let is_bare = indices.peek().is_none();
        if is_bare { name.into() } else { format!("{name}{open}{}{close}", indices.format(between)) }
    }
}

impl Unary {
    /// What is written before and after its value.
    pub fn around(self) -> (&'static str, &'static str) {
        match self {
            Self::Brackets => ("(", ")"),
            Self::Minus => ("−", ""),
            Self::Not => ("not ", ""),
            Self::Abs => ("abs(", ")"),
            Self::Length => ("len(", ")"),
        }
    }
}

impl Name {
    pub fn callee(&self) -> Option<usize> {
        if let Meaning::Function(function) = self.meaning { Some(function) } else { None }
    }
}

impl Fold {
    /// Whether one option wins.
    pub fn chooses(self) -> bool {
        matches!(self, Self::Max | Self::Min | Self::Any)
    }
}

/// Two that say the same are equal, wherever they stand.
impl PartialEq for Expr {
    fn eq(&self, other: &Self) -> bool {
        self.form == other.form
    }
}

impl Expr {
    pub fn new(form: Form, span: Span) -> Self {
        Self { form, span, code: 0..0 }
    }

    pub fn name(&self) -> Option<&Name> {
        if let Form::Name(name) = &self.form { Some(name) } else { None }
    }

    pub fn bare_name(&self) -> Option<&Name> {
        self.name().filter(|name| name.indices.is_empty())
    }

    pub fn number(&self) -> Option<i64> {
        if let Form::Constant(value) = self.form { value.number() } else { None }
    }

    /// The slot and the number of `i`, `i + 1` or `i − 2`.
    pub fn slot_and_offset(&self) -> Option<(usize, i64)> {
        let (name, offset) = match &self.form {
            Form::Chain(first, rest) => match &rest[..] {
                [(Sign::Plus, offset)] => (first.bare_name()?, offset.number()?),
                [(Sign::Minus, offset)] => (first.bare_name()?, -offset.number()?),
                _ => return None,
            },
            _ => (self.bare_name()?, 0),
        };
        if let Meaning::Slot(slot) = name.meaning { Some((slot, offset)) } else { None }
    }

    pub fn children(&self) -> Vec<&Self> {
        match &self.form {
            Form::Constant(_) => Vec::new(),
            Form::Name(name) => name.indices.iter().collect(),
            Form::Unary(_, inner) => vec![inner],
            Form::Chain(first, rest) => {
                [&**first].into_iter().chain(rest.iter().map(|(_, next)| next)).collect()
            }
            Form::Cases(cases, last) => cases.iter().flat_map(|(a, b)| [a, b]).chain([&**last]).collect(),
            Form::Labelled(value, label) => {
                label.iter().flat_map(|(_, hole)| hole).chain([&**value]).collect()
            }
            Form::Fold(_, alternatives) => alternatives.iter().flat_map(Alternative::parts).collect(),
            Form::PileSum(ends) => ends.iter().collect(),
        }
    }
}

impl Alternative {
    fn parts(&self) -> impl Iterator<Item = &Expr> {
        let ends = self.loops.iter().flat_map(|each| &each.ends).map(|(end, _)| end);
        [&self.value].into_iter().chain(ends).chain(&self.condition)
    }
}

impl Line {
    /// Every expression in it, at any depth, from left to right.
    pub fn expressions(&self) -> impl Iterator<Item = &Expr> {
        let mut left: Vec<&Expr> =
            self.condition.iter().chain([&self.value]).chain(&self.head.indices).collect();
        std::iter::from_fn(move || left.pop().inspect(|next| left.extend(next.children().into_iter().rev())))
    }

    /// The functions that it calls.
    pub fn callees(&self) -> impl Iterator<Item = usize> {
        self.expressions().filter_map(|each| each.name()?.callee())
    }

    pub fn is_one_fold(&self) -> bool {
        matches!(self.value.form, Form::Fold(..))
    }

    /// Whether the index at `place` takes any value.
    pub fn is_free(&self, place: usize) -> bool {
        self.head.indices[place].bare_name().is_some_and(|name| name.meaning == Meaning::Slot(place))
    }
}

/// As it is typed.
impl fmt::Display for Data {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::One(value) => formatter.write_str(&value.typed()),
            Self::Word(word) => write!(formatter, "\"{word}\""),
            Self::List(items) => write!(formatter, "[{}]", items.iter().format(", ")),
        }
    }
}
