//! Stepping through a program: its code, its calls, its table and the row, all at one step.

use egui::{Id, Rect, Ui};

use super::layout::HEIGHT_FOR_AN_INSPECTOR;
use super::showing::{Running, Showing};
use crate::figures::table::Detail;
use crate::figures::{Cut, Font};
use crate::game::{Row, Stones};
use crate::solver::{Method, Solution};
use crate::table::{Cell, GameTable, Mask};
use crate::teaching::lesson::trace::{TooLongToTrace, Trace};
use crate::teaching::lesson::{Demonstration, Pane, Program, work};
use crate::text::{counted, grouped};
use crate::ui::kit::cache::Cache;
use crate::ui::kit::layout::card;
use crate::ui::kit::text::{bold_text, fitted};
use crate::ui::kit::theme;
use crate::ui::kit::theme::{BODY, LINE_HEIGHT};
use crate::ui::state::scene::Scene;
use crate::ui::views::call_list::CallList;
use crate::ui::views::call_tree::CallTree;
use crate::ui::views::code;
use crate::ui::views::heatmap::{Heatmap, TableView};

/// From this width on, the memo stands beside the tree.
const WIDTH_FOR_TWO_PANES: f32 = 600.0;

const MEMO_SHARE: f32 = 0.42;
const WRONG_RESULT_HEIGHT: f32 = 2.0 * LINE_HEIGHT;
const TABLE: &str = "trace table";

pub struct Tracing {
    program: Program,
    trace: Result<Trace, TooLongToTrace>,
    /// By step.
    mask: Cache<usize, Mask>,
    tree: CallTree,
    list: CallList,
    heatmap: Heatmap,
}

impl Tracing {
    pub fn new(program: Program, row: &Row) -> Self {
        let trace = Trace::record(program, row);
        Self {
            program,
            trace,
            mask: Cache::default(),
            tree: CallTree::default(),
            list: CallList::default(),
            heatmap: Heatmap::default(),
        }
    }

    fn show_panes(&mut self, ui: &mut Ui, mut rect: Rect, pane: Pane, step: usize, scene: &Scene<'_>) {
        let Ok(trace) = &self.trace else { return };
        let is_beside = pane == Pane::Tree && self.program.has_memo() && rect.width() >= WIDTH_FOR_TWO_PANES;
        let table = if is_beside {
            Some(rect.cut_right(MEMO_SHARE * rect.width()))
        } else {
            (pane == Pane::Table).then_some(rect)
        };
        match pane {
            Pane::Tree => self.tree.show(ui, rect, trace, step, scene.form),
            Pane::Calls => self.list.show(ui, rect, trace, step, &mut self.tree.selected),
            Pane::Table => {}
        }
        if let Some(table) = table {
            let mask = self.mask.get(step, || trace.mask(step));
            let is_table = self.program.method() == Method::Table;
            let view = TableView {
                resting: trace.at(step).and_then(|(call, _)| Cell::of(trace.calls[call].range)),
                detail: if is_table { Detail::Arithmetic } else { Detail::Subject },
                is_asking: step < trace.last_step(),
                has_inspector: is_table && table.height() > HEIGHT_FOR_AN_INSPECTOR,
                leaves_keyboard: scene.is_presenting(),
                ..TableView::new(
                    Id::unique(TABLE),
                    GameTable::shared(scene.solution, self.program.method().reading()),
                    mask,
                    scene.commands,
                )
            };
            let clicked = self.heatmap.show(ui, table, &view).activated;
            let call =
                clicked.and_then(|cell| trace.calls.iter().position(|call| call.range == cell.range()));
            self.tree.selected = call.or(self.tree.selected);
        }
    }
}

impl Running for Tracing {
    fn show(&mut self, ui: &mut Ui, mut showing: Showing<'_>, scene: &mut Scene<'_>) {
        let trace = match &self.trace {
            Ok(trace) => trace,
            Err(why) => {
                return showing.offer_shorter_row(
                    ui,
                    &why.to_string(),
                    &[4, self.program.most_piles()],
                    scene,
                );
            }
        };
        let step = showing.playhead.fit(trace.last_step());
        showing.playhead.prefer_stops(&trace.steps_that_solve_a_range);
        let listing = self.program.listing();
        let mut code = showing.shows_code.then(|| showing.code_card(ui, listing, scene.form));
        let mut rect = card(ui, showing.rect);
        if self.program.is_wrong() {
            let place = code.as_mut().unwrap_or(&mut rect).cut_bottom(WRONG_RESULT_HEIGHT);
            show_wrong_result(ui, place, showing.has_ended.then(|| trace.result()), scene.solution);
        } else if self.program.method() != Method::Table {
            bold_text(ui, rect.take_top(LINE_HEIGHT), &tally(trace, step), BODY);
        }
        if let Some(code) = code {
            code::show(ui, code, scene.form, listing, trace.mark(step), &trace.variables(step));
        }
        let range = trace.at(step).map(|(call, _)| trace.calls[call].range);
        let invitation = if step == 0 { " Step forward, or press Watch." } else { "" };
        let narration = trace.narration(step) + invitation;

        if let Demonstration::Trace(_, pane) = showing.demonstration {
            self.show_panes(ui, rect, pane, step, scene);
        }
        showing.show_controls(ui, range, &narration, scene);
    }
}

fn tally(trace: &Trace, step: usize) -> String {
    let tally = trace.tally(step);
    let calls = counted(tally.calls, "call");
    match trace.program {
        Program::Right(Method::Memo) => format!(
            "{calls}, {} in the memo, {} calls saved",
            grouped(tally.entries),
            work::large_count(tally.saved)
        ),
        Program::Right(Method::TwoMove) => format!("{calls}, {} in the memo", grouped(tally.entries)),
        _ => format!("{calls}, {}", counted(tally.repeats, "repeat")),
    }
}

/// `result` is `None` until the code has returned.
fn show_wrong_result(ui: &mut Ui, mut rect: Rect, result: Option<Stones>, solution: &Solution) {
    let (palette, right) = (theme::palette(ui), solution.scores().first);
    let Some(result) = result else {
        bold_text(ui, rect, "What will this code return?", 17.0);
        return;
    };
    let verdict = if result == right { "which is right only by luck" } else { "which is wrong" };
    let returns = format!("✗ This code returns {}, {verdict}.", grouped(result));
    fitted(ui, rect.take_top(LINE_HEIGHT), &returns, Font::Bold, 17.0, palette.bad);
    fitted(ui, rect, &format!("✓ First's best score is {}.", grouped(right)), Font::Bold, 17.0, palette.good);
}
