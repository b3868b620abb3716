use std::path::{Path, PathBuf};

/// What the system's own file dialog is asked for.
pub enum SystemPicker<'a> {
    FileToOpen,
    FileToWrite { name: &'a str },
    Folder,
}

/// Nothing if the user cancels, and also if the desktop has no such dialog.
pub fn choose_with_system_picker(wanted: SystemPicker<'_>, folder: &Path) -> Option<PathBuf> {
    let dialog = rfd::FileDialog::new().set_directory(folder);
    match wanted {
        SystemPicker::FileToOpen => dialog.pick_file(),
        SystemPicker::FileToWrite { name } => dialog.set_file_name(name).save_file(),
        SystemPicker::Folder => dialog.pick_folder(),
    }
}
