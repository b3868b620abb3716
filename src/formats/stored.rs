//! The text of a saved game. `docs/files.md` describes it.

use std::fmt;
use std::str::FromStr;

use ron::Error;
use ron::extensions::Extensions;
use ron::ser::PrettyConfig;
use serde::de::{Error as _, SeqAccess, Visitor};
use serde::{Deserialize, Deserializer, Serialize};

use super::ron_fields::field_value;
use super::view::{SavedView, Seat};
use super::{GameRecord, Input, ReadError};
use crate::game::{ByPlayer, Game, Row, RowError, Rules, Stones, Takes};
use crate::solver::Solution;
use crate::teaching::lesson::STEPS;
use crate::text::{counted, quoted, shortened};

/// Every game is written in this version, and every earlier one is read.
const VERSION: u64 = 3;
const PERSON: &str = "person";

/// The fields of the file.
#[derive(Clone, Serialize, Deserialize)]
#[serde(deny_unknown_fields, rename = "SavedGame")]
pub(crate) struct Stored {
    version: u64,
    #[serde(default)]
    title: String,
    #[serde(default, skip_serializing_if = "String::is_empty")]
    question: String,
    #[serde(default)]
    notes: String,
    #[serde(deserialize_with = "piles_within_limits")]
    pub(super) piles: Vec<Stones>,
    #[serde(default, skip_serializing_if = "String::is_empty")]
    rules: String,
    #[serde(default, skip_serializing_if = "String::is_empty")]
    formula: String,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub(super) asked: Vec<[i64; 2]>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(super) moves: Option<String>,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub(super) played: bool,
    #[serde(default)]
    pub(super) step: usize,
    #[serde(default, skip_serializing_if = "String::is_empty")]
    mode: String,
    #[serde(default, skip_serializing_if = "String::is_empty")]
    reading: String,
    #[serde(default, skip_serializing_if = "String::is_empty")]
    lesson_step: String,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(super) lesson_row: Option<usize>,
    #[serde(default, skip_serializing_if = "String::is_empty")]
    first: String,
    #[serde(default, skip_serializing_if = "String::is_empty")]
    second: String,
    #[serde(default, skip_serializing_if = "String::is_empty")]
    exercise: String,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub(super) hide: bool,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub(super) hide_formula: bool,
}

/// A field whose value is wrong, and why.
pub(crate) struct BadField(pub &'static str, pub Box<dyn std::error::Error>);

#[derive(Debug, thiserror::Error)]
enum Misfit {
    #[error("it must be from 1 to {VERSION}")]
    UnknownVersion,
    #[error("the row is too long to be played under these rules")]
    Unplayable,
    #[error("the line has only {}", counted(.0, "move"))]
    PastTheEnd(usize),
}

impl Input {
    pub fn from_ron(text: &str) -> Result<Self, ReadError> {
        let text = text.trim_start_matches('\u{feff}');
        if let Some(version) = field_value(text, "version").filter(|version| is_newer(version)) {
            let version_text = shortened(version, 20);
            let message = format!(
                "This game was saved by a newer Stone Game (format version {version_text}; this one reads up to version {VERSION}). Update the program to open it."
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
}

impl GameRecord {
    /// Reads a game for a caller who solves only the usual one. Changed rules or a formula are refused,
    /// since the row would pass for that game.
    pub fn from_ron(text: &str) -> Result<Self, ReadError> {
        let game = Input::from_ron(text)?.game;
        let change = match game.rules {
            _ if !game.formula.is_empty() => "a formula".into(),
            rules if !rules.is_usual() => format!("changed rules ({rules})"),
            _ => return Ok(game),
        };
        Err(ReadError::new(format!("This game has {change}, and only the usual game can be read here.")))
    }

    /// The text of the file. It has `moves` wherever there are any, so that it replays the same in every release.
    pub fn to_ron(&self) -> String {
        let line = self.line.clone().or_else(|| self.optimal_line());
        let style = PrettyConfig::new().new_line("\n").compact_arrays(true);
        let options = ron::Options::default().with_default_extension(Extensions::IMPLICIT_SOME);
        let text = options.to_string_pretty(&Stored::new(self, line.as_ref()), style);
        text.expect("numbers and strings always serialise") + "\n"
    }

    fn optimal_line(&self) -> Option<Takes> {
        let setup = self.setup().ok().filter(|_| self.formula.is_empty())?;
        Some(Solution::of(&setup).optimal_game().takes().clone())
    }
}

impl Stored {
    /// The fields that are text, under their names. A link never holds the notes.
    pub(super) fn texts(&mut self) -> [(&'static str, &mut String); 10] {
        [
            ("rules", &mut self.rules),
            ("mode", &mut self.mode),
            ("reading", &mut self.reading),
            ("lesson_step", &mut self.lesson_step),
            ("first", &mut self.first),
            ("second", &mut self.second),
            ("exercise", &mut self.exercise),
            ("title", &mut self.title),
            ("question", &mut self.question),
            ("formula", &mut self.formula),
        ]
    }

    pub(crate) fn new(game: &GameRecord, line: Option<&Takes>) -> Self {
        let (view, usual) = (game.view, SavedView::default());
        let seat = |seat: Seat| seat.map_or(PERSON, <&str>::from);
        Self {
            version: VERSION,
            title: game.title.clone(),
            question: game.question.clone(),
            notes: game.notes.clone(),
            piles: game.row.to_vec(),
            rules: unless_usual(game.rules, Rules::USUAL),
            formula: game.formula.clone(),
            asked: game.asked.clone(),
            moves: line.map(Takes::to_string),
            played: game.is_perfectly_played,
            step: game.step,
            mode: unless_usual(view.mode, usual.mode),
            reading: unless_usual(view.reading, usual.reading),
            lesson_step: unless_usual(STEPS[view.lesson_step].name, STEPS[usual.lesson_step].name),
            lesson_row: view.lesson_row,
            first: unless_usual(seat(view.seats.first), seat(usual.seats.first)),
            second: unless_usual(seat(view.seats.second), seat(usual.seats.second)),
            exercise: unless_usual(view.exercise, usual.exercise),
            hide: view.hides_answers,
            hide_formula: view.hides_formula,
        }
    }

    /// A name that is unknown falls back on the usual one with a note, since the game itself is whole.
    fn view(&self, notes: &mut Notes) -> SavedView {
        let usual = SavedView::default();
        let seat = |name: &str| if name == PERSON { Some(None) } else { name.parse().ok().map(Some) };
        let step = notes.look_up("lesson_step", &self.lesson_step, |name| {
            STEPS.iter().position(|step| step.name == name)
        });
        let lesson_step = step.unwrap_or(usual.lesson_step);
        let rows =
            if step.is_some() || self.lesson_step.is_empty() { STEPS[lesson_step].rows.len() } else { 0 };
        SavedView {
            mode: notes.parse("mode", &self.mode).unwrap_or(usual.mode),
            reading: notes.parse("reading", &self.reading).unwrap_or(usual.reading),
            hides_answers: self.hide,
            hides_formula: self.hide_formula,
            lesson_step,
            lesson_row: self.lesson_row.and_then(|row| {
                notes.look_up("lesson_row", &row.to_string(), |_| (row < rows).then_some(row))
            }),
            seats: ByPlayer {
                first: notes.look_up("first", &self.first, seat).unwrap_or(usual.seats.first),
                second: notes.look_up("second", &self.second, seat).unwrap_or(usual.seats.second),
            },
            exercise: notes.parse("exercise", &self.exercise).unwrap_or(usual.exercise),
        }
    }

    /// Replays the moves under the game's rules.
    pub(crate) fn check(self) -> Result<Input, BadField> {
        if !(1..=VERSION).contains(&self.version) {
            return Err(bad("version")(Misfit::UnknownVersion));
        }
        let mut unknown = Notes(Vec::new());
        let view = self.view(&mut unknown);
        let Self { title, question, notes, formula, asked, step, .. } = self;
        let (row, rules) =
            (Row::new(self.piles).map_err(bad("piles"))?, self.rules.parse().map_err(bad("rules"))?);
        let mut game =
            GameRecord { title, question, notes, rules, formula, asked, step, view, ..GameRecord::new(row) };
        if let Some(moves) = self.moves {
            let setup = game.setup().map_err(|_| bad("moves")(Misfit::Unplayable))?;
            let played = moves.parse().and_then(|takes: Takes| Game::replay(&setup, &takes));
            game.line = Some(played.map_err(bad("moves"))?.takes().clone());
            game.is_perfectly_played = self.played;
        }
        let moves = match &game.line {
            Some(line) => line.len(),
            None if step == 0 || game.rules.takes_single_piles() => game.row.len(),
            None => game.optimal_line().map_or(0, |line| line.len()),
        };
        // A formula's steps are its own choices, which are not known here.
        if step > moves && game.formula.is_empty() {
            return Err(bad("step")(Misfit::PastTheEnd(moves)));
        }
        Ok(Input { notes: unknown.0, ..game.into() })
    }
}

/// Empty for the usual value, which a file leaves out.
fn unless_usual<Value: PartialEq + ToString>(value: Value, usual: Value) -> String {
    if value == usual { String::new() } else { value.to_string() }
}

/// What is said about the names in a view that this release does not know.
struct Notes(Vec<String>);

impl Notes {
    fn look_up<Value>(
        &mut self,
        field: &str,
        name: &str,
        find: impl Fn(&str) -> Option<Value>,
    ) -> Option<Value> {
        let found = find(&name.trim().to_lowercase());
        if found.is_none() && !name.is_empty() {
            self.0
                .push(format!("The field “{field}” is {}, which is unknown and was left out.", quoted(name)));
        }
        found
    }

    fn parse<Value: FromStr>(&mut self, field: &str, name: &str) -> Option<Value> {
        self.look_up(field, name, |name| name.parse().ok())
    }
}

fn bad<Cause: std::error::Error + 'static>(field: &'static str) -> impl FnOnce(Cause) -> BadField {
    move |cause| BadField(field, Box::new(cause))
}

fn is_newer(version: &str) -> bool {
    version.bytes().all(|byte| byte.is_ascii_digit())
        && version.parse().map_or(true, |version: u64| version > VERSION)
}

/// Says in plain words what is wrong, and quotes the text at which the parser stopped.
fn syntax_error(text: &str, error: &ron::error::SpannedError) -> ReadError {
    let ron::error::Position { line, col: column } = error.span.end;
    let line = text.split('\n').nth(line.saturating_sub(1)).unwrap_or(&text[text.len()..]);
    let from = line.char_indices().nth(column.saturating_sub(24)).map_or(line.len(), |(at, _)| at);
    let near = line[from..].trim();
    let place =
        if near.is_empty() { "at the end of the line".into() } else { format!("near {}", quoted(near)) };
    ReadError::at(
        text,
        near,
        format!("This saved game is damaged: {}, {place}.", in_plain_words(&error.code)),
    )
}

fn in_plain_words(error: &Error) -> String {
    match error {
        Error::Message(own) => own.clone(),
        Error::IntegerOutOfBounds => format!("a number is past the limit, and {}", RowError::PileTooLarge),
        Error::NoSuchStructField { found, .. } => format!("there is no field called {}", quoted(found)),
        Error::MissingStructField { field, .. } => format!("the field “{field}” is missing"),
        Error::DuplicateStructField { field, .. } => format!("the field “{field}” is there twice"),
        Error::Eof | Error::ExpectedStructLikeEnd | Error::ExpectedArrayEnd | Error::UnclosedBlockComment => {
            "it ends too soon".into()
        }
        Error::ExpectedStringEnd => "a text has no closing quotation mark".into(),
        Error::ExpectedString => "a text needs straight quotation marks around it".into(),
        Error::InvalidEscape(_) => "a backslash in a text must be written twice".into(),
        Error::ExpectedInteger | Error::InvalidIntegerDigit { .. } => "a whole number is needed".into(),
        Error::ExpectedBoolean => "true or false is needed".into(),
        Error::ExpectedArray => "a list needs square brackets around it".into(),
        Error::ExpectedComma => "a comma or a closing bracket is needed".into(),
        Error::ExpectedMapColon => "a colon is needed after the field's name".into(),
        Error::TrailingCharacters => "there is more after its closing bracket".into(),
        _ => "it should be fields in round brackets, such as (version: 3, piles: [5, 40])".into(),
    }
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
            let refuse = |cause: RowError| A::Error::custom(format!("in the field “piles”, {cause}"));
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
