//! The user's games, their undo, and which of them is on screen with how much of its answers.

mod answers;
mod class;
mod clicker;
mod desk;
mod document;
mod edit;
mod editing;
mod event;
mod hiding;
mod history;
mod moves;
pub mod notebook;
mod opened;
mod origin;
mod place;
mod practising;
mod sitting;
mod snapshot;
mod state;
#[cfg(test)]
mod tests;
mod typed;

pub use answers::Answers;
pub use class::{Class, Deck, Filed};
pub use desk::Desk;
pub use document::Document;
pub use edit::Edit;
pub use event::Event;
pub use history::Gesture;
pub use opened::Opened;
pub use origin::Origin;
pub use place::{Direction, Place, Stage};
pub use sitting::Choices;
pub use snapshot::Snapshot;
pub use state::{DeskNumber, Workspace};
pub use typed::{Hindrance, Typed};
