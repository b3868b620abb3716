//! What a command says, and how it fails.

use std::error::Error;
use std::fmt::Display;
use std::io::{self, BufWriter, ErrorKind, Write};
use std::path::{Path, PathBuf};

use serde::Serialize;

use crate::export::NoSteps;
use crate::formats::ReadError;
use crate::formats::link::NoLink;
use crate::game::Rules;
use crate::solver::{Meaningless, Method, Solution};
use crate::text::{grouped, quoted};

/// Bad input, a failed read or write, or a [`WrongCall`].
pub type Failure = Box<dyn Error>;

/// Arguments that clap accepts one by one, but that make no sense.
#[derive(Debug, thiserror::Error)]
pub enum WrongCall {
    #[error("{} is no command, row or file. Try --help.", quoted(.0))]
    UnknownWord(String),
    #[error("The file's name must end in .png, .svg, .pdf, .gif, .csv or .tex, which says its format.")]
    UnknownFormat,
    #[error("The method {0} has no call tree. Use recursion, memo or two-move.")]
    NoCallTree(Method),
    #[error("--method chooses a call tree, and goes only with --view tree.")]
    MethodWithoutTree,
    #[error("--method and call trees go only with the usual rules, and these are {0}.")]
    MethodUnderRules(Rules),
    #[error("{0} does not go with a formula.")]
    WithFormula(&'static str),
    #[error("The strategy right does not go with left-only.")]
    RightFromTheLeft,
    #[error(transparent)]
    Reading(Meaningless),
    #[error(transparent)]
    Steps(NoSteps),
    #[error(transparent)]
    Site(NoLink),
}

/// Refusals whose advice fits only the command line.
#[derive(Debug, thiserror::Error)]
pub enum Refusal {
    #[error("{} already exists. Add --force to replace it, or choose another folder.", .0.display())]
    InTheWay(PathBuf),
    #[error("{} is a saved game, whose title, question, notes or formula would be lost. Add --force to replace it.", .0.display())]
    WrittenWork(PathBuf),
    #[error(
        "A match takes at most {} piles, and this row has {}. Use solve for the optimal game.",
        grouped(Solution::MOST_PILES_TO_PLAY), grouped(.0)
    )]
    MatchTooLong(usize),
    #[error("Cannot write the result: {0}")]
    Output(io::Error),
}

pub fn in_file(path: &Path, cause: impl Display) -> Failure {
    format!("{}: {cause}", path.display()).into()
}

/// With the flag that chooses, if the text can be read in several ways.
pub fn with_how_to_choose(error: ReadError) -> String {
    let advice = match (error.offers_rows(), error.offers_columns()) {
        (true, true) => {
            " Choose one with --case N, or use solve --all. If it is a table, choose with --column NUMBER."
        }
        (true, false) => " Choose one with --case N, or use solve --all.",
        (false, true) => " Choose with --column NAME_OR_NUMBER.",
        (false, false) => "",
    };
    format!("{error}{advice}")
}

pub fn print(result: impl Display) -> Result<(), Failure> {
    print_line(|output| write!(output, "{result}"))
}

pub fn print_json(result: &impl Serialize) -> Result<(), Failure> {
    print_line(|output| Ok(serde_json::to_writer(output, result)?))
}

/// A reader that has seen enough and closed the pipe is no failure.
fn print_line(write: impl FnOnce(&mut dyn Write) -> io::Result<()>) -> Result<(), Failure> {
    let mut output = BufWriter::with_capacity(1 << 16, io::stdout().lock());
    match write(&mut output).and_then(|()| writeln!(output)).and_then(|()| output.flush()) {
        Err(cause) if cause.kind() != ErrorKind::BrokenPipe => Err(Refusal::Output(cause).into()),
        _ => Ok(()),
    }
}

pub fn note(note: impl Display) {
    let _ = writeln!(io::stderr(), "note: {note}");
}
