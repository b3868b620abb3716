//! One folder for each mode.
//!
//! A new one needs a `Mode`, a command, and a folder with a `Screen` and a `layout.rs`, which is a pure
//! function from the room to rectangles. What the user reaches in it belongs in the workspace's
//! `Sitting`, and the clicker's way through it in `workspace/clicker.rs`.

mod code;
mod explore;
mod lesson;
mod play;
mod practice;
mod screen;
#[cfg(test)]
mod tests;

use crate::formats::Mode;

pub use screen::{Needs, Screen, show_mode};

/// The screen of every mode.
pub struct Screens([Box<dyn Screen>; Mode::ALL.len()]);

impl Default for Screens {
    fn default() -> Self {
        Self(Mode::ALL.map(screen_of))
    }
}

impl Screens {
    pub fn of(&mut self, mode: Mode) -> &mut dyn Screen {
        &mut *self.0[mode as usize]
    }
}

fn screen_of(mode: Mode) -> Box<dyn Screen> {
    match mode {
        Mode::Explore => Box::<explore::Explore>::default(),
        Mode::Lesson => Box::<lesson::Lesson>::default(),
        Mode::Play => Box::<play::Play>::default(),
        Mode::Practice => Box::<practice::Practice>::default(),
        Mode::Code => Box::<code::Code>::default(),
    }
}
