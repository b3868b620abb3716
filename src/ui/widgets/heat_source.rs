//! Keeps a heatmap's values and pixels up to date, at once where it can and else in the background.

use std::sync::{Arc, Weak};

use egui::{TextureHandle, TextureId, TextureOptions, Ui};

use super::painter::to_image;
use crate::{
    figures::table::Heat,
    solver::{Grid, Haste, Reading, Samples, Solution},
    teaching::Mask,
    ui::{runner::Job, theme},
};

const SECONDS_OF_MARKS: f64 = 1.2;
/// A younger job may finish although the view has moved on, or a long pan would never show anything.
const SECONDS_OF_GRACE: f64 = 0.15;

#[derive(Default)]
pub struct HeatSource {
    /// Weak, so that a mode which is not shown keeps no old row alive.
    solution: Weak<Solution>,
    piles: usize,
    /// The grid that the samples, or the job, are the best there will be for.
    requested: Option<Grid>,
    job: Option<(Job<Samples>, f64)>,
    pub samples: Option<Samples>,
    pub heat: Option<Heat>,
    /// What the heat was made with.
    made_with: Option<(Reading, Mask)>,
    marked_until: f64,
    /// With whether it is the dark theme's.
    texture: Option<(TextureHandle, bool)>,
}

impl HeatSource {
    pub fn update(&mut self, ui: &Ui, solution: &Arc<Solution>, grid: Grid, reading: Reading, mask: &Mask) {
        let now = ui.ctx().time();
        let is_new_row = !self.solution.ptr_eq(&Arc::downgrade(solution));
        let mut before_edit = None;
        if is_new_row {
            // Nothing of the old row is kept, so its picture can never pass for the new one's.
            before_edit = self.heat.take().filter(|_| self.piles == solution.row().len() && mask.shows_all());
            *self =
                Self { solution: Arc::downgrade(solution), piles: solution.row().len(), ..Self::default() };
        }

        let mut fresh = self.job.as_mut().and_then(|(job, _)| job.take());
        self.job.take_if(|(job, _)| !job.is_running());
        let is_covered = self.requested.as_ref().is_some_and(|requested| requested.covers(&grid));
        let is_in_grace = self.job.as_ref().is_some_and(|(_, started)| now < started + SECONDS_OF_GRACE);
        if !is_covered && !is_in_grace {
            let at_once = solution.sample_now(&grid, if is_new_row { Haste::Edited } else { Haste::Moving });
            self.job = at_once.is_none().then(|| {
                let (solution, grid) = (solution.clone(), grid.clone());
                (
                    Job::start_with_drafts(ui.ctx(), move |progress, publish| {
                        solution.sample_patiently(&grid, progress, publish)
                    }),
                    now,
                )
            });
            self.requested = Some(grid);
            fresh = at_once.or(fresh);
        }

        let is_same_style = self
            .made_with
            .as_ref()
            .is_some_and(|(own_reading, own_mask)| *own_reading == reading && own_mask == mask);
        if fresh.is_some() || !is_same_style {
            self.samples = fresh.or(self.samples.take());
            let mut heat = self.samples.as_ref().map(|samples| Heat::new(solution, samples, reading, mask));
            if let Some(heat) = &mut heat {
                self.heat.iter().for_each(|earlier| heat.widen_scale_to(earlier));
                before_edit.iter().for_each(|earlier| heat.mark_changes_since(earlier));
            }
            self.marked_until = now + SECONDS_OF_MARKS;
            (self.heat, self.made_with, self.texture) = (heat, Some((reading, mask.clone())), None);
        }

        if let Some(heat) = self.heat.as_mut().filter(|heat| heat.has_marks()) {
            if now < self.marked_until {
                ui.ctx().request_repaint_after_secs((self.marked_until - now) as f32);
            } else {
                heat.clear_marks();
                self.texture = None;
            }
        }
    }

    pub fn texture(&mut self, ui: &Ui) -> Option<TextureId> {
        let palette = theme::palette(ui);
        if self.texture.as_ref().is_none_or(|(_, is_dark)| *is_dark != palette.is_dark) {
            let picture =
                Some(self.heat.as_ref()?.picture(palette)).filter(|picture| !picture.pixels.is_empty())?;
            self.texture = Some((
                ui.ctx().load_texture("heatmap", to_image(picture), TextureOptions::NEAREST),
                palette.is_dark,
            ));
        }
        self.texture.as_ref().map(|(texture, _)| texture.id())
    }

    pub fn job(&self) -> Option<&Job<Samples>> {
        self.job.as_ref().map(|(job, _)| job)
    }
}
