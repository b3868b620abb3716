use egui::Rect;

use crate::{
    figures::{Cut, GAP},
    ui::{
        kit::{form::Form, theme::CONTROL_HEIGHT},
        views::verdict,
    },
};

const REPLAY_SHARE: f32 = 0.41;
const WIDEST_REPLAY: f32 = 620.0;

const WHAT_IF_WIDTH: f32 = 92.0;
const RULES_HEIGHT: f32 = 30.0;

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
    pub fn new(mut rect: Rect, form: Form, has_played_line: bool, has_panel: bool) -> Self {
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
        let way_back =
            (has_played_line && !has_panel && form == Form::Desk).then(|| replay.cut_bottom(CONTROL_HEIGHT));
        Self { rules, what_if, verdict, table: rect, replay, way_back }
    }
}
