//! A formula with its tables filled in, and the order in which a person would fill them.

use std::sync::Arc;

use itertools::Itertools;

use super::choices::WayDown;
use super::fault::Fault;
use super::inputs::Inputs;
use super::layout::Layout;
use super::machine::{Limits, Machine};
use super::program::{Formula, Subproblem};
use super::retracing::Retracer;
use super::trouble::Trouble;
use super::value::Value;
use super::worked::Worked;
use crate::solver::Progress;

pub struct Tabulated {
    pub worked: Worked,
    /// One for each recursive function, in the order in which they are first called. There is always one.
    pub layouts: Vec<Layout>,
    pub way_down: WayDown,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Order {
    Diagonals,
    /// Whether the first index, and the second, fall.
    Rows([bool; 2]),
    Columns([bool; 2]),
    Memo,
}

impl Tabulated {
    /// Under [`Limits::QUICK`] it is whole or fails. Otherwise a table past the limits has only the
    /// cells that the answer needs.
    pub fn new(
        formula: &Arc<Formula>,
        inputs: Inputs,
        limits: Limits,
        progress: &Progress,
    ) -> Result<Self, Fault> {
        let mut worked = Worked::new(formula, inputs, limits, progress)?;
        let way_down = worked.way_down(limits, progress)?;
        let called = worked.memo.entries.iter().map(|entry| entry.subproblem.function).dedup();
        let mut functions: Vec<usize> = called.chain(0..formula.functions.len()).unique().collect();
        functions.retain(|&function| formula.functions[function].arity > 0);
        if functions.iter().any(|&function| formula.functions[function].is_recursive) {
            functions.retain(|&function| formula.functions[function].is_recursive);
        }
        if functions.is_empty() {
            functions.push(formula.answer);
        }
        let mut layouts: Vec<Layout> =
            functions.into_iter().map(|function| Layout::new(&worked, function)).collect();
        match fill(&mut worked, &layouts, limits, progress) {
            Err(trouble) if limits == Limits::QUICK || progress.is_cancelled() => {
                Err(trouble.fault(formula, &worked.store, &(0..0), &[]))
            }
            _ => {
                layouts.iter_mut().for_each(|layout| layout.drop_empty_edges(&worked));
                Ok(Self { worked, layouts, way_down })
            }
        }
    }

    /// The cell of a layout at which the way down starts, or else the first that the answer asks for.
    pub fn start(&self, layout: usize) -> Option<Subproblem> {
        let asked = self.worked.needed_entries().iter().map(|entry| entry.subproblem);
        let mut all = self.way_down.subproblems.iter().copied().chain(asked);
        all.find(|&cell| self.layouts[layout].places_of(cell).is_some())
    }

    /// `V(i, j)`, or `f(i, j, 1)`.
    pub fn title(&self, layout: usize, layer: usize) -> String {
        let Layout { function, axes, .. } = &self.layouts[layout];
        let third = axes.get(2).and_then(|axis| axis.indices.get(layer)).map(|&index| Value::of_index(index));
        let named = axes.iter().take(if third.is_some() { 2 } else { 3 }).map(|axis| axis.name.clone());
        let function = &self.worked.formula.functions[*function];
        function.brackets.around(&function.name, named.chain(third.map(|index| index.to_string())))
    }

    /// The cells of one layer that have a value, in the plainest order in which each follows those that it reads.
    pub fn fill_order(&self, layout: &Layout, layer: usize) -> (Order, Vec<Subproblem>) {
        let worked = &self.worked;
        let mut cells: Vec<Subproblem> =
            layout.layer(layer).filter(|&cell| worked.value(cell).is_some()).collect();
        let directions = [[false, false], [true, false], [false, true], [true, true]];
        let mut orders: Vec<Order> = layout.is_triangle.then_some(Order::Diagonals).into_iter().collect();
        orders.extend(directions.map(Order::Rows).into_iter().chain(directions.map(Order::Columns)));
        let progress = Progress::default();
        let mut retracer = Retracer::new(worked, Limits::FULL, &progress);
        let is_in_layer = |cell| layout.places_of(cell).is_some_and(|places| places[2] == layer);
        for &cell in &cells {
            let check = |read| orders.retain(|order| !is_in_layer(read) || order.key(read) < order.key(cell));
            if retracer.calls(cell, check).is_err() {
                orders.clear();
            }
        }
        let order = orders.first().copied().unwrap_or(Order::Memo);
        cells.sort_by_cached_key(|&cell| (order.key(cell), worked.entry(cell).map(|entry| entry.finished)));
        (order, cells)
    }
}

impl Order {
    /// Cells are filled as this rises. Those that share its first part are one row, column or diagonal.
    pub fn key(self, cell: Subproblem) -> (i128, i128) {
        let [i, j, _] = cell.indices.map(i128::from);
        let turned = |index: i128, falls: bool| if falls { -index } else { index };
        match self {
            Self::Diagonals => (j - i, i),
            Self::Rows(falls) => (turned(i, falls[0]), turned(j, falls[1])),
            Self::Columns(falls) => (turned(j, falls[1]), turned(i, falls[0])),
            Self::Memo => (0, 0),
        }
    }
}

/// Works out the cells that the answer does not need. One that meets a fault stays empty.
fn fill(worked: &mut Worked, layouts: &[Layout], limits: Limits, progress: &Progress) -> Result<(), Trouble> {
    let Worked { formula, store, memo, cost, .. } = worked;
    let mut machine = Machine::new(formula, store, limits, progress);
    machine.subproblems = cost.subproblems;
    for layout in layouts {
        if layout.size() > limits.subproblems {
            return Err(Trouble::PastLimit(limits.subproblems, "subproblems"));
        }
        // A chain that is much longer than the way across the table has missed its base cases.
        let deepest = 2 * layout.lengths().iter().sum::<usize>() + 20;
        for cell in (0..layout.lengths()[2]).flat_map(|layer| layout.layer(layer)) {
            machine.spend(1)?;
            if memo.find(cell, layout.axes.len()).is_none()
                && let Err(trouble) = machine.work_out(memo, cell, deepest)
                && trouble.is_unfinished()
            {
                return Err(trouble);
            }
        }
    }
    Ok(())
}
