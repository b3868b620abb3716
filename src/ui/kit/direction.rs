//! Hebrew and Arabic beside digits and Latin letters.
//!
//! egui guesses one direction for each piece of a text, and sets the pieces from left to right. So
//! a text is broken into lines here, and each line into pieces of one direction, in the order in which they are seen.

use std::ops::Range;

use egui::text::{ByteIndex, LayoutJob, LayoutSection};
use egui::{RichText, TextFormat, Ui, WidgetText};
use unicode_bidi::{BidiClass, BidiInfo, bidi_class};

use super::theme;
use crate::figures::Font;

pub fn has_right_to_left(text: &str) -> bool {
    !text.is_ascii() && text.chars().any(|letter| matches!(bidi_class(letter), BidiClass::R | BidiClass::AL))
}

/// A user's words for a label or a button, in the usual type.
pub fn users_words(ui: &Ui, text: &str, font: Font, size: f32, width: f32) -> WidgetText {
    let format = TextFormat::simple(theme::font(font, size), theme::palette(ui).ink);
    if has_right_to_left(text) {
        in_visual_order(ui, text, &format, width).into()
    } else {
        RichText::new(text).font(format.font_id).into()
    }
}

pub fn in_visual_order(ui: &Ui, text: &str, format: &TextFormat, width: f32) -> LayoutJob {
    let width_of = |words: &str| {
        ui.painter().layout_no_wrap(words.into(), format.font_id.clone(), format.color).size().x
    };
    let (directions, mut job) = (BidiInfo::new(text, None), LayoutJob::default());
    for paragraph in &directions.paragraphs {
        for line in lines(text, paragraph.range.clone(), width, width_of) {
            if !job.text.is_empty() {
                add_piece(&mut job, "\n", format);
            }
            let (levels, runs) = directions.visual_runs(paragraph, line);
            for run in runs {
                let piece = text[run.clone()].replace(['\n', '\r'], "");
                // With no letter to go by, egui would set its signs from left to right.
                let is_misjudged = levels[run.start].is_rtl() && !has_right_to_left(&piece);
                add_piece(
                    &mut job,
                    &if is_misjudged { piece.chars().rev().map(mirrored).collect() } else { piece },
                    format,
                );
            }
        }
    }
    job
}

/// As a section of its own, which `LayoutJob::append` would merge with the one before.
fn add_piece(job: &mut LayoutJob, piece: &str, format: &TextFormat) {
    let start = job.text.len();
    job.text += piece;
    job.sections.push(LayoutSection {
        leading_space: 0.0,
        wrap_indent: 0.0,
        byte_range: ByteIndex(start)..ByteIndex(job.text.len()),
        format: format.clone(),
    });
}

fn lines(
    text: &str,
    paragraph: Range<usize>,
    width: f32,
    width_of: impl Fn(&str) -> f32,
) -> Vec<Range<usize>> {
    let (mut lines, mut line, mut used) = (Vec::new(), paragraph.start..paragraph.start, 0.0);
    for word in text[paragraph].split_inclusive(' ') {
        if used + width_of(word) > width && !line.is_empty() {
            lines.push(line.clone());
            (line.start, used) = (line.end, 0.0);
        }
        (line.end, used) = (line.end + word.len(), used + width_of(word));
    }
    lines.push(line);
    lines
}

fn mirrored(sign: char) -> char {
    let pairs = [('(', ')'), ('[', ']'), ('{', '}'), ('<', '>'), ('«', '»')];
    pairs
        .into_iter()
        .find_map(|(open, close)| [(open, close), (close, open)].into_iter().find(|&(own, _)| own == sign))
        .map_or(sign, |(_, other)| other)
}
