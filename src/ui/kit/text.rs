use egui::text::LayoutJob;
use egui::{Color32, Label, Rect, RichText, Role, Stroke, TextFormat, Ui};

use super::direction::{has_right_to_left, in_visual_order};
use super::glossary::{Glossary, meaning_of};
use super::layout::strip;
use super::speech::{aloud, read_aloud};
use super::theme;
use crate::figures::{Font, GAP};

const SMALLEST_TEXT: f32 = 11.0;

/// Text at the largest size, up to `most`, at which it fits in `rect`. Returns the height used.
pub fn fitted(ui: &mut Ui, rect: Rect, text: &str, font: Font, most: f32, colour: Color32) -> f32 {
    fitted_pieces(ui, rect, &[(text, Stroke::NONE)], font, most, colour)
}

/// Fitted text in the usual font and ink.
pub fn plain_text(ui: &mut Ui, rect: Rect, text: &str, most: f32) -> f32 {
    fitted(ui, rect, text, Font::Regular, most, theme::palette(ui).ink)
}

pub fn soft_text(ui: &mut Ui, rect: Rect, text: &str, most: f32) -> f32 {
    fitted(ui, rect, text, Font::Regular, most, theme::palette(ui).soft_ink)
}

pub fn bold_text(ui: &mut Ui, rect: Rect, text: &str, most: f32) -> f32 {
    fitted(ui, rect, text, Font::Bold, most, theme::palette(ui).ink)
}

/// Bold text that shrinks to stay on one line, and is read out whenever it changes.
pub fn headline(ui: &mut Ui, rect: Rect, text: &str, most: f32, colour: Color32) {
    let size = Font::Bold.size_to_fit(text, rect.width() - GAP, most);
    fitted(&mut aloud(ui), rect, text, Font::Bold, size, colour);
}

/// A card's name, by which a screen reader can jump to it.
pub fn heading(ui: &mut Ui, rect: Rect, text: &str) {
    let label = strip(ui, rect, text).heading(text);
    ui.ctx().accesskit_node_builder(label.id, |node| {
        node.set_role(Role::Heading);
        node.set_label(text);
    });
}

/// Plain text, with a line under each word that the glossary explains.
pub fn fitted_with_terms(ui: &mut Ui, rect: Rect, text: &str, most: f32, glossary: &Glossary) -> f32 {
    let palette = theme::palette(ui);
    let mut pieces = Vec::new();
    for chunk in text.split_inclusive(|letter: char| !letter.is_alphabetic()) {
        let (word, gap) =
            chunk.split_at(chunk.trim_end_matches(|letter: char| !letter.is_alphabetic()).len());
        let underline =
            if meaning_of(word, glossary).is_some() { Stroke::new(1.0, palette.stone) } else { Stroke::NONE };
        pieces.extend([(word, underline), (gap, Stroke::NONE)]);
    }
    fitted_pieces(ui, rect, &pieces, Font::Regular, most, palette.ink)
}

/// Each piece has its underline.
fn fitted_pieces(
    ui: &mut Ui,
    rect: Rect,
    pieces: &[(&str, Stroke)],
    font: Font,
    most: f32,
    colour: Color32,
) -> f32 {
    let lay_out = |size: f32, rows: usize| {
        let mut job = LayoutJob::default();
        let format = TextFormat {
            line_height: Some((1.25 * size).round()),
            ..TextFormat::simple(theme::font(font, size), colour)
        };
        for &(text, underline) in pieces.iter() {
            job.append(text, 0.0, TextFormat { underline, ..format.clone() });
        }
        job.wrap.max_width = rect.width();
        if has_right_to_left(&job.text) {
            job = in_visual_order(ui, &job.text, &format, rect.width());
        }
        job.wrap.max_rows = rows;
        ui.painter().layout_job(job)
    };
    let most = theme::readable(ui.ctx(), most);
    let sizes = (SMALLEST_TEXT as u32..=most as u32).rev().map(|size| lay_out(size as f32, usize::MAX));
    let fitting = sizes.into_iter().find(|galley| galley.size().y <= rect.height() + 1.0);
    let galley = fitting.unwrap_or_else(|| lay_out(SMALLEST_TEXT, (rect.height() / 14.0).max(1.0) as usize));
    let place = Rect::from_min_size(rect.min, galley.size());
    ui.place(place, Label::new(galley));
    place.height()
}

/// Says why something was not taken or done, to a screen reader too.
pub fn fault_label(ui: &mut Ui, words: impl Into<RichText>) {
    let label = ui.colored_label(theme::palette(ui).bad, words);
    read_aloud(ui, label.id);
}
