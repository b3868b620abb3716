//! Runs a student's program in the user's own Python.

use std::path::PathBuf;
use std::process::Command;
use std::sync::mpsc::{Receiver, RecvTimeoutError, Sender};
use std::{fs, io};

use tempfile::TempDir;

use super::process::{Process, not_started, scratch_folder};
use super::stopwatch::Stopwatch;
use crate::marking::{Asking, Fault, Halt, Reaction, Request, Response, Runner, Script};
use crate::platform::driver;
use crate::solver::Progress;

const SECONDS_FOR_A_PROBE: f64 = 10.0;

/// Started from an icon on macOS, we have only the system's folders in our path.
const USUAL_PLACES: &[&str] = if cfg!(windows) {
    &["py", "python", "python3"]
} else if cfg!(target_os = "macos") {
    &[
        "/Library/Frameworks/Python.framework/Versions/Current/bin/python3",
        "/opt/homebrew/bin/python3",
        "/usr/local/bin/python3",
        "python3",
    ]
} else {
    &["python3", "python", "/usr/local/bin/python3"]
};

#[derive(Clone)]
pub struct Python(PathBuf);

impl Python {
    /// The one that the user has named, if `named` is not empty, or else the first in the usual places.
    pub fn find(named: &str, progress: &Progress) -> Result<Self, Halt> {
        // Without its developer tools, macOS has a `python3` that only offers to install them.
        let has_tools =
            || Command::new("xcode-select").arg("-p").output().is_ok_and(|done| done.status.success());
        let mut places = USUAL_PLACES
            .iter()
            .filter(|&&place| !cfg!(target_os = "macos") || place != "python3" || has_tools());
        match named.trim().trim_matches('"') {
            "" => places.find_map(|place| Self::behind(place, progress)).ok_or(Halt::NoPython),
            named => Self::behind(named, progress).ok_or_else(|| Halt::NotPython(named.into())),
        }
    }

    /// It is asked for its own path, since a name may be a slow launcher or a stub that runs nothing.
    fn behind(name: &str, progress: &Progress) -> Option<Self> {
        const PROBE: &str = "import sys; assert sys.version_info >= (3, 9); print(sys.executable)";
        let mut command = Command::new(name);
        command.args(["-I", "-S", "-X", "utf8", "-c", PROBE]);
        let stopwatch = Stopwatch::new(SECONDS_FOR_A_PROBE, 0.0, progress);
        let ended = Process::start(command).ok()?.finish("", stopwatch).ok()??;
        Some(Self(ended.output.trim().into())).filter(|python| python.0.is_absolute())
    }

    pub fn runner<'a>(&'a self, script: &'a Script, progress: &'a Progress) -> impl Runner + 'a {
        PythonRunner { python: self, script, progress, driver: None }
    }
}

struct PythonRunner<'a> {
    python: &'a Python,
    script: &'a Script,
    progress: &'a Progress,
    /// None before the first row, and after one that it did not survive.
    driver: Option<Driver>,
}

struct Driver {
    process: Process,
    requests: Sender<String>,
    responses: Receiver<String>,
    used_seconds: f64,
    /// After the process, which must have ended before its folder can be removed.
    _folder: TempDir,
}

impl PythonRunner<'_> {
    fn start(&self) -> io::Result<Driver> {
        let folder = scratch_folder()?;
        let package = folder.path().join(driver::PACKAGE);
        fs::create_dir(&package)?;
        driver::FILES.iter().try_for_each(|(name, text)| fs::write(package.join(name), text))?;

        let mut command = Command::new(&self.python.0);
        command.args(["-B", "-E", "-X", "utf8", "-m", driver::PACKAGE]).current_dir(folder.path());
        // NumPy would reserve more than the limit of memory for its threads.
        command.env("OPENBLAS_NUM_THREADS", "1");
        let mut process = Process::start(command)?;
        // Nobody reads what comes here, but a full pipe would hold the program up.
        drop(process.complaints());
        let (requests, responses) = (process.input(), process.lines_of_output());
        let _ = requests.send(serde_json::to_string(self.script)?);
        Ok(Driver { process, requests, responses, used_seconds: 0.0, _folder: folder })
    }
}

impl Runner for PythonRunner<'_> {
    async fn ask(&mut self, request: Request<'_>) -> Result<Response, Halt> {
        let running = self.driver.take().filter(|_| request.asking != Asking::ToBegin);
        let mut driver = running.map_or_else(|| self.start(), Ok).map_err(not_started)?;
        // If it has gone, that shows in its output.
        let _ = driver.requests.send(request.message());
        let mut stopwatch = Stopwatch::new(request.seconds, driver.used_seconds, self.progress);
        let ended = match driver.process.receive(&driver.responses, &mut stopwatch)? {
            Ok(message) => {
                let response = Response::from_message(&message);
                driver.used_seconds += response.seconds;
                self.driver = Some(driver);
                return Ok(response);
            }
            Err(RecvTimeoutError::Timeout) => None,
            Err(RecvTimeoutError::Disconnected) => driver.process.finish("", stopwatch)?,
        };
        let crash = ended.map(|ended| Reaction::Failed(Fault::Crash(ended.status.to_string())));
        Ok(Response::of(crash.unwrap_or(Reaction::TookTooLong)))
    }
}
