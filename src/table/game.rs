//! The stone game's own table. Row `i` is the first pile of a range, and column `j` the last.

use std::sync::Arc;

use super::arithmetic::{formula, rule, with_numbers};
use super::axis::{Axis, Heading, Indices, Items};
use super::cell::Cell;
use super::order::FillOrder;
use super::source::{Colouring, Shape, Table};
use super::working::{CellOption, Choice, Working};
use crate::formula::Value;
use crate::game::Change;
use crate::solver::{MoveOption, Reading, Solution};
use crate::text::listed;

pub struct GameTable {
    solution: Arc<Solution>,
    reading: Reading,
    axes: [Axis; 2],
    order: FillOrder,
}

impl GameTable {
    pub fn new(solution: &Arc<Solution>, reading: Reading) -> Self {
        let (row, piles) = (solution.row(), solution.row().len());
        let axes = [("i", "first pile"), ("j", "last pile")].map(|(name, meaning)| Axis {
            name: name.into(),
            meaning: meaning.into(),
            indices: Indices::Counted { first: 0, count: piles },
            headings: vec![Heading { name: "stones".into(), items: Items::Piles(row.clone()) }],
        });
        let order = if solution.rules().has(Change::LeftOnly) {
            FillOrder::listed("cell", (0..piles).rev().map(|row| vec![Cell::new(row, piles - 1)]))
        } else {
            FillOrder::Diagonals(piles)
        };
        Self { solution: solution.clone(), reading, axes, order }
    }

    /// With the piles numbered as a teacher's formula numbers them.
    pub fn counted_from(mut self, first: usize) -> Self {
        let count = self.solution.row().len();
        self.axes.iter_mut().for_each(|axis| axis.indices = Indices::Counted { first: first as i64, count });
        self
    }

    pub fn shared(solution: &Arc<Solution>, reading: Reading) -> Arc<dyn Table> {
        Arc::new(Self::new(solution, reading))
    }
}

impl Table for GameTable {
    fn title(&self) -> String {
        self.reading.title().into()
    }

    fn axes(&self) -> &[Axis; 2] {
        &self.axes
    }

    fn shape(&self) -> Shape {
        if self.solution.rules().has(Change::LeftOnly) { Shape::LastColumn } else { Shape::Triangle }
    }

    fn name(&self, cell: Cell) -> String {
        let [first, last] = self.indices_of(cell).map(|index| index as usize);
        Cell::new(first, last).range().to_string()
    }

    fn has_cell(&self, cell: Cell) -> bool {
        self.order.turn_of(cell).is_some()
    }

    fn value(&self, cell: Cell) -> Option<Value> {
        self.has_cell(cell).then(|| self.solution.value(cell.range(), self.reading).into())
    }

    fn working(&self, cell: Cell) -> Option<Working> {
        let (range, reading) = (self.has_cell(cell).then(|| cell.range())?, self.reading);
        let decision = self.solution.decision(range)?;
        let option = |&option: &MoveOption| CellOption {
            label: if range.len() == 1 { "take".into() } else { option.take.name() },
            numbers: with_numbers(&decision, option, reading),
            named: formula(&decision, option, reading, "?"),
            value: decision.value(option, reading).into(),
            reads: Cell::of(option.rest).into_iter().collect(),
            is_best: decision.is_best(option),
        };
        let is_forced = self.solution.setup().must_be_greedy(range) && range.len() > 1;
        Some(Working {
            too_many: None,
            heading: match (self.name(cell), decision.mover) {
                (name, Some(mover)) if range == self.solution.row().range() => {
                    format!("{name}, {mover} to move")
                }
                (name, Some(mover)) => format!("{name}, when {mover} moves"),
                (name, None) => format!("{name}, whoever moves"),
            },
            mover: decision.mover,
            rule: if is_forced {
                "Second must be greedy, and has no other move".into()
            } else {
                rule(&decision, reading)
            },
            line: None,
            options: decision.options.iter().map(option).collect(),
            whole: None,
        })
    }

    fn fill_order(&self) -> &FillOrder {
        &self.order
    }

    fn answer(&self) -> Value {
        self.solution.value(self.solution.row().range(), self.reading).into()
    }

    fn answer_cell(&self) -> Option<Cell> {
        Cell::of(self.solution.row().range())
    }

    fn way_down(&self) -> Vec<Cell> {
        self.solution.optimal_game().moves_from(0).filter_map(|made| Cell::of(made.before.range)).collect()
    }

    fn choices(&self) -> Vec<Choice> {
        let moves = self.solution.optimal_game().moves_from(0);
        moves.map(|made| Choice { cell: Cell::of(made.before.range), label: made.take.name() }).collect()
    }

    fn subject(&self, cell: Cell) -> Option<String> {
        self.has_cell(cell).then(|| format!("[{}]", listed(self.solution.row().piles_in(cell.range()), 8)))
    }

    fn colouring(&self) -> Colouring {
        // Whichever way round the numbers run, a colour keeps its meaning.
        let is_reversed = self.solution.rules().has(Change::Fewest) && self.reading != Reading::MoverScore;
        let [low, high] = match self.reading {
            Reading::MoverLead => ["mover behind", "mover ahead"],
            Reading::FirstLead => ["Second ahead", "First ahead"],
            Reading::MoverScore => ["low score", "high score"],
        };
        let ends = if is_reversed { [high, low] } else { [low, high] };
        Colouring { like: self.reading, is_reversed, ends: Some(ends) }
    }

    fn game(&self) -> Option<(&Arc<Solution>, Reading)> {
        Some((&self.solution, self.reading))
    }
}
