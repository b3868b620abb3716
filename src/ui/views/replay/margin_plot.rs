use egui::{Rect, Role, Ui, WidgetInfo, pos2};
use egui_plot::{GridMark, HLine, Line, LineStyle, Plot, Points, VLine};
use itertools::Itertools;

use super::Replay;
use crate::figures::Cut;
use crate::text::grouped;
use crate::ui::kit::layout::region;
use crate::ui::kit::plot::fixed;
use crate::ui::kit::slider::dragged_to;
use crate::ui::kit::text::soft_text;
use crate::ui::kit::theme;
use crate::ui::kit::theme::SMALL;
use crate::ui::kit::zoom::figure_sense;

const MOST_POINTS: usize = 200;
const MOST_MARKED_POINTS: usize = 40;

/// First's stones minus Second's, move by move. Returns the step that was clicked.
pub fn show(ui: &mut Ui, mut rect: Rect, replay: &Replay<'_>) -> Option<usize> {
    let (palette, game) = (theme::palette(ui), replay.game);
    let (moves, so_far, at_end) =
        (game.takes().len(), game.position(replay.step).margin(), game.end().margin());
    let (sign, to_come) = (if at_end < so_far { '−' } else { '+' }, grouped((at_end - so_far).abs()));
    let caption =
        format!("Margin: {} so far {sign} {to_come} to come = {}", grouped(so_far), grouped(at_end));
    soft_text(ui, rect.take_top(18.0), &caption, SMALL + 1.0);

    // The margin zigzags with every move, so a long game is sampled only after Second's.
    let stride = if moves <= MOST_POINTS { 1 } else { moves.div_ceil(MOST_POINTS).next_multiple_of(2) };
    let points = (0..moves)
        .step_by(stride)
        .chain([moves])
        .map(|step| [step as f64, game.position(step).margin() as f64])
        .collect_vec();
    let extremes = points
        .iter()
        .map(|point| point[1])
        .fold([0.0_f64; 2], |[least, most], margin| [least.min(margin), most.max(margin)]);
    let room = (0.14 * (extremes[1] - extremes[0])).max(0.5);
    let plot = Plot::new("margin")
        .width(rect.width())
        .height(rect.height())
        .min_size(egui::Vec2::splat(1.0))
        .show_axes([false, true])
        .y_grid_spacer(|input| vec![GridMark { value: 0.0, step_size: input.bounds.1 - input.bounds.0 }])
        .y_axis_formatter(|_, _| "0".into())
        .sense(figure_sense(ui, false))
        .show_grid(false);
    let shown = fixed(plot).show(&mut region(ui, rect, "margin plot"), |plot| {
        let width = moves.max(1) as f64;
        plot.set_plot_bounds_x(-0.02 * width..=1.02 * width);
        plot.set_plot_bounds_y(extremes[0] - room..=extremes[1] + room);
        plot.hline(HLine::new("Level", 0.0).color(palette.border).width(1.5));
        plot.vline(
            VLine::new("Now", replay.step as f64).color(palette.soft_ink).style(LineStyle::dashed_dense()),
        );
        plot.line(Line::new("Margin", points.clone()).color(palette.ink).width(2.0));
        if moves <= MOST_MARKED_POINTS {
            plot.points(Points::new("Moves", points).color(palette.ink).radius(3.0));
        }
        let leader = palette.outcome(replay.solution.rules().outcome(so_far));
        plot.points(Points::new("Now", vec![[replay.step as f64, so_far as f64]]).color(leader).radius(5.5));
    });
    let response = shown.response;
    response.widget_info(|| {
        let [least, most] = extremes.map(|margin| grouped(margin as i64));
        let words = format!("Plot of the margin, move by move. It stays between {least} and {most}.");
        WidgetInfo::labeled(Role::Figure, true, words)
    });
    let pointer = pos2(dragged_to(ui, &response)?, rect.top());
    Some((shown.transform.value_from_position(pointer).x.round() as usize).min(moves))
}
