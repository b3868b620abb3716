//! Hidden answers.

use std::path::Path;

use egui::{Key, Shape, vec2};

use super::Window;
use super::present::{PROJECTOR, class_in};
use crate::figures::Palette;
use crate::solver::Reading;
use crate::workspace::{Edit, Event};

#[track_caller]
pub(super) fn assert_shows_no_result(window: &Window) {
    let (solution, row) = (window.document().solution(), window.document().row());
    let cells = || row.range().parts().filter(|range| range.len() > 1);
    let values = Reading::ALL
        .into_iter()
        .flat_map(|reading| cells().map(move |range| solution.value(range, reading).abs()));
    let numbers = values.filter(|value| !row.contains(value)).map(|value| value.to_string());
    let secrets: Vec<String> =
        numbers.chain(["wins by", "is best", "Best first", "Spoiler", "Margin"].map(String::from)).collect();

    for words in window.words() {
        assert!(!secrets.iter().any(|secret| words.contains(secret)), "{words:?} is an answer");
    }
}

#[track_caller]
pub(super) fn assert_gives_nothing_away(window: &Window) {
    assert_shows_no_result(window);
    assert!(window.lacks("best") && window.lacks("takes "));
    let (row, shapes) = (window.document().row(), window.shapes());
    let Palette { raised, card, .. } = Palette::LIGHT;
    for cell in row.range().parts().filter(|cell| cell.len() > 1 && window.says(&format!("{cell}: "))) {
        let centre = window.place_of(&format!("{cell}: hidden"));
        for shape in &shapes {
            if let Shape::Rect(rect) = shape
                && rect.rect.center().distance(centre) < 2.0
                && cell != row.range()
            {
                assert!(
                    [raised, card, egui::Color32::TRANSPARENT].contains(&rect.fill)
                        && rect.stroke.width <= 1.0,
                    "{cell} is marked"
                );
            }
        }
    }
}

#[test]
fn hidden_answers_are_neither_painted_nor_spoken() {
    let mut window = Window::on(&[103, 517, 229, 71]);
    for edit in [Edit::Title("Spoiler".into()), Edit::Notes("Spoiler".into())] {
        window.edit(edit);
    }
    window.press(&[Key::End, Key::H]);
    for key in [Key::V, Key::V, Key::V, Key::F5, Key::F5] {
        window.press(&[key]);
        assert_gives_nothing_away(&window);
    }
    window.0.hover_at(window.place_of("Piles 0 to 3: hidden"));
    window.0.run_steps(20);
    assert_gives_nothing_away(&window);

    window.click("Piles 0 to 1: hidden");
    window.press(&[Key::Escape, Key::D]);
    ["Piles 0 to 1: 414", "Pile 2: 229", "Piles 1 to 2: hidden"]
        .iter()
        .for_each(|words| window.expect(words));
    window.type_row("107 521 233 83");
    assert_gives_nothing_away(&window);
    window.command(Key::Num2);
    window.press(&[Key::A]);
    assert!(window.lacks("wins by"));
    window.press(&[Key::H, Key::A]);
    window.expect("wins by");
}

#[test]
fn hints_and_names_are_hidden_with_the_answers() {
    let mut window = Window::on(&[103, 517, 229, 71]);
    window.press(&[Key::H]);
    window.click("Examples");
    assert!(window.says("Example 2") && window.lacks("Greedy loses"));
    window.press(&[Key::Escape]);
    window.give_path(Key::O, Path::new("Spoiler.ron"));
    assert_shows_no_result(&window);
    window.press(&[Key::Enter]);
    for mode in [Key::Num3, Key::Num4] {
        window.command(mode);
        window.press(&[Key::I; 3]);
        assert!(window.lacks("is best") && window.lacks("Pile 0: 103"));
    }
}

#[test]
fn notes_wait_for_a_click_after_present_and_can_be_edited_while_hidden() {
    let folder = tempfile::tempdir().unwrap();
    let mut window = class_in(folder.path());
    window.press(&[Key::H, Key::Escape]);
    window.press(&[Key::H]);
    assert!(window.says("wins by") && !window.says("Spoiler"));
    window.press(&[Key::H]);
    window.unfold_words();
    assert!(window.says("Spoiler") && window.lacks("wins by"));
    window.command(Key::S);
    window.expect("It opens in Explore, with the answers hidden");
}

#[test]
fn the_replay_asks_for_a_move_only_while_the_table_tells_nothing() {
    let mut window = Window::start(PROJECTOR, None, Some(&[5, 40]));
    window.press(&[Key::H, Key::F5]);
    let question = "Which end would you choose?";
    window.expect_to_lose(question, |window| window.press(&[Key::PageDown]));
    window.click_until("The game is over", |window| assert!(!window.says(question)));
}

#[test]
fn the_cells_that_a_drag_has_changed_are_marked_once_they_show() {
    let mut window = Window::start(PROJECTOR, None, Some(&[5, 40, 6, 4]));
    window.press(&[Key::H, Key::F5]);
    let pile = window.place_of("Pile 1 holds 40");
    window.drag(pile, pile + vec2(0.0, 30.0));
    window.press(&[Key::H]);
    window.expect(", was 35");
}

#[test]
fn a_running_replay_stops_at_a_new_row() {
    let mut window = Window::on(&[5, 40, 6, 4, 9, 1, 7, 3]);
    window.press(&[Key::H]);
    window.0.key_press(Key::Space);
    window.0.run_steps(2);
    window.0.state_mut().apply(Event::Edit(Edit::Reverse, None));
    window.0.run_steps(120);
    assert_eq!(window.document().step(), 0);
}

#[test]
fn a_tick_of_the_replay_never_lands_on_the_next_row() {
    for frames in 0..15 {
        let mut window = Window::on(&[5, 40, 6, 4, 9, 1, 7, 3]);
        window.press(&[Key::H, Key::Space]);
        window.0.run_steps(frames);
        window.click("Add pile");
        assert_eq!((window.document().row().len(), window.document().step()), (9, 0), "after {frames}");
    }
}

/// What Export writes if nothing is changed in it but the `view`.
fn exported(window: &mut Window, view: &str) -> String {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("figure.svg");
    window.command(Key::E);
    window.click(view);
    window.click("Save as…");
    window.enter(path.to_str().unwrap());
    std::fs::read_to_string(path).unwrap()
}

#[test]
fn an_export_holds_back_what_the_screen_does_wherever_the_replay_is() {
    let mut window = Window::on(&[5, 40, 6, 4]);
    window.press(&[Key::H, Key::ArrowRight]);
    for view in ["Table", "Tree of the memo"] {
        let svg = exported(&mut window, view);
        assert!(svg.contains(">40<") || svg.contains("calls"), "{svg}");
        assert!(!svg.contains(">33<") && !svg.contains(">44<") && !svg.contains("wins"), "{view}");
    }
}

#[test]
fn a_cell_tells_nothing_of_a_hidden_recurrence() {
    let mut window = Window::on(&[5, 40, 6, 4]);
    window.0.key_press_modifiers(egui::Modifiers::SHIFT, Key::H);
    window.settle();
    let lines = |window: &Window| {
        let is_line = |shape: &&Shape| matches!(shape, Shape::Path(_) | Shape::LineSegment { .. });
        window.shapes().iter().filter(is_line).count()
    };
    let before = lines(&window);
    window.click("Piles 0 to 1: hidden");
    window.expect("Piles 0 to 1: 35");
    assert_eq!(lines(&window), before);
    window.press(&[Key::Escape, Key::T]);
    assert!(!exported(&mut window, "Table").contains("left:"));
}

#[test]
fn a_hidden_review_tells_nothing_of_a_hidden_recurrence() {
    for (modifiers, explains) in [(egui::Modifiers::NONE, true), (egui::Modifiers::SHIFT, false)] {
        let mut window = Window::on(&[5, 40]);
        window.0.key_press_modifiers(modifiers, Key::H);
        window.settle();
        window.command(Key::Num3);
        window.press(&[Key::PageDown, Key::PageDown]);
        window.expect("The review is hidden");
        assert_eq!(window.labels().iter().any(|label| label.contains("pile taken")), explains);
    }
}
