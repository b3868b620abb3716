use emath::{Pos2, Rect, Vec2, pos2, vec2};

use super::measures::Measures;
use crate::figures::{Font, GAP};
use crate::solver::Grid;
use crate::table::{Cell, Shape};

const LEGEND_HEIGHT: f32 = 28.0;
const AXIS_TEXT: f32 = 15.0;
const INDEX_TEXT: f32 = 12.0;
const NOTE_TEXT: f32 = 13.0;
/// Of a heading that runs across.
pub(super) const HEADING_HEIGHT: f32 = 20.0;

const LARGEST_CELL: Vec2 = vec2(170.0, 130.0);
/// How much wider than tall the room for a number is.
const NUMBER_ASPECT: f32 = 1.28;
/// Smaller cells than this are sampled, so that a pattern never beats against the pixels.
const SMALLEST_SAMPLE: f64 = 2.5;

/// A table that is far longer than wide keeps this much across, if its cells need it.
const THINNEST_TABLE: f32 = 160.0;
const THINNEST_STRIP: f32 = 44.0;

/// What stands around the cells.
#[derive(Clone, Copy, Default)]
pub struct Fittings {
    pub has_inspector: bool,
    /// Where room is short, it goes without its legend.
    pub is_bare: bool,
    /// A line under the legend, which says what the frames mean.
    pub has_key: bool,
    /// On a projector, what the class must read is no smaller than this while it has room.
    pub least_text: f32,
}

/// What part of the table is in view. It counts in cells and in `f64`, so that single cells of a
/// million piles keep their places.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Camera {
    /// 1 fits the whole table.
    zoom: f64,
    left: f64,
    top: f64,
}

impl Default for Camera {
    fn default() -> Self {
        Self { zoom: 1.0, left: 0.0, top: 0.0 }
    }
}

impl Camera {
    pub fn is_zoomed(self) -> bool {
        self.zoom > 1.0
    }
}

/// Where the parts of the figure go.
pub struct TableLayout {
    pub bounds: Rect,
    /// The part of the table that is in view.
    pub cells: Rect,
    pub(super) legend: Rect,
    pub(super) inspector: Option<Rect>,
    pub(super) measures: Measures,
    pub(super) fittings: Fittings,
    /// The room left of the cells and above them.
    pub(super) gutters: Vec2,
    /// The camera, kept within the table.
    pub camera: Camera,
    cell_width: f64,
    cell_height: f64,
    most_zoom: f64,
}

impl Fittings {
    pub(super) fn axis_text(self) -> f32 {
        AXIS_TEXT.max(self.least_text)
    }

    pub(super) fn index_text(self) -> f32 {
        INDEX_TEXT.max(self.least_text)
    }

    /// Of the axes' titles and the legend.
    pub(super) fn note_text(self) -> f32 {
        NOTE_TEXT.max(self.least_text)
    }

    /// Of a heading that runs down, by its widest item.
    pub(super) fn heading_width(self, widest: &str) -> f32 {
        Font::Bold.width(widest, self.axis_text()).min(80.0) + 12.0
    }

    fn gutters(self, Measures { index, headings: [down, across], corner, .. }: &Measures) -> Vec2 {
        let headings: f32 = down.iter().map(|widest| self.heading_width(widest)).sum();
        let side = if index.is_empty() {
            0.0
        } else {
            26.0 + Font::Regular.width(index, self.index_text()) + headings
        };
        let larger = self.index_text() - INDEX_TEXT + self.note_text() - NOTE_TEXT;
        vec2(
            side.max(Font::Regular.width(corner, self.note_text()).min(80.0)) + GAP,
            34.0 + larger + HEADING_HEIGHT * across.len() as f32,
        )
    }
}

/// The size of a cell, if the whole table is to fit in `room`.
fn fitting_cell(measures: &Measures, room: Rect) -> Vec2 {
    let [rows, columns] = measures.size.map(|count| count.max(1) as f32);
    let most = (room.size() / vec2(columns, rows)).min(LARGEST_CELL);
    // Numbers are wider than tall, so cells may be too. A table too long for numbers is square.
    let widest = if measures.longest_side() > 40 { 1.0 } else { 1.5 + 0.1 * measures.digits as f32 };
    let cell = vec2(most.x.min(most.y * widest), most.y.min(most.x * widest.min(1.25)));
    let thinnest = (Vec2::splat(THINNEST_TABLE) / vec2(columns, rows)).min(Vec2::splat(THINNEST_STRIP));
    if measures.shape == Shape::Rectangle { cell.max(thinnest.min(most)) } else { cell }
}

impl TableLayout {
    /// Its room stays free.
    pub fn without_inspector(self) -> Self {
        Self { inspector: None, ..self }
    }

    pub fn new(bounds: Rect, measures: &Measures, camera: Camera, fittings: Fittings) -> Self {
        let Fittings { has_inspector, is_bare, has_key, least_text } = fittings;
        let [rows, columns] = measures.size.map(|count| count.max(1) as f32);
        let gutters = fittings.gutters(measures);
        // A long table's legend has a second line, about sampling.
        let second_line =
            if has_key || measures.longest_side() > 60 { fittings.note_text() + 3.0 } else { 0.0 };
        let legend_height = if is_bare { -GAP } else { LEGEND_HEIGHT + second_line };
        let mut room = Rect::from_min_max(bounds.min + gutters, bounds.max - vec2(2.0, legend_height + GAP));
        room.max = room.max.max(room.min + Vec2::splat(20.0));
        let fit = |room| fitting_cell(measures, room);

        // The arithmetic goes in the empty triangle if it fits there, and else beside or under the table.
        let inspector_size = measures.inspector_size().min(vec2(bounds.width(), f32::INFINITY));
        let (inspector_height, cell) = (inspector_size.y, fit(room));
        let fits_the_triangle = |size: &Vec2| {
            let free_columns = match measures.shape {
                Shape::Rectangle => 0.0,
                Shape::LastColumn if size.y + cell.y <= rows * cell.y => columns - 1.0,
                Shape::LastColumn | Shape::Triangle => (rows - size.y / cell.y).floor(),
            };
            free_columns * cell.x >= size.x + GAP
        };
        let has_spare_height = room.height() - rows * cell.y >= inspector_height + GAP;
        let in_triangle = [
            [1.3, 1.2],
            [1.15, 1.1],
            [1.0, 1.0],
            [0.9, 1.0],
            [0.8, 1.0],
            [0.72, 1.0],
            [0.8, 0.9],
            [0.8, 0.8],
        ]
        .into_iter()
        .filter(|&[across, down]| least_text == 0.0 || across >= 1.0 && down >= 1.0)
        .map(|scale| inspector_size * Vec2::from(scale))
        .find(fits_the_triangle)
        .filter(|_| !has_spare_height);
        let is_outside = has_inspector && in_triangle.is_none();
        let narrower = room.with_max_x(room.right() - inspector_size.x - GAP);
        let lower = room.with_max_y(room.bottom() - inspector_height - GAP);
        let number_in = |room| (fit(room) / vec2(NUMBER_ASPECT, 1.0)).min_elem();
        let is_beside = is_outside && narrower.is_positive() && number_in(narrower) > number_in(lower);
        let strip = if is_outside && !is_beside { inspector_height + GAP } else { 0.0 };
        room = if is_beside { narrower } else { room };
        room.max.y = (room.max.y - strip).max(room.min.y + 20.0);

        let cell = fit(room);
        let is_rectangle = measures.shape == Shape::Rectangle;
        let most_zoom =
            f64::from(LARGEST_CELL.y / if is_rectangle { cell.min_elem() } else { cell.y }).max(1.0);
        let zoom = camera.zoom.clamp(1.0, most_zoom);
        // The thick side of a thin cell stops growing first.
        let largest = if is_rectangle { LARGEST_CELL } else { Vec2::INFINITY };
        let [cell_width, cell_height] =
            [0, 1].map(|side| (f64::from(cell[side]) * zoom).min(largest[side].into()));
        let table = vec2(cell_width as f32 * columns, cell_height as f32 * rows);
        let cells = Rect::from_center_size(room.center(), table.min(room.size()));
        let within = |start: f64, count: f32, view: f32, cell: f64| {
            start.min(f64::from(count) - f64::from(view) / cell).max(0.0)
        };
        let camera = Camera {
            zoom,
            left: within(camera.left, columns, cells.width(), cell_width),
            top: within(camera.top, rows, cells.height(), cell_height),
        };

        let centred = |width: f32, top: f32, height: f32| {
            let left = (cells.center().x - width / 2.0).min(bounds.right() - width).max(bounds.left());
            Rect::from_min_size(pos2(left, top), vec2(width, height))
        };
        let inspector = has_inspector.then(|| match in_triangle {
            None if is_beside => {
                let top = cells.top().min(bounds.bottom() - inspector_height);
                Rect::from_min_size(pos2(cells.right() + GAP, top), inspector_size)
            }
            None => centred(
                inspector_size.x.max(cells.width().min(440.0)),
                cells.bottom() + GAP,
                inspector_height,
            ),
            Some(size) => Rect::from_min_size(cells.left_bottom() - vec2(0.0, size.y), size),
        });
        let legend = centred(
            cells.width().max(400.0).min(bounds.width()),
            cells.bottom() + strip + GAP,
            legend_height,
        );
        Self {
            bounds,
            cells,
            legend,
            inspector,
            measures: measures.clone(),
            fittings,
            gutters,
            camera,
            cell_width,
            cell_height,
            most_zoom,
        }
    }

    /// Whether zooming is worth its buttons.
    pub fn needs_zoom(&self) -> bool {
        self.camera.is_zoomed() || self.most_zoom > 1.5 && self.measures.longest_side() > 10
    }

    pub fn cell_size(&self) -> Vec2 {
        vec2(self.cell_width as f32, self.cell_height as f32)
    }

    /// The top left corner of a cell.
    pub(super) fn corner(&self, row: usize, column: usize) -> Pos2 {
        let offset = vec2(
            ((column as f64 - self.camera.left) * self.cell_width) as f32,
            ((row as f64 - self.camera.top) * self.cell_height) as f32,
        );
        self.cells.min + offset
    }

    pub fn cell_rect(&self, cell: Cell) -> Rect {
        Rect::from_min_size(self.corner(cell.row, cell.column), self.cell_size())
    }

    /// The column and the row at a point, with fractions.
    fn place_of(&self, point: Pos2) -> (f64, f64) {
        let offset = point - self.cells.min;
        (
            self.camera.left + f64::from(offset.x) / self.cell_width,
            self.camera.top + f64::from(offset.y) / self.cell_height,
        )
    }

    /// The table may have no cell there.
    pub fn cell_at(&self, point: Pos2) -> Option<Cell> {
        let (column, row) = self.place_of(point);
        let is_covered = self.inspector.is_some_and(|inspector| inspector.contains(point));
        (self.cells.contains(point) && !is_covered).then(|| Cell::new(row as usize, column as usize))
    }

    /// The rows and the columns.
    pub(super) fn in_view(&self) -> [std::ops::Range<usize>; 2] {
        let ((right, bottom), [rows, columns]) = (self.place_of(self.cells.max), self.measures.size);
        [(self.camera.top, bottom, rows), (self.camera.left, right, columns)]
            .map(|(from, to, count)| from as usize..(to.ceil() as usize).min(count))
    }

    /// The cells that are worth working out for this view.
    pub fn grid(&self) -> Grid {
        let [rows, columns] = self.in_view();
        let strides =
            [self.cell_height, self.cell_width].map(|side| ((SMALLEST_SAMPLE / side).ceil() as usize).max(1));
        match self.measures.shape {
            Shape::Rectangle => Grid::rectangle(rows, columns, strides),
            _ => Grid::new(self.measures.size[1], rows, columns, strides[0].max(strides[1])),
        }
    }

    pub fn panned(&self, by: Vec2) -> Camera {
        let Camera { zoom, left, top } = self.camera;
        Camera {
            zoom,
            left: left - f64::from(by.x) / self.cell_width,
            top: top - f64::from(by.y) / self.cell_height,
        }
    }

    /// Zoomed by `factor`, with the cell at `point` staying where it is.
    pub fn zoomed(&self, factor: f32, point: Pos2) -> Camera {
        let zoom = (self.camera.zoom * f64::from(factor)).clamp(1.0, self.most_zoom);
        let (x, y) = self.place_of(self.cells.clamp(point));
        let shrink = self.camera.zoom / zoom;
        Camera { zoom, left: x - (x - self.camera.left) * shrink, top: y - (y - self.camera.top) * shrink }
    }

    /// Whether neither an edge of the view nor the arithmetic cuts into `rect`.
    pub(super) fn shows_whole(&self, rect: Rect) -> bool {
        self.cells.expand(1.0).contains_rect(rect)
            && !self.inspector.is_some_and(|inspector| inspector.intersects(rect))
    }

    /// Moved to have `cell` in the middle, if it was out of sight.
    pub fn showing(&self, cell: Cell) -> Camera {
        if self.shows_whole(self.cell_rect(cell)) {
            return self.camera;
        }
        Camera {
            zoom: self.camera.zoom,
            left: cell.column as f64 + 0.5 - f64::from(self.cells.width()) / self.cell_width / 2.0,
            top: cell.row as f64 + 0.5 - f64::from(self.cells.height()) / self.cell_height / 2.0,
        }
    }
}
