use egui::Rect;

use crate::{
    figures::Cut,
    teaching::practice::Task,
    ui::kit::{layout::TOOLBAR_HEIGHT, theme::CONTROL_HEIGHT},
};

const QUESTION_SHARE: f32 = 0.42;
const WIDEST_QUESTION: f32 = 600.0;
const STONES_SHARE: f32 = 0.21;
const TALLEST_STONES: f32 = 170.0;
const LAST_ANSWER_HEIGHT: f32 = 44.0;
const PROMPT_HEIGHT: f32 = 46.0;
const MOVE_BUTTONS_HEIGHT: f32 = 38.0;
const NUMBER_LINE_HEIGHT: f32 = 34.0;
const KEYS_HEIGHT: f32 = 34.0;

pub struct PracticeLayout {
    pub toolbar: Rect,
    /// The table and the question together.
    pub exercise: Rect,
    pub table: Rect,
    pub question: Rect,
}

impl PracticeLayout {
    pub fn new(mut rect: Rect) -> Self {
        let toolbar = rect.cut_top(TOOLBAR_HEIGHT);
        let mut table = rect;
        let question = table.cut_right((QUESTION_SHARE * rect.width()).min(WIDEST_QUESTION));
        Self { toolbar, exercise: rect, table, question }
    }
}

/// Inside the question's card.
pub struct QuestionLayout {
    pub stones: Rect,
    pub footer: Rect,
    /// All between those two, which a finished exercise has for its summary.
    pub middle: Rect,
    pub last_answer: Rect,
    pub prompt: Rect,
    /// The moves or the winners to choose from. It has no height where a number is all that is asked.
    pub choices: Rect,
    /// The box for a number, and the hint.
    pub entry: Rect,
    pub feedback: Rect,
    pub keys: Rect,
}

impl QuestionLayout {
    pub fn new(mut rect: Rect, task: Task) -> Self {
        let stones = rect.cut_top((STONES_SHARE * rect.height()).min(TALLEST_STONES));
        let footer = rect.cut_bottom(CONTROL_HEIGHT);
        let middle = rect;
        let last_answer = rect.take_top(LAST_ANSWER_HEIGHT);
        let prompt = rect.cut_top(PROMPT_HEIGHT);
        let (choices, entry) = match task {
            Task::FillTable => (rect.take_top(0.0), rect.cut_top(NUMBER_LINE_HEIGHT)),
            Task::BestMove => (rect.cut_top(MOVE_BUTTONS_HEIGHT), rect.cut_top(CONTROL_HEIGHT)),
            Task::WhoWins => (rect.cut_top(CONTROL_HEIGHT), rect.cut_top(NUMBER_LINE_HEIGHT)),
        };
        let keys = rect.cut_bottom(KEYS_HEIGHT);
        Self { stones, footer, middle, last_answer, prompt, choices, entry, feedback: rect, keys }
    }
}
