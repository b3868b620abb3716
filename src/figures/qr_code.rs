//! A link as a QR code.

use ecolor::Color32;
use itertools::Itertools;
use qrcode::{EcLevel, QrCode};

use super::drawing::Picture;

/// The squares of a longer one are too small for a phone at the back of a room.
pub const MOST_LETTERS: usize = 800;
/// The white border that a scanner needs, in squares.
const QUIET_ZONE: usize = 4;

/// One pixel for each square. Nothing if the link is too long.
pub fn qr_code(link: &str) -> Option<Picture> {
    let code =
        QrCode::with_error_correction_level(link, EcLevel::L).ok().filter(|_| link.len() <= MOST_LETTERS)?;
    let (inside, side) = (QUIET_ZONE..QUIET_ZONE + code.width(), code.width() + 2 * QUIET_ZONE);
    let is_dark = |x, y| {
        inside.contains(&x)
            && inside.contains(&y)
            && code[(x - QUIET_ZONE, y - QUIET_ZONE)] == qrcode::Color::Dark
    };
    let pixels = (0..side)
        .cartesian_product(0..side)
        .map(|(y, x)| if is_dark(x, y) { Color32::BLACK } else { Color32::WHITE });
    Some(Picture { width: side, height: side, pixels: pixels.collect() })
}
