//! The command `worksheet`.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use clap::Args;
use clap::builder::PossibleValuesParser;

use super::console::{Failure, Refusal, WrongCall, in_file, note, print};
use super::games::seed_or_fresh;
use super::input::{formula_of, read_formula_and_game};
use super::source::RulesFlag;
use crate::export::worksheets::{Ask, Paper, SetPlan};
use crate::formats::class_list::ClassList;
use crate::formats::{Hints, Input};
use crate::formula::{Data, Formula};
use crate::game::{Rules, Stones};
use crate::solver::{Progress, Reading, Seeded};
use crate::teaching::homework::generator::{Kind, generate};
use crate::teaching::homework::{self, MIXED_WINNERS, Rows, Student};
use crate::text::counted;
use crate::{formats, platform};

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
    /// What each sheet asks, of table, recurrence, answer, choices and time. With none, only --question is asked [default: table,answer,choices]
    #[arg(long, value_name = "A,B", value_delimiter = ',', num_args = 0..=1)]
    pub ask: Option<Vec<Ask>>,
    /// A file with a recurrence, or a saved game that has one. Each student gets inputs like those that it has
    #[arg(long, value_name = "FILE")]
    pub formula: Option<PathBuf>,
    /// For a formula: a row whose length and span of values each student's has
    #[arg(long, value_name = "PILES", requires = "formula", conflicts_with_all = ["piles", "kind", "row"])]
    pub like: Option<String>,
    /// One row for the whole class, and a formula's inputs as they are
    #[arg(long, value_name = "PILES", conflicts_with_all = ["piles", "kind"])]
    pub row: Option<String>,
    /// Also write a PDF for each student, in sheets/
    #[arg(long)]
    pub separate: bool,
    /// The length of each row [default: 5, or that of a formula's first list]
    #[arg(long, value_name = "N")]
    pub piles: Option<usize>,
    /// The point that each row makes [default: greedy-errs]
    #[arg(long, value_parser = PossibleValuesParser::new(Kind::ALL.iter().map(<&str>::from).chain([MIXED_WINNERS])))]
    pub kind: Option<String>,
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

pub fn worksheet(arguments: &Worksheet) -> Result<(), Failure> {
    let &Worksheet { reading, paper, .. } = arguments;
    let folder = &arguments.output;
    let given = arguments.row.as_ref().or(arguments.like.as_ref());
    let given = given.map(|text| formats::read_text(text, &Hints::default())).transpose()?;
    let (formula, saved) = match (&arguments.formula, &given) {
        (Some(path), _) => read_formula_and_game(path).map(|(formula, game)| (Some(formula), game))?,
        (None, Some(input)) => (formula_of(&input.game)?, Some(input.game.clone())),
        (None, None) => (None, None),
    };
    let is_hidden = saved.as_ref().is_some_and(|game| game.view.hides_formula);
    let asks = arguments.ask.as_deref().unwrap_or(if is_hidden { &Ask::WHILE_HIDDEN } else { &Ask::USUAL });
    let own_rules = given.as_ref().map(|input| input.game.rules);
    let rules = arguments.rules.given.or(own_rules).unwrap_or_default();
    reading.check(rules).map_err(WrongCall::Reading)?;
    for path in platform::files_of_a_set(folder) {
        for input in arguments.names.iter().chain(&arguments.formula) {
            platform::spare_file(input, &path)?;
        }
        if platform::exists(&path) && !arguments.force {
            return Err(Refusal::InTheWay(path).into());
        }
    }
    let students = match &arguments.names {
        Some(path) => students_in(path, arguments)?,
        None => homework::unnamed(arguments.students.unwrap_or(0)),
    };
    let seed =
        if arguments.row.is_some() { arguments.seed.unwrap_or(0) } else { seed_or_fresh(arguments.seed) };
    let own_row = saved.map(|game| game.row.to_vec()).filter(|_| arguments.piles.is_none());
    let rows = rows(arguments, given, formula.as_deref(), own_row, rules, seed)?;
    let plan = SetPlan {
        students,
        rows,
        formula: formula.map(|formula| formula.text.clone()),
        asks: asks.iter().copied().collect(),
        heading: arguments.heading.clone().unwrap_or_default(),
        question: arguments.question.clone().unwrap_or_default(),
        is_separate: arguments.separate,
        rules,
        seed,
        reading,
        paper,
    };

    let worksheets = plan.make(platform::font_with, &Progress::default())?;
    // From here on Ctrl+C cancels nothing, so that no set is left half replaced.
    platform::cancel_on_interrupt(Arc::default());
    platform::write_set(folder, &worksheets.files, platform::files_of_a_set(folder))?;
    worksheets.notes.iter().for_each(note);
    print(format!("Wrote {} and the key to {}", counted(plan.students.len(), "worksheet"), folder.display()))
}

fn rows(
    arguments: &Worksheet,
    given: Option<Input>,
    formula: Option<&Formula>,
    own_row: Option<Vec<Stones>>,
    rules: Rules,
    seed: u64,
) -> Result<Rows, Failure> {
    if let Some(Input { game, notes, .. }) = given {
        notes.iter().for_each(note);
        return Ok(if arguments.like.is_some() { Rows::Like } else { Rows::OneForAll }(game.row.to_vec()));
    }
    let mut inputs = formula.iter().flat_map(|formula| &formula.inputs).map(|input| &input.data);
    let list = inputs.find(|data| matches!(data, Data::List(_))).map(Data::len);
    let piles = arguments.piles.or(list).unwrap_or(homework::DEFAULT_PILES);
    Ok(match (formula, &arguments.kind) {
        (Some(formula), _) if !formula.needs_row => Rows::Like(Vec::new()),
        // The kinds of row are those of the game, and mean nothing to another problem.
        (Some(formula), None) if formula.is_its_own_problem() => {
            let made_up =
                || generate(Kind::Any, piles, Rules::USUAL, &mut Seeded::new(seed)).map(|row| row.to_vec());
            Rows::Like(own_row.map_or_else(made_up, Ok)?)
        }
        (_, Some(kind)) => Rows::OneEach { piles, kind: kind.parse().ok() },
        (_, None) => Rows::OneEach { piles, kind: Some(Kind::for_homework(piles, rules)) },
    })
}

fn students_in(path: &Path, arguments: &Worksheet) -> Result<Vec<Student>, Failure> {
    let unreadable = |cause| in_file(path, cause);
    let list = ClassList::read(&platform::read_file(path)?).map_err(unreadable)?;
    let header = list.header().filter(|_| !arguments.no_header);
    let layout = match &arguments.name_columns[..] {
        [] => list.guess_layout(header),
        wanted => list.layout_of(wanted, !arguments.no_header),
    };
    let no_header =
        if header.is_some() { "" } else { ", and add --no-header if the first line is a student" };
    let advice = format!("Choose with --name-columns A,B, by header or by number from 1{no_header}.");
    let layout = layout.map_err(|doubt| in_file(path, format!("{doubt} {advice}")))?;
    let listed = list.listed(&layout);
    list.notes(&layout, &listed).map_err(unreadable)?.iter().for_each(note);
    Ok(listed.into_iter().filter(|line| line.gets_a_sheet).map(|line| line.student).collect())
}
