use std::mem::replace;

use egui::{Rect, Ui};

use crate::figures::{Cut, GAP};
use crate::ui::kit::speech::aloud;
use crate::ui::kit::text::plain_text;
use crate::ui::kit::theme;
use crate::ui::state::command::Command;
use crate::ui::views::transport::Transport;

/// A longer demonstration takes several steps for each press of the clicker.
const MOST_STEPS_ONE_BY_ONE: usize = 30;
const PRESSES_FOR_A_LONG_ONE: usize = 16;

/// Where a demonstration stands in this frame, and what moves it.
#[derive(Default)]
pub struct Playhead {
    pub step: usize,
    pub last: usize,
    /// Where the clicker stops, besides the two ends.
    pub stops: Vec<usize>,
    pub transport: Transport,
}

impl Playhead {
    /// Call this first in each frame. Returns the step to draw.
    pub fn fit(&mut self, last: usize) -> usize {
        self.step = self.step.min(last);
        self.last = last;
        let steps = 1..last + 1;
        self.stops = if last <= MOST_STEPS_ONE_BY_ONE { steps.collect() } else { a_few_of(steps) };
        self.step
    }

    /// After `fit`, names the steps at which a long demonstration is best stopped.
    pub fn prefer_stops(&mut self, steps: &[usize]) {
        if self.last > MOST_STEPS_ONE_BY_ONE {
            self.stops = a_few_of(steps.iter().copied());
        }
    }

    pub fn go_to(&mut self, ui: &Ui, step: usize) {
        if replace(&mut self.step, step) != step {
            ui.ctx().request_repaint();
        }
    }

    /// What is happening, above the buttons that make it happen. The keys work even with no `rect`.
    pub fn show_controls(&mut self, ui: &mut Ui, rect: Option<Rect>, narration: &str, commands: &[Command]) {
        let step = match rect {
            Some(mut rect) => {
                rect.take_left(if theme::is_phone(ui) { 0.0 } else { GAP });
                let buttons = rect.take_bottom(Transport::height(rect.width(), theme::form(ui.ctx())));
                plain_text(&mut aloud(ui), rect, narration, 19.0);
                self.transport.show(ui, buttons, self.step, self.last, commands)
            }
            None => self.transport.obey(ui, self.step, self.last, commands),
        };
        self.go_to(ui, step);
    }
}

fn a_few_of(steps: impl ExactSizeIterator<Item = usize>) -> Vec<usize> {
    let stride = steps.len().div_ceil(PRESSES_FOR_A_LONG_ONE).max(1);
    steps.skip(stride - 1).step_by(stride).collect()
}
