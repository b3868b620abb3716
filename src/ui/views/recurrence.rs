//! The recurrence above its table, set as mathematics.

use egui::{CursorIcon, Id, Rangef, Rect, Role, Sense, Ui, Vec2, WidgetInfo, vec2};

use crate::figures::recurrence::{Emphasis, Typeset};
use crate::figures::{Cut, Drawing};
use crate::game::Rules;
use crate::teaching::wording::recurrence::own;
use crate::ui::kit::cache::Cache;
use crate::ui::kit::painter::paint;
use crate::ui::kit::theme;
use crate::ui::state::command::Command;
use crate::ui::state::scene::Scene;

/// A low window has more need of the room for its table.
const TEXT_PER_HEIGHT: f32 = 0.028;
const TEXT_SIZE: Rangef = Rangef { min: 16.0, max: 20.0 };

#[derive(Default)]
pub struct RecurrenceView {
    /// By its text and its room.
    typeset: Cache<(String, Vec2), Typeset>,
}

impl RecurrenceView {
    /// Cuts what it needs off the top of `rect`, up to `most_height`. A click on it opens the editor.
    pub fn show(
        &mut self,
        ui: &mut Ui,
        rect: &mut Rect,
        most_height: f32,
        lit: Option<usize>,
        scene: &mut Scene<'_>,
    ) {
        let Some(formula) = scene.document.recurrence(scene.reading) else { return };
        let (room, largest) =
            (vec2(rect.width(), most_height), TEXT_SIZE.clamp(TEXT_PER_HEIGHT * rect.height()));
        let typeset =
            self.typeset.get((formula.text.clone(), room), || Typeset::new(&formula, room, largest));
        let (place, lines_shown) = (rect.cut_top(typeset.size.y), scene.desk.lines_shown());

        // In the game's own, what the rules have changed is marked.
        let (palette, mut drawing) = (theme::palette(ui), Drawing::default());
        let is_changed = scene.document.typed().is_none() && !scene.document.rules().is_usual();
        if is_changed && lines_shown.is_none() {
            typeset.draw_changes(&mut drawing, place.min, &own(Rules::USUAL, scene.reading), palette);
        }
        let emphasis =
            Emphasis { lit: lit.filter(|_| !is_changed), revealed: lines_shown.unwrap_or(usize::MAX) };
        typeset.draw(&mut drawing, place.min, emphasis, palette);
        paint(ui, Id::unique("typeset"), drawing, None);

        if lines_shown.is_none() {
            let response = ui
                .interact(place, Id::unique("recurrence"), Sense::click())
                .on_hover_cursor(CursorIcon::Text);
            response.widget_info(|| WidgetInfo::labeled(Role::Button, true, Command::EditFormula.name()));
            scene.bind(response, Command::EditFormula);
        }
    }
}
