//! A window's beginning and end: what it opens on, what it recovers, and its short notices.

use std::path::PathBuf;

use egui::{Align2, Area, Context, Frame, Id, Order, ViewportCommand};

use super::{Filing, Request, Source};
use crate::{
    cli::{Named, Opening},
    document::Document,
    files::examples::EXAMPLES,
    game::words::{counted, listed},
    ui::{
        autosave::{self, Autosave},
        dialogs::Question,
        editor::Remark,
        settings::Settings,
    },
};

const SECONDS_OF_A_NOTICE: f64 = 4.0;

pub struct Notice {
    text: String,
    until: Option<f64>,
}

impl Filing {
    /// Opens what was named, or else what the last window had open, or else the first example.
    pub fn start(data_folder: Option<PathBuf>, opening: Opening) -> (Self, Document) {
        let (last, orphans) = data_folder
            .as_deref()
            .map(|folder| autosave::leftovers(folder, opening.is_none()))
            .unwrap_or_default();
        let mut filing = Self { orphans, ..Self::default() };
        let (snapshot, slot) = last.map(|orphan| (orphan.snapshot, orphan.slot)).unzip();
        let (document, remark) = match (opening, snapshot) {
            (Some(named), _) => {
                let Named { document, input, path } = named;
                let choices = if path.is_some() { input.alternatives } else { Vec::new() };
                (document, Remark { notes: input.notes, choices, source: path.map(Source::File) })
            }
            (None, Some(snapshot)) => (snapshot.restore(), Remark::default()),
            (None, None) => (Document::new(EXAMPLES[0].clone(), None), Remark::default()),
        };
        filing.note_opened(&document, remark);
        if document.has_changed() {
            filing.announce("Your unsaved work is back.".into());
        }
        match data_folder.map(|folder| Autosave::new(folder, slot)).transpose() {
            Ok(autosave) => filing.autosave = autosave,
            Err(cause) => filing.announce(format!("Unsaved work cannot be kept safe from a crash: {cause}")),
        }
        (filing, document)
    }

    /// Keeps the recovery copy fresh, and holds the window open while work is unsaved.
    pub fn watch(&mut self, context: &Context, game: &Document, settings: &Settings) {
        if let Some(failure) =
            self.autosave.as_mut().and_then(|autosave| autosave.update(context, game, settings))
        {
            self.announce(format!("Unsaved work cannot be kept safe from a crash. {failure}"));
        }
        let is_closing = context.input(|input| input.viewport().close_requested());
        if is_closing && !self.is_quitting && (game.has_changed() || self.is_busy()) {
            context.send_viewport_cmd(ViewportCommand::CancelClose);
            context.send_viewport_cmd(ViewportCommand::Minimized(false));
            self.dialogs.clear();
            self.request(Request::Quit);
        }
    }

    pub fn finish(&mut self, game: &Document, settings: &Settings) {
        if let Some(autosave) = &mut self.autosave {
            autosave.finish(game, settings);
        }
    }

    /// Asks once about each. One that is put off is unlocked, and offered at the next start.
    pub(super) fn offer_orphan(&mut self) {
        self.offered = self.orphans.pop();
        let Some(orphan) = &self.offered else { return };
        let row = &orphan.snapshot.game.row;
        let text = format!(
            "An earlier window left an unsaved game of {}: {}",
            counted(row.len(), "pile"),
            listed(row, 12)
        );
        let question = Question::new("Restore unsaved work?", text);
        self.ask(question.or("Restore", Request::RestoreOrphan).or("Delete it", Request::DeleteOrphan));
    }

    pub fn announce(&mut self, text: String) {
        self.notice = Some(Notice { text, until: None });
    }

    pub(super) fn show_notice(&mut self, context: &Context) {
        let Some(notice) = &mut self.notice else { return };
        let remaining = *notice.until.get_or_insert(context.time() + SECONDS_OF_A_NOTICE) - context.time();
        if remaining <= 0.0 {
            self.notice = None;
            return;
        }
        context.request_repaint_after_secs(remaining as f32);
        let area = Area::new(Id::unique("notice"))
            .order(Order::Tooltip)
            .interactable(false)
            .anchor(Align2::LEFT_BOTTOM, [12.0, -12.0]);
        area.show(context, |ui| {
            Frame::popup(ui.style()).inner_margin(12).show(ui, |ui| {
                ui.set_max_width(640.0);
                ui.label(&notice.text)
            })
        });
    }
}

#[cfg(test)]
impl Filing {
    pub fn is_autosaving(&self) -> bool {
        self.autosave.as_ref().is_some_and(|autosave| autosave.job.is_some())
    }
}
