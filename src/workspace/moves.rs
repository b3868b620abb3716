//! The moves that are made in Play, which are no part of the game until the user keeps them.

use std::mem::replace;

use super::document::Document;
use super::history::Gesture;
use super::place::Direction;
use crate::game::{Row, Rules, Takes};

const ALL: usize = usize::MAX;

/// Those on one row under one set of rules.
#[derive(Clone)]
pub struct Moves {
    row: Row,
    rules: Rules,
    /// Until a move is made, Play shows the game's own line.
    line: Option<Takes>,
    /// How many of them the review shows.
    pub shown: usize,
    earlier: Vec<Option<Takes>>,
    later: Vec<Option<Takes>>,
    gesture: Option<Gesture>,
}

impl Moves {
    pub fn none_on(game: &Document) -> Self {
        let (row, rules, shown) = (game.row().clone(), game.rules(), game.step());
        Self { row, rules, line: None, shown, earlier: Vec::new(), later: Vec::new(), gesture: None }
    }

    pub fn fit(&self, game: &Document) -> bool {
        (&self.row, self.rules) == (game.row(), game.rules())
    }

    pub fn line(&self) -> Option<&Takes> {
        self.line.as_ref()
    }

    /// Whether there is anything to show or to redo.
    pub fn are_worth_keeping(&self) -> bool {
        self.line.is_some() || !self.later.is_empty()
    }

    /// Lines that follow each other with the same `gesture` are one undo step.
    pub fn play(&mut self, line: Takes, gesture: Option<Gesture>) {
        let before = self.line.replace(line);
        if replace(&mut self.gesture, gesture) != gesture || gesture.is_none() {
            self.earlier.push(before);
        }
        self.later.clear();
        self.shown = ALL;
    }

    pub fn end_gesture(&mut self) {
        self.gesture = None;
    }

    pub fn without_history(&self) -> Self {
        Self { earlier: Vec::new(), later: Vec::new(), gesture: None, ..self.clone() }
    }

    pub fn can_step(&self, direction: Direction) -> bool {
        let lines = if direction == Direction::Back { &self.earlier } else { &self.later };
        !lines.is_empty()
    }

    /// Undo or Redo.
    pub fn step(&mut self, direction: Direction) {
        let (from, to) = match direction {
            Direction::Back => (&mut self.earlier, &mut self.later),
            Direction::Forward => (&mut self.later, &mut self.earlier),
        };
        if let Some(line) = from.pop() {
            to.push(replace(&mut self.line, line));
            (self.shown, self.gesture) = (ALL, None);
        }
    }
}
