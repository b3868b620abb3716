use std::sync::Arc;

use crate::{
    document::Document,
    game::Game,
    solver::{Reading, Solution},
    teaching::Program,
};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum View {
    #[default]
    Table,
    Tree(Program),
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Style {
    pub view: View,
    pub reading: Reading,
    /// With the piles, and without the answers.
    pub is_blank: bool,
}

/// What to export.
#[derive(Clone)]
pub struct Subject {
    pub solution: Arc<Solution>,
    /// The game whose path and result are shown.
    pub game: Game,
    pub title: String,
    pub style: Style,
}

pub struct Exported {
    pub bytes: Vec<u8>,
    /// What the user should know about the result.
    pub notes: Vec<String>,
}

impl Subject {
    pub fn of(document: &Document, style: Style) -> Self {
        Self {
            solution: document.solution().clone(),
            game: document.game().clone(),
            title: document.title().into(),
            style,
        }
    }
}
