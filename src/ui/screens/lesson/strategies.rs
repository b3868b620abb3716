//! Each simple rule plays First against a perfect Second.

use egui::{Button, Rect, Ui};

use super::first_game::offer_row_to_play;
use super::showing::{Running, Showing};
use crate::figures::board::{Board, Lit};
use crate::figures::{Cut, GAP};
use crate::game::{Game, Outcome, Player, Row, Stones};
use crate::solver::{Solution, Strategy};
use crate::teaching::lesson::facts;
use crate::teaching::wording::sentences;
use crate::ui::kit::controls::next_of;
use crate::ui::kit::layout::card;
use crate::ui::kit::text::{bold_text, plain_text};
use crate::ui::kit::theme::{BODY, LINE_HEIGHT};
use crate::ui::state::command::Command;
use crate::ui::state::scene::Scene;
use crate::ui::views::board::BoardView;

const LIST_SHARE: f32 = 0.26;
const NARROWEST_LIST: f32 = 280.0;
const TALLEST_STRATEGY: f32 = 56.0;
const CAPTION_HEIGHT: f32 = 2.5 * LINE_HEIGHT;
/// Random plays the same game at every visit, so that it can be talked about.
const SEED: u64 = 1;
/// Longer scores would crowd out the strategy's name.
const MOST_STONES_LISTED: Stones = 100_000;

pub struct Strategies {
    /// None on a row that is too long.
    games: Vec<(Strategy, Game)>,
    about_greedy: String,
    watched: Strategy,
    board: BoardView,
}

impl Strategies {
    pub fn new(solution: &Solution) -> Self {
        let strategies =
            Strategy::ALL.into_iter().filter(|_| solution.row().len() <= Solution::MOST_PILES_TO_PLAY);
        Self {
            games: strategies.map(|strategy| (strategy, strategy.against_perfect(solution, SEED))).collect(),
            about_greedy: facts::greedy(solution),
            watched: Strategy::Greedy,
            board: BoardView::default(),
        }
    }

    fn show_list(&mut self, ui: &mut Ui, mut rect: Rect, hides_result: bool, row: &Row) {
        bold_text(ui, rect.cut_top(LINE_HEIGHT), "First's rule, and how it ends", BODY + 1.0);
        let caption = rect.take_bottom(CAPTION_HEIGHT);
        if !hides_result {
            plain_text(ui, caption, &self.about_greedy, BODY + 1.0);
        }
        let height = (rect.height() / self.games.len() as f32 - GAP).min(TALLEST_STRATEGY);
        for (strategy, game) in &self.games {
            let outcome = match game.outcome() {
                Outcome::Win(Player::First) => "wins",
                Outcome::Win(Player::Second) => "loses",
                Outcome::Draw => "draws",
            };
            let ending = match row.tallest() * row.len() as Stones {
                _ if hides_result => "?".into(),
                ..MOST_STONES_LISTED => format!("{outcome} {}", sentences::scores(game.end())),
                _ => outcome.into(),
            };
            let button = Button::new(strategy.title()).right_text(ending).selected(*strategy == self.watched);
            if ui.put(rect.cut_top(height), button.truncate()).clicked() {
                self.watched = *strategy;
            }
        }
    }
}

impl Running for Strategies {
    fn show(&mut self, ui: &mut Ui, mut showing: Showing<'_>, scene: &mut Scene<'_>) {
        if self.games.is_empty() {
            return offer_row_to_play(ui, showing, scene);
        }
        if scene.was_given(Command::NextView) {
            self.watched = next_of(&Strategy::ALL, self.watched);
        }
        let list = showing.side_card(ui, (LIST_SHARE * showing.rect.width()).max(NARROWEST_LIST));
        self.show_list(ui, list, showing.hides_result, scene.solution.row());

        let (strategy, game) = &self.games[self.watched as usize];
        let step = showing.playhead.fit(game.takes().len());
        self.board.show(
            ui,
            card(ui, showing.rect),
            &Board { game, step, lit: Lit::Nothing, marked: &[] },
            false,
        );
        let narration = match step.checked_sub(1).and_then(|step| game.move_at(step)) {
            None => format!("First plays by the rule “{}”. Step forward to watch.", strategy.title()),
            Some(made) => {
                let ending = if made.after.is_over() {
                    format!(" {}.", sentences::result(game))
                } else {
                    String::new()
                };
                format!("{} {}.{ending}", made.before.mover, sentences::taking(made, game.setup()))
            }
        };
        showing.show_controls(ui, None, &narration, scene);
    }
}
