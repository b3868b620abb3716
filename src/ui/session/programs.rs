//! The questions and the errands that are about students' programs.

use std::path::PathBuf;
use std::sync::Arc;

use egui::Context;

use super::file_job::{Done, FileJob};
use crate::formats::read_program;
use crate::marking::Gradebook;
use crate::platform::{self, write_with_folders};
use crate::text::grouped;
use crate::ui::dialogs::{Dialog, ForMarks, MarksDialog, Question};
use crate::ui::kit::text_box::{MOST_LETTERS, fits_a_box};
use crate::ui::state::request::{Changes, MarkedClass, Output, Purpose, Request};
use crate::ui::state::work::Work;
use crate::workspace::notebook::{Draft, Notebook};

#[derive(Debug, thiserror::Error)]
#[error(
    "The editor holds up to {} characters. A longer program can be marked with its folder.",
    grouped(MOST_LETTERS)
)]
struct TooLong;

pub fn marks_dialog(Work { workspace, notebook, settings, .. }: &Work) -> Dialog {
    let terms = notebook.options.terms_on(workspace.shown().document());
    Dialog::Marks(MarksDialog::new(terms, notebook.options.function.clone(), settings.python.clone()).into())
}

fn is_as_it_was_filed(notebook: &Notebook) -> bool {
    let on_disk = notebook.path().and_then(|path| platform::read_file(path).ok());
    on_disk.is_some_and(|bytes| notebook.filed_text() == Some(&read_program(&bytes)))
}

/// Nothing if the open page can make way for `draft` without a loss.
pub fn before_replacing(notebook: &Notebook, draft: &Draft) -> Option<Question> {
    let is_in_a_file = notebook.filed_text() == Some(notebook.text()) && is_as_it_was_filed(notebook);
    let is_kept =
        is_in_a_file || ["", &draft.text, &notebook.assignment().skeleton].contains(&notebook.text());
    let question =
        Question::new("Replace your program?", "The text in the editor is not saved in a file.".into());
    (!is_kept).then(|| {
        question
            .or("Save it first…", Request::SaveProgram { then: Some(draft.clone()) })
            .or("Replace it", Request::ReplaceDraft(draft.clone(), Changes::GivenUp))
    })
}

/// It asks where, unless the page has a file that nothing else has changed.
pub fn saving(notebook: &Notebook, then: Option<Draft>) -> Request {
    let draft = Draft { page: notebook.page, text: notebook.text().into(), path: None };
    let output = Output::Program { draft, then };
    match notebook.path() {
        Some(path) if is_as_it_was_filed(notebook) => Request::Write(output, path.into()),
        _ => Request::Pick(Purpose::Write(output), format!("solution.{}", notebook.assignment().extension())),
    }
}

pub fn read(context: &Context, page: usize, path: PathBuf) -> FileJob {
    FileJob::start(context, "Reading…", "The program could not be opened", async move |_| {
        let text = read_program(&platform::read_file(&path)?);
        if !fits_a_box(&text) {
            return Err(TooLong.into());
        }
        Ok(Done::ProgramRead(Draft { page, text: text.into(), path: Some(path) }))
    })
}

pub fn write(context: &Context, draft: Draft, path: PathBuf, then: Option<Draft>) -> FileJob {
    FileJob::start(context, "Saving…", "The program was not saved", async move |_| {
        write_with_folders(&path, draft.text.as_bytes())?;
        Ok(Done::ProgramSaved { draft: Draft { path: Some(path), ..draft }, then })
    })
}

pub fn read_download(context: &Context, path: PathBuf) -> FileJob {
    FileJob::start(context, "Reading…", "The download could not be read", async move |_| {
        Ok(Done::ForMarks(ForMarks::Download(platform::hand_ins_at(&[path])?)))
    })
}

pub fn read_gradebook(context: &Context, path: PathBuf) -> FileJob {
    FileJob::start(context, "Reading…", "The gradebook could not be read", async move |_| {
        let sheet = Gradebook::read(&platform::read_file(&path)?)?;
        Ok(Done::ForMarks(ForMarks::Gradebook(path, sheet)))
    })
}

pub fn write_marks(context: &Context, class: Arc<MarkedClass>, folder: PathBuf) -> FileJob {
    FileJob::start(context, "Making the feedback…", "The marks were not saved", async move |progress| {
        let mut notes =
            platform::write_marks(&folder, &class.marks, &class.terms, &class.grading, progress).await?;
        notes.insert(0, format!("Wrote the marks and the feedback to {}.", folder.display()));
        Ok(Done::ForMarks(ForMarks::Saved { notes }))
    })
}
