//! A formula that has been read and checked.

use std::ops::Range;

use super::fault::Span;
use super::syntax::{Brackets, Fold, Input, Line, Source, Unary};
use super::tokens::{Class, tokens};
use super::value::{Sign, Value};

#[derive(Debug, Default)]
pub struct Formula {
    pub text: String,
    /// The sentence that states the problem.
    pub problem: Option<String>,
    /// The index of the first pile, item or letter.
    pub first: i64,
    /// What the formula calls the row, and what the screen does.
    pub row_name: String,
    pub row_title: String,
    pub inputs: Vec<Input>,
    /// In the order of the text. `answer` has one too.
    pub lines: Vec<Line>,
    /// `answer` is one, with no index.
    pub functions: Vec<Function>,
    pub answer: usize,
    pub reads_piles: bool,
    /// Whether it reads the piles, or at least their number.
    pub needs_row: bool,
    pub(super) code: Vec<Op>,
    /// Where each instruction comes from.
    pub(super) spans: Vec<Span>,
}

#[derive(Debug, Default)]
pub struct Function {
    pub name: String,
    pub arity: usize,
    pub brackets: Brackets,
    pub lines: Vec<usize>,
    /// Whether it comes back to itself, perhaps by way of others.
    pub is_recursive: bool,
    pub(super) code: Range<usize>,
    /// Room for its indices and loops.
    pub(super) slots: usize,
}

/// A function with its indices. Those that it does not have are 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Subproblem {
    pub function: usize,
    pub indices: [i64; 3],
}

/// `i`, or `i + 1`.
#[derive(Clone, Copy, Debug, Default)]
pub struct Index {
    pub slot: usize,
    pub offset: i64,
}

/// An instruction. It takes its values from the top of a stack, and leaves its result there.
#[derive(Clone, Copy, Debug)]
pub enum Op {
    Push(Value),
    Index(Index),
    Given(Source),
    PileCount,
    Call {
        function: usize,
        arity: usize,
    },
    /// A call with only plain indices, such as `V(i + 1, j)`. Most are, and one instruction is far quicker than three.
    PlainCall {
        function: usize,
        arity: usize,
        indices: [Index; 3],
    },
    Item,
    /// The same for `v[i]`.
    PlainItem(Source, Index),
    PileSum,
    Unary(Unary),
    Apply(Sign),
    /// A comparison that another follows. It leaves its right side, or leaves false and jumps.
    Link(Sign, usize),
    /// Jumps if the top value has this truth, and otherwise drops it.
    Settle(bool, usize),
    Unless(usize),
    Jump(usize),
    Drop,
    /// Starts a loop, or jumps past it. The slot after the loop's holds its last value.
    Begin {
        slot: usize,
        left_out: [bool; 2],
        past: usize,
    },
    Repeat {
        slot: usize,
        body: usize,
    },
    /// Joins an option to the result so far.
    Weigh {
        fold: Fold,
        is_outermost: bool,
    },
    /// `any` of nothing is false.
    FinishAny,
    Return {
        line: usize,
    },
    NoLineFits,
}

impl Formula {
    /// `answer` itself, which can be explained like any other subproblem.
    pub fn goal(&self) -> Subproblem {
        Subproblem { function: self.answer, indices: [0; 3] }
    }

    /// As the formula writes it: `V(1, 4)`, `dp[0][3]`.
    pub fn name_of(&self, subproblem: Subproblem) -> String {
        let Function { name, arity, brackets, .. } = &self.functions[subproblem.function];
        brackets.around(name, subproblem.indices[..*arity].iter().map(|&index| Value::of_index(index)))
    }

    /// Whether it is not even meant to be about the stone game.
    pub fn is_its_own_problem(&self) -> bool {
        self.problem.is_some() || !self.needs_row || !self.inputs.is_empty()
    }

    pub fn name_of_source(&self, source: Source) -> &str {
        match source {
            Source::Row => &self.row_name,
            Source::Input(input) => &self.inputs[input].name,
        }
    }

    /// A line as it was typed, but on one line, with its head and without its labels.
    pub fn line_text(&self, line: usize) -> String {
        let Line { head, span, .. } = &self.lines[line];
        let (mut text, mut end) = (String::new(), span.start);
        if self.text[span.clone()].starts_with(['=', ':', '←']) {
            let indices = head.indices.iter().map(|index| &self.text[index.span.clone()]);
            text = head.brackets.around(&head.text, indices) + " ";
        }
        let mut tokens = tokens(&self.text[span.clone()], span.start).unwrap_or_default().into_iter();
        while let Some(token) = tokens.next().filter(|token| token.class != Class::End) {
            if token.is("as") {
                end = tokens.next().map_or(end, |label| label.span.end);
            } else {
                text += if token.span.start > end && !text.ends_with('(') { " " } else { "" };
                text += if token.is("-") { "−" } else { &self.text[token.span.clone()] };
                end = token.span.end;
            }
        }
        text
    }

    pub fn lines_of(&self, function: usize) -> impl DoubleEndedIterator<Item = &Line> + Clone {
        self.functions[function].lines.iter().map(|&line| &self.lines[line])
    }
}
