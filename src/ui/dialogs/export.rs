use egui::{Button, ComboBox, Context, Rect, Ui, vec2};
use strum::VariantArray;

use super::preview::Preview;
use super::reply::{Reply, cancel_button};
use crate::export::{ExportTask, Format, Style, Subject, View};
use crate::figures::Drawing;
use crate::formats::Mode;
use crate::platform;
use crate::solver::{Method, Reading};
use crate::table::{Cell, Mask, Table};
use crate::ui::kit::cache::Cache;
use crate::ui::kit::controls::{action, choice};
use crate::ui::kit::number_box::count_box;
use crate::ui::kit::overlay::modal;
use crate::ui::state::request::{Output, Purpose, Request};
use crate::ui::state::table_on_screen::TableOnScreen;
use crate::workspace::Desk;

const FORMULA_VIEWS: [(View, &str); 4] = [VIEWS[0], (View::Game, "Choices"), VIEWS[2], VIEWS[3]];
const VIEWS: [(View, &str); 5] = [
    (View::Table, "Table"),
    (View::Game, "Game"),
    (View::Tree(Method::Recursion), "Tree of the recursion"),
    (View::Tree(Method::Memo), "Tree of the memo"),
    (View::Tree(Method::TwoMove), "Tree of the terse version"),
];
const MOST_PLACES_OFFERED: usize = 40;
/// What the dialog needs besides its preview.
const FRAME_HEIGHT: f32 = 330.0;

pub struct ExportDialog {
    subject: Subject,
    format: Format,
    /// The cells that the screen showed, if it held back some or the result.
    screens_mask: Option<Mask>,
    /// These two outlast a visit to a view or a format that has no use for them.
    is_blank: bool,
    is_as_on_screen: bool,
    preview: Cache<(Style, Format), Preview>,
}

impl ExportDialog {
    /// It starts from what is on the screen.
    pub fn new(desk: &Desk, on_screen: Option<&TableOnScreen>, picture: Option<(Rect, Drawing)>) -> Self {
        let document = &desk.document_as_taught();
        let mask = on_screen.map_or(desk.curtain().mask(), |on_screen| &on_screen.mask);
        let is_blank = *mask == Mask::none() && document.step() == 0;
        let holds_back = !mask.shows_all() || !desk.curtain().shows_verdict();
        let screens_mask = Some(mask.clone()).filter(|_| holds_back && !is_blank);
        let style = Style {
            view: match on_screen {
                _ if picture.is_some() => View::Screen,
                None if desk.mode() == Mode::Play => View::Game,
                _ => View::Table,
            },
            reading: on_screen.and_then(|table| table.reading).unwrap_or(desk.reading()),
            explained: on_screen.and_then(|on_screen| on_screen.picked),
            step: document.step(),
            ..Style::default()
        };
        let mut subject = Subject { screen: picture, ..Subject::of(document, style, platform::font_with) };
        // Play shows the game itself, whatever the formula.
        subject.formula.take_if(|_| desk.mode() == Mode::Play);
        let (format, preview) = Default::default();
        Self { subject, format, screens_mask, is_blank, is_as_on_screen: true, preview }
    }

    pub(super) fn show(&mut self, context: &Context) -> Reply {
        modal(context, "Export", 860.0, |ui| {
            // The trees are those of the lesson, which is about the usual game.
            let views = match self.subject.formula {
                Some(_) => &FORMULA_VIEWS[..],
                None if self.subject.solution.rules().is_usual() => &VIEWS,
                None => &VIEWS[..2],
            };
            let screen = self.subject.screen.is_some().then_some((View::Screen, "Picture on screen"));
            let views = screen.into_iter().chain(views.iter().copied());
            ui.horizontal_wrapped(|ui| choice(ui, &mut self.subject.style.view, views));
            ui.horizontal_wrapped(|ui| self.show_contents(ui));
            ui.horizontal_wrapped(|ui| self.show_formats(ui));

            let (subject, format) = (self.subject.clone(), self.format);
            let height = (context.content_rect().height() - FRAME_HEIGHT).clamp(120.0, 460.0);
            let size = vec2(ui.available_width(), height);
            let side = size.max_elem() * ui.pixels_per_point();
            let preview = self.preview.get((subject.style.clone(), format), || {
                Preview::start(context, ExportTask::Preview { subject, format, side })
            });
            preview.show(ui, size);

            let (is_possible, mut reply) = (!preview.is_refused(), Reply::Stay);
            ui.horizontal_wrapped(|ui| {
                if ui.add_enabled_ui(is_possible, |ui| action(ui, "Save as…", true)).inner.clicked() {
                    let stem = match self.subject.style.view {
                        View::Table => "table",
                        View::Game => "game",
                        View::Tree(_) => "tree",
                        View::Screen => "picture",
                    };
                    let purpose = Purpose::Write(Output::Figure(self.subject.clone(), format));
                    reply = Reply::Keep(Request::Pick(purpose, format!("{stem}.{}", format.extension())));
                }
                if ui.add_enabled(is_possible && !self.builds_up(), Button::new("Copy the picture")).clicked()
                {
                    reply = Reply::Keep(Request::CopyPicture(self.subject.clone()));
                }
                cancel_button(ui, "Close", &mut reply);
            });
            reply
        })
    }

    fn builds_up(&self) -> bool {
        self.subject.style.has_steps || self.format == Format::Gif
    }

    fn show_contents(&mut self, ui: &mut Ui) {
        let (is_one_moment, table, moves) = (!self.builds_up(), self.subject.table(), self.subject.moves());
        let Subject { style, solution, formula, .. } = &mut self.subject;
        let made = if formula.is_some() { "Choices made" } else { "Moves made" };
        match style.view {
            View::Screen => _ = ui.label("Just as it is shown."),
            View::Tree(_) if formula.is_some() => _ = ui.label("Each call holds its value."),
            View::Tree(method) => {
                _ = ui.label(format!("Each call holds the {}.", method.reading().title().to_lowercase()))
            }
            View::Game if is_one_moment => {
                ui.label(made);
                count_box(ui, &mut style.step, 0..=moves, made);
            }
            View::Game => _ = ui.label("The start, and then each step."),
            View::Table => {
                match formula {
                    Some(tables) if tables.count() > 1 => {
                        let mut number = style.table.unwrap_or(tables.main());
                        let menu = ComboBox::from_id_salt("table").show_index(
                            ui,
                            &mut number,
                            tables.count(),
                            |each| tables.title(each),
                        );
                        menu.accessible_name("Which table");
                        style.table = Some(number);
                    }
                    Some(_) => {}
                    None => {
                        let readings = Reading::offered(solution.rules()).into_iter();
                        choice(ui, &mut style.reading, readings.map(|reading| (reading, reading.title())));
                    }
                }
                if is_one_moment {
                    choose_cell(ui, &mut style.explained, &*table);
                }
            }
        }
    }

    fn show_formats(&mut self, ui: &mut Ui) {
        choice(ui, &mut self.format, Format::VARIANTS.iter().map(|&format| (format, format.to_string())));
        let style = &mut self.subject.style;
        let may_have_steps = self.format == Format::Pdf && matches!(style.view, View::Table | View::Game);
        style.has_steps &= may_have_steps;
        if may_have_steps {
            ui.checkbox(&mut style.has_steps, "A page for each step");
        }
        let can_hold_back = !style.has_steps && self.format != Format::Gif && style.view != View::Screen;
        if can_hold_back {
            ui.checkbox(&mut self.is_blank, "Blank, with no answers");
            if self.screens_mask.is_some() {
                ui.checkbox(&mut self.is_as_on_screen, "Filled as on the screen");
            }
        }
        style.is_blank = can_hold_back && self.is_blank;
        style.mask = self.screens_mask.clone().filter(|_| can_hold_back && self.is_as_on_screen);
    }
}

fn choose_cell(ui: &mut Ui, chosen: &mut Option<Cell>, table: &dyn Table) {
    let Some(mut cell) = chosen.filter(|&cell| table.has_cell(cell)).or(table.answer_cell()) else { return };
    let (mut is_wanted, before) = (chosen.is_some(), cell);
    ui.checkbox(&mut is_wanted, "Explain a cell");
    for (axis, place) in table.axes().iter().zip([&mut cell.row, &mut cell.column]) {
        if is_wanted && !axis.is_unnamed() {
            ui.label(&axis.name);
            let name = if axis.meaning.is_empty() { &axis.name } else { &axis.meaning };
            let menu = ComboBox::from_id_salt(("explained", name)).width(56.0);
            // Only a table with numbers is explained.
            let places = axis.len().min(MOST_PLACES_OFFERED);
            menu.show_index(ui, place, places, |each| axis.label(each).to_string())
                .accessible_name(format!("Its {name}"));
        }
    }
    // Below the diagonal of a triangle there is nothing, so the other index follows.
    let on_diagonal = if cell.row == before.row { cell.column } else { cell.row };
    let candidates = [cell, Cell::new(on_diagonal, on_diagonal), before];
    *chosen = candidates.into_iter().find(|&cell| is_wanted && table.has_cell(cell));
}
