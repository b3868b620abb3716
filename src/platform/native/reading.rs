use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

use crate::formats::{MOST_BYTES, check_size};
use crate::platform::file_error::FileError;

/// Stops just past the limit, so that an endless source is refused too.
pub(super) fn read_all(source: impl Read) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    source.take(MOST_BYTES as u64 + 1).read_to_end(&mut bytes)?;
    check_size(bytes.len()).map_err(io::Error::other)?;
    Ok(bytes)
}

pub fn read_file(path: &Path) -> Result<Vec<u8>, FileError> {
    File::open(path).and_then(read_all).map_err(|cause| FileError::Read { path: path.into(), cause })
}

pub fn read_standard_input() -> Result<Vec<u8>, FileError> {
    read_all(io::stdin().lock()).map_err(FileError::StandardInput)
}

/// Opens only a plain file, since a named pipe would wait for its other end.
fn identity(path: &Path) -> Option<same_file::Handle> {
    path.is_file().then(|| same_file::Handle::from_path(path).ok()).flatten()
}

fn spare(input: Option<same_file::Handle>, output: &Path) -> Result<(), FileError> {
    if input.is_some() && input == identity(output) {
        Err(FileError::OwnInput(output.into()))
    } else {
        Ok(())
    }
}

/// Fails if `output` is the file `input`, however the two paths are spelt or linked.
pub fn spare_file(input: &Path, output: &Path) -> Result<(), FileError> {
    spare(identity(input), output)
}

/// Fails if `output` is the file that standard input was redirected from.
pub fn spare_standard_input(output: &Path) -> Result<(), FileError> {
    spare(same_file::Handle::stdin().ok(), output)
}
