//! The facts about a row that the lesson's answers can name.

use super::{sentences, work};
use crate::{
    game::Stones,
    solver::{Method, Solution, Strategy},
    text::{counted, grouped, shortened},
};

pub fn fact(name: &str, solution: &Solution) -> Option<String> {
    let (row, game) = (solution.row(), solution.optimal_game());
    let piles = row.len();
    Some(match name {
        "piles" => counted(piles, "pile"),
        "result" => sentences::result(game),
        "first move" => sentences::first_move(solution),
        "first score" => grouped(solution.scores().first),
        "second score" => grouped(solution.scores().second),
        "lead" => grouped(solution.margin()),
        "total" => grouped(solution.total(row.range())),
        "line" if row.is_empty() => "empty".into(),
        "line" => shortened(&game.takes().up_to(25).to_string(), 24),
        "greedy" if piles > Solution::MOST_PILES_TO_PLAY => "this row is too long to play out".into(),
        "greedy" => {
            let score = Strategy::Greedy.against_perfect(solution, 0).end().scores.first;
            format!(
                "greedy scores {} here, and perfect play {}",
                grouped(score),
                grouped(solution.scores().first)
            )
        }
        "ranges" => grouped(work::entries(Method::Memo, piles)),
        "two-move entries" => grouped(work::entries(Method::TwoMove, piles)),
        "recursion calls" => work::in_words(Method::Recursion, piles),
        "memo calls" => work::in_words(Method::Memo, piles),
        "odd or even" => odd_or_even(solution),
        _ => return None,
    })
}

/// What First gets by taking every other pile.
pub fn odd_or_even(solution: &Solution) -> String {
    let row = solution.row();
    if !row.len().is_multiple_of(2) {
        return "This row has an odd number of piles, so First cannot choose between the even and the odd places.".into();
    }
    let even: Stones = row.iter().step_by(2).sum();
    let odd = solution.total(row.range()) - even;
    format!(
        "Here the even places hold {} and the odd ones {}, and perfect play scores {}.",
        grouped(even),
        grouped(odd),
        grouped(solution.scores().first)
    )
}
