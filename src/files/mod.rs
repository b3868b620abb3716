//! Reading rows and games from text, and writing files safely.

pub mod class_list;
mod disk;
pub mod examples;
mod fault;
mod ron_fields;
pub mod rows;
mod saved_game;
#[cfg(test)]
mod tests;

use std::path::Path;

pub use disk::{
    FileError, Fingerprint, create_folder, games_in, read_all, read_file, write_all_or_none, write_file,
};
pub use fault::{Choice, ReadError};
pub use rows::{Choices, FirstNumber};
pub use saved_game::SavedGame;
pub(crate) use saved_game::Stored;

use crate::game::Row;

/// What some text turned out to hold.
#[derive(Clone, Debug)]
pub struct Input {
    pub game: SavedGame,
    /// False for a bare row, whose file must never be overwritten with a saved game.
    pub is_saved_game: bool,
    /// What was skipped or assumed.
    pub notes: Vec<String>,
    /// Other ways to read the same text.
    pub alternatives: Vec<Choice>,
}

impl From<Row> for Input {
    fn from(row: Row) -> Self {
        Self { game: SavedGame::new(row), is_saved_game: false, notes: Vec::new(), alternatives: Vec::new() }
    }
}

impl From<SavedGame> for Input {
    fn from(game: SavedGame) -> Self {
        Self { game, is_saved_game: true, notes: Vec::new(), alternatives: Vec::new() }
    }
}

/// The one reader, behind the text box, paste, Open, a dropped file, arguments and standard input.
pub fn read_text(text: &str, choices: &Choices) -> Result<Input, ReadError> {
    disk::check_size(text.len())?;
    if ron_fields::looks_like_a_game(text) {
        SavedGame::from_ron(text).map(Input::from)
    } else {
        rows::read(text, choices)
    }
}

/// Reads the bytes of a file or of standard input. A `.ron` file must be a saved game.
pub fn read_bytes(bytes: &[u8], path: Option<&Path>, choices: &Choices) -> Result<Input, ReadError> {
    let text = disk::decode(bytes);
    let is_game = path.is_some_and(disk::has_game_extension) || ron_fields::looks_like_a_game(&text);
    if !is_game || text.trim().is_empty() {
        return rows::read(&text, choices);
    }
    let mut input = Input::from(SavedGame::from_ron(&text)?);
    if [&input.game.title, &input.game.notes].iter().any(|words| words.contains(char::REPLACEMENT_CHARACTER))
    {
        input
            .notes
            .push("Some letters of the title or notes could not be read. Save the file as UTF-8.".into());
    }
    Ok(input)
}
