//! Opening, saving and exporting: the questions that they ask, and the work that they wait for.
//!
//! Each part has one job. [`Session`] turns a request into a question or a job, and a job's
//! outcome into the next step.

use std::collections::VecDeque;
use std::path::{Path, PathBuf};

use egui::{Context, ViewportCommand};

use super::dialogs::{Dialog, ExportDialog, FilePicker, Question};
use super::kit::capture;
use super::state::portfolio::Clash;
use super::state::reader_notes::ReaderNotes;
use super::state::request::{Changes, Output, Purpose, Replacement, Request, Source};
use super::state::settings::Settings;
use super::state::table_on_screen::TableOnScreen;
use super::state::work::Work;
use crate::formats::Mode;
use crate::formats::examples::EXAMPLES;
use crate::platform;
use crate::platform::{FileError, SystemPicker, Wanted};
use crate::workspace::{Event, Opened};
use dialog_stack::DialogStack;
use file_job::FileJob;
use folder::{Neighbours, suggested_name};
use formula_job::FormulaJob;
use keeper::{Keeper, recovery_folder};
use notices::Notices;
use on_disk::{is_safe_to_drop, spare_inputs};
use orphans::Orphans;
use questions::Names;

mod commands;
mod dialog_stack;
mod file_job;
mod folder;
mod formula_job;
mod keeper;
mod notices;
mod on_disk;
mod opening;
mod orphans;
mod outcomes;
mod portfolio;
mod programs;
mod questions;
#[cfg(test)]
mod tests;

fn names(work: &Work) -> Names {
    Names { are_hidden: work.workspace.shown().curtain().is_down() }
}

#[derive(Default)]
pub struct Session {
    requests: VecDeque<Request>,
    job: Option<FileJob>,
    formula_job: FormulaJob,
    dialogs: DialogStack,
    pub notices: Notices,
    /// What was said about a row that has come from elsewhere than the text box, until that box takes it.
    pub reader_notes: Option<ReaderNotes>,
    /// Where file dialogs start.
    folder: Option<PathBuf>,
    /// The last file that could not be read. The next game goes on from it, so that it blocks nothing.
    unreadable: Option<PathBuf>,
    orphans: Orphans,
    keeper: Option<Keeper>,
    /// Without one, our own dialog is used.
    pub picker: Option<SystemPicker>,
    /// Whoever comes by a link wants that game, so earlier work waits for another start.
    pub keeps_orphans: bool,
    is_quitting: bool,
}

impl Session {
    /// Opens what was named, or else what the last window had open, or else the first example.
    pub fn start(data_folder: Option<PathBuf>, named: Option<Opened>) -> (Self, Work) {
        let find = |folder: &Path| Orphans::find(&recovery_folder(folder), named.is_none());
        let (orphans, last) = data_folder.as_deref().map(find).unwrap_or_default();
        let (settings, notice) = Settings::load(data_folder.as_deref());
        let mut work = Work::new(settings);
        let keeper = data_folder.map(|folder| Keeper::open(folder, &mut work));
        let mut session = Self { orphans, keeper, ..Self::default() };
        match (named, last) {
            (Some(opened), _) => {
                session.keeps_orphans = opened.input.is_link;
                let source = opened.path.clone().map(Source::File);
                session.open_read(opened, source, &mut work);
            }
            (None, Some(orphan)) => session.restore(orphan, &mut work),
            (None, None) => session.open_unfiled(EXAMPLES[0].clone(), &mut work),
        }
        let is_back = work.workspace.desk().own().has_changed().then(|| "Your unsaved work is back.".into());
        notice.or(is_back).into_iter().for_each(|words| session.notices.announce(words));
        (session, work)
    }

    pub fn apply(&mut self, event: Event, work: &mut Work) {
        if let Err(why_not) = work.apply(event) {
            self.notices.announce(why_not);
        }
    }

    pub fn leave_class(&mut self, work: &mut Work) {
        let is_filed = is_safe_to_drop(work.workspace.desk().own());
        self.apply(Event::Leave { is_filed }, work);
    }

    pub fn request(&mut self, request: Request) {
        self.requests.push_back(request);
    }

    /// Whether the keyboard is a dialog's.
    pub fn has_dialog(&self, context: &Context) -> bool {
        !self.dialogs.is_empty() || self.job.as_ref().is_some_and(|job| job.is_seen(context))
    }

    pub fn is_busy(&self) -> bool {
        self.job.is_some() || !self.requests.is_empty()
    }

    #[cfg(test)]
    pub fn is_autosaving(&self) -> bool {
        self.keeper.as_ref().is_some_and(Keeper::is_writing)
    }

    /// Shows the dialog or the progress, and takes the next steps.
    pub fn update(&mut self, context: &Context, work: &mut Work) {
        let table = TableOnScreen::take(context);
        if capture::is_prepared(context) {
            let dialog = ExportDialog::new(work.workspace.shown(), table.as_ref(), capture::picture(context));
            self.dialogs.push(Dialog::Export(Box::new(dialog)));
        }
        if let Err(cause) = self.formula_job.update(context, work.workspace.shown().document()) {
            self.notices.announce(cause.to_string());
        }
        let shows_progress = self.job.as_ref().is_some_and(|job| job.is_seen(context));
        if !shows_progress {
            self.requests.extend(self.dialogs.show(context));
        }
        if let Some(done) = self.job.as_mut().and_then(|job| job.update(context)) {
            self.job = None;
            if work.workspace.class().is_some() {
                self.conclude_in_present(done, context, work);
            } else {
                self.conclude(done, context, work);
            }
            context.request_repaint();
        }
        while self.job.is_none()
            && let Some(request) = self.requests.pop_front()
        {
            self.handle(request, context, work);
            context.request_repaint();
        }
        if !self.is_busy()
            && self.dialogs.is_empty()
            && work.workspace.class().is_none()
            && !self.keeps_orphans
            && let Some(row) = self.orphans.offer_next()
        {
            self.dialogs.ask(questions::about_an_orphan(row));
            context.request_repaint();
        }
        self.notices.show(context);
    }

    /// Keeps the data folder fresh, and holds the window open while work is unsaved.
    pub fn watch(&mut self, context: &Context, work: &mut Work) {
        if let Some(keeper) = &mut self.keeper {
            let is_used = |event: &egui::Event| {
                !matches!(event, egui::Event::PointerMoved(_) | egui::Event::MouseMoved(_))
            };
            if work.workspace.shown().mode() == Mode::Code
                && context.input(|input| input.events.iter().any(is_used))
            {
                keeper.read_draft(work.notebook.page, &mut work.notebook.drafts);
            }
            keeper.update(context, work).into_iter().for_each(|words| self.notices.announce(words));
        }
        if !context.input(|input| input.viewport().close_requested()) || self.is_quitting {
            return;
        }
        self.leave_class(work);
        let is_filed = is_safe_to_drop(work.workspace.desk().own());
        if self.dialogs.has_marks() || self.is_busy() || !is_filed || self.keep(work).is_err() {
            context.send_viewport_cmd(ViewportCommand::CancelClose);
            context.send_viewport_cmd(ViewportCommand::Minimized(false));
            if self.dialogs.has_marks() {
                self.notices.announce("Save or close the marks first.");
            } else {
                self.dialogs.clear();
                self.request(Request::open(Replacement::Nothing));
            }
        }
    }

    /// Writes to the data folder at once. It fails if a draft or an answer could not be kept.
    pub fn keep(&mut self, work: &Work) -> Result<(), FileError> {
        self.keeper.as_mut().map_or(Ok(()), |keeper| keeper.flush(work))
    }

    fn handle(&mut self, request: Request, context: &Context, work: &mut Work) {
        let (desk, game) = (work.workspace.desk(), work.workspace.desk().own());
        match request {
            Request::Open(replacement, changes) => self.open(replacement, changes, context, work),
            Request::Neighbour(direction) => {
                let beside = |file: &PathBuf| {
                    game.path().is_some_and(|own| own.parent() == file.parent()) && platform::exists(file)
                };
                let unreadable = self.unreadable.take().filter(beside);
                match Neighbours::of(game, unreadable.as_deref().or(game.path()))
                    .and_then(|games| games.towards(direction))
                {
                    Ok(replacement) => self.requests.push_front(Request::open(replacement)),
                    Err(reason) => self.notices.announce(reason.to_string()),
                }
            }
            Request::Present => self.job = Some(FileJob::read_class(context, game.clone())),
            Request::Quit => {
                if game.has_changed() {
                    self.apply(Event::DiscardChanges, work);
                }
                self.is_quitting = true;
                context.send_viewport_cmd(ViewportCommand::Close);
            }
            Request::Save { then } => match game.origin() {
                Some(origin) => {
                    self.job =
                        Some(FileJob::save(context, desk, origin.path.clone(), Some(origin.clone()), then))
                }
                None => self.request(Request::SaveAs { then }),
            },
            Request::SaveAs { then } => self.request(Request::Pick(
                Purpose::Write(Output::Game { then }),
                suggested_name(game, names(work)),
            )),
            Request::Pick(purpose, name)
                if let Some(picker) = self.picker.clone()
                    && !purpose.needs_own_dialog() =>
            {
                self.job = Some(FileJob::pick(context, picker, purpose, name, self.folder.clone()))
            }
            Request::Pick(purpose, name) => self.dialogs.push(Dialog::FilePicker(Box::new(FilePicker::new(
                purpose,
                self.folder.clone(),
                &name,
            )))),
            Request::Picked(purpose, path) => self.use_picked(purpose, path, false, context, work),
            Request::RememberSite(site) => work.settings.site = site,
            Request::Write(output, path) => {
                self.job = Some(match output {
                    Output::Game { then } => FileJob::save(context, desk, path, None, then),
                    Output::Program { draft, then } => programs::write(context, draft, path, then),
                    Output::Portfolio(own) => portfolio::write(context, own, path),
                    Output::Marks(marks) => programs::write_marks(context, marks, path),
                    Output::Figure(subject, format) => FileJob::export(context, subject, format, path),
                    Output::Worksheets { plan, .. } => {
                        work.settings.last_set = Some(plan.to_remember());
                        FileJob::worksheets(context, plan, path)
                    }
                });
            }
            Request::CopyPicture(subject) => self.job = Some(FileJob::picture(context, subject)),
            Request::SaveProgram { then } => self.request(programs::saving(&work.notebook, then)),
            Request::ReplaceDraft(draft, changes) => {
                match programs::before_replacing(&work.notebook, &draft)
                    .filter(|_| changes == Changes::AskFirst && work.workspace.class().is_none())
                {
                    Some(question) => self.dialogs.ask(question),
                    None => work.change_notebook(|notebook| notebook.replace(draft)),
                }
            }
            Request::AddPortfolio(file, Clash::Ask)
                if let Some(question) = portfolio::before_adding(&file, work) =>
            {
                self.dialogs.ask(question)
            }
            Request::AddPortfolio(file, clash) => {
                file.add_to(work, clash);
                self.notices.announce("The file's progress is added to yours.");
            }
            Request::DeleteOrphan => {
                if let Some(orphan) = self.orphans.take_offered() {
                    orphan.slot.remove();
                }
            }
        }
    }

    /// The system's dialog asks by itself before a file is replaced, which is `has_asked`. A download
    /// replaces none.
    fn use_picked(
        &mut self,
        purpose: Purpose,
        picked: PathBuf,
        has_asked: bool,
        context: &Context,
        work: &Work,
    ) {
        let (purpose, path) = purpose.with_path(picked.clone());
        let has_asked = has_asked && path == picked && purpose.wanted() == Wanted::FileToWrite;
        self.folder = path.parent().map(Path::to_owned);
        match purpose {
            Purpose::OpenGame => self.request(Request::read(Source::File(path))),
            Purpose::OpenProgram => self.job = Some(programs::read(context, work.notebook.page, path)),
            Purpose::OpenPortfolio => self.job = Some(portfolio::read(context, path)),
            Purpose::Download { .. } => self.job = Some(programs::read_download(context, path)),
            Purpose::Gradebook => self.job = Some(programs::read_gradebook(context, path)),
            Purpose::ClassList => self.job = Some(FileJob::read_class_list(context, path)),
            Purpose::Write(output) => {
                if let Err(cause) = spare_inputs(work.workspace.desk().own(), &output, &path) {
                    self.dialogs.ask(Question::message("Nothing was written", names(work).tell(&cause)));
                } else if let Some(question) = questions::before_replacing(&output, &path, names(work))
                    .filter(|_| !has_asked && platform::IS_A_DESKTOP)
                {
                    self.dialogs.ask(question);
                } else {
                    self.request(Request::Write(output, path));
                }
            }
        }
    }
}
