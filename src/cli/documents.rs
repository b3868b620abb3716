//! `export` and `worksheet`.

use super::{
    arguments::{Export, ViewName, Worksheet},
    console::{Failure, Refusal, WrongCall, note, print},
    games::seed_or_fresh,
    input::{self, Destination},
};
use crate::{
    document::Document,
    export::{
        Format, Style, Subject, View,
        worksheets::{SetPlan, paths_in},
    },
    formats::class_list,
    game::{Rules, Setup},
    platform,
    solver::{Method, Progress, Reading},
    teaching::{Program, homework},
    text::counted,
};

pub fn export(arguments: &Export) -> Result<(), Failure> {
    let format = Format::of(&arguments.output).ok_or(Failure::WrongCall(WrongCall::UnknownFormat))?;
    let view = match (arguments.view, arguments.method) {
        (ViewName::Table, _) => View::Table,
        (ViewName::Tree, None | Some(Method::Recursion)) => View::Tree(Program::Recursion),
        (ViewName::Tree, Some(Method::Memo)) => View::Tree(Program::Memo),
        (ViewName::Tree, Some(Method::TwoMove)) => View::Tree(Program::TwoMove),
        (ViewName::Tree, Some(method)) => {
            return Err(Failure::WrongCall(WrongCall::NoCallTree(method)));
        }
    };
    let game = input::for_subcommand(&arguments.row, Destination::Figure(&arguments.output))?;
    if !game.rules.is_usual() && (view != View::Table || arguments.method.is_some()) {
        return Err(Failure::WrongCall(WrongCall::MethodUnderRules(game.rules)));
    }
    check_reading(arguments.reading, game.rules)?;
    Setup::check(game.row.len(), game.rules)?;
    let document = Document::new(game, None);
    let style = Style { view, reading: arguments.reading, is_blank: arguments.blank };
    let exported = Subject::of(&document, style).export(format, &Progress::default())?;
    platform::write_file(&arguments.output, &exported.bytes)?;
    exported.notes.iter().for_each(note);
    Ok(())
}

fn check_reading(reading: Reading, rules: Rules) -> Result<Reading, Failure> {
    reading.check(rules).map_err(|cause| Failure::WrongCall(WrongCall::Reading(cause)))
}

pub fn worksheet(arguments: &Worksheet) -> Result<(), Failure> {
    let &Worksheet { piles, kind, reading, paper, .. } = arguments;
    let (folder, rules) = (&arguments.output, arguments.rules.given.unwrap_or_default());
    check_reading(reading, rules)?;
    for path in paths_in(folder) {
        if let Some(class_list) = &arguments.names {
            platform::spare_file(class_list, &path)?;
        }
        if platform::exists(&path) && !arguments.force {
            return Err(Refusal::InTheWay(path).into());
        }
    }
    let names = match &arguments.names {
        Some(path) => {
            let list = class_list::read(&platform::read_file(path)?)
                .map_err(|cause| Refusal::Unreadable { path: Some(path.clone()), cause })?;
            note(list.note);
            list.names
        }
        None => homework::unnamed(arguments.students.unwrap_or(0)),
    };
    let plan = SetPlan { names, piles, kind, rules, seed: seed_or_fresh(arguments.seed), reading, paper };
    let worksheets = plan.make(&Progress::default())?;
    platform::create_folder(folder)?;
    platform::write_all_or_none(&worksheets.files_in(folder))?;
    worksheets.notes.iter().for_each(note);
    print(format!("Wrote {} and the key to {}", counted(plan.names.len(), "worksheet"), folder.display()))
}
