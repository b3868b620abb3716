//! What holds after every event, whatever came before. `docs/architecture.md` has the list.

use std::collections::HashSet;

use proptest::prelude::*;

use super::{
    CLASS, HIDE_OR_SHOW, LEAVE, NEXT, PAGE_DOWN, PAGE_UP, PREVIOUS, game, open, present, present_class, typed,
};
use crate::formats::{GameRecord, Mode};
use crate::solver::tests::{row, seeded_cases};
use crate::solver::{Reading, Seeded};
use crate::table::{Cell, Reveal};
use crate::teaching::practice::{Exercise, Task};
use crate::workspace::{Choices, Desk, Direction, Document, Edit, Event, Place, Workspace};

const EVENTS: usize = 120;
/// The game's own, another problem, one that fails on some rows, and one that cannot be read.
const FORMULAS: [&str; 5] = [
    "F(0) = 1\nF(i) = F(i-1) + i\nanswer = F(pile[0])",
    "",
    "F(0) = 1\nF(i) = 2 * F(i-1) as \"double\"\nanswer = F(n)",
    "F(3) = 0\nF(i) = F(i+1) + 1 // (n - 3)\nanswer = F(0)",
    "answer = (",
];

fn pick<Item: Clone>(items: &[Item], random: &mut Seeded) -> Item {
    items[random.below(items.len())].clone()
}

/// One that stays within the mode and the row on screen.
fn event_on_screen(workspace: &Workspace, random: &mut Seeded) -> Event {
    let choices = Choices {
        reading: pick(&[Reading::MoverLead, Reading::MoverScore], random),
        exercise: pick(&[Task::FillTable, Task::BestMove, Task::WhoWins], random),
        ..workspace.shown().choices()
    };
    let stays = |event: &Event| !matches!(event, Event::GoBack | Event::Turn(_) | Event::ChooseStep(_));
    match random.below(6) {
        0 => Event::GoTo(random.below(5)),
        1 => Event::Choose(choices),
        2 => Event::Reveal(Reveal::Cell(Cell::new(0, random.below(6)))),
        _ => workspace.next_press(0).filter(stays).unwrap_or(Event::EndGesture),
    }
}

fn any_event(workspace: &Workspace, random: &mut Seeded) -> Event {
    let piles = pick(&[&[][..], &[5, 40], &[1, 6, 4], &[5, 40, 6, 4], &[1, 2, 3, 4, 5, 6]], random);
    let rules = pick(&["usual", "take=2", "greedy-second"], random).parse().unwrap();
    match random.below(35) {
        0..=5 => PAGE_DOWN,
        6..=8 => event_on_screen(workspace, random),
        9..=11 => Event::ChooseMode(pick(&Mode::ALL, random)),
        12 | 13 => HIDE_OR_SHOW,
        14 => typed(piles),
        15 => Event::Edit(Edit::SetPile { index: 0, stones: random.stones(1..=9), is_drag: true }, None),
        16 => Event::Edit(pick(&[Edit::Rules(rules), Edit::Line(None), Edit::Reverse], random), None),
        17 | 18 => pick(&[Event::Undo, Event::Undo, Event::Redo], random),
        19 => Event::TryRow(row(piles)),
        20 => Event::TryGame(Document::new(game(pick(&CLASS, random)), None)),
        21 => Event::ChooseStep(Place::start_of(random.below(17))),
        22 => Event::ChooseRow(pick(&[None, Some(0), Some(1), Some(9)], random)),
        23 => pick(&[Event::GoBack, Event::Keep, Event::StartAgain], random),
        24 => open(pick(&CLASS, random)),
        25 | 26 => pick(&[present(), present_class(), present_class(), Event::Resume], random),
        27 => Event::Leave { is_filed: random.below(4) > 0 },
        28 | 29 => pick(&[NEXT, NEXT, PREVIOUS], random),
        30 | 31 => Event::Edit(Edit::Formula(pick(&FORMULAS, random).into()), None),
        32 => Event::ToggleFormula,
        33 => {
            let exercise =
                workspace.shown().exercise().ok().filter(|_| workspace.shown().mode() == Mode::Practice);
            let hinted = |mut exercise: Exercise| {
                exercise.hint(exercise.next_question()?);
                Some(Event::Practise(exercise.attempt().clone()))
            };
            exercise.and_then(hinted).unwrap_or(PAGE_UP)
        }
        _ => PAGE_UP,
    }
}

/// Each reveal on screen, with the table that it is about.
fn revealed(workspace: &Workspace) -> HashSet<String> {
    let desk = workspace.shown();
    let GameRecord { row, rules, formula, .. } = desk.document().record();
    let about = format!("{} {row} {rules} {formula}", desk.mode());
    desk.curtain().reveals().iter().map(|reveal| format!("{about} {reveal:?}")).collect()
}

fn a_class_leaves_the_desk_alone(before: &Workspace, after: &Workspace) {
    let (old, new) = (before.desk(), after.desk());
    if after.class().is_some() {
        assert_eq!((old.to_ron(), old.attempts()), (new.to_ron(), new.attempts()));
    } else if before.class().is_some() {
        let is_same_game = old.own().record().has_same_content(&new.own().record());
        assert!(is_same_game || !old.own().has_changed());
        assert_eq!((old.unfiled_work(), old.attempts()), (new.unfiled_work(), new.attempts()));
    }
}

fn page_up_undoes_page_down(workspace: &Workspace) {
    let pressed = workspace.after([PAGE_DOWN]);
    if pressed.screen() != workspace.screen() {
        assert_eq!(pressed.after([PAGE_UP]).screen(), workspace.screen());
    }
}

fn a_detour_returns(workspace: &Workspace, random: &mut Seeded) {
    if workspace.class().is_none_or(|class| class.is_on_a_detour()) {
        return;
    }
    let mode = Event::ChooseMode(pick(&Mode::ALL, random));
    let mut ways = vec![vec![typed(&[9, 1, 9])], vec![mode.clone()], vec![mode, typed(&[9, 1, 9])]];
    if workspace.class().is_some_and(|class| class.has_planned_step()) {
        ways.push(vec![Event::ChooseStep(Place::start_of(random.below(17))), Event::ChooseRow(None)]);
    }
    let mut away = workspace.after(pick(&ways, random));
    for _ in 0..8 {
        if away.has_strayed() {
            let shows = away.shown().curtain().is_down() && random.below(8) == 0;
            away = away.after([if shows { HIDE_OR_SHOW } else { event_on_screen(&away, random) }]);
        }
    }
    for _ in 0..2 {
        away = away.after(away.has_strayed().then_some(Event::GoBack));
    }
    assert_eq!(away.screen(), workspace.screen());
}

/// Looking elsewhere asks for nothing to go.
fn nothing_goes_unasked(workspace: &Workspace) {
    let (desk, screen) = (workspace.shown(), workspace.screen());
    let toggled = workspace.after([HIDE_OR_SHOW, HIDE_OR_SHOW]);
    assert_eq!((toggled.moves(), toggled.shown().attempts()), (workspace.moves(), desk.attempts()));
    let Some(class) = workspace.class() else {
        let tour = Mode::ALL.into_iter().chain([desk.mode()]).map(Event::ChooseMode);
        assert_eq!(workspace.after(tour).screen(), screen);
        assert_eq!(workspace.after([present(), PAGE_DOWN, LEAVE]).moves(), workspace.moves());
        return;
    };
    assert_eq!(workspace.after([NEXT, PREVIOUS]).moves(), workspace.moves());
    if class.has_begun {
        assert_eq!(workspace.after([LEAVE, Event::Resume]).screen(), screen);
        assert_eq!(workspace.after([LEAVE, present(), Event::Resume]).screen(), screen);
        let corrected =
            workspace.after([LEAVE, Event::ChooseMode(Mode::Explore), typed(&[8, 1]), Event::Resume]);
        let stand = |desk: &Desk| (desk.mode(), desk.place().step, desk.is_scratch());
        assert_eq!(stand(corrected.shown()), stand(desk));
        assert_eq!(workspace.after([LEAVE, present(), PAGE_DOWN, PAGE_UP, Event::Resume]).screen(), screen);
    }
}

proptest! {
    #![proptest_config(ProptestConfig { max_shrink_iters: 0, ..seeded_cases(60) })]

    #[test]
    fn they_hold_after_any_events(seed: u64) {
        let random = &mut Seeded::new(seed);
        let mut workspace = Workspace::on(pick(&CLASS, random));
        let (mut asked_for, mut has_hidden) = (HashSet::new(), false);
        for _ in 0..EVENTS {
            let event = any_event(&workspace, random);
            let after = workspace.after([event.clone()]);
            a_class_leaves_the_desk_alone(&workspace, &after);

            // What is revealed was asked for on this very table, or on the one that a drag has changed.
            let reveals = matches!(event, Event::Reveal(_))
                || matches!((&event, workspace.next_press(0)), (Event::Press(Direction::Forward, _), Some(Event::Reveal(_))));
            if reveals || matches!(event, Event::Edit(Edit::SetPile { .. }, _)) {
                asked_for.extend(revealed(&after));
            }
            prop_assert!(revealed(&after).is_subset(&asked_for), "{}", after.screen());
            if matches!(event, Event::Edit(Edit::Row(_) | Edit::Rules(_) | Edit::Formula(_), _) | Event::Undo | Event::Redo)
                && !after.shown().document().is_same_problem(workspace.shown().document())
            {
                prop_assert!(after.shown().curtain().reveals().is_empty());
            }

            // Hiding covers everything, and lasts until the user shows the answers or opens a saved view.
            let is_over = workspace.class().is_some_and(|class| class.is_over());
            match event {
                Event::ToggleAnswers if !is_over => {
                    has_hidden = !workspace.shown().curtain().is_down();
                    prop_assert_eq!(after.shows_nothing(), has_hidden);
                }
                Event::Open(..) if workspace.class().is_none() => has_hidden = false,
                _ => {}
            }
            if has_hidden {
                prop_assert!(after.shown().curtain().is_down() && after.restarted().shown().curtain().is_down());
            }

            workspace = after;
            page_up_undoes_page_down(&workspace);
            a_detour_returns(&workspace, random);
            nothing_goes_unasked(&workspace);
            if workspace.class().is_none() {
                prop_assert_eq!(workspace.restarted().screen(), workspace.screen());
            }
        }
    }
}
