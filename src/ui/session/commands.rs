//! What the commands about files, dialogs and a class set going.

use egui::Context;

use super::{Session, programs};
use crate::ui::dialogs::{Dialog, ShareDialog, WorksheetDialog};
use crate::ui::kit::capture;
use crate::ui::state::command::{Command, Group};
use crate::ui::state::portfolio::Portfolio;
use crate::ui::state::request::{Output, Purpose, Replacement, Request};
use crate::ui::state::work::Work;
use crate::workspace::Direction;

impl Session {
    /// Carries out a command that is about files, dialogs or the start and end of a class.
    pub fn run(&mut self, command: Command, context: &Context, work: &mut Work) {
        let (desk, is_presenting) = (work.workspace.shown(), work.workspace.class().is_some());
        match command {
            _ if !command.is_available() => {}
            Command::Present | Command::Resume if is_presenting => self.leave_class(work),
            Command::Present | Command::Resume => self.request(Request::Present),
            Command::NotesWindow => {
                self.notices.announce("The notes window goes with Present, which F5 starts.")
            }
            Command::Quit => {
                self.leave_class(work);
                self.request(Request::open(Replacement::Nothing));
            }
            _ if is_presenting && command.group() == Group::File => {
                self.notices.announce("Present changes no file. Escape leaves it.")
            }
            Command::New => self.request(Request::open(Replacement::Empty)),
            Command::Open => self.request(Request::Pick(Purpose::OpenGame, String::new())),
            Command::Save => self.request(Request::Save { then: None }),
            Command::SaveAs => self.request(Request::SaveAs { then: None }),
            Command::NextGame => self.request(Request::Neighbour(Direction::Forward)),
            Command::PreviousGame => self.request(Request::Neighbour(Direction::Back)),
            Command::Export if let Some(obstacle) = desk.document_as_taught().obstacle() => {
                self.notices.announce(format!("There is no table to export. {obstacle}"))
            }
            Command::Export | Command::Worksheets
                if let Some(hindrance) = desk.document().hindrance().and(desk.hindrance()) =>
            {
                self.notices.announce(hindrance.to_string())
            }
            // The export starts from what is on screen, so its dialog waits until this frame is painted.
            Command::Export => capture::prepare(context),
            Command::Worksheets => self.dialogs.push(Dialog::Worksheets(Box::new(WorksheetDialog::new(
                desk,
                work.settings.last_set.as_ref(),
            )))),
            Command::MarkFolder => self.dialogs.push(programs::marks_dialog(work)),
            Command::Share => {
                self.dialogs.push(Dialog::Share(Box::new(ShareDialog::new(desk.as_shown(), &work.settings))))
            }
            Command::SaveProgress => {
                let output = Output::Portfolio(Portfolio::of(work).into());
                self.request(Request::Pick(Purpose::Write(output), "stone-game.progress".into()))
            }
            Command::OpenProgress => self.request(Request::Pick(Purpose::OpenPortfolio, String::new())),
            Command::Shortcuts => self.dialogs.push(Dialog::Shortcuts),
            Command::Words => self.dialogs.push(Dialog::Words),
            _ => {}
        }
    }
}
