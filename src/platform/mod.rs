//! All that touches the outside: the disk, threads, other programs and entropy.
//!
//! `native/` and `web/` offer the same names, but for those that only their own launch needs.

mod driver;
mod file_error;
mod job;
mod marking;
#[cfg(not(target_arch = "wasm32"))]
mod native;
mod picking;
#[cfg(target_arch = "wasm32")]
mod web;

#[cfg(not(target_arch = "wasm32"))]
use native as system;
#[cfg(target_arch = "wasm32")]
use web as system;

pub use file_error::FileError;
pub use job::{Job, JobFailed};
pub use marking::{Marking, Tables, files_of_marks, hand_ins_at, write_marks};
#[cfg(not(target_arch = "wasm32"))]
pub use native::{
    ContestRunner, alert, cancel_on_interrupt, is_plain_file, leave_own_console, read_standard_input,
    side_by_side, spare_standard_input,
};
pub use picking::{FolderEntry, Picked, Wanted, Wish};
pub use system::{
    IS_A_DESKTOP, MOST_PILES, Slot, SystemPicker, abandoned_slots, absolute, create_folder, data_folder,
    entries_of, exists, files_of_a_set, font_with, fraction_downloaded, fresh_seed, games_in, home_folder,
    is_folder, is_framed, make, own_site, read_file, spare_file, starting_folder, write_file, write_set,
};
#[cfg(target_arch = "wasm32")]
pub use web::{page, serve_tasks};

/// Writes a file, and first makes the folders on the way to it.
pub fn write_with_folders(path: &std::path::Path, bytes: &[u8]) -> Result<(), FileError> {
    path.parent().map_or(Ok(()), create_folder)?;
    write_file(path, bytes)
}
