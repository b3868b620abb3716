use std::fs;

use itertools::Itertools;
use proptest::prelude::*;

use super::{
    FirstNumber, GameRecord, Hints, class_list,
    examples::EXAMPLES,
    read_bytes, read_text,
    view::{Mode, SavedView},
};
use crate::{
    game::{Game, Row, Side, Stones},
    platform::games_in,
    solver::{
        Reading, Solution,
        tests::{rows, seeded_cases},
    },
    teaching::{lesson::STEPS, practice::Task, rule_words::KNOWN_GAMES},
};

fn read(text: &str) -> Result<(String, String), String> {
    let input = read_text(text, &Hints::default()).map_err(|error| error.to_string())?;
    Ok((input.game.row.to_string(), input.notes.join(" ")))
}

#[test]
fn forms_of_one_row_read_the_same() {
    let forms = [
        ("5, 40;6\t4", ""),
        ("5, 40,6, 4", "40,6"),
        ("5E+00 4.0e1 6 4", "rounded"),
        ("5,,40,6,4", "empty cells"),
        ("[ 5. 40.  6.  4.]", ""),
        ("['5', '40', '6', '4']", ""),
        ("\"5 40 6 4\"", ""),
        ("(5, 40,\n 6, 4,\n)", ""),
        ("5, 40,\n6, 4", "Joined"),
        ("int a[4] = {5, 40, 6, 4};", "int a"),
        ("In [1]: np.array([5,40,6,4])\nOut[1]: array([ 5, 40,  6,  4])", "In"),
        ("Input: piles = [5,40,6,4], k = 2\nOutput: true", "k = 2"),
        ("piles = 5, 40, 6, 4", "piles"),
        ("Stones 5 40 6 4", "Stones"),
        ("Week 7,5,40,6,4", "Week 7"),
        ("Week 7\n5 40 6 4", "Week 7"),
        ("Stones (2024)\n5\n40\n6\n4", "2024"),
        ("A,B,C,D\r5,40,6,4\r", "A,B"),
        ("A 5\nB 40\nC 6\nD 4", "column 2"),
        ("sep=;\nname;stones\n\"Lee; A\";5\nB;40\n;\nC;6\nD;4\nTotal;55", "Total"),
        ("\"two\nlines\",stones\nA,5\nB,40\nX,\nC,6\nD,4", "X"),
        ("4\n5 40\n6 4\n", "count"),
        ("4\n[5, 40, 6, 4]", "count"),
        ("\u{200f}5\u{a0}40\u{a0}6\u{a0}\u{202a}4\u{202c}", ""),
    ];
    for (text, noted) in forms {
        let (row, notes) = read(text).unwrap_or_else(|error| panic!("{text:?}: {error}"));
        assert_eq!(row, "5 40 6 4", "{text:?}");
        assert!(notes.contains(noted) && notes.is_empty() == noted.is_empty(), "{text:?}: {notes}");
    }
}

#[test]
fn doubtful_text_is_refused_with_its_place() {
    let refusals = [
        ("5 4O 6", "Line 1: “4O”"),
        ("5O\n40\n6", "Line 1: “5O”"),
        ("5\r\n40\r\nsix\r\n4", "Line 3: “six”"),
        ("1,000 2,500", "“1,000”"),
        ("1 000;2 500", "“1 000”"),
        ("1\u{a0}000 2\u{a0}500", "“1 000”"),
        ("1.000 2.500", "“1.000”"),
        ("1,000\n250\n3,500", "“1,000”"),
        ("5,5;40,0", "“5,5”"),
        ("5 40.5", "“40.5”"),
        ("5 4e-1", "“4e-1”"),
        ("NaN,40,6", "“NaN”"),
        ("stones\n５\n40", "Line 2: “５”"),
        ("name,stones\nA,#DIV/0!\nB,40\nC,6", "Line 2: “#DIV/0!”"),
        ("name,stones\nA,about 5\nB,40\nC,6", "Line 2: “about 5”"),
        ("(version: 1, piles: [123456789012345678901234567890])", "1,000,000,000"),
        ("5\n(40)\n6", "Line 2: “(40)”"),
        ("5 40 6 4\n1 6 4", "Line 2: “1 6 4”"),
        ("[[1, 2], [3, 4]]", "second row"),
        ("[5, 40] 6", "outside the brackets"),
        ("[5, 40, 6", "not closed"),
        ("[1, 2, ..., 9]", "“...”"),
        ("Stones 7, 5, 40", "colon"),
        ("5\n5 40 6 4", "count is 5"),
        ("5 1000000001", "1,000,000,000"),
        ("a,b\n1,5\n2,40", "2 columns"),
        (" \n", "empty"),
        ("(version: 1,\npiles: [5, 4O])", "Line 2"),
        ("(version: 1,\npiles: [5],\nmoves: \"X\")", "Line 3: The field “moves”"),
        ("(version: 1, piles: [5], rules: \"fewest\")", "need version 2"),
        ("(version: 2, piles: [5],\nrules: \"most\")", "Line 2: The field “rules”"),
        ("(version: 2, piles: [5, 4], rules: \"left-only\", moves: \"R\")", "move 1, R, is not allowed"),
        ("(version: 2, piles: [5, 4], rules: \"take=2\", step: 2)", "only 1 move"),
        ("(version: 1, piles: [5, 4], moves: \"L0\")", "L0, is not allowed"),
        ("(piles: [5], shape: Circle { ?? }, version: 3)", "newer"),
    ];
    for (text, expected) in refusals {
        let error = read(text).expect_err(text);
        assert!(error.contains(expected), "{text:?}: {error}");
    }
}

#[test]
fn offered_choices_read_the_text_another_way() {
    let text = "pile,stones\n1,5\n2,40";
    let choices = read_text(text, &Hints::default()).unwrap_err().alternatives;
    let rows = choices
        .iter()
        .map(|choice| (choice.label.as_str(), read_text(text, &choice.hints).unwrap().game.row.to_string()));
    assert_eq!(rows.collect_vec(), [("pile", "1 2".into()), ("stones", "5 40".into())]);

    let column = read_text("2\n7\n9", &Hints::default()).unwrap();
    assert_eq!(column.alternatives[0].hints.first_number, FirstNumber::Count);
    assert_eq!(*read_text("2\n7\n9", &column.alternatives[0].hints).unwrap().game.row, [7, 9]);
}

#[test]
fn input_past_a_limit_is_refused_by_name() {
    let ones = "1,".repeat(Row::MOST_PILES + 1);
    for text in [ones.replace(',', " "), format!("(version: 1, piles: [{ones}])")] {
        assert!(read(&text).unwrap_err().contains("1,000,000 piles"));
    }
    assert!(read(&"[".repeat(100_000)).unwrap_err().contains("limit of 100"));
    assert!(read(&format!("(version: 1, piles: {}", "[".repeat(100_000))).is_err());
}

fn written_forms(row: &[Stones]) -> Vec<String> {
    let joined = |separator: &str| row.iter().join(separator);
    vec![
        joined(" "),
        joined(","),
        joined(", "),
        joined(";"),
        joined("\t"),
        joined("\r\n"),
        joined(" ").replace('-', "−"),
        format!("nums = [{}]", joined(",")),
        format!("{{{}}};", joined(",\n  ")),
        format!("{}\n{}\n", row.len(), joined(" ")),
        format!("Week 7,,\n,,\nstones,,\n{},,", joined(",,\n")),
        format!("Stones,{},,", joined(",")),
        row.iter().map(|pile| format!("\"{pile}.0\"")).join(","),
        format!("name;stones\n{}", row.iter().map(|pile| format!("a b;{pile}")).join("\n")),
    ]
}

proptest! {
    #![proptest_config(seeded_cases(400))]

    #[test]
    fn any_row_in_any_form_reads_back(row in rows(12).prop_filter("two piles", |row| row.len() > 1), is_utf16: bool) {
        for text in written_forms(&row) {
            let marked = format!("\u{feff}{text}");
            let bytes = if is_utf16 { marked.encode_utf16().flat_map(u16::to_be_bytes).collect() } else { marked.into_bytes() };
            let read = read_bytes(&bytes, None, &Hints::default()).map(|input| input.game.row);
            prop_assert_eq!(read.as_ref(), Ok(&row), "{:?}", text);
        }
    }

    #[test]
    fn any_game_survives_save_and_load(row in rows(20), title: String, notes in "(?s).*", rights: Vec<bool>, step: usize) {
        let sides = rights.iter().take(row.len()).map(|&right| Side::BOTH[usize::from(right)]).collect_vec();
        let line = Game::new(row.clone(), sides.into()).unwrap().takes().clone();
        let game = GameRecord { title, notes, step: step % (line.len() + 1), line: Some(line), ..GameRecord::new(row) };
        prop_assert_eq!(read_bytes(game.to_ron().as_bytes(), None, &Hints::default()).unwrap().game, game);
    }
}

proptest! {
    #![proptest_config(seeded_cases(20_000))]

    #[test]
    fn any_text_is_read_or_refused_with_a_place_inside_it(
        text in r#"(\(version: ?1,)?([0-9]{1,4}|[-−+ ,;.:="'\t\r\n\[\](){}\u{a0}\u{200f}éa#!\\]|piles: ?\[|moves:|step:|//|/\*|\PC){0,16}"#,
        column in prop::option::weighted(0.2, "[0-3a]"),
    ) {
        let choices = Hints { column, ..Hints::default() };
        let errors = [read_text(&text, &choices).err(), GameRecord::from_ron(&text).err(), class_list::read(text.as_bytes()).err()];
        for error in errors.into_iter().flatten() {
            prop_assert!(!error.to_string().is_empty());
            prop_assert!(error.span.is_none_or(|span| span.end <= text.len()));
        }
    }
}

#[test]
fn every_example_is_built_in() {
    let files = games_in(concat!(env!("CARGO_MANIFEST_DIR"), "/saved_games").as_ref());
    let on_disk = files.iter().map(|path| GameRecord::from_ron(&fs::read_to_string(path).unwrap()).unwrap());
    assert_eq!(on_disk.collect_vec(), *EXAMPLES);
}

#[test]
fn each_known_game_has_an_example_whose_winner_the_rules_change() {
    for known in &KNOWN_GAMES[1..] {
        let example = EXAMPLES.iter().find(|example| example.rules == known.rules).expect(known.name);
        assert_ne!(Solution::of(&example.setup().unwrap()).outcome(), Solution::new(&example.row).outcome());
    }
}

#[test]
fn class_lists_give_their_names() {
    let lists = [
        "Ada Lovelace\nАлан Тьюринг\n",
        "\u{feff}Name\r\nAda Lovelace\r\n\r\nАлан Тьюринг",
        "Class 7B;;\nID;Last name;First name\n1;Lovelace;Ada\n;;\n2;Тьюринг;Алан",
        "Email,Student Name\n\"a,b\",\"Ada Lovelace\"\nc,Алан Тьюринг",
    ];
    for text in lists {
        let list = class_list::read(text.as_bytes()).unwrap();
        assert_eq!(list.names, ["Ada Lovelace", "Алан Тьюринг"], "{text:?}");
        assert!(list.note.contains("2 students"));
    }
    assert!(class_list::read(b"1,Ada,B\n2,Alan,C").unwrap_err().to_string().contains("several columns"));
    assert!(class_list::read(b"Name\nRen\xe9").unwrap_err().to_string().contains("UTF-8"));
}

#[test]
fn a_frozen_view_opens_whole_and_is_written_the_same() {
    let text = include_str!("../../tests/frozen/game-2-view.ron");
    let game = GameRecord::from_ron(text).unwrap();
    let SavedView { mode, reading, hides_answers, lesson_step, lesson_row, seats, exercise } = game.view;
    assert_eq!(lesson_row, Some(1));
    assert_eq!(
        (mode, reading, hides_answers, exercise),
        (Mode::Lesson, Reading::MoverScore, true, Task::WhoWins)
    );
    assert_eq!(
        (STEPS[lesson_step].title, seats.first, seats.second),
        ("The memo", Some(crate::solver::Strategy::Greedy), None)
    );
    assert_eq!(game.to_ron(), text.replace("\r\n", "\n"));

    let error = GameRecord::from_ron(&text.replace("\"lesson\"", "\"lessons\"")).unwrap_err();
    assert!(error.to_string().contains("one of explore, lesson"), "{error}");
}
