//! What the modes share.

pub mod controls;
mod heat_source;
pub mod heatmap;
pub mod index_scroll;
pub mod layout;
pub mod margin_plot;
pub mod move_list;
pub mod painter;
mod piles;
pub mod replay;
pub mod stones;
pub mod transport;
pub mod verdict;
