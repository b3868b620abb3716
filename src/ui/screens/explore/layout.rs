use egui::Rect;

use crate::figures::{Cut, GAP};
use crate::ui::kit::form::Form;
use crate::ui::kit::layout::{is_on_its_side, table_height};
use crate::ui::views::editor::FormulaBox;
use crate::ui::views::verdict;

const REPLAY_SHARE: f32 = 0.41;
/// A formula's table needs the room more than its choices do.
const CHOICES_SHARE: f32 = 0.33;
const WIDEST_REPLAY: f32 = 620.0;
const EDITOR_SHARE: f32 = 0.48;
const NARROWEST_REPLAY: f32 = 296.0;
/// In less room, the replay makes way for the editor.
const LOWEST_REPLAY: f32 = 285.0;

const WHAT_IF_WIDTH: f32 = 92.0;
const SENTENCE_TEXT: f32 = 17.0;
const PHONE_REPLAY_HEIGHT: f32 = 600.0;
const PHONE_CHOICES_HEIGHT: f32 = 420.0;
/// Of the words on what a cell means, or what the table costs.
const PHONE_CAPTION_HEIGHT: f32 = 54.0;

pub fn phone_recurrence_height(width: f32) -> f32 {
    if is_on_its_side(width + 3.0 * GAP) { 110.0 } else { 150.0 }
}

/// What the screen has to find room for.
#[derive(Clone, Copy, Default)]
pub struct Contents {
    pub is_the_game: bool,
    /// Of the rules or the problem, at a text size of 1.
    pub sentence_width: f32,
    /// A formula that is not the game has something to say beneath its answer.
    pub has_remark: bool,
    pub has_played_line: bool,
    pub has_panel: bool,
    /// Those of its text, while it is open.
    pub editor_lines: Option<usize>,
    /// Of the table.
    pub rows: usize,
}

pub struct ExploreLayout {
    /// The rules or the problem.
    pub sentence: Rect,
    pub what_if: Option<Rect>,
    pub editor: Option<Rect>,
    pub verdict: Rect,
    pub table: Rect,
    /// The replay, or the panel that is open in its place.
    pub replay: Option<Rect>,
    /// The way back from a played line to the optimal one.
    pub way_back: Option<Rect>,
}

impl Contents {
    fn sentence_height(self, width: f32) -> f32 {
        // Lines end between words, and the link to the rules takes some room too.
        let lines =
            (self.sentence_width * (SENTENCE_TEXT - 1.0) / (0.97 * width - 90.0)).ceil().clamp(1.0, 6.0);
        GAP + lines * 1.25 * SENTENCE_TEXT
    }

    fn verdict_height(self, of_the_game: f32) -> f32 {
        if self.is_the_game || self.has_remark { of_the_game } else { verdict::HEADLINE_ALONE }
    }

    fn phone_verdict_height(self, width: f32) -> f32 {
        self.verdict_height(if is_on_its_side(width) {
            verdict::height(width, Form::Phone).min(120.0)
        } else {
            142.0
        })
    }

    fn phone_replay_height(self) -> f32 {
        if self.is_the_game || self.has_panel { PHONE_REPLAY_HEIGHT } else { PHONE_CHOICES_HEIGHT }
    }
}

impl ExploreLayout {
    pub fn phone_height(width: f32, contents: Contents) -> f32 {
        contents.sentence_height(width)
            + phone_recurrence_height(width)
            + PHONE_CAPTION_HEIGHT
            + contents.editor_lines.map_or(0.0, |lines| FormulaBox::height(lines, width, Form::Phone))
            + contents.phone_verdict_height(width)
            + table_height(width, contents.rows)
            + contents.phone_replay_height()
            + Form::Phone.control_height()
            + 5.0 * GAP
    }

    fn in_one_column(mut rect: Rect, contents: Contents) -> Self {
        let sentence = rect.cut_top(contents.sentence_height(rect.width()));
        // A panel opens where the finger is.
        let height = contents.phone_replay_height();
        let replay = if contents.has_panel { rect.cut_top(height) } else { rect.cut_bottom(height) };
        let verdict = rect.cut_top(contents.phone_verdict_height(rect.width()));
        let editor = contents
            .editor_lines
            .map(|lines| rect.cut_top(FormulaBox::height(lines, rect.width(), Form::Phone)));
        let mut buttons = contents.is_the_game.then(|| rect.cut_bottom(Form::Phone.control_height()));
        let what_if = buttons.as_mut().map(|buttons| buttons.cut_right(WHAT_IF_WIDTH));
        let way_back = buttons.filter(|_| contents.has_played_line);
        Self { sentence, what_if, editor, verdict, table: rect, replay: Some(replay), way_back }
    }

    pub fn new(mut rect: Rect, form: Form, contents: Contents) -> Self {
        let Contents { is_the_game, has_played_line, has_panel, .. } = contents;
        if form == Form::Phone {
            return Self::in_one_column(rect, contents);
        }
        let button_width = if is_the_game { WHAT_IF_WIDTH } else { 0.0 };
        let mut sentence =
            rect.take_top(contents.sentence_height(rect.width() - button_width).min(0.12 * rect.height()));
        let what_if = is_the_game.then(|| sentence.cut_right(WHAT_IF_WIDTH));
        rect.take_top(GAP / 2.0);

        let width = match contents.editor_lines {
            Some(_) => EDITOR_SHARE * rect.width(),
            None if is_the_game || has_panel => (REPLAY_SHARE * rect.width()).min(WIDEST_REPLAY),
            None => (CHOICES_SHARE * rect.width()).clamp(NARROWEST_REPLAY, WIDEST_REPLAY),
        };
        let mut replay = rect.cut_right(width);
        let is_brief = has_panel || contents.editor_lines.is_some();
        let verdict = replay.cut_top(contents.verdict_height(if is_brief {
            verdict::BRIEF_HEIGHT
        } else {
            verdict::height(width, form)
        }));
        if let Some(height) = contents.editor_lines.map(|lines| FormulaBox::height(lines, width, form)) {
            let has_replay = replay.height() - height > LOWEST_REPLAY;
            let editor = Some(if has_replay { replay.cut_top(height) } else { replay });
            return Self {
                sentence,
                what_if,
                editor,
                verdict,
                table: rect,
                replay: has_replay.then_some(replay),
                way_back: None,
            };
        }
        // A projector needs that room for the stones, and has Back to my game.
        let way_back = (has_played_line && is_the_game && !has_panel && form == Form::Desk)
            .then(|| replay.cut_bottom(form.control_height()));
        Self { sentence, what_if, editor: None, verdict, table: rect, replay: Some(replay), way_back }
    }
}
