//! Lesson: steps, each with its words, something that runs, and a question.

mod first_game;
mod header;
pub(super) mod layout;
mod new_rule;
mod one_pass;
mod picture;
mod playhead;
mod question_card;
mod read_back;
mod recipe;
mod showing;
mod strategies;
mod tracing;
mod work_plot;
mod yes_or_no;

use std::mem::replace;

use egui::style::ScrollAnimation;
use egui::{Rect, Ui};

use super::screen::{Screen, Surround};
use crate::figures::{Cut, Font, GAP};
use crate::formats::SavedView;
use crate::solver::Solution;
use crate::teaching::glossary::GLOSSARY;
use crate::teaching::lesson::{Demonstration, FEWEST_PILES, STEPS, Step, Words};
use crate::teaching::practice::Feedback;
use crate::ui::kit::cache::{Cache, Identity};
use crate::ui::kit::layout::{card, strip};
use crate::ui::kit::text::{fitted, fitted_with_terms};
use crate::ui::kit::theme::{self, BODY, LINE_HEIGHT};
use crate::ui::state::command::Command;
use crate::ui::state::learning::{Learning, Milestone};
use crate::ui::state::scene::{Action, Direction, Scene};
use header::{Header, Picked};
use layout::{Attention, LessonLayout};
use playhead::Playhead;
use question_card::{QuestionCard, Stage};
use showing::{Running, Showing};

/// A row and a step.
type Topic = (Identity<Solution>, usize);

#[derive(Default)]
pub struct Lesson {
    step: usize,
    /// An index into the step's views.
    view: usize,
    stage: Stage,
    /// A phone has to scroll back to its top.
    is_new_step: bool,
    hides_code: bool,
    /// Whether answers were hidden in the last frame.
    was_hiding: bool,
    playhead: Playhead,
    question: QuestionCard,
    /// The step that was last shown, for each row.
    shown_step: Cache<Identity<Solution>, usize>,
    running: Cache<(Topic, Demonstration), Box<dyn Running>>,
    words: Cache<Topic, Words>,
}

impl Screen for Lesson {
    fn surround(&self) -> Surround {
        Surround { offered_rows: &STEPS[self.step].rows, ignores_rules: true, ..Surround::default() }
    }

    fn phone_height(&self, width: f32, _scene: &Scene<'_>) -> f32 {
        LessonLayout::phone_height(width, &STEPS[self.step], self.demonstration())
    }

    fn resume(&mut self, learning: &Learning) {
        self.step = learning.step();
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
        let words = self.words.peek()?;
        Some(match self.stage {
            Stage::Demonstration if !self.playhead.is_at_end() || self.has_next_view() => {
                "Goes on with the demonstration.".into()
            }
            Stage::Demonstration => format!("Asks: {}", words.quiz.question),
            Stage::Question => format!("Answers: {}", words.answer),
            Stage::Answer => {
                format!("Opens the step “{}”.", STEPS[self.neighbour(Direction::Forward, scene)?].title)
            }
        })
    }

    fn show(&mut self, ui: &mut Ui, rect: Rect, scene: &mut Scene<'_>) {
        // A new row is a new question, and so is one whose answers have just been hidden.
        let is_new_row = self.shown_step.take_stale(&Identity::of(scene.solution)) == Some(self.step);
        if !replace(&mut self.was_hiding, scene.hides_answers()) && scene.hides_answers() || is_new_row {
            (self.stage, self.playhead, self.question) = Default::default();
        }
        *self.shown_step.get(Identity::of(scene.solution), usize::default) = self.step;
        if replace(&mut self.is_new_step, false) {
            ui.scroll_to_rect_animation(rect.with_max_y(rect.top()), None, ScrollAnimation::none());
        }
        if scene.learning.lesson_step != STEPS[self.step].name && !scene.is_presenting() {
            scene.act(Action::Learn(Milestone::Reach(STEPS[self.step].name)));
        }

        let layout =
            LessonLayout::new(rect, scene.form, &STEPS[self.step], self.demonstration(), self.attention());
        let header = Header { step: self.step, view: self.view, hides_code: self.hides_code };
        let picked = header.show(ui, &layout, scene);
        if scene.solution.row().len() < FEWEST_PILES {
            self.show_too_short(
                ui,
                rect.with_min_y(layout.view_tabs.unwrap_or(layout.step_buttons).bottom() + GAP),
            );
        } else {
            self.show_step(ui, layout, scene);
        }

        // Last of all, since another step brings another row.
        match picked {
            Some(Picked::Step(step)) => self.go_to(step, Stage::Demonstration),
            Some(Picked::View(view)) => self.look_at(view),
            None => self.obey(ui, scene),
        }
    }
}

impl Lesson {
    fn demonstration(&self) -> Demonstration {
        STEPS[self.step].views[self.view].1
    }

    fn has_next_view(&self) -> bool {
        self.view + 1 < STEPS[self.step].main_views
    }

    fn attention(&self) -> Attention {
        match self.stage {
            Stage::Demonstration if self.playhead.is_at_start() && self.view == 0 => Attention::Text,
            Stage::Demonstration => Attention::Controls,
            Stage::Question | Stage::Answer => Attention::Question,
        }
    }

    fn show_too_short(&mut self, ui: &mut Ui, rect: Rect) {
        self.playhead.fit(0);
        self.words.clear();
        let why = format!(
            "The lesson needs a row of at least {FEWEST_PILES} piles. Type one above, or choose a row beside it."
        );
        fitted(ui, card(ui, rect), &why, Font::Regular, 20.0, theme::palette(ui).ink);
    }

    fn show_step(&mut self, ui: &mut Ui, mut layout: LessonLayout, scene: &mut Scene<'_>) {
        let (palette, step, solution) = (theme::palette(ui), &STEPS[self.step], scene.solution);
        let (demonstration, index) = (self.demonstration(), self.step);
        let topic = || (Identity::of(solution), index);
        let words = self.words.get(topic(), || step.words(solution));
        if let Some(rect) = layout.text {
            fitted_with_terms(ui, card(ui, rect), &words.text, 20.0, GLOSSARY);
        }
        if !scene.document.rules().is_usual() {
            let note = "The lesson is about the usual game. Your game's changed rules do not apply here.";
            fitted(
                ui,
                layout.demonstration.take_top(LINE_HEIGHT),
                note,
                Font::Bold,
                BODY,
                palette.highlight_ink,
            );
        }

        let has_ended =
            self.stage > Stage::Demonstration || self.playhead.is_at_end() && !self.playhead.is_at_start();
        let (hides_result, mut clicked_cell) = (scene.hides_answers() && !has_ended, None);
        let showing = Showing {
            rect: layout.demonstration,
            aside: layout.aside,
            controls: layout.controls,
            playhead: &mut self.playhead,
            demonstration,
            shows_code: !self.hides_code,
            hides_result,
            has_ended,
            clicked_cell: &mut clicked_cell,
        };
        let running = self
            .running
            .get((topic(), demonstration.without_pane()), || start(demonstration, step, solution));
        running.show(ui, showing, scene);

        let Some(rect) = layout.question else { return };
        if hides_result {
            // A question may quote a part of the result.
            let mut rect = card(ui, rect);
            let note = rect.cut_top(1.5 * LINE_HEIGHT);
            fitted(ui, note, "A question follows the demonstration.", Font::Regular, 19.0, palette.soft_ink);
            if strip(ui, rect.cut_top(scene.form.control_height()), "question")
                .button("Go to the question")
                .clicked()
            {
                self.stage = Stage::Question;
            }
            return;
        }
        let clicked = clicked_cell
            .filter(|_| self.stage != Stage::Answer)
            .map(|cell| format!("{}, {}", cell.first(), cell.last()));
        let Some(reply) = self.question.show(ui, rect, words, self.stage, scene).or(clicked) else { return };
        let feedback = words.quiz.respond(&reply);
        if matches!(feedback, Feedback::Right(_)) {
            self.stage = Stage::Answer;
            if !scene.is_presenting() {
                scene.act(Action::Learn(Milestone::Pass(step.name)));
            }
        }
        self.question.feedback = Some(feedback);
        ui.ctx().request_repaint();
    }

    fn obey(&mut self, ui: &Ui, scene: &mut Scene<'_>) {
        for command in scene.commands {
            match command {
                Command::Down if self.step + 1 < STEPS.len() => {
                    self.go_to(self.step + 1, Stage::Demonstration)
                }
                Command::Up if self.step > 0 => self.go_to(self.step - 1, Stage::Demonstration),
                Command::NextView => self.look_at((self.view + 1) % STEPS[self.step].views.len()),
                Command::Answer if self.stage == Stage::Answer => self.stage = Stage::Question,
                Command::Answer if !scene.hides_answers() => self.stage = Stage::Answer,
                Command::ToggleCode => self.hides_code = !self.hides_code,
                Command::CopyCode if let Some(listing) = self.demonstration().listing() => {
                    ui.ctx().copy_text(listing.text());
                    scene.act(Action::Announce("The code was copied.".into()));
                }
                _ => {}
            }
        }
        if let Some(direction) = scene.press() {
            self.press(direction, scene);
        }
    }

    fn press(&mut self, direction: Direction, scene: &mut Scene<'_>) {
        use Direction::{Back, Forward};
        match (direction, self.stage) {
            (Forward, Stage::Demonstration) if !self.playhead.is_at_end() => self.playhead.press(direction),
            (Back, Stage::Demonstration) if !self.playhead.is_at_start() => self.playhead.press(direction),
            (Forward, Stage::Demonstration) if self.has_next_view() => self.look_at(self.view + 1),
            (Back, Stage::Demonstration) if (1..STEPS[self.step].main_views).contains(&self.view) => {
                (self.view, self.playhead) = (self.view - 1, Playhead::at_end());
            }
            (Forward, Stage::Demonstration) | (Back, Stage::Answer) if self.words.peek().is_some() => {
                self.stage = Stage::Question
            }
            (Forward, Stage::Question) => self.stage = Stage::Answer,
            (Back, Stage::Question) => self.stage = Stage::Demonstration,
            _ => match self.neighbour(direction, scene) {
                Some(step) => {
                    self.go_to(step, if direction == Forward { Stage::Demonstration } else { Stage::Answer })
                }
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
        (self.step, self.stage, self.question, self.is_new_step) =
            (step, stage, QuestionCard::default(), true);
        (self.view, self.playhead) = match stage {
            Stage::Demonstration => (0, Playhead::default()),
            _ => (STEPS[step].main_views - 1, Playhead::at_end()),
        };
    }

    fn look_at(&mut self, view: usize) {
        let before = self.demonstration().without_pane();
        self.view = view;
        if self.demonstration().without_pane() != before {
            self.playhead = Playhead::default();
        }
    }
}

fn start(demonstration: Demonstration, step: &Step, solution: &Solution) -> Box<dyn Running> {
    match demonstration {
        Demonstration::Game => Box::new(first_game::FirstGame::new(solution)),
        Demonstration::Strategies => Box::new(strategies::Strategies::new(solution)),
        Demonstration::YesOrNo => Box::new(yes_or_no::YesOrNo::new(solution)),
        Demonstration::Trace(program, _) => Box::new(tracing::Tracing::new(program, solution.row())),
        Demonstration::Picture(idea, _) => Box::new(picture::Picture::new(idea, solution)),
        Demonstration::ReadBack => Box::<read_back::ReadBack>::default(),
        Demonstration::NewRule => Box::new(new_rule::NewRule::new(solution)),
        Demonstration::Recipe => Box::new(recipe::Recipe::new(step)),
        Demonstration::Work => Box::new(work_plot::WorkPlot),
        Demonstration::OnePass => Box::new(one_pass::OnePass::new(solution.row())),
    }
}
