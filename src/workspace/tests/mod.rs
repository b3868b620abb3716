//! The workspace, with no window.

mod class;
mod document;
mod hiding;
mod moves;
mod practice;
mod promises;
mod recurrence;
mod restart;

use super::{Deck, Direction, Document, Edit, Event, Snapshot, Workspace};
use crate::formats::{GameRecord, Input, Mode, SavedView};
use crate::game::Stones;
use crate::solver::tests::row;
use crate::teaching::practice::Attempts;

const PAGE_DOWN: Event = Event::Press(Direction::Forward, 0);
const PAGE_UP: Event = Event::Press(Direction::Back, 0);
const NEXT: Event = Event::Turn(Direction::Forward);
const PREVIOUS: Event = Event::Turn(Direction::Back);
const HIDE_OR_SHOW: Event = Event::ToggleAnswers;
const LEAVE: Event = Event::Leave { is_filed: true };
const PLAY: Event = Event::ChooseMode(Mode::Play);
const LESSON: Event = Event::ChooseMode(Mode::Lesson);
const EXPLORE: Event = Event::ChooseMode(Mode::Explore);

const SIZED_BY_A_PILE: &str =
    r#"piles: [5, 2], hide: true, formula: "F(0) = 1\nF(i) = F(i-1) + i\nanswer = F(pile[0])""#;

const CLASS: [&str; 5] = [
    "piles: [5, 40, 6, 4], hide: true",
    r#"piles: [1, 6, 4], mode: "lesson", lesson_step: "the-price", lesson_row: 0"#,
    r#"piles: [2, 3, 4, 9], moves: "LL", step: 2, reading: "score""#,
    r#"piles: [1, 7, 2], mode: "play", first: "greedy""#,
    r#"piles: [3, 8], mode: "practice", rules: "both-ends""#,
];

fn game(fields: &str) -> GameRecord {
    Input::from_ron(&format!("(version: 3, {fields})")).unwrap().game
}

fn open(fields: &str) -> Event {
    Event::Open(Document::new(game(fields), None), Some(game(fields).view))
}

fn usual() -> Workspace {
    Workspace::on("piles: [5, 40, 6, 4]")
}

fn typed(piles: &[Stones]) -> Event {
    Event::Edit(Edit::Row(row(piles)), None)
}

/// The open game alone.
fn present() -> Event {
    Event::Present(Deck::default())
}

/// The open game, and then all of the class but its first.
fn present_class() -> Event {
    Event::Present(Deck {
        before: Vec::new(),
        after: CLASS[1..].iter().map(|&fields| (game(fields), None)).collect(),
    })
}

impl Workspace {
    fn on(fields: &str) -> Self {
        Self::new(0, Attempts::default()).after([open(fields)])
    }

    /// It stands in for the Lesson's screen, which measures each demonstration.
    fn after(&self, events: impl IntoIterator<Item = Event>) -> Self {
        let mut workspace = self.clone();
        for event in events {
            let _ = workspace.apply(event);
            if workspace.shown().mode() == Mode::Lesson {
                let last = workspace.shown().place().step % 3;
                workspace.apply(Event::Measure { last, stops: (1..=last).collect() }).unwrap();
            }
        }
        workspace
    }

    fn restarted(&self) -> Self {
        let stored = self.to_store();
        let snapshot = Snapshot::from_ron(stored.to_ron().as_bytes()).unwrap();
        Self::new(0, self.desk().attempts().clone()).after([Event::Restore(snapshot, None)])
    }

    /// All that the window draws from.
    fn screen(&self) -> String {
        let (desk, class) = (self.shown(), self.class().map(|class| (class.index(), class.is_over())));
        let GameRecord { row, rules, formula, step, .. } = desk.document().record();
        let (moves, view) =
            (desk.document().played_moves(), SavedView { hides_formula: false, ..desk.view() });
        let of_the_mode = match desk.mode() {
            Mode::Explore => format!("{moves:?} {step} {view:?} {:?}", desk.lines_shown()),
            Mode::Lesson => format!("{:?} {:?}", desk.place(), view.lesson_row),
            Mode::Play => format!("{moves:?} {} {:?}", step.min(moves.len()), view.seats),
            Mode::Practice => {
                format!("{view:?} {:?}", desk.exercise().map(|exercise| exercise.attempt().clone()))
            }
            Mode::Code => String::new(),
        };
        let curtain = (desk.curtain().is_down(), desk.curtain().reveals());
        format!("{class:?} {} [{row}] {rules} {formula} {curtain:?} {of_the_mode}", desk.mode())
    }

    fn shows_nothing(&self) -> bool {
        let desk = self.shown();
        let has_begun = match desk.mode() {
            Mode::Explore => desk.document().step() > 0,
            Mode::Lesson => desk.place().has_begun() || desk.place().has_been_asked(),
            Mode::Practice => {
                // Nobody answers here, so all that shows was given away.
                desk.exercise().is_ok_and(|exercise| *exercise.attempt() != exercise.attempt().cleared())
            }
            Mode::Play | Mode::Code => false,
        };
        desk.curtain().is_down() && desk.curtain().reveals().is_empty() && !has_begun
    }

    fn moves(&self) -> usize {
        self.shown().document().played_moves().len()
    }
}
