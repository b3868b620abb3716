//! One table of a formula: a function's cells, at one value of its third index.

use std::sync::{Arc, OnceLock};

use itertools::Itertools;

use super::axis::{Axis, Heading, Indices, Items};
use super::cell::Cell;
use super::order::FillOrder;
use super::source::{Shape, Table};
use super::working::{CellOption, Choice, NearMiss, Working};
use crate::formula::{self, Layout, Order, Source, Subproblem, Tabulated, Value, Worked};
use crate::text::{bracketed, quoted};

/// More could not be told apart in a picture, and would slow each frame.
const MOST_CELLS_ON_THE_WAY: usize = 20_000;

pub struct FormulaTable {
    pub tabulated: Arc<Tabulated>,
    pub layout: usize,
    /// The place on the third axis.
    pub layer: usize,
    axes: [Axis; 2],
    order: OnceLock<FillOrder>,
}

impl FormulaTable {
    pub fn new(tabulated: Arc<Tabulated>, layout: usize, layer: usize) -> Self {
        let axis = |own| axis(&tabulated.worked, own);
        let axes = match &tabulated.layouts[layout].axes[..] {
            [] => [Axis::unnamed(), Axis::unnamed()],
            [across] => [Axis::unnamed(), axis(across)],
            [down, across, ..] => [axis(down), axis(across)],
        };
        Self { tabulated, layout, layer, axes, order: OnceLock::new() }
    }

    fn worked(&self) -> &Worked {
        &self.tabulated.worked
    }

    fn plan(&self) -> &Layout {
        &self.tabulated.layouts[self.layout]
    }

    fn is_strip(&self) -> bool {
        self.plan().axes.len() < 2
    }

    pub fn subproblem(&self, Cell { row, column }: Cell) -> Option<Subproblem> {
        self.plan().at(if self.is_strip() { [column, row, 0] } else { [row, column, self.layer] })
    }

    pub fn cell(&self, subproblem: Subproblem) -> Option<Cell> {
        let [first, second, layer] = self.plan().places_of(subproblem)?;
        (layer == self.layer)
            .then(|| if self.is_strip() { Cell::new(0, first) } else { Cell::new(first, second) })
    }

    /// Which of the formula's lines gave a cell.
    pub fn line(&self, cell: Cell) -> Option<usize> {
        self.worked().line(self.subproblem(cell)?)
    }

    pub fn near_misses(&self, cell: Cell) -> Vec<NearMiss> {
        let (Some(subproblem), worked) = (self.subproblem(cell), self.worked()) else { return Vec::new() };
        let wrong_line = |(line, value)| NearMiss::WrongLine { line: worked.formula.line_text(line), value };
        let left_out = |(term, value)| NearMiss::TermLeftOut { term, value };
        let by_other_lines = worked.by_other_lines(subproblem).into_iter().map(wrong_line);
        by_other_lines.chain(worked.without_each_term(subproblem).into_iter().map(left_out)).collect()
    }

    fn option(&self, option: &formula::Working, is_best: bool) -> CellOption {
        CellOption {
            label: option.label.clone().unwrap_or_default(),
            numbers: option.numbers.clone(),
            named: option.named.clone(),
            value: option.value,
            reads: option.reads.iter().filter_map(|read| self.cell(read.subproblem()?)).collect(),
            is_best,
        }
    }
}

fn axis(worked: &Worked, axis: &formula::Axis) -> Axis {
    let heading = |&(source, offset): &(Source, i64)| {
        let item = |index: &i64| {
            let place = index.checked_add(offset)?.checked_sub(worked.formula.first)?;
            worked.items(source).get(usize::try_from(place).ok()?).copied()
        };
        let list = worked.formula.name_of_source(source);
        let name = match offset {
            0 => list.into(),
            _ => format!("{list}[{}{offset:+}]", axis.name).replace('-', "−"),
        };
        Heading { name, items: Items::Listed(axis.indices.iter().map(item).collect()) }
    };
    Axis {
        name: axis.name.clone(),
        meaning: String::new(),
        indices: Indices::Listed(axis.indices.clone()),
        headings: axis.along.iter().map(heading).collect(),
    }
}

impl Table for FormulaTable {
    fn title(&self) -> String {
        self.tabulated.title(self.layout, self.layer)
    }

    fn axes(&self) -> &[Axis; 2] {
        &self.axes
    }

    fn shape(&self) -> Shape {
        if self.plan().is_triangle { Shape::Triangle } else { Shape::Rectangle }
    }

    fn name(&self, cell: Cell) -> String {
        self.subproblem(cell).map(|subproblem| self.worked().formula.name_of(subproblem)).unwrap_or_default()
    }

    fn value(&self, cell: Cell) -> Option<Value> {
        self.worked().value(self.subproblem(cell)?)
    }

    fn working(&self, cell: Cell) -> Option<Working> {
        let (line, working) = (self.line(cell)?, self.worked().working(self.subproblem(cell)?)?);
        let (formula, whole) = (&self.worked().formula, self.option(&working, true));
        let (options, whole) = match working.winner() {
            Some(winner) => {
                let options =
                    working.options.iter().map(|each| self.option(each, each.value == winner.value));
                (options.collect(), (!formula.lines[line].is_one_fold()).then_some(whole))
            }
            None => (vec![whole], None),
        };
        let (heading, rule, too_many) = (self.name(cell), formula.line_text(line), working.too_many);
        Some(Working { heading, mover: None, rule, line: Some(line), options, too_many, whole })
    }

    fn fill_order(&self) -> &FillOrder {
        self.order.get_or_init(|| {
            let (order, all) = self.tabulated.fill_order(self.plan(), self.layer);
            let noun = match order {
                _ if self.is_strip() => "cell",
                Order::Diagonals => "diagonal",
                Order::Rows(_) => "row",
                Order::Columns(_) => "column",
                Order::Memo => "cell",
            };
            let (base, rest): (Vec<_>, Vec<_>) =
                all.into_iter().partition(|&each| self.worked().is_base_case(each));
            let stages = rest.chunk_by(|&a, &b| order != Order::Memo && order.key(a).0 == order.key(b).0);
            let cells = |stage: &[Subproblem]| stage.iter().filter_map(|&each| self.cell(each)).collect();
            FillOrder::listed(noun, [&base[..]].into_iter().chain(stages).map(cells))
        })
    }

    fn answer(&self) -> Value {
        self.worked().answer
    }

    fn way_down(&self) -> Vec<Cell> {
        let cells = self.tabulated.way_down.subproblems.iter().filter_map(|&each| self.cell(each));
        cells.take(MOST_CELLS_ON_THE_WAY).collect()
    }

    fn answer_cell(&self) -> Option<Cell> {
        self.cell(self.tabulated.start(self.layout)?)
    }

    fn choices(&self) -> Vec<Choice> {
        let choice =
            |own: &formula::Choice| Choice { cell: self.cell(own.subproblem), label: own.label.clone() };
        self.tabulated.way_down.choices.iter().map(choice).collect()
    }

    fn is_needed(&self, cell: Cell) -> bool {
        self.subproblem(cell).is_some_and(|subproblem| self.worked().is_needed(subproblem))
    }

    /// Only a range has one.
    fn subject(&self, cell: Cell) -> Option<String> {
        let ([down, across], plan) = (&self.axes, self.plan());
        let is_range =
            plan.is_triangle && plan.axes[0].along == plan.axes[1].along && down.indices == across.indices;
        let heading = across.headings.first().filter(|_| is_range && cell.row <= cell.column)?;
        let items: Vec<Value> =
            (cell.row..=cell.column).map(|place| heading.at(place)).collect::<Option<_>>()?;
        Some(match items.iter().map(|item| item.number()).collect::<Option<Vec<_>>>() {
            Some(numbers) => bracketed(&numbers),
            None => quoted(&items.iter().join("")),
        })
    }
}
