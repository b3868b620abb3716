//! The one-pass method, due to Tomasz Idziaszek.
//!
//! Whoever takes a pile beside a peak gives the peak away and gets the pile behind it, so the
//! three act as one pile. When no peak is left, the row falls and then rises, and on such a row
//! the larger end is always best.

use std::iter::repeat_n;

use crate::game::{Side, Stones, Take, Takes};

/// What the method has just done.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Operation {
    Pushed,
    Fused([Stones; 3]),
    Took(Side, Stones),
}

/// An optimal line. `watch` sees each operation and the entries that it leaves.
pub fn optimal_line(piles: &[Stones], mut watch: impl FnMut(Operation, &[Stones])) -> Takes {
    let mut entries = Vec::with_capacity(piles.len());
    let mut piles_covered: Vec<u32> = Vec::with_capacity(piles.len());
    for &pile in piles {
        entries.push(pile);
        piles_covered.push(1);
        watch(Operation::Pushed, &entries);
        while let Some(peak) = fuse_peak(&mut entries) {
            let fused = entries.len() - 1;
            piles_covered[fused] += piles_covered[fused + 1] + piles_covered[fused + 2];
            piles_covered.truncate(entries.len());
            watch(Operation::Fused(peak), &entries);
        }
    }

    let mut line = Vec::with_capacity(piles.len());
    let mut remaining = 0..entries.len();
    while !remaining.is_empty() {
        let (side, taken) = if entries[remaining.start] >= entries[remaining.end - 1] {
            remaining.start += 1;
            (Side::Left, remaining.start - 1)
        } else {
            remaining.end -= 1;
            (Side::Right, remaining.end)
        };
        line.extend(repeat_n(Take::from(side), piles_covered[taken] as usize));
        watch(Operation::Took(side, entries[taken]), &entries[remaining.clone()]);
    }
    // The last pile is at both ends, and is always written as the left one.
    if let Some(last) = line.last_mut() {
        *last = Take::LEFT;
    }
    line.into()
}

/// If the top three entries are a peak, replaces them with one and returns them.
#[inline]
pub fn fuse_peak(entries: &mut Vec<Stones>) -> Option<[Stones; 3]> {
    let &[before, peak, after] = entries.last_chunk()?;
    (peak >= before.max(after)).then(|| {
        let fused = entries.len() - 3;
        entries[fused] = before - peak + after;
        entries.truncate(fused + 1);
        [before, peak, after]
    })
}
