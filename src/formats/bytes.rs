//! The bytes of a file, before they are read as anything.

use std::borrow::Cow;
use std::path::Path;
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::ReadError;
use crate::formula::{Fault, Formula};

const MOST_MEBIBYTES: usize = 64;
pub const MOST_BYTES: usize = MOST_MEBIBYTES << 20;

/// Tells whether a file still holds what it held.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Fingerprint {
    length: usize,
    crc32: u32,
}

impl Fingerprint {
    pub fn of(bytes: &[u8]) -> Self {
        Self { length: bytes.len(), crc32: crc32fast::hash(bytes) }
    }
}

pub fn check_size(bytes: usize) -> Result<(), ReadError> {
    if bytes > MOST_BYTES {
        return Err(ReadError::new(format!("It is larger than the limit of {MOST_MEBIBYTES} MiB.")));
    }
    Ok(())
}

/// UTF-8, or whatever a byte-order mark says.
pub(super) fn decode(bytes: &[u8]) -> Cow<'_, str> {
    encoding_rs::UTF_8.decode(bytes).0
}

pub fn has_game_extension(path: &Path) -> bool {
    path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("ron"))
}

pub fn has_program_extension(path: &Path) -> bool {
    path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("py"))
}

/// With the line ends that the editor has.
pub fn read_program(bytes: &[u8]) -> String {
    decode(bytes).replace("\r\n", "\n").replace('\r', "\n")
}

/// A letter that could not be read would change a word, so it is a fault.
pub fn read_formula(bytes: &[u8]) -> Result<Arc<Formula>, Fault> {
    let text = read_program(bytes);
    let Some(at) = text.find(char::REPLACEMENT_CHARACTER) else { return Formula::read(&text) };
    Err(Fault::new(&(at..at), "A letter could not be read.", "Save the file as UTF-8.").placed_in(&text))
}
