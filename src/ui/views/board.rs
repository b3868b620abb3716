//! The stones on screen, and the ways to take them.

use egui::{Id, Rect, Role, Sense, Ui, WidgetInfo, emath::easing};

use crate::{
    figures::{
        Drawing,
        board::{Board, draw_range},
    },
    game::{PileRange, Row, Side},
    text::signed,
    ui::{
        kit::{painter::paint, theme},
        state::command::Command,
    },
};

const SECONDS_OF_A_MOVE: f64 = 0.45;

/// The row with only `range` left, as a call or a question sees it.
pub fn show_range(ui: &Ui, rect: Rect, row: &Row, range: PileRange) {
    let mut drawing = Drawing::default();
    draw_range(&mut drawing, rect, row, range, theme::palette(ui));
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

#[derive(Default)]
pub struct BoardView {
    step: usize,
    /// When the step last went up by one.
    moved_at: Option<f64>,
}

impl BoardView {
    /// Returns the pile that was clicked.
    pub fn show(&mut self, ui: &mut Ui, rect: Rect, board: &Board<'_>) -> Option<usize> {
        let (layout, mut clicked) = (board.lay_out(rect), None);
        for &(pile, slot) in &layout.slots.piles {
            let response = ui.interact(slot, Id::unique(("stones", pile)), Sense::CLICK);
            response.widget_info(|| WidgetInfo::labeled(Role::Button, true, board.describe(pile)));
            if response.clicked() {
                clicked = Some(pile);
            }
        }
        let mut drawing = Drawing::default();
        board.draw(&mut drawing, &layout, self.flight(ui, board.step), theme::palette(ui));
        paint(ui, Id::unique("stones"), drawing, None);
        clicked
    }

    /// How far the last move's pile has come, while it is on its way to its player.
    fn flight(&mut self, ui: &Ui, step: usize) -> Option<f32> {
        let now = ui.ctx().time();
        if step != self.step {
            self.moved_at = (step == self.step + 1).then_some(now);
            self.step = step;
        }
        let progress = Some((now - self.moved_at?) / SECONDS_OF_A_MOVE).filter(|&progress| progress < 1.0)?;
        ui.ctx().request_repaint();
        Some(easing::cubic_in_out(progress as f32))
    }
}
