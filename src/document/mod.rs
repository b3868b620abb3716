//! The open game: its edits, undo, whether it has changed, and what recovery keeps of it.

mod edit;
mod history;
mod open_game;
mod opened;
mod origin;
mod snapshot;
#[cfg(test)]
mod tests;

pub use edit::Edit;
pub use history::Gesture;
pub use open_game::Document;
pub use opened::Opened;
pub use origin::Origin;
pub use snapshot::Snapshot;
