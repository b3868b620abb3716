//! The steps that replay a game: the rules, the simple strategies, and reading the table back.

use egui::{Button, Id, Rect, Ui};

use super::{layout::HEIGHT_FOR_AN_INSPECTOR, showing::Showing};
use crate::{
    figures::{Cut, Font, GAP, table::Trail},
    game::{Game, Outcome, Player, Side, Take},
    solver::{Reading, Solution, Strategy},
    teaching::{
        Mask,
        lesson::Demonstration,
        listing::{self, Mark},
        sentences,
    },
    text::{grouped, shortened, signed},
    ui::{
        kit::{
            controls::next_of,
            layout::card,
            text::fitted,
            theme::{self, BODY, LINE_HEIGHT},
        },
        state::{command::Command, scene::Scene},
        views::{
            code,
            heatmap::{Heatmap, TableView},
            replay::{Replay, ReplayCard, Shown},
            shorter_row::offer_shorter_row,
        },
    },
};

const TABLE: &str = "read-back table";
const STRATEGIES_SHARE: f32 = 0.26;
const NARROWEST_STRATEGIES: f32 = 280.0;
const TALLEST_STRATEGY: f32 = 56.0;

pub struct Games {
    demonstration: Demonstration,
    /// Each strategy's game as First against a perfect Second.
    matches: Vec<(Strategy, Game)>,
    watched: Strategy,
    replay: ReplayCard,
    heatmap: Heatmap,
}

impl Games {
    pub fn new(demonstration: Demonstration, solution: &Solution, seed: u64) -> Self {
        let is_played = demonstration == Demonstration::Strategies
            && solution.row().len() <= Solution::MOST_PILES_TO_PLAY;
        let strategies = Strategy::ALL.into_iter().filter(|_| is_played);
        let matches =
            strategies.map(|strategy| (strategy, strategy.against_perfect(solution, seed))).collect();
        Self {
            demonstration,
            matches,
            watched: Strategy::Greedy,
            replay: ReplayCard::default(),
            heatmap: Heatmap::default(),
        }
    }

    pub fn show(&mut self, ui: &mut Ui, showing: Showing<'_>, scene: &mut Scene<'_>) {
        let solution = scene.solution;
        if self.demonstration == Demonstration::ReadBack {
            return self.show_read_back(ui, showing, scene);
        }
        let Showing { mut rect, playhead, hides_result, .. } = showing;
        let is_too_long = self.demonstration == Demonstration::Strategies && self.matches.is_empty();
        let step = playhead.fit(if is_too_long { 0 } else { solution.row().len() });
        let (heading, game) = match self.demonstration {
            _ if is_too_long => {
                let why = format!(
                    "The rules are played out on up to {} piles.",
                    grouped(Solution::MOST_PILES_TO_PLAY)
                );
                return offer_shorter_row(
                    ui,
                    card(ui, rect),
                    &why,
                    &[12, Solution::MOST_PILES_TO_PLAY],
                    scene,
                );
            }
            Demonstration::Strategies => {
                self.show_strategies(
                    ui,
                    card(ui, rect.cut_left((STRATEGIES_SHARE * rect.width()).max(NARROWEST_STRATEGIES))),
                    hides_result,
                    scene,
                );
                (format!("{} against perfect", self.watched.title()), &self.matches[self.watched as usize].1)
            }
            _ => ("A perfect game".into(), solution.optimal_game()),
        };
        // The class votes before it sees the first game.
        let is_secret =
            hides_result || self.demonstration == Demonstration::Game && step < game.takes().len();
        let shown = if is_secret { Shown::MovesMade } else { Shown::AllMoves };
        let replay = Replay { heading: &heading, solution, game, step, shown, lit: None };
        let step = self.replay.show(ui, rect, &replay, &mut playhead.transport, scene.commands).step;
        playhead.go_to(ui, step);
    }

    fn show_strategies(&mut self, ui: &mut Ui, mut rect: Rect, hides_result: bool, scene: &Scene<'_>) {
        let (palette, solution) = (theme::palette(ui), scene.solution);
        if scene.was_given(Command::NextView) {
            self.watched = next_of(&Strategy::ALL, self.watched);
        }
        fitted(
            ui,
            rect.cut_top(LINE_HEIGHT),
            "First's rule, and how it ends",
            Font::Bold,
            BODY + 1.0,
            palette.ink,
        );
        let height = (rect.height() / self.matches.len() as f32 - GAP).min(TALLEST_STRATEGY);
        for (strategy, game) in &mut self.matches {
            let end = game.end();
            let outcome = match game.outcome() {
                Outcome::Win(Player::First) => "wins",
                Outcome::Win(Player::Second) => "loses",
                Outcome::Draw => "draws",
            };
            let scores = if solution.row().tallest() * (solution.row().len() as i64) < 100_000 {
                sentences::scores(end)
            } else {
                String::new()
            };
            let button = Button::new(strategy.title())
                .right_text(if hides_result { "?".into() } else { format!("{outcome} {scores}") })
                .selected(*strategy == self.watched)
                .truncate();
            if ui.put(rect.cut_top(height), button).clicked() {
                self.watched = *strategy;
                *game = strategy.against_perfect(solution, scene.seed);
            }
        }
    }

    fn show_read_back(&mut self, ui: &mut Ui, mut showing: Showing<'_>, scene: &Scene<'_>) {
        let (solution, step) = (scene.solution, showing.playhead.fit(scene.solution.row().len()));
        let game = solution.optimal_game();
        let (range, made) = (game.position(step).range, game.move_at(step));
        // The table is all results, so it stays empty until the first step.
        let is_hidden = showing.hides_result && step == 0;
        let decision = solution.decision(range).filter(|_| !is_hidden);
        if showing.shows_code {
            let mark = made.map_or(Mark::Return, |made| Mark::Weigh(made.take.side().unwrap_or(Side::Left)));
            let mut variables = decision.map_or_else(Vec::new, |decision| {
                // The last pile is at both ends.
                let lead = |take| signed(decision.option(take).unwrap_or(decision.best()).lead());
                vec![
                    ("i", range.first().to_string()),
                    ("j", range.last().to_string()),
                    ("left", lead(Take::LEFT)),
                    ("right", lead(Take::RIGHT)),
                ]
            });
            variables.push((
                "moves",
                format!("\"{}\"", shortened(&game.takes().up_to(step.min(17)).to_string(), 16)),
            ));
            code::show(
                ui,
                showing.code_card(ui, listing::READ_BACK, scene.form),
                scene.form,
                listing::READ_BACK,
                Some(mark).filter(|_| !is_hidden),
                &variables,
            );
        }

        let (table, mask) = (card(ui, showing.rect), if is_hidden { Mask::none() } else { Mask::all() });
        let view = TableView {
            trails: &[Trail { last_step: step, current: Some(step), ..Trail::whole(game) }],
            resting: Some(range),
            leaves_keyboard: scene.is_presenting(),
            has_inspector: table.height() > HEIGHT_FOR_AN_INSPECTOR,
            ..TableView::new(Id::unique(TABLE), solution.clone(), Reading::MoverLead, &mask, scene.commands)
        };
        let clicked = self.heatmap.show(ui, table, &view).activated.and_then(|cell| game.step_at(cell));

        let narration = match made {
            Some(_) if is_hidden => "Start at the top right cell, which is the whole row.".into(),
            Some(made) => sentences::judgement_of(solution, made),
            None => format!("No piles are left. {}.", sentences::result(game)),
        };
        showing.show_controls(ui, range, &narration, scene);
        if let Some(step) = clicked.filter(|_| !is_hidden) {
            showing.playhead.go_to(ui, step);
        }
    }
}
