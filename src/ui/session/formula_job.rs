//! Finishes the formula on screen in the background, and drops that work when another takes its place.

use std::sync::Arc;

use egui::Context;

use crate::platform::{Job, JobFailed};
use crate::ui::kit::cache::{Cache, Identity};
use crate::ui::kit::progress::{note_progress, waker};
use crate::workspace::{Document, Typed};

#[derive(Default)]
pub struct FormulaJob {
    job: Cache<Identity<Typed>, Job<()>>,
    /// Even freeing one of these may take longer than a frame, so that is done in the background too.
    heavy: Vec<Arc<Typed>>,
}

impl FormulaJob {
    /// Call this in every frame.
    pub fn update(&mut self, context: &Context, document: &Document) -> Result<(), JobFailed> {
        for unused in self.heavy.extract_if(.., |typed| Arc::strong_count(typed) == 1) {
            Job::start(|| {}, move |_| drop(unused));
        }
        let Some(typed) = document.typed().filter(|typed| !typed.is_finished()) else {
            self.job.clear();
            return Ok(());
        };
        let job = self.job.get(Identity::of(typed), || {
            let typed = Arc::clone(typed);
            if !self.heavy.iter().any(|own| Arc::ptr_eq(own, &typed)) {
                self.heavy.push(typed.clone());
            }
            Job::start(waker(context), move |progress| typed.finish(progress))
        });
        note_progress(context);
        job.poll().unwrap_or(Ok(()))
    }
}
