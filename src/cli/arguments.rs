use std::env;
use std::ffi::OsString;
use std::num::NonZeroUsize;
use std::path::PathBuf;

use clap::builder::PossibleValue;
use clap::{Args, Parser, ValueEnum};

use crate::export::worksheets::Paper;
use crate::formats::Mode;
use crate::game::Rules;
use crate::solver::{Method, Reading, Strategy};
use crate::teaching::generator::Kind;
use crate::teaching::homework;
use crate::teaching::judging::Meaning;

/// Teach dynamic programming with the Stone Game. With no command, opens the window.
#[derive(Parser)]
#[command(name = "stone-game", version, args_conflicts_with_subcommands = true)]
pub struct Arguments {
    #[command(subcommand)]
    pub subcommand: Option<Subcommand>,
    #[command(flatten)]
    pub row: RowSource,
}

#[derive(clap::Subcommand)]
pub enum Subcommand {
    /// Say who wins a row, and how
    Solve(Solve),
    /// Play two strategies against each other
    Match(Match),
    /// Write the table, a call tree or the game as a figure
    Export(Export),
    /// Print a row that makes a point
    Generate(Generate),
    /// Write a worksheet for each student, and the answer key
    Worksheet(Worksheet),
    /// Judge students' programs. They run with your rights
    Check(Check),
    /// Print a link that opens the game on the site
    Link(Link),
}

#[derive(Args)]
pub struct RowSource {
    /// The piles, or one file: a saved game, or any text with a row in it. After a command, - or nothing reads standard input
    #[arg(value_name = "ROW")]
    pub words: Vec<OsString>,
    /// The first number is the count of piles
    #[arg(long)]
    pub count_first: bool,
    /// The column that holds the piles: its header, or its number from 1
    #[arg(long, value_name = "NAME_OR_NUMBER")]
    pub column: Option<String>,
    /// The row to take from a text that holds several, counted from 1
    #[arg(long, value_name = "N")]
    pub case: Option<NonZeroUsize>,
    #[command(flatten)]
    pub rules: RulesFlag,
}

#[derive(Args)]
pub struct RulesFlag {
    /// Changes to the usual game, with commas between them: take=K, take=any, left-only, both-ends, score-rest, fewest, greedy-second
    #[arg(long = "rules", value_name = "RULES")]
    pub given: Option<Rules>,
}

#[derive(Args)]
pub struct Report {
    /// Print one JSON object
    #[arg(long)]
    pub json: bool,
    /// Also write the game to this file
    #[arg(long, value_name = "FILE")]
    pub save: Option<PathBuf>,
}

#[derive(Args)]
pub struct Solve {
    #[command(flatten)]
    pub row: RowSource,
    #[command(flatten)]
    pub report: Report,
    /// Solve every row of a text that holds several
    #[arg(long, conflicts_with_all = ["case", "save"])]
    pub all: bool,
    /// How to solve it [default: the fastest]
    #[arg(long)]
    pub method: Option<Method>,
}

#[derive(Args)]
pub struct Match {
    #[command(flatten)]
    pub row: RowSource,
    #[command(flatten)]
    pub report: Report,
    /// How First plays
    #[arg(long, value_name = "STRATEGY")]
    pub first: Strategy,
    /// How Second plays
    #[arg(long, value_name = "STRATEGY")]
    pub second: Strategy,
    /// Repeats the random strategy's moves
    #[arg(long, value_name = "N")]
    pub seed: Option<u64>,
}

#[derive(Clone, Copy, PartialEq, Eq, ValueEnum)]
pub enum ViewName {
    Table,
    Tree,
    Game,
}

#[derive(Args)]
pub struct Export {
    #[command(flatten)]
    pub row: RowSource,
    /// The file to write: .png, .svg, .pdf, .gif, .csv or .tex
    #[arg(short, long, value_name = "FILE")]
    pub output: PathBuf,
    /// What to draw
    #[arg(long, default_value = "table")]
    pub view: ViewName,
    /// Whose call tree: recursion, memo or two-move [default: recursion]
    #[arg(long)]
    pub method: Option<Method>,
    /// What the cells hold: the mover's lead, First's lead or the mover's score
    #[arg(long, default_value = "mover")]
    pub reading: Reading,
    /// Leave out the answers
    #[arg(long)]
    pub blank: bool,
    /// A page for each cell or move, in a PDF. A GIF always has them
    #[arg(long)]
    pub steps: bool,
}

#[derive(Args)]
pub struct Generate {
    /// The length of the row
    #[arg(long, value_name = "N")]
    pub piles: usize,
    /// The point that it makes
    #[arg(long, default_value = "any")]
    pub kind: Kind,
    #[command(flatten)]
    pub rules: RulesFlag,
    /// The same seed gives the same row
    #[arg(long, value_name = "N")]
    pub seed: Option<u64>,
}

#[derive(Args)]
pub struct Worksheet {
    /// The folder for worksheets.pdf, key.pdf and key.csv
    #[arg(short, long, value_name = "DIR")]
    pub output: PathBuf,
    /// How many sheets to make, each with a line for the name
    #[arg(long, value_name = "N", required_unless_present = "names", conflicts_with = "names")]
    pub students: Option<usize>,
    /// A class list: one name to a line, or a table with a name column
    #[arg(long, value_name = "FILE")]
    pub names: Option<PathBuf>,
    /// The class list's columns that make up a name: headers, or numbers from 1
    #[arg(long, value_name = "A,B", value_delimiter = ',', requires = "names", conflicts_with = "students")]
    pub name_columns: Vec<String>,
    /// The class list's first line is a student
    #[arg(long, requires = "names", conflicts_with = "students")]
    pub no_header: bool,
    /// A line at the top of each sheet, such as the course and the due date
    #[arg(long, value_name = "TEXT")]
    pub heading: Option<String>,
    /// A last question, of your own
    #[arg(long, value_name = "TEXT")]
    pub question: Option<String>,
    /// One row for the whole class
    #[arg(long, value_name = "PILES", conflicts_with_all = ["piles", "kind"])]
    pub row: Option<String>,
    /// Also write a PDF for each student, in sheets/
    #[arg(long)]
    pub separate: bool,
    /// The length of each row
    #[arg(long, value_name = "N", default_value_t = homework::DEFAULT_PILES)]
    pub piles: usize,
    /// The point that each row makes [default: one best line and a mix of winners, which takes negative piles]
    #[arg(long)]
    pub kind: Option<Kind>,
    #[command(flatten)]
    pub rules: RulesFlag,
    /// The same seed gives the same set
    #[arg(long, value_name = "N")]
    pub seed: Option<u64>,
    /// What the cells hold: the mover's lead, First's lead or the mover's score
    #[arg(long, default_value = "mover")]
    pub reading: Reading,
    /// The size of the pages
    #[arg(long, default_value = "a4")]
    pub paper: Paper,
    /// Replace the files of an earlier set
    #[arg(long)]
    pub force: bool,
}

#[derive(Args)]
pub struct Check {
    /// Python programs, or folders of them
    #[arg(value_name = "FILE_OR_FOLDER", required_unless_present = "command")]
    pub paths: Vec<PathBuf>,
    /// A contest program in any language, such as "java Main"
    #[arg(long, conflicts_with = "paths")]
    pub command: Option<String>,
    #[command(flatten)]
    pub rules: RulesFlag,
    /// What the answers mean [default: whichever fits most of them]
    #[arg(long, value_name = "MEANING")]
    pub returns: Option<Meaning>,
    /// The function to call, where that is unclear
    #[arg(long, value_name = "NAME")]
    pub function: Option<String>,
    /// Try negative piles too
    #[arg(long)]
    pub negative: bool,
    /// The Python to use [default: the first that is found]
    #[arg(long, value_name = "PROGRAM")]
    pub python: Option<String>,
    /// Print one JSON object for each program
    #[arg(long)]
    pub json: bool,
    /// Also write the verdicts to this file
    #[arg(long, value_name = "FILE")]
    pub csv: Option<PathBuf>,
}

#[derive(Args)]
pub struct Link {
    #[command(flatten)]
    pub row: RowSource,
    /// Where the site is published
    #[arg(long, value_name = "ADDRESS")]
    pub site: String,
    /// The mode that it opens in
    #[arg(long)]
    pub mode: Option<Mode>,
    /// Open with the answers hidden
    #[arg(long)]
    pub hide: bool,
}

/// Lets clap read a type by its `name`, so that the lower layers need not know clap.
macro_rules! read_by_name {
    ($($choice:ty),+) => {$(
        impl ValueEnum for $choice {
            fn value_variants<'a>() -> &'a [Self] {
                &Self::ALL
            }

            fn to_possible_value(&self) -> Option<PossibleValue> {
                Some(PossibleValue::new(self.name()))
            }
        }
    )+};
}

read_by_name!(Method, Strategy, Reading, Kind, Paper, Meaning, Mode);

impl Arguments {
    /// Ends the process with status 2 after a wrong call, and with 0 after `--help`.
    pub fn from_environment() -> Self {
        Self::parse_from(env::args_os().map(shield_negative_pile))
    }
}

/// clap would take `-3,` or `"-3 8"` for a flag. With a space in front it is a value, and the
/// reader ignores the space.
fn shield_negative_pile(argument: OsString) -> OsString {
    match argument.to_str() {
        Some(text) if matches!(text.as_bytes(), [b'-', b'0'..=b'9', ..]) => format!(" {text}").into(),
        _ => argument,
    }
}
