//! What is kept from one start to the next, and beside another window.

use std::fs;
use std::path::Path;

use egui::Key;

use super::hidden::assert_shows_no_result;
use super::{WINDOW, Window};
use crate::ui::state::settings::{Settings, ThemeName};
use crate::workspace::Edit;

fn window_in(data: &Path) -> Window {
    Window::start(WINDOW, Some(data), Some(&[5, 40]))
}

fn wait_for_the_disk(window: &mut Window) {
    window.wait_until(|window| !window.0.state().session.is_autosaving());
}

fn type_code(window: &mut Window, text: &str) {
    window.click("Program");
    window.write(text);
    window.press(&[Key::Escape]);
}

#[test]
fn hidden_answers_and_notes_are_hidden_at_the_next_start() {
    let data = tempfile::tempdir().unwrap();
    let mut window = Window::start(WINDOW, Some(data.path()), Some(&[103, 517, 229, 71]));
    window.edit(Edit::Notes("Spoiler".into()));
    window.press(&[Key::H]);
    let window = window.restart(data.path());
    window.expect("Show answers");
    assert_shows_no_result(&window);
}

#[test]
fn a_scratch_row_its_answers_and_the_open_exercise_come_back() {
    let data = tempfile::tempdir().unwrap();
    let mut window = window_in(data.path());
    window.command(Key::Num5);
    window.click("Exercises");
    window.click("The memo");
    window.command(Key::Num4);
    window.click("Hard");
    for (exercise, keys) in [("Best move", &[Key::ArrowLeft][..]), ("Who wins?", &[Key::I; 2])] {
        window.click(exercise);
        let fresh = window.labels();
        window.press(keys);
        let answered = window.labels();
        window = window.restart(data.path());
        assert!(
            answered != fresh && window.labels() == answered,
            "{answered:#?} became {:#?}",
            window.labels()
        );
    }
    window.command(Key::Num5);
    window.expect("This is right, but slow");
}

#[test]
fn damaged_settings_are_set_aside_and_the_progress_in_them_goes_on() {
    let data = tempfile::tempdir().unwrap();
    let text = r#"(theme: dark, learning: (lesson_step: "the-memo"), site: "https://example.org")"#;
    fs::write(data.path().join("settings.ron"), text).unwrap();
    let mut window = window_in(data.path());
    window.expect("Line 1 of the settings is damaged");
    window.command(Key::D);
    let mut window = window.restart(data.path());
    window.click("Go on at step 9");
    let files =
        fs::read_dir(data.path()).unwrap().flatten().flat_map(|entry| fs::read_to_string(entry.path()));
    assert_eq!(files.filter(|own| own == text).count(), 1);
}

#[test]
fn each_window_writes_only_what_it_has_changed() {
    let data = tempfile::tempdir().unwrap();
    let [mut one, mut other] = [(); 2].map(|()| window_in(data.path()));
    one.command(Key::Num2);
    one.press(&[Key::ArrowDown]);
    one.command(Key::Num4);
    one.enter("5");
    one.press(&[Key::Q]);
    one.enter("https://example.org/");
    one.press(&[Key::Escape]);
    one.command(Key::Num5);
    other.command(Key::Num5);
    type_code(&mut one, "#one");
    wait_for_the_disk(&mut one);
    other.command(Key::D);
    type_code(&mut other, "#other");
    wait_for_the_disk(&mut other);

    let (stored, _) = Settings::load(Some(data.path()));
    let own = &one.0.state().work.settings;
    assert_eq!((stored.theme, &stored.site, &stored.learning), (ThemeName::Dark, &own.site, &own.learning));
    assert!(own.learning.step() == 1 && own.learning.attempts != Default::default() && !own.site.is_empty());
    let draft = fs::read_to_string(data.path().join("drafts/code-my-own-program.py")).unwrap();
    assert!(draft.contains("#one") && draft.contains("#other"), "{draft}");
}

#[test]
fn quitting_asks_while_a_draft_cannot_be_kept() {
    let data = tempfile::tempdir().unwrap();
    let drafts = data.path().join("drafts");
    fs::write(&drafts, "a file in the folder's way").unwrap();
    let mut window = window_in(data.path());
    window.command(Key::Num5);
    type_code(&mut window, "#mine");
    window.close();
    window.expect("Quit and lose them?");
    window.click("Cancel");
    window.command(Key::Q);
    window.expect_to_lose("Quit and lose them?", |window| {
        window.click("Cancel");
        fs::remove_file(&drafts).unwrap();
        window.command(Key::Q);
    });
    assert!(fs::read_to_string(drafts.join("code-my-own-program.py")).unwrap().contains("#mine"));
}

#[test]
fn a_game_that_was_played_in_another_window_is_offered() {
    let data = tempfile::tempdir().unwrap();
    let mut windows = [(); 2].map(|()| Window::start(WINDOW, Some(data.path()), None));
    for window in &mut windows {
        window.command(Key::Num3);
        window.press(&[Key::PageDown]);
    }
    let [one, other] = windows;
    eframe::App::on_exit({ one }.0.state_mut(), None);
    other.restart(data.path()).expect("Restore");
}

#[test]
fn the_computer_replies_after_a_restart() {
    let data = tempfile::tempdir().unwrap();
    let mut window = window_in(data.path());
    window.type_row("5 40 6 4");
    window.command(Key::Num3);
    window.press(&[Key::ArrowRight]);
    assert_eq!(window.line(), "R");
    window.restart(data.path()).wait_until(|window| window.line() == "RL");
}
