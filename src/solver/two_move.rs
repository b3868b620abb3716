//! Look two moves ahead: I take a pile, and my opponent leaves me the worse of two ranges.

use super::{Observer, memo::Memo};
use crate::game::{
    PileRange, Row,
    Side::{Left, Right},
    Stones,
};

pub fn best_score(row: &Row, range: PileRange, memo: &mut Memo, observer: &mut impl Observer) -> Stones {
    observer.enter(range);
    if range.is_empty() {
        return observer.leave(0);
    }
    if let Some(&score) = memo.get(&range) {
        return observer.recall(score);
    }
    let mut after = |mine, theirs| best_score(row, range.without(mine).without(theirs), memo, observer);
    let left = row.end(range, Left) + after(Left, Left).min(after(Left, Right));
    let right = row.end(range, Right) + after(Right, Left).min(after(Right, Right));
    let score = left.max(right);
    memo.insert(range, score);
    observer.leave(score)
}
