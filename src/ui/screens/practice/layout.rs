use egui::Rect;

use crate::figures::{Cut, GAP};
use crate::game::Rules;
use crate::teaching::practice::Task;
use crate::ui::kit::form::Form;
use crate::ui::kit::layout::{is_on_its_side, toolbar_height};
use crate::ui::kit::number_pad::PAD_HEIGHT;
use crate::ui::views::move_picker::MovePicker;

const QUESTION_SHARE: f32 = 0.42;
const WIDEST_QUESTION: f32 = 600.0;
const STONES_SHARE: f32 = 0.21;
const TALLEST_STONES: f32 = 170.0;
const LAST_ANSWER_HEIGHT: f32 = 44.0;
const PROMPT_HEIGHT: f32 = 46.0;
const MOVE_BUTTONS_HEIGHT: f32 = 38.0;
const NUMBER_LINE_HEIGHT: f32 = 34.0;
const KEYS_HEIGHT: f32 = 34.0;
const PHONE_QUESTION_HEIGHT: f32 = 480.0;
const PHONE_SUMMARY_HEIGHT: f32 = 320.0;
const FINISHED_HEIGHT: f32 = 30.0;
const PHONE_QUESTION_WIDTH: f32 = 344.0;
const PHONE_STONES_HEIGHT: f32 = 60.0;
const AROUND_PHONE_CELLS: f32 = 150.0;

pub struct PracticeLayout {
    pub toolbar: Rect,
    /// The table and the question together.
    pub exercise: Rect,
    pub table: Rect,
    pub question: Rect,
}

impl PracticeLayout {
    pub fn phone_height(width: f32, piles: usize, is_finished: bool) -> f32 {
        let table = Self::phone_table_height(width, piles);
        let card = if is_finished { PHONE_SUMMARY_HEIGHT } else { PHONE_QUESTION_HEIGHT };
        let exercise = if is_on_its_side(width) { card.max(table) } else { table + GAP + card };
        exercise + GAP + toolbar_height(Form::Phone, 3)
    }

    /// No higher than its cells need, so that the number pad and the feedback are in view with it.
    fn phone_table_height(width: f32, piles: usize) -> f32 {
        AROUND_PHONE_CELLS + (piles.max(4) as f32 * Form::Phone.control_height()).min(0.75 * width)
    }

    fn on_a_phone(mut rect: Rect, piles: usize) -> Self {
        let (toolbar, mut question) = (rect.cut_bottom(toolbar_height(Form::Phone, 3)), rect);
        let table = if is_on_its_side(rect.width()) {
            let side = question.cut_left(rect.width() - PHONE_QUESTION_WIDTH - GAP);
            side.with_max_y(side.top() + Self::phone_table_height(side.width(), piles))
        } else {
            question.cut_top(Self::phone_table_height(rect.width(), piles))
        };
        Self { toolbar, exercise: rect, table, question }
    }

    pub fn new(mut rect: Rect, form: Form, piles: usize) -> Self {
        if form == Form::Phone {
            return Self::on_a_phone(rect, piles);
        }
        let toolbar = rect.cut_top(toolbar_height(form, 1));
        let mut table = rect;
        let question = table.cut_right((QUESTION_SHARE * rect.width()).min(WIDEST_QUESTION));
        Self { toolbar, exercise: rect, table, question }
    }
}

/// Inside the question's card, once the exercise is finished.
pub struct SummaryLayout {
    pub stones: Option<Rect>,
    pub heading: Rect,
    pub words: Rect,
    pub buttons: Rect,
}

impl SummaryLayout {
    pub fn new(mut rect: Rect, form: Form) -> Self {
        if form == Form::Phone {
            // The buttons come first, where the finger is.
            let [heading, buttons] =
                [FINISHED_HEIGHT, form.control_height()].map(|height| rect.cut_top(height));
            return Self { stones: None, heading, words: rect, buttons };
        }
        let (stones, heading) = (cut_stones(&mut rect), rect.cut_top(FINISHED_HEIGHT));
        let buttons = rect.cut_bottom(form.control_height());
        Self { stones: Some(stones), heading, words: rect, buttons }
    }
}

fn cut_stones(rect: &mut Rect) -> Rect {
    rect.cut_top((STONES_SHARE * rect.height()).min(TALLEST_STONES))
}

/// Inside the question's card.
pub struct QuestionLayout {
    pub stones: Rect,
    pub footer: Rect,
    pub last_answer: Rect,
    pub prompt: Rect,
    /// The moves or the winners to choose from. It has no height where a number is all that is asked.
    pub choices: Rect,
    /// The box for a number, and the hint.
    pub entry: Rect,
    /// On a phone, where a number is asked.
    pub pad: Option<Rect>,
    pub feedback: Rect,
    pub keys: Option<Rect>,
}

impl QuestionLayout {
    fn in_one_column(mut rect: Rect, task: Task, rules: Rules) -> Self {
        let line = Form::Phone.control_height();
        let (footer, stones) = (rect.cut_bottom(line), rect.cut_bottom(PHONE_STONES_HEIGHT));
        let prompt = rect.take_top(PROMPT_HEIGHT);
        let choices = match task {
            Task::FillTable => rect.take_top(0.0),
            Task::BestMove => rect.cut_top(MovePicker::phone_height(rules)),
            Task::WhoWins => rect.cut_top(line),
        };
        let (entry, pad) = (rect.cut_top(line), (task != Task::BestMove).then(|| rect.cut_top(PAD_HEIGHT)));
        Self { stones, footer, last_answer: rect, prompt, choices, entry, pad, feedback: rect, keys: None }
    }

    pub fn new(mut rect: Rect, form: Form, task: Task, rules: Rules) -> Self {
        if form == Form::Phone {
            return Self::in_one_column(rect, task, rules);
        }
        let stones = cut_stones(&mut rect);
        let footer = rect.cut_bottom(form.control_height());
        let last_answer = rect.take_top(LAST_ANSWER_HEIGHT);
        let prompt = rect.cut_top(PROMPT_HEIGHT);
        let (choices, entry) = match task {
            Task::FillTable => (rect.take_top(0.0), rect.cut_top(NUMBER_LINE_HEIGHT)),
            Task::BestMove => (rect.cut_top(MOVE_BUTTONS_HEIGHT), rect.cut_top(form.control_height())),
            Task::WhoWins => (rect.cut_top(form.control_height()), rect.cut_top(NUMBER_LINE_HEIGHT)),
        };
        let keys = Some(rect.cut_bottom(KEYS_HEIGHT));
        Self { stones, footer, last_answer, prompt, choices, entry, pad: None, feedback: rect, keys }
    }
}
