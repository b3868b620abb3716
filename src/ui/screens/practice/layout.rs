use egui::Rect;

use crate::figures::{Cut, GAP};
use crate::game::Rules;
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
const PHONE_QUESTION_HEIGHT: f32 = 560.0;
const FINISHED_HEIGHT: f32 = 30.0;
const PHONE_QUESTION_WIDTH: f32 = 344.0;
const PHONE_PROMPT_HEIGHT: f32 = 42.0;
const PHONE_STONES_HEIGHT: f32 = 110.0;
const AROUND_PHONE_CELLS: f32 = 104.0;
/// Of the question's card: the prompt, the box, the pad and the first lines of the feedback.
const PHONE_QUESTION_IN_VIEW: f32 = 280.0;
const LOWEST_PHONE_TABLE: f32 = 190.0;

/// What is to be laid out.
#[derive(Clone, Copy)]
pub struct Contents {
    /// Of the table.
    pub rows: usize,
    /// How much of a phone's column is in view at once.
    pub view_height: f32,
}

/// How a question is answered.
#[derive(Clone, Copy)]
pub enum Entry {
    Number,
    /// With a line of buttons above it.
    NumberAndChoice,
    Move(Rules),
    /// One of so many.
    Option(usize),
}

pub struct PracticeLayout {
    pub toolbar: Rect,
    /// The table and the question together.
    pub exercise: Rect,
    pub table: Rect,
    pub question: Rect,
}

impl PracticeLayout {
    pub fn phone_height(width: f32, contents: Contents) -> f32 {
        let above = if is_on_its_side(width) { 0.0 } else { Self::phone_table_height(width, contents) + GAP };
        above + PHONE_QUESTION_HEIGHT + GAP + toolbar_height(Form::Phone, 3)
    }

    /// No higher than leaves the number pad and the feedback in view with it, so that nothing scrolls between answers.
    fn phone_table_height(width: f32, Contents { rows, view_height }: Contents) -> f32 {
        let room = view_height - 2.0 * GAP - if is_on_its_side(width) { 0.0 } else { PHONE_QUESTION_IN_VIEW };
        let wanted =
            AROUND_PHONE_CELLS + (rows.max(2) as f32 * Form::Phone.control_height()).min(0.75 * width);
        wanted.min(room.max(LOWEST_PHONE_TABLE))
    }

    /// What a phone should have in view while the student answers.
    pub fn in_view(&self) -> Rect {
        self.exercise.with_max_y(self.table.bottom().max(self.question.top() + PHONE_QUESTION_IN_VIEW - GAP))
    }

    fn on_a_phone(mut rect: Rect, contents: Contents) -> Self {
        let (toolbar, mut question) = (rect.cut_bottom(toolbar_height(Form::Phone, 3)), rect);
        let height = Self::phone_table_height(rect.width(), contents);
        let table = if is_on_its_side(rect.width()) {
            question.cut_left(rect.width() - PHONE_QUESTION_WIDTH - GAP).with_max_y(rect.top() + height)
        } else {
            question.cut_top(height)
        };
        Self { toolbar, exercise: rect, table, question }
    }

    pub fn new(mut rect: Rect, form: Form, contents: Contents) -> Self {
        if form == Form::Phone {
            return Self::on_a_phone(rect, contents);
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
        // The buttons are not where Check was, which may be tapped twice.
        let stones = (form != Form::Phone).then(|| cut_stones(&mut rect));
        let line = form.control_height();
        let buttons = if form == Form::Phone { rect.cut_top(line) } else { rect.cut_bottom(line) };
        let heading = rect.cut_top(FINISHED_HEIGHT);
        Self { stones, heading, words: rect, buttons }
    }
}

fn cut_stones(rect: &mut Rect) -> Rect {
    rect.cut_top((STONES_SHARE * rect.height()).min(TALLEST_STONES))
}

/// Inside the question's card.
pub struct QuestionLayout {
    /// Or the recurrence.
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
    fn in_one_column(mut rect: Rect, kind: Entry) -> Self {
        let line = Form::Phone.control_height();
        let (footer, stones) = (rect.cut_bottom(line), rect.cut_bottom(PHONE_STONES_HEIGHT));
        let prompt = rect.take_top(PHONE_PROMPT_HEIGHT);
        rect.take_top(GAP / 2.0);
        let choices = match kind {
            Entry::Number => rect.take_top(0.0),
            Entry::Move(rules) => rect.cut_top(MovePicker::phone_height(rules)),
            Entry::Option(count) => rect.cut_top(count.clamp(2, 4) as f32 * (line + GAP)),
            Entry::NumberAndChoice => rect.cut_top(line),
        };
        let (entry, pad) = (
            rect.cut_top(line),
            matches!(kind, Entry::Number | Entry::NumberAndChoice).then(|| rect.cut_top(PAD_HEIGHT)),
        );
        Self { stones, footer, last_answer: rect, prompt, choices, entry, pad, feedback: rect, keys: None }
    }

    pub fn new(mut rect: Rect, form: Form, kind: Entry) -> Self {
        if form == Form::Phone {
            return Self::in_one_column(rect, kind);
        }
        let stones = cut_stones(&mut rect);
        let footer = rect.cut_bottom(form.control_height());
        let last_answer = rect.take_top(LAST_ANSWER_HEIGHT);
        let prompt = rect.cut_top(PROMPT_HEIGHT);
        let (choices, entry) = match kind {
            Entry::Number => (rect.take_top(0.0), rect.cut_top(NUMBER_LINE_HEIGHT)),
            Entry::Option(count) => (
                rect.cut_top(count.div_ceil(2).clamp(2, 4) as f32 * (form.control_height() + GAP)),
                rect.cut_top(form.control_height()),
            ),
            Entry::Move(_) => (rect.cut_top(MOVE_BUTTONS_HEIGHT), rect.cut_top(form.control_height())),
            Entry::NumberAndChoice => (rect.cut_top(form.control_height()), rect.cut_top(NUMBER_LINE_HEIGHT)),
        };
        let keys = Some(rect.cut_bottom(KEYS_HEIGHT));
        Self { stones, footer, last_answer, prompt, choices, entry, pad: None, feedback: rect, keys }
    }
}
