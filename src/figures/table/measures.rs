//! What a table needs room for, whatever the view.

use itertools::Itertools;

use emath::{Vec2, vec2};

use super::explanation::{Detail, Explanation, Focus, MOST_LINES};
use crate::figures::Font;
use crate::table::Cell;
use crate::table::{Heading, Mask, Shape, Table};

/// The size of the arithmetic for which the inspector is made wide enough.
const LINE_TEXT: f32 = 16.0;
const WIDEST_INSPECTOR: f32 = 520.0;
/// How many cells are looked at to see how long an explanation gets.
const CELLS_TRIED: usize = 4;

#[derive(Clone)]
pub struct Measures {
    /// The rows and the columns.
    pub size: [usize; 2],
    pub shape: Shape,
    /// The longest index that runs down, and the widest item of each heading on either axis.
    pub(super) index: String,
    pub(super) headings: [Vec<String>; 2],
    /// What is written left of the headings that run across.
    pub(super) corner: String,
    /// Of a typical number. It must be no hint at a hidden one.
    pub digits: usize,
    /// Of arithmetic in the inspector.
    pub(super) lines: usize,
    inspector_width: f32,
}

impl Measures {
    pub fn of(table: &dyn Table) -> Self {
        let (size, axes) = (table.size(), table.axes());
        let (digits, lines, inspector_width) = match table.game() {
            Some((solution, _)) => {
                let (digits, piles) = (solution.row().tallest().to_string().len(), size[0]);
                let of_a_lead = digits + if piles > 60 { piles.ilog10() as usize / 2 } else { 0 };
                (
                    digits,
                    solution.rules().takes(piles).take(MOST_LINES).count(),
                    255.0 + 22.0 * of_a_lead as f32,
                )
            }
            None => {
                let explain = |(cell, mask): (Cell, Mask)| {
                    let focus = Focus { cell, detail: Detail::Arithmetic, is_picked: false, is_asked: false };
                    Explanation::new(table, focus, &mask)
                };
                // While cells are hidden, their names stand in for their values, and are longer.
                let cells = table.way_down().into_iter().take(CELLS_TRIED);
                let tried: Vec<_> =
                    cells.cartesian_product([Mask::all(), Mask::none()]).filter_map(explain).collect();
                let widths = tried
                    .iter()
                    .flat_map(|each| &each.lines)
                    .map(|(line, _)| Font::Mono.width(line, LINE_TEXT));
                // An option that one of these lacks may be there in another cell.
                let lines = tried.iter().map(|each| each.lines.len()).fold(2, usize::max);
                let digits = table.answer().to_string().chars().count().max(2);
                (digits, lines, (widths.fold(200.0, f32::max) + 84.0).min(WIDEST_INSPECTOR))
            }
        };
        let ends =
            [0, size[0].saturating_sub(1)].into_iter().filter(|_| size[0] > 0 && !axes[0].is_unnamed());
        let names = axes[1]
            .headings
            .iter()
            .map(|heading| heading.name.clone())
            .filter(|_| axes[0].headings.is_empty());
        let longest = |one: String, other: String| {
            if other.chars().count() > one.chars().count() { other } else { one }
        };
        Self {
            size,
            shape: table.shape(),
            index: ends.map(|place| axes[0].label(place).to_string()).fold(String::new(), longest),
            headings: axes.each_ref().map(|axis| axis.headings.iter().map(Heading::widest).collect()),
            corner: names.fold(String::new(), longest),
            digits,
            lines: lines.max(2),
            inspector_width,
        }
    }

    pub fn longest_side(&self) -> usize {
        self.size[0].max(self.size[1])
    }

    /// How far apart the inspector's lines are.
    pub(super) fn pitch(&self) -> f32 {
        if self.lines > 4 { 20.0 } else { 24.0 }
    }

    /// With the heading and the footnote.
    pub fn inspector_size(&self) -> Vec2 {
        vec2(self.inspector_width, 8.0 + self.pitch() * (self.lines + 2) as f32)
    }
}
