use super::view::SavedView;
use crate::game::{Row, Rules, Setup, Takes, TooLongForRules};

/// All that is kept of a game: in a file, in an undo step and for recovery.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct GameRecord {
    pub title: String,
    /// For the class.
    pub(crate) question: String,
    /// For the teacher.
    pub notes: String,
    /// It may be too long for the rules, so that neither is lost.
    pub row: Row,
    pub(crate) rules: Rules,
    /// The text of a recurrence, which may have a fault. Empty stands for the game's own.
    pub(crate) formula: String,
    /// The cells that the teacher has marked to be asked, by the table's own indices.
    pub(crate) asked: Vec<[i64; 2]>,
    /// The line being replayed. `None` stands for the optimal game.
    pub line: Option<Takes>,
    /// The line is the optimal game, and yet somebody played it. Files hold that line in any case.
    pub(crate) is_perfectly_played: bool,
    /// How many moves of the line are shown as played.
    pub step: usize,
    pub(crate) view: SavedView,
}

impl GameRecord {
    pub fn new(row: Row) -> Self {
        Self { row, ..Self::default() }
    }

    pub(crate) fn setup(&self) -> Result<Setup, TooLongForRules> {
        Setup::new(self.row.clone(), self.rules)
    }

    /// Whether the two have the same table.
    pub(crate) fn is_same_problem(&self, other: &Self) -> bool {
        (&self.row, self.rules, &self.formula) == (&other.row, other.rules, &other.formula)
    }

    /// Equal but for the step and the view.
    pub(crate) fn has_same_content(&self, other: &Self) -> bool {
        (&self.row, self.rules, &self.line, &self.asked)
            == (&other.row, other.rules, &other.line, &other.asked)
            && self.texts() == other.texts()
    }

    /// All that the teacher has written.
    pub(crate) fn texts(&self) -> [&str; 4] {
        [&self.title, &self.question, &self.notes, &self.formula]
    }
}
