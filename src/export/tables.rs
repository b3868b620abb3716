//! The table as CSV and as LaTeX.

use itertools::Itertools;

use super::subject::Exported;
use super::{ExportError, Format, Subject, View};
use crate::formula::{Kind, Value};
use crate::table::{Axis, Cell, Table};
use crate::text::shortened;

const LONGEST_IN_CSV: usize = 2_000;
const LONGEST_IN_LATEX: usize = 40;

impl Subject {
    fn check_table(&self, format: Format, side: usize, most: usize) -> Result<(), ExportError> {
        match self.formula {
            _ if self.style.view != View::Table => Err(ExportError::PictureAsText(format)),
            _ if side <= most => Ok(()),
            Some(_) => Err(ExportError::SideTooLong { format, most, side }),
            None => Err(ExportError::TableTooLarge { format, most, piles: side }),
        }
    }
}

/// Nothing for the side of a strip.
fn index_at(axis: &Axis, place: usize) -> Vec<Value> {
    Vec::from_iter((!axis.is_unnamed()).then(|| axis.label(place)))
}

fn items_at(axis: &Axis, place: usize) -> Vec<Value> {
    axis.headings.iter().filter_map(|heading| heading.at(place)).collect()
}

/// For the corner, where the headings of the two axes meet.
fn names_of_headings(table: &dyn Table) -> String {
    let names = |axis: &Axis| axis.headings.iter().map(|heading| &heading.name).join(", ");
    table.axes().iter().map(names).filter(|names| !names.is_empty()).dedup().join(" / ")
}

pub fn csv(subject: &Subject) -> Result<Exported, ExportError> {
    let (table, mask) = (&*subject.table(), subject.style.mask());
    // The first index runs down, also where it is the only one.
    let is_turned = table.axes()[0].is_unnamed();
    let [down, across] = [is_turned, !is_turned].map(|second| &table.axes()[usize::from(second)]);
    subject.check_table(Format::Csv, across.len(), LONGEST_IN_CSV)?;
    let written = |values: Vec<Value>| match values[..] {
        [only] => as_spreadsheet_value(only),
        _ => as_spreadsheet_text(&values.iter().map(|value| value.typed()).join(", ")),
    };
    let line = |start: [String; 2], field: &dyn Fn(usize) -> String| {
        start.into_iter().chain((0..across.len()).map(field)).collect_vec()
    };
    let heading = |titles: [String; 2], at: fn(&Axis, usize) -> Vec<Value>| {
        line(titles.map(|text| as_spreadsheet_text(&text)), &|place| written(at(across, place)))
    };
    let rules = Some(subject.solution.rules()).filter(|rules| !rules.is_usual() && subject.formula.is_none());
    let corner = rules.map_or(table.title(), |rules| format!("{} under {rules}", table.title()));
    let headings = [
        heading([corner, across.title(" ")], index_at),
        heading([down.title(" "), names_of_headings(table)], items_at),
    ];
    let body = (0..down.len()).map(|row| {
        line([written(index_at(down, row)), written(items_at(down, row))], &|column| {
            let cell = if is_turned { Cell::new(column, row) } else { Cell::new(row, column) };
            written(table.value(cell).filter(|_| mask.shows(table, cell)).into_iter().collect())
        })
    });
    Ok(Exported { bytes: csv_bytes(headings.into_iter().chain(body))?, notes: Vec::new() })
}

pub(super) fn csv_bytes(records: impl Iterator<Item = Vec<String>>) -> Result<Vec<u8>, ExportError> {
    let mut writer = csv::Writer::from_writer(Vec::new());
    for record in records {
        writer.write_record(record)?;
    }
    let bytes = writer.into_inner().map_err(|cause| csv::Error::from(cause.into_error()))?;
    // Excel reads anything but ASCII wrongly unless a byte-order mark tells it that this is UTF-8.
    Ok(if bytes.is_ascii() { bytes } else { ["\u{feff}".as_bytes(), &bytes].concat() })
}

/// An apostrophe stops a spreadsheet from running a user's text as a formula.
pub(super) fn as_spreadsheet_text(text: &str) -> String {
    if text.trim_start().starts_with(['=', '+', '-', '@']) { format!("'{text}") } else { text.into() }
}

pub(super) fn as_spreadsheet_value(value: Value) -> String {
    if value.kind == Kind::Number { value.typed() } else { as_spreadsheet_text(&value.typed()) }
}

pub fn latex(subject: &Subject) -> Result<Exported, ExportError> {
    let (table, mask, is_whole) = (&*subject.table(), subject.style.mask(), !subject.style.is_partial());
    let ([down, across], mut missing) = (table.axes(), Vec::new());
    subject.check_table(Format::Latex, down.len().max(across.len()), LONGEST_IN_LATEX)?;
    let path = match subject.formula {
        Some(_) => table.way_down(),
        None => subject.game.moves_from(0).filter_map(|made| Cell::of(made.before.range)).collect(),
    };
    let mut text = |words: &str| as_latex_text(words, &mut missing);

    // The words are stacked around the table, since inside it they would stretch its last column.
    let mut lines = vec!["\\shortstack[l]{".to_owned()];
    lines.extend(
        subject.shown_title().map(|title| format!("\\textbf{{{}}} \\\\", text(&shortened(title, 120)))),
    );
    lines.extend(subject.problem().map(|problem| format!("\\parbox{{10cm}}{{{}}} \\\\", text(&problem))));
    lines.push(format!("{} \\\\[4pt]", text(&table.title())));
    lines.push(format!("\\begin{{tabular}}{{rr|{}}}", "r|".repeat(across.len())));
    let [down_name, across_name] = [down, across].map(|axis| format!("\\textit{{{}}}", text(&axis.name)));
    let corner = text(&names_of_headings(table));
    let mut set = |value: Value, is_bold: bool| match value.kind {
        Kind::Number | Kind::Infinite => {
            let number = value.typed().replace("inf", "\\infty");
            if is_bold { format!("$\\mathbf{{{number}}}$") } else { format!("${number}$") }
        }
        _ => format!("{}{{{}}}", if is_bold { "\\textbf" } else { "" }, text(&value.typed())),
    };
    let [tops, sides] = [across, down].map(|axis| {
        let mut listed = |values: Vec<Value>| values.into_iter().map(|value| set(value, false)).join(", ");
        (0..axis.len())
            .map(|place| [index_at(axis, place), items_at(axis, place)].map(&mut listed))
            .collect_vec()
    });
    let [indices, items] = [0, 1].map(|part| tops.iter().map(|top| format!(" & {}", top[part])).join(""));
    lines.push(format!(" & {across_name}{indices} \\\\"));
    lines.push(format!("{down_name} & {corner}{items} \\\\ \\hline"));
    for (row, side) in sides.into_iter().enumerate() {
        let cells =
            (0..across.len()).map(|column| Cell::new(row, column)).map(|cell| match table.value(cell) {
                Some(value) if mask.shows(table, cell) => set(value, is_whole && path.contains(&cell)),
                Some(_) => "\\hspace{2em}".into(),
                None => String::new(),
            });
        lines.push(format!("{} \\\\ \\hline", side.into_iter().chain(cells).join(" & ")));
    }
    lines.push("\\end{tabular}".into());
    if is_whole {
        let path = if subject.formula.is_some() { "The way down from the answer" } else { "The game's path" };
        lines.extend([format!("\\\\[4pt] {path} is in bold. \\\\"), text(&subject.result())]);
    }

    let missing = missing.iter().unique().join(" ");
    let note = format!("pdflatex cannot set {missing}. Each is written as a question mark.");
    let document = format!("{LATEX_OPENING}{}\n}}\n\\stonegameend\n", lines.join("\n"));
    let notes = Vec::from_iter((!missing.is_empty()).then_some(note));
    Ok(Exported { bytes: document.into_bytes(), notes })
}

/// LaTeX defines `\@nodocument` as `\relax` once a document has begun.
const LATEX_OPENING: &str = r"% \input this file in a document, or compile it alone for a page that fits the table.
\expandafter\ifx\csname @nodocument\endcsname\relax
  \def\stonegameend{}
\else
  \documentclass{article}
  \def\stonegameend{\egroup
    \pdfpagewidth=\dimexpr\wd0+2in\relax \pdfpageheight=\dimexpr\ht0+\dp0+2in\relax
    \shipout\box0 \end{document}}
  \begin{document}
  \setbox0=\hbox\bgroup
\fi
";

/// The Latin letters and signs that pdflatex cannot set without a further package.
const BEYOND_THE_USUAL_FONTS: &str = "«»ÐðÞþĄąĐđĘęĦħĮįĸĿŀŉŊŋŦŧŲų";

/// pdflatex stops at a letter that its fonts lack, so such letters are replaced and added to `missing`.
fn as_latex_text(text: &str, missing: &mut Vec<char>) -> String {
    text.chars()
        .map(|letter| match letter {
            '\\' => "\\textbackslash{}".into(),
            '~' => "\\textasciitilde{}".into(),
            '^' => "\\textasciicircum{}".into(),
            '<' => "\\textless{}".into(),
            '>' => "\\textgreater{}".into(),
            // With ! or ? in front, it would make a ligature.
            '`' => "\\textasciigrave{}".into(),
            '|' => "\\textbar{}".into(),
            '"' => "''".into(),
            '−' => "$-$".into(),
            '∞' => "$\\infty$".into(),
            '\u{a0}' => "~".into(),
            '#' | '$' | '%' | '&' | '_' | '{' | '}' => format!("\\{letter}"),
            ' '..='~' | '–' | '—' | '‘' | '’' | '“' | '”' | '…' => letter.to_string(),
            '¡'..='ž' if !BEYOND_THE_USUAL_FONTS.contains(letter) => letter.to_string(),
            '€' | '•' | '†' | '™' | 'Ș' | 'ș' | 'Ț' | 'ț' => letter.to_string(),
            _ => {
                missing.push(letter);
                "?".into()
            }
        })
        .collect()
}
