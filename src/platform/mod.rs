//! All that touches the outside: the disk, threads, other programs and entropy.
//!
//! The rest of the program sees only the names below, so another platform can offer the same ones.

mod driver;
mod native;

pub use native::{
    ContestRunner, FileError, FolderEntry, Job, JobFailed, Marking, Python, Slot, SystemPicker,
    abandoned_slots, absolute, cancel_on_interrupt, choose_with_system_picker, create_folder, data_folder,
    entries_of, exists, files_of_a_set, font_with, fresh_seed, games_in, home_folder, is_folder, programs_in,
    read_file, read_standard_input, spare_file, spare_standard_input, starting_folder, write_file, write_set,
};
