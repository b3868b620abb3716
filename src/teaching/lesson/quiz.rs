//! A step's question, and what is said to the reader's reply.

use crate::solver::{MoveOption, Solution};
use crate::teaching::practice::Feedback;
use crate::text::{signed, whole_number};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ReplyKind {
    /// One of the replies, each on a button.
    Choice,
    Number,
    /// Its `i` and its `j`.
    Cell,
}

/// A reply that the lesson expects.
pub struct Guess {
    pub given: String,
    /// Nothing for a right one.
    pub why_not: Option<String>,
}

pub struct Quiz {
    pub question: String,
    pub kind: ReplyKind,
    pub replies: Vec<Guess>,
}

impl Guess {
    /// The first moves of the usual game.
    pub(super) fn for_each_end(solution: &Solution) -> Vec<Self> {
        let Some(decision) = solution.decision(solution.row().range()) else { return Vec::new() };
        let reply = |&option: &MoveOption| Self {
            given: format!("{}: {}", option.take.name(), signed(option.stones)),
            why_not: (!decision.is_best(option))
                .then(|| "First can do better. Play it out, and watch what Second gets.".into()),
        };
        decision.options.iter().map(reply).collect()
    }
}

impl Quiz {
    pub fn respond(&self, given: &str) -> Feedback {
        let numbers = self.numbers_in(given);
        if let Err(advice) = numbers
            && self.kind != ReplyKind::Choice
        {
            return Feedback::Advice(advice.into());
        }
        let is_meant = |reply: &&Guess| {
            reply.given == given || numbers.is_ok() && self.numbers_in(&reply.given) == numbers
        };
        match self.replies.iter().find(is_meant).map(|reply| reply.why_not.clone()) {
            Some(None) => Feedback::Right("Correct.".into()),
            Some(Some(why_not)) => Feedback::Wrong(why_not),
            None => Feedback::Wrong("Not that. Work it out once more, one step at a time.".into()),
        }
    }

    /// A comma parts the indexes of a cell, and marks the thousands of a number.
    fn numbers_in(&self, text: &str) -> Result<Vec<i128>, &'static str> {
        if self.kind != ReplyKind::Cell {
            return Ok(vec![whole_number(text)?]);
        }
        let indexes: Result<Vec<_>, _> =
            text.replace([',', '(', ')'], " ").split_whitespace().map(whole_number).collect();
        indexes
            .ok()
            .filter(|indexes| indexes.len() == 2)
            .ok_or("Type two indexes, such as 0 2, or click a cell.")
    }
}
