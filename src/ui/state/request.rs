//! What views and dialogs ask of the session.

use std::path::PathBuf;
use std::sync::Arc;

use super::notebook::Draft;
use crate::export::worksheets::SetPlan;
use crate::export::{Format, Subject};
use crate::formats::Hints;
use crate::teaching::judging::{Report, Terms};

/// Where some text comes from.
#[derive(Clone)]
pub enum Source {
    File(PathBuf),
    Text(Arc<str>),
}

/// What is to take the open game's place. It only names a game, so that a file is read as it is
/// after every question has been answered.
#[derive(Clone)]
pub enum Successor {
    Empty,
    Example(usize),
    Read(Source, Hints),
    /// The unsaved work of an earlier window that is on offer.
    Orphan,
    /// The window closes.
    Nothing,
}

/// Whether the open game's changes may be dropped.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Changes {
    AskFirst,
    GivenUp,
}

/// A step that the user has asked for, or has agreed to in a dialog.
#[derive(Clone)]
pub enum Request {
    Open(Successor, Changes),
    /// The game this many places further on in the folder.
    Neighbour(isize),
    Save {
        then: Option<Successor>,
    },
    SaveAs {
        then: Option<Successor>,
    },
    /// Asks where, starting from this name.
    Pick(Purpose, String),
    Picked(Purpose, PathBuf),
    /// Writes with no further question.
    Write(Output, PathBuf),
    CopyPicture(Subject),
    DeleteOrphan,
    SaveProgram,
    ReplaceDraft(Draft, Changes),
}

impl Request {
    pub fn open(successor: Successor) -> Self {
        Self::Open(successor, Changes::AskFirst)
    }

    pub fn read(source: Source) -> Self {
        Self::open(Successor::Read(source, Hints::default()))
    }
}

/// What a file is being picked for.
#[derive(Clone)]
pub enum Purpose {
    OpenGame,
    ClassList,
    OpenProgram,
    FolderToMark(MarkingPlan),
    Write(Output),
}

#[derive(Clone)]
pub enum Output {
    Game { then: Option<Successor> },
    Figure(Subject, Format),
    Program(Draft),
    Marks(Arc<[(String, Report)]>),
    Worksheets { plan: SetPlan, class_list: Option<PathBuf> },
}

/// How a folder of programs is to be marked.
#[derive(Clone)]
pub struct MarkingPlan {
    pub terms: Terms,
    pub function: Option<String>,
    pub python: String,
}
