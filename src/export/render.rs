//! PNG and PDF, from a page's SVG and its fonts.

use std::fmt::Debug;
use std::ops::Range;
use std::sync::{Arc, LazyLock};

use ecolor::Color32;
use krilla::Document;
use krilla::geom::Size;
use krilla::page::PageSettings;
use krilla_svg::{SurfaceExt, SvgSettings};
use resvg::tiny_skia::{Pixmap, Transform};
use resvg::usvg::{self, fontdb};

use super::page::Page;
use super::{ExportError, svg};
use crate::figures::{Font, Picture};
use crate::solver::Progress;

/// Sharp on a slide, while the largest page stays within what picture viewers open.
const PIXELS_PER_POINT: f32 = 2.0;
const LONGEST_PNG_SIDE: f32 = 16_000.0;
const MOST_PIXELS: f32 = 40e6;
/// PDF readers refuse a longer page.
const LONGEST_PDF_SIDE: f32 = 14_400.0;

static FONTS: LazyLock<Arc<fontdb::Database>> = LazyLock::new(|| {
    let mut fonts = fontdb::Database::new();
    for font in Font::ALL {
        fonts.load_font_source(fontdb::Source::Binary(Arc::new(font.bytes())));
    }
    Arc::new(fonts)
});

pub fn failed(cause: impl Debug) -> ExportError {
    ExportError::Drawing(format!("{cause:?}"))
}

fn parse(page: &Page) -> Result<usvg::Tree, ExportError> {
    let mut fonts = FONTS.clone();
    for face in &page.borrowed_fonts {
        Arc::make_mut(&mut fonts).push_face_info(face.clone());
    }
    let options = usvg::Options { fontdb: fonts, ..usvg::Options::default() };
    usvg::Tree::from_str(&svg::write(page), &options).map_err(failed)
}

fn pixmap(page: &Page, longest_side: f32) -> Result<Pixmap, ExportError> {
    let scale = PIXELS_PER_POINT
        .min(longest_side / page.size.max_elem())
        .min((MOST_PIXELS / page.size.x / page.size.y).sqrt());
    let size = (page.size * scale).floor().max(emath::Vec2::splat(1.0));
    let mut pixmap = Pixmap::new(size.x as u32, size.y as u32).ok_or_else(|| failed(size))?;
    resvg::render(&parse(page)?, Transform::from_scale(scale, scale), &mut pixmap.as_mut());
    Ok(pixmap)
}

pub fn rasterise(page: &Page, longest_side: f32) -> Result<Picture, ExportError> {
    let pixmap = pixmap(page, longest_side)?;
    let pixels = pixmap.pixels().iter().map(|pixel| {
        Color32::from_rgba_premultiplied(pixel.red(), pixel.green(), pixel.blue(), pixel.alpha())
    });
    Ok(Picture { width: pixmap.width() as usize, height: pixmap.height() as usize, pixels: pixels.collect() })
}

pub fn png(page: &Page) -> Result<Vec<u8>, ExportError> {
    pixmap(page, LONGEST_PNG_SIDE)?.encode_png().map_err(failed)
}

/// `stretch` is the part of the whole job that these pages are: where they start, and its end.
pub fn pdf(pages: &[Page], progress: &Progress, stretch: Range<usize>) -> Result<Vec<u8>, ExportError> {
    let mut document = Document::new();
    for (done, page) in (stretch.start..).zip(pages) {
        if progress.report(done, stretch.end).is_break() {
            return Err(ExportError::Cancelled);
        }
        let size = page.size * (LONGEST_PDF_SIDE / page.size.max_elem()).min(1.0);
        let size = Size::from_wh(size.x, size.y).ok_or_else(|| failed(size))?;
        let mut sheet = document.start_page_with(PageSettings::new(size));
        let mut surface = sheet.surface();
        surface.draw_svg(&parse(page)?, size, SvgSettings::default());
        surface.finish();
        sheet.finish();
    }
    document.finish().map_err(failed)
}
