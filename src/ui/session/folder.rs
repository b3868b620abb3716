//! The games around the open one: those of its folder, or the examples of its class. N and P walk through them,
//! and Present makes a class of them.

use std::path::Path;

use super::questions::Names;
use crate::formats::examples::{EXAMPLES, class_of};
use crate::formats::{self, Hints};
use crate::platform;
use crate::ui::state::request::{Replacement, Source};
use crate::workspace::{Deck, Direction, Document, Filed, Origin};

pub struct Neighbours {
    before: Vec<Replacement>,
    after: Vec<Replacement>,
}

#[derive(Debug, thiserror::Error)]
pub enum NoNeighbour {
    #[error("Open a saved game first, to walk through its folder.")]
    NoFolder,
    #[error("This is the first game.")]
    First,
    #[error("This is the last game.")]
    Last,
}

impl Neighbours {
    /// `file` stands for the game, or is one beside it that could not be read.
    pub fn of(game: &Document, file: Option<&Path>) -> Result<Self, NoNeighbour> {
        let (mut before, own): (Vec<_>, _) = match file {
            Some(file) => {
                let paths = platform::games_in(file.parent().unwrap_or(file));
                let own = paths.iter().position(|path| path == file);
                let named = |path| Replacement::Read(Source::File(path), Hints::default());
                (paths.into_iter().map(named).collect(), own)
            }
            None => {
                let own = EXAMPLES
                    .iter()
                    .position(|example| game.is_about(example) && game.title() == example.title)
                    .ok_or(NoNeighbour::NoFolder)?;
                let class = class_of(own);
                (EXAMPLES[class.clone()].iter().map(Replacement::Example).collect(), Some(own - class.start))
            }
        };
        let after = before.split_off(own.map_or(0, |own| own + 1));
        before.pop();
        Ok(Self { before, after })
    }

    pub fn towards(mut self, direction: Direction) -> Result<Replacement, NoNeighbour> {
        match direction {
            Direction::Forward => self.after.into_iter().next().ok_or(NoNeighbour::Last),
            Direction::Back => self.before.pop().ok_or(NoNeighbour::First),
        }
    }

    /// All are read at once, so that no press of the clicker waits for a disk or meets a faulty file.
    /// It also counts those.
    pub fn read(self) -> (Deck, usize) {
        let tried = self.before.len() + self.after.len();
        let [before, after]: [Vec<_>; 2] =
            [self.before, self.after].map(|games| games.into_iter().filter_map(read).collect());
        let unreadable = tried - before.len() - after.len();
        (Deck { before, after }, unreadable)
    }
}

fn read(game: Replacement) -> Option<Filed> {
    match game {
        Replacement::Example(example) => Some((example.clone(), None)),
        Replacement::Read(Source::File(path), hints) => {
            let bytes = platform::read_file(&path).ok()?;
            let input = formats::read_bytes(&bytes, Some(&path), &hints).ok()?;
            Some((input.game, input.is_saved_game.then(|| Origin::new(path, &bytes))))
        }
        _ => None,
    }
}

/// The name that Save as starts from.
pub fn suggested_name(game: &Document, names: Names) -> String {
    if let Some(name) = game.path().and_then(Path::file_name) {
        return name.to_string_lossy().into();
    }
    let words: Vec<&str> = game
        .title()
        .split(|letter: char| !letter.is_alphanumeric())
        .filter(|word| !word.is_empty())
        .take(if names.are_hidden { 0 } else { 8 })
        .collect();
    let stem: String = words.join("-").to_lowercase().chars().take(60).collect();
    format!("{}.ron", if stem.is_empty() { "game" } else { &stem })
}
