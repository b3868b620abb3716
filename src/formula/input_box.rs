//! What is typed in an input's own box, where the notation may be left bare.

use itertools::Itertools;

use super::fault::Fault;
use super::grammar::lone_data;
use super::syntax::Data;
use super::tokens::QUOTES;

impl Data {
    /// A word needs no quotes and a list no brackets, and a grid has a line or a `;` for each row.
    pub fn read(text: &str, like: &Self) -> Result<Self, Fault> {
        let list = |bare: &str| format!("[{}]", bare.replace(',', " ").split_whitespace().join(", "));
        let text = match (like, text.trim()) {
            (Self::Word(_), bare) if !bare.starts_with(QUOTES) => format!("\"{bare}\""),
            (Self::List(items), bare) if !bare.starts_with(['[', '{']) => {
                let mut rows = bare.split(['\n', ';']).filter(|row| !row.trim().is_empty()).map(list);
                let is_grid = matches!(items.first(), Some(Self::List(_)));
                if is_grid { format!("[{}]", rows.join(", ")) } else { list(bare) }
            }
            (_, whole) => whole.into(),
        };
        let hint = "Type a number, a list such as 2, 1, 3, or a word.";
        lone_data(&text)?.ok_or_else(|| Fault::new(&(0..0), "This is no input.", hint))
    }
}
