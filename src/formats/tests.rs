use std::fs;

use itertools::Itertools;
use proptest::prelude::*;

use super::class_list::ClassList;
use super::examples::EXAMPLES;
use super::view::{Mode, SavedView};
use super::{Case, FirstNumber, GameRecord, Hints, Input, Medium, read_all, read_bytes, read_text};
use crate::game::{Game, Row, Side, Stones};
use crate::platform::games_in;
use crate::solver::tests::{rows, seeded_cases};
use crate::solver::{Reading, Solution};
use crate::teaching::lesson::STEPS;
use crate::teaching::practice::Task;
use crate::teaching::wording::rule_words::KNOWN_GAMES;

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
        ("5\n\n40\n\n6\n\n4\n\n\n", ""),
        ("5\n40\n\n6\n4", "Line 4: Skipped a gap above “6”"),
        ("stones\r\n5\r\n40\r\n\"\"\r\n6\r\n4\r\n", "Line 5: Skipped a gap"),
        ("stones\n\"\"\n5\n40\n6\n4", "Line 3: Skipped a gap above “5”"),
        ("4 piles\n5 40 6 4", "4 piles"),
        ("A,B,C,D\r5,40,6,4\r", "A,B"),
        ("A 5\nB 40\nC 6\nD 4", "column 2"),
        ("sep=;\nname;stones\n\"Lee; A\";5\nB;40\n;\nC;6\nD;4\nTotal;55", "Total"),
        ("\"two\nlines\",stones\nA,5\nB,40\nX,\nC,6\nD,4", "X"),
        ("4\n5 40\n6 4\n", "count"),
        ("4\n[5, 40, 6, 4]", "count"),
        ("1\n4\n5 40 6 4", "number of rows"),
        ("4\n5 40\n6 4\n0", "0 that ends"),
        ("Input: 5, 40, 6, 4 Output: 44", "Output"),
        ("Sample Input 1\n4\n5 40 6 4\nSample Output 1\n44", "Output"),
        (
            "Example 1:\nInput: piles = [5,40,6,4]\nOutput: true\nExplanation: [5, 40, 6] is left (4 + 40).",
            "Output",
        ),
        ("5 40 6 4 (4+40 = 44)", "4+40"),
        ("3) 5, 40, 6, 4", "3)"),
        ("1. 5\n2. 40\n3. 6\n4. 4", "1."),
        ("5. 40. 6. 4.", ""),
        (r"\( 5,\,40, 6, 4 \)", ""),
        (r"$\left\{5, 40, 6, 4\right\}$", ""),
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
        ("4\n5 40 6 4\n44", "Line 3: “44” stands alone"),
        ("2\n3\n1 6\n2\n5 40", "Line 2: “3” stands alone"),
        ("1,000\n2,500", "“1,000” could be one number"),
        ("1\\,000, 2", "is not a whole number"),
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
        ("5 stones\n40\n6\n4", "Line 1: “5 stones”"),
        ("Piles\n5 stones\n40", "Line 2: “5 stones”"),
        ("(version: 3, piles: [5, 4", "damaged: a comma or a closing bracket is needed"),
        (
            "(version: 3, piles: [5],\ntitle: “A”)",
            "Line 2: This saved game is damaged: a text needs straight",
        ),
        ("(version: 3, piles: [5], title: \"A)", "no closing quotation mark"),
        ("(version: 3, piles: [5], notes: \"C:\\games\")", "backslash"),
        ("(version: 3, piles: [5], titel: \"A\")", "no field called “titel”"),
        ("(version: 3)", "“piles” is missing"),
        ("(version: 2, piles: [5],\nrules: \"most\")", "Line 2: The field “rules”"),
        ("(version: 2, piles: [5, 4], rules: \"left-only\", moves: \"R\")", "move 1, R, is not allowed"),
        ("(version: 2, piles: [5, 4], rules: \"take=2\", step: 2)", "only 1 move"),
        ("(version: 1, piles: [5, 4], moves: \"L0\")", "L0, is not allowed"),
        ("(piles: [5], shape: Circle { ?? }, version: 4)", "newer"),
    ];
    for (text, expected) in refusals {
        let error = read(text).expect_err(text);
        assert!(error.contains(expected), "{text:?}: {error}");
    }
}

#[test]
fn a_text_with_several_rows_offers_each_and_gives_all() {
    let texts = [
        "1 6 4\n5 40 6 4",
        "2\n1 6 4\n5 40 6 4",
        "2\n3\n1 6 4\n4\n5 40 6 4\n",
        "3\n1 6 4\n4\n5 40\n6 4\n0",
        "[[1, 6, 4], [5, 40, 6, 4]]",
        "Game A,1,6,4,\nGame B,5,40,6,4",
        "Case 1: 1 6 4\nCase 2: 5 40 6 4",
        "1. 1, 6, 4\n2. 5, 40, 6, 4",
        "Example 1:\nInput: 1 6 4\nOutput: 5\n\nExample 2:\nInput: [5,40,6,4]\nOutput: 44\nExplanation: [4, 40]",
    ];
    let all = |text: &str, first_number| {
        let inputs = read_all(
            text.as_bytes(),
            None,
            &Hints { first_number, case: Case::All, column: None },
            Medium::File,
        )
        .unwrap();
        inputs.iter().map(|input| input.game.row.to_string()).join("|")
    };
    for text in texts {
        let error = read_text(text, &Hints::default()).expect_err(text);
        assert!(error.to_string().contains("holds 2 rows"), "{text:?}: {error}");
        let offer = &error.alternatives[1];
        assert_eq!(
            (offer.label.as_str(), read_text(text, &offer.hints).unwrap().game.row.len()),
            ("Row 2: 5 40 6 4", 4)
        );
        assert_eq!(all(text, FirstNumber::Undecided), "1 6 4|5 40 6 4", "{text:?}");
    }
    assert_eq!(all("3 1 6 4\n1 7\n0", FirstNumber::Count), "1 6 4|7");
    assert_eq!(all("2\n1\n7\n2\n547 231", FirstNumber::Undecided), "7|547 231");
    assert_eq!(all("2\n1\n7\n1\n9", FirstNumber::Undecided), "7|9");
    assert_eq!(read("2\n1\n7\n1\n9").unwrap().0, "2 1 7 1 9");
}

#[test]
fn only_a_file_gets_a_note_on_a_first_number_that_counts_the_rest() {
    assert_eq!(read("3 1 1 3").unwrap().1, "");
    assert!(read_bytes(b"3 1 1 3", None, &Hints::default()).unwrap().notes[0].contains("count"));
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
    fn any_game_survives_save_and_load(row in rows(20), title: String, formula: String, asked: Vec<[i64; 2]>, notes in "(?s).*", rights: Vec<bool>, step: usize) {
        let sides = rights.iter().take(row.len()).map(|&right| Side::BOTH[usize::from(right)]).collect_vec();
        let line = Game::new(row.clone(), sides.into()).unwrap().takes().clone();
        let game = GameRecord { title, notes, formula, asked, step: step % (line.len() + 1), line: Some(line), ..GameRecord::new(row) };
        prop_assert_eq!(read_bytes(game.to_ron().as_bytes(), None, &Hints::default()).unwrap().game, game.clone());
        prop_assert_eq!(GameRecord::from_link(&game.to_fragment().unwrap()).unwrap(), GameRecord { notes: String::new(), ..game });
    }
}

proptest! {
    #![proptest_config(seeded_cases(20_000))]

    #[test]
    fn any_lines_of_counts_and_words_give_a_row_or_a_reason(text in "((0|1|2|foo|foo 1 2 bar baz|1 2|3,4|)\n){0,5}") {
        prop_assert!(read_text(&text, &Hints::default()).err().is_none_or(|error| !error.to_string().is_empty()));
    }

    #[test]
    fn any_text_is_read_or_refused_with_a_place_inside_it(
        text in r#"(\(version: ?1,)?([0-9]{1,4}|[-−+ ,;.:="'\t\r\n\[\](){}\u{a0}\u{200f}éa#!\\]|piles: ?\[|moves:|step:|//|/\*|\PC){0,16}"#,
        column in prop::option::weighted(0.2, "[0-3a]"),
    ) {
        let choices = Hints { column, ..Hints::default() };
        let errors = [read_text(&text, &choices).err(), GameRecord::from_ron(&text).err(), ClassList::read(text.as_bytes()).and_then(|list| {
            let layout = list.guess_layout(list.header()).unwrap_or_default();
            list.notes(&layout, &list.listed(&layout))
        }).err()];
        for error in errors.into_iter().flatten() {
            prop_assert!(!error.to_string().is_empty());
            prop_assert!(error.span.is_none_or(|span| span.end <= text.len()));
        }
    }
}

#[test]
fn every_example_is_built_in() {
    let folder = |name| games_in(format!("{}/saved_games/{name}", env!("CARGO_MANIFEST_DIR")).as_ref());
    let files = ["", "one-index", "two-indices", "ranges"].map(folder).concat();
    let on_disk = files.iter().map(|path| Input::from_ron(&fs::read_to_string(path).unwrap()).unwrap().game);
    assert_eq!(on_disk.collect_vec(), *EXAMPLES);
}

#[test]
fn the_notes_of_each_problem_quote_its_answer() {
    let known: [(i64, &str); 15] = [
        (5, "15 calls for 6 subproblems"),
        (17, "The best is 17"),
        (12, "fetch 12"),
        (2, "takes 2 coins"),
        (4, "has length 4"),
        (8, "The answer is 8"),
        (19, "give 19"),
        (3, "has 3"),
        (2, "it takes 2"),
        (9, "the best way costs 9"),
        (44, "the answer, 44"),
        (5, "The answer is 5"),
        (28, "the best is 28"),
        (400, "takes 400"),
        (50, "the best is 50"),
    ];
    for (example, (answer, words)) in EXAMPLES.iter().filter(|each| !each.formula.is_empty()).zip_eq(known) {
        let tables = crate::formula::tests::tables(&example.formula, &example.row);
        let cost = tables.worked().cost;
        assert_eq!(tables.worked().answer, answer.into(), "{}", example.title);
        assert!(example.notes.contains(words) && example.question.ends_with(['?', '.']), "{}", example.title);
        let calls = format!("{} calls for {} subproblems", cost.calls_with_no_memo, cost.subproblems);
        assert!(!example.notes.contains(" calls for ") || example.notes.contains(&calls), "{calls}");
    }
}

#[test]
fn each_known_game_has_an_example_whose_winner_the_rules_change() {
    for known in &KNOWN_GAMES[1..] {
        let example = EXAMPLES.iter().find(|example| example.rules == known.rules).expect(known.name);
        assert_ne!(Solution::of(&example.setup().unwrap()).outcome(), Solution::new(&example.row).outcome());
    }
}

#[test]
fn a_frozen_view_opens_whole_and_is_written_the_same() {
    let text = include_str!("../../tests/frozen/game-2-view.ron");
    let game = Input::from_ron(text).unwrap().game;
    let SavedView { mode, reading, hides_answers, lesson_step, lesson_row, seats, exercise, .. } = game.view;
    assert_eq!(lesson_row, Some(1));
    assert_eq!(
        (mode, reading, hides_answers, exercise),
        (Mode::Lesson, Reading::MoverScore, true, Task::WhoWins)
    );
    assert_eq!(
        (STEPS[lesson_step].title, seats.first, seats.second),
        ("The memo", Some(crate::solver::Strategy::Greedy), None)
    );
    assert_eq!(game.to_ron(), text.replace("\r\n", "\n").replace("version: 2", "version: 3"));
}

#[test]
fn a_frozen_formula_opens_whole_from_a_file_and_from_a_link() {
    let text = include_str!("../../tests/frozen/game-3.ron");
    let game = Input::from_ron(text).unwrap().game;
    assert_eq!(game.formula, "ways(n)\nways(0) = 1\nways(1) = 1\nways(i) = ways(i-1) + ways(i-2)");
    assert_eq!((&game.asked[..], game.view.hides_formula), (&[[2, 0], [-1, 3]][..], true));
    assert_eq!(game.to_ron(), text.replace("\r\n", "\n"));

    let link = include_str!("../../tests/frozen/link-3.txt").trim();
    assert_eq!(game.to_link(link).unwrap(), link);
    assert_eq!(GameRecord::from_link(link).unwrap(), GameRecord { notes: String::new(), ..game });
}

#[test]
fn an_unknown_name_in_the_view_falls_back_with_a_note() {
    let fields = ["mode", "reading", "lesson_step", "first", "second", "exercise"];
    for field in fields {
        for text in [format!("(version: 3, piles: [5], {field}: \"gone\")"), format!("#piles=5&{field}=gone")]
        {
            let input = read_text(&text, &Hints::default()).unwrap();
            assert_eq!(input.game.view, SavedView::default(), "{text}");
            assert_eq!(
                input.notes,
                [format!("The field “{field}” is “gone”, which is unknown and was left out.")]
            );
        }
    }
    for fields in ["lesson_step=gone&lesson_row=0", "lesson_row=99"] {
        let input = Input::from_link(&format!("#piles=5&{fields}")).unwrap();
        assert!(input.game.view.lesson_row.is_none() && input.notes.last().unwrap().contains("lesson_row"));
    }
}

#[test]
fn frozen_links_open_whole_and_are_written_the_same() {
    let links = include_str!("../../tests/frozen/links.txt").lines().collect_vec();
    let games = links.iter().map(|link| read_text(link, &Hints::default()).unwrap().game).collect_vec();
    assert_eq!((games[0].view.mode, games[0].view.hides_answers), (Mode::Play, true));
    assert_eq!(
        (games[1].row.to_string().as_str(), games[1].title.as_str(), games[1].step),
        ("-1 2 3 7", "A & #é+.", 1)
    );
    for (link, game) in links.into_iter().zip(games) {
        assert_eq!(GameRecord { notes: "Secret".into(), ..game }.to_link(link).unwrap(), link);
    }
}

#[test]
fn a_faulty_link_names_its_fault() {
    let faults = [
        ("piles=5,4O", "“4O”"),
        ("piles=5,,4", "“”"),
        ("mode=play", "no field “piles”"),
        ("piles=5&notes=x", "“notes”"),
        ("piles=5&piles=6", "twice"),
        ("piles=5&moves=LL", "“moves”"),
        ("piles=5&title=%FF", "“title”"),
        ("piles=5&asked=1", "such as 0_2"),
        ("piles=5&rules=most", "“most”"),
    ];
    for (fragment, expected) in faults {
        let error = read(&format!("https://example.org/#{fragment}")).expect_err(fragment);
        assert!(error.contains(expected), "{fragment}: {error}");
    }
    assert!(GameRecord::new(Row::from_valid(vec![10; 3_000])).to_fragment().is_err());
}
