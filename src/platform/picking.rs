//! What the system's own file dialog is asked, and what it answers.

use std::path::PathBuf;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Wanted {
    FileToOpen,
    FileToWrite,
    FolderToRead,
    FolderToWrite,
}

pub struct Wish {
    pub wanted: Wanted,
    pub title: &'static str,
    pub extensions: Vec<&'static str>,
    /// What is suggested for something that is written.
    pub name: String,
    pub folder: Option<PathBuf>,
}

pub enum Picked {
    Path(PathBuf),
    Cancelled,
    /// This desktop has no such dialog.
    NoDialog,
}

/// One line of our own file dialog.
pub struct FolderEntry {
    pub name: String,
    pub path: PathBuf,
    pub is_folder: bool,
}
