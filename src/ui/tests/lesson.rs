use egui::{Key, vec2};

use super::Window;
use crate::{game::Stones, teaching::lesson::STEPS};

fn at_step(step: usize, piles: &[Stones]) -> Window {
    let mut window = Window::on(piles);
    window.click("Lesson");
    window.click(&format!("Step {step}:"));
    window
}

#[test]
fn every_step_opens_on_rows_of_every_size() {
    for length in [0, 1, 4, 12, 1_000] {
        let piles: Vec<Stones> = (0..length).map(|index| index * 7 % 19 - 3).collect();
        let mut window = Window::start(vec2(1280.0, 720.0), None, Some(&piles));
        window.command(Key::Num2);
        for step in STEPS.iter() {
            let answer = step.answer(window.document().solution());
            window.expect(&step.question);
            assert!(!window.says(&answer));
            window.press(&[Key::ArrowRight, Key::V, Key::End, Key::V, Key::C, Key::V, Key::A]);
            window.expect(&answer);
            window.press(&[Key::ArrowDown]);
        }
    }
}

#[test]
fn the_answers_give_the_known_numbers() {
    let known = [
        (1, "First wins by 33 (44 : 11)"),
        (2, "greedy scores 11 here, and perfect play 44"),
        (4, "The sum of the whole row, 55."),
        (5, "the sum is still 55"),
        (6, "First gets 55 minus Second's 11, which is 44"),
        (7, "Only 10, in 31 calls on 4 piles"),
        (8, "21 calls against the recursion's 31 calls"),
        (9, "stores 4 against 10"),
        (10, "holds First's lead, 33"),
        (11, "The line drawn here is RLLL"),
        (12, "the even places hold 11 and the odd ones 44"),
    ];
    for (step, words) in known {
        let mut window = at_step(step, &[5, 40, 6, 4]);
        window.press(&[Key::A]);
        window.expect(words);
    }
}

#[test]
fn an_offered_row_is_scratch() {
    let mut window = at_step(6, &[9, 9]);
    window.click("Try 2 5 3 2");
    window.type_row("2 5 3");
    window.click("Step 7:");
    assert_eq!((window.row_text().as_str(), window.title()), ("2 5 3", "Untitled - Stone Game"));
    window.click("Back to my game");
    assert_eq!((window.row_text().as_str(), window.document().can_undo()), ("9 9", false));
}

#[test]
fn code_calls_and_tree_move_together() {
    let mut window = at_step(6, &[2, 5, 3, 2]);
    window.expect("Current line: def best");
    window.press(&[Key::End, Key::ArrowLeft]);
    window.expect("Current line: right = total - best(piles[:-1])");
    window.expect("Call 1: 2 5 3 2, First, 12, 12 − 7 = 5, 12 − 5 = 7, ?");
    window.click("Call tree");
    window.expect("31 calls, 5 repeats");
    window.click("Call on piles 1 to 2: 5, solved before");
    assert_eq!(window.labels().iter().filter(|label| label.ends_with(", lit")).count(), 2);
}

#[test]
fn wrong_attempts_stand_beside_the_right_answer() {
    for step in [4, 5] {
        let window = at_step(step, &[5, 40, 6, 4]);
        ["This code returns 55", "First's best score is 44", "Faulty line: left ="]
            .iter()
            .for_each(|words| window.expect(words));
    }
}

#[test]
fn the_two_move_memo_skips_every_other_diagonal() {
    let mut window = at_step(9, &[5, 40, 6, 4]);
    ["Terse: 17 calls, 4 in the memo", "Readable: 21 calls, 10 in the memo"]
        .iter()
        .for_each(|words| window.expect(words));
    window.click("Memo");
    window.press(&[Key::End]);
    ["Piles 0 to 3: 44", "Piles 0 to 2: hidden", "Piles 1 to 2: 40", "Pile 1: hidden"]
        .iter()
        .for_each(|words| window.expect(words));
}

#[test]
fn a_long_row_gets_its_count_and_a_shorter_row() {
    let mut window = at_step(7, &[3; 1_000]);
    window.expect("2¹⁰⁰¹ − 1 calls");
    window.click("Try the first 16 piles");
    window.press(&[Key::End]);
    window.expect("131,071 calls");
    window.expect("folded");
    window.press(&[Key::G, Key::ArrowDown]);
    window.click("Try the first 100 piles");
    window.press(&[Key::End]);
    window.expect("10,101 calls, 5,050 in the memo");
}
