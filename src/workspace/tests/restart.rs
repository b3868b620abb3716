//! What the next start brings back.

use super::{HIDE_OR_SHOW, PAGE_DOWN, PLAY, game, present, usual};
use crate::formats::{Input, Mode};
use crate::solver::Progress;
use crate::solver::tests::row;
use crate::workspace::{Document, Edit, Event, Origin, Snapshot, Workspace};

#[test]
fn hidden_answers_are_hidden_at_the_next_start() {
    assert!(usual().after([HIDE_OR_SHOW]).restarted().shows_nothing());
    assert!(usual().after([present(), HIDE_OR_SHOW]).restarted().shows_nothing());
}

#[test]
fn what_was_revealed_of_a_slow_formula_comes_back() {
    let workspace =
        Workspace::on(r#"piles: [], hide: true, formula: "F(0) = 0\nF(i) = F(i-1)\nanswer = F(40000)""#);
    workspace.shown().document().typed().unwrap().finish(&Progress::default());
    assert_eq!(workspace.after([PAGE_DOWN; 2]).restarted().shown().curtain().reveals().len(), 2);

    let replayed =
        Workspace::on(r#"piles: [], formula: "F(0) = 0\nF(i) = F(i-1) as \"on\"\nanswer = F(40000)""#);
    replayed.shown().document().typed().unwrap().finish(&Progress::default());
    assert_eq!(replayed.after([PAGE_DOWN; 2]).restarted().shown().document().step(), 2);
}

#[test]
fn a_frozen_recovery_file_of_version_3_comes_back_whole() {
    let snapshot = Snapshot::from_ron(include_bytes!("../../../tests/frozen/recovery-3.ron")).unwrap();
    let workspace = Workspace::on("piles: []").after([Event::Restore(snapshot, None)]);
    let (desk, document) = (workspace.shown(), workspace.shown().document());
    assert_eq!((document.title(), desk.table().answer()), ("The knapsack", 19.into()));
    assert!(document.has_changed() && desk.curtain().is_down() && desk.curtain().reveals().len() == 3);
}

#[test]
fn a_restart_keeps_the_review_while_a_formula_is_worked_out() {
    let formula =
        "f(i, j) = 0 if i > j\\n= max(pile[i] - f(i+1, j), pile[j] - f(i, j-1))\\nanswer = f(0, n-1)";
    let finished = |workspace: Workspace| {
        workspace.shown().document().typed().unwrap().finish(&Progress::default());
        workspace
    };
    let opened = finished(Workspace::on(&format!("piles: {:?}, formula: \"{formula}\"", [1; 40])));
    let played = opened.after([PLAY, PAGE_DOWN, PAGE_DOWN]);
    assert_eq!(finished(played.restarted().restarted()).shown().document().step(), 2);
}

#[test]
fn a_file_that_has_changed_between_starts_hides_what_either_hid_and_keeps_the_moves() {
    let restarted = |before: Workspace, fields: &str| {
        let newer = Document::new(game(fields), Some(Origin::new("game.ron".into(), b"newer")));
        let stored = Snapshot::from_ron(before.to_store().to_ron().as_bytes()).unwrap();
        Workspace::on("piles: []").after([Event::Restore(stored, Some(newer))])
    };
    let fields = "piles: [5, 40, 6, 4], step: 4";
    assert!(restarted(Workspace::on(fields).after([HIDE_OR_SHOW]), fields).shows_nothing());
    let played = Workspace::on(fields).after([PLAY, PAGE_DOWN, Event::ChooseMode(Mode::Explore)]);
    let hidden = restarted(played, &format!("{fields}, hide: true, hide_formula: true"));
    assert!(hidden.shows_nothing() && hidden.shown().lines_shown() == Some(0));
    assert_eq!(hidden.after([PLAY]).moves(), 1);

    let filed_with = |moves: &str| format!(r#"{fields}, mode: "play", moves: "{moves}""#);
    assert!(!restarted(Workspace::on(&filed_with("LLLL")), &filed_with("LRLR")).shown().shows_moves());

    let tried = Workspace::on(fields).after([PLAY, Event::TryRow(row(&[1, 2]))]);
    assert!(!restarted(tried, r#"piles: [5, 40], rules: "take=2""#).shown().is_scratch());
}

#[test]
fn discarding_changes_after_a_restart_keeps_the_recurrence_hidden() {
    let (fields, origin) =
        ("piles: [5, 40], hide: true, hide_formula: true", Origin::new("a.ron".into(), b""));
    let filed = || Document::new(game(fields), Some(origin.clone()));
    let edit = Event::Edit(Edit::Rules("take=2".parse().unwrap()), None);
    let edited = Workspace::on("piles: []").after([Event::Open(filed(), Some(game(fields).view)), edit]);
    let stored = Snapshot::from_ron(edited.to_store().to_ron().as_bytes()).unwrap();
    let back =
        Workspace::on("piles: []").after([Event::Restore(stored, Some(filed())), Event::DiscardChanges]);
    assert_eq!(back.shown().lines_shown(), Some(0));
}

#[test]
fn a_formula_with_a_fault_keeps_its_last_table_and_inputs_through_a_restart() {
    let formula = |text: &str| Event::Edit(Edit::Formula(text.into()), None);
    let broken = usual().after([formula("size = 3\nanswer = size"), formula("size = 3\nanswer = (")]);
    let back = broken.restarted().restarted();
    assert_eq!(back.shown().last_good().unwrap().formula_text(), "size = 3\nanswer = size");
    assert_eq!(back.shown().document().formula().unwrap().inputs.len(), 1);
    let never_good = usual().after([formula("size = 3\nanswer = 1 // (size - 3)"), formula("answer = (")]);
    assert_eq!(never_good.restarted().shown().document().formula().unwrap().inputs.len(), 1);
}

#[test]
fn a_spreadsheet_is_spared_after_a_restart_unless_its_row_was_given_up() {
    let input = Input { is_saved_game: false, ..Input::from_ron("(version: 3, piles: [1])").unwrap() };
    let read = Event::Open(Document::from_file(&input, Origin::new("row.csv".into(), b"1")), None);
    let imported = usual().after([read]);
    assert_eq!(imported.restarted().desk().own().imported_from(), Some("row.csv".as_ref()));

    let given_up = imported.after([Event::LoseFile, Event::DiscardChanges]);
    assert_eq!(given_up.restarted().desk().own().imported_from(), None);
}
