use egui::Key;

use super::Window;
use crate::ui::{shell::keyboard::command_for, state::command::Command};

#[test]
fn no_two_commands_share_a_key() {
    for &command in Command::ALL {
        for shortcut in command.shortcuts() {
            assert_eq!(command_for(shortcut.logical_key, shortcut.modifiers), Some(command));
        }
    }
}

#[test]
fn the_list_of_shortcuts_has_every_command_with_a_key() {
    let mut window = Window::on(&[1]);
    window.press(&[Key::F1]);
    Command::ALL
        .iter()
        .filter(|command| !command.shortcuts().is_empty())
        .for_each(|command| window.expect(command.name()));
}
