use super::{Seeded, Solution};
use crate::game::{ByPlayer, BySide, Game, PileRange, Side};

/// A rule for choosing a move. `Greedy` and `Perfect` take the left pile on a tie.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Strategy {
    Left,
    Right,
    Random,
    Greedy,
    Perfect,
}

impl Strategy {
    pub const ALL: [Self; 5] = [Self::Left, Self::Right, Self::Random, Self::Greedy, Self::Perfect];

    pub fn name(self) -> &'static str {
        match self {
            Self::Left => "left",
            Self::Right => "right",
            Self::Random => "random",
            Self::Greedy => "greedy",
            Self::Perfect => "perfect",
        }
    }

    pub fn title(self) -> &'static str {
        match self {
            Self::Left => "Always left",
            Self::Right => "Always right",
            Self::Random => "Random",
            Self::Greedy => "Greedy",
            Self::Perfect => "Perfect",
        }
    }

    /// The move on a range that has piles.
    pub fn choose(self, solution: &Solution, range: PileRange, random: &mut Seeded) -> Side {
        match self {
            Self::Left => Side::Left,
            Self::Right => Side::Right,
            Self::Random => random.side(),
            Self::Greedy => BySide::from_fn(|side| solution.row().end(range, side)).larger_side(),
            Self::Perfect => solution.decision(range).map_or(Side::Left, |decision| decision.best_side()),
        }
    }

    /// A whole game between two strategies.
    pub fn play(players: ByPlayer<Self>, solution: &Solution, seed: u64) -> Game {
        let mut random = Seeded::new(seed);
        Game::play(solution.row(), |position| {
            players[position.mover].choose(solution, position.range, &mut random)
        })
    }

    /// A whole game of this strategy as First against a perfect Second.
    pub fn against_perfect(self, solution: &Solution, seed: u64) -> Game {
        Self::play(ByPlayer { first: self, second: Self::Perfect }, solution, seed)
    }
}
