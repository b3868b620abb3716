//! The steps that replay a game: the rules, the simple strategies, and reading the table back.

use egui::{Button, Rect, Ui};

use super::{
    code,
    playhead::{CONTROLS_HEIGHT, Playhead},
};
use crate::{
    figures::{Font, table::Path},
    game::{
        Game, Outcome, Player, Side,
        words::{grouped, shortened, signed},
    },
    solver::{Reading, Solution, Strategy},
    teaching::{Mask, lesson::Demonstration, listing, sentences},
    ui::{
        command::Command,
        scene::Scene,
        theme::{self, BODY},
        widgets::{
            controls::{next_of, offer_shorter_row},
            heatmap::{Heatmap, TableView},
            layout::{Cut, card, fitted},
            replay::{Replay, ReplayCard, Shown},
            stones::show_range,
        },
    },
};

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
        let solution = scene.solution();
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
                self.show_strategies(ui, card(ui, rect.cut_left((0.26 * rect.width()).max(280.0))), scene);
                (format!("{} against perfect", self.watched.title()), &self.matches[self.watched as usize].1)
            }
            _ => ("A perfect game".into(), solution.optimal_game()),
        };
        // The class votes before it sees the first game.
        let is_secret = self.demonstration == Demonstration::Game && step < game.line().len();
        let shown = if is_secret { Shown::MovesMade } else { Shown::AllMoves };
        let replay = Replay { heading: &heading, solution, game, step, shown, lit: None };
        let step = self.replay.show(ui, rect, &replay, &mut playhead.transport, scene.commands);
        playhead.go_to(ui, step);
    }

    fn show_strategies(&mut self, ui: &mut Ui, mut rect: Rect, scene: &Scene<'_>) {
        let (palette, solution) = (theme::palette(ui), scene.solution());
        if scene.was_given(Command::NextView) {
            self.watched = next_of(&Strategy::ALL, self.watched);
        }
        fitted(ui, rect.cut_top(22.0), "First's rule, and how it ends", Font::Bold, BODY + 1.0, palette.ink);
        let height = (rect.height() / self.matches.len() as f32 - 8.0).min(56.0);
        for (strategy, game) in &mut self.matches {
            let end = game.end();
            let outcome = match Outcome::from_margin(end.margin()) {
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
        mut rect: Rect,
        playhead: &mut Playhead,
        shows_code: bool,
        scene: &Scene<'_>,
    ) {
        let (solution, step) = (scene.solution(), playhead.step);
        let game = solution.optimal_game();
        let (range, made) = (game.position(step).range, game.move_at(step));
        let options = solution.options(range);
        let mut controls = card(ui, rect.cut_bottom(CONTROLS_HEIGHT));
        if shows_code {
            let mark = made.map_or("return", |made| if made.side == Side::Left { "left" } else { "right" });
            let mut variables = options.map_or_else(Vec::new, |options| {
                let leads = options.leads();
                vec![
                    ("i", range.first().to_string()),
                    ("j", range.last().to_string()),
                    ("left", signed(leads.left)),
                    ("right", signed(leads.right)),
                ]
            });
            variables.push((
                "moves",
                format!("\"{}\"", shortened(&game.line().up_to(step.min(17)).to_string(), 16)),
            ));
            let code = card(ui, rect.cut_left(code::card_width(listing::READ_BACK, rect.width())));
            code::show(ui, code, listing::READ_BACK, Some(mark), &variables);
        }

        let (table, mask) = (card(ui, rect), Mask::all());
        let view = TableView {
            paths: &[Path { last_step: step, current: Some(step), ..Path::whole(game) }],
            resting: Some(range),
            has_inspector: table.height() > 400.0,
            ..TableView::new(solution, Reading::MoverLead, &mask, scene.commands)
        };
        let clicked = self.heatmap.show(ui, table, &view).activated.and_then(|cell| game.step_at(cell));
        show_range(ui, controls.cut_left(0.32 * controls.width()), game.row(), range);
        let narration = match options.zip(made) {
            Some((options, made)) => sentences::judgement(&options, made.side),
            None => format!("No piles are left. {}.", sentences::result(game.end())),
        };
        playhead.show_controls(ui, controls, &narration, scene.commands);
        clicked.into_iter().for_each(|step| playhead.go_to(ui, step));
    }
}
