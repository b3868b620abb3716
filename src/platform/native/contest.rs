//! Builds a contest program, and runs one in any language once for each row.

use std::fs;
use std::io::ErrorKind;
use std::process::Command;

use itertools::Itertools;
use tempfile::TempDir;

use super::process::{Process, not_started, scratch_folder};
use super::stopwatch::Stopwatch;
use crate::marking::{
    Asking, CALLER, Fault, Halt, Kind, MOST_PRINTED, Reaction, Report, Request, Response, Runner, Sources,
    Verdict,
};
use crate::solver::Progress;
use crate::text::shortened;

const SECONDS_TO_BUILD: f64 = 60.0;
/// How a shell says that it has found no such program, or cannot run it.
const NOT_RUNNABLE: &[i32] = if cfg!(windows) { &[9009] } else { &[126, 127] };
/// The limit of time ends a program that has outlived us. Java does not start under a limit of memory.
const LIMITS: &str = "ulimit -c 0; ulimit -f 32768; ulimit -t 60; ulimit -s 65520;";
const MEMORY_LIMIT: &str = "ulimit -v 2097152;";
const JAVA: &str = "java -Xmx1g -Xss64m -XX:+UseSerialGC -XX:TieredStopAtLevel=1 -XX:-UsePerfData -cp .";

pub struct ContestRunner<'a> {
    /// As it would be typed in a terminal.
    command: String,
    /// Where it was built. With none, it runs in the user's own folder.
    folder: Option<TempDir>,
    progress: &'a Progress,
}

#[cfg(unix)]
fn in_a_shell(line: &str) -> Command {
    let mut shell = Command::new("sh");
    shell.args(["-c", line]);
    shell
}

#[cfg(windows)]
fn in_a_shell(line: &str) -> Command {
    let mut shell = Command::new("cmd");
    std::os::windows::process::CommandExt::raw_arg(&mut shell, format!("/S /C \"{line}\""));
    shell
}

/// The program, or the verdict on one that cannot be built.
pub fn built<'a>(
    sources: &Sources,
    progress: &'a Progress,
) -> Result<Result<ContestRunner<'a>, Box<Report>>, Halt> {
    let folder = scratch_folder().map_err(not_started)?;
    for (name, text) in &sources.files {
        fs::write(folder.path().join(name), text).map_err(not_started)?;
    }
    let (compilers, flags): (&[&str], &[&str]) = match sources.kind {
        Kind::Java => (&["javac"], &["-encoding", "UTF-8", "-nowarn", "-d", "."]),
        Kind::C => (&["cc", "gcc", "clang"], &["-O2", "-w", "-o", "program", "-lm"]),
        _ => (&["c++", "g++", "clang++"], &["-O2", "-w", "-std=gnu++2a", "-o", "program"]),
    };
    let (main_name, main_text) = &sources.files[0];
    let is_included =
        |name: &str| sources.files.iter().any(|(_, text)| text.contains(&format!("\"{name}\"")));
    let is_unit = |&name: &&String| match (sources.kind, name.trim_end_matches(".java")) {
        (Kind::Java, class) => main_text.contains(class) || class == CALLER || name == main_name,
        _ => !name.contains(".h") && !is_included(name),
    };
    let units = sources.files.iter().map(|(name, _)| name).filter(is_unit);
    let units = units.map(|name| format!("./{name}")).collect_vec();
    let mut started = compilers.iter().map(|compiler| {
        let mut command = Command::new(compiler);
        command.args(&units).args(flags).current_dir(&folder).env("LC_ALL", "C");
        Process::start(command)
    });
    let Some(compiler) =
        started.find(|own| !own.as_ref().is_err_and(|cause| cause.kind() == ErrorKind::NotFound))
    else {
        let reason = format!("It needs a compiler, and this computer has no {}.", compilers.join(" or "));
        return Ok(Err(Report::new(Verdict::Unread, reason).into()));
    };
    let ended = compiler.map_err(not_started)?.finish("", Stopwatch::new(SECONDS_TO_BUILD, 0.0, progress))?;
    if !ended.as_ref().is_some_and(|ended| ended.status.success()) {
        let printed = ended.map(|ended| ended.complaints).unwrap_or("It took too long.".into());
        let first =
            printed.lines().find(|line| line.contains("error")).unwrap_or(&printed).trim_start_matches("./");
        let line = first.strip_prefix(main_name).and_then(|rest| rest.split(':').nth(1)?.parse().ok());
        let report = Report::new(Verdict::Error, format!("It does not compile: {}", shortened(first, 300)));
        return Ok(Err(Report { line, printed, ..report }.into()));
    }
    let command = match (sources.kind, cfg!(windows)) {
        (Kind::Java, true) => format!("{JAVA} {}", sources.class),
        (Kind::Java, false) => format!("{{ {LIMITS} }} 2>&-; exec {JAVA} {}", sources.class),
        (_, true) => r".\program".into(),
        (_, false) => format!("{{ {LIMITS} {MEMORY_LIMIT} }} 2>&-; exec ./program"),
    };
    Ok(Ok(ContestRunner { command, folder: Some(folder), progress }))
}

impl<'a> ContestRunner<'a> {
    pub fn of_command(command: &str, progress: &'a Progress) -> Self {
        Self { command: command.into(), folder: None, progress }
    }
}

impl Runner for ContestRunner<'_> {
    async fn ask(&mut self, request: Request<'_>) -> Result<Response, Halt> {
        if matches!(request.asking, Asking::ToBegin | Asking::Watched) {
            return Ok(Response::default());
        }
        let mut command = in_a_shell(&self.command);
        self.folder.as_ref().map(|folder| command.current_dir(folder));
        let process = Process::start(command).map_err(not_started)?;
        let stopwatch = Stopwatch::new(request.seconds, 0.0, self.progress);
        let Some(ended) = process.finish(&request.question.as_input(), stopwatch)? else {
            return Ok(Response::of(Reaction::TookTooLong));
        };
        // `cmd` has no status of its own for a missing program.
        let is_missing = ended.status.code().is_some_and(|code| NOT_RUNNABLE.contains(&code))
            || cfg!(windows) && ended.complaints.contains("is not recognized as an internal");
        let crash = |how| Reaction::Failed(Fault::Crash(how));
        let reaction = match ended.complaints.lines().find(|line| !line.trim().is_empty()) {
            _ if ended.status.success() => Reaction::from_output(&ended.output),
            _ if is_missing && self.folder.is_none() => {
                return Err(not_started(shortened(&ended.complaints, 200)));
            }
            Some(line) => crash(format!("{} ({})", shortened(line, 200), ended.status)),
            None => crash(ended.status.to_string()),
        };
        let printed = ended.output + &ended.complaints;
        let start = printed.ceil_char_boundary(printed.len().saturating_sub(MOST_PRINTED));
        Ok(Response { printed: printed[start..].into(), seconds: ended.seconds, ..Response::of(reaction) })
    }
}
