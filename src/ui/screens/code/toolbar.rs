//! The choice of an assignment, and what can be done with its program.

use egui::{Button, Popup, PopupCloseBehavior, Rect, Ui};

use crate::figures::GAP;
use crate::marking::Meaning;
use crate::marking::exercises::{ASSIGNMENTS, Shelf};
use crate::platform;
use crate::ui::kit::controls::{action, long_menu};
use crate::ui::kit::layout::{strip, strip_from_right};
use crate::ui::kit::text_box::TextBox;
use crate::ui::state::command::Command;
use crate::ui::state::request::{Changes, Request};
use crate::ui::state::scene::{Action, Scene};
use crate::workspace::notebook::Draft;

const MOST_LETTERS_IN_A_NAME: usize = 200;
const MOST_LETTERS_IN_A_PATH: usize = 4_096;
const OPTIONS_WIDTH: f32 = 300.0;

pub fn show(ui: &mut Ui, rect: Rect, is_running: bool, scene: &mut Scene<'_>) {
    let buttons = &mut strip_from_right(ui, rect, "code buttons");
    let command = if is_running { Command::Stop } else { Command::Run };
    let response = action(buttons, command.name(), true);
    scene.bind(response, command);
    let more = buttons.button("More ▾");
    Popup::menu(&more).close_behavior(PopupCloseBehavior::CloseOnClickOutside).show(|ui| {
        ui.set_width(OPTIONS_WIDTH);
        long_menu(ui, |ui| {
            show_files(ui, scene);
            ui.separator();
            show_options(ui, scene);
        });
    });
    let picker = &mut strip(ui, rect.with_max_x(buttons.min_rect().left() - GAP), "assignment");
    let menu = picker.menu_button(format!("{} ▾", scene.notebook.assignment().title), |ui| {
        long_menu(ui, |ui| {
            show_shelf(ui, Shelf::Own, scene);
            ui.separator();
            show_shelf(ui, Shelf::Ladder, scene);
            ui.separator();
            ui.menu_button("The lesson's listings", |ui| show_shelf(ui, Shelf::Listings, scene));
        })
    });
    menu.response.accessible_name("Exercises");
}

fn show_shelf(ui: &mut Ui, shelf: Shelf, scene: &mut Scene<'_>) {
    for (page, assignment) in
        ASSIGNMENTS.iter().enumerate().filter(|(_, assignment)| assignment.shelf == shelf)
    {
        let tick = if scene.learning.passed.contains(assignment.id) { "✓" } else { "" };
        if ui
            .add(Button::new(&assignment.title).right_text(tick).selected(page == scene.notebook.page))
            .clicked()
        {
            scene.act(Action::OpenPage(page));
        }
    }
}

fn show_files(ui: &mut Ui, scene: &mut Scene<'_>) {
    let fresh = Draft {
        page: scene.notebook.page,
        text: scene.notebook.assignment().skeleton.as_str().into(),
        path: None,
    };
    for (label, action) in [
        ("Open a program…", Action::Command(Command::Open)),
        ("Save the program", Action::Command(Command::Save)),
        ("Start again", Action::File(Request::ReplaceDraft(fresh, Changes::AskFirst))),
        (Command::MarkFolder.name(), Action::Command(Command::MarkFolder)),
    ] {
        if ui.add_enabled(!scene.is_presenting(), Button::new(label)).clicked() {
            scene.act(action);
            ui.close();
        }
    }
}

fn show_options(ui: &mut Ui, scene: &mut Scene<'_>) {
    let (mut options, mut python) = (scene.notebook.options.clone(), scene.python.to_owned());
    if scene.notebook.assignment().returns().is_none() && scene.document.is_the_game() {
        ui.weak("The program gives");
        ui.radio_value(&mut options.returns, None, "whatever fits best");
        for meaning in Meaning::ALL {
            ui.radio_value(&mut options.returns, Some(meaning), meaning.in_words());
        }
    }
    ui.checkbox(&mut options.has_negative_piles, "Try negative piles too");
    ui.checkbox(&mut options.has_even_rows, "Try only even rows");
    TextBox::line("Function", MOST_LETTERS_IN_A_NAME)
        .show(ui, &mut options.function, |field| field.hint_text("The function to call, if unclear"));
    if platform::IS_A_DESKTOP {
        TextBox::line("Python", MOST_LETTERS_IN_A_PATH)
            .show(ui, &mut python, |field| field.hint_text("Python's path, if it is not found"));
    }
    if options != scene.notebook.options {
        scene.act(Action::CheckWith(options));
    }
    if python != scene.python {
        scene.act(Action::NamePython(python));
    }
}
