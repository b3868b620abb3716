//! The system's fonts, for letters that ours lack.

use std::collections::BTreeMap;
use std::sync::{LazyLock, Mutex, PoisonError};

use itertools::Itertools;
use resvg::usvg::fontdb::{Database, FaceInfo, ID, Style, Weight};
use ttf_parser::Face;

/// Listing them takes a moment, so it waits until a letter is missing.
static FONTS: LazyLock<Database> = LazyLock::new(|| {
    let mut fonts = Database::new();
    fonts.load_system_fonts();
    fonts
});

/// What each letter has got so far.
static FOUND: Mutex<BTreeMap<char, Option<ID>>> = Mutex::new(BTreeMap::new());

pub fn font_with(letter: char) -> Option<FaceInfo> {
    let has_letter = |&id: &ID| {
        let glyph = |data: &[u8], index| Face::parse(data, index).ok()?.glyph_index(letter);
        FONTS.with_face_data(id, glyph).flatten().is_some_and(|glyph| glyph.0 != 0)
    };
    let mut found = FOUND.lock().unwrap_or_else(PoisonError::into_inner);
    if !found.contains_key(&letter) {
        // The font of an earlier letter comes first, so that a name is all in one hand.
        let earlier = found.values().flatten().copied().unique();
        // macOS has a font that claims every letter, and draws a box for it.
        let real = FONTS.faces().filter(|face| !face.post_script_name.contains("LastResort"));
        let plainest = real.sorted_by_key(|face| {
            (face.style != Style::Normal, face.weight.0.abs_diff(Weight::NORMAL.0), face.monospaced)
        });
        let id = earlier.chain(plainest.map(|face| face.id)).find(has_letter);
        found.insert(letter, id);
    }
    FONTS.face(found[&letter]?).cloned()
}
