use emath::{Pos2, Rect, Vec2, vec2};
use itertools::Itertools;
use unicode_bidi::{BidiClass, bidi_class};

use crate::{
    figures::{Drawing, Font, Palette, Picture, Text},
    text::{is_invisible, quoted, shortened},
};

/// A drawing on a white ground. One unit is a point in a PDF and a pixel in an SVG.
pub struct Page {
    pub size: Vec2,
    pub(super) drawing: Drawing,
    pub(super) picture: Option<Picture>,
    pub notes: Vec<String>,
}

impl Page {
    pub(super) fn new(size: Vec2) -> Self {
        let mut drawing = Drawing::default();
        drawing.fill(Rect::from_min_size(Pos2::ZERO, size), 0.0, Palette::LIGHT.card);
        Self { size, drawing, picture: None, notes: Vec::new() }
    }

    /// Writes a title or a name, fitted to `width`. Letters that the font lacks are noted.
    pub(super) fn users_text(&mut self, mut text: Text, width: f32) {
        let original = shortened(&text.text, 200);
        let visible = original.replace(is_invisible, "");
        if !visible.chars().all(|letter| text.font.has(letter)) {
            text.font = Font::Regular;
        }
        let missing: Vec<char> = visible.chars().filter(|&letter| !text.font.has(letter)).unique().collect();
        if !missing.is_empty() {
            let letters = missing.iter().join(" ");
            self.notes.push(format!(
                "The fonts lack {letters} in {}. Each is printed as a question mark.",
                quoted(&original)
            ));
        }
        text.text = visible.replace(&missing[..], "?");
        let mut text = text.within(width);
        // Set apart, so that its direction is its own and it cannot reorder what stands beside it.
        let is_strong = |class: &BidiClass| matches!(class, BidiClass::L | BidiClass::R | BidiClass::AL);
        if text.text.chars().map(bidi_class).find(is_strong).is_some_and(|class| class != BidiClass::L) {
            text.text = format!("\u{2067}{}\u{2069}", text.text);
        }
        self.drawing.text(text);
    }

    /// Writes `text` in lines no wider than `width`, and returns where the next line would start.
    pub(super) fn paragraph(&mut self, text: Text, width: f32) -> Pos2 {
        let mut lines = vec![String::new()];
        for word in text.text.split(' ') {
            match lines.last_mut() {
                Some(line) if text.font.width(&format!("{line}{word}"), text.size) <= width => {
                    *line += &format!("{word} ")
                }
                _ => lines.push(format!("{word} ")),
            }
        }
        let mut at = text.at;
        for line in lines {
            self.drawing
                .text(Text::new(line.trim_end(), at, text.size, text.colour).in_font(text.font).starting());
            at += vec2(0.0, 1.4 * text.size);
        }
        at
    }
}
