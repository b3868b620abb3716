//! The app: its bars, the keyboard, the window and the launch.

mod app;
mod bars;
mod desk;
pub mod keyboard;
mod launch;
mod layout;
mod menus;
mod notes_window;
mod phone;
mod presentation;
mod window;

#[cfg(any(test, feature = "benchmark"))]
pub use app::App;
pub use launch::open_window;
