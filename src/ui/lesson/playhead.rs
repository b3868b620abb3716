use egui::{Rect, Ui};

use crate::{
    figures::Font,
    ui::{
        command::Command,
        theme::{self, CONTROL_HEIGHT},
        widgets::{
            layout::{Cut, fitted},
            transport::Transport,
        },
    },
};

/// The height of a card that holds the controls.
pub const CONTROLS_HEIGHT: f32 = 80.0;

/// Where a demonstration stands, and what moves it.
#[derive(Default)]
pub struct Playhead {
    pub step: usize,
    pub last: usize,
    pub transport: Transport,
    /// Set when the clicker reaches the demonstration, until its length is known.
    pub wants_to_play: bool,
}

impl Playhead {
    /// Call this first in each frame. Returns the step to draw.
    pub fn fit(&mut self, ui: &Ui, last: usize) -> usize {
        self.last = last;
        if std::mem::take(&mut self.wants_to_play) {
            self.step = 0;
            self.transport.play_through(ui, last);
        }
        self.step = self.step.min(last);
        self.step
    }

    pub fn go_to(&mut self, ui: &Ui, step: usize) {
        if std::mem::replace(&mut self.step, step) != step {
            ui.ctx().request_repaint();
        }
    }

    /// What is happening, above the buttons that make it happen.
    pub fn show_controls(&mut self, ui: &mut Ui, mut rect: Rect, narration: &str, commands: &[Command]) {
        rect.take_left(8.0);
        let step = self.transport.show(ui, rect.take_bottom(CONTROL_HEIGHT), self.step, self.last, commands);
        self.go_to(ui, step);
        fitted(ui, rect, narration, Font::Regular, 19.0, theme::palette(ui).ink);
    }
}
