//! Asking a program a question, and the messages of `assets/stone_driver/`.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use super::meaning::Given;
use super::moves::Moves;
use super::own_calls::OwnCalls;
use super::question::Question;
use crate::game::Stones;
use crate::text::{quoted, shortened};

pub const MOST_PRINTED: usize = 64 * 1024;

/// Runs one program.
pub trait Runner {
    /// It is asynchronous since a browser cannot wait.
    async fn ask(&mut self, request: Request<'_>) -> Result<Response, Halt>;
}

#[derive(Clone, Copy)]
pub struct Request<'a> {
    pub question: &'a Question,
    /// The function to call, among those that the program has offered.
    pub entry: Option<&'a str>,
    pub asking: Asking,
    /// Of processor time.
    pub seconds: f64,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Asking {
    /// For its entries. This comes first, and again after a crash or a time-out.
    ToBegin,
    Afresh,
    /// Without loading the program again.
    Again,
    /// For an insight, and not for the answer.
    Watched,
}

/// Why there is no verdict.
#[derive(Clone, Debug, thiserror::Error)]
pub enum Halt {
    #[error("It was stopped.")]
    Cancelled,
    #[error(
        "Checking a program needs Python 3.9 or newer, and none was found. Install it from python.org or with your system's package manager."
    )]
    NoPython,
    #[error("{} is no Python 3.9 or newer.", quoted(.0))]
    NotPython(String),
    #[error("The program could not be started: {0}")]
    NotStarted(String),
    #[error(
        "No program can be held to this formula: it has no input, or it fails on others of the same shape."
    )]
    NoCases,
}

#[derive(Clone, Default, Deserialize)]
#[serde(default)]
pub struct Response {
    #[serde(skip)]
    pub reaction: Reaction,
    #[serde(skip)]
    pub moves: Option<Moves>,
    pub printed: String,
    /// Something that was seen, and may be the cause of a fault.
    pub remark: String,
    pub seconds: f64,
    pub entries: Vec<(String, Role)>,
    pub insight: Insight,
}

/// When a function of the program is tried.
#[derive(Clone, Copy, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Role {
    Main,
    /// If nothing before it was right.
    Spare,
    /// If the function that calls it answers another question than the task's.
    Helper,
}

/// How a program works, as far as that can be watched.
#[derive(Clone, Default, Deserialize)]
pub struct Insight {
    pub calls: Option<OwnCalls>,
    pub early_read: Option<EarlyRead>,
    pub has_memo: bool,
    pub tables: Vec<SeenTable>,
}

impl Insight {
    pub fn all_tables(&self) -> Vec<SeenTable> {
        let table_of = |calls: &OwnCalls| SeenTable { name: calls.signature.clone(), cells: calls.results() };
        self.calls.iter().map(table_of).chain(self.tables.clone()).collect()
    }
}

/// A table or a memo as a run has left it, or the results of a recursive function.
#[derive(Clone, Deserialize)]
pub struct SeenTable {
    pub name: String,
    pub cells: Vec<(Vec<i64>, Value)>,
}

/// A cell that was read before it was filled.
#[derive(Clone, Deserialize)]
pub struct EarlyRead {
    pub words: String,
    pub cell: Vec<i64>,
    pub held: Option<Stones>,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub enum Reaction {
    Answered(Given),
    Failed(Fault),
    TookTooLong,
    /// It was not asked for an answer.
    #[default]
    Ready,
}

#[derive(Clone, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Fault {
    Error(Exception),
    /// Nothing takes the input. These are the functions that there are.
    NoEntry(Vec<String>),
    /// An answer with none of the meanings, as the program wrote it.
    Meaningless(String),
    /// The process ended, and this says how.
    Crash(String),
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Deserialize)]
pub struct Exception {
    pub message: String,
    /// A notebook's cell or a helper's file. Empty for the program's own text.
    pub place: String,
    pub line: Option<usize>,
    /// The calls of a recursion that has run past its end.
    pub unstopped_calls: String,
}

/// A Python program. As JSON, it is the driver's first message.
#[derive(Clone, Debug, Default, Serialize)]
pub struct Script {
    /// Its text or a notebook's cells, each with its place.
    pub parts: Vec<(String, String)>,
    /// The texts that it may import, by name.
    pub helpers: BTreeMap<String, String>,
    /// The function to call, if the program has one of this name.
    pub function: Option<String>,
}

impl Request<'_> {
    pub fn message(self) -> String {
        let Self { question, entry, asking, .. } = self;
        let (inputs, text, size) = (question.to_json(), question.as_input(), question.extent());
        json!({"inputs": inputs, "text": text, "size": size, "entry": entry, "asking": asking}).to_string()
    }
}

#[derive(Deserialize)]
struct Message {
    /// What a function returned.
    value: Option<Value>,
    /// What a script printed.
    output: Option<String>,
    fault: Option<Fault>,
    #[serde(flatten)]
    response: Response,
}

impl Response {
    pub fn of(reaction: Reaction) -> Self {
        Self { reaction, ..Self::default() }
    }

    pub fn from_message(text: &str) -> Self {
        let Ok(Message { value, output, fault, mut response }) = serde_json::from_str(text) else {
            return Self::of(Reaction::Failed(Fault::Crash("its answer could not be read".into())));
        };
        if let Some(value) = value {
            let as_written = value["other"].as_str().map_or_else(|| value.to_string(), str::to_owned);
            response.reaction = Reaction::from_given(Given::from_value(&value), shortened(&as_written, 60));
            response.moves = value.as_array().and_then(|parts| parts.iter().find_map(Moves::from_value));
        }
        let reaction = fault.map(Reaction::Failed).or(output.as_deref().map(Reaction::from_output));
        Self { reaction: reaction.unwrap_or(response.reaction), ..response }
    }
}

impl Reaction {
    pub fn from_output(output: &str) -> Self {
        let last_line = output.trim_end().lines().next_back();
        Self::from_given(Given::from_output(output), last_line.map_or("nothing".into(), quoted))
    }

    fn from_given(given: Option<Given>, as_written: String) -> Self {
        given.map_or(Self::Failed(Fault::Meaningless(as_written)), Self::Answered)
    }

    /// Whether the program is no longer running.
    pub fn is_fatal(&self) -> bool {
        matches!(self, Self::TookTooLong | Self::Failed(Fault::Crash(_)))
    }
}
