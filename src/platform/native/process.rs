//! A child process that ends, with all that it started, when it is dropped.

use std::fmt::Display;
use std::io::{self, BufRead, BufReader, Read, Write};
use std::process::{Command, ExitStatus, Stdio};
use std::sync::Arc;
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::thread;
use std::time::{Duration, Instant};

use process_wrap::std::{ChildWrapper, CommandWrap};
use tempfile::TempDir;

use super::stopwatch::Stopwatch;
use crate::marking::{Halt, MOST_PRINTED};
use crate::solver::Progress;

/// How soon a wait notices that it has been cancelled.
const PATIENCE: Duration = Duration::from_millis(20);

pub struct Process(Box<dyn ChildWrapper>);

pub struct Ended {
    pub status: ExitStatus,
    pub seconds: f64,
    pub output: String,
    pub complaints: String,
}

impl Process {
    /// All three of its streams are pipes.
    pub fn start(mut command: Command) -> io::Result<Self> {
        command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
        // SAFETY: `prctl` is safe to call between `fork` and `exec`. It ends the child even if we are killed.
        #[cfg(target_os = "linux")]
        unsafe {
            std::os::unix::process::CommandExt::pre_exec(&mut command, || {
                libc::prctl(libc::PR_SET_PDEATHSIG, libc::SIGKILL);
                Ok(())
            });
        }
        let mut command = CommandWrap::from(command);
        #[cfg(unix)]
        command.wrap(process_wrap::std::ProcessGroup::leader());
        #[cfg(windows)]
        {
            const CREATE_NO_WINDOW: u32 = 0x0800_0000;
            let mut flags = process_wrap::std::CreationFlags(Default::default());
            flags.0.0 = CREATE_NO_WINDOW;
            command.wrap(flags).wrap(process_wrap::std::JobObject);
        }
        command.spawn().map(Self)
    }

    /// Lines for its standard input, which closes when the sender is dropped. Sending never waits.
    pub fn input(&mut self) -> Sender<String> {
        let (sender, lines) = mpsc::channel();
        if let Some(mut input) = self.0.stdin().take() {
            // A process that does not read its input has the right not to.
            thread::spawn(move || {
                lines.iter().try_for_each(|line| input.write_all(format!("{line}\n").as_bytes()))
            });
        }
        sender
    }

    pub fn lines_of_output(&mut self) -> Receiver<String> {
        let (sender, lines) = mpsc::sync_channel(1);
        if let Some(output) = self.0.stdout().take() {
            thread::spawn(move || {
                BufReader::new(output).lines().map_while(Result::ok).try_for_each(|line| sender.send(line))
            });
        }
        lines
    }

    /// The end of what it writes to standard error, which comes once that is closed.
    pub fn complaints(&mut self) -> Receiver<String> {
        end_of(self.0.stderr().take())
    }

    /// The next message, or why none came in time.
    pub fn receive(
        &self,
        messages: &Receiver<String>,
        stopwatch: &mut Stopwatch<'_>,
    ) -> Result<Result<String, RecvTimeoutError>, Halt> {
        loop {
            match messages.recv_timeout(PATIENCE) {
                Err(RecvTimeoutError::Timeout) if stopwatch.has_time(self.0.id(), PATIENCE)? => {}
                _ if stopwatch.progress.is_cancelled() => return Err(Halt::Cancelled),
                received => return Ok(received),
            }
        }
    }

    /// Nothing if its time is up first. Whatever it leaves running is ended.
    pub fn finish(mut self, input: &str, mut stopwatch: Stopwatch<'_>) -> Result<Option<Ended>, Halt> {
        let _ = self.input().send(input.trim_end().into());
        let (output, complaints) = (end_of(self.0.stdout().take()), self.complaints());
        let (started, mut pause) = (Instant::now(), Duration::ZERO);
        while stopwatch.has_time(self.0.id(), pause)? {
            if let Some((status, seconds)) = self.try_wait() {
                let _ = self.0.start_kill();
                let mut text = |stream| Ok(self.receive(stream, &mut stopwatch)?.unwrap_or_default());
                let seconds = seconds.unwrap_or(started.elapsed().as_secs_f64());
                let (output, complaints) = (text(&output)?, text(&complaints)?);
                return Ok(Some(Ended { status, seconds, output, complaints }));
            }
            pause = (started.elapsed() / 8).clamp(PATIENCE / 200, PATIENCE);
            thread::sleep(pause);
        }
        Ok(None)
    }

    /// With the processor time that it took, where the system tells that.
    #[cfg(unix)]
    fn try_wait(&mut self) -> Option<(ExitStatus, Option<f64>)> {
        // SAFETY: all zeros are a valid `rusage`, and both pointers are to locals.
        let (mut status, mut usage) = (0, unsafe { std::mem::zeroed::<libc::rusage>() });
        let ended =
            unsafe { libc::wait4(self.0.id() as libc::pid_t, &mut status, libc::WNOHANG, &mut usage) };
        let seconds =
            [usage.ru_utime, usage.ru_stime].map(|time| time.tv_sec as f64 + time.tv_usec as f64 / 1e6);
        (ended > 0)
            .then(|| (std::os::unix::process::ExitStatusExt::from_raw(status), Some(seconds.iter().sum())))
    }

    #[cfg(not(unix))]
    fn try_wait(&mut self) -> Option<(ExitStatus, Option<f64>)> {
        Some((self.0.inner_mut().try_wait().ok()??, None))
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        // It fails only if nothing is left to end.
        let _ = self.0.start_kill();
        let _ = self.0.inner_mut().wait();
    }
}

fn end_of(stream: Option<impl Read + Send + 'static>) -> Receiver<String> {
    let (sender, text) = mpsc::channel();
    if let Some(mut stream) = stream {
        thread::spawn(move || {
            let (mut kept, mut buffer) = (Vec::new(), vec![0; MOST_PRINTED]);
            while let Ok(length @ 1..) = stream.read(&mut buffer) {
                kept.extend(&buffer[..length]);
                kept.drain(..kept.len().saturating_sub(MOST_PRINTED));
            }
            sender.send(String::from_utf8_lossy(&kept).into_owned())
        });
    }
    text
}

pub fn scratch_folder() -> io::Result<TempDir> {
    tempfile::Builder::new().prefix("stone-game-").tempdir()
}

pub fn not_started(cause: impl Display) -> Halt {
    Halt::NotStarted(cause.to_string())
}

/// Ctrl+C, SIGTERM and a closed terminal do not reach a child, which is in a group of its own.
/// So they cancel the work in its place.
pub fn cancel_on_interrupt(progress: Arc<Progress>) {
    // Without a handler, Ctrl+C still ends this process.
    let _ = ctrlc::set_handler(move || progress.cancel());
}
