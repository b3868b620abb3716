//! A game, with all that has been revealed or reached on it.

use std::mem::replace;
use std::sync::Arc;

use super::answers::Answers;
use super::document::{Document, Lines};
use super::moves::Moves;
use super::place::Place;
use crate::formats::{Mode, SavedView, Seat};
use crate::game::ByPlayer;
use crate::solver::Reading;
use crate::table::{Curtain, GameTable, Reveal, Table};
use crate::teaching::lesson::STEPS;
use crate::teaching::practice::Task;

const MOST_EARLIER_ROWS: usize = 100;
const ALL_LINES: usize = usize::MAX;

/// How the user has set up the modes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Choices {
    /// As chosen. The rules may not allow it just now.
    pub reading: Reading,
    pub seats: ByPlayer<Seat>,
    pub exercise: Task,
    pub exercise_reading: Reading,
}

impl From<SavedView> for Choices {
    fn from(SavedView { reading, seats, exercise, .. }: SavedView) -> Self {
        let exercise_reading = if reading == Reading::MoverScore { reading } else { Reading::MoverLead };
        Self { reading, seats, exercise, exercise_reading }
    }
}

/// How many lines of a hidden recurrence each mode has revealed.
#[derive(Clone, Copy, Default, PartialEq)]
pub struct LinesShown {
    pub in_explore: usize,
    pub in_practice: usize,
}

impl LinesShown {
    pub fn seen_in(self, mode: Mode) -> usize {
        if mode == Mode::Practice { self.in_practice } else { self.in_explore }
    }
}

/// It only ever moves whole. Each mode has its own part, so a visit to one disturbs no other.
#[derive(Clone)]
pub struct Sitting {
    pub(super) document: Document,
    /// The last form of it that had a table.
    pub(super) last_good: Option<Document>,
    moves: Moves,
    /// On rows that have been edited since. They come back with their row.
    earlier_moves: Vec<Moves>,
    /// It follows from the document and the moves.
    in_play: Document,
    /// By mode.
    pub(super) curtains: [Curtain; Mode::ALL.len()],
    /// Of its recurrence, if the desk hides that. New inputs leave them shown.
    pub(super) lines_shown: LinesShown,
    pub(super) answers: Answers,
    pub(super) place: Place,
    pub(super) choices: Choices,
    pub(super) has_been_on_screen: bool,
    /// A class has taken this scratch row along from another mode.
    pub(super) has_come_along: bool,
}

impl Sitting {
    pub fn new(document: Document, choices: Choices, lesson_step: usize, is_hidden: bool) -> Self {
        let mut sitting = Self {
            moves: Moves::none_on(&document),
            in_play: document.copy(),
            document,
            last_good: None,
            earlier_moves: Vec::new(),
            curtains: Mode::ALL.map(|_| Curtain::new(false)),
            place: Place::start_of(lesson_step),
            lines_shown: LinesShown::default(),
            answers: Answers::default(),
            choices,
            has_been_on_screen: false,
            has_come_along: false,
        };
        if is_hidden {
            sitting.hide();
            // Play's review starts where the hidden replay does.
            sitting.forget_moves();
        }
        sitting
    }

    /// The same game, as far revealed and played, to be changed in this one's place.
    pub fn copy(&self) -> Self {
        Self { document: self.document.copy(), ..self.clone() }
    }

    pub fn document_in(&self, mode: Mode) -> &Document {
        if mode == Mode::Play { &self.in_play } else { &self.document }
    }

    pub fn go_to(&mut self, mode: Mode, step: usize) {
        if mode == Mode::Play {
            self.change_moves(|moves| moves.shown = step);
        } else {
            self.document.go_to(step);
        }
    }

    pub fn end_gesture(&mut self) {
        self.document.end_gesture();
        self.moves.end_gesture();
    }

    pub fn moves(&self) -> &Moves {
        &self.moves
    }

    /// Whether moves have been made in Play that the game itself does not hold.
    pub fn has_moves(&self) -> bool {
        self.in_play.played_moves() != self.document.played_moves()
    }

    pub fn forget_moves(&mut self) {
        let none = Moves::none_on(&self.document);
        self.change_moves(|moves| *moves = none);
    }

    /// Every change of the moves or of the game ends here, so that Play always shows the one on the other.
    pub fn change_moves(&mut self, change: impl FnOnce(&mut Moves)) {
        if !self.moves.fit(&self.document) {
            let earlier = self.earlier_moves.extract_if(.., |moves| moves.fit(&self.document)).next();
            let left = replace(&mut self.moves, earlier.unwrap_or_else(|| Moves::none_on(&self.document)));
            self.earlier_moves.splice(..0, Some(left).filter(Moves::are_worth_keeping));
            self.earlier_moves.truncate(MOST_EARLIER_ROWS);
        }
        change(&mut self.moves);
        let before =
            replace(&mut self.in_play, self.document.with_moves(self.moves.line(), self.moves.shown));
        if before.played_moves() != self.in_play.played_moves() {
            self.cover_again(Mode::Play);
        }
    }

    /// Every change of the game goes through here, so that nothing outlives the problem that it is about.
    pub fn change<Outcome>(
        &mut self,
        is_drag: bool,
        change: impl FnOnce(&mut Document) -> Outcome,
    ) -> Outcome {
        let before = self.document.clone();
        let outcome = change(&mut self.document);
        // A hidden replay never lands on another line or step, which may be the end of the optimal game.
        let has_jumped =
            (self.document.played_moves(), self.document.step()) != (before.played_moves(), before.step());
        if has_jumped && !self.curtains[Mode::Explore as usize].shows_verdict() {
            self.document.go_to(0);
        }
        self.change_moves(|_| {});
        if self.document.is_same_problem(&before) {
            return outcome;
        }
        self.has_been_on_screen = false;
        self.place.rewind();
        // The Lesson goes by the row alone.
        if self.document.row() != before.row() {
            self.place.made.clear();
        }
        if self.lines_shown != LinesShown::default() && self.document.lines() != before.lines() {
            self.lines_shown = LinesShown::default();
        }
        // A dragged pile is the same game, whose table the class is to see following.
        let follows = is_drag && self.document.has_the_cells_of(&before);
        let last_good = before.hindrance().is_none().then(|| before.copy()).or(self.last_good.take());
        self.last_good = self.document.hindrance().and(last_good);
        let stale = Mode::ALL.into_iter().filter(|&mode| !follows || mode != Mode::Explore);
        stale.for_each(|mode| self.cover_again(mode));
        outcome
    }

    /// A mode sets up only itself.
    pub fn choose(&mut self, mode: Mode, Choices { reading, seats, exercise, exercise_reading }: Choices) {
        let own = self.choices;
        self.choices = match mode {
            Mode::Explore => Choices { reading, ..own },
            Mode::Play => Choices { seats, ..own },
            Mode::Practice => Choices { exercise, exercise_reading, ..own },
            Mode::Lesson | Mode::Code => own,
        };
        // The readings of the game's own recurrence have only the base case in common.
        if self.choices.reading != own.reading
            && self.document.typed().is_none()
            && self.lines_shown.in_explore != ALL_LINES
        {
            self.show_lines(mode, self.lines_shown.in_explore.min(1));
        }
    }

    /// The one that the mode's curtain hangs over, in any reading. Play's review shows the game's own.
    pub fn table_in(&self, mode: Mode) -> Arc<dyn Table> {
        match mode {
            Mode::Play => GameTable::shared(self.document.solution(), Reading::default()),
            _ => self.document.table(Reading::default()),
        }
    }

    pub fn reveal(&mut self, mode: Mode, reveal: Reveal) {
        if mode == Mode::Play || self.document.hindrance().is_none() {
            let table = self.table_in(mode);
            self.curtains[mode as usize].reveal(&*table, reveal);
        }
    }

    /// Covers the last thing that was revealed.
    pub fn take_back(&mut self, mode: Mode) {
        let table = self.table_in(mode);
        self.curtains[mode as usize].take_back(&*table);
    }

    /// Within the step that the sitting is at.
    pub fn move_to(&mut self, mut place: Place) {
        place.step = self.place.step;
        if place.view < STEPS[place.step].views.len() {
            self.place = place;
        }
    }

    pub fn hide(&mut self) {
        Mode::ALL.into_iter().for_each(|mode| self.hide_in(mode));
    }

    /// A mode that was hidden already keeps what has been revealed in it.
    pub fn hide_in(&mut self, mode: Mode) {
        if !self.curtains[mode as usize].is_down() {
            self.curtains[mode as usize] = Curtain::new(true);
            self.show_lines(mode, 0);
            self.cover_again(mode);
        }
    }

    /// Those that tell its recurrence from others, and those that the chosen reading shows.
    pub fn both_forms(&self) -> [Lines; 2] {
        [self.document.lines(), self.document.lines_in(self.choices.reading.under(self.document.rules()))]
    }

    /// Of its recurrence in the chosen reading. A text that cannot be read is one line.
    pub fn line_count(&self) -> usize {
        let reading = self.choices.reading.under(self.document.rules());
        self.document.recurrence(reading).map_or(1, |formula| formula.lines.len())
    }

    pub fn has_unseen_lines(&self, mode: Mode) -> bool {
        !self.curtains[mode as usize].shows_verdict() && self.lines_shown.seen_in(mode) < self.line_count()
    }

    pub fn show_recurrence(&mut self, mode: Mode) {
        self.show_lines(mode, ALL_LINES);
    }

    /// Once it is whole, it is so in every reading.
    pub fn show_lines(&mut self, mode: Mode, lines: usize) {
        let lines = if lines > 0 && lines >= self.line_count() { ALL_LINES } else { lines };
        match mode {
            Mode::Explore => self.lines_shown.in_explore = lines,
            Mode::Practice => self.lines_shown.in_practice = lines,
            Mode::Lesson | Mode::Play | Mode::Code => {}
        }
    }

    pub fn show(&mut self, mode: Mode) {
        self.curtains[mode as usize] = Curtain::new(false);
    }

    /// Takes back all that has been revealed in a mode, if its answers are hidden.
    pub fn cover_again(&mut self, mode: Mode) {
        if self.curtains[mode as usize].is_down() {
            self.curtains[mode as usize] = Curtain::new(true);
            match mode {
                Mode::Explore => {
                    self.last_good.iter_mut().chain([&mut self.document]).for_each(|game| game.go_to(0))
                }
                Mode::Lesson => self.place.rewind(),
                Mode::Practice => self.answers.cover(),
                Mode::Play | Mode::Code => {}
            }
        }
    }
}
