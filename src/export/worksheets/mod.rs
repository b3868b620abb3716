//! Homework: a sheet for each student, the key, and the key again for a spreadsheet.

mod grid;
mod key;
mod sheet;

use std::path::{Path, PathBuf};

use emath::{Vec2, vec2};
use itertools::Itertools;

use super::{Refusal, render};
use crate::{
    files::{self, FileError},
    solver::{Progress, Reading},
    teaching::{generator::Kind, homework},
};

const FILE_NAMES: [&str; 3] = ["worksheets.pdf", "key.pdf", "key.csv"];
const MARGIN: f32 = 48.0;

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

    fn size(self) -> Vec2 {
        match self {
            Self::A4 => vec2(595.28, 841.89),
            Self::Letter => vec2(612.0, 792.0),
        }
    }
}

/// All that decides a set of worksheets.
#[derive(Clone, Debug)]
pub struct Order {
    /// One for each student. An empty name gets a line to write it on.
    pub names: Vec<String>,
    pub piles: usize,
    /// `None` is one best line and a mix of winners.
    pub kind: Option<Kind>,
    pub seed: u64,
    pub reading: Reading,
    pub paper: Paper,
}

pub struct Worksheets {
    /// In the order of [`FILE_NAMES`].
    pub(super) files: [Vec<u8>; 3],
    pub notes: Vec<String>,
}

impl Order {
    pub fn make(&self, progress: &Progress) -> Result<Worksheets, Refusal> {
        let sheets = homework::sheets(&self.names, self.piles, self.kind, self.seed).map_err(Refusal)?;
        let mut notes = Vec::new();
        let pages = sheets
            .iter()
            .map(|sheet| sheet::page(sheet, self))
            .inspect(|page| notes.extend_from_slice(&page.notes));
        // The key takes about as long as the sheets, so each is half of the progress.
        let worksheets = render::pdf(pages, progress, 0..2 * sheets.len())?;
        let key_pages = key::pages(&sheets, self);
        let key = render::pdf(&key_pages, progress, key_pages.len()..2 * key_pages.len())?;
        Ok(Worksheets {
            files: [worksheets, key, key::csv(&sheets)?],
            notes: notes.into_iter().unique().collect(),
        })
    }
}

/// The files in `folder` that a new set would replace.
pub fn files_in_the_way(folder: &Path) -> Vec<PathBuf> {
    FILE_NAMES.iter().map(|name| folder.join(name)).filter(|path| path.exists()).collect()
}

impl Worksheets {
    pub fn write_to(&self, folder: &Path) -> Result<(), FileError> {
        let files = FILE_NAMES
            .iter()
            .zip(&self.files)
            .map(|(name, bytes)| (folder.join(name), &bytes[..]))
            .collect_vec();
        files::create_folder(folder)?;
        files::write_all_or_none(&files)
    }
}
