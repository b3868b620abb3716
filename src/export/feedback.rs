//! A page for each student: the verdict, the mistake in words, and the two tables.

use std::collections::HashSet;
use std::path::{Path, PathBuf};

use emath::{Pos2, Rect, pos2, vec2};
use itertools::Itertools;
use serde::{Deserialize, Serialize};

use super::error::ExportError;
use super::page::{FontFinder, Page};
use super::paper::{BODY, MARGIN, PALETTE, Paper, inked};
use super::render;
use crate::figures::Text;
use crate::marking::{Comparison, MOST_TIMED_PILES, Mark, Points, Question, Terms, Verdict};
use crate::solver::Progress;
use crate::table::Cell;
use crate::text::shortened;

pub const FEEDBACK_FOLDER: &str = "feedback";
pub const FEEDBACK_PREFIX: &str = "feedback-";
const MOST_LINES_PRINTED: usize = 5;

/// As plain data, since a browser has to send it to a worker.
#[derive(Serialize, Deserialize)]
pub struct Feedback {
    student: String,
    headline: String,
    paragraphs: Vec<String>,
    tables: Option<Comparison>,
}

impl Feedback {
    pub fn of(mark: &Mark, terms: &Terms, points: Points) -> Self {
        let (file, report) = mark.best();
        let headline = match points.of(report.verdict) {
            Some(earned) => format!("{}: {earned} of {} points", report.verdict.title(), points.right),
            None => report.verdict.title().into(),
        };
        let name_of = |file: &str| shortened(file.rsplit(['/', '\\']).next().unwrap_or(file), 80);
        let others = mark.reports.iter().filter(|(other, _)| other != file);
        let others =
            others.map(|(file, report)| format!("{} ({})", name_of(file), report.verdict)).join(", ");
        let printed = report.printed.lines().tail(MOST_LINES_PRINTED).map(|line| shortened(line, 90));
        // The message gives only the length of a row that is this long.
        let long_row =
            report.question.as_ref().map(Question::piles).filter(|row| row.len() > MOST_TIMED_PILES);
        let paragraphs = [
            format!("The task: {}", shortened(&terms.in_words(), 600)),
            format!("Your program: {}", name_of(file)),
            if others.is_empty() {
                others
            } else {
                format!("Your best program counts. The others: {others}.")
            },
            report.message.clone(),
            long_row.map(|row| format!("The row: {}", row.iter().join(" "))).unwrap_or_default(),
        ];
        let paragraphs = paragraphs.into_iter().chain(printed.map(|line| format!("Printed: {line}")));
        let id = mark.author.id.as_ref().map(|id| format!("({id})"));
        let table = mark.table.as_ref().filter(|_| report.verdict != Verdict::Right);
        Self {
            student: [mark.author.name.clone()].into_iter().chain(id).join(" "),
            headline,
            paragraphs: paragraphs.filter(|words| !words.is_empty()).collect(),
            tables: table.and_then(|table| table.comparison()),
        }
    }

    fn page(&self, fonts: FontFinder) -> Page {
        let (mut page, content) = Paper::A4.page(fonts);
        let width = page.size.x - 2.0 * MARGIN;
        let text = |words: &str, y: f32, size: f32| inked(words, pos2(MARGIN, y), size).starting();
        page.users_text(text(&self.student, MARGIN + 8.0, 20.0).bold(), width);
        page.drawing.text(text(&self.headline, MARGIN + 40.0, 15.0).bold());
        let paragraphs = self.paragraphs.iter().chain(self.tables.as_ref().map(|tables| &tables.explanation));
        let y =
            paragraphs.fold(MARGIN + 70.0, |y, words| page.paragraph(text(words, y, BODY), width).y + 7.0);
        if let Some(tables) = &self.tables {
            let (left, right) = content.with_min_y(y + 12.0).split_left_right_at_fraction(0.5);
            draw_table(&mut page, tables, 0, left.with_max_x(left.right() - 8.0));
            draw_table(&mut page, tables, 1, right.with_min_x(right.left() + 8.0));
        }
        page
    }
}

/// The student's own on `side` 0, and the right one on side 1. Cells that differ are shaded.
fn draw_table(page: &mut Page, tables: &Comparison, side: usize, room: Rect) {
    let title = inked(&tables.titles[side], room.min, BODY).bold().starting();
    page.users_text(title, room.width());
    let [down, across] = &tables.headings;
    let cell = (room.size() / vec2(across.len() as f32 + 1.0, down.len() as f32 + 2.0)).min(vec2(48.0, 26.0));
    let place = |row: usize, column: usize| {
        let corner: Pos2 = room.min + vec2(0.0, 12.0) + cell * vec2(column as f32, row as f32);
        Rect::from_min_size(corner, cell)
    };
    let text = |words: &str, rect: Rect| inked(words, rect.center(), BODY.min(0.6 * cell.y));
    let rows = (1..).zip(down).map(|(row, words)| (place(row, 0), words));
    for (rect, words) in rows.chain((1..).zip(across).map(|(column, words)| (place(0, column), words))) {
        page.users_text(Text { colour: PALETTE.soft_ink, ..text(words, rect) }, cell.x - 9.0);
    }
    for (Cell { row, column }, sides, is_wrong) in &tables.cells {
        let (rect, words) = (place(row + 1, column + 1), &sides[side]);
        if *is_wrong {
            page.drawing.fill(rect, 0.0, PALETTE.raised);
        }
        page.drawing.outline(rect.expand(0.3), 0.0, if *is_wrong { 1.6 } else { 0.6 }, PALETTE.ink);
        page.users_text(if *is_wrong { text(words, rect).bold() } else { text(words, rect) }, cell.x - 4.0);
    }
}

/// Adds a PDF for each to `files`, and returns notes on letters that no font has.
pub fn add_pages(
    all: &[Feedback],
    files: &mut Vec<(PathBuf, Vec<u8>)>,
    fonts: FontFinder,
    progress: &Progress,
) -> Result<Vec<String>, ExportError> {
    let (mut notes, mut taken) = (Vec::new(), HashSet::new());
    for (done, feedback) in all.iter().enumerate() {
        let words =
            feedback.student.split(|letter: char| !letter.is_alphanumeric()).filter(|word| !word.is_empty());
        let mut name: String = words.format("-").to_string().chars().take(50).collect();
        while !taken.insert(name.to_lowercase()) {
            name += &format!("-{}", done + 1);
        }
        let page = feedback.page(fonts);
        let path = Path::new(FEEDBACK_FOLDER).join(format!("{FEEDBACK_PREFIX}{name}.pdf"));
        files.push((path, render::pdf(std::slice::from_ref(&page), progress, done..all.len())?));
        notes.extend(page.notes);
    }
    Ok(notes)
}
