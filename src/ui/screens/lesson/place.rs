//! Where the reader stands within a step, and the clicker's way through it.
//!
//! That way is the text, the demonstration, the question and the answer. A question that the
//! demonstration would give away comes before it.

use super::layout::Attention;
use super::playhead::Playhead;
use crate::teaching::lesson::{Demonstration, STEPS};
use crate::ui::state::scene::Direction;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Stage {
    /// The text, and the demonstration from its start to its end.
    #[default]
    Demonstration,
    Question,
    Answer,
}

#[derive(Default)]
pub struct Place {
    pub step: usize,
    /// An index into the step's views.
    pub view: usize,
    pub stage: Stage,
    pub playhead: Playhead,
}

/// What a press does within a step.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Press {
    Demonstrates,
    Reaches(Stage),
    LeavesStep,
}

impl Place {
    pub fn start_of(step: usize) -> Self {
        Self { step, ..Self::default() }
    }

    pub fn end_of(step: usize) -> Self {
        Self { step, view: STEPS[step].main_views - 1, stage: Stage::Answer, playhead: Playhead::at_end() }
    }

    fn asks_first(&self) -> bool {
        STEPS[self.step].asks_first
    }

    pub fn demonstration(&self) -> Demonstration {
        STEPS[self.step].views[self.view].1
    }

    fn has_begun(&self) -> bool {
        !self.playhead.is_at_start() || self.view > 0
    }

    fn can_demonstrate(&self, direction: Direction) -> bool {
        let main_views = STEPS[self.step].main_views;
        match direction {
            Direction::Forward => !self.playhead.is_at_end() || self.view + 1 < main_views,
            Direction::Back => !self.playhead.is_at_start() || (1..main_views).contains(&self.view),
        }
    }

    /// Whether the question is still a guess at what the demonstration will show.
    pub fn is_predicting(&self) -> bool {
        self.asks_first() && self.stage != Stage::Answer && self.can_demonstrate(Direction::Forward)
    }

    /// Whether the class has come as far as the demonstration's result.
    pub fn has_ended(&self) -> bool {
        let is_past = self.stage == Stage::Answer || self.stage == Stage::Question && !self.asks_first();
        is_past || self.playhead.is_at_end() && !self.playhead.is_at_start()
    }

    /// Whether the class has come as far as the question.
    pub fn has_been_asked(&self) -> bool {
        self.has_ended() || self.stage == Stage::Question || self.asks_first() && self.has_begun()
    }

    pub fn attention(&self) -> Attention {
        match self.stage {
            Stage::Demonstration if !self.has_begun() => Attention::Text,
            Stage::Demonstration if self.demonstration().has_controls() => Attention::Controls,
            Stage::Demonstration if !self.asks_first() => Attention::Text,
            _ => Attention::Question,
        }
    }

    pub fn effect_of(&self, direction: Direction) -> Press {
        use Direction::{Back, Forward};
        use Stage::{Answer, Demonstration, Question};
        let (goes_on, asks_first) = (self.can_demonstrate(direction), self.asks_first());
        match (direction, self.stage) {
            (Forward, Demonstration) if asks_first && !self.has_begun() => Press::Reaches(Question),
            (_, Demonstration) if goes_on => Press::Demonstrates,
            (Forward, Demonstration) => Press::Reaches(if asks_first { Answer } else { Question }),
            (Forward, Question) if asks_first && goes_on => Press::Demonstrates,
            (Forward, Question) => Press::Reaches(Answer),
            (Back, Answer) if asks_first && self.has_begun() => Press::Reaches(Demonstration),
            (Back, Answer) => Press::Reaches(Question),
            (Back, Question) => Press::Reaches(Demonstration),
            (Forward, Answer) | (Back, Demonstration) => Press::LeavesStep,
        }
    }

    /// Takes the demonstration one stop on or back, through all its main views.
    pub fn demonstrate(&mut self, direction: Direction) {
        match direction {
            Direction::Forward if self.playhead.is_at_end() => self.look_at(self.view + 1),
            Direction::Back if self.playhead.is_at_start() => {
                (self.view, self.playhead) = (self.view - 1, Playhead::at_end())
            }
            _ => self.playhead.press(direction),
        }
        let is_back_at_question = self.asks_first() && !self.has_begun();
        self.stage = if is_back_at_question { Stage::Question } else { Stage::Demonstration };
    }

    pub fn look_at(&mut self, view: usize) {
        let before = self.demonstration().without_pane();
        self.view = view;
        if self.demonstration().without_pane() != before {
            self.playhead = Playhead::default();
        }
    }
}
