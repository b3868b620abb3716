//! A program's own table beside the right one.

use std::collections::BTreeMap;

use itertools::Itertools;
use serde::{Deserialize, Serialize};

use super::meaning::Given;
use super::own_calls::OwnCalls;
use super::question::Question;
use crate::solver::Reading;
use crate::table::{Axis, Cell, Shape};

pub struct OwnTable {
    /// The program's, and the right one's.
    pub titles: [String; 2],
    pub question: Question,
    pub axes: [Axis; 2],
    pub shape: Shape,
    /// Whose colours suit the answers.
    pub reading: Reading,
    /// None if the program keeps nothing like that table.
    pub cells: BTreeMap<Cell, OwnCell>,
    /// Where the fault starts.
    pub first_wrong: Option<Cell>,
    /// These two are of a run on the whole question.
    pub printed: String,
    pub calls: Option<OwnCalls>,
}

pub struct OwnCell {
    pub name: String,
    pub given: Option<Given>,
    pub expected: Given,
    pub is_wrong: bool,
    /// What the program gave, what is right, and why.
    pub explanation: String,
    /// The cells whose numbers the explanation uses.
    pub reads: Vec<Cell>,
}

/// The two tables as they are printed.
#[derive(Serialize, Deserialize)]
pub struct Comparison {
    pub titles: [String; 2],
    /// Down, and across.
    pub headings: [Vec<String>; 2],
    /// Each with the program's answer and the right one, and whether they differ.
    pub cells: Vec<(Cell, [String; 2], bool)>,
    pub explanation: String,
}

impl OwnCell {
    /// The program's answer, and the right one.
    pub fn wordings(&self) -> [String; 2] {
        let compact = |given: Given| given.to_string().replace(['(', ')', ' '], "").replace(',', ":");
        [self.given.map_or("–".into(), compact), compact(self.expected)]
    }
}

impl OwnTable {
    /// Nothing if they are the same.
    pub fn comparison(&self) -> Option<Comparison> {
        let heading = |axis: &Axis, place: usize| {
            let item = axis.headings.first().and_then(|heading| heading.at(place));
            let index = (!axis.is_unnamed()).then(|| format!("{}={}", axis.name, axis.label(place)));
            index.into_iter().chain(item.map(|item| item.to_string())).join(": ")
        };
        let headings = |axis: &Axis| (0..axis.len()).map(|place| heading(axis, place)).collect();
        let explanation = &self.cells[&self.first_wrong?].explanation;
        let has_dashes = self.cells.values().any(|own| own.given.is_none());
        let key = if has_dashes { " A dash stands where it was not asked, or gave no answer." } else { "" };
        Some(Comparison {
            titles: self.titles.clone(),
            headings: self.axes.each_ref().map(headings),
            cells: self.cells.iter().map(|(&cell, own)| (cell, own.wordings(), own.is_wrong)).collect(),
            explanation: format!("These tables are for {}. {explanation}{key}", self.question.in_words()),
        })
    }
}
