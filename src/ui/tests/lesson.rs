use egui::{Key, Modifiers, vec2};

use super::{WINDOW, Window};
use crate::game::Stones;
use crate::teaching::lesson::{Demonstration, FEWEST_PILES, STEPS};

fn at_step(name: &str, piles: &[Stones]) -> Window {
    let mut window = Window::on(piles);
    window.command(Key::Num2);
    go_to(&mut window, name);
    window
}

fn go_to(window: &mut Window, title: &str) {
    window.click("All steps");
    window.click(&format!(". {title}"));
}

#[test]
fn every_step_opens_on_its_own_row_and_takes_the_users_of_any_size() {
    for length in [0, 1, 3, 12, 1_000] {
        let piles: Vec<Stones> = (0..length).map(|index| index * 7 % 19 - 3).collect();
        let mut window = Window::start(vec2(1280.0, 720.0), None, Some(&piles));
        window.command(Key::Num2);
        for step in STEPS.iter() {
            assert_eq!(window.document().row(), &step.rows[0]);
            window.click("Try My row");
            window.press(&[Key::ArrowRight, Key::V, Key::End, Key::V, Key::C, Key::V]);
            if piles.len() < FEWEST_PILES {
                window.expect("needs a row of at least 3 piles");
            } else {
                let words = step.words(window.document().solution());
                window.expect(&words.quiz.question);
                assert!(!window.says(&words.answer));
                window.press(&[Key::A]);
                window.expect(&words.answer);
            }
            window.press(&[Key::ArrowDown]);
        }
        assert!(!window.own_game().has_changed());
    }
}

#[test]
fn a_newcomer_is_invited_once_and_goes_on_where_they_stopped() {
    let folder = tempfile::tempdir().unwrap();
    let restart = |mut window: Window| {
        eframe::App::on_exit(window.0.state_mut(), None);
        drop(window);
        Window::start(WINDOW, Some(folder.path()), None)
    };
    let mut window = Window::start(WINDOW, Some(folder.path()), None);
    window.click("No thanks");
    window = restart(window);
    assert!(window.lacks("Take the lesson"));
    window.command(Key::Num2);
    window.click("right: 4");
    window.press(&[Key::ArrowDown; 3]);

    window = restart(window);
    window.command(Key::Num2);
    window.expect("4. Second attempt");
    window.click("All steps");
    assert_eq!(window.texts().iter().filter(|(text, ..)| text == "✓").count(), 1);
}

#[test]
fn the_reader_plays_the_first_game_by_clicking() {
    let mut window = Window::on(&[9]);
    window.click("New? Take the lesson");
    window.click("Pile 0 holds 5");
    window.expect("Second takes 40 from the left. Your move");
    window.click("Pile 2 holds 6");
    window.expect("Second wins by 33 (11 : 44). First can do better");
    window.press(&[Key::F5]);
    window.wait_until(|window| window.workspace().class().is_some());
    window.press(&[Key::Escape]);
    window.expect("Second wins by 33 (11 : 44). First can do better");
    ["Pile 0 holds 5", "Pile 3 holds 4", "Pile 1 holds 40"].iter().for_each(|pile| window.click(pile));
    window.expect("First wins by 33 (44 : 11). That is the best");
}

#[test]
fn a_number_a_cell_and_a_choice_get_a_response() {
    let mut window = at_step("The recursion", &[]);
    window.enter("9");
    window.expect("✗ You added Second's stones");
    window.enter("14");
    ["✓ Correct.", "20 − 6 = 14"].iter().for_each(|words| window.expect(words));

    go_to(&mut window, "Naming a range");
    window.click("Cell 2, 3");
    window.expect("✗ That counts from 1");
    window.click("Cell 1, 2");
    ["✓ Correct.", "[5 3] starts at index 1"].iter().for_each(|words| window.expect(words));

    go_to(&mut window, "The recipe");
    window.click("One pile: 0");
    window.expect("✗ Who gets the stones of the last pile");
}

#[test]
fn a_look_up_is_ticked_only_once_it_has_happened() {
    let mut window = Window::on(&[2, 5, 3, 2]);
    window.paste("https://example.org/#piles=2,5,3,2&mode=lesson&lesson_step=the-memo");
    assert!(window.says("Call on piles 0 to 3") && window.lacks("memo hit"));
    window.press(&[Key::End]);
    window.expect("memo hit");
}

#[test]
fn a_row_typed_over_a_steps_own_is_scratch() {
    let mut window = at_step("The recursion", &[9, 9]);
    window.type_row("2 5 3");
    window.expect("all 10 stones");
    window.press(&[Key::G]);
    assert_eq!(window.row_text(), "2 5 3 2");
    window.type_row("2 5 3");
    window.press(&[Key::ArrowDown]);
    assert_eq!(window.row_text(), "2 5 3 2");
    window.command(Key::Num1);
    assert_eq!(
        (window.row_text().as_str(), window.document().can_step(crate::workspace::Direction::Back)),
        ("9 9", false)
    );
}

#[test]
fn code_calls_and_tree_move_together() {
    let mut window = at_step("The price", &[]);
    window.expect("Current line: def best");
    window.press(&[Key::End, Key::ArrowLeft, Key::V]);
    window.expect("Current line: right = total - best(piles[:-1])");
    window.expect("Call 1: 2 5 3 2, First, 12, 12 − 7 = 5, 12 − 5 = 7, ?");
    window.click("Call tree");
    window.expect("31 calls, 6 repeats");
    window.click("Call on piles 1 to 2: 5, solved before");
    assert_eq!(window.labels().iter().filter(|label| label.ends_with(", highlighted")).count(), 2);
}

#[test]
fn wrong_attempts_end_beside_the_right_answer() {
    for title in ["Second attempt", "Third attempt"] {
        let mut window = at_step(title, &[]);
        assert!(window.says("Faulty line: left =") && window.lacks("returns 55"));
        window.press(&[Key::End]);
        ["This code returns 55", "First's best score is 44"].iter().for_each(|words| window.expect(words));
    }
}

#[test]
fn the_two_move_memo_skips_every_other_diagonal() {
    let mut window = at_step("The terse version", &[]);
    window.click("Memo");
    window.press(&[Key::End]);
    let known = ["17 calls, 4 in the memo", "Piles 0 to 3: 44", "Piles 0 to 2: hidden", "Piles 1 to 2: 40"];
    known.iter().for_each(|words| window.expect(words));
}

#[test]
fn a_long_row_gets_its_count_and_a_shorter_row() {
    let mut window = at_step("The price", &[3; 1_000]);
    window.click("Try My row");
    window.expect("2¹⁰⁰¹ − 1 calls");
    window.click("Try the first 16 piles");
    window.press(&[Key::End]);
    ["131,071 calls", "folded"].iter().for_each(|words| window.expect(words));
    go_to(&mut window, "The memo");
    window.click("Try My row");
    window.click("Try the first 100 piles");
    window.press(&[Key::End]);
    window.expect("10,101 calls, 5,050 in the memo");
}

#[test]
fn a_listing_is_copied_without_its_marks() {
    let mut window = at_step("The lead", &[]);

    window.0.input_mut().events.push(egui::Event::Key {
        key: Key::C,
        physical_key: None,
        pressed: true,
        repeat: false,
        modifiers: Modifiers::SHIFT,
    });
    let copied = (0..6).find_map(|_| {
        window.0.step();
        window.0.output().platform_output.commands.iter().find_map(|command| match command {
            egui::OutputCommand::CopyText(text) => Some(text.clone()),
            _ => None,
        })
    });
    assert!(
        copied.unwrap().ends_with("        return max(left, right)\n\n    return lead(0, len(piles) - 1)\n")
    );
}

#[test]
fn a_word_is_explained_when_it_is_pointed_at_and_in_help() {
    let mut window = Window::on(&[5, 40]);
    let (.., place) =
        window.texts().into_iter().find(|(text, ..)| text.starts_with("Lead of the mover")).unwrap();
    window.0.hover_at(place.left_center() + vec2(10.0, 0.0));
    window.wait_for("The lead is the mover's score minus");
    window.click("Help");
    window.click("Rules and words");
    ["take turns", "The margin is", env!("CARGO_PKG_VERSION")].iter().for_each(|words| window.expect(words));
}

#[test]
fn the_recipe_ends_with_the_readers_own_recurrence() {
    let mut window = at_step("The recipe", &[]);
    window.click("Three: left, right, both ends");
    window.expect("✗ Read the new rule again");
    window.click("Type it");
    let mut write = |options: &str, verdict| {
        window.click("Your recurrence");
        window.command(Key::A);
        window.paste(format!("f(i, j) = 0 if i > j\n= max({options})\nanswer = f(0, n-1)"));
        window.expect(verdict);
    };
    let usual = "pile[i] - f(i+1, j), pile[j] - f(i, j-1)";
    write(usual, "It plays by the usual rules");
    write(
        &format!("{usual}, sum(i, i+1) - f(i+2, j) if i < j, sum(j-1, j) - f(i, j-2) if i < j"),
        "✓ Correct",
    );
    window.press(&[Key::Escape, Key::F5]);
    window.wait_until(|window| window.workspace().class().is_some());
    window.press(&[Key::Escape]);
    window.expect("✓ Correct");
    window.press(&[Key::V]);
    window.expect("✗ Three: left, right, both ends");
}

#[test]
fn the_export_is_the_picture_on_screen() {
    let (folder, mut window) = (tempfile::tempdir().unwrap(), Window::on(&[5, 40, 6, 4]));
    window.command(Key::Num2);
    window.click("All steps");
    let step = STEPS.iter().find(|step| step.views.iter().any(|view| view.1 == Demonstration::Work)).unwrap();
    window.click(step.title);
    window.click("The work");
    window.command(Key::E);
    window.click("SVG");
    window.click("Save as…");
    let path = folder.path().join("work.svg");
    window.enter(path.to_str().unwrap());
    let svg = std::fs::read_to_string(path).unwrap();
    assert!(svg.contains(">steps of work<") && svg.contains(">Recursion<") && !svg.contains("Next"), "{svg}");
}
