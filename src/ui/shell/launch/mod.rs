//! Starts the app on a desktop, or in a page.

#[cfg(target_arch = "wasm32")]
mod browser;
#[cfg(not(target_arch = "wasm32"))]
mod desktop;

#[cfg(target_arch = "wasm32")]
pub use browser::open_window;
#[cfg(not(target_arch = "wasm32"))]
pub use desktop::open_window;
