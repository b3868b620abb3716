use egui::Rect;

use crate::figures::{Cut, GAP};
use crate::ui::kit::form::Form;
use crate::ui::kit::layout::table_height;
use crate::ui::views::verdict;

const REPLAY_SHARE: f32 = 0.41;
const WIDEST_REPLAY: f32 = 620.0;

const WHAT_IF_WIDTH: f32 = 92.0;
const RULES_HEIGHT: f32 = 30.0;
const PHONE_RULES_HEIGHT: f32 = 66.0;
const PHONE_VERDICT_HEIGHT: f32 = 150.0;
const PHONE_REPLAY_HEIGHT: f32 = 600.0;

pub struct ExploreLayout {
    pub rules: Rect,
    pub what_if: Rect,
    pub verdict: Rect,
    pub table: Rect,
    /// The replay, or the panel that is open in its place.
    pub replay: Rect,
    /// The way back from a played line to the optimal one.
    pub way_back: Option<Rect>,
}

impl ExploreLayout {
    pub fn phone_height(width: f32, piles: usize) -> f32 {
        PHONE_RULES_HEIGHT
            + PHONE_VERDICT_HEIGHT
            + table_height(width, piles)
            + PHONE_REPLAY_HEIGHT
            + Form::Phone.control_height()
            + 4.0 * GAP
    }

    fn in_one_column(mut rect: Rect, has_played_line: bool, has_panel: bool) -> Self {
        let rules = rect.cut_top(PHONE_RULES_HEIGHT);
        // A panel opens where the finger is.
        let replay =
            if has_panel { rect.cut_top(PHONE_REPLAY_HEIGHT) } else { rect.cut_bottom(PHONE_REPLAY_HEIGHT) };
        let verdict = rect.cut_top(PHONE_VERDICT_HEIGHT);
        let table = rect.cut_top(rect.height() - Form::Phone.control_height() - GAP);
        let what_if = rect.cut_right(WHAT_IF_WIDTH);
        Self { rules, what_if, verdict, table, replay, way_back: has_played_line.then_some(rect) }
    }

    pub fn new(mut rect: Rect, form: Form, has_played_line: bool, has_panel: bool) -> Self {
        if form == Form::Phone {
            return Self::in_one_column(rect, has_played_line, has_panel);
        }
        let mut rules = rect.take_top(RULES_HEIGHT);
        let what_if = rules.cut_right(WHAT_IF_WIDTH);
        rect.take_top(GAP / 2.0);
        let replay_width = (REPLAY_SHARE * rect.width()).min(WIDEST_REPLAY);
        // On a projector the table gets the whole height.
        let across = (form == Form::Desk).then(|| rect.cut_top(verdict::height(rect.width())));
        let mut replay = rect.cut_right(replay_width);
        let verdict = across.unwrap_or_else(|| {
            replay.cut_top(if has_panel { verdict::BRIEF_HEIGHT } else { verdict::height(replay_width) })
        });
        // A projector needs that room for the stones, and has Back to my game.
        let way_back = (has_played_line && !has_panel && form == Form::Desk)
            .then(|| replay.cut_bottom(form.control_height()));
        Self { rules, what_if, verdict, table: rect, replay, way_back }
    }
}
