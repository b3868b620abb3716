//! A browser. What needs its own words is in the scripts of `web/site/`.

mod background;
mod files;
mod fonts;
mod helper;
mod host;
pub mod page;
mod python;
mod slot;

pub use background::{each_of, in_background, make, serve_tasks};
pub use files::{
    SystemPicker, absolute, create_folder, data_folder, entries_of, exists, files_at, files_of_a_set,
    games_in, home_folder, is_folder, read_file, spare_file, starting_folder, write_file, write_set,
};
pub use host::{fraction_downloaded, is_framed};
pub use python::{Python, built};
pub use slot::{Slot, abandoned_slots};

pub const IS_A_DESKTOP: bool = false;
/// Up to here any table is worked out within a frame, so none needs a thread.
pub const MOST_PILES: usize = 5_000;

/// An unpredictable seed, short enough to copy from paper.
pub fn fresh_seed() -> u64 {
    (js_sys::Math::random() * 1e6) as u64
}

/// A page may not read the system's fonts.
pub fn font_with(_letter: char) -> Option<resvg::usvg::fontdb::FaceInfo> {
    None
}

/// The address of the site that the app was loaded from.
pub fn own_site() -> Option<String> {
    Some(host::site_address())
}
