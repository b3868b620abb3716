//! The window.
//!
//! An edit flows one way: a view adds an action to the [`scene::Scene`], the app applies it to the
//! open document at the end of the frame, and in the next frame every view draws from that.

mod app;
mod autosave;
mod bars;
mod command;
mod dialogs;
mod editor;
mod filing;
mod keyboard;
mod launch;
mod runner;
mod scene;
mod settings;
#[cfg(test)]
mod tests;
mod theme;
mod widgets;
mod workspace;

// The modes.
mod explore;
mod lesson;
mod play;
mod practice;

pub use launch::open_window;
#[allow(unused_imports, reason = "the benchmark drives the app through these")]
pub use {app::App, scene::Action, workspace::Mode};
