//! The row as piles of stones, and above it what each player has taken.

mod pile;
mod replay;
mod slots;
mod tray;

pub use pile::draw_pile;
pub use replay::Replay;

use emath::{Rangef, Rect, Vec2, pos2, vec2};
use pile::standing_colours;
use slots::Slots;
use tray::Tray;

use super::{Cut, Drawing, Palette};
use crate::game::{Game, PileRange, Player, Row, Take};
use crate::text::{listed, signed};

const TRAYS_SHARE: f32 = 0.36;
const TRAYS_HEIGHT: Rangef = Rangef { min: 66.0, max: 170.0 };
const BETWEEN_TRAYS: f32 = 6.0;
const MARK_SIZE: Vec2 = vec2(14.0, 11.0);

/// The row with only `range` left, as a call or a question sees it.
pub fn draw_range(drawing: &mut Drawing, rect: Rect, row: &Row, range: PileRange, palette: &Palette) {
    let slots = Slots::new(rect, row, range);
    for &(pile, slot) in &slots.piles {
        let colours = standing_colours(row[pile], palette);
        let colours = if range.contains(pile) {
            colours
        } else {
            [palette.tint(colours[0], 0.25), palette.tint(palette.soft_ink, 0.7)]
        };
        if range.contains(pile) && range != row.range() {
            drawing.fill(slot, 0.0, palette.highlight);
        }
        draw_pile(drawing, slot.shrink2(vec2(0.0, 2.0)), row[pile], row.tallest(), slots.label_size, colours);
    }
    slots.draw_gap(drawing, palette);
    let place = range.to_string().to_lowercase();
    drawing.describe(rect, format!("In play: {place} of the row {}", listed(row, 12)));
}

/// The piles that are being pointed at.
#[derive(Clone, Copy)]
pub enum Lit {
    Nothing,
    /// Those of a cell.
    Range(PileRange),
    /// Those that a move would take.
    Taken(Take),
}

/// One moment of a game.
pub struct Board<'a> {
    pub game: &'a Game,
    pub step: usize,
    pub lit: Lit,
    /// The moves whose piles get an arrow.
    pub marked: &'a [Take],
}

pub struct BoardLayout {
    trays: [Rect; 2],
    marks: Rect,
    piles: Rect,
    pub slots: Slots,
}

impl Board<'_> {
    pub fn lay_out(&self, mut rect: Rect) -> BoardLayout {
        let (left, right) =
            rect.cut_top(TRAYS_HEIGHT.clamp(TRAYS_SHARE * rect.height())).split_left_right_at_fraction(0.5);
        let trays = [
            left.with_max_x(left.right() - BETWEEN_TRAYS / 2.0),
            right.with_min_x(right.left() + BETWEEN_TRAYS / 2.0),
        ];
        let marks = rect.take_top(MARK_SIZE.y + 1.0);
        BoardLayout {
            trays,
            marks,
            piles: rect,
            slots: Slots::new(rect, self.game.row(), self.game.position(self.step).range),
        }
    }

    fn taker_of(&self, pile: usize) -> Option<Player> {
        self.game.step_taking(pile).filter(|&step| step < self.step).map(Player::at_step)
    }

    fn is_lit(&self, pile: usize) -> bool {
        match self.lit {
            Lit::Nothing => false,
            Lit::Range(range) => range.contains(pile),
            Lit::Taken(take) => {
                let range = self.game.position(self.step).range;
                range.contains(pile) && !take.rest_of(range).contains(pile)
            }
        }
    }

    /// What a screen reader says of a pile.
    pub fn describe(&self, pile: usize) -> String {
        let taken = self.taker_of(pile).map(|player| format!(", taken by {player}")).unwrap_or_default();
        format!(
            "Pile {pile} holds {}{taken}{}",
            signed(self.game.row()[pile]),
            if self.is_lit(pile) { ", highlighted" } else { "" }
        )
    }

    /// `flight` says how far the last move's pile has come on its way to its player, from 0 to 1.
    pub fn draw(&self, drawing: &mut Drawing, layout: &BoardLayout, flight: Option<f32>, palette: &Palette) {
        let (row, position, slots) = (self.game.row(), self.game.position(self.step), &layout.slots);
        for &(pile, slot) in &slots.piles {
            if self.is_lit(pile) {
                drawing.fill(slot.with_min_y(layout.marks.top()), 0.0, palette.highlight);
            }
            let colours = match self.taker_of(pile) {
                Some(player) => [palette.tint(palette.players[player], 0.16), palette.players[player]],
                None => standing_colours(row[pile], palette),
            };
            draw_pile(drawing, slot, row[pile], row.tallest(), slots.label_size, colours);
        }
        slots.draw_gap(drawing, palette);

        let marked = self.marked.iter().flat_map(|take| take.piles_of(position.range));
        for slot in marked.filter_map(|pile| slots.of(pile)) {
            let tip = pos2(slot.center().x, layout.marks.bottom() - 1.0);
            let corners = [-0.5, 0.5].map(|side| tip + MARK_SIZE * vec2(side, -1.0));
            drawing.polygon([tip, corners[0], corners[1]], palette.players[position.mover]);
        }

        let out_of_sight = Rect::from_center_size(layout.piles.center(), vec2(30.0, layout.piles.height()));
        let take_off = |pile| Some((slots.of(pile).unwrap_or(out_of_sight), flight?));
        for (player, rect) in Player::BOTH.into_iter().zip(layout.trays) {
            Tray { game: self.game, step: self.step, player }.draw(drawing, rect, take_off, palette);
        }
    }
}
