use egui::{Rect, Ui};

use crate::{game::Row, ui::state::scene::Scene};

/// All that the shell knows of a mode.
pub trait Screen {
    /// Draws one frame in `rect`, and acts on the scene's commands.
    fn show(&mut self, ui: &mut Ui, rect: Rect, scene: &mut Scene<'_>);

    fn surround(&self) -> Surround {
        Surround::default()
    }

    /// Stops whatever runs by itself, because the mode is being left or an edit was undone.
    fn pause(&mut self) {}
}

/// What a screen wants the shell to put around it.
#[derive(Clone, Copy, Default)]
pub struct Surround {
    /// The whole editor beside the screen, and in Present the game's title above it.
    pub has_editor: bool,
    /// Rows to try, beside the row's text box.
    pub offered_rows: &'static [Row],
    /// The screen answers New random row itself.
    pub makes_own_rows: bool,
    /// The user is looking for the answer, which a name such as "First can lose" would give away.
    pub hides_name: bool,
    /// The screen is about the usual game, whatever the rules of the open one.
    pub ignores_rules: bool,
}
