//! Ways in which the answers of Practice could be lost or given away.

use super::{CLASS, EXPLORE, HIDE_OR_SHOW, LESSON, PAGE_DOWN, PLAY, game, open, present, typed, usual};
use crate::formats::examples::EXAMPLES;
use crate::formats::{GameRecord, Mode};
use crate::solver::tests::row;
use crate::table::Cell;
use crate::teaching::practice::Answer;
use crate::workspace::{Document, Edit, Event, Workspace};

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
fn a_prepared_exercise_outlasts_a_detour_and_goes_with_home() {
    let class = Workspace::on(&format!("{}, hide: true", CLASS[4])).after([present(), PAGE_DOWN]);
    let detour = [Event::TryRow(row(&[1, 2])), HIDE_OR_SHOW, HIDE_OR_SHOW, Event::GoBack];
    assert_eq!(solved(&class.after(detour)), 1);
    assert_eq!(solved(&class.after([Event::ToggleFormula, Event::StartAgain, PAGE_DOWN, HIDE_OR_SHOW])), 0);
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
}

#[test]
fn home_on_a_faulty_formula_spares_the_prepared_exercise() {
    let faulty = Event::Edit(Edit::Formula("answer = (".into()), None);
    let events = [present(), PAGE_DOWN, faulty, Event::StartAgain, Event::GoBack];
    assert_eq!(solved(&Workspace::on(CLASS[4]).after(events)), 1);
}

#[test]
fn a_detour_on_the_prepared_row_leaves_the_prepared_answers_alone() {
    let class = Workspace::on(&format!("{}, hide: true", CLASS[4])).after([present(), PAGE_DOWN, PAGE_DOWN]);
    let practice = Event::ChooseMode(Mode::Practice);
    for detour in [
        vec![typed(&[1, 2, 3]), Event::Undo],
        vec![typed(&[1, 2, 3]), typed(&[3, 8]), PLAY, PAGE_DOWN, practice],
        vec![open(&format!("{}, hide: true", CLASS[4]))],
    ] {
        let away = class.after(detour);
        assert_eq!((solved(&away), away.has_strayed()), (0, true));
        for event in [PAGE_DOWN, Event::StartAgain] {
            assert_eq!(away.after([event, Event::GoBack]).screen(), class.screen());
        }
    }
}

#[test]
fn the_users_answers_on_a_scratch_row_come_back_with_it() {
    let other = || Event::TryRow(row(&[1, 2]));
    let back = Workspace::on(CLASS[4]).after([other(), PAGE_DOWN, Event::GoBack]);
    assert_eq!([&back, &back.after([other()]), &back.restarted().after([other()])].map(solved), [0, 1, 1]);
}

#[test]
fn a_scratch_exercise_waits_while_the_user_has_other_rules_or_another_recurrence() {
    let practice = || Event::ChooseMode(Mode::Practice);
    let formula = |size, base| format!("size = {size}\nF(0) = {base}\nF(i) = F(i-1) + i\nanswer = F(size)");
    let fields = |size| format!(r#"piles: [], mode: "practice", formula: {:?}"#, formula(size, 1));
    let other_inputs = Event::TryGame(Document::new(game(&fields(4)), None));
    let begun = Workspace::on(&fields(3)).after([other_inputs, PAGE_DOWN]);
    let edited = |edit| begun.after([EXPLORE, Event::Edit(edit, None)]);

    assert_eq!(edited(Edit::Formula(formula(5, 1))).after([practice()]).screen(), begun.screen());
    let worded = |size| format!("problem \"Add them.\"\n{}", formula(size, 1));
    let reworded = edited(Edit::Formula(worded(3))).after([practice()]);
    assert_eq!((reworded.shown().document().formula_text(), solved(&reworded)), (&*worded(4), 1));
    for changed in [Edit::Rules("take=2".parse().unwrap()), Edit::Formula(formula(3, 2))].map(edited) {
        assert!(!changed.after([practice()]).shown().is_scratch());
        assert_eq!(changed.after([Event::Undo, practice()]).screen(), begun.screen());
        let edits = [Edit::Rules("usual".parse().unwrap()), Edit::Formula(formula(3, 1))];
        let next_day = changed.restarted().after(edits.map(|edit| Event::Edit(edit, None)));
        assert_eq!(next_day.after([practice()]).screen(), begun.screen());
    }
}

#[test]
fn an_examples_words_do_not_pass_to_other_inputs_that_are_kept() {
    let example = EXAMPLES.iter().find(|example| !example.formula.is_empty()).unwrap();
    let other = GameRecord { formula: "answer = 1".into(), ..GameRecord::new(example.row.clone()) };
    let opened = Workspace::on(CLASS[4]).after([Event::Open(Document::new(example.clone(), None), None)]);
    let kept = opened.after([Event::TryGame(Document::new(other, None)), Event::Keep]);
    assert_eq!([&opened, &kept].map(|workspace| workspace.desk().own().title()), [&example.title, ""]);
}

#[test]
fn a_scratch_row_that_waits_is_not_lost_under_a_newer_one() {
    let rules = |rules: &str| Event::Edit(Edit::Rules(rules.parse().unwrap()), None);
    let waiting = usual().after([PLAY, Event::TryRow(row(&[1, 2])), EXPLORE, rules("take=2")]);
    let both = waiting.after([PLAY, Event::TryRow(row(&[3, 4])), rules("usual"), EXPLORE, Event::Undo]);
    assert_eq!(both.after([PLAY, Event::GoBack]).desk().unfiled_work(), Some(&row(&[1, 2])));
}
