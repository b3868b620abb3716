//! Narrow windows.

use egui::{Key, Vec2, vec2};
use egui_kittest::kittest::NodeT;

use super::Window;
use crate::document::Edit;
use crate::teaching::lesson::STEPS;

const PHONE: Vec2 = vec2(360.0, 2_400.0);

/// Piles and cells are as large as their number lets them be, and a move is stepped to by the buttons.
#[track_caller]
fn assert_fits_a_finger(window: &Window) {
    for node in window.0.root().children_recursive() {
        let (data, name) = (node.accesskit_node(), node.accesskit_node().label().unwrap_or_default());
        let is_exempt = ["Pile ", "Cell ", "Call "].iter().any(|start| name.starts_with(start));
        if data.data().supports_action(egui::accesskit::Action::Click)
            && !is_exempt
            && data.bounding_box().is_some()
        {
            let rect = node.rect();
            assert!(
                rect.size().min_elem() >= 43.5 && rect.left() >= 0.0 && rect.right() <= PHONE.x,
                "{name:?} is at {rect}"
            );
        }
    }
    for (text, _, rect) in window.texts() {
        assert!(
            !rect.is_positive() || rect.left() >= 0.0 && rect.right() <= PHONE.x,
            "{text:?} is at {rect}"
        );
    }
}

#[test]
fn every_screen_fits_360_points_with_targets_for_a_finger() {
    let mut window = Window::start(PHONE, None, Some(&[5, 40, 6, 4]));
    let keys = [Key::U, Key::U, Key::W, Key::W];
    for key in keys {
        window.press(&[key]);
        assert_fits_a_finger(&window);
    }
    window.command(Key::Num2);
    for step in STEPS.iter() {
        for _ in &step.views {
            window.press(&[Key::End]);
            assert_fits_a_finger(&window);
            window.press(&[Key::V]);
        }
        window.press(&[Key::ArrowDown]);
    }
    for rules in ["usual", "take=3,both-ends"] {
        window.0.state_mut().workspace.game.edit(Edit::Rules(rules.parse().unwrap()), None).unwrap();
        for (mode, key) in [(Key::Num3, Key::PageDown), (Key::Num4, Key::V), (Key::Num5, Key::V)] {
            window.command(mode);
            for _ in 0..5 {
                assert_fits_a_finger(&window);
                window.press(&[key]);
            }
            window.press(&[Key::G]);
        }
    }
}

#[test]
fn the_number_pad_types_piles_and_answers_with_a_minus() {
    let mut window = Window::start(PHONE, None, Some(&[5]));
    let tap =
        |window: &mut Window, keys: &str| keys.split(' ').for_each(|key| window.click(&format!("Key {key}")));
    window.click("Number pad");
    tap(&mut window, "delete minus 3 space 1 2 enter");
    assert_eq!((window.row_text().as_str(), window.says("Key 1")), ("-3 12", false));
    window.click("Practice");
    tap(&mut window, "minus 3 enter");
    window.expect("1 of 3 done");
}
