use egui::Rect;
use emath::Rangef;

use crate::{
    figures::Cut,
    ui::kit::{form::Form, layout::inside_card, theme::CONTROL_HEIGHT},
};

const HEADER_HEIGHT: f32 = CONTROL_HEIGHT + 2.0;
const STEP_BUTTONS_WIDTH: f32 = 560.0;
const WORDS_SHARE: f32 = 0.24;
const WORDS_HEIGHT: Rangef = Rangef { min: 126.0, max: 170.0 };
const PROJECTED_WORDS_SHARE: f32 = 0.175;
const TEXT_SHARE: f32 = 0.52;
const CONTROLS_HEIGHT: f32 = 80.0;
const STONES_SHARE: f32 = 0.32;

/// A lower table leaves its arithmetic to the narration.
pub const HEIGHT_FOR_AN_INSPECTOR: f32 = 400.0;

pub struct LessonLayout {
    pub title: Rect,
    pub step_buttons: Rect,
    pub text: Option<Rect>,
    pub question: Option<Rect>,
    pub demonstration: Rect,
}

impl LessonLayout {
    pub fn new(mut rect: Rect, form: Form, is_asking: bool) -> Self {
        let mut title = rect.cut_top(HEADER_HEIGHT);
        let step_buttons = title.cut_right(STEP_BUTTONS_WIDTH);
        let (text, question) = match form {
            Form::Desk => {
                let mut words = rect.cut_top(WORDS_HEIGHT.clamp(WORDS_SHARE * rect.height()));
                (Some(words.cut_left(TEXT_SHARE * words.width())), Some(words))
            }
            // The text and the question take turns, which leaves more room for what runs.
            Form::Projector => {
                let words = Some(rect.cut_top(PROJECTED_WORDS_SHARE * rect.height()));
                if is_asking { (None, words) } else { (words, None) }
            }
        };
        Self { title, step_buttons, text, question, demonstration: rect }
    }
}

/// The cards of a program that is stepped through.
pub struct SteppingLayout {
    pub code: Option<Rect>,
    pub figure: Rect,
    pub controls: Rect,
}

impl SteppingLayout {
    pub fn new(mut rect: Rect, code_width: Option<f32>) -> Self {
        let controls = rect.cut_bottom(CONTROLS_HEIGHT);
        Self { code: code_width.map(|width| rect.cut_left(width)), figure: rect, controls }
    }

    /// The inside of the controls' card, where the stones stand beside them.
    pub fn stones_and_controls(&self) -> (Rect, Rect) {
        let mut controls = inside_card(self.controls);
        (controls.cut_left(STONES_SHARE * controls.width()), controls)
    }
}
