//! Play and Practice.

use egui::Key;

use super::{WINDOW, Window};
use crate::game::Stones;

fn in_mode(mode: &str, piles: &[Stones]) -> Window {
    let mut window = Window::on(piles);
    window.command(if mode == "Play" { Key::Num3 } else { Key::Num4 });
    window
}

#[test]
fn a_lost_game_is_reviewed_and_played_on() {
    let mut window = in_mode("Play", &[5, 40, 6, 4]);
    assert!(window.lacks("wins by") && window.lacks("best") && !window.document().has_changed());
    window.click("Pile 0 holds 5");
    window.wait_for("First (you) to move, with 2 piles left");
    window.press(&[Key::ArrowLeft]);
    window.wait_for("You lose by 33");
    window.expect("uncovers the 40. First now loses 11 : 44, and could have won 44 : 11");

    assert!(!window.own_game().has_changed());
    window.click("Keep these moves");
    window.command(Key::Num1);
    window.expect("A game with mistakes");
    window.expect("✗ mistake");
    assert!(window.lacks("The optimal game"));

    window.command(Key::Num3);
    window.expect("Play again");
    window.click("Go to where it turned");
    window.click("Play again");
    window.press(&[Key::I]);
    window.expect("The 4 on the right is best");
    window.press(&[Key::ArrowRight]);
    window.wait_for("First (you) to move, with 2 piles left");
    window.press(&[Key::Backspace]);
    assert_eq!(window.line(), "");
    window.press(&[Key::M]);
    window.wait_for("Second (you) to move, with 3 piles left");
    assert_eq!(window.line(), "R");
}

#[test]
fn a_low_review_lists_the_mistakes_and_not_the_first_moves() {
    let piles = [&[1; 8][..], &[5, 40, 6, 4]].concat();
    let mut window = Window::start(egui::vec2(1000.0, 600.0), None, Some(&piles));
    window.paste("https://example.org/#piles=1,1,1,1,1,1,1,1,5,40,6,4&mode=play&moves=LLLLLLLLLLRR&step=12");
    window.expect("Move 9. First takes 5 from the left");
    assert!(!window.says("Move 1. First") && window.says("Move 8. Second"));
}

#[test]
fn two_people_or_two_strategies_play() {
    let mut window = in_mode("Play", &[1, 6, 1]);
    window.click("Who plays Second");
    window.click("A person");
    window.press(&[Key::ArrowRight; 3]);
    window.expect("Every move here was a best move");
    assert_eq!(window.line(), "RRL");

    window.type_row("5 40 6 4");
    for (seat, strategy) in [("Who plays First", "Always right"), ("Who plays Second", "Greedy")] {
        window.click(seat);
        window.click(strategy);
    }
    window.click("Let it play");
    window.wait_for("Review");
    assert_eq!(window.line(), "RRRL");
}

#[test]
fn the_table_is_filled_in_by_keyboard() {
    let mut window = in_mode("Practice", &[5, 40, 6, 4]);
    window.press(&[Key::ArrowRight]);
    window.enter("35");
    window.expect("Fill those in first");
    window.press(&[Key::ArrowDown]);
    ["40", "5", "6", "4", "45"].iter().for_each(|answer| window.enter(answer));
    window.expect("added up all the piles, 45");
    ["35", "34", "2", "-29", "38", "43"].iter().for_each(|answer| window.enter(answer));
    for hint in ["cell below, worth 38", "larger of 5 − 38 and 4 − (−29)", "4 − (−29) = 33"] {
        window.press(&[Key::I]);
        window.expect(hint);
    }
    window.enter("33");
    window.expect("Right at the first try: 8 of 10");
    window.expect("Adding the neighbour");
    window.expect("Forgetting the opponent");
}

#[test]
fn scores_moves_and_winners_are_practised() {
    let mut window = in_mode("Practice", &[1, 6, 4]);
    window.click("Scores");
    ["1", "6", "4", "6", "6", "5"].iter().for_each(|answer| window.enter(answer));
    window.expect("6 of 6.");

    window.click("Best move");
    window.press(&[Key::ArrowRight, Key::ArrowLeft]);
    window.expect("✗");
    window.click("Take from the right");
    window.expect("1 of 2.");

    window.click("Who wins?");
    window.press(&[Key::ArrowRight]);
    window.enter("1");
    window.expect("1 of 1.");
    window.click("Hard");
    assert_eq!((window.document().row().len(), window.own_game().row().len()), (7, 3));
}

#[test]
fn a_table_is_kept_by_each_window_but_not_shown_to_a_class() {
    let data = tempfile::tempdir().unwrap();
    let practise = |piles: &[Stones]| {
        let mut window = Window::start(WINDOW, Some(data.path()), Some(piles));
        window.command(Key::Num4);
        window
    };
    let end = |mut window: Window| eframe::App::on_exit(window.0.state_mut(), None);
    let (mut one, mut other) = (practise(&[5, 40]), practise(&[7, 8]));
    ["0", "5", "40"].into_iter().for_each(|answer| one.enter(answer));
    end(one);
    other.enter("7");
    end(other);

    let mut again = practise(&[5, 40]);
    again.expect("2 of 3 done");
    again.enter("35");
    again.expect("Right at the first try: 2 of 3.");
    end(again);
    let mut finished = practise(&[5, 40]);
    finished.expect("Needed a hint or another try: [5].");
    finished.click("Start again");
    end(finished);
    practise(&[5, 40]).expect("0 of 3 done");

    let mut again = practise(&[7, 8]);
    again.expect("1 of 3 done");
    again.press(&[Key::F5]);
    again.expect("0 of 3 done");
}

#[test]
fn answers_that_start_again_has_wiped_behind_a_hidden_recurrence_can_be_brought_back() {
    let mut window = Window::on(&[5, 40]);
    window.command(Key::Num4);
    window.enter("5");
    window.press(&[Key::Escape, Key::PageDown, Key::Escape]);
    window.expect("2 of 3 done");
    window.0.key_press_modifiers(egui::Modifiers::SHIFT, Key::H);
    window.settle();
    assert!(window.workspace().shown().lines_shown().is_some());
    window.press(&[Key::S, Key::PageDown]);
    window.expect("0 of 3 done");
    window.click("Bring it back");
    window.expect("1 of 3 done");
}

#[test]
fn what_the_clicker_gave_is_not_brought_back_while_answers_are_hidden() {
    let mut window = Window::on(&[5, 40]);
    window.command(Key::Num4);
    window.enter("5");
    window.press(&[Key::Escape, Key::PageDown, Key::Escape, Key::S, Key::Escape, Key::H]);
    window.click("Bring it back");
    window.expect("1 of 3 done");
}
