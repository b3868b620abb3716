//! Explore: the recurrence with its table, the answer and the replay.

mod answer;
pub(super) mod layout;
mod path;
mod table_card;

use egui::{Rect, Ui};

use super::{Needs, Screen};
use crate::figures::{Cut, Font, GAP};
use crate::game::PileRange;
use crate::solver::Solution;
use crate::teaching::wording::rule_words::rules_in_words;
use crate::ui::kit::cache::Identity;
use crate::ui::kit::capture::mark_picture;
use crate::ui::kit::controls::tab;
use crate::ui::kit::fading::fading;
use crate::ui::kit::form::Form;
use crate::ui::kit::layout::{card, region, strip, strip_from_right};
use crate::ui::kit::text::{plain_text, soft_text};
use crate::ui::kit::theme::BODY;
use crate::ui::state::command::Command;
use crate::ui::state::scene::{Action, Scene};
use crate::ui::views::editor::FormulaBox;
use crate::ui::views::replay::{Replay, ReplayCard, Shown, show_choices};
use crate::ui::views::rules_panel;
use crate::ui::views::shorter_row::explain_hindrance;
use crate::ui::views::transport::Transport;
use crate::ui::views::what_if::WhatIfPanel;
use crate::workspace::{Document, Edit, Hindrance, Typed};
use layout::{Contents, ExploreLayout};
use table_card::TableCard;

const DIMMED: f32 = 0.35;
const FAULT_HEIGHT: f32 = 76.0;

/// What can stand in the replay's place.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Panel {
    Rules,
    WhatIf,
}

#[derive(Default)]
pub struct Explore {
    panel: Option<Panel>,
    editor: Option<FormulaBox>,
    /// A hidden replay is not to run on into another.
    problem: Option<(Identity<Solution>, Option<Identity<Typed>>)>,
    what_if: WhatIfPanel,
    table: TableCard,
    replay: ReplayCard,
    transport: Transport,
}

impl Screen for Explore {
    fn needs(&self) -> Needs {
        Needs { has_editor: true, ..Needs::default() }
    }

    fn phone_height(&self, width: f32, scene: &Scene<'_>) -> f32 {
        ExploreLayout::phone_height(width, self.contents(scene))
    }

    fn pause(&mut self) {
        self.transport.pause();
    }

    fn show(&mut self, ui: &mut Ui, rect: Rect, scene: &mut Scene<'_>) {
        let (had_panel, hindrance) = (self.panel, scene.desk.hindrance());
        self.obey(ui, scene);
        let problem = (Identity::of(scene.solution), scene.document.typed().map(Identity::of));
        if self.problem.replace(problem) != self.problem && scene.hides_answers() {
            self.transport.pause();
        }
        self.what_if.follow_edits(scene.document.row());
        let layout = ExploreLayout::new(rect, scene.form, self.contents(scene));
        if self.panel != had_panel && scene.form == Form::Phone {
            ui.scroll_to_rect(layout.sentence, None);
        }
        self.show_top(ui, &layout, scene);

        let (document, last_good) = (scene.document, scene.desk.last_good());
        // The game has a solver of its own, whatever becomes of a formula for it.
        let is_live = hindrance.is_none() || document.is_the_game();
        let on_the_right = if is_live { Some(document) } else { last_good };
        let right_side = layout.verdict.union(layout.replay.unwrap_or(layout.verdict));
        let stands_alone =
            on_the_right.is_none() && self.editor.is_none() && self.panel != Some(Panel::Rules);
        let mut table = card(ui, if stands_alone { layout.table.union(right_side) } else { layout.table });
        if let Some(hindrance) = hindrance.filter(|_| self.editor.is_none()) {
            explain_hindrance(
                ui,
                table.cut_top(FAULT_HEIGHT + scene.form.control_height()),
                hindrance,
                scene,
            );
        }
        let has_recurrence = self.editor.is_some() || hindrance.is_none();
        let outcome = if hindrance.is_none() { Some(document) } else { last_good }.map(|good| {
            let ui = &mut results(ui, table, "table", hindrance.is_some());
            scene.about(good, |scene| self.table.show(ui, table, has_recurrence, scene))
        });
        let outcome = outcome.filter(|_| hindrance.is_none()).unwrap_or_default();
        if let Some(step) = outcome.step {
            self.transport.pause();
            scene.go_to(step);
        }
        let lit =
            outcome.lit.and_then(|cell| path::range_of(cell, &*document.table(scene.reading), document));

        if let Some(shown) = on_the_right {
            let ui = &mut results(ui, right_side, "replay", !is_live);
            scene.about(shown, |scene| self.show_right_side(ui, &layout, lit, scene));
        } else if self.panel == Some(Panel::Rules) {
            rules_panel::show(ui, card(ui, right_side), scene);
        }
    }
}

fn results(ui: &mut Ui, rect: Rect, name: &str, is_stale: bool) -> Ui {
    let mut place = region(ui, rect.expand(GAP), name);
    place.multiply_opacity(if is_stale { DIMMED } else { 1.0 });
    place
}

impl Explore {
    fn contents(&self, scene: &Scene<'_>) -> Contents {
        let is_live = scene.desk.hindrance().is_none() || scene.document.is_the_game();
        let document = scene.desk.last_good().filter(|_| !is_live).unwrap_or(scene.document);
        let problem = document.formula().and_then(|formula| formula.problem.clone());
        let sentence = problem.unwrap_or_else(|| rules_in_words(document.rules()));
        Contents {
            is_the_game: document.is_the_game(),
            sentence_width: Font::Regular.width(&sentence, 1.0),
            has_remark: self.editor.is_none() && answer::difference(document).is_some(),
            has_played_line: document.has_played_line(),
            has_panel: self.panel.is_some(),
            editor_lines: self.editor.as_ref().map(|editor| editor.lines),
            rows: document.table(scene.reading).size()[0],
        }
    }

    fn obey(&mut self, ui: &Ui, scene: &mut Scene<'_>) {
        for (command, panel) in [(Command::Rules, Panel::Rules), (Command::WhatIf, Panel::WhatIf)] {
            if scene.was_given(command) {
                (self.panel, self.editor) = (Some(panel).filter(|_| self.panel != Some(panel)), None);
            }
        }
        if scene.was_given(Command::EditFormula)
            && self.editor.is_none()
            && scene.desk.lines_shown().is_some()
        {
            scene.act(Action::Announce("The recurrence is hidden. Shift+H shows it.".into()));
        } else if scene.was_given(Command::EditFormula) {
            (self.panel, self.editor) = (None, self.editor.is_none().then(|| FormulaBox::open(ui.ctx())));
        }
        // Each press shows something on the piles, which a panel covers.
        self.panel.take_if(|_| scene.was_pressed());
        let is_blank =
            self.editor.as_ref().is_some_and(FormulaBox::is_emptied) && scene.document.typed().is_none();
        self.editor.take_if(|_| scene.was_pressed() || scene.desk.lines_shown().is_some() && !is_blank);
    }

    fn show_top(&mut self, ui: &mut Ui, layout: &ExploreLayout, scene: &mut Scene<'_>) {
        let problem = scene.document.formula().and_then(|formula| formula.problem.as_deref());
        let rect = layout.sentence.shrink2(egui::vec2(GAP, 3.0));
        match problem {
            Some(problem) => _ = plain_text(ui, rect, problem, BODY + 2.0),
            None if scene.document.formula().is_some_and(|formula| formula.is_its_own_problem())
                && !scene.document.is_the_game() =>
            {
                let advice = if scene.is_presenting() {
                    ""
                } else {
                    "A line such as  problem \"How many…?\"  states the problem here."
                };
                soft_text(ui, rect, advice, BODY);
            }
            None => rules_panel::show_sentence(ui, layout.sentence, scene),
        }
        if let Some(rect) = layout.what_if {
            let is_open = self.panel == Some(Panel::WhatIf);
            let button =
                tab(&mut fading(strip_from_right(ui, rect, "what if")), Command::WhatIf.name(), is_open);
            scene.bind(button, Command::WhatIf);
        }
        if let Some((editor, rect)) = self.editor.as_mut().zip(layout.editor) {
            editor.show(ui, card(ui, rect), scene);
        }
        if layout
            .way_back
            .is_some_and(|rect| strip(ui, rect, "optimal").button("Show the optimal game").clicked())
        {
            scene.edit(Edit::Line(None));
        }
    }

    fn show_right_side(
        &mut self,
        ui: &mut Ui,
        layout: &ExploreLayout,
        lit: Option<PileRange>,
        scene: &mut Scene<'_>,
    ) {
        answer::show(ui, card(ui, layout.verdict), scene);
        let (document, Some(rect)) = (scene.document, layout.replay) else { return };
        match (self.panel, document.tables().filter(|_| !document.is_the_game())) {
            (Some(Panel::Rules), _) => rules_panel::show(ui, card(ui, rect), scene),
            (Some(Panel::WhatIf), Some(_)) => {
                explain_hindrance(ui, card(ui, rect), Hindrance::NotTheGame, scene)
            }
            (Some(Panel::WhatIf), None) => {
                self.what_if.show(ui, card(ui, rect), scene);
                mark_picture(ui, rect);
            }
            (None, Some(tables)) => show_choices(ui, card(ui, rect), tables, &mut self.transport, scene),
            (None, None) => self.show_replay(ui, rect, lit, scene),
        }
    }

    fn show_replay(&mut self, ui: &mut Ui, rect: Rect, lit: Option<PileRange>, scene: &mut Scene<'_>) {
        let document = scene.document;
        let replay = Replay {
            heading: heading(document, scene.hides_answers()),
            solution: scene.solution,
            game: document.game(),
            step: document.step(),
            shown: Shown::behind(scene.curtain),
            lit,
            judged: None,
        };
        // A finger that comes down on the stones wants to scroll.
        self.replay.can_drag_piles = !ui.input(|input| input.has_touch_screen()) || scene.form != Form::Phone;
        let response = self.replay.show(ui, rect, &replay, &mut self.transport, scene.commands);
        scene.go_to(response.step);
        if let Some(dragged) = response.dragged {
            dragged.apply(scene);
        }
    }
}

fn heading(document: &Document, hides_answers: bool) -> &'static str {
    match document.review() {
        _ if !document.has_played_line() => "The optimal game",
        Some(review) if !review.is_flawless() && !hides_answers => "A game with mistakes",
        _ => "A played game",
    }
}
