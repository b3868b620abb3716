//! Lesson: twelve steps, each with its words, something that runs, and a question.

mod beyond;

mod games;
pub(super) mod layout;
mod playhead;
mod showing;
mod tracing;
mod yes_or_no;

use std::mem::replace;

use beyond::Beyond;
use egui::{Button, Rect, Stroke, Ui};
use games::Games;
use layout::{Attention, LessonLayout};
use playhead::Playhead;
use showing::Showing;
use tracing::Tracing;
use yes_or_no::YesOrNo;

use super::{Screen, Surround};
use crate::{
    figures::{Cut, Font},
    formats::SavedView,
    solver::Solution,
    teaching::lesson::{Demonstration, STEPS},
    ui::{
        kit::{
            cache::{Cache, Identity},
            controls::tab,
            layout::{card, rimmed_card, strip, strip_from_right},
            text::fitted,
            theme::{self, BODY, CONTROL_HEIGHT, LINE_HEIGHT},
        },
        state::{
            command::Command,
            scene::{Action, Direction, Scene},
        },
    },
};

/// What a clicker walks through within a step.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
enum Stage {
    /// The text, and the demonstration from its start to its end.
    #[default]
    Demonstration,
    Question,
    Answer,
}

const ANSWER_BUTTON_WIDTH: f32 = 150.0;
/// The most of its card that the question keeps once the answer is shown.
const ANSWERED_QUESTION_SHARE: f32 = 0.34;

/// What runs on a step's screen.
enum Running {
    Games(Box<Games>),
    YesOrNo(Box<YesOrNo>),
    Tracing(Box<Tracing>),
    Beyond(Beyond),
}

/// A row and a step.
type Topic = (Identity<Solution>, usize);

#[derive(Default)]
pub struct Lesson {
    step: usize,
    stage: Stage,
    hides_code: bool,
    /// Whether answers were hidden in the last frame.
    was_hiding: bool,
    playhead: Playhead,
    /// The step that was last shown, for each row.
    shown_step: Cache<Identity<Solution>, usize>,
    running: Cache<Topic, Running>,
    answer: Cache<Topic, String>,
}

impl Screen for Lesson {
    fn surround(&self) -> Surround {
        Surround { offered_rows: &STEPS[self.step].rows, ignores_rules: true, ..Surround::default() }
    }

    fn save_view(&self, view: &mut SavedView) {
        view.lesson_step = self.step;
    }

    fn open_view(&mut self, view: &SavedView) {
        self.go_to(view.lesson_step, Stage::Demonstration);
    }

    fn pause(&mut self) {
        self.playhead.transport.pause();
    }

    fn next_press(&self, scene: &Scene<'_>) -> Option<String> {
        let step = &STEPS[self.step];
        Some(match self.stage {
            Stage::Demonstration if !self.playhead.is_at_end() => "Goes on with the demonstration.".into(),
            Stage::Demonstration => format!("Asks: {}", step.question),
            Stage::Question => format!("Answers: {}", step.answer(scene.solution)),
            Stage::Answer => {
                format!("Opens the step “{}”.", STEPS[self.neighbour(Direction::Forward, scene)?].title)
            }
        })
    }

    fn show(&mut self, ui: &mut Ui, rect: Rect, scene: &mut Scene<'_>) {
        // A new row is a new question, and so is one whose answers have just been hidden.
        let is_new_row = self.shown_step.take_stale(&Identity::of(scene.solution)) == Some(self.step);
        if !replace(&mut self.was_hiding, scene.hides_answers()) && scene.hides_answers() || is_new_row {
            self.go_to(self.step, Stage::Demonstration);
        }
        self.obey(scene);
        let attention = match self.stage {
            Stage::Demonstration if self.playhead.is_at_start() => Attention::Text,
            Stage::Demonstration => Attention::Controls,
            Stage::Question | Stage::Answer => Attention::Question,
        };
        let has_controls = !matches!(
            STEPS[self.step].demonstration,
            Demonstration::Game | Demonstration::Strategies | Demonstration::YesOrNo
        );
        let mut layout = LessonLayout::new(rect, scene.form, has_controls, attention);
        *self.shown_step.get(Identity::of(scene.solution), usize::default) = self.step;
        if let Some(rect) = layout.text {
            fitted(ui, card(ui, rect), &STEPS[self.step].text, Font::Regular, 20.0, theme::palette(ui).ink);
        }
        if let Some(rect) = layout.question {
            self.show_question(ui, rect, scene);
        }
        if !scene.document.rules().is_usual() {
            let note = "The lesson is about the usual game. Your game's changed rules do not apply here.";
            fitted(
                ui,
                layout.demonstration.take_top(LINE_HEIGHT),
                note,
                Font::Bold,
                BODY,
                theme::palette(ui).highlight_ink,
            );
        }
        self.show_demonstration(ui, &layout, scene);
        self.show_header(ui, &layout, scene);
    }
}

impl Lesson {
    fn show_demonstration(&mut self, ui: &mut Ui, layout: &LessonLayout, scene: &mut Scene<'_>) {
        let solution = scene.solution;
        let running =
            self.running.get((Identity::of(solution), self.step), || match STEPS[self.step].demonstration {
                Demonstration::YesOrNo => Running::YesOrNo(Box::new(YesOrNo::new(solution))),
                Demonstration::Trace(program, pane) => {
                    Running::Tracing(Box::new(Tracing::new(program, pane, solution.row())))
                }
                Demonstration::Beyond => Running::Beyond(Beyond::new(solution)),
                other => Running::Games(Box::new(Games::new(other, solution, scene.seed))),
            });
        let has_ended =
            self.stage > Stage::Demonstration || self.playhead.is_at_end() && !self.playhead.is_at_start();
        let showing = Showing {
            rect: layout.demonstration,
            controls: layout.controls,
            playhead: &mut self.playhead,
            shows_code: !self.hides_code,
            hides_result: scene.hides_answers() && !has_ended,
        };
        match running {
            Running::Games(games) => games.show(ui, showing, scene),
            Running::YesOrNo(rows) => rows.show(ui, showing, scene),
            Running::Tracing(tracing) => tracing.show(ui, showing, scene),
            Running::Beyond(beyond) => beyond.show(ui, showing, self.stage > Stage::Demonstration, scene),
        }
    }

    fn obey(&mut self, scene: &mut Scene<'_>) {
        for command in scene.commands {
            match command {
                Command::Down if self.step + 1 < STEPS.len() => {
                    self.go_to(self.step + 1, Stage::Demonstration)
                }
                Command::Up => self.go_to(self.step.saturating_sub(1), Stage::Demonstration),
                Command::Answer if self.stage == Stage::Answer => self.stage = Stage::Question,
                Command::Answer if !scene.hides_answers() => self.stage = Stage::Answer,
                Command::Code => self.hides_code = !self.hides_code,
                _ => {}
            }
        }
        let Some(direction) = scene.press() else { return };
        match (direction, self.stage) {
            (Direction::Forward, Stage::Demonstration) if !self.playhead.is_at_end() => {
                self.playhead.press(direction)
            }
            (Direction::Back, Stage::Demonstration) if !self.playhead.is_at_start() => {
                self.playhead.press(direction)
            }
            (Direction::Forward, Stage::Demonstration) | (Direction::Back, Stage::Answer) => {
                self.stage = Stage::Question
            }
            (Direction::Forward, Stage::Question) => self.stage = Stage::Answer,
            (Direction::Back, Stage::Question) => self.stage = Stage::Demonstration,
            _ => match self.neighbour(direction, scene) {
                Some(step) => self.go_to(
                    step,
                    if direction == Direction::Forward { Stage::Demonstration } else { Stage::Answer },
                ),
                None => scene.act(Action::Turn(direction)),
            },
        }
    }

    /// The step that the clicker goes on to, unless this one stands alone in a class plan.
    fn neighbour(&self, direction: Direction, scene: &Scene<'_>) -> Option<usize> {
        let step = self.step.checked_add_signed(if direction == Direction::Forward { 1 } else { -1 });
        step.filter(|&step| step < STEPS.len() && scene.planned_step != Some(self.step))
    }

    fn go_to(&mut self, step: usize, stage: Stage) {
        (self.step, self.stage) = (step, stage);
        self.playhead = if stage == Stage::Demonstration { Playhead::default() } else { Playhead::at_end() };
    }

    fn show_header(&mut self, ui: &mut Ui, layout: &LessonLayout, scene: &mut Scene<'_>) {
        let steps = &mut strip_from_right(ui, layout.step_buttons, "steps");
        steps.spacing_mut().item_spacing.x = 3.0;
        steps.spacing_mut().button_padding.x = 5.0;
        let response = steps
            .add_enabled(self.step + 1 < STEPS.len(), Button::new("Next ▸"))
            .accessible_name(Command::Down.name());
        scene.bind(response, Command::Down);
        for (index, step) in STEPS.iter().enumerate().rev() {
            let name = format!("Step {}: {}", index + 1, step.title);
            if tab(steps, &(index + 1).to_string(), index == self.step)
                .accessible_name(&name)
                .on_hover_text(name)
                .clicked()
            {
                self.go_to(index, Stage::Demonstration);
                ui.ctx().request_repaint();
            }
        }
        if !matches!(STEPS[self.step].demonstration, Demonstration::Game | Demonstration::Strategies) {
            steps.add_space(8.0);
            let response = steps.button(if self.hides_code { "Show code" } else { "Hide code" });
            scene.bind(response, Command::Code);
        }
        let title = format!("{}. {}", self.step + 1, STEPS[self.step].title);
        fitted(ui, layout.title, &title, Font::Bold, 23.0, theme::palette(ui).ink);
    }

    fn show_question(&mut self, ui: &mut Ui, rect: Rect, scene: &mut Scene<'_>) {
        let (palette, step) = (theme::palette(ui), &STEPS[self.step]);
        let rim = if self.stage >= Stage::Question {
            Stroke::new(2.5, palette.highlight_ink)
        } else {
            Stroke::new(1.0, palette.border)
        };
        let mut rect = rimmed_card(ui, rect, rim);
        if self.stage == Stage::Answer {
            let used = fitted(
                ui,
                rect.with_max_y(rect.top() + ANSWERED_QUESTION_SHARE * rect.height()),
                &step.question,
                Font::Bold,
                BODY - 1.0,
                palette.soft_ink,
            );
            rect.take_top(used + 4.0);
            let answer =
                self.answer.get((Identity::of(scene.solution), self.step), || step.answer(scene.solution));
            fitted(ui, rect, answer, Font::Regular, 19.0, palette.ink);
            return;
        }
        let place = if scene.is_presenting() {
            rect.cut_right(ANSWER_BUTTON_WIDTH)
        } else {
            rect.cut_bottom(CONTROL_HEIGHT)
        };
        let buttons = &mut strip(ui, place, "answer");
        buttons.add_enabled_ui(!scene.hides_answers(), |ui| scene.button(ui, Command::Answer));
        fitted(ui, rect, &step.question, Font::Bold, 21.0, palette.ink);
    }
}
