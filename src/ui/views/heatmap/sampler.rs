//! Keeps a heatmap's values and pixels up to date, at once where it can and else in the background.

use std::sync::Arc;

use egui::{TextureHandle, TextureId, TextureOptions, Ui};

use crate::figures::table::Heat;
use crate::platform::{Job, JobFailed};
use crate::solver::{Grid, Patience, Samples, Solution};
use crate::table::{Colouring, Mask, Table};
use crate::ui::kit::cache::Cache;
use crate::ui::kit::painter::to_image;
use crate::ui::kit::progress::{show_progress, waker};
use crate::ui::kit::text::fault_label;
use crate::ui::kit::theme;

/// A younger job may finish although the view has moved on, or a long pan would never show anything.
const SECONDS_OF_GRACE: f64 = 0.15;

#[derive(Default)]
pub struct Sampler {
    /// The grid that the samples, or the job, are the best there will be for.
    requested: Option<Grid>,
    /// With the time at which it started.
    job: Option<(Job<Samples>, f64)>,
    failure: Option<JobFailed>,
    samples: Option<Samples>,
    heat: Option<Heat>,
    /// What the heat was made with.
    made_with: Option<(Colouring, Mask)>,
    /// By whether it is the dark theme's.
    texture: Cache<bool, Option<TextureHandle>>,
}

impl Sampler {
    /// The cells that differ from `before_edit` are marked.
    pub fn update(
        &mut self,
        ui: &Ui,
        table: &dyn Table,
        grid: Grid,
        mask: &Mask,
        before_edit: Option<&Heat>,
    ) {
        let has_news = match table.game() {
            Some((solution, _)) => self
                .fresh_samples(ui, solution, grid.clone())
                .map(|fresh| self.samples = Some(fresh))
                .is_some(),
            None => !self.heat.as_ref().is_some_and(|heat| heat.grid.covers(&grid)),
        };
        let colouring = table.colouring();
        let is_same_style =
            self.made_with.as_ref().is_some_and(|(own, own_mask)| *own == colouring && own_mask == mask);
        if has_news || !is_same_style {
            let mut heat = match table.game() {
                Some(_) => self.samples.as_ref().map(|samples| Heat::sampled(table, samples, mask)),
                None => Some(Heat::new(table, &grid, mask)),
            };
            if let Some(heat) = &mut heat {
                if let Some(earlier) = &self.heat {
                    heat.widen_scale_to(earlier);
                }
                if let Some(earlier) = &before_edit {
                    heat.mark_changes_since(earlier);
                }
            }

            (self.heat, self.made_with) = (heat, Some((colouring, mask.clone())));
            self.texture.clear();
        }

        if let Some(heat) = self.heat.as_mut().filter(|heat| heat.has_marks() && before_edit.is_none()) {
            heat.clear_marks();
            self.texture.clear();
        }
    }

    /// Asks for `grid` unless it has been asked for, and returns any samples that have come in.
    fn fresh_samples(&mut self, ui: &Ui, solution: &Arc<Solution>, grid: Grid) -> Option<Samples> {
        let polled = self.job.as_mut().and_then(|(job, _)| job.poll()).transpose();
        let draft = polled.unwrap_or_else(|failure| {
            self.failure = Some(failure);
            None
        });
        self.job.take_if(|(job, _)| !job.is_running());
        let now = ui.ctx().time();
        let is_covered = self.requested.as_ref().is_some_and(|requested| requested.covers(&grid));
        let is_in_grace = self.job.as_ref().is_some_and(|(_, started)| now < started + SECONDS_OF_GRACE);
        if is_covered || is_in_grace {
            return draft;
        }

        let at_once = solution
            .sample_now(&grid, if self.requested.is_none() { Patience::Edited } else { Patience::Moving });
        (self.requested, self.job, self.failure) = (Some(grid.clone()), None, None);
        if at_once.is_none() {
            let solution = solution.clone();
            let job = Job::start_with_drafts(waker(ui.ctx()), move |progress, publish| {
                solution.sample_patiently(&grid, progress, publish)
            });
            self.job = Some((job, now));
        }
        at_once.or(draft)
    }

    pub fn heat(&self) -> Option<&Heat> {
        self.heat.as_ref()
    }

    pub fn into_heat(self) -> Option<Heat> {
        self.heat
    }

    pub fn texture(&mut self, ui: &Ui) -> Option<TextureId> {
        let palette = theme::palette(ui);
        let load = || {
            let picture =
                Some(self.heat.as_ref()?.picture(palette)).filter(|picture| !picture.pixels.is_empty())?;
            Some(ui.ctx().load_texture("heatmap", to_image(picture), TextureOptions::NEAREST))
        };
        self.texture.get(palette.is_dark, load).as_ref().map(TextureHandle::id)
    }

    /// The progress of the work, or why it stopped.
    pub fn show_status(&self, ui: &mut Ui) {
        if let Some(failure) = &self.failure {
            fault_label(ui, failure.to_string());
        } else if let Some((job, _)) = &self.job {
            show_progress(ui, job, "Working out the cells…");
        }
    }
}
