//! `export` and `worksheet`.

use std::path::Path;

use super::arguments::{Export, ViewName, Worksheet};
use super::console::{Failure, Refusal, WrongCall, note, print};
use super::games::seed_or_fresh;
use super::input::{self, Destination};
use crate::document::Document;
use crate::export::worksheets::SetPlan;
use crate::export::{Format, Style, Subject, View};
use crate::formats::class_list::ClassList;
use crate::formats::{self, Hints};
use crate::game::{Rules, Setup};
use crate::platform;
use crate::solver::{Method, Progress, Reading};
use crate::teaching::Program;
use crate::teaching::homework::{self, Rows, Student};
use crate::text::counted;

pub fn export(arguments: &Export) -> Result<(), Failure> {
    let format = Format::of(&arguments.output).ok_or(Failure::WrongCall(WrongCall::UnknownFormat))?;
    let view = match (arguments.view, arguments.method) {
        (ViewName::Table, _) => View::Table,
        (ViewName::Game, _) => View::Game,
        (ViewName::Tree, None | Some(Method::Recursion)) => View::Tree(Program::Recursion),
        (ViewName::Tree, Some(Method::Memo)) => View::Tree(Program::Memo),
        (ViewName::Tree, Some(Method::TwoMove)) => View::Tree(Program::TwoMove),
        (ViewName::Tree, Some(method)) => {
            return Err(Failure::WrongCall(WrongCall::NoCallTree(method)));
        }
    };
    let style = Style {
        view,
        reading: arguments.reading,
        is_blank: arguments.blank,
        has_steps: arguments.steps,
        ..Style::default()
    };
    style.builds_up(format).map_err(|cause| Failure::WrongCall(WrongCall::Steps(cause)))?;
    let game = input::for_subcommand(&arguments.row, Destination::Figure(&arguments.output))?;
    if !game.rules.is_usual() && (matches!(view, View::Tree(_)) || arguments.method.is_some()) {
        return Err(Failure::WrongCall(WrongCall::MethodUnderRules(game.rules)));
    }
    check_reading(arguments.reading, game.rules)?;
    Setup::check(game.row.len(), game.rules)?;
    let document = Document::new(game, None);
    let style = Style { step: document.step(), ..style };
    let exported = Subject::of(&document, style, platform::font_with).export(format, &Progress::default())?;
    platform::write_file(&arguments.output, &exported.bytes)?;
    exported.notes.iter().for_each(note);
    Ok(())
}

fn check_reading(reading: Reading, rules: Rules) -> Result<Reading, Failure> {
    reading.check(rules).map_err(|cause| Failure::WrongCall(WrongCall::Reading(cause)))
}

pub fn worksheet(arguments: &Worksheet) -> Result<(), Failure> {
    let &Worksheet { piles, kind, reading, paper, .. } = arguments;
    let folder = &arguments.output;
    let for_all =
        arguments.row.as_ref().map(|text| formats::read_text(text, &Hints::default())).transpose()?;
    let own_rules = for_all.as_ref().map(|input| input.game.rules);
    let rules = arguments.rules.given.or(own_rules).unwrap_or_default();
    check_reading(reading, rules)?;
    for path in platform::files_of_a_set(folder) {
        if let Some(class_list) = &arguments.names {
            platform::spare_file(class_list, &path)?;
        }
        if platform::exists(&path) && !arguments.force {
            return Err(Refusal::InTheWay(path).into());
        }
    }
    let students = match &arguments.names {
        Some(path) => students_in(path, arguments)?,
        None => homework::unnamed(arguments.students.unwrap_or(0)),
    };
    let (rows, seed) = match for_all {
        Some(input) => {
            input.notes.iter().for_each(note);
            (Rows::OneForAll(input.game.row.to_vec()), arguments.seed.unwrap_or(0))
        }
        None => (Rows::OneEach { piles, kind }, seed_or_fresh(arguments.seed)),
    };
    if arguments.row.is_none() && kind.is_none() {
        note("Taking the larger end solves most of these rows. With --kind greedy-errs it solves none.");
    }
    let [heading, question] =
        [&arguments.heading, &arguments.question].map(|words| words.clone().unwrap_or_default());
    let plan = SetPlan {
        students,
        rows,
        heading,
        question,
        is_separate: arguments.separate,
        rules,
        seed,
        reading,
        paper,
    };

    let worksheets = plan.make(platform::font_with, &Progress::default())?;
    platform::write_set(folder, &worksheets.files)?;
    worksheets.notes.iter().for_each(note);
    print(format!("Wrote {} and the key to {}", counted(plan.students.len(), "worksheet"), folder.display()))
}

fn students_in(path: &Path, arguments: &Worksheet) -> Result<Vec<Student>, Failure> {
    let unreadable = |cause| Refusal::Unreadable { path: Some(path.into()), cause };
    let list = ClassList::read(&platform::read_file(path)?).map_err(unreadable)?;
    let header = list.header().filter(|_| !arguments.no_header);
    let layout = match &arguments.name_columns[..] {
        [] => list.guess_layout(header),
        wanted => list.layout_of(wanted, !arguments.no_header),
    };
    let layout = layout.map_err(|cause| Refusal::NameColumns {
        path: path.into(),
        cause,
        has_header: header.is_some(),
    })?;
    let listed = list.listed(&layout);
    list.notes(&layout, &listed).map_err(unreadable)?.iter().for_each(note);
    Ok(listed.into_iter().filter(|line| line.gets_a_sheet).map(|line| line.student).collect())
}
