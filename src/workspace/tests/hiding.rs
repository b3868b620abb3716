//! Ways in which hidden answers could show.

use super::{
    CLASS, EXPLORE, HIDE_OR_SHOW, LEAVE, LESSON, NEXT, PAGE_DOWN, PAGE_UP, PLAY, PREVIOUS, SIZED_BY_A_PILE,
    game, open, present, present_class, typed, usual,
};
use crate::workspace::{Deck, Document, Edit, Event, Place, Workspace};

#[test]
fn what_was_revealed_of_a_longer_row_does_not_come_back_on_a_shorter() {
    let revealed =
        Workspace::on("piles: [5, 40]").after([typed(&[1, 2, 3, 4, 5]), HIDE_OR_SHOW]).after([PAGE_DOWN; 9]);
    assert!(!revealed.shows_nothing());
    let undone = revealed.after([HIDE_OR_SHOW, Event::Undo, HIDE_OR_SHOW]);
    assert!(undone.shows_nothing() && undone.after([present()]).shows_nothing());
}

#[test]
fn a_class_starts_afresh_however_far_the_game_was_rehearsed() {
    let rehearsed = Workspace::on(CLASS[0]).after([present()]).after([PAGE_DOWN; 30]).after([PAGE_UP, LEAVE]);
    assert!(rehearsed.after([present()]).shows_nothing());
    assert!(rehearsed.after([HIDE_OR_SHOW, HIDE_OR_SHOW, present()]).shows_nothing());
    let at_the_desk = Workspace::on(CLASS[0]).after([PAGE_DOWN; 30]);
    assert!(at_the_desk.shown().curtain().shows_verdict() && at_the_desk.after([present()]).shows_nothing());
    let new_rules = Event::Edit(Edit::Rules("take=2".parse().unwrap()), None);
    assert!(at_the_desk.after([HIDE_OR_SHOW, new_rules, HIDE_OR_SHOW]).shows_nothing());
}

#[test]
fn a_game_that_is_dropped_on_a_class_keeps_its_answers_hidden() {
    assert!(usual().after([present(), Event::TryGame(Document::new(game(CLASS[0]), None))]).shows_nothing());
}

#[test]
fn only_a_drag_that_leaves_the_cells_as_they_are_keeps_them_revealed() {
    let revealed = Workspace::on(SIZED_BY_A_PILE).after([PAGE_DOWN; 8]);
    let keeps = |edit| !revealed.after([Event::Edit(edit, None)]).shown().curtain().reveals().is_empty();
    assert!(keeps(Edit::SetPile { index: 1, stones: 9, is_drag: true }));
    assert!(!keeps(Edit::SetPile { index: 0, stones: 2, is_drag: true }));
    assert!(!keeps(Edit::SetPile { index: 1, stones: 9, is_drag: false }));
}

#[test]
fn undo_brings_the_prepared_row_back_hidden() {
    assert!(
        Workspace::on(CLASS[0]).after([present(), typed(&[1, 2]), HIDE_OR_SHOW, Event::Undo]).shows_nothing()
    );
}

#[test]
fn a_class_that_has_hidden_goes_on_hiding_behind_itself_and_after_an_edit() {
    let left = usual().after([present_class(), HIDE_OR_SHOW, HIDE_OR_SHOW, LEAVE]);
    assert!(left.shows_nothing());
    assert!(left.after([HIDE_OR_SHOW, typed(&[1, 2]), Event::Resume, NEXT]).shows_nothing());
}

#[test]
fn discarding_changes_does_not_replay_a_hidden_game() {
    let edited = Workspace::on("piles: [5, 40, 6, 4], step: 4")
        .after([HIDE_OR_SHOW, Event::Edit(Edit::Asked([0, 1]), None)]);
    assert!(edited.after([Event::DiscardChanges]).restarted().shows_nothing());
}

#[test]
fn a_later_step_opens_hidden_on_the_users_row_too() {
    let own_row = Event::ChooseRow(None);
    let shown = Workspace::on("piles: [5, 40, 6, 4]").after([
        LESSON,
        present(),
        HIDE_OR_SHOW,
        own_row.clone(),
        HIDE_OR_SHOW,
    ]);
    assert!(shown.after([Event::ChooseStep(Place::start_of(1)), own_row]).shows_nothing());
}

#[test]
fn a_row_typed_in_an_earlier_game_opens_hidden_once_a_later_one_has_hidden() {
    let deck = Deck { before: Vec::new(), after: vec![(game(CLASS[0]), None)] };
    let back = Workspace::on("piles: [1, 2]").after([Event::Present(deck), NEXT, PREVIOUS]);
    assert!(!back.shows_nothing() && back.after([typed(&[3, 4])]).shows_nothing());
}

#[test]
fn a_hidden_game_that_is_dropped_on_a_class_is_a_detour_like_any_other() {
    let class = usual().after([present(), PAGE_DOWN, PAGE_DOWN]);
    let dropped = class.after([open(CLASS[0])]);
    assert!(dropped.shows_nothing());
    assert_eq!(dropped.after([Event::GoBack]).screen(), class.screen());
}

#[test]
fn a_prepared_step_opens_hidden_on_a_row_that_was_typed_in_a_break() {
    let prepared = Workspace::on(r#"piles: [1, 2], mode: "lesson", hide: true"#);
    let away =
        prepared.after([Event::Present(Deck { after: vec![(game(CLASS[0]), None)], ..Deck::default() })]);
    let events = [HIDE_OR_SHOW, Event::ChooseStep(Place::start_of(2)), LEAVE, typed(&[7, 2]), Event::Resume];
    assert!(away.after(events).after([Event::GoBack]).shows_nothing());
}

#[test]
fn a_row_that_a_class_has_not_seen_opens_hidden_in_an_earlier_game() {
    let deck = Deck { after: vec![(game(CLASS[1]), None), (game(CLASS[0]), None)], ..Deck::default() };
    let at_the_step = usual().after([Event::Present(deck), NEXT, NEXT, PREVIOUS]);
    assert!(at_the_step.after([PREVIOUS, LESSON]).shows_nothing());
    assert!(at_the_step.after([Event::ChooseRow(None)]).shows_nothing());
}

#[test]
fn a_dragged_row_opens_hidden_in_the_other_modes() {
    let drag = Event::Edit(Edit::SetPile { index: 0, stones: 6, is_drag: true }, None);
    let shown_in_play = Workspace::on(CLASS[0]).after([present(), PLAY, HIDE_OR_SHOW, EXPLORE]);
    assert!(shown_in_play.after([drag, PLAY]).shows_nothing());
}

#[test]
fn a_row_typed_in_a_break_opens_hidden_once_a_later_game_has_hidden() {
    let deck = Deck { after: vec![(game(CLASS[0]), None)], ..Deck::default() };
    let left = usual().after([typed(&[3, 8]), Event::Present(deck), NEXT, LEAVE]);
    assert!(left.after([typed(&[4, 9]), Event::Resume, PREVIOUS]).shows_nothing());
}
