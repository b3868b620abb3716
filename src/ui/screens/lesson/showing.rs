use egui::{Rect, Ui};

use super::{layout::stones_and_controls, playhead::Playhead};
use crate::{
    figures::Cut,
    game::PileRange,
    teaching::listing::Listing,
    ui::{
        kit::{form::Form, layout::card},
        state::scene::Scene,
        views::{board::show_range, code},
    },
};

/// Where a demonstration is drawn in one frame, and what it may show.
pub struct Showing<'a> {
    pub rect: Rect,
    /// The card for its controls, unless they are out of sight.
    pub controls: Option<Rect>,
    pub playhead: &'a mut Playhead,
    pub shows_code: bool,
    /// Answers are hidden, and the demonstration has not yet come to its result.
    pub hides_result: bool,
}

impl Showing<'_> {
    /// Cuts off the card for a listing, and returns the room inside it.
    pub fn code_card(&mut self, ui: &Ui, listing: Listing, form: Form) -> Rect {
        card(ui, self.rect.cut_left(code::card_width(listing, self.rect.width(), form)))
    }

    /// The piles in play, what is happening to them, and the buttons.
    pub fn show_controls(&mut self, ui: &mut Ui, range: PileRange, narration: &str, scene: &Scene<'_>) {
        let places = self.controls.map(|rect| stones_and_controls(card(ui, rect)));
        if let Some((stones, _)) = places {
            show_range(ui, stones, scene.solution.row(), range);
        }
        self.playhead.show_controls(ui, places.map(|(_, controls)| controls), narration, scene.commands);
    }
}
