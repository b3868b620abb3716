use std::collections::BTreeSet;

use itertools::Itertools;
use serde::{Deserialize, Serialize};
use strum::{Display, EnumString};

use crate::export::paper::Paper;
use crate::game::Rules;
use crate::solver::Reading;
use crate::teaching::homework::{MIXED_WINNERS, Rows, Student, unnamed};

pub const MOST_LETTERS_IN_A_HEADING: usize = 120;
pub const MOST_LETTERS_IN_A_QUESTION: usize = 300;

/// What a sheet can ask, besides the teacher's own question. They come in this order, but for the
/// recurrence, which is first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, Display, EnumString)]
#[strum(serialize_all = "kebab-case", ascii_case_insensitive)]
pub enum Ask {
    Table,
    /// The sheet then leaves it out, with the worked cell, and the key has it.
    Recurrence,
    Answer,
    Choices,
    Time,
}

impl Ask {
    pub const USUAL: [Self; 3] = [Self::Table, Self::Answer, Self::Choices];
    /// The others would give a hidden recurrence away.
    pub const WHILE_HIDDEN: [Self; 3] = [Self::Recurrence, Self::Answer, Self::Time];
}

/// All that decides a set of worksheets.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct SetPlan {
    pub students: Vec<Student>,
    pub rows: Rows,
    /// Its text, if the sheets are about a formula and not the game.
    pub formula: Option<String>,
    pub asks: BTreeSet<Ask>,
    /// The teacher's own words, either of which may be empty.
    pub heading: String,
    pub question: String,
    /// Each student also gets a file of their own.
    pub is_separate: bool,
    pub rules: Rules,
    pub seed: u64,
    pub reading: Reading,
    pub paper: Paper,
}

impl SetPlan {
    /// What is worth keeping for the next set. It names no student.
    pub fn to_remember(&self) -> Self {
        Self { students: unnamed(self.students.len()), formula: None, ..self.clone() }
    }

    /// What makes this set again, with the same students.
    pub(super) fn flags(&self) -> String {
        // A shell takes whatever stands between single quotes as it is.
        let quoted = |words: &str| format!("'{}'", words.replace('\'', r"'\''"));
        let rows = match &self.rows {
            Rows::OneEach { piles, kind } => {
                format!("--piles {piles} --kind {}", kind.map_or(MIXED_WINNERS, <&str>::from))
            }
            Rows::OneForAll(row) => format!("--row \"{}\"", row.iter().join(" ")),
            Rows::Like(row) => format!("--like \"{}\"", row.iter().join(" ")),
        };
        let flags = [
            (self.formula.is_some(), "--formula FILE".into()),
            (self.rows != Rows::Like(Vec::new()), rows),
            (!self.rules.is_usual(), format!("--rules {}", self.rules)),
            (true, format!("--seed {}", self.seed)),
            (self.formula.is_none(), format!("--reading {}", self.reading)),
            (self.asks != Ask::USUAL.into(), format!("--ask {}", self.asks.iter().join(","))),
            (self.paper != Paper::default(), format!("--paper {}", self.paper)),
            (self.is_separate, "--separate".into()),
            (!self.heading.is_empty(), format!("--heading={}", quoted(&self.heading))),
            (!self.question.is_empty(), format!("--question={}", quoted(&self.question))),
        ];
        flags.into_iter().filter_map(|(is_needed, flag)| is_needed.then_some(flag)).join(" ")
    }
}
