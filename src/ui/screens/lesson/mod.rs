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
mod typing;
mod work_plot;
mod written_well;
mod yes_or_no;

use egui::style::ScrollAnimation;
use egui::{Rect, Ui};

use super::screen::{Needs, Screen};
use crate::figures::{Cut, Font, GAP};
use crate::solver::Solution;
use crate::teaching::lesson::quiz::ReplyKind;
use crate::teaching::lesson::{Demonstration, FEWEST_PILES, STEPS, Step, Words};
use crate::teaching::practice::Feedback;
use crate::teaching::wording::glossary::GLOSSARY;
use crate::ui::kit::cache::{Cache, Identity};
use crate::ui::kit::capture::mark_picture;
use crate::ui::kit::layout::{card, strip};
use crate::ui::kit::speech::{aloud, signpost};
use crate::ui::kit::text::{fitted, fitted_with_terms, plain_text, soft_text};
use crate::ui::kit::theme::{BODY, LINE_HEIGHT};
use crate::ui::kit::{clipboard, theme};
use crate::ui::state::command::Command;
use crate::ui::state::scene::{Action, Scene};
use crate::workspace::{Direction, Event, Place, Stage};
use header::{Header, Picked};
use layout::{Attention, LessonLayout};
use playhead::Playhead;
use question_card::QuestionCard;
use showing::{Running, Showing};

/// A row and a step.
type Topic = (Identity<Solution>, usize);

#[derive(Default)]
pub struct Lesson {
    hides_code: bool,
    playhead: Playhead,
    question: Cache<Topic, QuestionCard>,
    /// A phone has to scroll back to the top of a new step.
    shown_step: Cache<usize, ()>,
    running: Cache<(Topic, Demonstration), Box<dyn Running>>,
    words: Cache<Topic, Words>,
}

impl Screen for Lesson {
    fn needs(&self) -> Needs {
        Needs { ignores_rules: true, ..Needs::default() }
    }

    fn phone_height(&self, width: f32, scene: &Scene<'_>) -> f32 {
        let place = scene.desk.place();
        LessonLayout::phone_height(width, &STEPS[place.step], place.demonstration())
    }

    fn pause(&mut self) {
        self.playhead.transport.pause();
    }

    fn show(&mut self, ui: &mut Ui, rect: Rect, scene: &mut Scene<'_>) {
        let mut place = scene.desk.place().clone();
        self.shown_step.get(place.step, || {
            ui.scroll_to_rect_animation(rect.with_max_y(rect.top()), None, ScrollAnimation::none());
        });
        let (step, attention) = (&STEPS[place.step], Attention::at(&place));
        let layout = LessonLayout::new(rect, scene.form, step, place.demonstration(), attention);
        let header = Header { step: place.step, view: place.view, hides_code: self.hides_code };
        let picked = header.show(ui, &layout, scene);
        if scene.solution.row().len() < FEWEST_PILES {
            let top = layout.view_tabs.unwrap_or(layout.step_buttons).bottom() + GAP;
            show_too_short(ui, rect.with_min_y(top));
        } else {
            self.show_step(ui, layout, &mut place, scene);
        }

        // Last of all, since another step brings another row.
        match picked.or_else(|| self.obey(ui, &mut place, scene)) {
            Some(Picked::Step(step)) => return scene.apply(Event::ChooseStep(Place::start_of(step))),
            Some(Picked::View(view)) => place.look_at(view),
            None => {}
        }
        if !place.is_as_far_as(scene.desk.place()) {
            scene.apply(Event::MoveInStep(place));
        }
    }
}

fn show_too_short(ui: &mut Ui, rect: Rect) {
    let why = format!(
        "The lesson needs a row of at least {FEWEST_PILES} piles. Type one above, or choose a row beside it."
    );
    plain_text(ui, card(ui, rect), &why, 20.0);
}

impl Lesson {
    fn show_step(&mut self, ui: &mut Ui, mut layout: LessonLayout, place: &mut Place, scene: &mut Scene<'_>) {
        let (step, solution) = (&STEPS[place.step], scene.solution);
        let (demonstration, index) = (place.demonstration(), place.step);
        let topic = || (Identity::of(solution), index);
        let words = self.words.get(topic(), || step.words(solution));
        if let Some(rect) = layout.text {
            signpost(ui, rect, "The step");
            fitted_with_terms(&mut aloud(ui), card(ui, rect), &words.text, 20.0, GLOSSARY);
        }
        if !scene.desk.own().rules().is_usual() {
            let note = "The lesson is about the usual game. Your game's changed rules do not apply here.";
            let top = layout.demonstration.take_top(LINE_HEIGHT);
            fitted(ui, top, note, Font::Bold, BODY, theme::palette(ui).highlight_ink);
        }

        mark_picture(ui, layout.demonstration);
        let has_ended = place.has_ended();
        let (hides_result, mut clicked_cell) = (scene.hides_answers() && !has_ended, None);
        self.playhead.step = place.moment;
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
            made: &mut place.made,
        };
        let running = self.running.get((topic(), demonstration.without_pane()), || {
            showing.playhead.transport.pause();
            start(demonstration, step, solution)
        });
        running.show(ui, showing, scene);
        let Playhead { step: moment, last, ref stops, .. } = self.playhead;
        if !place.is_measured_as(last, stops) {
            scene.apply(Event::Measure { last, stops: stops.clone() });
        }
        place.measure(last, stops.clone());
        place.moment = moment;

        let Some(rect) = layout.question else { return };
        if scene.hides_answers() && !place.has_been_asked() {
            // A question may quote a part of the result.
            let mut rect = card(ui, rect);
            let note = rect.cut_top(1.5 * LINE_HEIGHT);
            soft_text(ui, note, "This step has a question.", 19.0);
            if strip(ui, rect.cut_top(scene.form.control_height()), "question")
                .button("Go to the question")
                .clicked()
            {
                place.stage = Stage::Question;
            }
            return;
        }
        let clicked = clicked_cell
            .filter(|_| place.stage != Stage::Answer && words.quiz.kind == ReplyKind::Cell)
            .map(|cell| format!("{}, {}", cell.first(), cell.last()));
        let Some(reply) = self
            .question
            .get(topic(), QuestionCard::default)
            .show(ui, rect, words, place.stage, scene)
            .or(clicked)
        else {
            return;
        };
        if matches!(words.quiz.respond(&reply), Feedback::Right(_)) {
            // A class that has guessed rightly is still to see why.
            if !(scene.is_presenting() && place.is_predicting()) {
                place.stage = Stage::Answer;
            }
            scene.act(Action::Pass(step.name));
        }
        place.reply = Some(reply);
    }

    fn obey(&mut self, ui: &Ui, place: &mut Place, scene: &mut Scene<'_>) -> Option<Picked> {
        match scene.commands.first()? {
            Command::Down => return Direction::Forward.beside(place.step, STEPS.len()).map(Picked::Step),
            Command::Up => return Direction::Back.beside(place.step, STEPS.len()).map(Picked::Step),
            Command::NextView => return Some(Picked::View((place.view + 1) % STEPS[place.step].views.len())),
            Command::Answer if place.stage == Stage::Answer => place.stage = Stage::Question,
            Command::Answer if !scene.hides_answers() => place.stage = Stage::Answer,
            Command::ToggleCode => self.hides_code = !self.hides_code,
            Command::CopyCode if let Some(listing) = place.demonstration().listing() => {
                clipboard::copy(ui.ctx(), listing.text());
                scene.act(Action::Announce("The code was copied.".into()));
            }
            _ => {}
        }
        None
    }
}

fn start(demonstration: Demonstration, step: &Step, solution: &Solution) -> Box<dyn Running> {
    match demonstration {
        Demonstration::Game => Box::<first_game::FirstGame>::default(),
        Demonstration::Strategies => Box::new(strategies::Strategies::new(solution)),
        Demonstration::YesOrNo => Box::new(yes_or_no::YesOrNo::new(solution)),
        Demonstration::Trace(program, _) => Box::new(tracing::Tracing::new(program, solution.row())),
        Demonstration::Picture(idea, _) => Box::new(picture::Picture::new(idea, solution)),
        Demonstration::ReadBack => Box::<read_back::ReadBack>::default(),
        Demonstration::NewRule => Box::new(new_rule::NewRule::new(solution)),
        Demonstration::Recipe => Box::new(recipe::Recipe::new(step)),
        Demonstration::Typing => Box::<typing::Typing>::default(),
        Demonstration::WrittenWell => Box::new(written_well::WrittenWell),
        Demonstration::Work => Box::new(work_plot::WorkPlot),
        Demonstration::OnePass => Box::new(one_pass::OnePass::new(solution.row())),
    }
}
