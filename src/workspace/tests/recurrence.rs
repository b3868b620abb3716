//! Ways in which a hidden recurrence could show.

use super::{
    CLASS, EXPLORE, HIDE_OR_SHOW, LEAVE, LESSON, NEXT, PAGE_DOWN, PLAY, PREVIOUS, SIZED_BY_A_PILE, game,
    open, present, present_class, typed, usual,
};
use crate::formats::Mode;
use crate::solver::Reading;
use crate::solver::tests::row;
use crate::workspace::{Choices, Deck, Document, Edit, Event, Gesture, Workspace};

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
fn keeping_a_row_of_the_lesson_keeps_the_recurrence_hidden() {
    let hidden = Workspace::on(r#"piles: [1, 2], rules: "take=2", hide: true, hide_formula: true"#);
    let row =
        [LESSON, Event::ChooseRow(Some(0)), typed(&[7, 2, 9]), Event::Keep, Event::ChooseMode(Mode::Explore)];
    assert_eq!(hidden.after(row).shown().lines_shown(), Some(0));
}

#[test]
fn a_class_shows_a_hidden_recurrence_only_as_it_shows_answers() {
    let class = Workspace::on(&format!("{SIZED_BY_A_PILE}, hide_formula: true")).after([present_class()]);
    assert_eq!(class.after([Event::ToggleFormula, Event::StartAgain]).screen(), class.screen());
    let practising = class.after([Event::ChooseMode(Mode::Practice), PAGE_DOWN, Event::TryRow(row(&[4]))]);
    assert!(practising.shown().mode() == Mode::Practice && practising.shown().exercise().is_ok());
}

#[test]
fn starting_practice_again_hides_its_recurrence_again() {
    let class = Workspace::on(r#"piles: [1, 2], mode: "practice", hide: true, hide_formula: true"#);
    assert_eq!(class.after([present(), PAGE_DOWN, Event::StartAgain]).shown().lines_shown(), Some(0));
}

#[test]
fn a_detour_through_explore_leaves_the_recurrence_of_practice_hidden() {
    let prepared = Workspace::on(r#"piles: [1, 2], mode: "practice", hide: true, hide_formula: true"#);
    let back = prepared.after([present(), EXPLORE, Event::ToggleFormula, Event::GoBack]);
    assert_eq!(back.shown().lines_shown(), Some(0));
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

#[test]
fn a_recurrence_that_is_hidden_in_a_break_stays_so_through_further_edits() {
    let rules = |rules: &str| Event::Edit(Edit::Rules(rules.parse().unwrap()), None);
    for last_edit in [rules("both-ends"), Event::Undo] {
        let edits = [rules("take=2"), Event::ToggleFormula, last_edit];
        let resumed = usual().after([present(), PAGE_DOWN, LEAVE]).after(edits).after([Event::Resume]);
        assert_eq!(resumed.shown().lines_shown(), Some(0));
    }
}

#[test]
fn a_detour_past_a_hidden_recurrence_does_not_hide_the_prepared_one() {
    let deck = Deck { after: vec![(game(r#"piles: [1, 2], rules: "take=2""#), None)], ..Deck::default() };
    let class = usual().after([Event::ToggleFormula, Event::Present(deck), NEXT]);
    let detour = [Event::Edit(Edit::Rules("usual".parse().unwrap()), None), Event::Undo, Event::GoBack];
    assert_eq!(class.after(detour).screen(), class.screen());
}

#[test]
fn a_recurrence_that_is_whole_is_so_in_every_reading() {
    let reading = Event::Choose(Choices { reading: Reading::FirstLead, ..usual().shown().choices() });
    let events = [Event::ToggleFormula, present(), Event::ToggleFormula, reading];
    assert_eq!(usual().after(events).shown().lines_shown(), None);
}

#[test]
fn the_hidden_recurrence_of_a_dropped_game_stays_so_in_the_next() {
    let deck = Deck { after: vec![(game("piles: [1, 2]"), None)], ..Deck::default() };
    let dropped = open("piles: [3, 4], hide: true, hide_formula: true");
    let next = Workspace::on(CLASS[3]).after([Event::Present(deck), dropped, EXPLORE, NEXT]);
    assert_eq!(next.shown().lines_shown(), Some(0));
}

#[test]
fn another_reading_shows_no_more_than_the_base_case_of_a_recurrence_that_is_partly_hidden() {
    let read = |reading| Event::Choose(Choices { reading, ..usual().shown().choices() });
    let asked = usual().after([read(Reading::FirstLead), Event::ToggleFormula]).after([PAGE_DOWN; 3]);
    assert_eq!(asked.shown().lines_shown(), Some(3));
    assert_eq!(asked.after([read(Reading::MoverScore)]).shown().lines_shown(), Some(1));
}

#[test]
fn a_hidden_reading_stays_so_in_a_game_that_has_it_typed_and_the_other_way_round() {
    let read = r#"piles: [1, 2], reading: "score""#.to_owned();
    let text = Workspace::on(&read).shown().document().recurrence(Reading::MoverScore).unwrap().text.clone();
    let typed = format!("piles: [3, 8], formula: {text:?}");
    for [first, next] in [[&read, &typed], [&typed, &read]] {
        let deck = Deck { after: vec![(game(next), None)], ..Deck::default() };
        let class = Workspace::on(first).after([Event::ToggleFormula, Event::Present(deck), NEXT]);
        assert_eq!(class.shown().lines_shown(), Some(0));
    }
}

#[test]
fn a_fault_does_not_quote_a_hidden_recurrence() {
    let unfit = with_hidden_formula().after([present(), typed(&[])]);
    let quotes = |workspace: &Workspace| workspace.shown().hindrance().unwrap().to_string().contains("pile[");
    assert!(![&unfit, &unfit.after([PLAY])].into_iter().any(quotes));
    assert!(quotes(&unfit.after([Event::ToggleFormula])));
}

#[test]
fn a_recurrence_that_was_shown_with_the_answers_does_not_hide_the_next_games() {
    let unfiled = Event::Open(Document::new(game("piles: [1, 2]"), None), None);
    let next = with_hidden_formula().after([HIDE_OR_SHOW, unfiled, HIDE_OR_SHOW]);
    assert_eq!(next.shown().lines_shown(), None);
}

#[test]
fn a_revealed_recurrence_outlasts_the_undoing_of_a_row() {
    let revealed = with_hidden_formula().after([present()]).after([PAGE_DOWN; 3]);
    let undone = revealed.after([typed(&[3]), HIDE_OR_SHOW, Event::Undo]);
    assert_eq!((undone.shows_nothing(), undone.shown().lines_shown()), (true, None));
}

fn before_a_game_that_hides_its_recurrence(fields: &str) -> Workspace {
    let after = vec![(game("piles: [1, 2], hide: true, hide_formula: true"), None)];
    Workspace::on(fields).after([Event::Present(Deck { after, ..Deck::default() })])
}

#[test]
fn going_back_a_game_does_not_uncover_the_recurrence_of_the_next() {
    let back = before_a_game_that_hides_its_recurrence(r#"piles: [3, 4], rules: "take=2""#).after([
        NEXT,
        PREVIOUS,
        Event::Edit(Edit::Rules("usual".parse().unwrap()), None),
    ]);
    assert_eq!(back.shown().lines_shown(), Some(0));
    let played = before_a_game_that_hides_its_recurrence(r#"piles: [3, 4], mode: "play", hide: true"#);
    assert_eq!(played.after([NEXT, PREVIOUS, EXPLORE]).shown().lines_shown(), Some(0));
}

#[test]
fn a_recurrence_that_an_earlier_game_has_shown_is_there_after_a_break() {
    let class = before_a_game_that_hides_its_recurrence("piles: [3, 4], hide: true");
    let take_a_break = || [Event::Leave { is_filed: false }, Event::Resume];
    let back = class.after([NEXT]).after(take_a_break()).after([PREVIOUS]);
    assert_eq!([back.screen(), back.after(take_a_break()).screen()], [class.screen(), class.screen()]);
}

#[test]
fn a_hidden_recurrence_does_not_stand_in_for_a_formula_with_a_fault() {
    let faulty = Event::Edit(Edit::Formula("answer = pile[9]".into()), None);
    let own = Event::Edit(Edit::Formula(String::new()), None);
    let back = usual().after([faulty, own, Event::ToggleFormula, Event::Undo, Event::ToggleFormula]);
    for back in [back.restarted(), back] {
        assert!(back.shown().lines_shown().is_none() && back.shown().last_good().is_none());
    }
}

#[test]
fn a_reading_that_has_been_revealed_stays_so_in_the_next_game() {
    let read = r#"piles: [1, 2], reading: "score""#;
    let deck = Deck { after: vec![(game(read), None); 2], ..Deck::default() };
    let class = Workspace::on(read).after([Event::ToggleFormula, Event::Present(deck), NEXT]);
    assert_eq!(class.after([Event::ToggleFormula, NEXT]).shown().lines_shown(), None);
}

#[test]
fn another_row_in_practice_leaves_the_recurrence_revealed_in_explore() {
    let revealed = with_hidden_formula().after([present(), Event::ToggleFormula]);
    let back = revealed.after([Event::ChooseMode(Mode::Practice), Event::TryRow(row(&[4])), EXPLORE]);
    assert_eq!(back.shown().lines_shown(), None);
}
