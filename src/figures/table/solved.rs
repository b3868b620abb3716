//! The true table as a source of cells.

use super::{Cells, Detail, Explanation, Focus, Standing};
use crate::{
    game::{PileRange, Row, Side, Stones},
    solver::{Grid, Haste, Progress, Reading, Samples, Solution},
    teaching::{Mask, sentences},
    text::{listed, signed, term},
};

impl Cells for Solution {
    fn row(&self) -> &Row {
        self.row()
    }

    fn sample_now(&self, grid: &Grid, haste: Haste) -> Option<Samples> {
        self.sample_now(grid, haste)
    }

    fn sample_patiently(&self, grid: &Grid, progress: &Progress, publish: &dyn Fn(Samples)) {
        self.sample_patiently(grid, progress, publish);
    }

    fn read_samples(
        &self,
        samples: &Samples,
        reading: Reading,
        visit: &mut dyn FnMut(usize, PileRange, Stones),
    ) {
        self.read_samples(samples, reading, visit);
    }

    fn explain(&self, focus: Focus, reading: Reading, mask: &Mask) -> Option<Explanation> {
        let (range, decision) = (focus.range, self.decision(focus.range)?);
        // The better option may be shown only once the cell and all that it reads are.
        let is_decided =
            mask.shows(range) && Side::BOTH.into_iter().all(|side| mask.shows(range.without(side)));
        let standing = |side| match decision.is_best(side) {
            _ if !is_decided || range.len() == 1 => Standing::Undecided,
            true => Standing::Best,
            false => Standing::Worse,
        };
        let option = |side: Side| {
            let name = if range.len() == 1 { "take:".into() } else { format!("{side}:") };
            let sum = if is_decided {
                sentences::arithmetic(&decision, side, reading)
            } else {
                let is_shown = mask.shows(range.without(side));
                let neighbour = if is_shown { term(decision.neighbour(side, reading)) } else { "?".into() };
                format!("{} = ?", sentences::formula(&decision, side, reading, &neighbour))
            };
            (format!("{name:<7}{sum}"), standing(side))
        };
        let has_arithmetic = focus.detail == Detail::Arithmetic;
        let lines = if has_arithmetic {
            Side::BOTH.into_iter().take(range.len()).map(option).collect()
        } else {
            let value = if mask.shows(range) { signed(decision.best_value(reading)) } else { "?".into() };
            let piles = listed(self.row().piles_in(range), 8);
            [format!("[{piles}]"), format!("{}: {value}", reading.title())]
                .map(|line| (line, Standing::Undecided))
                .into()
        };
        let reads = Side::BOTH.into_iter().map(|side| (range.without(side), standing(side)));
        Some(Explanation {
            heading: format!("{range}, {} to move", decision.mover),
            mover: Some(decision.mover),
            lines,
            footnote: has_arithmetic.then(|| sentences::rule(reading, decision.mover).into()),
            reads: reads.filter(|(rest, _)| focus.detail >= Detail::Neighbours && !rest.is_empty()).collect(),
        })
    }
}
