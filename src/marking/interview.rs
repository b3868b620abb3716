//! Asks one program its questions, and keeps account of its time.

use super::meaning::{Given, Meaning};
use super::question::{Case, MOST_TIMED_PILES, Question};
use super::runner::{Asking, Halt, Reaction, Request, Response, Runner};

/// The first row also pays for the program's imports and its own tests.
const SECONDS_FOR_THE_FIRST_ROW: f64 = 5.0;
const SECONDS_FOR_A_ROW: f64 = 2.0;
/// What is left of 30 seconds is for the vital rows, which are always asked.
const PLANNED_SECONDS: f64 = 20.0;
const MOST_SECONDS: f64 = 24.0;
const VITAL_ROWS: usize = 3;

/// A question, and what the program did with it.
#[derive(Clone)]
pub struct Trial {
    pub case: Case,
    pub response: Response,
}

impl Trial {
    pub fn given(&self) -> Option<Given> {
        if let Reaction::Answered(given) = self.response.reaction { Some(given) } else { None }
    }

    pub fn is_right(&self, meaning: Meaning) -> bool {
        self.given().is_some_and(|given| given.says(self.case.answer(meaning)))
    }

    /// Whether it has failed, or is wrong under each of the meanings.
    pub fn shows_fault(&self, meanings: &[Meaning]) -> bool {
        self.response.reaction != Reaction::TookTooLong && !meanings.iter().any(|&own| self.is_right(own))
    }
}

pub struct Interview<'a, Program> {
    runner: &'a mut Program,
    /// What the program is tried on to see how it wants to be asked.
    sample: &'a Question,
    pub entry: Option<String>,
    has_begun: bool,
    /// Of the quickest answer, which is what loading the program takes.
    least_seconds: Option<f64>,
    spent_seconds: f64,
}

impl<'a, Program: Runner> Interview<'a, Program> {
    pub fn new(runner: &'a mut Program, sample: &'a Question) -> Self {
        Self { runner, sample, entry: None, has_begun: false, least_seconds: None, spent_seconds: 0.0 }
    }

    /// Each function has time of its own.
    pub fn turn_to(&mut self, entry: Option<String>) {
        (self.entry, self.least_seconds, self.spent_seconds) = (entry, None, 0.0);
    }

    pub async fn begin(&mut self) -> Result<Response, Halt> {
        let (question, seconds) = (self.sample, SECONDS_FOR_THE_FIRST_ROW);
        let request = Request { question, entry: None, asking: Asking::ToBegin, seconds };
        let mut response = self.runner.ask(request).await?;
        if response.reaction == Reaction::TookTooLong {
            response = self.runner.ask(request).await?;
        }
        self.has_begun = response.reaction == Reaction::Ready;
        Ok(response)
    }

    /// A time-out that counts is given a second chance.
    pub async fn run(&mut self, case: &Case, asking: Asking) -> Result<Trial, Halt> {
        let mut response = self.ask(&case.question, asking).await?;
        if response.reaction == Reaction::TookTooLong && case.size <= MOST_TIMED_PILES {
            response = self.ask(&case.question, Asking::Afresh).await?;
        }
        Ok(Trial { case: case.clone(), response })
    }

    pub async fn watch(&mut self, question: &Question) -> Result<Response, Halt> {
        self.ask(question, Asking::Watched).await
    }

    pub async fn ask(&mut self, question: &Question, asking: Asking) -> Result<Response, Halt> {
        if !self.has_begun
            && let response = self.begin().await?
            && !self.has_begun
        {
            return Ok(response);
        }
        let seconds = self.least_seconds.map_or(SECONDS_FOR_THE_FIRST_ROW, |_| SECONDS_FOR_A_ROW);
        let response =
            self.runner.ask(Request { question, entry: self.entry.as_deref(), asking, seconds }).await?;
        self.has_begun = !response.reaction.is_fatal();
        self.spent_seconds += response.seconds;
        if response.reaction != Reaction::TookTooLong && asking == Asking::Afresh {
            self.least_seconds = Some(self.least_seconds.unwrap_or(f64::MAX).min(response.seconds));
        }
        Ok(response)
    }

    /// How many rows there is time for, in all.
    pub fn affordable_rows(&self) -> usize {
        let rows = if self.has_time() { PLANNED_SECONDS / self.least_seconds.unwrap_or(0.0) } else { 0.0 };
        VITAL_ROWS.max(rows as usize)
    }

    pub fn has_time(&self) -> bool {
        self.spent_seconds < MOST_SECONDS
    }
}
