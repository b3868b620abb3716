//! The app as the benchmark drives it. It is no part of the crate's public face.

use std::ops::RangeInclusive;

use egui::{Context, Ui};

use super::kit::progress::has_shown_progress;
use super::shell::App;
use crate::formats::GameRecord;
use crate::game::{Row, Stones};
use crate::solver::Seeded;
use crate::workspace::{Edit, Event, Gesture, Opened};

pub struct Driver {
    app: App,
    context: Context,
}

impl Driver {
    pub fn new(context: &Context, row: Row, rules: &str) -> Self {
        let game = GameRecord {
            rules: rules.parse().expect("the benchmark names real rules"),
            ..GameRecord::new(row)
        };
        Self {
            app: App::new(context, None, Some(Opened::new(game.into(), None)), 1),
            context: context.clone(),
        }
    }

    pub fn show(&mut self, ui: &mut Ui) {
        self.app.show(ui);
    }

    /// Edits with the same `gesture` are one drag.
    pub fn set_pile(&mut self, index: usize, stones: Stones, gesture: u64) {
        self.app.apply(Event::Edit(Edit::SetPile { index, stones, is_drag: true }, Some(Gesture(gesture))));
    }

    pub fn set_formula(&mut self, text: &str) {
        self.app.apply(Event::Edit(Edit::Formula(text.into()), Some(Gesture(0))));
    }

    pub fn shows_offered_row(&self) -> bool {
        self.app.work.workspace.shown().chosen_row().is_some()
    }

    /// Whether a frame since the last call showed work going on in the background.
    pub fn was_working(&self) -> bool {
        has_shown_progress(&self.context)
    }
}

/// Gives the same piles on every run.
pub fn random_stones() -> impl FnMut(RangeInclusive<Stones>) -> Stones {
    let mut random = Seeded::new(1);
    move |range| random.stones(range)
}
