//! What a change to one pile would do, in words.

use itertools::Itertools;

use crate::game::{Outcome, Stones, Take};
use crate::solver::{Solution, WhatIf};
use crate::text::grouped;

/// The nearest sizes on each side of `size` at which a stretch begins whose value `is_new`, down to `floor`.
fn nearest<Value>(
    stretches: &[(Stones, Value)],
    size: Stones,
    floor: Stones,
    is_new: impl Fn(&Value) -> bool,
) -> [Option<(Stones, &Value)>; 2] {
    let mut above = stretches.iter().filter(|(from, _)| *from > size).map(|(from, value)| (*from, value));
    let ends = stretches.iter().tuple_windows().map(|((_, value), (next, _))| (next - 1, value));
    let mut below = ends.filter(|(end, _)| (floor..size).contains(end)).collect_vec().into_iter().rev();
    [above.find(|(_, value)| is_new(value)), below.find(|(_, value)| is_new(value))]
}

/// The first and the last size of the stretch that holds `size`, if another lies on each side of it.
fn bounds_around(stretches: &[(Stones, Outcome)], size: Stones) -> Option<(Stones, Stones)> {
    let mut inner = stretches.iter().skip(1).tuple_windows().map(|((from, _), (next, _))| (*from, next - 1));
    inner.find(|&(least, most)| (least..=most).contains(&size))
}

/// Where the winner changes, and where the best first move does.
pub fn thresholds(what_if: &WhatIf, solution: &Solution, place: usize, first: usize) -> String {
    let (size, outcome, pile) = (solution.row()[place], solution.outcome(), first + place);
    let floor = WhatIf::least_size(solution.row());
    let once = |threshold: Stones| {
        let verb = if threshold > size { "reaches" } else { "falls to" };
        format!("once pile {pile} {verb} {}", grouped(threshold))
    };
    let ending = |outcome: Outcome| match outcome {
        Outcome::Win(player) => format!("{player} wins"),
        Outcome::Draw => "It is a draw".into(),
    };

    let wins = nearest(&what_if.outcomes, size, floor, |&other| other != outcome && other != Outcome::Draw);
    let any = nearest(&what_if.outcomes, size, floor, |&other| other != outcome);
    let changes = wins.into_iter().zip(any).filter_map(|(win, any)| win.or(any));
    // "Once" would promise that it stays so beyond the threshold.
    let when = |threshold: Stones| match bounds_around(&what_if.outcomes, threshold)
        .map(|(least, most)| (least.max(floor), most))
    {
        Some((least, most)) if least == most => format!("when pile {pile} holds exactly {}", grouped(least)),
        // Whoever lowers a pile to nothing need not hear about negative ones.
        Some((least, most)) if least > 0 || threshold <= 0 => {
            format!("when pile {pile} holds {} to {}", grouped(least), grouped(most))
        }
        _ => once(threshold),
    };
    let mut sentences =
        changes.map(|(threshold, &other)| format!("{} {}.", ending(other), when(threshold))).collect_vec();
    if sentences.is_empty() {
        sentences.push(format!("{} whatever pile {pile} holds.", ending(outcome)));
    }

    let first_move = solution.optimal_game().takes()[0];
    let changes = nearest(&what_if.best_first_moves, size, floor, |best| !best.contains(&first_move));
    let change = changes.into_iter().flatten().min_by_key(|(threshold, _)| (threshold - size).abs());
    sentences.push(match change {
        Some((threshold, best)) => {
            format!("First should open with {} {}.", opening(best[0]), once(threshold))
        }
        None => format!("Opening with {} is always best.", opening(first_move)),
    });
    sentences.join(" ")
}

fn opening(take: Take) -> String {
    match (take.side(), take.piles()) {
        (None, _) => "both ends".into(),
        (Some(side), 1) => format!("the {side} pile"),
        (Some(side), piles) => format!("{piles} piles on the {side}"),
    }
}
