//! Each window keeps its recovery copy in a file of its own, and holds a lock beside it. The system
//! drops that lock when the process ends in any way, so a free lock belongs to no living window.

use std::cmp::Reverse;
use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};

use crate::platform::file_error::FileError;
use crate::platform::{create_folder, games_in, read_file, write_file};

/// One window's place in the recovery folder.
pub struct Slot {
    path: PathBuf,
    lock: Lock,
}

struct Lock(File);

impl Lock {
    fn on(file: File) -> io::Result<Self> {
        file.try_lock()?;
        Ok(Self(file))
    }
}

/// Closing the file is not enough, since a program that is just being started has it open too.
impl Drop for Lock {
    fn drop(&mut self) {
        let _ = self.0.unlock();
    }
}

fn lock_beside(path: &Path) -> io::Result<Lock> {
    Lock::on(File::options().append(true).read(true).create(true).open(path.with_extension("lock"))?)
}

impl Slot {
    pub fn create(folder: &Path) -> Result<Self, FileError> {
        create_folder(folder)?;
        let create = || {
            let (lock, path) =
                tempfile::Builder::new().prefix("window-").suffix(".lock").tempfile_in(folder)?.keep()?;
            Ok(Self { path: path.with_extension("ron"), lock: Lock::on(lock)? })
        };
        create().map_err(|cause| FileError::Write { path: folder.into(), cause })
    }

    pub fn read(&self) -> Result<Vec<u8>, FileError> {
        read_file(&self.path)
    }

    pub fn write(&mut self, bytes: &[u8]) -> Result<(), FileError> {
        // A cleaning tool may have taken the lock, or the whole folder.
        if !self.path.with_extension("lock").exists() {
            *self = Self::create(self.path.parent().unwrap_or(&self.path))?;
        }
        write_file(&self.path, bytes)
    }

    /// Failing to tidy up loses nothing, so it is not reported.
    pub fn remove(self) {
        let _ = fs::remove_file(&self.path);
        drop(self.lock);
        let _ = fs::remove_file(self.path.with_extension("lock"));
    }
}

/// The slots of windows that have ended, the newest first. No other window can take one while it is held.
pub fn abandoned_slots(folder: &Path) -> Vec<Slot> {
    let claim = |path: PathBuf| Some(Slot { lock: lock_beside(&path).ok()?, path });
    let mut slots: Vec<Slot> = games_in(folder).into_iter().filter_map(claim).collect();
    slots.sort_by_cached_key(|slot| Reverse(fs::metadata(&slot.path).and_then(|file| file.modified()).ok()));
    slots
}

#[cfg(test)]
mod tests;
