//! Present, as the back row sees it.

use egui_kittest::kittest::NodeT;
use std::collections::BTreeSet;

use egui::{Key, Shape};

use super::Window;
use super::present::PROJECTOR;
use crate::formats::examples::EXAMPLES;
use crate::workspace::{Document, Event};

const LEAST_PIXELS: f32 = 20.0;

impl Window {
    /// All words and numbers but that of the controls, which have faded, and the subscripts of a recurrence.
    fn small_text(&self) -> Vec<String> {
        let is_in_recurrence = |rect: egui::Rect| {
            self.0.root().children_recursive().any(|node| {
                let words = node.accesskit_node().value().unwrap_or_default();
                words.starts_with("Recurrence:") && node.rect().intersects(rect)
            })
        };
        let describe = |shape: Shape| {
            let Shape::Text(text) = &shape else { return None };
            let size = text.galley.job.sections.first()?.format.font_id.size * self.0.ctx.zoom_factor();
            let is_small = size < LEAST_PIXELS && text.galley.text().contains(char::is_alphanumeric);
            let is_subscript =
                || text.galley.text().len() < 4 && is_in_recurrence(shape.visual_bounding_rect());
            (is_small && text.fallback_color.is_opaque() && !is_subscript())
                .then(|| format!("{:?} is {size} at {}", text.galley.text(), text.pos))
        };
        self.shapes().into_iter().filter_map(describe).collect()
    }

    /// Presents the game on screen with its answers hidden, and looks at each press of it.
    fn small_text_of_a_class(&mut self) -> BTreeSet<String> {
        self.press(&[Key::H, Key::F5]);
        let mut small = BTreeSet::new();
        self.click_until("Any questions?", |window| small.extend(window.small_text()));
        small
    }
}

#[test]
fn the_stone_game_is_in_large_type_in_each_mode() {
    let modes = [Key::Num1, Key::Num2, Key::Num3, Key::Num4];
    let small = modes.map(|mode| {
        let mut window = Window::start(PROJECTOR, None, Some(&[5, 40, 6, 4]));
        window.command(mode);
        window.small_text_of_a_class()
    });
    assert!(small.iter().all(BTreeSet::is_empty), "{small:#?}");
}

#[test]
fn each_example_of_a_formula_is_in_large_type() {
    let mut small = Vec::new();
    for example in EXAMPLES.iter().filter(|example| !example.formula.is_empty()) {
        let mut window = Window::start(PROJECTOR, None, Some(&[1]));
        window.0.state_mut().apply(Event::Open(Document::new(example.clone(), None), None));
        for keys in [&[Key::F5, Key::ArrowRight][..], &[Key::H], &[Key::PageDown, Key::PageDown]] {
            window.press(keys);
            small.extend(window.small_text().into_iter().map(|text| format!("{}: {text}", example.title)));
        }
    }
    assert!(small.is_empty(), "{small:#?}");
}

#[test]
fn the_menu_of_views_keeps_clear_of_the_recurrence() {
    let mut window = Window::start(egui::vec2(1_400.0, 900.0), None, Some(&[3, 9, 1, 2]));
    window.press(&[Key::F5]);
    let places = |start: &str| -> Vec<_> {
        let nodes = window.0.root().children_recursive();
        let words = |node: &egui_kittest::Node<'_>| node.accesskit_node().label().or(node.value());
        nodes
            .filter(|node| words(node).is_some_and(|words| words.starts_with(start)))
            .map(|node| node.rect())
            .collect()
    };
    let (menu, lines) = (places("View:")[0], places("Recurrence:"));
    assert_eq!(lines.iter().map(|line| line.intersects(menu)).collect::<Vec<_>>(), [false; 3]);
}
