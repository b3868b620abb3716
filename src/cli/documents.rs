//! `export` and `worksheet`.

use super::{
    Failure,
    arguments::{Export, ViewName, Worksheet},
    games::seed_or_fresh,
    input, note, print,
};
use crate::{
    document::Document,
    export::{
        Format, Style, Subject, View,
        worksheets::{Order, files_in_the_way},
    },
    files::{self, class_list},
    game::words::counted,
    solver::{Method, Progress},
    teaching::{Program, homework},
};

pub fn export(arguments: &Export) -> Result<(), Failure> {
    let format = Format::of(&arguments.output).ok_or_else(|| {
        Failure::WrongCall(
            "The file's name must end in .png, .svg, .pdf, .csv or .tex, which says its format.".into(),
        )
    })?;
    let view = match (arguments.view, arguments.method) {
        (ViewName::Table, _) => View::Table,
        (ViewName::Tree, None | Some(Method::Recursion)) => View::Tree(Program::Recursion),
        (ViewName::Tree, Some(Method::Memo)) => View::Tree(Program::Memo),
        (ViewName::Tree, Some(Method::TwoMove)) => View::Tree(Program::TwoMove),
        (ViewName::Tree, Some(method)) => {
            return Err(Failure::WrongCall(format!(
                "The method {} has no call tree. Use recursion, memo or two-move.",
                method.name()
            )));
        }
    };
    let document = Document::new(input::for_subcommand(&arguments.row)?, None);
    let style = Style { view, reading: arguments.reading, is_blank: arguments.blank };
    let exported = Subject::of(&document, style).export(format, &Progress::default())?;
    files::write_file(&arguments.output, &exported.bytes)?;
    exported.notes.iter().for_each(note);
    Ok(())
}

pub fn worksheet(arguments: &Worksheet) -> Result<(), Failure> {
    let &Worksheet { piles, kind, reading, paper, .. } = arguments;
    let folder = &arguments.output;
    if let Some(path) = files_in_the_way(folder).first().filter(|_| !arguments.force) {
        return Err(Failure::Input(format!(
            "{} already exists. Add --force to replace it, or choose another folder.",
            path.display()
        )));
    }
    let names = match &arguments.names {
        Some(path) => {
            let list = class_list::read(&files::read_file(path)?)
                .map_err(|error| input::refusal(Some(path), &error))?;
            note(list.note);
            list.names
        }
        None => homework::unnamed(arguments.students.unwrap_or(0)),
    };
    let order = Order { names, piles, kind, seed: seed_or_fresh(arguments.seed), reading, paper };
    let worksheets = order.make(&Progress::default())?;
    worksheets.write_to(folder)?;
    worksheets.notes.iter().for_each(note);
    print(format!("Wrote {} and the key to {}", counted(order.names.len(), "worksheet"), folder.display()))
}
