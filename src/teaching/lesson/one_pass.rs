//! The one-pass method, recorded so that it can be stepped.

use super::listing::Mark;
use crate::game::{Player, Stones};
use crate::solver::linear::{Operation, optimal_line};
use crate::text::{signed, term};

pub const MOST_PILES: usize = 100;

pub struct Moment {
    /// The stack after this step.
    pub entries: Vec<Stones>,
    /// First's lead from the entries taken so far.
    pub lead: Stones,
    pub narration: String,
    /// The mark on the listing's line.
    pub mark: Mark,
}

pub fn record(piles: &[Stones]) -> Vec<Moment> {
    let narration = "The stack is a list that grows at its end. It starts empty.".into();
    let mut moments = vec![Moment { entries: Vec::new(), lead: 0, narration, mark: Mark::Enter }];
    let (mut lead, mut mover) = (0, Player::First);
    optimal_line(piles, |operation, entries| {
        let top = signed(entries.last().copied().unwrap_or(0));
        let (mark, narration) = match operation {
            Operation::Pushed => (Mark::Push, format!("Add the next pile, {top}.")),
            Operation::Fused([before, peak, after]) => {
                let sum = format!("{} − {} + {}", signed(before), term(peak), term(after));
                (Mark::Fuse, format!("A peak fuses into one pile: {sum} = {top}."))
            }
            Operation::Took(side, stones) => {
                let narration =
                    format!("{mover} takes the larger end, the {} on the {side}.", signed(stones));
                lead += stones * mover.sign();
                mover = mover.opponent();
                (Mark::Take, narration)
            }
        };
        moments.push(Moment { entries: entries.to_vec(), lead, narration, mark });
    });
    moments
}
