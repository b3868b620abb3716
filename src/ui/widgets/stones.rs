//! The row as piles of stones, and above it what each player has taken.

use egui::{Id, Rect, Role, Sense, Ui, WidgetInfo, emath::easing, lerp, pos2, vec2};

use super::{
    layout::Cut,
    painter::paint,
    piles::{SMALLEST_LABEL, Slots, draw_pile, standing_colours},
};
use crate::{
    figures::{Drawing, Font, Palette, Text},
    game::{
        Game, Move, PileRange, Player, Row, Side,
        words::{grouped, signed},
    },
    ui::{command::Command, theme},
};

const SECONDS_OF_A_MOVE: f64 = 0.45;

/// The row with only `range` left, as a call or a question sees it.
pub fn show_range(ui: &Ui, rect: Rect, row: &Row, range: PileRange) {
    let (palette, mut drawing) = (theme::palette(ui), Drawing::default());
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
        draw_pile(
            &mut drawing,
            slot.shrink2(vec2(0.0, 2.0)),
            row[pile],
            row.tallest(),
            slots.label_size,
            colours,
        );
    }
    slots.draw_gap(&mut drawing, palette);
    drawing.describe(rect, format!("In play: {}", range.to_string().to_lowercase()));
    paint(ui, ui.scope_id().with("range of stones"), drawing, None);
}

/// A button for each end of `range`. Returns the end chosen by a click or an arrow key.
pub fn side_buttons(
    ui: &mut Ui,
    places: [Rect; 2],
    row: &Row,
    range: PileRange,
    commands: &[Command],
) -> Option<Side> {
    let mut chosen = None;
    for ((side, place), key) in Side::BOTH.into_iter().zip(places).zip([Command::Back, Command::Forward]) {
        let pile = signed(row.end(range, side));
        let label = if side == Side::Left {
            format!("◀  Take the {pile}")
        } else {
            format!("Take the {pile}  ▶")
        };
        let button = egui::Button::new(egui::RichText::new(label).size(18.0)).truncate();
        if ui.put(place, button).accessible_name(format!("Take the {side} pile")).clicked()
            || commands.contains(&key)
        {
            chosen = Some(side);
        }
    }
    chosen
}

pub struct Board<'a> {
    pub game: &'a Game,
    pub step: usize,
    /// The piles of the cell that is pointed at.
    pub lit: Option<PileRange>,
    /// The ends to mark with an arrow.
    pub marked: &'a [Side],
}

#[derive(Default)]
pub struct StonesView {
    step: usize,
    /// When the step last went up by one.
    moved_at: Option<f64>,
}

impl StonesView {
    /// Returns the pile that was clicked.
    pub fn show(&mut self, ui: &mut Ui, mut rect: Rect, board: &Board<'_>) -> Option<usize> {
        let (palette, row, position) =
            (theme::palette(ui), board.game.row(), board.game.position(board.step));
        let flight = self.flight(ui, board);
        let mut drawing = Drawing::default();
        let trays = rect.cut_top((0.36 * rect.height()).clamp(58.0, 170.0));
        let arrows = rect.take_top(12.0);
        let slots = Slots::new(rect, row, position.range);

        let mut clicked = None;
        for &(pile, slot) in &slots.piles {
            let taken = board.game.step_taking(pile).filter(|&step| step < board.step).map(Player::at_step);
            let is_lit = board.lit.is_some_and(|lit| lit.contains(pile));
            if is_lit {
                drawing.fill(slot.with_min_y(arrows.top()), 0.0, palette.highlight);
            }
            let colours = match taken {
                Some(player) => [palette.tint(palette.players[player], 0.16), palette.players[player]],
                None => standing_colours(row[pile], palette),
            };
            draw_pile(&mut drawing, slot, row[pile], row.tallest(), slots.label_size, colours);
            let response = ui.interact(slot, Id::unique(("stones", pile)), Sense::CLICK);
            response.widget_info(|| {
                let state = taken.map(|player| format!(", taken by {player}")).unwrap_or_default();
                WidgetInfo::labeled(
                    Role::Button,
                    true,
                    format!(
                        "Pile {pile} of {}{state}{}",
                        signed(row[pile]),
                        if is_lit { ", lit" } else { "" }
                    ),
                )
            });
            clicked = clicked.or(response.clicked().then_some(pile));
        }
        slots.draw_gap(&mut drawing, palette);
        for slot in board
            .marked
            .iter()
            .filter(|_| !position.is_over())
            .filter_map(|&side| slots.of(position.range.end_pile(side)))
        {
            let tip = pos2(slot.center().x, arrows.bottom() - 1.0);
            drawing.polygon(
                [tip, tip + vec2(-7.0, -11.0), tip + vec2(7.0, -11.0)],
                palette.players[position.mover],
            );
        }

        let (left, right) = trays.split_left_right_at_fraction(0.5);
        for (player, tray) in Player::BOTH
            .into_iter()
            .zip([left.with_max_x(left.right() - 3.0), right.with_min_x(right.left() + 3.0)])
        {
            let flight = flight.filter(|(made, _)| made.before.mover == player);
            let take_off = flight.map(|(made, progress)| {
                (
                    slots
                        .of(made.pile)
                        .unwrap_or(Rect::from_center_size(rect.center(), vec2(30.0, rect.height()))),
                    progress,
                )
            });
            draw_tray(&mut drawing, tray, player, board, take_off, palette);
        }
        paint(ui, Id::unique("stones"), drawing, None);
        clicked
    }

    /// The move whose pile is still on its way to its player, and how far it has come.
    fn flight(&mut self, ui: &Ui, board: &Board<'_>) -> Option<(Move, f32)> {
        let now = ui.ctx().time();
        if board.step != self.step {
            self.moved_at = (board.step == self.step + 1).then_some(now);
            self.step = board.step;
        }
        let progress = Some((now - self.moved_at?) / SECONDS_OF_A_MOVE).filter(|&progress| progress < 1.0)?;
        ui.ctx().request_repaint();
        Some((board.game.move_at(board.step - 1)?, easing::cubic_in_out(progress as f32)))
    }
}

/// A player's score and latest piles. `take_off` is where the last of them is coming from.
fn draw_tray(
    drawing: &mut Drawing,
    tray: Rect,
    player: Player,
    board: &Board<'_>,
    take_off: Option<(Rect, f32)>,
    palette: &Palette,
) {
    let (row, colour, position) =
        (board.game.row(), palette.players[player], board.game.position(board.step));
    drawing.fill(tray, 6.0, palette.tint(colour, 0.09));
    if position.mover == player && !position.is_over() {
        drawing.outline(tray, 6.0, 1.5, colour);
    }
    let mut room = tray.shrink2(vec2(8.0, 3.0));
    let size = (0.22 * tray.height()).clamp(16.0, 28.0).floor();
    let heading = room.take_top(size + 6.0);
    let score = format!("{player}  {}", grouped(position.scores[player]));
    drawing.describe(heading, format!("{player} has {}", grouped(position.scores[player])));
    drawing.text(
        Text::new(score, heading.left_center(), size, colour).bold().starting().within(heading.width()),
    );

    let label_size = (0.2 * room.height()).clamp(SMALLEST_LABEL, 16.0).floor();
    let narrowest = Font::Bold.width(&format!("-{}", row.tallest()), label_size) + 3.0;
    let width = (room.width() / row.len().div_ceil(2).max(1) as f32).min(0.8 * room.height()).max(narrowest);
    let fitting = ((room.width() + 1.0) / width).max(1.0) as usize;
    let recent = board
        .game
        .moves_from(board.step.saturating_sub(2 * fitting))
        .take_while(|made| made.step < board.step);
    for made in recent.filter(|made| made.before.mover == player) {
        let mut place = room.take_left(width.floor());
        if let Some((from, progress)) = take_off.filter(|_| made.step + 1 == board.step) {
            place =
                Rect::from_min_max(from.min.lerp(place.min, progress), from.max.lerp(place.max, progress));
        }
        let size = take_off
            .filter(|_| made.step + 1 == board.step)
            .map_or(label_size, |(_, progress)| lerp(15.0..=label_size, progress).round());
        draw_pile(drawing, place, made.stones, row.tallest(), size, [colour; 2]);
    }
}
