//! The table, the call tree and the board as plain shapes. One painter draws them in the window, another as SVG.

pub mod board;
mod cut;
mod drawing;
pub mod fonts;
mod palette;
pub mod table;
pub mod tree;

pub use cut::{Cut, GAP};
pub use drawing::{Drawing, Picture, Shape, Text};
pub use fonts::Font;
pub use palette::Palette;
