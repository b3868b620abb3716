//! Keeps the desk, the drafts and the settings in the data folder, shortly after each change.
//!
//! Other windows use the same folder, so only what has changed in this one is written.

use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use egui::Context;

use crate::formats::read_program;
use crate::marking::exercises::ASSIGNMENTS;
use crate::platform::{self, FileError, Job, Slot};
use crate::ui::kit::progress::waker;
use crate::ui::state::settings::Settings;
use crate::ui::state::work::Work;
use crate::workspace::Desk;
use crate::workspace::notebook::Drafts;

const SECONDS_AFTER_A_CHANGE: f64 = 0.3;
/// A long row is megabytes to write, so it is written less often.
const PILES_PER_FURTHER_SECOND: f64 = 500_000.0;

pub fn recovery_folder(data_folder: &Path) -> PathBuf {
    data_folder.join("recovery")
}

#[derive(Clone, Default, PartialEq)]
struct Kept {
    /// Of the workspace.
    revision: Option<u64>,
    settings: Settings,
    drafts: Drafts,
}

/// The data folder, and what this window has last read from it or written to it.
struct Store {
    folder: PathBuf,
    slot: Option<Slot>,
    kept: Kept,
}

pub struct Keeper {
    /// Whoever writes holds the lock, so that an older copy never lands on a newer one.
    store: Arc<Mutex<Store>>,
    /// What the last write was given. If that has failed, the next change tries again.
    tried: Kept,
    due: Option<f64>,
    job: Option<Job<Result<Option<String>, FileError>>>,
}

impl Kept {
    fn of(Work { workspace, notebook, settings, .. }: &Work) -> Self {
        Self {
            revision: Some(workspace.revision()),
            settings: settings.clone(),
            drafts: notebook.drafts.clone(),
        }
    }
}

impl Store {
    fn draft_file(&self, page: usize) -> PathBuf {
        self.folder.join("drafts").join(ASSIGNMENTS[page].id).with_extension("py")
    }

    /// Each part is tried, whatever becomes of the others. It may have something to tell the user.
    fn write(&mut self, desk: &Desk, now: &Kept) -> Result<Option<String>, FileError> {
        let (drafts, desk) = (self.write_drafts(&now.drafts), self.write_desk(desk, now.revision));
        let mut notice = None;
        if now.settings != self.kept.settings {
            notice = now.settings.save_changes(&self.kept.settings, &self.folder)?;
            self.kept.settings = now.settings.clone();
        }
        drafts.and(desk).map(|()| notice)
    }

    fn write_drafts(&mut self, drafts: &Drafts) -> Result<(), FileError> {
        for (&page, text) in drafts {
            if self.kept.drafts.get(&page) != Some(text) {
                platform::write_with_folders(&self.draft_file(page), text.as_bytes())?;
                self.kept.drafts.insert(page, text.clone());
            }
        }
        Ok(())
    }

    fn write_desk(&mut self, desk: &Desk, revision: Option<u64>) -> Result<(), FileError> {
        if self.kept.revision != revision {
            let slot = self.slot.take().map_or_else(|| Slot::create(&recovery_folder(&self.folder)), Ok)?;
            self.slot.insert(slot).write(desk.to_ron().as_bytes())?;
            self.kept.revision = revision;
        }
        Ok(())
    }
}

impl Keeper {
    /// Fills the notebook with the drafts that are there. The settings have just been read.
    pub fn open(folder: PathBuf, work: &mut Work) -> Self {
        let kept = Kept { settings: work.settings.clone(), ..Kept::default() };
        let store = Store { folder, slot: None, kept: kept.clone() };
        let mut keeper = Self { store: Arc::new(Mutex::new(store)), tried: kept, due: None, job: None };
        (0..ASSIGNMENTS.len()).for_each(|page| keeper.read_draft(page, &mut work.notebook.drafts));
        keeper
    }

    fn store(&self) -> MutexGuard<'_, Store> {
        self.store.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// Takes over the slot of an earlier window, whose desk has been restored.
    pub fn move_to(&mut self, slot: Slot) {
        self.job = None;
        if let Some(old) = self.store().slot.replace(slot) {
            old.remove();
        }
    }

    /// Takes in the open page as another window may have left it, before this one types over that.
    pub fn read_draft(&mut self, page: usize, drafts: &mut Drafts) {
        if let Ok(mut store) = self.store.try_lock()
            && store.kept.drafts.get(&page) == drafts.get(&page)
            && self.job.is_none()
            && let Ok(bytes) = platform::read_file(&store.draft_file(page))
        {
            let text: Arc<str> = read_program(&bytes).into();
            for drafts in [drafts, &mut store.kept.drafts, &mut self.tried.drafts] {
                drafts.insert(page, text.clone());
            }
        }
    }

    /// Call this in every frame. It may have something to tell the user.
    pub fn update(&mut self, context: &Context, work: &Work) -> Option<String> {
        let outcome = self.job.as_mut().and_then(Job::poll);
        self.job.take_if(|job| !job.is_running());
        let now = Kept::of(work);
        if now == self.tried {
            self.due = None;
        } else if self.job.is_none() {
            let piles = work.workspace.desk().own().row().len();
            let delay = SECONDS_AFTER_A_CHANGE + piles as f64 / PILES_PER_FURTHER_SECOND;
            let wait = *self.due.get_or_insert(context.time() + delay) - context.time();
            if wait > 0.0 {
                context.request_repaint_after_secs(wait as f32);
            } else {
                (self.tried, self.due) = (now.clone(), None);
                let (store, desk) = (self.store.clone(), work.workspace.to_store());
                self.job = Some(Job::start(waker(context), move |progress| {
                    let mut store = store.lock().unwrap_or_else(PoisonError::into_inner);
                    if progress.is_cancelled() { Ok(None) } else { store.write(&desk, &now) }
                }));
            }
        }
        let failed = |cause: String| Some(format!("Your work cannot be kept for the next start. {cause}"));
        match outcome? {
            Ok(Ok(notice)) => notice,
            Ok(Err(cause)) => failed(cause.to_string()),
            Err(cause) => failed(cause.to_string()),
        }
    }

    /// Writes at once. It fails if a draft or an answer is then still in this window alone.
    pub fn flush(&mut self, work: &Work) -> Result<(), FileError> {
        (self.job, self.tried) = (None, Kept::of(work));
        let mut store = self.store();
        let written = store.write(&work.workspace.to_store(), &self.tried);
        let is_kept = store.kept.drafts == self.tried.drafts
            && store.kept.settings.learning.has_the_answers_of(&self.tried.settings.learning);
        if is_kept { Ok(()) } else { written.map(drop) }
    }

    #[cfg(test)]
    pub fn is_writing(&self) -> bool {
        self.job.is_some() || self.due.is_some()
    }
}

/// A write that has been called off may hold the store for longer, and the next window is not to wait for it.
impl Drop for Keeper {
    fn drop(&mut self) {
        self.job = None;
        self.store().slot = None;
    }
}
