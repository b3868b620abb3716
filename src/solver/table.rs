//! The table of leads, filled from short ranges to long.

use itertools::Itertools;

use super::Observer;
use crate::game::{PileRange, Row, Setup, Side, Stones, Take};

pub fn fill(row: &Row, observer: &mut impl Observer) -> Table {
    let mut table = Table { by_length: vec![Vec::new(); row.len() + 1] };
    for range in row.range().parts() {
        observer.enter(range);
        let mut after_taking = |side| {
            let rest = range.without(side);
            observer.enter(rest);
            let theirs = observer.recall(table.lead(rest));
            observer.weigh(side, row.end(range, side) - theirs)
        };
        let lead = after_taking(Side::Left).max(after_taking(Side::Right));
        table.by_length[range.len()].push(observer.leave(lead));
    }
    table
}

pub struct Table {
    /// One diagonal for each length of range, indexed by the first pile.
    by_length: Vec<Vec<Stones>>,
}

impl Table {
    pub fn lead(&self, range: PileRange) -> Stones {
        if range.is_empty() { 0 } else { self.by_length[range.len()][range.first()] }
    }
}

/// The same table under any rules: each cell is the best of `gain − lead(what is left)`.
pub fn fill_under_rules(setup: &Setup) -> Table {
    let (piles, rules) = (setup.row().len(), setup.rules());
    let mut table = Table { by_length: vec![vec![0; piles + 1]] };
    for length in 1..=piles {
        // The moves depend only on the length, so they are listed once for the whole diagonal.
        let takes = rules.takes(length).collect_vec();
        let ranges = (0..=piles - length).map(|first| PileRange::from_indices(first..first + length));
        let lead_after = |range: PileRange, take: Take| {
            let rest = take.rest_of(range);
            setup.gain(range, take) - table.by_length[rest.len()][rest.first()]
        };
        let diagonal = if setup.must_be_greedy(PileRange::from_indices(0..length)) {
            let greedy = |range| rules.best(&takes, |&&take| setup.gain(range, take));
            ranges.map(|range| greedy(range).map_or(0, |&take| lead_after(range, take))).collect()
        } else {
            // One move at a time along the diagonal, which is far quicker than one cell at a time.
            let mut merits = vec![Stones::MIN; ranges.clone().count()];
            for &take in &takes {
                for (best, range) in merits.iter_mut().zip(ranges.clone()) {
                    *best = rules.merit(lead_after(range, take)).max(*best);
                }
            }
            merits.into_iter().map(|merit| rules.merit(merit)).collect()
        };
        table.by_length.push(diagonal);
    }
    table
}
