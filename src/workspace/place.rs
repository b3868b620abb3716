//! Where the reader stands within a step of the Lesson, and the clicker's way through it.
//!
//! That way is the text, the demonstration, the question and the answer. A question that the
//! demonstration would give away comes before it.

use std::mem::take;

use serde::{Deserialize, Serialize};

use crate::teaching::lesson::{Demonstration, STEPS};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Direction {
    Forward,
    Back,
}

impl Direction {
    /// The neighbour of `index` among `count` things, if it has one on this side.
    pub fn beside(self, index: usize, count: usize) -> Option<usize> {
        index.checked_add_signed(if self == Self::Forward { 1 } else { -1 }).filter(|&next| next < count)
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Stage {
    /// The text, and the demonstration from its start to its end.
    #[default]
    Demonstration,
    Question,
    Answer,
}

/// The end of a demonstration that has not been measured yet.
const END: usize = usize::MAX;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Place {
    /// It is stored by its name, beside the game.
    #[serde(skip)]
    pub step: usize,
    /// An index into the step's views.
    pub view: usize,
    pub stage: Stage,
    /// How far the demonstration has run.
    pub moment: usize,
    /// The reader's latest reply to the question.
    pub reply: Option<String>,
    /// What the reader has made in the demonstration, such as moves, in its own notation.
    #[serde(default)]
    pub made: String,
    last: usize,
    /// Where the clicker stops, besides the two ends.
    #[serde(skip)]
    stops: Vec<usize>,
}

impl Place {
    pub fn start_of(step: usize) -> Self {
        Self { step: step.min(STEPS.len() - 1), ..Self::default() }
    }

    pub(super) fn end_of(step: usize) -> Self {
        Self { view: STEPS[step].main_views - 1, stage: Stage::Answer, moment: END, ..Self::start_of(step) }
    }

    /// To the start of the step, with what the reader has made.
    pub(super) fn rewind(&mut self) {
        *self = Self { made: take(&mut self.made), ..Self::start_of(self.step) };
    }

    pub fn is_measured_as(&self, last: usize, stops: &[usize]) -> bool {
        self.last == last && self.stops == stops && self.moment <= last
    }

    /// Whether it differs from an `earlier` place only in having been measured.
    pub fn is_as_far_as(&self, earlier: &Self) -> bool {
        let mut earlier = earlier.clone();
        earlier.measure(self.last, self.stops.clone());
        *self == earlier
    }

    pub fn measure(&mut self, last: usize, stops: Vec<usize>) {
        (self.moment, self.last, self.stops) = (self.moment.min(last), last, stops);
    }

    pub fn asks_first(&self) -> bool {
        STEPS[self.step].asks_first
    }

    pub fn demonstration(&self) -> Demonstration {
        STEPS[self.step].views[self.view].1
    }

    pub fn has_begun(&self) -> bool {
        self.moment > 0 || self.view > 0
    }

    fn can_demonstrate(&self, direction: Direction) -> bool {
        let main_views = STEPS[self.step].main_views;
        match direction {
            Direction::Forward => self.moment < self.last || self.view + 1 < main_views,
            Direction::Back => self.moment > 0 || (1..main_views).contains(&self.view),
        }
    }

    /// Whether the question is still a guess at what the demonstration will show.
    pub fn is_predicting(&self) -> bool {
        self.asks_first() && self.stage != Stage::Answer && self.can_demonstrate(Direction::Forward)
    }

    /// Whether the class has come as far as the demonstration's result.
    pub fn has_ended(&self) -> bool {
        let is_past = self.stage == Stage::Answer || self.stage == Stage::Question && !self.asks_first();
        is_past || self.moment >= self.last.max(1)
    }

    /// Whether the class has come as far as the question.
    pub fn has_been_asked(&self) -> bool {
        self.has_ended() || self.stage == Stage::Question || self.asks_first() && self.has_begun()
    }

    /// Where a press of the clicker leads, unless it leads out of the step.
    pub(super) fn after(&self, direction: Direction) -> Option<Self> {
        use Direction::{Back, Forward};
        use Stage::{Answer, Demonstration, Question};
        let (goes_on, asks_first) = (self.can_demonstrate(direction), self.asks_first());
        let stage = match (direction, self.stage) {
            (Forward, Demonstration) if asks_first && !self.has_begun() => Question,
            (_, Demonstration) if goes_on => return Some(self.demonstrated(direction)),
            (Forward, Demonstration) if asks_first => Answer,
            (Forward, Demonstration) => Question,
            (Forward, Question) if asks_first && goes_on => return Some(self.demonstrated(direction)),
            (Forward, Question) => Answer,
            (Back, Answer) if asks_first && self.has_begun() => Demonstration,
            (Back, Answer) => Question,
            (Back, Question) => Demonstration,
            (Forward, Answer) | (Back, Demonstration) => return None,
        };
        Some(Self { stage, ..self.clone() })
    }

    /// With the demonstration one stop on or back, through all its main views.
    fn demonstrated(&self, direction: Direction) -> Self {
        let (mut place, mut stops) = (self.clone(), self.stops.iter().copied());
        match direction {
            Direction::Forward if self.moment >= self.last => place.look_at(self.view + 1),
            Direction::Forward => place.moment = stops.find(|&stop| stop > self.moment).unwrap_or(self.last),
            Direction::Back if self.moment == 0 => (place.view, place.moment) = (self.view - 1, END),
            Direction::Back => place.moment = stops.rfind(|&stop| stop < self.moment).unwrap_or(0),
        }
        let is_back_at_question = self.asks_first() && !place.has_begun();
        place.stage = if is_back_at_question { Stage::Question } else { Stage::Demonstration };
        place
    }

    pub fn look_at(&mut self, view: usize) {
        let before = self.demonstration().without_pane();
        self.view = view;
        if self.demonstration().without_pane() != before {
            (self.moment, self.last) = (0, 0);
        }
    }
}
