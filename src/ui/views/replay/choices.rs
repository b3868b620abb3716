//! The replay of a formula: its choices, one by one.

use egui::{Id, Rect, RichText, Ui};

use crate::figures::board::Replay;
use crate::figures::{Cut, Drawing};
use crate::table::FormulaTables;
use crate::text::grouped;
use crate::ui::kit::layout::strip_from_right;
use crate::ui::kit::painter::paint;
use crate::ui::kit::speech::aloud;
use crate::ui::kit::text::{heading, plain_text};
use crate::ui::kit::theme;
use crate::ui::kit::theme::{BODY, LINE_HEIGHT};
use crate::ui::state::scene::Scene;
use crate::ui::views::transport::Transport;

pub fn show_choices(
    ui: &mut Ui,
    mut rect: Rect,
    tables: &FormulaTables,
    transport: &mut Transport,
    scene: &mut Scene<'_>,
) {
    let (palette, steps, step) = (theme::palette(ui), tables.steps(), scene.document.step());
    let header = rect.cut_top(LINE_HEIGHT);
    heading(ui, header, "The choices");
    // How many there are may be the answer.
    if scene.curtain.shows_verdict() {
        let counter = format!("{} of {}", grouped(step), grouped(steps.len()));
        strip_from_right(ui, header, "choices counter").label(RichText::new(counter).small().weak());
    }
    let controls = rect.cut_bottom(Transport::height(rect.width(), scene.form));
    let words = match step.checked_sub(1).map(|last| &steps[last]) {
        Some(last) => match tables.worked().formula.name_of(last.subproblem) {
            cell if last.label.starts_with(&cell) => last.label.clone(),
            cell => format!("At {cell}: {}", last.label),
        },
        None if steps.is_empty() && scene.curtain.shows_verdict() => "This answer has no choices.".into(),
        None => "Read back from the answer.".into(),
    };
    let place = rect.cut_bottom(if scene.is_projected() { 1.0 } else { 2.0 } * LINE_HEIGHT);
    plain_text(&mut aloud(ui), place, &words, BODY + 2.0);
    let mut drawing = Drawing::default();
    Replay { tables, step }.draw(&mut drawing, rect, palette);
    paint(ui, Id::unique("choices"), drawing, None);
    let last = if scene.curtain.shows_verdict() { steps.len() } else { 0 };
    scene.go_to(transport.show(ui, controls, step.min(last), last, scene.commands));
}
