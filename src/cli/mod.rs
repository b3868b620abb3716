//! The command line.

mod arguments;
mod check;
mod console;
mod export;
mod formula;
mod games;
mod input;
mod source;
mod worksheet;

use std::io::{self, Write};
use std::process::ExitCode;

use crate::platform;
use crate::workspace::Opened;
use arguments::{Arguments, Subcommand};
use console::{Failure, WrongCall};

/// Runs a subcommand, or hands over to `open_window` if there is none.
pub fn run<WindowError: std::error::Error + 'static>(
    open_window: impl FnOnce(Option<Opened>) -> Result<(), WindowError>,
) -> ExitCode {
    let Arguments { subcommand, row } = Arguments::from_environment();
    let done = match subcommand {
        Some(Subcommand::Solve(solve)) => games::solve(&solve),
        Some(Subcommand::Match(contest)) => games::play_match(&contest),
        Some(Subcommand::Generate(generate)) => games::generate(&generate),
        Some(Subcommand::Export(export)) => export::export(&export),
        Some(Subcommand::Worksheet(worksheet)) => worksheet::worksheet(&worksheet),
        Some(Subcommand::Link(link)) => games::link(&link),
        Some(Subcommand::Check(check)) => return check::check(&check).unwrap_or_else(fail),
        None => {
            platform::leave_own_console();
            let done = input::for_window(&row).and_then(|opened| Ok(open_window(opened)?));
            done.inspect_err(|failure| platform::alert(&failure.to_string()))
        }
    };
    done.map_or_else(fail, |()| ExitCode::SUCCESS)
}

fn fail(failure: Failure) -> ExitCode {
    let status = if failure.is::<WrongCall>() { 2 } else { 1 };
    // If standard error is closed too, the status is all that is left to say it with.
    let _ = writeln!(io::stderr(), "error: {failure}");
    ExitCode::from(status)
}
