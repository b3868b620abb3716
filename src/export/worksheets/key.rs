//! The answers, for the teacher.

use std::collections::BTreeSet;

use emath::{Pos2, Rect, pos2, vec2};
use itertools::Itertools;

use super::{SetPlan, grid::RuledTable, plan::MARGIN};
use crate::{
    export::{
        ExportError, Page,
        tables::{as_spreadsheet_text, csv_bytes},
    },
    figures::{Palette, Text, table::CellArrow},
    game::{PileRange, Side},
    solver::Solution,
    teaching::{homework::Sheet, sentences},
    text::{counted, signed},
};

const PALETTE: Palette = Palette::PAPER;
const HEADING_HEIGHT: f32 = 62.0;
const MOST_LINES_LISTED: usize = 3;

pub fn pages(sheets: &[Sheet], plan: &SetPlan) -> Vec<Page> {
    let (across, down) = (2, if plan.piles <= 6 { 3 } else { 2 });
    let page = |sheets: &[Sheet]| {
        let mut page = Page::new(plan.paper.size());
        let content = Rect::from_min_size(Pos2::ZERO, page.size).shrink(MARGIN);
        draw_heading(&mut page, content, plan);
        let size = (content.size() - vec2(0.0, HEADING_HEIGHT)) / vec2(across as f32, down as f32);
        for (place, sheet) in sheets.iter().enumerate() {
            let corner = content.min
                + vec2(0.0, HEADING_HEIGHT)
                + size * vec2((place % across) as f32, (place / across) as f32);
            draw_answers(&mut page, Rect::from_min_size(corner, size - vec2(14.0, 12.0)), sheet, plan);
        }
        page
    };
    sheets.chunks(across * down).map(page).collect()
}

fn draw_heading(page: &mut Page, content: Rect, plan: &SetPlan) {
    let SetPlan { piles, kind, seed, reading, .. } = plan;
    page.drawing.text(
        Text::new("The Stone Game: answer key", content.left_top(), 16.0, PALETTE.ink).bold().starting(),
    );
    let kind = kind.map(|kind| format!("--kind {} ", kind.name())).unwrap_or_default();
    let students = counted(plan.names.len(), "student");
    let lines = [
        format!("Seed {seed}. The same set again: {students}, --piles {piles} {kind}--seed {seed}"),
        format!(
            "{}. Shaded cells lie on a perfect game, and an arrow is a best move: ↓ takes left, ← takes right.",
            reading.title()
        ),
    ];
    for (line, drop) in lines.into_iter().zip([21.0, 35.0]) {
        page.drawing.text(
            Text::new(line, content.left_top() + vec2(0.0, drop), 9.0, PALETTE.ink)
                .starting()
                .within(content.width()),
        );
    }
}

fn draw_answers(page: &mut Page, rect: Rect, sheet: &Sheet, plan: &SetPlan) {
    let (solution, row) = (&sheet.solution, sheet.solution.row());
    let number =
        Text::new(format!("Sheet {}", sheet.number), rect.left_top(), 11.0, PALETTE.ink).bold().starting();
    let indent = number.width() + 8.0;
    page.drawing.text(number);
    page.users_text(
        Text::new(&sheet.name, rect.left_top() + vec2(indent, 0.0), 11.0, PALETTE.ink).starting(),
        rect.width() - indent,
    );

    let lines = perfect_lines(solution, row.range());
    let listed = lines.iter().take(MOST_LINES_LISTED).join(", ");
    let moves = match lines.len() {
        1 => format!("Moves: {listed}"),
        2..=MOST_LINES_LISTED => format!("Moves: any of {listed}"),
        count => format!("Moves: any of {count} along the arrows, such as {}", lines[0]),
    };
    for (line, drop) in [(sentences::result(solution.optimal_game().end()), 15.0), (moves, 28.0)] {
        page.drawing.text(
            Text::new(line, rect.left_top() + vec2(0.0, drop), 10.0, PALETTE.ink)
                .starting()
                .within(rect.width()),
        );
    }

    let origin = pos2(rect.left() + 42.0, rect.top() + 70.0);
    let table =
        RuledTable { row, origin, cell: ((rect.max - origin) / row.len() as f32).min(vec2(40.0, 26.0)) };
    table.draw(&mut page.drawing);
    let mut on_a_perfect_game = BTreeSet::from([row.range()]);
    let mut arrows = Vec::new();
    // From long to short, so that a range is reached before it is drawn.
    for decision in
        row.range().parts().collect_vec().into_iter().rev().flat_map(|range| solution.decision(range))
    {
        let (range, is_reached) = (decision.range, on_a_perfect_game.contains(&decision.range));
        table.write(range, signed(decision.best_value(plan.reading)), is_reached, &mut page.drawing);
        for side in
            Side::BOTH.into_iter().filter(|&side| is_reached && range.len() > 1 && decision.is_best(side))
        {
            on_a_perfect_game.insert(range.without(side));
            arrows.push(CellArrow::between(table.cell_rect(range), table.cell_rect(range.without(side))));
        }
    }
    for arrow in arrows {
        arrow.draw(&mut page.drawing, 0.8, PALETTE.ink);
    }
}

fn best_sides(solution: &Solution, range: PileRange) -> impl Iterator<Item = Side> {
    let decision = solution.decision(range);
    Side::BOTH
        .into_iter()
        .take(range.len())
        .filter(move |&side| decision.is_some_and(|decision| decision.is_best(side)))
}

/// Every line in which each move is a best move.
fn perfect_lines(solution: &Solution, range: PileRange) -> Vec<String> {
    if range.is_empty() {
        return vec![String::new()];
    }
    let after = |side: Side| {
        perfect_lines(solution, range.without(side))
            .into_iter()
            .map(move |rest| format!("{}{rest}", side.letter()))
    };
    best_sides(solution, range).flat_map(after).collect()
}

pub fn csv(sheets: &[Sheet]) -> Result<Vec<u8>, ExportError> {
    let header = ["sheet", "name", "piles", "first", "second", "lead", "best_first_moves", "moves"]
        .map(String::from)
        .to_vec();
    let record = |Sheet { number, name, solution }: &Sheet| {
        vec![
            number.to_string(),
            as_spreadsheet_text(name),
            solution.row().to_string(),
            solution.scores().first.to_string(),
            solution.scores().second.to_string(),
            solution.margin().to_string(),
            best_sides(solution, solution.row().range()).map(Side::letter).collect(),
            solution.optimal_game().line().to_string(),
        ]
    };
    csv_bytes([header].into_iter().chain(sheets.iter().map(record)))
}
