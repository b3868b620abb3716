//! One student's page.

use emath::{Pos2, Rect, pos2, vec2};

use super::{SetPlan, grid::RuledTable, plan::MARGIN};
use crate::{
    export::Page,
    figures::{Palette, Text},
    game::{PileRange, Side},
    solver::{Decision, Reading},
    teaching::{homework::Sheet, sentences},
    text::{signed, unbroken},
};

const PALETTE: Palette = Palette::PAPER;
const BODY: f32 = 11.0;
const QUESTIONS_HEIGHT: f32 = 96.0;
const RULES: &str = "Two players, First and Second, take turns, and on each turn take the pile at the left end or the right end of the row. \
                     Both play perfectly, and whoever has more stones at the end wins.";

pub fn page(sheet: &Sheet, plan: &SetPlan) -> Page {
    let mut page = Page::new(plan.paper.size());
    let content = Rect::from_min_size(Pos2::ZERO, page.size).shrink(MARGIN);
    let (left, width, row) = (content.left(), content.width(), sheet.solution.row());
    let body = |text: &str, y: f32| Text::new(text, pos2(left, y), BODY, PALETTE.ink).starting();

    page.drawing.text(
        Text::new("The Stone Game", content.left_top() + vec2(0.0, 8.0), 20.0, PALETTE.ink).bold().starting(),
    );
    page.drawing.text(
        Text::new(format!("Sheet {}", sheet.number), content.right_top() + vec2(0.0, 8.0), 14.0, PALETTE.ink)
            .ending(),
    );
    let y = content.top() + 42.0;
    page.drawing.text(body("Name:", y));
    if sheet.name.is_empty() {
        page.drawing.line([pos2(left + 42.0, y + 6.0), pos2(left + 320.0, y + 6.0)], 0.7, PALETTE.ink);
    } else {
        page.users_text(
            Text::new(&sheet.name, pos2(left + 42.0, y), 14.0, PALETTE.ink).bold().starting(),
            width - 42.0,
        );
    }
    let y = page.paragraph(body(RULES, y + 30.0), width).y + 20.0;

    page.drawing.text(body("Your row:", y).bold());
    for (index, &pile) in row.iter().enumerate() {
        let rect = Rect::from_center_size(pos2(left + 88.0 + 42.0 * index as f32, y), vec2(36.0, 28.0));
        page.drawing.outline(rect, 8.0, 1.2, PALETTE.ink);
        page.drawing.text(Text::new(signed(pile), rect.center(), 15.0, PALETTE.ink).bold());
    }

    let has_negative_pile = row.iter().any(|&pile| pile < 0);
    if has_negative_pile {
        page.drawing
            .text(body("A negative pile must be taken like any other, and lowers the score.", y + 28.0));
    }
    let y = y + if has_negative_pile { 18.0 } else { 0.0 };

    // With two piles, the cell of two would be the whole answer.
    let worked = PileRange::new(0, usize::from(row.len() > 2));
    let mut y = page.paragraph(body(&instructions(plan.reading), y + 36.0), width).y;
    let decision = sheet.solution.decision(worked);
    if let Some(decision) = &decision {
        y = page.paragraph(body(&example(decision, plan.reading), y + 4.0), width).y;
    }

    let room = Rect::from_min_max(
        pos2(left + 60.0, y + 36.0),
        pos2(content.right(), content.bottom() - QUESTIONS_HEIGHT - 16.0),
    );
    let cell = (room.size() / row.len() as f32).min(vec2(76.0, 64.0));
    let table =
        RuledTable { row, origin: pos2(room.center().x - cell.x * row.len() as f32 / 2.0, room.top()), cell };
    table.draw(&mut page.drawing);
    if let Some(decision) = decision {
        table.write(worked, signed(decision.best_value(plan.reading)), true, &mut page.drawing);
    }

    let questions = [
        "2.  Who wins, and by how much?",
        "3.  What are the scores?   First:                  Second:",
        "4.  Write the moves of a perfect game as L and R (the last pile is L):",
    ];
    for (number, question) in questions.into_iter().enumerate() {
        let y = table.origin.y + cell.y * row.len() as f32 + 36.0 + 34.0 * number as f32;
        page.drawing.text(body(question, y));
        page.drawing.line([pos2(left, y + 12.0), pos2(content.right(), y + 12.0)], 0.4, PALETTE.soft_ink);
    }
    page
}

fn instructions(reading: Reading) -> String {
    let meaning = match reading {
        Reading::MoverLead => {
            "the lead (own stones minus the opponent's) of whoever moves when only piles i to j are left. \
                               Each option is the pile taken, minus the opponent's lead on the rest; keep the larger"
        }
        Reading::FirstLead => {
            "First's stones minus Second's from the moment when only piles i to j are left. \
                               Add First's pile to the cell of the rest and keep the larger option; subtract Second's and keep the smaller"
        }
        Reading::MoverScore => {
            "the score of whoever moves when only piles i to j are left. \
                                Each option is the total of those piles, minus the opponent's score on the rest; keep the larger"
        }
    };
    format!(
        "1.  Fill in the table, starting on the diagonal. The cell in row i and column j holds {meaning}."
    )
}

fn example(decision: &Decision, reading: Reading) -> String {
    let [left, right] = Side::BOTH.map(|side| unbroken(&sentences::arithmetic(decision, side, reading)));
    let (range, mover) = (decision.range.to_string().to_lowercase(), decision.mover);
    let sums = if decision.range.len() == 1 {
        format!("taking it gives {left}")
    } else {
        format!("the left pile gives {left} and the right pile {right}")
    };
    format!(
        "The shaded cell is worked for you. On {range}, with {mover} to move, {sums}, so the cell holds {}.",
        signed(decision.best_value(reading))
    )
}
