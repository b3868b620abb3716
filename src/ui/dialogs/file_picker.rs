//! Our own Open and Save dialog. The system's cannot be relied on: with no file portal it returns
//! at once, exactly as if it had been cancelled.

use std::{
    io,
    path::{Path, PathBuf},
};

use egui::{Button, Context, Key, Label, ScrollArea, Ui, vec2};

use super::{Reply, reply::cancel_button};
use crate::{
    export::Format,
    platform::{self, FolderEntry, SystemPicker},
    ui::{
        kit::{
            controls::tab,
            overlay::modal,
            text_box::{TextBox, focus_and_select},
            theme::{self, CONTROL_HEIGHT},
        },
        state::request::{Output, Purpose, Request},
    },
};

/// Longer than any system allows a path to be typed.
const MOST_LETTERS_IN_A_PATH: usize = 4_096;

#[derive(Debug, thiserror::Error)]
enum Problem {
    #[error("This folder cannot be listed: {0}")]
    Unlisted(io::Error),
    #[error(
        "No file was chosen. If no window appeared, this desktop has no file picker: use the list, or type a path."
    )]
    NoSystemPicker,
}

impl Purpose {
    /// The dialog's title, its main button, and the kinds of file that it lists.
    fn words(&self) -> (&'static str, &'static str, Vec<&'static str>) {
        match self {
            Self::OpenGame => ("Open a game or a row", "Open", vec!["ron", "txt", "csv", "tsv", "in"]),
            Self::ClassList => ("Open a class list", "Open", vec!["csv", "txt", "tsv"]),
            Self::OpenProgram => ("Open a program", "Open", vec!["py"]),
            Self::FolderToMark(_) => ("Go into the folder to mark", "Mark this folder", vec!["py"]),
            Self::Write(Output::Program(_)) => ("Save the program", "Save", vec!["py"]),
            Self::Write(Output::Marks(_)) => ("Save the marks", "Save", vec!["csv"]),
            Self::Write(Output::Game { .. }) => ("Save the game", "Save", vec!["ron"]),
            Self::Write(Output::Figure(_, format)) => ("Save the export", "Save", vec![format.extension()]),
            Self::Write(Output::Worksheets { .. }) => {
                ("Name a folder for the worksheets", "Write here", vec![])
            }
        }
    }

    fn wants_folder(&self) -> bool {
        matches!(self, Self::Write(Output::Worksheets { .. }) | Self::FolderToMark(_))
    }
}

pub struct FilePicker {
    purpose: Purpose,
    folder: PathBuf,
    entries: Vec<FolderEntry>,
    name: String,
    problem: Option<Problem>,
    wants_focus: bool,
}

impl FilePicker {
    pub fn new(purpose: Purpose, folder: Option<PathBuf>, name: &str) -> Self {
        let folder =
            folder.filter(|folder| platform::is_folder(folder)).unwrap_or_else(platform::starting_folder);
        let mut picker = Self {
            purpose,
            folder: PathBuf::new(),
            entries: Vec::new(),
            name: name.into(),
            problem: None,
            wants_focus: true,
        };
        picker.enter(folder);
        picker
    }

    fn enter(&mut self, folder: PathBuf) {
        (self.entries, self.problem) = match platform::entries_of(&folder) {
            Ok(entries) => (entries, None),
            Err(cause) => (Vec::new(), Some(Problem::Unlisted(cause))),
        };
        let (_, _, extensions) = self.purpose.words();
        self.entries.retain(|entry| {
            let is_wanted =
                |wanted: &&str| entry.path.extension().is_some_and(|own| own.eq_ignore_ascii_case(wanted));
            entry.is_folder || extensions.iter().any(is_wanted)
        });
        (self.folder, self.wants_focus) = (folder, true);
    }

    pub(super) fn show(&mut self, context: &Context) -> Reply {
        let (title, verb, _) = self.purpose.words();
        modal(context, title, 620.0, |ui| {
            let mut reply = Reply::Stay;
            ui.horizontal(|ui| {
                let parent = self.folder.parent().map(Path::to_owned);
                if ui.add_enabled(parent.is_some(), Button::new("Up")).clicked() {
                    self.enter(parent.unwrap_or_default());
                }
                ui.add(Label::new(self.folder.display().to_string()).truncate());
            });
            let mut is_confirmed = self.show_entries(ui);

            let text_box = TextBox::line("File name", MOST_LETTERS_IN_A_PATH);
            if self.wants_focus {
                // A dialog can take the focus only once it is measured and in front.
                self.wants_focus =
                    ui.is_sizing_pass() || !ui.memory(|memory| memory.allows_interaction(ui.layer_id()));
                focus_and_select(ui.ctx(), text_box.id, &self.name);
                ui.ctx().request_repaint();
            }
            let field = text_box.show(ui, &mut self.name, |field| {
                field.hint_text("A name, or a whole path").desired_width(f32::INFINITY).margin(6)
            });
            is_confirmed |= field.lost_focus() && ui.input(|input| input.key_pressed(Key::Enter));
            if matches!(self.purpose, Purpose::Write(_)) && !self.purpose.wants_folder() {
                ui.weak("To make a new folder, type it before the name: class/game");
            }
            if let Some(problem) = &self.problem {
                ui.colored_label(theme::palette(ui).bad, problem.to_string());
            }
            ui.horizontal(|ui| {
                let mut chosen =
                    (tab(ui, verb, true).clicked() || is_confirmed).then(|| self.typed_path()).flatten();
                if ui.button("Browse…").clicked() {
                    chosen = self.browse();
                }
                cancel_button(ui, "Cancel", &mut reply);
                if let Some(path) = chosen {
                    reply = Reply::Close(Some(self.request_for(path)));
                }
            });
            reply
        })
    }

    /// Returns whether a file was double-clicked.
    fn show_entries(&mut self, ui: &mut Ui) -> bool {
        let (mut is_confirmed, mut entered) = (false, None);
        let height = (ui.ctx().content_rect().height() - 320.0).clamp(80.0, 300.0);
        egui::Frame::group(ui.style()).show(ui, |ui| {
            ui.spacing_mut().item_spacing.y = 0.0;
            let list = ScrollArea::vertical()
                .id_salt(&self.folder)
                .auto_shrink(false)
                .max_height(height)
                .min_scrolled_height(height);
            list.show_rows(ui, CONTROL_HEIGHT, self.entries.len(), |ui, rows| {
                for entry in self.entries.iter().take(rows.end).skip(rows.start) {
                    let label =
                        if entry.is_folder { format!("▸ {}", entry.name) } else { entry.name.clone() };
                    let button = Button::selectable(entry.name == self.name, label).right_text("").truncate();
                    let response = ui.add(button.min_size(vec2(ui.available_width(), CONTROL_HEIGHT)));
                    if response.clicked() && entry.is_folder {
                        entered = Some(entry.path.clone());
                    } else if response.clicked() {
                        is_confirmed = response.double_clicked() && self.name == entry.name;
                        self.name.clone_from(&entry.name);
                        self.wants_focus = true;
                    }
                }
                if self.entries.is_empty() {
                    ui.weak("Nothing of this kind is here.");
                }
            });
        });
        if let Some(folder) = entered {
            self.enter(folder);
        }
        is_confirmed
    }

    /// The path in the field, unless it is a folder to go into.
    fn typed_path(&mut self) -> Option<PathBuf> {
        // Windows puts quotes around a copied path.
        let typed = Path::new(self.name.trim().trim_matches('"'));
        let in_home =
            typed.strip_prefix("~").ok().zip(platform::home_folder()).map(|(rest, home)| home.join(rest));
        let path = in_home.unwrap_or_else(|| self.folder.join(typed));
        if platform::is_folder(&path) && !self.purpose.wants_folder() {
            self.name.clear();
            self.enter(path);
            return None;
        }
        Some(path)
    }

    fn browse(&mut self) -> Option<PathBuf> {
        let wanted = match self.purpose {
            _ if self.purpose.wants_folder() => SystemPicker::Folder,
            Purpose::Write(_) => SystemPicker::FileToWrite { name: &self.name },
            _ => SystemPicker::FileToOpen,
        };
        self.problem = Some(Problem::NoSystemPicker);
        platform::choose_with_system_picker(wanted, &self.folder)
    }

    /// Gives a written file its extension. An export follows one that the user typed.
    fn request_for(&self, mut path: PathBuf) -> Request {
        let mut purpose = self.purpose.clone();
        if let (Purpose::Write(Output::Figure(_, format)), Some(typed)) = (&mut purpose, Format::of(&path)) {
            *format = typed;
        }
        if let (Purpose::Write(_), [wanted]) = (&purpose, &purpose.words().2[..])
            && !path.extension().is_some_and(|own| own.eq_ignore_ascii_case(wanted))
        {
            path.add_extension(wanted);
        }
        Request::Picked(purpose, path)
    }
}
