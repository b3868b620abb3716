//! The stones, the controls, the moves and the margin of one game, all at the same step.

use egui::{Rect, Ui};

use super::{
    layout::{Cut, card, fitted, strip, strip_from_right},
    margin_plot,
    move_list::MoveList,
    stones::{Board, StonesView},
    transport::Transport,
};
use crate::{
    figures::Font,
    game::{Game, PileRange, words::grouped},
    solver::Solution,
    teaching::sentences,
    ui::{
        command::Command,
        theme::{self, BODY},
    },
};

/// From this width on, the moves stand beside the stones.
const WIDTH_FOR_TWO_COLUMNS: f32 = 760.0;
const HEIGHT_FOR_A_PLOT: f32 = 170.0;

/// How much a replay gives away.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Shown {
    MovesMade,
    /// For a class that has not yet met leads.
    AllMoves,
    Reasons,
}

impl Shown {
    pub fn unless_hidden(hides_answers: bool) -> Self {
        if hides_answers { Self::MovesMade } else { Self::Reasons }
    }
}

#[derive(Clone, Copy)]
pub struct Replay<'a> {
    pub heading: &'a str,
    pub solution: &'a Solution,
    pub game: &'a Game,
    pub step: usize,
    pub shown: Shown,
    pub lit: Option<PileRange>,
}

#[derive(Default)]
pub struct ReplayCard {
    /// Where there is room for only one of the two, the moves are shown in place of the stones.
    pub prefers_moves: bool,
    stones: StonesView,
    moves: MoveList,
}

impl ReplayCard {
    /// Returns the step that the user or the clock has moved to.
    pub fn show(
        &mut self,
        ui: &mut Ui,
        rect: Rect,
        replay: &Replay<'_>,
        transport: &mut Transport,
        commands: &[Command],
    ) -> usize {
        let (palette, game, moves) = (theme::palette(ui), replay.game, replay.game.line().len());
        let mut rect = card(ui, rect);
        let shows_future = replay.shown > Shown::MovesMade;
        let beside = (rect.width() >= WIDTH_FOR_TWO_COLUMNS)
            .then(|| rect.cut_right(360.0).shrink2(egui::vec2(4.0, 0.0)));
        let header = rect.cut_top(22.0);
        strip(ui, header, "replay heading").heading(replay.heading);
        let counter = format!(
            "{}{} of {}",
            if rect.width() < 420.0 { "" } else { "move " },
            grouped(replay.step),
            grouped(moves)
        );
        if Font::Bold.width(replay.heading, theme::HEADING)
            + Font::Regular.width(&counter, theme::SMALL)
            + 8.0
            < header.width()
        {
            strip_from_right(ui, header, "replay counter").label(egui::RichText::new(counter).small().weak());
        }

        let (controls_height, why_height) =
            (Transport::height(rect.width()), if rect.width() > 560.0 { 42.0 } else { 57.0 });
        let spare = rect.height() - controls_height - why_height - 24.0;
        let wanted_below = MoveList::height(moves) + if shows_future { 150.0 } else { 0.0 };
        let share_below = if shows_future { 0.58 } else { 0.4 };
        let below =
            if beside.is_some() { 0.0 } else { (share_below * spare).min(wanted_below).min(spare - 140.0) };
        let next = game.move_at(replay.step).filter(|_| shows_future);
        let board = Board {
            game,
            step: replay.step,
            lit: replay.lit,
            marked: next.as_ref().map_or(&[], |made| std::slice::from_ref(&made.side)),
        };
        let has_stones = !self.prefers_moves || below >= HEIGHT_FOR_A_PLOT.min(MoveList::height(moves));
        let clicked_pile =
            has_stones.then(|| self.stones.show(ui, rect.cut_top(spare - below), &board)).flatten();
        let step = transport.show(ui, rect.cut_top(controls_height), replay.step, moves, commands);
        fitted(ui, rect.cut_top(why_height), &explanation(replay), Font::Regular, BODY + 2.0, palette.ink);

        let mut rect = beside.unwrap_or(rect);
        let mut clicked = clicked_pile
            .filter(|_| shows_future)
            .and_then(|pile| game.step_taking(pile))
            .map(|step| step + 1);
        let wanted_for_moves = if self.prefers_moves { MoveList::height(moves) } else { 0.0 };
        if rect.height() >= HEIGHT_FOR_A_PLOT.max(wanted_for_moves + 90.0) && shows_future && moves > 0 {
            let height = (rect.height() - MoveList::height(moves) - 8.0)
                .clamp((0.36 * rect.height()).min(130.0), 220.0);
            clicked = clicked.or(margin_plot::show(ui, rect.cut_bottom(height), replay));
        }
        clicked = clicked.or(self.moves.show(ui, rect, replay));
        clicked.inspect(|_| transport.pause()).unwrap_or(step)
    }
}

/// Why the next move is best, or how the game ended.
fn explanation(replay: &Replay<'_>) -> String {
    let position = replay.game.position(replay.step);
    match replay.game.move_at(replay.step) {
        None if replay.game.row().is_empty() => "Type some piles to see a game.".into(),
        None if position.is_over() => format!("The game is over. {}.", sentences::result(position)),
        None => format!("The game stops here, with {} to move. It can be played on in Play.", position.mover),
        Some(_) if replay.shown == Shown::MovesMade => {
            format!("{} to move. Which end would you take?", position.mover)
        }
        Some(made) if replay.shown == Shown::AllMoves => {
            format!("Next, {} {}.", position.mover, sentences::taking(made))
        }
        Some(made) => replay
            .solution
            .options(position.range)
            .map(|options| sentences::judgement(&options, made.side))
            .unwrap_or_default(),
    }
}
