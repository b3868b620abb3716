//! The first attempt: two rows with the same ends and the same two answers.

use egui::{Ui, Vec2};

use super::showing::{Running, Showing};
use crate::figures::{Cut, Font, GAP};
use crate::game::{Row, Side};
use crate::solver::Solution;
use crate::teaching::lesson::{listing, yes_or_no};
use crate::teaching::wording::sentences;
use crate::text::{bracketed, signed};
use crate::ui::kit::layout::card;
use crate::ui::kit::text::{fitted, plain_text};
use crate::ui::kit::theme;
use crate::ui::state::scene::Scene;
use crate::ui::views::board::show_range;
use crate::ui::views::code;

const OWN_ROW_SHARE: f32 = 0.42;
const STONES_SHARE: f32 = 0.48;
const VERDICT_HEIGHT: f32 = 32.0;

pub struct YesOrNo {
    rows: [Solution; 2],
    /// What the attempt knows about the editor's row, if that row is not one of the two.
    about_own_row: Option<String>,
}

impl YesOrNo {
    pub fn new(solution: &Solution) -> Self {
        let rows = yes_or_no::lookalikes(solution.row());
        let about_own_row = rows.iter().all(|shown| shown.row() != solution.row()).then(|| {
            format!("On your row:\n{}\n{}.", evidence(solution), sentences::result(solution.optimal_game()))
        });
        Self { rows, about_own_row }
    }
}

impl Running for YesOrNo {
    fn show(&mut self, ui: &mut Ui, showing: Showing<'_>, scene: &mut Scene<'_>) {
        let Showing { mut rect, aside, playhead, shows_code, has_ended, .. } = showing;
        // Before a class, its one step is to show how the games end.
        let holds_back = scene.hides_answers() || scene.is_presenting();
        let hides_result = holds_back && !has_ended;
        playhead.fit(usize::from(holds_back));
        playhead.show_controls(ui, None, "", scene.commands);
        let palette = theme::palette(ui);
        if shows_code || self.about_own_row.is_some() {
            let mut left = card(
                ui,
                aside.unwrap_or_else(|| {
                    rect.cut_left(code::card_width(listing::YES_OR_NO, rect.width(), scene.form))
                }),
            );
            if let Some(words) = self.about_own_row.as_ref().filter(|_| !hides_result) {
                let place = if shows_code { left.cut_bottom(OWN_ROW_SHARE * left.height()) } else { left };
                plain_text(ui, place, words, 17.0);
            }
            if shows_code {
                code::show(ui, left, scene.form, listing::YES_OR_NO, None, &[]);
            }
        }
        let half = (rect.size() - Vec2::splat(GAP)) / 2.0;
        for (index, solution) in self.rows.iter().enumerate() {
            let mut rect =
                card(ui, if aside.is_some() { rect.cut_top(half.y) } else { rect.cut_left(half.x) });
            let (row, end): (&Row, _) = (solution.row(), solution.optimal_game().end());
            ui.push_id(index, |ui| {
                show_range(ui, rect.cut_top(STONES_SHARE * rect.height()), row, row.range())
            });
            let (answer, colour) = if end.margin() > 0 { ("Yes", palette.good) } else { ("No", palette.bad) };
            let (verdict, colour) = match hides_result {
                true => ("Can First win?".into(), palette.ink),
                false => (format!("Can First win? {answer}, {}.", sentences::scores(end)), colour),
            };
            fitted(ui, rect.cut_bottom(VERDICT_HEIGHT), &verdict, Font::Bold, 22.0, colour);
            plain_text(ui, rect, &evidence(solution), 20.0);
        }
    }
}

/// All that the attempt has to go on.
fn evidence(solution: &Solution) -> String {
    let Some(evidence) = yes_or_no::evidence(solution) else { return "There are no piles.".into() };
    let row = solution.row();
    let [left, right] = Side::BOTH.map(|side| {
        let rest = bracketed(row.piles_in(row.range().without(side)));
        format!("Can the mover win {rest}?\u{a0}{}", if evidence.rest_is_won[side] { "Yes." } else { "No." })
    });
    format!(
        "The ends are {} and {}.\n{left}\n{right}",
        signed(evidence.ends.left),
        signed(evidence.ends.right)
    )
}
