use itertools::Itertools;

use crate::game::{ByPlayer, Game, Outcome, Stones};
use crate::solver::Solution;
use crate::teaching::wording::sentences;
use crate::text::{counted, grouped};

/// What each move of a played game gave up.
#[derive(Clone, Debug)]
pub struct Review {
    pub costs: Vec<Stones>,
    pub given_up: ByPlayer<Stones>,
    /// The first move that changed who would win with perfect play from there on.
    pub turning_step: Option<usize>,
}

impl Review {
    /// Nothing if the row is too long to judge every move.
    pub fn new(solution: &Solution, game: &Game) -> Option<Self> {
        if game.row().len() > Solution::MOST_PILES_TO_PLAY {
            return None;
        }
        let mut review = Self { costs: Vec::new(), given_up: ByPlayer::default(), turning_step: None };
        // How good the end looks for First, with perfect play from here on.
        let mut prospect = solution.rules().merit(solution.margin());
        for made in game.moves_from(0) {
            let decision = solution.decision(made.before.range)?;
            let cost = decision.cost(decision.option(made.take)?);
            let new_prospect = prospect - cost * made.before.mover.sign();
            if Outcome::from_margin(new_prospect) != Outcome::from_margin(prospect) {
                review.turning_step.get_or_insert(made.step);
            }
            prospect = new_prospect;
            review.given_up[made.before.mover] += cost;
            review.costs.push(cost);
        }
        Some(review)
    }

    pub fn is_flawless(&self) -> bool {
        self.given_up == ByPlayer::default()
    }

    /// How the game differs from perfect play, and where it turned.
    pub fn summary(&self, solution: &Solution, game: &Game) -> String {
        let perfect = format!("With perfect play: {}.", sentences::result(solution.optimal_game()));
        if self.is_flawless() {
            return format!("{perfect} Every move here was a best move.");
        }
        let mistakes = counted(self.costs.iter().filter(|&&cost| cost > 0).count(), "mistake");
        let Some(turn) = self.turning_step.and_then(|step| game.move_at(step)) else {
            return format!("No move changed who wins. {perfect} This game has {mistakes}.");
        };
        let is_last_mistake = self.costs[turn.step + 1..].iter().all(|&cost| cost == 0);
        let why = match solution.decision_at(turn.before) {
            // A judgement would quote scores that this game did not end with.
            Some(decision) if !is_last_mistake => format!(
                "{} should have taken {}.",
                turn.before.mover,
                sentences::piles_taken(decision.best())
            ),
            _ => sentences::judgement_of(solution, turn),
        };
        let step = grouped(turn.step + 1);
        let worst =
            self.costs.iter().position_max().filter(|&worst| self.costs[worst] > self.costs[turn.step]);
        let worst =
            worst.map(|worst| format!(", the worst at move {}", grouped(worst + 1))).unwrap_or_default();
        format!("The result turned at move {step}. {why} {perfect} This game has {mistakes}{worst}.")
    }
}
