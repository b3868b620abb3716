//! Figures, tables and worksheets, as bytes. Nothing here needs a display or a system font.

mod figure;
mod page;
mod render;
mod svg;
mod tables;
#[cfg(test)]
mod tests;
pub mod worksheets;

use std::{path::Path, sync::Arc};

pub use page::Page;
pub use render::rasterise;

use crate::{
    document::Document,
    game::Game,
    solver::{Progress, Reading, Solution},
    teaching::Program,
};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Format {
    #[default]
    Png,
    Svg,
    Pdf,
    Csv,
    Latex,
}

impl Format {
    pub const ALL: [Self; 5] = [Self::Png, Self::Svg, Self::Pdf, Self::Csv, Self::Latex];

    pub fn extension(self) -> &'static str {
        match self {
            Self::Png => "png",
            Self::Svg => "svg",
            Self::Pdf => "pdf",
            Self::Csv => "csv",
            Self::Latex => "tex",
        }
    }

    pub fn of(path: &Path) -> Option<Self> {
        let extension = path.extension()?;
        Self::ALL.into_iter().find(|format| extension.eq_ignore_ascii_case(format.extension()))
    }
}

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

/// Why something could not be made, in words for the user.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct Refusal(pub String);

impl Refusal {
    fn cancelled() -> Self {
        Self("Cancelled.".into())
    }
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
    pub fn export(&self, format: Format, progress: &Progress) -> Result<Exported, Refusal> {
        let render = match format {
            Format::Csv => return tables::csv(self),
            Format::Latex => return tables::latex(self),
            Format::Png => render::png,
            Format::Svg => |page: &Page| Ok(svg::write(page).into_bytes()),
            Format::Pdf => |page: &Page| render::pdf([page], &Progress::default(), 0..1),
        };
        let page = self.page(progress)?;
        Ok(Exported { bytes: render(&page)?, notes: page.notes })
    }
}
