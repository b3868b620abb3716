use ecolor::Color32;
use emath::{Rect, pos2, vec2};

use crate::figures::{Cut, Drawing, Palette, Text};
use crate::game::Stones;
use crate::text::signed;

const MOST_COLUMNS: Stones = 4;
const NARROWEST_COLUMN: f32 = 13.0;

/// Stones in a few columns, with their number beneath. Where they would not fit one for one, the
/// heights are kept in proportion. A negative pile's stones are hollow.
pub fn draw_pile(
    drawing: &mut Drawing,
    mut rect: Rect,
    stones: Stones,
    tallest: Stones,
    label_size: f32,
    [colour, ink]: [Color32; 2],
) {
    let label = rect.take_bottom(label_size + 5.0);
    drawing.text(
        Text::new(signed(stones), label.center() + vec2(0.0, 1.0), label_size, ink)
            .bold()
            .within(label.width() - 1.0),
    );
    let width_in = |columns: Stones| (0.8 * rect.width() / columns as f32).min(52.0);
    let most_layers =
        |columns| (rect.height() / (0.3 * width_in(columns)).clamp(4.0, 6.5)).max(1.0) as Stones;
    let most_columns = ((rect.width() / NARROWEST_COLUMN) as Stones).clamp(1, MOST_COLUMNS);
    let usual = if tallest > 6 { most_columns.min(2) } else { 1 };
    // Stones get counted, so another column is worth it if they then fit one for one.
    let columns =
        (usual..=most_columns).find(|&columns| columns * most_layers(columns) >= tallest).unwrap_or(usual);
    let width = width_in(columns);
    let layers = ((tallest.max(1) + columns - 1) / columns).min(most_layers(columns));
    let height = (rect.height() / layers as f32).min(0.62 * width);
    let (width, capacity) = (width.min(2.6 * height), layers * columns);
    let count =
        if tallest <= capacity { stones.abs() } else { (stones.abs() * capacity + tallest - 1) / tallest };
    for stone in 0..count {
        let in_its_layer = columns.min(count - stone / columns * columns);
        let column = (stone % columns) as f32 - in_its_layer as f32 / 2.0;
        let corner =
            pos2(rect.center().x + column * width, rect.bottom() - (stone / columns + 1) as f32 * height);
        let place = Rect::from_min_size(corner, vec2(width, height)).shrink(0.5);
        if stones < 0 {
            drawing.outline(place, height / 2.0, 1.3, colour)
        } else {
            drawing.fill(place, height / 2.0, colour)
        }
    }
    if count == 0 {
        drawing.line([-0.5, 0.5].map(|side| rect.center_bottom() + vec2(side * width, -1.0)), 1.5, colour);
    }
}

pub fn standing_colours(stones: Stones, palette: &Palette) -> [Color32; 2] {
    [if stones < 0 { palette.bad } else { palette.stone }, palette.ink]
}
