//! The result against the size of one pile, which can be dragged along the plot.

use std::ops::RangeInclusive;

use egui::{CursorIcon, Id, Rect, Role, Ui, WidgetInfo};
use itertools::Itertools;

use super::pile_drag::Dragged;
use super::shorter_row::offer_shorter_row;
use crate::figures::what_if::{WhatIfFigure, sizes_to_plot};
use crate::figures::{Cut, Drawing, Font};
use crate::game::{Row, Rules, Stones};
use crate::solver::WhatIf;
use crate::teaching::wording::thresholds::thresholds;
use crate::text::{grouped, signed};
use crate::ui::kit::cache::Cache;
use crate::ui::kit::controls::tab;
use crate::ui::kit::form::Form;
use crate::ui::kit::layout::{strip, strip_from_right};
use crate::ui::kit::number_box::count_box;
use crate::ui::kit::painter::paint;
use crate::ui::kit::slider::dragged_to;
use crate::ui::kit::speech::aloud;
use crate::ui::kit::text::{heading, plain_text, soft_text};
use crate::ui::kit::theme;
use crate::ui::kit::theme::BODY;
use crate::ui::kit::zoom::figure_sense;
use crate::ui::state::command::Command;
use crate::ui::state::scene::Scene;

const SENTENCES_HEIGHT: f32 = 62.0;

#[derive(Default)]
pub struct WhatIfPanel {
    pile: usize,
    /// The row of the last frame, to see which pile was changed.
    row: Row,
    /// The chosen pile's own size is no part of the key, so dragging it costs nothing.
    what_if: Cache<(Vec<Stones>, Rules, usize), Option<WhatIf>>,
    /// Held still during a drag.
    sizes: Option<RangeInclusive<Stones>>,
}

impl WhatIfPanel {
    /// Call this in every frame: the pile that was changed last is the chosen one.
    pub fn follow_edits(&mut self, row: &Row) {
        if row.len() == self.row.len() && *row != self.row {
            let changed = row.iter().zip(self.row.iter()).positions(|(now, before)| now != before);
            self.pile = changed.exactly_one().unwrap_or(self.pile);
        }
        (self.pile, self.row) = (self.pile.min(row.len().saturating_sub(1)), row.clone());
    }

    pub fn show(&mut self, ui: &mut Ui, mut rect: Rect, scene: &mut Scene<'_>) {
        let (palette, solution, row) = (theme::palette(ui), scene.solution, scene.solution.row());
        let first = scene.document.first_index();
        let header = rect.cut_top(theme::control_height(ui));
        let close =
            strip_from_right(ui, header, "close what if").button("Close").accessible_name("Close what if");
        scene.bind(close, Command::WhatIf);
        let title = format!("What if pile {} changes?", first + self.pile);
        heading(ui, header, if row.is_empty() { "What if?" } else { &title });
        let most = WhatIf::most_piles(solution.rules());
        if row.len() > most {
            let why = format!("This takes up to {most} piles, and the row has {}.", grouped(row.len()));
            return offer_shorter_row(ui, rect, &why, &[most], scene);
        }
        if row.is_empty() || !scene.curtain.shows_verdict() {
            let why = if row.is_empty() {
                "Type some piles first."
            } else {
                "The plot is hidden with the answers. Show answers (H) brings it up."
            };
            soft_text(ui, rect, why, BODY + 2.0);
            return;
        }
        self.choose_pile(ui, rect.cut_top(theme::control_height(ui)), row, first, scene.commands);

        let pile = self.pile;
        let others = [&row[..pile], &row[pile + 1..]].concat();
        let Some(what_if) =
            self.what_if.get((others, solution.rules(), pile), || WhatIf::new(solution, pile))
        else {
            return;
        };
        let place = rect.cut_bottom(if scene.form == Form::Phone { 2.0 } else { 1.0 } * SENTENCES_HEIGHT);
        plain_text(&mut aloud(ui), place, &thresholds(what_if, solution, pile, first), BODY + 2.0);

        let response = ui
            .interact(rect, Id::unique("what if"), figure_sense(ui, false))
            .on_hover_cursor(CursorIcon::ResizeHorizontal);
        response.widget_info(|| {
            WidgetInfo::labeled(
                Role::Figure,
                true,
                format!("Plot of the result against pile {}", first + pile),
            )
        });
        let pointer = dragged_to(ui, &response);
        let held = self.sizes.take().filter(|_| pointer.is_some());
        let sizes = self.sizes.insert(held.unwrap_or_else(|| sizes_to_plot(what_if, row, pile))).clone();
        let figure = WhatIfFigure { what_if, size: row[pile], sizes, bounds: rect, palette };
        let mut drawing = Drawing::default();
        figure.draw(&mut drawing);
        paint(ui, response.id, drawing, None);
        if let Some(stones) = pointer.map(|x| figure.size_at(x)).filter(|&stones| stones != row[pile]) {
            Dragged { index: pile, stones }.apply(scene);
        }
    }

    /// A button for each pile where they fit, and else a box for the index. Up and Down choose too.
    fn choose_pile(&mut self, ui: &mut Ui, rect: Rect, row: &Row, first: usize, commands: &[Command]) {
        let ui = &mut strip(ui, rect, "what if piles");
        ui.spacing_mut().item_spacing.x = 2.0;
        ui.spacing_mut().button_padding.x = 4.0;
        let width = |&stones: &Stones| {
            (Font::Regular.width(&signed(stones), BODY) + 10.0).max(theme::control_height(ui) + 2.0)
        };
        if row.iter().map(width).sum::<f32>() <= rect.width() {
            for (index, &stones) in row.iter().enumerate() {
                if tab(ui, &signed(stones), index == self.pile)
                    .accessible_name(format!("Choose pile {}", first + index))
                    .clicked()
                {
                    self.pile = index;
                }
            }
        } else {
            ui.label("Pile ");
            let mut named = first + self.pile;
            count_box(ui, &mut named, first..=first + row.len() - 1, "Chosen pile");
            self.pile = named - first;
            ui.label(format!(" holds {}", signed(row[self.pile])));
        }
        let [down, up] = [Command::Down, Command::Up].map(|command| usize::from(commands.contains(&command)));
        self.pile = (self.pile + down).saturating_sub(up).min(row.len() - 1);
    }
}
