//! Carrying progress to another computer.

use egui::Key;

use super::Window;
use crate::ui::state::request::Source;

#[test]
fn answers_and_programs_travel_in_a_file_and_replace_nothing_unasked() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("mine.progress");
    let mut school = Window::on(&[5, 40]);
    school.command(Key::Num4);
    school.enter("5");
    school.0.state_mut().work.notebook.write(0, "from school".into());
    school.click("File");
    school.click("Save my progress…");
    school.enter(file.to_str().unwrap());

    let mut home = Window::on(&[5, 40]);
    home.command(Key::Num4);
    home.0.state_mut().work.notebook.write(0, "from home".into());
    for (answer, program) in [("Keep those here", "from home"), ("Take the file's", "from school")] {
        home.0.state_mut().receive(Source::File(file.clone()));
        home.settle();
        home.click(answer);
        home.expect("1 of 3 done");
        assert_eq!(home.0.state().work.notebook.text(), program);
    }
    std::fs::write(&file, "(version: 1,\nlearning: 3").unwrap();
    home.0.state_mut().receive(Source::File(file));
    home.wait_for("its line 2 is damaged");
}
