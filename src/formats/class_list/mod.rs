//! A class list as a school's system exports it. Its shape is trusted before its words.

mod layout;
mod students;
mod table;
#[cfg(test)]
mod tests;
mod titles;

pub use layout::{Doubt, Layout};
pub use students::Listed;
pub use table::ClassList;
