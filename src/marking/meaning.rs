//! What a program answers, and what that can mean.

use std::fmt;

use itertools::Itertools;
use serde_json::{Value, json};
use strum::IntoStaticStr;

use crate::formula;
use crate::game::{ByPlayer, Outcome, Player, Rules, Stones};
use crate::text::shortened;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum Meaning {
    Score,
    Lead,
    Scores,
    Wins,
    DoesNotLose,
    Winner,
    /// That of a formula. The others are of the game.
    Answer,
}

/// An answer that has one of the meanings. Numbers are floats, since a program's need not be whole.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Given {
    Number(f64),
    Pair(f64, f64),
    Truth(bool),
    Winner(Outcome),
}

impl Meaning {
    pub const ALL: [Self; 6] =
        [Self::Score, Self::Lead, Self::Scores, Self::Wins, Self::DoesNotLose, Self::Winner];

    pub fn in_words(self) -> &'static str {
        match self {
            Self::Lead => "First's lead",
            Self::Score => "First's score",
            Self::Scores => "both scores",
            Self::Wins => "whether First wins",
            Self::DoesNotLose => "whether First wins or draws",
            Self::Winner => "the winner",
            Self::Answer => "the formula's answer",
        }
    }

    /// The answer for a game that ends with `scores`.
    pub fn answer(self, scores: ByPlayer<Stones>, rules: Rules) -> Given {
        let (lead, ByPlayer { first, second }) = (scores.first - scores.second, scores);
        match self {
            Self::Lead | Self::Answer => Given::Number(lead as f64),
            Self::Score => Given::Number(first as f64),
            Self::Scores => Given::Pair(first as f64, second as f64),
            Self::Wins => Given::Truth(rules.outcome(lead) == Outcome::Win(Player::First)),
            Self::DoesNotLose => Given::Truth(rules.outcome(lead) != Outcome::Win(Player::Second)),
            Self::Winner => Given::Winner(rules.outcome(lead)),
        }
    }
}

impl From<formula::Value> for Given {
    fn from(value: formula::Value) -> Self {
        match value.number() {
            _ if value.kind == formula::Kind::Truth => Self::Truth(value.is_true()),
            Some(number) => Self::Number(number as f64),
            None if value == formula::Value::MINUS_INFINITY => Self::Number(f64::NEG_INFINITY),
            None => Self::Number(f64::INFINITY),
        }
    }
}

impl Given {
    /// Reads what a function returned. Of a list, what is no answer is passed over, such as the moves.
    pub fn from_value(value: &Value) -> Option<Self> {
        match value {
            &Value::Bool(truth) => Some(Self::Truth(truth)),
            Value::String(text) => Self::from_output(text),
            Value::Array(parts) => {
                let answers =
                    parts.iter().filter_map(|part| Some((Self::from_value(part)?, part.is_array())));
                let answers = answers.sorted_by_key(|&(_, is_a_list)| is_a_list).collect_vec();
                match answers[..] {
                    [(Self::Number(first), false), (Self::Number(second), false), ..] => {
                        Some(Self::Pair(first, second))
                    }
                    _ => answers.first().map(|&(given, _)| given),
                }
            }
            _ => value.as_f64().map(Self::Number),
        }
    }

    /// Reads the last line that holds an answer, among the last few, unless it tells how long the run took. Both scores may have a line each.
    pub fn from_output(output: &str) -> Option<Self> {
        const LAST_LINES: usize = 3;
        const OF_A_STOPWATCH: [&str; 6] = ["s", "ms", "sec", "seconds", "milliseconds", "elapsed"];
        let is_a_timing = |line: &str| {
            words_of(line).iter().any(|word| {
                OF_A_STOPWATCH.contains(&word.trim_start_matches(|letter: char| !letter.is_alphabetic()))
            })
        };
        let lines = output.lines().filter(|line| !line.trim().is_empty());
        let is_all_timings = lines.clone().all(is_a_timing);
        let lines = lines.rev().filter(|line| is_all_timings || !is_a_timing(line)).take(LAST_LINES);
        let mut answers = lines.filter_map(|line| Some((words_of(line), Self::from_line(line)?)));
        let names = |words: &[String], player: &str| words.iter().any(|word| word == player);
        match (answers.next()?, answers.next()) {
            ((last, Self::Number(second)), Some((before, Self::Number(first))))
                if names(&before, "first") && names(&last, "second") && !names(&last, "first") =>
            {
                Some(Self::Pair(first, second))
            }
            ((_, given), _) => Some(given),
        }
    }

    fn from_line(line: &str) -> Option<Self> {
        let (all, after_label) = (words_of(line), words_of(line.rsplit([':', '=', '?']).next()?));
        let has = |wanted: &[&str]| all.iter().any(|word| wanted.contains(&word.as_str()));
        let number = |word: &String| word.parse().ok().filter(|number: &f64| !number.is_nan());
        let numbers = |words: &[String]| words.iter().filter_map(number).collect_vec();
        let named =
            |word: &String| Player::BOTH.into_iter().find(|own| own.to_string().to_lowercase() == *word);
        let player = |words: &[String]| words.iter().find_map(named);
        let is_denied = has(&["not", "cannot", "can't", "loses", "lose", "lost"]);
        let names_a_winner = has(&["wins", "win", "won", "winner"]) || all.len() == 1;
        Some(match (after_label.last()?.as_str(), &numbers(&after_label)[..], &numbers(&all)[..]) {
            ("true" | "yes", ..) => Self::Truth(true),
            ("false" | "no", ..) => Self::Truth(false),
            (_, _, []) if has(&["tie", "draw", "tied", "drawn"]) => Self::Winner(Outcome::Draw),
            (_, _, []) if is_denied => Self::Winner(Outcome::Win(player(&all)?.opponent())),
            _ if names_a_winner && let Some(winner) = player(&after_label) => {
                Self::Winner(Outcome::Win(winner))
            }
            (_, &[first, second], _) if after_label.len() == 2 => Self::Pair(first, second),
            (.., &[first, second]) if has(&["first"]) && has(&["second"]) => Self::Pair(first, second),
            (_, &[only], _) => Self::Number(only),
            _ => {
                // The answer is the last number, if it is the only one left or it ends a sentence.
                let words = without_asides(line);
                let is_an_ending =
                    line.contains(char::is_alphabetic) && words.last().and_then(number).is_some();
                let left = numbers(&words);
                Self::Number(*left.last().filter(|_| left.len() == 1 || is_an_ending)?)
            }
        })
    }

    /// C and C++ print a truth as 1 or 0, and a program that knows no draw may name the winner.
    /// Judges ask for −1 where there is no way.
    pub fn says(self, expected: Self) -> bool {
        let Self::Truth(truth) = expected else {
            let has_no_way = matches!(expected, Self::Number(number) if number.is_infinite());
            return self == expected || has_no_way && self == Self::Number(-1.0);
        };
        let winner = Outcome::Win(if truth { Player::First } else { Player::Second });
        [expected, Self::Number(f64::from(truth)), Self::Winner(winner)].contains(&self)
    }

    pub fn to_json(self) -> Value {
        let number = |number: f64| match number {
            _ if number.is_infinite() => json!(number.to_string()),
            _ if number as i64 as f64 == number => json!(number as i64),
            _ => json!(number),
        };
        match self {
            Self::Number(only) => number(only),
            Self::Pair(first, second) => json!([number(first), number(second)]),
            Self::Truth(truth) => json!(truth),
            Self::Winner(_) => json!(self.to_string()),
        }
    }
}

/// The words of a line, but for what stands in brackets or is about the row: `out of 55`, `4 piles`.
fn without_asides(line: &str) -> Vec<String> {
    const BEFORE: [&str; 6] = ["of", "total", "sum", "n", "case", "for"];
    const AFTER: [&str; 2] = ["piles", "moves"];
    let mut outside = line.split(['(', '[']).map(|part| part.rsplit([')', ']']).next().unwrap_or(part));
    let words = words_of(&outside.join(" "));
    let is_beside = |place: Option<usize>, marks: &[&str]| {
        place.and_then(|place| words.get(place)).is_some_and(|word| marks.contains(&word.as_str()))
    };
    let is_aside =
        |place: usize| is_beside(place.checked_sub(1), &BEFORE) || is_beside(Some(place + 1), &AFTER);
    words.iter().enumerate().filter(|&(place, _)| !is_aside(place)).map(|(_, word)| word.clone()).collect()
}

/// In lower case, and with each name of a player turned into `first` or `second`.
fn words_of(line: &str) -> Vec<String> {
    let spaced = line.to_lowercase().replace("'s", "").replace("player", " player ");
    let words = spaced.split(|letter: char| letter.is_whitespace() || "()[],!:=?".contains(letter));
    let words = words.map(|word| word.trim_end_matches('.')).filter(|word| !word.is_empty());
    let joined = words.map(str::to_owned).coalesce(|one, next| match (one.as_str(), next.as_str()) {
        ("player", "1" | "one" | "a") | ("first", "player") => Ok("first".into()),
        ("player", "2" | "two" | "b") | ("second", "player") => Ok("second".into()),
        _ => Err((one, next)),
    });
    let named = joined.map(|word| match word.as_str() {
        "alice" | "alex" | "p1" => "first".into(),
        "bob" | "lee" | "p2" => "second".into(),
        _ => word,
    });
    named.collect()
}

impl fmt::Display for Given {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        // Adding 0 turns a float's −0 into 0.
        let number =
            |number: f64| shortened(&(number + 0.0).to_string().replace('-', "−").replace("inf", "∞"), 24);
        formatter.write_str(&match *self {
            Self::Number(only) => number(only),
            Self::Pair(first, second) => format!("({}, {})", number(first), number(second)),
            Self::Truth(truth) => if truth { "True" } else { "False" }.into(),
            Self::Winner(Outcome::Win(player)) => player.to_string().to_lowercase(),
            Self::Winner(Outcome::Draw) => "draw".into(),
        })
    }
}
