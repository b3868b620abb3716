//! Play: a game between people or strategies, and its review.

pub(super) mod layout;
mod review;

use egui::{ComboBox, Id, Key, Rect, RichText, Ui};
use itertools::Itertools;

use super::{Needs, Screen};
use crate::figures::board::{Board, Lit};
use crate::figures::{Cut, Font};
use crate::formats::Seat;
use crate::game::{ByPlayer, Game, Player, Position, Reach, Take, Takes};
use crate::solver::{Decision, Seeded, Solution, Strategy};
use crate::teaching::wording::rule_words::rules_in_words;
use crate::teaching::wording::sentences;
use crate::text::{counted, grouped};
use crate::ui::kit::cache::Identity;
use crate::ui::kit::controls::action;
use crate::ui::kit::fading::fading;
use crate::ui::kit::form::Form;
use crate::ui::kit::layout::{card, strip, strip_from_right};
use crate::ui::kit::speech::{aloud, announce};
use crate::ui::kit::text::{heading, headline, plain_text, soft_text};
use crate::ui::kit::theme;
use crate::ui::kit::theme::BODY;
use crate::ui::state::command::Command;
use crate::ui::state::scene::Scene;
use crate::ui::views::board::BoardView;
use crate::ui::views::move_picker::{MovePicker, hint_button, keys_in_words, take_through};
use crate::ui::views::replay::{MoveList, Replay, Shown};
use crate::ui::views::shorter_row::offer_shorter_row;
use crate::workspace::{Choices, Edit, Event};
use layout::GameLayout;
use review::ReviewScreen;

const SEAT_WIDTH: f32 = 205.0;
const SECONDS_TO_THINK: f64 = 0.8;

#[derive(Default)]
pub struct Play {
    /// Those that make a move for the person whose turn it is.
    own_arrows: &'static [Key],
    /// Strategies move only once someone has started the game, so that looking changes nothing.
    is_running: bool,
    has_paused: bool,
    /// The solution whose game `is_running` is about.
    started_on: Option<Identity<Solution>>,
    thinking_since: Option<f64>,
    /// The position for which a hint was asked.
    hinted: Option<Position>,
    /// The move that a pile or a button under the pointer would make, and where.
    pointed: Option<(Position, Take)>,
    picker: MovePicker,
    stones: BoardView,
    moves: MoveList,
    review: ReviewScreen,
}

fn seat_name(seat: Seat) -> &'static str {
    seat.map_or("A person", Strategy::title)
}

impl Screen for Play {
    fn needs(&self) -> Needs {
        Needs { hides_name: true, own_arrows: self.own_arrows, ..Needs::default() }
    }

    fn phone_height(&self, width: f32, scene: &Scene<'_>) -> f32 {
        layout::phone_height(
            width,
            scene.document.row().len(),
            scene.document.game_so_far().is_some_and(|game| game.is_finished()),
        )
    }

    fn pause(&mut self) {
        (self.is_running, self.has_paused, self.thinking_since, self.hinted) = (false, true, None, None);
    }

    fn show(&mut self, ui: &mut Ui, rect: Rect, scene: &mut Scene<'_>) {
        let row = scene.document.row();
        self.own_arrows = &[];
        if row.len() > Solution::MOST_PILES_TO_PLAY {
            let why = format!(
                "Play takes up to {} piles, and this row has {}.",
                grouped(Solution::MOST_PILES_TO_PLAY),
                grouped(row.len())
            );
            return offer_shorter_row(ui, card(ui, rect), &why, &[12, Solution::MOST_PILES_TO_PLAY], scene);
        }
        let solution = scene.solution;
        if self.started_on.replace(Identity::of(solution)) != Some(Identity::of(solution)) {
            // A person's game goes on after a restart.
            let ByPlayer { first, second } = scene.desk.seats();
            let goes_on = !self.has_paused && first.and(second).is_none() && scene.desk.shows_moves();
            self.pause();
            self.is_running = goes_on;
        }
        let game = scene.document.game_so_far().unwrap_or_else(|| solution.optimal_game().clone());
        let (seats, rect) = layout::seats_and_game(rect, scene.form);
        self.show_seats(ui, card(ui, seats), &game, scene);
        if scene.was_given(Command::Rematch) {
            let ByPlayer { first, second } = scene.desk.seats();
            choose_seats(ByPlayer { first: second, second: first }, scene);
        }
        if scene.was_given(Command::Rematch) || scene.was_given(Command::Restart) {
            self.resume_from(0, &game, scene);
        } else if scene.was_given(Command::TakeBack) {
            self.take_back(&game, scene);
        }

        announce(ui, Id::unique("last move"), seats, &sentences::news_of(&game));
        if !game.is_finished() || row.is_empty() {
            self.show_game(ui, rect, &game, scene);
        } else if let Some(step) = self.review.show(ui, rect, scene) {
            self.resume_from(step, &game, scene);
        }
    }
}

fn choose_seats(seats: ByPlayer<Seat>, scene: &mut Scene<'_>) {
    scene.apply(Event::Choose(Choices { seats, ..scene.desk.choices() }));
}

impl Play {
    fn show_seats(&mut self, ui: &mut Ui, mut rect: Rect, game: &Game, scene: &mut Scene<'_>) {
        let (is_phone, mut chosen) = (scene.form == Form::Phone, scene.desk.seats());
        for player in Player::BOTH {
            let line =
                if is_phone { rect.cut_top(scene.form.control_height()) } else { rect.cut_left(SEAT_WIDTH) };
            let seats = &mut strip(ui, line, &player.to_string());
            seats.label(
                RichText::new(player.to_string())
                    .font(theme::font(Font::Bold, theme::body(ui)))
                    .color(theme::palette(ui).players[player]),
            );
            let seat = &mut chosen[player];
            let menu = ComboBox::from_id_salt(player)
                .width(130.0)
                .height(300.0)
                .selected_text(seat_name(*seat))
                .show_ui(seats, |ui| {
                    let strategies =
                        Strategy::ALL.into_iter().filter(|strategy| strategy.goes_with(game.setup().rules()));
                    for option in [None].into_iter().chain(strategies.map(Some)) {
                        if ui.selectable_value(seat, option, seat_name(option)).clicked() {
                            self.is_running = false;
                            ui.close();
                        }
                    }
                });
            menu.response.accessible_name(format!("Who plays {player}"));
        }
        if chosen != scene.desk.seats() {
            choose_seats(chosen, scene);
        }
        let buttons = &mut fading(strip_from_right(ui, rect, "game buttons"));
        let rematch = buttons.button(if is_phone { "Rematch" } else { Command::Rematch.name() });
        scene.bind(rematch, Command::Rematch);
        buttons.add_enabled_ui(!game.takes().is_empty(), |ui| {
            scene.button(ui, Command::Restart);
            scene.button(ui, Command::TakeBack);
        });
    }

    fn resume_from(&mut self, step: usize, game: &Game, scene: &mut Scene<'_>) {
        self.pause();
        self.is_running = true;
        if step < game.takes().len() {
            scene.edit(Edit::Line(Some(game.takes().up_to(step))));
        }
    }

    /// Back to the last move that a person made, or by one move if only strategies play.
    fn take_back(&mut self, game: &Game, scene: &mut Scene<'_>) {
        let moves = game.takes().len();
        let by_a_person = (moves.saturating_sub(2)..moves)
            .rev()
            .find(|&step| scene.desk.seats()[Player::at_step(step)].is_none());
        self.resume_from(by_a_person.unwrap_or(moves.saturating_sub(1)), game, scene);
        self.is_running = by_a_person.is_some();
    }

    fn show_game(&mut self, ui: &mut Ui, rect: Rect, game: &Game, scene: &mut Scene<'_>) {
        let (palette, position, solution) = (theme::palette(ui), game.end(), scene.solution);
        let is_persons_turn = scene.desk.seats()[position.mover].is_none() && !position.is_over();
        if scene.was_given(Command::Hint) {
            self.hinted = Some(position);
        }
        let hint = solution
            .decision_at(position)
            .filter(|_| self.hinted == Some(position) && !scene.hides_answers());

        let layout = GameLayout::new(rect, scene.form, solution.rules());
        card(ui, layout.moves_card);
        heading(ui, layout.moves_heading, "Moves");
        let step = game.takes().len();
        self.moves.show(
            ui,
            layout.moves,
            &Replay { heading: "", solution, game, step, shown: Shown::MovesMade, lit: None, judged: None },
        );

        card(ui, layout.board_card);
        let status = match scene.desk.seats()[position.mover] {
            _ if position.is_over() => "Type some piles to play.".into(),
            None => {
                let you = if scene.desk.seats()[position.mover.opponent()].is_some() { " (you)" } else { "" };
                format!(
                    "{}{you} to move, with {} left",
                    position.mover,
                    counted(position.range.len(), "pile")
                )
            }
            Some(strategy) => format!("{} to move: the computer ({})", position.mover, strategy.title()),
        };
        headline(ui, layout.status, &status, 26.0, palette.players[position.mover]);
        let rules = solution.rules();
        let advice =
            hint.as_ref().map(|decision| sentences::full_judgement(solution, position, decision.best().take));
        let advice = advice.unwrap_or_else(|| match is_persons_turn {
            // The seats are further down.
            true if scene.form == Form::Phone => {
                let opponent = scene.desk.seats()[position.mover.opponent()];
                let against =
                    opponent.map(|strategy| format!(" to play the computer ({})", strategy.title()));
                format!("{} Tap a pile{}.", rules_in_words(rules), against.unwrap_or_default())
            }
            true => {
                format!("{} Click a pile, or use the keys: {}", rules_in_words(rules), keys_in_words(rules))
            }
            false => rules_in_words(rules),
        });
        match hint {
            Some(_) => plain_text(&mut aloud(ui), layout.advice, &advice, BODY + 2.0),
            None => soft_text(ui, layout.advice, &advice, BODY + 2.0),
        };

        let marked = hint.iter().flat_map(Decision::best_options).map(|option| option.take).collect_vec();
        let pointed = self
            .pointed
            .take()
            .filter(|&(at, take)| at == position && solution.setup().legal(position.range, take).is_some());
        let lit = pointed.map_or(Lit::Nothing, |(_, take)| Lit::Taken(take));
        let pointer = self.stones.show(ui, layout.board, &Board { game, step, lit, marked: &marked }, false);

        if is_persons_turn {
            let picked =
                self.picker.show(ui, layout.moves_to_make, solution.setup(), position.range, scene.commands);
            hint_button(&mut fading(strip_from_right(ui, layout.hint, "hint")), scene);
            let arrows = &[Key::ArrowLeft, Key::ArrowRight, Key::ArrowUp, Key::ArrowDown];
            self.own_arrows = &arrows[..if rules.reach() == Reach::ONE { 2 } else { 4 }];
            let on_pile = |pile: Option<usize>| take_through(solution.setup(), position.range, pile?);
            self.pointed = on_pile(pointer.hovered).or(picked.pointed).map(|take| (position, take));
            if self.pointed != pointed {
                ui.ctx().request_repaint();
            }
            if let Some(take) = picked.chosen.or(on_pile(pointer.clicked)) {
                self.is_running = true;
                scene.apply(Event::EndGesture);
                make_moves(game.takes().followed_by(take), scene);
            }
        } else if !position.is_over() && scene.actions.is_empty() {
            self.let_strategies_play(ui, layout.controls, game, scene);
        }
    }

    fn let_strategies_play(&mut self, ui: &mut Ui, rect: Rect, game: &Game, scene: &mut Scene<'_>) {
        let (solution, seats, now) = (scene.solution, scene.desk.seats(), ui.ctx().time());
        let buttons = &mut fading(strip(ui, rect, "strategy buttons"));
        let response = action(buttons, if self.is_running { "Pause" } else { "Let it play" }, true);
        scene.bind(response, Command::PlayOrPause);
        self.is_running ^= scene.was_given(Command::PlayOrPause);
        if !self.is_running {
            announce(ui, Id::unique("paused"), rect, "Space lets the computer play.");
        }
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
        let mut choose = |position: Position| seats[position.mover]?.choose(solution, position.range, random);
        if is_watched && scene.was_given(Command::End) {
            let mut made = game.takes().iter().copied();
            make_moves(
                Game::play(game.setup(), |position| made.next().or_else(|| choose(position))).takes().clone(),
                scene,
            );
        } else if wait <= 0.0
            && let Some(take) = choose(game.end())
        {
            make_moves(game.takes().followed_by(take), scene);
        } else if self.is_running {
            return ui.ctx().request_repaint_after_secs(wait as f32);
        }
        self.thinking_since = None;
    }
}

/// A person's move and the replies to it are one undo step.
fn make_moves(line: Takes, scene: &mut Scene<'_>) {
    scene.edit_in(Id::unique("moves of a game"), Edit::Line(Some(line)));
}
