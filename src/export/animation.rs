//! Pages of one size as a GIF.

use std::cmp::Reverse;
use std::collections::HashMap;
use std::iter::repeat_n;

use ecolor::Color32;
use gif::{DisposalMethod, Encoder, Frame, Repeat};
use itertools::Itertools;

use super::error::ExportError;
use super::page::Page;
use super::render::{failed, rasterise};
use crate::figures::Picture;
use crate::solver::Progress;

const LONGEST_SIDE: f32 = 1_280.0;
/// In hundredths of a second.
const TIME_FOR_A_STEP: u16 = 150;
const TIME_FOR_THE_END: u16 = 400;
const MOST_COLOURS: usize = 256;

/// One set of colours for all the steps, so that nothing flickers.
struct Colours {
    table: Vec<Color32>,
    nearest: HashMap<Color32, u8>,
}

impl Colours {
    /// The commonest, so that every flat area keeps its colour exactly.
    fn of(pictures: &[Picture]) -> Self {
        let runs = pictures.iter().flat_map(|picture| &picture.pixels).dedup_with_count();
        let counts = runs.map(|(count, &colour)| (colour, count)).into_grouping_map().sum();
        let commonest =
            counts.into_iter().sorted_by_key(|&(colour, count)| (Reverse(count), colour.to_array()));
        Self {
            table: commonest.map(|(colour, _)| colour).take(MOST_COLOURS).collect(),
            nearest: HashMap::new(),
        }
    }

    fn indices(&mut self, picture: &Picture) -> Vec<u8> {
        let distance = |one: Color32, other: Color32| {
            (0..3).map(|part| u32::from(one[part].abs_diff(other[part])).pow(2)).sum::<u32>()
        };
        let mut indices = Vec::with_capacity(picture.pixels.len());
        for (count, &colour) in picture.pixels.iter().dedup_with_count() {
            let nearest =
                || self.table.iter().position_min_by_key(|&&own| distance(own, colour)).unwrap_or(0) as u8;
            indices.extend(repeat_n(*self.nearest.entry(colour).or_insert_with(nearest), count));
        }
        indices
    }
}

/// There is at least one page.
pub fn gif(pages: &[Page], progress: &Progress) -> Result<Vec<u8>, ExportError> {
    let samples: Vec<Picture> = [0, pages.len() / 2, pages.len() - 1]
        .iter()
        .map(|&index| rasterise(&pages[index], LONGEST_SIDE))
        .try_collect()?;
    let (width, height, mut colours) = (samples[0].width, samples[0].height, Colours::of(&samples));
    let table = colours.table.iter().flat_map(|colour| [colour.r(), colour.g(), colour.b()]).collect_vec();
    let mut encoder = Encoder::new(Vec::new(), width as u16, height as u16, &table).map_err(failed)?;
    encoder.set_repeat(Repeat::Infinite).map_err(failed)?;

    let mut before = Vec::new();
    for (done, page) in pages.iter().enumerate() {
        if progress.report(done, pages.len()).is_break() {
            return Err(ExportError::Cancelled);
        }
        let indices = colours.indices(&rasterise(page, LONGEST_SIDE)?);
        // Only the lines that have changed are written.
        let line = |number: usize| number * width..(number + 1) * width;
        let changed = (0..height).filter(|&number| before.get(line(number)) != indices.get(line(number)));
        let (top, bottom) = changed.minmax().into_option().unwrap_or_default();
        let pixels = &indices[line(top).start..line(bottom).end];
        let frame = Frame {
            top: top as u16,
            delay: if done + 1 == pages.len() { TIME_FOR_THE_END } else { TIME_FOR_A_STEP },
            dispose: DisposalMethod::Keep,
            ..Frame::from_indexed_pixels(width as u16, (bottom + 1 - top) as u16, pixels, None)
        };
        encoder.write_frame(&frame).map_err(failed)?;
        before = indices;
    }
    encoder.into_inner().map_err(failed)
}
