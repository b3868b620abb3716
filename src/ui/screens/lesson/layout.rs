use egui::Rect;
use emath::Rangef;

use crate::{
    figures::Cut,
    ui::kit::{form::Form, theme::CONTROL_HEIGHT},
};

const HEADER_HEIGHT: f32 = CONTROL_HEIGHT + 2.0;
const STEP_BUTTONS_WIDTH: f32 = 800.0;
const WORDS_SHARE: f32 = 0.25;
const WORDS_HEIGHT: Rangef = Rangef { min: 140.0, max: 185.0 };
const PROJECTED_WORDS_SHARE: f32 = 0.175;
const TEXT_SHARE: f32 = 0.52;
const CONTROLS_HEIGHT: f32 = 80.0;
/// Of the card of the controls.
pub const STONES_SHARE: f32 = 0.32;

/// A lower table leaves its arithmetic to the narration.
pub const HEIGHT_FOR_AN_INSPECTOR: f32 = 400.0;

pub struct LessonLayout {
    pub title: Rect,
    pub step_buttons: Rect,
    pub text: Option<Rect>,
    pub question: Option<Rect>,
    pub demonstration: Rect,
    /// The card of a program that is stepped through.
    pub controls: Option<Rect>,
}

/// What has the class's attention. On a projector they take turns at the top, to leave room for the code.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Attention {
    Text,
    Controls,
    Question,
}

impl LessonLayout {
    pub fn new(mut rect: Rect, form: Form, has_controls: bool, attention: Attention) -> Self {
        let mut title = rect.cut_top(HEADER_HEIGHT);
        let step_buttons = title.cut_right(STEP_BUTTONS_WIDTH);
        let (text, question, controls) = match form {
            Form::Desk => {
                let mut words = rect.cut_top(WORDS_HEIGHT.clamp(WORDS_SHARE * rect.height()));
                (
                    Some(words.cut_left(TEXT_SHARE * words.width())),
                    Some(words),
                    has_controls.then(|| rect.cut_bottom(CONTROLS_HEIGHT)),
                )
            }
            Form::Projector => {
                let top = Some(rect.cut_top((PROJECTED_WORDS_SHARE * rect.height()).max(CONTROLS_HEIGHT)));
                match attention {
                    Attention::Question => (None, top, None),
                    Attention::Controls if has_controls => (None, None, top),
                    Attention::Text | Attention::Controls => (top, None, None),
                }
            }
        };
        Self { title, step_buttons, text, question, demonstration: rect, controls }
    }
}
