//! Changing the game on a desk, and taking changes back.

use std::mem::take;

use super::desk::Desk;
use super::document::Document;
use super::edit::Edit;
use super::history::Gesture;
use super::place::{Direction, Place};
use super::sitting::Sitting;
use crate::formats::Mode;
use crate::game::RowError;
use crate::table::Curtain;

impl Desk {
    /// A move in Play leaves the game as it is. Any other edit goes to a scratch copy if it `spares` the
    /// game on screen, and a lesson step's row is always spared.
    pub(super) fn edit(
        &mut self,
        edit: Edit,
        gesture: Option<Gesture>,
        spares: bool,
    ) -> Result<(), RowError> {
        if let (Mode::Play, Edit::Line(line)) = (self.mode, &edit) {
            self.shown_mut().change_moves(|moves| moves.play(line.clone().unwrap_or_default(), gesture));
            return Ok(());
        }
        let needs_copy = !self.is_scratch() && (spares || self.chosen_row().is_some());
        let mut sitting = if needs_copy { self.shown().copy() } else { self.shown().clone() };
        // An emptied box stands for the game's own recurrence, which nobody has typed.
        let is_typing = matches!(&edit, Edit::Formula(text) if !text.is_empty())
            && (gesture.is_some() || self.lines_shown().is_none());
        let is_drag = matches!(edit, Edit::SetPile { is_drag: true, .. });
        self.change(&mut sitting, is_drag, |document| document.edit(edit, gesture))?;
        self.keep_in_view(&mut sitting, is_typing);
        if !needs_copy {
            *self.shown_mut() = sitting;
        } else if sitting.document.has_changed() {
            self.scratch.insert(self.mode, sitting);
        }
        Ok(())
    }

    fn steps_through_moves(&self, direction: Direction) -> bool {
        self.mode == Mode::Play && self.shown().moves().can_step(direction)
    }

    /// Whether there is anything to undo, or to redo.
    pub fn can_step(&self, direction: Direction) -> bool {
        self.steps_through_moves(direction) || self.shown().document.can_step(direction)
    }

    /// Undo or Redo, which in Play are about the moves first.
    pub(super) fn step(&mut self, direction: Direction) {
        let mut sitting = self.shown().clone();
        if self.steps_through_moves(direction) {
            sitting.change_moves(|moves| moves.step(direction));
        } else {
            self.change(&mut sitting, false, |document| document.step_in_history(direction));
            self.keep_in_view(&mut sitting, false);
        }
        *self.shown_mut() = sitting;
    }

    /// Changes a copy of one of its sittings. Another problem opens hidden, and so does a hidden
    /// recurrence in other words.
    fn change<Outcome>(
        &mut self,
        sitting: &mut Sitting,
        is_drag: bool,
        change: impl FnOnce(&mut Document) -> Outcome,
    ) -> Outcome {
        let before = sitting.document.clone();
        let outcome = sitting.change(is_drag, change);
        if self.keeps_hiding && !sitting.document.is_same_problem(&before) {
            let modes = Mode::ALL.into_iter().filter(|&mode| !is_drag || mode != Mode::Explore);
            modes.for_each(|mode| sitting.hide_in(mode));
        }
        // Only Shift+H hides that of the desk's own game.
        if self.hides_recurrence_of(&before) && sitting.document.lines() != self.own().lines() {
            self.hidden_recurrences.insert(sitting.document.lines());
        }
        outcome
    }

    pub(super) fn change_own(&mut self, change: impl FnOnce(&mut Document)) {
        let mut own = self.own.clone();
        self.change(&mut own, false, change);
        if let Some((_, mut marked)) = self.bookmark.take_if(|(row, _)| row.is_none()) {
            self.change(&mut marked, false, |document| *document = own.document.clone());
            self.bookmark = Some((None, marked));
        }
        self.own = own;
    }

    /// The user's scratch games are their own problem on other inputs. They follow its wording, and wait
    /// while it has other rules or another recurrence. The Lesson has none of these.
    pub(super) fn sort_scratch(&mut self) {
        let own = self.own().clone();
        for (mode, mut sitting) in take(&mut self.waiting_scratch).into_iter().chain(take(&mut self.scratch))
        {
            let scratch = &sitting.document;
            if mode != Mode::Lesson {
                if (scratch.rules(), scratch.lines()) != (own.rules(), own.lines()) {
                    self.waiting_scratch.push((mode, sitting));
                    continue;
                }
                let worded = Edit::Formula(own.formula_on_inputs_of(scratch));
                self.change(&mut sitting, false, |scratch| {
                    _ = scratch.edit(worded, None);
                    // Undo is not to bring the old wording back here alone.
                    *scratch = scratch.copy();
                });
            }
            let older = self.scratch.insert(mode, sitting);
            self.waiting_scratch.extend(older.map(|older| (mode, older)));
        }
    }

    pub(super) fn go_back(&mut self) {
        if self.scratch.remove(&self.mode).is_none() && self.mode == Mode::Play {
            self.shown_mut().forget_moves();
        }
    }

    /// Makes what is on screen the desk's own game, in one edit that can be undone.
    pub(super) fn keep(&mut self) {
        if !self.is_scratch() && !self.shows_moves() {
            return;
        }
        let (mode, shown) = (self.mode, self.shown().clone());
        let kept = shown.document_in(mode).record();
        self.scratch.remove(&mode);
        if mode == Mode::Lesson {
            // It shows neither rules nor a formula, so the user's stay.
            self.change_own(|own| _ = own.edit(Edit::Row(kept.row), None));
            (self.step_row, self.own.place) = (None, shown.place);
            return;
        }
        self.change_own(|own| own.take_over(kept));
        self.own.choose(mode, shown.choices);
        if mode == Mode::Practice {
            self.own.show_lines(mode, shown.lines_shown.seen_in(mode));
            self.own.answers = shown.answers.clone();
        }
        if mode == Mode::Play {
            // Undo now takes back the keeping, and leaves the moves in Play.
            self.own.change_moves(|moves| *moves = shown.moves().without_history());
        }
    }

    pub(super) fn start_again(&mut self) {
        if self.mode == Mode::Practice
            && let Ok(exercise) = self.waiting_exercise()
        {
            self.shown_mut().answers.record(exercise.attempt().cleared());
        }
        let (mode, keeps_hiding, sitting) = (self.mode, self.keeps_hiding, self.shown_mut());
        sitting.curtains[mode as usize] = Curtain::new(keeps_hiding);
        sitting.cover_again(mode);
        sitting.show_lines(mode, 0);
        match mode {
            Mode::Explore => sitting.document.go_to(0),
            Mode::Lesson => sitting.place = Place::start_of(sitting.place.step),
            Mode::Play => sitting.forget_moves(),
            Mode::Practice | Mode::Code => {}
        }
    }
}
