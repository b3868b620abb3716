//! The table and the call tree as plain shapes. One painter draws them in the window, another as SVG.

mod drawing;
pub mod fonts;
mod palette;
pub mod table;
pub mod tree;

pub use drawing::{Drawing, Picture, Shape, Text};
pub use fonts::Font;
pub use palette::Palette;
