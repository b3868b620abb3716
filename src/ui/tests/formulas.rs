//! Typing a recurrence, and teaching from it.

use egui::{Key, Modifiers};
use egui_kittest::kittest::Queryable;

use super::present::PROJECTOR;
use super::{WINDOW, Window};
use crate::workspace::Edit;

const KNAPSACK: &str = r#"problem "Fill the bag."
count from 1
piles v "values"
w = [2, 1, 3, 2]
W = 5
F(0, j) = 0
F(i, j) = max(F(i-1, j), v[i] + F(i-1, j - w[i]) as "take item {i}" if w[i] <= j)
answer = F(n, W)"#;

impl Window {
    fn shifted(&mut self, key: Key) {
        self.0.key_press_modifiers(Modifiers::SHIFT, key);
        self.settle();
    }

    pub(super) fn with_knapsack(size: egui::Vec2) -> Self {
        let mut window = Self::start(size, None, Some(&[12, 10, 20, 15]));
        window.edit(Edit::Formula(KNAPSACK.into()));
        window.settle();
        window
    }

    fn retype(&mut self, text: &str) {
        self.command(Key::A);
        self.paste(text);
    }
}

#[test]
fn the_table_follows_the_text_and_stays_while_that_has_a_fault() {
    let mut window = Window::on(&[12, 10, 20, 15]);
    window.click("Edit the recurrence");
    window.retype(KNAPSACK);
    ["The answer is 37", "F(4, 5): 37", "19 subproblems"].iter().for_each(|words| window.expect(words));
    window.write(" +");
    ["Line 8", "F(4, 5): 37"].iter().for_each(|words| window.expect(words));
    window.write(" 1");
    window.expect("The answer is 38");
    window.click("Back to the game's own");
    window.expect("First wins by 7");
    window.command(Key::Z);
    window.expect("The answer is 38");
}

#[test]
fn an_emptied_box_stays_empty() {
    let mut window = Window::on(&[5, 40]);
    window.shifted(Key::E);
    window.command(Key::A);
    window.press(&[Key::Backspace]);
    window.write("answer = 6 * 7");
    assert_eq!(window.document().formula_text(), "answer = 6 * 7");
    window.expect("The answer is 42");
}

#[test]
fn a_formula_for_the_game_keeps_the_game_in_its_own_notation() {
    let mut window = Window::on(&[5, 40, 6, 4]);
    window.shifted(Key::E);
    window.click("Ready-made");
    window.click("Two moves at a time, from 1");
    window.click("Done");
    for words in ["First's score", "First wins by 33", "V(1, 4): 44", "Stones in pile 4", "The optimal game"]
    {
        window.expect(words);
    }
    window.press(&[Key::W]);
    window.expect("What if pile 1 changes?");
    window.command(Key::Num3);
    window.press(&[Key::ArrowRight]);
    assert!(window.line().starts_with('R'));
    window.click_until("Piles 1 to 4, First to move", |_| {});
    window.command(Key::N);
    window.click("Don't save");
    assert!(window.document().row().is_empty() && window.document().formula_text().contains("V(1, n)"));
}

#[test]
fn a_wrong_formula_gets_a_failing_row_and_cannot_be_played() {
    let mut window = Window::on(&[5, 40, 6, 4]);
    window.edit(Edit::Formula(
        "f(i, j) = 0 if i > j\nf(i, j) = pile[i] - f(i+1, j)\nanswer = f(0, n-1)".into(),
    ));
    window.settle();
    window.expect("This is not the game. On [1 2]");
    window.command(Key::Num3);
    window.expect_to_lose("This needs the stone game", |window| window.click("Back to the game's own"));
}

#[test]
fn each_input_has_a_box_and_a_list_goes_with_its_piles() {
    let mut window = Window::with_knapsack(WINDOW);
    window.click("Input W");
    window.retype("3");
    window.expect("The answer is 25");
    window.click("Delete pile 2");
    assert!(window.document().formula_text().contains("w = [2, 3, 2]"));
    window.expect("The answer is 20");
    window.click("w[3]");
    window.enter("1");
    window.expect("The answer is 27");
    let before = window.document().record();
    window.press(&[Key::R]);
    assert!(!window.document().is_about(&before) && window.document().tables().is_some());
    assert!(window.document().row().len() == 3 && window.document().formula_text().contains("W = 3"));
}

#[test]
fn the_calls_are_shown_with_and_without_a_memo() {
    let mut window = Window::on(&[1]);
    window.edit(Edit::Formula("F(i) = i if i < 2\nF(i) = F(i-1) + F(i-2)\nanswer = F(6)".into()));
    window.press(&[Key::V]);
    window.expect("With no memo: 25 calls");
    window.press(&[Key::V]);
    window.expect("With a memo: 11 calls");
}

#[test]
fn long_work_goes_to_the_background() {
    let mut window = Window::on(&[1]);
    window.edit(Edit::Formula("F(0) = 0\nF(i) = F(i-1) + 1\nanswer = F(40000)".into()));
    assert!(window.document().tables().is_none());
    window.wait_for("The answer is 40");
}

#[test]
fn a_clicker_gives_the_lines_the_cells_the_answer_and_the_choices() {
    let mut window = Window::with_knapsack(PROJECTOR);
    window.shifted(Key::H);
    window.press(&[Key::F5]);
    window
        .click_until("Recurrence: F(i, j)", |window| assert!(!window.words().concat().contains("take item")));
    window.click_until("The answer is 37", |window| assert!(window.lacks("Choice:")));
    window.click_until("Choice: take item 1", |window| window.expect("F(4, 5): 37"));
    window.click("Input W");
    window.retype("4");
    window.expect("What is the answer?");
    window.expect("Recurrence: F(i, j)");
    assert_eq!(window.own_game().formula_text(), KNAPSACK);
}

#[test]
fn a_cell_that_the_answer_does_not_need_says_so() {
    let window = Window::with_knapsack(WINDOW);
    window.expect("F(4, 4): 30, not needed");
    assert!(window.0.query_by_label("F(4, 5): 37").is_some());
}

#[test]
fn practice_waits_until_a_hidden_recurrence_is_shown() {
    let mut window = Window::with_knapsack(WINDOW);
    window.shifted(Key::H);
    window.command(Key::Num4);
    window.expect("Practice would give it away");
    window.click("Show the recurrence");
    window.expect("What is F(");
}

#[test]
fn the_cost_is_hidden_with_the_answers() {
    let mut window = Window::with_knapsack(WINDOW);
    window.expect_to_lose("With no memo", |window| window.press(&[Key::H]));
}

#[test]
fn a_grid_is_typed_a_row_to_a_line() {
    let mut window = Window::on(&[1]);
    window.edit(Edit::Formula("problem \"Corner\"\ng = [[1, 2], [3, 4]]\nanswer = g[1][0]".into()));
    window.settle();
    window.click("Input g");
    window.retype("5 6\n70 8\n");
    window.expect("The answer is 70");
}

#[test]
fn hiding_takes_away_the_result_that_a_faulty_formula_left_on_screen() {
    let mut window = Window::on(&[5, 40, 6, 4]);
    window.press(&[Key::End]);
    window.edit(Edit::Formula("(".into()));
    window.settle();
    window.expect_to_lose("wins by 33", |window| window.press(&[Key::H]));
}

#[test]
fn a_revealed_recurrence_can_be_emptied_and_typed_anew() {
    let mut window = Window::with_knapsack(WINDOW);
    window.shifted(Key::H);
    window.press(&[Key::PageDown; 3]);
    window.shifted(Key::E);
    window.command(Key::A);
    window.press(&[Key::Backspace]);
    window.write("answer = 7");
    assert_eq!(window.document().formula_text(), "answer = 7");
}

#[test]
fn the_calls_are_hidden_with_the_recurrence() {
    let mut window = Window::with_knapsack(WINDOW);
    window.press(&[Key::V]);
    window.expect_to_lose("With no memo", |window| window.shifted(Key::H));
    window.expect("its calls would give it away");
}
