//! Present and the clicker.

use std::collections::HashSet;
use std::fs;
use std::path::Path;

use egui::{Key, Modifiers, Rect, Vec2, ViewportId, vec2};
use itertools::Itertools;

use super::Window;
use super::hidden::{assert_gives_nothing_away, assert_shows_no_result};
use crate::formats::Mode;
use crate::teaching::lesson::STEPS;
use crate::text::signed;

pub(super) const PROJECTOR: Vec2 = vec2(1280.0, 720.0);

/// The fields of each game of a class, and its verdict.
pub(super) const CLASS: [(&str, &str); 4] = [
    (r#"piles: [103, 517, 229, 71], hide: true"#, "First wins by 256"),
    (r#"piles: [113, 617, 419], mode: "lesson", lesson_step: "the-price""#, "wins by"),
    (r#"piles: [211, 307, 401, 907, 131, 151, 173], moves: "LL", step: 2"#, "wins by"),
    (r#"piles: [109, 701, 149], mode: "play", first: "greedy""#, "Second wins by 443"),
];

/// A window that presents the first game of the class in `folder`.
pub(super) fn class_in(folder: &Path) -> Window {
    for (index, (fields, _)) in CLASS.iter().enumerate() {
        let words = format!(r#"title: "Spoiler", notes: "Spoiler", question: "Question {index}?""#);
        fs::write(folder.join(format!("{index} Spoiler.ron")), format!("(version: 2, {words}, {fields})"))
            .unwrap();
    }
    let mut window = Window::start(PROJECTOR, None, None);
    window.give_path(Key::O, &folder.join("0 Spoiler.ron"));
    window.press(&[Key::F5]);
    window
}

fn contents(folder: &Path) -> Vec<Vec<u8>> {
    fs::read_dir(folder).unwrap().map(|entry| fs::read(entry.unwrap().path()).unwrap()).sorted().collect()
}

/// Presses Page Down until the closing card, and returns what each screen said.
fn click_to_the_end(window: &mut Window, mut check: impl FnMut(&Window)) -> Vec<Vec<String>> {
    let mut screens = Vec::new();
    window.click_until("Any questions?", |window| {
        check(window);
        assert_ne!(screens.last(), Some(&window.labels()), "press {} did nothing", screens.len());
        screens.push(window.labels());
    });
    screens.push(window.labels());
    screens
}

#[track_caller]
fn click_back_through(window: &mut Window, screens: &[Vec<String>]) {
    for (press, screen) in screens.iter().enumerate().rev().skip(1) {
        window.press(&[Key::PageUp]);
        assert_eq!(&window.labels(), screen, "going back to press {press}");
    }
}

#[test]
fn page_down_gives_a_class_and_page_up_takes_it_back() {
    let folder = tempfile::tempdir().unwrap();
    let mut window = class_in(folder.path());
    let (files, mut games_begun) = (contents(folder.path()), 0);
    let screens = click_to_the_end(&mut window, |window| {
        if window.says(&format!("Question {games_begun}?")) {
            games_begun += 1;
            window.expect(&format!("{games_begun} of 4"));
            assert_shows_no_result(window);
        }
        assert!(!window.words().iter().any(|words| words.contains("Spoiler")));
    });
    assert_eq!(games_begun, 4);

    // The base cases, six cells that are each asked and then shown, the verdict, and four moves.
    let first_saying =
        |words: &str| screens.iter().position(|screen| screen.iter().any(|label| label.contains(words)));
    let presses =
        ["Piles 0 to 1: 414", "Piles 0 to 3: 256", CLASS[0].1, "The 71 on the right is best", "Question 1?"]
            .map(first_saying);
    assert_eq!(presses, [3, 13, 14, 15, 19].map(Some));
    assert!(first_saying(CLASS[3].1) >= first_saying("Question 3?").map(|press| press + 3));

    click_back_through(&mut window, &screens);
    assert_eq!(contents(folder.path()), files);
}

#[test]
fn no_cell_is_painted_or_spoken_before_its_press() {
    let folder = tempfile::tempdir().unwrap();
    let mut window = class_in(folder.path());
    let solution = window.document().solution().clone();
    window.press(&[Key::PageDown]);
    for cell in solution.setup().cells().filter(|cell| cell.len() > 1) {
        window.press(&[Key::PageDown]);
        let value = solution.lead(cell).abs().to_string();
        assert!(!window.words().iter().any(|words| words.contains(&value)), "{cell}");
        window.press(&[Key::PageDown]);
        window.expect(&format!("{cell}: {}", signed(solution.lead(cell))));
        assert!(window.lacks("wins by"));
    }
}

#[test]
fn a_clicker_gives_the_whole_lesson_in_large_type() {
    let mut window = Window::start(PROJECTOR, None, Some(&[5, 40, 6, 4]));
    window.command(Key::Num2);
    window.press(&[Key::F5]);
    let (mut titles, mut large_words) = (HashSet::new(), 0);
    let screens = click_to_the_end(&mut window, |window| {
        titles.extend(STEPS.iter().map(|step| step.title).filter(|title| window.says(&format!(". {title}"))));
        for (text, size, _) in
            window.texts().iter().filter(|(text, ..)| ["def", "return", "∅"].contains(&text.as_str()))
        {
            assert!(*size >= 20.0, "{text} is {size} pixels high in {:#?}", window.labels());
            large_words += 1;
        }
    });
    assert!(titles.len() == STEPS.len() && large_words > 100, "{titles:?}, {large_words}");
    click_back_through(&mut window, &screens);
}

#[test]
fn a_clicker_stops_a_long_recursion_where_a_range_is_solved() {
    let mut window = Window::start(PROJECTOR, None, Some(&[5, 40, 6, 4]));
    window.command(Key::Num2);
    window.press(&[Key::ArrowDown; 6]);
    window.press(&[Key::F5]);
    for _ in 0..15 {
        window.press(&[Key::PageDown]);
        window.expect("The better option on");
    }
}

#[test]
fn whatever_is_done_in_present_is_scratch_and_opens_hidden() {
    let folder = tempfile::tempdir().unwrap();
    let mut window = class_in(folder.path());
    let files = contents(folder.path());
    window.press(&[Key::H]);
    window.expect(CLASS[0].1);
    window.type_row("313 727 419");
    assert_gives_nothing_away(&window);
    window.command(Key::S);
    window.press(&[Key::G]);
    assert_eq!(window.row_text(), "103 517 229 71");
    window.type_row("1 2");
    window.press(&[Key::N, Key::Enter]);
    window.expect("Question 1?");
    assert_eq!(contents(folder.path()), files);
}

#[test]
fn unsaved_work_outlasts_present() {
    let folder = tempfile::tempdir().unwrap();
    let mut window = class_in(folder.path());
    window.press(&[Key::Escape]);
    window.type_row("9 8 7");
    window.press(&[Key::F5, Key::N, Key::N]);
    window.type_row("1 2");
    window.press(&[Key::Escape]);
    assert_eq!((window.row_text().as_str(), window.document().has_changed()), ("9 8 7", true));
}

#[test]
fn an_unsaved_game_comes_back_from_present_in_its_own_mode() {
    use Key::{N, P};
    for walk in [&[P][..], &[P, N, N], &[N]] {
        let folder = tempfile::tempdir().unwrap();
        let mut window = class_in(folder.path());
        window.press(&[N, N, Key::Escape]);
        window.type_row("1 2 3");
        window.command(Key::Num3);
        window.press(&[Key::F5]);
        window.press(walk);
        window.press(&[Key::F5]);
        assert_eq!((window.mode(), window.row_text()), (Mode::Play, "1 2 3".into()));
    }
}

#[test]
fn a_game_with_moves_stays_open_when_a_class_ends_on_another() {
    let folder = tempfile::tempdir().unwrap();
    let mut window = class_in(folder.path());
    window.press(&[Key::F5]);
    window.command(Key::Num3);
    window.press(&[Key::ArrowLeft]);
    window.command(Key::Num1);
    window.press(&[Key::F5, Key::N, Key::F5]);
    window.command(Key::Num3);
    assert_eq!((window.row_text().as_str(), window.document().has_played_line()), ("103 517 229 71", true));
}

#[test]
fn a_clicker_works_by_arrows_and_from_the_row_box() {
    let mut window = Window::on(&[5, 40]);
    window.press(&[Key::H, Key::F5, Key::ArrowRight]);
    window.expect("Pile 0: 5");
    window.press(&[Key::ArrowLeft]);
    window.expect("Pile 0: hidden");
    for key in [Key::PageDown, Key::ArrowDown, Key::ArrowRight] {
        window.press(&[Key::G, Key::E]);
        window.write("7 9");
        window.press(&[key]);
        window.expect("Pile 0: 7");
    }
    window.command(Key::Num3);
    window.press(&[Key::ArrowLeft]);
    assert_eq!(window.line(), "L");
}

#[test]
fn a_game_opens_in_the_view_in_which_it_was_saved() {
    let folder = tempfile::tempdir().unwrap();
    let [lesson, scores] = ["lesson.ron", "scores.ron"].map(|name| folder.path().join(name));
    let mut window = Window::on(&[2, 5, 3, 2]);
    window.choose("View:", "Score of the mover");
    window.give_path(Key::S, &scores);
    let mut other = Window::on(&[2, 5, 3, 2]);
    other.click("Lesson");
    other.click("All steps");
    other.click("The memo");
    other.press(&[Key::H]);
    other.give_path(Key::S, &lesson);

    window.give_path(Key::O, &lesson);
    [". The memo", "Show answers", "def best_score", "Call on piles 0 to 3: ?"]
        .iter()
        .for_each(|words| window.expect(words));
    other.give_path(Key::O, &scores);
    other.expect("Piles 0 to 3: 7");
}

#[test]
fn the_notes_never_reach_the_projector() {
    let folder = tempfile::tempdir().unwrap();
    let mut window = class_in(folder.path());
    window.press(&[Key::PageDown, Key::F6]);
    // A test has no second window, and the notes must not fall back on the projector's.
    assert_shows_no_result(&window);
}

#[test]
fn the_notes_can_be_opened_at_any_press_of_any_mode_and_reading() {
    for mode in [Key::Num1, Key::Num2, Key::Num3, Key::Num4] {
        let mut window = Window::start(PROJECTOR, None, Some(&[5, 40]));
        window.press(&[Key::V]);
        window.0.key_press_modifiers(egui::Modifiers::SHIFT, Key::H);
        window.press(&[Key::F5]);
        window.command(mode);
        (0..9).for_each(|_| window.press(&[Key::F6, Key::PageDown]));
        assert!(window.workspace().class().is_some());
    }
}

#[test]
fn the_controls_stay_on_a_small_or_zoomed_projector() {
    for size in [PROJECTOR, vec2(640.0, 480.0)] {
        let mut window = Window::start(size, None, Some(&[5, 40, 6, 4]));
        window.press(&[Key::F5]);
        (0..8).for_each(|_| window.command(Key::Plus));
        for control in ["Leave", "End", "Row of piles"] {
            assert!(window.0.ctx.content_rect().contains(window.place_of(control)), "{control} at {size}");
        }
    }
}

#[test]
fn present_ends_when_the_system_ends_full_screen() {
    let mut window = Window::on(&[5, 40]);
    window.press(&[Key::F5]);
    for is_fullscreen in [true, false] {
        window.0.input_mut().viewports.entry(ViewportId::ROOT).or_default().fullscreen = Some(is_fullscreen);
        window.settle();
        assert_eq!(window.says("Leave"), is_fullscreen);
    }
}

#[test]
fn present_shows_all_the_numbers_of_twelve_piles_at_1280_by_720() {
    let mut window =
        Window::start(vec2(1280.0, 720.0), None, Some(&[7, 19, 4, 12, 25, 3, 16, 9, 2, 21, 11, 6]));
    window.press(&[Key::F5]);
    assert!(window.lacks("Add pile") && window.says("Row of piles"));
    let texts = window.texts();
    for cell in window.document().row().range().parts() {
        let number = signed(window.document().solution().lead(cell));
        let centre = window.place_of(&format!("{cell}: {number}"));
        let is_its_number = |(text, size, rect): &(String, f32, Rect)| {
            *text == number && *size >= 16.0 && rect.expand(4.0).contains(centre)
        };
        assert!(texts.iter().any(is_its_number), "{cell} has no large number");
    }
    window.press(&[Key::Escape]);
    window.expect("Add pile");
}

#[test]
fn the_lesson_asks_before_it_tells() {
    let mut window = Window::start(PROJECTOR, None, Some(&[5, 40, 6, 4]));
    window.command(Key::Num2);
    window.press(&[Key::F5]);
    // What settles a question that is not answered with a number.
    let tellings = [
        ("the-game", "First takes 4"),
        ("yes-or-no", "Can First win? No"),
        ("naming-a-range", "[5 3] starts at index 1"),
        ("odd-or-even", "erfect play"),
    ];
    for step in STEPS.iter() {
        let words = step.words(window.document().solution());
        let mut shown = Vec::new();
        window.click_until(&words.quiz.question, |window| shown.extend(window.words()));
        shown.extend(window.words());
        let right = &words.quiz.replies[0].given;
        let is_told = |words: &String| match tellings.iter().find(|(name, _)| *name == step.name) {
            Some((_, telling)) => words.contains(telling),
            // An offered row may hold the number by chance.
            None if step.rows.iter().any(|row| words.ends_with(&row.iter().join(" "))) => false,
            None => step.asks_for_numbers() && words.split([' ', ',', '.']).any(|word| word == right),
        };
        assert_eq!(shown.iter().find(|words| is_told(words)), None, "{}", step.name);
        window.0.key_press_modifiers(Modifiers::SHIFT, Key::ArrowDown);
        window.settle();
    }
}

#[test]
fn a_class_that_guesses_rightly_still_sees_the_demonstration() {
    let mut window = Window::start(PROJECTOR, None, Some(&[5, 40, 6, 4]));
    window.command(Key::Num2);
    window.press(&[Key::ArrowDown; 3]);
    window.press(&[Key::F5, Key::PageDown]);
    window.enter("55");
    assert!(window.says("✓ Correct.") && window.lacks("returns 55"));
    window.press(&[Key::PageDown, Key::End]);
    window.expect("This code returns 55");
    window.press(&[Key::PageDown]);
    window.expect("55, the sum of the whole row");
}

#[test]
fn answers_from_the_clicker_count_against_nobody() {
    let mut window = Window::start(PROJECTOR, None, Some(&[5, 40]));
    window.command(Key::Num4);
    window.press(&[Key::F5, Key::PageDown, Key::PageDown, Key::PageDown]);
    assert!(window.says("First wins by 35") && window.lacks("first try") && window.lacks("Needed"));
    window.press(&[Key::PageUp]);
    window.enter("35");
    window.expect("Right at the first try: 1 of 1.");
}

#[test]
fn a_review_lists_the_move_at_which_the_game_turned() {
    let mut window = Window::start(PROJECTOR, None, Some(&[3, 9, 1, 2, 8, 4]));
    window.command(Key::Num3);
    window.press(&[Key::F5, Key::ArrowLeft]);
    window.press(&[Key::PageDown; 5]);
    window.expect("Move 1. First takes 3 from the left, 3 : 0 ✗ mistake");
}

#[test]
fn the_clicker_takes_a_resting_pointers_tooltip_away() {
    let mut window = Window::start(PROJECTOR, None, Some(&[5, 40, 6, 4]));
    window.press(&[Key::F5]);
    window.0.hover_at(window.place_of("Leave"));
    window.wait_for("Key: F5");
    window.expect_to_lose("Key: F5", |window| {
        window.press(&[Key::PageDown]);
        window.0.run_steps(20);
    });
}

#[test]
fn the_clicker_brings_the_piles_back_from_behind_a_panel() {
    let mut window = Window::start(PROJECTOR, None, Some(&[5, 40, 6, 4]));
    window.press(&[Key::H, Key::F5, Key::W, Key::PageDown]);
    window.expect("Pile 1 holds 40");
}

#[test]
fn a_row_of_ones_own_is_no_part_of_the_examples() {
    let mut window = Window::start(PROJECTOR, None, None);
    window.press(&[Key::F5]);
    window.expect_to_lose("Game 1 of", |window| {
        window.press(&[Key::F5]);
        window.type_row("7 2 9");
        window.press(&[Key::F5]);
    });
    window.expect("Leave");
}

#[test]
fn a_class_that_was_left_by_accident_is_offered_until_the_first_press() {
    let folder = tempfile::tempdir().unwrap();
    let mut window = class_in(folder.path());
    window.press(&[Key::PageDown, Key::PageDown, Key::N, Key::PageDown]);
    let place = window.labels();
    window.press(&[Key::Escape, Key::F5]);
    window.click("Resume the class");
    assert_eq!(window.labels(), place);
    window.press(&[Key::Escape]);
    window.0.key_press_modifiers(Modifiers::SHIFT, Key::F5);
    window.settle();
    assert_eq!(window.labels(), place);
    window.press(&[Key::Escape, Key::F5]);
    window.expect_to_lose("Resume the class", |window| window.press(&[Key::PageDown]));
}
