//! Snapshots of the main figures, a shape to a line. `INSTA_UPDATE=always cargo test figures` renews them.

mod contrast;

use std::fmt::Write;
use std::sync::Arc;

use ecolor::Color32;
use emath::{Pos2, Rect, TSTransform, Vec2, vec2};
use itertools::Itertools;

use super::board::{Board, Lit, draw_pile};
use super::illustrations::{Canvas, illustration_of};
use super::table::{Camera, Detail, Fittings, Focus, Heat, Measures, TableFigure, TableLayout, Trail};
use super::tree::{TreeFigure, TreeLayout};
use super::{Drawing, Palette, Shape};
use crate::game::{PileRange, Row, Setup, Stones};
use crate::solver::tests::row;
use crate::solver::{Method, Progress, Reading, Solution};
use crate::table::{Cell, GameTable, Mask};
use crate::teaching::lesson::trace::Trace;
use crate::teaching::lesson::{Idea, Program};

const PILES: [Stones; 4] = [5, 40, 6, 4];
const ROOM: Rect = Rect::from_min_max(Pos2::ZERO, Pos2::new(640.0, 480.0));
const PALETTE: &Palette = &Palette::LIGHT;

/// To whole points, which is all that an eye can tell.
fn listed(shapes: &[Shape]) -> String {
    let point = |at: &Pos2| format!("{},{}", at.x.round(), at.y.round());
    let path = |points: &[Pos2]| points.iter().map(point).join(" ");
    let place = |rect: &Rect| path(&[rect.min, rect.max]);
    let hex = |colour: &Color32| colour.to_hex()[..7].to_owned();
    let line = |shape: &Shape| match shape {
        Shape::Fill { rect, colour, .. } => format!("fill {} {}", place(rect), hex(colour)),
        Shape::Outline { rect, colour, .. } => format!("outline {} {}", place(rect), hex(colour)),
        Shape::Line { points, colour, .. } => format!("line {} {}", path(points), hex(colour)),
        Shape::Polygon { points, colour } => format!("polygon {} {}", path(points), hex(colour)),
        Shape::Text(text) => format!("{:?} at {} size {}", text.text, point(&text.at), text.size.round()),
        Shape::Picture(rect) => format!("picture {}", place(rect)),
        Shape::Clipped { rect, shapes } => {
            format!("within {}\n  {}", place(rect), listed(shapes).lines().join("\n  "))
        }
    };
    // The shades of a legend would take a page.
    let is_shade = |shape: &Shape| matches!(shape, Shape::Fill { rect, .. } if rect.height() == 10.0);
    let mut text = String::new();
    for (are_shades, run) in &shapes.iter().chunk_by(|shape| is_shade(shape)) {
        let lines = run.map(line).collect_vec();
        let step = if are_shades { (lines.len() - 1).max(1) } else { 1 };
        lines.iter().step_by(step).for_each(|line| writeln!(text, "{line}").unwrap());
    }
    text
}

fn drawn(draw: impl FnOnce(&mut Drawing)) -> String {
    let mut drawing = Drawing::default();
    draw(&mut drawing);
    listed(&drawing.shapes)
}

fn solved(row: Row, rules: &str) -> Solution {
    Solution::of(&Setup::new(row, rules.parse().unwrap()).unwrap())
}

/// With the path of the game unless a cell is asked for.
fn game_table(solution: Solution, reading: Reading, mask: &Mask, range: PileRange) -> String {
    let (solution, cell) = (Arc::new(solution), Cell::of(range).unwrap());
    let table = &GameTable::new(&solution, reading);
    let fittings = Fittings { has_inspector: true, ..Fittings::default() };
    let layout = TableLayout::new(ROOM, &Measures::of(table), Camera::default(), fittings);
    let mut samples = None;
    solution.sample_patiently(&layout.grid(), &Progress::default(), |finer| samples = Some(finer));
    let heat = Heat::sampled(table, &samples.unwrap(), mask);
    let is_asked = !mask.shows(table, cell);
    let figure = TableFigure {
        table,
        asked: &[],
        mask,
        heat: Some(&heat),
        trails: &[Trail::whole(solution.optimal_game())][..usize::from(!is_asked)],
        focus: Some(Focus { cell, detail: Detail::Arithmetic, is_picked: true, is_asked }),
        layout: &layout,
        palette: PALETTE,
    };
    drawn(|drawing| figure.draw(drawing))
}

#[test]
fn the_table_of_the_game() {
    let (all, whole) = (&Mask::all(), PileRange::new(0, 3));
    let of = |rules, reading, mask, cell| game_table(solved(row(&PILES), rules), reading, mask, cell);
    insta::assert_snapshot!("table", of("usual", Reading::MoverLead, all, whole));
    let begun = &whole.parts().take(5).filter_map(Cell::of).collect();
    insta::assert_snapshot!("table_asking", of("usual", Reading::FirstLead, begun, PileRange::new(0, 2)));
    insta::assert_snapshot!("table_of_one_column", of("take=3,left-only", Reading::MoverScore, all, whole));
}

#[test]
fn the_table_of_a_long_row() {
    let piles = (0..1_000).map(|pile| pile * 37 % 101).collect_vec();
    let (solution, whole) = (solved(row(&piles), "usual"), PileRange::new(0, 999));
    insta::assert_snapshot!("table_sampled", game_table(solution, Reading::MoverLead, &Mask::none(), whole));
}

#[test]
fn the_board() {
    let solution = solved(row(&PILES), "usual");
    let board = Board { game: solution.optimal_game(), step: 2, lit: Lit::Nothing, marked: &[] };
    insta::assert_snapshot!(
        "board",
        drawn(|drawing| board.draw(drawing, &board.lay_out(ROOM), None, PALETTE))
    );
}

#[test]
fn the_call_tree() {
    let trace = Trace::record(Program::Right(Method::Memo), &row(&PILES[..3])).unwrap();
    let layout = TreeLayout::new(&trace, 0, |_| true);
    let figure = TreeFigure {
        trace: &trace,
        layout: &layout,
        step: trace.last_step(),
        current: None,
        twins: None,
        shows_values: true,
        shows_future: false,
        transform: TSTransform::from_translation(Vec2::ZERO),
        viewport: ROOM.expand2(vec2(500.0, 0.0)),
        palette: PALETTE,
    };
    insta::assert_snapshot!("tree", drawn(|drawing| figure.draw(drawing)));
}

#[test]
fn the_lessons_picture_of_filling() {
    let mut canvas = Canvas::new(ROOM, PALETTE, false);
    illustration_of(Idea::Filling).draw(&mut canvas, &solved(row(&PILES[..3]), "usual"), 5);
    insta::assert_snapshot!("filling", listed(&canvas.drawing.shapes));
}

#[test]
fn a_phone_has_room_to_draw_each_stone_of_the_lessons_piles() {
    let place = Rect::from_min_size(Pos2::ZERO, vec2(85.0, 135.0));
    let stones =
        PILES.map(|pile| drawn(|drawing| draw_pile(drawing, place, pile, 40, 26.0, [PALETTE.ink; 2])));
    assert_eq!(stones.map(|shapes| shapes.matches("fill").count() as Stones), PILES);
}
