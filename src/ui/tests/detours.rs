//! Leaving the prepared game in Present, and finding it again as it stood.

use egui::Key;
use itertools::Itertools;

use super::Window;
use super::hidden::assert_shows_no_result;
use super::present::{CLASS, PROJECTOR, class_in};

#[test]
fn one_key_returns_from_a_game_against_the_computer() {
    let folder = tempfile::tempdir().unwrap();
    let mut window = class_in(folder.path());
    window.press(&[Key::PageDown; 4]);
    let before = window.labels();
    window.type_row("7 2 9");
    window.command(Key::Num3);
    window.press(&[Key::ArrowLeft, Key::G]);
    assert_eq!(window.labels(), before);
}

#[test]
fn a_shouted_row_leaves_every_mode_where_it_stood() {
    for mode in [Key::Num1, Key::Num2, Key::Num3, Key::Num4] {
        let mut window = Window::start(PROJECTOR, None, Some(&[5, 40, 6, 4]));
        window.command(mode);
        window.press(&[Key::H, Key::F5, Key::PageDown, Key::PageDown]);
        let prepared = window.labels();
        assert!(window.lacks("Back to"));
        for row in ["7 2 9", "3 8 1 6"] {
            window.type_row(row);
            window.press(&[Key::PageDown, Key::G]);
            assert_eq!(window.labels(), prepared, "{mode:?}");
        }
    }
}

#[test]
fn a_prepared_game_keeps_its_moves_through_a_look_at_the_table() {
    let mut window = Window::start(PROJECTOR, None, Some(&[5, 40, 6, 4]));
    window.command(Key::Num3);
    window.press(&[Key::F5, Key::PageDown]);
    window.command(Key::Num1);
    window.press(&[Key::G]);
    window.expect("Second to move");
    window.press(&[Key::G]);
    window.expect("with 4 piles left");
}

#[test]
fn the_clicker_clears_a_typing_error_away() {
    let mut window = Window::start(PROJECTOR, None, Some(&[5, 40]));
    window.press(&[Key::F5]);
    window.type_row("7 2 x9");
    assert!(window.says("“x9”") && window.lacks("Line 1"));
    window.press(&[Key::PageDown]);
    assert!(!window.says("x9"));
}

#[test]
fn a_look_back_at_the_last_game_keeps_the_place_in_this_one() {
    let folder = tempfile::tempdir().unwrap();
    let mut window = class_in(folder.path());
    for _ in 1..CLASS.len() {
        window.press(&[Key::N, Key::PageDown]);
        let place = window.labels();
        window.press(&[Key::P, Key::N]);
        assert_eq!(window.labels(), place);
    }
    window.press(&[Key::P, Key::H, Key::P, Key::N]);
    assert_shows_no_result(&window);
}

#[test]
fn a_steps_row_goes_along_to_another_mode_and_the_lesson_keeps_its_place() {
    let mut window = Window::start(PROJECTOR, None, Some(&[7, 8]));
    window.paste("https://example.org/#piles=7,8&mode=lesson&lesson_step=the-table&lesson_row=0");
    window.press(&[Key::F5, Key::PageDown, Key::PageDown]);
    let (row, place) = (window.row_text(), window.labels());
    assert_ne!(row, "7 8");
    let ways_back: [fn(&mut Window); 3] = [
        |window| window.press(&[Key::G]),
        |window| window.command(Key::Num2),
        |window| window.click_until(". The table", |_| {}),
    ];
    for (mode, go_back) in [Key::Num1, Key::Num3, Key::Num4].into_iter().cartesian_product(ways_back) {
        window.command(mode);
        window.press(&[Key::PageDown]);
        assert_eq!(window.row_text(), row);
        go_back(&mut window);
        assert_eq!(window.labels(), place, "from {mode:?}");
    }
}

#[test]
fn the_end_of_another_mode_leads_back_to_the_prepared_one() {
    let folder = tempfile::tempdir().unwrap();
    let mut window = class_in(folder.path());
    window.press(&[Key::PageDown; 2]);
    let prepared = window.labels();
    for mode in [Key::Num3, Key::Num4] {
        window.command(mode);
        window.click_until("What if…", |_| {});
        assert_eq!(window.labels(), prepared);
    }
    window.press(&[Key::PageUp]);
    window.expect("Finished");
}

#[test]
fn a_prepared_game_keeps_its_moves_through_some_steps_of_the_lesson() {
    let mut window = Window::start(PROJECTOR, None, Some(&[5, 40, 6, 4]));
    window.command(Key::Num3);
    window.press(&[Key::F5, Key::PageDown]);
    let played = window.labels();
    for shouted in [None, Some("7 2 9")] {
        shouted.into_iter().for_each(|row| window.type_row(row));
        window.command(Key::Num2);
        window.click("Next step");
        window.press(&[Key::O, Key::G]);
        assert_eq!(window.labels(), played);
    }
}
