//! A copy of the open game in the user's data folder.
//!
//! Each window writes a file of its own, and holds a lock beside it. The system drops that lock
//! when the process ends in any way, so a file whose lock is free belongs to no living window.

use std::{
    cmp::Reverse,
    fs::{self, File},
    io,
    path::{Path, PathBuf},
};

use serde::{Deserialize, Serialize};

use super::{Document, Origin};
use crate::files::{self, Choices, FileError, SavedGame, Stored};

const VERSION: u32 = 1;

#[derive(Serialize, Deserialize)]
struct Record {
    version: u32,
    origin: Option<Origin>,
    has_changed: bool,
    game: Stored,
}

/// One window's place in the recovery folder.
pub struct Slot {
    path: PathBuf,
    _lock: File,
}

/// A game that an earlier window left behind. No other window can take it while this exists.
pub struct Orphan {
    pub slot: Slot,
    pub snapshot: Snapshot,
}

/// What is kept of a document. It is cheap to take, and can be written on another thread.
#[derive(Clone)]
pub struct Snapshot {
    pub game: SavedGame,
    origin: Option<Origin>,
    pub has_changed: bool,
}

impl Slot {
    pub fn create(folder: &Path) -> io::Result<Self> {
        fs::create_dir_all(folder)?;
        let (lock, path) =
            tempfile::Builder::new().prefix("window-").suffix(".lock").tempfile_in(folder)?.keep()?;
        lock.try_lock()?;
        Ok(Self { path: path.with_extension("ron"), _lock: lock })
    }

    fn claim(path: PathBuf) -> Option<Self> {
        let lock =
            File::options().append(true).read(true).create(true).open(path.with_extension("lock")).ok()?;
        lock.try_lock().ok()?;
        Some(Self { path, _lock: lock })
    }

    pub fn write(&self, snapshot: &Snapshot) -> Result<(), FileError> {
        let Snapshot { game, origin, has_changed } = snapshot;
        // A path that is not Unicode cannot be written. The game matters more than its path.
        let origin = origin.clone().filter(|origin| origin.path.to_str().is_some());
        let record = Record {
            version: VERSION,
            origin,
            has_changed: *has_changed,
            game: Stored::new(game, game.line.as_ref()),
        };
        let text = ron::to_string(&record).expect("numbers and strings always serialise");
        files::write_file(&self.path, text.as_bytes())
    }

    fn read(&self) -> Option<Snapshot> {
        let record: Record = ron::de::from_bytes(&files::read_file(&self.path).ok()?).ok()?;
        let game = record.game.check().ok().filter(|_| record.version == VERSION)?;
        Some(Snapshot { game, origin: record.origin, has_changed: record.has_changed })
    }

    /// Failing to tidy up loses nothing, so it is not reported.
    pub fn remove(self) {
        let Self { path, _lock: lock } = self;
        let _ = fs::remove_file(&path);
        drop(lock);
        let _ = fs::remove_file(path.with_extension("lock"));
    }
}

/// What earlier windows left: unsaved work first, and the newest first. A file that cannot be read
/// is left alone, since it may be a newer release's.
pub fn orphans(folder: &Path) -> Vec<Orphan> {
    let slots = files::games_in(folder).into_iter().filter_map(Slot::claim);
    let mut orphans: Vec<Orphan> =
        slots.filter_map(|slot| Some(Orphan { snapshot: slot.read()?, slot })).collect();
    orphans.sort_by_cached_key(|orphan| {
        let written = fs::metadata(&orphan.slot.path).and_then(|file| file.modified()).ok();
        Reverse((orphan.snapshot.has_changed, written))
    });
    orphans
}

impl Snapshot {
    pub fn of(document: &Document) -> Self {
        let game = SavedGame { step: document.step(), ..document.state.clone() };
        Self { game, origin: document.origin.clone(), has_changed: document.has_changed }
    }

    /// Unsaved work comes back as it was. A saved game comes from its file, if that is newer.
    pub fn restore(self) -> Document {
        let on_disk = self.origin.as_ref().and_then(|origin| {
            let bytes = files::read_file(&origin.path).ok()?;
            let input = files::read_bytes(&bytes, Some(&origin.path), &Choices::default()).ok()?;
            Some(Document::from_file(&input, &origin.path, &bytes))
        });
        match on_disk {
            Some(newer) if !self.has_changed && newer.origin != self.origin => newer,
            _ => {
                let mut document = Document::new(self.game, self.origin);
                if self.has_changed {
                    document.saved = on_disk.map(|on_disk| on_disk.state);
                    document.derive();
                }
                document
            }
        }
    }
}
