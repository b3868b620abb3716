//! Narrow windows.

use egui::{Event, Key, Modifiers, PointerButton, Pos2, TouchDeviceId, TouchId, TouchPhase, Vec2, vec2};
use egui_kittest::kittest::{NodeT, Queryable};

use super::Window;
use crate::figures::Font;
use crate::teaching::lesson::STEPS;
use crate::teaching::wording::glossary::GLOSSARY;
use crate::ui::kit::glossary::meaning_of;
use crate::workspace::Edit;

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

/// A finger comes down, moves by `way` and lifts.
fn touch(window: &mut Window, start: Pos2, way: Vec2) {
    let moves = [0.0, 0.5, 1.0].map(|share| (TouchPhase::Move, share));
    for (phase, share) in [(TouchPhase::Start, 0.0)].into_iter().chain(moves).chain([(TouchPhase::End, 1.0)])
    {
        let (pos, pressed) = (start + share * way, phase == TouchPhase::Start);
        let pointer = match phase {
            TouchPhase::Move => Event::PointerMoved(pos),
            _ => Event::PointerButton {
                pos,
                button: PointerButton::Primary,
                pressed,
                modifiers: Modifiers::NONE,
            },
        };
        let touch = Event::Touch { device_id: TouchDeviceId(0), id: TouchId(0), phase, pos, force: None };
        window.0.input_mut().events.extend([pointer, touch]);
        window.0.input_mut().events.extend((phase == TouchPhase::End).then_some(Event::PointerGone));
        window.0.step();
    }
}

#[test]
fn the_first_swipe_scrolls() {
    let mut window = Window::start(vec2(390.0, 700.0), None, Some(&[5, 40, 6, 4]));
    let before = window.place_of("Piles 0 to 3: 33");
    touch(&mut window, before, vec2(0.0, -200.0));
    window.settle();
    assert!(window.place_of("Piles 0 to 3: 33").y < before.y - 100.0);
}

#[test]
fn a_swipe_across_the_slider_scrolls_and_one_along_it_steps() {
    let mut window = Window::start(vec2(390.0, 1_650.0), None, Some(&[5, 40, 6, 4]));
    let before = window.place_of("Step");
    touch(&mut window, before, vec2(10.0, -100.0));
    window.0.run_steps(30);
    let after = window.place_of("Step");
    assert!(after.y < before.y - 40.0 && window.document().step() == 0);
    touch(&mut window, after, vec2(160.0, 5.0));
    window.settle();
    assert_eq!(window.document().step(), 4);
}

#[test]
fn an_exercise_tells_its_rules_first_and_ends_with_its_buttons_in_view() {
    let mut window = Window::start(vec2(390.0, 700.0), None, Some(&[5, 40]));
    window.click("Practice");
    ["Players take turns", "The lead is"].iter().for_each(|words| window.expect(words));
    window.enter("6");
    window.expect("✗ Not 6.");
    ["5", "40", "35"].iter().for_each(|answer| window.enter(answer));
    window.expect("Finished");
    assert!(window.place_of("Another row").y < 670.0);
}

#[test]
fn a_tap_on_a_mistake_in_the_review_explains_it() {
    let mut window = Window::start(PHONE, None, Some(&[5, 40, 6, 4]));
    window.click("Play");
    window.press(&[Key::ArrowLeft, Key::PageDown, Key::ArrowRight, Key::PageDown]);
    window.expect("The result turned at move 1. First should have taken the 4 on the right.");
    window.expect("Pile 0 holds 5");
    window.click("Move 3.");
    ["Play on from move 3", "First now loses 9 : 46"].iter().for_each(|words| window.expect(words));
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
        window.edit(Edit::Rules(rules.parse().unwrap()));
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
    tap(&mut window, "delete minus");
    assert!(window.lacks("not a whole number"));
    tap(&mut window, "3 space 1 2 enter");
    assert_eq!((window.row_text().as_str(), window.says("Key 1")), ("-3 12", false));
    window.click("Practice");
    tap(&mut window, "minus 3 enter");
    assert!(window.labels().contains(&"1 of 3".into()));
}

#[test]
fn a_tap_on_a_word_gives_its_meaning() {
    let mut window = Window::start(PHONE, None, Some(&[5, 40, 6, 4]));
    window.click("Practice");
    // The first answer takes the introduction away, which gives the meaning too.
    window.enter("5");
    let (_, size, prompt) =
        window.texts().into_iter().find(|(text, ..)| text.starts_with("What is the mover")).unwrap();
    let pos = prompt.left_top() + vec2(Font::Bold.width("What is the mo", size), 8.0);
    let meaning = meaning_of("mover", GLOSSARY).unwrap();
    assert!(!window.says(meaning));
    touch(&mut window, pos, Vec2::ZERO);
    window.wait_for(meaning);
}

#[test]
fn a_question_is_reached_without_keys_while_answers_are_hidden() {
    let mut window = Window::start(PHONE, None, Some(&[5, 40, 6, 4]));
    window.paste("https://example.org/#piles=5,40,6,4&mode=lesson&lesson_step=the-recursion&hide=1");
    assert!(window.lacks("Check"));
    window.click("Go to the question");
    window.expect("Check");
}

#[test]
fn the_table_the_pad_and_the_feedback_are_in_view_together_and_stay_put() {
    for size in [vec2(360.0, 640.0), vec2(390.0, 560.0), vec2(640.0, 360.0), vec2(844.0, 330.0)] {
        let mut window = Window::start(size, None, Some(&[5, 40, 6, 4]));
        window.click("Practice");
        window.0.run_steps(10);
        let pad = window.place_of("Key enter");
        window.enter("77");
        window.0.run_steps(10);
        let (_, _, feedback) = window.texts().into_iter().find(|(text, ..)| text.starts_with('✗')).unwrap();
        assert!(
            feedback.bottom() <= size.y && window.place_of("Piles 0 to 3").y > 50.0,
            "{feedback} in {size}"
        );
        assert_eq!(window.place_of("Key enter"), pad);
    }
}

#[test]
fn a_new_exercise_comes_into_view() {
    let mut window = Window::start(vec2(390.0, 700.0), None, Some(&[5, 40, 6, 4]));
    window.command(Key::Num4);
    let shows_caption = |window: &Window| {
        window
            .texts()
            .iter()
            .any(|(text, _, rect)| text == "Lead of the mover." && rect.is_positive() && rect.top() > 0.0)
    };
    window.0.get_by_label("Easy").scroll_to_me();
    window.wait_until(|window| !shows_caption(window));
    window.press(&[Key::S]);
    window.wait_until(shows_caption);
}

#[test]
fn on_its_side_a_phone_shows_a_short_table_and_its_arithmetic_at_once() {
    let window = Window::start(vec2(844.0, 2_400.0), None, Some(&[5, 40, 6, 4]));
    let [top, arithmetic, bottom] = ["Piles 0 to 3: 33", "Piles 0 to 3, First to move", "Pile 3: 4"]
        .map(|label| window.place_of(label).y);
    assert!((3.0 * 44.0..200.0).contains(&(bottom - top)) && arithmetic < bottom, "{top} to {bottom}");
}

#[test]
fn a_class_is_one_column_with_buttons_for_a_clicker() {
    let mut window = Window::start(PHONE, None, Some(&[5, 40]));
    window.edit(Edit::Notes("Spoiler".into()));
    window.press(&[Key::H, Key::F5]);
    assert_fits_a_finger(&window);
    window.click("Next press of a clicker");
    window.expect("Pile 1: 40");
    assert!(window.0.ctx.zoom_factor() == 1.0 && window.lacks("Title, question and notes"));
    window.expect_to_lose("Next press", |window| window.click("Leave"));
}

#[test]
fn the_first_screen_tells_the_best_game() {
    Window::start(vec2(360.0, 640.0), None, Some(&[5, 40, 6, 4]))
        .expect("they take turns to take 4, 5, 40, 6.");
}

#[test]
fn the_review_leaves_no_gap_among_its_moves() {
    let mut window = Window::start(vec2(640.0, 2_400.0), None, Some(&[8, 15, 3, 7, 22, 9, 4, 6]));
    window.click("Play");
    (0..4).for_each(|_| window.press(&[Key::ArrowRight, Key::PageDown]));
    window.expect("the worst at move 7.");
    let listed: Vec<_> = (1..=8).filter(|number| window.says(&format!("Move {number}. "))).collect();
    assert!(listed.len() > 3 && listed.windows(2).all(|pair| pair[1] == pair[0] + 1), "{listed:?}");
}
