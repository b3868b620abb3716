//! Figures, tables and worksheets, as bytes. Nothing here needs a display.

mod animation;
mod error;
pub mod feedback;
mod figure;
mod format;
pub mod marks;
mod page;
mod paper;
mod render;
mod steps;
mod subject;
mod svg;
mod tables;
mod task;
#[cfg(test)]
mod tests;
pub mod worksheets;
mod writing;

pub use error::{ExportError, NoSteps};
pub use format::Format;
pub use subject::{Style, Subject, View};

pub use task::{ExportTask, Made};
