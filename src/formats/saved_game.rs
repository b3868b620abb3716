//! Saved games as the crate offers them to other programs.

use std::mem::take;

use super::{GameRecord, ReadError};
use crate::game::{Line, Row, Takes};

/// A game under the usual rules as it is saved: a row, the teacher's words, and where its replay stands.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct SavedGame {
    pub title: String,
    pub notes: String,
    pub row: Row,
    /// The line being replayed. `None` stands for the optimal game.
    pub line: Option<Line>,
    /// How many moves of the line are shown as played.
    pub step: usize,
    /// The file's other fields, which are written back as they were.
    others: GameRecord,
}

impl SavedGame {
    pub fn new(row: Row) -> Self {
        Self { row, ..Self::default() }
    }

    /// A game with changed rules is refused, since it would pass for the usual one.
    pub fn from_ron(text: &str) -> Result<Self, ReadError> {
        let mut game = GameRecord::from_ron(text)?;
        if !game.rules.is_usual() {
            return Err(ReadError::new(format!(
                "This game has changed rules ({}), and only the usual game can be read here.",
                game.rules
            )));
        }
        Ok(Self {
            title: take(&mut game.title),
            notes: take(&mut game.notes),
            row: take(&mut game.row),
            line: game.line.take().map(|takes| takes.to_line()),
            step: take(&mut game.step),
            others: game,
        })
    }

    /// The text of the file. It always has `moves`, so that it replays the same in every release.
    pub fn to_ron(&self) -> String {
        let Self { title, notes, row, line, step, others } = self.clone();
        GameRecord { title, notes, row, line: line.as_ref().map(Takes::from), step, ..others }.to_ron()
    }
}
