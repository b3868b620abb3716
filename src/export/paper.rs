//! What the pages for a printer have in common: their size, their margin and their ink.

use emath::{Pos2, Rect, vec2};
use serde::{Deserialize, Serialize};
use strum::{Display, IntoStaticStr};

use super::page::{FontFinder, Page};
use crate::figures::{Palette, Text};

pub const PALETTE: Palette = Palette::PAPER;
/// Around the content of every page.
pub const MARGIN: f32 = 48.0;
pub const BODY: f32 = 11.0;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, Display, IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum Paper {
    #[default]
    A4,
    Letter,
}

impl Paper {
    pub const ALL: [Self; 2] = [Self::A4, Self::Letter];

    /// A blank one, and the room within its margin.
    pub(super) fn page(self, fonts: FontFinder) -> (Page, Rect) {
        let size = match self {
            Self::A4 => vec2(595.28, 841.89),
            Self::Letter => vec2(612.0, 792.0),
        };
        (Page::new(size, fonts), Rect::from_min_size(Pos2::ZERO, size).shrink(MARGIN))
    }
}

pub fn inked(words: impl Into<String>, at: Pos2, size: f32) -> Text {
    Text::new(words, at, size, PALETTE.ink)
}
