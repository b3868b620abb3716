//! The recurrence, and beneath it its table or its calls.

use std::sync::Arc;

use egui::{Id, Rect, Ui};

use super::layout::phone_recurrence_height;
use super::path::Path;
use crate::figures::table::Trail;
use crate::figures::{Cut, Font, GAP};
use crate::formula::Limits;
use crate::solver::{Progress, Reading, Solution};
use crate::table::{Cell, FormulaTables, Mask, Reveal, Table};
use crate::teaching::lesson::FormulaCalls;
use crate::ui::kit::cache::{Cache, Identity};
use crate::ui::kit::capture::mark_picture;
use crate::ui::kit::controls::{long_menu, next_of};
use crate::ui::kit::fading::fading;
use crate::ui::kit::form::Form;
use crate::ui::kit::layout::strip_from_right;
use crate::ui::kit::text::{heading, plain_text, soft_text};
use crate::ui::kit::theme;
use crate::ui::kit::theme::{BODY, LINE_HEIGHT, SMALL};
use crate::ui::state::command::Command;
use crate::ui::state::scene::Scene;
use crate::ui::views::call_tree::CallTree;
use crate::ui::views::heatmap::{Heatmap, Moment, TableView};
use crate::ui::views::recurrence::RecurrenceView;
use crate::workspace::{Choices, Edit, Event};

const TABLE: &str = "explore table";
const RECURRENCE_SHARE: f32 = 0.3;
const PROJECTED_RECURRENCE_SHARE: f32 = 0.42;
const MENU_WIDTH_PER_HEIGHT: f32 = 2.6;
/// On a projector or in a card this low, a longer row's table needs the room of the game's own recurrence.
const MOST_PILES_IN_LITTLE_ROOM: usize = 5;
const LITTLE_ROOM: f32 = 500.0;
/// The game's own recurrence is worked out as a formula too, for its calls and its lit line.
const MOST_PILES_FOR_OWN_FORMULA: usize = 60;
const WIDTH_FOR_LONG_NAMES: f32 = 520.0;
const MOST_TABLES_LISTED: usize = 200;

#[derive(Clone, Copy, Default, PartialEq, Eq)]
enum View {
    /// The one with the answer, which is the one that the clicker reveals.
    #[default]
    Main,
    Reading(Reading),
    /// By its number among a formula's tables.
    Other(usize),
    Calls {
        has_memo: bool,
    },
}

/// The calls, or why they are too many, and how they are being looked at.
type Tree = (Result<FormulaCalls, String>, CallTree);

#[derive(Default)]
pub struct TableCard {
    view: View,
    recurrence: RecurrenceView,
    /// The line that gave the cell in focus.
    lit_line: Option<usize>,
    heatmap: Heatmap,
    own_tables: Cache<(Identity<Solution>, Reading), Option<FormulaTables>>,
    other_table: Cache<(Identity<dyn Table>, usize), Arc<dyn Table>>,
    calls: Cache<(Identity<dyn Table>, bool), Tree>,
    path: Cache<Identity<dyn Table>, Path>,
}

#[derive(Default)]
pub struct TableOutcome {
    /// The cell of the main table that the user points at, or that the class has been asked for.
    pub lit: Option<Cell>,
    /// The step of the replay whose cell was clicked.
    pub step: Option<usize>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum RecurrencePlace {
    Above,
    /// A projector has no height to spare for a title, unless one of several tables needs its name.
    BesideTheMenu,
    /// A phone's first screen has room only for the game's table.
    Below,
}

impl RecurrencePlace {
    /// Nothing where it makes way for the table or the calls.
    fn in_card(rect: Rect, view: View, scene: &Scene<'_>) -> Option<Self> {
        let (is_own, is_hidden) = (scene.document.typed().is_none(), scene.desk.lines_shown().is_some());
        let is_long = is_own && scene.document.row().len() > MOST_PILES_IN_LITTLE_ROOM;
        let is_one_table = scene.document.tables().is_none_or(|tables| tables.count() == 1);
        match scene.form {
            Form::Phone if is_own && !is_hidden => Some(Self::Below),
            Form::Desk if is_long && rect.height() < LITTLE_ROOM && !is_hidden => None,
            Form::Projector if (is_long || matches!(view, View::Calls { .. })) && !is_hidden => None,
            Form::Projector if is_one_table => Some(Self::BesideTheMenu),
            _ => Some(Self::Above),
        }
    }
}

impl TableCard {
    /// While the formula has no table and no editor, its recurrence is not `is_current`.
    pub fn show(
        &mut self,
        ui: &mut Ui,
        mut rect: Rect,
        is_current: bool,
        scene: &mut Scene<'_>,
    ) -> TableOutcome {
        let tables = scene.document.tables().cloned().or_else(|| self.own_tables(scene));
        let place = RecurrencePlace::in_card(rect, self.view, scene).filter(|_| is_current);
        let header = rect.with_max_y(rect.top() + theme::control_height(ui));
        let has_title = place != Some(RecurrencePlace::BesideTheMenu);
        if has_title {
            rect.cut_top(header.height());
        }
        match place {
            Some(RecurrencePlace::Below) => {
                let room = &mut rect.cut_bottom(phone_recurrence_height(rect.width()));
                self.recurrence.show(ui, room, room.height(), self.lit_line, scene);
            }
            Some(_) => {
                let height = match scene.form {
                    Form::Phone => phone_recurrence_height(rect.width()),
                    Form::Desk => RECURRENCE_SHARE * rect.height(),
                    Form::Projector => PROJECTED_RECURRENCE_SHARE * rect.height(),
                };
                let menu_width = if has_title { 0.0 } else { MENU_WIDTH_PER_HEIGHT * header.height() };
                let room = &mut rect.with_max_x(rect.right() - menu_width);
                self.recurrence.show(ui, room, height, self.lit_line, scene);
                rect.set_top(room.top());
            }
            None => {}
        }
        self.show_header(ui, header, has_title, is_current, scene);
        let is_tree = matches!(self.view, View::Calls { .. });
        match tables.as_ref().filter(|_| is_tree || scene.document.typed().is_some()) {
            // On a projector, only a strip leaves the cost room.
            Some(_) if !is_tree && scene.is_presenting() && scene.desk.table().size()[0] > 1 => {}
            Some(tables) => show_cost(ui, &mut rect, tables, is_tree, scene),
            None if !is_tree && !scene.is_projected() => show_meaning(ui, &mut rect, scene),
            None => {}
        }
        let (lit_line, outcome) = match (self.view, &tables) {
            (View::Calls { has_memo }, tables) => {
                self.show_calls(ui, rect, tables.as_ref(), has_memo, scene);
                mark_picture(ui, rect);
                (None, TableOutcome::default())
            }
            (View::Other(number), Some(tables)) => {
                (self.show_other(ui, rect, tables, number, scene), TableOutcome::default())
            }
            _ => self.show_main(ui, rect, tables.as_ref(), scene),
        };
        if std::mem::replace(&mut self.lit_line, lit_line) != lit_line {
            ui.ctx().request_discard("the recurrence was drawn before its table");
        }
        outcome
    }

    fn own_tables(&mut self, scene: &Scene<'_>) -> Option<FormulaTables> {
        let (document, row) = (scene.document, scene.document.row());
        let work_out = || {
            let formula =
                document.recurrence(scene.reading).filter(|_| row.len() <= MOST_PILES_FOR_OWN_FORMULA)?;
            FormulaTables::new(&formula, row, Limits::QUICK, &Progress::default()).ok()
        };
        self.own_tables.get((Identity::of(scene.solution), scene.reading), work_out).clone()
    }

    /// The readings, or a formula's tables, and the two trees are one choice.
    fn show_header(
        &mut self,
        ui: &mut Ui,
        rect: Rect,
        has_title: bool,
        can_edit: bool,
        scene: &mut Scene<'_>,
    ) {
        let mut views: Vec<(View, String)> = match scene.document.tables() {
            Some(tables) => {
                let view = |number| if number == tables.main() { View::Main } else { View::Other(number) };
                let numbers = (0..tables.count())
                    .filter(|&number| number < MOST_TABLES_LISTED || number == tables.main());
                numbers.map(|number| (view(number), tables.title(number))).collect()
            }
            None => {
                let view =
                    |reading| if reading == scene.reading { View::Main } else { View::Reading(reading) };
                let readings = Reading::offered(scene.solution.rules()).into_iter();
                readings.map(|reading| (view(reading), reading.title().into())).collect()
            }
        };
        let readings = views.len();
        views.push((View::Calls { has_memo: false }, "Calls with no memo".into()));
        views.push((View::Calls { has_memo: true }, "Calls with a memo".into()));
        // A press of the clicker is about the main table.
        if scene.was_pressed() || views.iter().all(|(view, _)| *view != self.view) {
            self.view = View::Main;
        }
        let is_tree = matches!(self.view, View::Calls { .. });
        if scene.was_given(Command::NextView) {
            let in_turn =
                if scene.document.typed().is_some() || is_tree { &views[..] } else { &views[..readings] };
            self.view = next_of(&in_turn.iter().map(|(view, _)| *view).collect::<Vec<_>>(), self.view);
        }

        let title = views.iter().find(|(view, _)| *view == self.view).map_or("", |(_, title)| title);
        let mut menu = strip_from_right(ui, rect, "views");
        if scene.is_projected() {
            if has_title {
                heading(ui, rect, title);
            }
            menu = fading(menu);
        } else {
            heading(ui, rect, if is_tree { "The calls" } else { "The table" });
        }
        let label = format!("{} ▾", if scene.is_projected() { "View" } else { title });
        let button = menu.menu_button(label, |ui| {
            long_menu(ui, |ui| {
                views.iter().for_each(|(view, title)| _ = ui.selectable_value(&mut self.view, *view, title))
            })
        });
        button.response.accessible_name(format!("View: {title}"));
        if can_edit && scene.form == Form::Desk && scene.desk.lines_shown().is_none() {
            let button = menu.button(if rect.width() > WIDTH_FOR_LONG_NAMES {
                Command::EditFormula.name()
            } else {
                "Edit"
            });
            scene.bind(button, Command::EditFormula);
        }
        if let View::Reading(reading) = self.view {
            scene.apply(Event::Choose(Choices { reading, ..scene.desk.choices() }));
            self.view = View::Main;
        }
    }

    fn show_calls(
        &mut self,
        ui: &mut Ui,
        mut rect: Rect,
        tables: Option<&FormulaTables>,
        has_memo: bool,
        scene: &Scene<'_>,
    ) {
        let is_hidden = scene.desk.lines_shown().is_some();
        let Some(tables) = tables.filter(|_| !is_hidden) else {
            let why = match is_hidden {
                true => "The recurrence is hidden, and its calls would give it away.",
                false => "The tree is too large to draw. Try fewer piles.",
            };
            plain_text(ui, rect, why, BODY + 2.0);
            return;
        };
        let main: Arc<dyn Table> = tables.table(tables.main());
        let record = || {
            (FormulaCalls::new(tables.worked(), has_memo).map_err(|why| why.to_string()), CallTree::default())
        };
        match self.calls.get((Identity::of(&main), has_memo), record) {
            (Ok(calls), tree) => {
                plain_text(ui, rect.cut_top(LINE_HEIGHT), &calls.tally(), BODY + 1.0);
                tree.hides_values = !scene.curtain.shows_verdict();
                tree.show(ui, rect, calls, 0, scene.form);
            }
            (Err(why), _) => _ = plain_text(ui, rect, why, BODY + 2.0),
        }
    }

    /// It is hidden or shown whole. Returns the line to light.
    fn show_other(
        &mut self,
        ui: &mut Ui,
        rect: Rect,
        tables: &FormulaTables,
        number: usize,
        scene: &Scene<'_>,
    ) -> Option<usize> {
        let key = (Identity::of(&scene.document.table(scene.reading)), number);
        let table = self.other_table.get(key, || tables.table(number)).clone();
        let mask = if scene.curtain.shows_verdict() { Mask::all() } else { Mask::none() };
        let way = if scene.curtain.shows_verdict() { table.way_down() } else { Vec::new() };
        let (resting, trails) = (table.answer_cell(), &[Trail::along(&way)]);
        let view = TableView { resting, trails, ..view_of(&table, &mask, scene) };
        table.working(self.heatmap.show(ui, rect, &view).pointed.or(resting)?)?.line
    }

    fn show_main(
        &mut self,
        ui: &mut Ui,
        rect: Rect,
        tables: Option<&FormulaTables>,
        scene: &mut Scene<'_>,
    ) -> (Option<usize>, TableOutcome) {
        let (document, curtain) = (scene.document, scene.curtain);
        let (table, mask, step) = (document.table(scene.reading), curtain.mask(), document.step());
        let path = self.path.get(Identity::of(&table), || Path::through(&*table, document));
        let resting = match curtain.latest() {
            _ if scene.desk.lines_shown().is_some() => None,
            Some(reveal) => reveal.cell(),
            None => path.cell_to_explain(&*table, document, curtain),
        };
        let is_filling = curtain.latest().is_some() && step == 0;
        let trail = path.trail(&*table, document, curtain).filter(|_| !is_filling);
        // The class is not to see which questions are coming.
        let asked = &if scene.is_presenting() { Vec::new() } else { document.asked(&*table) };
        let view = TableView {
            trails: trail.as_slice(),
            resting,
            asked,
            is_bare: scene.is_projected() && document.typed().is_some(),
            is_asking: matches!(curtain.latest(), Some(Reveal::Question(_))),
            moment: Some(Moment { change_number: document.change_number(), step }),
            ..view_of(&table, mask, scene)
        };
        let response = self.heatmap.show(ui, rect, &view);
        if let Some(cell) = response.activated.filter(|&cell| !mask.shows(&*table, cell)) {
            scene.apply(Event::Reveal(Reveal::Cell(cell)));
        }
        if let Some(cell) = response.marked.filter(|_| !scene.is_presenting()) {
            scene.edit(Edit::Asked(table.indices_of(cell)));
        }
        let outcome = TableOutcome {
            lit: response.pointed.or(curtain.latest().and(resting)),
            step: response
                .activated
                .filter(|_| !scene.hides_answers())
                .and_then(|cell| path.step_at(&*table, document, cell)),
        };
        let line = tables.zip(response.pointed.or(resting)).and_then(|(tables, cell)| {
            let (main, [i, j]) = (tables.table(tables.main()), table.indices_of(cell));
            // Where only the left end is taken, the game's own recurrence has one index.
            main.line(main.cell_with([i, j]).or(main.cell_with([0, i]))?)
        });
        (line, outcome)
    }
}

fn view_of<'a>(table: &Arc<dyn Table>, mask: &'a Mask, scene: &Scene<'a>) -> TableView<'a> {
    TableView {
        has_key: !scene.is_projected(),
        leaves_keyboard: scene.is_presenting(),
        ..TableView::new(Id::unique(TABLE), table.clone(), mask, scene.commands).fit_for(scene.desk)
    }
}

fn show_meaning(ui: &mut Ui, rect: &mut Rect, scene: &Scene<'_>) {
    // On a phone the legend is out of sight.
    let is_best = !scene.hides_answers() && !scene.document.has_played_line();
    let frames = if scene.form == Form::Phone && is_best { " The best game is framed." } else { "" };
    let (words, size) =
        (format!("A cell is {}, on piles i to j.{frames}", scene.reading.meaning()), SMALL + 1.0);
    let place = rect.take_top(height_of(&words, size, rect.width()) + GAP / 2.0);
    soft_text(ui, place, &words, size);
}

fn height_of(words: &str, size: f32, width: f32) -> f32 {
    (Font::Regular.width(words, size) / (0.95 * width)).ceil().min(3.0) * (1.25 * size).round()
}

/// It takes its room even while it is hidden, so that nothing moves.
fn show_cost(ui: &mut Ui, rect: &mut Rect, tables: &FormulaTables, is_tree: bool, scene: &Scene<'_>) {
    let is_shown = is_tree && scene.desk.lines_shown().is_none() || scene.curtain.shows_verdict();
    let recognition = scene.document.typed().and_then(|typed| typed.recognition());
    let meaning =
        recognition.filter(|recognition| recognition.meaning().is_some()).and_then(|game| game.sentence());
    let (meaning, size) = (meaning.unwrap_or_default(), theme::readable(ui, SMALL + 1.0));
    let whole = format!("{meaning} {}", tables.worked().cost);
    let (place, words) =
        (rect.cut_bottom(height_of(&whole, size, rect.width())), if is_shown { whole } else { meaning });
    soft_text(ui, place, words.trim(), size);
}
