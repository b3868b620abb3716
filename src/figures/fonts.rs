//! The bundled fonts. Figures measure their text here, so they lay out the same everywhere.

use std::sync::LazyLock;

use ttf_parser::Face;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Font {
    Regular,
    Bold,
    Mono,
}

struct Metrics {
    face: Face<'static>,
    /// Numbers are measured by the thousand, so their widths are looked up once.
    ascii_widths: [f32; 128],
}

static METRICS: LazyLock<[Metrics; 3]> = LazyLock::new(|| {
    Font::ALL.map(|font| {
        let face = Face::parse(font.bytes(), 0).expect("the bundled fonts are valid");
        Metrics {
            ascii_widths: std::array::from_fn(|code| width_in_ems(&face, char::from(code as u8))),
            face,
        }
    })
});

fn width_in_ems(face: &Face<'_>, letter: char) -> f32 {
    let advance = face.glyph_index(letter).and_then(|glyph| face.glyph_hor_advance(glyph));
    advance.map_or(1.0, |advance| f32::from(advance) / f32::from(face.units_per_em()))
}

impl Font {
    pub const ALL: [Self; 3] = [Self::Regular, Self::Bold, Self::Mono];

    pub fn bytes(self) -> &'static [u8] {
        static FILES: [&[u8]; 3] = [
            include_bytes!("../../assets/fonts/DejaVuSans.ttf"),
            include_bytes!("../../assets/fonts/DejaVuSans-Bold.ttf"),
            include_bytes!("../../assets/fonts/DejaVuSansMono.ttf"),
        ];
        FILES[self as usize]
    }

    pub fn has(self, letter: char) -> bool {
        METRICS[self as usize].face.glyph_index(letter).is_some_and(|glyph| glyph.0 != 0)
    }

    pub fn width(self, text: &str, size: f32) -> f32 {
        let Metrics { face, ascii_widths } = &METRICS[self as usize];
        let width = |letter: char| {
            ascii_widths.get(letter as usize).copied().unwrap_or_else(|| width_in_ems(face, letter))
        };
        size * text.chars().map(width).sum::<f32>()
    }

    /// The largest whole size, up to `most`, at which `text` fits in `width`.
    pub fn size_to_fit(self, text: &str, width: f32, most: f32) -> f32 {
        (width / self.width(text, 1.0)).min(most).floor().max(1.0)
    }
}
