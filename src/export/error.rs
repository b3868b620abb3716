use super::Format;
use crate::{
    solver::Meaningless,
    teaching::{homework::NoHomework, trace::TooLongToTrace},
    text::{counted, grouped},
};

/// Why a figure, a table or a set of worksheets could not be made.
#[derive(Debug, thiserror::Error)]
pub enum ExportError {
    #[error("Cancelled.")]
    Cancelled,
    #[error("The call tree is too large. {0} Use a shorter row, or export the table.")]
    TreeTooLarge(#[from] TooLongToTrace),
    #[error("A call tree cannot be written as {}. Use PNG, SVG or PDF.", .0.title())]
    TreeAsText(Format),
    #[error(
        "A {} table holds at most {} piles, and this row has {}. Use PNG, SVG or PDF for a picture.",
        format.title(), grouped(most), counted(piles, "pile")
    )]
    TableTooLarge { format: Format, most: usize, piles: usize },
    #[error("The call trees are those of the usual game. Export the table, or go back to the usual rules.")]
    TreeUnderRules,
    #[error(transparent)]
    Reading(#[from] Meaningless),
    #[error(transparent)]
    Homework(#[from] NoHomework),
    #[error(transparent)]
    Csv(#[from] csv::Error),
    /// The drawing libraries' errors have no type in common, so this holds their own words.
    #[error("The figure could not be drawn: {0}")]
    Drawing(String),
}
