use egui::{Rangef, Rect};

use crate::figures::Cut;
use crate::ui::kit::layout::inside_card;
use crate::ui::kit::theme::CONTROL_HEIGHT;

const EDITOR_SHARE: f32 = 0.46;
const TASK_HEIGHT: f32 = 60.0;
const VERDICT_SHARE: f32 = 0.22;
const VERDICT_HEIGHT: Rangef = Rangef { min: 120.0, max: 160.0 };

pub struct CodeLayout {
    /// These three share a card.
    pub toolbar: Rect,
    pub task: Rect,
    pub editor: Rect,
    pub editor_card: Rect,
    pub verdict: Rect,
    pub evidence: Rect,
}

impl CodeLayout {
    pub fn new(mut rect: Rect) -> Self {
        let editor_card = rect.cut_left(EDITOR_SHARE * rect.width());
        let mut editor = inside_card(editor_card);
        let (toolbar, task) = (editor.cut_top(CONTROL_HEIGHT), editor.cut_top(TASK_HEIGHT));
        let verdict = rect.cut_top(VERDICT_HEIGHT.clamp(VERDICT_SHARE * rect.height()));
        Self { toolbar, task, editor, editor_card, verdict, evidence: rect }
    }
}
