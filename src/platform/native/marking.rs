//! Marks a class's programs, several at a time.

use super::process::not_started;

use std::io::ErrorKind;
use std::iter::from_fn;
use std::path::{Path, PathBuf};
use std::sync::{Mutex, mpsc};
use std::thread;

use walkdir::{DirEntry, WalkDir};

use super::python::Python;
use super::reading::{FileError, read_file};
use crate::formats::{has_program_extension, read_program};
use crate::solver::Progress;
use crate::teaching::judging::{Examination, Fault, Halt, Report, Script};

/// More would slow each other down, and a program is judged by its time too.
const MOST_AT_A_TIME: usize = 4;

/// A folder stands for the `.py` files in and under it, except those that are hidden or installed there.
pub fn programs_in(path: &Path) -> Result<Vec<PathBuf>, FileError> {
    let is_handed_in = |entry: &DirEntry| {
        let name = entry.file_name().to_string_lossy();
        entry.depth() == 0
            || !(name.starts_with('.') || name == "__MACOSX" || entry.path().join("pyvenv.cfg").exists())
    };
    let in_order = |one: &DirEntry, other: &DirEntry| {
        natord::compare_ignore_case(&one.file_name().to_string_lossy(), &other.file_name().to_string_lossy())
    };
    let mut programs = Vec::new();
    for entry in WalkDir::new(path).sort_by(in_order).into_iter().filter_entry(is_handed_in) {
        match entry {
            Ok(entry) if entry.path().is_dir() => {}
            Ok(entry) if entry.depth() == 0 || has_program_extension(entry.path()) => {
                programs.push(entry.into_path())
            }
            Ok(_) => {}
            Err(cause) if cause.depth() == 0 => {
                return Err(FileError::Read {
                    path: path.into(),
                    cause: cause.into_io_error().unwrap_or(ErrorKind::Other.into()),
                });
            }
            // It gets a line among the marks, which says that it could not be read.
            Err(cause) => programs.extend(cause.path().map(Path::to_owned)),
        }
    }
    Ok(programs)
}

pub struct Marking<'a> {
    pub python: &'a Python,
    pub examination: &'a Examination,
    pub function: Option<&'a str>,
    pub progress: &'a Progress,
}

impl Marking<'_> {
    /// Hands over each report as soon as it and all before it are made.
    pub fn mark_all(&self, files: &[PathBuf], mut deliver: impl FnMut(&Path, Report)) -> Result<(), Halt> {
        let (senders, receivers): (Vec<_>, Vec<_>) = files.iter().map(|_| mpsc::channel()).unzip();
        let waiting = Mutex::new(files.iter().zip(senders));
        let next = || waiting.lock().ok()?.next();
        thread::scope(|scope| {
            for _ in 0..thread::available_parallelism().map_or(1, usize::from).min(MOST_AT_A_TIME) {
                scope.spawn(|| {
                    from_fn(&next).try_for_each(|(file, sender)| sender.send(self.mark(file)).ok())
                });
            }
            for (done, (file, receiver)) in files.iter().zip(receivers).enumerate() {
                deliver(file, receiver.recv().map_err(not_started)??);
                let _ = self.progress.report(done + 1, files.len());
            }
            Ok(())
        })
    }

    fn mark(&self, file: &Path) -> Result<Report, Halt> {
        // A named pipe would never end.
        let bytes = if file.is_file() {
            read_file(file).map_err(|cause| cause.without_name())
        } else {
            Err("It is no file that can be read.".into())
        };
        let source = bytes.map(|bytes| read_program(&bytes)).map_err(Fault::Unreadable);
        match source.and_then(|source| Script::new(&source, self.function.map(str::to_owned))) {
            Ok(script) => {
                pollster::block_on(self.examination.judge(&mut self.python.runner(&script, self.progress)))
            }
            Err(fault) => Ok(Report::error(None, &fault, None, String::new())),
        }
    }
}
