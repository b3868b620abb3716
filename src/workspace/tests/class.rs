//! Ways in which a class could lose its place.

use super::{
    CLASS, EXPLORE, LEAVE, LESSON, NEXT, PAGE_DOWN, PAGE_UP, PREVIOUS, game, present, present_class, typed,
    usual,
};
use crate::formats::Mode;
use crate::solver::Reading;
use crate::solver::tests::row;
use crate::workspace::{Choices, Deck, Edit, Event, Hindrance, Origin, Place, Workspace};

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
    let brought = prepared.after([typed(&[4, 9]), LESSON]);
    assert_eq!(brought.after([Event::GoBack]).screen(), prepared.screen());
    assert!(brought.after([Event::ChooseRow(Some(0)), typed(&[7, 2])]).goes_back_to_step());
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

    let in_a_break = written.after([present(), PAGE_DOWN, LEAVE, EXPLORE]);
    let saved = Event::Saved(in_a_break.desk().as_shown(), Origin::new("a.ron".into(), b""));
    assert!(has_words(&in_a_break.after([saved, Event::Resume])));
}

#[test]
fn page_up_leaves_a_game_whose_table_is_on_its_way() {
    let heavy = game(r#"piles: [1], formula: "F(0) = 1\nF(i) = F(i-1)\nanswer = F(900000)""#);
    let waiting =
        usual().after([Event::Present(Deck { after: vec![(heavy, None)], ..Deck::default() }), NEXT]);
    assert_eq!(waiting.shown().hindrance(), Some(Hindrance::Unfinished));
    assert_eq!(
        [PAGE_DOWN, PAGE_UP].map(|press| waiting.after([press]).desk_number().in_class),
        [Some(1), Some(0)]
    );
}
