//! Present: a class goes through copies of its games, each on a desk of its own.

use std::collections::BTreeMap;
use std::mem::replace;
use std::sync::Arc;

use super::desk::Desk;
use super::document::Document;
use super::notebook::Notebook;
use super::origin::Origin;
use super::place::{Direction, Place};
use crate::formats::{GameRecord, Mode, SavedView};
use crate::teaching::practice::Attempts;
use crate::text::grouped;

/// A game of a class, and its file.
pub type Filed = (GameRecord, Option<Origin>);

/// The games around the user's own.
#[derive(Clone, Default)]
pub struct Deck {
    pub before: Vec<Filed>,
    pub after: Vec<Filed>,
}

#[derive(Clone)]
pub(super) struct Slide {
    pub desk: Desk,
    /// The view that the game was prepared in.
    pub plan: SavedView,
}

#[derive(Clone)]
pub struct Class {
    games: Arc<Vec<Filed>>,
    /// Which of them is the user's own.
    own: usize,
    at: usize,
    pub(super) slide: Slide,
    /// The other games that the class has been in, as it left them.
    left: BTreeMap<usize, Slide>,
    /// The closing card is up.
    is_over: bool,
    pub(super) has_begun: bool,
    /// A copy of the user's, once the class has changed it.
    pub notebook: Option<Notebook>,
}

impl Slide {
    fn new(game: Document, view: SavedView) -> Self {
        let is_lesson_a_detour = view.mode != Mode::Lesson;
        let desk = Desk { is_lesson_a_detour, ..Desk::new(game, view, Attempts::default()) };
        // The step may have no such row.
        let plan = SavedView { lesson_row: desk.step_row.as_ref().map(|&(row, _)| row), ..view };
        Self { desk, plan }
    }

    /// The user's game as it stands, saved or not, with nothing revealed, played or answered.
    fn of_own_game(desk: &Desk) -> Self {
        let mut slide = Self::new(desk.own().copy(), desk.with_own_step(desk.view()));
        slide.desk.hidden_recurrences = desk.hidden_recurrences.clone();
        if desk.is_scratch() {
            slide.desk.scratch.insert(desk.mode, slide.desk.new_sitting(desk.shown().document.copy()));
        }
        slide
    }
}

impl Class {
    pub(super) fn new(desk: &Desk, deck: Deck) -> Self {
        // The Lesson is a class of its own, whichever example happens to be open behind it.
        let is_lesson = desk.mode == Mode::Lesson && desk.own().origin().is_none();
        let Deck { before, after } = if is_lesson { Deck::default() } else { deck };
        let (own, filed) = (before.len(), (desk.own().record(), desk.own().origin().cloned()));
        let (games, slide) = (Arc::new([before, vec![filed], after].concat()), Slide::of_own_game(desk));
        Self {
            games,
            own,
            at: own,
            slide,
            left: BTreeMap::new(),
            is_over: false,
            has_begun: false,
            notebook: None,
        }
    }

    /// Takes in what the user has done to their own game since the class was left.
    pub(super) fn catch_up(&mut self, desk: &Desk) {
        let filed = (desk.own().record(), desk.own().origin().cloned());
        let is_hidden_by_class = self.desks_mut().any(|in_class| in_class.hides_recurrence_of(desk.own()));
        let slide = self.left.get_mut(&self.own).unwrap_or(&mut self.slide);
        // What the class itself has hidden on the desk is no change of the user's.
        let is_news = !is_hidden_by_class || desk.own().lines() != slide.desk.own().lines();
        if is_news && desk.hides_recurrence_of(desk.own()) {
            slide.desk.hidden_recurrences.insert(desk.own().lines());
        }
        slide.desk.change_own(|document| document.become_copy_of(desk.own()));
        Arc::make_mut(&mut self.games)[self.own] = filed;
    }

    /// Whether the mode on screen is the one that the game was prepared in.
    fn is_in_planned_mode(&self) -> bool {
        self.slide.desk.mode == self.slide.plan.mode
    }

    pub fn index(&self) -> usize {
        self.at
    }

    /// `Game 2 of 4`, where there is more than one game.
    pub fn place_in_words(&self) -> Option<String> {
        (self.games.len() > 1)
            .then(|| format!("Game {} of {}", grouped(self.at + 1), grouped(self.games.len())))
    }

    pub fn is_over(&self) -> bool {
        self.is_over
    }

    pub fn next_title(&self) -> Option<&str> {
        self.games.get(self.at + 1).map(|(game, _)| game.title.as_str())
    }

    /// Whether the class is on another row, at another step or in another mode than was prepared.
    pub fn is_on_a_detour(&self) -> bool {
        self.slide.desk.is_scratch() || self.slide.desk.has_bookmark() || !self.is_in_planned_mode()
    }

    /// Whether a lesson step is one item of a plan, after which the next game comes.
    pub(super) fn has_planned_step(&self) -> bool {
        self.games.len() > 1 && self.slide.plan.mode == Mode::Lesson
    }

    pub(super) fn choose_step(&mut self, place: Place) {
        let is_planned = place.step == self.slide.plan.lesson_step;
        self.turn_in_lesson(is_planned, |desk| desk.choose_step(place));
    }

    pub(super) fn choose_row(&mut self, row: Option<usize>) {
        let Slide { desk, plan, .. } = &self.slide;
        let is_planned = (desk.place().step, row) == (plan.lesson_step, plan.lesson_row);
        self.turn_in_lesson(is_planned, |desk| desk.choose_row(row));
    }

    /// A planned step waits as it is, however the class leaves it and returns.
    fn turn_in_lesson(&mut self, is_planned: bool, turn: impl FnOnce(&mut Desk)) {
        if self.has_planned_step() {
            self.slide.desk.set_bookmark();
        }
        turn(&mut self.slide.desk);
        if is_planned {
            self.slide.desk.go_to_bookmark();
        }
    }

    pub(super) fn is_at_own_game(&self) -> bool {
        self.at == self.own
    }

    /// Makes the game on screen the user's own, and returns it as its file has it.
    pub(super) fn hand_over(&mut self) -> Document {
        self.own = self.at;
        let (game, origin) = self.games[self.at].clone();
        let mut game = Document::new(game, origin);
        game.has_words_for_lesson = self.slide.desk.own().has_words_for_lesson;
        game
    }

    /// The row on screen goes along, so that the class can play it. Only the Lesson brings rows of its own.
    pub(super) fn choose_mode(&mut self, mode: Mode) {
        let Slide { desk, plan } = &mut self.slide;
        let (mut scratch, was_at_lesson) = (desk.scratch.remove(&desk.mode), desk.is_at_lesson);
        scratch.iter_mut().for_each(|scratch| scratch.has_come_along |= mode != desk.mode);
        desk.choose_mode(mode);
        desk.is_at_lesson |= was_at_lesson && mode != plan.mode;
        desk.scratch.extend(scratch.map(|scratch| (mode, scratch)));
    }

    pub(super) fn goes_back_to_step(&self) -> bool {
        self.slide.desk.is_over_a_steps_row() && !self.slide.desk.shown().has_come_along
    }

    /// Returns to the prepared mode too, unless it only has to return to a step's row.
    pub(super) fn go_back(&mut self) {
        let (is_on_a_detour, is_to_step) = (self.is_on_a_detour(), self.goes_back_to_step());
        let desk = &mut self.slide.desk;
        if desk.is_scratch() || !is_on_a_detour {
            desk.go_back();
        }
        if !is_to_step {
            desk.go_to_bookmark();
            self.choose_mode(self.slide.plan.mode);
        }
    }

    /// What is hidden is hidden in every game.
    pub(super) fn desks_mut(&mut self) -> impl Iterator<Item = &mut Desk> {
        self.left.values_mut().chain([&mut self.slide]).map(|slide| &mut slide.desk)
    }

    /// The user's desk comes on the projector when a class ends, so it may show nothing that the class hides.
    pub(super) fn hide_behind(&self, desk: &mut Desk) {
        let (shown, own) = (&self.slide.desk, &self.left.get(&self.own).unwrap_or(&self.slide).desk);
        if shown.keeps_hiding {
            desk.cover();
        }
        let hidden = own.hidden_recurrences.union(&shown.hidden_recurrences);
        hidden.for_each(|lines| desk.hide_recurrence(lines));
    }

    /// Returns false if there is nothing more in that direction.
    pub(super) fn turn(&mut self, direction: Direction) -> bool {
        let Some(next) = direction.beside(self.at, self.games.len()).filter(|_| !self.is_over) else {
            let is_forward = direction == Direction::Forward;
            return replace(&mut self.is_over, is_forward) || is_forward;
        };
        let visited = self.left.remove(&next);
        let goes_back = visited.is_some() && direction == Direction::Back;
        let mut slide = visited.unwrap_or_else(|| {
            let game = &self.games[next].0;
            Slide::new(Document::new(game.clone(), None), self.slide.desk.with_own_step(game.view))
        });
        slide.desk.hide_like(&self.slide.desk, goes_back);
        self.left.insert(replace(&mut self.at, next), replace(&mut self.slide, slide));
        true
    }
}
