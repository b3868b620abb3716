//! What a command says, and how it fails.

use std::{
    error::Error,
    fmt::Display,
    io::{self, ErrorKind, Write},
    path::PathBuf,
};

use crate::{
    formats::ReadError,
    game::Rules,
    solver::{Meaningless, Method, Solution},
    text::{grouped, quoted},
};

#[derive(Debug)]
pub enum Failure {
    /// Bad input, or a failed read or write.
    Input(Box<dyn Error>),
    WrongCall(WrongCall),
}

impl<Cause: Error + 'static> From<Cause> for Failure {
    fn from(cause: Cause) -> Self {
        Self::Input(Box::new(cause))
    }
}

/// Arguments that clap accepts one by one, but that make no sense.
#[derive(Debug, thiserror::Error)]
pub enum WrongCall {
    #[error("{} is no command, row or file. Try --help.", quoted(.0))]
    UnknownWord(String),
    #[error("The file's name must end in .png, .svg, .pdf, .csv or .tex, which says its format.")]
    UnknownFormat,
    #[error("The method {} has no call tree. Use recursion, memo or two-move.", .0.name())]
    NoCallTree(Method),
    #[error("--method and call trees go only with the usual rules, and these are {0}.")]
    MethodUnderRules(Rules),
    #[error("The strategy right does not go with left-only.")]
    RightFromTheLeft,
    #[error(transparent)]
    Reading(Meaningless),
}

/// Refusals whose advice fits only the command line.
#[derive(Debug, thiserror::Error)]
pub enum Refusal {
    #[error(
        "{}{cause}{}",
        path.as_ref().map(|path| format!("{}: ", path.display())).unwrap_or_default(),
        if cause.offers_columns() { " Choose with --column NAME_OR_NUMBER." } else { "" }
    )]
    Unreadable { path: Option<PathBuf>, cause: ReadError },
    #[error("{} already exists. Add --force to replace it, or choose another folder.", .0.display())]
    InTheWay(PathBuf),
    #[error(
        "A match takes at most {} piles, and this row has {}. Use solve for the optimal game.",
        grouped(Solution::MOST_PILES_TO_PLAY), grouped(.0)
    )]
    MatchTooLong(usize),
    #[error("{} holds no .py file.", .0.display())]
    NoPrograms(PathBuf),
    #[error("Cannot write the result: {0}")]
    Output(io::Error),
}

/// A reader that has seen enough and closed the pipe is no failure.
pub fn print(result: impl Display) -> Result<(), Failure> {
    let mut output = io::stdout().lock();
    match output.write_all(format!("{result}\n").as_bytes()).and_then(|()| output.flush()) {
        Err(cause) if cause.kind() != ErrorKind::BrokenPipe => Err(Refusal::Output(cause).into()),
        _ => Ok(()),
    }
}

pub fn note(note: impl Display) {
    let _ = writeln!(io::stderr(), "note: {note}");
}
