//! The heatmap. Row `i` is the first pile of a range and column `j` the last.

mod axes;
mod cells;
mod heat;
mod inspector;
mod layout;
mod path;

pub use heat::Heat;
pub use inspector::{Detail, Focus};
pub use layout::{Camera, Layout};
pub use path::Path;

use super::{Drawing, Palette};
use crate::{
    solver::{Reading, Solution},
    teaching::Mask,
};

pub struct TableFigure<'a> {
    pub solution: &'a Solution,
    pub reading: Reading,
    pub mask: &'a Mask,
    /// The values, once they are worked out. They may cover more or less than is in view.
    pub heat: Option<&'a Heat>,
    pub paths: &'a [Path<'a>],
    pub focus: Option<Focus>,
    pub layout: &'a Layout,
    pub palette: &'a Palette,
}

impl TableFigure<'_> {
    pub fn draw(&self, drawing: &mut Drawing) {
        if self.solution.row().is_empty() {
            return self.draw_no_piles(drawing);
        }
        drawing.clipped(self.layout.cells, |drawing| {
            self.draw_cells(drawing);
            self.paths.iter().for_each(|path| self.draw_path(path, drawing));
            self.draw_focus(drawing);
        });
        self.draw_axes(drawing);
        self.draw_legend(drawing);
        self.draw_inspector(drawing);
    }
}
