use std::path::Path;

use proptest::prelude::*;

use crate::formats::GameRecord;
use crate::game::RowError;
use crate::solver::tests::{row, rows, seeded_cases};
use crate::workspace::{Direction, Document, Edit, Event, Gesture, Origin, Snapshot, Workspace};

fn document() -> Document {
    Document::from_row(row(&[5, 40, 6, 4]))
}

fn restored(snapshot: Snapshot) -> Document {
    Workspace::on("piles: []").after([Event::Restore(snapshot, None)]).desk().own().clone()
}

#[test]
fn a_gesture_is_one_undo_step() {
    let mut document = document();
    for stones in 6..20 {
        document.edit(Edit::SetPile { index: 0, stones, is_drag: true }, Some(Gesture(1))).unwrap();
    }
    document.step_in_history(Direction::Back);
    assert_eq!(**document.row(), [5, 40, 6, 4]);
    assert!(!document.can_step(Direction::Back) && !document.has_changed());
    document.step_in_history(Direction::Forward);
    assert_eq!(**document.row(), [19, 40, 6, 4]);
}

#[test]
fn changing_the_row_returns_to_the_optimal_line_and_undo_brings_the_played_one_back() {
    let played = GameRecord { line: "LLL".parse().ok(), step: 2, ..GameRecord::new(row(&[5, 40, 6, 4])) };
    let mut document = Document::new(played, None);
    document.edit(Edit::SetPile { index: 3, stones: 3, is_drag: true }, None).unwrap();
    assert_eq!((document.game().takes().to_string(), document.step()), ("RLLL".into(), 2));
    document.step_in_history(Direction::Back);
    assert_eq!((document.game().takes().to_string(), document.step()), ("LLL".into(), 2));
}

#[test]
fn stepping_and_refused_edits_change_nothing() {
    let mut document = document();
    document.go_to(3);
    assert_eq!(
        document.edit(Edit::SetPile { index: 0, stones: i64::MIN, is_drag: true }, None),
        Err(RowError::PileTooLarge)
    );
    assert!(!document.can_step(Direction::Back) && !document.has_changed());
}

proptest! {
    #![proptest_config(seeded_cases(100))]

    #[test]
    fn undo_and_redo_retrace_any_edits(rows in prop::collection::vec(rows(6), 1..10)) {
        let mut document = document();
        let mut seen = vec![document.row().clone()];
        for row in rows {
            document.edit(Edit::Row(row.clone()), None).unwrap();
            seen.push(row);
        }
        seen.dedup();
        for row in seen.iter().rev() {
            prop_assert_eq!(document.solution().row(), row);
            document.step_in_history(Direction::Back);
        }
        for row in &seen {
            prop_assert_eq!(document.row(), row);
            document.step_in_history(Direction::Forward);
        }
    }
}

#[test]
fn a_frozen_recovery_file_of_version_1_comes_back_whole() {
    let snapshot = Snapshot::from_ron(include_bytes!("../../../tests/frozen/recovery-1.ron")).unwrap();
    let restored = restored(snapshot);
    assert_eq!((restored.title(), restored.notes(), restored.step()), ("Tuesday", "Vote first.", 1));
    assert_eq!(
        (restored.row().to_string(), restored.game().takes().to_string()),
        ("5 40 6 4".into(), "LR".into())
    );
    assert_eq!((restored.path(), restored.has_changed()), (Some(Path::new("lessons/tuesday.ron")), true));
}

#[test]
fn an_edit_made_during_a_save_is_still_unsaved() {
    let mut document = document();
    let written = document.record();
    document.edit(Edit::Reverse, None).unwrap();
    document.mark_saved(written, Origin::new("game.ron".into(), b""));
    assert!(document.has_changed());
    document.step_in_history(Direction::Back);
    assert!(!document.has_changed());
}

#[test]
fn frozen_files_of_version_2_come_back_whole() {
    let text = include_str!("../../../tests/frozen/game-2.ron");
    let document = Document::new(crate::formats::Input::from_ron(text).unwrap().game, None);
    assert_eq!((document.game().end().scores.first, document.game().end().scores.second), (3, 3));
    assert_eq!(document.record().to_ron(), text.replace("\r\n", "\n").replace("version: 2", "version: 3"));

    let text = include_str!("../../../tests/frozen/recovery-2.ron");
    let restored = restored(Snapshot::from_ron(text.as_bytes()).unwrap());
    assert_eq!(
        (restored.rules().to_string(), restored.game().takes().to_string()),
        ("both-ends,fewest".into(), "BR".into())
    );
    assert_eq!(
        (restored.title(), restored.question(), restored.notes()),
        ("Tuesday", "Who wins?", "Vote first.")
    );
}
