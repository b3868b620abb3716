//! Each tab keeps its recovery copy under a key of its own, and holds a lock of the same name.

use std::io::ErrorKind;
use std::path::Path;

use super::files::refusal;
use super::host;
use crate::platform::file_error::FileError;

pub struct Slot(String);

impl Slot {
    pub fn create(_folder: &Path) -> Result<Self, FileError> {
        Ok(Self(host::new_slot()))
    }

    pub fn read(&self) -> Result<Vec<u8>, FileError> {
        let text = host::stored_text(&self.0)
            .map_err(refusal)
            .and_then(|text| text.ok_or(ErrorKind::NotFound.into()));
        text.map(String::into_bytes).map_err(|cause| FileError::Read { path: self.0.clone().into(), cause })
    }

    pub fn write(&mut self, bytes: &[u8]) -> Result<(), FileError> {
        let written = host::write_slot(&self.0, &String::from_utf8_lossy(bytes));
        written.map_err(|exception| FileError::Write { path: "the game".into(), cause: refusal(exception) })
    }

    pub fn remove(self) {
        host::release_slot(&self.0, true);
    }
}

impl Drop for Slot {
    fn drop(&mut self) {
        host::release_slot(&self.0, false);
    }
}

/// After a reload only this tab's own, and else those of tabs that were closed, the newest first.
pub fn abandoned_slots(_folder: &Path) -> Vec<Slot> {
    host::claimed_slots().into_iter().map(Slot).collect()
}
