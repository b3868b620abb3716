//! Opening, saving and exporting: the questions that they ask, and the work that they wait for.

mod requests;
mod session;
mod tasks;

use std::{collections::VecDeque, path::PathBuf, sync::Arc, time::Duration};

use egui::Context;
pub use requests::{Output, Request};
use session::Notice;
use tasks::Task;

use super::{
    autosave::Autosave,
    command::Command,
    dialogs::{Dialog, ExportDialog, Purpose, Reply, WorksheetDialog},
    editor::Remark,
    settings::Settings,
    workspace::Workspace,
};
use crate::{
    document::{
        Document,
        recovery::{Orphan, Slot},
    },
    export::{Style, Subject},
    solver::Reading,
};

/// Work that is done this soon shows no dialog.
const PATIENCE: Duration = Duration::from_millis(15);

/// Where some text comes from.
#[derive(Clone)]
pub enum Source {
    File(PathBuf),
    Text(Arc<str>),
}

/// What takes the open game's place, once its changes are saved or given up.
enum Successor {
    Game { document: Box<Document>, remark: Remark, slot: Option<Slot> },
    Nothing,
}

#[derive(Default)]
pub struct Filing {
    requests: VecDeque<Request>,
    /// Only the last is shown. The others wait beneath it.
    dialogs: Vec<Dialog>,
    task: Option<Task>,
    successor: Option<Successor>,
    /// Where the file dialogs start.
    folder: Option<PathBuf>,
    /// The example that is open, for Next game.
    example: Option<usize>,
    /// For the text box, about a row that has just been read.
    remark: Option<Remark>,
    notice: Option<Notice>,
    autosave: Option<Autosave>,
    /// Unsaved work of earlier windows, still to be offered.
    orphans: Vec<Orphan>,
    offered: Option<Orphan>,
    /// The last file that could not be read. Next game goes on from it, so that it blocks nothing.
    unreadable: Option<PathBuf>,
    is_quitting: bool,
}

impl Filing {
    pub fn request(&mut self, request: Request) {
        self.requests.push_back(request);
    }

    pub fn has_dialog(&self) -> bool {
        !self.dialogs.is_empty() || self.is_busy()
    }

    pub fn is_busy(&self) -> bool {
        self.task.is_some()
    }

    pub fn take_remark(&mut self) -> Option<Remark> {
        self.remark.take()
    }

    /// Returns false for a command that is not about files or dialogs.
    pub fn run(&mut self, command: Command, workspace: &Workspace, reading: Reading) -> bool {
        match command {
            Command::New => self.request(Request::New),
            Command::Open => self.pick(Purpose::OpenGame, ""),
            Command::Save => self.request(Request::Save),
            Command::SaveAs => self.request(Request::SaveAs),
            Command::NextGame => self.request(Request::Neighbour(1)),
            Command::PreviousGame => self.request(Request::Neighbour(-1)),
            Command::Quit => self.request(Request::Quit),
            Command::Export => {
                let style = Style { reading, is_blank: !workspace.answers().shows_all(), ..Style::default() };
                self.dialogs
                    .push(Dialog::Export(Box::new(ExportDialog::new(Subject::of(workspace.shown(), style)))));
            }
            Command::Worksheets => self.dialogs.push(Dialog::Worksheets(WorksheetDialog::default())),
            Command::Shortcuts => self.dialogs.push(Dialog::Shortcuts),
            _ => return false,
        }
        true
    }

    /// Shows the dialog or the progress, and takes the next steps.
    pub fn update(&mut self, context: &Context, workspace: &mut Workspace, settings: &mut Settings) {
        if let Some(task) = &mut self.task {
            match task.show(context) {
                tasks::State::Running => return,
                tasks::State::Cancelled => self.task = None,
                tasks::State::Done(done) => self.conclude(done, context, workspace, settings),
            }
            context.request_repaint();
        } else if let Some(dialog) = self.dialogs.last_mut() {
            match dialog.show(context) {
                Reply::Stay => {}
                Reply::Keep(request) => self.request(request),
                Reply::Close(request) => {
                    self.dialogs.pop();
                    self.requests.extend(request);
                    context.request_repaint();
                }
            }
        } else {
            self.offer_orphan();
        }

        while !self.is_busy()
            && let Some(request) = self.requests.pop_front()
        {
            self.handle(request, context, workspace, settings);
            if let Some(done) = self.task.as_mut().and_then(|task| task.job.take_within(PATIENCE)) {
                self.conclude(done, context, workspace, settings);
            }
            context.request_repaint();
        }
        // Whatever was waiting for a save that was cancelled or failed is given up.
        if !self.has_dialog() {
            self.successor = None;
        }
        self.show_notice(context);
    }
}
