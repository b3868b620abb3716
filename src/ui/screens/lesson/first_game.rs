//! The reader plays First by clicking piles. Stepping forward makes the best move for them.

use egui::Ui;
use itertools::Itertools;

use super::showing::{Running, Showing};
use crate::figures::board::{Board, Lit};
use crate::game::{Game, Player, Takes};
use crate::solver::Solution;
use crate::teaching::wording::sentences;
use crate::text::grouped;
use crate::ui::kit::cache::Cache;
use crate::ui::kit::layout::card;
use crate::ui::state::scene::Scene;
use crate::ui::views::board::BoardView;

#[derive(Default)]
pub struct FirstGame {
    /// By the reader's moves so far: those, and perfect play from there on.
    game: Cache<String, Game>,
    board: BoardView,
}

fn narration(game: &Game, step: usize, solution: &Solution) -> String {
    let latest = game.moves_from(step.saturating_sub(2)).take(step.min(2));
    let past = latest
        .map(|made| format!("{} {}. ", made.before.mover, sentences::taking(made, game.setup())))
        .join("");
    let position = game.position(step);
    past + &match position.mover {
        _ if position.is_over() && position.margin() < solution.margin() => {
            format!("{}. First can do better: take a pile to start again.", sentences::result(game))
        }
        _ if position.is_over() => {
            format!("{}. That is the best that First can do.", sentences::result(game))
        }
        Player::First => "Your move: take the pile at either end.".into(),
        Player::Second => "Second is to move.".into(),
    }
}

/// Returns the step that a click on `pile` leads to, with Second's reply made.
fn click(game: &Game, pile: usize, step: usize, moves: &mut String) -> usize {
    let position = game.position(step);
    let take = game.setup().takes(position.range).find(|take| take.piles_of(position.range).contains(&pile));
    match take {
        _ if position.is_over() => {
            moves.clear();
            0
        }
        _ if position.mover == Player::Second => step + 1,
        Some(take) => {
            *moves = game.takes().up_to(step).followed_by(take).to_string();
            step + 2
        }
        None => step,
    }
}

impl Running for FirstGame {
    fn show(&mut self, ui: &mut Ui, mut showing: Showing<'_>, scene: &mut Scene<'_>) {
        let solution = scene.solution;
        if solution.row().len() > Solution::MOST_PILES_TO_PLAY {
            return offer_row_to_play(ui, showing, scene);
        }
        let step = showing.playhead.fit(solution.row().len());
        let game = &*self.game.get(showing.made.clone(), || {
            let played = showing.made.parse().and_then(|takes: Takes| Game::replay(solution.setup(), &takes));
            solution.game_after(played.as_ref().map_or(&[], |game| game.takes()))
        });
        let position = game.position(step);
        let choices =
            solution.setup().takes(position.range).filter(|_| position.mover == Player::First).collect_vec();
        let board = Board { game, step, lit: Lit::Nothing, marked: &choices };
        let pointer = self.board.show(ui, card(ui, showing.rect), &board, false);
        showing.show_controls(ui, None, &narration(game, step, solution), scene);
        if let Some(pile) = pointer.clicked {
            showing.playhead.go_to(ui, click(game, pile, step, showing.made));
        }
    }
}

pub fn offer_row_to_play(ui: &mut Ui, showing: Showing<'_>, scene: &mut Scene<'_>) {
    let why = format!("A game is played out on up to {} piles.", grouped(Solution::MOST_PILES_TO_PLAY));
    showing.offer_shorter_row(ui, &why, &[12, Solution::MOST_PILES_TO_PLAY], scene);
}
