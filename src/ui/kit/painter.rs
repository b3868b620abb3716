//! The painter for the window.

use egui::epaint::TextShape;
use egui::{
    Align2, Color32, ColorImage, Id, Painter, Pos2, Rect, Stroke, StrokeKind, TextureId, Ui, pos2, vec2,
};

use super::speech::{announce, describe};
use super::theme;
use crate::figures::{Drawing, Picture, Shape, Text};

/// Paints a drawing, and tells screen readers what it shows.
pub fn paint(ui: &Ui, id: Id, drawing: Drawing, picture: Option<TextureId>) {
    paint_shapes(ui.painter(), drawing.shapes, picture);
    for (index, (rect, words)) in drawing.descriptions.iter().enumerate() {
        describe(ui, id.with(("described", index)), *rect, words);
    }
    if let Some((rect, words)) = &drawing.news {
        announce(ui, id.with("news"), *rect, words);
    }
}

fn paint_shapes(painter: &Painter, shapes: Vec<Shape>, picture: Option<TextureId>) {
    for shape in shapes {
        match shape {
            Shape::Fill { rect, radius, colour } => {
                painter.rect_filled(rect, radius, colour);
            }
            Shape::Outline { rect, radius, width, colour } => {
                painter.rect_stroke(rect, radius, Stroke::new(width, colour), StrokeKind::Inside);
            }
            Shape::Line { points, width, colour, is_dashed: false } => {
                painter.line(points, Stroke::new(width, colour));
            }
            Shape::Line { points, width, colour, is_dashed: true } => {
                painter.extend(egui::Shape::dashed_line(&points, Stroke::new(width, colour), 5.0, 4.0))
            }
            Shape::Polygon { points, colour } => {
                painter.add(egui::Shape::convex_polygon(points, colour, Stroke::NONE));
            }
            Shape::Text(text) => paint_text(painter, text),
            Shape::Picture(rect) => {
                if let Some(picture) = picture {
                    painter.image(
                        picture,
                        rect,
                        Rect::from_min_max(Pos2::ZERO, pos2(1.0, 1.0)),
                        Color32::WHITE,
                    );
                }
            }
            Shape::Clipped { rect, shapes } => paint_shapes(&painter.with_clip_rect(rect), shapes, picture),
        }
    }
}

fn paint_text(painter: &Painter, text: Text) {
    // Laid out without its colour, so that one cached layout serves every cell with that number.
    let galley = painter.layout_no_wrap(text.text, theme::font(text.font, text.size), Color32::PLACEHOLDER);
    if text.is_upright {
        let corner = text.at + vec2(-galley.size().y, galley.size().x) / 2.0;
        painter.add(TextShape::new(corner, galley, text.colour).with_angle(-std::f32::consts::FRAC_PI_2));
    } else {
        let rect = Align2([text.align, egui::Align::Center]).anchor_size(text.at, galley.size());
        painter.galley(rect.min, galley, text.colour);
    }
}

pub fn to_image(picture: Picture) -> ColorImage {
    ColorImage::new([picture.width, picture.height], picture.pixels)
}
