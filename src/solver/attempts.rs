//! The two tempting recursions that give a wrong score. The lesson runs them for real.

use super::Observer;
use crate::game::{PileRange, Player, Row, Side, Stones};

/// Wrong: nobody else ever moves, so one player takes every pile.
pub fn without_opponent(row: &Row, range: PileRange, observer: &mut impl Observer) -> Stones {
    observer.enter(range);
    if range.is_empty() {
        return observer.leave(0);
    }
    let mut after_taking = |side| {
        let rest = without_opponent(row, range.without(side), observer);
        observer.weigh(side, row.end(range, side) + rest)
    };
    let score = after_taking(Side::Left).max(after_taking(Side::Right));
    observer.leave(score)
}

/// Wrong: the turn passes, but the opponent's score is still added to the mover's.
pub fn with_turns(row: &Row, range: PileRange, mover: Player, observer: &mut impl Observer) -> Stones {
    observer.enter(range);
    if range.is_empty() {
        return observer.leave(0);
    }
    let [left, right] = Side::BOTH.map(|side| {
        let rest = with_turns(row, range.without(side), mover.opponent(), observer);
        observer.weigh(side, row.end(range, side) + rest)
    });
    observer.leave(left.max(right))
}
