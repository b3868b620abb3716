//! Plain recursion: my score is the total minus my opponent's best score on the rest.

use super::Observer;
use crate::game::{PileRange, Row, Side, Stones};

pub fn best_score(row: &Row, range: PileRange, observer: &mut impl Observer) -> Stones {
    observer.enter(range);
    if range.is_empty() {
        return observer.leave(0);
    }
    let total: Stones = row.piles_in(range).iter().sum();
    let [left, right] = Side::BOTH.map(|side| {
        let theirs = best_score(row, range.without(side), observer);
        observer.weigh(side, total - theirs)
    });
    observer.leave(left.max(right))
}
