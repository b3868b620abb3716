use emath::Rect;
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::error::{ExportError, NoSteps};
use super::format::Format;
use super::page::FontFinder;
use crate::figures::Drawing;
use crate::formats::{GameRecord, Input};
use crate::formula::{Formula, Limits};
use crate::game::Game;
use crate::solver::{Method, Progress, Reading, Solution};
use crate::table::{Cell, FormulaTables, GameTable, Mask, Table};
use crate::workspace::Document;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum View {
    #[default]
    Table,
    /// The piles at one moment, or a formula's choices.
    Game,
    Tree(Method),
    /// Whatever picture the window had.
    Screen,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Style {
    pub view: View,
    /// Of the game's own table.
    pub reading: Reading,
    /// Which of a formula's tables, if not the one with the answer.
    pub table: Option<usize>,
    /// With the piles, and without the answers.
    pub is_blank: bool,
    /// The cells that show their numbers, if not all do.
    pub mask: Option<Mask>,
    /// The cell whose arrows and arithmetic are drawn.
    pub explained: Option<Cell>,
    /// How many moves or choices have been made.
    pub step: usize,
    /// A page for each cell or move.
    pub has_steps: bool,
}

impl Style {
    pub(super) fn mask(&self) -> Mask {
        if self.is_blank { Mask::none() } else { self.mask.clone().unwrap_or(Mask::all()) }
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
            _ if self.view == View::Screen => Err(NoSteps::Screen),
            _ if self.is_blank => Err(NoSteps::Blank),
            Format::Pdf | Format::Gif => Ok(true),
            _ => Err(NoSteps::Format(format)),
        }
    }
}

/// What to export.
#[derive(Clone, Serialize, Deserialize)]
#[serde(into = "Packed", try_from = "Packed")]
pub struct Subject {
    pub solution: Arc<Solution>,
    /// The game whose path and result are shown.
    pub game: Game,
    /// With a formula, it is that which is shown, and not the game.
    pub formula: Option<FormulaTables>,
    /// For [`View::Screen`]: a picture, and where it was in the window.
    pub screen: Option<(Rect, Drawing)>,
    pub title: String,
    pub style: Style,
    pub fonts: FontFinder,
}

/// A subject on its way to a browser's worker, which solves the row again.
#[derive(Serialize, Deserialize)]
struct Packed {
    game: String,
    formula: Option<String>,
    screen: Option<(Rect, Drawing)>,
    style: Style,
}

impl From<Subject> for Packed {
    fn from(Subject { game, formula, screen, title, style, .. }: Subject) -> Self {
        let (rules, line) = (game.setup().rules(), Some(game.takes().clone()));
        let formula = formula.map(|tables| tables.worked().formula.text.clone());
        let game = GameRecord { title, rules, line, ..GameRecord::new(game.row().clone()) }.to_ron();
        Self { game, formula, screen, style }
    }
}

impl TryFrom<Packed> for Subject {
    type Error = ExportError;

    fn try_from(Packed { game, formula, screen, style }: Packed) -> Result<Self, ExportError> {
        let document = Document::new(Input::from_ron(&game)?.game, None);
        let tabulate = |text: String| {
            FormulaTables::new(&Formula::read(&text)?, document.row(), Limits::FULL, &Progress::default())
        };
        let formula = formula.map(tabulate).transpose()?;
        Ok(Self { formula, screen, ..Self::of(&document, style, |_| None) })
    }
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
            formula: document.tables().cloned(),
            screen: None,
            title: document.title().into(),
            style,
            fonts,
        }
    }

    pub fn table(&self) -> Arc<dyn Table> {
        match &self.formula {
            Some(tables) => tables.table(self.style.table.unwrap_or(tables.main())),
            None => GameTable::shared(&self.solution, self.style.reading),
        }
    }

    /// The moves of the game, or the choices of the formula.
    pub fn moves(&self) -> usize {
        self.formula.as_ref().map_or(self.game.takes().len(), |tables| tables.steps().len())
    }
}
