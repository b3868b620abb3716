//! A formula set as mathematics, with subscripts and a brace for the cases.

mod block;
mod latex;
mod maths;

use std::f32::consts::FRAC_PI_2;

use emath::{Pos2, Rect, Vec2, vec2};

use super::{Drawing, Font, Palette, Text};
use crate::formula::Formula;
use block::{Block, Breaks, Mark, Placed};
pub use latex::latex;

/// Around the whole and between definitions, in units of the text's size.
const MARGIN: Vec2 = vec2(0.25, 0.1);
const BETWEEN_DEFINITIONS: f32 = 0.3;
/// A formula that would have to be smaller is cut off at the edge of its room.
const SMALLEST_TEXT: f32 = 8.0;
/// A line is not broken for the sake of larger text than this.
const AMPLE_TEXT: f32 = 16.0;

pub struct Typeset {
    /// It is within the room.
    pub size: Vec2,
    pub text_size: f32,
    block: Block,
    text: String,
    spoken_lines: Vec<String>,
}

#[derive(Clone, Copy)]
pub struct Emphasis {
    /// By its place among the formula's lines.
    pub lit: Option<usize>,
    /// So many lines show. The one after them is asked for.
    pub revealed: usize,
}

impl Emphasis {
    pub const NONE: Self = Self { lit: None, revealed: usize::MAX };
}

impl Typeset {
    /// In the largest text that fits the room, up to `largest_text`, and with no more breaks than that takes.
    pub fn new(formula: &Formula, room: Vec2, largest_text: f32) -> Self {
        let definitions = maths::definitions(formula);
        let set = |breaks| {
            let rows = definitions.iter().map(|definition| Block::definition(definition, breaks));
            let mut block = Block::rows(rows, BETWEEN_DEFINITIONS);
            block.bounds = block.bounds.expand2(MARGIN);
            ((room / block.bounds.size()).min_elem().min(largest_text), block)
        };
        let is_better = |next: f32, best: f32| best < largest_text.min(AMPLE_TEXT) && next.floor() > best;
        let others = [Breaks::Options, Breaks::Conditions, Breaks::Heads].map(set);
        let (text_size, block) = others
            .into_iter()
            .fold(set(Breaks::None), |best, next| if is_better(next.0, best.0) { next } else { best });
        let text_size = text_size.floor().max(SMALLEST_TEXT);
        let spoken_lines = (0..formula.lines.len()).map(|line| formula.line_text(line)).collect();
        let size = (block.bounds.size() * text_size).min(room);
        Self { size, text_size, block, text: formula.text.clone(), spoken_lines }
    }

    fn marks(&self, top_left: Pos2) -> impl Iterator<Item = (Rect, &Placed)> {
        let offset = top_left - self.block.bounds.min * self.text_size;
        self.block.marks.iter().map(move |placed| ((placed.rect * self.text_size).translate(offset), placed))
    }

    /// Lights the parts that the text of another formula lacks. It goes behind [`Self::draw`].
    pub fn draw_changes(&self, drawing: &mut Drawing, top_left: Pos2, other: &str, palette: &Palette) {
        for (rect, placed) in self.marks(top_left) {
            if matches!(&placed.mark, Mark::Part(span) if !other.contains(&self.text[span.clone()])) {
                drawing.fill(rect, 3.0, palette.highlight);
            }
        }
    }

    pub fn draw(&self, drawing: &mut Drawing, top_left: Pos2, emphasis: Emphasis, palette: &Palette) {
        let (Emphasis { lit, revealed }, unit) = (emphasis, self.text_size);
        drawing.clipped(Rect::from_min_size(top_left, self.size), |drawing| {
            for (rect, &Placed { ref mark, line, is_head, .. }) in self.marks(top_left) {
                match mark {
                    Mark::Line if line == revealed => {
                        let gap = Rect::from_center_size(
                            rect.left_center() + vec2(unit, 0.0),
                            vec2(2.0, 1.3) * unit,
                        );
                        drawing.fill(gap, 4.0, palette.highlight);
                        drawing.text(Text::new("?", gap.center(), unit, palette.highlight_ink).bold());
                        drawing.describe(gap, "Recurrence: the next line is hidden");
                    }
                    _ if line > revealed || line == revealed && !is_head => {}
                    Mark::Line => {
                        let is_lit = lit == Some(line);
                        if is_lit {
                            drawing.fill(rect.expand2(MARGIN * unit * 0.8), 4.0, palette.highlight);
                        }
                        let lit = if is_lit { ", highlighted" } else { "" };
                        drawing.describe(rect, format!("Recurrence: {}{lit}", self.spoken_lines[line]));
                    }
                    Mark::Text { text, size, is_prose } => {
                        let ink = if *is_prose { palette.soft_ink } else { palette.ink };
                        // A painter may drop the spaces at the start of a text.
                        let inset =
                            Font::Regular.width(&text[..text.len() - text.trim_start().len()], size * unit);
                        drawing.text(
                            Text::new(text.trim(), rect.left_center() + vec2(inset, 0.0), size * unit, ink)
                                .starting(),
                        );
                    }
                    Mark::Brace { opens } => {
                        let rect = rect.shrink2(vec2(0.12, 0.1) * unit);
                        for half in brace(rect, *opens) {
                            drawing.line(half, (0.07 * unit).max(1.0), palette.ink);
                        }
                    }
                    Mark::Part(_) => {}
                }
            }
        });
    }
}

/// The upper and the lower half, each from the tip in the middle to its end.
fn brace(rect: Rect, opens: bool) -> [Vec<Pos2>; 2] {
    let (radius, reach) = (rect.width() / 2.0, rect.height() / 2.0);
    let angles = || (0..=4).map(|step| FRAC_PI_2 * step as f32 / 4.0);
    let from_tip = angles().map(|angle| vec2(angle.sin() - 1.0, 1.0 - angle.cos()) * radius);
    let to_end = angles().map(|angle| vec2(1.0 - angle.cos(), angle.sin() - 1.0) * radius + vec2(0.0, reach));
    let (half, side) = (from_tip.chain(to_end), if opens { 1.0 } else { -1.0 });
    [-1.0, 1.0].map(|down| half.clone().map(|at| rect.center() + at * vec2(side, down)).collect())
}
