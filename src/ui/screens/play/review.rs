use egui::{Align, Id, Rect, Ui};
use itertools::Itertools;
use std::sync::Arc;

use super::layout::ReviewLayout;
use crate::figures::Cut;
use crate::figures::table::Trail;
use crate::game::Player;
use crate::solver::Reading;
use crate::table::{Cell, GameTable, Mask, Reveal};
use crate::text::grouped;
use crate::ui::kit::fading::fading;
use crate::ui::kit::form::Form;
use crate::ui::kit::layout::{card, strip};
use crate::ui::kit::text::soft_text;
use crate::ui::kit::theme::{LINE_HEIGHT, SMALL};
use crate::ui::state::command::Command;
use crate::ui::state::scene::Scene;
use crate::ui::views::heatmap::{Heatmap, TableView};
use crate::ui::views::replay::{Judged, Replay, ReplayCard, Shown};
use crate::ui::views::transport::Transport;
use crate::ui::views::verdict;
use crate::workspace::Event;

const TABLE: &str = "review table";
const HEIGHT_OF_PILES_AND_WORDS: f32 = 420.0;

/// A finished game: its result, each move's cost, and its path beside the optimal one.
#[derive(Default)]
pub struct ReviewScreen {
    heatmap: Heatmap,
    replay: ReplayCard,
    transport: Transport,
}

impl ReviewScreen {
    /// Returns the step from which the user wants to play on.
    pub fn show(&mut self, ui: &mut Ui, rect: Rect, scene: &mut Scene<'_>) -> Option<usize> {
        let (document, solution, hides_answers) = (scene.document, scene.solution, scene.hides_answers());
        let (game, step, review) = (document.game(), document.step(), document.review()?);
        let hides_answers = hides_answers && !scene.curtain.shows_verdict();
        let summary = if hides_answers {
            "The review is hidden with the answers.".into()
        } else {
            review.summary(solution, game)
        };
        let layout = ReviewLayout::new(rect, scene.form);
        let people = Player::BOTH.into_iter().filter(|&player| scene.desk.seats()[player].is_none());
        verdict::show_to(people.exactly_one().ok(), ui, card(ui, layout.summary), Some(game), &summary);

        let mut table = card(ui, layout.table);
        let dashed = if hides_answers { "" } else { " Dashed: the best." };
        let key = table.take_top(if scene.form == Form::Phone { 2.0 } else { 1.0 } * LINE_HEIGHT);
        let cells = if scene.form == Form::Phone { "A cell is the mover's lead. " } else { "" };
        soft_text(ui, key, &format!("{cells}Frames: the game played.{dashed}"), SMALL + 1.0);
        let trails = [
            Trail { current: Some(step), ..Trail::whole(game) },
            Trail { is_dashed: true, ..Trail::whole(solution.optimal_game()) },
        ];
        // No cell is left at the end of a game, so the one where it turned is explained and played on from.
        let turning_step = review.turning_step.filter(|_| !hides_answers);
        let explained_step = if step == game.takes().len() { turning_step.unwrap_or(0) } else { step };
        let all = Mask::all();
        let mask = if hides_answers { scene.curtain.mask() } else { &all };
        let view = TableView {
            leaves_keyboard: scene.is_presenting(),
            trails: &trails[..if hides_answers { 1 } else { 2 }],
            resting: Cell::of(game.position(explained_step).range),
            ..TableView::new(
                Id::unique(TABLE),
                Arc::new(GameTable::new(solution, Reading::MoverLead).counted_from(document.first_index())),
                mask,
                scene.commands,
            )
            .fit_for(scene.desk)
        };
        let response = self.heatmap.show(ui, table, &view);

        let buttons = &mut fading(strip(ui, layout.buttons, "review buttons"));
        let button = buttons.button(match explained_step {
            0 => "Play again".into(),
            step => format!("Play on from move {}", grouped(step + 1)),
        });
        scene.bind(button, Command::PlayOn);
        let turning_step = turning_step.filter(|_| {
            buttons
                .button(if scene.form == Form::Phone { "Where it turned" } else { "Go to where it turned" })
                .clicked()
        });
        if turning_step.is_some() && scene.form == Form::Phone {
            // On its side a phone has no room for both the piles and the words.
            let is_low = ui.clip_rect().height() < HEIGHT_OF_PILES_AND_WORDS;
            let wanted = layout.replay.with_max_y(layout.replay.top() + HEIGHT_OF_PILES_AND_WORDS);
            ui.scroll_to_rect(wanted, Some(if is_low { Align::BOTTOM } else { Align::TOP }));
        }
        let replay = Replay {
            heading: "Review",
            solution,
            game,
            step,
            shown: if hides_answers { Shown::MovesMade } else { Shown::Reasons },
            lit: response.pointed.map(Cell::range),
            judged: Some(Judged {
                step: explained_step,
                costs: if hides_answers { &[] } else { &review.costs },
            }),
        };
        let moved_to = self.replay.show(ui, layout.replay, &replay, &mut self.transport, scene.commands).step;
        match response.activated {
            Some(cell) if hides_answers => scene.apply(Event::Reveal(Reveal::Cell(cell))),
            clicked => scene.go_to(
                clicked.and_then(|cell| game.step_at(cell.range())).or(turning_step).unwrap_or(moved_to),
            ),
        }
        scene.was_given(Command::PlayOn).then_some(explained_step)
    }
}
