//! A figure that builds up: the blank table and then each cell, or the start and then each move.

use super::error::ExportError;
use super::subject::{Style, Subject, View};
use crate::game::Change;

/// The table of 21 piles has 232.
const MOST_STEPS: usize = 250;

impl Subject {
    /// The same figure at each step.
    pub fn steps(&self) -> Result<Vec<Self>, ExportError> {
        let (setup, piles) = (self.solution.setup(), self.solution.row().len());
        let steps = 1 + match self.style.view {
            View::Game => self.game.takes().len(),
            _ if self.solution.rules().has(Change::LeftOnly) => piles,
            _ => piles * (piles + 1) / 2,
        };
        if steps > MOST_STEPS {
            return Err(ExportError::TooManySteps { steps, most: MOST_STEPS });
        }
        let style_at = |step: usize| {
            let style = Style { has_steps: true, ..self.style.clone() };
            match style.view {
                View::Game => Style { step, ..style },
                _ => Style {
                    // The last step holds nothing back, so it has the title and the result.
                    mask: (step + 1 < steps).then(|| setup.cells().take(step).collect()),
                    explained: setup.cells().take(step).last().map(|cell| (cell.first(), cell.last())),
                    ..style
                },
            }
        };
        Ok((0..steps).map(|step| Self { style: style_at(step), ..self.clone() }).collect())
    }
}
