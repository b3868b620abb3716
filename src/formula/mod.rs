//! Recurrences as a textbook prints them: reading them, checking them and working them out.

// From text to instructions.
mod checking;
mod compiling;
mod fault;
mod grammar;
mod hints;
mod input_box;
mod program;
pub mod syntax;
mod tokens;
mod value;

// Working out the answer.
mod inputs;
mod machine;
mod memo;
mod store;
mod trouble;
mod worked;

// Showing how it came about.
mod calls;
mod choices;
mod layout;
mod retracing;
mod slips;
mod tabulated;
mod working;

#[cfg(test)]
pub(crate) mod tests;

pub use choices::Choice;
pub use fault::{Fault, Span};
pub use inputs::Inputs;
pub use layout::{Axis, Layout};
pub use machine::{Limits, Read};
pub use program::{Formula, Subproblem};
pub use store::List;
pub use syntax::{Data, Input, Source};
pub use tabulated::{Order, Tabulated};
pub use value::{Kind, Sign, Value};
pub use worked::{Cost, Worked};
pub use working::{MOST_OPTIONS_KEPT, Working};
