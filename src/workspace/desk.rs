//! One game, and the rows that may stand in front of it.

use std::collections::{HashMap, HashSet};
use std::sync::Arc;

use super::answers::Answers;
use super::document::{Document, Lines};
use super::place::Place;
use super::sitting::{Choices, Sitting};
use super::typed::Hindrance;
use crate::formats::{GameRecord, Mode, SavedView, Seat};
use crate::game::{ByPlayer, Row};
use crate::solver::{Reading, Strategy};
use crate::table::{Curtain, Table};
use crate::teaching::lesson::STEPS;
use crate::teaching::practice::Attempts;

/// The user has one, and a class has one for each of its games.
///
/// It shows the mode's scratch game, or else the lesson step's row, or else its own game.
#[derive(Clone)]
pub struct Desk {
    pub(super) own: Sitting,
    pub(super) mode: Mode,
    /// Which of the lesson step's rows is chosen, unless the step is taken on the desk's own game.
    pub(super) step_row: Option<(usize, Sitting)>,
    /// The prepared step and its row as they were, while a class is at another.
    pub(super) bookmark: Option<(Option<usize>, Sitting)>,
    /// In the Lesson, and in a mode to which a class has taken the step's row along.
    pub(super) is_at_lesson: bool,
    /// It is a class's, and was prepared in another mode.
    pub(super) is_lesson_a_detour: bool,
    pub(super) scratch: HashMap<Mode, Sitting>,
    /// On rules or a recurrence that the desk's own game no longer has.
    pub(super) waiting_scratch: Vec<(Mode, Sitting)>,
    /// Every new row opens with its answers hidden.
    pub(super) keeps_hiding: bool,
    /// These are hidden with the answers, in whichever game they stand.
    pub(super) hidden_recurrences: HashSet<Lines>,
}

impl Desk {
    pub(super) fn new(document: Document, view: SavedView, attempts: Attempts) -> Self {
        let mut desk = Self {
            hidden_recurrences: view.hides_formula.then(|| document.lines()).into_iter().collect(),
            own: Sitting::new(document, view.into(), view.lesson_step, view.hides_answers),
            mode: view.mode,
            step_row: None,
            bookmark: None,
            is_at_lesson: view.mode == Mode::Lesson,
            is_lesson_a_detour: false,
            scratch: HashMap::new(),
            waiting_scratch: Vec::new(),
            keeps_hiding: view.hides_answers,
        };
        desk.own.answers = Answers::covered(attempts);
        desk.choose_row(view.lesson_row);
        desk
    }

    /// A view of another mode leaves the Lesson at the step that it has here.
    pub(super) fn with_own_step(&self, view: SavedView) -> SavedView {
        match view.mode {
            Mode::Lesson => view,
            _ => SavedView { lesson_step: self.own.place.step, lesson_row: Some(0), ..view },
        }
    }

    pub fn mode(&self) -> Mode {
        self.mode
    }

    /// The game that Back to my game returns to.
    pub fn own(&self) -> &Document {
        &self.own.document
    }

    pub(super) fn shown(&self) -> &Sitting {
        let step_row = self.step_row.as_ref().filter(|_| self.is_at_lesson).map(|(_, sitting)| sitting);
        self.scratch.get(&self.mode).or(step_row).unwrap_or(&self.own)
    }

    pub(super) fn shown_mut(&mut self) -> &mut Sitting {
        let step_row = self.step_row.as_mut().filter(|_| self.is_at_lesson).map(|(_, sitting)| sitting);
        self.scratch.get_mut(&self.mode).or(step_row).unwrap_or(&mut self.own)
    }

    /// The game on screen.
    pub fn document(&self) -> &Document {
        self.shown().document_in(self.mode)
    }

    /// What stands in for it, dimmed, while its formula has no table.
    pub fn last_good(&self) -> Option<&Document> {
        let last_good = self.document().hindrance().and(self.shown().last_good.as_ref())?;
        // What has been revealed of a hidden recurrence is known only of the one on screen.
        let may_be_unseen = self.hides_recurrence_of(last_good)
            && last_good.lines() != self.document().lines()
            && !self.curtain().shows_verdict();
        (last_good.hindrance().is_none() && !may_be_unseen).then_some(last_good)
    }

    /// The same as the mode takes it: the Lesson is about the usual game, whatever the rules.
    pub fn document_as_taught(&self) -> Document {
        let document = self.document();
        if self.mode == Mode::Lesson { Document::from_row(document.row().clone()) } else { document.clone() }
    }

    pub fn curtain(&self) -> &Curtain {
        &self.shown().curtains[self.mode as usize]
    }

    /// The table behind that curtain, in any reading.
    pub fn table(&self) -> Arc<dyn Table> {
        self.shown().table_in(self.mode)
    }

    /// Why the mode has nothing to show of the formula.
    pub fn hindrance(&self) -> Option<Hindrance<'_>> {
        let document = self.document();
        let hindrance = match self.mode {
            Mode::Lesson => return None,
            Mode::Play if document.is_the_game() => return None,
            Mode::Play => document.hindrance().unwrap_or(Hindrance::NotTheGame),
            Mode::Explore | Mode::Practice | Mode::Code => document.hindrance()?,
        };
        match hindrance {
            Hindrance::Fault(_) if self.holds_back_recurrence() => Some(Hindrance::HiddenFault),
            hindrance => Some(hindrance),
        }
    }

    pub fn choices(&self) -> Choices {
        self.shown().choices
    }

    pub fn reading(&self) -> Reading {
        let Choices { reading, exercise_reading, .. } = self.choices();
        let chosen = if self.mode == Mode::Practice { exercise_reading } else { reading };
        chosen.under(self.document().rules())
    }

    /// A strategy that makes no sense under the rules gives way to one that does.
    pub fn seats(&self) -> ByPlayer<Seat> {
        let (ByPlayer { first, second }, rules) = (self.choices().seats, self.document().rules());
        let fitting = |seat: Strategy| if seat.goes_with(rules) { seat } else { Strategy::Left };
        ByPlayer { first: first.map(fitting), second: second.map(fitting) }
    }

    pub fn place(&self) -> &Place {
        &self.shown().place
    }

    pub(super) fn take_in(&mut self, attempts: &Attempts, lesson_step: usize) {
        self.take_in_answers(attempts);
        let is_busy = self.played_in_the_lesson().is_some() || self.scratch.contains_key(&Mode::Lesson);
        if lesson_step > self.own.place.step && !is_busy {
            self.choose_step(Place::start_of(lesson_step));
        }
    }

    pub fn is_scratch(&self) -> bool {
        self.scratch.contains_key(&self.mode)
    }

    /// Whether the scratch game is one that was typed over a lesson step's row.
    pub(super) fn is_over_a_steps_row(&self) -> bool {
        self.is_scratch() && self.mode == Mode::Lesson && self.step_row.is_some()
    }

    /// Whether Play shows moves that the game itself does not hold.
    pub fn shows_moves(&self) -> bool {
        self.mode == Mode::Play && self.shown().has_moves()
    }

    /// The rows that the Lesson offers just now.
    pub fn offered_rows(&self) -> &'static [Row] {
        if self.mode == Mode::Lesson { &STEPS[self.own.place.step].rows } else { &[] }
    }

    /// Which of the lesson step's rows stands in for the desk's own game.
    pub fn chosen_row(&self) -> Option<usize> {
        self.step_row.as_ref().filter(|_| self.is_at_lesson).map(|&(index, _)| index)
    }

    fn has_words_for_lesson(&self) -> bool {
        self.own().has_words_for_lesson && !self.is_lesson_a_detour
    }

    /// The desk's own game, while its title and question are about what is on screen.
    pub fn words(&self) -> Option<&Document> {
        let is_meant = match self.mode {
            Mode::Lesson => self.has_words_for_lesson() && !self.is_scratch(),
            _ => self.document().is_same_problem(self.own()),
        };
        is_meant.then(|| self.own())
    }

    /// Whether the mode keeps room for one, which a scratch row leaves as it is.
    pub fn has_question(&self) -> bool {
        !self.own().question().trim().is_empty() && (self.mode != Mode::Lesson || self.has_words_for_lesson())
    }

    /// A row with moves or piles that would go with the desk, and are in no file.
    pub fn unfiled_work(&self) -> Option<&Row> {
        let own = Some(&self.own).filter(|own| own.has_moves());
        let waiting = self.waiting_scratch.iter().map(|(_, sitting)| sitting);
        let mut work = self.scratch.values().chain(waiting).chain(own).chain(self.played_in_the_lesson());
        work.next().map(|sitting| sitting.document.row())
    }

    fn played_in_the_lesson(&self) -> Option<&Sitting> {
        let step_row = self.step_row.as_ref().map(|(_, sitting)| sitting);
        step_row.into_iter().chain([&self.own]).find(|sitting| !sitting.place.made.is_empty())
    }

    /// What Save records: the mode on screen, and how that mode is set up.
    pub fn view(&self) -> SavedView {
        let (Choices { seats, exercise, .. }, hides_formula) =
            (self.choices(), self.hides_recurrence_of(self.own()));
        let (mode, reading, hides_answers) = (self.mode, self.reading(), self.curtain().is_down());
        let view = SavedView { mode, reading, hides_answers, hides_formula, ..SavedView::default() };
        match mode {
            Mode::Lesson => {
                SavedView { lesson_step: self.place().step, lesson_row: self.chosen_row(), ..view }
            }
            Mode::Play => SavedView { seats, ..view },
            Mode::Practice => SavedView { exercise, ..view },
            Mode::Explore | Mode::Code => view,
        }
    }

    /// What a game that brings no view opens in. It is to be seen, so it takes the place of a step's row.
    pub fn view_to_pass_on(&self) -> SavedView {
        let view = self.view();
        SavedView { lesson_row: None, hides_formula: view.hides_formula && view.hides_answers, ..view }
    }

    /// The game as it is shown, which is what a link holds.
    pub fn as_shown(&self) -> GameRecord {
        let mut view = self.view();
        view.lesson_row.take_if(|_| self.is_scratch());
        let shown = if view.lesson_row.is_some() { self.own() } else { self.document() };
        view.hides_formula = self.hides_recurrence_of(shown);
        let (title, question) = self.words().map_or(("", ""), |words| (words.title(), words.question()));
        GameRecord {
            title: title.into(),
            question: question.into(),
            notes: String::new(),
            view,
            ..shown.record()
        }
    }

    pub(super) fn new_sitting(&self, document: Document) -> Sitting {
        let mut sitting = Sitting::new(document, self.choices(), self.own.place.step, self.keeps_hiding);
        sitting.answers = Answers::covered(self.attempts().clone());
        sitting
    }

    pub(super) fn try_game(&mut self, document: Document) {
        if document.view().hides_answers {
            self.hide_new_rows();
        }
        let mut sitting = self.new_sitting(document);
        if sitting.document.view().hides_formula {
            self.hidden_recurrences.insert(sitting.document.lines());
        } else if sitting.document.lines() == self.document().lines() {
            sitting.lines_shown = self.shown().lines_shown;
            self.keep_in_view(&mut sitting, false);
        }
        self.scratch.insert(self.mode, sitting);
    }

    pub(super) fn choose_mode(&mut self, mode: Mode) {
        (self.mode, self.is_at_lesson) = (mode, mode == Mode::Lesson);
    }

    pub(super) fn choose_step(&mut self, place: Place) {
        for sitting in self.scratch.values_mut().chain([&mut self.own]) {
            sitting.place = Place::start_of(place.step);
            sitting.curtains[Mode::Lesson as usize] = Curtain::new(self.keeps_hiding);
        }
        self.step_row = None;
        self.choose_row(Some(0));
        self.shown_mut().move_to(place);
    }

    pub(super) fn choose_row(&mut self, index: Option<usize>) {
        self.scratch.remove(&Mode::Lesson);
        if index == self.step_row.as_ref().map(|&(chosen, _)| chosen) {
            return;
        }
        let row = index.and_then(|index| STEPS[self.own.place.step].rows.get(index));
        self.step_row = index.zip(row.map(|row| self.new_sitting(Document::from_row(row.clone()))));
    }

    pub(super) fn has_bookmark(&self) -> bool {
        self.bookmark.is_some()
    }

    /// Remembers the step and its row as they are, unless an earlier one waits.
    pub(super) fn set_bookmark(&mut self) {
        let (row, sitting) =
            self.step_row.as_ref().map_or((None, &self.own), |(row, sitting)| (Some(*row), sitting));
        self.bookmark.get_or_insert_with(|| (row, sitting.clone()));
    }

    pub(super) fn go_to_bookmark(&mut self) {
        let Some((row, sitting)) = self.bookmark.take() else { return };
        self.choose_step(Place::start_of(sitting.place.step));
        if row.is_none() {
            self.own.place = sitting.place.clone();
            self.own.curtains[Mode::Lesson as usize] = sitting.curtains[Mode::Lesson as usize].clone();
        }
        self.step_row = row.map(|row| (row, sitting));
    }
}
