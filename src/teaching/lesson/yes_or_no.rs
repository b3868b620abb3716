//! Why "can the mover win?" cannot be answered from the same question on the two shorter rows.

use crate::game::{BySide, Row, Stones};
use crate::solver::Solution;

pub const MOST_PILES: usize = 12;

/// All that the yes-or-no attempt knows about a row.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Evidence {
    pub ends: BySide<Stones>,
    /// Whether the next mover wins what each move leaves.
    pub rest_is_won: BySide<bool>,
}

pub fn evidence(solution: &Solution) -> Option<Evidence> {
    let (row, whole) = (solution.row(), solution.row().range());
    (!row.is_empty()).then(|| Evidence {
        ends: BySide::from_fn(|side| row.end(whole, side)),
        rest_is_won: BySide::from_fn(|side| solution.lead(whole.without(side)) > 0),
    })
}

/// Two rows with the same evidence, of which First wins only one. The first is `row` itself if
/// changing one of its inner piles gives such a twin.
pub fn lookalikes(row: &Row) -> [Solution; 2] {
    let plainest = [vec![2, 1, 2], vec![2, 9, 2]].map(Row::from_valid);
    let twin = (row.len() <= MOST_PILES && !plainest.contains(row)).then(|| twin_of(row)).flatten();
    twin.map_or(plainest, |twin| [row.clone(), twin]).map(|row| Solution::new(&row))
}

fn twin_of(row: &Row) -> Option<Row> {
    let original = Solution::new(row);
    let candidates =
        (1..=60).flat_map(|stones| (1..row.len().saturating_sub(1)).map(move |inner| (inner, stones)));
    let changed = candidates.map(|(inner, stones)| {
        let mut piles = row.to_vec();
        piles[inner] = stones;
        Solution::new(&Row::from_valid(piles))
    });
    let mut twins = changed.filter(|other| {
        evidence(other) == evidence(&original) && (other.margin() > 0) != (original.margin() > 0)
    });
    twins.next().map(|twin| twin.row().clone())
}
