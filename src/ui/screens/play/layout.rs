use egui::Rect;
use emath::Rangef;

use crate::figures::{Cut, GAP};
use crate::game::Rules;
use crate::ui::kit::form::Form;
use crate::ui::kit::layout::{inside_card, is_on_its_side, table_height, toolbar_height};
use crate::ui::kit::theme::LINE_HEIGHT;
use crate::ui::views::move_picker::MovePicker;

const MOVES_SHARE: f32 = 0.28;
const MOVES_WIDTH: Rangef = Rangef { min: 330.0, max: 430.0 };
const STATUS_HEIGHT: f32 = 34.0;
const ADVICE_HEIGHT: f32 = 42.0;
const CONTROLS_HEIGHT: f32 = 40.0;

const HINT_BUTTON_WIDTH: f32 = 56.0;
const REVIEW_SHARE: f32 = 0.52;
const SUMMARY_HEIGHT: f32 = 174.0;
const PHONE_BOARD_HEIGHT: f32 = 530.0;
const PHONE_ADVICE_HEIGHT: f32 = 110.0;
/// Low enough for the piles and their buttons to be in view together.
const SIDEWAYS_BOARD_HEIGHT: f32 = 326.0;
const SIDEWAYS_ADVICE_HEIGHT: f32 = 60.0;
const PHONE_MOVES_HEIGHT: f32 = 160.0;
const PHONE_REPLAY_HEIGHT: f32 = 660.0;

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

/// The card of the seats, and all the rest.
pub fn seats_and_game(mut rect: Rect, form: Form) -> (Rect, Rect) {
    // A phone shows the piles first.
    let seats = if form == Form::Phone {
        rect.cut_bottom(toolbar_height(form, 3))
    } else {
        rect.cut_top(toolbar_height(form, 1))
    };
    (seats, rect)
}

fn phone_summary_height(width: f32) -> f32 {
    if is_on_its_side(width) { 155.0 } else { 220.0 }
}

pub fn phone_height(width: f32, piles: usize, is_over: bool) -> f32 {
    let review = phone_summary_height(width)
        + PHONE_REPLAY_HEIGHT
        + Form::Phone.control_height()
        + table_height(width, piles)
        + 3.0 * GAP;
    let board = if is_on_its_side(width) { SIDEWAYS_BOARD_HEIGHT } else { PHONE_BOARD_HEIGHT };
    toolbar_height(Form::Phone, 3) + GAP + if is_over { review } else { board + PHONE_MOVES_HEIGHT }
}

impl GameLayout {
    pub fn new(mut rect: Rect, form: Form, rules: Rules) -> Self {
        let is_phone = form == Form::Phone;
        let moves_card = if is_phone {
            rect.cut_bottom(PHONE_MOVES_HEIGHT)
        } else {
            rect.cut_right(MOVES_WIDTH.clamp(MOVES_SHARE * rect.width()))
        };
        let (mut moves, mut board) = (inside_card(moves_card), inside_card(rect));
        let moves_heading = moves.cut_top(LINE_HEIGHT);
        let status = board.cut_top(STATUS_HEIGHT);
        let mut advice = board.cut_bottom(match form {
            Form::Phone if is_on_its_side(rect.width()) => SIDEWAYS_ADVICE_HEIGHT,
            Form::Phone => PHONE_ADVICE_HEIGHT,
            Form::Desk | Form::Projector => ADVICE_HEIGHT,
        });
        let controls =
            board.cut_bottom(if is_phone { MovePicker::phone_height(rules) } else { CONTROLS_HEIGHT });
        let mut moves_to_make = controls;
        let hint = if is_phone { &mut advice } else { &mut moves_to_make }.cut_right(HINT_BUTTON_WIDTH);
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
    pub fn new(mut rect: Rect, form: Form) -> Self {
        if form == Form::Phone {
            let [summary, buttons, replay] =
                [phone_summary_height(rect.width()), form.control_height(), PHONE_REPLAY_HEIGHT]
                    .map(|height| rect.cut_top(height));
            return Self { table: rect, summary, replay, buttons };
        }
        let mut replay = rect.cut_right(REVIEW_SHARE * rect.width());
        let (summary, buttons) = (replay.cut_top(SUMMARY_HEIGHT), replay.cut_bottom(form.control_height()));
        Self { table: rect, summary, replay, buttons }
    }
}
