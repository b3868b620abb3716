//! Where a list's header is, and which columns make up a name.

use itertools::Itertools;

use super::table::ClassList;
use super::titles::{Title, is_never_in_a_name};
use crate::text::{quoted, shortened};

/// A header is looked for this far down, under any titles.
const MOST_TITLE_LINES: usize = 10;
/// In a single column, these alone are a header below its first line. A student may be called Nom or Last.
const PLAIN_HEADERS: [&str; 6] = ["name", "names", "student", "students", "student name", "full name"];

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Layout {
    /// The index of its line.
    pub header: Option<usize>,
    /// In the order in which their cells are joined.
    pub columns: Vec<usize>,
}

/// Why the user has to choose the columns.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Doubt {
    #[error("The list has several columns, and it is unclear which hold the names. Its first line is {}.", quoted(.0))]
    NoHeader(String),
    #[error("The column {} may not hold the whole names, and {} may hold some too.", quoted(.0), quoted(.1))]
    Rival(String, String),
    #[error("There is no column {}. The first line is {}.", quoted(.0), quoted(.1))]
    NoSuchColumn(String, String),
}

impl ClassList {
    pub fn header(&self) -> Option<usize> {
        let is_header = |line: usize| match self.width() {
            1 if line > 0 => PLAIN_HEADERS.contains(&self.cell(line, 0).to_lowercase().as_str()),
            _ => {
                let is_title = |above: usize| {
                    self.filled(above).count() < self.filled(line).count()
                        || self.cell(above, 0).ends_with(':')
                };
                (0..line).all(is_title)
                    && !self.name_columns(line).is_empty()
                    && !self.filled(line).any(|cell| cell.contains('@'))
            }
        };
        (0..self.lines.len().min(MOST_TITLE_LINES)).find(|&line| is_header(line))
    }

    pub fn guess_layout(&self, header: Option<usize>) -> Result<Layout, Doubt> {
        if self.width() == 1 {
            return Ok(Layout { header, columns: vec![0] });
        }
        let columns = header.map(|line| self.name_columns(line)).unwrap_or_default();
        let (line, &first) = header.zip(columns.first()).ok_or_else(|| Doubt::NoHeader(self.first_line()))?;
        let layout = Layout { header, columns };

        let is_half =
            layout.columns.len() == 1 && Title::of(self.cell(line, first)) >= Some(Title::FirstName);
        let has_gaps = self
            .listed(&layout)
            .iter()
            .any(|listed| listed.student.name.is_empty() && !listed.student.id.is_empty());
        let is_rival = |&column: &usize| {
            !layout.columns.contains(&column)
                && Title::of(self.cell(line, column)) != Some(Title::Id)
                && self.looks_like_names(line, column)
        };
        match (0..self.width()).find(is_rival).filter(|_| is_half || has_gaps) {
            Some(rival) => Err(Doubt::Rival(self.cell(line, first).into(), self.cell(line, rival).into())),
            None => Ok(layout),
        }
    }

    /// `wanted` are headers, or numbers that count from 1.
    pub fn layout_of(&self, wanted: &[String], has_header: bool) -> Result<Layout, Doubt> {
        let position = |line: usize, wanted: &str| {
            self.lines[line].iter().position(|cell| cell.to_lowercase() == wanted.trim().to_lowercase())
        };
        let number = |wanted: &str| wanted.trim().parse::<usize>().ok();
        let names_them = |&line: &usize| {
            wanted.iter().all(|wanted| position(line, wanted).is_some() && number(wanted).is_none())
        };
        let header =
            has_header.then(|| (0..self.lines.len().min(MOST_TITLE_LINES)).find(names_them).unwrap_or(0));
        let column = |wanted: &String| {
            let numbered = number(wanted).filter(|number| (1..=self.width()).contains(number));
            let column = numbered.map(|number| number - 1).or_else(|| position(header?, wanted));
            column.ok_or_else(|| Doubt::NoSuchColumn(wanted.clone(), self.first_line()))
        };
        Ok(Layout { header, columns: wanted.iter().map(column).try_collect()? })
    }

    /// Its header, or else its first cell.
    pub fn column_name(&self, layout: &Layout, column: usize) -> String {
        let named = Some(self.cell(layout.header.unwrap_or(0), column)).filter(|name| !name.is_empty());
        named.map_or_else(|| format!("Column {}", column + 1), |name| shortened(name, 24))
    }

    fn first_line(&self) -> String {
        self.filled(0).join(", ")
    }

    /// The column of whole names, or those of first and last names.
    fn name_columns(&self, line: usize) -> Vec<usize> {
        let find = |title| self.lines[line].iter().position(|cell| Title::of(cell) == Some(title));
        match [Title::FirstName, Title::LastName, Title::WholeName, Title::Name].map(find) {
            [Some(first), Some(last), ..] => vec![first, last],
            [_, _, Some(whole), _] => vec![whole],
            [Some(first), None, _, Some(last)] | [None, Some(last), _, Some(first)] => vec![first, last],
            found => found.into_iter().flatten().collect(),
        }
    }

    /// Words of some length, most of them different.
    fn looks_like_names(&self, header: usize, column: usize) -> bool {
        let cells = (header + 1..self.lines.len()).map(|line| self.cell(line, column)).collect_vec();
        let is_name = |cell: &&&str| cell.chars().count() > 1 && !cell.contains(is_never_in_a_name);
        2 * cells.iter().filter(is_name).unique().count() > cells.len()
    }
}
