//! The work of each method against the number of piles.

use egui::{Align2, Rect, RichText, Ui};
use egui_plot::{GridMark, LineStyle, Plot, VLine};

use super::showing::{Running, Showing};
use crate::figures::{Cut, Font};
use crate::solver::Method;
use crate::teaching::lesson::work;
use crate::text::{counted, grouped};
use crate::ui::kit::layout::{card, region};
use crate::ui::kit::plot::fixed;
use crate::ui::kit::text::{bold_text, fitted};
use crate::ui::kit::theme;
use crate::ui::state::scene::Scene;
use egui_plot::{Line, PlotPoint};

const PILES_PLOTTED: usize = 30;
const POWERS_PLOTTED: f64 = 9.6;
const LABELS_WIDTH: f64 = 120.0;
const COUNTS_SHARE: f32 = 0.32;
const WIDEST_COUNTS: f32 = 440.0;
const TALLEST_COUNT: f32 = 44.0;

pub struct WorkPlot;

impl Running for WorkPlot {
    fn show(&mut self, ui: &mut Ui, showing: Showing<'_>, scene: &mut Scene<'_>) {
        let (mut rect, piles) = (showing.rect, scene.solution.row().len());
        showing.playhead.fit(0);
        let mut counts = card(
            ui,
            showing.aside.unwrap_or_else(|| rect.cut_right((COUNTS_SHARE * rect.width()).min(WIDEST_COUNTS))),
        );
        show_plot(ui, card(ui, rect), piles);

        let height = (counts.height() / 6.0).min(TALLEST_COUNT);
        let heading = format!("On {}", counted(piles, "pile"));
        bold_text(ui, counts.take_top(height), &heading, 21.0);
        for method in Method::ALL {
            let words = format!("{}: {}", title(method), work::in_words(method, piles));
            fitted(ui, counts.take_top(height), &words, Font::Regular, 20.0, colour(ui, method));
        }
    }
}

fn title(method: Method) -> &'static str {
    match method {
        Method::Recursion => "Recursion",
        Method::Memo => "Memo",
        Method::TwoMove => "Terse",
        Method::Table => "Table",
        Method::Linear => "One pass",
    }
}

fn colour(ui: &Ui, method: Method) -> egui::Color32 {
    let palette = theme::palette(ui);
    match method {
        Method::Recursion => palette.ink,
        Method::Memo => palette.players.first,
        Method::TwoMove => palette.keyword,
        Method::Table => palette.players.second,
        Method::Linear => palette.good,
    }
}

fn show_plot(ui: &mut Ui, rect: Rect, piles: usize) {
    let (palette, colours) = (theme::palette(ui), Method::ALL.map(|method| colour(ui, method)));
    let text_size = theme::body(ui);
    let plot = Plot::new("work")
        .width(rect.width())
        .height(rect.height())
        .x_axis_label("piles")
        .y_axis_label("steps of work")
        .x_grid_spacer(|_| {
            (0..=PILES_PLOTTED)
                .step_by(5)
                .map(|piles| GridMark { value: piles as f64, step_size: 10.0 })
                .collect()
        })
        .y_grid_spacer(|_| {
            (0..=9).step_by(3).map(|power| GridMark { value: f64::from(power), step_size: 9.0 }).collect()
        })
        .y_axis_formatter(|mark, _| grouped(10_u64.pow(mark.value as u32)))
        .y_axis_min_width(100.0)
        .grid_color(palette.border);
    let shown = fixed(plot).show(&mut region(ui, rect, "work plot"), |plot| {
        plot.set_plot_bounds_x(
            0.0..=PILES_PLOTTED as f64 * (1.0 + LABELS_WIDTH / f64::from(rect.width() - 230.0).max(1.0)),
        );
        plot.set_plot_bounds_y(-0.3..=POWERS_PLOTTED + 0.3);
        if piles <= PILES_PLOTTED {
            plot.vline(
                VLine::new("This row", piles as f64).color(palette.soft_ink).style(LineStyle::dashed_dense()),
            );
        }
        // The three quadratic methods end close together, so each name is tied to its curve.
        for ((method, colour), lift) in Method::ALL.into_iter().zip(colours).zip([0.0, 0.8, 0.0, -0.6, -0.2])
        {
            let points: Vec<[f64; 2]> =
                (1..=PILES_PLOTTED).map(|piles| [piles as f64, work::steps(method, piles).log10()]).collect();
            let [last_piles, last_work] = points[points.len() - 1];
            let end = PlotPoint::new(last_piles + 1.5, last_work + lift);
            plot.line(
                Line::new(title(method), vec![[last_piles, last_work], [end.x - 0.2, end.y]])
                    .color(colour)
                    .width(1.0),
            );
            let style = if method == Method::TwoMove { LineStyle::dashed_loose() } else { LineStyle::Solid };
            plot.line(Line::new(title(method), points).color(colour).width(2.5).style(style));
            plot.text(
                egui_plot::Text::new(title(method), end, RichText::new(title(method)).size(text_size))
                    .color(colour)
                    .anchor(Align2::LEFT_CENTER),
            );
        }
    });
    shown.response.accessible_name("Plot of work against the number of piles");
}
