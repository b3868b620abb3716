//! Sets mathematics side by side and in rows. Lengths are in units of the text's size.

use emath::{Pos2, Rect, Vec2, pos2, vec2};

use super::maths::{Case, Definition, Maths};
use crate::figures::Font;
use crate::formula::Span;
use crate::formula::syntax::Fold;

const TEXT_HEIGHT: f32 = 1.3;
const BRACE_WIDTH: f32 = 0.6;
const BETWEEN_ROWS: f32 = 0.2;
/// Subscripts are set at this share of the size, down to the least.
const SMALL: f32 = 0.76;
const LEAST: f32 = 0.6;

/// How far a formula is broken up, so that it takes less width and more height.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Breaks {
    None,
    /// The options of the outermost fold stand in rows.
    Options,
    /// A condition stands below a long value.
    Conditions,
    /// A long value stands below its head.
    Heads,
}

pub enum Mark {
    Text {
        text: String,
        size: f32,
        is_prose: bool,
    },
    Brace {
        opens: bool,
    },
    Part(Span),
    /// The whole of a line, behind its value and its condition.
    Line,
}

pub struct Placed {
    pub mark: Mark,
    pub rect: Rect,
    pub line: usize,
    /// It is part of the head, or the brace after it.
    pub is_head: bool,
}

/// It starts at x = 0, and lines up with its neighbours at y = 0.
pub struct Block {
    pub bounds: Rect,
    pub marks: Vec<Placed>,
}

impl Block {
    fn blank(width: f32) -> Self {
        Self { bounds: Rect::from_min_size(Pos2::ZERO, vec2(width, 0.0)), marks: Vec::new() }
    }

    fn marked(mut self, mark: Mark) -> Self {
        self.marks.insert(0, Placed { mark, rect: self.bounds, line: 0, is_head: false });
        self
    }

    fn text(text: &str, size: f32, is_prose: bool) -> Self {
        let extent = vec2(Font::Regular.width(text, size), TEXT_HEIGHT * size);
        let bounds = Rect::from_min_size(pos2(0.0, -extent.y / 2.0), extent);
        Self { bounds, marks: Vec::new() }.marked(Mark::Text { text: text.into(), size, is_prose })
    }

    fn brace(&self, opens: bool) -> Self {
        let bounds = Rect::from_x_y_ranges(0.0..=BRACE_WIDTH, self.bounds.y_range());
        Self { bounds, marks: Vec::new() }.marked(Mark::Brace { opens })
    }

    fn with(mut self, other: Self, offset: Vec2) -> Self {
        self.bounds = self.bounds.union(other.bounds.translate(offset));
        self.marks
            .extend(other.marks.into_iter().map(|each| Placed { rect: each.rect.translate(offset), ..each }));
        self
    }

    fn then(self, next: Self) -> Self {
        let offset = vec2(self.bounds.right(), 0.0);
        self.with(next, offset)
    }

    fn above(self, next: Self, indent: f32, gap: f32) -> Self {
        let offset = vec2(indent, self.bounds.bottom() + gap - next.bounds.top());
        self.with(next, offset)
    }

    /// Centred on the line of its neighbours.
    pub fn rows(rows: impl IntoIterator<Item = Self>, gap: f32) -> Self {
        let all = rows.into_iter().reduce(|all, next| all.above(next, 0.0, gap)).unwrap_or(Self::blank(0.0));
        let offset = vec2(0.0, -all.bounds.center().y);
        Self::blank(0.0).with(all, offset)
    }

    fn of_line(mut self, line: usize, is_head: bool) -> Self {
        self.marks.iter_mut().for_each(|each| (each.line, each.is_head) = (line, is_head));
        self
    }

    fn run(run: &[Maths], size: f32, stacks: bool) -> Self {
        run.iter().fold(Self::blank(0.0), |all, next| all.then(Self::piece(next, size, stacks)))
    }

    fn piece(maths: &Maths, size: f32, stacks: bool) -> Self {
        let small = |run| Self::run(run, (SMALL * size).max(LEAST), false);
        match maths {
            Maths::Signs(text) | Maths::Name(text) => Self::text(text, size, false),
            Maths::Words(text) => Self::text(text, size, true),
            Maths::Subscript(index) => Self::blank(0.0).with(small(index), vec2(0.03, 0.27 * size)),
            Maths::Part(span, inner) => Self::run(inner, size, stacks).marked(Mark::Part(span.clone())),
            Maths::Provided(fold, condition) => {
                Self::run(fold, size, stacks).above(small(condition), 0.0, 0.0)
            }
            Maths::Operator(fold, beneath) => {
                let name =
                    Self::text(&if *fold == Fold::Sum { "∑".into() } else { fold.to_string() }, size, false);
                let rows: Vec<_> = [name].into_iter().chain(beneath.iter().map(|run| small(run))).collect();
                let width = rows.iter().map(|row| row.bounds.width()).fold(0.0, f32::max);
                let centred =
                    rows.into_iter().map(|row| Self::blank((width - row.bounds.width()) / 2.0).then(row));
                centred.reduce(|all, next| all.above(next, 0.0, -0.15)).unwrap_or(Self::blank(0.0))
            }
            Maths::Options(options) => {
                let all = if stacks && options.len() > 1 {
                    Self::rows(options.iter().map(|run| Self::run(run, size, false)), BETWEEN_ROWS / 2.0)
                } else {
                    Self::run(&options.join(&Maths::Signs(",  ".into())), size, stacks)
                };
                let close = all.brace(false);
                Self::blank(0.1).then(all.brace(true)).then(all).then(close)
            }
        }
    }

    pub fn definition(Definition { head, cases }: &Definition, breaks: Breaks) -> Self {
        /// A value of this width is short enough to stay on one line, and to keep its neighbours.
        const SHORT: f32 = 12.0;
        let value = |case: &Case| match Self::run(&case.value, 1.0, false) {
            flat if breaks == Breaks::None || flat.bounds.width() < SHORT => flat,
            _ => Self::run(&case.value, 1.0, true),
        };
        let values: Vec<Self> = cases.iter().map(value).collect();
        let is_beside = |value: &Self| breaks < Breaks::Conditions || value.bounds.width() < SHORT;
        let column = values.iter().filter(|value| is_beside(value)).map(|value| value.bounds.width());
        let column = column.fold(0.0, f32::max) + 1.2;
        let row = |(case, value): (&Case, Self)| {
            let condition = Self::run(&case.condition, 1.0, false);
            let row = match case.condition.is_empty() {
                true => value,
                false if is_beside(&value) => value.with(condition, vec2(column, 0.0)),
                false => value.above(condition, 2.0, 0.0),
            };
            row.marked(Mark::Line).of_line(case.line, false)
        };
        let mut rows = cases.iter().zip(values).map(row);
        let first = cases[0].line;
        let body = if cases.len() == 1 {
            rows.next().unwrap_or(Self::blank(0.0))
        } else {
            let rows = Self::rows(rows, BETWEEN_ROWS);
            rows.brace(true).of_line(first, true).then(Self::blank(0.25)).then(rows)
        };
        let head = Self::run(head, 1.0, false).then(Self::text(" = ", 1.0, false)).of_line(first, true);
        if breaks == Breaks::Heads && body.bounds.width() > SHORT {
            head.above(body, 0.5, 0.0)
        } else {
            head.then(body)
        }
    }
}
