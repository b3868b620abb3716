use egui::{
    Align, Button, Context, Image, Label, Layout, RichText, TextureHandle, TextureOptions, Ui, Vec2, vec2,
};
use itertools::Itertools;

use super::{Reply, reply::cancel_button};
use crate::{
    export::{ExportError, Format, Style, Subject, View, rasterise},
    figures::Picture,
    platform::Job,
    solver::{Progress, Reading},
    teaching::Program,
    ui::{
        kit::{
            cache::Cache,
            controls::{choice, tab},
            overlay::modal,
            painter::to_image,
            progress::{show_progress, waker},
            theme,
        },
        state::{
            request::{Output, Purpose, Request},
            workspace::Workspace,
        },
    },
};

const PREVIEW_PIXELS: f32 = 1_400.0;
const VIEWS: [(View, &str); 4] = [
    (View::Table, "Table"),
    (View::Tree(Program::Recursion), "Tree of the recursion"),
    (View::Tree(Program::Memo), "Tree of the memo"),
    (View::Tree(Program::TwoMove), "Tree of the two-move version"),
];

enum Rendered {
    Picture(Picture),
    Text(String),
}

enum Preview {
    Pending(Job<Result<Rendered, ExportError>>),
    Picture(TextureHandle),
    Text(String),
    Refused(Box<dyn std::error::Error>),
}

pub struct ExportDialog {
    subject: Subject,
    format: Format,
    preview: Cache<(Style, Format), Preview>,
}

impl ExportDialog {
    /// It starts from what is on the screen.
    pub fn new(workspace: &Workspace) -> Self {
        let style = Style {
            reading: workspace.reading(),
            is_blank: workspace.curtain().is_down(),
            ..Style::default()
        };
        let subject = Subject::of(workspace.shown(), style);
        Self { subject, format: Format::default(), preview: Cache::default() }
    }

    pub(super) fn show(&mut self, context: &Context) -> Reply {
        modal(context, "Export", 860.0, |ui| {
            let style = &mut self.subject.style;
            let rules = self.subject.solution.rules();
            // The trees are those of the lesson, which is about the usual game.
            if rules.is_usual() {
                ui.horizontal(|ui| choice(ui, &mut style.view, VIEWS));
            }
            ui.horizontal(|ui| {
                ui.add_enabled_ui(style.view == View::Table, |ui| {
                    choice(
                        ui,
                        &mut style.reading,
                        Reading::offered(rules).into_iter().map(|reading| (reading, reading.title())),
                    )
                });
                ui.checkbox(&mut style.is_blank, "Blank, with no answers");
            });
            ui.horizontal(|ui| {
                choice(ui, &mut self.format, Format::ALL.map(|format| (format, format.title())))
            });

            let size =
                vec2(ui.available_width(), (context.content_rect().height() - 290.0).clamp(120.0, 460.0));
            let is_refused = ui
                .allocate_ui_with_layout(size, Layout::top_down(Align::Center), |ui| {
                    self.show_preview(ui, size)
                })
                .inner;

            let mut reply = Reply::Stay;
            ui.horizontal(|ui| {
                if ui.add_enabled_ui(!is_refused, |ui| tab(ui, "Save as…", true)).inner.clicked() {
                    let stem = if self.subject.style.view == View::Table { "table" } else { "tree" };
                    let purpose = Purpose::Write(Output::Figure(self.subject.clone(), self.format));
                    reply =
                        Reply::Keep(Request::Pick(purpose, format!("{stem}.{}", self.format.extension())));
                }
                if ui.add_enabled(!is_refused, Button::new("Copy the picture")).clicked() {
                    reply = Reply::Keep(Request::CopyPicture(self.subject.clone()));
                }
                cancel_button(ui, "Close", &mut reply);
            });
            reply
        })
    }

    /// Returns whether the export is refused.
    fn show_preview(&mut self, ui: &mut Ui, size: Vec2) -> bool {
        ui.set_min_size(size);
        let preview = self.preview.get((self.subject.style, self.format), || {
            let (subject, format) = (self.subject.clone(), self.format);
            Preview::Pending(Job::start(waker(ui.ctx()), move |progress| render(&subject, format, progress)))
        });
        if let Preview::Pending(job) = preview
            && let Some(rendered) = job.poll()
        {
            *preview = match rendered {
                Ok(Ok(Rendered::Picture(picture))) => Preview::Picture(ui.ctx().load_texture(
                    "preview",
                    to_image(picture),
                    TextureOptions::LINEAR,
                )),
                Ok(Ok(Rendered::Text(text))) => Preview::Text(text),
                Ok(Err(refusal)) => Preview::Refused(refusal.into()),
                Err(failure) => Preview::Refused(failure.into()),
            };
        }
        match preview {
            Preview::Pending(job) => show_progress(ui, job, "Drawing the preview…"),
            Preview::Picture(texture) => {
                ui.add(Image::new(&*texture).fit_to_exact_size(size).alt_text("Preview"));
            }
            Preview::Text(text) => {
                ui.vertical(|ui| {
                    ui.spacing_mut().item_spacing.y = 2.0;
                    for line in text.lines().take((size.y / 18.0) as usize) {
                        ui.add(Label::new(RichText::new(line).monospace().size(theme::SMALL)).truncate());
                    }
                });
            }
            Preview::Refused(refusal) => {
                ui.colored_label(theme::palette(ui).bad, refusal.to_string());
            }
        }
        matches!(preview, Preview::Refused(_))
    }
}

fn render(subject: &Subject, format: Format, progress: &Progress) -> Result<Rendered, ExportError> {
    if !matches!(format, Format::Csv | Format::Latex) {
        return rasterise(&subject.page(progress)?, PREVIEW_PIXELS).map(Rendered::Picture);
    }
    let bytes = subject.export(format, progress)?.bytes;
    let text = String::from_utf8_lossy(&bytes);
    Ok(Rendered::Text(
        text.lines().take(40).map(|line| line.chars().take(120).collect::<String>()).join("\n"),
    ))
}
