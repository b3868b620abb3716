//! Work in the background.

use std::sync::Arc;
use std::sync::mpsc::{self, Receiver, TryRecvError};

use super::system::in_background;
use crate::solver::Progress;

/// The work ended without a result, which is no fault of the user's.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("The work stopped because of a fault in Stone Game: {0}")]
pub struct JobFailed(String);

/// Work that goes on while the window stays live. It is polled, and dropping it cancels it.
pub struct Job<Output> {
    results: Receiver<Result<Output, JobFailed>>,
    progress: Arc<Progress>,
    is_running: bool,
}

impl<Output: Send + 'static> Job<Output> {
    /// `wake` is called once the work has ended.
    pub fn start(
        wake: impl FnOnce() + Send + 'static,
        work: impl FnOnce(&Progress) -> Output + Send + 'static,
    ) -> Self {
        Self::start_with_drafts(wake, |progress, publish| publish(work(progress)))
    }

    /// For work that waits for something else.
    pub fn start_waiting(
        wake: impl FnOnce() + Send + 'static,
        work: impl AsyncFnOnce(&Progress) -> Output + Send + 'static,
    ) -> Self {
        Self::spawn(wake, async |progress, publish| publish(work(progress).await))
    }

    /// For work that has better and better results.
    pub fn start_with_drafts(
        wake: impl FnOnce() + Send + 'static,
        work: impl FnOnce(&Progress, &dyn Fn(Output)) + Send + 'static,
    ) -> Self {
        Self::spawn(wake, async |progress, publish| work(progress, publish))
    }

    fn spawn(
        wake: impl FnOnce() + Send + 'static,
        work: impl AsyncFnOnce(&Progress, &dyn Fn(Output)) + Send + 'static,
    ) -> Self {
        let (sender, results) = mpsc::channel();
        let progress = Arc::new(Progress::default());
        // A send fails only when the job was dropped, and then nobody wants its result.
        let (own_sender, own_progress, last_sender) = (sender.clone(), progress.clone(), sender.clone());
        let started = in_background(
            async move || work(&own_progress, &|output| drop(own_sender.send(Ok(output)))).await,
            move |ending| {
                if let Err(cause) = ending {
                    let _ = last_sender.send(Err(JobFailed(cause)));
                }
                drop(last_sender);
                wake();
            },
        );
        if let Err(cause) = started {
            let _ = sender.send(Err(JobFailed(cause.to_string())));
        }
        Self { results, progress, is_running: true }
    }

    /// The newest result since the last poll.
    pub fn poll(&mut self) -> Option<Result<Output, JobFailed>> {
        let mut newest = None;
        loop {
            match self.results.try_recv() {
                Ok(result) => newest = Some(result),
                Err(reason) => {
                    self.is_running = reason == TryRecvError::Empty;
                    return newest;
                }
            }
        }
    }

    /// As of the last poll.
    pub fn is_running(&self) -> bool {
        self.is_running
    }

    pub fn fraction_done(&self) -> f32 {
        self.progress.fraction()
    }
}

impl<Output> Drop for Job<Output> {
    fn drop(&mut self) {
        self.progress.cancel();
    }
}
