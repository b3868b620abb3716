use egui::{Rect, Ui};

use super::layout::STONES_SHARE;
use super::playhead::Playhead;
use crate::figures::Cut;
use crate::game::PileRange;
use crate::teaching::lesson::Demonstration;
use crate::teaching::lesson::listing::{Listing, Mark};
use crate::ui::kit::form::Form;
use crate::ui::kit::layout::card;
use crate::ui::state::scene::Scene;
use crate::ui::views::board::show_range;
use crate::ui::views::code;
use crate::ui::views::shorter_row::offer_shorter_row;

/// What runs on a step's screen.
pub trait Running {
    fn show(&mut self, ui: &mut Ui, showing: Showing<'_>, scene: &mut Scene<'_>);
}

/// Where a demonstration is drawn in one frame, and what it may show.
pub struct Showing<'a> {
    pub rect: Rect,
    /// On a phone, the place of what elsewhere stands beside the rest.
    pub aside: Option<Rect>,
    /// The card for its controls, unless they are out of sight.
    pub controls: Option<Rect>,
    pub playhead: &'a mut Playhead,
    pub demonstration: Demonstration,
    pub shows_code: bool,
    /// Answers are hidden, and the demonstration has not yet come to its result.
    pub hides_result: bool,
    /// The demonstration has run to its end, or the question has been answered.
    pub has_ended: bool,
    /// Set by a click on a cell of a picture, which may be the reader's reply.
    pub clicked_cell: &'a mut Option<PileRange>,
    /// What the reader has made here. The workspace keeps it with their place.
    pub made: &'a mut String,
}

impl Showing<'_> {
    /// Paints a card beside the rest, or on a phone beneath it, and returns the room inside it.
    pub fn side_card(&mut self, ui: &Ui, width: f32) -> Rect {
        card(ui, self.aside.unwrap_or_else(|| self.rect.cut_left(width)))
    }

    /// Cuts off the card for a listing, and returns the room inside it.
    pub fn code_card(&mut self, ui: &Ui, listing: Listing, form: Form) -> Rect {
        self.side_card(ui, code::card_width(listing, self.rect.width(), form))
    }

    /// The demonstration's listing in a card of its own, if it has one and that is wanted.
    pub fn show_code(&mut self, ui: &mut Ui, form: Form, mark: Option<Mark>, variables: &[(&str, String)]) {
        if let Some(listing) = self.demonstration.listing().filter(|_| self.shows_code) {
            code::show(ui, self.code_card(ui, listing, form), form, listing, mark, variables);
        }
    }

    /// What is happening and the buttons, beside the piles in play if the demonstration shows none.
    pub fn show_controls(
        &mut self,
        ui: &mut Ui,
        in_play: Option<PileRange>,
        narration: &str,
        scene: &Scene<'_>,
    ) {
        let mut rect = self.controls.map(|rect| card(ui, rect));
        if let (Some(rect), Some(range)) = (&mut rect, in_play.filter(|_| scene.form != Form::Phone)) {
            show_range(ui, rect.cut_left(STONES_SHARE * rect.width()), scene.solution.row(), range);
        }
        self.playhead.show_controls(ui, rect, narration, scene.commands);
    }

    /// In place of a demonstration that cannot show so long a row.
    pub fn offer_shorter_row(mut self, ui: &mut Ui, why: &str, lengths: &[usize], scene: &mut Scene<'_>) {
        self.playhead.fit(0);
        let rect = [self.controls.take(), self.aside].into_iter().flatten().fold(self.rect, Rect::union);
        offer_shorter_row(ui, card(ui, rect), why, lengths, scene);
    }
}
