use egui::{Context, Grid, RichText, Ui};
use itertools::Itertools;

use super::Reply;
use super::reply::cancel_button;
use crate::figures::Font;
use crate::ui::kit::overlay::modal;
use crate::ui::kit::theme;
use crate::ui::kit::theme::{BODY, SMALL};
use crate::ui::state::command::{Command, Group};

const COLUMNS: [&[(Group, &str)]; 3] = [
    &[(Group::Present, "Presenting"), (Group::Replay, "Replays and traces"), (Group::Lesson, "Lesson")],
    &[(Group::View, "View"), (Group::Play, "Play and Practice"), (Group::Code, "Code")],
    &[(Group::File, "File"), (Group::Edit, "Edit")],
];

const WIDTH_FOR_COLUMNS: f32 = 880.0;

/// Keys that a widget handles itself.
fn other_keys(group: Group) -> &'static [(&'static str, &'static str)] {
    match group {
        Group::Present => &[("Reveal the cell in focus", "Enter"), ("In Present, a clicker too", "Arrows")],
        Group::View => &[
            ("In the table: zoom, fit", "+, −, F"),
            ("In the table: ask this cell", "A"),
            ("Leave the table or a box", "Escape"),
        ],
        Group::Play => &[("Take from that end", "Left, Right"), ("More or fewer piles", "Up, Down")],
        Group::Edit => &[("Move the pile being typed", "Alt+Up, Down")],
        _ => &[],
    }
}

pub fn show(context: &Context) -> Reply {
    modal(context, Command::Shortcuts.name(), 960.0, |ui| {
        if ui.available_width() < WIDTH_FOR_COLUMNS {
            COLUMNS.concat().into_iter().for_each(|(group, title)| show_group(ui, group, title));
        } else {
            ui.columns(COLUMNS.len(), |columns| {
                for (ui, groups) in columns.iter_mut().zip(COLUMNS) {
                    groups.iter().for_each(|&(group, title)| show_group(ui, group, title));
                }
            });
        }
        let mut reply = Reply::Stay;
        ui.horizontal_wrapped(|ui| {
            cancel_button(ui, "Close", &mut reply);
            ui.weak("No plain key acts while you are typing. Tab goes through the controls.");
        });
        reply
    })
}

fn show_group(ui: &mut Ui, group: Group, title: &str) {
    ui.label(RichText::new(title).font(theme::font(Font::Bold, BODY)));
    let commands = Command::ALL.iter().filter(|command| command.group() == group && command.is_available());
    let mut rows: Vec<(&str, String)> = commands
        .map(|command| (command.name(), command.keys(ui.ctx(), 1)))
        .filter(|(_, keys)| !keys.is_empty())
        .unique_by(|(_, keys)| keys.clone())
        .collect();
    rows.extend(other_keys(group).iter().map(|&(name, keys)| (name, keys.into())));
    Grid::new(title).min_row_height(16.0).min_col_width(100.0).spacing([8.0, 3.0]).show(ui, |ui| {
        for (name, keys) in rows {
            ui.add(egui::Label::new(RichText::new(keys).font(theme::font(Font::Bold, SMALL))).extend());
            ui.add(egui::Label::new(RichText::new(name).small()).extend());
            ui.end_row();
        }
    });
}
