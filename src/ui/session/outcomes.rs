//! The next step after a job has ended.

use egui::Context;

use super::file_job::Done;
use super::{Session, names, questions};
use crate::formats::SavedView;
use crate::platform;
use crate::platform::Picked;
use crate::text::counted;
use crate::ui::dialogs::Question;
use crate::ui::kit::painter::to_image;
use crate::ui::state::mode::command_of;
use crate::ui::state::portfolio::Clash;
use crate::ui::state::request::{Changes, Replacement, Request, Source};
use crate::ui::state::work::Work;
use crate::workspace::Event;

impl Session {
    /// Present asks nothing, and whatever is dropped or pasted there is scratch.
    pub(super) fn conclude_in_present(&mut self, done: Done, context: &Context, work: &mut Work) {
        match done {
            Done::Read { opened, .. } if opened.input.is_only_a_row() => {
                self.paste_row(opened.input, None, work)
            }
            Done::Read { opened, .. } => self.apply(Event::TryGame(opened.document), work),
            Done::NotRead(_, error) => self.notices.announce(format!("That could not be read. {error}")),
            Done::NotOpened(_, cause) => self.notices.announce(names(work).tell(&cause)),
            Done::Failed { title, cause } => {
                self.notices.announce(format!("{title}. {}", names(work).tell(&*cause)))
            }
            done => self.conclude(done, context, work),
        }
    }

    pub(super) fn conclude(&mut self, done: Done, context: &Context, work: &mut Work) {
        match done {
            Done::Read { opened, source, hints, changes } => {
                let replacement = Replacement::Read(source.clone(), hints);
                if opened.path.is_none() && opened.input.is_only_a_row() {
                    self.paste_row(opened.input, Some(source), work);
                } else if changes == Changes::GivenUp || !self.ask_before_dropping(work, &replacement) {
                    self.open_read(*opened, Some(source), work);
                }
            }
            Done::Deck(deck, unreadable) => {
                self.apply(Event::Present(deck), work);
                if unreadable > 0 {
                    let files = counted(unreadable, "file");
                    self.notices.announce(format!("Left out {files} of this folder that could not be read."));
                }
            }
            Done::NotRead(source, error) => {
                self.dialogs.ask(questions::about_unread_text(&source, error, names(work)));
                if let Source::File(path) = source {
                    self.unreadable = Some(path);
                }
            }
            Done::NotOpened(path, cause) => {
                self.dialogs.ask(Question::message("The file could not be opened", names(work).tell(&cause)));
                self.unreadable = Some(path);
            }
            Done::ClassList(path, list) => self.dialogs.deliver(path, list),
            Done::Saved { written, origin, then } => {
                let scratch = if work.workspace.has_strayed() {
                    " What you are trying out is no part of it."
                } else {
                    ""
                };
                let SavedView { mode, hides_answers, .. } = written.view;
                let answers = if hides_answers { ", with the answers hidden" } else { "" };
                let mode = command_of(mode).name();
                self.notices.announce(format!("Saved your game. It opens in {mode}{answers}.{scratch}"));
                self.apply(Event::Saved(written, origin), work);
                self.requests.extend(then.map(Request::open));
            }
            Done::Rewritten { path, then } => {
                self.dialogs.ask(questions::about_a_rewritten_file(path, then, names(work)))
            }
            Done::Exported { what, notes } => {
                self.dialogs.clear();
                if notes.is_empty() {
                    self.notices.announce(what);
                } else {
                    self.dialogs.ask(Question::message("Done", format!("{what}\n\n{}", notes.join("\n"))));
                }
            }
            Done::PortfolioRead(file) => self.request(Request::AddPortfolio(file, Clash::Ask)),
            Done::ProgramRead(draft) => self.request(Request::ReplaceDraft(draft, Changes::AskFirst)),
            Done::ProgramSaved { draft, then } => {
                self.notices.announce("Saved your program.");
                work.notebook.note_file(draft);
                self.requests.extend(then.map(|next| Request::ReplaceDraft(next, Changes::AskFirst)));
            }
            Done::ForMarks(news) => self.dialogs.deliver_for_marks(news),
            Done::Picture(picture) => {
                context.copy_image(to_image(picture));
                self.dialogs.clear();
                self.notices.announce("The picture is on the clipboard.");
            }
            Done::Failed { title, cause } => {
                self.dialogs.ask(Question::message(title, names(work).tell(&*cause)))
            }
            Done::Picked(purpose, _, Picked::Path(path)) => {
                self.use_picked(purpose, path, true, context, work)
            }
            Done::Picked(purpose, name, Picked::NoDialog) => {
                self.picker = None;
                self.request(Request::Pick(purpose, name));
            }
            // It may never have appeared, so ours is used from now on.
            Done::GaveUpOnPicker if platform::IS_A_DESKTOP => self.picker = None,
            Done::GaveUpOnPicker | Done::Cancelled | Done::Picked(.., Picked::Cancelled) => {}
        }
    }
}
