//! Rows that make a point. Random rows seldom do, so these are searched for or built.

use std::collections::VecDeque;
use std::iter::repeat_with;
use std::ops::RangeInclusive;

use itertools::Itertools;
use serde::{Deserialize, Serialize};
use strum::{Display, EnumString, IntoStaticStr};

use crate::game::{Outcome, Player, Reach, Row, RowError, Rules, Setup, Side, Stones, TooLongForRules};
use crate::solver::{Seeded, Solution, Strategy};
use crate::text::{counted, grouped};

pub const SMALL_PILES: RangeInclusive<Stones> = 1..=20;
const MOST_PILES_OF_A_KIND: usize = 1_000;
const MOST_PILES_TO_SEARCH: usize = 12;
const SEARCHES: usize = 300;
/// With positive piles, whoever may take any number takes them all.
const MIXED_PILES: RangeInclusive<Stones> = -12..=12;
/// Under changed rules a search ends after this many rows, or this many options of their tables.
const MOST_SEARCHES: usize = 20_000;
const MOST_OPTIONS_SEARCHED: usize = 12_000_000;

#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, Display, EnumString, IntoStaticStr,
)]
#[strum(serialize_all = "kebab-case", ascii_case_insensitive)]
pub enum Kind {
    #[default]
    Any,
    GreedyErrs,
    GreedyLoses,
    FirstLoses,
    Draw,
    OneBestLine,
}

impl Kind {
    pub const ALL: [Self; 6] =
        [Self::Any, Self::GreedyErrs, Self::GreedyLoses, Self::FirstLoses, Self::Draw, Self::OneBestLine];

    pub fn title(self) -> &'static str {
        match self {
            Self::Any => "Any row",
            Self::GreedyErrs => "Greedy errs",
            Self::GreedyLoses => "Greedy loses",
            Self::FirstLoses => "First loses",
            Self::Draw => "A draw",
            Self::OneBestLine => "One best line",
        }
    }

    /// The kind that worksheets have unless another is chosen. Greedy cannot err on every row.
    pub fn for_homework(piles: usize, rules: Rules) -> Self {
        let has_a_choice = rules.takes(piles).nth(1).is_some();
        if has_a_choice && Self::GreedyErrs.check(piles, rules).is_ok() {
            Self::GreedyErrs
        } else {
            Self::Any
        }
    }

    fn describes(self, solution: &Solution) -> bool {
        let (first_wins, second_wins) = (Outcome::Win(Player::First), Outcome::Win(Player::Second));
        match self {
            Self::Any => true,
            Self::GreedyErrs => solution.decision(solution.row().range()).is_some_and(|decision| {
                let greediest =
                    decision.options.iter().max_set_by_key(|option| decision.rules.merit(option.gain));
                !greediest.into_iter().any(|&option| decision.is_best(option))
            }),
            Self::GreedyLoses => {
                solution.outcome() == first_wins
                    && Strategy::Greedy.against_perfect(solution, 0).outcome() == second_wins
            }
            Self::FirstLoses => solution.outcome() == second_wins,
            Self::Draw => solution.outcome() == Outcome::Draw,
            Self::OneBestLine => {
                let moves = solution.optimal_game().moves_from(0);
                !moves.flat_map(|made| solution.decision(made.before.range)).any(|decision| decision.is_tie())
            }
        }
    }

    /// Says why no row of this kind and length can be made.
    pub fn check(self, piles: usize, rules: Rules) -> Result<(), NoSuchRow> {
        if !rules.is_usual() {
            Setup::check(piles, rules)?;
        }
        Err(match self {
            _ if piles > Row::MOST_PILES => RowError::TooManyPiles.into(),
            Self::Any => return Ok(()),
            _ if piles > MOST_PILES_OF_A_KIND => NoSuchRow::TooLongForAKind,
            // What follows is known only of the usual game.
            _ if !rules.is_usual() => return Ok(()),
            Self::GreedyErrs | Self::GreedyLoses if piles < 4 => NoSuchRow::TooShortForGreedy,
            Self::FirstLoses if piles.is_multiple_of(2) => NoSuchRow::EvenRow,
            Self::FirstLoses | Self::Draw if piles == 1 => NoSuchRow::SinglePile,
            _ => return Ok(()),
        })
    }
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum NoSuchRow {
    #[error("That is too many: {0}.")]
    Limit(#[from] RowError),
    #[error("Rows of this kind are made with at most {} piles.", grouped(MOST_PILES_OF_A_KIND))]
    TooLongForAKind,
    #[error("Greedy is never wrong on three piles or fewer. Ask for at least 4.")]
    TooShortForGreedy,
    #[error(
        "First never loses with an even number of piles, since First can take all the even places or all the odd ones. Ask for an odd number."
    )]
    EvenRow,
    #[error("First always wins a single positive pile. Ask for more piles.")]
    SinglePile,
    #[error("No such row was found. Try another seed or length.")]
    NotFound,
    #[error(transparent)]
    Rules(#[from] TooLongForRules),
    #[error("A quick search found no such row of {} under these rules. There may be none: try another kind or length.", counted(.0, "pile"))]
    NotFoundUnderRules(usize),
}

/// Under `take=any` the row always has a negative pile, whatever `stones` says.
pub fn random_row(
    piles: usize,
    stones: RangeInclusive<Stones>,
    rules: Rules,
    random: &mut Seeded,
) -> Result<Row, RowError> {
    let needs_negative = rules.reach() == Reach::Any && piles > 0;
    let stones =
        if needs_negative && *stones.start() >= 0 { -(*stones.end()).max(1)..=*stones.end() } else { stones };
    let mut row: Vec<Stones> = repeat_with(|| random.stones(stones.clone())).take(piles).collect();
    if needs_negative && row.iter().all(|&pile| pile >= 0) {
        row[random.below(piles)] = random.stones(*stones.start()..=-1);
    }
    Row::new(row)
}

pub fn generate(kind: Kind, piles: usize, rules: Rules, random: &mut Seeded) -> Result<Row, NoSuchRow> {
    kind.check(piles, rules)?;
    let stones = if rules.reach() == Reach::Any { MIXED_PILES } else { SMALL_PILES };
    if kind == Kind::Any {
        return Ok(random_row(piles, stones, rules, random)?);
    }
    if rules.is_usual() {
        return search_or_build(kind, piles, random);
    }
    let options = 1 + piles * piles / 2 * rules.takes(piles).count();
    for _ in 0..(MOST_OPTIONS_SEARCHED / options).clamp(1, MOST_SEARCHES) {
        let row = random_row(piles, stones.clone(), rules, random)?;
        if kind.describes(&Solution::of(&Setup::new(row.clone(), rules)?)) {
            return Ok(row);
        }
    }
    Err(NoSuchRow::NotFoundUnderRules(piles))
}

fn search_or_build(kind: Kind, piles: usize, random: &mut Seeded) -> Result<Row, NoSuchRow> {
    // Rows found by search look most natural. Long ones are too rare, and are built.
    let searches = if piles <= MOST_PILES_TO_SEARCH { SEARCHES } else { 0 };
    let mut candidates = (0..searches + 10 * SEARCHES).map(|attempt| {
        Row::from_valid(match kind {
            Kind::Draw if attempt >= searches => with_lead(0, piles, random),
            Kind::FirstLoses if attempt >= searches => with_lead(random.stones(-6..=-1), piles, random),
            Kind::OneBestLine if attempt >= searches => rising_outwards(piles, random),
            // Greedy loses most long games in which First's lead is small.
            Kind::GreedyLoses if attempt >= searches && piles > MOST_PILES_TO_SEARCH => {
                with_lead(random.stones(1..=6), piles, random)
            }
            _ => repeat_with(|| random.stones(SMALL_PILES)).take(piles).collect(),
        })
    });
    candidates.find(|row| kind.describes(&Solution::new(row))).ok_or(NoSuchRow::NotFound)
}

/// The one-pass method in reverse: splitting an entry into a peak of three keeps the lead.
fn with_lead(lead: Stones, piles: usize, random: &mut Seeded) -> Vec<Stones> {
    let smaller = random.stones(1..=9);
    let mut row = if piles.is_multiple_of(2) { vec![smaller + lead, smaller] } else { vec![lead] };
    while row.len() < piles {
        // Splitting the smallest of a few entries keeps the piles small.
        let choices = [(); 3].map(|()| random.below(row.len()));
        let index = choices.into_iter().min_by_key(|&index| row[index]).unwrap_or(0);
        let entry = row[index];
        let [before, after] = [(); 2].map(|()| entry.max(1) + random.stones(0..=4));
        row.splice(index..=index, [before, before + after - entry, after]);
    }
    row
}

/// Distinct rising values at random ends: the larger end is always the one best move.
fn rising_outwards(piles: usize, random: &mut Seeded) -> Vec<Stones> {
    let (mut row, mut pile) = (VecDeque::new(), 0);
    for _ in 0..piles {
        pile += random.stones(1..=3);
        match random.side() {
            Side::Left => row.push_front(pile),
            Side::Right => row.push_back(pile),
        }
    }
    row.into()
}
