//! What the colours and the frames mean.

use emath::{Rect, Vec2, pos2, vec2};

use super::{Heat, Path, TableFigure};
use crate::figures::{Drawing, Font, GAP, Text};
use crate::game::Player;
use crate::solver::Reading;
use crate::text::grouped;

const SHADES: usize = 64;

impl TableFigure<'_> {
    pub(super) fn draw_legend(&self, drawing: &mut Drawing) {
        let (rect, palette, colouring) = (self.layout.legend, self.palette, self.table.colouring());
        let Some([low, high]) = colouring.ends.filter(|_| !self.layout.fittings.is_bare) else { return };
        let bar = Rect::from_min_size(rect.min, vec2(rect.width(), 10.0));
        for shade in 0..SHADES {
            let [from, to] = [shade, shade + 1].map(|edge| edge as f32 / SHADES as f32);
            let piece = Rect::from_x_y_ranges(
                bar.left() + from * bar.width()..=(bar.left() + to * bar.width() + 1.0).min(bar.right()),
                bar.y_range(),
            );
            drawing.fill(piece, 0.0, Heat::shade(colouring, from.midpoint(to), palette));
        }

        let (low, high) = match self.heat {
            Some(heat) if heat.has_truths() => ("false".into(), "true".into()),
            // The ends of the scale are answers too.
            Some(heat) if self.mask.shows_all() => {
                (format!("{}  {low}", grouped(heat.scale.0)), format!("{high}  {}", grouped(heat.scale.1)))
            }
            _ => (low.into(), high.into()),
        };
        drawing.describe(rect, format!("Legend: from {low} to {high}"));
        let (y, half, size) =
            (bar.bottom() + 11.0, rect.width() / 2.0 - 10.0, self.layout.fittings.note_text());
        drawing.text(Text::new(low, pos2(rect.left(), y), size, palette.soft_ink).starting().within(half));
        drawing.text(Text::new(high, pos2(rect.right(), y), size, palette.soft_ink).ending().within(half));
        if self.heat.is_some_and(|heat| heat.has_marks()) {
            let place = Rect::from_center_size(pos2(rect.center().x, y), vec2(96.0, 18.0));
            drawing.fill(place, 4.0, palette.highlight);
            drawing.text(Text::new("◥ changed", place.center(), size, palette.highlight_ink).bold());
        } else if colouring.like != Reading::MoverScore {
            drawing.text(Text::new("0", pos2(rect.center().x, y), size, palette.soft_ink));
        }

        let y = y + size + 4.0;
        if let Some(note) = self.heat.and_then(|heat| self.about_sampling(heat)) {
            drawing.describe(rect, &note);
            drawing.text(
                Text::new(note, pos2(rect.center().x, y), size - 1.0, palette.soft_ink).within(rect.width()),
            );
        } else if self.layout.fittings.has_key {
            self.draw_key(y, drawing);
        }
    }

    fn about_sampling(&self, Heat { grid, .. }: &Heat) -> Option<String> {
        let coarse = if grid.stride > 2 * self.layout.grid().stride { "Coarse picture: one" } else { "One" };
        let has_movers = self.table.game().is_some_and(|(solution, _)| solution.rules().takes_single_piles());
        let mover = if has_movers { ", always with First to move" } else { "" };
        let (rows, columns) = (grouped(grid.row_stride), grouped(grid.stride));
        (!grid.has_every_cell()).then(|| format!("{coarse} exact cell in each {rows} × {columns}{mover}"))
    }

    /// A swatch and a few words for each kind of frame that is drawn.
    fn draw_key(&self, y: f32, drawing: &mut Drawing) {
        let (rect, palette) = (self.layout.legend, self.palette);
        let mut entries = match self.trails.first().map(|trail| trail.path) {
            Some(Path::Game(_)) => {
                Player::BOTH.map(|player| (format!("{player} moves here"), palette.players[player])).into()
            }
            Some(Path::Cells([_, ..])) => {
                vec![("on the way down from the answer".to_owned(), palette.players.first)]
            }
            _ => Vec::new(),
        };
        if self.heat.is_some_and(Heat::shows_unneeded_cells) {
            entries.push(("pale: not needed".into(), palette.border));
        }
        let width_at = |size: f32| -> f32 {
            entries.iter().map(|(words, _)| Font::Regular.width(words, size) + size + 3.0 * GAP).sum()
        };
        let size = self.layout.fittings.note_text();
        let size = (size * rect.width() / width_at(size)).floor().min(size);
        let mut x = rect.center().x - width_at(size) / 2.0 + GAP;
        for (words, colour) in &entries {
            drawing.outline(
                Rect::from_center_size(pos2(x + size / 2.0, y), Vec2::splat(size - 1.0)),
                0.0,
                2.5,
                *colour,
            );
            let text = Text::new(words, pos2(x + size + 5.0, y), size, palette.soft_ink).starting();
            x += text.width() + size + 3.0 * GAP;
            drawing.text(text);
        }
    }
}
