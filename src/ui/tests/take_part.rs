//! Play, Practice and Present.

use egui::{Key, Shape, vec2};

use super::Window;
use crate::{document::Edit, figures::Palette, game::Stones, solver::Reading, text::signed};

fn in_mode(mode: &str, piles: &[Stones]) -> Window {
    let mut window = Window::on(piles);
    window.command(if mode == "Play" { Key::Num3 } else { Key::Num4 });
    window
}

#[test]
fn a_lost_game_is_reviewed_and_played_on() {
    let mut window = in_mode("Play", &[5, 40, 6, 4]);
    assert!(!window.says("wins by") && !window.says("best") && !window.document().has_changed());
    window.click("Pile 0 of 5");
    window.wait_for("First to move, with 2 piles left");
    window.press(&[Key::ArrowLeft]);
    window.wait_for("Second wins by 33");
    window.expect("The result turned at move 1. The 5 on the left costs First 66");

    window.command(Key::Num1);
    window.expect("A game with mistakes");
    window.expect("✗ costs 66");
    assert!(!window.says("The optimal game"));

    window.command(Key::Num3);
    window.click("Go to where it turned");
    window.click("Play on from move 1");
    window.press(&[Key::I]);
    window.expect("The 4 on the right is best");
    window.press(&[Key::ArrowRight]);
    window.wait_for("First to move, with 2 piles left");
    window.press(&[Key::Backspace]);
    assert_eq!(window.line(), "");
    window.press(&[Key::M]);
    window.wait_for("Second to move, with 3 piles left");
    assert_eq!(window.line(), "R");
}

#[test]
fn two_people_or_two_strategies_play() {
    let mut window = in_mode("Play", &[1, 6, 1]);
    window.click("Who plays Second");
    window.click("A person");
    window.press(&[Key::ArrowRight; 3]);
    window.expect("Every move here was a best move");
    assert_eq!(window.line(), "RRL");

    window.type_row("5 40 6 4");
    for (seat, strategy) in [("Who plays First", "Always right"), ("Who plays Second", "Greedy")] {
        window.click(seat);
        window.click(strategy);
    }
    window.click("Let it play");
    window.wait_for("Review");
    assert_eq!(window.line(), "RRRL");
}

#[test]
fn the_table_is_filled_in_by_keyboard() {
    let mut window = in_mode("Practice", &[5, 40, 6, 4]);
    window.press(&[Key::ArrowRight]);
    window.enter("35");
    window.expect("Fill those in first");
    window.press(&[Key::ArrowDown]);
    ["40", "5", "6", "4", "45"].iter().for_each(|answer| window.enter(answer));
    window.expect("You added the neighbour: 5 + 40");
    ["35", "34", "2", "-29", "38", "43"].iter().for_each(|answer| window.enter(answer));
    for hint in ["cell below, worth 38", "larger of 5 − 38 and 4 − (−29)", "4 − (−29) = 33"] {
        window.press(&[Key::I]);
        window.expect(hint);
    }
    window.enter("33");
    window.expect("Right at the first try: 8 of 10");
    window.expect("Adding the neighbour came back: 2 times");
}

#[test]
fn scores_moves_and_winners_are_practised() {
    let mut window = in_mode("Practice", &[1, 6, 4]);
    window.click("Scores");
    ["1", "6", "4", "6", "6", "5"].iter().for_each(|answer| window.enter(answer));
    window.expect("6 of 6.");

    window.click("Best move");
    window.press(&[Key::ArrowRight, Key::ArrowLeft]);
    window.expect("✗");
    window.click("Take from the right");
    window.expect("1 of 2.");

    window.click("Who wins?");
    window.press(&[Key::ArrowRight]);
    window.enter("1");
    window.expect("1 of 1.");
    window.click("Hard");
    assert_eq!((window.document().row().len(), window.0.state().workspace.game.row().len()), (7, 3));
}

#[track_caller]
fn assert_gives_nothing_away(window: &Window) {
    let (solution, row) = (window.document().solution(), window.document().row());
    let cells = || row.range().parts().filter(|range| range.len() > 1);
    let values = Reading::ALL
        .into_iter()
        .flat_map(|reading| cells().map(move |range| solution.value(range, reading).abs()));
    let numbers = values.filter(|value| !row.contains(value)).map(|value| value.to_string());
    let secrets: Vec<String> =
        numbers.chain(["wins by", "best", "Best", "Spoiler", "takes", "Margin"].map(String::from)).collect();

    let shapes = window.shapes();
    let painted = shapes.iter().filter_map(|shape| {
        if let Shape::Text(text) = shape { Some(text.galley.text().to_owned()) } else { None }
    });
    for words in painted.chain(window.labels()).chain([window.title().into()]) {
        assert!(!secrets.iter().any(|secret| words.contains(secret)), "{words:?} is an answer");
    }
    let Palette { raised, card, .. } = Palette::LIGHT;
    for cell in cells().filter(|cell| window.says(&format!("{cell}: "))) {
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
        window.0.state_mut().workspace.game.edit(edit, None).unwrap();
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
    window.press(&[Key::Escape, Key::D, Key::PageDown]);
    ["Piles 0 to 1: 414", "Pile 2: 229", "Piles 1 to 2: hidden"]
        .iter()
        .for_each(|words| window.expect(words));
    window.type_row("103 517 229 83");
    assert_gives_nothing_away(&window);
    window.command(Key::Num2);
    window.press(&[Key::A]);
    assert!(!window.says("wins by"));
    window.press(&[Key::H]);
    window.expect("wins by");
}

#[test]
fn present_shows_all_the_numbers_of_twelve_piles_at_1280_by_720() {
    let mut window =
        Window::start(vec2(1280.0, 720.0), None, Some(&[7, 19, 4, 12, 25, 3, 16, 9, 2, 21, 11, 6]));
    window.press(&[Key::F5]);
    assert!(!window.says("Add pile") && window.says("Row of piles"));
    let shapes = window.shapes();
    for cell in window.document().row().range().parts() {
        let number = signed(window.document().solution().lead(cell));
        let centre = window.place_of(&format!("{cell}: {number}"));
        let is_its_number = |shape: &&Shape| matches!(shape, Shape::Text(text) if text.galley.text() == number && shape.visual_bounding_rect().expand(4.0).contains(centre));
        let Some(Shape::Text(text)) = shapes.iter().find(is_its_number) else {
            panic!("{cell} has no number")
        };
        assert!(text.galley.job.sections[0].format.font_id.size * window.0.ctx.zoom_factor() >= 16.0);
    }
    window.press(&[Key::Escape]);
    window.expect("Add pile");
}
