//! The sheet that a school's system has exported. It goes back byte for byte, but for the points.

use std::collections::{HashMap, HashSet};

use itertools::{Itertools, chain, iproduct};
use unicode_normalization::UnicodeNormalization;

use super::download::Author;
use super::marks::{Mark, Points, naming};
use crate::text::quoted;

const ID_TITLES: [&str; 5] = ["id", "identifier", "sid", "studentid", "idnumber"];
const NAME_TITLES: [&str; 6] = ["student", "fullname", "name", "firstname", "lastname", "surname"];

#[derive(Clone)]
pub struct Gradebook {
    /// The first is the header.
    lines: Vec<Line>,
    delimiter: u8,
}

#[derive(Clone)]
struct Line {
    /// As they are written, with their quotes.
    cells: Vec<Vec<u8>>,
    ending: Vec<u8>,
}

#[derive(Debug, thiserror::Error)]
#[error("It has no column of students' names or ids. Use the CSV file that Canvas or Moodle exports.")]
pub struct NoGradebook;

impl Line {
    fn text(&self, column: usize) -> String {
        let cell = String::from_utf8_lossy(self.cells.get(column).map_or(&[], Vec::as_slice));
        cell.trim_start_matches('\u{feff}').trim().trim_matches('"').trim().into()
    }

    /// A name in any order of its words, whether in one cell or two, and an address without its host.
    fn names(&self) -> HashSet<String> {
        let cells = (0..self.cells.len()).map(|column| self.text(column)).collect_vec();
        let pairs = cells.iter().tuple_windows().map(|(first, last)| format!("{first} {last}"));
        let orders = cells.iter().cloned().chain(pairs).flat_map(|text| {
            let words =
                text.split('@').next().unwrap_or_default().split([' ', ',']).map(folded).collect_vec();
            (0..words.len().min(8)).map(move |start| [&words[start..], &words[..start]].concat().concat())
        });
        orders.filter(|name| name.len() > 2 && name.contains(char::is_alphabetic)).collect()
    }
}

/// Without case, accents or punctuation, as Canvas writes a name.
fn folded(text: &str) -> String {
    text.to_lowercase().nfd().filter(|letter| letter.is_alphanumeric()).collect()
}

/// Cuts after each `mark` that is not in quotes.
fn cut(bytes: &[u8], mark: u8) -> Vec<&[u8]> {
    let mut is_quoted = false;
    let ends = bytes.iter().positions(|&byte| {
        is_quoted ^= byte == b'"';
        byte == mark && !is_quoted
    });
    let places = [0].into_iter().chain(ends.map(|at| at + 1)).chain([bytes.len()]);
    places.tuple_windows().map(|(start, end)| &bytes[start..end]).collect()
}

impl Gradebook {
    pub const NEW_TITLE: &str = "Stone Game";

    pub fn read(bytes: &[u8]) -> Result<Self, NoGradebook> {
        let is_utf_16 =
            encoding_rs::Encoding::for_bom(bytes).is_some_and(|(own, _)| own != encoding_rs::UTF_8);
        let decoded = is_utf_16.then(|| format!("\u{feff}{}", encoding_rs::UTF_8.decode(bytes).0));
        let bytes = decoded.as_ref().map_or(bytes, String::as_bytes);
        let records = cut(bytes, if bytes.contains(&b'\n') { b'\n' } else { b'\r' });
        let delimiter =
            *b"\t;,".iter().max_by_key(|&&mark| cut(records[0], mark).len()).ok_or(NoGradebook)?;
        let line = |record: &&[u8]| {
            let length = record.iter().rposition(|byte| !b"\r\n".contains(byte)).map_or(0, |last| last + 1);
            let cells = cut(&record[..length], delimiter).into_iter();
            let cells = cells.map(|cell| cell.strip_suffix(&[delimiter]).unwrap_or(cell).into()).collect();
            Line { cells, ending: record[length..].into() }
        };
        let sheet = Self { lines: records.iter().map(line).collect(), delimiter };
        let is_known = sheet.columns(&[&ID_TITLES[..], &NAME_TITLES].concat()).next().is_some();
        if is_known && !bytes.contains(&0) { Ok(sheet) } else { Err(NoGradebook) }
    }

    pub fn titles(&self) -> Vec<String> {
        (0..self.lines[0].cells.len()).map(|column| self.lines[0].text(column)).collect()
    }

    /// Those of the columns that do not say who a student is.
    pub fn titles_for_points(&self) -> Vec<String> {
        let others = ["sisuserid", "sisloginid", "section", "emailaddress"];
        let about_students = [&ID_TITLES[..], &NAME_TITLES, &others].concat();
        // Canvas works these out itself.
        let totals = iproduct!(["Current", "Final"], ["Score", "Points", "Grade"]);
        let is_a_total =
            |title: &str| totals.clone().any(|(when, what)| title.ends_with(&format!("{when} {what}")));
        let is_for_points =
            |title: &String| !about_students.contains(&folded(title).as_str()) && !is_a_total(title);
        self.titles().into_iter().filter(is_for_points).collect()
    }

    fn columns(&self, wanted: &[&str]) -> impl Iterator<Item = usize> {
        self.titles().into_iter().positions(|title| wanted.contains(&folded(&title).as_str()))
    }

    /// Canvas writes its own number after a title. Nothing stands for a new column.
    pub fn column(&self, wanted: Option<&str>) -> Option<usize> {
        let wanted = folded(wanted.unwrap_or("Grade"));
        let numbered =
            |title: &String| title.rsplit_once(" (").is_some_and(|(start, _)| folded(start) == wanted);
        self.columns(&[&wanted]).next().or_else(|| self.titles().iter().position(numbered))
    }

    /// The line of each author: by id, or else by name if only one has it.
    pub fn lines_of(&self, authors: &[&Author]) -> Vec<Option<usize>> {
        let id_columns = self.columns(&ID_TITLES).collect_vec();
        let names = self.lines.iter().map(Line::names).collect_vec();
        let by_id = |author: &Author| {
            // Moodle writes `Participant 7101`.
            let has_it = |line: usize, &column: &usize| {
                self.lines[line].text(column).rsplit([' ', '/']).next() == author.id.as_deref()
            };
            id_columns
                .iter()
                .find_map(|column| (1..names.len()).filter(|&line| has_it(line, column)).exactly_one().ok())
        };
        let by_name = |author: &Author| {
            // Google Classroom writes `Name - file`, and GitHub Classroom `task-login`.
            let endings = author.name.match_indices(['-', '_']).map(|(at, _)| &author.name[at..]);
            let mut parts = chain!([author.name.as_str()], author.name.split(" - "), endings).map(folded);
            let part = parts.find(|part| names[1..].iter().any(|own| own.contains(part)))?;
            (1..names.len()).filter(|&line| names[line].contains(&part)).exactly_one().ok()
        };
        let taken: HashSet<usize> = authors.iter().filter_map(|author| by_id(author)).collect();
        let line_of = |author| by_id(author).or_else(|| by_name(author).filter(|line| !taken.contains(line)));
        authors.iter().copied().map(line_of).collect()
    }

    /// The sheet with the points in it, and notes on whoever has none.
    pub fn filled(&self, marks: &[Mark], title: Option<&str>, points: Points) -> (Vec<u8>, Vec<String>) {
        let (mut lines, width) = (self.lines.clone(), self.lines[0].cells.len());
        let column = self.column(title).unwrap_or(width);
        let places = self.lines_of(&marks.iter().map(|mark| &mark.author).collect_vec());
        let verdicts =
            places.iter().zip(marks).filter_map(|(line, mark)| Some(((*line)?, mark.best().1.verdict)));
        let verdicts: HashMap<_, _> = verdicts.into_grouping_map().min();
        let mut absent = Vec::new();
        for (index, line) in lines.iter_mut().enumerate().filter(|(_, line)| !line.cells.concat().is_empty())
        {
            let name = self.columns(&NAME_TITLES).map(|column| line.text(column)).join(" ");
            let name = if name.is_empty() { line.text(0) } else { name };
            let entry = match verdicts.get(&index) {
                Some(&verdict) => points.of(verdict).map(|points| points.to_string()),
                None if index == 0 => (column == width)
                    .then(|| format!("\"{}\"", title.unwrap_or(Self::NEW_TITLE).replace('"', "\"\""))),
                None if name == "Student, Test" => None,
                None if name == "Points Possible" => (column == width).then(|| points.right.to_string()),
                None => {
                    absent.push(name);
                    None
                }
            };
            if entry.is_some() || column == width {
                line.cells.resize(line.cells.len().max(column + 1), Vec::new());
                line.cells[column] = entry.unwrap_or_default().into();
            }
        }
        let unmatched = places.iter().zip(marks).filter(|(line, _)| line.is_none());
        let unmatched = unmatched.map(|(_, mark)| mark.author.name.clone()).collect_vec();
        let new = if column == width { "a new" } else { "the" };
        let notes = chain!(
            [format!("The points are in {new} column {}.", quoted(&lines[0].text(column)))],
            naming("Not found in the gradebook, or found twice", &unmatched),
            naming("In the gradebook, with no work that was marked", &absent),
        );
        let bytes = lines.into_iter().flat_map(|line| chain!(line.cells.join(&self.delimiter), line.ending));
        (bytes.collect(), notes.collect())
    }
}
