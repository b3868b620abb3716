//! Turns key presses into commands, and leaves alone those that belong to something else.

use egui::{Context, Event, FocusDirection, Id, Key, Modifiers};

use crate::ui::kit::code_box;
use crate::ui::kit::form::Form;
use crate::ui::state::command::Command;
use crate::ui::views::heatmap;

#[derive(Clone, Copy)]
pub struct KeyRules {
    pub form: Form,
    /// The arrows that the screen needs even in Present.
    pub own_arrows: &'static [Key],
}

impl KeyRules {
    /// In Present an arrow is a clicker's button, and with Shift does what it does elsewhere.
    fn translate(self, key: Key, modifiers: Modifiers) -> (Key, Modifiers) {
        match key {
            _ if self.form != Form::Projector || !is_arrow(key) || self.own_arrows.contains(&key) => {
                (key, modifiers)
            }
            _ if modifiers.any() => (key, Modifiers { shift: false, ..modifiers }),
            Key::ArrowRight | Key::ArrowDown => (Key::PageDown, modifiers),
            _ => (Key::PageUp, modifiers),
        }
    }
}

pub fn take_commands(context: &Context, rules: KeyRules) -> Vec<Command> {
    let focused = context.memory(|memory| memory.focused());
    let is_typing = context.text_edit_focused();
    let is_menu_open = egui::Popup::is_any_open(context);
    let is_table_focused = heatmap::has_keyboard(context);
    let is_editing_code = code_box::has_keyboard(context);
    let is_free = |key: Key, modifiers: Modifiers| match key {
        // The editor has an undo of its own.
        Key::Z | Key::Y if is_editing_code => false,
        _ if modifiers.command => true,
        Key::F9 | Key::F1 | Key::F2 | Key::F5 | Key::F6 | Key::PageDown | Key::PageUp => true,
        // The one line of the row has no use for these.
        Key::ArrowUp | Key::ArrowDown if is_typing && !is_editing_code && rules.form == Form::Projector => {
            true
        }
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
            let &Event::Key { key, physical_key, modifiers, repeat, pressed: true } = event else {
                return true;
            };
            let (meant, meant_modifiers) = rules.translate(key, modifiers);
            // Hebrew and Greek keyboards have punctuation where others have Q, and AZERTY has a colon
            // where a clicker presses for a full stop.
            let by_place =
                physical_key.filter(|_| !is_letter(key)).and_then(|key| command_for(key, modifiers));
            let command =
                command_for(meant, meant_modifiers).or(by_place).filter(|_| is_free(key, modifiers));
            let may_repeat = |command: &Command| command.repeats() && !rules.own_arrows.contains(&key);
            commands.extend(command.filter(|command| !repeat || may_repeat(command)));
            command.is_none()
        });
        // The letter of a command must not be typed into the box that the command opens.
        if commands.iter().any(|command| matches!(command, Command::TypeRow | Command::EditFormula)) {
            input.events.retain(|event| !matches!(event, Event::Text(_)));
        }
        has_arrow
    });
    if commands.iter().any(|command| matches!(command, Command::Advance | Command::Retreat)) {
        context.memory_mut(|memory| memory.stop_text_input());
        egui::Popup::close_all(context);
    }
    if has_arrow && !is_menu_open {
        context.memory_mut(|memory| memory.move_focus(FocusDirection::None));
    }
    commands
}

/// Once Escape has `left` a control, Tab goes on from there. Otherwise nothing past the editor could be reached.
pub fn tab_on_from(context: &Context, left: Id) {
    let is_adrift =
        context.memory(|memory| memory.focused().is_none()) && context.read_response(left).is_some();
    let is_tab = |event: &Event| matches!(event, Event::Key { key: Key::Tab, pressed: true, modifiers, .. } if modifiers.is_none());
    if is_adrift && context.input_mut(|input| input.events.extract_if(.., |event| is_tab(event)).count() > 0)
    {
        context.memory_mut(|memory| {
            memory.request_focus(left);
            memory.move_focus(FocusDirection::Next);
        });
    }
}

pub fn has_escaped(context: &Context) -> bool {
    let is_escape =
        |event: &Event| matches!(event, Event::Key { key: Key::Escape, pressed: true, repeat: false, .. });
    context.input(|input| input.events.iter().any(is_escape))
}

/// Any key or click ends a blank screen, and does nothing else.
pub fn has_woken(context: &Context) -> bool {
    let wakes = |event: &Event| matches!(event, Event::Key { pressed: true, repeat: false, .. });
    context.input(|input| input.events.iter().any(wakes) || input.pointer.any_click())
}

fn is_letter(key: Key) -> bool {
    (Key::A..=Key::Z).contains(&key)
}

fn is_arrow(key: Key) -> bool {
    matches!(key, Key::ArrowLeft | Key::ArrowRight | Key::ArrowUp | Key::ArrowDown)
}

pub fn command_for(key: Key, mut modifiers: Modifiers) -> Option<Command> {
    // Many keyboards need Shift to type these at all.
    modifiers.shift &= !matches!(
        key,
        Key::Plus
            | Key::Equals
            | Key::Period
            | Key::Num0
            | Key::Num1
            | Key::Num2
            | Key::Num3
            | Key::Num4
            | Key::Num5
            | Key::Num6
            | Key::Num7
            | Key::Num8
            | Key::Num9
    );
    let has_shortcut = |command: &Command| {
        command
            .shortcuts()
            .iter()
            .any(|shortcut| shortcut.logical_key == key && modifiers.matches_exact(shortcut.modifiers))
    };
    Command::ALL.iter().copied().find(has_shortcut)
}

/// A mouse that was left lying points at nothing, and raises no tooltip, until it moves again.
pub fn forget_resting_pointer(context: &Context) {
    context.input_mut(|input| {
        if !input.pointer.any_down() {
            input.pointer = egui::PointerState::default();
        }
    });
}
