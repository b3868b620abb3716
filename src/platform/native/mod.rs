//! Windows, macOS and Linux.

mod background;
mod console;
mod contest;
mod folders;
mod fonts;
mod marking;
mod picker;
mod process;
mod python;
mod reading;
mod seed;
mod slot;
mod stopwatch;
#[cfg(test)]
mod tests;
mod worksheets;
mod writing;

pub use background::{in_background, make, side_by_side};
pub use console::{alert, leave_own_console};
pub use contest::{ContestRunner, built};
pub use folders::{
    absolute, data_folder, entries_of, exists, games_in, home_folder, is_folder, is_plain_file,
    starting_folder,
};
pub use fonts::font_with;
pub use marking::{each_of, files_at};
pub use picker::SystemPicker;
pub use process::cancel_on_interrupt;
pub use python::Python;
pub use reading::{read_file, read_standard_input, spare_file, spare_standard_input};
pub use seed::fresh_seed;
pub use slot::{Slot, abandoned_slots};
pub use worksheets::{files_of_a_set, write_set};
pub use writing::{create_folder, write_file};

pub const IS_A_DESKTOP: bool = true;
pub const MOST_PILES: usize = crate::game::Row::MOST_PILES;

/// The address of the site that the app was loaded from.
pub fn own_site() -> Option<String> {
    None
}

/// Whether the app stands inside another page.
pub fn is_framed() -> bool {
    false
}

/// Of a part of the app that is being fetched.
pub fn fraction_downloaded() -> Option<f32> {
    None
}
