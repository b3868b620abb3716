//! Explore: the verdict, the table and the replay of the open game.

pub(super) mod layout;

use egui::{Id, Rect, Ui};
use layout::ExploreLayout;

use super::{Screen, Surround};
use crate::{
    document::{Document, Edit},
    figures::{Cut, table::Trail},
    game::PileRange,
    solver::Reading,
    teaching::sentences,
    ui::{
        kit::{
            controls::{next_of, tab},
            layout::{card, strip, strip_from_right},
            theme::{CONTROL_HEIGHT, SMALL},
        },
        state::{
            command::Command,
            scene::{Action, Scene},
        },
        views::{
            heatmap::{Heatmap, TableView},
            replay::{Replay, ReplayCard, Shown},
            rules_panel,
            transport::Transport,
            verdict,
        },
    },
};

const TABLE: &str = "explore table";
const WIDTH_FOR_FULL_TITLES: f32 = 540.0;

#[derive(Default)]
pub struct Explore {
    shows_rules: bool,
    heatmap: Heatmap,
    replay: ReplayCard,
    transport: Transport,
}

impl Screen for Explore {
    fn surround(&self) -> Surround {
        Surround { has_editor: true, ..Surround::default() }
    }

    fn show(&mut self, ui: &mut Ui, rect: Rect, scene: &mut Scene<'_>) {
        let document = scene.document;
        self.shows_rules ^= scene.was_given(Command::Rules);
        let layout = ExploreLayout::new(rect, scene.form, document.has_played_line(), self.shows_rules);
        rules_panel::show_sentence(ui, layout.rules, scene);
        show_verdict(ui, card(ui, layout.verdict), scene);
        let lit = self.show_table(ui, card(ui, layout.table), scene);
        if self.shows_rules {
            return rules_panel::show(ui, card(ui, layout.replay), scene);
        }
        if layout
            .way_back
            .is_some_and(|rect| strip(ui, rect, "optimal").button("Show the optimal game").clicked())
        {
            scene.edit(Edit::Line(None));
        }
        let replay = Replay {
            heading: heading(document, scene.hides_answers()),
            solution: scene.solution,
            game: document.game(),
            step: document.step(),
            shown: Shown::unless_hidden(scene.hides_answers()),
            lit,
        };
        let step = self.replay.show(ui, layout.replay, &replay, &mut self.transport, scene.commands);
        scene.go_to(step);
    }
}

impl Explore {
    /// Returns the cell that the user points at.
    fn show_table(&mut self, ui: &mut Ui, mut rect: Rect, scene: &mut Scene<'_>) -> Option<PileRange> {
        if scene.was_given(Command::NextView) {
            scene.act(Action::ChooseReading(next_of(
                &Reading::offered(scene.solution.rules()),
                scene.reading,
            )));
        }
        show_header(ui, rect.cut_top(CONTROL_HEIGHT), scene);

        let (game, step) = (scene.document.game(), scene.document.step());
        let last_step = if scene.hides_answers() { step } else { game.takes().len() };
        let trails = &[Trail { last_step, current: Some(step), ..Trail::whole(game) }];
        let view = TableView::new(
            Id::unique(TABLE),
            scene.solution.clone(),
            scene.reading,
            scene.answers,
            scene.commands,
        );
        let response = self.heatmap.show(
            ui,
            rect,
            &TableView { trails, resting: Some(game.position(step).range), ..view },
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
}

fn show_header(ui: &mut Ui, rect: Rect, scene: &mut Scene<'_>) {
    strip(ui, rect, "table heading").heading("The table");
    let tabs = &mut strip_from_right(ui, rect, "readings");
    let labels = if rect.width() > WIDTH_FOR_FULL_TITLES {
        Reading::ALL.map(Reading::title)
    } else {
        ["Lead", "Lead of First", "Score"]
    };
    tabs.style_mut().override_font_id = Some(egui::FontId::proportional(SMALL + 1.0));
    let offered = Reading::offered(scene.solution.rules());
    for (reading, label) in
        Reading::ALL.into_iter().zip(labels).rev().filter(|(reading, _)| offered.contains(reading))
    {
        if tab(tabs, label, reading == scene.reading)
            .accessible_name(reading.title())
            .on_hover_text(reading.title())
            .clicked()
        {
            scene.act(Action::ChooseReading(reading));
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
    let solution = scene.solution;
    let mut remark = sentences::first_move(solution);
    if let Some(draw) = sentences::about_a_draw(solution).filter(|_| !solution.row().is_empty()) {
        remark = format!("{draw} {remark}");
    }
    if scene.document.has_played_line() {
        remark = format!("With perfect play. {remark}");
    }
    verdict::show(ui, rect, Some(solution.optimal_game()), &remark);
}

fn heading(document: &Document, hides_answers: bool) -> &'static str {
    match document.review() {
        _ if !document.has_played_line() => "The optimal game",
        Some(review) if !review.is_flawless() && !hides_answers => "A game with mistakes",
        _ => "A played game",
    }
}
