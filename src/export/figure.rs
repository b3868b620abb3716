//! The window's own figures, laid out on a page with a title.

use emath::{Rect, TSTransform, pos2, vec2};
use itertools::Itertools;

use super::page::Page;
use super::subject::Style;
use super::{ExportError, Subject, View};
use crate::figures::board::{Board, Lit, Replay};
use crate::figures::table::{
    Camera, Detail, Fittings, Focus, Heat, Measures, TableFigure, TableLayout, Trail,
};
use crate::figures::tree::{TreeFigure, TreeLayout};
use crate::figures::{Drawing, Font, Palette, Text};
use crate::solver::{Method, Progress};
use crate::table::{FormulaTables, Shape};
use crate::teaching::lesson::recording::Recording;
use crate::teaching::lesson::trace::Trace;
use crate::teaching::lesson::{FormulaCalls, Program};
use crate::teaching::wording::rule_words::rules_in_words;
use crate::teaching::wording::sentences;
use crate::text::{counted, listed, shortened};

const MARGIN: f32 = 28.0;
const HEADING_HEIGHT: f32 = 92.0;
/// Room for the longest rules on the narrowest page.
const RULES_HEIGHT: f32 = 50.0;
const MOST_LETTERS_OF_A_PROBLEM: usize = 400;
const BOARD_SIZE: emath::Vec2 = vec2(720.0, 320.0);
const NARROWEST: f32 = 560.0;
/// A longer table is a picture without numbers.
const LONGEST_WITH_NUMBERS: usize = 40;
const MOST_CALLS_UNFOLDED: usize = 1_100;
const CALLS_IN_A_FOLDED_TREE: usize = 150;
const PALETTE: Palette = Palette::LIGHT;

impl Subject {
    pub fn page(&self, progress: &Progress) -> Result<Page, ExportError> {
        match (self.style.view, &self.formula) {
            (View::Screen, _) if let Some(picture) = &self.screen => Ok(self.screen_page(picture)),
            (View::Table | View::Screen, _) => self.table_page(progress),
            (View::Game, Some(tables)) => Ok(self.choices_page(tables)),
            (View::Game, None) => Ok(self.game_page()),
            (View::Tree(method @ (Method::Recursion | Method::Memo)), Some(tables)) => {
                let calls = FormulaCalls::new(tables.worked(), method == Method::Memo)?;
                Ok(self.tree_page(&calls, calls.tally(), "Each call shows its indices, and its value."))
            }
            (View::Tree(method), Some(_)) => Err(ExportError::NoSuchTree(method)),
            (View::Tree(_), None) if !self.solution.rules().is_usual() => Err(ExportError::TreeUnderRules),
            (View::Tree(method), None) => {
                let trace = Trace::record(Program::Right(method), self.solution.row())?;
                let calls = counted(trace.calls.len(), "call");
                let work = format!("{}, by the method {method}: {calls}.", method.reading().title());
                Ok(self.tree_page(&trace, work, "Each call shows its piles, and the mover's score."))
            }
        }
    }

    /// The title often gives the answer away, so a figure that holds it back goes without it.
    pub(super) fn shown_title(&self) -> Option<&str> {
        let Style { view, step, has_steps, .. } = self.style;
        let is_midgame = has_steps && view == View::Game && step < self.moves();
        Some(self.title.trim()).filter(|title| !title.is_empty() && !self.style.is_partial() && !is_midgame)
    }

    fn perfect_result(&self) -> String {
        match &self.formula {
            Some(tables) => format!("The answer is {}.", tables.worked().answer),
            None => format!("Perfect play: {}.", sentences::result(self.solution.optimal_game())),
        }
    }

    /// The result of the game whose path is shown.
    pub(super) fn result(&self) -> String {
        let (game, optimal, perfect) = (&self.game, self.solution.optimal_game(), self.perfect_result());
        if self.formula.is_some() || game.takes() == optimal.takes() {
            perfect
        } else {
            format!("Game shown: {}. {perfect}", sentences::scores(game.end()))
        }
    }

    /// The formula's own problem, or else the rules, unless they are the usual ones.
    pub(super) fn problem(&self) -> Option<String> {
        let rules = Some(self.solution.rules()).filter(|rules| !rules.is_usual());
        let own = self.formula.as_ref().and_then(|tables| tables.worked().formula.problem.as_ref());
        own.map(|problem| shortened(problem, MOST_LETTERS_OF_A_PROBLEM)).or(rules.map(rules_in_words))
    }

    /// What is worked on, for a figure that has no title.
    fn inputs(&self) -> String {
        let row = self.solution.row();
        let piles = if (1..=12).contains(&row.len()) { listed(row, 12) } else { counted(row.len(), "pile") };
        let Some(worked) = self.formula.as_ref().map(FormulaTables::worked) else {
            return format!("Stone Game: {piles}");
        };
        let formula = &worked.formula;
        let row = formula.needs_row.then(|| format!("{}: {piles}", formula.row_title));
        let others = Some(formula.statements_of(&worked.inputs.values)).filter(|others| !others.is_empty());
        shortened(&row.into_iter().chain(others).join("; "), 80)
    }

    fn headed_page(&self, content: emath::Vec2, subtitle: String) -> (Page, Rect) {
        let (problem, width) = (self.problem(), content.x.max(NARROWEST));
        let lines_of = |problem: &String| (1.1 * Font::Regular.width(problem, 14.0) / width).ceil();
        let heading_height = HEADING_HEIGHT
            + problem.as_ref().map_or(0.0, |problem| RULES_HEIGHT.max(20.0 * lines_of(problem)));
        let mut page = Page::new(vec2(width + 2.0 * MARGIN, content.y + heading_height + MARGIN), self.fonts);
        let title = self.shown_title().map_or_else(|| self.inputs(), str::to_owned);
        page.users_text(Text::new(title, pos2(MARGIN, 38.0), 24.0, PALETTE.ink).bold().starting(), width);
        let subtitle = Text::new(subtitle, pos2(MARGIN, 68.0), 15.0, PALETTE.soft_ink).starting();
        page.users_figure(|drawing| drawing.text(subtitle.within(width)));
        if let Some(problem) = problem {
            page.paragraph(Text::new(problem, pos2(MARGIN, HEADING_HEIGHT), 14.0, PALETTE.ink), width);
        }
        (page, Rect::from_min_size(pos2(MARGIN, heading_height), vec2(width, content.y)))
    }

    /// The room that the table's figure needs, with all that stands around its cells.
    fn table_size(&self, measures: &Measures, has_inspector: bool) -> emath::Vec2 {
        let (counts, longest) =
            (vec2(measures.size[1] as f32, measures.size[0] as f32), measures.longest_side() as f32);
        let digits = if self.formula.is_some() {
            measures.digits
        } else {
            self.solution.setup().largest_gain().to_string().len()
        };
        let cell_height = (420.0 / longest.max(1.0)).clamp(44.0, 100.0);
        let cells = if measures.longest_side() <= LONGEST_WITH_NUMBERS {
            vec2(cell_height.max(34.0 + 9.0 * digits as f32), cell_height) * counts
        } else {
            (counts * (1_000.0 / longest).min(11.0)).max((44.0 * counts).min(vec2(160.0, 160.0)))
        };
        let fits_the_triangle = measures.shape != Shape::Rectangle && measures.longest_side() >= 8;
        let inspector = if has_inspector && !fits_the_triangle { measures.inspector_size().y } else { 0.0 };
        cells + vec2(130.0, 130.0 + inspector)
    }

    fn table_page(&self, progress: &Progress) -> Result<Page, ExportError> {
        let (table, mask) = (&*self.table(), &self.style.mask());
        let measures = Measures::of(table);
        let has_numbers = measures.longest_side() <= LONGEST_WITH_NUMBERS;
        let explained = self.style.explained.filter(|&cell| has_numbers && table.has_cell(cell));
        // Every step leaves room for the arithmetic, so that the table keeps its size.
        let has_inspector = has_numbers && (explained.is_some() || self.style.has_steps);
        let is_whole = !self.style.is_partial();
        let subtitle = if is_whole { format!("{}. {}", table.title(), self.result()) } else { table.title() };
        let (mut page, bounds) = self.headed_page(self.table_size(&measures, has_inspector), subtitle);
        let fittings = Fittings { has_inspector, has_key: true, ..Fittings::default() };
        let layout = TableLayout::new(bounds, &measures, Camera::default(), fittings);
        let layout = if explained.is_some() { layout } else { layout.without_inspector() };

        let way_down = if self.formula.is_some() { table.way_down() } else { Vec::new() };
        let (heat, trail) = if self.formula.is_some() {
            (Heat::new(table, &layout.grid(), mask), Trail::along(&way_down))
        } else {
            let mut samples = None;
            self.solution.sample_patiently(&layout.grid(), progress, |finer| samples = Some(finer));
            (Heat::sampled(table, &samples.ok_or(ExportError::Cancelled)?, mask), Trail::whole(&self.game))
        };
        let focus = |cell| Focus {
            cell,
            detail: Detail::Arithmetic,
            is_picked: true,
            is_asked: !mask.shows(table, cell),
        };
        let figure = TableFigure {
            table,
            mask,
            heat: Some(&heat),
            trails: &[trail][..usize::from(is_whole && explained.is_none())],
            asked: &[],
            focus: explained.map(focus),
            layout: &layout,
            palette: &PALETTE,
        };
        page.users_figure(|drawing| figure.draw(drawing));
        if !has_numbers {
            let sides = if self.formula.is_some() { "rows or columns" } else { "piles" };
            page.notes.push(format!(
                "The table of more than {LONGEST_WITH_NUMBERS} {sides} is a picture without numbers."
            ));
            page.picture = Some(heat.picture(&PALETTE));
        }
        Ok(page)
    }

    fn screen_page(&self, (place, picture): &(Rect, Drawing)) -> Page {
        let mut page = Page::new(place.size(), self.fonts);
        page.origin = place.min;
        page.users_figure(|drawing| *drawing = picture.clone());
        page
    }

    /// How many moves or choices are shown as made.
    fn step(&self) -> usize {
        if self.style.is_blank { 0 } else { self.style.step.min(self.moves()) }
    }

    fn choices_page(&self, tables: &FormulaTables) -> Page {
        let step = self.step();
        let subtitle = match step {
            _ if step == self.moves() && !self.style.is_partial() => self.result(),
            0 => "Before the first choice.".into(),
            _ => format!("Choice {step}: {}.", shortened(&tables.steps()[step - 1].label, 80)),
        };
        let (mut page, bounds) = self.headed_page(BOARD_SIZE, subtitle);
        page.users_figure(|drawing| Replay { tables, step }.draw(drawing, bounds, &PALETTE));
        page
    }

    fn game_page(&self) -> Page {
        let (game, step) = (&self.game, self.step());
        let position = game.position(step);
        let last_move = step.checked_sub(1).and_then(|step| game.move_at(step));
        let past = last_move.map(|made| {
            format!("Move {step}: {} {}.", made.before.mover, sentences::taking(made, game.setup()))
        });
        let next = match position.is_over() {
            true if self.style.is_partial() => "The game is over.".into(),
            true => format!("{}.", sentences::result(game)),
            false => format!("{} is to move.", position.mover),
        };
        let (mut page, bounds) = self.headed_page(BOARD_SIZE, past.into_iter().chain([next]).join(" "));
        let board = Board { game, step, lit: Lit::Nothing, marked: &[] };
        board.draw(&mut page.drawing, &board.lay_out(bounds), None, &PALETTE);
        page
    }

    fn tree_page(&self, calls: &dyn Recording, work: String, caption: &str) -> Page {
        let open = calls_to_open(calls);
        let layout = TreeLayout::new(calls, 0, |call| open[call]);
        let subtitle =
            if self.style.is_partial() { work } else { format!("{work} {}", self.perfect_result()) };
        let (mut page, bounds) = self.headed_page(layout.size + vec2(0.0, 36.0), subtitle);
        let corner = vec2(bounds.center().x - layout.size.x / 2.0, bounds.top());
        let figure = TreeFigure {
            trace: calls,
            layout: &layout,
            step: calls.span(0).returned_at,
            current: None,
            twins: None,
            shows_values: !self.style.is_partial(),
            shows_future: false,
            transform: TSTransform::from_translation(corner),
            viewport: bounds,
            palette: &PALETTE,
        };
        page.users_figure(|drawing| figure.draw(drawing));
        let legend = format!("{caption}    {}", TreeFigure::legend(calls, layout.has_folds()));
        let legend = Text::new(legend, bounds.left_bottom() - vec2(0.0, 6.0), 14.0, PALETTE.soft_ink);
        page.drawing.text(legend.starting().within(bounds.width()));
        if layout.has_folds() {
            let count = counted(calls.count(), "call");
            page.notes.push(format!("The tree has {count}, so its lower levels are folded."));
        }
        page
    }
}

/// For each call, whether its children are drawn: all of a small tree, the top levels of a large one.
fn calls_to_open(calls: &dyn Recording) -> Vec<bool> {
    let mut open = vec![calls.count() <= MOST_CALLS_UNFOLDED; calls.count()];
    let (mut level, mut drawn) = (vec![0], 1);
    loop {
        let below: Vec<usize> = level.iter().flat_map(|&call| calls.children(call)).collect();
        drawn += below.len();
        if below.is_empty() || drawn > CALLS_IN_A_FOLDED_TREE {
            return open;
        }
        level.iter().for_each(|&call| open[call] = true);
        level = below;
    }
}
