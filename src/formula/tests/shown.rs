//! A formula as a table, as mathematics, as a tree and as a replay.

use emath::{Pos2, Rect, vec2};
use itertools::Itertools;

use super::{CHAIN, COMMON, FIBONACCI, KNAPSACK, tables};
use crate::figures::board::Replay;
use crate::figures::recurrence::{Emphasis, Typeset, latex};
use crate::figures::{Drawing, Palette};
use crate::formula::{Formula, Read};
use crate::table::{NearMiss, Shape, Table};
use crate::teaching::lesson::FormulaCalls;

const VALUES: [i64; 4] = [12, 10, 20, 15];

fn spoken(draw: impl FnOnce(&mut Drawing)) -> Vec<String> {
    let mut drawing = Drawing::default();
    draw(&mut drawing);
    drawing.descriptions.into_iter().map(|(_, words)| words).collect()
}

#[test]
fn the_table_is_the_one_that_a_book_prints() {
    for (text, piles, title, shape, size, noun) in [
        (KNAPSACK, &VALUES[..], "F(i, j)", Shape::Rectangle, [5, 6], "row"),
        (COMMON, &[], "c[i, j]", Shape::Rectangle, [8, 7], "row"),
        (CHAIN, &[30, 35, 15, 5, 10], "m[i, j]", Shape::Triangle, [4, 4], "diagonal"),
        (FIBONACCI, &[], "F(k)", Shape::Rectangle, [1, 6], "cell"),
        ("answer = 1", &[], "answer", Shape::Rectangle, [1, 1], "cell"),
    ] {
        let table = tables(text, piles).table(0);
        assert_eq!((&table.title()[..], table.shape(), table.size()), (title, shape, size));
        assert_eq!(table.fill_order().noun(), noun);
        assert_eq!(table.value(table.answer_cell().unwrap()), Some(table.answer()));
    }
    let layered = tables("f(i, j, t) = t if i > j\nf(i, j, t) = f(i+1, j, 1-t)\nanswer = f(0, 3, 1)", &[]);
    assert_eq!((layered.count(), layered.title(layered.main())), (2, "f(i, j, 1)".into()));
}

#[test]
fn a_cell_shows_its_options_and_knows_its_slips() {
    let table = tables(KNAPSACK, &VALUES).table(0);
    let cell = table.cell_with([4, 5]).unwrap();
    let working = table.working(cell).unwrap();
    assert_eq!(working.rule, "F(i, j) = max(F(i−1, j), v[i] + F(i−1, j − w[i]) if w[i] <= j)");
    let options = working.options.iter().map(|each| (&each.named[..], &each.numbers[..], each.is_best));
    assert_eq!(options.collect_vec(), [("F(3, 5)", "32", false), ("v[4] + F(3, 3)", "15 + 22", true)]);
    assert_eq!(working.reads().map(|read| table.name(read)).collect_vec(), ["F(3, 5)", "F(3, 3)"]);
    assert!(
        table.near_misses(cell).contains(&NearMiss::TermLeftOut { term: "v[4]".into(), value: 22.into() })
    );
    assert!(!table.is_needed(table.cell_with([4, 4]).unwrap()));
}

#[test]
fn the_recurrence_fits_its_room_and_is_revealed_line_by_line() {
    let formula = Formula::read(COMMON).unwrap();
    let [wide, narrow] = [900.0, 260.0].map(|width| Typeset::new(&formula, vec2(width, 400.0), 20.0));
    assert!(wide.text_size == 20.0 && narrow.text_size >= 12.0 && narrow.size.x < 260.0);
    let emphasis = Emphasis { lit: Some(1), revealed: 2 };
    assert_eq!(
        spoken(|drawing| wide.draw(drawing, Pos2::ZERO, emphasis, &Palette::LIGHT)),
        [
            "Recurrence: c[i, j] = 0 if i = 0 or j = 0",
            "Recurrence: c[i, j] = c[i−1, j−1] + 1 if x[i] = y[j], highlighted",
            "Recurrence: the next line is hidden"
        ]
    );
}

#[test]
fn latex_has_subscripts_and_keeps_words_as_text() {
    let chain = latex(&Formula::read(CHAIN).unwrap());
    assert!(
        chain.is_ascii() && chain.contains(r"\min\limits_{i \le  k \le  j-1}\{m[i, k] + m[k+1, j] + p_{i-1}")
    );
    let odd = latex(&Formula::read("a_b = \"x\"\nanswer = (a_b[0] = \"\\\")").unwrap());
    assert!(odd.contains(r"\mathrm{a\_b}_{0} = \mbox{`\texttt{\symbol{92}}'}"), "{odd}");
}

#[test]
fn a_memo_shrinks_the_call_tree() {
    let tally = |text: &str, has_memo| {
        FormulaCalls::new(tables(text, &[]).worked(), has_memo).map(|calls| calls.tally())
    };
    assert_eq!(tally(FIBONACCI, false).unwrap(), "With no memo: 15 calls, 9 of them solved before.");
    assert_eq!(tally(FIBONACCI, true).unwrap(), "With a memo: 9 calls, 3 of them found in the memo.");
    assert!(tally(&FIBONACCI.replace('5', "30"), false).unwrap_err().to_string().contains("2,692,537 calls"));
}

#[test]
fn the_replay_lights_what_a_choice_uses() {
    let (replay, room) = (Replay { tables: &tables(KNAPSACK, &VALUES), step: 2 }, vec2(500.0, 300.0));
    let words =
        spoken(|drawing| replay.draw(drawing, Rect::from_min_size(Pos2::ZERO, room), &Palette::LIGHT));
    assert_eq!(
        words
            .iter()
            .filter(|words| words.ends_with("highlighted") || words.starts_with("Choice"))
            .collect_vec(),
        ["v[2] is 10, highlighted", "w[2] is 1, highlighted", "Choice: take item 4", "Choice: take item 2"]
    );
}

#[test]
fn the_cost_counts_only_the_options_that_the_cells_list() {
    let text = "B(0) = 0\nB(i) = max(B(i-k) + max(m for m in 1..k) for k in 1..min(2, i))\nanswer = B(3)";
    assert_eq!(tables(text, &[]).worked().cost.options, 1 + 2 + 2);
}

#[test]
fn an_unlabelled_split_is_named_by_its_point() {
    let text = "C(i, i) = 1\nC(i, j) = min(C(i, k) + C(k+1, j) for k in i..j-1)\nanswer = C(1, 3)";
    let table = tables(text, &[]).table(0);
    let options = table.working(table.answer_cell().unwrap()).unwrap().options;
    assert_eq!(options.iter().map(|option| &option.label).collect_vec(), ["k = 1", "k = 2"]);
}

#[test]
fn a_long_condition_stands_under_its_whole_fold() {
    let width = |condition: &str| {
        let text = format!("F(i) = max(1 + 2 * k + 3 * k * k for k in 1..i{condition})\nanswer = F(3)");
        Typeset::new(&Formula::read(&text).unwrap(), vec2(2_000.0, 400.0), 20.0).size.x
    };
    assert_eq!(width(" if k = 1 or k = 2 or k = 300"), width(""));
}

#[test]
fn a_label_that_names_an_item_marks_that_one_alone() {
    let text = "answer = max(pile[i] for i in 0..n-1) as \"after {pile[0]}\"";
    let tables = tables(text, &VALUES);
    let is_first = |read: &Read| matches!(read, Read::Items(items) if items.places == (0..1));
    assert!(matches!(&*tables.steps()[0].reads, [only] if is_first(only)));
}
