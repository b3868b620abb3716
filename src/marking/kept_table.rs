//! The table of a program that is held to a formula: that one of its own which means what the formula's does.

use std::collections::BTreeMap;
use std::sync::Arc;

use itertools::{Itertools, iproduct};

use super::interview::Interview;
use super::meaning::Given;
use super::own_table::{OwnCell, OwnTable};
use super::question::Question;
use super::runner::{Asking, Halt, Reaction, Runner, SeenTable};
use crate::formula::{Limits, Tabulated};
use crate::solver::Progress;
use crate::table::{Cell, FormulaTable, Table};
use crate::text::shortened;

/// A larger table cannot be read on half a page.
const MOST_CELLS_ON_A_SIDE: usize = 16;

/// Where a program keeps the formula's cells.
#[derive(Clone)]
pub struct Place {
    name: String,
    /// What it adds to each index.
    shift: i64,
    is_transposed: bool,
}

impl Place {
    /// Two tables are taken to mean the same if the answer stands in the same cell, or most cells agree.
    pub async fn find(
        interview: &mut Interview<'_, impl Runner>,
        question: &Question,
    ) -> Result<Option<Self>, Halt> {
        let Some(right) = right_table(question) else { return Ok(None) };
        let answer = interview.ask(question, Asking::Afresh).await?.reaction;
        let tables = interview.watch(question).await?.insight.all_tables();
        let fits =
            iproduct!(&tables, [0, -1, 1], [false, true]).filter_map(|(seen, shift, is_transposed)| {
                let place = Self { name: seen.name.clone(), shift, is_transposed };
                let cells = place.cells(seen, &right);
                // Zeros agree by chance.
                let telling = cells.iter().filter(|(_, [_, expected])| !expected.says(Given::Truth(false)));
                let (agreeing, others): (Vec<_>, Vec<_>) =
                    telling.partition(|(_, [own, expected])| own.says(*expected));
                let at_the_answer =
                    right.answer_cell().and_then(|cell| cells.get(&cell)).map(|&[own, _]| own);
                let holds_the_answer = at_the_answer
                    .is_some_and(|own| answer == Reaction::Answered(own) && !own.says(Given::Truth(false)));
                (holds_the_answer || agreeing.len() > 1 + others.len()).then_some((agreeing.len(), place))
            });
        Ok(fits.min_by_key(|&(agreeing, _)| usize::MAX - agreeing).map(|(_, place)| place))
    }

    /// The program's value and the right one. A cell that the answer does not need may hold anything.
    fn cells(&self, seen: &SeenTable, right: &FormulaTable) -> BTreeMap<Cell, [Given; 2]> {
        let is_strip = right.axes()[0].is_unnamed();
        let pair = |(indices, value): &(Vec<i64>, _)| {
            let indices = indices.iter().map(|index| index.saturating_sub(self.shift)).collect_vec();
            let cell = right.cell_with(match (&indices[..], is_strip) {
                (&[only], true) => [0, only],
                (&[i, j], false) if self.is_transposed => [j, i],
                (&[i, j], false) => [i, j],
                _ => return None,
            })?;
            let (own, expected) = (Given::from_value(value)?, right.value(cell)?.into());
            (right.is_needed(cell) || own.says(expected)).then_some((cell, [own, expected]))
        };
        seen.cells.iter().filter_map(pair).collect()
    }
}

fn right_table(question: &Question) -> Option<FormulaTable> {
    let (formula, inputs) = (question.formula.as_ref()?, question.inputs.clone());
    let tabulated = Tabulated::new(formula, inputs, Limits::QUICK, &Progress::default()).ok()?;
    (tabulated.layouts.first()?.axes.len() <= 2).then(|| FormulaTable::new(Arc::new(tabulated), 0, 0))
}

/// With no `place`, it has only the calls and what was printed.
pub async fn kept_table(
    interview: &mut Interview<'_, impl Runner>,
    question: &Question,
    place: Option<&Place>,
) -> Result<Option<OwnTable>, Halt> {
    let fits = |right: &FormulaTable| right.size().iter().all(|&side| side <= MOST_CELLS_ON_A_SIDE);
    let Some(right) = right_table(question).filter(fits) else { return Ok(None) };
    let watched = interview.watch(question).await?;
    let seen =
        watched.insight.all_tables().into_iter().find(|seen| place.is_some_and(|own| own.name == seen.name));
    let given = place.zip(seen).map(|(place, seen)| place.cells(&seen, &right)).unwrap_or_default();
    let order = right.fill_order().cells().filter(|_| !given.is_empty()).collect_vec();
    let own_cell = |&cell: &Cell| {
        let (given, expected) = (given.get(&cell).map(|&[own, _]| own), right.value(cell)?.into());
        let working = right.working(cell)?;
        let deed = given.map_or("nothing".into(), |given| given.to_string());
        let options = working.options.iter().take(4).chain(&working.whole);
        let options = options.map(|option| option.told()).join("; ");
        let (name, rule) = (right.name(cell), shortened(&working.rule, 160));
        let explanation = format!(
            "For {name} your program has {deed}, and {expected} is right. The rule is {rule}: {options}."
        );
        let is_wrong = given.is_some_and(|given| !given.says(expected));
        let reads = working.reads().unique().collect();
        Some((cell, OwnCell { name, given, expected, is_wrong, explanation, reads }))
    };
    let cells: BTreeMap<_, _> = order.iter().filter_map(own_cell).collect();
    let own_name = place.map_or(String::new(), |place| shortened(&place.name, 30));
    Ok(Some(OwnTable {
        titles: [format!("Your {own_name}"), format!("The right {}", right.title())],
        question: question.clone(),
        first_wrong: order.into_iter().find(|cell| cells.get(cell).is_some_and(|own| own.is_wrong)),
        axes: right.axes().clone(),
        shape: right.shape(),
        reading: right.colouring().like,
        cells,
        printed: watched.printed,
        calls: watched.insight.calls,
    }))
}
