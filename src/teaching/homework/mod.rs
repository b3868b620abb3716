//! A different row for each student of a class.
//!
//! A set with no kind has one best line and a mix of winners. With positive piles no row is known
//! that has one best line and a winning Second: there is none among all rows of five piles from 1
//! to 31. Taking the same number from every pile keeps the best moves and, in a row of odd length,
//! lowers First's lead by that number. So the default rows of odd length have negative piles.

pub mod generator;
pub mod variation;

use std::collections::HashSet;
use std::sync::Arc;

use itertools::{Itertools, izip};
use serde::{Deserialize, Serialize};

use self::generator::{Kind, NoSuchRow, generate};
use crate::formula::{Fault, Formula, Inputs, Limits};
use crate::game::{Outcome, Player, Row, Rules, Setup, Stones};
use crate::solver::{Progress, Reading, Seeded, Solution};
use crate::table::{FormulaTables, GameTable, Table};
use crate::text::{counted, grouped};

pub const DEFAULT_PILES: usize = 5;
/// The name of a set whose rows are of no one [`Kind`].
pub const MIXED_WINNERS: &str = "mixed-winners";
const LOWERED_BY: Stones = 8;
pub const FEWEST_PILES: usize = 2;
pub const MOST_PILES: usize = 10;
const LARGEST_PILE: Stones = 999;
pub const MOST_STUDENTS: usize = 2_000;
/// Of a formula. The columns are those of all its tables together.
const MOST_ROWS_AND_COLUMNS: [usize; 2] = [14, 20];
const MOST_TABLES: usize = 4;
const TRIES_FOR_A_NEW_ROW: usize = 5_000;
const TRIES_FOR_A_WINNER: usize = 1_000;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Student {
    /// Empty where the student writes it in.
    pub name: String,
    /// Tells two students of one name apart. It may be empty.
    pub id: String,
}

/// What the rows of a set are.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Rows {
    /// With no `kind`, they have one best line and, where their length allows it, a mix of winners.
    OneEach {
        piles: usize,
        kind: Option<Kind>,
    },
    OneForAll(Vec<Stones>),
    /// Only for a formula: as long as this row, and with the same span of values.
    Like(Vec<Stones>),
}

impl Rows {
    pub fn piles(&self) -> usize {
        match self {
            Self::OneEach { piles, .. } => *piles,
            Self::OneForAll(row) | Self::Like(row) => row.len(),
        }
    }
}

pub struct Sheet {
    /// Counted from 1.
    pub number: usize,
    pub student: Student,
    pub solution: Arc<Solution>,
    /// With the student's own inputs. It stands in for the game.
    pub formula: Option<FormulaTables>,
}

impl Sheet {
    /// All that are to be filled in.
    pub fn tables(&self, reading: Reading) -> Vec<Arc<dyn Table>> {
        match &self.formula {
            Some(tables) => (0..tables.count()).map(|number| tables.table(number) as _).collect(),
            None => vec![GameTable::shared(&self.solution, reading)],
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum NoHomework {
    #[error("Worksheets are made for 1 to {} students.", grouped(MOST_STUDENTS))]
    ClassSize,
    #[error("A worksheet has room for {FEWEST_PILES} to {MOST_PILES} piles.")]
    RowLength,
    #[error("A worksheet has room for piles of up to {LARGEST_PILE} stones.")]
    PileTooLarge,
    #[error(
        "A worksheet has room for {} rows and {} columns, in up to {MOST_TABLES} tables. Give the formula smaller inputs.",
        MOST_ROWS_AND_COLUMNS[0], MOST_ROWS_AND_COLUMNS[1]
    )]
    TableTooLarge,
    #[error(
        "The formula fails on random inputs that are like its own, so there is no other sheet. Loosen its conditions, or give everyone the same."
    )]
    NoOtherInputs,
    #[error(transparent)]
    Formula(#[from] Fault),
    #[error(transparent)]
    NoSuchRow(#[from] NoSuchRow),
    #[error(
        "Rows of {piles} piles of this kind gave only {}, not enough for {}. Use more piles.",
        counted(found, "different sheet"),
        counted(students, "student")
    )]
    TooFewRows { piles: usize, found: usize, students: usize },
}

/// A class of which only the size is known. One too many, at most, so that it is refused.
pub fn unnamed(students: usize) -> Vec<Student> {
    vec![Student::default(); students.min(MOST_STUDENTS + 1)]
}

pub fn sheets(students: &[Student], rows: &Rows, rules: Rules, seed: u64) -> Result<Vec<Sheet>, NoHomework> {
    if !(1..=MOST_STUDENTS).contains(&students.len()) {
        return Err(NoHomework::ClassSize);
    }
    if !(FEWEST_PILES..=MOST_PILES).contains(&rows.piles()) {
        return Err(NoHomework::RowLength);
    }
    let solutions = match rows {
        &Rows::OneEach { piles, kind } => different_rows(students.len(), piles, kind, rules, seed)?,
        Rows::OneForAll(row) | Rows::Like(row) if row.iter().any(|pile| pile.abs() > LARGEST_PILE) => {
            return Err(NoHomework::PileTooLarge);
        }
        Rows::OneForAll(row) | Rows::Like(row) => {
            let setup = Setup::new(Row::from_valid(row.clone()), rules).map_err(NoSuchRow::from)?;
            students.iter().map(|_| Solution::of(&setup)).collect()
        }
    };
    let sheet = |(number, student, solution)| Sheet { number, student, solution, formula: None };
    Ok(izip!(1.., students.iter().cloned(), solutions.into_iter().map(Arc::new)).map(sheet).collect())
}

/// Where a formula has too few different inputs, some sheets are the same.
pub fn formula_sheets(
    text: &str,
    students: &[Student],
    rows: &Rows,
    rules: Rules,
    seed: u64,
) -> Result<Vec<Sheet>, NoHomework> {
    if !(1..=MOST_STUDENTS).contains(&students.len()) {
        return Err(NoHomework::ClassSize);
    }
    let (own_rows, row) = match rows {
        Rows::OneEach { .. } => {
            let games = sheets(students, rows, rules, seed)?;
            let row = games[0].solution.row().clone();
            (games, row)
        }
        Rows::OneForAll(row) | Rows::Like(row) => (Vec::new(), Row::from_valid(row.clone())),
    };
    let typed = FormulaTables::new(&Formula::read(text)?, &row, Limits::FULL, &Progress::default())?;
    let sizes = (0..typed.count().min(MOST_TABLES)).map(|number| typed.table(number).size());
    let [height, width] = sizes.fold([0, 0], |all, size| [all[0].max(size[0]), all[1] + size[1]]);
    if typed.count() > MOST_TABLES || height > MOST_ROWS_AND_COLUMNS[0] || width > MOST_ROWS_AND_COLUMNS[1] {
        return Err(NoHomework::TableTooLarge);
    }

    let (mut random, mut used, mut has_run_out) = (Seeded::new(seed), HashSet::new(), false);
    let key = |inputs: &Inputs| (inputs.row.to_vec(), typed.worked().formula.statements_of(&inputs.values));
    // The class has seen the typed inputs.
    used.extend(matches!(rows, Rows::Like(_)).then(|| key(&typed.worked().inputs)));
    let sheet = |(place, student): (usize, &Student)| {
        let row = own_rows.get(place).map(|sheet| sheet.solution.row());
        let is_new = |inputs: &Inputs| has_run_out || !used.contains(&key(inputs));
        let tables = match rows {
            Rows::OneForAll(_) => typed.clone(),
            _ => variation::varied(&typed, row, &mut random, is_new).ok_or(NoHomework::NoOtherInputs)?,
        };
        has_run_out |= !used.insert(key(&tables.worked().inputs));
        let solution = Arc::new(Solution::new(&tables.worked().inputs.row));
        Ok(Sheet { number: place + 1, student: student.clone(), solution, formula: Some(tables) })
    };
    students.iter().enumerate().map(sheet).collect()
}

fn different_rows(
    students: usize,
    piles: usize,
    kind: Option<Kind>,
    rules: Rules,
    seed: u64,
) -> Result<Vec<Solution>, NoHomework> {
    let mut random = Seeded::new(seed);
    let can_mix_winners =
        matches!(kind, None | Some(Kind::Any | Kind::GreedyErrs)) && (piles % 2 == 1 || !rules.is_usual());
    // Under changed rules a winner may be out of reach, and is then looked for only once.
    let mut out_of_reach = Vec::new();
    let mut winners = shuffled_winners(students, &mut random);
    let mut used = HashSet::new();
    let mut solutions = Vec::new();
    while let Some(winner) = winners.pop() {
        let mut found = None;
        for attempt in 0..TRIES_FOR_A_NEW_ROW {
            let mut row = generate(kind.unwrap_or(Kind::OneBestLine), piles, rules, &mut random)?;
            if kind.is_none() && can_mix_winners && rules.is_usual() {
                row = Row::from_valid(row.iter().map(|pile| pile - LOWERED_BY).collect());
                // Every sheet has both signs, so that a sign does not tell who wins.
                if row.contains(&0) || row.iter().map(|pile| pile.signum()).all_equal() {
                    continue;
                }
            }
            if attempt == TRIES_FOR_A_WINNER && !rules.is_usual() {
                out_of_reach.push(winner);
            }
            let solution = Solution::of(&Setup::new(row, rules).map_err(NoSuchRow::from)?);
            let has_right_winner = !can_mix_winners
                || attempt >= TRIES_FOR_A_WINNER
                || out_of_reach.contains(&winner)
                || solution.outcome() == Outcome::Win(winner);
            if has_right_winner && used.insert(solution.row().to_vec()) {
                found = Some(solution);
                break;
            }
        }
        solutions.push(found.ok_or(NoHomework::TooFewRows { piles, found: solutions.len(), students })?);
    }
    Ok(solutions)
}

/// Half for each player, in an order that a sheet's number does not give away.
fn shuffled_winners(count: usize, random: &mut Seeded) -> Vec<Player> {
    let mut winners = Vec::new();
    for player in Player::BOTH.into_iter().cycle().skip(random.below(2)).take(count) {
        winners.insert(random.below(winners.len() + 1), player);
    }
    winners
}
