//! Ways in which a class could lose its game or show its answers.

use super::{
    CLASS, HIDE_OR_SHOW, LEAVE, NEXT, PAGE_DOWN, PAGE_UP, PREVIOUS, game, open, present, present_class, typed,
};
use crate::formats::{GameRecord, Input, Mode};
use crate::solver::tests::row;
use crate::solver::{Progress, Reading};
use crate::table::Cell;
use crate::teaching::practice::Answer;
use crate::workspace::{Choices, Deck, Document, Edit, Event, Gesture, Origin, Place, Snapshot, Workspace};

const PLAY: Event = Event::ChooseMode(Mode::Play);
const LESSON: Event = Event::ChooseMode(Mode::Lesson);
const EXPLORE: Event = Event::ChooseMode(Mode::Explore);

fn usual() -> Workspace {
    Workspace::on("piles: [5, 40, 6, 4]")
}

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
fn other_rules_do_not_uncover_a_hidden_recurrence() {
    let deck = Deck { after: vec![(game(r#"piles: [1, 2], rules: "take=2""#), None)], ..Deck::default() };
    let usual_rules = Event::Edit(Edit::Rules("usual".parse().unwrap()), None);
    assert_eq!(
        usual().after([Event::Present(deck), Event::ToggleFormula, NEXT, usual_rules]).shown().lines_shown(),
        Some(0)
    );
}

#[test]
fn an_edited_game_keeps_its_own_view_through_a_class() {
    let edited = usual().after([typed(&[9, 8, 7])]);
    let away = edited.after([present_class(), NEXT, NEXT]);
    assert_eq!(away.shown().reading(), Reading::MoverScore);
    assert_eq!(away.after([LEAVE]).screen(), edited.screen());
}

#[test]
fn leaving_opens_the_game_on_screen_where_that_loses_nothing() {
    let left = usual().after([present_class(), NEXT, NEXT, typed(&[1]), LEAVE]);
    assert_eq!(
        (left.desk().own().row().to_string(), left.shown().reading()),
        ("2 3 4 9".into(), Reading::MoverScore)
    );
    assert!(!left.desk().own().has_changed());
}

#[test]
fn a_game_that_is_dropped_on_a_class_keeps_its_answers_hidden() {
    assert!(usual().after([present(), Event::TryGame(Document::new(game(CLASS[0]), None))]).shows_nothing());
}

#[test]
fn hidden_answers_are_hidden_at_the_next_start() {
    assert!(usual().after([HIDE_OR_SHOW]).restarted().shows_nothing());
    assert!(usual().after([present(), HIDE_OR_SHOW]).restarted().shows_nothing());
}

#[test]
fn the_lesson_exports_the_usual_game_that_it_shows() {
    let lesson = Workspace::on(r#"piles: [5, 40, 6, 4], rules: "fewest", mode: "lesson""#);
    assert_eq!(lesson.shown().document_as_taught().solution().margin(), 33);
    assert_eq!(lesson.after([EXPLORE]).shown().document_as_taught().solution().margin(), -35);
}

#[test]
fn a_class_is_resumed_with_every_place_until_another_begins() {
    let first = Workspace::on(CLASS[0]).after([present_class(), PAGE_DOWN, PAGE_DOWN]);
    let left = first.after([NEXT, NEXT, NEXT, PAGE_DOWN, LEAVE]);
    let resumed = left.after([Event::Resume]);
    assert_eq!((resumed.moves(), resumed.after([PREVIOUS; 3]).screen()), (1, first.screen()));
    assert!(left.after([present(), LEAVE, present()]).can_resume());
    assert!(!left.after([present(), PAGE_DOWN]).can_resume());
    assert_eq!(left.after([typed(&[8, 8]), Event::Resume]).shown().document().row().to_string(), "8 8");
}

#[test]
fn home_starts_the_game_on_screen_again() {
    for fields in CLASS {
        let start = Workspace::on(fields).after([Event::GoTo(0), present()]);
        let begun = start.after([PAGE_DOWN]);
        assert_ne!(begun.screen(), start.screen());
        assert_eq!(begun.after([Event::StartAgain]).screen(), start.screen());
    }
}

#[test]
fn page_up_leads_back_into_a_detour_that_the_clicker_has_ended() {
    let prepared = Workspace::on(CLASS[0]).after([present(), PAGE_DOWN]);
    let mut shouted = prepared.after([typed(&[4, 9])]);
    while !matches!(shouted.next_press(0), Some(Event::GoBack)) {
        let next = shouted.after([PAGE_DOWN]);
        assert_ne!(next.screen(), shouted.screen());
        shouted = next;
    }
    assert_eq!(shouted.after([PAGE_DOWN]).screen(), prepared.screen());
    assert_eq!(shouted.after([PAGE_DOWN, PAGE_DOWN, PAGE_UP, PAGE_UP]).screen(), shouted.screen());
}

const SIZED_BY_A_PILE: &str =
    r#"piles: [5, 2], hide: true, formula: "F(0) = 1\nF(i) = F(i-1) + i\nanswer = F(pile[0])""#;

#[test]
fn only_a_drag_that_leaves_the_cells_as_they_are_keeps_them_revealed() {
    let revealed = Workspace::on(SIZED_BY_A_PILE).after([PAGE_DOWN; 8]);
    let keeps = |edit| !revealed.after([Event::Edit(edit, None)]).shown().curtain().reveals().is_empty();
    assert!(keeps(Edit::SetPile { index: 1, stones: 9, is_drag: true }));
    assert!(!keeps(Edit::SetPile { index: 0, stones: 2, is_drag: true }));
    assert!(!keeps(Edit::SetPile { index: 1, stones: 9, is_drag: false }));
}

#[test]
fn a_hidden_recurrence_stays_hidden_after_the_class_in_practice_and_in_the_file() {
    let hidden = Workspace::on(SIZED_BY_A_PILE).after([present(), Event::ToggleFormula, LEAVE]);
    let practising = hidden.after([Event::ChooseMode(Mode::Practice)]);
    assert_eq!([&hidden, &practising].map(|workspace| workspace.shown().lines_shown()), [Some(0); 2]);
    assert!(practising.shown().view().hides_formula);

    let retyped = Event::Edit(Edit::Formula("F(0) = 2\nF(i) = F(i-1)\nanswer = F(3)".into()), None);
    assert_eq!(hidden.after([PAGE_DOWN; 3]).after([retyped]).shown().lines_shown(), None);
}

#[test]
fn what_a_rehearsal_has_shown_is_hidden_in_the_next_class() {
    let prepared = Workspace::on(&format!("{SIZED_BY_A_PILE}, hide_formula: true"));
    let again = prepared.after([present(), Event::ToggleFormula, HIDE_OR_SHOW, LEAVE, present()]);
    assert!(again.shows_nothing() && again.shown().lines_shown() == Some(0));
}

#[test]
fn a_recurrence_that_is_in_view_stays_so_while_it_is_typed_over() {
    let prepared = Workspace::on(&format!("{SIZED_BY_A_PILE}, hide_formula: true"));
    let retyped = Event::Edit(Edit::Formula("F(0) = 2\nF(i) = F(i-1)\nanswer = F(3)".into()), None);
    let typed = prepared.after([present(), HIDE_OR_SHOW, retyped]);
    assert!(typed.shows_nothing() && typed.shown().lines_shown().is_none());
}

#[test]
fn undo_brings_the_prepared_row_back_hidden() {
    assert!(
        Workspace::on(CLASS[0]).after([present(), typed(&[1, 2]), HIDE_OR_SHOW, Event::Undo]).shows_nothing()
    );
}

#[test]
fn a_rehearsal_does_not_come_to_light_when_the_class_ends() {
    let rehearsed = Workspace::on(CLASS[0]).after([Event::ToggleFormula]).after([PAGE_DOWN; 30]);
    let left = rehearsed.after([present(), LEAVE]);
    assert!(left.shows_nothing() && left.shown().lines_shown() == Some(0));
}

#[test]
fn a_dropped_game_hides_only_its_own_recurrence() {
    let begun = Workspace::on(CLASS[0]).after([present(), PAGE_DOWN, PAGE_DOWN]);
    let dropped = Document::new(game(&format!("{SIZED_BY_A_PILE}, hide_formula: true")), None);
    assert_eq!(begun.after([Event::TryGame(dropped), Event::GoBack]).screen(), begun.screen());
}

#[test]
fn a_class_keeps_its_place_through_new_notes() {
    let begun = Workspace::on(CLASS[3]).after([present(), PAGE_DOWN]);
    let notes = Event::Edit(Edit::Notes("Ask first".into()), None);
    let resumed = begun.after([LEAVE, notes, Event::Resume]);
    assert_eq!((resumed.screen(), resumed.shown().own().notes()), (begun.screen(), "Ask first"));
}

#[test]
fn a_row_that_was_taken_to_the_lesson_leads_back_to_the_prepared_game() {
    let prepared = Workspace::on(CLASS[0]).after([present()]);
    assert_eq!(prepared.after([typed(&[4, 9]), LESSON, Event::GoBack]).screen(), prepared.screen());
}

#[test]
fn a_class_that_has_hidden_goes_on_hiding_behind_itself_and_after_an_edit() {
    let left = usual().after([present_class(), HIDE_OR_SHOW, HIDE_OR_SHOW, LEAVE]);
    assert!(left.shows_nothing());
    assert!(left.after([HIDE_OR_SHOW, typed(&[1, 2]), Event::Resume, NEXT]).shows_nothing());
}

#[test]
fn keeping_moves_keeps_the_marked_cells() {
    let marked = Workspace::on("piles: [5, 40]").after([Event::Edit(Edit::Asked([0, 1]), None)]);
    assert_eq!(marked.after([PLAY, PAGE_DOWN, Event::Keep]).desk().own().record().asked.len(), 1);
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
fn a_recurrence_is_hidden_wherever_it_stands() {
    let start = Workspace::on(SIZED_BY_A_PILE);
    let pasted = Document::new(game(&format!("{SIZED_BY_A_PILE}, hide_formula: true")), None);
    let twins = Deck { after: vec![(game(SIZED_BY_A_PILE), None)], ..Deck::default() };
    let retyped = Event::Edit(Edit::Formula("F(0) = 2\nF(i) = F(i-1)\nanswer = F(3)".into()), None);
    for events in [
        vec![present(), PAGE_DOWN, LEAVE, Event::ToggleFormula, Event::Resume],
        vec![present(), HIDE_OR_SHOW, LEAVE, Event::ToggleFormula, Event::Resume],
        vec![present(), typed(&[1, 2]), Event::ToggleFormula, Event::GoBack],
        vec![present(), Event::TryGame(pasted)],
        vec![Event::ToggleFormula, LESSON, present(), Event::ChooseRow(None), EXPLORE],
        vec![Event::Present(twins), Event::ToggleFormula, PLAY, NEXT],
        vec![Event::ChooseMode(Mode::Practice), Event::ToggleFormula],
        vec![open(r#"piles: [], formula: "answer = (", hide: true, hide_formula: true"#)],
        vec![Event::ToggleFormula, retyped.clone(), Event::ShowLines(3), Event::Undo],
        vec![Event::TryRow(row(&[3])), retyped, Event::ToggleFormula, Event::Keep],
    ] {
        assert_eq!(start.after(events).shown().lines_shown(), Some(0));
    }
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
fn discarding_changes_does_not_replay_a_hidden_game() {
    let edited = Workspace::on("piles: [5, 40, 6, 4], step: 4")
        .after([HIDE_OR_SHOW, Event::Edit(Edit::Asked([0, 1]), None)]);
    assert!(edited.after([Event::DiscardChanges]).restarted().shows_nothing());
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
fn keeping_a_row_of_the_lesson_keeps_the_recurrence_hidden() {
    let hidden = Workspace::on(r#"piles: [1, 2], rules: "take=2", hide: true, hide_formula: true"#);
    let row =
        [LESSON, Event::ChooseRow(Some(0)), typed(&[7, 2, 9]), Event::Keep, Event::ChooseMode(Mode::Explore)];
    assert_eq!(hidden.after(row).shown().lines_shown(), Some(0));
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
fn a_prepared_step_waits_while_the_class_is_at_another() {
    let prepared = Workspace::on(CLASS[0]).after([present_class(), NEXT, PAGE_DOWN]);
    let step = |step| Event::ChooseStep(Place::start_of(step));
    for (away, back) in [
        (step(2), Event::GoBack),
        (step(2), step(prepared.shown().place().step)),
        (Event::ChooseRow(None), Event::GoBack),
        (Event::ChooseRow(None), Event::ChooseRow(Some(0))),
    ] {
        let strayed = prepared.after([away, PAGE_DOWN]);
        assert!(strayed.has_strayed());
        assert_eq!(strayed.after([back]).screen(), prepared.screen());
    }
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
fn a_spreadsheet_is_still_spared_after_a_restart() {
    let input = Input { is_saved_game: false, ..Input::from_ron("(version: 3, piles: [1])").unwrap() };
    let read = Event::Open(Document::from_file(&input, Origin::new("row.csv".into(), b"1")), None);
    assert_eq!(usual().after([read]).restarted().desk().own().imported_from(), Some("row.csv".as_ref()));
}

#[test]
fn a_class_shows_a_hidden_recurrence_only_as_it_shows_answers() {
    let class = Workspace::on(&format!("{SIZED_BY_A_PILE}, hide_formula: true")).after([present_class()]);
    assert_eq!(class.after([Event::ToggleFormula, Event::StartAgain]).screen(), class.screen());
    let practising = class.after([Event::ChooseMode(Mode::Practice), PAGE_DOWN, Event::TryRow(row(&[4]))]);
    assert!(practising.shown().mode() == Mode::Practice && practising.shown().exercise().is_ok());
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
fn keeping_a_scratch_row_takes_only_what_its_mode_shows() {
    let practice = Event::ChooseMode(Mode::Practice);
    let reading = Event::Choose(Choices { reading: Reading::MoverScore, ..usual().shown().choices() });
    let events =
        [practice.clone(), Event::TryRow(row(&[1, 2])), EXPLORE, reading, practice, Event::Keep, EXPLORE];
    assert_eq!(usual().after(events).shown().reading(), Reading::MoverScore);
    let rules = Workspace::on(r#"piles: [1], rules: "fewest", mode: "lesson", lesson_row: 0"#);
    assert_eq!(rules.after([typed(&[7, 2]), Event::Keep]).desk().own().rules().to_string(), "fewest");
}

#[test]
fn the_lesson_shows_only_words_that_were_meant_for_it() {
    let has_words = |workspace: &Workspace| workspace.shown().words().is_some();
    let other = Workspace::on(r#"piles: [1, 2], question: "Who wins?""#).after([LESSON]);
    assert!(![&other, &other.restarted(), &other.after([present()])].into_iter().any(has_words));
    let written = other.after([EXPLORE, Event::Edit(Edit::Question("Why?".into()), None), LESSON]);
    assert!([&written, &written.restarted(), &written.after([present()])].into_iter().all(has_words));
    assert!(!has_words(&written.after([EXPLORE, present(), LESSON])));
}

#[test]
fn starting_practice_again_hides_its_recurrence_again() {
    let class = Workspace::on(r#"piles: [1, 2], mode: "practice", hide: true, hide_formula: true"#);
    assert_eq!(class.after([present(), PAGE_DOWN, Event::StartAgain]).shown().lines_shown(), Some(0));
}

fn with_hidden_formula() -> Workspace {
    Workspace::on(&format!("{SIZED_BY_A_PILE}, hide_formula: true"))
}

#[test]
fn a_recurrence_that_is_corrected_in_a_break_stays_hidden() {
    let corrected = Event::Edit(Edit::Formula("F(0) = 2\nF(i) = F(i-1)\nanswer = F(3)".into()), None);
    let events = [present(), PAGE_DOWN, LEAVE, Event::ToggleFormula, corrected, Event::Resume];
    assert_eq!(with_hidden_formula().after(events).shown().lines_shown(), Some(0));
}

#[test]
fn a_detour_through_practice_leaves_the_recurrence_as_far_revealed_as_it_was() {
    let class = with_hidden_formula().after([present(), PAGE_DOWN]);
    for event in [PAGE_DOWN, Event::StartAgain] {
        let back = class.after([Event::ChooseMode(Mode::Practice), event, Event::GoBack]);
        assert_eq!(back.shown().lines_shown(), Some(1));
    }
}

#[test]
fn an_emptied_formula_does_not_uncover_the_games_own() {
    let deck = Deck { before: Vec::new(), after: vec![(game(SIZED_BY_A_PILE), None)] };
    let emptied = Event::Edit(Edit::Formula(String::new()), Some(Gesture(1)));
    let class = usual().after([Event::Present(deck), Event::ToggleFormula, NEXT, emptied]);
    assert_eq!(class.shown().lines_shown(), Some(0));
    let begun = class.after([Event::Edit(Edit::Formula("f".into()), Some(Gesture(1)))]);
    assert!(begun.shown().lines_shown().is_none() && begun.shown().last_good().is_none());
}

fn solved(workspace: &Workspace) -> usize {
    workspace.shown().exercise().unwrap().progress().0
}

#[test]
fn what_the_clicker_has_given_in_practice_is_hidden_with_the_answers() {
    let given = Workspace::on(CLASS[4]).after([PAGE_DOWN]);
    assert_eq!([&given, &given.after([HIDE_OR_SHOW])].map(solved), [1, 0]);
    assert_eq!(solved(&given.after([HIDE_OR_SHOW, HIDE_OR_SHOW])), 1);
    assert_eq!(solved(&given.after([present(), HIDE_OR_SHOW]).restarted()), 0);
    assert_eq!(solved(&given.after([open(&format!("{}, hide: true", CLASS[4]))])), 0);

    let practice = || Event::ChooseMode(Mode::Practice);
    let class =
        Workspace::on(CLASS[0]).after([present(), practice(), HIDE_OR_SHOW, PAGE_DOWN, Event::GoBack]);
    assert_eq!(solved(&class.after([HIDE_OR_SHOW, HIDE_OR_SHOW, practice()])), 0);
}

#[test]
fn a_hidden_game_that_is_dropped_on_a_class_is_a_detour_like_any_other() {
    let class = usual().after([present(), PAGE_DOWN, PAGE_DOWN]);
    let dropped = class.after([open(CLASS[0])]);
    assert!(dropped.shows_nothing());
    assert_eq!(dropped.after([Event::GoBack]).screen(), class.screen());
}

#[test]
fn a_prepared_exercise_outlasts_a_detour_and_goes_with_home() {
    let class = Workspace::on(&format!("{}, hide: true", CLASS[4])).after([present(), PAGE_DOWN]);
    let detour = [Event::TryRow(row(&[1, 2])), HIDE_OR_SHOW, HIDE_OR_SHOW, Event::GoBack];
    assert_eq!(solved(&class.after(detour)), 1);
    assert_eq!(solved(&class.after([Event::ToggleFormula, Event::StartAgain, PAGE_DOWN, HIDE_OR_SHOW])), 0);
}

#[test]
fn a_recurrence_that_is_hidden_in_a_break_stays_so_through_further_edits() {
    let rules = |rules: &str| Event::Edit(Edit::Rules(rules.parse().unwrap()), None);
    let edits = [rules("take=2"), Event::ToggleFormula, rules("both-ends")];
    let resumed = usual().after([present(), PAGE_DOWN, LEAVE]).after(edits).after([Event::Resume]);
    assert_eq!(resumed.shown().lines_shown(), Some(0));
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
fn answers_from_elsewhere_are_added_and_hidden_like_any() {
    let (fresh, cell) = (Workspace::on(CLASS[4]), |at| Cell::new(at, at));
    let answered = |at, values: &[i64]| {
        let mut exercise = fresh.shown().exercise().unwrap();
        values.iter().for_each(|&value| _ = exercise.answer(cell(at), Answer::Value(value.into())));
        fresh.after([Event::Practise(exercise.attempt().clone())])
    };
    let from = |other: &Workspace| Event::TakeIn(other.desk().attempts().clone(), 8);
    let both = answered(0, &[3]).after([from(&answered(1, &[1, 2, 4, 8]))]);
    assert_eq!((solved(&both), both.after([LESSON]).shown().place().step), (2, 8));
    assert_eq!(both.after([from(&both)]).desk().attempts(), both.desk().attempts());
    assert_eq!(solved(&fresh.after([HIDE_OR_SHOW, from(&fresh.after([PAGE_DOWN]))])), 0);
    assert_eq!(
        solved(&answered(0, &[3]).after([HIDE_OR_SHOW, PAGE_DOWN, from(&fresh.after([PAGE_DOWN; 3]))])),
        1
    );
}

#[test]
fn answers_go_by_a_formulas_lines_and_inputs_and_not_by_their_spelling() {
    let formula = |start: &str| {
        Event::Edit(Edit::Formula(format!("{start}\nF(0) = 1\nF(i) = F(i-1) + w[0]\nanswer = F(3)")), None)
    };
    let begun = Workspace::on(CLASS[4]).after([formula("w = [1,2]"), PAGE_DOWN]);
    assert_eq!(solved(&begun.after([formula("problem \"Why?\"\nw = [1, 2]")])), 1);
    assert_eq!(solved(&begun.after([formula("w = [2, 2]")])), 0);
    assert!(!begun.after([present(), formula("w = [2, 2]"), formula("w = [1, 2]")]).has_strayed());
}

#[test]
fn a_detour_past_a_hidden_recurrence_does_not_hide_the_prepared_one() {
    let deck = Deck { after: vec![(game(r#"piles: [1, 2], rules: "take=2""#), None)], ..Deck::default() };
    let class = usual().after([Event::ToggleFormula, Event::Present(deck), NEXT]);
    let detour = [Event::Edit(Edit::Rules("usual".parse().unwrap()), None), Event::Undo, Event::GoBack];
    assert_eq!(class.after(detour).screen(), class.screen());
}

#[test]
fn home_on_a_faulty_formula_spares_the_prepared_exercise() {
    let faulty = Event::Edit(Edit::Formula("answer = (".into()), None);
    let events = [present(), PAGE_DOWN, faulty, Event::StartAgain, Event::GoBack];
    assert_eq!(solved(&Workspace::on(CLASS[4]).after(events)), 1);
}

#[test]
fn a_recurrence_that_is_whole_is_so_in_every_reading() {
    let reading = Event::Choose(Choices { reading: Reading::FirstLead, ..usual().shown().choices() });
    let events = [Event::ToggleFormula, present(), Event::ToggleFormula, reading];
    assert_eq!(usual().after(events).shown().lines_shown(), None);
}

#[test]
fn a_detour_in_practice_that_comes_back_to_the_prepared_row_goes_on_with_its_answers() {
    let class = Workspace::on(&format!("{}, hide: true", CLASS[4])).after([present(), PAGE_DOWN, PAGE_DOWN]);
    let back = class.after([typed(&[1, 2, 3]), Event::Undo]);
    assert_eq!((back.screen(), back.has_strayed()), (class.screen(), false));
}

#[test]
fn the_hidden_recurrence_of_a_dropped_game_stays_so_in_the_next() {
    let deck = Deck { after: vec![(game("piles: [1, 2]"), None)], ..Deck::default() };
    let dropped = open("piles: [3, 4], hide: true, hide_formula: true");
    let next = Workspace::on(CLASS[3]).after([Event::Present(deck), dropped, EXPLORE, NEXT]);
    assert_eq!(next.shown().lines_shown(), Some(0));
}

#[test]
fn a_steps_row_is_as_it_was_left_when_its_button_leads_back_to_it() {
    let mut place = Place::start_of(0);
    place.made = "L".into();
    let played = usual().after([LESSON, Event::MoveInStep(place)]);
    assert_eq!(played.after([typed(&[7, 2]), Event::ChooseRow(Some(0))]).screen(), played.screen());
}

#[test]
fn a_lesson_row_that_a_class_has_not_seen_opens_hidden_in_an_earlier_game() {
    let deck = Deck { after: vec![(game(CLASS[0]), None)], ..Deck::default() };
    assert!(usual().after([Event::Present(deck), NEXT, PREVIOUS, LESSON]).shows_nothing());
}
