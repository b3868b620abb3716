//! One folder for each mode.

mod aside;
mod code;
mod explore;
mod lesson;
mod play;
mod practice;
mod screen;
#[cfg(test)]
mod tests;

use super::state::learning::Learning;
use crate::formats::{Mode, SavedView};

pub use screen::{Screen, Surround, show_mode};

/// The screen of every mode, and which is shown.
pub struct Screens {
    pub mode: Mode,
    /// In the order of the modes.
    screens: [Box<dyn Screen>; Mode::ALL.len()],
}

impl Screens {
    pub fn new(view: &SavedView) -> Self {
        Self::resuming(view, &Learning::default())
    }

    pub fn resuming(view: &SavedView, learning: &Learning) -> Self {
        let mut screens = Self { mode: view.mode, screens: Mode::ALL.map(screen_of) };
        screens.screens.iter_mut().for_each(|screen| screen.resume(learning));
        screens.shown_mut().open_view(view);
        screens
    }

    pub fn shown(&self) -> &dyn Screen {
        &*self.screens[self.mode as usize]
    }

    pub fn shown_mut(&mut self) -> &mut dyn Screen {
        &mut *self.screens[self.mode as usize]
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
