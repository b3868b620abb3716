//! Results in words, shared by the window, the command line and the exports.

use crate::{
    game::{Move, Outcome, Player, Position, Side, Stones},
    solver::{Decision, Reading, Solution},
    text::{grouped, signed, term, unbroken},
};

pub const DRAW_COUNTS_AS_A_WIN: &str =
    "First does not lose, which the usual interview question counts as a win.";

/// `First wins by 33`, or `A draw`.
pub fn verdict(margin: Stones) -> String {
    match Outcome::from_margin(margin) {
        Outcome::Win(player) => format!("{player} wins by {}", grouped(margin.abs())),
        Outcome::Draw => "A draw".into(),
    }
}

/// `First wins by 33 (44 : 11)`.
pub fn result(end: Position) -> String {
    format!("{} ({})", verdict(end.margin()), unbroken(&scores(end)))
}

pub fn scores(position: Position) -> String {
    format!("{} : {}", grouped(position.scores.first), grouped(position.scores.second))
}

/// The best first move, and what the other one would cost.
pub fn first_move(solution: &Solution) -> String {
    let Some(decision) = solution.decision(solution.row().range()) else {
        return "There are no piles to take.".into();
    };
    let (best, other) = (decision.best_side(), decision.best_side().opposite());
    if decision.range.len() == 1 {
        "First takes the only pile.".into()
    } else if decision.is_tie() {
        "Best first move: either end.".into()
    } else {
        let score = decision.value(other, Reading::MoverScore);
        format!(
            "Best first move: the {} on the {best}. The {} on the {other} would cost {} of the lead, and end {}.",
            grouped(decision.piles[best]),
            grouped(decision.piles[other]),
            grouped(decision.cost(other)),
            unbroken(&format!("{} : {}", grouped(score), grouped(decision.total - score))),
        )
    }
}

/// `takes 8 from the left`.
pub fn taking(made: Move) -> String {
    let stones = grouped(made.stones);
    if made.after.is_over() {
        format!("takes the last pile, {stones}")
    } else {
        format!("takes {stones} from the {}", made.side)
    }
}

/// One option as a sum without its result, such as `3 − (−4)`. `neighbour` is the other cell's text.
pub fn formula(decision: &Decision, side: Side, reading: Reading, neighbour: &str) -> String {
    match reading {
        Reading::MoverLead => format!("{} − {neighbour}", signed(decision.piles[side])),
        Reading::FirstLead => {
            format!("{} + {neighbour}", signed(decision.piles[side] * decision.mover.sign()))
        }
        Reading::MoverScore => format!("{} − {neighbour}", signed(decision.total)),
    }
}

/// `3 − (−4) = 7`.
pub fn arithmetic(decision: &Decision, side: Side, reading: Reading) -> String {
    let sum = formula(decision, side, reading, &term(decision.neighbour(side, reading)));
    format!("{sum} = {}", signed(decision.value(side, reading)))
}

/// The formula in words.
pub fn rule(reading: Reading, mover: Player) -> &'static str {
    match (reading, mover) {
        (Reading::MoverLead, _) => "pile taken − opponent's lead on the rest",
        (Reading::FirstLead, Player::First) => "pile taken + First's lead on the rest",
        (Reading::FirstLead, Player::Second) => "− pile taken + First's lead on the rest",
        (Reading::MoverScore, _) => "total − opponent's score on the rest",
    }
}

/// Why taking from `side` is best, or what it gives up.
pub fn judgement(decision: &Decision, side: Side) -> String {
    let (mover, other) = (decision.mover, side.opposite());
    let pile = signed(decision.piles[side]);
    let [taken, not_taken] =
        [side, other].map(|side| unbroken(&arithmetic(decision, side, Reading::MoverLead)));
    if decision.range.len() == 1 {
        format!("{mover} has no choice: only the {pile} is left.")
    } else if decision.is_tie() {
        format!(
            "Either end is best for {mover}: the {side} gives a lead of {taken}, and the {other} {not_taken}."
        )
    } else if decision.is_best(side) {
        format!(
            "The {pile} on the {side} is best for {mover}: it gives a lead of {taken}, and the {other} only {not_taken}."
        )
    } else {
        let cost = grouped(decision.cost(side));
        format!(
            "The {pile} on the {side} costs {mover} {cost}: it gives a lead of {taken}, where the {other} gives {not_taken}."
        )
    }
}
