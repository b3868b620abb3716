//! Other inputs for a formula, on which its table has the same size and is worth filling in.

use itertools::Itertools;

use crate::formula::{Formula, Inputs, Limits};
use crate::game::Row;
use crate::solver::{Progress, Seeded};
use crate::table::{FormulaTables, Table};

/// So many are tried, before one is taken that only works.
const TRIES: usize = 40;
/// A formula that states a promise refuses many.
const MOST_DRAWS: usize = 10 * TRIES;

/// Inputs like those of `typed`, on `row` if that is given. Those for which `is_new` holds are preferred,
/// and nothing comes only if the formula fails on all that are tried.
pub fn varied(
    typed: &FormulaTables,
    row: Option<&Row>,
    random: &mut Seeded,
    is_new: impl Fn(&Inputs) -> bool,
) -> Option<FormulaTables> {
    let (worked, mut best) = (typed.worked(), None);
    let size = |tables: &FormulaTables| (tables.count(), tables.table(tables.main()).size());
    let draw = |_| {
        let inputs = worked.inputs.shuffled(random);
        let formula = Formula::read(&worked.formula.text_with(&inputs.values)).ok()?;
        let row = row.unwrap_or(if formula.reads_piles { &inputs.row } else { &worked.inputs.row });
        let tables = FormulaTables::new(&formula, row, Limits::QUICK, &Progress::default());
        // One that has run into the limit took its time, and counts as a try.
        Some(tables).filter(|tables| tables.as_ref().err().is_none_or(|fault| fault.is_unfinished))
    };
    for tables in (0..MOST_DRAWS).filter_map(draw).take(TRIES).flatten() {
        let merits = [
            size(&tables) == size(typed),
            is_new(&tables.worked().inputs),
            !tables.worked().answer.is_impossible(),
            has_a_contest(&*tables.table(tables.main())),
        ];
        if merits == [true; 4] {
            return Some(tables);
        }
        if best.as_ref().is_none_or(|(so_far, _)| merits > *so_far) {
            best = Some((merits, tables));
        }
    }
    best.map(|(_, tables)| tables)
}

/// Whether it is not always the same option that wins, or else there is never a choice.
fn has_a_contest(table: &dyn Table) -> bool {
    let workings = table.fill_order().cells().filter_map(|cell| table.working(cell));
    let mut winners = workings
        .filter(|working| working.has_choice())
        .map(|working| working.options.iter().position(|option| option.is_best))
        .peekable();
    winners.peek().is_none() || !winners.all_equal()
}
