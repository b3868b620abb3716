//! The last step: the work of each method, and the one-pass method step by step.

use std::mem::replace;

use egui::{Align2, Id, Rect, RichText, Ui, vec2};
use egui_plot::{GridMark, Line, LineStyle, Plot, PlotPoint, VLine};

use super::showing::Showing;
use crate::{
    figures::{Cut, Drawing, Font, Text},
    solver::{Method, Solution},
    teaching::{
        listing::{self, Mark},
        odd_or_even, one_pass, work,
    },
    text::{counted, grouped, listed, signed},
    ui::{
        kit::{
            controls::choice,
            layout::{card, region, strip},
            painter::paint,
            plot::fixed,
            text::fitted,
            theme::{self, BODY, CONTROL_HEIGHT},
        },
        state::{command::Command, scene::Scene},
        views::{code, shorter_row::offer_shorter_row},
    },
};

const PILES_PLOTTED: usize = 30;
const POWERS_PLOTTED: f64 = 9.6;

const COUNTS_SHARE: f32 = 0.32;
const WIDEST_COUNTS: f32 = 440.0;
const ODD_OR_EVEN_SHARE: f32 = 0.3;
const TALLEST_COUNT: f32 = 34.0;
const CODE_SHARE: f32 = 0.62;

pub struct Beyond {
    shows_one_pass: bool,
    /// Whether it was between its start and its question in the last frame.
    was_stepping: bool,
    odd_or_even: String,
    /// Empty if the row is too long to step through.
    moments: Vec<one_pass::Moment>,
}

impl Beyond {
    pub fn new(solution: &Solution) -> Self {
        let row = solution.row();
        let moments = if row.len() <= one_pass::MOST_PILES { one_pass::record(row) } else { Vec::new() };
        Self { shows_one_pass: false, was_stepping: false, odd_or_even: odd_or_even(solution), moments }
    }

    pub fn show(&mut self, ui: &mut Ui, mut showing: Showing<'_>, is_asking: bool, scene: &mut Scene<'_>) {
        // The clicker steps the one-pass method as its demonstration, and then returns to the plot.
        let step = showing.playhead.fit(self.moments.len().saturating_sub(1));
        let is_stepping = step > 0 && !is_asking;
        if replace(&mut self.was_stepping, is_stepping) != is_stepping {
            self.shows_one_pass = is_stepping;
        }
        self.shows_one_pass ^= scene.was_given(Command::NextView);
        let rect = &mut showing.rect;
        let tabs = &mut strip(ui, rect.cut_top(CONTROL_HEIGHT), "beyond");
        choice(
            tabs,
            &mut self.shows_one_pass,
            [(false, "Work of the five methods"), (true, "The one-pass method")],
        );
        let piles = scene.document.row().len();
        let controls = showing.controls.map(|rect| card(ui, rect));
        let narration = self.moments.get(step).map_or("", |moment| &moment.narration);
        showing.playhead.show_controls(ui, controls, narration, scene.commands);
        let mut rect = *rect;
        if !self.shows_one_pass {
            let mut counts = card(ui, rect.cut_right((COUNTS_SHARE * rect.width()).min(WIDEST_COUNTS)));
            show_plot(ui, card(ui, rect), piles);
            let palette = theme::palette(ui);
            fitted(
                ui,
                counts.cut_bottom(ODD_OR_EVEN_SHARE * counts.height()),
                if showing.hides_result { "" } else { &self.odd_or_even },
                Font::Regular,
                BODY + 1.0,
                palette.ink,
            );
            let height = (counts.height() / 6.0).min(TALLEST_COUNT);
            fitted(
                ui,
                counts.take_top(height),
                &format!("On {}", counted(piles, "pile")),
                Font::Bold,
                19.0,
                palette.ink,
            );
            for method in Method::ALL {
                let words = format!("{}: {}", title(method), work::in_words(method, piles));
                fitted(ui, counts.take_top(height), &words, Font::Regular, 18.0, colour(ui, method));
            }
            return;
        }

        let Some(moment) = self.moments.get(step) else {
            let why = format!(
                "This takes {}. It can be shown step by step on up to {} piles.",
                work::in_words(Method::Linear, piles),
                one_pass::MOST_PILES
            );
            return offer_shorter_row(ui, card(ui, rect), &why, &[12, one_pass::MOST_PILES], scene);
        };
        if showing.shows_code {
            let width =
                code::card_width(listing::ONE_PASS, rect.width(), scene.form).max(CODE_SHARE * rect.width());
            code::show(
                ui,
                card(ui, rect.cut_left(width)),
                scene.form,
                listing::ONE_PASS,
                Some(moment.mark),
                &[("lead", signed(moment.lead))],
            );
        }
        show_stack(ui, card(ui, rect), moment);
    }
}

fn title(method: Method) -> &'static str {
    match method {
        Method::Recursion => "Recursion",
        Method::Memo => "Memo",
        Method::TwoMove => "Two-move",
        Method::Table => "Table",
        Method::Linear => "One pass",
    }
}

fn colour(ui: &Ui, method: Method) -> egui::Color32 {
    let palette = theme::palette(ui);
    match method {
        Method::Recursion => palette.bad,
        Method::Memo => palette.players.first,
        Method::TwoMove => palette.keyword,
        Method::Table => palette.highlight_ink,
        Method::Linear => palette.good,
    }
}

fn show_plot(ui: &mut Ui, rect: Rect, piles: usize) {
    let (palette, colours) = (theme::palette(ui), Method::ALL.map(|method| colour(ui, method)));
    let plot = Plot::new("work")
        .width(rect.width())
        .height(rect.height())
        .x_axis_label("piles")
        .y_axis_label("work, on a log scale")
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
        plot.set_plot_bounds_x(0.0..=PILES_PLOTTED as f64 + 6.0);
        plot.set_plot_bounds_y(-0.3..=POWERS_PLOTTED + 0.3);
        if piles <= PILES_PLOTTED {
            plot.vline(
                VLine::new("This row", piles as f64).color(palette.soft_ink).style(LineStyle::dashed_dense()),
            );
        }
        // The three quadratic methods end close together, so their names are spread apart.
        for ((method, colour), lift) in
            Method::ALL.into_iter().zip(colours).zip([0.0, 0.75, 0.05, -0.35, -0.15])
        {
            let points: Vec<[f64; 2]> =
                (1..=PILES_PLOTTED).map(|piles| [piles as f64, work::steps(method, piles).log10()]).collect();
            let end = PlotPoint::new(PILES_PLOTTED as f64 + 0.4, points[points.len() - 1][1] + lift);
            let style = if method == Method::TwoMove { LineStyle::dashed_loose() } else { LineStyle::Solid };
            plot.line(Line::new(title(method), points).color(colour).width(2.5).style(style));
            plot.text(
                egui_plot::Text::new(title(method), end, RichText::new(title(method)).size(BODY))
                    .color(colour)
                    .anchor(Align2::LEFT_CENTER),
            );
        }
    });
    shown.response.accessible_name("Plot of work against the number of piles");
}

/// The entries as bars, so that peaks and the final valley can be seen.
fn show_stack(ui: &mut Ui, mut rect: Rect, moment: &one_pass::Moment) {
    let (palette, entries) = (theme::palette(ui), &moment.entries);
    let heading = format!("The stack. First's lead so far: {}", signed(moment.lead));
    fitted(ui, rect.cut_top(24.0), &heading, Font::Bold, BODY + 2.0, palette.ink);
    let (least, most) =
        entries.iter().fold((0, 1), |(least, most), &entry| (entry.min(least), entry.max(most)));
    let (labels, width) = (rect.take_bottom(24.0), (rect.width() / entries.len().max(1) as f32).min(64.0));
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
