//! The answers, for the teacher.

use std::collections::BTreeSet;
use std::sync::Arc;

use emath::{Rect, vec2};
use itertools::Itertools;

use super::grid::RuledTable;
use super::plan::{Ask, SetPlan};
use crate::export::ExportError;
use crate::export::page::{FontFinder, Page};
use crate::export::paper::{PALETTE, inked};
use crate::export::tables::{as_spreadsheet_text, as_spreadsheet_value, csv_bytes};
use crate::figures::Drawing;
use crate::figures::table::CellArrow;
use crate::formula::Formula;
use crate::game::{PileRange, Rules, Take};
use crate::solver::{Decision, Solution};
use crate::table::{Cell, FormulaTables, Table};
use crate::teaching::homework::Sheet;
use crate::teaching::wording::recurrence::own;
use crate::teaching::wording::rule_words::rules_in_words;
use crate::teaching::wording::sentences;
use crate::text::{counted, shortened};

/// A longer one would be shrunk past reading. The sheet and the CSV have it whole.
const MOST_LETTERS_OF_A_NAME: usize = 32;
/// The CSV has them all.
const MOST_LETTERS_OF_CHOICES: usize = 150;
const MOST_LETTERS_OF_A_RECURRENCE: usize = 600;
const MOST_LINES_LISTED: usize = 3;

pub fn pages(sheets: &[Sheet], plan: &SetPlan, fonts: FontFinder) -> Vec<Page> {
    let (mut rows, mut columns) = (0, 0);
    for tables in sheets.iter().map(|sheet| sheet.tables(plan.reading)) {
        rows = tables.iter().map(|table| table.size()[0]).fold(rows, usize::max);
        columns = tables.iter().map(|table| table.size()[1] + 2).sum::<usize>().max(columns);
    }
    let (across, down) = (if columns <= 12 { 2 } else { 1 }, if rows <= 6 { 3 } else { 2 });
    let page = |sheets: &[Sheet]| {
        let (mut page, content) = plan.paper.page(fonts);
        let heading_height = draw_heading(&mut page, content, plan) - content.top();
        let size = (content.size() - vec2(0.0, heading_height)) / vec2(across as f32, down as f32);
        for (place, sheet) in sheets.iter().enumerate() {
            let corner = content.min
                + vec2(0.0, heading_height)
                + size * vec2((place % across) as f32, (place / across) as f32);
            draw_answers(&mut page, Rect::from_min_size(corner, size - vec2(14.0, 12.0)), sheet, plan);
        }
        page
    };
    sheets.chunks(across * down).map(page).collect()
}

/// Returns where the answers start.
fn draw_heading(page: &mut Page, content: Rect, plan: &SetPlan) -> f32 {
    let SetPlan { rules, seed, reading, .. } = plan;
    let title = if plan.formula.is_some() { "Answer key" } else { "The Stone Game: answer key" };
    page.drawing.text(inked(title, content.left_top(), 16.0).bold().starting());
    page.users_text(inked(&plan.heading, content.right_top(), 10.0).ending(), 0.45 * content.width());
    let marks = if has_arrows(*rules) {
        "an arrow is a best move: ↓ takes left, ← takes right"
    } else {
        "list their best moves. Accept any of them"
    };
    let students = counted(plan.students.len(), "student");
    let lines = [
        format!("Seed {seed}. The same set again: {students}, {}", plan.flags()),
        match plan.formula {
            Some(_) => "Shaded cells lie on the way down from the answer. Where options tie, accept other choices too.".into(),
            None => format!("{}. Shaded cells lie on a perfect game, and {marks}.", reading.title()),
        },
    ];
    let lines = lines.into_iter().chain((!rules.is_usual()).then(|| rules_in_words(*rules)));
    let text = || plan.formula.clone().unwrap_or_else(|| own(*rules, *reading));
    let asked = plan.asks.contains(&Ask::Recurrence).then(text).and_then(|text| Formula::read(&text).ok());
    let written =
        |formula: Arc<Formula>| (0..formula.lines.len()).map(|line| formula.line_text(line)).join(";   ");
    let lines = lines.chain(asked.map(|formula| {
        format!("One recurrence: {}", shortened(&written(formula), MOST_LETTERS_OF_A_RECURRENCE))
    }));
    let write = |at, line| page.paragraph(inked(line, at, 9.0), content.width());
    lines.fold(content.left_top() + vec2(0.0, 21.0), write).y + 14.0
}

/// Arrows to far cells would tangle on paper, so longer moves are written out.
fn has_arrows(rules: Rules) -> bool {
    rules.takes_single_piles()
}

fn draw_answers(page: &mut Page, rect: Rect, sheet: &Sheet, plan: &SetPlan) {
    let number = inked(format!("Sheet {}", sheet.number), rect.left_top(), 11.0).bold().starting();
    let indent = number.width() + 8.0;
    page.drawing.text(number);
    let who = format!("{}  {}", shortened(&sheet.student.name, MOST_LETTERS_OF_A_NAME), sheet.student.id);
    page.users_text(inked(who, rect.left_top() + vec2(indent, 0.0), 11.0).starting(), rect.width() - indent);

    let tables = sheet.tables(plan.reading);
    let mut lines = sheet.formula.as_ref().map_or_else(|| game_answers(&sheet.solution), formula_answers);
    if plan.asks.contains(&Ask::Time) {
        let workings =
            tables.iter().flat_map(|table| table.fill_order().cells().filter_map(|cell| table.working(cell)));
        let options = workings.map(|working| working.options.len()).collect_vec();
        let most = counted(options.iter().max().unwrap_or(&0), "option");
        lines.push(format!("Work: {}, with at most {most} each", counted(options.len(), "cell")));
    }
    let write = |at, line| page.paragraph(inked(line, at, 9.5), rect.width());
    let top = lines.into_iter().fold(rect.left_top() + vec2(0.0, 15.0), write).y;
    for ruled in RuledTable::fit(&tables, rect.with_min_y(top), vec2(40.0, 26.0)) {
        page.users_figure(|drawing| draw_filled(&ruled, drawing));
    }
}

fn game_answers(solution: &Solution) -> Vec<String> {
    let lines = perfect_lines(solution, solution.row().range());
    let listed = lines.iter().take(MOST_LINES_LISTED).join(", ");
    let moves = match lines.len() {
        1 => format!("Moves: {listed}"),
        2..=MOST_LINES_LISTED => format!("Moves: any of {listed}"),
        count => format!("Moves: any of {count} through the shaded cells, such as {}", lines[0]),
    };
    vec![sentences::result(solution.optimal_game()), moves]
}

fn formula_answers(tables: &FormulaTables) -> Vec<String> {
    let steps =
        Some(tables.steps().iter().map(|step| &step.label).join(", ")).filter(|steps| !steps.is_empty());
    vec![
        format!("The answer is {}.", tables.worked().answer),
        format!("Choices: {}", shortened(steps.as_deref().unwrap_or("none"), MOST_LETTERS_OF_CHOICES)),
    ]
}

fn draw_filled(ruled: &RuledTable<'_>, drawing: &mut Drawing) {
    let (table, mut arrows) = (ruled.table, Vec::new());
    ruled.draw(drawing);
    let mut shaded: BTreeSet<Cell> = table.way_down().into_iter().collect();
    // From the answer down, so that a cell is reached before it is drawn.
    for cell in table.fill_order().cells().collect_vec().into_iter().rev() {
        ruled.fill_in(cell, shaded.contains(&cell), drawing);
        let Some(working) = table.working(cell).filter(|_| shaded.contains(&cell)) else { continue };
        let best = working.options.iter().filter(|option| option.is_best);
        let reads = best.flat_map(|option| option.reads.clone()).collect_vec();
        if let Some((solution, _)) = table.game() {
            // Every perfect game is shown, and not only the first.
            shaded.extend(&reads);
            if !has_arrows(solution.rules()) {
                ruled.annotate(cell, best_takes(solution, cell.range()).iter().join(" "), drawing);
                continue;
            }
        }
        let reached = reads.into_iter().filter(|read| shaded.contains(read));
        arrows.extend(reached.map(|read| CellArrow::between(ruled.place(cell), ruled.place(read))));
    }
    arrows.iter().for_each(|arrow| arrow.draw(drawing, 0.8, PALETTE.ink));
}

fn best_takes(solution: &Solution, range: PileRange) -> Vec<Take> {
    solution.decision(range).iter().flat_map(Decision::best_options).map(|option| option.take).collect()
}

/// Every line in which each move is a best move.
pub(super) fn perfect_lines(solution: &Solution, range: PileRange) -> Vec<String> {
    if range.is_empty() {
        return vec![String::new()];
    }
    let after = |take: Take| {
        perfect_lines(solution, take.rest_of(range)).into_iter().map(move |rest| format!("{take}{rest}"))
    };
    best_takes(solution, range).into_iter().flat_map(after).collect()
}

pub fn csv(sheets: &[Sheet]) -> Result<Vec<u8>, ExportError> {
    let has_ids = sheets.iter().any(|sheet| !sheet.student.id.is_empty());
    let answers = match sheets.iter().any(|sheet| sheet.formula.is_some()) {
        true => &["inputs", "answer", "choices"][..],
        false => &["first", "second", "lead", "best_first_moves", "moves"],
    };
    let header =
        [&["sheet", "name", "piles"], answers, &["id"]].concat().into_iter().map(String::from).collect_vec();
    let record = |Sheet { number, student, solution, formula }: &Sheet| {
        let answers = match formula {
            Some(tables) => {
                let (worked, choices) = (tables.worked(), tables.table(tables.main()).choices());
                vec![
                    as_spreadsheet_text(&worked.formula.statements_of(&worked.inputs.values)),
                    as_spreadsheet_value(worked.answer),
                    as_spreadsheet_text(&choices.iter().map(|choice| &choice.label).join("; ")),
                ]
            }
            None => vec![
                solution.scores().first.to_string(),
                solution.scores().second.to_string(),
                solution.margin().to_string(),
                best_takes(solution, solution.row().range()).iter().join(""),
                solution.optimal_game().takes().to_string(),
            ],
        };
        let who = vec![number.to_string(), as_spreadsheet_text(&student.name), solution.row().to_string()];
        [who, answers, vec![as_spreadsheet_text(&student.id)]].concat()
    };
    let columns = header.len() - usize::from(!has_ids);
    csv_bytes([header].into_iter().chain(sheets.iter().map(record)).map(|cells| cells[..columns].into()))
}
