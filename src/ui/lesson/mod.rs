//! Lesson: twelve steps, each with its words, something that runs, and a question.

mod beyond;
mod call_list;
mod call_tree;
mod code;
mod games;
mod playhead;
mod tracing;
mod yes_or_no;

use std::sync::{Arc, Weak};

use beyond::Beyond;
use egui::{Rect, Stroke, Ui};
use games::Games;
use playhead::Playhead;
use tracing::Tracing;
use yes_or_no::YesOrNo;

use super::{
    command::Command,
    scene::Scene,
    theme::{self, BODY, CONTROL_HEIGHT},
    widgets::{
        controls::tab,
        layout::{Cut, card, fitted, rimmed_card, strip, strip_from_right},
        stones::show_range,
    },
};
use crate::{
    figures::Font,
    game::Row,
    solver::Solution,
    teaching::lesson::{Demonstration, STEPS},
};

/// What a clicker walks through within a step.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
enum Stage {
    #[default]
    Text,
    Demonstration,
    Question,
    Answer,
}

const STAGES: [Stage; 4] = [Stage::Text, Stage::Demonstration, Stage::Question, Stage::Answer];

enum Screen {
    Games(Box<Games>),
    YesOrNo(Box<YesOrNo>),
    Tracing(Box<Tracing>),
    Beyond(Beyond),
}

#[derive(Default)]
pub struct Lesson {
    step: usize,
    stage: Stage,
    hides_code: bool,
    playhead: Playhead,
    /// The row and the step that the screen and the answer were made for.
    made_for: (Weak<Solution>, usize),
    screen: Option<Screen>,
    answer: Option<String>,
}

impl Lesson {
    pub fn offered_rows(&self) -> &'static [Row] {
        &STEPS[self.step].rows
    }

    pub fn show(&mut self, ui: &mut Ui, mut rect: Rect, scene: &mut Scene<'_>) {
        scene.commands.iter().for_each(|&command| self.run(command));
        self.show_header(ui, rect.cut_top(CONTROL_HEIGHT + 2.0), scene);
        let solution = scene.solution();
        if !self.made_for.0.ptr_eq(&Arc::downgrade(solution)) || self.made_for.1 != self.step {
            if self.made_for.1 == self.step {
                // A new row is a new question.
                self.go_to_stage(Stage::Text);
            }
            (self.made_for, self.screen, self.answer) = ((Arc::downgrade(solution), self.step), None, None);
        }
        let words_height = if scene.is_presenting {
            0.175 * rect.height()
        } else {
            (0.24 * rect.height()).clamp(126.0, 170.0)
        };
        self.show_words(ui, rect.cut_top(words_height), scene);

        if scene.hides_answers() {
            let mut rect = card(ui, rect);
            let words = "The demonstration is hidden with the answers. H shows them again.";
            fitted(ui, rect.cut_top(28.0), words, Font::Regular, BODY + 2.0, theme::palette(ui).soft_ink);
            return show_range(ui, rect.shrink(rect.height() / 6.0), solution.row(), solution.row().range());
        }
        let screen = self.screen.get_or_insert_with(|| match STEPS[self.step].demonstration {
            Demonstration::YesOrNo => Screen::YesOrNo(Box::new(YesOrNo::new(solution))),
            Demonstration::Trace(program, pane) => {
                Screen::Tracing(Box::new(Tracing::new(program, pane, solution.row())))
            }
            Demonstration::Beyond => Screen::Beyond(Beyond::new(solution)),
            other => Screen::Games(Box::new(Games::new(other, solution, scene.seed))),
        });
        // Page Down and Page Up move by stages here, so they are kept from the controls.
        let commands: Vec<Command> = scene
            .commands
            .iter()
            .copied()
            .filter(|command| !matches!(command, Command::Advance | Command::Retreat))
            .collect();
        let inner = &mut Scene { commands: &commands, actions: Vec::new(), ..*scene };
        let (playhead, shows_code) = (&mut self.playhead, !self.hides_code);
        match screen {
            Screen::Games(games) => games.show(ui, rect, playhead, shows_code, inner),
            Screen::YesOrNo(rows) => rows.show(ui, rect, shows_code),
            Screen::Tracing(tracing) => tracing.show(ui, rect, playhead, shows_code, inner),
            Screen::Beyond(beyond) => beyond.show(ui, rect, playhead, shows_code, inner),
        }
        scene.actions.append(&mut inner.actions);
    }

    fn run(&mut self, command: Command) {
        let place = self.step * STAGES.len() + self.stage as usize;
        let place = match command {
            Command::Advance => place + 1,
            Command::Retreat => place.saturating_sub(1),
            Command::Down => (self.step + 1) * STAGES.len(),
            Command::Up => self.step.saturating_sub(1) * STAGES.len(),
            Command::Answer => {
                return self.stage =
                    if self.stage == Stage::Answer { Stage::Question } else { Stage::Answer };
            }
            Command::Code => return self.hides_code = !self.hides_code,
            _ => return,
        };
        if place < STEPS.len() * STAGES.len() {
            self.step = place / STAGES.len();
            self.go_to_stage(STAGES[place % STAGES.len()]);
        }
    }

    fn go_to_stage(&mut self, stage: Stage) {
        self.stage = stage;
        let step = if stage > Stage::Demonstration { usize::MAX } else { 0 };
        self.playhead =
            Playhead { step, wants_to_play: stage == Stage::Demonstration, ..Playhead::default() };
    }

    fn show_header(&mut self, ui: &mut Ui, mut rect: Rect, scene: &mut Scene<'_>) {
        let steps = &mut strip_from_right(ui, rect.cut_right(560.0), "steps");
        steps.spacing_mut().item_spacing.x = 3.0;
        steps.spacing_mut().button_padding.x = 5.0;
        let response = steps.button("Next ▸").accessible_name(Command::Down.name());
        scene.bind(response, Command::Down);
        for (index, step) in STEPS.iter().enumerate().rev() {
            let name = format!("Step {}: {}", index + 1, step.title);
            if tab(steps, &(index + 1).to_string(), index == self.step)
                .accessible_name(&name)
                .on_hover_text(name)
                .clicked()
            {
                self.step = index;
                self.go_to_stage(Stage::Text);
                ui.ctx().request_repaint();
            }
        }
        if !matches!(STEPS[self.step].demonstration, Demonstration::Game | Demonstration::Strategies) {
            steps.add_space(8.0);
            let response = steps.button(if self.hides_code { "Show code" } else { "Hide code" });
            scene.bind(response, Command::Code);
        }
        let title = format!("{}. {}", self.step + 1, STEPS[self.step].title);
        fitted(ui, rect, &title, Font::Bold, 23.0, theme::palette(ui).ink);
    }

    fn show_words(&mut self, ui: &mut Ui, mut rect: Rect, scene: &mut Scene<'_>) {
        let (palette, step) = (theme::palette(ui), &STEPS[self.step]);
        // In Present the text and the question take turns, which leaves more room for what runs.
        if scene.is_presenting && self.stage < Stage::Question {
            fitted(ui, card(ui, rect), &step.text, Font::Regular, 20.0, palette.ink);
            return;
        } else if !scene.is_presenting {
            fitted(
                ui,
                card(ui, rect.cut_left(0.52 * rect.width())),
                &step.text,
                Font::Regular,
                20.0,
                palette.ink,
            );
        }

        let rim = if self.stage >= Stage::Question {
            Stroke::new(2.5, palette.highlight_ink)
        } else {
            Stroke::new(1.0, palette.border)
        };
        let mut rect = rimmed_card(ui, rect, rim);
        if self.stage == Stage::Answer && !scene.hides_answers() {
            let used = fitted(
                ui,
                rect.with_max_y(rect.top() + 0.34 * rect.height()),
                &step.question,
                Font::Bold,
                BODY - 1.0,
                palette.soft_ink,
            );
            rect.take_top(used + 4.0);
            let answer = self.answer.get_or_insert_with(|| step.answer(scene.solution()));
            fitted(ui, rect, answer, Font::Regular, 19.0, palette.ink);
            return;
        }
        let place = if scene.is_presenting { rect.cut_right(150.0) } else { rect.cut_bottom(CONTROL_HEIGHT) };
        let buttons = &mut strip(ui, place, "answer");
        buttons.add_enabled_ui(!scene.hides_answers(), |ui| scene.button(ui, Command::Answer));
        fitted(ui, rect, &step.question, Font::Bold, 21.0, palette.ink);
    }
}
