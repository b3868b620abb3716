//! How a question about the stone game is asked, hinted at and answered.

use std::sync::Arc;

use itertools::Itertools;

use super::mistakes::{self, Guess, Mistake};
use super::tutor::{Answer, Asked, Suspect, Task, Tutor, likeliest};
use crate::game::{Change, Player, Position, Take};
use crate::solver::{Decision, MoveOption, Reading, Solution};
use crate::table::arithmetic::with_numbers;
use crate::table::{Cell, GameTable, Mask};
use crate::teaching::wording::glossary::{LEAD, MOVER};
use crate::teaching::wording::rule_words::rules_in_words;
use crate::teaching::wording::sentences;
use crate::text::{bracketed, listed, signed, unbroken};

/// A hint lists no more options than this.
const MOST_OPTIONS_IN_A_HINT: usize = 6;

pub struct GameTutor {
    pub solution: Arc<Solution>,
    pub reading: Reading,
}

impl GameTutor {
    fn decision(&self, Asked { cell, mover, .. }: Asked) -> Option<Decision> {
        let decision = self.solution.decision(cell.range())?;
        Some(Decision { mover: mover.or(decision.mover), ..decision })
    }
}

impl Tutor for GameTutor {
    fn key(&self, task: Task) -> String {
        let kind = if task == Task::FillTable { self.reading.to_string() } else { task.to_string() };
        format!("{} {} {kind}", self.solution.row().iter().join(","), self.solution.rules())
    }

    /// Changed rules stand above the table throughout.
    fn introduction(&self, task: Task) -> String {
        let rules = self.solution.rules();
        let terms = match (task, self.reading) {
            (Task::FillTable, Reading::MoverScore) => format!("{MOVER} Both play perfectly."),
            (Task::FillTable, _) => format!("{MOVER} {LEAD}"),
            (Task::BestMove | Task::WhoWins, _) => "First begins, and both play perfectly.".into(),
        };
        if rules.is_usual() { format!("{} {terms}", rules_in_words(rules)) } else { terms }
    }

    fn cells_to_fill(&self) -> Vec<Cell> {
        self.solution.setup().cells().filter_map(Cell::of).collect()
    }

    /// The game goes on from the student's own moves, which may be any of a tie.
    fn way_down(&self, picks: &[usize]) -> Vec<(Cell, Option<Player>)> {
        let (mut position, mut way) = (Position::start(self.solution.row()), Vec::new());
        while let Some(decision) = self.solution.decision(position.range) {
            let mut option = decision.best();
            if decision.has_choice() {
                option = picks.get(way.len()).map_or(option, |&pick| decision.options[pick]);
                way.extend(Cell::of(position.range).map(|cell| (cell, Some(position.mover))));
            }
            position = position.after(self.solution.setup(), &[option.take]);
        }
        way
    }

    fn subject(&self, cell: Cell) -> String {
        bracketed(self.solution.row().piles_in(cell.range()))
    }

    fn prompt(&self, asked: Asked) -> Option<String> {
        let decision = self.decision(asked)?;
        let piles = unbroken(&listed(self.solution.row().piles_in(decision.range), decision.range.len()));
        let mover = decision.mover.map(|mover| mover.to_string());
        // Where the two players have different moves, a cell depends on whose turn it is.
        let who =
            mover.as_deref().filter(|_| decision.rules.has(Change::GreedySecond)).unwrap_or("the mover");
        Some(match (asked.task, self.reading) {
            (Task::FillTable, Reading::MoverScore) => format!("What does {who} score on [{piles}]?"),
            (Task::FillTable, _) => format!("What is {who}'s lead on [{piles}]?"),
            (Task::BestMove, _) => {
                let choice = sentences::choice_noun(decision.rules);
                format!("{} to move on [{piles}]. Which {choice} is best?", mover?)
            }
            (Task::WhoWins, _) => format!("Who wins on [{piles}], and by how much?"),
        })
    }

    fn needs(&self, cell: Cell) -> Option<String> {
        Some(match self.solution.decision(cell.range())?.is_between_two_ends() {
            true => "the one below it and the one to its left".into(),
            false => "each cell that a move leads to".into(),
        })
    }

    fn hint_at_cells(&self, asked: Asked) -> Option<String> {
        let decision = self.decision(asked)?;
        let leads_to = |&option: &MoveOption| {
            let cell = match option.take {
                _ if option.rest.is_empty() => "the empty row".into(),
                Take::LEFT => "the cell below".into(),
                Take::RIGHT => "the cell on the left".into(),
                _ => format!("the cell of {}", option.rest.to_string().to_lowercase()),
            };
            let worth = signed(decision.neighbour(option, self.reading));
            format!("Taking {} leads to {cell}, worth {worth}.", sentences::piles_taken(option))
        };
        Some(match decision.options.len() {
            _ if decision.range.len() == 1 => {
                "Taking the only pile leaves the empty row, which is worth 0 to the opponent.".into()
            }
            ..=MOST_OPTIONS_IN_A_HINT => decision.options.iter().map(leads_to).join(" "),
            moves => format!(
                "Each of the {moves} moves leads to a marked cell, or to the empty row, which is worth 0."
            ),
        })
    }

    fn hint_at_formula(&self, asked: Asked) -> Option<String> {
        let decision = &self.decision(asked)?;
        let formula = |&option: &MoveOption| unbroken(&with_numbers(decision, option, self.reading));
        let (better, best) =
            if decision.rules.merit(1) > 0 { ("larger", "largest") } else { ("smaller", "smallest") };
        Some(match &decision.options[..] {
            [only] => format!("Work out {}.", formula(only)),
            [one, other] => format!("Take the {better} of {} and {}.", formula(one), formula(other)),
            options => format!("Take the {best} of {}.", options.iter().map(formula).join(",  ")),
        })
    }

    fn solution(&self, asked: Asked, picked: Option<usize>) -> Option<String> {
        let decision = &self.decision(asked)?;
        let best = picked.map_or(decision.best(), |pick| decision.options[pick]);
        let (piles, sum) =
            (sentences::piles_taken(best), unbroken(&sentences::arithmetic(decision, best, self.reading)));
        Some(match asked.task {
            Task::FillTable if decision.range.len() == 1 => format!("The mover takes the only pile: {sum}."),
            Task::FillTable if decision.is_tie() => {
                format!("Taking {piles} gives {sum}. Another move is just as good.")
            }
            Task::FillTable => format!("Taking {piles} gives {sum}."),
            Task::BestMove if picked.is_some() => {
                format!("{} is best. {}", sentences::subject(best), sentences::leads(decision, best.take)?)
            }
            Task::BestMove => format!("Take {piles}. {}", sentences::leads(decision, best.take)?),
            Task::WhoWins => {
                format!("{}: taking {piles} gives {sum}.", sentences::result(self.solution.optimal_game()))
            }
        })
    }

    fn suspects(&self, asked: Asked, answer: Answer, mask: &Mask) -> Option<Vec<Suspect>> {
        let (decision, table) = (self.decision(asked)?, GameTable::new(&self.solution, self.reading));
        let guess = match answer {
            Answer::Value(value) => Guess::Value(value.number()?),
            Answer::Option(place) => Guess::Move(decision.options.get(place)?.take),
        };
        let mut reads = decision.options.iter().filter_map(|option| Cell::of(option.rest));
        let shows_neighbours = reads.all(|cell| mask.shows(&table, cell));
        let mut suspects =
            mistakes::suspects(guess, &self.solution, &decision, self.reading, shows_neighbours);
        // A margin is typed without a sign.
        suspects.retain(|&(mistake, _)| asked.task != Task::WhoWins || mistake != Mistake::DroppedMinus);
        Some(suspects.into_iter().map(|(_, suspect)| suspect).collect())
    }

    fn objection(&self, asked: Asked, answer: Answer, suspects: &[Suspect]) -> String {
        let margin = self.solution.margin();
        match answer {
            Answer::Value(value)
                if asked.task == Task::WhoWins
                    && let Some(given) = value.number() =>
            {
                let verdict = match given {
                    0 => "It is no draw.",
                    _ if given.signum() == margin.signum() => "The winner is right, but the margin is wrong.",
                    _ if given == -margin => "The margin is right, but the winner is wrong.",
                    _ => "The winner is wrong.",
                };
                if suspects.is_empty() {
                    verdict.into()
                } else {
                    format!("{verdict} {}", likeliest(suspects))
                }
            }
            _ if suspects.is_empty() && asked.cell.range().len() == 1 => {
                "The mover takes this one pile, and leaves the opponent nothing.".into()
            }
            _ => likeliest(suspects),
        }
    }

    fn ending(&self, task: Task) -> Option<String> {
        let result = sentences::result(self.solution.optimal_game());
        match task {
            Task::FillTable => Some(format!("The top right cell is the whole game. {result}.")),
            Task::BestMove => Some(format!("{result}.")),
            // Its one answer has just said so.
            Task::WhoWins => None,
        }
    }
}
