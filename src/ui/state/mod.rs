//! What the parts of the window say to each other, and the state that they share.

pub mod command;
pub mod learning;
pub mod mode;
pub mod portfolio;
pub mod reader_notes;
pub mod request;
pub mod scene;
pub mod settings;
pub mod table_on_screen;
pub mod work;
