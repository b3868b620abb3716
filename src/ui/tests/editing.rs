//! Grabbing piles, and seeing what an edit did.

use egui::{Key, vec2};

use super::{WINDOW, Window};

#[test]
fn stones_and_bars_are_dragged_in_one_undo_step() {
    let mut window = Window::on(&[5, 40, 6, 4]);
    for (label, is_presenting) in
        [("Drag pile 2", false), ("Pile 2 holds 6", false), ("Pile 2 holds 6", true)]
    {
        if is_presenting {
            window.press(&[Key::F5]);
        }
        let pile = window.place_of(label);
        window.drag(pile, pile - vec2(0.0, 60.0));
        let stones = window.document().row()[2];
        assert!(stones > 6, "{label}");
        window.expect(&format!("Pile 2: {stones}, was 6"));
        assert_eq!(window.own_game().has_changed(), !is_presenting);
        window.command(Key::Z);
        assert_eq!(window.row_text(), "5 40 6 4");
    }
}

#[test]
fn changed_cells_tell_their_old_value_until_the_next_step() {
    let mut window = Window::on(&[5, 40, 6, 4]);
    window.click("Stones in pile 3");
    window.enter("9");
    window.0.run_steps(100);
    ["Pile 3: 9, was 4", "Piles 0 to 3: 38, was 33"].iter().for_each(|words| window.expect(words));
    assert!(window.labels().contains(&"Piles 0 to 1: 35".into()));
    window.press(&[Key::ArrowRight]);
    assert!(window.lacks(", was "));
}

#[test]
fn what_if_names_a_negative_size_only_in_a_row_that_has_one() {
    for (piles, has_negative) in [([9, 2, 8], false), ([-1, 2, 8], true)] {
        let mut window = Window::on(&piles);
        window.click("What if…");
        window.click("Choose pile 0");
        let said = ["once pile 0 falls to −7", "wins from −"].map(|words| window.says(words));
        assert_eq!(said, [has_negative; 2], "{piles:?}");
    }
}

#[test]
fn what_if_names_the_thresholds_and_its_plot_edits_the_pile() {
    let mut window = Window::on(&[1, 2, 4]);
    window.click("What if…");
    window.click("Choose pile 1");
    window.expect("Second wins once pile 1 reaches 6.");
    window.drag(window.place_of("Draw from 5"), window.place_of("Second wins from 6"));
    window.expect(", was 2");
    assert!(window.document().row()[1] >= 6);
    ["Second wins by", "First wins once pile 1 falls to 4."].iter().for_each(|words| window.expect(words));
    window.press(&[Key::H]);
    assert!(window.lacks("once pile"));
}

#[test]
fn what_if_does_not_promise_a_draw_beyond_its_one_size() {
    let mut window = Window::on(&[7, 2]);
    window.click("What if…");
    window.click("Choose pile 1");
    window.expect("It is a draw when pile 1 holds exactly 7.");
    window.type_row("7000 2");
    window.click("Choose pile 1");
    window.expect("holds exactly 7,000.");
}

#[test]
fn a_new_pile_takes_the_keyboard_and_its_button_stays_put() {
    let mut window = Window::on(&[5]);
    let button = window.place_of("+ Add pile");
    for stones in ["40", "6", "4"] {
        window.drag(button, button);
        window.enter(stones);
    }
    assert_eq!(window.row_text(), "5 40 6 4");
}

#[test]
fn an_examples_words_do_not_linger_over_another_row() {
    let mut window = Window::start(WINDOW, None, None);
    window.type_row("1 6 4");
    assert_eq!((window.document().title(), window.document().notes()), ("", ""));
    window.command(Key::Z);
    assert_eq!(window.document().title(), "Who gets the 22?");
}

#[test]
fn who_wins_is_not_asked_of_a_finished_game() {
    let mut window = Window::on(&[5, 40]);
    window.press(&[Key::H]);
    window.expect("Who wins?");
    window.press(&[Key::End]);
    assert!(window.says("First wins by 35") && window.lacks("Who wins?"));
}
