//! Code, with a real Python.

use std::fs;

use egui::Key;

use super::{WINDOW, Window};
use crate::marking::exercises::{ASSIGNMENTS, Shelf};
use crate::marking::{Examination, Terms, Verdict};
use crate::platform::{Marking, Tables};
use crate::solver::Progress;
use crate::teaching::lesson::listing;

fn on_exercise(title: &str) -> Window {
    let mut window = Window::on(&[5, 40, 6, 4]);
    window.command(Key::Num5);
    window.click("Exercises");
    window.click(title);
    window
}

impl Window {
    fn program(&self) -> &str {
        self.0.state().work.shown_notebook().text()
    }

    fn rewrite(&mut self, text: &str) {
        self.click("Program");
        self.command(Key::A);
        self.paste(text);
    }

    #[track_caller]
    fn run_until(&mut self, words: &str) {
        self.command(Key::Enter);
        self.wait_until(|window| window.lacks("Running your program"));
        self.settle();
        self.expect(words);
    }
}

#[test]
fn a_fault_is_found_explained_and_mended() {
    let mut window = on_exercise("Find the fault");
    window.run_until("✗ Wrong");
    let known = [
        "Piles 0 to 1: 40, wrong",
        "Piles 0 to 1: 35",
        "On [5 40] your program gives 40, and 35 is right",
        "40 − 5 = 35",
    ];
    known.iter().for_each(|words| window.expect(words));
    window.click("Make it my row");
    assert_eq!(window.row_text(), "1 1");

    window.rewrite(&window.program().replace("[i + 1][j - 1]", "[i][j - 1]"));
    window.run_until("✓ Right");
    assert!(window.0.state().work.settings.learning.passed.contains("code-find-the-fault"));
    window.click("Next exercise");
    window.run_until("It plays by the usual rules");
}

#[test]
fn no_exercise_is_passed_by_its_skeleton() {
    for assignment in ASSIGNMENTS.iter().filter(|assignment| assignment.shelf == Shelf::Ladder) {
        let terms = Terms {
            rules: assignment.rules.unwrap(),
            returns: assignment.returns(),
            most_piles: 40,
            ..Terms::default()
        };
        let (examination, progress) = (&Examination::new(terms), &Progress::default());
        let marking = Marking { examination, python: "", function: None, tables: Tables::None, progress };
        let (report, _) =
            pollster::block_on(marking.run_alone(&assignment.program(&assignment.skeleton, None))).unwrap();
        let expected = match assignment.title.as_str() {
            "The base case" => Verdict::Error,
            "The memo" => Verdict::Slow,
            _ => Verdict::Wrong,
        };
        assert_eq!(report.verdict, expected, "{}: {}", assignment.title, report.message);
    }
}

#[test]
fn a_listing_of_the_lesson_runs_and_shows_its_own_calls() {
    let mut window = Window::on(&[5, 40, 6, 4]);
    window.command(Key::Num2);
    window.click("All steps");
    window.click(". The lead");
    window.click("Run it");
    window.run_until("✓ Right");
    window.click("Your calls");
    window.expect("lead(i, j): 21 calls, 0 solved again, 3 found in a memo");
    window.click("Call on 1, 2: 34, memo hit");
    assert_eq!(window.labels().iter().filter(|label| label.ends_with(", highlighted")).count(), 2);
}

#[test]
fn an_error_and_an_endless_loop_are_each_dealt_with() {
    let mut window = on_exercise("My own program");
    window.rewrite("def f(p):\n    print('so far')\n    return p[1]");
    window.run_until("On [1], at line 3: IndexError");
    window.expect("so far");
    window.rewrite("def f(p):\n    while True: pass");
    window.command(Key::Enter);
    window.command(Key::Period);
    window.expect("It was stopped");

    window.0.state_mut().work.settings.python = "no-such-python".into();
    window.run_until("is no Python 3.9 or newer");
}

#[test]
fn the_editor_indents_and_undoes() {
    let mut window = on_exercise("My own program");
    window.rewrite("def f(p):");
    window.press(&[Key::Enter]);
    window.enter("if é:");
    window.enter("x");
    window.press(&[Key::Backspace]);
    window.write("y");
    assert_eq!(window.program(), "def f(p):\n    if é:\n        x\n    y");
    window.command(Key::A);
    window.press(&[Key::Tab]);
    assert_eq!(window.program(), "    def f(p):\n        if é:\n            x\n        y");
    (0..6).for_each(|_| window.command(Key::Z));
    assert!(window.program().starts_with("def solve") && window.row_text() == "5 40 6 4");

    window.paste("x".repeat(7_000_000));
    window.expect("That does not fit");
}

#[test]
fn a_draft_survives_a_crash_and_is_never_replaced_unasked() {
    let folder = tempfile::tempdir().unwrap();
    let [own, other] = ["own.py", "other.py"].map(|name| folder.path().join(name));
    fs::write(&other, "\u{feff}other = 1\r\n").unwrap();
    let mut window = Window::start(WINDOW, Some(folder.path()), None);
    window.command(Key::Num5);
    window.rewrite("mine = 1");
    let draft = folder.path().join("drafts/code-my-own-program.py");
    window.wait_until(|_| fs::read_to_string(&draft).is_ok_and(|text| text == "mine = 1"));
    drop(window);

    let mut window = Window::start(WINDOW, Some(folder.path()), None);
    window.command(Key::Num5);
    window.give_path(Key::O, &other);
    window.click("Save it first");
    window.enter(own.to_str().unwrap());
    assert_eq!((fs::read_to_string(own).unwrap().as_str(), window.program()), ("mine = 1", "other = 1\n"));
}

#[test]
fn a_draft_that_could_not_be_written_is_tried_again_at_the_end() {
    let folder = tempfile::tempdir().unwrap();
    let drafts = folder.path().join("drafts");
    fs::write(&drafts, "a file in the folder's way").unwrap();
    let mut window = Window::start(WINDOW, Some(folder.path()), None);
    window.command(Key::Num5);
    window.rewrite("mine = 1");
    window.wait_until(|window| window.says("cannot be kept"));
    fs::remove_file(&drafts).unwrap();
    eframe::App::on_exit(window.0.state_mut(), None);
    assert_eq!(fs::read_to_string(drafts.join("code-my-own-program.py")).unwrap(), "mine = 1");
}

#[test]
fn a_recurrence_passes_its_rung_with_no_python() {
    let mut window = on_exercise("The recurrence alone");
    window.0.state_mut().work.settings.python = "no-such-python".into();
    window.run_until("✗ Wrong");
    window.expect("Piles 0 to 1: 40, wrong");
    window.rewrite(&window.program().replace("[i], pile[j]", "[i] - lead(i+1, j), pile[j] - lead(i, j-1)"));
    window.run_until("✓ Right");
}

#[test]
fn a_class_is_listed_before_it_runs_and_ends_in_its_gradebook() {
    let folder = tempfile::tempdir().unwrap();
    let [class, grades, marks] = ["class", "grades.csv", "marks"].map(|name| folder.path().join(name));
    fs::create_dir(&class).unwrap();
    fs::write(class.join("ada.py"), listing::TABLE.text()).unwrap();
    fs::write(class.join("bob.py"), "def f(p): return sum(p)").unwrap();
    fs::write(&grades, "Name,Grade\nBob,\nAda,\n").unwrap();
    let mut window = Window::on(&[1]);
    window.click("File");
    window.click("Mark a class");
    window.click("Choose a folder");
    window.enter(class.to_str().unwrap());
    ["2 students", "bob.py", "with your rights"].iter().for_each(|words| window.expect(words));
    window.click("Fill in a gradebook");
    window.enter(grades.to_str().unwrap());
    window.expect("All who handed in are in the gradebook");
    window.click("Mark 2 students");
    window.wait_for("1 right, 1 wrong");
    window.expect("no opponent");
    window.press(&[Key::Escape]);
    window.close();
    window.expect("Save or close the marks");
    window.click("Save marks and feedback");
    window.enter(marks.to_str().unwrap());
    window.wait_for("Wrote the marks");
    assert_eq!(fs::read_to_string(marks.join("gradebook.csv")).unwrap(), "Name,Grade\nBob,0\nAda,10\n");
    assert!(marks.join("feedback/feedback-bob.pdf").exists());
}

#[test]
fn a_program_and_a_recurrence_are_held_to_the_formula_on_screen() {
    let mut window = Window::with_knapsack(WINDOW);
    window.command(Key::Num5);
    ["Fill the bag.", "def solve(v, w, W):"].iter().for_each(|words| window.expect(words));
    window.run_until("✗ Wrong");
    window.rewrite(
        "def solve(v, w, W):
    best = [0] * (W + 1)
    for value, weight in zip(v, w):
        for j in range(W, weight - 1, -1):
            best[j] = max(best[j], value + best[j - weight])
    return best[W]",
    );
    window.run_until("✓ Right");
    window.choose("Exercises", "My own recurrence");
    window.expect("piles v\nw = [2, 1, 3, 2]\nW = 5");
    window.rewrite("count from 1\npiles v\nw = [1]\nW = 1\nanswer = v[1]");
    window.run_until("✗ Wrong");
}

#[test]
fn what_a_class_types_is_scratch() {
    let mut window = Window::on(&[5, 40]);
    window.command(Key::Num5);
    window.rewrite("mine = 1");
    window.press(&[Key::Escape, Key::F5]);
    window.wait_until(|window| window.workspace().class().is_some());
    window.rewrite("theirs = 2");
    assert_eq!((window.program(), window.0.state().work.notebook.text()), ("theirs = 2", "mine = 1"));
    window.press(&[Key::Escape, Key::Escape]);
    assert_eq!(window.program(), "mine = 1");
    window.0.state_mut().apply(crate::workspace::Event::Resume);
    assert_eq!(window.program(), "theirs = 2");
}
