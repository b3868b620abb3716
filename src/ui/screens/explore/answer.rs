//! Who wins the game, or what a formula answers.

use egui::{Rect, Ui};

use crate::figures::Font;
use crate::teaching::wording::sentences;
use crate::ui::kit::form::Form;
use crate::ui::kit::theme;
use crate::ui::kit::theme::BODY;
use crate::ui::state::scene::Scene;
use crate::ui::views::verdict;
use crate::workspace::Document;

/// Where a formula that was meant for the game goes wrong, or what may be wrong with another.
pub fn difference(document: &Document) -> Option<String> {
    let wrong = document.typed()?.recognition().filter(|recognition| recognition.row().is_some());
    wrong.map_or_else(|| document.formula()?.doubt_about_n(document.row().len()), |wrong| wrong.sentence())
}

pub fn show(ui: &mut Ui, rect: Rect, scene: &Scene<'_>) {
    let ink = theme::palette(ui).ink;
    match scene.document.tables().filter(|_| !scene.document.is_the_game()) {
        Some(_) if !scene.curtain.shows_verdict() => {
            verdict::show_words(ui, rect, "What is the answer?", ink, "")
        }
        Some(tables) => {
            let headline = format!("The answer is {}", tables.worked().answer);
            verdict::show_words(ui, rect, &headline, ink, &difference(scene.document).unwrap_or_default());
        }
        None => show_verdict(ui, rect, scene),
    }
}

fn show_verdict(ui: &mut Ui, rect: Rect, scene: &Scene<'_>) {
    let (solution, game) = (scene.solution, scene.document.game());
    if !scene.curtain.shows_verdict() {
        let is_over = game.position(scene.document.step()).is_over() && !game.row().is_empty();
        let remark = match scene.form {
            _ if is_over => "The game has been played to its end.",
            Form::Desk => "Page Down reveals the answers in turn, a click one cell, and H everything.",
            Form::Phone => "A tap reveals a cell.",
            Form::Projector => "Both players play perfectly.",
        };
        return verdict::show(ui, rect, is_over.then_some(game), remark);
    }
    if scene.hides_answers() {
        return verdict::show(ui, rect, Some(solution.optimal_game()), "When both players play perfectly.");
    }
    let fits =
        |remark: &str| Font::Regular.width(remark, theme::readable(ui, BODY - 1.0)) <= 1.85 * rect.width();
    let mut remark = match sentences::first_move(solution) {
        // Its replay is further down.
        _ if scene.form == Form::Phone && solution.rules().is_usual() && game.row().len() > 2 => {
            sentences::best_game(solution)
        }
        whole if fits(&whole) => whole,
        // Rather than shrink, it leaves what the other move would do to the replay.
        _ => sentences::best_first_move(solution),
    };
    if let Some(draw) = sentences::about_a_draw(solution).filter(|_| !solution.row().is_empty()) {
        remark = format!("{draw} {remark}");
    }
    if scene.document.has_played_line() {
        remark = "When both players play perfectly.".into();
    }
    verdict::show(ui, rect, Some(solution.optimal_game()), &remark);
}
