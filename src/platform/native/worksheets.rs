//! A set of worksheets on disk.

use std::path::{Path, PathBuf};

use itertools::Itertools;

use super::folders::entries_of;
use super::writing::{create_folder, write_all_or_none};
use crate::export::worksheets::{FILE_NAMES, SHEETS_FOLDER, is_a_sheet};
use crate::platform::file_error::FileError;

/// Every file that a set in `folder` has or would have, but for the sheets that are still to be made.
pub fn files_of_a_set(folder: &Path) -> Vec<PathBuf> {
    let entries = entries_of(&folder.join(SHEETS_FOLDER)).unwrap_or_default();
    let sheets = entries.into_iter().filter(|entry| !entry.is_folder && is_a_sheet(&entry.name));
    FILE_NAMES.iter().map(|name| folder.join(name)).chain(sheets.map(|entry| entry.path)).collect()
}

/// Replaces an earlier set whole or not at all. All of it goes, since the new key or marks would not fit it.
pub fn write_set(
    folder: &Path,
    set: &[(PathBuf, Vec<u8>)],
    mut obsolete: Vec<PathBuf>,
) -> Result<(), FileError> {
    let files = set.iter().map(|(path, bytes)| (folder.join(path), &bytes[..])).collect_vec();
    files.iter().filter_map(|(path, _)| path.parent()).dedup().try_for_each(create_folder)?;
    obsolete.retain(|old| files.iter().all(|(new, _)| new != old));
    write_all_or_none(&files, &obsolete)
}
