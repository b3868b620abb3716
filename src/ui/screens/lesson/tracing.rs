//! Stepping through a program: its code, its calls, its table and the row, all at one step.

use egui::{Id, Rect, Ui, vec2};
use itertools::Itertools;

use super::{layout::HEIGHT_FOR_AN_INSPECTOR, showing::Showing};
use crate::{
    figures::{Cut, Font, GAP, table::Detail},
    game::{Row, Stones},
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
            call_list::CallList,
            call_tree::{CallTree, TreeView},
            code,
            heatmap::{Heatmap, TableView},
            shorter_row::offer_shorter_row,
        },
    },
};

/// From this width on, the memo stands beside the tree.
const WIDTH_FOR_TWO_PANES: f32 = 600.0;
/// In less room beside the tabs, the counts get a line of their own.
const WIDTH_FOR_A_TALLY: f32 = 330.0;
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

    pub fn show(&mut self, ui: &mut Ui, mut showing: Showing<'_>, scene: &mut Scene<'_>) {
        let step = showing.playhead.fit(self.trace.as_ref().map_or(0, Trace::last_step));
        let trace = self.trace.as_ref().ok();
        let mark = trace.and_then(|trace| trace.mark(step));
        let wrong_result = trace
            .filter(|_| self.program.is_wrong())
            .map(|trace| (!showing.hides_result).then(|| trace.result()));
        let (listing, piles) = (self.program.listing(), scene.solution.row().len());
        if showing.shows_code || self.pane == Pane::Comparison {
            let mut code = showing.code_card(ui, listing, scene.form);
            if self.pane == Pane::Comparison {
                show_counts(ui, code.cut_top(CONTROL_HEIGHT), "Terse", Method::TwoMove, piles);
            }
            if let Some(result) = wrong_result {
                show_wrong_result(ui, code.cut_bottom(WRONG_RESULT_HEIGHT), result, scene.solution);
            }
            code::show(
                ui,
                code,
                scene.form,
                listing,
                mark,
                &trace.map(|trace| trace.variables(step)).unwrap_or_default(),
            );
        }

        let mut rect = card(ui, showing.rect);
        if let Some(result) = wrong_result.filter(|_| !showing.shows_code) {
            show_wrong_result(ui, rect.cut_bottom(WRONG_RESULT_HEIGHT), result, scene.solution);
        }
        self.show_header(ui, &mut rect, step, scene);
        match &self.trace {
            Err(why) if self.pane != Pane::Comparison => {
                offer_shorter_row(ui, rect, &why.to_string(), &[4, self.program.most_piles()], scene)
            }
            _ if self.pane == Pane::Comparison => code::show(ui, rect, scene.form, listing::MEMO, mark, &[]),
            _ => self.show_panes(ui, rect, step, scene),
        }

        let (range, narration) = match &self.trace {
            Ok(trace) => {
                let invitation = if step == 0 && trace.last_step() > 0 {
                    " Press Play, or Right for one step."
                } else {
                    ""
                };
                (
                    trace.at(step).map(|(call, _)| trace.calls[call].range).unwrap_or_default(),
                    trace.narration(step) + invitation,
                )
            }
            Err(why) => (scene.solution.row().range(), why.to_string()),
        };
        showing.show_controls(ui, range, &narration, scene);
    }

    /// The tabs and the counts, which it cuts off the top of `rect`.
    fn show_header(&mut self, ui: &mut Ui, rect: &mut Rect, step: usize, scene: &Scene<'_>) {
        let panes = self.panes();
        if panes.is_empty() {
            return;
        }
        if scene.was_given(Command::NextView) {
            self.pane = next_of(&panes.iter().map(|&(pane, _)| pane).collect_vec(), self.pane);
        }
        let mut header = rect.cut_top(CONTROL_HEIGHT);
        let tabs = &mut strip(ui, header, "panes");
        choice(tabs, &mut self.pane, panes.iter().copied());
        header.cut_left(tabs.min_rect().width() + GAP / 2.0);
        if self.pane == Pane::Comparison {
            show_counts(ui, header, "Readable", Method::Memo, scene.solution.row().len());
        } else if let Ok(trace) = &self.trace {
            let place = if header.width() < WIDTH_FOR_A_TALLY {
                rect.take_top(LINE_HEIGHT)
            } else {
                header.shrink2(vec2(0.0, GAP / 2.0))
            };
            fitted(ui, place, &tally(trace, step), Font::Bold, BODY, theme::palette(ui).ink);
        }
    }

    fn show_panes(&mut self, ui: &mut Ui, mut rect: Rect, step: usize, scene: &Scene<'_>) {
        let Ok(trace) = &self.trace else { return };
        let is_beside =
            self.pane == Pane::Tree && self.program.has_memo() && rect.width() >= WIDTH_FOR_TWO_PANES;
        let table = if is_beside {
            Some(rect.cut_right(MEMO_SHARE * rect.width()))
        } else {
            (self.pane == Pane::Table).then_some(rect)
        };
        match self.pane {
            Pane::Tree => self.tree.show(
                ui,
                rect,
                &TreeView { trace, step, shows_future: scene.hides_answers(), form: scene.form },
            ),
            Pane::Calls => self.list.show(ui, rect, trace, step, &mut self.tree.selected),
            Pane::Table | Pane::Comparison => {}
        }
        if let Some(table) = table {
            let mask = self.mask.get(step, || trace.mask(step));
            let is_table = self.program == Program::Table;
            let view = TableView {
                resting: trace.at(step).map(|(call, _)| trace.calls[call].range),
                detail: if is_table { Detail::Arithmetic } else { Detail::Piles },
                is_asking: step < trace.last_step(),
                has_inspector: is_table && table.height() > HEIGHT_FOR_AN_INSPECTOR,
                leaves_keyboard: scene.is_presenting(),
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

/// `result` is `None` while it is hidden.
fn show_wrong_result(ui: &mut Ui, mut rect: Rect, result: Option<Stones>, solution: &Solution) {
    let (palette, right) = (theme::palette(ui), solution.scores().first);
    let Some(result) = result else {
        fitted(ui, rect, "What will this code return?", Font::Bold, 17.0, palette.ink);
        return;
    };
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
