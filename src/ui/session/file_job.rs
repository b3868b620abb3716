//! The reading and writing itself, which happens off the window's thread.

use std::error::Error;
use std::path::PathBuf;
use std::sync::Arc;

use egui::{Context, Key};

use super::folder::Neighbours;
use super::on_disk::{OnDisk, open_file, state_of};
use crate::export::worksheets::SetPlan;
use crate::export::{ExportTask, Format, Made, Subject};
use crate::figures::Picture;
use crate::formats::class_list::ClassList;
use crate::formats::{GameRecord, Hints, ReadError};
use crate::platform::{FileError, Job, Picked, SystemPicker, Wish, write_with_folders};
use crate::solver::Progress;
use crate::text::counted;
use crate::ui::dialogs::ForMarks;
use crate::ui::kit::overlay::modal;
use crate::ui::kit::progress::{show_progress, waker};
use crate::ui::state::portfolio::Portfolio;
use crate::ui::state::request::{Changes, Purpose, Replacement, Source};
use crate::ui::state::work::check_length;
use crate::workspace::notebook::Draft;
use crate::workspace::{Deck, Desk, Document, Opened, Origin};
use crate::{formats, platform};

/// Work that is done this soon shows no dialog.
const SECONDS_UNSEEN: f64 = 0.25;
const DIALOG_WIDTH: f32 = 380.0;

type Failure = Box<dyn Error + Send + Sync>;

pub struct FileJob {
    label: &'static str,
    /// The heading of the message if it fails.
    failure_title: &'static str,
    /// A save is not cancelled, since the game must know whether it happened.
    can_cancel: bool,
    has_progress: bool,
    started: f64,
    job: Job<Result<Done, Failure>>,
}

pub enum Done {
    Read {
        opened: Box<Opened>,
        source: Source,
        hints: Hints,
        changes: Changes,
    },
    NotRead(Source, ReadError),
    NotOpened(PathBuf, FileError),
    /// The games of a class, and how many more could not be read.
    Deck(Deck, usize),
    ClassList(PathBuf, ClassList),
    Saved {
        written: GameRecord,
        origin: Origin,
        then: Option<Replacement>,
    },
    Rewritten {
        path: PathBuf,
        then: Option<Replacement>,
    },
    Exported {
        what: String,
        notes: Vec<String>,
    },
    Picked(Purpose, String, Picked),
    PortfolioRead(Arc<Portfolio>),
    ProgramRead(Draft),
    ProgramSaved {
        draft: Draft,
        then: Option<Draft>,
    },
    ForMarks(ForMarks),
    Picture(Picture),
    Failed {
        title: &'static str,
        cause: Failure,
    },
    Cancelled,
    GaveUpOnPicker,
}

impl FileJob {
    pub fn start(
        context: &Context,
        label: &'static str,
        failure_title: &'static str,
        work: impl AsyncFnOnce(&Progress) -> Result<Done, Failure> + Send + 'static,
    ) -> Self {
        Self {
            label,
            failure_title,
            can_cancel: true,
            started: context.time(),
            has_progress: true,
            job: Job::start_waiting(waker(context), work),
        }
    }

    pub fn read(context: &Context, source: Source, hints: Hints, changes: Changes) -> Self {
        Self::start(context, "Reading…", "The row was not opened", async move |_| {
            let read = match &source {
                Source::File(path) => match open_file(path, &hints) {
                    Ok(read) => read,
                    Err(cause) => return Ok(Done::NotOpened(path.clone(), cause)),
                },
                Source::Text(text) => formats::read_text(text, &hints).map(|input| Opened::new(input, None)),
            };
            Ok(match read {
                Ok(opened) => {
                    check_length(opened.document.row())?;
                    Done::Read { opened: Box::new(opened), source, hints, changes }
                }
                Err(error) => Done::NotRead(source, error),
            })
        })
    }

    pub fn read_class(context: &Context, game: Document) -> Self {
        Self::start(context, "Reading the class…", "The class could not be read", async move |_| {
            let (deck, unreadable) =
                Neighbours::of(&game, game.path()).map(Neighbours::read).unwrap_or_default();
            Ok(Done::Deck(deck, unreadable))
        })
    }

    pub fn read_class_list(context: &Context, path: PathBuf) -> Self {
        Self::start(context, "Reading…", "The class list could not be read", async move |_| {
            let list = ClassList::read(&platform::read_file(&path)?)?;
            Ok(Done::ClassList(path, list))
        })
    }

    /// With an `expected` origin, it stops if another program has written to the file.
    pub fn save(
        context: &Context,
        desk: &Desk,
        path: PathBuf,
        expected: Option<Origin>,
        then: Option<Replacement>,
    ) -> Self {
        let written = GameRecord { view: desk.view(), ..desk.own().record() };
        let job =
            Self::start(context, "Saving…", "The game was not saved, and is still open", async move |_| {
                if expected.is_some_and(|origin| state_of(&origin) == OnDisk::Rewritten) {
                    return Ok(Done::Rewritten { path, then });
                }
                let text = written.to_ron();
                write_with_folders(&path, text.as_bytes())?;
                Ok(Done::Saved {
                    written,
                    origin: Origin::new(platform::absolute(&path), text.as_bytes()),
                    then,
                })
            });
        Self { can_cancel: false, ..job }
    }

    pub fn export(context: &Context, subject: Subject, format: Format, path: PathBuf) -> Self {
        Self::start(context, "Exporting…", "Nothing was exported", async move |progress| {
            match platform::make(ExportTask::Figure(subject, format), progress).await? {
                Made::Files { files, notes } if !progress.is_cancelled() => {
                    write_with_folders(&path, &files[0].1)?;
                    Ok(Done::Exported { what: format!("Exported {}.", path.display()), notes })
                }
                _ => Ok(Done::Cancelled),
            }
        })
    }

    pub fn worksheets(context: &Context, plan: SetPlan, folder: PathBuf) -> Self {
        Self::start(context, "Making the worksheets…", "No worksheets were made", async move |progress| {
            let what = format!(
                "Wrote {} and the key to {}.",
                counted(plan.students.len(), "worksheet"),
                folder.display()
            );
            match platform::make(ExportTask::Worksheets(plan), progress).await? {
                Made::Files { files, notes } if !progress.is_cancelled() => {
                    platform::write_set(&folder, &files, platform::files_of_a_set(&folder))?;
                    Ok(Done::Exported { what, notes })
                }
                _ => Ok(Done::Cancelled),
            }
        })
    }

    pub fn picture(context: &Context, subject: Subject) -> Self {
        Self::start(context, "Drawing…", "Nothing was copied", async move |progress| {
            Ok(match platform::make(ExportTask::Picture(subject), progress).await? {
                Made::Picture(picture) => Done::Picture(picture),
                Made::Files { .. } => Done::Cancelled,
            })
        })
    }

    pub fn pick(
        context: &Context,
        picker: SystemPicker,
        purpose: Purpose,
        name: String,
        folder: Option<PathBuf>,
    ) -> Self {
        let (title, _, extensions) = purpose.words();
        let wish = Wish { wanted: purpose.wanted(), title, extensions, name: name.clone(), folder };
        let job =
            Self::start(context, "Waiting for the file dialog…", "No file was chosen", async move |_| {
                Ok(Done::Picked(purpose, name, picker.pick(wish).await))
            });
        Self { has_progress: false, ..job }
    }

    /// Whether it has taken long enough to show its progress.
    pub fn is_seen(&self, context: &Context) -> bool {
        context.time() >= self.started + SECONDS_UNSEEN
    }

    /// Returns how it ended, once it has.
    pub fn update(&mut self, context: &Context) -> Option<Done> {
        if let Some(result) = self.job.poll() {
            let result = result.map_err(Failure::from).flatten();
            return Some(result.unwrap_or_else(|cause| Done::Failed { title: self.failure_title, cause }));
        }
        if !self.is_seen(context) {
            context.request_repaint_after_secs(SECONDS_UNSEEN as f32);
            return None;
        }
        let is_cancelled = modal(context, self.label, DIALOG_WIDTH, |ui| {
            if self.has_progress {
                show_progress(ui, &self.job, "");
            }
            self.can_cancel
                && (ui.button("Cancel").clicked() || ui.input(|input| input.key_pressed(Key::Escape)))
        });
        is_cancelled.then_some(if self.has_progress { Done::Cancelled } else { Done::GaveUpOnPicker })
    }
}
