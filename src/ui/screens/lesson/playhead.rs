use egui::{Rect, Ui};

use crate::{
    figures::{Cut, Font, GAP},
    ui::{
        kit::{
            text::fitted,
            theme::{self, CONTROL_HEIGHT},
        },
        state::command::Command,
        views::transport::Transport,
    },
};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Cue {
    PlayThrough,
    SkipToEnd,
}

/// Where a demonstration stands, and what moves it.
#[derive(Default)]
pub struct Playhead {
    step: usize,
    last: usize,
    pub transport: Transport,
    /// What the clicker has asked for, until the demonstration's length is known.
    cue: Option<Cue>,
}

impl Playhead {
    pub fn cued(cue: Option<Cue>) -> Self {
        Self { cue, ..Self::default() }
    }

    pub fn cue(&self) -> Option<Cue> {
        self.cue
    }

    /// Call this first in each frame. Returns the step to draw.
    pub fn fit(&mut self, ui: &Ui, last: usize) -> usize {
        self.last = last;
        match self.cue.take() {
            Some(Cue::PlayThrough) => self.transport.play_through(ui, last),
            Some(Cue::SkipToEnd) => self.step = last,
            None => self.step = self.step.min(last),
        }
        self.step
    }

    pub fn go_to(&mut self, ui: &Ui, step: usize) {
        if std::mem::replace(&mut self.step, step) != step {
            ui.ctx().request_repaint();
        }
    }

    /// What is happening, above the buttons that make it happen.
    pub fn show_controls(&mut self, ui: &mut Ui, mut rect: Rect, narration: &str, commands: &[Command]) {
        rect.take_left(GAP);
        let step = self.transport.show(ui, rect.take_bottom(CONTROL_HEIGHT), self.step, self.last, commands);
        self.go_to(ui, step);
        fitted(ui, rect, narration, Font::Regular, 19.0, theme::palette(ui).ink);
    }
}
