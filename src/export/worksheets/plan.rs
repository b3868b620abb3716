use emath::{Vec2, vec2};

use crate::{game::Rules, solver::Reading, teaching::generator::Kind};

/// Around the content of every page.
pub const MARGIN: f32 = 48.0;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Paper {
    #[default]
    A4,
    Letter,
}

impl Paper {
    pub const ALL: [Self; 2] = [Self::A4, Self::Letter];

    pub fn name(self) -> &'static str {
        match self {
            Self::A4 => "a4",
            Self::Letter => "letter",
        }
    }

    pub(super) fn size(self) -> Vec2 {
        match self {
            Self::A4 => vec2(595.28, 841.89),
            Self::Letter => vec2(612.0, 792.0),
        }
    }
}

/// All that decides a set of worksheets.
#[derive(Clone, Debug)]
pub struct SetPlan {
    /// One for each student. An empty name gets a line to write it on.
    pub names: Vec<String>,
    pub piles: usize,
    /// `None` is one best line and a mix of winners.
    pub kind: Option<Kind>,
    pub rules: Rules,
    pub seed: u64,
    pub reading: Reading,
    pub paper: Paper,
}
