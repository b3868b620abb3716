use std::sync::Arc;

use egui::{Event, Id, Key, Vec2, vec2};
use egui_kittest::Harness;
use egui_kittest::kittest::Queryable;

use super::{WINDOW, Window};
use crate::figures::Cut;
use crate::formula::{Formula, Limits};
use crate::game::{PileRange, Row, Rules, Stones};
use crate::solver::{Method, Progress, Reading, Seeded, Solution};
use crate::table::{FormulaTables, GameTable, Mask};
use crate::teaching::homework::generator::random_row;
use crate::text::signed;
use crate::ui::kit::theme;
use crate::ui::views::heatmap::{Heatmap, TableView};

#[test]
fn the_first_start_shows_an_example_and_then_rests() {
    let mut window = Window::start(WINDOW, None, None);
    window.expect("First wins by 4");
    assert_eq!(window.title(), "Who gets the 22? - Stone Game");
    assert_eq!(window.0.run(), 1, "an idle window repaints");
}

#[test]
fn every_key_is_solved_and_a_fault_keeps_the_last_good_row() {
    let mut window = Window::on(&[]);
    window.press(&[Key::E]);
    window.write("5  40");
    window.expect("First wins by 35");
    window.write(" 6 4O");
    window.expect("“4O” is not a whole number");
    window.expect("First wins by 33");
    window.expect("would uncover the 40, and First would lose 11 : 44");
    window.press(&[Key::End, Key::Space]);
    assert_eq!((window.row_text().as_str(), window.document().step()), ("5  40 6 4O", 0));
    window.command(Key::Z);
    assert_eq!(
        (window.row_text().as_str(), window.document().can_step(crate::workspace::Direction::Back)),
        ("", false)
    );
}

#[test]
fn the_list_and_the_text_stay_in_step_with_one_undo_step_a_gesture() {
    let mut window = Window::on(&[5, 40, 6, 4]);
    let mut seen = vec![window.row_text()];
    let mut expect_row = |window: &Window, text: &str| {
        assert_eq!(window.row_text(), text);
        seen.push(text.into());
    };
    window.click("Stones in pile 0");
    window.enter("123");
    expect_row(&window, "123 40 6 4");
    let value = window.place_of("Stones in pile 2");
    window.drag(value, value + vec2(60.0, 0.0));
    let dragged = window.document().row()[2];
    assert!(dragged > 6);
    expect_row(&window, &format!("123 40 {dragged} 4"));
    window.click("Delete pile 2");
    expect_row(&window, "123 40 4");
    window.drag(window.place_of("Move pile 0"), window.place_of("Move pile 2"));
    expect_row(&window, "40 4 123");
    window.click("Stones in pile 1");
    for (key, text) in [(Key::ArrowUp, "4 40 123"), (Key::ArrowDown, "40 4 123")] {
        window.0.key_press_modifiers(egui::Modifiers::ALT, key);
        window.settle();
        expect_row(&window, text);
    }
    window.click("Insert before pile 1");
    expect_row(&window, "40 40 4 123");
    window.press(&[Key::Enter]);
    window.choose("Edit", "Reverse");
    expect_row(&window, "123 4 40 40");
    window.choose("Edit", "Clear");
    for text in seen.iter().rev() {
        window.command(Key::Z);
        assert_eq!(&window.row_text(), text);
    }
}

#[test]
fn a_cell_explains_itself_to_pointer_and_keyboard() {
    let mut window = Window::on(&[5, 40, 6, 4]);
    window.0.hover_at(window.place_of("Piles 1 to 3: 38"));
    window.settle();
    window.expect("left:  40 − 2 = 38  best");
    window.expect("Pile 1 holds 40, highlighted");
    window.press(&[Key::T, Key::ArrowLeft]);
    window.expect("left:  5 − 34 = −29  best. right: 6 − 35 = −29  best");
    window.press(&[Key::Escape, Key::ArrowRight]);
    assert_eq!(window.document().step(), 1);
    window.choose("View:", "Score of the mover");
    window.expect("Piles 0 to 3: 44");
    window.choose("View:", "Lead of First");
    window.expect("Piles 0 to 2: 29");
}

#[test]
fn a_click_in_any_view_moves_them_all() {
    let mut window = Window::on(&[5, 40, 6, 4]);
    for (label, step) in [
        ("Move 3.", 3),
        ("Piles 0 to 2: −29", 1),
        ("Pile 2 holds 6", 4),
        ("Plot", 4),
        ("Plot of the margin", 2),
        ("Start", 0),
    ] {
        window.click(label);
        assert_eq!(window.document().step(), step, "{label}");
    }
    window.press(&[Key::Space]);
    window.wait_for("The game is over");
    window.expect("First has 44");
    assert!(
        !window.document().has_changed() && !window.document().can_step(crate::workspace::Direction::Back)
    );
}

#[test]
fn a_pasted_table_asks_for_its_column() {
    let mut window = Window::on(&[1]);
    window.press(&[Key::E]);
    window.0.event(Event::Paste("pile\tstones\n1\t5\n2\t40".into()));
    window.settle();
    window.click("stones");
    assert_eq!(**window.document().row(), [5, 40]);

    window.0.event(Event::Paste("2\n7\n9".into()));
    window.settle();
    window.click("It is the count");
    assert_eq!(window.row_text(), "7 9");
}

#[test]
fn a_million_piles_zoom_down_to_exact_cells() {
    let row = random_row(Row::MOST_PILES, 1..=20, Rules::USUAL, &mut Seeded::new(1)).unwrap();
    let mut window = Window::on(&row);
    window.wait_for("always with First to move");
    window.0.get_by_label("Step").set_value_accesskit(123_457.0);
    window.settle();
    window.press(&[Key::T]);
    window.press(&[Key::Plus; 20]);
    window.press(&[Key::ArrowUp]);
    let here = window.document().game().position(123_457).range;
    let cell = PileRange::new(here.first() - 1, here.last());
    let lead =
        Method::Linear.solve(&Row::new(row.piles_in(cell).to_vec()).unwrap()).unwrap().game.end().margin();
    window.wait_until(|window| window.labels().contains(&format!("{cell}: {}", signed(lead))));
}

#[test]
fn a_row_that_does_not_fuse_has_its_verdict_before_its_picture() {
    let rising: Vec<Stones> = (1..=300_000).collect();
    let mut window = Window::on(&rising);
    window.expect("First wins by 150,000");
    window.wait_for("Coarse picture");
    window.type_row("5 40 6 4");
    window.expect("Piles 0 to 3: 33");
    assert!(window.lacks("Coarse picture") && window.lacks("Working out"));
}

#[test]
fn two_tables_of_any_cells_stand_side_by_side() {
    let row = Row::new(vec![5, 40, 6, 4]).unwrap();
    let lengths =
        Formula::read("L(i, j) = 1 if i = j\n= 1 + L(i + 1, j) otherwise\nanswer = L(0, n - 1)").unwrap();
    let lengths = FormulaTables::new(&lengths, &row, Limits::QUICK, &Progress::default()).unwrap();
    let sources = [GameTable::shared(&Arc::new(Solution::new(&row)), Reading::MoverLead), lengths.table(0)];
    let mut heatmaps = [Heatmap::default(), Heatmap::default()];
    let mut harness = Harness::builder().with_size(WINDOW).build_ui(|ui| {
        theme::install(ui.ctx());
        // The fonts arrive in the next pass.
        if ui.ctx().cumulative_pass_nr() == 0 {
            return;
        }
        let (mut rect, mask) = (ui.max_rect(), Mask::all());
        for (index, (heatmap, cells)) in heatmaps.iter_mut().zip(&sources).enumerate() {
            let view = TableView::new(Id::unique(index), cells.clone(), &mask, &[]);
            heatmap.show(ui, rect.cut_left(600.0), &view);
        }
    });
    harness.run_steps(2);
    let [solved, lengths] =
        ["Piles 0 to 3: 33", "L(0, 3): 4"].map(|label| harness.get_by_label(label).rect());
    assert!(solved.right() < lengths.left());
}

#[test]
fn a_window_of_any_size_survives_every_mode() {
    for size in [Vec2::ZERO, vec2(9_000.0, 700.0)] {
        let mut window = Window::start(size, None, None);
        for key in [Key::Num2, Key::Num3, Key::Num4, Key::Num1] {
            window.command(key);
        }
        window.expect("First wins by 4");
    }
}
