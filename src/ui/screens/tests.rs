//! The layouts, checked without drawing.

use egui::{Rect, pos2, vec2};
use itertools::Itertools;

use super::code::layout::CodeLayout;
use super::explore::layout::ExploreLayout;
use super::lesson::layout::{Attention, LessonLayout};
use super::play::layout::{GameLayout, ReviewLayout};
use super::practice::layout::PracticeLayout;
use crate::ui::kit::form::Form;
use crate::ui::kit::theme::LINE_HEIGHT;

#[track_caller]
fn assert_tidy(room: Rect, parts: &[Option<Rect>]) {
    for part in parts.iter().flatten() {
        assert!(room.contains_rect(*part) && part.size().min_elem() >= LINE_HEIGHT, "{part} in {room}");
    }
    for [one, other] in parts.iter().flatten().array_combinations() {
        assert!(!one.intersects(*other), "{one} touches {other}");
    }
}

#[test]
fn the_parts_of_every_screen_fit_their_room_and_keep_apart() {
    let sizes = [vec2(744.0, 470.0), vec2(1008.0, 518.0), vec2(1904.0, 980.0), vec2(3000.0, 500.0)];
    for (size, form, is_so) in itertools::iproduct!(sizes, [Form::Desk, Form::Projector], [false, true]) {
        let room = Rect::from_min_size(pos2(8.0, 50.0), size);
        let ExploreLayout { rules, what_if, verdict, table, replay, way_back } =
            ExploreLayout::new(room, form, is_so, false);
        assert_tidy(room, &[Some(rules), Some(what_if), Some(verdict), Some(table), Some(replay), way_back]);
        for attention in [Attention::Text, Attention::Controls, Attention::Question] {
            let LessonLayout { title, step_buttons, text, question, demonstration, controls } =
                LessonLayout::new(room, form, is_so, attention);
            assert_tidy(
                room,
                &[Some(title.union(step_buttons)), text, question, Some(demonstration), controls],
            );
        }
        let GameLayout { moves, status, board, moves_to_make, hint, advice, .. } = GameLayout::new(room);
        assert_tidy(room, &[moves, status, board, moves_to_make, hint, advice].map(Some));
        let ReviewLayout { table, summary, replay, buttons } = ReviewLayout::new(room);
        assert_tidy(room, &[table, summary, replay, buttons].map(Some));
        let CodeLayout { toolbar, task, editor, verdict, evidence, .. } = CodeLayout::new(room);
        assert_tidy(room, &[toolbar, task, editor, verdict, evidence].map(Some));

        let PracticeLayout { toolbar, table, question, .. } = PracticeLayout::new(room);
        assert_tidy(room, &[toolbar, table, question].map(Some));
    }
}
