//! Times a process by the processor time that it takes, which a busy machine does not change.

use std::iter::successors;
use std::time::Duration;

use sysinfo::{Pid, ProcessRefreshKind, ProcessesToUpdate, System};

use crate::marking::Halt;
use crate::solver::Progress;

const SECONDS_BETWEEN_LOOKS: f64 = 0.2;
/// A process that takes no processor time for so long is waiting for something that will not come.
const SECONDS_ASLEEP: f64 = 5.0;
const MOST_GENERATIONS: usize = 16;

pub struct Stopwatch<'a> {
    pub progress: &'a Progress,
    /// The processor time at which it is up, and that at the last look.
    limit: f64,
    used: f64,
    /// These count our own pauses, and so not the time for which we were suspended.
    seconds_to_next_look: f64,
    seconds_asleep: f64,
}

impl<'a> Stopwatch<'a> {
    /// For so many `seconds` more than the process has `used` so far.
    pub fn new(seconds: f64, used: f64, progress: &'a Progress) -> Self {
        let seconds_to_next_look = seconds.min(1.0);
        Self { progress, limit: used + seconds, used, seconds_to_next_look, seconds_asleep: 0.0 }
    }

    /// To be asked after each `pause`.
    pub fn has_time(&mut self, process: u32, pause: Duration) -> Result<bool, Halt> {
        if self.progress.is_cancelled() {
            return Err(Halt::Cancelled);
        }
        self.seconds_to_next_look -= pause.as_secs_f64();
        if self.seconds_to_next_look <= 0.0 {
            let used = seconds_used_by(Pid::from_u32(process));
            self.seconds_asleep =
                if used > self.used { 0.0 } else { self.seconds_asleep + SECONDS_BETWEEN_LOOKS };
            (self.used, self.seconds_to_next_look) = (used.max(self.used), SECONDS_BETWEEN_LOOKS);
        }
        Ok(self.used < self.limit && self.seconds_asleep < SECONDS_ASLEEP)
    }
}

/// With all that it has started.
fn seconds_used_by(root: Pid) -> f64 {
    let Ok(mut system) = System::new() else { return 0.0 };
    let wanted = ProcessRefreshKind::nothing().with_cpu().without_tasks();
    system.refresh_processes_specifics(ProcessesToUpdate::All, true, wanted);
    let parent = |&child: &Pid| system.process(child)?.parent();
    let is_own =
        |&(&id, _): &(&Pid, _)| successors(Some(id), parent).take(MOST_GENERATIONS).any(|id| id == root);
    let own = system.processes().iter().filter(is_own);
    own.map(|(_, process)| process.accumulated_cpu_time() as f64 / 1e3).sum()
}
