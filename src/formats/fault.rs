use std::ops::Range;

use super::hints::{Alternative, Case};

/// Why some text could not be read, and where.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}{message}", line.map(|line| format!("Line {line}: ")).unwrap_or_default())]
pub struct ReadError {
    message: String,
    line: Option<usize>,
    /// The offending bytes of the text.
    pub(crate) span: Option<Range<usize>>,
    /// Ways of reading it that the user can choose from.
    pub(crate) alternatives: Vec<Alternative>,
}

impl ReadError {
    pub(crate) fn new(message: impl Into<String>) -> Self {
        Self { message: message.into(), line: None, span: None, alternatives: Vec::new() }
    }

    /// Without its line.
    pub(crate) fn message(&self) -> &str {
        &self.message
    }

    /// Whether the text is a table, and one of its columns has to be chosen.
    pub(crate) fn offers_columns(&self) -> bool {
        self.alternatives.iter().any(|other| other.hints.column.is_some())
    }

    /// Whether the text holds several rows, and one has to be chosen.
    pub(crate) fn offers_rows(&self) -> bool {
        self.alternatives.iter().any(|other| matches!(other.hints.case, Case::Number(_)))
    }

    /// A fault in `part`, which is a slice of `text`.
    pub(crate) fn at(text: &str, part: &str, message: impl Into<String>) -> Self {
        let start = offset_in(text, part);
        Self { line: Some(line_at(text, start)), span: Some(start..start + part.len()), ..Self::new(message) }
    }
}

/// Where `part`, a slice of `text`, begins in it.
pub(super) fn offset_in(text: &str, part: &str) -> usize {
    part.as_ptr().addr().saturating_sub(text.as_ptr().addr()).min(text.len())
}

fn line_at(text: &str, offset: usize) -> usize {
    let bytes = text.as_bytes();
    let ends_line = |&index: &usize| {
        bytes[index] == b'\n' || bytes[index] == b'\r' && bytes.get(index + 1) != Some(&b'\n')
    };
    1 + (0..offset).filter(ends_line).count()
}
