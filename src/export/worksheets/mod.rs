//! Homework: a sheet for each student, the key, and the key again for a spreadsheet.

use std::path::{Path, PathBuf};

use itertools::Itertools;

use super::page::{FontFinder, Page};
use super::{ExportError, render};
use crate::solver::Progress;
use crate::teaching::homework::{self, Rows, Sheet};
use crate::text::counted;

mod grid;
mod key;
mod plan;
mod questions;
mod sheet;

pub use super::paper::Paper;
pub use plan::{Ask, MOST_LETTERS_IN_A_HEADING, MOST_LETTERS_IN_A_QUESTION, SetPlan};

pub const FILE_NAMES: [&str; 3] = ["worksheets.pdf", "key.pdf", "key.csv"];
/// Where each student's own file goes.
pub const SHEETS_FOLDER: &str = "sheets";
const LONGEST_FILE_NAME: usize = 50;
const LONGEST_ID: usize = 24;

pub struct Worksheets {
    /// Each with its path inside the set's folder, starting with [`FILE_NAMES`].
    pub files: Vec<(PathBuf, Vec<u8>)>,
    pub notes: Vec<String>,
}

impl SetPlan {
    fn sheets(&self) -> Result<Vec<Sheet>, ExportError> {
        self.reading.check(self.rules)?;
        if self.asks.is_empty() && self.question.trim().is_empty() {
            return Err(ExportError::NoQuestion);
        }
        for (part, text, most) in [
            ("heading", &self.heading, MOST_LETTERS_IN_A_HEADING),
            ("question", &self.question, MOST_LETTERS_IN_A_QUESTION),
        ] {
            if text.chars().count() > most {
                return Err(ExportError::TooManyLetters { part, most });
            }
        }
        let Self { students, rows, rules, seed, .. } = self;
        Ok(match &self.formula {
            Some(text) => homework::formula_sheets(text, students, rows, *rules, *seed)?,
            None => homework::sheets(students, rows, *rules, *seed)?,
        })
    }

    pub fn first_sheet(&self, fonts: FontFinder) -> Result<Page, ExportError> {
        Ok(sheet::page(&self.sheets()?[0], self, fonts))
    }

    pub fn make(&self, fonts: FontFinder, progress: &Progress) -> Result<Worksheets, ExportError> {
        let sheets = self.sheets()?;
        let pages = sheets.iter().map(|sheet| sheet::page(sheet, self, fonts)).collect_vec();
        let key_pages = key::pages(&sheets, self, fonts);
        let sameness =
            if self.formula.is_some() { same_inputs(&sheets, &self.rows) } else { same_moves(&sheets) };
        let notes = pages.iter().flat_map(|page| page.notes.clone()).unique().chain(sameness).collect();

        let mut documents = vec![(FILE_NAMES[0].into(), &pages[..]), (FILE_NAMES[1].into(), &key_pages[..])];
        if self.is_separate {
            documents.extend(sheets.iter().map(|sheet| own_file(sheet, sheets.len())).zip(pages.chunks(1)));
        }
        let (all, mut done, mut files) =
            (documents.iter().map(|(_, pages)| pages.len()).sum(), 0, Vec::new());
        for (path, pages) in documents {
            files.push((path, render::pdf(pages, progress, done..all)?));
            done += pages.len();
        }
        files.insert(2, (FILE_NAMES[2].into(), key::csv(&sheets)?));
        Ok(Worksheets { files, notes })
    }
}

/// `sheets/sheet-07-Ada-Stone-20417.pdf`. The number makes it distinct, and no reserved name, on every system.
fn own_file(Sheet { number, student, .. }: &Sheet, count: usize) -> PathBuf {
    let dashed = |text: &str, most: usize| -> String {
        let words = text.split(|letter: char| !letter.is_alphanumeric()).filter(|word| !word.is_empty());
        words.flat_map(|word| ['-'].into_iter().chain(word.chars())).take(most).collect()
    };
    let start = format!("sheet-{number:00$}", count.to_string().len());
    let name = dashed(&student.name, LONGEST_FILE_NAME - start.len());
    // A file's name has at most 255 bytes, and a letter up to four.
    let id = dashed(&student.id, LONGEST_ID.min((240 - name.len()) / 4));
    Path::new(SHEETS_FOLDER).join(format!("{start}{name}{id}.pdf"))
}

/// Whether a file in the folder of sheets is one that a set has written.
pub fn is_a_sheet(name: &str) -> bool {
    let number = name.strip_prefix("sheet-").and_then(|rest| rest.strip_suffix(".pdf")?.split('-').next());
    number.is_some_and(|number| number.parse::<usize>().is_ok())
}

/// Under some rules a kind of row leaves only one way to play, which the class could then copy.
fn same_moves(sheets: &[Sheet]) -> Option<String> {
    /// Among fewer it may be chance.
    const FEWEST_ROWS: usize = 6;
    let solutions = sheets.iter().map(|sheet| &sheet.solution);
    let solutions = solutions.unique_by(|solution| solution.row().to_vec()).collect_vec();
    let mut lines = solutions.iter().map(|solution| key::perfect_lines(solution, solution.row().range()));
    (solutions.len() >= FEWEST_ROWS && lines.all_equal()).then(|| {
        "Every sheet has the same best moves. More piles, or another kind of row, may vary them.".into()
    })
}

fn same_inputs(sheets: &[Sheet], rows: &Rows) -> Option<String> {
    let worked = sheets.iter().filter_map(|sheet| sheet.formula.as_ref()).map(|tables| tables.worked());
    let different = worked.unique_by(|worked| (worked.inputs.row.to_vec(), &worked.formula.text)).count();
    (different < sheets.len() && !matches!(rows, Rows::OneForAll(_))).then(|| {
        let (verb, found) =
            (if different == 1 { "is" } else { "are" }, counted(different, "different sheet"));
        format!("There {verb} only {found}. Longer lists, or a wider span of values, would give more.")
    })
}
