//! The text of a saved game. `docs/files.md` describes it.

use std::fmt;

use ron::extensions::Extensions;
use ron::ser::PrettyConfig;
use serde::de::{Error as _, SeqAccess, Visitor};
use serde::{Deserialize, Deserializer, Serialize};

use super::names::{LessonStep, by_name, name_of};
use super::ron_fields::field_value;
use super::view::SavedView;
use super::{GameRecord, ReadError};
use crate::game::{ByPlayer, Game, Row, RowError, Stones, Takes};
use crate::solver::Solution;
use crate::teaching::lesson::STEPS;
use crate::text::{counted, quoted, shortened};

pub(super) const NEWEST_VERSION: u64 = 2;

/// The fields of the file.
#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields, rename = "SavedGame")]
pub(crate) struct Stored {
    pub(super) version: u64,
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
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(super) moves: Option<String>,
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
}

/// A field whose value is wrong, and why.
pub(crate) struct BadField(pub &'static str, pub Box<dyn std::error::Error>);

#[derive(Debug, thiserror::Error)]
enum Misfit {
    #[error("it must be 1 or {NEWEST_VERSION}")]
    UnknownVersion,
    #[error("this game's fields need version {0}")]
    OldVersion(u64),
    #[error("the row is too long to be played under these rules")]
    Unplayable,
    #[error("the line has only {}", counted(.0, "move"))]
    PastTheEnd(usize),
    #[error("that step has only {}, counted from 0", counted(.0, "row"))]
    NoSuchRow(usize),
}

impl GameRecord {
    pub fn from_ron(text: &str) -> Result<Self, ReadError> {
        let text = text.trim_start_matches('\u{feff}');
        if let Some(version) = field_value(text, "version").filter(|version| is_newer(version)) {
            let version_text = shortened(version, 20);
            let message = format!(
                "This game was saved by a newer Stone Game (format version {version_text}; this one reads up to version {NEWEST_VERSION}). Update the program to open it."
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

    /// The text of the file. It has `moves` wherever there are any, so that it replays the same in every release.
    pub fn to_ron(&self) -> String {
        let line = self.line.clone().or_else(|| self.optimal_line());
        let style = PrettyConfig::new().new_line("\n").compact_arrays(true);
        let options = ron::Options::default().with_default_extension(Extensions::IMPLICIT_SOME);
        let text = options.to_string_pretty(&Stored::new(self, line.as_ref()), style);
        text.expect("numbers and strings always serialise") + "\n"
    }

    fn optimal_line(&self) -> Option<Takes> {
        Some(Solution::of(&self.setup().ok()?).optimal_game().takes().clone())
    }
}

impl Stored {
    /// The fields that are text, under their names. A link never holds the notes.
    pub(super) fn texts(&mut self) -> [(&'static str, &mut String); 9] {
        let Self { rules, mode, reading, lesson_step, first, second, exercise, title, question, .. } = self;
        [
            ("rules", rules),
            ("mode", mode),
            ("reading", reading),
            ("lesson_step", lesson_step),
            ("first", first),
            ("second", second),
            ("exercise", exercise),
            ("title", title),
            ("question", question),
        ]
    }
    pub(crate) fn new(game: &GameRecord, line: Option<&Takes>) -> Self {
        let (view, usual) = (game.view, SavedView::default());
        let mut stored = Self {
            version: NEWEST_VERSION,
            title: game.title.clone(),
            question: game.question.clone(),
            notes: game.notes.clone(),
            piles: game.row.to_vec(),
            rules: if game.rules.is_usual() { String::new() } else { game.rules.to_string() },
            moves: line.map(Takes::to_string),
            step: game.step,
            mode: name_of(view.mode, usual.mode),
            reading: name_of(view.reading, usual.reading),
            lesson_step: name_of(LessonStep(view.lesson_step), LessonStep(usual.lesson_step)),
            lesson_row: view.lesson_row,
            first: name_of(view.seats.first, usual.seats.first),
            second: name_of(view.seats.second, usual.seats.second),
            exercise: name_of(view.exercise, usual.exercise),
            hide: view.hides_answers,
        };
        stored.version = stored.oldest_version();
        stored
    }

    /// The oldest version that has all of this game's fields, so that older releases can open it.
    pub(crate) fn oldest_version(&self) -> u64 {
        let Self { question, rules, mode, reading, lesson_step, first, second, exercise, .. } = self;
        let texts = [question, rules, mode, reading, lesson_step, first, second, exercise];
        if texts.iter().all(|text| text.is_empty()) && !self.hide && self.lesson_row.is_none() {
            1
        } else {
            2
        }
    }

    fn view(&self) -> Result<SavedView, BadField> {
        let usual = SavedView::default();
        let LessonStep(lesson_step) =
            by_name(&self.lesson_step, LessonStep(usual.lesson_step)).map_err(bad("lesson_step"))?;
        let rows = STEPS[lesson_step].rows.len();
        if self.lesson_row.is_some_and(|row| row >= rows) {
            return Err(bad("lesson_row")(Misfit::NoSuchRow(rows)));
        }
        Ok(SavedView {
            mode: by_name(&self.mode, usual.mode).map_err(bad("mode"))?,
            reading: by_name(&self.reading, usual.reading).map_err(bad("reading"))?,
            hides_answers: self.hide,
            lesson_step,
            lesson_row: self.lesson_row,
            seats: ByPlayer {
                first: by_name(&self.first, usual.seats.first).map_err(bad("first"))?,
                second: by_name(&self.second, usual.seats.second).map_err(bad("second"))?,
            },
            exercise: by_name(&self.exercise, usual.exercise).map_err(bad("exercise"))?,
        })
    }

    /// Replays the moves under the game's rules.
    pub(crate) fn check(self) -> Result<GameRecord, BadField> {
        if !(1..=NEWEST_VERSION).contains(&self.version) {
            return Err(bad("version")(Misfit::UnknownVersion));
        }
        if self.version < self.oldest_version() {
            return Err(bad("version")(Misfit::OldVersion(self.oldest_version())));
        }
        let view = self.view()?;
        let Self { title, question, notes, step, .. } = self;
        let (row, rules) =
            (Row::new(self.piles).map_err(bad("piles"))?, self.rules.parse().map_err(bad("rules"))?);
        let mut game = GameRecord { title, question, notes, row, rules, line: None, step, view };
        if let Some(moves) = self.moves {
            let setup = game.setup().map_err(|_| bad("moves")(Misfit::Unplayable))?;
            let played = moves.parse().and_then(|takes: Takes| Game::replay(&setup, &takes));
            game.line = Some(played.map_err(bad("moves"))?.takes().clone());
        }
        let moves = match &game.line {
            Some(line) => line.len(),
            None if step == 0 || game.rules.takes_single_piles() => game.row.len(),
            None => game.optimal_line().map_or(0, |line| line.len()),
        };
        if step > moves {
            return Err(bad("step")(Misfit::PastTheEnd(moves)));
        }
        Ok(game)
    }
}

fn bad<Cause: std::error::Error + 'static>(field: &'static str) -> impl FnOnce(Cause) -> BadField {
    move |cause| BadField(field, Box::new(cause))
}

fn is_newer(version: &str) -> bool {
    version.bytes().all(|byte| byte.is_ascii_digit())
        && version.parse().map_or(true, |version: u64| version > NEWEST_VERSION)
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
