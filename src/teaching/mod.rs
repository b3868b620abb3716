//! What is said and asked about a row: traces, lesson steps, reviews, practice and examples.

mod curtain;
pub mod facts;
pub mod generator;
pub mod glossary;
pub mod homework;
pub mod judging;
pub mod lesson;
pub mod listing;
mod mask;
pub mod mistakes;
mod narration;
pub mod one_pass;
pub mod practice;
mod program;
pub mod python;
pub mod quiz;
pub mod recording;
pub mod recurrence;
pub mod review;
pub mod rule_words;
pub mod sentences;
#[cfg(test)]
mod tests;
pub mod thresholds;
pub mod trace;
pub mod work;
pub mod yes_or_no;

pub use curtain::{Curtain, Reveal};

pub use mask::Mask;
pub use program::Program;
