//! What views and dialogs ask of the session.

use std::path::PathBuf;
use std::sync::Arc;

use super::portfolio::{self, Clash, Portfolio};
use crate::export::marks::Grading;
use crate::export::worksheets::SetPlan;
use crate::export::{Format, Subject};
use crate::formats::{GameRecord, Hints};
use crate::marking::exercises::ASSIGNMENTS;
use crate::marking::{Mark, Terms};
use crate::platform::{IS_A_DESKTOP, Wanted};
use crate::workspace::Direction;
use crate::workspace::notebook::Draft;

/// Where some text comes from.
#[derive(Clone)]
pub enum Source {
    File(PathBuf),
    Text(Arc<str>),
}

/// What is to take the open game's place. It only names a game, so that a file is read as it is
/// after every question has been answered.
#[derive(Clone)]
pub enum Replacement {
    Empty,
    Example(&'static GameRecord),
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
    Open(Replacement, Changes),
    Neighbour(Direction),
    Present,
    /// Closes the window with no further question.
    Quit,
    Save {
        then: Option<Replacement>,
    },
    SaveAs {
        then: Option<Replacement>,
    },
    /// Asks where, starting from this name.
    Pick(Purpose, String),
    Picked(Purpose, PathBuf),
    /// Writes with no further question.
    Write(Output, PathBuf),
    CopyPicture(Subject),
    DeleteOrphan,
    RememberSite(String),
    SaveProgram {
        then: Option<Draft>,
    },
    ReplaceDraft(Draft, Changes),
    AddPortfolio(Arc<Portfolio>, Clash),
}

impl Request {
    pub fn open(replacement: Replacement) -> Self {
        Self::Open(replacement, Changes::AskFirst)
    }

    pub fn read(source: Source) -> Self {
        Self::open(Replacement::Read(source, Hints::default()))
    }
}

/// What a file is being picked for.
#[derive(Clone)]
#[allow(clippy::large_enum_variant, reason = "there is one at a time")]
pub enum Purpose {
    OpenGame,
    ClassList,
    OpenProgram,
    OpenPortfolio,
    Download { is_folder: bool },
    Gradebook,
    Write(Output),
}

#[derive(Clone)]
pub enum Output {
    Game { then: Option<Replacement> },
    Figure(Subject, Format),
    Program { draft: Draft, then: Option<Draft> },
    Portfolio(Arc<Portfolio>),
    Marks(Arc<MarkedClass>),
    Worksheets { plan: SetPlan, class_list: Option<PathBuf> },
}

pub struct MarkedClass {
    pub marks: Vec<Mark>,
    pub terms: Terms,
    pub grading: Grading,
    /// The file that the grading's sheet was read from.
    pub gradebook: Option<PathBuf>,
}

impl Purpose {
    /// The dialog's title, its main button, and the kinds of file that it lists.
    pub fn words(&self) -> (&'static str, &'static str, Vec<&'static str>) {
        match self {
            Self::OpenGame => ("Open a game or a row", "Open", vec!["ron", "txt", "csv", "tsv", "in"]),
            Self::ClassList => ("Open a class list", "Open", vec!["csv", "txt", "tsv"]),
            Self::OpenPortfolio => ("Open saved progress", "Open", vec![portfolio::EXTENSION]),
            Self::Write(Output::Portfolio(_)) => ("Save your progress", "Save", vec![portfolio::EXTENSION]),
            Self::OpenProgram => ("Open a program", "Open", vec!["py", "formula"]),
            Self::Download { .. } => ("Choose the class's download", "Choose", vec!["zip"]),
            Self::Gradebook => ("Open the exported gradebook", "Open", vec!["csv"]),
            Self::Write(Output::Program { draft, .. }) => {
                ("Save the program", "Save", vec![ASSIGNMENTS[draft.page].extension()])
            }
            Self::Write(Output::Marks(_)) => ("Choose a folder for the marks", "Write here", vec![]),
            Self::Write(Output::Game { .. }) => ("Save the game", "Save", vec!["ron"]),
            Self::Write(Output::Figure(_, format)) => ("Save the export", "Save", vec![format.extension()]),
            Self::Write(Output::Worksheets { .. }) => {
                ("Choose a folder for the worksheets", "Write here", vec![])
            }
        }
    }

    pub fn wanted(&self) -> Wanted {
        match self {
            Self::Download { is_folder: true } => Wanted::FolderToRead,
            Self::Write(Output::Worksheets { .. } | Output::Marks(_)) => Wanted::FolderToWrite,
            Self::Write(_) => Wanted::FileToWrite,
            _ => Wanted::FileToOpen,
        }
    }

    /// A browser downloads without asking, so for Save as… our dialog asks for a name.
    pub fn needs_own_dialog(&self) -> bool {
        !IS_A_DESKTOP
            && matches!(self, Self::Write(Output::Game { .. } | Output::Program { .. } | Output::Figure(..)))
    }

    /// Gives a written file its extension. An export follows one that the user typed.
    pub fn with_path(mut self, mut path: PathBuf) -> (Self, PathBuf) {
        if let (Self::Write(Output::Figure(_, format)), Some(typed)) = (&mut self, Format::of(&path)) {
            *format = typed;
        }
        if let (Self::Write(_), [wanted]) = (&self, &self.words().2[..])
            && !path.extension().is_some_and(|own| own.eq_ignore_ascii_case(wanted))
        {
            path.add_extension(wanted);
        }
        (self, path)
    }
}

impl Source {
    /// A paste into a box belongs to that box.
    pub fn dropped_or_pasted(context: &egui::Context) -> Option<Self> {
        let is_typing = context.text_edit_focused();
        context.input(|input| {
            let dropped = input.raw.dropped_files.first().map(|file| Self::File(file.path().into()));
            let pasted = input.events.iter().find_map(|event| match event {
                egui::Event::Paste(text) if !is_typing => Some(Self::Text(text.as_str().into())),
                _ => None,
            });
            dropped.or(pasted)
        })
    }
}
