//! What a press of the clicker does.

use super::class::Class;
use super::desk::Desk;
use super::edit::Edit;
use super::event::Event;
use super::place::{Direction, Place};
use super::typed::Hindrance;
use crate::formats::Mode;
use crate::solver::{Seeded, Strategy};
use crate::table::Reveal;
use crate::teaching::lesson::{FEWEST_PILES, STEPS};

/// The event that a press stands for. Nothing if there is no further to go.
pub fn event_for(direction: Direction, seed: u64, desk: &Desk, class: Option<&Class>) -> Option<Event> {
    if class.is_some_and(Class::is_over) {
        return (direction == Direction::Back).then_some(Event::Turn(direction));
    }
    let within_mode = match desk.mode() {
        Mode::Lesson => in_lesson(direction, desk, class),
        // A press is not to skip a game whose table is on its way.
        _ if direction == Direction::Forward && desk.hindrance() == Some(Hindrance::Unfinished) => {
            return None;
        }
        _ if desk.document().obstacle().is_some() || desk.hindrance().is_some() => None,
        Mode::Explore => in_explore(direction, desk),
        Mode::Play => in_play(direction, seed, desk),
        Mode::Practice => in_practice(direction, desk),
        Mode::Code => None,
    };
    within_mode.or_else(|| match class?.is_on_a_detour() {
        true => (direction == Direction::Forward).then_some(Event::GoBack),
        false => Some(Event::Turn(direction)),
    })
}

/// A hidden recurrence, then the table, then the answer, then the replay.
fn in_explore(direction: Direction, desk: &Desk) -> Option<Event> {
    let (curtain, document) = (desk.curtain(), desk.document());
    let (step, table) = (document.step(), &*desk.table());
    let lines = desk.shown().lines_shown.in_explore.min(desk.shown().line_count());
    match direction {
        Direction::Forward if desk.lines_shown().is_some() => Some(Event::ShowLines(lines + 1)),
        Direction::Forward if let Some(reveal) = curtain.next(table, &document.asked(table)) => {
            Some(Event::Reveal(reveal))
        }
        Direction::Back if curtain.can_take_back() && (step == 0 || !curtain.shows_verdict()) => {
            Some(Event::Cover)
        }
        Direction::Back if curtain.is_down() && step == 0 && lines > 0 => Some(Event::ShowLines(lines - 1)),
        _ => direction.beside(step, document.last_step() + 1).map(Event::GoTo),
    }
}

/// Through the step, and on to the next unless this one stands alone in a class.
fn in_lesson(direction: Direction, desk: &Desk, class: Option<&Class>) -> Option<Event> {
    let place = desk.place();
    // A row that is too short leaves nothing of the step.
    if let Some(next) = place.after(direction).filter(|_| desk.document().row().len() >= FEWEST_PILES) {
        return Some(Event::MoveInStep(next));
    }
    let stands_alone = class.is_some_and(|class| class.has_planned_step() || desk.is_scratch());
    let step = direction.beside(place.step, STEPS.len()).filter(|_| !stands_alone)?;
    Some(Event::ChooseStep(match direction {
        // The end of a step has its answer.
        Direction::Back if !desk.keeps_hiding => Place::end_of(step),
        _ => Place::start_of(step),
    }))
}

/// One move for each press, and then the review. On a person's turn it is a best move.
fn in_play(direction: Direction, seed: u64, desk: &Desk) -> Option<Event> {
    let (document, curtain) = (desk.document(), desk.curtain());
    let game = document.game_so_far()?;
    let (position, line) = (game.end(), game.takes());
    let strategy = desk.seats()[position.mover].unwrap_or(Strategy::Perfect);
    let line = match direction {
        Direction::Forward if position.is_over() => {
            return (!curtain.shows_verdict()).then_some(Event::Reveal(Reveal::Verdict));
        }
        Direction::Forward => {
            line.followed_by(strategy.choose(document.solution(), position.range, &mut Seeded::new(seed))?)
        }
        Direction::Back if curtain.can_take_back() => return Some(Event::Cover),
        Direction::Back => line.up_to(line.len().checked_sub(1)?),
    };
    Some(Event::Edit(Edit::Line(Some(line)), None))
}

/// Shows a hidden recurrence. Then it gives the next answer away, or takes back the last one that was.
fn in_practice(direction: Direction, desk: &Desk) -> Option<Event> {
    if direction == Direction::Forward && desk.lines_shown().is_some() {
        return Some(Event::ShowLines(desk.shown().line_count()));
    }
    let mut exercise = desk.exercise().ok()?;
    let attempt = match direction {
        Direction::Forward => exercise.give_away().map(|_| exercise.attempt().clone()),
        Direction::Back => exercise.attempt().without_last_given(),
    };
    let has_shown_lines = desk.curtain().is_down() && desk.shown().lines_shown.in_practice > 0;
    attempt
        .map(Event::Practise)
        .or((direction == Direction::Back && has_shown_lines).then_some(Event::ShowLines(0)))
}
