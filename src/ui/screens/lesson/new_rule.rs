//! One rule is added to the readable code, and then to the terse code.

use egui::Ui;

use super::showing::{Running, Showing};
use crate::figures::Cut;
use crate::solver::Solution;
use crate::teaching::lesson::listing::Listing;
use crate::teaching::lesson::{facts, listing};
use crate::teaching::wording::sentences;
use crate::ui::kit::layout::card;
use crate::ui::kit::text::bold_text;
use crate::ui::kit::theme::{HEADING, LINE_HEIGHT};
use crate::ui::state::scene::Scene;
use crate::ui::views::code;

/// Each version's title, and its listings before and after.
const VERSIONS: [(&str, [Listing; 2]); 2] = [
    ("Readable", [listing::LEAD, listing::LEAD_BOTH_ENDS]),
    ("Terse", [listing::TWO_MOVE, listing::TWO_MOVE_BOTH_ENDS]),
];
const READABLE_SHARE: f32 = 0.52;

pub struct NewRule {
    narrations: [String; 4],
}

impl NewRule {
    pub fn new(solution: &Solution) -> Self {
        let (before, after) =
            (sentences::result(solution.optimal_game()), facts::with_both_ends(solution.row()));
        Self {
            narrations: [
                "Both versions solve the usual game. Step forward to add the rule.".into(),
                "One more option: both ends, minus their lead on what lies between. A last pile counts only once.".into(),
                "Three moves of mine, each with three replies: nine cases. Can you see whether they are all right?".into(),
                format!("Under the usual rules: {before}. With both ends: {after}."),
            ],
        }
    }
}

impl Running for NewRule {
    fn show(&mut self, ui: &mut Ui, mut showing: Showing<'_>, scene: &mut Scene<'_>) {
        let step = showing.playhead.fit(self.narrations.len() - 1);
        let places = match showing.aside {
            Some(aside) => [showing.rect, aside],
            None => [showing.rect.cut_left(READABLE_SHARE * showing.rect.width()), showing.rect],
        };
        for (index, ((title, listings), rect)) in VERSIONS.into_iter().zip(places).enumerate() {
            let (mut rect, is_changed) = (card(ui, rect), step > index);
            let title = format!("{title}, {}", if is_changed { "with both ends" } else { "usual rules" });
            bold_text(ui, rect.take_top(LINE_HEIGHT), &title, HEADING);
            code::show(ui, rect, scene.form, listings[usize::from(is_changed)], None, &[]);
        }
        showing.show_controls(ui, Some(scene.solution.row().range()), &self.narrations[step], scene);
    }
}
