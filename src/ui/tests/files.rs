use std::fs;
use std::path::Path;
use std::sync::Arc;

use eframe::App as _;
use egui::{Key, Modifiers};

use super::{WINDOW, Window};
use crate::platform;
use crate::ui::state::learning::Learning;
use crate::ui::state::settings::{Settings, ThemeName};

#[test]
fn edit_step_save_change_load_and_undo() {
    let folder = tempfile::tempdir().unwrap();
    let mut window = Window::on(&[]);
    window.type_row("5 40 6 4");
    window.unfold_words();
    window.click("Title");
    window.enter("Tuesday");
    window.press(&[Key::ArrowRight, Key::ArrowRight]);
    assert_eq!(window.title(), "Tuesday* - Stone Game");
    window.give_path(Key::S, &folder.path().join("new/class"));
    assert_eq!(window.title(), "class.ron - Stone Game");

    window.type_row("1 6 4");
    window.give_path(Key::O, &folder.path().join("new/class.ron"));
    window.click("Cancel");
    assert_eq!((window.row_text().as_str(), window.title()), ("1 6 4", "class.ron* - Stone Game"));
    window.give_path(Key::O, &folder.path().join("new/class.ron"));
    window.click("Don't save");
    assert_eq!(
        (window.row_text().as_str(), window.document().title(), window.document().step()),
        ("5 40 6 4", "Tuesday", 2)
    );

    window.choose("Edit", "Reverse");
    window.command(Key::Z);
    assert_eq!((window.row_text().as_str(), window.title()), ("5 40 6 4", "class.ron - Stone Game"));
}

#[test]
fn failures_are_reported_and_leave_the_game_open() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("bad.ron"), "(version: 1, titel: \"x\", piles: [1])").unwrap();
    let mut window = Window::on(&[]);
    window.type_row("5 40");
    window.give_path(Key::O, &folder.path().join("bad.ron"));
    window.expect("titel");
    window.press(&[Key::Enter]);

    window.command(Key::N);
    window.click("Save");
    window.enter(folder.path().join("bad.ron/game.ron").to_str().unwrap());
    window.expect("The game was not saved");
    window.click("OK");
    assert_eq!((window.row_text().as_str(), window.document().has_changed()), ("5 40", true));
}

#[test]
fn saving_over_another_programs_change_asks_first() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("game.ron");
    let mut window = Window::on(&[5, 40]);
    window.give_path(Key::S, &path);
    fs::write(&path, "theirs").unwrap();
    window.command(Key::S);
    window.expect("changed by another program since");
    assert_eq!(fs::read_to_string(&path).unwrap(), "theirs");
    window.click("Replace");
    assert!(fs::read_to_string(&path).unwrap().contains("[5, 40]"));
}

#[derive(Debug)]
struct Dropped(std::path::PathBuf);

impl egui::DroppedFile for Dropped {
    fn path(&self) -> &Path {
        &self.0
    }

    fn bytes(&self) -> Result<Vec<u8>, String> {
        fs::read(&self.0).map_err(|cause| cause.to_string())
    }
}

#[test]
fn a_dropped_spreadsheet_is_read_and_never_saved_over() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("piles.csv");
    fs::write(&path, "pile,stones\n1,5\n2,40").unwrap();
    let mut window = Window::on(&[]);
    window.0.input_mut().dropped_files.push(Arc::new(Dropped(path)));
    window.settle();
    window.click("stones");
    window.expect("Skipped “pile,stones”");
    assert_eq!((window.row_text().as_str(), window.document().path()), ("5 40", None));
}

#[test]
fn a_link_in_the_folder_of_a_class_is_never_saved_over() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("1.ron"), "(version: 3, piles: [1])").unwrap();
    fs::write(folder.path().join("2.ron"), "https://example.org/#piles=5,40").unwrap();
    let mut window = Window::on(&[]);
    window.give_path(Key::O, &folder.path().join("1.ron"));
    window.press(&[Key::F5, Key::N, Key::Escape]);
    assert_eq!((window.row_text().as_str(), window.document().path()), ("5 40", None));
}

#[test]
fn next_game_walks_the_folder_past_a_bad_file_and_examples_never_ask() {
    let folder = tempfile::tempdir().unwrap();
    for (name, piles) in [("1", "1"), ("2", "2"), ("3", "oops"), ("10", "10")] {
        fs::write(folder.path().join(format!("{name}.ron")), format!("(version: 1, piles: [{piles}])"))
            .unwrap();
    }
    fs::File::create(folder.path().join("4-too-large.ron")).unwrap().set_len(65 << 20).unwrap();
    let mut window = Window::start(WINDOW, None, None);
    window.click("Examples");
    window.click("Greedy loses");
    window.press(&[Key::N]);
    assert_eq!(window.row_text(), "1 6 4");
    window.give_path(Key::O, &folder.path().join("1.ron"));
    window.press(&[Key::N]);
    assert_eq!(window.row_text(), "2");
    window.press(&[Key::N, Key::Enter, Key::N, Key::Enter, Key::N]);
    assert_eq!(window.row_text(), "10");
    window.give_path(Key::O, &folder.path().join("missing.csv"));
    window.press(&[Key::Enter, Key::N]);
    window.expect("This is the last game");
    window.click("File");
    window.click("Open recent");
    window.click("1.ron");
    assert_eq!(window.row_text(), "1");
}

#[test]
fn the_work_of_two_crashed_windows_comes_back() {
    let data = tempfile::tempdir().unwrap();
    let is_kept = |piles: &str| {
        let files = platform::games_in(&data.path().join("recovery"));
        files.iter().any(|path| fs::read_to_string(path).is_ok_and(|text| text.contains(piles)))
    };
    let windows = ["71", "72"].map(|pile| {
        let mut window = Window::start(WINDOW, Some(data.path()), None);
        assert!(!window.document().has_changed(), "it took a living window's work");
        window.type_row(pile);
        window
            .wait_until(|window| is_kept(&format!("[{pile}]")) && !window.0.state().session.is_autosaving());
        window
    });
    drop(windows);
    fs::write(data.path().join("settings.ron"), [0xff, 0]).unwrap();

    let mut window = Window::start(WINDOW, Some(data.path()), None);
    let first = window.row_text();
    assert!(window.document().has_changed());
    window.click("Restore");
    window.click("Don't save");
    let mut both = [first, window.row_text()];
    both.sort();
    assert_eq!(both, ["71", "72"]);
}

#[test]
fn closing_asks_and_the_settings_are_remembered() {
    let data = tempfile::tempdir().unwrap();
    let mut window = Window::start(WINDOW, Some(data.path()), None);
    window.command(Key::D);
    window.command(Key::Minus);
    window.type_row("9 9");
    window.close();
    window.click("Don't save");
    window.0.state_mut().on_exit(None);
    drop(window);

    let window = Window::start(WINDOW, Some(data.path()), None);
    let settings = &window.0.state().work.settings;
    assert_eq!((settings.theme, settings.zoom, window.document().row().len()), (ThemeName::Dark, 0.875, 8));
}

#[test]
fn frozen_settings_of_version_1_are_read_whole() {
    let data = tempfile::tempdir().unwrap();
    fs::write(data.path().join("settings.ron"), include_str!("../../../tests/frozen/settings-1.ron"))
        .unwrap();
    let expected = Settings {
        last_set: None,
        learning: Learning::default(),
        python: String::new(),
        site: String::new(),
        theme: ThemeName::Dark,
        zoom: 1.25,
        window_size: [1100.0, 700.0],
        recent_files: vec!["lessons/tuesday.ron".into()],
    };
    assert_eq!(Settings::load(Some(data.path())), (expected, None));
}

#[test]
fn the_export_dialog_previews_saves_and_copies() {
    let folder = tempfile::tempdir().unwrap();
    let mut window = Window::on(&[5, 40, 6, 4]);
    window.command(Key::E);
    window.wait_for("Preview");
    window.click("CSV");
    window.wait_for("0,5,5,35,-29,33");
    window.click("Save as…");
    window.enter(folder.path().join("table").to_str().unwrap());
    assert!(fs::read_to_string(folder.path().join("table.csv")).unwrap().contains("1,40,,40,34,38"));
    window.command(Key::E);
    window.click("Save as…");
    window.enter("again.svg");
    assert!(fs::read_to_string(folder.path().join("again.svg")).unwrap().contains("<svg"));
    window.command(Key::E);
    window.click("Copy the picture");
    window.expect("on the clipboard");
}

#[test]
fn worksheets_take_a_class_list_and_ask_before_replacing() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("class.csv"), "Name\nAda\nAlan").unwrap();
    fs::write(folder.path().join("key.csv"), "old").unwrap();
    let key = || fs::read_to_string(folder.path().join("key.csv")).unwrap();
    let mut window = Window::on(&[]);
    window.0.key_press_modifiers(Modifiers::COMMAND | Modifiers::SHIFT, Key::E);
    window.settle();
    window.click("Names from a class list…");
    window.enter(folder.path().join("class.csv").to_str().unwrap());
    window.expect("Found 2 students");
    window.click("Make the worksheets…");
    window.enter(folder.path().to_str().unwrap());
    assert_eq!(key(), "old");
    window.click("Replace");
    assert!(key().contains("2,Alan,"));
}

#[test]
fn the_teacher_chooses_the_columns_and_ticks_the_students() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("class.csv"), "Förnamn,Efternamn,ID\nPoäng,,\nAda,Stone,1\nBen,Field,2")
        .unwrap();
    let mut window = Window::on(&[]);
    window.click("File");
    window.click("Worksheets…");
    window.wait_for("Preview");
    window.click("Names from a class list…");
    window.enter(folder.path().join("class.csv").to_str().unwrap());
    window.expect("Click the columns that make up a name");
    ["Efternamn", "Förnamn", "Field Ben   2"].iter().for_each(|label| window.click(label));
    window.expect("Found 1 student, under “Efternamn” and “Förnamn”. Skipped “Poäng”, “Field Ben”");
    window.click("Make the worksheets…");
    window.enter(folder.path().to_str().unwrap());
    let key = fs::read_to_string(folder.path().join("key.csv")).unwrap();
    assert!(key.contains("\n1,Stone Ada,") && key.lines().count() == 2, "{key}");
}

#[test]
fn an_export_starts_from_the_table_on_the_screen() {
    let folder = tempfile::tempdir().unwrap();
    let mut window = Window::on(&[5, 40, 6, 4]);
    window.press(&[Key::H]);
    window.press(&[Key::PageDown; 3]);
    window.command(Key::E);
    window.click("Save as…");
    window.enter(folder.path().join("half.svg").to_str().unwrap());
    let svg = fs::read_to_string(folder.path().join("half.svg")).unwrap();
    assert!(svg.contains("40 − 5 = 35") && !svg.contains(">34<") && !svg.contains("wins"));
}

#[test]
fn a_pasted_text_with_several_rows_offers_them() {
    let mut window = Window::on(&[9]);
    window.paste("2\n3\n1 6 4\n4\n5 40 6 4");
    window.click("Row 2: 5 40 6 4");
    assert_eq!(window.row_text(), "5 40 6 4");
}
