//! The facts about a row that the lesson's words can name.

use itertools::Itertools;

use super::work;
use crate::game::{PileRange, Row, Setup, Stones, Take};
use crate::solver::{Method, Solution, Strategy};
use crate::teaching::wording::sentences;
use crate::text::{bracketed, grouped, signed};

/// On one line, and with each `{name}` replaced by that fact.
pub fn filled_in(text: &str, solution: &Solution) -> String {
    let text = text.split_whitespace().join(" ");
    let mut filled = String::new();
    for piece in text.split('{') {
        let (fact, rest) = piece
            .split_once('}')
            .and_then(|(name, rest)| Some((fact(name, solution)?, rest)))
            .unwrap_or((String::new(), piece));
        let is_negative_term =
            fact.starts_with('−') && ["+ ", "− "].iter().any(|sign| filled.ends_with(sign));
        filled += &if is_negative_term { format!("({fact}){rest}") } else { format!("{fact}{rest}") };
    }
    filled
}

fn fact(name: &str, solution: &Solution) -> Option<String> {
    let (row, game) = (solution.row(), solution.optimal_game());
    let (piles, decision) = (row.len(), solution.decision(row.range())?);
    let left = decision.option(Take::LEFT)?;
    let last_two = row.piles_in(PileRange::new(piles.checked_sub(2)?, piles - 1));
    Some(match name {
        "result" => sentences::result(game),
        "first move" => sentences::first_move(solution),
        "first score" => grouped(solution.scores().first),
        "second score" => grouped(solution.scores().second),
        "lead" => grouped(solution.margin()),
        "total" => grouped(decision.total),
        "left pile" => grouped(left.stones),
        "lead after left" => grouped(left.rest_lead),
        "left pile less lead after left" => grouped(left.lead()),
        "left pile plus lead after left" => grouped(left.stones + left.rest_lead),
        "inner piles" => bracketed(&row[1..piles - 1]),
        "last two piles" => bracketed(last_two),
        "second pile" => signed(row[1]),
        "second last pile" => signed(row[piles - 2]),
        "inner last" => (piles - 2).to_string(),
        "last" => (piles - 1).to_string(),
        "paths" => work::paths(piles),
        "paths with one more" => work::paths(piles + 1),
        "ranges" => grouped(work::entries(Method::Memo, piles)),
        "recursion calls" => work::in_words(Method::Recursion, piles),
        "memo calls" => work::in_words(Method::Memo, piles),
        "greedy" => greedy(solution),
        "odd or even" => odd_or_even(solution),
        "first score with both ends" => under(row, "both-ends", |changed| grouped(changed.scores().first)),

        "lead on the last two, taking two" => under(last_two, "take=2", |changed| grouped(changed.margin())),
        "lead on the last two" => under(last_two, "usual", |usual| grouped(usual.margin())),
        _ => return None,
    })
}

/// Something about the same piles under changed rules.
fn under(piles: &[Stones], rules: &str, tell: impl Fn(&Solution) -> String) -> String {
    let setup = rules.parse().ok().and_then(|rules| Setup::new(Row::from_valid(piles.to_vec()), rules).ok());
    setup.map_or("(too many piles to work out)".into(), |setup| tell(&Solution::of(&setup)))
}

pub fn with_both_ends(row: &Row) -> String {
    under(row, "both-ends", |changed| sentences::result(changed.optimal_game()))
}

/// How greedy does as First, against perfect play.
pub fn greedy(solution: &Solution) -> String {
    if solution.row().len() > Solution::MOST_PILES_TO_PLAY {
        return "This row is too long to play out.".into();
    }
    let score = grouped(Strategy::Greedy.against_perfect(solution, 0).end().scores.first);
    let best = grouped(solution.scores().first);
    if score == best {
        format!(
            "Here greedy happens to do as well as perfect play, with {best}. It fails on the first row offered above."
        )
    } else {
        format!("Greedy scores {score} here, and perfect play {best}.")
    }
}

/// What First gets by taking every other pile.
pub fn odd_or_even(solution: &Solution) -> String {
    let row = solution.row();
    if !row.len().is_multiple_of(2) {
        return "This row has an odd number of piles, so First cannot choose between the even and the odd places.".into();
    }
    let even: Stones = row.iter().step_by(2).sum();
    let odd = solution.total(row.range()) - even;
    let [even, odd, best] = [even, odd, solution.scores().first].map(grouped);
    format!("Here the even places hold {even} and the odd ones {odd}, and perfect play scores {best}.")
}
