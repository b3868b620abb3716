use egui::{Color32, Id, Rect, Role, Sense, Ui, WidgetInfo, vec2};
use itertools::Itertools;

use super::{Replay, Shown};
use crate::figures::{Drawing, Font, Palette, Text};
use crate::game::Move;
use crate::solver::Solution;
use crate::teaching::wording::sentences;
use crate::text::grouped;
use crate::ui::kit::form::Form;
use crate::ui::kit::index_scroll::IndexScroll;
use crate::ui::kit::painter::paint;
use crate::ui::kit::text::soft_text;
use crate::ui::kit::theme;
use crate::ui::kit::theme::BODY;

/// In less room, moves are written in short.
pub const WIDTH_FOR_SENTENCES: f32 = 420.0;
const ROW_HEIGHT: f32 = 24.0;
const PADDING: f32 = 4.0;
const SMALLEST_TEXT: f32 = 8.0;
const COLUMNS: usize = 5;
const COLUMN_GAP_IN_EMS: f32 = 0.6;
const FONTS: [Font; COLUMNS] = [Font::Regular, Font::Bold, Font::Regular, Font::Regular, Font::Regular];

#[derive(Default)]
pub struct MoveList {
    scroll: IndexScroll,
}

impl MoveList {
    /// On a phone, only a review has room for lines that a finger can choose.
    pub fn row_height(form: Form, is_review: bool) -> f32 {
        if form == Form::Phone && is_review { form.control_height() } else { ROW_HEIGHT }
    }

    /// Returns the step at which the move that was clicked is the marked one.
    pub fn show(&mut self, ui: &mut Ui, rect: Rect, replay: &Replay<'_>) -> Option<usize> {
        let (palette, game) = (theme::palette(ui), replay.game);
        let count = if replay.shown.has_future() { game.takes().len() } else { replay.step };
        if count == 0 && !game.row().is_empty() {
            soft_text(ui, rect, "The moves will be listed here.", BODY);
        }
        let judged = replay.judged.filter(|_| replay.shown.has_future());
        let steps_since_marked = usize::from(judged.is_none());
        let row_height = Self::row_height(theme::form(ui.ctx()), replay.is_review());
        // Nobody scrolls on a projector.
        let chosen = judged
            .filter(|_| theme::form(ui.ctx()) == Form::Projector)
            .and_then(|judged| judged.steps_that_matter(IndexScroll::room(rect, row_height)));
        let marked = judged.map_or(replay.step.saturating_sub(1), |judged| judged.step);
        let (lines, marked_line) = match &chosen {
            Some(steps) => (steps.len(), steps.partition_point(|&step| step < marked)),
            None => (count, marked),
        };
        self.scroll.follow(marked_line.min(lines.saturating_sub(1)));
        let mut rows = self.scroll.show(ui, rect, "moves", lines, row_height);
        rows.iter_mut().for_each(|(line, _)| *line = chosen.as_ref().map_or(*line, |steps| steps[*line]));
        let is_narrow = rect.width() < WIDTH_FOR_SENTENCES * theme::body(ui) / BODY;
        let moves = rows.iter().filter_map(|&(step, _)| game.move_at(step));
        let entries = moves.map(|made| Entry::new(made, replay, is_narrow, palette)).collect_vec();

        let widths: [f32; COLUMNS] = std::array::from_fn(|column| {
            let width =
                |entry: &Entry| FONTS[column].width(&entry.columns[column].0, 1.0) + COLUMN_GAP_IN_EMS;
            entries.iter().map(width).fold(0.0, f32::max)
        });
        let width = rows.first().map_or(0.0, |(_, row)| row.width()) - 2.0 * PADDING;
        let size = (width / widths.iter().sum::<f32>()).floor().clamp(SMALLEST_TEXT, theme::body(ui));

        let (mut drawing, mut clicked) = (Drawing::default(), None);
        for ((step, row), entry) in rows.into_iter().zip(entries) {
            let response = ui.interact(
                row,
                Id::unique(("move", step)),
                if theme::is_phone(ui) && !replay.is_review() { Sense::hover() } else { Sense::CLICK },
            );
            let is_current = step + steps_since_marked == replay.step;
            response.widget_info(|| WidgetInfo::selected(Role::Button, true, is_current, &entry.spoken));
            if response.clicked() {
                clicked = Some(step + steps_since_marked);
            }
            if is_current || response.hovered() {
                drawing.fill(row, 4.0, if is_current { palette.highlight } else { palette.raised });
            }
            entry.draw(&mut drawing, row.shrink2(vec2(PADDING, 0.0)), widths, size);
        }
        paint(ui, Id::unique("moves"), drawing, None);
        clicked
    }
}

/// One line of the list.
struct Entry {
    /// The number, the mover, the move, a remark and the running scores.
    columns: [(String, Color32); COLUMNS],
    spoken: String,
}

impl Entry {
    fn new(made: Move, replay: &Replay<'_>, is_narrow: bool, palette: &Palette) -> Self {
        let (row, mover) = (replay.game.row(), made.before.mover);
        let can_judge = replay.shown > Shown::MovesMade && row.len() <= Solution::MOST_PILES_TO_PLAY;
        let decision = can_judge.then(|| replay.solution.decision(made.before.range)).flatten();
        let remark = match decision
            .and_then(|decision| Some((decision.cost(decision.option(made.take)?), decision)))
        {
            Some((1.., _)) => ("✗ mistake".into(), palette.bad),
            Some((_, decision)) if decision.is_tie() => ("joint best".into(), palette.soft_ink),
            _ => (String::new(), palette.soft_ink),
        };
        let setup = replay.game.setup();
        let is_short = is_narrow || row.len() > 999 || row.tallest() > 9_999;
        let side = if made.before.range.len() == 1 { "last".into() } else { made.take.name() };
        let taking = if !setup.rules().is_usual() {
            format!("{side}, for {}", grouped(made.gain))
        } else if is_short {
            format!("{}, {side}", grouped(made.gain))
        } else {
            sentences::taking(made, setup)
        };
        let (number, scores) = (format!("{}.", grouped(made.step + 1)), sentences::scores(made.after));
        let ink = if made.step < replay.step { palette.ink } else { palette.soft_ink };
        Self {
            spoken: format!(
                "Move {number} {mover} {}, {scores} {}",
                sentences::taking(made, setup),
                remark.0
            )
            .trim_end()
            .into(),
            columns: [
                (number, palette.soft_ink),
                (mover.to_string(), palette.players[mover]),
                (taking, ink),
                remark,
                (scores, ink),
            ],
        }
    }

    /// The last column stands at the right edge.
    fn draw(self, drawing: &mut Drawing, row: Rect, widths: [f32; COLUMNS], size: f32) {
        let mut at = row.left_center();
        for (column, (words, ink)) in self.columns.into_iter().enumerate() {
            let text = Text::new(words, at, size, ink).in_font(FONTS[column]).starting();
            drawing.text(if column + 1 == COLUMNS {
                Text { at: row.right_center(), ..text.ending() }
            } else {
                text
            });
            at.x += widths[column] * size;
        }
    }
}
