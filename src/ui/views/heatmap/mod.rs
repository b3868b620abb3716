//! Any table, to point at, pan and zoom.

mod marks;
mod sampler;

pub use marks::Moment;

use std::sync::Arc;

use egui::{
    Context, Event, EventFilter, Id, Key, Modifiers, Rect, Response, Role, Sense, Ui, UiBuilder, Vec2,
    WidgetInfo, vec2,
};

use crate::figures::table::{Camera, Detail, Fittings, Focus, Measures, TableFigure, TableLayout, Trail};
use crate::figures::{Drawing, GAP};
use crate::solver::{Grid, Solution};
use crate::table::{Cell, Mask, Table};
use crate::ui::kit::cache::{Cache, Identity};
use crate::ui::kit::layout::region;
use crate::ui::kit::painter::paint;
use crate::ui::kit::progress::PROGRESS_HEIGHT;
use crate::ui::kit::theme;
use crate::ui::kit::zoom::{ZOOM_STEP, Zoom, figure_sense, wheel_zoom, zoom_buttons, zoom_pivot};
use crate::ui::state::command::Command;
use crate::ui::state::table_on_screen::TableOnScreen;
use crate::workspace::Desk;
use marks::Marks;
use sampler::Sampler;

const STATUS_SIZE: Vec2 = vec2(190.0, 120.0);

/// Marks the id of a table, which takes the arrow keys while it has the keyboard.
#[derive(Clone)]
struct IsTable;

pub fn has_keyboard(context: &Context) -> bool {
    let focused = context.memory(|memory| memory.focused());
    focused.is_some_and(|id| context.data(|data| data.get_temp::<IsTable>(id).is_some()))
}

/// What a mode wants the table to show.
pub struct TableView<'a> {
    /// Tells this table from any other on the screen.
    pub id: Id,
    pub table: Arc<dyn Table>,
    pub mask: &'a Mask,
    pub trails: &'a [Trail<'a>],
    /// It has no legend.
    pub is_bare: bool,
    /// It has a line that says what the frames of the trails mean.
    pub has_key: bool,
    /// The cells that are marked to be asked.
    pub asked: &'a [Cell],
    /// The cell that is explained while the user points at no other.
    pub resting: Option<Cell>,
    pub detail: Detail,
    /// The resting cell is being asked about: it is ringed, and hovering does not leave it.
    pub is_asking: bool,
    pub has_inspector: bool,
    /// A click does not give it the keyboard, whose arrows may be a clicker's.
    pub leaves_keyboard: bool,
    /// With this, the cells that an edit changed are marked until it moves on.
    pub moment: Option<Moment>,
    pub commands: &'a [Command],
}

impl<'a> TableView<'a> {
    pub fn new(id: Id, table: Arc<dyn Table>, mask: &'a Mask, commands: &'a [Command]) -> Self {
        Self {
            id,
            table,
            mask,
            trails: &[],
            is_bare: false,
            has_key: false,
            asked: &[],
            resting: None,
            detail: Detail::Arithmetic,
            is_asking: false,
            has_inspector: true,
            leaves_keyboard: false,
            moment: None,
            commands,
        }
    }

    /// A cell's arrows and arithmetic would give away a line that the class is still to propose.
    pub fn fit_for(self, desk: &Desk) -> Self {
        match desk.holds_back_recurrence() {
            true => Self { detail: Detail::Subject, has_inspector: false, ..self },
            false => self,
        }
    }
}

#[derive(Default)]
pub struct TableResponse {
    /// The cell under the pointer, or the keyboard's.
    pub pointed: Option<Cell>,
    /// The cell that was clicked, or on which Enter was pressed.
    pub activated: Option<Cell>,
    /// The cell that was right-clicked or long-pressed, or on which A was pressed.
    pub marked: Option<Cell>,
}

/// Where a table's numbers come from. The game's readings share theirs.
#[derive(PartialEq)]
enum Source {
    Game(Identity<Solution>),
    Other(Identity<dyn Table>),
}

impl Source {
    fn of(table: &Arc<dyn Table>) -> Self {
        table.game().map_or_else(
            || Self::Other(Identity::of(table)),
            |(solution, _)| Self::Game(Identity::of(solution)),
        )
    }
}

#[derive(Default)]
pub struct Heatmap {
    camera: Camera,
    size: [usize; 2],
    /// The keyboard's cell, while the table has the focus.
    cursor: Option<Cell>,
    tapped: Option<Cell>,
    /// The keyboard moved last, so a pointer that lies on the table is ignored.
    follows_keyboard: bool,
    resting: Option<Cell>,
    sampler: Cache<Source, Sampler>,
    measures: Cache<Source, Measures>,
    marks: Marks,
}

/// The cell next to `cell` in the direction of an arrow key, or `cell` at the table's edge.
pub fn neighbour(cell: Cell, key: Key, has_cell: impl Fn(Cell) -> bool) -> Cell {
    let moved = match key {
        Key::ArrowDown => Cell { row: cell.row + 1, ..cell },
        Key::ArrowLeft => Cell { column: cell.column.saturating_sub(1), ..cell },
        Key::ArrowUp => Cell { row: cell.row.saturating_sub(1), ..cell },
        _ => Cell { column: cell.column + 1, ..cell },
    };
    if has_cell(moved) { moved } else { cell }
}

impl Heatmap {
    pub fn show(&mut self, ui: &mut Ui, rect: Rect, view: &TableView<'_>) -> TableResponse {
        let table = &*view.table;
        if self.size != table.size() {
            (self.size, self.camera, self.cursor) = (table.size(), Camera::default(), None);
        }
        let measures = self.measures.get(Source::of(&view.table), || Measures::of(table)).clone();
        let least_text = theme::readable(ui, 0.0);
        let TableView { has_inspector, is_bare, has_key, .. } = *view;
        let fittings = Fittings { has_inspector, is_bare, has_key, least_text };
        let lay_out = |camera| TableLayout::new(rect, &measures, camera, fittings);
        let resting = view.resting.filter(|&cell| table.has_cell(cell));
        if std::mem::replace(&mut self.resting, resting) != resting {
            (self.cursor, self.tapped) = (self.cursor.and(resting), None);
            // A pointer that was left lying on the table must not hide what a key has brought up.
            self.follows_keyboard = true;
            self.camera = resting.map_or(self.camera, |cell| lay_out(self.camera).showing(cell));
        }

        ui.data_mut(|data| data.insert_temp(view.id, IsTable));
        let ui = &mut ui.new_child(UiBuilder::new().scope_id(view.id.with("parts")).max_rect(rect));
        let response =
            ui.interact(rect, view.id, figure_sense(ui, self.camera.is_zoomed()) | Sense::FOCUSABLE);
        response
            .widget_info(|| WidgetInfo::labeled(Role::Figure, true, format!("The table: {}", table.title())));
        if view.commands.contains(&Command::FocusTable) || response.clicked() && !view.leaves_keyboard {
            response.request_focus();
        }
        let TableResponse { mut activated, mut marked, .. } = self.take_keys(ui, &response, lay_out, table);
        self.take_pointer(ui, &response, lay_out);
        self.show_zoom_buttons(ui, &lay_out(self.camera));

        let layout = lay_out(self.camera);
        self.camera = layout.camera;
        let cell_at = |pointer| layout.cell_at(pointer).filter(|&cell| table.has_cell(cell));
        let hovered = response.hover_pos().and_then(cell_at);
        if response.secondary_clicked() {
            marked = response.interact_pointer_pos().and_then(cell_at);
        }
        if response.clicked()
            && let Some(cell) = response.interact_pointer_pos().and_then(cell_at)
        {
            (self.cursor, activated) = (Some(cell).filter(|_| !view.leaves_keyboard), Some(cell));
        }
        let follows_pointer = !(self.follows_keyboard || view.is_asking || response.dragged());
        // A finger cannot hover, so the cell that it has tapped stays explained.
        if response.clicked() && view.leaves_keyboard && theme::is_phone(ui) {
            self.tapped = activated;
        }
        let pointed = hovered
            .filter(|_| follows_pointer)
            .or(self.cursor)
            .or(self.tapped.filter(|&cell| table.has_cell(cell) && !view.is_asking));
        let TableView { mask, trails, asked, .. } = *view;
        let focus = pointed.or(resting).map(|cell| Focus {
            cell,
            detail: view.detail,
            is_picked: pointed.is_some() || view.is_asking,
            is_asked: view.is_asking && view.detail > Detail::Subject && !mask.shows(table, cell),
        });

        // A student's table has no legend, and cannot be exported.
        if table.colouring().ends.is_some() {
            let is_singled_out =
                |focus: &Focus| focus.is_picked || !mask.shows_all() && mask.shows(table, focus.cell);
            let picked = focus.filter(is_singled_out).filter(|_| view.detail == Detail::Arithmetic);
            let picked = picked.map(|focus| focus.cell);
            TableOnScreen { reading: table.game().map(|(_, reading)| reading), mask: mask.clone(), picked }
                .record(ui.ctx());
        }
        let sampler = self.sampler(ui, view, layout.grid());
        let (mut drawing, heat, palette) = (Drawing::default(), sampler.heat(), theme::palette(ui));
        TableFigure { table, mask, heat, trails, asked, focus, layout: &layout, palette }.draw(&mut drawing);
        paint(ui, view.id, drawing, sampler.texture(ui));
        let status =
            Rect::from_min_size(layout.cells.left_center() + vec2(GAP, -PROGRESS_HEIGHT / 2.0), STATUS_SIZE);
        sampler.show_status(&mut region(ui, status, "table status"));
        TableResponse { pointed, activated, marked }
    }

    fn sampler(&mut self, ui: &Ui, view: &TableView<'_>, grid: Grid) -> &mut Sampler {
        // Nothing of other cells is kept, so their picture can never pass for that of these.
        let earlier = self.sampler.take_stale(&Source::of(&view.table));
        let before_edit = self.marks.update(view.moment, &*view.table, earlier.and_then(Sampler::into_heat));
        let sampler = self.sampler.get(Source::of(&view.table), Sampler::default);
        sampler.update(ui, &*view.table, grid, view.mask, before_edit);
        sampler
    }

    fn take_keys(
        &mut self,
        ui: &Ui,
        response: &Response,
        lay_out: impl Fn(Camera) -> TableLayout,
        table: &dyn Table,
    ) -> TableResponse {
        let has_focus = ui.memory(|memory| memory.has_focus(response.id));
        let start =
            || self.resting.or_else(|| table.answer_cell()).or_else(|| table.fill_order().cells().next());
        self.cursor =
            has_focus.then(|| self.cursor.filter(|&cell| table.has_cell(cell)).or_else(start)).flatten();
        let Some(mut cursor) = self.cursor else { return TableResponse::default() };
        let arrows = EventFilter { horizontal_arrows: true, vertical_arrows: true, ..EventFilter::default() };
        ui.memory_mut(|memory| memory.set_focus_lock_filter(response.id, arrows));
        let presses = |key| ui.input_mut(|input| input.count_and_consume_key(Modifiers::NONE, key));
        for key in [Key::ArrowUp, Key::ArrowRight, Key::ArrowDown, Key::ArrowLeft] {
            for _ in 0..presses(key) {
                cursor = neighbour(cursor, key, |cell| table.has_cell(cell));
                (self.camera, self.follows_keyboard) = (lay_out(self.camera).showing(cursor), true);
            }
        }
        self.cursor = Some(cursor);
        let steps = (presses(Key::Plus) + presses(Key::Equals)) as i32 - presses(Key::Minus) as i32;
        if steps != 0 {
            let layout = lay_out(self.camera);
            self.camera = lay_out(layout.zoomed(ZOOM_STEP.powi(steps), layout.cell_rect(cursor).center()))
                .showing(cursor);
        }
        if presses(Key::F) > 0 {
            self.camera = Camera::default();
        }
        let [activated, marked] = [Key::Enter, Key::A].map(|key| (presses(key) > 0).then_some(cursor));
        TableResponse { pointed: None, activated, marked }
    }

    fn take_pointer(&mut self, ui: &Ui, response: &Response, lay_out: impl Fn(Camera) -> TableLayout) {
        self.follows_keyboard &=
            !ui.input(|input| input.events.iter().any(|event| matches!(event, Event::PointerMoved(_))));
        if response.dragged() {
            self.camera = lay_out(self.camera).panned(response.drag_delta());
        }
        if let Some(pointer) = zoom_pivot(ui, response) {
            self.camera = lay_out(self.camera).zoomed(wheel_zoom(ui), pointer);
        }
    }

    fn show_zoom_buttons(&mut self, ui: &mut Ui, layout: &TableLayout) {
        if !layout.needs_zoom() {
            return;
        }
        // Towards the cell that is being explained, since the middle of the table is its edge.
        let target = self
            .cursor
            .or(self.resting)
            .map(|cell| layout.cell_rect(cell).center())
            .filter(|&point| layout.cells.contains(point));
        match zoom_buttons(ui, layout.bounds, "table") {
            Some(Zoom::By(factor)) => {
                self.camera = layout.zoomed(factor, target.unwrap_or(layout.cells.center()))
            }
            Some(Zoom::Fit) => self.camera = Camera::default(),
            None => {}
        }
    }
}
