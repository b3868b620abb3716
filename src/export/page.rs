use emath::{Pos2, Rect, Vec2, vec2};
use itertools::Itertools;
use resvg::usvg::fontdb::FaceInfo;
use unicode_bidi::{BidiClass, bidi_class};

use crate::figures::{Drawing, Font, Palette, Picture, Shape, Text};
use crate::text::{is_invisible, quoted, shortened};

/// Gives a font of the system that has a letter which ours lack.
pub type FontFinder = fn(char) -> Option<FaceInfo>;

/// A drawing on a white ground. One unit is a point in a PDF and a pixel in an SVG.
pub struct Page {
    pub size: Vec2,
    /// The point of the drawing that is the page's top left corner.
    pub(super) origin: Pos2,
    pub(super) drawing: Drawing,
    pub(super) picture: Option<Picture>,
    /// The fonts that it needs besides ours.
    pub(super) borrowed_fonts: Vec<FaceInfo>,
    find_font: FontFinder,
    pub notes: Vec<String>,
}

impl Page {
    pub(super) fn new(size: Vec2, find_font: FontFinder) -> Self {
        let mut drawing = Drawing::default();
        drawing.fill(Rect::from_min_size(Pos2::ZERO, size), 0.0, Palette::LIGHT.card);
        Self {
            size,
            origin: Pos2::ZERO,
            drawing,
            picture: None,
            borrowed_fonts: Vec::new(),
            find_font,
            notes: Vec::new(),
        }
    }

    /// Writes a title or a name, fitted to `width`.
    pub(super) fn users_text(&mut self, text: Text, width: f32) {
        let printable = self.printable(Text { text: shortened(&text.text, 200), ..text });
        if !printable.text.is_empty() {
            self.drawing.text(set_apart(printable.within(width)));
        }
    }

    /// Writes `text` in lines no wider than `width`, and returns where the next line would start.
    pub(super) fn paragraph(&mut self, text: Text, width: f32) -> Pos2 {
        let Text { text, mut at, font, size, colour, .. } = self.printable(text);
        // Chinese and Japanese have no spaces, and may break after any letter.
        let pieces =
            text.split_inclusive(|letter| letter == ' ' || !font.has(letter) && is_ideographic(letter));
        let mut lines = vec![String::new()];
        for piece in pieces {
            match lines.last_mut() {
                Some(line) if font.width(format!("{line}{piece}").trim_end(), size) <= width => {
                    *line += piece
                }
                _ => lines.push(piece.into()),
            }
        }
        for line in lines.iter().filter(|line| !line.is_empty()) {
            self.drawing.text(set_apart(
                Text::new(line.trim_end(), at, size, colour).in_font(font).starting().within(width),
            ));
            at += vec2(0.0, 1.4 * size);
        }
        at
    }

    /// Adds a figure in which any text may be a user's, as the names, labels and letters of a formula are.
    pub(super) fn users_figure(&mut self, draw: impl FnOnce(&mut Drawing)) {
        let mut figure = Drawing::default();
        draw(&mut figure);
        self.make_printable(&mut figure.shapes);
        self.drawing.shapes.append(&mut figure.shapes);
        self.notes = self.notes.drain(..).unique().collect();
    }

    fn make_printable(&mut self, shapes: &mut [Shape]) {
        for shape in shapes {
            match shape {
                Shape::Text(text) if text.text.chars().any(|letter| !letter.is_ascii_graphic()) => {
                    *text = set_apart(self.printable(text.clone()));
                }
                Shape::Clipped { shapes, .. } => self.make_printable(shapes),
                _ => {}
            }
        }
    }

    /// Borrows fonts for the letters that ours lack, and notes those that no font has.
    fn printable(&mut self, mut text: Text) -> Text {
        let original = text.text.replace(|letter: char| letter.is_control(), " ").replace(is_invisible, "");
        if !original.chars().all(|letter| text.font.has(letter)) {
            text.font = Font::Regular;
        }
        let mut missing = Vec::new();
        for letter in original.chars().filter(|&letter| !text.font.has(letter)).unique() {
            let is_borrowed = |face: &FaceInfo| {
                self.borrowed_fonts.iter().any(|own| own.post_script_name == face.post_script_name)
            };
            match (self.find_font)(letter) {
                Some(face) if is_borrowed(&face) => {}
                Some(face) => self.borrowed_fonts.push(face),
                None => missing.push(letter),
            }
        }
        if !missing.is_empty() {
            let (letters, words) = (missing.iter().join(" "), quoted(&original));
            self.notes
                .push(format!("No font here has {letters} in {words}. Each is printed as a question mark."));
        }
        Text { text: original.replace(&missing[..], "?"), ..text }
    }
}

fn is_ideographic(letter: char) -> bool {
    matches!(letter, '\u{2e80}'..='\u{9fff}' | '\u{ff00}'..='\u{ffef}')
}

/// So that its direction is its own, and it cannot reorder what stands beside it.
fn set_apart(mut text: Text) -> Text {
    let is_strong = |class: &BidiClass| matches!(class, BidiClass::L | BidiClass::R | BidiClass::AL);
    if text.text.chars().map(bidi_class).find(is_strong).is_some_and(|class| class != BidiClass::L) {
        text.text = format!("\u{2067}{}\u{2069}", text.text);
    }
    text
}
