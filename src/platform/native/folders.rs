//! Where files are.

use std::path::{Path, PathBuf};
use std::{env, fs, io};

use crate::formats::has_game_extension;
use crate::platform::picking::FolderEntry;

/// What is not hidden, folders first, in the order that people number things: 2 before 10.
pub fn entries_of(folder: &Path) -> io::Result<Vec<FolderEntry>> {
    let entry = |entry: fs::DirEntry| FolderEntry {
        name: entry.file_name().to_string_lossy().into(),
        is_folder: entry.path().is_dir(),
        path: entry.path(),
    };
    let mut entries: Vec<FolderEntry> =
        fs::read_dir(folder)?.flatten().map(entry).filter(|entry| !entry.name.starts_with('.')).collect();
    entries.sort_by(|one, other| {
        other.is_folder.cmp(&one.is_folder).then(natord::compare_ignore_case(&one.name, &other.name))
    });
    Ok(entries)
}

/// The saved games in `folder`, in order.
pub fn games_in(folder: &Path) -> Vec<PathBuf> {
    let paths = entries_of(folder).into_iter().flatten().map(|entry| entry.path);
    paths.filter(|path| has_game_extension(path) && path.is_file()).collect()
}

pub fn exists(path: &Path) -> bool {
    path.exists()
}

/// As opposed to a folder, a pipe or a device.
pub fn is_plain_file(path: &Path) -> bool {
    path.is_file()
}

pub fn is_folder(path: &Path) -> bool {
    path.is_dir()
}

/// The same place, named so that the working folder does not matter.
pub fn absolute(path: &Path) -> PathBuf {
    std::path::absolute(path).unwrap_or_else(|_| path.into())
}

pub fn home_folder() -> Option<PathBuf> {
    env::home_dir()
}

/// Where a file dialog starts when no game suggests a folder.
pub fn starting_folder() -> PathBuf {
    // Started from an icon, a program may find itself at the root of the disk.
    let working_folder = env::current_dir().ok().filter(|folder| folder.parent().is_some());
    working_folder.or_else(home_folder).unwrap_or_default()
}

/// Where the settings and the recovery files are kept.
pub fn data_folder() -> Option<PathBuf> {
    directories::ProjectDirs::from("", "", "stone-game").map(|folders| folders.data_local_dir().to_owned())
}
