//! A class list as a spreadsheet saves it.

use itertools::Itertools;

use super::{
    ReadError,
    bytes::decode,
    rows::{Delimiter, records},
};
use crate::text::{counted, quoted};

/// A header is looked for this far down, under any titles.
const MOST_TITLE_LINES: usize = 10;

#[derive(Debug, PartialEq, Eq)]
pub struct ClassList {
    pub names: Vec<String>,
    /// Which columns were taken, and how many students they hold.
    pub note: String,
}

pub fn read(bytes: &[u8]) -> Result<ClassList, ReadError> {
    let text = decode(bytes);
    let lines: Vec<&str> = records(&text).filter(|line| !line.starts_with("sep=")).collect();
    let header = lines.iter().take(MOST_TITLE_LINES).enumerate().find_map(|(index, line)| {
        let delimiter = Delimiter::of(lines[index..].iter().copied().take(1));
        let cells = cells(line, delimiter);
        Some((index, delimiter, name_columns(&cells)?, cells))
    });

    let mut names = Vec::new();
    let mut skipped: Vec<&str> = lines[..header.as_ref().map_or(0, |&(index, ..)| index)].to_vec();
    for &line in &lines[header.as_ref().map_or(0, |&(index, ..)| index + 1)..] {
        let name = match &header {
            Some((_, delimiter, columns, _)) => {
                let cells = cells(line, *delimiter);
                columns
                    .iter()
                    .filter_map(|&column| cells.get(column))
                    .filter(|cell| !cell.is_empty())
                    .join(" ")
            }
            None => whole_line(&text, line)?,
        };
        if name.contains([char::REPLACEMENT_CHARACTER, '\0']) {
            let message =
                format!("{} has letters that cannot be read. Save the list as “CSV UTF-8”.", quoted(&name));
            return Err(ReadError::at(&text, line, message));
        }
        if name.is_empty() { skipped.push(line) } else { names.push(name) }
    }
    let Some(first) = names.first() else {
        return Err(ReadError::new("The class list has no names."));
    };

    let source = match &header {
        Some((_, _, columns, cells)) => {
            format!("under {}", columns.iter().map(|&column| quoted(&cells[column])).join(" and "))
        }
        None => format!("one to a line, starting with {}", quoted(first)),
    };
    let mut note = format!("Found {}, {source}.", counted(names.len(), "student"));
    if let Some(line) = skipped.first() {
        note += &format!(
            " Skipped {} without a name, starting with {}.",
            counted(skipped.len(), "line"),
            quoted(line)
        );
    }
    Ok(ClassList { names, note })
}

/// Spaces never separate the cells of a class list: they are part of names.
fn cells(line: &str, delimiter: Delimiter) -> Vec<String> {
    if delimiter == Delimiter::Spaces {
        vec![unquoted(line)]
    } else {
        delimiter.raw_cells(line).map(unquoted).collect()
    }
}

fn unquoted(cell: &str) -> String {
    let cell = cell.trim();
    let inside = cell.strip_prefix('"').and_then(|rest| rest.strip_suffix('"'));
    inside.map_or_else(|| cell.to_owned(), |inside| inside.replace("\"\"", "\"")).split_whitespace().join(" ")
}

/// With no header a line is one name. `Lovelace, Ada` is a name; `7,Ada,B` is a table.
fn whole_line(text: &str, line: &str) -> Result<String, ReadError> {
    let mut filled = cells(line, Delimiter::of([line].into_iter()));
    filled.retain(|cell| !cell.is_empty());
    let is_inverted_name =
        line.contains(", ") && !line.contains(|letter: char| letter.is_ascii_digit() || letter == '@');
    match &filled[..] {
        [name] => Ok(name.clone()),
        [_, _] if is_inverted_name => Ok(filled.join(", ")),
        _ => {
            let message = format!(
                "{} has several columns, and no header says which holds the names. Head it “Name”, or head two columns “First name” and “Last name”.",
                quoted(line)
            );
            Err(ReadError::at(text, line, message))
        }
    }
}

/// The column of whole names, or those of first and last names.
fn name_columns(header: &[String]) -> Option<Vec<usize>> {
    let letters = |cell: &String| cell.to_lowercase().replace(|letter: char| !letter.is_alphabetic(), "");
    let find = |titles: &[&str]| {
        titles.iter().find_map(|title| header.iter().position(|cell| letters(cell) == *title))
    };
    let first = find(&[
        "firstname",
        "first",
        "givenname",
        "forename",
        "vorname",
        "prénom",
        "nombre",
        "имя",
        "όνομα",
        "שםפרטי",
    ]);
    let last = find(&[
        "lastname",
        "last",
        "surname",
        "familyname",
        "nachname",
        "apellido",
        "apellidos",
        "фамилия",
        "επώνυμο",
        "שםמשפחה",
    ]);
    let whole = find(&[
        "fullname",
        "studentname",
        "studentsname",
        "pupilname",
        "name",
        "names",
        "student",
        "students",
        "pupil",
        "nom",
        "фио",
        "ονοματεπώνυμο",
        "שם",
        "שםמלא",
    ]);
    // Beside only one of the two halves, a plain "Name" is the other half.
    let half = find(&["name", "nom"]);
    match (first, last) {
        (Some(first), Some(last)) => Some(vec![first, last]),
        (Some(first), None) if half.is_some() => Some(vec![first, half?]),
        (None, Some(last)) if half.is_some() => Some(vec![half?, last]),
        _ => whole.or(first).or(last).map(|column| vec![column]),
    }
}
