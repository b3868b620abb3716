//! Results in words, shared by the window, the command line and the exports.

use crate::{
    game::{
        Move, Outcome, Player, Position, Side, Stones,
        words::{grouped, signed, term, unbroken},
    },
    solver::{Options, Reading, Solution},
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
    let Some(options) = solution.options(solution.row().range()) else {
        return "There are no piles to take.".into();
    };
    let (best, other) = (options.best_side(), options.best_side().opposite());
    if options.range.len() == 1 {
        "First takes the only pile.".into()
    } else if options.is_tie() {
        "Best first move: either end.".into()
    } else {
        let score = options.value(other, Reading::MoverScore);
        format!(
            "Best first move: the {} on the {best}. The {} on the {other} would cost {} of the lead, and end {}.",
            grouped(options.piles[best]),
            grouped(options.piles[other]),
            grouped(options.cost(other)),
            unbroken(&format!("{} : {}", grouped(score), grouped(options.total - score))),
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
pub fn formula(options: &Options, side: Side, reading: Reading, neighbour: &str) -> String {
    match reading {
        Reading::MoverLead => format!("{} − {neighbour}", signed(options.piles[side])),
        Reading::FirstLead => format!("{} + {neighbour}", signed(options.piles[side] * options.mover.sign())),
        Reading::MoverScore => format!("{} − {neighbour}", signed(options.total)),
    }
}

/// `3 − (−4) = 7`.
pub fn arithmetic(options: &Options, side: Side, reading: Reading) -> String {
    let sum = formula(options, side, reading, &term(options.neighbour(side, reading)));
    format!("{sum} = {}", signed(options.value(side, reading)))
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
pub fn judgement(options: &Options, side: Side) -> String {
    let (mover, other) = (options.mover, side.opposite());
    let pile = signed(options.piles[side]);
    let [taken, not_taken] =
        [side, other].map(|side| unbroken(&arithmetic(options, side, Reading::MoverLead)));
    if options.range.len() == 1 {
        format!("{mover} has no choice: only the {pile} is left.")
    } else if options.is_tie() {
        format!(
            "Either end is best for {mover}: the {side} gives a lead of {taken}, and the {other} {not_taken}."
        )
    } else if options.is_best(side) {
        format!(
            "The {pile} on the {side} is best for {mover}: it gives a lead of {taken}, and the {other} only {not_taken}."
        )
    } else {
        let cost = grouped(options.cost(side));
        format!(
            "The {pile} on the {side} costs {mover} {cost}: it gives a lead of {taken}, where the {other} gives {not_taken}."
        )
    }
}
