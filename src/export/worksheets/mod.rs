//! Homework: a sheet for each student, the key, and the key again for a spreadsheet.

mod grid;
mod key;
mod plan;
mod sheet;

pub use plan::{Paper, SetPlan};

use std::path::{Path, PathBuf};

use itertools::Itertools;

use super::{ExportError, render};
use crate::{solver::Progress, teaching::homework};

const FILE_NAMES: [&str; 3] = ["worksheets.pdf", "key.pdf", "key.csv"];

pub struct Worksheets {
    /// In the order of [`FILE_NAMES`].
    pub(super) files: [Vec<u8>; 3],
    pub notes: Vec<String>,
}

impl SetPlan {
    pub fn make(&self, progress: &Progress) -> Result<Worksheets, ExportError> {
        self.reading.check(self.rules)?;
        let sheets = homework::sheets(&self.names, self.piles, self.kind, self.rules, self.seed)?;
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

/// Where the files of a set in `folder` are.
pub fn paths_in(folder: &Path) -> [PathBuf; 3] {
    FILE_NAMES.map(|name| folder.join(name))
}

impl Worksheets {
    /// Each file's path and contents.
    pub fn files_in(&self, folder: &Path) -> Vec<(PathBuf, &[u8])> {
        paths_in(folder).into_iter().zip(self.files.iter().map(Vec::as_slice)).collect()
    }
}
