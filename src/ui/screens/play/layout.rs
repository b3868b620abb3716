use egui::Rect;
use emath::Rangef;

use crate::{
    figures::Cut,
    ui::kit::{
        layout::inside_card,
        theme::{CONTROL_HEIGHT, LINE_HEIGHT},
    },
};

const MOVES_SHARE: f32 = 0.28;
const MOVES_WIDTH: Rangef = Rangef { min: 280.0, max: 430.0 };
const STATUS_HEIGHT: f32 = 34.0;
const ADVICE_HEIGHT: f32 = 42.0;
const CONTROLS_HEIGHT: f32 = 40.0;

const HINT_BUTTON_WIDTH: f32 = 56.0;
const REVIEW_SHARE: f32 = 0.52;
const SUMMARY_HEIGHT: f32 = 164.0;

/// A game that is going on.
pub struct GameLayout {
    pub moves_card: Rect,
    pub moves_heading: Rect,
    pub moves: Rect,
    pub board_card: Rect,
    pub status: Rect,
    pub board: Rect,
    /// A strategy's buttons, in the place of a person's.
    pub controls: Rect,
    pub moves_to_make: Rect,
    pub hint: Rect,
    pub advice: Rect,
}

impl GameLayout {
    pub fn new(mut rect: Rect) -> Self {
        let moves_card = rect.cut_right(MOVES_WIDTH.clamp(MOVES_SHARE * rect.width()));
        let (mut moves, mut board) = (inside_card(moves_card), inside_card(rect));
        let moves_heading = moves.cut_top(LINE_HEIGHT);
        let status = board.cut_top(STATUS_HEIGHT);
        let advice = board.cut_bottom(ADVICE_HEIGHT);
        let controls = board.cut_bottom(CONTROLS_HEIGHT);
        let mut moves_to_make = controls;
        let hint = moves_to_make.cut_right(HINT_BUTTON_WIDTH);
        Self {
            moves_card,
            moves_heading,
            moves,
            board_card: rect,
            status,
            board,
            controls,
            moves_to_make,
            hint,
            advice,
        }
    }
}

/// A game that is over.
pub struct ReviewLayout {
    pub table: Rect,
    pub summary: Rect,
    pub replay: Rect,
    pub buttons: Rect,
}

impl ReviewLayout {
    pub fn new(mut rect: Rect) -> Self {
        let mut replay = rect.cut_right(REVIEW_SHARE * rect.width());
        let (summary, buttons) = (replay.cut_top(SUMMARY_HEIGHT), replay.cut_bottom(CONTROL_HEIGHT));
        Self { table: rect, summary, replay, buttons }
    }
}
