//! The real app, driven by label.

mod back_row;
mod code;
mod detours;
mod editing;
mod explore;
mod files;
mod formulas;
mod hidden;
mod keys;
mod lesson;
mod links;
mod losing_work;
mod monkey;
mod phone;
mod portfolio;
mod present;
mod rules;
mod speech;
mod stored;
mod take_part;

use std::path::Path;
use std::sync::LazyLock;
use std::time::Duration;
use std::{fs, thread};

use egui::{Key, Modifiers, Pos2, Rect, Shape, Vec2, ViewportEvent, ViewportId, vec2};
use egui_kittest::kittest::{NodeT, Queryable};
use egui_kittest::{Harness, Node};

use super::shell::App;
use crate::formats::Mode;
use crate::game::Stones;
use crate::solver::tests::row;
use crate::workspace::{Document, Edit, Event, Opened, Workspace};

const MOST_PRESSES: usize = 500;
const WINDOW: Vec2 = vec2(1280.0, 800.0);

/// All the text in a folder, but for its tests.
fn text_below(path: &Path) -> String {
    match fs::read_dir(path) {
        _ if path.file_stem().is_some_and(|name| name == "tests") => String::new(),
        Ok(entries) => entries.map(|entry| text_below(&entry.unwrap().path())).collect(),
        Err(_) => fs::read_to_string(path).unwrap_or_default(),
    }
}

struct Window(Harness<'static, App>);

impl Window {
    fn start(size: Vec2, data_folder: Option<&Path>, piles: Option<&[Stones]>) -> Self {
        let named = piles.map(|piles| Opened::new(row(piles).into(), None));
        let builder = Harness::builder().with_size(size).with_step_dt(0.1).with_max_steps(100);
        let mut window = Self(builder.build_eframe(|creation| {
            App::new(&creation.egui_ctx, data_folder.map(Path::to_owned), named, 1)
        }));
        window.settle();
        window
    }

    fn on(piles: &[Stones]) -> Self {
        Self::start(WINDOW, None, Some(piles))
    }

    /// Runs until what was asked for is on screen.
    fn settle(&mut self) {
        self.0.run_steps(2);
        while self.0.state().is_busy() {
            thread::sleep(Duration::from_millis(5));
            self.0.step();
        }
        self.0.run_steps(2);
    }

    /// Runs until some words are on screen, which background work or a timer will bring.
    #[track_caller]
    fn wait_for(&mut self, words: &str) {
        self.wait_until(|window| window.says(words));
    }

    #[track_caller]
    fn wait_until(&mut self, is_done: impl Fn(&Self) -> bool) {
        for _ in 0..5_000 {
            if is_done(self) {
                return;
            }
            thread::sleep(Duration::from_millis(2));
            self.0.step();
        }
        panic!("it never happened: {:#?}", self.labels());
    }

    #[track_caller]
    fn place_of(&self, label: &str) -> Pos2 {
        let is_placed = |node: &Node<'_>| node.accesskit_node().bounding_box().is_some();
        let labelled = self.0.query_all_by_label(label).rfind(is_placed);
        let node = labelled.or_else(|| self.0.query_all_by_label_contains(label).rfind(is_placed));
        node.unwrap_or_else(|| panic!("no {label:?} in {:#?}", self.labels())).rect().center()
    }

    #[track_caller]
    fn click(&mut self, label: &str) {
        let place = self.place_of(label);
        self.drag(place, place);
    }

    #[track_caller]
    fn choose(&mut self, menu: &str, item: &str) {
        self.click(menu);
        self.click(item);
    }

    fn unfold_words(&mut self) {
        self.click("Title, question and notes");
    }

    fn drag(&mut self, from: Pos2, to: Pos2) {
        self.0.hover_at(from);
        self.0.drag_at(from);
        if from != to {
            (1..=4).for_each(|quarter| self.0.hover_at(from.lerp(to, quarter as f32 / 4.0)));
        }
        self.0.drop_at(to);
        self.settle();
    }

    fn press(&mut self, keys: &[Key]) {
        for &key in keys {
            self.0.key_press(key);
            self.settle();
        }
    }

    fn command(&mut self, key: Key) {
        self.0.key_press_modifiers(Modifiers::COMMAND, key);
        self.settle();
    }

    /// Types one character at a time.
    fn write(&mut self, text: &str) {
        text.chars().for_each(|letter| self.0.event(egui::Event::Text(letter.into())));
        self.settle();
    }

    fn enter(&mut self, text: &str) {
        self.write(text);
        self.press(&[Key::Enter]);
    }

    fn give_path(&mut self, key: Key, path: &Path) {
        self.command(key);
        self.enter(path.to_str().unwrap());
    }

    fn paste(&mut self, text: impl Into<String>) {
        self.0.event(egui::Event::Paste(text.into()));
        self.settle();
    }

    fn close(&mut self) {
        self.0.input_mut().viewports.entry(ViewportId::ROOT).or_default().events.push(ViewportEvent::Close);
        self.settle();
    }

    fn type_row(&mut self, text: &str) {
        self.press(&[Key::E]);
        self.enter(text);
    }

    /// All that a screen reader is told.
    fn labels(&self) -> Vec<String> {
        let nodes = self.0.root().children_recursive().map(|node| node.accesskit_node());
        nodes
            .flat_map(|node| [node.label(), node.value()])
            .flatten()
            .map(|words| words.replace('\u{a0}', " "))
            .collect()
    }

    fn says(&self, words: &str) -> bool {
        self.labels().iter().any(|label| label.contains(&words.replace('\u{a0}', " ")))
    }

    /// Whether some of the app's own words are absent. It fails if the app no longer has those words,
    /// since they would then be absent whatever is shown.
    #[track_caller]
    fn lacks(&self, words: &str) -> bool {
        static SOURCE: LazyLock<String> = LazyLock::new(|| {
            let folder = Path::new(env!("CARGO_MANIFEST_DIR"));
            text_below(&folder.join("src")) + &text_below(&folder.join("assets"))
        });
        for phrase in words.split(|letter: char| letter.is_ascii_digit()).map(str::trim) {
            assert!(SOURCE.contains(phrase), "the app never says {phrase:?}");
        }
        !self.says(words)
    }

    #[track_caller]
    fn expect(&self, words: &str) {
        assert!(self.says(words), "no {words:?} in {:#?}", self.labels());
    }

    /// All that is painted.
    fn shapes(&self) -> Vec<Shape> {
        fn flatten(shape: &Shape) -> Vec<Shape> {
            if let Shape::Vec(shapes) = shape {
                shapes.iter().flat_map(flatten).collect()
            } else {
                vec![shape.clone()]
            }
        }
        self.0.output().shapes.iter().flat_map(|clipped| flatten(&clipped.shape)).collect()
    }

    /// Each piece of text that is painted, with its size in pixels.
    fn texts(&self) -> Vec<(String, f32, Rect)> {
        let describe = |shape: &Shape| match shape {
            Shape::Text(text) => {
                let size = text.galley.job.sections.first()?.format.font_id.size * self.0.ctx.zoom_factor();
                Some((text.galley.text().to_owned(), size, shape.visual_bounding_rect()))
            }
            _ => None,
        };
        self.shapes().iter().filter_map(describe).collect()
    }

    /// All that is painted or spoken.
    fn words(&self) -> Vec<String> {
        let painted = self.texts().into_iter().map(|(text, ..)| text.replace('\u{a0}', " "));
        painted.chain(self.labels()).chain([self.title().into()]).collect()
    }

    fn row_text(&self) -> String {
        self.0.get_by_label("Row of piles").value().unwrap_or_default()
    }

    fn document(&self) -> &Document {
        self.workspace().shown().document()
    }

    fn workspace(&self) -> &Workspace {
        &self.0.state().work.workspace
    }

    fn own_game(&self) -> &Document {
        self.workspace().desk().own()
    }

    fn mode(&self) -> Mode {
        self.workspace().shown().mode()
    }

    fn edit(&mut self, edit: Edit) {
        self.0.state_mut().apply(Event::Edit(edit, None));
    }

    /// Ends the window as the system does, and opens another on the same data folder.
    fn restart(mut self, data_folder: &Path) -> Self {
        eframe::App::on_exit(self.0.state_mut(), None);
        let size = self.0.ctx.content_rect().size();
        drop(self);
        Self::start(size, Some(data_folder), None)
    }

    /// Checks that some words have gone, which must have been there for that to mean anything.
    #[track_caller]
    fn expect_to_lose(&mut self, words: &str, action: impl FnOnce(&mut Self)) {
        self.expect(words);
        action(self);
        assert!(!self.says(words), "{words:?} is still in {:#?}", self.labels());
    }

    /// Presses Page Down until some words are on screen, and looks at each screen on the way.
    #[track_caller]
    fn click_until(&mut self, words: &str, mut look: impl FnMut(&Self)) {
        for _ in 0..MOST_PRESSES {
            if self.says(words) {
                return;
            }
            look(self);
            self.press(&[Key::PageDown]);
        }
        panic!("no press brought {words:?}: {:#?}", self.labels());
    }

    fn line(&self) -> String {
        self.document().game().takes().to_string()
    }

    fn title(&self) -> &str {
        self.0.state().window.title.as_deref().unwrap()
    }
}
