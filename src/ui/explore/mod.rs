//! Explore: the verdict, the table and the replay of the open game.

use egui::{Rect, Ui};

use super::{
    command::Command,
    scene::{Action, Scene},
    theme::{CONTROL_HEIGHT, SMALL},
    widgets::{
        controls::{next_of, tab},
        heatmap::{Heatmap, TableView},
        layout::{Cut, card, strip, strip_from_right},
        replay::{Replay, ReplayCard, Shown},
        transport::Transport,
        verdict,
    },
};
use crate::{
    document::{Document, Edit},
    figures::table::Path,
    game::{Outcome, PileRange},
    solver::Reading,
    teaching::sentences,
};

#[derive(Default)]
pub struct Explore {
    reading: Reading,
    heatmap: Heatmap,
    replay: ReplayCard,
    transport: Transport,
}

impl Explore {
    pub fn reading(&self) -> Reading {
        self.reading
    }

    pub fn show(&mut self, ui: &mut Ui, mut rect: Rect, scene: &mut Scene<'_>) {
        let replay_width = (0.41 * rect.width()).min(620.0);
        // In Present the table gets the whole height.
        let across = (!scene.is_presenting).then(|| rect.cut_top(verdict::height(rect.width())));
        let mut replay_rect = rect.cut_right(replay_width);
        let verdict_rect = across.unwrap_or_else(|| replay_rect.cut_top(verdict::height(replay_width)));
        show_verdict(ui, card(ui, verdict_rect), scene);
        let lit = self.show_table(ui, card(ui, rect), scene);

        let document = scene.document;
        if document.has_played_line()
            && strip(ui, replay_rect.cut_bottom(CONTROL_HEIGHT), "optimal")
                .button("Show the optimal game")
                .clicked()
        {
            scene.edit(Edit::Line(None));
        }
        let replay = Replay {
            heading: heading(document, scene.hides_answers()),
            solution: scene.solution(),
            game: document.game(),
            step: document.step(),
            shown: Shown::unless_hidden(scene.hides_answers()),
            lit,
        };
        let step = self.replay.show(ui, replay_rect, &replay, &mut self.transport, scene.commands);
        scene.go_to(step);
    }

    /// Returns the cell that the user points at.
    fn show_table(&mut self, ui: &mut Ui, mut rect: Rect, scene: &mut Scene<'_>) -> Option<PileRange> {
        if scene.was_given(Command::NextView) {
            self.reading = next_of(&Reading::ALL, self.reading);
        }
        self.show_header(ui, rect.cut_top(CONTROL_HEIGHT));

        let (game, step) = (scene.document.game(), scene.document.step());
        let last_step = if scene.hides_answers() { step } else { game.line().len() };
        let paths = &[Path { last_step, current: Some(step), ..Path::whole(game) }];
        let view = TableView::new(scene.solution(), self.reading, scene.answers, scene.commands);
        let response = self.heatmap.show(
            ui,
            rect,
            &TableView { paths, resting: Some(game.position(step).range), ..view },
        );
        match response.activated {
            Some(cell) if scene.hides_answers() => scene.act(Action::Reveal(cell)),
            Some(cell) if let Some(step) = game.step_at(cell) => {
                self.transport.pause();
                scene.go_to(step);
            }
            _ => {}
        }
        response.pointed
    }

    fn show_header(&mut self, ui: &mut Ui, rect: Rect) {
        strip(ui, rect, "table heading").heading("The table");
        let tabs = &mut strip_from_right(ui, rect, "readings");
        let labels = if rect.width() > 540.0 {
            Reading::ALL.map(Reading::title)
        } else {
            ["Lead", "Lead of First", "Score"]
        };
        tabs.style_mut().override_font_id = Some(egui::FontId::proportional(SMALL + 1.0));
        for (reading, label) in Reading::ALL.into_iter().zip(labels).rev() {
            if tab(tabs, label, reading == self.reading)
                .accessible_name(reading.title())
                .on_hover_text(reading.title())
                .clicked()
            {
                self.reading = reading;
            }
        }
    }
}

fn show_verdict(ui: &mut Ui, rect: Rect, scene: &Scene<'_>) {
    if scene.hides_answers() {
        return verdict::show(
            ui,
            rect,
            None,
            "Click a cell to reveal it. D reveals a diagonal, and H everything.",
        );
    }
    let solution = scene.solution();
    let mut remark = sentences::first_move(solution);
    if solution.outcome() == Outcome::Draw && !solution.row().is_empty() {
        remark = format!("{} {remark}", sentences::DRAW_COUNTS_AS_A_WIN);
    }
    if scene.document.has_played_line() {
        remark = format!("With perfect play. {remark}");
    }
    verdict::show(ui, rect, Some(solution.optimal_game().end()), &remark);
}

fn heading(document: &Document, hides_answers: bool) -> &'static str {
    match document.review() {
        _ if !document.has_played_line() => "The optimal game",
        Some(review) if !review.is_flawless() && !hides_answers => "A game with mistakes",
        _ => "A played game",
    }
}
