//! Our own Open and Save dialog, for a desktop that has none. In a browser it only asks for a name.

use std::path::{Path, PathBuf};

use egui::{Button, Context, Key, Label, ScrollArea, Ui, vec2};

use super::Reply;
use super::reply::cancel_button;
use crate::figures::Font;
use crate::platform;
use crate::platform::{FolderEntry, Wanted};
use crate::ui::kit::controls::action;
use crate::ui::kit::direction::users_words;
use crate::ui::kit::overlay::modal;
use crate::ui::kit::text_box::{TextBox, focus_and_select};
use crate::ui::kit::theme;
use crate::ui::kit::theme::BODY;
use crate::ui::state::request::{Purpose, Request};

/// Longer than any system allows a path to be typed.
const MOST_LETTERS_IN_A_PATH: usize = 4_096;

pub struct FilePicker {
    purpose: Purpose,
    folder: PathBuf,
    entries: Vec<FolderEntry>,
    /// The folder, or why it cannot be listed.
    heading: String,
    name: String,
    wants_focus: bool,
}

impl FilePicker {
    pub fn new(purpose: Purpose, folder: Option<PathBuf>, name: &str) -> Self {
        let folder =
            folder.filter(|folder| platform::is_folder(folder)).unwrap_or_else(platform::starting_folder);
        let (_, _, extensions) = purpose.words();
        let is_shown = |entry: &FolderEntry| {
            let extension = entry.path.extension().unwrap_or_default();
            entry.is_folder || extensions.iter().any(|wanted| extension.eq_ignore_ascii_case(wanted))
        };
        let up =
            folder.parent().map(|path| FolderEntry { name: "..".into(), path: path.into(), is_folder: true });
        let (entries, heading) = match platform::entries_of(&folder) {
            Ok(entries) => (entries, folder.display().to_string()),
            Err(cause) => (Vec::new(), format!("This folder cannot be listed: {cause}")),
        };
        let entries = up.into_iter().chain(entries).filter(is_shown).collect();
        Self { purpose, folder, entries, heading, name: name.into(), wants_focus: true }
    }

    pub(super) fn show(&mut self, context: &Context) -> Reply {
        let (title, verb, _) = self.purpose.words();
        modal(context, title, 620.0, |ui| {
            let mut reply = Reply::Stay;
            let mut is_confirmed = platform::IS_A_DESKTOP && self.show_entries(ui);

            let text_box = TextBox::line("File name", MOST_LETTERS_IN_A_PATH);
            if self.wants_focus {
                // A dialog can take the focus only once it is measured and in front.
                self.wants_focus =
                    ui.is_sizing_pass() || !ui.memory(|memory| memory.allows_interaction(ui.layer_id()));
                focus_and_select(ui.ctx(), text_box.id, &self.name);
                ui.ctx().request_repaint();
            }
            let field = text_box.show(ui, &mut self.name, |field| {
                field
                    .hint_text(if platform::IS_A_DESKTOP { "A name, or a whole path" } else { "A name" })
                    .desired_width(f32::INFINITY)
                    .margin(6)
            });
            is_confirmed |= field.lost_focus() && ui.input(|input| input.key_pressed(Key::Enter));
            if matches!(self.purpose, Purpose::Write(_)) && platform::IS_A_DESKTOP {
                ui.weak("To make a new folder, type it as part of the name: folder/name");
            }
            ui.horizontal(|ui| {
                is_confirmed |= action(ui, verb, true).clicked();
                cancel_button(ui, "Cancel", &mut reply);
            });
            if is_confirmed && let Some(path) = self.typed_path() {
                reply = Reply::Close(Some(Request::Picked(self.purpose.clone(), path)));
            }
            reply
        })
    }

    /// Returns whether a file was double-clicked.
    fn show_entries(&mut self, ui: &mut Ui) -> bool {
        ui.add(Label::new(&self.heading).truncate());
        let (mut clicked, row) = (None, vec2(ui.available_width(), theme::control_height(ui)));
        let height = (ui.ctx().content_rect().height() - 320.0).clamp(80.0, 300.0);
        let list =
            ScrollArea::vertical().id_salt(&self.folder).auto_shrink(false).min_scrolled_height(height);
        list.max_height(height).show_rows(ui, row.y, self.entries.len(), |ui, rows| {
            for entry in &self.entries[rows] {
                let label = format!("{}{}", if entry.is_folder { "▸ " } else { "" }, entry.name);
                let label = users_words(ui, &label, Font::Regular, BODY, f32::INFINITY);
                let response = ui.add(
                    Button::selectable(entry.name == self.name, label)
                        .right_text("")
                        .truncate()
                        .min_size(row),
                );
                if response.clicked() {
                    clicked = Some((entry, response.double_clicked() && entry.name == self.name));
                }
            }
        });
        let Some((entry, is_double)) = clicked else { return false };
        if entry.is_folder {
            *self = Self::new(self.purpose.clone(), Some(entry.path.clone()), &self.name);
        } else {
            (self.name, self.wants_focus) = (entry.name.clone(), true);
        }
        is_double
    }

    /// The path in the field, unless it is a folder to go into.
    fn typed_path(&mut self) -> Option<PathBuf> {
        // Windows puts quotes around a copied path.
        let typed = Path::new(self.name.trim().trim_matches('"'));
        if !platform::IS_A_DESKTOP {
            return typed.file_name().map(PathBuf::from);
        }
        let in_home =
            typed.strip_prefix("~").ok().zip(platform::home_folder()).map(|(rest, home)| home.join(rest));
        let path = in_home.unwrap_or_else(|| self.folder.join(typed));
        if platform::is_folder(&path)
            && matches!(self.purpose.wanted(), Wanted::FileToOpen | Wanted::FileToWrite)
        {
            *self = Self::new(self.purpose.clone(), Some(path), "");
            return None;
        }
        Some(path)
    }
}
