//! What earlier windows left in the recovery folder.

use std::path::Path;

use itertools::Itertools;

use super::on_disk::{OnDisk, open_file, state_of};
use crate::formats::Hints;
use crate::game::Row;
use crate::platform;
use crate::platform::Slot;
use crate::workspace::{Document, Event, Origin, Snapshot};

/// A game that an earlier window left behind. No other window can take it while this exists.
pub struct Orphan {
    pub slot: Slot,
    snapshot: Snapshot,
}

impl Orphan {
    /// Nothing if its file cannot be read. That file is left alone, since it may be a newer release's.
    fn adopt(slot: Slot) -> Option<Self> {
        let mut snapshot = Snapshot::from_ron(&slot.read().ok()?)?;
        let filing = &mut snapshot.filing;
        // A page forgets its files when it is reloaded, which does not mean that they are gone.
        if !platform::IS_A_DESKTOP {
            filing.origin.take_if(|_| !filing.has_changed);
            filing.imported_from = None;
        }
        let is_lost = |origin: &Origin| state_of(origin) != OnDisk::Whole && read_again(origin).is_none();
        filing.has_changed |= filing.origin.as_ref().is_some_and(is_lost);
        Some(Self { slot, snapshot })
    }

    pub fn restore(self) -> (Event, Slot) {
        let on_disk = self.snapshot.filing.origin.as_ref().and_then(read_again);
        (Event::Restore(self.snapshot, on_disk), self.slot)
    }
}

/// Nothing if the file is gone, or no longer holds a game.
fn read_again(origin: &Origin) -> Option<Document> {
    Some(open_file(&origin.path, &Hints::default()).ok()?.ok()?.document)
}

/// Unsaved work that is still to be offered.
#[derive(Default)]
pub struct Orphans {
    waiting: Vec<Orphan>,
    offered: Option<Orphan>,
}

impl Orphans {
    /// Also returns the game to open on, if `wants_one`: unsaved work first, and the newest first.
    pub fn find(recovery_folder: &Path, wants_one: bool) -> (Self, Option<Orphan>) {
        let found = platform::abandoned_slots(recovery_folder).into_iter().filter_map(Orphan::adopt);
        let mut found = found.sorted_by_key(|orphan| !orphan.snapshot.filing.has_changed);
        let first = if wants_one { found.next() } else { None };
        // Played moves go when the user names another game, or closes their tab.
        let keeps_moves = wants_one && platform::IS_A_DESKTOP;
        let is_work = |Orphan { snapshot, .. }: &Orphan| {
            snapshot.filing.has_changed || keeps_moves && snapshot.has_moves()
        };
        let (waiting, saved): (Vec<_>, Vec<_>) = found.partition(is_work);
        saved.into_iter().for_each(|orphan| orphan.slot.remove());
        (Self { waiting, offered: None }, first)
    }

    /// The row of the next one. One that was put off is unlocked, and offered at the next start.
    pub fn offer_next(&mut self) -> Option<&Row> {
        self.offered = self.waiting.pop();
        self.offered.as_ref().map(|orphan| &orphan.snapshot.game.row)
    }

    pub fn take_offered(&mut self) -> Option<Orphan> {
        self.offered.take()
    }
}
