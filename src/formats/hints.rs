use std::num::NonZeroUsize;

/// What the user has said about doubtful text.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Hints {
    pub first_number: FirstNumber,
    /// A header's name, or a number that counts from 1.
    pub column: Option<String>,
    pub case: Case,
}

/// Which of the rows of a text is wanted.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Case {
    /// A text with several is refused.
    #[default]
    TheOnly,
    /// Counted from 1.
    Number(NonZeroUsize),
    All,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum FirstNumber {
    #[default]
    Undecided,
    Count,
    Pile,
}

/// One way to read doubtful text, with the words for its button.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Alternative {
    pub label: String,
    pub hints: Hints,
}
