//! The table of leads, filled from short ranges to long.

use std::hint::select_unpredictable;

use itertools::izip;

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

/// The same table under changed rules: each cell is the best of `gain − lead(what is left)`.
pub fn fill_under_rules(setup: &Setup) -> Table {
    let piles = setup.row().len();
    let mut table = Table { by_length: vec![vec![0; piles + 1]] };
    for length in 1..=piles {
        let is_greedy = setup.must_be_greedy(PileRange::from_indices(0..length));
        let diagonal =
            if is_greedy { table.greedy_diagonal(setup, length) } else { table.best_diagonal(setup, length) };
        table.by_length.push(diagonal);
    }
    table
}

// Both go along the diagonal once for each move, which is far quicker than one cell at a time.
impl Table {
    fn best_diagonal(&self, setup: &Setup, length: usize) -> Vec<Stones> {
        let rules = setup.rules();
        let mut merits = vec![Stones::MIN; setup.row().len() + 1 - length];
        for take in rules.takes(length) {
            for (best, (gain, theirs)) in merits.iter_mut().zip(self.outcomes(setup, length, take)) {
                *best = rules.merit(gain - theirs).max(*best);
            }
        }
        merits.into_iter().map(|merit| rules.merit(merit)).collect()
    }

    fn greedy_diagonal(&self, setup: &Setup, length: usize) -> Vec<Stones> {
        let (rules, cells) = (setup.rules(), setup.row().len() + 1 - length);
        let (mut merits, mut leads) = (vec![Stones::MIN; cells], vec![0; cells]);
        for take in rules.takes(length) {
            for (best, lead, (gain, theirs)) in
                izip!(&mut merits, &mut leads, self.outcomes(setup, length, take))
            {
                *lead = select_unpredictable(rules.merit(gain) > *best, gain - theirs, *lead);
                *best = rules.merit(gain).max(*best);
            }
        }
        leads
    }

    /// What `take` gains on each range of `length` piles, and the opponent's lead on what it leaves.
    fn outcomes(&self, setup: &Setup, length: usize, take: Take) -> impl Iterator<Item = (Stones, Stones)> {
        let rest = take.rest_of(PileRange::from_indices(0..length));
        setup.gains(length, take).zip(self.by_length[rest.len()][rest.first()..].iter().copied())
    }
}
