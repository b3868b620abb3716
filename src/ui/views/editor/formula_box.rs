//! The recurrence as text, with what the app has to say about it.

use egui::{Context, Rect, ScrollArea, TextBuffer, Ui};

use super::notation::show_notation;
use crate::figures::recurrence::latex;
use crate::figures::{Cut, Font, GAP};
use crate::formula::Formula;
use crate::teaching::wording::recurrence::{ReadyMade, own};
use crate::ui::kit::controls::long_menu;
use crate::ui::kit::form::Form;
use crate::ui::kit::layout::{region, strip, strip_from_right, toolbar_height};
use crate::ui::kit::speech::aloud;
use crate::ui::kit::text::fitted;
use crate::ui::kit::text_box::{TextBox, fits_a_box, with_fault};
use crate::ui::kit::theme::BODY;
use crate::ui::kit::{clipboard, theme};
use crate::ui::state::command::Command;
use crate::ui::state::scene::Scene;
use crate::workspace::{Edit, Hindrance};

const NAME: &str = "Recurrence";
const MESSAGE_HEIGHT: f32 = 40.0;
const LINE_HEIGHT: f32 = 18.2;
const LEAST_LINES: usize = 4;
const MOST_LINES: usize = 20;
const WIDTH_FOR_ONE_LINE_OF_BUTTONS: f32 = 580.0;
const HINT: &str = "F(0) = 0\nF(i) = F(i-1) + pile[i-1]\nanswer = F(n)";
const HELP: &str = "The table follows each key.";

pub struct FormulaBox {
    /// It may have been emptied, which the game takes for its own recurrence.
    text: String,
    /// What the game's recurrence was when the text was last written or typed.
    stands_for: Option<String>,
    /// As they were last wrapped.
    pub lines: usize,
}

fn recurrence_text(typed: &str, scene: &Scene<'_>) -> String {
    if typed.trim().is_empty() { own(scene.document.rules(), scene.reading) } else { typed.into() }
}

impl FormulaBox {
    pub fn open(context: &Context) -> Self {
        context.memory_mut(|memory| memory.request_focus(TextBox::lines(NAME).id));
        Self { text: String::new(), stands_for: None, lines: LEAST_LINES }
    }

    pub fn is_emptied(&self) -> bool {
        self.stands_for.is_some() && self.text.trim().is_empty()
    }

    /// Of a card of `width` that shows all of the text.
    pub fn height(lines: usize, width: f32, form: Form) -> f32 {
        let buttons = if width < WIDTH_FOR_ONE_LINE_OF_BUTTONS { 2 } else { 1 };
        toolbar_height(form, buttons) + 2.0 * GAP + message_height(form) + (lines as f32 + 0.5) * LINE_HEIGHT
    }

    pub fn show(&mut self, ui: &mut Ui, mut rect: Rect, scene: &mut Scene<'_>) {
        let text = recurrence_text(scene.document.formula_text(), scene);
        if self.stands_for.as_ref() != Some(&text) && scene.desk.lines_shown().is_none() {
            (self.text, self.stands_for) = (text.clone(), Some(text));
        }
        show_buttons(ui, &mut rect, scene);
        let hindrance = scene.document.typed().and_then(|typed| typed.tables().err());
        show_message(ui, rect.cut_bottom(message_height(scene.form)), hindrance, scene);
        if !fits_a_box(&self.text) {
            return;
        }

        let (before, span) = match hindrance {
            Some(Hindrance::Fault(fault)) if !fault.is_unfinished => {
                (self.text.clone(), Some(fault.span.clone()))
            }
            _ => (String::new(), None),
        };
        let mut lines = self.lines;
        let mut layouter = |ui: &Ui, text: &dyn TextBuffer, width: f32| {
            let galley =
                with_fault(ui, text.as_str(), span.clone().filter(|_| text.as_str() == before), width);
            lines = galley.rows.len().clamp(LEAST_LINES, MOST_LINES);
            galley
        };
        let rows = (rect.height() / LINE_HEIGHT - 1.0).max(1.0) as usize;
        let text_box = TextBox { most_letters: Formula::MOST_CHARACTERS, ..TextBox::lines(NAME) };
        let shown = ScrollArea::vertical().min_scrolled_height(0.0).show(&mut region(ui, rect, NAME), |ui| {
            text_box.show(ui, &mut self.text, |field| {
                field.hint_text(HINT).desired_rows(rows).desired_width(f32::INFINITY).layouter(&mut layouter)
            })
        });
        if std::mem::replace(&mut self.lines, lines) != lines {
            ui.ctx().request_repaint();
        }
        if shown.inner.changed() {
            self.stands_for = Some(recurrence_text(&self.text, scene));
            let is_blank = self.text.trim().is_empty();
            scene.edit_in(
                text_box.id,
                Edit::Formula(if is_blank { String::new() } else { self.text.clone() }),
            );
        }
    }
}

fn show_buttons(ui: &mut Ui, rect: &mut Rect, scene: &mut Scene<'_>) {
    let line = rect.cut_top(scene.form.control_height());
    let done = strip_from_right(ui, line, "done").button("Done");
    scene.bind(done, Command::EditFormula);
    let buttons = &mut strip(ui, line, "formula buttons");
    buttons.menu_button("Ready-made ▾", |ui| show_ready_mades(ui, scene));
    buttons.menu_button("Copy ▾", |ui| {
        let Some(formula) = scene.document.recurrence(scene.reading) else { return };
        if ui.button("Copy as text").clicked() {
            clipboard::copy(ui.ctx(), formula.text.clone());
        }
        if ui.button("Copy as LaTeX").clicked() {
            clipboard::copy(ui.ctx(), latex(&formula));
        }
    });
    let is_narrow = line.width() + 24.0 < WIDTH_FOR_ONE_LINE_OF_BUTTONS;
    let mut second_line = is_narrow.then(|| strip(ui, rect.cut_top(line.height()), "more formula buttons"));
    let buttons = second_line.as_mut().unwrap_or(buttons);
    buttons.menu_button("Notation ▾", |ui| long_menu(ui, show_notation));
    buttons.add_enabled_ui(scene.document.typed().is_some(), |ui| scene.button(ui, Command::OwnFormula));
}

fn message_height(form: Form) -> f32 {
    if form == Form::Phone { 2.0 * MESSAGE_HEIGHT } else { MESSAGE_HEIGHT }
}

fn show_ready_mades(ui: &mut Ui, scene: &mut Scene<'_>) {
    for first in [0, 1] {
        ui.weak(format!("With the piles counted from {first}"));
        for ready_made in ReadyMade::ALL {
            let name = format!("{}, from {first}", ready_made.title());
            if let Some(text) = ready_made.text(scene.document.rules(), first)
                && ui.button(ready_made.title()).accessible_name(name).clicked()
            {
                scene.edit(Edit::Formula(text));
            }
        }
    }
}

fn show_message(ui: &mut Ui, rect: Rect, hindrance: Option<Hindrance<'_>>, scene: &Scene<'_>) {
    let palette = theme::palette(ui);
    let recognition = scene.document.typed().and_then(|typed| typed.recognition());
    let (words, colour) = match (hindrance, recognition) {
        (Some(Hindrance::Fault(fault)), _) => {
            (format!("Line {}: {} {}", fault.line, fault.message, fault.hint), palette.bad)
        }
        (Some(hindrance), _) => (hindrance.to_string(), palette.soft_ink),
        (None, Some(recognition))
            if let Some(sentence) = recognition.sentence().filter(|_| !scene.hides_answers()) =>
        {
            (sentence, if recognition.meaning().is_some() { palette.good } else { palette.bad })
        }
        (None, _)
            if let Some(doubt) =
                scene.document.formula().and_then(|own| own.doubt_about_n(scene.document.row().len())) =>
        {
            (doubt, palette.bad)
        }
        (None, _) => (HELP.into(), palette.soft_ink),
    };
    fitted(&mut aloud(ui), rect, &words, Font::Regular, BODY, colour);
}
