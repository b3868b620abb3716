//! What a screen reader is told.

use egui::accesskit::{Action, Live, Role};
use egui::{Key, vec2};
use egui_kittest::kittest::{NodeT, Queryable};

use super::{WINDOW, Window};

/// All that is read out when it changes.
fn news(window: &Window) -> String {
    let nodes = window.0.root().children_recursive().map(|node| node.accesskit_node());
    let live = nodes.filter(|node| node.live() != Live::Off && node.role() == Role::Label);
    live.filter_map(|node| node.value()).collect::<Vec<_>>().join("\n")
}

#[track_caller]
fn expect_news(window: &Window, words: &str) {
    assert!(news(window).contains(words), "no {words:?} in {}", news(window));
}

#[test]
fn what_changes_is_read_out() {
    let mut window = Window::on(&[5, 40, 6, 4]);
    expect_news(&window, "First wins by 33");
    window.press(&[Key::T, Key::ArrowDown]);
    expect_news(&window, "40 − 2 = 38");
    window.command(Key::Num2);
    expect_news(&window, "1. ");
    window.press(&[Key::ArrowDown]);
    window.click("The next pile");
    expect_news(&window, "✓ Correct.");
    window.command(Key::Num3);
    expect_news(&window, "First (you) to move");
    window.press(&[Key::ArrowLeft]);
    expect_news(&window, " from the left, 5 : ");
    window.wait_for("with 2 piles left");
    window.press(&[Key::ArrowLeft]);
    window.wait_until(|window| news(window).contains("Piles left: none."));
    window.command(Key::Num4);
    window.enter("6");
    expect_news(&window, "✗ Not 6.");
    window.command(Key::Num1);
    window.type_row("5 4x 6");
    expect_news(&window, "“4x” is not a whole number");
}

#[test]
fn present_says_how_to_leave_it() {
    let mut window = Window::on(&[5, 40]);
    window.press(&[Key::F5]);
    expect_news(&window, "Present is on. Escape leaves it.");
}

#[test]
fn every_control_that_the_keyboard_reaches_has_a_name() {
    for size in [WINDOW, vec2(390.0, 2_400.0)] {
        let mut window = Window::start(size, None, Some(&[5, 40, 6, 4]));
        for mode in [Key::Num1, Key::Num2, Key::Num3, Key::Num4, Key::Num5] {
            window.command(mode);
            for node in window.0.root().children_recursive().map(|node| node.accesskit_node()) {
                let is_control = node.data().supports_action(Action::Focus) && node.role() != Role::ScrollBar;
                let name = node.label().or(node.value()).unwrap_or_default();
                assert!(!is_control || !name.is_empty(), "{mode:?}: {:?}", node.data());
            }
        }
    }
}

#[test]
fn a_menu_closes_once_a_screen_reader_has_chosen_from_it() {
    let mut window = Window::on(&[5, 40]);
    window.click("Help");
    expect_news(&window, "A menu is open");
    window.expect_to_lose("F1", |window| {
        window.0.get_by_label_contains("Rules and words").click_accesskit();
        window.settle();
    });
}

#[test]
fn tab_goes_on_from_the_box_that_escape_has_left() {
    let mut window = Window::on(&[5, 40]);
    window.press(&[Key::E, Key::Escape, Key::Tab]);
    assert!(window.0.get_by_label("+ Add pile").is_focused());
}

#[test]
fn each_card_has_a_heading_to_jump_to() {
    let mut window = Window::on(&[5, 40]);
    let headings = |window: &Window| -> Vec<_> {
        window.0.query_all_by_role(Role::Heading).filter_map(|node| node.accesskit_node().label()).collect()
    };
    assert_eq!(headings(&window), ["Piles", "The table", "The optimal game"]);
    window.command(Key::Num2);
    assert_eq!(headings(&window), ["The step", "The question"]);
}
