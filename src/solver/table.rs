//! The table of leads, filled from short ranges to long.

use super::Observer;
use crate::game::{PileRange, Row, Side, Stones};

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
