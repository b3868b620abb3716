//! The command `check`.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::process::ExitCode;
use std::sync::Arc;

use clap::{Args, value_parser};
use itertools::{Itertools, chain};

use super::console::{Failure, Refusal, in_file, note, print};
use super::input::read_formula_and_game;
use super::source::RulesFlag;
use crate::export::marks::{self, Grading};
use crate::game::{Row, Stones};
use crate::marking::{
    Author, Examination, Gradebook, HandIn, KnownMistake, MOST_TIMED_PILES, Mark, Meaning, Model, Points,
    Question, Report, Terms, Verdict, naming,
};
use crate::platform::{self, ContestRunner, Marking, Tables};
use crate::solver::Progress;
use crate::text::{counted, shortened};

const NOT_ALL_RIGHT: u8 = 3;

#[derive(Args)]
pub struct Check {
    /// Programs, or a class's download as a folder or a zip
    #[arg(value_name = "FILE_FOLDER_OR_ZIP", required_unless_present = "command")]
    pub paths: Vec<PathBuf>,
    /// A contest program in any language, such as "java Main"
    #[arg(long, conflicts_with = "paths")]
    pub command: Option<String>,
    #[command(flatten)]
    pub rules: RulesFlag,
    /// Hold the programs to this formula's answer: its text, or a saved game that has one
    #[arg(long, value_name = "FILE", conflicts_with_all = ["given", "returns", "negative"])]
    pub formula: Option<PathBuf>,
    /// What the answers mean [default: whichever fits most of them]
    #[arg(long, value_name = "MEANING")]
    pub returns: Option<Meaning>,
    /// The function to call, in each program that has one of this name
    #[arg(long, value_name = "NAME")]
    pub function: Option<String>,
    /// Try negative piles too
    #[arg(long)]
    pub negative: bool,
    /// Try no pile of 0 stones, and no number of a formula at 0
    #[arg(long, conflicts_with = "negative")]
    pub positive: bool,
    /// Try only rows of even length
    #[arg(long)]
    pub even: bool,
    /// The largest pile to try [default: 1,000, or 20 for a formula]
    #[arg(long, value_name = "N")]
    #[arg(value_parser = value_parser!(Stones).range(1..=Row::MOST_STONES))]
    pub largest: Option<Stones>,
    /// The longest row to try. A formula's inputs stop at 60
    #[arg(long, value_name = "N", default_value_t = Terms::default().most_piles as u64)]
    #[arg(value_parser = value_parser!(u64).range(2..=Row::MOST_PILES as u64))]
    pub most_piles: u64,
    /// The Python to use [default: the first that is found]
    #[arg(long, value_name = "PROGRAM")]
    pub python: Option<String>,
    /// Print one JSON object for each program
    #[arg(long)]
    pub json: bool,
    /// Also write the verdicts to this file
    #[arg(long, value_name = "FILE")]
    pub csv: Option<PathBuf>,
    /// The folder for marks.csv, feedback/ and gradebook.csv
    #[arg(short, long, value_name = "DIR")]
    pub output: Option<PathBuf>,
    /// The sheet that Canvas or Moodle exported, to be written back with the points
    #[arg(long, value_name = "FILE", requires = "output")]
    pub gradebook: Option<PathBuf>,
    /// The gradebook's column for the points [default: Grade, or else a new one]
    #[arg(long, value_name = "NAME", requires = "gradebook")]
    pub mark_column: Option<String>,
    /// The points for a right program, and for a slow one
    #[arg(long, value_name = "RIGHT,SLOW", default_value = "10,5", value_parser = points)]
    pub points: Points,
    /// Replace the files of an earlier marking
    #[arg(long, requires = "output")]
    pub force: bool,
}

fn points(text: &str) -> Result<Points, &'static str> {
    let numbers = text.split(',').map(|number| number.trim().parse::<f64>().ok());
    match numbers.collect_tuple() {
        Some((Some(right), Some(slow))) if right.is_finite() && (0.0..=right).contains(&slow) => {
            Ok(Points { right, slow })
        }
        _ => Err("write two numbers from 0 up, the larger first, such as 10,5"),
    }
}

pub fn check(arguments: &Check) -> Result<ExitCode, Failure> {
    let terms = Terms {
        rules: arguments.rules.given.unwrap_or_default(),
        returns: arguments.returns,
        has_negative_piles: arguments.negative,
        has_empty_piles: !arguments.positive,
        has_even_rows: arguments.even,
        largest_pile: arguments.largest.unwrap_or(Terms::default().largest_pile),
        model: arguments.formula.as_deref().map(|path| model(path, arguments.largest)).transpose()?,
        most_piles: (arguments.most_piles as usize).min(Terms::MOST_PILES),
    };
    if terms.most_piles as u64 != arguments.most_piles {
        note(format!("No test row has more than {}.", counted(Terms::MOST_PILES, "pile")));
    }
    let (hand_ins, grading) = (platform::hand_ins_at(&arguments.paths)?, grading(arguments)?);
    check_outputs(arguments, &hand_ins, &grading)?;
    if hand_ins.len() > 1 {
        note(format!(
            "Running the programs of {}. They run with your rights, so mark only programs that you trust.",
            counted(hand_ins.len(), "student")
        ));
    }

    let progress = &Arc::new(Progress::default());
    platform::cancel_on_interrupt(progress.clone());
    let marking = Marking {
        examination: &Examination::new(terms.clone()),
        python: arguments.python.as_deref().unwrap_or_default(),
        function: arguments.function.as_deref(),
        tables: if arguments.output.is_some() { Tables::OnTheFailingRow } else { Tables::None },
        progress,
    };
    let (mut marks, mut printing) = (Vec::new(), Ok(()));
    let mut deliver = |mark: Mark| {
        let in_a_line = if arguments.json { marks::json } else { in_words };
        for (file, report) in &with_advice(&mark).reports {
            if printing.is_ok() {
                printing = print(in_a_line(&mark.author, file, report));
            }
        }
        marks.push(mark);
    };
    let ending = pollster::block_on(async {
        let Some(command) = &arguments.command else {
            // The lines come in the order of the class, whoever is finished first.
            let (mut early, mut next) = (BTreeMap::new(), 0);
            let in_order = |place, mark| {
                early.insert(place, mark);
                while let Some(mark) = early.remove(&next) {
                    deliver(mark);
                    next += 1;
                }
            };
            let ending = marking.mark_all(&hand_ins, in_order).await;
            early.into_values().for_each(deliver);
            return ending;
        };
        let (report, table) = marking.judge(ContestRunner::of_command(command, progress)).await?;
        deliver(Mark { author: Author::default(), reports: vec![(command.clone(), report)], table });
        Ok(())
    });

    if !marks.is_empty() {
        write_results(arguments, &marks, &terms, &grading)?;
        let left = hand_ins.iter().filter(|own| !marks.iter().any(|mark| mark.is_for(own)));
        naming("Not marked", &left.map(|own| own.author.name.clone()).collect_vec())
            .inspect(|words| note(words));
    }
    ending?;
    let are_all_right =
        marks.iter().flat_map(|mark| &mark.reports).all(|(_, report)| report.verdict == Verdict::Right);
    printing.map(|()| if are_all_right { ExitCode::SUCCESS } else { NOT_ALL_RIGHT.into() })
}

/// A saved game's row gives the shape of the test rows, unless their `largest` pile is given.
fn model(path: &Path, largest: Option<Stones>) -> Result<Model, Failure> {
    let (formula, game) = read_formula_and_game(path)?;
    let row = game.filter(|_| largest.is_none()).map(|game| game.row).unwrap_or_default();
    Ok(Model::new(formula, &row, largest.unwrap_or(Model::LARGEST_PILE)))
}

fn grading(arguments: &Check) -> Result<Grading, Failure> {
    let read = |path| Gradebook::read(&platform::read_file(path)?).map_err(|cause| in_file(path, cause));
    let gradebook = arguments.gradebook.as_deref().map(read).transpose()?;
    Ok(Grading { points: arguments.points, gradebook, column: arguments.mark_column.clone() })
}

/// Before anything runs, so that no marking is lost.
fn check_outputs(arguments: &Check, hand_ins: &[HandIn], grading: &Grading) -> Result<(), Failure> {
    let set =
        arguments.output.iter().flat_map(|folder| platform::files_of_marks(folder, grading)).collect_vec();
    let programs = hand_ins.iter().flat_map(|hand_in| &hand_in.files).map(|file| PathBuf::from(&file.shown));
    let named = chain!(&arguments.paths, &arguments.gradebook, &arguments.formula);
    let inputs = programs.chain(named.cloned());
    let outputs = set.iter().chain(&arguments.csv).filter(|path| platform::exists(path)).collect_vec();
    inputs.cartesian_product(outputs).try_for_each(|(input, output)| platform::spare_file(&input, output))?;
    match set.into_iter().find(|path| platform::exists(path) && !arguments.force) {
        Some(path) => Err(Refusal::InTheWay(path).into()),
        None => Ok(arguments.output.as_deref().map_or(Ok(()), platform::create_folder)?),
    }
}

fn write_results(arguments: &Check, marks: &[Mark], terms: &Terms, grading: &Grading) -> Result<(), Failure> {
    if marks.len() > 1 {
        note(Mark::summary(marks));
    }
    if let Some(path) = &arguments.csv {
        let advised = marks.iter().map(with_advice).collect_vec();
        platform::write_file(path, &marks::csv(&advised, grading.points)?)?;
    }
    if let Some(folder) = &arguments.output {
        let notes =
            pollster::block_on(platform::write_marks(folder, marks, terms, grading, &Progress::default()));
        notes.map_err(|cause| cause as Failure)?.iter().for_each(note);
        note(format!("Wrote the marks and the feedback to {}.", folder.display()));
    }
    Ok(())
}

/// Names the flag for a promise that a program may have relied on.
fn with_advice(mark: &Mark) -> Mark {
    let mut mark = mark.clone();
    for (_, report) in &mut mark.reports {
        if report.mistake == Some(KnownMistake::EvenRowsOnly) {
            report.message += " If the task promised even rows, add --even.";
        } else if report.question.as_ref().is_some_and(|question| question.piles().len() > MOST_TIMED_PILES) {
            report.message += " If the task promised shorter rows, add --most-piles N.";
        } else if report.question.as_ref().is_some_and(Question::has_a_zero) {
            report.message += " If the task promised no 0, add --positive.";
        }
    }
    mark
}

fn in_words(author: &Author, file: &str, report: &Report) -> String {
    const MOST_LINES_PRINTED: usize = 10;
    let printed = report.printed.lines().tail(MOST_LINES_PRINTED);
    let printed = printed.map(|line| format!("\n  printed: {}", shortened(line, 200))).join("");
    let name = shortened(&author.name, 100);
    let whose = if file.contains(&author.name) { String::new() } else { format!(" ({name})") };
    format!("{}{whose}: {}. {}{printed}", shortened(file, 500), report.verdict, report.message)
}
