//! The recursion with a memo, so that each range is solved once.

use std::collections::HashMap;

use super::Observer;
use crate::game::{PileRange, Row, Side, Stones};

/// The player is no part of the key: the length of a range decides whose turn it is.
pub type Memo = HashMap<PileRange, Stones>;

pub fn best_score(
    row: &Row,
    range: PileRange,
    total: Stones,
    memo: &mut Memo,
    observer: &mut impl Observer,
) -> Stones {
    observer.enter(range);
    if range.is_empty() {
        return observer.leave(0);
    }
    if let Some(&score) = memo.get(&range) {
        return observer.recall(score);
    }
    let mut after_taking = |side| {
        let rest = total - row.end(range, side);
        let theirs = best_score(row, range.without(side), rest, memo, observer);
        observer.weigh(side, total - theirs)
    };
    let score = after_taking(Side::Left).max(after_taking(Side::Right));
    memo.insert(range, score);
    observer.leave(score)
}
