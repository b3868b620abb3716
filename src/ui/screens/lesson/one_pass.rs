//! The one-pass method, step by step.

use egui::{Id, Rect, Ui, vec2};

use super::showing::{Running, Showing};
use crate::figures::{Cut, Drawing, Text};
use crate::game::{Row, Stones};
use crate::solver::Method;
use crate::teaching::lesson::listing::Mark;
use crate::teaching::lesson::{listing, one_pass, work};
use crate::text::{listed, signed};
use crate::ui::kit::layout::card;
use crate::ui::kit::painter::paint;
use crate::ui::kit::text::bold_text;
use crate::ui::kit::theme;
use crate::ui::kit::theme::BODY;
use crate::ui::state::scene::Scene;
use crate::ui::views::code;

const CODE_SHARE: f32 = 0.62;
const WIDEST_BAR: f32 = 64.0;

pub struct OnePass {
    /// None on a row that is too long.
    moments: Vec<one_pass::Moment>,
    scale: Scale,
}

/// What the stack needs at its fullest, so that a bar keeps its size from step to step.
#[derive(Clone, Copy)]
struct Scale {
    least: Stones,
    most: Stones,
    bars: usize,
}

impl OnePass {
    pub fn new(row: &Row) -> Self {
        let moments = if row.len() <= one_pass::MOST_PILES { one_pass::record(row) } else { Vec::new() };
        let entries = || moments.iter().flat_map(|moment| moment.entries.iter().copied());
        let bars = moments.iter().map(|moment| moment.entries.len()).fold(1, usize::max);
        let scale =
            Scale { least: entries().fold(0, Stones::min), most: entries().fold(1, Stones::max), bars };
        Self { moments, scale }
    }
}

impl Running for OnePass {
    fn show(&mut self, ui: &mut Ui, mut showing: Showing<'_>, scene: &mut Scene<'_>) {
        let step = showing.playhead.fit(self.moments.len().saturating_sub(1));
        let Some(moment) = self.moments.get(step) else {
            let steps = work::in_words(Method::Linear, scene.solution.row().len());
            let why = format!(
                "This takes {steps}. It can be shown step by step on up to {} piles.",
                one_pass::MOST_PILES
            );
            return showing.offer_shorter_row(ui, &why, &[12, one_pass::MOST_PILES], scene);
        };
        if showing.shows_code {
            let room = showing.rect.width();
            let width = code::card_width(listing::ONE_PASS, room, scene.form).max(CODE_SHARE * room);
            let rect = showing.side_card(ui, width);
            code::show(
                ui,
                rect,
                scene.form,
                listing::ONE_PASS,
                Some(moment.mark),
                &[("lead", signed(moment.lead))],
            );
        }
        show_stack(ui, card(ui, showing.rect), moment, self.scale);
        showing.show_controls(ui, None, &moment.narration, scene);
    }
}

/// The entries as bars, so that peaks and the final valley can be seen.
fn show_stack(ui: &mut Ui, mut rect: Rect, moment: &one_pass::Moment, Scale { least, most, bars }: Scale) {
    let (palette, entries) = (theme::palette(ui), &moment.entries);
    let heading = format!("The stack. First's lead so far: {}", signed(moment.lead));
    bold_text(ui, rect.cut_top(24.0), &heading, BODY + 2.0);

    let (labels, width) = (rect.take_bottom(24.0), (rect.width() / bars as f32).min(WIDEST_BAR));
    let height_of = |entry| rect.bottom() - rect.height() * (entry - least) as f32 / (most - least) as f32;
    let mut drawing = Drawing::default();
    drawing.line([rect.left(), rect.right()].map(|x| egui::pos2(x, height_of(0))), 1.0, palette.border);
    for (index, &entry) in entries.iter().enumerate() {
        let x = rect.left() + (index as f32 + 0.5) * width;
        let bar = Rect::from_two_pos(egui::pos2(x, height_of(0)), egui::pos2(x, height_of(entry)))
            .expand2(vec2(0.4 * width, 0.5));
        let is_new = index + 1 == entries.len() && moment.mark != Mark::Take;
        drawing.fill(bar, 3.0, if is_new { palette.highlight_ink } else { palette.stone });
        let label = Text::new(signed(entry), egui::pos2(x, labels.center().y), 18.0, palette.ink)
            .bold()
            .within(width - 2.0);
        if label.size >= 9.0 {
            drawing.text(label);
        }
    }
    drawing.describe(rect, format!("Stack: [{}]", listed(entries, 20)));
    paint(ui, Id::unique("stack"), drawing, None);
}
