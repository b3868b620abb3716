//! Ways in which a played game could be lost.

use super::{
    CLASS, EXPLORE, HIDE_OR_SHOW, LEAVE, LESSON, NEXT, PAGE_DOWN, PLAY, present, present_class, typed, usual,
};
use crate::formats::{GameRecord, Mode};
use crate::solver::tests::row;
use crate::workspace::{Document, Edit, Event, Place, Workspace};

#[test]
fn moves_outlast_a_class() {
    let played = usual().after([PLAY, PAGE_DOWN]);
    assert_eq!(played.after([present(), LEAVE]).moves(), 1);
    let back = played.after([EXPLORE, present(), PLAY, LEAVE]);
    assert_eq!((back.shown().mode(), back.after([PLAY]).moves()), (Mode::Explore, 1));
    let elsewhere = played.after([EXPLORE, present_class(), NEXT, LEAVE]);
    assert_eq!(elsewhere.after([PLAY]).screen(), played.screen());
}

#[test]
fn moves_come_back_with_their_row() {
    let edited = usual().after([PLAY, PAGE_DOWN, EXPLORE, typed(&[1, 2])]);
    assert_eq!([edited.after([PLAY]).moves(), edited.after([Event::Undo, PLAY]).moves()], [0, 1]);
}

#[test]
fn moves_outlast_another_formula() {
    let formula = Event::Edit(Edit::Formula("answer = n".into()), None);
    assert_eq!(usual().after([PLAY, PAGE_DOWN, EXPLORE, formula]).restarted().after([PLAY]).moves(), 1);
}

#[test]
fn keeping_moves_keeps_the_marked_cells() {
    let marked = Workspace::on("piles: [5, 40]").after([Event::Edit(Edit::Asked([0, 1]), None)]);
    assert_eq!(marked.after([PLAY, PAGE_DOWN, Event::Keep]).desk().own().record().asked.len(), 1);
}

#[test]
fn undo_brings_back_played_games_and_no_hidden_ending() {
    let kept = Workspace::on("piles: [5, 40, 6], step: 3").after([PLAY, PAGE_DOWN, Event::Keep, EXPLORE]);
    assert_eq!(kept.after([HIDE_OR_SHOW, Event::Undo]).shown().document().step(), 0);
    let played = [PLAY, PAGE_DOWN, EXPLORE];
    let twice =
        Workspace::on("piles: [5, 40, 6]").after(played.clone()).after([typed(&[1, 2, 3])]).after(played);
    assert_eq!(twice.after([typed(&[7]), Event::Undo, Event::Undo, PLAY]).moves(), 1);
}

#[test]
fn a_perfect_game_is_saved_as_played_and_an_unplayed_one_is_not() {
    let reopened = |workspace: &Workspace| {
        let file = GameRecord { view: workspace.desk().view(), ..workspace.desk().own().record() }.to_ron();
        Workspace::on(file.trim().strip_prefix("(\n    version: 3,").unwrap().strip_suffix(')').unwrap())
    };
    let unplayed = Workspace::on(r#"piles: [5, 40, 6, 4], mode: "play""#);
    assert_eq!(reopened(&unplayed).moves(), 0);
    let played = unplayed.after([PAGE_DOWN, PAGE_DOWN, PAGE_DOWN, PAGE_DOWN, Event::Keep]);
    assert_eq!(reopened(&played).moves(), 4);
    let link = GameRecord::from_link(&played.desk().as_shown().to_fragment().unwrap()).unwrap();
    assert!(Document::new(link, None).has_played_line());
}

#[test]
fn undoing_the_keeping_of_moves_leaves_them_in_play() {
    let kept = Workspace::on("piles: [5, 40, 6, 4]").after([PLAY, PAGE_DOWN, PAGE_DOWN, Event::Keep]);
    let undone = kept.after([Event::Undo]);
    assert_eq!((undone.moves(), undone.desk().own().has_played_line()), (2, false));
}

#[test]
fn a_drag_does_not_turn_a_played_line_into_the_hidden_optimal_game() {
    let played = Workspace::on(r#"piles: [5, 40, 6, 4], moves: "LLLL", hide: true"#).after([Event::GoTo(4)]);
    let drag = Event::Edit(Edit::SetPile { index: 0, stones: 6, is_drag: true }, None);
    assert!(played.after([drag]).shows_nothing());
}

#[test]
fn what_a_reader_has_made_in_the_lesson_outlasts_hiding_and_a_class() {
    let mut place = Place::start_of(0);
    place.made = "LLL".into();
    let made = Workspace::on("piles: [1, 2]").after([LESSON, Event::MoveInStep(place)]);
    let explore = Event::ChooseMode(Mode::Explore);
    let later = made.after([HIDE_OR_SHOW, explore, present_class(), NEXT, LEAVE, LESSON]);
    assert_eq!(later.shown().place().made, "LLL");
}

#[test]
fn a_game_in_the_lesson_goes_only_with_its_row_or_its_step() {
    let mut place = Place::start_of(0);
    place.made = "L".into();
    let played = Workspace::on("piles: [1, 2]").after([LESSON, typed(&[7, 2, 9]), Event::MoveInStep(place)]);
    let formula = Event::Edit(Edit::Formula("answer = 1".into()), None);
    let again = [Event::ChooseStep(Place::start_of(0)), Event::Keep, Event::ChooseRow(None), formula];
    let kept = played.after(again);
    assert_eq!(kept.shown().place().made, "L");
    assert_eq!(kept.after([typed(&[3, 4])]).shown().place().made, "");
}

#[test]
fn play_shows_the_games_words_and_marks_as_they_are_now() {
    let edits = [Edit::Title("New".into()), Edit::Asked([0, 1])].map(|edit| Event::Edit(edit, None));
    let played = usual().after([PLAY, PAGE_DOWN, EXPLORE]).after(edits).after([PLAY]);
    let GameRecord { title, asked, .. } = played.shown().document().record();
    assert_eq!((title.as_str(), asked.len(), played.moves()), ("New", 1, 1));
}

#[test]
fn redo_brings_the_moves_back_after_an_undo_too_many() {
    let played = usual().after([typed(&[1, 2, 3]), PLAY, PAGE_DOWN, PAGE_DOWN]);
    assert_eq!(played.after(vec![Event::Undo; 3]).after(vec![Event::Redo; 3]).screen(), played.screen());
}

#[test]
fn a_class_keeps_its_moves_through_a_new_formula() {
    let formula = Event::Edit(Edit::Formula("answer = n".into()), None);
    assert_eq!(
        Workspace::on(CLASS[3]).after([present(), PAGE_DOWN, LEAVE, formula, Event::Resume]).moves(),
        1
    );
}

#[test]
fn a_steps_row_is_as_it_was_left_when_its_button_leads_back_to_it() {
    let mut place = Place::start_of(0);
    place.made = "L".into();
    let played = usual().after([LESSON, Event::MoveInStep(place)]);
    assert_eq!(played.after([typed(&[7, 2]), Event::ChooseRow(Some(0))]).screen(), played.screen());
}

#[test]
fn the_review_of_a_hidden_game_opens_where_home_takes_it() {
    let prepared = Workspace::on(r#"piles: [1, 2], moves: "LL", step: 2, mode: "play", hide: true"#);
    assert_eq!(prepared.after([Event::StartAgain]).screen(), prepared.screen());
}

#[test]
fn a_game_in_the_lesson_and_a_scratch_row_that_waits_are_in_no_file() {
    let mut place = Place::start_of(0);
    place.made = "L".into();
    let new_rules = Event::Edit(Edit::Rules("take=2".parse().unwrap()), None);
    let in_the_lesson = usual().after([LESSON, Event::MoveInStep(place)]);
    let waiting = usual().after([PLAY, Event::TryRow(row(&[1, 2])), PAGE_DOWN, EXPLORE, new_rules]);
    let has_work = |workspace: Workspace| workspace.desk().unfiled_work().is_some();
    assert_eq!([usual(), in_the_lesson, waiting].map(has_work), [false, true, true]);
}

#[test]
fn a_row_that_is_kept_leaves_the_cells_to_be_asked() {
    let marked = usual().after([Event::Edit(Edit::Asked([0, 1]), None), PLAY]);
    let tried = marked.after([Event::TryRow(row(&[1, 2]))]);
    let marked_there = tried.after([Event::Edit(Edit::Asked([1, 1]), None)]);
    let kept = |workspace: Workspace| workspace.after([Event::Keep]).desk().own().record().asked;
    assert_eq!([tried, marked_there].map(kept), [[[0, 1]], [[1, 1]]]);
}
