//! The stones, the controls, the moves and the margin of one game, all at the same step.

mod choices;
mod layout;
mod margin_plot;
mod moment;
mod move_list;

pub use choices::show_choices;
pub use moment::{Judged, Replay, Shown};
pub use move_list::MoveList;

use egui::{Rect, RichText, Ui};
use layout::ReplayLayout;

use super::board::BoardView;
use super::pile_drag::Dragged;
use super::transport::Transport;
use crate::figures::board::{Board, Lit};
use crate::figures::{Cut, Font, GAP};
use crate::teaching::wording::sentences;
use crate::text::grouped;
use crate::ui::kit::controls::tab;
use crate::ui::kit::fading::fading;
use crate::ui::kit::layout::{card, strip_from_right};
use crate::ui::kit::speech::aloud;
use crate::ui::kit::text::{heading, plain_text};
use crate::ui::kit::theme;
use crate::ui::kit::theme::BODY;
use crate::ui::state::command::Command;

const PLOT_BUTTON_WIDTH: f32 = 50.0;

#[derive(Default)]
pub struct ReplayCard {
    pub can_drag_piles: bool,
    /// In place of the moves.
    shows_plot: bool,
    stones: BoardView,
    moves: MoveList,
}

pub struct ReplayResponse {
    /// Where the user or the clock has moved to.
    pub step: usize,
    pub dragged: Option<Dragged>,
}

impl ReplayCard {
    pub fn show(
        &mut self,
        ui: &mut Ui,
        rect: Rect,
        replay: &Replay<'_>,
        transport: &mut Transport,
        commands: &[Command],
    ) -> ReplayResponse {
        let (game, moves) = (replay.game, replay.game.takes().len());
        let shows_future = replay.shown.has_future();
        let wants_plot = shows_future && (self.shows_plot || replay.is_review());
        let mut layout =
            ReplayLayout::new(card(ui, rect), moves, wants_plot, replay.is_review(), theme::form(ui.ctx()));
        if shows_future && !replay.is_review() && layout.moves.or(layout.plot).is_some() {
            let corner =
                &mut fading(strip_from_right(ui, layout.header.cut_right(PLOT_BUTTON_WIDTH), "plot"));
            corner.spacing_mut().interact_size.y = layout.header.height();
            self.shows_plot ^=
                tab(corner, "Plot", self.shows_plot).on_hover_text("The margin, move by move").clicked();
        }
        show_header(ui, layout.header, replay);

        let next = game.move_at(replay.step).filter(|_| shows_future).map(|made| made.take);
        let board = Board {
            game,
            step: replay.step,
            lit: replay.lit.map_or(Lit::Nothing, Lit::Range),
            marked: next.as_slice(),
        };
        let pointer = layout
            .board
            .map(|rect| self.stones.show(ui, rect, &board, self.can_drag_piles))
            .unwrap_or_default();
        let stepped = transport.show(ui, layout.controls, replay.step, moves, commands);
        plain_text(&mut aloud(ui), layout.explanation, &explanation(replay), BODY + 2.0);

        let on_board = pointer
            .clicked
            .filter(|_| shows_future)
            .and_then(|pile| game.step_taking(pile))
            .map(|step| step + 1);
        let on_plot = layout.plot.and_then(|rect| margin_plot::show(ui, rect, replay));
        let on_list = layout.moves.and_then(|rect| self.moves.show(ui, rect, replay));
        let clicked = on_board.or(on_plot).or(on_list);
        if clicked.is_some() {
            transport.pause();
        }
        ReplayResponse { step: clicked.unwrap_or(stepped), dragged: pointer.dragged }
    }
}

fn show_header(ui: &mut Ui, rect: Rect, replay: &Replay<'_>) {
    heading(ui, rect, replay.heading);
    let played = if rect.width() < move_list::WIDTH_FOR_SENTENCES { "" } else { " played" };
    // Where a move may take several piles, the number of moves would tell which are best.
    let counter = if replay.shown.has_future() || replay.solution.rules().takes_single_piles() {
        format!("{} of {}{played}", grouped(replay.step), grouped(replay.game.takes().len()))
    } else {
        format!("{} played", grouped(replay.step))
    };
    let needed = Font::Bold.width(replay.heading, theme::HEADING)
        + GAP
        + Font::Regular.width(&counter, theme::readable(ui, theme::SMALL));
    if needed < rect.width() {
        strip_from_right(ui, rect, "replay counter").label(RichText::new(counter).small().weak());
    }
}

/// Why the next move is best, or how the game ended.
fn explanation(replay: &Replay<'_>) -> String {
    let position = replay.game.position(replay.step);
    match replay.game.move_at(replay.step) {
        None if replay.game.row().is_empty() => "Type some piles to see a game.".into(),
        None if position.is_over() => format!("The game is over. {}.", sentences::result(replay.game)),
        None => format!("The game stops here, with {} to move. It can be played on in Play.", position.mover),
        Some(_)
            if replay.shown == Shown::ReasonsSoFar
                && let Some(last) = replay.step.checked_sub(1).and_then(|step| replay.game.move_at(step)) =>
        {
            sentences::judgement_of(replay.solution, last)
        }
        Some(_) if replay.shown == Shown::OpenQuestion => {
            format!(
                "{} to move. Which {} would you choose?",
                position.mover,
                sentences::choice_noun(replay.solution.rules())
            )
        }
        // The table may be asking about a cell on which the other player moves.
        Some(_) if !replay.shown.has_future() && replay.step == 0 => "No move has been made yet.".into(),
        Some(_) if !replay.shown.has_future() => format!("{} is to move.", position.mover),
        Some(made) => sentences::judgement_of(replay.solution, made),
    }
}
