use std::fmt;

use ron::{extensions::Extensions, ser::PrettyConfig};
use serde::{
    Deserialize, Deserializer, Serialize,
    de::{Error as _, SeqAccess, Visitor},
};

use super::{ReadError, ron_fields::field_value};
use crate::{
    game::{Game, Line, LineError, Row, RowError, Stones},
    solver::Solution,
    text::{counted, quoted, shortened},
};

const VERSION: u64 = 1;

/// A game as it is saved: a row, the teacher's words, and where its replay stands.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct SavedGame {
    pub title: String,
    pub notes: String,
    pub row: Row,
    /// The line being replayed. `None` stands for the optimal game.
    pub line: Option<Line>,
    /// How many moves of the line are shown as played.
    pub step: usize,
}

/// The fields of the file.
#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields, rename = "SavedGame")]
pub(crate) struct Stored {
    version: u64,
    #[serde(default)]
    title: String,
    #[serde(default)]
    notes: String,
    #[serde(deserialize_with = "piles_within_limits")]
    piles: Vec<Stones>,
    #[serde(default)]
    moves: Option<String>,
    #[serde(default)]
    step: usize,
}

/// A field whose value is wrong, and why.
pub(crate) struct BadField(&'static str, String);

impl SavedGame {
    pub fn new(row: Row) -> Self {
        Self { row, ..Self::default() }
    }

    /// Equal but for the step.
    pub(crate) fn has_same_content(&self, other: &Self) -> bool {
        self.title == other.title
            && self.notes == other.notes
            && self.row == other.row
            && self.line == other.line
    }

    pub fn from_ron(text: &str) -> Result<Self, ReadError> {
        let text = text.trim_start_matches('\u{feff}');
        if let Some(version) = field_value(text, "version").filter(|version| is_newer(version)) {
            let version_text = shortened(version, 20);
            let message = format!(
                "This game was saved by a newer Stone Game (format version {version_text}; this one reads version {VERSION}). Update the program to open it."
            );
            return Err(ReadError::at(text, version, message));
        }
        let options = ron::Options::default().with_default_extension(Extensions::IMPLICIT_SOME);
        let stored: Stored = options.from_str(text).map_err(|error| syntax_error(text, &error))?;
        stored.check().map_err(|BadField(name, cause)| match field_value(text, name) {
            Some(value) => ReadError::at(
                text,
                value,
                format!("The field “{name}” is {}, but {cause}.", quoted(value.trim_matches('"'))),
            ),
            None => ReadError::new(format!("The field “{name}” is wrong: {cause}.")),
        })
    }

    /// The text of the file. It always has `moves`, so that it replays the same in every release.
    pub fn to_ron(&self) -> String {
        let line =
            self.line.clone().unwrap_or_else(|| Solution::new(&self.row).optimal_game().line().clone());
        let style = PrettyConfig::new().new_line("\n").compact_arrays(true);
        let options = ron::Options::default().with_default_extension(Extensions::IMPLICIT_SOME);
        let text = options.to_string_pretty(&Stored::new(self, Some(&line)), style);
        text.expect("numbers and strings always serialise") + "\n"
    }
}

impl Stored {
    pub(crate) fn new(game: &SavedGame, line: Option<&Line>) -> Self {
        Self {
            version: VERSION,
            title: game.title.clone(),
            notes: game.notes.clone(),
            piles: game.row.to_vec(),
            moves: line.map(Line::to_string),
            step: game.step,
        }
    }

    /// Replays the moves through the normal rules.
    pub(crate) fn check(self) -> Result<SavedGame, BadField> {
        if self.version != VERSION {
            return Err(BadField("version", format!("it must be {VERSION}")));
        }
        let row = Row::new(self.piles).map_err(|cause| BadField("piles", cause.to_string()))?;
        let replay = |moves: String| Ok(Game::new(row.clone(), moves.parse()?)?.line().clone());
        let line = self.moves.map(replay).transpose();
        let line: Option<Line> = line.map_err(|cause: LineError| BadField("moves", cause.to_string()))?;
        let moves = line.as_ref().map_or(row.len(), Line::len);
        if self.step > moves {
            return Err(BadField("step", format!("the line has only {}", counted(moves, "move"))));
        }
        Ok(SavedGame { title: self.title, notes: self.notes, row, line, step: self.step })
    }
}

fn is_newer(version: &str) -> bool {
    version.bytes().all(|byte| byte.is_ascii_digit())
        && version.parse().map_or(true, |version: u64| version > VERSION)
}

/// Quotes the text at which the parser stopped.
fn syntax_error(text: &str, error: &ron::error::SpannedError) -> ReadError {
    let ron::error::Position { line, col: column } = error.span.end;
    let line = text.split('\n').nth(line.saturating_sub(1)).unwrap_or(&text[text.len()..]);
    let from = line.char_indices().nth(column.saturating_sub(24)).map_or(line.len(), |(at, _)| at);
    let near = line[from..].trim();
    let place =
        if near.is_empty() { "at the end of the line".into() } else { format!("near {}", quoted(near)) };
    let cause = match &error.code {
        ron::Error::IntegerOutOfBounds => {
            format!("A number is past the limit: {}", RowError::PileTooLarge)
        }
        other => shortened(&other.to_string(), 200),
    };
    ReadError::at(text, near, format!("{cause}, {place}."))
}

/// Stops at the first pile past a limit, so that a huge file is refused quickly.
fn piles_within_limits<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Vec<Stones>, D::Error> {
    struct Piles;

    impl<'de> Visitor<'de> for Piles {
        type Value = Vec<Stones>;

        fn expecting(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
            formatter.write_str("a list of whole numbers")
        }

        fn visit_seq<A: SeqAccess<'de>>(self, mut list: A) -> Result<Vec<Stones>, A::Error> {
            let refuse = |cause: RowError| A::Error::custom(format!("In the field “piles”, {cause}"));
            let mut piles = Vec::new();
            while let Some(pile) = list.next_element()? {
                if piles.len() == Row::MOST_PILES {
                    return Err(refuse(RowError::TooManyPiles));
                }
                if !Row::allows(pile) {
                    return Err(refuse(RowError::PileTooLarge));
                }
                piles.push(pile);
            }
            Ok(piles)
        }
    }

    deserializer.deserialize_seq(Piles)
}
