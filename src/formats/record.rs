use super::view::SavedView;
use crate::game::{Row, Rules, Setup, Takes, TooLongForRules};

/// All that is kept of a game: in a file, in an undo step and for recovery.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct GameRecord {
    pub title: String,
    /// For the class.
    pub question: String,
    /// For the teacher.
    pub notes: String,
    /// It may be too long for the rules, so that neither is lost.
    pub row: Row,
    pub rules: Rules,
    /// The line being replayed. `None` stands for the optimal game.
    pub line: Option<Takes>,
    /// How many moves of the line are shown as played.
    pub step: usize,
    pub view: SavedView,
}

impl GameRecord {
    pub fn new(row: Row) -> Self {
        Self { row, ..Self::default() }
    }

    pub fn setup(&self) -> Result<Setup, TooLongForRules> {
        Setup::new(self.row.clone(), self.rules)
    }

    /// Equal but for the step and the view.
    pub fn has_same_content(&self, other: &Self) -> bool {
        (&self.row, self.rules, &self.line) == (&other.row, other.rules, &other.line)
            && [&self.title, &self.question, &self.notes] == [&other.title, &other.question, &other.notes]
    }
}
