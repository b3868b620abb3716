//! The table that a textbook would print for a function: its shape, and what stands along its sides.

use itertools::Itertools;
use rustc_hash::FxHashSet;

use super::memo::Entry;
use super::program::Subproblem;
use super::syntax::{Expr, Form, Line, Meaning, Source, Unary};
use super::value::{Kind, Value};
use super::worked::Worked;

/// An axis has every index from its lowest to its highest, unless it would be longer than this and mostly empty.
const LONGEST_SPARSE_AXIS: i64 = 2_000;
/// Base cases that overshoot the other cells by more than this are left out.
const MOST_OVERSHOOT: i64 = 3;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Axis {
    pub name: String,
    /// They rise. [`Value::of_index`] says what each stands for.
    pub indices: Vec<i64>,
    /// The lists that the index runs over, each with what is added to it, as the −1 of `x[i−1]`.
    pub along: Vec<(Source, i64)>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Layout {
    pub function: usize,
    /// One for each index.
    pub axes: Vec<Axis>,
    /// It has only the cells whose place on the second axis is not before that on the first.
    pub is_triangle: bool,
}

impl Layout {
    pub(super) fn new(worked: &Worked, function: usize) -> Self {
        let formula = &worked.formula;
        let lines: Vec<&Line> = formula.lines_of(function).collect();
        let needed = || worked.needed_entries().iter().filter(|entry| entry.subproblem.function == function);
        let axis = |place| Axis {
            name: name_of(&lines, place),
            indices: Vec::new(),
            along: lists_along(worked, &lines, place),
        };
        let mut axes: Vec<Axis> = (0..formula.functions[function].arity).map(axis).collect();
        let is_backwards = |entry: &&Entry| entry.subproblem.indices[0] > entry.subproblem.indices[1];
        let ends =
            needed().filter(|entry| !is_backwards(entry)).flat_map(|entry| &entry.subproblem.indices[..2]);
        let (low, high) = ends.copied().minmax().into_option().unwrap_or((1, 0));
        let is_triangle = axes.len() > 1
            && lines.iter().any(|line| relates_the_indices(line))
            && needed().filter(is_backwards).all(|entry| worked.is_base(entry))
            && high.checked_sub(low).is_some_and(|span| span < LONGEST_SPARSE_AXIS)
            && [low, high].into_iter().all(is_a_number);
        for (place, axis) in axes.iter_mut().enumerate() {
            let lowest =
                lowest_index(&lines, place).unwrap_or(if axis.along.is_empty() { 0 } else { formula.first });
            let met = needed().map(|entry| (entry.subproblem.indices[place], worked.is_base(entry)));
            axis.indices = indices(met, lowest);
        }
        if is_triangle {
            // Empty ranges are printed only where they hold something, as in the table of a search tree.
            let holds_something = |entry: &Entry| entry.value.strict_number().is_some_and(|value| value != 0);
            let shift = i64::from(low <= high && needed().filter(is_backwards).any(holds_something));
            (axes[0].indices, axes[1].indices) =
                ((low..=high + shift).collect(), (low - shift..=high).collect());
        }
        Self { function, axes, is_triangle }
    }

    /// An axis starts at 0 in case the formula has cells there, which one about a grid from 1 has not.
    pub(super) fn drop_empty_edges(&mut self, worked: &Worked) {
        let own = || worked.memo.entries.iter().filter(|entry| entry.subproblem.function == self.function);
        let arity = self.axes.len();
        for (place, axis) in self.axes.iter_mut().enumerate().filter(|_| !self.is_triangle) {
            let is_at_0 = |entry: &&Entry| entry.subproblem.indices[place] == 0;
            // A lone corner that only fits the other index's base case is no reason for a row or a column.
            let edge = || own().filter(is_at_0).filter(|entry| worked.value(entry.subproblem).is_some());
            let is_empty = || {
                edge().all(|entry| {
                    worked.is_base(entry) && !worked.is_needed(entry.subproblem) && worked.formula.first == 1
                }) && edge().count() <= usize::from(arity > 1)
            };
            if axis.indices.len() > 1 && axis.indices[0] == 0 && is_empty() {
                axis.indices.remove(0);
            }
        }
    }

    /// An axis that it lacks has only 0.
    fn indices_along(&self, axis: usize) -> &[i64] {
        self.axes.get(axis).map_or(&[0], |axis| &axis.indices)
    }

    /// How many cells it has room for.
    pub fn size(&self) -> usize {
        self.lengths().into_iter().fold(1, usize::saturating_mul) / if self.is_triangle { 2 } else { 1 }
    }

    /// The subproblem at these places along the axes. The places of axes that it lacks must be 0.
    pub fn at(&self, places: [usize; 3]) -> Option<Subproblem> {
        let mut indices = [0; 3];
        for (axis, place) in places.into_iter().enumerate() {
            indices[axis] = *self.indices_along(axis).get(place)?;
        }
        (!self.is_triangle || places[0] <= places[1])
            .then_some(Subproblem { function: self.function, indices })
    }

    pub fn places_of(&self, subproblem: Subproblem) -> Option<[usize; 3]> {
        let place = |axis: usize| self.indices_along(axis).binary_search(&subproblem.indices[axis]).ok();
        Some([place(0)?, place(1)?, place(2)?]).filter(|&places| self.at(places) == Some(subproblem))
    }

    /// The number of places along each axis, which is 1 for one that it lacks.
    pub fn lengths(&self) -> [usize; 3] {
        [0, 1, 2].map(|axis| self.indices_along(axis).len())
    }

    /// The cells with this place on the third axis, row by row.
    pub fn layer(&self, layer: usize) -> impl Iterator<Item = Subproblem> {
        let [rows, columns, _] = self.lengths();
        (0..rows).cartesian_product(0..columns).filter_map(move |(row, column)| self.at([row, column, layer]))
    }
}

fn name_of(lines: &[&Line], place: usize) -> String {
    let named =
        lines.iter().rfind(|line| line.is_free(place)).and_then(|line| line.head.indices[place].bare_name());
    named.map_or(["i", "j", "k"][place].into(), |name| name.text.clone())
}

fn lists_along(worked: &Worked, lines: &[&Line], place: usize) -> Vec<(Source, i64)> {
    let reads = lines.iter().rev().flat_map(|line| line.expressions()).flat_map(|expr| match &expr.form {
        Form::Name(name) if let (Meaning::Given(source), [index]) = (name.meaning, &name.indices[..]) => {
            vec![(source, index)]
        }
        Form::PileSum(ends) => ends.iter().map(|end| (Source::Row, end)).collect(),
        _ => Vec::new(),
    });
    let along = reads.filter_map(|(source, index)| {
        let (slot, offset) = index.slot_and_offset()?;
        (slot == place && worked.items(source).first()?.kind != Kind::List).then_some((source, offset))
    });
    along.sorted_by_key(|(_, offset)| offset.unsigned_abs()).unique_by(|(source, _)| *source).collect()
}

/// Whether arithmetic on the index at `place` gives the value.
fn counts_on(expr: &Expr, place: usize) -> bool {
    match &expr.form {
        Form::Name(name) => name.meaning == Meaning::Slot(place),
        Form::Chain(..) | Form::Unary(Unary::Brackets, _) => {
            expr.children().iter().any(|part| counts_on(part, place))
        }
        _ => false,
    }
}

/// As `V(i, i)`, `if i > j` and `for k in i..j` do.
fn relates_the_indices(line: &Line) -> bool {
    let has_both = |parts: &[&Expr]| (0..2).all(|place| parts.iter().any(|part| counts_on(part, place)));
    let head = &line.head.indices;
    counts_on(&head[1], 0)
        || counts_on(&head[0], 1)
        || line.expressions().any(|expr| match &expr.form {
            Form::Chain(_, rest) => rest[0].0.compares() && has_both(&[expr]),
            Form::Fold(_, alternatives) => alternatives
                .iter()
                .flat_map(|each| &each.loops)
                .any(|each| has_both(&[&each.ends[0].0, &each.ends[1].0])),
            _ => false,
        })
}

/// The lowest number that a head or a condition holds the index against.
fn lowest_index(lines: &[&Line], place: usize) -> Option<i64> {
    let compared = lines.iter().flat_map(|line| line.expressions()).filter_map(|expr| match &expr.form {
        Form::Chain(first, rest) if rest[0].0.compares() && first.slot_and_offset() == Some((place, 0)) => {
            rest[0].1.number()
        }
        _ => None,
    });
    lines.iter().filter_map(|line| line.head.indices[place].number()).chain(compared).min()
}

/// `needed` has the index of each needed cell, and whether that is a base case.
fn indices(needed: impl Iterator<Item = (i64, bool)>, lowest: i64) -> Vec<i64> {
    let needed: FxHashSet<(i64, bool)> = needed.collect();
    let inner = needed.iter().filter(|(_, is_base)| !is_base).map(|&(index, _)| index).minmax().into_option();
    let is_shown = |index: &i64| {
        inner.is_none_or(|(low, high)| {
            (low.saturating_sub(1).min(0)..=high.saturating_add(MOST_OVERSHOOT)).contains(index)
        })
    };
    let shown: Vec<i64> =
        needed.iter().map(|&(index, _)| index).filter(is_shown).sorted_unstable().dedup().collect();
    let (Some(&low), Some(&high)) = (shown.first(), shown.last()) else { return shown };
    let is_dense = |low: i64| {
        high.checked_sub(low).is_some_and(|span| span < LONGEST_SPARSE_AXIS.max(4 * shown.len() as i64))
    };
    let start = [low.min(lowest), low].into_iter().find(|&start| is_dense(start));
    start.filter(|_| is_a_number(low) && is_a_number(high)).map_or(shown, |start| (start..=high).collect())
}

/// An index may also stand for a letter or an infinity.
fn is_a_number(index: i64) -> bool {
    Value::of_index(index).kind == Kind::Number
}
