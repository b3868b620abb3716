//! The theme, layout, text and controls. Nothing here knows the game.

pub mod cache;
pub mod code_box;
pub mod controls;
pub mod direction;
pub mod first_touch;
pub mod form;
pub mod glossary;
pub mod index_scroll;
pub mod layout;
pub mod number_box;
pub mod number_pad;
pub mod overlay;
pub mod painter;
pub mod plot;
pub mod progress;
pub mod text;
pub mod text_box;
pub mod theme;
pub mod zoom;
