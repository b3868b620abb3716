use super::linear::fuse_peak;
use crate::game::Stones;

/// Piles with every peak fused, as in the one-pass method. The entries fall and then rise.
///
/// Fusing composes: joining two valleys and fusing again keeps the lead of all their piles.
#[derive(Clone, Default)]
pub struct Valley(Vec<Stones>);

impl Valley {
    pub fn entries(&self) -> &[Stones] {
        &self.0
    }

    pub fn clear(&mut self) {
        self.0.clear();
    }

    /// Returns whether the entry is still itself.
    #[inline]
    fn push(&mut self, entry: Stones) -> bool {
        self.0.push(entry);
        let unfused = self.0.len();
        while fuse_peak(&mut self.0).is_some() {}
        self.0.len() == unfused
    }

    pub fn push_piles(&mut self, piles: &[Stones]) {
        for &pile in piles {
            self.push(pile);
        }
    }

    /// Joins another valley on. Once two of its entries in a row stay unfused, the rest will too.
    pub fn push_valley(&mut self, entries: &[Stones]) {
        let mut unfused = 0;
        for (index, &entry) in entries.iter().enumerate() {
            if unfused == 2 {
                self.0.extend_from_slice(&entries[index..]);
                return;
            }
            unfused = if self.push(entry) { unfused + 1 } else { 0 };
        }
    }

    /// The players take the larger end in turn.
    pub fn lead(&self) -> Stones {
        let mut remaining = self.entries();
        let (mut mover, mut opponent) = (0, 0);
        while let [first, .., last] = *remaining {
            remaining = if first >= last { &remaining[1..] } else { &remaining[..remaining.len() - 1] };
            (mover, opponent) = (opponent, mover + first.max(last));
        }
        let last_mover_lead = mover + remaining.iter().sum::<Stones>() - opponent;
        if self.0.len().is_multiple_of(2) { -last_mover_lead } else { last_mover_lead }
    }
}
