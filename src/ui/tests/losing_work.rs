//! Each way in which work could be lost.

use std::path::{Path, PathBuf};
use std::{fs, io};

use eframe::App as _;
use egui::Key;
use egui_kittest::kittest::Queryable;

use super::{WINDOW, Window};
use crate::game::{Row, Rules};
use crate::solver::Seeded;
use crate::teaching::homework::generator::random_row;

/// A window on `5 40`, saved as `a.ron` in `folder`.
fn saved_in(folder: &Path) -> (Window, PathBuf) {
    let (mut window, path) =
        (Window::start(WINDOW, Some(&folder.join("data")), Some(&[5, 40])), folder.join("a.ron"));
    window.give_path(Key::S, &path);
    (window, path)
}

#[test]
fn a_file_is_read_as_it_is_after_the_question() {
    let folder = tempfile::tempdir().unwrap();
    let (mut window, path) = saved_in(folder.path());
    window.type_row("1 6 4");
    window.give_path(Key::O, &path);
    window.click("Save");
    assert_eq!((window.row_text().as_str(), window.title()), ("1 6 4", "a.ron - Stone Game"));
    window.command(Key::S);
    assert!(fs::read_to_string(&path).unwrap().contains("[1, 6, 4]") && window.lacks("another program"));
}

#[test]
fn a_game_whose_file_is_gone_or_rewritten_is_not_dropped_unasked() {
    let folder = tempfile::tempdir().unwrap();
    let (mut window, path) = saved_in(folder.path());
    fs::remove_file(&path).unwrap();
    window.command(Key::N);
    window.expect("has been deleted or moved");
    window.click("Save");
    assert!(fs::read_to_string(&path).unwrap().contains("[5, 40]") && window.row_text().is_empty());

    window.give_path(Key::O, &path);
    fs::write(&path, "(version: 1, piles: [7])").unwrap();
    window.give_path(Key::O, &path);
    assert_eq!(window.row_text(), "7");
    fs::write(&path, "(version: 1, piles: [8])").unwrap();
    window.close();
    window.expect("this window has the only copy");
}

#[test]
fn recovery_keeps_a_saved_game_whose_file_is_gone_or_damaged() {
    let mishaps: [fn(PathBuf) -> io::Result<()>; 2] = [fs::remove_file, |path| fs::write(path, "(vers")];
    for mishap in mishaps {
        let folder = tempfile::tempdir().unwrap();
        let (mut window, path) = saved_in(folder.path());
        window.0.state_mut().on_exit(None);
        window.wait_until(|window| !window.0.state().session.is_autosaving());
        drop(window);
        mishap(path).unwrap();

        let mut window = Window::start(WINDOW, Some(&folder.path().join("data")), Some(&[1]));
        window.click("Restore");
        assert_eq!((window.row_text().as_str(), window.title()), ("5 40", "a.ron* - Stone Game"));
    }
}

#[test]
fn settings_that_could_not_be_written_are_tried_again_at_the_end() {
    let folder = tempfile::tempdir().unwrap();
    let recovery = folder.path().join("recovery");
    fs::write(&recovery, "a file in the folder's way").unwrap();
    let mut window = Window::start(WINDOW, Some(folder.path()), None);
    window.wait_for("cannot be kept");
    fs::remove_file(recovery).unwrap();
    window.0.state_mut().on_exit(None);
    assert!(folder.path().join("settings.ron").exists());
}

#[test]
fn each_mode_keeps_its_own_scratch_game() {
    let mut window = Window::on(&[5, 40, 6, 4]);
    window.command(Key::Num3);
    window.press(&[Key::ArrowRight]);
    window.wait_until(|window| window.line() == "RL");
    window.command(Key::Num4);
    window.click("Hard");
    window.command(Key::Num1);
    window.command(Key::Num3);
    assert_eq!(window.line(), "RL");
    window.command(Key::Num4);
    assert_eq!(window.document().row().len(), 7);
}

#[test]
fn an_export_never_replaces_the_spreadsheet_that_the_row_came_from() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("d.csv");
    fs::write(&path, "5,40").unwrap();
    let mut window = Window::on(&[]);
    window.give_path(Key::O, &path);
    window.command(Key::E);
    window.click("Save as…");
    window.enter("d.csv");
    window.expect("it is the file that was read");
    assert_eq!(fs::read_to_string(path).unwrap(), "5,40");
}

#[test]
fn every_box_refuses_a_huge_paste_and_keeps_its_text() {
    let worksheets = |window: &mut Window| {
        window.click("File");
        window.click("Worksheets…");
    };
    type Opening = fn(&mut Window);
    let boxes: [(&str, Opening); 11] = [
        ("Stones in pile 0", |_| {}),
        ("Title", Window::unfold_words),
        ("Notes", Window::unfold_words),
        ("First pile listed", |window| window.paste("1 ".repeat(101))),
        ("Number of piles", |window| window.click("Random…")),
        ("Most stones", |window| window.click("Random…")),
        ("Most piles in a move", |window| window.click("Rules:")),
        ("Your answer", |window| window.click("Practice")),
        ("File name", |window| window.command(Key::O)),
        ("Number of students", worksheets),
        ("Seed of the set", worksheets),
    ];
    for (name, open) in boxes {
        let mut window = Window::on(&[5, 40]);
        open(&mut window);
        window.click(name);
        let before = window.0.get_by_label(name).value();
        window.paste("7".repeat(7 << 20));
        window.expect("That does not fit");
        assert_eq!(window.0.get_by_label(name).value(), before, "{name}");
    }
}

#[test]
fn full_notes_say_so_and_keep_the_keyboard() {
    let mut window = Window::on(&[5, 40]);
    window.unfold_words();
    window.click("Notes");
    window.paste("ü ".repeat(9_999));
    window.write("abc");
    window.press(&[Key::Enter, Key::R]);
    window.expect("holds up to 20,000 characters");
    assert!(window.document().notes().ends_with("ü ab"));
    assert_eq!(window.row_text(), "5 40");
}

#[test]
fn a_pile_that_is_mistyped_says_so_and_keeps_its_stones() {
    for (text, cause) in
        [("4.5", "cannot be split"), ("25000000000", "past the limit"), ("12x", "not a whole number")]
    {
        let mut window = Window::on(&[5, 40]);
        window.click("Stones in pile 0");
        window.enter(text);
        window.expect(cause);
        assert_eq!((window.row_text().as_str(), window.document().has_changed()), ("5 40", false));
    }
}

#[test]
fn a_focused_pile_does_not_undo_an_undo() {
    let mut window = Window::on(&[5, 40]);
    window.click("Stones in pile 0");
    window.write("70");
    window.command(Key::Z);
    window.press(&[Key::Enter]);
    assert_eq!(window.row_text(), "5 40");
}

#[test]
fn undo_says_where_it_has_forgotten_the_earlier_steps() {
    let piles = random_row(Row::MOST_PILES, 1..=1_000, Rules::USUAL, &mut Seeded::new(1)).unwrap();
    let mut window = Window::on(&piles);
    for _ in 0..8 {
        window.choose("Edit", "Reverse");
    }
    for _ in 0..8 {
        let could_undo = window.document().can_step(crate::workspace::Direction::Back);
        window.command(Key::Z);
        assert_eq!(window.says("Undo goes no further"), !could_undo);
    }
    window.expect("Undo goes no further");
}
