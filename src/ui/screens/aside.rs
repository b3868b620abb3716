use std::mem::replace;

use crate::ui::state::scene::Scene;

/// How far a screen had got on the row that is not shown. A scratch row has its own progress, so that
/// going back finds the prepared one as it was left.
#[derive(Default)]
pub struct Aside<Progress> {
    pub progress: Progress,
    shows_scratch: bool,
}

impl<Progress> Aside<Progress> {
    /// Call this in every frame, and swap the screen's progress with whatever it returns.
    pub fn due(&mut self, scene: &Scene<'_>) -> Option<&mut Progress> {
        (replace(&mut self.shows_scratch, scene.is_scratch) != scene.is_scratch).then_some(&mut self.progress)
    }
}
