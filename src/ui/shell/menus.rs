//! File, Edit, View, Examples and Help.

use std::path::PathBuf;

use egui::{Button, Ui};

use crate::figures::Font;
use crate::formats::GameRecord;
use crate::formats::examples::{EXAMPLES, classes};
use crate::platform;
use crate::text::{listed, shortened};
use crate::ui::kit::controls::long_menu;
use crate::ui::kit::direction::users_words;
use crate::ui::kit::theme;
use crate::ui::kit::theme::BODY;
use crate::ui::state::command::{Command, Group};
use crate::ui::state::request::{Replacement, Request, Source};
use crate::ui::state::scene::{Action, Scene};
use crate::workspace::Direction;

pub fn show(ui: &mut Ui, scene: &mut Scene<'_>, recent_files: &[PathBuf]) {
    ui.menu_button("File", |ui| {
        long_menu(ui, |ui| {
            for &command in
                Command::ALL.iter().filter(|command| command.group() == Group::File && command.is_available())
            {
                if matches!(
                    command,
                    Command::NextGame | Command::Export | Command::SaveProgress | Command::Quit
                ) {
                    ui.separator();
                }
                menu_item(ui, scene, command);
                if command == Command::Export {
                    menu_item(ui, scene, Command::Share);
                }
                if command == Command::Open && platform::IS_A_DESKTOP {
                    ui.add_enabled_ui(!recent_files.is_empty() && !scene.hides_answers(), |ui| {
                        ui.menu_button("Open recent", |ui| recent_menu(ui, scene, recent_files))
                    });
                }
            }
        })
    });
    ui.menu_button("Edit", |ui| menu_items(ui, scene, |command| command.group() == Group::Edit));
    ui.menu_button("View", |ui| {
        use Command::{HideAnswers, Present, ResetZoom, RevealDiagonal, SwitchTheme, ZoomIn, ZoomOut};
        menu_items(ui, scene, |command| matches!(command, SwitchTheme | ZoomIn | ZoomOut | ResetZoom));
        ui.separator();
        menu_items(ui, scene, |command| {
            matches!(command, Present | Command::Resume | HideAnswers | Command::HideFormula | RevealDiagonal)
        });
    });
    ui.menu_button("Examples", |ui| {
        long_menu(ui, |ui| {
            let mut classes = classes().map(|(title, places)| (title, &EXAMPLES[places]));
            let stone_games = classes.next().map_or(&[][..], |(_, games)| games);
            for (title, games) in classes {
                ui.menu_button(title, |ui| list_examples(ui, games, scene));
            }
            ui.separator();
            list_examples(ui, stone_games, scene);
        })
    });
    ui.menu_button("Help", |ui| {
        menu_item(ui, scene, Command::Words);
        menu_item(ui, scene, Command::Shortcuts);
    });
}

fn list_examples(ui: &mut Ui, examples: &'static [GameRecord], scene: &mut Scene<'_>) {
    for (index, example) in examples.iter().enumerate() {
        if index > 0 && examples[index - 1].rules.is_usual() && !example.rules.is_usual() {
            ui.separator();
        }
        // A game's title may give its answer away, but a problem's only names it.
        let is_game = example.formula.is_empty();
        let title = if is_game && scene.hides_answers() {
            format!("Example {}", index + 1)
        } else {
            example.title.clone()
        };
        let row = if is_game && !theme::is_phone(ui) { listed(&example.row, 8) } else { String::new() };
        if ui.add(Button::new(title).shortcut_text(row)).clicked() {
            scene.act(Action::File(Request::open(Replacement::Example(example))));
        }
    }
}

fn menu_items(ui: &mut Ui, scene: &mut Scene<'_>, belongs: impl Fn(Command) -> bool) {
    for &command in Command::ALL {
        if belongs(command) {
            menu_item(ui, scene, command);
        }
    }
}

pub fn menu_item(ui: &mut Ui, scene: &mut Scene<'_>, command: Command) {
    let is_enabled = match command {
        Command::Undo => scene.desk.can_step(Direction::Back),
        Command::Redo => scene.desk.can_step(Direction::Forward),
        Command::BackToGame | Command::KeepScratch => scene.workspace.has_strayed(),
        Command::OwnFormula => scene.document.typed().is_some(),
        Command::HideFormula => scene.desk.has_a_recurrence(),
        Command::Resume => scene.workspace.can_resume(),
        Command::RevealDiagonal => scene.hides_answers(),
        _ => true,
    };
    let button = Button::new(name_now(command, scene))
        .shortcut_text(command.keys(ui.ctx(), usize::from(!theme::is_phone(ui))));
    if ui.add_enabled(is_enabled, button).clicked() {
        scene.act(Action::Command(command));
    }
}

pub fn name_now(command: Command, scene: &Scene<'_>) -> &'static str {
    match command {
        Command::HideAnswers if scene.hides_answers() => "Show answers",
        Command::HideFormula if scene.desk.lines_shown().is_some() => "Show the recurrence",
        Command::Present if scene.is_presenting() => "Leave",
        Command::KeepScratch if scene.desk.shows_moves() && !scene.desk.is_scratch() => "Keep these moves",
        Command::NotesWindow => "Notes",
        Command::Open if scene.is_about_a_program => "Open a program…",
        Command::Save if scene.is_about_a_program => "Save the program",
        Command::SaveAs if scene.is_about_a_program => "Save the game as…",
        Command::BackToGame if scene.workspace.goes_back_to_step() => "Back to the step's row",
        _ => command.name(),
    }
}

fn recent_menu(ui: &mut Ui, scene: &mut Scene<'_>, recent_files: &[PathBuf]) {
    for path in recent_files {
        let name = shortened(&path.file_name().unwrap_or_default().to_string_lossy(), 50);
        if ui
            .button(users_words(ui, &name, Font::Regular, BODY, f32::INFINITY))
            .on_hover_text(path.display().to_string())
            .clicked()
        {
            scene.act(Action::File(Request::read(Source::File(path.clone()))));
        }
    }
}
