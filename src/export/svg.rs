//! The painter for SVG. PNG and PDF are made from its output.

use base64::Engine;
use base64::prelude::BASE64_STANDARD;
use ecolor::Color32;
use emath::{Align, Pos2, Rect};
use itertools::Itertools;
use quick_xml::escape::partial_escape;
use resvg::tiny_skia::{IntSize, Pixmap};

use super::page::Page;
use crate::figures::{Font, Picture, Shape, Text};

pub fn write(page: &Page) -> String {
    let (width, height, Pos2 { x, y }) = (page.size.x, page.size.y, page.origin);
    let body = shapes(&page.drawing.shapes, page);
    format!(
        "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n\
         <svg xmlns=\"http://www.w3.org/2000/svg\" xmlns:xlink=\"http://www.w3.org/1999/xlink\" xml:space=\"preserve\" \
         width=\"{width:.2}\" height=\"{height:.2}\" viewBox=\"{x} {y} {width:.2} {height:.2}\">\n{body}\n</svg>\n"
    )
}

fn shapes(shapes: &[Shape], page: &Page) -> String {
    shapes.iter().map(|shape| element(shape, page)).join("\n")
}

fn element(shape: &Shape, page: &Page) -> String {
    match shape {
        Shape::Fill { rect, radius, colour } => format!(r#"<rect {} rx="{radius:.2}" fill="{}"/>"#, place(*rect), hex(*colour)),
        Shape::Outline { rect, radius, width, colour } => {
            let place = place(rect.shrink(width / 2.0));
            format!(r#"<rect {place} rx="{radius:.2}" fill="none" stroke="{}" stroke-width="{width:.2}"/>"#, hex(*colour))
        }
        Shape::Line { points, width, colour, is_dashed } => {
            let dashes = if *is_dashed { r#" stroke-dasharray="5 4""# } else { "" };
            format!(r#"<polyline points="{}" fill="none" stroke="{}" stroke-width="{width:.2}" stroke-linejoin="round"{dashes}/>"#, list(points), hex(*colour))
        }
        Shape::Polygon { points, colour } => format!(r#"<polygon points="{}" fill="{}"/>"#, list(points), hex(*colour)),
        Shape::Text(text) => text_element(text),
        Shape::Picture(rect) => page.picture.as_ref().and_then(png).map_or_else(String::new, |png| {
            format!(
                r#"<image {} preserveAspectRatio="none" image-rendering="optimizeSpeed" style="image-rendering:pixelated" xlink:href="data:image/png;base64,{}"/>"#,
                place(*rect),
                BASE64_STANDARD.encode(png)
            )
        }),
        Shape::Clipped { rect, shapes: inner } => {
            let id = format!("clip-{:.0}-{:.0}-{:.0}-{:.0}", rect.left(), rect.top(), rect.right(), rect.bottom());
            format!("<clipPath id=\"{id}\"><rect {}/></clipPath>\n<g clip-path=\"url(#{id})\">\n{}\n</g>", place(*rect), shapes(inner, page))
        }
    }
}

fn text_element(text: &Text) -> String {
    let Text { at: Pos2 { x, y }, size, .. } = *text;
    // A viewer without DejaVu falls back on a font of similar width.
    let font = match text.font {
        Font::Regular => r#"font-family="DejaVu Sans, Verdana, sans-serif""#,
        Font::Bold => r#"font-family="DejaVu Sans, Verdana, sans-serif" font-weight="bold""#,
        Font::Mono => r#"font-family="DejaVu Sans Mono, Menlo, monospace""#,
    };
    let anchor = match text.align {
        Align::Min => "start",
        Align::Center => "middle",
        Align::Max => "end",
    };
    let turn =
        if text.is_upright { format!(r#" transform="rotate(-90 {x:.2} {y:.2})""#) } else { String::new() };
    let (baseline, fill, words) = (y + 0.35 * size, hex(text.colour), partial_escape(&text.text));
    format!(
        r#"<text x="{x:.2}" y="{baseline:.2}" {font} font-size="{size}" text-anchor="{anchor}" fill="{fill}"{turn}>{words}</text>"#
    )
}

fn png(picture: &Picture) -> Option<Vec<u8>> {
    let size = IntSize::from_wh(picture.width as u32, picture.height as u32)?;
    Pixmap::from_vec(picture.pixels.iter().flat_map(Color32::to_array).collect(), size)?.encode_png().ok()
}

fn place(rect: Rect) -> String {
    let (Pos2 { x, y }, width, height) = (rect.min, rect.width(), rect.height());
    format!(r#"x="{x:.2}" y="{y:.2}" width="{width:.2}" height="{height:.2}""#)
}

fn list(points: &[Pos2]) -> String {
    points.iter().map(|point| format!("{:.2},{:.2}", point.x, point.y)).join(" ")
}

fn hex(colour: Color32) -> String {
    match colour.to_srgba_unmultiplied() {
        [red, green, blue, u8::MAX] => format!("#{red:02x}{green:02x}{blue:02x}"),
        [red, green, blue, opacity] => format!("#{red:02x}{green:02x}{blue:02x}{opacity:02x}"),
    }
}
