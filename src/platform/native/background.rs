use std::panic::{self, AssertUnwindSafe};
use std::{io, thread};

use super::fonts::font_with;
use crate::export::{ExportError, ExportTask, Made};
use crate::solver::Progress;

/// `then` is told how the work has ended: well, or with the words of a panic.
pub fn in_background(
    work: impl AsyncFnOnce() + Send + 'static,
    then: impl FnOnce(Result<(), String>) + Send + 'static,
) -> io::Result<()> {
    let thread = thread::Builder::new().spawn(|| {
        let ending = panic::catch_unwind(AssertUnwindSafe(|| pollster::block_on(work())));
        then(ending.map_err(|panic| {
            let words = panic.downcast_ref::<String>().map(String::as_str).or(panic.downcast_ref().copied());
            words.unwrap_or("no cause was given").into()
        }));
    });
    thread.map(drop)
}

/// Does the two at once, and waits for both.
pub fn side_by_side<One, Other: Send>(
    one: impl FnOnce() -> One,
    other: impl FnOnce() -> Other + Send,
) -> (One, Other) {
    thread::scope(|scope| {
        let other = scope.spawn(other);
        (one(), other.join().unwrap_or_else(|panic| panic::resume_unwind(panic)))
    })
}

/// Call it in a job, since it keeps its thread busy.
pub async fn make(task: ExportTask, progress: &Progress) -> Result<Made, ExportError> {
    task.carry_out(font_with, progress)
}
