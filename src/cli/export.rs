//! The command `export`.

use std::path::PathBuf;

use clap::{Args, ValueEnum};

use super::console::{Failure, WrongCall, note};
use super::input::{self, Destination};
use super::source::RowSource;
use crate::export::{Format, Style, Subject, View};
use crate::formula::Limits;
use crate::game::Setup;
use crate::platform;
use crate::solver::{Method, Progress, Reading};
use crate::table::FormulaTables;
use crate::workspace::Document;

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
    /// What to draw. With a formula, game is its choices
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

pub fn export(arguments: &Export) -> Result<(), Failure> {
    let format = Format::of(&arguments.output).ok_or(WrongCall::UnknownFormat)?;
    let view = match (arguments.view, arguments.method) {
        (ViewName::Table, None) => View::Table,
        (ViewName::Game, None) => View::Game,
        (ViewName::Table | ViewName::Game, Some(_)) => return Err(WrongCall::MethodWithoutTree.into()),
        (ViewName::Tree, Some(method @ (Method::Table | Method::Linear))) => {
            return Err(WrongCall::NoCallTree(method).into());
        }
        (ViewName::Tree, method) => View::Tree(method.unwrap_or(Method::Recursion)),
    };
    let style = Style {
        view,
        reading: arguments.reading,
        is_blank: arguments.blank,
        has_steps: arguments.steps,
        ..Style::default()
    };
    style.builds_up(format).map_err(WrongCall::Steps)?;
    let game = input::for_subcommand(&arguments.row, Destination::Figure(&arguments.output))?;
    let tabulate = |formula| FormulaTables::new(&formula, &game.row, Limits::FULL, &Progress::default());
    let formula = input::formula_of(&game)?.map(tabulate).transpose()?;
    if !game.rules.is_usual() && matches!(view, View::Tree(_)) && formula.is_none() {
        return Err(WrongCall::MethodUnderRules(game.rules).into());
    }
    arguments.reading.check(game.rules).map_err(WrongCall::Reading)?;
    Setup::check(game.row.len(), game.rules)?;
    let document = Document::new(game, None);
    // A formula that is not part of the way through its choices shows them all.
    let step = Some(document.step()).filter(|&step| step > 0 || formula.is_none()).unwrap_or(usize::MAX);
    let subject = Subject::of(&document, Style { step, ..style }, platform::font_with);
    let exported = Subject { formula, ..subject }.export(format, &Progress::default())?;
    platform::write_file(&arguments.output, &exported.bytes)?;
    exported.notes.iter().for_each(note);
    Ok(())
}
