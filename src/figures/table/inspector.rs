//! The cell in focus: arrows to the two cells that it depends on, and its options as arithmetic.

use emath::{Rect, Vec2, pos2, vec2};

use super::{TableFigure, cells::SMALLEST_DRAWN_CELL, layout::INSPECTOR_HEIGHT};
use crate::{
    figures::{Drawing, Font, Text},
    game::{
        PileRange, Side,
        words::{listed, signed, term},
    },
    solver::Options,
    teaching::sentences,
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Focus {
    pub range: PileRange,
    pub detail: Detail,
    /// The user picked the cell, so it is ringed even where it lies on the path.
    pub is_picked: bool,
}

/// How much is said about the cell. The mask still hides each number that it hides elsewhere.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Detail {
    Piles,
    Neighbours,
    Arithmetic,
}

impl TableFigure<'_> {
    fn focused(&self) -> Option<(Focus, Options)> {
        self.focus.and_then(|focus| Some((focus, self.solution.options(focus.range)?)))
    }

    /// Whether the cell and both its neighbours are shown, so that the better option may be too.
    fn is_decided(&self, range: PileRange) -> bool {
        self.mask.shows(range) && Side::BOTH.into_iter().all(|side| self.mask.shows(range.without(side)))
    }

    pub(super) fn draw_focus(&self, drawing: &mut Drawing) {
        let Some((focus, options)) = self.focused() else { return };
        let (palette, rect) = (self.palette, self.layout.cell_rect(focus.range));
        if focus.is_picked {
            let ring = Rect::from_center_size(rect.center(), rect.size().max(Vec2::splat(12.0)));
            drawing.outline(ring, 0.0, 4.0, palette.card);
            drawing.outline(ring, 0.0, 2.5, palette.ink);
        }
        if focus.detail < Detail::Neighbours
            || focus.range.len() == 1
            || rect.size().min_elem() < SMALLEST_DRAWN_CELL
        {
            return;
        }
        for side in Side::BOTH {
            let (edge, reach) = match side {
                Side::Left => (rect.center_bottom(), vec2(0.0, (0.22 * rect.height()).clamp(5.0, 18.0))),
                // Low in the cell, where it cannot be taken for a minus sign.
                Side::Right => {
                    (rect.lerp_inside([0.0, 0.8]), vec2(-(0.18 * rect.width()).clamp(5.0, 18.0), 0.0))
                }
            };
            let is_decided = self.is_decided(focus.range);
            let is_best = is_decided && options.is_best(side);
            let width = (rect.height() / 40.0).clamp(0.6, 1.6) * if is_best { 2.6 } else { 1.3 };
            drawing.arrow(edge - reach * 0.8, edge + reach * 1.15, width + 1.5, palette.card);
            drawing.arrow(
                edge - reach * 0.7,
                edge + reach,
                width,
                if is_best || !is_decided { palette.ink } else { palette.soft_ink },
            );
        }
    }

    pub(super) fn draw_inspector(&self, drawing: &mut Drawing) {
        let Some(rect) = self.layout.inspector else { return };
        let palette = self.palette;
        drawing.fill(rect, 8.0, palette.tint(palette.raised, 0.6));
        drawing.outline(rect, 8.0, 1.0, palette.border);
        let (left, width) = (rect.left() + 12.0, rect.width() - 24.0);
        let scale = rect.height() / INSPECTOR_HEIGHT;
        let line = |number: f32| pos2(left, rect.top() + scale * (17.0 + 24.0 * number));
        let Some((focus, options)) = self.focused() else {
            return drawing.text(
                Text::new("Point at a cell to see its two options.", rect.center(), 15.0, palette.soft_ink)
                    .within(width),
            );
        };

        let heading = format!("{}, {} to move", focus.range, options.mover);
        let mut spoken = vec![heading.clone()];
        drawing.text(
            Text::new(heading, line(0.0), 16.0 * scale, palette.players[options.mover])
                .bold()
                .starting()
                .within(width),
        );
        let lines = self.inspector_lines(focus, &options);
        let size = lines
            .iter()
            .map(|(text, _)| Font::Mono.size_to_fit(text, width, 17.0 * scale))
            .fold(f32::MAX, f32::min);
        for (number, (text, is_best)) in (1..).zip(lines) {
            let at = line(number as f32);
            if is_best {
                drawing.fill(
                    Rect::from_min_size(at - vec2(6.0, 11.0 * scale), vec2(width + 12.0, 22.0 * scale)),
                    4.0,
                    palette.highlight,
                );
            }
            spoken.push(text.clone());
            drawing.text(Text::new(text, at, size, palette.ink).in_font(Font::Mono).starting());
        }
        if focus.detail == Detail::Arithmetic {
            let rule = sentences::rule(self.reading, options.mover);
            drawing.text(
                Text::new(rule, line(2.95), (13.0 * scale).max(11.0), palette.soft_ink)
                    .starting()
                    .within(width),
            );
        }
        drawing.describe(rect, spoken.join(". "));
    }

    /// Each line, and whether it is a best option.
    fn inspector_lines(&self, focus: Focus, options: &Options) -> Vec<(String, bool)> {
        let (range, reading) = (focus.range, self.reading);
        if focus.detail < Detail::Arithmetic {
            let value = if self.mask.shows(range) { signed(options.best_value(reading)) } else { "?".into() };
            let piles = listed(self.solution.row().piles_in(range), 8);
            return vec![(format!("[{piles}]"), false), (format!("{}: {value}", reading.title()), false)];
        }
        let is_decided = self.is_decided(range);
        let option = |side: Side| {
            let name = if range.len() == 1 { "take:".into() } else { format!("{side}:") };
            let is_best = is_decided && range.len() > 1 && options.is_best(side);
            let sum = if is_decided {
                sentences::arithmetic(options, side, reading)
            } else {
                let is_shown = self.mask.shows(range.without(side));
                let neighbour = if is_shown { term(options.neighbour(side, reading)) } else { "?".into() };
                format!("{} = ?", sentences::formula(options, side, reading, &neighbour))
            };
            (format!("{name:<7}{sum}{}", if is_best { "  best" } else { "" }), is_best)
        };
        Side::BOTH.into_iter().take(range.len()).map(option).collect()
    }
}
