//! Changed rules, in every mode.

use egui::Key;
use egui_kittest::kittest::{NodeT, Queryable};

use super::{WINDOW, Window};
use crate::game::Stones;

fn under(game: &str, piles: &[Stones]) -> Window {
    let mut window = Window::on(piles);
    window.click("Rules:");
    window.click(game);
    window
}

fn lit_piles(window: &Window) -> Vec<String> {
    window.labels().iter().filter_map(|label| label.strip_suffix(", highlighted")).map(String::from).collect()
}

#[test]
fn a_rule_changes_the_verdict_the_table_and_the_formula_in_one_undo_step() {
    let mut window = under("Both ends", &[3, 1, 1, 3]);
    for words in [
        "or one pile from each end",
        "First wins by 4",
        "both:  6 − 2 = 4  best",
        "pile[i] + pile[j] − lead(i+1, j−1)",
        "Both ends cannot go with left end only",
    ] {
        window.expect(words);
    }
    assert!(
        window.0.get_by_label("Left end only").accesskit_node().is_disabled()
            && window.lacks("Lead of First")
    );
    window.click("Lower score wins");
    window.expect("fewest stones wins");
    window.command(Key::Z);
    window.click("Close the rules");
    window.expect("First takes both ends, for 6");
    window.command(Key::Z);
    window.expect("A draw");
}

#[test]
fn many_options_are_cut_to_the_best_and_the_nearest() {
    let window = under("Any number", &[4, 9, 2, 1, 1, 1, -8, -3]);
    ["left 5:  17 − (−4) = 21  best", "right 2:", "and 9 more options"]
        .iter()
        .for_each(|words| window.expect(words));
}

#[test]
fn from_the_left_only_one_column_is_shown_and_asked() {
    let mut window = under("Three from the left", &[1, 2, 3, 7]);
    window.expect("Only column j = 3 can be reached");
    assert!(window.says("Piles 1 to 3: 12") && window.lacks("Piles 0 to 2:"));
    window.click("Practice");
    ["7", "10", "12", "5"].iter().for_each(|answer| window.enter(answer));
    window.expect("You answered for the usual game");
    window.enter("-1");
    window.expect("3 of 4.");
}

#[test]
fn play_shows_what_a_click_takes_and_has_a_key_for_every_move() {
    let mut window = under("Both ends", &[1, 2, 3, 4, 5, 6, 7, 8]);
    window.click("More piles in a move");
    window.click("Play");
    window.click("Who plays Second");
    window.click("A person");
    window.0.hover_at(window.place_of("Pile 6 holds 7"));
    window.settle();
    assert_eq!(lit_piles(&window), ["Pile 6 holds 7", "Pile 7 holds 8"]);
    window.click("Pile 6 holds 7");
    window.press(&[Key::X, Key::ArrowUp, Key::ArrowLeft, Key::ArrowRight, Key::ArrowRight]);
    assert_eq!(window.line(), "R2BL2RL");
    window.expect("First wins by 12");
}

#[test]
fn a_greedy_second_has_no_other_move_and_is_asked_for_none() {
    let mut window = under("Greedy Second", &[1, 2, 3, 8, 4]);
    window.click("Practice");
    window.click("Best move");
    window.press(&[Key::ArrowLeft]);
    window.expect("First to move on [2 3 8]");
    window.click("Play");
    window.click("Who plays Second");
    window.click("A person");
    window.press(&[Key::ArrowLeft; 2]);
    assert_eq!(window.line(), "L");
}

#[test]
fn the_lesson_ignores_the_rules_and_says_so() {
    let mut window = under("Fewest wins", &[5, 40, 6, 4]);
    window.expect("First wins by 35");
    window.click("Lesson");
    window.press(&[Key::A]);
    ["changed rules do not apply", "First wins by 33"].iter().for_each(|words| window.expect(words));
}

#[test]
fn a_row_too_long_for_the_rules_loses_neither_and_is_recovered() {
    let data = tempfile::tempdir().unwrap();
    let mut window = Window::start(WINDOW, Some(data.path()), Some(&[7; 301]));
    window.click("Rules:");
    window.click("Any number");
    window.expect("take up to 300 piles, and this row has 301");
    window.click("Try the first 12 piles");
    window.expect("First wins by 84");
    window.give_path(Key::S, &data.path().join("long.ron"));
    eframe::App::on_exit(window.0.state_mut(), None);
    window.wait_until(|window| !window.0.state().session.is_autosaving());
    drop(window);

    let mut window = Window::start(WINDOW, Some(data.path()), None);
    window.click("Back to my game");
    assert_eq!(
        (window.document().row().len(), window.document().rules().to_string()),
        (301, "take=any".into())
    );
    window.click("Use the usual rules");
    window.expect("First wins by 7");
}

#[test]
fn the_rules_open_beside_a_formula_that_has_never_had_a_table() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("faulty.ron");
    std::fs::write(&path, r#"(version: 3, piles: [1], formula: "answer = pile[9]")"#).unwrap();
    let mut window = Window::on(&[5, 40]);
    window.give_path(Key::O, &path);
    window.expect("The formula has a fault");
    window.click("Rules:");
    window.expect("Piles in a move");
}
