//! The call tree of a trace, as it stands at one step.

mod folding;
mod layout;

use emath::{Pos2, Rect, TSTransform, pos2, vec2};

use super::{Drawing, Font, Palette, Text};
use crate::teaching::lesson::recording::Recording;
use crate::text::{counted, grouped};

pub use folding::fold_to_fit;
pub use layout::{Node, TEXT, TreeLayout};

const SMALLEST_TEXT: f32 = 6.0;

pub struct TreeFigure<'a> {
    pub trace: &'a dyn Recording,
    pub layout: &'a TreeLayout,
    pub step: usize,
    /// The call to stress. An export has none.
    pub current: Option<usize>,
    /// This call is lit, and so is every call like it.
    pub twins: Option<usize>,
    pub shows_values: bool,
    /// Calls that have not begun are drawn too, with no value.
    pub shows_future: bool,
    /// From the layout's own coordinates to those of `viewport`.
    pub transform: TSTransform,
    pub viewport: Rect,
    pub palette: &'a Palette,
}

impl TreeFigure<'_> {
    /// What the marks mean.
    pub fn legend(trace: &dyn Recording, has_folds: bool) -> String {
        trace.legend() + if has_folds { "    ▾ folded" } else { "" }
    }

    /// The calls that are drawn.
    fn nodes(&self) -> impl Iterator<Item = &Node> {
        self.layout
            .nodes
            .iter()
            .filter(|node| self.shows_future || self.trace.span(node.call).entered_at <= self.step)
    }

    pub fn node_at(&self, point: Pos2) -> Option<&Node> {
        self.nodes().find(|node| (self.transform * node.rect).contains(point))
    }

    pub fn draw(&self, drawing: &mut Drawing) {
        drawing.clipped(self.viewport, |drawing| {
            for node in self.nodes() {
                let Some(parent) = node.parent_foot else { continue };
                let ends = [parent, node.rect.center_top()].map(|point| self.transform * point);
                if self.viewport.intersects(Rect::from_two_pos(ends[0], ends[1])) {
                    let call = self.trace.span(node.call);
                    let is_waiting =
                        (call.entered_at..=call.returned_at).contains(&self.step) && self.current.is_some();
                    let (width, colour) =
                        if is_waiting { (2.5, self.palette.ink) } else { (1.2, self.palette.stone) };
                    drawing.line(ends, width, colour);
                }
            }
            for node in self.nodes().filter(|node| self.viewport.intersects(self.transform * node.rect)) {
                self.draw_node(node, drawing);
            }
        });
    }

    fn draw_node(&self, node: &Node, drawing: &mut Drawing) {
        let (palette, call, scale) = (self.palette, self.trace.span(node.call), self.transform.scaling);
        let rect = self.transform * node.rect;
        let (mark, mark_colour, spoken_mark) = match (call.is_memo_hit, call.is_repeat) {
            // A look-up is ticked when it happens.
            (true, _) if call.entered_at <= self.step => ("✓ ", palette.good, ", memo hit"),
            (false, true) => ("↻ ", palette.keyword, ", solved before"),
            _ => ("", palette.stone, ""),
        };
        let drawn_calls = if self.shows_future { self.trace.count() } else { self.trace.calls_by(self.step) };
        let folded = if node.is_folded { drawn_calls.min(call.subtree_end) - node.call - 1 } else { 0 };
        // A folded call stands in for the twins inside it.
        let is_twin = self.twins.is_some_and(|twin| {
            (node.call..=node.call + folded).any(|call| self.trace.are_twins(call, twin))
        });
        let ground = if is_twin {
            palette.highlight
        } else if !mark.is_empty() {
            palette.tint(mark_colour, 0.14)
        } else {
            palette.tint(palette.raised, 0.7)
        };
        let (width, rim) = match self.current {
            Some(current) if current == node.call => (3.0, palette.ink),
            _ if is_twin => (2.5, palette.highlight_ink),
            _ => (1.0, mark_colour),
        };
        drawing.fill(rect, 5.0 * scale, ground);
        drawing.outline(rect, 5.0 * scale, width, rim);

        let value = if call.returned_at <= self.step && self.shows_values {
            self.trace.returned(node.call)
        } else {
            "?".into()
        };
        let spoken_fold =
            if folded > 0 { format!(", {} folded", counted(folded, "call")) } else { String::new() };
        let spoken_twin = if is_twin { ", highlighted" } else { "" };
        drawing.describe(
            rect,
            format!(
                "Call on {}: {value}{spoken_mark}{spoken_fold}{spoken_twin}",
                self.trace.subject(node.call)
            ),
        );

        let size = (TEXT * scale).round();
        if size < SMALLEST_TEXT {
            return;
        }
        let ink = if call.is_trivial { palette.soft_ink } else { palette.ink };
        let offset = vec2(0.0, 0.23 * rect.height());
        drawing.line(
            [rect.left_center() + vec2(4.0, 0.0), rect.right_center() - vec2(4.0, 0.0)],
            0.7,
            palette.border,
        );
        drawing.text(Text::new(&node.label, rect.center() - offset, size, ink));
        drawing.text(
            Text::new(format!("{mark}{value}"), rect.center() + offset, size, ink)
                .in_font(Font::Bold)
                .within(rect.width()),
        );
        if folded > 0 {
            let foot = pos2(rect.center().x, rect.bottom() + 9.0 * scale);
            drawing.text(Text::new(format!("▾{}", grouped(folded)), foot, size, palette.soft_ink));
        }
    }
}
