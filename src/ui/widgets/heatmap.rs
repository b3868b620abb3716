use std::sync::Arc;

use egui::{EventFilter, Id, Key, Modifiers, Rect, Response, Role, Sense, Ui, WidgetInfo, vec2};

use super::{
    heat_source::HeatSource,
    layout::{region, strip},
    painter::paint,
};
use crate::{
    figures::{
        Drawing,
        table::{Camera, Detail, Focus, Layout, Path, TableFigure},
    },
    game::{PileRange, Side},
    solver::{Reading, Solution},
    teaching::Mask,
    ui::{command::Command, theme},
};

const ZOOM_STEP: f32 = 2.0;

/// Only one table is on screen at a time.
pub fn id() -> Id {
    Id::unique("heatmap")
}

/// What a mode wants the table to show.
pub struct TableView<'a> {
    pub solution: &'a Arc<Solution>,
    pub reading: Reading,
    pub mask: &'a Mask,
    pub paths: &'a [Path<'a>],
    /// The cell that is explained while the user points at no other.
    pub resting: Option<PileRange>,
    pub detail: Detail,
    /// The resting cell is being asked about: it is ringed, and hovering does not leave it.
    pub is_asking: bool,
    pub has_inspector: bool,
    pub commands: &'a [Command],
}

impl<'a> TableView<'a> {
    pub fn new(
        solution: &'a Arc<Solution>,
        reading: Reading,
        mask: &'a Mask,
        commands: &'a [Command],
    ) -> Self {
        Self {
            solution,
            reading,
            mask,
            paths: &[],
            resting: None,
            detail: Detail::Arithmetic,
            is_asking: false,
            has_inspector: true,
            commands,
        }
    }
}

#[derive(Default)]
pub struct TableResponse {
    /// The cell under the pointer, or the keyboard's.
    pub pointed: Option<PileRange>,
    /// The cell that was clicked, or on which Enter was pressed.
    pub activated: Option<PileRange>,
}

#[derive(Default)]
pub struct Heatmap {
    camera: Camera,
    piles: usize,
    /// The keyboard's cell, while the table has the focus.
    cursor: Option<PileRange>,
    /// The keyboard moved last, so a pointer that lies on the table is ignored.
    follows_keyboard: bool,
    resting: Option<PileRange>,
    source: HeatSource,
}

/// The cell next to `range` in the direction of an arrow key, or `range` at the table's edge.
pub fn neighbour(range: PileRange, key: Key, piles: usize) -> PileRange {
    let moved = match key {
        Key::ArrowDown => range.without(Side::Left),
        Key::ArrowLeft => range.without(Side::Right),
        Key::ArrowUp => PileRange::new(range.first().saturating_sub(1), range.last()),
        _ => PileRange::new(range.first(), range.last() + 1),
    };
    if moved.is_empty() || moved.last() >= piles { range } else { moved }
}

impl Heatmap {
    pub fn show(&mut self, ui: &mut Ui, rect: Rect, view: &TableView<'_>) -> TableResponse {
        let row = view.solution.row();
        if self.piles != row.len() {
            (self.piles, self.camera, self.cursor) = (row.len(), Camera::default(), None);
        }
        let lay_out = |camera| Layout::new(rect, row, camera, view.has_inspector);
        let resting = view.resting.filter(|range| !range.is_empty());
        if std::mem::replace(&mut self.resting, resting) != resting {
            self.cursor = self.cursor.and(resting);
            self.camera = resting.map_or(self.camera, |range| lay_out(self.camera).showing(range));
        }

        let response = ui.interact(rect, id(), Sense::click_and_drag());
        response.widget_info(|| {
            WidgetInfo::labeled(Role::Figure, true, format!("The table: {}", view.reading.title()))
        });
        if view.commands.contains(&Command::FocusTable) || response.clicked() {
            response.request_focus();
        }
        let mut activated = self.take_keys(ui, &response, lay_out, row.range());
        self.take_pointer(ui, &response, lay_out);
        self.show_zoom_buttons(ui, &lay_out(self.camera));

        let layout = lay_out(self.camera);
        self.camera = layout.camera;
        let hovered = response.hover_pos().and_then(|pointer| layout.cell_at(pointer));
        if response.clicked()
            && let Some(cell) = response.interact_pointer_pos().and_then(|pointer| layout.cell_at(pointer))
        {
            (self.cursor, activated) = (Some(cell), Some(cell));
        }
        let follows_pointer = !(self.follows_keyboard || view.is_asking || response.dragged());
        let pointed = hovered.filter(|_| follows_pointer).or(self.cursor);
        let focus = pointed.or(resting).map(|range| Focus {
            range,
            detail: view.detail,
            is_picked: pointed.is_some() || view.is_asking,
        });

        self.source.update(ui, view.solution, layout.grid(), view.reading, view.mask);
        let mut drawing = Drawing::default();
        let TableView { solution, reading, mask, paths, .. } = *view;
        let (heat, palette) = (self.source.heat.as_ref(), theme::palette(ui));
        TableFigure { solution, reading, mask, heat, paths, focus, layout: &layout, palette }
            .draw(&mut drawing);
        paint(ui, id(), drawing, self.source.texture(ui));
        if let Some(job) = self.source.job() {
            let place = Rect::from_min_size(layout.cells.left_center() + vec2(8.0, -11.0), vec2(190.0, 22.0));
            job.show_progress(&mut region(ui, place, "table progress"), "Working out the cells…");
        }
        TableResponse { pointed, activated }
    }

    /// Returns the cell on which Enter was pressed.
    fn take_keys(
        &mut self,
        ui: &Ui,
        response: &Response,
        lay_out: impl Fn(Camera) -> Layout,
        whole: PileRange,
    ) -> Option<PileRange> {
        if !ui.memory(|memory| memory.has_focus(response.id)) || whole.is_empty() {
            self.cursor = None;
            return None;
        }
        let arrows = EventFilter { horizontal_arrows: true, vertical_arrows: true, ..EventFilter::default() };
        ui.memory_mut(|memory| memory.set_focus_lock_filter(response.id, arrows));
        let presses = |key| ui.input_mut(|input| input.count_and_consume_key(Modifiers::NONE, key));
        let mut cursor = self.cursor.or(self.resting).unwrap_or(whole);
        for key in [Key::ArrowUp, Key::ArrowRight, Key::ArrowDown, Key::ArrowLeft] {
            for _ in 0..presses(key) {
                cursor = neighbour(cursor, key, whole.len());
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
        (presses(Key::Enter) > 0).then_some(cursor)
    }

    fn take_pointer(&mut self, ui: &Ui, response: &Response, lay_out: impl Fn(Camera) -> Layout) {
        self.follows_keyboard &= ui.input(|input| input.pointer.delta() == egui::Vec2::ZERO);
        if response.dragged() {
            self.camera = lay_out(self.camera).panned(response.drag_delta());
        }
        if let Some(pointer) = response.hover_pos() {
            self.camera = lay_out(self.camera).zoomed(wheel_zoom(ui), pointer);
        }
    }

    fn show_zoom_buttons(&mut self, ui: &mut Ui, layout: &Layout) {
        if !layout.can_zoom() {
            return;
        }
        // Towards the cell that is being explained, since the middle of the table is its edge.
        let target = self
            .cursor
            .or(self.resting)
            .map(|range| layout.cell_rect(range).center())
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

/// The factor that this frame's wheel or pinch asks for.
pub fn wheel_zoom(ui: &Ui) -> f32 {
    ui.input(|input| input.zoom_delta() * (input.smooth_scroll_delta().y / 150.0).exp())
}

pub enum Zoom {
    By(f32),
    Fit,
}

/// Three small buttons in the top left corner of a figure.
pub fn zoom_buttons(ui: &mut Ui, figure: Rect, name: &str) -> Option<Zoom> {
    let ui = &mut strip(ui, Rect::from_min_size(figure.min, vec2(90.0, 20.0)), name);
    ui.spacing_mut().interact_size.y = 20.0;
    ui.spacing_mut().item_spacing.x = 3.0;
    ui.spacing_mut().button_padding = vec2(5.0, 0.0);
    let buttons = [
        ("−", "Zoom out of", Zoom::By(1.0 / ZOOM_STEP)),
        ("+", "Zoom into", Zoom::By(ZOOM_STEP)),
        ("Fit", "Fit", Zoom::Fit),
    ];
    let clicked = buttons.into_iter().filter(|(sign, verb, _)| {
        let label = format!("{verb} the {name}");
        ui.button(egui::RichText::new(*sign).small()).accessible_name(&label).on_hover_text(label).clicked()
    });
    clicked.last().map(|(.., zoom)| zoom)
}
