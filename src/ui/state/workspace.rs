use super::remark::Remark;
use crate::{
    document::{Document, Edit, Gesture},
    formats::GameRecord,
    game::{PileRange, Row},
    solver::Reading,
    teaching::Mask,
};

/// What is on screen: the teacher's game or a scratch row, and how much of its answers.
pub struct Workspace {
    /// The game that is saved and recovered.
    pub game: Document,
    scratch: Option<Document>,
    answers: Mask,
    /// As chosen. The rules may not allow it just now.
    pub chosen_reading: Reading,
    /// Set when the row has come from elsewhere than the text box, until that box has taken it.
    pub remark: Option<Remark>,
}

impl Workspace {
    pub fn new(game: Document) -> Self {
        Self { game, scratch: None, answers: Mask::all(), chosen_reading: Reading::default(), remark: None }
    }

    pub fn shown(&self) -> &Document {
        self.scratch.as_ref().unwrap_or(&self.game)
    }

    pub fn is_scratch(&self) -> bool {
        self.scratch.is_some()
    }

    pub fn reading(&self) -> Reading {
        self.chosen_reading.under(self.shown().rules())
    }

    pub fn answers(&self) -> &Mask {
        &self.answers
    }

    /// Changes the shown document.
    pub fn change<Result>(&mut self, change: impl FnOnce(&mut Document) -> Result) -> Result {
        let document = self.scratch.as_mut().unwrap_or(&mut self.game);
        let before = (document.row().clone(), document.rules());
        let result = change(document);
        if (document.row(), document.rules()) != (&before.0, before.1) {
            self.cover_again();
        }
        result
    }

    pub fn open(&mut self, game: Document, remark: Remark) {
        self.remark = Some(remark);
        self.game = game;
        self.scratch = None;
        self.cover_again();
    }

    pub fn paste_row(&mut self, row: Row, remark: Remark) {
        // A row is within the limits, so the edit is not refused.
        let _ = self.change(|document| document.edit(Edit::Row(row), None));
        self.remark = Some(remark);
    }

    pub fn try_row(&mut self, row: Row) {
        self.scratch =
            Some(Document::new(GameRecord { rules: self.shown().rules(), ..GameRecord::new(row) }, None));
        self.cover_again();
    }

    pub fn drop_scratch(&mut self) {
        if self.scratch.take().is_some() {
            self.cover_again();
        }
    }

    /// Makes the scratch row, its rules and its played line the game's, as an edit that can be undone.
    pub fn keep_scratch(&mut self) {
        let Some(scratch) = self.scratch.take() else { return };
        let line = scratch.has_played_line().then(|| scratch.game().takes().clone());
        self.game.end_gesture();
        for edit in [Edit::Row(scratch.row().clone()), Edit::Rules(scratch.rules()), Edit::Line(line)] {
            // All come from a valid document, so none is refused.
            let _ = self.game.edit(edit, Some(Gesture(0)));
        }
    }

    pub fn toggle_answers(&mut self) {
        self.answers = if self.answers.shows_all() { Mask::none() } else { Mask::all() };
        self.cover_again();
    }

    pub fn reveal(&mut self, range: PileRange) {
        self.answers.reveal(range);
    }

    pub fn reveal_diagonal(&mut self) {
        self.answers.reveal_next_diagonal();
    }

    /// While answers are hidden, a new row starts with nothing revealed and no move made.
    fn cover_again(&mut self) {
        if !self.answers.shows_all() {
            self.answers = Mask::none();
            self.scratch.as_mut().unwrap_or(&mut self.game).go_to(0);
        }
    }
}
