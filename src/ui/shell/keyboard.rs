//! Turns key presses into commands, and leaves alone those that belong to something else.

use egui::{Context, Event, FocusDirection, Key, Modifiers};

use crate::ui::{state::command::Command, views::heatmap};

pub fn take_commands(context: &Context) -> Vec<Command> {
    let focused = context.memory(|memory| memory.focused());
    let is_typing = context.text_edit_focused();
    let is_menu_open = egui::Popup::is_any_open(context);
    let is_table_focused = heatmap::has_keyboard(context);
    let is_free = |key: Key, modifiers: Modifiers| match key {
        _ if modifiers.command => true,
        Key::F1 | Key::F2 | Key::F5 => true,
        _ if is_typing || is_menu_open => false,
        _ if is_arrow(key) => !is_table_focused,
        // Space presses the button that Tab has reached.
        Key::Space => focused.is_none() || is_table_focused,
        _ => true,
    };

    let mut commands = Vec::new();
    let has_arrow = context.input_mut(|input| {
        let has_arrow =
            input.events.iter().any(|event| matches!(event, Event::Key { key, .. } if is_arrow(*key)));
        input.events.retain(|event| {
            let &Event::Key { key, modifiers, pressed: true, .. } = event else { return true };
            let command = command_for(key, modifiers).filter(|_| is_free(key, modifiers));
            commands.extend(command);
            command.is_none()
        });
        // The letter of a command must not be typed into the box that the command opens.
        if commands.contains(&Command::TypeRow) {
            input.events.retain(|event| !matches!(event, Event::Text(_)));
        }
        has_arrow
    });
    if has_arrow && !is_menu_open {
        context.memory_mut(|memory| memory.move_focus(FocusDirection::None));
    }
    commands
}

fn is_arrow(key: Key) -> bool {
    matches!(key, Key::ArrowLeft | Key::ArrowRight | Key::ArrowUp | Key::ArrowDown)
}

pub fn command_for(key: Key, mut modifiers: Modifiers) -> Option<Command> {
    // Many keyboards need Shift to type these at all.
    modifiers.shift &=
        !matches!(key, Key::Plus | Key::Equals | Key::Num0 | Key::Num1 | Key::Num2 | Key::Num3 | Key::Num4);
    let has_shortcut = |command: &Command| {
        command
            .shortcuts()
            .iter()
            .any(|shortcut| shortcut.logical_key == key && modifiers.matches_exact(shortcut.modifiers))
    };
    Command::ALL.iter().copied().find(has_shortcut)
}
