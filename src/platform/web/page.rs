//! The page around the app, as its launch needs it.

use std::path::PathBuf;

pub use super::host::{
    canvas, has_started, is_fullscreen, own_link, show_failure, show_link, show_window, take_new_link,
    words_of,
};
use super::{files, host};

pub fn take_dropped_file() -> Option<PathBuf> {
    host::take_dropped_file().and_then(|file| files::receive(&file))
}
