use std::{
    borrow::Cow,
    fs::{self, File},
    io::{self, Read, Write},
    path::{Path, PathBuf},
};

use serde::{Deserialize, Serialize};
use tempfile::NamedTempFile;

use super::ReadError;

const MOST_MEBIBYTES: usize = 64;
const MOST_BYTES: usize = MOST_MEBIBYTES << 20;

#[derive(Debug, thiserror::Error)]
pub enum FileError {
    #[error("Cannot read {}: {cause}", path.display())]
    Read { path: PathBuf, cause: io::Error },
    #[error("Cannot write {}: {cause}", path.display())]
    Write { path: PathBuf, cause: io::Error },
}

/// Tells whether a file still holds what it held.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Fingerprint {
    length: usize,
    crc32: u32,
}

impl Fingerprint {
    pub fn of(bytes: &[u8]) -> Self {
        Self { length: bytes.len(), crc32: crc32fast::hash(bytes) }
    }
}

pub(super) fn check_size(bytes: usize) -> Result<(), ReadError> {
    if bytes > MOST_BYTES {
        return Err(ReadError::new(format!("It is larger than the limit of {MOST_MEBIBYTES} MiB.")));
    }
    Ok(())
}

/// UTF-8, or whatever a byte-order mark says.
pub(super) fn decode(bytes: &[u8]) -> Cow<'_, str> {
    encoding_rs::UTF_8.decode(bytes).0
}

/// Stops just past the limit, so that an endless source is refused too.
pub fn read_all(source: impl Read) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    source.take(MOST_BYTES as u64 + 1).read_to_end(&mut bytes)?;
    check_size(bytes.len()).map_err(io::Error::other)?;
    Ok(bytes)
}

pub fn read_file(path: &Path) -> Result<Vec<u8>, FileError> {
    File::open(path).and_then(read_all).map_err(|cause| FileError::Read { path: path.into(), cause })
}

pub fn create_folder(path: &Path) -> Result<(), FileError> {
    fs::create_dir_all(path).map_err(|cause| FileError::Write { path: path.into(), cause })
}

/// Replaces the file all at once or not at all.
pub fn write_file(path: &Path, bytes: &[u8]) -> Result<(), FileError> {
    write_all_or_none(&[(path.into(), bytes)])
}

/// Writes every file in full beside its place before any of them takes that place.
pub fn write_all_or_none(files: &[(PathBuf, &[u8])]) -> Result<(), FileError> {
    let failed = |path: &PathBuf, cause| FileError::Write { path: path.clone(), cause };
    let mut drafts = Vec::new();
    for (path, bytes) in files {
        // Through a link to the file that it names, so that the link survives.
        let target = fs::canonicalize(path).unwrap_or_else(|_| path.clone());
        drafts.push((write_draft(&target, bytes).map_err(|cause| failed(path, cause))?, target));
    }
    for (draft, target) in drafts {
        draft.persist(&target).map_err(|failure| failed(&target, failure.error))?;
    }
    Ok(())
}

fn write_draft(target: &Path, bytes: &[u8]) -> io::Result<NamedTempFile> {
    let old = fs::metadata(target).ok();
    match &old {
        Some(old) if !old.is_file() => {
            return Err(io::Error::other("it is a folder or a device, not a file"));
        }
        Some(old) if old.permissions().readonly() => return Err(io::Error::other("it is read-only")),
        _ => {}
    }
    let folder = target.parent().unwrap_or(Path::new("."));
    // Created as any file is, since a temporary file's own permissions would be private.
    let mut draft =
        tempfile::Builder::new().prefix(".stone-game-").make_in(folder, |path| File::create_new(path))?;
    if let Some(old) = old {
        // Some memory sticks and network drives have no permissions to set.
        let _ = draft.as_file().set_permissions(old.permissions());
    }
    draft.as_file_mut().write_all(bytes)?;
    draft.as_file().sync_all()?;
    Ok(draft)
}

pub(super) fn has_game_extension(path: &Path) -> bool {
    path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("ron"))
}

/// The saved games in `folder`, in the order that people number them: 2 before 10.
pub fn games_in(folder: &Path) -> Vec<PathBuf> {
    let entries = fs::read_dir(folder).into_iter().flatten().flatten();
    let visible = entries.filter(|entry| !entry.file_name().to_string_lossy().starts_with('.'));
    let mut games: Vec<PathBuf> =
        visible.map(|entry| entry.path()).filter(|path| has_game_extension(path) && path.is_file()).collect();
    games.sort_by(|one, other| natord::compare_ignore_case(&one.to_string_lossy(), &other.to_string_lossy()));
    games
}
