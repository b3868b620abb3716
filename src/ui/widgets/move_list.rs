use egui::{Id, Rect, Role, Sense, Ui, WidgetInfo, pos2};

use super::{
    index_scroll::IndexScroll,
    painter::paint,
    replay::{Replay, Shown},
};
use crate::{
    figures::{Drawing, Font, Text},
    game::{Move, words::grouped},
    solver::Solution,
    teaching::sentences,
    ui::theme::{self, BODY},
};

const ROW_HEIGHT: f32 = 24.0;

#[derive(Default)]
pub struct MoveList {
    scroll: IndexScroll,
}

impl MoveList {
    pub fn height(moves: usize) -> f32 {
        moves as f32 * ROW_HEIGHT
    }

    /// Returns the step after the move that was clicked.
    pub fn show(&mut self, ui: &mut Ui, rect: Rect, replay: &Replay<'_>) -> Option<usize> {
        let (palette, game) = (theme::palette(ui), replay.game);
        let count = if replay.shown == Shown::MovesMade { replay.step } else { game.line().len() };
        self.scroll.follow(replay.step.saturating_sub(1));
        let rows = self.scroll.show(ui, rect, "moves", count, ROW_HEIGHT);
        let moves: Vec<Move> = game.moves_from(self.scroll.first()).take(rows.len()).collect();

        if count == 0 && !game.row().is_empty() {
            super::layout::fitted(
                ui,
                rect,
                "The moves will be listed here.",
                Font::Regular,
                BODY,
                palette.soft_ink,
            );
        }

        let texts: Vec<[String; 5]> =
            moves.iter().map(|&made| columns(made, replay, rect.width() < 420.0)).collect();
        let fonts = [Font::Regular, Font::Bold, Font::Regular, Font::Regular, Font::Regular];
        let widths: [f32; 5] = std::array::from_fn(|column| {
            texts.iter().map(|texts| fonts[column].width(&texts[column], 1.0) + 0.6).fold(0.0, f32::max)
        });
        let width = rows.first().map_or(0.0, |(_, row)| row.width()) - 8.0;
        let size = (width / widths.iter().sum::<f32>()).floor().clamp(8.0, BODY);

        let (mut drawing, mut clicked) = (Drawing::default(), None);
        for ((&(step, row), made), texts) in rows.iter().zip(moves).zip(texts) {
            let response = ui.interact(row, Id::unique(("move", step)), Sense::CLICK);
            let is_current = step + 1 == replay.step;
            let spoken = || {
                format!(
                    "Move {} {} {}, {} {}",
                    texts[0],
                    texts[1],
                    sentences::taking(made),
                    texts[4],
                    texts[3]
                )
            };
            response
                .widget_info(|| WidgetInfo::selected(Role::Button, true, is_current, spoken().trim_end()));
            clicked = clicked.or(response.clicked().then_some(step + 1));
            if is_current || response.hovered() {
                drawing.fill(row, 4.0, if is_current { palette.highlight } else { palette.raised });
            }
            let ink = if step < replay.step { palette.ink } else { palette.soft_ink };
            let remark_ink = if texts[3].starts_with('✗') { palette.bad } else { palette.soft_ink };
            let inks = [palette.soft_ink, palette.players[made.before.mover], ink, remark_ink, ink];
            let mut x = row.left() + 4.0;
            for (column, text) in texts.into_iter().enumerate() {
                let text = Text::new(text, pos2(x, row.center().y), size, inks[column])
                    .in_font(fonts[column])
                    .starting();
                drawing.text(if column == 4 {
                    Text { at: pos2(row.right() - 4.0, row.center().y), ..text.ending() }
                } else {
                    text
                });
                x += widths[column] * size;
            }
        }
        paint(ui, Id::unique("moves"), drawing, None);
        clicked
    }
}

/// The number, the mover, the move, a remark and the running scores.
fn columns(made: Move, replay: &Replay<'_>, is_narrow: bool) -> [String; 5] {
    let can_judge =
        replay.shown > Shown::MovesMade && replay.game.row().len() <= Solution::MOST_PILES_TO_PLAY;
    let remark = match can_judge.then(|| replay.solution.options(made.before.range)).flatten() {
        Some(options) if !options.is_best(made.side) => {
            format!("✗ costs {}", grouped(options.cost(made.side)))
        }
        Some(options) if options.is_tie() => if is_narrow { "tie" } else { "either end" }.into(),
        _ => String::new(),
    };
    let is_short = is_narrow || replay.game.row().len() > 999 || replay.game.row().tallest() > 9_999;
    let side = if made.after.is_over() { "last".into() } else { made.side.to_string() };
    let taking = if is_short { format!("{}, {side}", grouped(made.stones)) } else { sentences::taking(made) };
    [
        format!("{}.", grouped(made.step + 1)),
        made.before.mover.to_string(),
        taking,
        remark,
        sentences::scores(made.after),
    ]
}
