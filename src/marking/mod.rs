//! Judges a student's program by its answers, and finds whose it is and what it earns.
//! Whatever runs it is a [`Runner`].

mod compared;
mod download;
mod examination;
pub mod exercises;
mod files;
mod formula_runner;
mod gradebook;
mod interview;
mod kept_table;
mod known_mistakes;
mod marks;
mod meaning;
mod moves;
mod own_calls;
mod own_table;
mod programs;
mod question;
mod range_table;
mod recognition;
mod report;
mod runner;
mod shrinking;
mod terms;
mod test_rows;
#[cfg(test)]
mod tests;

pub use compared::Compared;
pub use download::{Author, HandIn, hand_ins};
pub use examination::Examination;
pub use files::{File, Kind};
pub use formula_runner::FormulaRunner;
pub use gradebook::Gradebook;
pub use known_mistakes::KnownMistake;
pub use marks::{Mark, Points, naming};
pub use meaning::{Given, Meaning};
pub use own_calls::OwnCalls;
pub use own_table::{Comparison, OwnTable};
pub use programs::{CALLER, Program, Sources, programs_among};
pub use question::{MOST_TIMED_PILES, Question};
pub use recognition::Recognition;
pub use report::{Lack, Report, Verdict};
pub use runner::{Asking, Fault, Halt, MOST_PRINTED, Reaction, Request, Response, Runner, Script};
pub use terms::{Model, Terms};
