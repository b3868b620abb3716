//! The command line.

mod arguments;
mod documents;
mod games;
mod input;

use std::{
    fmt::Display,
    io::{self, ErrorKind, Write},
    process::ExitCode,
};

use arguments::{Arguments, Subcommand};

use crate::{document::Document, files::Input};

/// What went wrong, in words for the user.
#[derive(Debug)]
enum Failure {
    /// Bad input, or a failed read or write.
    Input(String),
    WrongCall(String),
}

impl<Cause: std::error::Error> From<Cause> for Failure {
    fn from(cause: Cause) -> Self {
        Self::Input(cause.to_string())
    }
}

/// The row or the file that the command line names for the window.
pub struct Named {
    pub document: Document,
    pub input: Input,
    pub path: Option<std::path::PathBuf>,
}

pub type Opening = Option<Named>;

/// Runs a subcommand, or hands over to `open_window` if there is none.
pub fn run(open_window: impl FnOnce(Opening) -> Result<(), String>) -> ExitCode {
    let Arguments { subcommand, row } = Arguments::from_environment();
    let done = match subcommand {
        Some(Subcommand::Solve(solve)) => games::solve(&solve),
        Some(Subcommand::Match(contest)) => games::play_match(&contest),
        Some(Subcommand::Generate(generate)) => games::generate(&generate),
        Some(Subcommand::Export(export)) => documents::export(&export),
        Some(Subcommand::Worksheet(worksheet)) => documents::worksheet(&worksheet),
        None => input::for_window(&row).and_then(|opening| open_window(opening).map_err(Failure::Input)),
    };
    let (message, status) = match done {
        Ok(()) => return ExitCode::SUCCESS,
        Err(Failure::Input(message)) => (message, 1),
        Err(Failure::WrongCall(message)) => (message, 2),
    };
    // If standard error is closed too, the status is all that is left to say it with.
    let _ = writeln!(io::stderr(), "error: {message}");
    ExitCode::from(status)
}

/// A reader that has seen enough and closed the pipe is no failure.
fn print(result: impl Display) -> Result<(), Failure> {
    let mut output = io::stdout().lock();
    match output.write_all(format!("{result}\n").as_bytes()).and_then(|()| output.flush()) {
        Err(cause) if cause.kind() != ErrorKind::BrokenPipe => {
            Err(Failure::Input(format!("Cannot write the result: {cause}")))
        }
        _ => Ok(()),
    }
}

fn note(note: impl Display) {
    let _ = writeln!(io::stderr(), "note: {note}");
}
