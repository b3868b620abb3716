//! Stepping through a program: its code, its calls, its table and the row, all at one step.

use egui::{Id, Rect, Ui};

use super::{
    layout::{HEIGHT_FOR_AN_INSPECTOR, SteppingLayout},
    playhead::Playhead,
};
use crate::{
    figures::{Cut, Font, table::Detail},
    game::Row,
    solver::{Method, Solution},
    teaching::{
        Mask, Program,
        lesson::Pane,
        listing,
        trace::{TooLongToTrace, Trace},
        work,
    },
    text::{counted, grouped},
    ui::{
        kit::{
            cache::Cache,
            controls::{choice, next_of},
            layout::{card, strip},
            text::fitted,
            theme::{self, BODY, CONTROL_HEIGHT, LINE_HEIGHT, SMALL},
        },
        state::{command::Command, scene::Scene},
        views::{
            board::show_range,
            call_list::CallList,
            call_tree::CallTree,
            code,
            heatmap::{Heatmap, TableView},
            shorter_row::offer_shorter_row,
        },
    },
};

/// From this width on, the memo stands beside the tree.
const WIDTH_FOR_TWO_PANES: f32 = 600.0;
const MEMO_SHARE: f32 = 0.42;
const WRONG_RESULT_HEIGHT: f32 = 2.0 * LINE_HEIGHT;
const TABLE: &str = "trace table";

pub struct Tracing {
    program: Program,
    trace: Result<Trace, TooLongToTrace>,
    pane: Pane,
    /// By step.
    mask: Cache<usize, Mask>,
    tree: CallTree,
    list: CallList,
    heatmap: Heatmap,
}

impl Tracing {
    pub fn new(program: Program, pane: Pane, row: &Row) -> Self {
        let trace = Trace::record(program, row);
        Self {
            program,
            trace,
            pane,
            mask: Cache::default(),
            tree: CallTree::default(),
            list: CallList::default(),
            heatmap: Heatmap::default(),
        }
    }

    fn panes(&self) -> &'static [(Pane, &'static str)] {
        let all = &[
            (Pane::Comparison, "Side by side"),
            (Pane::Tree, "Call tree"),
            (Pane::Calls, "Calls"),
            (Pane::Table, "Memo"),
        ];
        match self.program {
            Program::TwoMove => all,
            Program::Memo => &all[1..],
            Program::Table => &[],
            _ => &all[1..3],
        }
    }

    pub fn show(
        &mut self,
        ui: &mut Ui,
        rect: Rect,
        playhead: &mut Playhead,
        shows_code: bool,
        scene: &mut Scene<'_>,
    ) {
        let (listing, row) = (self.program.listing(), scene.document.row());
        let has_code = shows_code || self.pane == Pane::Comparison;
        let layout = SteppingLayout::new(rect, has_code.then(|| code::card_width(listing, rect.width())));
        let controls = card(ui, layout.controls);
        let step = playhead.fit(ui, self.trace.as_ref().map_or(0, Trace::last_step));
        let mark = self.trace.as_ref().ok().and_then(|trace| trace.mark(step));
        if let Some(rect) = layout.code {
            let mut code = card(ui, rect);
            if self.pane == Pane::Comparison {
                show_counts(ui, code.cut_top(CONTROL_HEIGHT), "Terse", Method::TwoMove, row.len());
            }
            if let Some(trace) = self.trace.as_ref().ok().filter(|_| self.program.is_wrong()) {
                show_wrong_result(ui, code.cut_bottom(WRONG_RESULT_HEIGHT), trace, scene.solution);
            }
            code::show(
                ui,
                code,
                listing,
                mark,
                &self.trace.as_ref().map(|trace| trace.variables(step)).unwrap_or_default(),
            );
        }

        let mut rect = card(ui, layout.figure);
        let panes = self.panes();
        let mut header = if panes.is_empty() { Rect::ZERO } else { rect.cut_top(CONTROL_HEIGHT) };
        if !panes.is_empty() {
            if scene.was_given(Command::NextView) {
                self.pane = next_of(&panes.iter().map(|&(pane, _)| pane).collect::<Vec<_>>(), self.pane);
            }
            let tabs = &mut strip(ui, header, "panes");
            choice(tabs, &mut self.pane, panes.iter().copied());
            header.cut_left(tabs.min_rect().width() + 4.0);
        }
        if self.pane == Pane::Comparison {
            show_counts(ui, header, "Readable", Method::Memo, row.len());
            code::show(ui, rect, listing::MEMO, mark, &[]);
        }
        let trace = match &self.trace {
            Ok(trace) => trace,
            Err(why) => {
                let place = if self.pane == Pane::Comparison { controls } else { rect };
                if self.pane != Pane::Comparison {
                    show_range(ui, controls, row, row.range());
                }
                return offer_shorter_row(
                    ui,
                    place,
                    &why.to_string(),
                    &[4, self.program.most_piles()],
                    scene,
                );
            }
        };

        let current = trace.at(step).map(|(call, _)| trace.calls[call].range);
        if self.pane != Pane::Comparison && !panes.is_empty() {
            let tally = tally(trace, step);
            let is_one_line = Font::Bold.width(&tally, SMALL) < header.width();
            let place = header.shrink2(egui::vec2(0.0, if is_one_line { 4.0 } else { -2.0 }));
            fitted(ui, place, &tally, Font::Bold, BODY, theme::palette(ui).ink);
        }
        if self.program.is_wrong() && !shows_code {
            show_wrong_result(ui, rect.cut_bottom(WRONG_RESULT_HEIGHT), trace, scene.solution);
        }
        let beside =
            self.pane == Pane::Tree && self.program.has_memo() && rect.width() >= WIDTH_FOR_TWO_PANES;
        let table = if beside {
            Some(rect.cut_right(MEMO_SHARE * rect.width()))
        } else {
            (self.pane == Pane::Table).then_some(rect)
        };
        match self.pane {
            Pane::Tree => self.tree.show(ui, rect, trace, step),
            Pane::Calls => self.list.show(ui, rect, trace, step, &mut self.tree.selected),
            Pane::Table | Pane::Comparison => {}
        }
        if let Some(table) = table {
            let mask = self.mask.get(step, || trace.mask(step));
            let is_table = self.program == Program::Table;
            let view = TableView {
                resting: current,
                detail: if is_table { Detail::Arithmetic } else { Detail::Piles },
                is_asking: step < trace.last_step(),
                has_inspector: is_table && table.height() > HEIGHT_FOR_AN_INSPECTOR,
                ..TableView::new(
                    Id::unique(TABLE),
                    scene.solution.clone(),
                    self.program.reading(),
                    mask,
                    scene.commands,
                )
            };
            self.tree.selected = self.heatmap.show(ui, table, &view).activated.or(self.tree.selected);
        }

        let (stones, controls) = layout.stones_and_controls();
        show_range(ui, stones, row, current.unwrap_or_default());
        let invitation =
            if step == 0 && trace.last_step() > 0 { " Press Play, or Right for one step." } else { "" };
        playhead.show_controls(ui, controls, &(trace.narration(step) + invitation), scene.commands);
    }
}

fn tally(trace: &Trace, step: usize) -> String {
    let tally = trace.tally(step);
    let calls = counted(tally.calls, "call");
    match trace.program {
        Program::Memo => format!(
            "{calls}, {} in the memo, {} calls saved",
            grouped(tally.entries),
            work::large_count(tally.saved)
        ),
        Program::TwoMove => format!("{calls}, {} in the memo", grouped(tally.entries)),
        _ => format!("{calls}, {}", counted(tally.repeats, "repeat")),
    }
}

fn show_counts(ui: &mut Ui, rect: Rect, name: &str, method: Method, piles: usize) {
    let counts = format!(
        "{name}: {}, {} in the memo",
        work::in_words(method, piles),
        grouped(work::entries(method, piles))
    );
    fitted(ui, rect, &counts, Font::Bold, SMALL + 3.0, theme::palette(ui).ink);
}

fn show_wrong_result(ui: &mut Ui, mut rect: Rect, trace: &Trace, solution: &Solution) {
    let (palette, result, right) = (theme::palette(ui), trace.result(), solution.scores().first);
    let verdict = if result == right { "which is right only by luck" } else { "which is wrong" };
    fitted(
        ui,
        rect.take_top(LINE_HEIGHT),
        &format!("✗ This code returns {}, {verdict}.", grouped(result)),
        Font::Bold,
        17.0,
        palette.bad,
    );
    fitted(ui, rect, &format!("✓ First's best score is {}.", grouped(right)), Font::Bold, 17.0, palette.good);
}
