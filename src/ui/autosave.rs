//! Keeps the open game and the settings in the data folder, shortly after each change.

use std::{
    path::{Path, PathBuf},
    sync::Arc,
    time::Duration,
};

use egui::Context;

use super::{runner::Job, settings::Settings};
use crate::{
    document::{
        Document,
        recovery::{self, Orphan, Slot, Snapshot},
    },
    files::FileError,
};

const SECONDS_AFTER_A_CHANGE: f64 = 0.3;
/// A long row is megabytes to write, so it is written less often.
const PILES_PER_FURTHER_SECOND: f64 = 500_000.0;

pub struct Autosave {
    data_folder: PathBuf,
    slot: Arc<Slot>,
    /// The revision and the settings that were last written.
    written: Option<(u64, Settings)>,
    due: Option<f64>,
    pub(super) job: Option<Job<Result<(), FileError>>>,
}

/// What earlier windows left: the game to open on if `wants_one`, and any other unsaved work.
pub fn leftovers(data_folder: &Path, wants_one: bool) -> (Option<Orphan>, Vec<Orphan>) {
    let mut orphans = recovery::orphans(&data_folder.join("recovery")).into_iter();
    let first = if wants_one { orphans.next() } else { None };
    let (unsaved, saved): (Vec<_>, Vec<_>) = orphans.partition(|orphan| orphan.snapshot.has_changed);
    saved.into_iter().for_each(|orphan| orphan.slot.remove());
    (first, unsaved)
}

impl Autosave {
    /// Takes over `slot`, or makes a new one.
    pub fn new(data_folder: PathBuf, slot: Option<Slot>) -> std::io::Result<Self> {
        let slot = slot.map_or_else(|| Slot::create(&data_folder.join("recovery")), Ok)?;
        Ok(Self { data_folder, slot: Arc::new(slot), written: None, due: None, job: None })
    }

    /// Call this when another document is opened, with its slot if it was recovered from one.
    pub fn restart(&mut self, slot: Option<Slot>) {
        self.written = None;
        if let Some(slot) = slot {
            self.wait();
            if let Some(old) = Arc::into_inner(std::mem::replace(&mut self.slot, Arc::new(slot))) {
                old.remove();
            }
        }
    }

    /// Call this in every frame. It returns the error of a write that failed.
    pub fn update(
        &mut self,
        context: &Context,
        document: &Document,
        settings: &Settings,
    ) -> Option<FileError> {
        let failure = self.job.as_mut().and_then(Job::take).and_then(Result::err);
        self.job.take_if(|job| !job.is_running());
        let is_current = self
            .written
            .as_ref()
            .is_some_and(|(revision, written)| *revision == document.revision() && written == settings);
        if !is_current && self.job.is_none() {
            let delay = SECONDS_AFTER_A_CHANGE + document.row().len() as f64 / PILES_PER_FURTHER_SECOND;
            let wait = *self.due.get_or_insert(context.time() + delay) - context.time();
            if wait > 0.0 {
                context.request_repaint_after_secs(wait as f32);
            } else {
                let write = self.writing(document, settings);
                self.job = Some(Job::start(context, |_| write()));
            }
        }
        failure
    }

    /// The last write, as the window closes. There is nobody left to tell of a failure.
    pub fn finish(&mut self, document: &Document, settings: &Settings) {
        self.wait();
        let _ = self.writing(document, settings)();
    }

    fn wait(&mut self) {
        self.job.take().map(|mut job| job.take_within(Duration::from_secs(10)));
    }

    fn writing(
        &mut self,
        document: &Document,
        settings: &Settings,
    ) -> impl FnOnce() -> Result<(), FileError> + use<> {
        let before = self.written.replace((document.revision(), settings.clone()));
        self.due = None;
        let settings = before.is_none_or(|(_, before)| before != *settings).then(|| settings.clone());
        let (slot, snapshot, folder) = (self.slot.clone(), Snapshot::of(document), self.data_folder.clone());
        move || slot.write(&snapshot).and(settings.map_or(Ok(()), |settings| settings.save(&folder)))
    }
}
