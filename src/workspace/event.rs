//! All that can happen to the workspace.

use super::class::Deck;
use super::document::Document;
use super::edit::Edit;
use super::history::Gesture;
use super::notebook::Notebook;
use super::origin::Origin;
use super::place::{Direction, Place};
use super::sitting::Choices;
use super::snapshot::Snapshot;
use crate::formats::{GameRecord, Mode, SavedView};
use crate::game::{Row, RowError};
use crate::table::Reveal;
use crate::teaching::practice::{Attempt, Attempts};

#[derive(Clone)]
#[allow(clippy::large_enum_variant, reason = "a frame makes a few at most")]
pub enum Event {
    // The game on screen.
    Edit(Edit, Option<Gesture>),
    EndGesture,
    Undo,
    Redo,
    /// Moves the replay.
    GoTo(usize),
    Choose(Choices),
    Reveal(Reveal),
    /// Covers the last thing that was revealed.
    Cover,
    ToggleAnswers,
    /// Hides the recurrence with the answers, or shows it again.
    ToggleFormula,
    /// So many lines of a hidden recurrence show.
    ShowLines(usize),
    Practise(Attempt),
    MoveInStep(Place),
    /// The Lesson has found out how long its demonstration is, and where the clicker should stop in it.
    Measure {
        last: usize,
        stops: Vec<usize>,
    },
    /// Undoes all that was revealed or reached in this mode.
    StartAgain,

    // Which game is on screen.
    ChooseMode(Mode),
    ChooseStep(Place),
    /// One of the lesson step's rows, or else the game's own.
    ChooseRow(Option<usize>),
    /// Shows a row as scratch.
    TryRow(Row),
    TryGame(Document),
    /// Back to my game.
    GoBack,
    /// Makes the scratch row or the played moves the user's own game.
    Keep,

    // The user's own game and its file. With no view, the one on screen stays.
    Open(Document, Option<SavedView>),
    /// What an earlier window has stored, and what that game's file holds now.
    Restore(Snapshot, Option<Document>),
    Saved(GameRecord, Origin),
    /// The file no longer holds the game.
    LoseFile,
    DiscardChanges,
    /// Adds the answers and the lesson step that were reached elsewhere.
    TakeIn(Attempts, usize),

    // A class.
    Present(Deck),
    Resume,
    /// What the class has made of the user's programs.
    CodeInClass(Notebook),
    /// A press of the clicker, with a seed for a strategy that plays at random.
    Press(Direction, u64),
    /// To the next or the previous game.
    Turn(Direction),
    /// `is_filed` says that the user's own game could be opened again as it is.
    Leave {
        is_filed: bool,
    },
}

/// Why an event has changed nothing.
#[derive(Debug, PartialEq, Eq, thiserror::Error)]
pub enum Refusal {
    #[error("The row was not changed: {0}.")]
    Row(#[from] RowError),
    #[error("This is the start.")]
    AtTheStart,
    #[error("The recurrence is hidden and shown in Explore.")]
    NoRecurrence,
    #[error("Undo goes no further: the earlier steps took too much memory to keep.")]
    Forgotten,
}

impl Event {
    /// It tells the workspace something, and is nothing that the user has asked for.
    pub(super) fn is_housekeeping(&self) -> bool {
        matches!(self, Self::EndGesture | Self::Measure { .. })
    }
}
