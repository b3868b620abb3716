use std::mem::{replace, take};

use egui::{Rect, Ui};

use crate::figures::{Cut, Font, GAP};
use crate::ui::kit::text::fitted;
use crate::ui::kit::theme;
use crate::ui::state::command::Command;
use crate::ui::state::scene::Direction;
use crate::ui::views::transport::Transport;

/// A longer demonstration takes several steps for each press of the clicker.
const MOST_STEPS_ONE_BY_ONE: usize = 30;
const PRESSES_FOR_A_LONG_ONE: usize = 16;

/// Where a demonstration stands, and what moves it.
#[derive(Default)]
pub struct Playhead {
    step: usize,
    last: usize,
    /// Where the clicker stops, besides the two ends.
    stops: Vec<usize>,
    /// It is to stand at the end, as soon as that is known.
    wants_end: bool,
    pub transport: Transport,
}

impl Playhead {
    pub fn at_end() -> Self {
        Self { wants_end: true, ..Self::default() }
    }

    pub fn is_at_start(&self) -> bool {
        self.step == 0 && !self.wants_end
    }

    pub fn is_at_end(&self) -> bool {
        self.step == self.last || self.wants_end
    }

    /// Call this first in each frame. Returns the step to draw.
    pub fn fit(&mut self, last: usize) -> usize {
        self.step = if take(&mut self.wants_end) { last } else { self.step.min(last) };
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

    /// Goes to the clicker's next stop in that direction.
    pub fn press(&mut self, direction: Direction) {
        let mut stops = self.stops.iter().copied();
        self.step = match direction {
            Direction::Forward => stops.find(|&stop| stop > self.step).unwrap_or(self.last),
            Direction::Back => stops.rfind(|&stop| stop < self.step).unwrap_or(0),
        };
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
                fitted(ui, rect, narration, Font::Regular, 19.0, theme::palette(ui).ink);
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
