//! What a desk hides: its answers, and with them some recurrences.

use std::collections::HashSet;

use super::desk::Desk;
use super::document::{Document, Lines};
use super::sitting::{LinesShown, Sitting};
use crate::formats::Mode;

impl Desk {
    /// Whether the mode shows one.
    pub fn has_a_recurrence(&self) -> bool {
        matches!(self.mode, Mode::Explore | Mode::Practice)
    }

    pub(super) fn hides_recurrence_of(&self, game: &Document) -> bool {
        !self.hidden_recurrences.is_empty() && self.hidden_recurrences.contains(&game.lines())
    }

    /// The hidden recurrences that nobody has revealed here.
    pub(super) fn unseen_recurrences(&self) -> impl Iterator<Item = Lines> {
        let is_whole =
            move |sitting: &&Sitting| sitting.lines_shown.seen_in(self.mode) >= sitting.line_count();
        let in_view = Some(self.shown()).filter(|_| self.has_a_recurrence() && self.lines_shown().is_none());
        let seen = self.scratch.values().chain([&self.own]).filter(is_whole).chain(in_view);
        let is_seen = move |lines: &Lines| seen.clone().any(|sitting| sitting.both_forms().contains(lines));
        self.hidden_recurrences.iter().filter(move |lines| !is_seen(lines)).cloned()
    }

    /// Whether the mode must say nothing that would give the recurrence away.
    pub fn holds_back_recurrence(&self) -> bool {
        self.hides_recurrence_of(&self.shown().document) && self.shown().has_unseen_lines(self.mode)
    }

    /// How many lines of the recurrence show, while some are hidden.
    pub fn lines_shown(&self) -> Option<usize> {
        let is_hidden = self.has_a_recurrence() && self.holds_back_recurrence();
        is_hidden.then(|| self.shown().lines_shown.seen_in(self.mode))
    }

    /// Goes on hiding what an `earlier` desk of the same class does. One that the class `goes_back` to
    /// keeps what it had on screen.
    pub(super) fn hide_like(&mut self, earlier: &Self, goes_back: bool) {
        if !earlier.keeps_hiding {
            return;
        }
        let mut unseen: HashSet<_> = earlier.unseen_recurrences().collect();
        // One game may have typed out a reading of the other's.
        for forms in [earlier.shown(), &self.own].map(Sitting::both_forms) {
            if forms.iter().any(|lines| unseen.contains(lines)) {
                unseen.extend(forms);
            }
        }
        if goes_back {
            self.hide_new_rows();
            unseen.retain(|lines| !self.has_a_recurrence() || *lines != self.document().lines());
        } else {
            self.hide();
        }
        self.hidden_recurrences.extend(unseen);
    }

    /// As much of a hidden recurrence as is in view stays so on other inputs, and while it is typed over.
    pub(super) fn keep_in_view(&self, next: &mut Sitting, is_typing: bool) {
        if self.has_a_recurrence() && self.hides_recurrence_of(&next.document) {
            match self.lines_shown() {
                lines if is_typing => {
                    next.show_recurrence(self.mode);
                    // The hidden one must not stand in for it.
                    next.last_good.take_if(|_| lines.is_some());
                }
                _ if next.document.lines() != self.document().lines() => {}
                None => next.show_recurrence(self.mode),
                Some(lines) => next.show_lines(self.mode, lines),
            }
        }
    }

    /// What has been on screen stays as it is.
    pub(super) fn hide_new_rows(&mut self) {
        self.keeps_hiding = true;
        self.sittings_mut().filter(|sitting| !sitting.has_been_on_screen).for_each(Sitting::hide);
    }

    pub(super) fn hide(&mut self) {
        self.keeps_hiding = true;
        self.sittings_mut().for_each(Sitting::hide);
    }

    /// Hides, and takes back all that has been revealed.
    pub(super) fn cover(&mut self) {
        self.hide();
        for sitting in self.sittings_mut() {
            sitting.lines_shown = LinesShown::default();
            Mode::ALL.into_iter().for_each(|mode| sitting.cover_again(mode));
        }
    }

    /// Its table is covered too, since that would give it away.
    pub(super) fn hide_recurrence(&mut self, lines: &Lines) {
        self.hidden_recurrences.insert(lines.clone());
        for sitting in self.sittings_mut().filter(|sitting| sitting.document.lines() == *lines) {
            sitting.lines_shown = LinesShown::default();
            sitting.cover_again(Mode::Explore);
        }
    }

    pub(super) fn show(&mut self) {
        self.keeps_hiding = false;
        for sitting in self.sittings_mut() {
            Mode::ALL.into_iter().for_each(|mode| sitting.show(mode));
        }
    }

    pub(super) fn sittings_mut(&mut self) -> impl Iterator<Item = &mut Sitting> {
        let step_row = self.step_row.as_mut().map(|(_, sitting)| sitting);
        let bookmark = self.bookmark.as_mut().map(|(_, sitting)| sitting);
        let waiting = self.waiting_scratch.iter_mut().map(|(_, sitting)| sitting);
        self.scratch.values_mut().chain(waiting).chain(step_row).chain(bookmark).chain([&mut self.own])
    }
}
