//! The one place that starts threads.

use std::{
    sync::{
        Arc,
        mpsc::{self, Receiver, RecvTimeoutError},
    },
    thread,
    time::Duration,
};

use egui::{Context, ProgressBar, Ui};

use crate::solver::Progress;

/// Work that goes on while the window stays live. Dropping it cancels the work.
pub struct Job<Output> {
    results: Receiver<Output>,
    progress: Arc<Progress>,
    is_running: bool,
}

impl<Output: Send + 'static> Job<Output> {
    pub fn start(context: &Context, work: impl FnOnce(&Progress) -> Output + Send + 'static) -> Self {
        Self::start_with_drafts(context, |progress, publish| publish(work(progress)))
    }

    /// For work that has better and better results.
    pub fn start_with_drafts(
        context: &Context,
        work: impl FnOnce(&Progress, &dyn Fn(Output)) + Send + 'static,
    ) -> Self {
        let (sender, results) = mpsc::channel();
        let progress = Arc::new(Progress::default());
        let (context, shared) = (context.clone(), progress.clone());
        thread::spawn(move || {
            // Nobody listens once the job is cancelled.
            work(&shared, &|result| _ = sender.send(result));
            drop(sender);
            context.request_repaint();
        });
        Self { results, progress, is_running: true }
    }

    /// The newest result that has not been taken yet.
    pub fn take(&mut self) -> Option<Output> {
        self.take_within(Duration::ZERO)
    }

    pub fn take_within(&mut self, patience: Duration) -> Option<Output> {
        let mut newest = None;
        loop {
            match self.results.recv_timeout(patience) {
                Ok(result) => newest = Some(result),
                Err(reason) => {
                    self.is_running = reason == RecvTimeoutError::Timeout;
                    return newest;
                }
            }
        }
    }

    /// As of the last `take`.
    pub fn is_running(&self) -> bool {
        self.is_running
    }

    pub fn show_progress(&self, ui: &mut Ui, label: &str) {
        ui.add(ProgressBar::new(self.progress.fraction()).desired_height(22.0).text(label));
        ui.ctx().request_repaint_after_secs(0.1);
    }
}

impl<Output> Drop for Job<Output> {
    fn drop(&mut self) {
        self.progress.cancel();
    }
}
