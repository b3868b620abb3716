//! Text to and from rows, saved games, links and class lists.

mod bytes;
pub mod class_list;
pub mod examples;
mod fault;
mod hints;
mod input;
pub mod link;
mod record;
mod ron_fields;
pub mod rows;
mod stored;
#[cfg(test)]
mod tests;
mod view;

use std::path::Path;

pub use bytes::{
    Fingerprint, MOST_BYTES, check_size, has_game_extension, has_program_extension, read_formula,
    read_program,
};
pub use fault::ReadError;
pub use hints::{Alternative, Case, FirstNumber, Hints};
pub use input::Input;
pub use record::GameRecord;
pub use rows::Medium;
pub(crate) use stored::Stored;
pub use view::{Mode, SavedView, Seat};

/// The one reader, behind the text box, paste, Open, a dropped file, arguments and standard input.
/// It gives one input, unless `hints` ask for all. A `.ron` file must be a saved game.
pub fn read_all(
    bytes: &[u8],
    path: Option<&Path>,
    hints: &Hints,
    medium: Medium,
) -> Result<Vec<Input>, ReadError> {
    check_size(bytes.len())?;
    // Typed text keeps a byte-order mark, so that the place of a fault is its place in the box.
    let text = if medium == Medium::Typed { String::from_utf8_lossy(bytes) } else { bytes::decode(bytes) };
    let is_game = path.is_some_and(has_game_extension) || ron_fields::looks_like_a_game(&text);
    if link::is_link(&text) {
        return Ok(vec![Input::from_link(&text)?]);
    }
    if !is_game || text.trim().is_empty() {
        return rows::read(&text, hints, medium);
    }
    if matches!(hints.case, Case::Number(number) if number.get() > 1) {
        return Err(ReadError::new("A saved game holds 1 row."));
    }
    let mut input = Input::from_ron(&text)?;
    let is_garbled = input.game.texts().iter().any(|text| text.contains(char::REPLACEMENT_CHARACTER));
    if medium == Medium::File && is_garbled {
        let note = "Some letters of the title, notes or formula could not be read. Save the file as UTF-8.";
        input.notes.push(note.into());
    }
    Ok(vec![input])
}

/// The row of a box or a paste.
pub fn read_text(text: &str, hints: &Hints) -> Result<Input, ReadError> {
    Ok(read_all(text.as_bytes(), None, hints, Medium::Typed)?.swap_remove(0))
}

/// The row of a file.
pub fn read_bytes(bytes: &[u8], path: Option<&Path>, hints: &Hints) -> Result<Input, ReadError> {
    Ok(read_all(bytes, path, hints, Medium::File)?.swap_remove(0))
}

/// Whether a file is a saved game with something in it that a teacher wrote. One that cannot be read may be.
pub fn holds_written_work(bytes: &[u8]) -> bool {
    let text = bytes::decode(bytes);
    let is_bare = |input: Input| input.game.texts().iter().all(|text| text.is_empty());
    ron_fields::looks_like_a_game(&text) && !Input::from_ron(&text).is_ok_and(is_bare)
}
