//! One folder for each mode.

mod explore;
mod lesson;
mod play;
mod practice;
mod screen;
#[cfg(test)]
mod tests;

use super::state::mode::Mode;

pub use screen::{Screen, Surround};

pub fn screen_of(mode: Mode) -> Box<dyn Screen> {
    match mode {
        Mode::Explore => Box::<explore::Explore>::default(),
        Mode::Lesson => Box::<lesson::Lesson>::default(),
        Mode::Play => Box::<play::Play>::default(),
        Mode::Practice => Box::<practice::Practice>::default(),
    }
}
