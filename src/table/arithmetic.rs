//! The options of the game as sums.

use crate::game::{Change, Player, Rules};
use crate::solver::{Decision, MoveOption, Reading};
use crate::text::{signed, term};

/// How every [`rule`] ends. It makes sense without.
pub const ON_THE_REST: &str = " on the rest";

/// One option as a sum without its result, such as `3 − (−4)`. `neighbour` is the other cell's text.
pub fn formula(decision: &Decision, option: MoveOption, reading: Reading, neighbour: &str) -> String {
    match reading {
        Reading::MoverLead => format!("{} − {neighbour}", signed(option.gain)),
        Reading::FirstLead => {
            format!("{} + {neighbour}", signed(reading.value(option.gain, 0, decision.mover)))
        }
        Reading::MoverScore => format!("{} − {neighbour}", signed(decision.total)),
    }
}

/// `3 − (−4)`.
pub fn with_numbers(decision: &Decision, option: MoveOption, reading: Reading) -> String {
    formula(decision, option, reading, &term(decision.neighbour(option, reading)))
}

/// `3 − (−4) = 7`.
pub fn arithmetic(decision: &Decision, option: MoveOption, reading: Reading) -> String {
    format!("{} = {}", with_numbers(decision, option, reading), signed(decision.value(option, reading)))
}

/// The formula in words.
pub fn rule(decision: &Decision, reading: Reading) -> String {
    let gain = gain_in_words(decision.rules);
    match (reading, decision.mover) {
        (Reading::MoverLead, _) => format!("{gain} − opponent's lead{ON_THE_REST}"),
        (Reading::FirstLead, Some(Player::Second)) => format!("− {gain} + First's lead{ON_THE_REST}"),
        (Reading::FirstLead, _) => format!("{gain} + First's lead{ON_THE_REST}"),
        (Reading::MoverScore, _) => format!("total − opponent's score{ON_THE_REST}"),
    }
}

/// What a move scores.
pub fn gain_in_words(rules: Rules) -> &'static str {
    if rules.has(Change::ScoreRest) {
        "stones left"
    } else if rules.takes_single_piles() {
        "pile taken"
    } else {
        "stones taken"
    }
}
