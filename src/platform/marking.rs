//! Marks a class's programs.

use std::error::Error;
use std::io;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::file_error::FileError;
use super::system::{Python, built, each_of, entries_of, files_at, make, write_set};
use crate::export::feedback::{FEEDBACK_FOLDER, FEEDBACK_PREFIX, Feedback};
use crate::export::marks::{GRADEBOOK_FILE, Grading, MARKS_FILE};
use crate::export::{ExportTask, Made};
use crate::marking::{
    Examination, FormulaRunner, Halt, HandIn, Kind, Lack, Mark, OwnTable, Program, Question, Report, Runner,
    Terms, Verdict, hand_ins, programs_among,
};
use crate::solver::Progress;

/// Each folder or zip is a download of its own, and the loose files together are one.
pub fn hand_ins_at(paths: &[PathBuf]) -> Result<Vec<HandIn>, FileError> {
    let (mut all, mut loose) = (Vec::new(), Vec::new());
    for path in paths {
        let files = files_at(path)?;
        match &files[..] {
            [file] if file.path.len() == 1 && file.kind() != Kind::Zip => {
                loose.push(file.clone().named_by_the_user())
            }
            _ => {
                let found = hand_ins(files);
                if found.is_empty() {
                    let cause = io::Error::other("it holds no student's work");
                    return Err(FileError::Read { path: path.clone(), cause });
                }
                all.extend(found);
            }
        }
    }
    Ok([hand_ins(loose), all].concat())
}

/// Every file that the marks in `folder` have or would have, but for the pages that are still to be made.
pub fn files_of_marks(folder: &Path, grading: &Grading) -> Vec<PathBuf> {
    let pages = entries_of(&folder.join(FEEDBACK_FOLDER)).unwrap_or_default().into_iter();
    let pages = pages.filter(|entry| entry.name.starts_with(FEEDBACK_PREFIX) && entry.name.ends_with(".pdf"));
    let sheets = [MARKS_FILE].into_iter().chain(grading.gradebook.as_ref().map(|_| GRADEBOOK_FILE));
    sheets.map(|name| folder.join(name)).chain(pages.map(|entry| entry.path)).collect()
}

/// Returns the notes.
pub async fn write_marks(
    folder: &Path,
    marks: &[Mark],
    terms: &Terms,
    grading: &Grading,
    progress: &Progress,
) -> Result<Vec<String>, Box<dyn Error + Send + Sync>> {
    let pages = marks.iter().map(|mark| Feedback::of(mark, terms, grading.points)).collect();
    let Made::Files { mut files, notes } = make(ExportTask::Feedback(pages), progress).await? else {
        return Ok(Vec::new());
    };
    let notes = [grading.add_sheets(marks, &mut files)?, notes].concat();
    write_set(folder, &files, files_of_marks(folder, grading))?;
    Ok(notes)
}

pub struct Marking<'a> {
    pub examination: &'a Examination,
    /// The one that the user has named, if any.
    pub python: &'a str,
    pub function: Option<&'a str>,
    pub tables: Tables<'a>,
    pub progress: &'a Progress,
}

/// Which programs are asked for their tables too.
#[derive(Clone, Copy)]
pub enum Tables<'a> {
    None,
    OnTheFailingRow,
    On(&'a Question),
}

type Judged = (Report, Option<Arc<OwnTable>>);

impl Marking<'_> {
    /// Hands over each mark with its place, as soon as it is made. After a halt, it still hands over those that were made.
    pub async fn mark_all(
        &self,
        hand_ins: &[HandIn],
        mut deliver: impl FnMut(usize, Mark),
    ) -> Result<(), Halt> {
        let mut files = hand_ins.iter().flat_map(|hand_in| &hand_in.files);
        let needs_python =
            files.any(|file| matches!(file.kind(), Kind::Python | Kind::Notebook | Kind::Page));
        let python = match needs_python.then(|| Python::find(self.python, self.progress)) {
            Some(Err(halt)) if !matches!(halt, Halt::NoPython) || hand_ins.len() == 1 => return Err(halt),
            found => found.and_then(Result::ok),
        };
        let mut done = 0;
        let count_and_deliver = |place, mark| {
            deliver(place, mark);
            done += 1;
            let _ = self.progress.report(done, hand_ins.len());
        };
        each_of(hand_ins, async |hand_in| self.mark(hand_in, python.as_ref()).await, count_and_deliver).await
    }

    async fn mark(&self, hand_in: &HandIn, python: Option<&Python>) -> Result<Mark, Halt> {
        let mut judged: Vec<(String, Judged)> = Vec::new();
        let is_attempt = |(_, (report, _)): &(String, Judged)| report.lack != Some(Lack::Entry);
        for candidate in programs_among(&hand_in.files, self.function) {
            if !candidate.is_reserve || !judged.iter().any(is_attempt) {
                judged.push((candidate.file.shown.clone(), self.run(&candidate.program, python).await?));
            }
        }
        if judged.iter().any(is_attempt) {
            judged.retain(is_attempt);
        }
        let best = judged.iter().map(|(_, judged)| judged).min_by_key(|(report, _)| report.verdict);
        let table = best.and_then(|(_, table)| table.clone());
        let reports = judged.into_iter().map(|(file, (report, _))| (file, report)).collect();
        Ok(Mark { author: hand_in.author.clone(), reports, table })
    }

    pub async fn run_alone(&self, program: &Program) -> Result<Judged, Halt> {
        let python = matches!(program, Program::Python(_)).then(|| Python::find(self.python, self.progress));
        self.run(program, python.transpose()?.as_ref()).await
    }

    async fn run(&self, program: &Program, python: Option<&Python>) -> Result<Judged, Halt> {
        match (program, python) {
            _ if self.progress.is_cancelled() => Err(Halt::Cancelled),
            (Program::Python(script), Some(python)) => self.judge(python.runner(script, self.progress)).await,
            (Program::Python(_), None) => {
                Ok((Report::new(Verdict::Unread, Halt::NoPython.to_string()), None))
            }
            (Program::Contest(sources), _) => match built(sources, self.progress)? {
                Ok(runner) => self.judge(runner).await,
                Err(refusal) => Ok((*refusal, None)),
            },
            (Program::Formula(formula), _) => self.judge(FormulaRunner::new(formula, self.progress)).await,
            (Program::Refused(refusal), _) => Ok((Report::clone(refusal), None)),
        }
    }

    pub async fn judge(&self, mut runner: impl Runner) -> Result<Judged, Halt> {
        let report = self.examination.judge(&mut runner).await?;
        let table = match self.tables {
            Tables::None => None,
            Tables::OnTheFailingRow => self.examination.table(&mut runner, &report, None).await?,
            Tables::On(wanted) => self.examination.table(&mut runner, &report, Some(wanted)).await?,
        };
        Ok((report, table.map(Arc::new)))
    }
}
