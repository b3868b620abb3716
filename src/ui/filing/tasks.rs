//! The reading and writing itself, which happens off the window's thread.

use std::path::{Path, PathBuf};

use egui::{Context, Key};

use super::{
    Filing, Request, Source,
    requests::{Output, file_name},
};
use crate::{
    document::{Document, Edit, Origin},
    export::{self, Format, Subject, worksheets::Order},
    figures::Picture,
    files::{self, Choice, Choices, FileError, Input},
    game::words::counted,
    solver::Progress,
    ui::{
        dialogs::{self, Question},
        editor::Remark,
        runner::Job,
        settings::Settings,
        widgets::painter::to_image,
        workspace::Workspace,
    },
};

const LONGEST_SIDE_OF_A_COPY: f32 = 4_000.0;

pub struct Task {
    label: &'static str,
    /// A save is not cancelled, since the game must know whether it happened.
    can_cancel: bool,
    pub job: Job<Done>,
}

pub enum State {
    Running,
    Cancelled,
    Done(Done),
}

pub enum Done {
    Read(Source, Input, Box<Document>),
    NotRead(Source, String, Vec<Choice>),
    Saved(Origin),
    ChangedOnDisk(PathBuf),
    Exported { what: String, notes: Vec<String> },
    Picture(Picture),
    Failed { title: &'static str, cause: String },
}

type Failure = Box<dyn std::error::Error>;

/// A typed path is the file dialog's way to make a new folder.
fn write_with_folders(path: &Path, bytes: &[u8]) -> Result<(), FileError> {
    path.parent().map_or(Ok(()), files::create_folder)?;
    files::write_file(path, bytes)
}

impl Task {
    fn start(
        context: &Context,
        label: &'static str,
        title: &'static str,
        work: impl FnOnce(&Progress) -> Result<Done, Failure> + Send + 'static,
    ) -> Self {
        let job = Job::start(context, move |progress| {
            work(progress).unwrap_or_else(|cause| Done::Failed { title, cause: cause.to_string() })
        });
        Self { label, can_cancel: true, job }
    }

    pub fn read(context: &Context, source: Source, choices: Choices) -> Self {
        Self::start(context, "Reading…", "The file could not be opened", move |_| {
            let read = match &source {
                Source::File(path) => {
                    let bytes = files::read_file(path)?;
                    files::read_bytes(&bytes, Some(path), &choices)
                        .map(|input| (Document::from_file(&input, path, &bytes), input))
                }
                Source::Text(text) => files::read_text(text, &choices)
                    .map(|input| (Document::new(input.game.clone(), None), input)),
            };
            Ok(match read {
                Ok((document, input)) => Done::Read(source, input, Box::new(document)),
                Err(error) => Done::NotRead(source, error.to_string(), error.choices),
            })
        })
    }

    /// With an `expected` origin, it stops if the file no longer holds that.
    pub fn save(context: &Context, document: &Document, path: PathBuf, expected: Option<Origin>) -> Self {
        let game = document.to_saved_game();
        let task =
            Self::start(context, "Saving…", "The game was not saved, and is still open", move |_| {
                if expected.is_some_and(|origin| origin.has_changed_on_disk()) {
                    return Ok(Done::ChangedOnDisk(path));
                }
                let text = game.to_ron();
                write_with_folders(&path, text.as_bytes())?;
                Ok(Done::Saved(Origin::new(&path, text.as_bytes())))
            });
        Self { can_cancel: false, ..task }
    }

    pub fn export(context: &Context, subject: Subject, format: Format, path: PathBuf) -> Self {
        Self::start(context, "Exporting…", "Nothing was exported", move |progress| {
            let exported = subject.export(format, progress)?;
            if !progress.is_cancelled() {
                write_with_folders(&path, &exported.bytes)?;
            }
            Ok(Done::Exported { what: format!("Exported {}.", path.display()), notes: exported.notes })
        })
    }

    pub fn worksheets(context: &Context, order: Order, folder: PathBuf) -> Self {
        Self::start(context, "Making the worksheets…", "No worksheets were made", move |progress| {
            let worksheets = order.make(progress)?;
            if !progress.is_cancelled() {
                worksheets.write_to(&folder)?;
            }
            let what = format!(
                "Wrote {} and the key to {}.",
                counted(order.names.len(), "worksheet"),
                folder.display()
            );
            Ok(Done::Exported { what, notes: worksheets.notes })
        })
    }

    pub fn picture(context: &Context, subject: Subject) -> Self {
        Self::start(context, "Drawing…", "Nothing was copied", move |progress| {
            Ok(Done::Picture(export::rasterise(&subject.page(progress)?, LONGEST_SIDE_OF_A_COPY)?))
        })
    }

    pub fn show(&mut self, context: &Context) -> State {
        if let Some(done) = self.job.take() {
            return State::Done(done);
        }
        let is_cancelled = dialogs::modal(context, self.label, 380.0, |ui| {
            self.job.show_progress(ui, "");
            self.can_cancel
                && (ui.button("Cancel").clicked() || ui.input(|input| input.key_pressed(Key::Escape)))
        });
        if is_cancelled || !self.job.is_running() { State::Cancelled } else { State::Running }
    }
}

impl Filing {
    pub(super) fn conclude(
        &mut self,
        done: Done,
        context: &Context,
        workspace: &mut Workspace,
        settings: &mut Settings,
    ) {
        self.task = None;
        match done {
            Done::Read(source, input, document) => {
                self.unreadable = None;
                let is_pasted_row = matches!(source, Source::Text(_)) && !input.is_saved_game;
                let remark = Remark { notes: input.notes, choices: input.alternatives, source: Some(source) };
                if is_pasted_row {
                    // The row was read within the limits, so the edit is not refused.
                    let _ = workspace.change(|document| document.edit(Edit::Row(input.game.row), None));
                    self.remark = Some(remark);
                } else {
                    self.propose_game(*document, remark, workspace);
                }
            }
            Done::NotRead(source, cause, choices) => {
                let what = match &source {
                    Source::File(path) => file_name(self.unreadable.insert(path.clone())),
                    Source::Text(_) => "The pasted text".into(),
                };
                let question = match choices.is_empty() {
                    true => Question::message(format!("{what} could not be read"), cause),
                    false => Question::new("Which column holds the piles?", cause),
                };
                let offer = |question: Question, choice: Choice| {
                    question.or(choice.label, Request::Read(source.clone(), choice.choices))
                };
                self.ask(choices.into_iter().fold(question, offer));
            }
            Done::Saved(origin) => {
                settings.add_recent(&origin.path);
                let scratch = if workspace.is_scratch() { " The scratch row is no part of it." } else { "" };
                self.announce(format!("Saved your game.{scratch}"));
                workspace.game.mark_saved(origin);
                self.proceed(context, workspace, settings);
            }
            Done::ChangedOnDisk(path) => {
                let question = Question::new(
                    "The file has changed",
                    format!("Another program has changed {} since it was opened.", file_name(&path)),
                );
                self.ask(
                    question
                        .or("Save as…", Request::SaveAs)
                        .or("Replace", Request::Write(Output::Game, path)),
                );
            }
            Done::Exported { what, notes } => {
                self.dialogs.clear();
                if notes.is_empty() {
                    self.announce(what)
                } else {
                    self.ask(Question::message("Done", format!("{what}\n\n{}", notes.join("\n"))))
                }
            }
            Done::Picture(picture) => {
                context.copy_image(to_image(picture));
                self.dialogs.clear();
                self.announce("The picture is on the clipboard.".into());
            }
            Done::Failed { title, cause } => self.ask(Question::message(title, cause)),
        }
    }
}
