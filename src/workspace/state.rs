//! The user's desk and the class in front of it, and the one function that changes them.

use super::class::Class;
use super::clicker;
use super::desk::Desk;
use super::document::Document;
use super::event::{Event, Refusal};
use super::place::Direction;
use crate::formats::{GameRecord, Mode, SavedView};
use crate::teaching::practice::Attempts;

/// Further back than this, Page Up steps backwards through the game.
const MOST_PRESSES_KEPT: usize = 1_000;

/// It changes when another desk comes on screen.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct DeskNumber {
    games_opened: u64,
    pub in_class: Option<usize>,
}

#[derive(Clone)]
pub struct Workspace {
    /// While there is a class, no event but its end reaches this.
    desk: Desk,
    class: Option<Class>,
    /// The class that was left, until another begins or another game is opened.
    last_class: Option<Class>,
    /// How things stood before each Page Down since anything else was done. A copy shares its games.
    before_presses: Vec<(Desk, Option<Class>, Option<Class>)>,
    revision: u64,
    games_opened: u64,
}

impl Workspace {
    /// On the empty row, with what the user had reached at the last start.
    pub fn new(lesson_step: usize, attempts: Attempts) -> Self {
        let view = SavedView { lesson_step, lesson_row: Some(0), ..SavedView::default() };
        let desk = Desk::new(Document::new(GameRecord::default(), None), view, attempts);
        Self { desk, class: None, last_class: None, before_presses: Vec::new(), revision: 0, games_opened: 0 }
    }

    /// The user's own desk, whose game Save writes.
    pub fn desk(&self) -> &Desk {
        &self.desk
    }

    /// The desk that is on screen.
    pub fn shown(&self) -> &Desk {
        self.class.as_ref().map_or(&self.desk, |class| &class.slide.desk)
    }

    pub fn class(&self) -> Option<&Class> {
        self.class.as_ref()
    }

    pub fn can_resume(&self) -> bool {
        self.last_class.is_some()
    }

    /// Whether Back to my game is worth a button.
    pub fn has_strayed(&self) -> bool {
        self.class.as_ref().map_or(self.desk.is_scratch() || self.desk.shows_moves(), Class::is_on_a_detour)
    }

    /// Whether that button leads no further than to a lesson step's row.
    pub fn goes_back_to_step(&self) -> bool {
        self.class.as_ref().map_or(self.desk.is_over_a_steps_row(), Class::goes_back_to_step)
    }

    /// It changes whenever [`Self::to_store`] may have.
    pub fn revision(&self) -> u64 {
        self.revision
    }

    pub fn desk_number(&self) -> DeskNumber {
        DeskNumber { games_opened: self.games_opened, in_class: self.class.as_ref().map(Class::index) }
    }

    /// The desk as the next start should find it. What a class has hidden stays hidden.
    pub fn to_store(&self) -> Desk {
        let mut desk = self.desk.clone();
        self.class.iter().for_each(|class| class.hide_behind(&mut desk));
        desk
    }

    /// What the next Page Down will do.
    pub fn next_press(&self, seed: u64) -> Option<Event> {
        clicker::event_for(Direction::Forward, seed, self.shown(), self.class())
    }

    pub fn apply(&mut self, event: Event) -> Result<(), Refusal> {
        if event.is_housekeeping() {
            return self.carry_out(event);
        } else if is_in_vain(&event, self.shown()) {
            return Ok(());
        }
        let before = (self.desk.clone(), self.class.clone(), self.last_class.clone());
        let is_page_down = matches!(event, Event::Press(Direction::Forward, _));
        let event = match event {
            Event::Press(Direction::Back, _) if let Some(earlier) = self.before_presses.pop() => {
                (self.desk, self.class, self.last_class) = earlier;
                self.revision += 1;
                return Ok(());
            }
            Event::Press(direction, seed) => {
                match clicker::event_for(direction, seed, self.shown(), self.class()) {
                    Some(event) => event,
                    None if is_page_down || self.class.is_none() => return Ok(()),
                    None => return Err(Refusal::AtTheStart),
                }
            }
            event => event,
        };
        let is_part_of_class = !matches!(event, Event::Present(_) | Event::Leave { .. });
        self.class.iter_mut().for_each(|class| class.slide.desk.shown_mut().has_been_on_screen = true);
        let games_opened = self.games_opened;
        self.carry_out(event)?;
        self.revision += 1;
        let [now, earlier] =
            [&self.desk, &before.0].map(|desk| (desk.own().rules(), desk.own().formula_text()));
        if self.games_opened == games_opened && now != earlier {
            self.desk.sort_scratch();
        }
        if let Some(class) = self.class.as_mut().filter(|_| is_part_of_class) {
            (class.has_begun, self.last_class) = (true, None);
        }
        if is_page_down {
            self.before_presses.drain(..self.before_presses.len().saturating_sub(MOST_PRESSES_KEPT));
            self.before_presses.push(before);
        } else {
            self.before_presses.clear();
        }
        Ok(())
    }

    fn carry_out(&mut self, event: Event) -> Result<(), Refusal> {
        let Self { desk, class, last_class, .. } = self;
        match (event, class) {
            // A save may end after the class has begun.
            (Event::Saved(written, origin), _) => desk.own.document.mark_saved(written, origin),
            (Event::LoseFile, _) => desk.own.document.mark_unsaved(),
            (Event::TakeIn(attempts, step), _) => desk.take_in(&attempts, step),
            (Event::Resume, class) if let Some(mut last) = last_class.take() => {
                last.catch_up(desk);
                *class = Some(last);
            }

            (Event::Undo, class)
                if class.is_none()
                    && desk.shown().document.has_forgotten_steps()
                    && !desk.can_step(Direction::Back) =>
            {
                return Err(Refusal::Forgotten);
            }

            (Event::Leave { is_filed }, Some(_)) => self.leave(is_filed),
            (Event::Turn(direction), Some(class)) => {
                class.turn(direction).then_some(()).ok_or(Refusal::AtTheStart)?
            }
            (_, Some(class)) if class.is_over() => {}
            (Event::ToggleFormula, _) => self.toggle_formula()?,
            (Event::Edit(edit, gesture), Some(class)) => class.slide.desk.edit(edit, gesture, true)?,
            (Event::ChooseMode(mode), Some(class)) => class.choose_mode(mode),
            (Event::CodeInClass(notebook), Some(class)) => class.notebook = Some(notebook),
            (Event::ChooseStep(place), Some(class)) => class.choose_step(place),
            (Event::ChooseRow(row), Some(class)) => class.choose_row(row),
            (Event::GoBack, Some(class)) => class.go_back(),
            (Event::Open(game, _) | Event::TryGame(game), Some(class)) => {
                class.slide.desk.try_game(game.copy())
            }
            // Only what is on screen is shown, so that the class finds all else as it left it.
            (Event::ToggleAnswers, Some(Class { slide, .. })) if slide.desk.curtain().is_down() => {
                let mode = slide.desk.mode;
                slide.desk.shown_mut().show(mode);
            }
            (Event::ToggleAnswers, Some(_)) => self.desks_in_use().for_each(Desk::hide),
            (event, Some(class)) => on_screen(event, &mut class.slide.desk),

            (Event::Present(deck), class) => *class = Some(Class::new(desk, deck)),
            (Event::Edit(edit, gesture), None) => desk.edit(edit, gesture, false)?,
            (Event::ChooseMode(mode), None) => desk.choose_mode(mode),
            (Event::ChooseStep(place), None) => desk.choose_step(place),
            (Event::ChooseRow(row), None) => desk.choose_row(row),
            (Event::GoBack, None) => desk.go_back(),
            (Event::Keep, None) => desk.keep(),
            (Event::Open(game, view), None) => {
                self.last_class = None;
                self.open(game, view);
            }
            (Event::Restore(snapshot, on_disk), None) => {
                (*desk, *last_class) = (snapshot.into_desk(on_disk, desk), None);
                self.games_opened += 1;
            }
            (Event::TryGame(game), None) => {
                if game.view().hides_answers {
                    desk.hide();
                }
                desk.try_game(game);
            }
            (Event::DiscardChanges, None) => desk.change_own(Document::discard_changes),
            (Event::ToggleAnswers, None) if desk.curtain().is_down() => desk.show(),
            (Event::ToggleAnswers, None) => self.desks_in_use().for_each(Desk::hide),
            (event, None) => {
                on_screen(event, desk);
                desk.share_answers();
            }
        }
        Ok(())
    }

    /// All that hiding reaches. The user's own is spared while a class stands in front of it.
    fn desks_in_use(&mut self) -> impl Iterator<Item = &mut Desk> {
        let own = self.class.is_none().then_some(&mut self.desk);
        self.class.iter_mut().chain(&mut self.last_class).flat_map(Class::desks_mut).chain(own)
    }

    fn toggle_formula(&mut self) -> Result<(), Refusal> {
        let (shown, lines) = (self.shown(), self.shown().document().lines());
        let mode = shown.mode;
        let is_hidden = shown.has_a_recurrence().then(|| shown.lines_shown().is_some());
        match (is_hidden.ok_or(Refusal::NoRecurrence)?, &mut self.class) {
            // As with the answers, a class shows only what is on screen.
            (true, Some(class)) => class.slide.desk.shown_mut().show_recurrence(mode),
            (true, None) => _ = self.desk.hidden_recurrences.remove(&lines),
            (false, _) => self.desks_in_use().for_each(|desk| {
                desk.hide();
                desk.hide_recurrence(&lines);
            }),
        }
        Ok(())
    }

    fn open(&mut self, game: Document, view: Option<SavedView>) {
        let view = view.unwrap_or(self.desk.view_to_pass_on());
        self.desk = Desk::new(game, self.desk.with_own_step(view), self.desk.attempts().clone());
        self.games_opened += 1;
    }

    /// The game on screen stays there if that loses nothing, and nothing that was hidden comes to light.
    fn leave(&mut self, is_filed: bool) {
        let Some(mut class) = self.class.take() else { return };
        let can_replace = is_filed && !self.desk.own().has_changed() && self.desk.unfiled_work().is_none();
        if !class.is_at_own_game() && can_replace {
            self.open(class.hand_over(), Some(class.slide.plan));
        }
        class.hide_behind(&mut self.desk);
        if class.has_begun {
            self.last_class = Some(class);
        }
    }
}

/// A step or a row is chosen only in the Lesson, and what is chosen already stays as it is.
fn is_in_vain(event: &Event, desk: &Desk) -> bool {
    match event {
        Event::ChooseStep(_) | Event::ChooseRow(_) if desk.mode != Mode::Lesson => true,
        Event::ChooseStep(place) => place.step == desk.place().step,
        Event::ChooseRow(row) => *row == desk.chosen_row() && !desk.is_scratch(),
        _ => false,
    }
}

/// The events that mean the same on any desk.
fn on_screen(event: Event, desk: &mut Desk) {
    let (mode, sitting) = (desk.mode, desk.shown_mut());
    let has_replay = matches!(mode, Mode::Explore | Mode::Play);
    match event {
        Event::EndGesture => sitting.end_gesture(),
        Event::GoTo(step) if has_replay => sitting.go_to(mode, step),
        Event::Choose(choices) => sitting.choose(mode, choices),
        Event::Reveal(reveal) if has_replay => sitting.reveal(mode, reveal),
        Event::Cover => sitting.take_back(mode),
        Event::ShowLines(lines) => sitting.show_lines(mode, lines),
        Event::MoveInStep(place) => sitting.move_to(place),
        Event::Measure { last, stops } => sitting.place.measure(last, stops),
        Event::Undo => desk.step(Direction::Back),
        Event::Redo => desk.step(Direction::Forward),
        Event::Practise(attempt) => sitting.answers.record(attempt),
        Event::StartAgain => desk.start_again(),
        Event::TryRow(row) => desk.try_game(desk.document().on_row(row)),
        _ => {}
    }
}
