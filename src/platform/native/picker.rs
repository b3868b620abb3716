use std::time::{Duration, Instant};

use rfd::AsyncFileDialog;
use winit::raw_window_handle::{HasDisplayHandle, HasWindowHandle};

use crate::platform::picking::{Picked, Wanted, Wish};

/// A Linux desktop without a file dialog answers just as if it had been cancelled, only sooner than anyone could.
const QUICKEST_PERSON: Duration = Duration::from_millis(600);

/// The system's own file dialog, which stays in front of one window.
#[derive(Clone)]
pub struct SystemPicker(AsyncFileDialog);

impl SystemPicker {
    pub fn over(window: &(impl HasWindowHandle + HasDisplayHandle)) -> Self {
        Self(AsyncFileDialog::new().set_parent(window))
    }

    pub async fn pick(self, wish: Wish) -> Picked {
        let mut dialog = self.0.set_title(wish.title).set_can_create_directories(true);
        if let Some(folder) = &wish.folder {
            dialog = dialog.set_directory(folder);
        }
        let filtered = dialog.clone().add_filter(wish.extensions.join(", "), &wish.extensions);
        let started = Instant::now();
        let picked = match wish.wanted {
            // On macOS filters are merged, and one for all files would undo the other.
            Wanted::FileToOpen if cfg!(target_os = "macos") => filtered.pick_file().await,
            Wanted::FileToOpen => filtered.add_filter("All files", &["*"]).pick_file().await,
            Wanted::FileToWrite => filtered.set_file_name(wish.name).save_file().await,
            Wanted::FolderToRead | Wanted::FolderToWrite => dialog.pick_folder().await,
        };
        match picked {
            Some(file) => Picked::Path(file.path().into()),
            None if cfg!(target_os = "linux") && started.elapsed() < QUICKEST_PERSON => Picked::NoDialog,
            None => Picked::Cancelled,
        }
    }
}
