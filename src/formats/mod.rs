//! Text to and from rows, saved games and class lists.

mod bytes;
pub mod class_list;
pub mod examples;
mod fault;
mod hints;
mod input;
mod names;
mod record;
mod ron_fields;
pub mod rows;
mod saved_game;
mod stored;
#[cfg(test)]
mod tests;
mod view;

use std::path::Path;

pub use bytes::{
    Fingerprint, MOST_BYTES, check_size, has_game_extension, has_program_extension, read_program,
};
pub use fault::ReadError;
pub use hints::{Alternative, FirstNumber, Hints};
pub use input::Input;
pub use record::GameRecord;
pub use saved_game::SavedGame;
pub(crate) use stored::Stored;
pub use view::{Mode, SavedView, Seat};

/// The one reader, behind the text box, paste, Open, a dropped file, arguments and standard input.
pub fn read_text(text: &str, hints: &Hints) -> Result<Input, ReadError> {
    check_size(text.len())?;
    if ron_fields::looks_like_a_game(text) {
        GameRecord::from_ron(text).map(Input::from)
    } else {
        rows::read(text, hints)
    }
}

/// Reads the bytes of a file or of standard input. A `.ron` file must be a saved game.
pub fn read_bytes(bytes: &[u8], path: Option<&Path>, hints: &Hints) -> Result<Input, ReadError> {
    let text = bytes::decode(bytes);
    let is_game = path.is_some_and(has_game_extension) || ron_fields::looks_like_a_game(&text);
    if !is_game || text.trim().is_empty() {
        return rows::read(&text, hints);
    }
    let mut input = Input::from(GameRecord::from_ron(&text)?);
    if [&input.game.title, &input.game.question, &input.game.notes]
        .iter()
        .any(|words| words.contains(char::REPLACEMENT_CHARACTER))
    {
        input
            .notes
            .push("Some letters of the title or notes could not be read. Save the file as UTF-8.".into());
    }
    Ok(input)
}
