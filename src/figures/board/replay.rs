//! One moment of a formula's choices: those made so far, and the piles and letters that they use.

use std::ops::Range;

use emath::{Rect, vec2};
use itertools::Itertools;

use super::pile::{draw_pile, standing_colours};
use super::slots::Slots;
use crate::figures::{Cut, Drawing, Font, Palette, Text};
use crate::formula::{Choice, List, Read, Source};
use crate::game::PileRange;
use crate::table::FormulaTables;
use crate::text::shortened;

/// Earlier choices than these are out of sight in any room.
const MOST_CHOICES_RECALLED: usize = 300;
/// The choices are left lines of so much width in all.
const WIDTH_FOR_CHOICES: f32 = 1_000.0;
const LINE_OF_CHOICES: f32 = 31.0;
const LEAST_LIST_HEIGHT: f32 = 34.0;
const MOST_LIST_HEIGHT: f32 = 76.0;
/// The piles take as much height as this many other lists.
const SHARES_OF_THE_PILES: f32 = 2.2;

pub struct Replay<'a> {
    pub tables: &'a FormulaTables,
    /// So many choices are made. The last of them is lit.
    pub step: usize,
}

impl Replay<'_> {
    pub fn draw(&self, drawing: &mut Drawing, mut rect: Rect, palette: &Palette) {
        let made = &self.tables.steps()[..self.step.min(self.tables.steps().len())];
        let made = &made[made.len().saturating_sub(MOST_CHOICES_RECALLED)..];
        let mut lists = self.tables.worked().lists().collect_vec();
        // Of a grid that is too tall, the rows around the last choice.
        let fitting = (0.75 * rect.height() / LEAST_LIST_HEIGHT).max(1.0) as usize;
        let lit =
            lists.iter().position(|list| made.last().is_some_and(|last| used(last, list).next().is_some()));
        lists.drain(..lit.unwrap_or(0).saturating_sub(fitting / 2).min(lists.len().saturating_sub(fitting)));
        lists.truncate(fitting);

        let shares = |list: &List| if list.source == Source::Row { SHARES_OF_THE_PILES } else { 1.0 };
        let all_shares: f32 = lists.iter().map(|list| shares(list)).sum();
        let for_choices = (WIDTH_FOR_CHOICES / rect.width()).floor() * LINE_OF_CHOICES;
        let for_lists = (rect.height() - for_choices).min(0.72 * rect.height()).max(0.55 * rect.height());
        let share = (for_lists / all_shares.max(1.0)).min(MOST_LIST_HEIGHT).floor();
        let name_size = (0.4 * share).clamp(16.0, 22.0).floor();
        let names = lists.iter().map(|list| Font::Regular.width(&list.name, name_size)).fold(0.0, f32::max);
        for list in lists {
            let mut room = rect.take_top(share * shares(list));
            let name = room.cut_left(names.min(0.2 * room.width()) + 2.0);
            let text = Text::new(&list.name, name.left_center(), name_size, palette.soft_ink);
            drawing.text(text.starting().within(name.width()));
            self.draw_list(drawing, room, list, made, palette);
        }
        draw_choices(drawing, rect.shrink2(vec2(0.0, 4.0)), made, palette);
    }

    fn draw_list(
        &self,
        drawing: &mut Drawing,
        mut rect: Rect,
        list: &List,
        made: &[Choice],
        palette: &Palette,
    ) {
        let worked = self.tables.worked();
        let lit = made.last().into_iter().flat_map(|last| used(last, list)).collect_vec();
        let earlier = made.iter().flat_map(|choice| used(choice, list)).collect_vec();
        let is_in = |places: &[Range<usize>], place| places.iter().any(|places| places.contains(&place));
        let in_sight = lit.first().cloned().unwrap_or(0..list.values.len());
        let is_numbered = list.within.is_none() && rect.height() >= 53.0;
        let indices = rect.take_top(if is_numbered { 19.0 } else { 0.0 });
        let widest = list.values.iter().take(1_000).map(|value| value.to_string().chars().count()).max();
        let widest = "0".repeat(widest.unwrap_or(0).max(2));
        let slots = Slots::of_items(rect, list.values.len(), &widest, PileRange::from_indices(in_sight));
        for &(place, slot) in &slots.piles {
            let (value, index) = (list.values[place], worked.formula.first + place as i64);
            let (is_lit, is_used) = (is_in(&lit, place), is_in(&earlier, place));
            let ink = if is_used { palette.players.first } else { palette.ink };
            if list.source == Source::Row {
                let row = &worked.inputs.row;
                if is_lit {
                    drawing.fill(slot, 0.0, palette.highlight);
                }
                let colours = if is_used { [ink; 2] } else { standing_colours(row[place], palette) };
                draw_pile(
                    drawing,
                    slot.shrink2(vec2(0.0, 2.0)),
                    row[place],
                    row.tallest(),
                    slots.label_size,
                    colours,
                );
            } else {
                let tile = slot.shrink(2.0);
                let ground = if is_used { palette.tint(ink, 0.16) } else { palette.raised };
                drawing.fill(tile, 5.0, if is_lit { palette.highlight } else { ground });
                let size = (0.55 * tile.height()).floor();
                drawing
                    .text(Text::new(value.to_string(), tile.center(), size, ink).bold().within(tile.width()));
            }
            if is_numbered {
                let at = indices.center() + vec2(slot.center().x - indices.center().x, 0.0);
                drawing.text(Text::new(index.to_string(), at, 16.0, palette.soft_ink).within(slot.width()));
            }
            drawing.describe(
                slot,
                format!("{}[{index}] is {value}{}", list.name, if is_lit { ", highlighted" } else { "" }),
            );
        }
        slots.draw_gap(drawing, palette);
    }
}

/// The places of a list that a choice reads.
fn used<'a>(choice: &'a Choice, list: &'a List) -> impl Iterator<Item = Range<usize>> {
    choice.reads.iter().filter_map(|read| match read {
        Read::Items(items) if (items.source, items.within) == (list.source, list.within) => {
            Some(items.places.clone())
        }
        _ => None,
    })
}

/// Like words on a page, of which the last lines are in sight.
fn draw_choices(drawing: &mut Drawing, rect: Rect, made: &[Choice], palette: &Palette) {
    let size = (rect.height() / 4.0).min(rect.width() / 22.0).clamp(16.0, 24.0).floor();
    let (mut corner, mut chips, pitch) = (rect.min, Vec::new(), 1.5 * size + 5.0);
    for choice in made {
        let label = shortened(&choice.label, 60);
        let width = (Font::Regular.width(&label, size) + size).min(rect.width());
        if corner.x + width > rect.right() + 0.5 {
            (corner.x, corner.y) = (rect.left(), corner.y + pitch);
        }
        chips.push((label, Rect::from_min_size(corner, vec2(width, 1.5 * size))));
        corner.x += width + 5.0;
    }
    let scrolled = ((corner.y + 1.5 * size - rect.bottom()) / pitch).ceil().max(0.0) * pitch;
    let scrolled = scrolled.min(corner.y - rect.top());
    for (place, (label, chip)) in chips.into_iter().enumerate() {
        let (chip, is_last) = (chip.translate(vec2(0.0, -scrolled)), place + 1 == made.len());
        if chip.top() >= rect.top() - 0.5 {
            drawing.fill(
                chip,
                6.0,
                if is_last { palette.highlight } else { palette.tint(palette.players.first, 0.12) },
            );
            drawing.describe(chip, format!("Choice: {label}"));
            drawing.text(Text::new(label, chip.center(), size, palette.ink).within(chip.width() - 4.0));
        }
    }
}
