//! The rows that a program is tried on. They are the same on every run.

use std::cmp;
use std::iter::repeat_n;

use itertools::Itertools;

use super::known_mistakes::shortest_refutations;
use super::question::{Case, MOST_TIMED_PILES, Question};
use super::terms::{Model, Terms};
use crate::formula::Inputs;
use crate::game::Stones;
use crate::solver::Seeded;

const SEED: u64 = 1;
const NUDGES: usize = 6;
/// A memo whose key is `str(i) + str(j)` goes wrong only here.
const LONG_ROWS: [usize; 3] = [120, 135, 150];

/// From short to long, so that the first fault is found on a shortest row.
pub fn cases(terms: &Terms) -> Vec<Case> {
    terms.model.as_ref().map_or_else(|| cases_of_the_game(terms), |model| cases_like(model, terms))
}

fn cases_like(model: &Model, terms: &Terms) -> Vec<Case> {
    let mut random = Seeded::new(SEED);
    let sizes = (1..=MOST_TIMED_PILES).flat_map(|size| repeat_n(size, 2 * random_rows_of(size)));
    let inputs = sizes.map(|size| model.inputs.resized(size, &mut random)).chain([model.inputs.clone()]);
    // A formula may refuse a list that is out of order.
    let case = |inputs: Inputs| {
        let ordered = inputs.ordered_like(&model.inputs);
        [inputs, ordered].into_iter().dedup().find_map(|inputs| terms.case(inputs))
    };
    let cases = inputs.filter_map(case).unique_by(|case| case.question.as_input());
    cases.sorted_by_cached_key(|case| (case.size, case.question.extent())).collect()
}

fn cases_of_the_game(terms: &Terms) -> Vec<Case> {
    let (mut random, mut cases) = (Seeded::new(SEED), Vec::new());
    let (largest, longest) = (terms.largest_pile, terms.most_piles - terms.most_piles % 2);
    let lengths = (1..=MOST_TIMED_PILES).chain(LONG_ROWS).chain([longest, terms.most_piles]).sorted().dedup();
    for length in lengths.filter(|&length| terms.allows_length(length)) {
        // With two digits, piles that are joined into a key can be confused.
        let small: &[Stones] = match length {
            ..=3 => &[1, 2, 3, 0, 11, -2],
            4 => &[1, 2, 12],
            _ => &[],
        };
        let mut rows = repeat_n(small.iter().copied(), length).multi_cartesian_product().collect_vec();
        // A counter-example with no empty pile holds under more of the tasks that teachers set.
        rows.sort_by_key(|piles| piles.iter().any(|&pile| pile <= 0));
        if length.is_multiple_of(6) && length <= MOST_TIMED_PILES || length == 2 {
            // The second gives the greatest lead, which overflows a type that is too small.
            rows.push(vec![largest; length]);
            rows.push([largest, terms.smallest_pile()].into_iter().cycle().take(length).collect());
        }
        cases.extend(rows.into_iter().filter_map(|piles| terms.case(Question::of_piles(piles).inputs)));

        for index in length..length + random_rows_of(length) {
            let most =
                if length > MOST_TIMED_PILES { largest } else { [largest, 9, largest, 3, 30][index % 5] };
            let sizes = terms.smallest_pile().max(-most)..=most.min(largest);
            let case =
                Case::of_game(&(0..length).map(|_| random.stones(sizes.clone())).collect_vec(), terms.rules);
            let is_nudged = length <= MOST_TIMED_PILES && index % 3 != 1;
            cases.push(if is_nudged { nearer_a_draw(case, terms, &mut random) } else { case });
        }
    }
    cases
}

fn random_rows_of(length: usize) -> usize {
    match length {
        1..=2 | 10..=12 => 6,
        3..=4 | 9 => 20,
        5..=8 => 40,
        _ if (MOST_TIMED_PILES - 1..=MOST_TIMED_PILES).contains(&length) => 3,
        _ => 1,
    }
}

/// A program that answers only yes or no shows a small error only where the game is close.
fn nearer_a_draw(mut case: Case, terms: &Terms, random: &mut Seeded) -> Case {
    let aim = random.stones(-1..=1);
    let miss = |case: &Case| case.solution().map_or(0, |solution| (solution.margin() - aim).abs());
    for nudge in 0..NUDGES {
        let mut piles = case.question.piles().to_vec();
        let pile = &mut piles[random.below(case.size)];
        *pile = (*pile + [1, -1][nudge % 2] * miss(&case)).clamp(terms.smallest_pile(), terms.largest_pile);
        case = cmp::min_by_key(case.clone(), Case::of_game(&piles, terms.rules), miss);
    }
    case
}

/// For each case, how many others are asked in preference to it, of a program that is too heavy for all.
pub fn ranks(cases: &[Case]) -> Vec<usize> {
    let timed = cases.partition_point(|case| case.size <= MOST_TIMED_PILES);
    let mut random = Seeded::new(SEED);
    let shuffled = (0..cases.len()).sorted_by_cached_key(|_| random.below(usize::MAX));
    let vital = [0, timed.saturating_sub(1), timed].into_iter().chain(shortest_refutations(cases));
    let mut ranks = vec![0; cases.len()];
    for (rank, index) in vital.chain(shuffled).filter(|&index| index < cases.len()).unique().enumerate() {
        ranks[index] = rank;
    }
    ranks
}
