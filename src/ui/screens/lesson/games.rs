//! The steps that replay a game: the rules, the simple strategies, and reading the table back.

use egui::{Button, Id, Rect, Ui};

use super::{
    layout::{HEIGHT_FOR_AN_INSPECTOR, SteppingLayout},
    playhead::Playhead,
};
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
            board::show_range,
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

    pub fn show(
        &mut self,
        ui: &mut Ui,
        mut rect: Rect,
        playhead: &mut Playhead,
        shows_code: bool,
        scene: &mut Scene<'_>,
    ) {
        let solution = scene.solution;
        let step = playhead.fit(ui, solution.row().len());
        let (heading, game) = match self.demonstration {
            Demonstration::ReadBack => return self.show_read_back(ui, rect, playhead, shows_code, scene),
            Demonstration::Strategies if self.matches.is_empty() => {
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
                    scene,
                );
                (format!("{} against perfect", self.watched.title()), &self.matches[self.watched as usize].1)
            }
            _ => ("A perfect game".into(), solution.optimal_game()),
        };
        // The class votes before it sees the first game.
        let is_secret = self.demonstration == Demonstration::Game && step < game.takes().len();
        let shown = if is_secret { Shown::MovesMade } else { Shown::AllMoves };
        let replay = Replay { heading: &heading, solution, game, step, shown, lit: None };
        let step = self.replay.show(ui, rect, &replay, &mut playhead.transport, scene.commands);
        playhead.go_to(ui, step);
    }

    fn show_strategies(&mut self, ui: &mut Ui, mut rect: Rect, scene: &Scene<'_>) {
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
                .right_text(format!("{outcome} {scores}"))
                .selected(*strategy == self.watched)
                .truncate();
            if ui.put(rect.cut_top(height), button).clicked() {
                self.watched = *strategy;
                *game = strategy.against_perfect(solution, scene.seed);
            }
        }
    }

    fn show_read_back(
        &mut self,
        ui: &mut Ui,
        rect: Rect,
        playhead: &mut Playhead,
        shows_code: bool,
        scene: &Scene<'_>,
    ) {
        let (solution, step) = (scene.solution, playhead.fit(ui, scene.document.row().len()));
        let game = solution.optimal_game();
        let (range, made) = (game.position(step).range, game.move_at(step));
        let decision = solution.decision(range);
        let layout =
            SteppingLayout::new(rect, shows_code.then(|| code::card_width(listing::READ_BACK, rect.width())));
        card(ui, layout.controls);
        if let Some(rect) = layout.code {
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
            code::show(ui, card(ui, rect), listing::READ_BACK, Some(mark), &variables);
        }

        let (table, mask) = (card(ui, layout.figure), Mask::all());
        let view = TableView {
            trails: &[Trail { last_step: step, current: Some(step), ..Trail::whole(game) }],
            resting: Some(range),
            has_inspector: table.height() > HEIGHT_FOR_AN_INSPECTOR,
            ..TableView::new(Id::unique(TABLE), solution.clone(), Reading::MoverLead, &mask, scene.commands)
        };
        let clicked = self.heatmap.show(ui, table, &view).activated.and_then(|cell| game.step_at(cell));
        let (stones, controls) = layout.stones_and_controls();
        show_range(ui, stones, game.row(), range);
        let narration = match made {
            Some(made) => sentences::judgement_of(solution, made),
            None => format!("No piles are left. {}.", sentences::result(game)),
        };
        playhead.show_controls(ui, controls, &narration, scene.commands);
        if let Some(step) = clicked {
            playhead.go_to(ui, step);
        }
    }
}
