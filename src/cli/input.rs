//! Turns `ROW` into a game.

use std::{io, path::Path};

use itertools::Itertools;

use super::{Failure, Named, Opening, arguments::RowSource, note};
use crate::{
    document::Document,
    files::{self, Choice, Choices, FirstNumber, Input, ReadError, SavedGame},
    game::words::quoted,
};

pub fn for_subcommand(source: &RowSource) -> Result<SavedGame, Failure> {
    Ok(read(source)?.0.game)
}

pub fn for_window(source: &RowSource) -> Result<Opening, Failure> {
    let Some(first) = source.words.first() else { return Ok(None) };
    if first.to_string_lossy().chars().all(char::is_alphabetic) && !Path::new(first).exists() {
        return Err(Failure::WrongCall(format!(
            "{} is no command, row or file. Try --help.",
            quoted(&first.to_string_lossy())
        )));
    }
    let (input, bytes) = read(source)?;
    let path = file_named(source);
    let document = match path {
        Some(path) => Document::from_file(&input, path, &bytes),
        None => Document::new(input.game.clone(), None),
    };
    Ok(Some(Named { document, input, path: path.map(Path::to_owned) }))
}

/// One word is a file if it exists or looks like a path. A plain number is always a pile.
fn file_named(source: &RowSource) -> Option<&Path> {
    let [word] = &source.words[..] else { return None };
    let (path, text) = (Path::new(word), word.to_string_lossy());
    let has_extension = path.extension().is_some_and(|extension| {
        extension.to_string_lossy().chars().all(char::is_alphabetic) && !extension.is_empty()
    });
    let looks_like_a_path = !text.contains(['\n', '[']) && (has_extension || text.contains(['/', '\\']));
    (text != "-" && text.parse::<i64>().is_err() && (path.exists() || looks_like_a_path)).then_some(path)
}

/// The game, and the bytes that it was read from.
fn read(source: &RowSource) -> Result<(Input, Vec<u8>), Failure> {
    let first_number = if source.count_first { FirstNumber::Count } else { FirstNumber::Undecided };
    let choices = Choices { first_number, column: source.column.clone() };
    let path = file_named(source);
    let bytes = match (path, &source.words[..]) {
        (Some(path), _) => files::read_file(path)?,
        (None, words) if words.is_empty() || words == ["-"] => files::read_all(io::stdin().lock())
            .map_err(|cause| Failure::Input(format!("Cannot read standard input: {cause}")))?,
        (None, words) => words.iter().map(|word| word.to_string_lossy()).join(" ").into_bytes(),
    };
    let input = files::read_bytes(&bytes, path, &choices).map_err(|error| refusal(path, &error))?;
    input.notes.iter().for_each(note);
    if input.alternatives.iter().any(|other| other.choices.first_number == FirstNumber::Count) {
        note("If it is the count, add --count-first.");
    }
    Ok((input, bytes))
}

pub fn refusal(path: Option<&Path>, error: &ReadError) -> Failure {
    let place = path.map(|path| format!("{}: ", path.display())).unwrap_or_default();
    let is_column = |choice: &Choice| choice.choices.column.is_some();
    let advice =
        if error.choices.iter().any(is_column) { " Choose with --column NAME_OR_NUMBER." } else { "" };
    Failure::Input(format!("{place}{error}{advice}"))
}
