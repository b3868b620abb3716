use std::sync::Arc;

use super::error::NoSteps;
use super::format::Format;
use super::page::FontFinder;
use crate::document::Document;
use crate::game::{Game, PileRange};
use crate::solver::{Reading, Solution};
use crate::teaching::{Mask, Program};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum View {
    #[default]
    Table,
    /// The piles at one moment.
    Game,
    Tree(Program),
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Style {
    pub view: View,
    pub reading: Reading,
    /// With the piles, and without the answers.
    pub is_blank: bool,
    /// The cells that show their numbers, if not all do.
    pub mask: Option<Mask>,
    /// The cell whose arrows and arithmetic are drawn.
    pub explained: Option<PileRange>,
    /// How many moves of the game have been made.
    pub step: usize,
    /// A page for each cell or move.
    pub has_steps: bool,
}

impl Style {
    pub(super) fn mask(&self) -> Mask {
        if self.is_blank { Mask::none() } else { self.mask.clone().unwrap_or(Mask::all()) }
    }

    pub(super) fn shows(&self, cell: PileRange) -> bool {
        !self.is_blank && self.mask.as_ref().is_none_or(|mask| mask.shows(cell))
    }

    /// Whether anything is held back, which the result or the game's path would give away.
    pub(super) fn is_partial(&self) -> bool {
        self.is_blank || self.mask.is_some()
    }

    /// Whether it is written step by step in `format`.
    pub fn builds_up(&self, format: Format) -> Result<bool, NoSteps> {
        match format {
            _ if !self.has_steps && format != Format::Gif => Ok(false),
            _ if matches!(self.view, View::Tree(_)) => Err(NoSteps::Tree),
            _ if self.is_blank => Err(NoSteps::Blank),
            Format::Pdf | Format::Gif => Ok(true),
            _ => Err(NoSteps::Format(format)),
        }
    }
}

/// What to export.
#[derive(Clone)]
pub struct Subject {
    pub solution: Arc<Solution>,
    /// The game whose path and result are shown.
    pub game: Game,
    pub title: String,
    pub style: Style,
    pub fonts: FontFinder,
}

pub struct Exported {
    pub bytes: Vec<u8>,
    /// What the user should know about the result.
    pub notes: Vec<String>,
}

impl Subject {
    pub fn of(document: &Document, style: Style, fonts: FontFinder) -> Self {
        Self {
            solution: document.solution().clone(),
            game: document.game().clone(),
            title: document.title().into(),
            style,
            fonts,
        }
    }
}
