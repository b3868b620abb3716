//! A box for each of a formula's inputs besides the piles.

use std::collections::HashMap;

use egui::{Rect, RichText, ScrollArea, TextStyle, Ui};
use itertools::Itertools;

use crate::figures::{Cut, Font};
use crate::formats::Mode;
use crate::formula::{Data, Fault, Formula, Input};
use crate::text::shortened;
use crate::ui::kit::layout::{region, strip};
use crate::ui::kit::text_box::{TextBox, complain, focus_and_select};
use crate::ui::kit::theme;
use crate::ui::kit::theme::BODY;
use crate::ui::state::command::Command;
use crate::ui::state::scene::Scene;
use crate::workspace::Edit;

const LONGEST_NAME: usize = 10;
/// There is room for no more. The rest are edited in the formula.
const MOST_BOXES: usize = 6;
const MOST_LINES: usize = 6;
const LINE_PITCH: f32 = 19.0;

/// What is being typed in one box.
struct Typing {
    text: String,
    /// What the text was last read as, or written from.
    data: Data,
    fault: Option<Fault>,
    is_multiline: bool,
}

#[derive(Default)]
pub struct InputBoxes(HashMap<String, Typing>);

/// As its box shows it: a word has no quotes, and a plain list or grid no brackets.
fn bare(data: &Data, is_multiline: bool) -> String {
    let plain = |data: &Data| match data {
        Data::List(items) if !items.is_empty() && items.iter().all(|item| matches!(item, Data::One(_))) => {
            Some(items.iter().join(" "))
        }
        _ => None,
    };
    match data {
        Data::Word(word) => word.clone(),
        Data::List(rows) if let Some(rows) = rows.iter().map(plain).collect::<Option<Vec<_>>>() => {
            rows.join(if is_multiline { "\n" } else { "; " })
        }
        _ => plain(data).unwrap_or_else(|| data.to_string()),
    }
}

fn lines_of(input: &Input) -> usize {
    bare(&input.data, true).lines().count().clamp(1, MOST_LINES)
}

fn label(name: &str) -> String {
    format!("{} =", shortened(name, LONGEST_NAME))
}

impl InputBoxes {
    pub fn count(scene: &Scene<'_>) -> usize {
        scene
            .document
            .formula()
            .filter(|_| scene.desk.mode() != Mode::Lesson)
            .map_or(0, |formula| formula.inputs.len().min(MOST_BOXES))
    }

    /// Names the row's box, where it is one of several.
    pub fn cut_row_name(ui: &mut Ui, rect: &mut Rect, scene: &Scene<'_>) {
        if let Some(formula) =
            scene.document.formula().filter(|formula| Self::count(scene) > 0 && formula.reads_piles)
        {
            Self::show_name(ui, rect.cut_left(Self::name_width(&formula.row_name)), &formula.row_name);
        }
    }

    fn name_width(name: &str) -> f32 {
        Font::Bold.width(&label(name), BODY + 1.0)
    }

    fn show_name(ui: &mut Ui, rect: Rect, name: &str) {
        let words = RichText::new(label(name)).font(theme::font(Font::Bold, BODY + 1.0));
        strip(ui, rect, &format!("name of {name}")).label(words);
    }

    /// Of each box, where there is room for a grid to have a line for each row.
    pub fn heights(ui: &Ui, scene: &Scene<'_>) -> Vec<f32> {
        let inputs =
            scene.document.formula().into_iter().flat_map(|formula| &formula.inputs).take(Self::count(scene));
        inputs.map(|input| theme::control_height(ui) + LINE_PITCH * (lines_of(input) - 1) as f32).collect()
    }

    /// One box in each of `rects`, with their names in a column.
    pub fn show(&mut self, ui: &mut Ui, rects: impl IntoIterator<Item = Rect>, scene: &mut Scene<'_>) {
        let Some(formula) = scene.document.formula() else { return };
        self.0.retain(|name, _| formula.inputs.iter().any(|input| input.name == *name));
        let label_width =
            formula.inputs.iter().map(|input| Self::name_width(&input.name)).fold(0.0, f32::max);
        for (number, mut rect) in rects.into_iter().enumerate().take(formula.inputs.len()) {
            let name = &formula.inputs[number].name;
            let (line, id) = (theme::control_height(ui), format!("input {name}"));
            Self::show_name(ui, rect.cut_left(label_width).take_top(line), name);
            let is_tall = rect.height() > line + LINE_PITCH / 2.0;
            let place = &mut if is_tall { region(ui, rect, &id) } else { strip(ui, rect, &id) };
            if !scene.document.typed().is_some_and(|typed| typed.is_readable()) {
                place.disable();
            }
            if is_tall {
                ScrollArea::both().show(place, |ui| self.show_box(ui, formula, number, true, scene));
            } else {
                self.show_box(place, formula, number, false, scene);
            }
        }
    }

    fn show_box(
        &mut self,
        ui: &mut Ui,
        formula: &Formula,
        number: usize,
        is_multiline: bool,
        scene: &mut Scene<'_>,
    ) {
        let Input { name, data, .. } = &formula.inputs[number];
        let written =
            || Typing { text: bare(data, is_multiline), data: data.clone(), fault: None, is_multiline };
        let typing = self.0.entry(name.clone()).or_insert_with(written);
        let name = format!("Input {name}");
        let text_box = TextBox { is_multiline, ..TextBox::line(&name, Formula::MOST_CHARACTERS) };
        if (&typing.data, typing.is_multiline) != (data, is_multiline)
            || typing.fault.is_some() && !ui.memory(|memory| memory.has_focus(text_box.id))
        {
            *typing = written();
        }
        if number == 0 && !formula.needs_row && scene.was_given(Command::TypeRow) {
            focus_and_select(ui.ctx(), text_box.id, &typing.text);
        }
        let response = text_box.show(ui, &mut typing.text, |field| {
            field.font(TextStyle::Monospace).desired_rows(1).desired_width(f32::INFINITY)
        });
        if response.gained_focus()
            && !ui.input(|input| input.pointer.any_down() || input.pointer.any_released())
        {
            focus_and_select(ui.ctx(), text_box.id, &typing.text);
        }
        if !response.changed() {
            return;
        }
        typing.fault = Data::read(&typing.text, data).map(|read| typing.data = read).err();
        match &typing.fault {
            // An empty box is on its way to another value.
            Some(_) if typing.text.trim().is_empty() => {}
            Some(fault) => complain(ui, text_box.id, format!("{} {}", fault.message, fault.hint)),
            None => {
                let mut inputs = formula.inputs_with(scene.document.row());
                inputs.values[number] = typing.data.clone();
                scene.edit_in(text_box.id, Edit::Inputs(inputs));
            }
        }
    }
}
