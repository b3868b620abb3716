//! What a dialog is going to write, drawn in the background.

use std::error::Error;

use egui::{
    Align, Context, Image, Label, Layout, RichText, Stroke, StrokeKind, TextureHandle, TextureOptions, Ui,
    Vec2,
};
use itertools::Itertools;

use crate::export::{ExportError, ExportTask, Made};
use crate::platform;
use crate::platform::Job;
use crate::ui::kit::painter::to_image;
use crate::ui::kit::progress::{show_progress, waker};
use crate::ui::kit::text::fault_label;
use crate::ui::kit::theme;

pub enum Preview {
    Pending(Job<Result<Made, ExportError>>),
    Picture(TextureHandle),
    Text(String),
    Refused(Box<dyn Error>),
}

impl Preview {
    pub fn start(context: &Context, task: ExportTask) -> Self {
        Self::Pending(Job::start_waiting(waker(context), async |progress| {
            platform::make(task, progress).await
        }))
    }

    pub fn is_refused(&self) -> bool {
        matches!(self, Self::Refused(_))
    }

    pub fn show(&mut self, ui: &mut Ui, size: Vec2) {
        if let Self::Pending(job) = self
            && let Some(rendered) = job.poll()
        {
            *self = match rendered {
                Ok(Ok(Made::Picture(picture))) => {
                    Self::Picture(ui.ctx().load_texture("preview", to_image(picture), TextureOptions::LINEAR))
                }
                Ok(Ok(Made::Files { files, .. })) => {
                    let text = String::from_utf8_lossy(&files[0].1);
                    Self::Text(
                        text.lines()
                            .take(40)
                            .map(|line| line.chars().take(120).collect::<String>())
                            .join("\n"),
                    )
                }
                Ok(Err(refusal)) => Self::Refused(refusal.into()),
                Err(failure) => Self::Refused(failure.into()),
            };
        }
        ui.allocate_ui_with_layout(size, Layout::top_down(Align::Center), |ui| {
            ui.set_min_size(size);
            match self {
                Self::Pending(job) => show_progress(ui, job, "Drawing the preview…"),
                Self::Picture(texture) => {
                    let picture = ui.add(
                        Image::new(&*texture)
                            .fit_to_exact_size(size)
                            .alt_text("Preview of the picture that will be saved"),
                    );
                    ui.painter().rect_stroke(
                        picture.rect,
                        0.0,
                        Stroke::new(1.0, theme::palette(ui).border),
                        StrokeKind::Inside,
                    );
                }
                Self::Text(text) => {
                    ui.vertical(|ui| {
                        ui.spacing_mut().item_spacing.y = 2.0;
                        for line in text.lines().take((size.y / 18.0) as usize) {
                            ui.add(Label::new(RichText::new(line).monospace().size(theme::SMALL)).truncate());
                        }
                    });
                }
                Self::Refused(refusal) => fault_label(ui, refusal.to_string()),
            }
        });
    }
}
