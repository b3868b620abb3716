//! Putting another game in the place of the open one.

use std::path::Path;

use egui::Context;

use super::file_job::FileJob;
use super::orphans::Orphan;
use super::{Session, names, questions};
use crate::formats::{GameRecord, Input, SavedView};
use crate::ui::state::reader_notes::ReaderNotes;
use crate::ui::state::request::{Changes, Replacement, Request, Source};
use crate::ui::state::work::Work;
use crate::workspace::{Document, Edit, Event, Opened};

impl Session {
    pub(super) fn open(
        &mut self,
        replacement: Replacement,
        changes: Changes,
        context: &Context,
        work: &mut Work,
    ) {
        match replacement {
            // Text is read before any question, since it may be faulty or only a pasted row.
            Replacement::Read(source, hints) => {
                self.job = Some(FileJob::read(context, source, hints, changes))
            }
            _ if changes == Changes::AskFirst && self.ask_before_dropping(work, &replacement) => {}
            Replacement::Empty => {
                let desk = work.workspace.desk();
                let SavedView { hides_formula, hides_answers, .. } = desk.view_to_pass_on();
                let reading = desk.choices().reading;
                let view = SavedView { reading, hides_answers, hides_formula, ..SavedView::default() };
                // A formula for the game is the teacher's notation.
                let game = desk.own();
                let formula = if game.is_the_game() { game.formula_text().into() } else { String::new() };
                let game = Document::new(GameRecord { formula, ..GameRecord::default() }, None);
                self.apply(Event::Open(game, Some(view)), work);
            }
            Replacement::Example(example) => self.open_unfiled(example.clone(), work),
            Replacement::Orphan => {
                self.orphans.take_offered().into_iter().for_each(|orphan| self.restore(orphan, work))
            }
            Replacement::Nothing => match self.keep(work) {
                Ok(()) => self.request(Request::Quit),
                Err(cause) => {
                    self.dialogs.ask(questions::before_quitting(&cause, !work.notebook.drafts.is_empty()))
                }
            },
        }
    }

    /// Returns whether it had to ask.
    pub(super) fn ask_before_dropping(&mut self, work: &mut Work, replacement: &Replacement) -> bool {
        let desk = work.workspace.desk();
        let about_the_game = questions::before_dropping(desk.own(), replacement, names(work));
        // A game whose file no longer holds it counts as unsaved from now on, whatever the answer.
        let has_lost_file = about_the_game.is_some() && !desk.own().has_changed();
        let Some(question) =
            about_the_game.or_else(|| questions::before_a_link(desk.unfiled_work()?, replacement))
        else {
            return false;
        };
        if has_lost_file {
            self.apply(Event::LoseFile, work);
        }
        // Links keep arriving while a question is up, and only the last one is wanted.
        self.dialogs.withdraw_offers_to_drop();
        self.dialogs.ask(question);
        true
    }

    /// It keeps the view on screen, unless it has one of its own.
    pub(super) fn open_unfiled(&mut self, game: GameRecord, work: &mut Work) {
        let view = Some(game.view).filter(|&view| view != SavedView::default());
        self.apply(Event::Open(Document::new(game, None), view), work);
    }

    /// A saved game or a link brings its view, and a bare row keeps the one on screen.
    pub(super) fn open_read(
        &mut self,
        Opened { document, input, .. }: Opened,
        source: Option<Source>,
        work: &mut Work,
    ) {
        self.folder = document.path().and_then(Path::parent).map(Path::to_owned).or(self.folder.take());
        self.unreadable = None;
        if input.is_only_a_row() {
            self.reader_notes = Some(ReaderNotes::about(&input, source));
        } else if !input.notes.is_empty() {
            self.notices.announce(input.notes.join(" "));
        }
        self.apply(Event::Open(document, (!input.is_only_a_row()).then_some(input.game.view)), work);
    }

    pub(super) fn restore(&mut self, orphan: Orphan, work: &mut Work) {
        let (event, slot) = orphan.restore();
        self.apply(event, work);
        if let Some(keeper) = &mut self.keeper {
            keeper.move_to(slot);
        }
        self.folder = work.workspace.desk().own().path().and_then(Path::parent).map(Path::to_owned);
    }

    pub(super) fn paste_row(&mut self, input: Input, source: Option<Source>, work: &mut Work) {
        self.reader_notes = Some(ReaderNotes::about(&input, source));
        self.apply(Event::Edit(Edit::Row(input.game.row), None), work);
    }
}
