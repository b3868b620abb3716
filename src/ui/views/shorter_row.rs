use egui::{Rect, Ui, vec2};

use crate::figures::{Cut, GAP};
use crate::game::{Rules, TooLongForRules};
use crate::teaching::wording::rule_words::rules_in_words;
use crate::text::counted;
use crate::ui::kit::layout::{region, strip};
use crate::ui::kit::text::plain_text;
use crate::ui::kit::theme;
use crate::ui::state::command::Command;
use crate::ui::state::scene::Scene;
use crate::workspace::{Edit, Event, Hindrance};

/// There the buttons stand one above the other.
const PHONE_HEIGHT: f32 = 340.0;

/// Says why the row is too long for a view, and offers its first piles as a scratch row.
pub fn offer_shorter_row(ui: &mut Ui, rect: Rect, why: &str, lengths: &[usize], scene: &mut Scene<'_>) {
    offer(ui, rect, why, lengths, scene);
}

pub fn offer_recurrence(ui: &mut Ui, rect: Rect, why: &str, scene: &mut Scene<'_>) {
    let response = offer(ui, rect, why, &[], scene).button("Show the recurrence");
    scene.bind(response, Command::HideFormula);
}

/// Returns the line of buttons.
fn offer(ui: &mut Ui, rect: Rect, why: &str, lengths: &[usize], scene: &mut Scene<'_>) -> Ui {
    let is_phone = theme::is_phone(ui);
    let rect = if is_phone { rect.with_max_y(rect.bottom().min(rect.top() + PHONE_HEIGHT)) } else { rect };
    let mut rect = Rect::from_center_size(
        rect.center(),
        rect.size().min(vec2(
            if rect.height() < 100.0 { 900.0 } else { 600.0 },
            if is_phone { PHONE_HEIGHT } else { 150.0 },
        )),
    );
    let used = plain_text(ui, rect.with_max_y(rect.bottom() - 40.0), why, 19.0);
    rect.cut_top(used + GAP);
    let mut buttons = if is_phone {
        region(ui, rect, "shorter rows")
    } else {
        strip(ui, rect.take_top(theme::control_height(ui)), "shorter rows")
    };
    for &piles in lengths {
        if buttons.button(format!("Try the first {}", counted(piles, "pile"))).clicked() {
            scene.apply(Event::TryRow(scene.document.row().shortened(piles)));
        }
    }
    buttons
}

/// For a row that is too long for its rules. Both stay as they are until the user chooses.
pub fn offer_ways_out(ui: &mut Ui, rect: Rect, obstacle: TooLongForRules, scene: &mut Scene<'_>) {
    let why = format!("{} {obstacle}", rules_in_words(obstacle.rules));
    let buttons = &mut offer(ui, rect, &why, &[12, obstacle.rules.most_piles()], scene);
    if buttons.button("Use the usual rules").clicked() {
        scene.edit(Edit::Rules(Rules::USUAL));
    }
}

/// Says in a line why a formula has nothing to show here, and what can be done about it.
pub fn explain_hindrance(ui: &mut Ui, rect: Rect, hindrance: Hindrance<'_>, scene: &mut Scene<'_>) {
    // With no pile to read, most formulas fail.
    let lacks_piles = scene.document.row().is_empty()
        && scene.document.typed().is_some_and(|typed| typed.is_readable())
        && scene.document.needs_row();
    if lacks_piles {
        offer(ui, rect, "Type some piles to see the table.", &[], scene);
        return;
    }
    let buttons = &mut offer(ui, rect, &hindrance.to_string(), &[], scene);
    match hindrance {
        Hindrance::Fault(_) => scene.button(buttons, Command::EditFormula),
        Hindrance::NotTheGame => scene.button(buttons, Command::OwnFormula),
        Hindrance::HiddenFault if scene.desk.has_a_recurrence() => {
            scene.bind(buttons.button("Show the recurrence"), Command::HideFormula)
        }
        Hindrance::HiddenFault | Hindrance::Unfinished => {}
    }
}
