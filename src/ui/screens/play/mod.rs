//! Play: a game between people or strategies, and its review.
//!
//! The moves are the open document's played line, so a game saves and undoes as any other.

pub(super) mod layout;
mod review;

use egui::{Button, ComboBox, Id, Rect, RichText, Ui};
use layout::GameLayout;
use review::ReviewScreen;

use super::{Screen, Surround};
use crate::{
    document::Edit,
    figures::{Cut, Font, board::Board},
    game::{ByPlayer, Game, Line, Player, Position, Row, Side},
    solver::{Seeded, Solution, Strategy},
    teaching::sentences,
    text::{counted, grouped},
    ui::{
        kit::{
            controls::tab,
            layout::{TOOLBAR_HEIGHT, card, strip, strip_from_right},
            text::fitted,
            theme::{self, BODY},
        },
        state::{
            command::Command,
            scene::{Action, Scene},
        },
        views::{
            board::{BoardView, side_buttons},
            replay::{MoveList, Replay, Shown},
            shorter_row::offer_shorter_row,
        },
    },
};

const SECONDS_TO_THINK: f64 = 0.8;

/// Who makes a player's moves. `None` is a person.
type Seat = Option<Strategy>;

pub struct Play {
    seats: ByPlayer<Seat>,
    /// Strategies move only once someone has started the game, so that looking changes nothing.
    is_running: bool,
    row: Row,
    thinking_since: Option<f64>,
    /// The position for which a hint was asked.
    hinted: Option<Position>,
    stones: BoardView,
    moves: MoveList,
    review: ReviewScreen,
}

impl Default for Play {
    fn default() -> Self {
        Self {
            seats: ByPlayer { first: None, second: Some(Strategy::Perfect) },

            is_running: false,
            row: Row::default(),
            thinking_since: None,
            hinted: None,
            stones: BoardView::default(),
            moves: MoveList::default(),
            review: ReviewScreen::default(),
        }
    }
}

fn seat_name(seat: Seat) -> &'static str {
    seat.map_or("A person", Strategy::title)
}

impl Screen for Play {
    fn surround(&self) -> Surround {
        Surround { hides_name: true, ..Surround::default() }
    }

    fn pause(&mut self) {
        (self.is_running, self.thinking_since, self.hinted) = (false, None, None);
    }

    fn show(&mut self, ui: &mut Ui, mut rect: Rect, scene: &mut Scene<'_>) {
        let (document, row) = (scene.document, scene.document.row());
        if row.len() > Solution::MOST_PILES_TO_PLAY {
            let why = format!(
                "Play takes up to {} piles, and this row has {}.",
                grouped(Solution::MOST_PILES_TO_PLAY),
                grouped(row.len())
            );
            return offer_shorter_row(ui, card(ui, rect), &why, &[12, Solution::MOST_PILES_TO_PLAY], scene);
        }
        if *row != self.row {
            self.row = row.clone();
            self.pause();
        }
        let game = if document.has_played_line() {
            document.game().clone()
        } else {
            Game::from_fitting_line(row.clone(), Line::default())
        };
        self.show_seats(ui, card(ui, rect.cut_top(TOOLBAR_HEIGHT)), &game, scene);
        if scene.was_given(Command::Rematch) {
            self.seats = ByPlayer { first: self.seats.second, second: self.seats.first };
        }
        if scene.was_given(Command::Rematch) || scene.was_given(Command::Restart) {
            self.resume_from(0, &game, scene);
        } else if scene.was_given(Command::TakeBack) {
            self.take_back(&game, scene);
        }

        if !game.is_finished() || row.is_empty() {
            self.show_game(ui, rect, &game, scene);
        } else if let Some(step) = self.review.show(ui, rect, scene) {
            self.resume_from(step, &game, scene);
        }
    }
}

impl Play {
    fn show_seats(&mut self, ui: &mut Ui, rect: Rect, game: &Game, scene: &mut Scene<'_>) {
        let seats = &mut strip(ui, rect, "seats");
        for player in Player::BOTH {
            seats.label(
                RichText::new(player.to_string())
                    .font(theme::font(Font::Bold, BODY))
                    .color(theme::palette(ui).players[player]),
            );
            let seat = &mut self.seats[player];
            let menu = ComboBox::from_id_salt(player)
                .width(130.0)
                .height(300.0)
                .selected_text(seat_name(*seat))
                .show_ui(seats, |ui| {
                    for option in [None].into_iter().chain(Strategy::ALL.map(Some)) {
                        if ui.selectable_value(seat, option, seat_name(option)).clicked() {
                            self.is_running = false;
                            ui.close();
                        }
                    }
                });
            menu.response.accessible_name(format!("Who plays {player}"));
            seats.add_space(10.0);
        }
        let buttons = &mut strip_from_right(ui, rect, "game buttons");
        scene.button(buttons, Command::Rematch);
        buttons.add_enabled_ui(!game.line().is_empty(), |ui| {
            scene.button(ui, Command::Restart);
            scene.button(ui, Command::TakeBack);
        });
    }

    fn resume_from(&mut self, step: usize, game: &Game, scene: &mut Scene<'_>) {
        self.pause();
        self.is_running = true;
        if step < game.line().len() {
            scene.edit(Edit::Line(Some(game.line().up_to(step))));
        }
    }

    /// Back to the last move that a person made, or by one move if only strategies play.
    fn take_back(&mut self, game: &Game, scene: &mut Scene<'_>) {
        let moves = game.line().len();
        let by_a_person =
            (moves.saturating_sub(2)..moves).rev().find(|&step| self.seats[Player::at_step(step)].is_none());
        self.resume_from(by_a_person.unwrap_or(moves.saturating_sub(1)), game, scene);
        self.is_running = by_a_person.is_some();
    }

    fn show_game(&mut self, ui: &mut Ui, rect: Rect, game: &Game, scene: &mut Scene<'_>) {
        let (palette, position, solution) = (theme::palette(ui), game.end(), scene.solution());
        let is_persons_turn = self.seats[position.mover].is_none() && !position.is_over();
        if scene.was_given(Command::Hint) {
            self.hinted = Some(position);
        }
        let hint = solution.decision(position.range).filter(|_| self.hinted == Some(position));

        let layout = GameLayout::new(rect);
        card(ui, layout.moves_card);
        strip(ui, layout.moves_heading, "moves heading").heading("Moves");
        let step = game.line().len();
        self.moves.show(
            ui,
            layout.moves,
            &Replay { heading: "", solution, game, step, shown: Shown::MovesMade, lit: None },
        );

        card(ui, layout.board_card);
        let status = match self.seats[position.mover] {
            _ if position.is_over() => "Type some piles to play.".into(),
            None => {
                format!("{} to move, with {} left", position.mover, counted(position.range.len(), "pile"))
            }
            Some(strategy) => format!("{} to move: {}", position.mover, strategy.title()),
        };
        fitted(ui, layout.status, &status, Font::Bold, 26.0, palette.players[position.mover]);
        let advice = match hint {
            Some(decision) => sentences::judgement(&decision, decision.best_side()),
            None => "Take the pile at either end: click it, or press Left or Right. Most stones wins.".into(),
        };
        fitted(
            ui,
            layout.advice,
            &advice,
            Font::Regular,
            BODY + 2.0,
            if hint.is_some() { palette.ink } else { palette.soft_ink },
        );

        let marked: Vec<Side> = Side::BOTH
            .into_iter()
            .filter(|&side| hint.is_some_and(|decision| decision.is_best(side)))
            .collect();
        let clicked = self.stones.show(ui, layout.board, &Board { game, step, lit: None, marked: &marked });

        if is_persons_turn {
            let on_pile = Side::BOTH.into_iter().find(|&side| clicked == Some(position.range.end_pile(side)));
            if let Some(side) = show_choices(ui, &layout, game, scene).or(on_pile) {
                self.is_running = true;
                scene.act(Action::EndGesture);
                make_moves(game.line().followed_by(side), scene);
            }
        } else if !position.is_over() && scene.actions.is_empty() {
            self.let_strategies_play(ui, layout.controls, game, scene);
        }
    }

    fn let_strategies_play(&mut self, ui: &mut Ui, rect: Rect, game: &Game, scene: &mut Scene<'_>) {
        let (solution, seats, now) = (scene.solution(), self.seats, ui.ctx().time());
        let buttons = &mut strip(ui, rect, "strategy buttons");
        let response = tab(buttons, if self.is_running { "Pause" } else { "Let it play" }, true);
        scene.bind(response, Command::PlayOrPause);
        self.is_running ^= scene.was_given(Command::PlayOrPause);
        let is_watched = seats.first.is_some() && seats.second.is_some();
        if is_watched {
            let response = buttons.button("Skip to the end");
            scene.bind(response, Command::End);
        }

        let wait = if self.is_running {
            *self.thinking_since.get_or_insert(now) + SECONDS_TO_THINK - now
        } else {
            f64::INFINITY
        };
        let random = &mut Seeded::new(scene.seed);
        let mut choose = |position: Position| {
            seats[position.mover]
                .map_or(Side::Left, |strategy| strategy.choose(solution, position.range, random))
        };
        if is_watched && scene.was_given(Command::End) {
            let mut made = game.line().sides().iter().copied();
            make_moves(
                Game::play(game.row(), |position| made.next().unwrap_or_else(|| choose(position)))
                    .line()
                    .clone(),
                scene,
            );
        } else if wait <= 0.0 || scene.was_given(Command::Advance) {
            make_moves(game.line().followed_by(choose(game.end())), scene);
        } else if self.is_running {
            return ui.ctx().request_repaint_after_secs(wait as f32);
        }
        self.thinking_since = None;
    }
}

/// A person's move and the replies to it are one undo step.
fn make_moves(line: Line, scene: &mut Scene<'_>) {
    scene.edit_in(Id::unique("moves of a game"), Edit::Line(Some(line)));
}

/// The two moves and the hint. Returns the move that was chosen by a button or a key.
fn show_choices(ui: &mut Ui, layout: &GameLayout, game: &Game, scene: &mut Scene<'_>) -> Option<Side> {
    let response = ui.put(layout.hint, Button::new(Command::Hint.name()));
    scene.bind(response, Command::Hint);
    side_buttons(ui, layout.take_buttons, game.row(), game.end().range, scene.commands)
}
