//! One student's page.

use emath::{Rect, pos2, vec2};
use itertools::Itertools;

use super::grid::RuledTable;
use super::plan::{Ask, SetPlan};
use super::questions::{self, Question, TableQuestion};
use crate::export::page::{FontFinder, Page};
use crate::export::paper::{BODY, MARGIN, PALETTE, inked};
use crate::figures::recurrence::{Emphasis, Typeset};
use crate::figures::{Font, Text};
use crate::table::FormulaTables;
use crate::teaching::homework::Sheet;
use crate::teaching::wording::rule_words::rules_in_words;
use crate::text::{shortened, signed};

const ID_SHARE: f32 = 0.35;
const ANSWER_LINE: f32 = 22.0;
const LARGEST_CELL: emath::Vec2 = vec2(76.0, 64.0);
const TALLEST_RECURRENCE: f32 = 120.0;
const MOST_LETTERS_OF_A_PROBLEM: usize = 500;

fn body(text: &str, y: f32) -> Text {
    inked(text, pos2(MARGIN, y), BODY).starting()
}

pub fn page(sheet: &Sheet, plan: &SetPlan, fonts: FontFinder) -> Page {
    let (mut page, content) = plan.paper.page(fonts);
    let y = draw_heading(&mut page, content, sheet, plan);
    let mut y = match &sheet.formula {
        Some(tables) => draw_formula(&mut page, content.with_min_y(y), tables, plan),
        None => draw_game(&mut page, content.with_min_y(y), sheet, plan),
    };

    let (written, has_table) = (questions::written(sheet, plan), plan.asks.contains(&Ask::Table));
    let height_of = |question: &Question| {
        let lines_of_text = (1.1 * Font::Regular.width(&question.words, BODY) / content.width()).ceil();
        1.4 * BODY * lines_of_text + ANSWER_LINE * question.lines as f32 + 8.0
    };
    // The table is that of a recurrence, so the question for that comes first.
    let (early, written) = written.split_at(usize::from(has_table && plan.asks.contains(&Ask::Recurrence)));
    for question in early {
        y = draw_question(&mut page, content.with_min_y(y), 1, question, 0);
    }
    let needed: f32 = written.iter().map(height_of).sum();
    if has_table {
        let room = content.with_min_y(y).with_max_y(content.bottom() - needed - 16.0);
        y = draw_table(&mut page, room, early.len() + 1, sheet, plan) + 28.0;
    }
    // The questions that take some writing share what the table has left. With none, they all do.
    let is_long =
        |question: &Question| question.lines > 1 || !has_table && written.iter().all(|each| each.lines == 1);
    let sharers = written.iter().filter(|question| is_long(question)).count().max(1);
    let spare = ((content.bottom() - y - needed) / ANSWER_LINE) as usize / sharers;
    for (number, question) in (early.len() + 1 + usize::from(has_table)..).zip(written) {
        let spare = if is_long(question) { spare } else { 0 };
        y = draw_question(&mut page, content.with_min_y(y), number, question, spare);
    }
    page
}

/// This and the next four return where the page goes on.
fn draw_question(page: &mut Page, room: Rect, number: usize, question: &Question, spare_lines: usize) -> f32 {
    let mut y =
        page.paragraph(body(&format!("{number}.  {}", question.words), room.top()), room.width()).y - 10.0;
    for _ in 0..question.lines + spare_lines {
        y += ANSWER_LINE;
        page.drawing.line([pos2(room.left(), y), pos2(room.right(), y)], 0.4, PALETTE.soft_ink);
    }
    y + 18.0
}

fn draw_heading(page: &mut Page, content: Rect, sheet: &Sheet, plan: &SetPlan) -> f32 {
    let (left, width) = (content.left(), content.width());
    let has_own_problem =
        sheet.formula.as_ref().is_some_and(|tables| tables.worked().formula.is_its_own_problem());
    let title = if has_own_problem { "Dynamic programming" } else { "The Stone Game" };
    page.drawing.text(inked(title, content.left_top() + vec2(0.0, 8.0), 20.0).bold().starting());
    let number = format!("Sheet {}", sheet.number);
    page.drawing.text(inked(number, content.right_top() + vec2(0.0, 8.0), 14.0).ending());
    let mut y = content.top() + 42.0;
    if !plan.heading.trim().is_empty() {
        page.users_text(inked(&plan.heading, pos2(left, y - 10.0), 12.0).starting(), width);
        y += 18.0;
    }
    page.drawing.text(body("Name:", y));
    let id_width = if sheet.student.id.is_empty() { 0.0 } else { ID_SHARE * width };
    if sheet.student.name.is_empty() {
        page.drawing.line([pos2(left + 42.0, y + 6.0), pos2(left + 320.0, y + 6.0)], 0.7, PALETTE.ink);
    } else {
        let name = inked(&sheet.student.name, pos2(left + 42.0, y), 14.0).bold().starting();
        page.users_text(name, width - 42.0 - id_width);
        page.users_text(inked(&sheet.student.id, pos2(content.right(), y), BODY).ending(), id_width);
    }
    y + 30.0
}

fn game_in_words(plan: &SetPlan) -> String {
    format!("{} First moves first, and both play perfectly.", rules_in_words(plan.rules))
}

fn draw_game(page: &mut Page, room: Rect, sheet: &Sheet, plan: &SetPlan) -> f32 {
    let (y, row) =
        (page.paragraph(body(&game_in_words(plan), room.top()), room.width()).y + 20.0, sheet.solution.row());
    page.drawing.text(body("Your row:", y).bold());
    for (index, &pile) in row.iter().enumerate() {
        let rect =
            Rect::from_center_size(pos2(room.left() + 88.0 + 42.0 * index as f32, y), vec2(36.0, 28.0));
        page.drawing.outline(rect, 8.0, 1.2, PALETTE.ink);
        page.drawing.text(inked(signed(pile), rect.center(), 15.0).bold().within(rect.width() - 4.0));
    }
    if row.iter().all(|&pile| pile >= 0) {
        return y + 36.0;
    }
    page.drawing
        .text(body("A negative pile must be taken like any other, and counts with its sign.", y + 28.0));
    y + 54.0
}

fn draw_formula(page: &mut Page, room: Rect, tables: &FormulaTables, plan: &SetPlan) -> f32 {
    let (formula, inputs) = (&tables.worked().formula, &tables.worked().inputs);
    let problem = match &formula.problem {
        Some(own) => shortened(own, MOST_LETTERS_OF_A_PROBLEM),
        None if formula.is_its_own_problem() => String::new(),
        None => game_in_words(plan),
    };
    let mut y = page.paragraph(body(&problem, room.top()), room.width()).y;
    if !plan.asks.contains(&Ask::Recurrence) {
        let typeset = Typeset::new(formula, vec2(room.width(), TALLEST_RECURRENCE), BODY + 1.0);
        page.users_figure(|drawing| typeset.draw(drawing, pos2(room.left(), y), Emphasis::NONE, &PALETTE));
        y += typeset.size.y;
    }

    let given = [
        (formula.reads_piles, format!("{} = [{}]", formula.row_name, inputs.row.iter().join(", "))),
        (formula.needs_row, format!("n = {}", inputs.row.len())),
        (!inputs.values.is_empty(), formula.statements_of(&inputs.values)),
    ];
    let given = given.into_iter().filter_map(|(is_given, words)| is_given.then_some(words)).join("; ");
    y += 16.0;
    if given.is_empty() {
        return y;
    }
    let given = shortened(&given, MOST_LETTERS_OF_A_PROBLEM);
    let words = format!("Your inputs, counted from {}:  {given}", formula.first);
    page.paragraph(body(&words, y).bold(), room.width()).y + 12.0
}

fn draw_table(page: &mut Page, room: Rect, number: usize, sheet: &Sheet, plan: &SetPlan) -> f32 {
    let TableQuestion { words, worked } = questions::about_the_table(sheet, plan);
    let worked = worked.filter(|_| !plan.asks.contains(&Ask::Recurrence));
    let mut y = page.paragraph(body(&format!("{number}.  {words}"), room.top()), room.width()).y;
    if let Some((_, how)) = &worked {
        y = page.paragraph(body(how, y + 4.0), room.width()).y;
    }
    let tables = sheet.tables(plan.reading);
    let ruled = RuledTable::fit(&tables, room.with_min_y(y), LARGEST_CELL);
    page.users_figure(|drawing| {
        ruled.iter().for_each(|table| table.draw(drawing));
        if let Some((cell, _)) = worked {
            ruled[sheet.formula.as_ref().map_or(0, FormulaTables::main)].fill_in(cell, true, drawing);
        }
    });
    ruled.iter().map(|table| table.bounds.bottom()).fold(y, f32::max)
}
