//! Windows, macOS and Linux.

mod contest;
mod folders;
mod fonts;
mod job;
mod marking;
mod picker;
mod process;
mod python;
mod reading;
mod seed;
mod slot;
#[cfg(test)]
mod tests;
mod worksheets;
mod writing;

pub use contest::ContestRunner;
pub use folders::{
    FolderEntry, absolute, data_folder, entries_of, exists, games_in, home_folder, is_folder, starting_folder,
};
pub use fonts::font_with;
pub use job::{Job, JobFailed};
pub use marking::{Marking, programs_in};
pub use picker::{SystemPicker, choose_with_system_picker};
pub use process::cancel_on_interrupt;
pub use python::Python;
pub use reading::{FileError, read_file, read_standard_input, spare_file, spare_standard_input};
pub use seed::fresh_seed;
pub use slot::{Slot, abandoned_slots};
pub use worksheets::{files_of_a_set, write_set};
pub use writing::{create_folder, write_file};
