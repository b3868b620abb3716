//! A class list in the dialog: who gets a sheet, and which columns the names come from.

use std::error::Error;
use std::path::PathBuf;

use egui::{Checkbox, ScrollArea, TextWrapMode, Ui};
use itertools::Itertools;

use crate::figures::Font;
use crate::formats::class_list::{ClassList, Doubt, Layout, Listed};
use crate::teaching::homework::Student;
use crate::text::shortened;
use crate::ui::kit::controls::tab;
use crate::ui::kit::direction::users_words;
use crate::ui::kit::theme::{BODY, SMALL, list_line_height};

const LIST_HEIGHT: f32 = 130.0;
const MOST_COLUMNS_OFFERED: usize = 12;

pub struct Roll {
    pub path: PathBuf,
    list: ClassList,
    layout: Layout,
    /// Until the user has chosen.
    doubt: Option<Doubt>,
    listed: Vec<Listed>,
}

impl Roll {
    pub fn new(path: PathBuf, list: ClassList) -> Self {
        let (layout, doubt) = match list.guess_layout(list.header()) {
            Ok(layout) => (layout, None),
            Err(doubt) => (Layout { header: list.header().or(Some(0)), columns: Vec::new() }, Some(doubt)),
        };
        Self { path, listed: list.listed(&layout), list, layout, doubt }
    }

    /// Those who are ticked, or else what stands in the way.
    pub fn students(&self) -> Result<Vec<Student>, Box<dyn Error>> {
        if let Some(doubt) = &self.doubt {
            return Err(format!("{doubt} Click the columns that make up a name.").into());
        }
        self.list.notes(&self.layout, &self.listed)?;
        Ok(self.listed.iter().filter(|line| line.gets_a_sheet).map(|line| line.student.clone()).collect())
    }

    pub fn show(&mut self, ui: &mut Ui) {
        let before = self.layout.clone();
        ui.horizontal_wrapped(|ui| self.show_columns(ui));
        if self.layout != before {
            (self.listed, self.doubt) = (self.list.listed(&self.layout), None);
        }
        let area = ScrollArea::vertical()
            .id_salt("students")
            .max_height(LIST_HEIGHT)
            .min_scrolled_height(LIST_HEIGHT)
            .auto_shrink([false, true]);
        ui.scope(|ui| {
            let height = list_line_height(ui);
            ui.spacing_mut().interact_size.y = height;
            ui.spacing_mut().item_spacing.y = 0.0;
            ui.style_mut().wrap_mode = Some(TextWrapMode::Truncate);
            area.show_rows(ui, height, self.listed.len(), |ui, lines| {
                for line in self.listed.iter_mut().take(lines.end).skip(lines.start) {
                    let label = shortened(&format!("{}   {}", line.label, line.student.id), 80);
                    ui.add_enabled(
                        !line.student.name.is_empty(),
                        Checkbox::new(
                            &mut line.gets_a_sheet,
                            users_words(ui, &label, Font::Regular, BODY, f32::INFINITY),
                        ),
                    );
                }
            });
        });
        if let Ok(notes) = self.list.notes(&self.layout, &self.listed) {
            ui.label(users_words(ui, &notes.join(" "), Font::Regular, SMALL, ui.available_width()));
        }
    }

    /// A name is joined in the order of the clicks.
    fn show_columns(&mut self, ui: &mut Ui) {
        ui.label("Names from");
        let columns = (0..self.list.width())
            .filter(|column| *column < MOST_COLUMNS_OFFERED || self.layout.columns.contains(column))
            .collect_vec();
        for column in columns {
            let place = self.layout.columns.iter().position(|&own| own == column);
            if tab(ui, &self.list.column_name(&self.layout, column), place.is_some()).clicked() {
                match place {
                    Some(place) => _ = self.layout.columns.remove(place),
                    None => self.layout.columns.push(column),
                }
            }
        }
        let mut has_header = self.layout.header.is_some();
        if ui.checkbox(&mut has_header, "It has a header").changed() {
            self.layout.header = has_header.then(|| self.list.header().unwrap_or(0));
        }
    }
}
