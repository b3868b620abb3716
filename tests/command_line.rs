//! The program as scripts see it.

use std::fs;
use std::path::Path;
use std::process::Stdio;

use assert_cmd::Command;
use serde_json::{Value, json};

const PROGRAM: &str = env!("CARGO_BIN_EXE_stone-game");

struct Run {
    status: i32,
    output: String,
    errors: String,
}

fn run_in(folder: &Path, arguments: &[&str], input: &str) -> Run {
    let mut command = Command::new(PROGRAM);
    command
        .current_dir(folder)
        .env_remove("DISPLAY")
        .env_remove("WAYLAND_DISPLAY")
        .env("XDG_DATA_HOME", folder);
    let done = command.args(arguments).write_stdin(input).output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    Run { status: done.status.code().unwrap(), output: text(done.stdout), errors: text(done.stderr) }
}

fn words(call: &str) -> Vec<&str> {
    call.split(' ').collect()
}

fn run(call: &str) -> Run {
    run_in(tempfile::tempdir().unwrap().path(), &words(call), "")
}

impl Run {
    fn json(&self) -> Value {
        serde_json::from_str(&self.output).unwrap_or_else(|_| panic!("{}", self.errors))
    }
}

#[test]
fn solve_prints_the_object_of_the_contract() {
    let expected =
        json!({"pile_count": 4, "first": 44, "second": 11, "lead": 33, "winner": "first", "moves": "RLLL"});
    assert_eq!(run("solve 5 40 6 4 --json").json(), expected);
    assert_eq!(run("solve --json --count-first 4 5 40 6 4").json(), expected);
    assert_eq!(run_in(Path::new("."), &["solve", "--json"], "a,b\n1,5\n2,40").status, 1);
    assert_eq!(
        run_in(Path::new("."), &words("solve - --json --column b"), "a,b\n1,5\n2,40\n3,6\n4,4").json(),
        expected
    );
    assert_eq!(run("solve --json []").json()["winner"], "draw");
    assert_eq!(run("solve --json --method memo 5 40 6 4").json()["calls"], 21);
}

#[test]
fn negative_piles_are_no_flags() {
    for row in [&["-3", "8"][..], &["-3,", "8"], &["-3 8"], &["8", "-3"]] {
        assert_eq!(run_in(Path::new("."), &[&["solve"], row, &["--json"]].concat(), "").json()["lead"], 11);
    }
}

#[test]
fn plain_solve_is_for_people_and_shortens_a_long_game() {
    assert!(run("solve 2 5 3").output.contains("First does not lose"));
    let long = run_in(Path::new("."), &["solve"], &"7 ".repeat(10_001));
    assert!(long.output.starts_with("First wins by 7") && long.output.lines().count() < 30);
}

#[test]
fn save_writes_the_optimal_line_and_keeps_the_words() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(
        folder.path().join("in.ron"),
        r#"(version: 1, title: "Mine", piles: [5, 40, 6, 4], moves: "LL")"#,
    )
    .unwrap();
    assert_eq!(run_in(folder.path(), &words("solve in.ron --save out.ron"), "").status, 0);
    let saved = fs::read_to_string(folder.path().join("out.ron")).unwrap();
    assert!(saved.contains("\"Mine\"") && saved.contains("\"RLLL\""));
}

#[test]
fn no_command_writes_over_its_own_input() {
    let folder = tempfile::tempdir().unwrap();
    let (rows, names) = (folder.path().join("d.csv"), folder.path().join("key.csv"));
    fs::write(&rows, "5,40,6,4").unwrap();
    fs::write(&names, "Ada").unwrap();
    fs::hard_link(&rows, folder.path().join("linked.csv")).unwrap();
    fs::create_dir(folder.path().join("inner")).unwrap();
    for call in [
        "solve d.csv --save d.csv",
        "solve d.csv --save inner/../d.csv",
        "match linked.csv --first left --second left --save d.csv",
        "export ./d.csv -o d.csv",
        "worksheet --names key.csv -o . --force --seed 1",
    ] {
        let run = run_in(folder.path(), &words(call), "");
        assert!(run.status == 1 && run.errors.contains("the file that was read"), "{call}: {}", run.errors);
    }
    let mut redirected = std::process::Command::new(PROGRAM);
    redirected.args(["solve", "--save"]).arg(&rows).stdin(fs::File::open(&rows).unwrap());
    assert_eq!(redirected.output().unwrap().status.code(), Some(1));
    assert_eq!([rows, names].map(|path| fs::read_to_string(path).unwrap()), ["5,40,6,4", "Ada"]);

    for call in ["solve d.csv --save game.ron", "solve game.ron --save game.ron"] {
        assert_eq!(run_in(folder.path(), &words(call), "").status, 0, "{call}");
    }
}

#[test]
fn rules_change_the_answer_and_override_a_saved_game() {
    let expected = json!({"pile_count": 4, "first": 6, "second": 7, "lead": -1, "winner": "second", "moves": "L3L", "rules": "take=3,left-only"});
    let folder = tempfile::tempdir().unwrap();
    let run = |call| run_in(folder.path(), &words(call), "");
    assert_eq!(run("solve 1 2 3 7 --rules left-only,take=3 --json --save a.ron").json(), expected);
    assert_eq!(run("solve a.ron --json").json(), expected);
    let usual = run("solve a.ron --json --rules take=1");
    assert!(usual.json().get("rules").is_none() && usual.errors.contains("dropped"));
    let fewest = run("match 5 40 6 4 --rules fewest --first greedy --second greedy --json").json();
    assert_eq!((&fewest["lead"], &fewest["winner"]), (&json!(-35), &json!("first")));
}

#[test]
fn match_plays_two_strategies() {
    let game = run("match 5 40 6 4 --first greedy --second perfect --json").json();
    assert_eq!((&game["first"], &game["second"], &game["moves"]), (&json!(11), &json!(44), &json!("LLLL")));
    let random = "match 1 2 3 4 5 6 7 8 9 --first random --second random --seed 7 --json";
    assert_eq!(run(random).json(), run(random).json());
}

#[test]
fn failures_have_a_status_and_name_their_cause() {
    let too_long = format!("solve --method recursion {}1", "1 ".repeat(30));
    let failures = [
        ("solve 5 4O", 1, "4O"),
        ("solve", 1, "empty"),
        ("solve data(1).txt", 1, "Cannot read"),
        ("solve 1 2 --save missing/game.ron", 1, "Cannot write"),
        (&too_long, 1, "at most 24 piles"),
        ("generate --piles 4 --kind first-loses", 1, "even number"),
        ("worksheet -o out --students 30 --piles 2 --kind draw", 1, "not enough"),
        ("solve 1 --method quick", 2, "quick"),
        ("solve 1 2 --rules take=0", 2, "take=0"),
        ("solve 1 2 --rules least", 2, "least"),
        ("solve 1 2 --rules left-only,both-ends", 2, "does not go with left-only"),
        ("generate --piles 3 --rules greedy-second,take=2", 2, "moves of one pile"),
        ("solve 1 2 --rules fewest --method table", 2, "usual rules"),
        ("match 1 2 --rules left-only --first right --second left", 2, "left-only"),
        ("export 1 2 -o a.csv --rules score-rest --reading score", 2, "score-rest"),
        ("generate --piles 301 --rules take=any", 1, "up to 300 piles"),
        ("slove 1 2", 2, "slove"),
        ("export 1 2 -o table.doc", 2, ".png"),
    ];
    for (call, status, cause) in failures {
        let run = run(call);
        assert_eq!((run.status, run.output.as_str()), (status, ""), "{call}");
        assert!(run.errors.contains(cause), "{call}: {}", run.errors);
    }
}

#[test]
#[cfg(target_os = "linux")]
fn with_no_display_the_window_says_what_to_do() {
    let run = run("5 40 6 4");
    assert_eq!(run.status, 1);
    assert!(run.errors.contains("stone-game solve") && !run.errors.contains("panicked"), "{}", run.errors);
}

#[test]
fn a_closed_pipe_is_no_crash() {
    let mut command = std::process::Command::new(PROGRAM);
    let mut child =
        command.args(words("generate --piles 500000 --seed 1")).stdout(Stdio::piped()).spawn().unwrap();
    drop(child.stdout.take());
    assert!(child.wait().unwrap().success());
}

#[test]
fn a_seed_gives_the_same_row_in_every_release() {
    assert_eq!(run("generate --piles 6 --kind greedy-loses --seed 1").output.trim(), "2 6 10 6 20 19");
    assert_eq!(
        run("generate --piles 15 --kind draw --seed 2").output.trim(),
        "3 7 7 3 3 9 11 8 5 6 4 8 8 4 4"
    );
}

#[test]
fn export_writes_the_format_that_the_name_asks_for() {
    let folder = tempfile::tempdir().unwrap();
    for (name, start) in [
        ("a.png", &b"\x89PNG"[..]),
        ("a.pdf", b"%PDF"),
        ("a.svg", b"<?xml"),
        ("a.csv", b"Lead"),
        ("a.tex", b"%"),
    ] {
        assert_eq!(run_in(folder.path(), &["export", "5 40 6 4", "-o", name], "").status, 0);
        assert!(fs::read(folder.path().join(name)).unwrap().starts_with(start));
    }
}

#[test]
fn a_judges_file_is_solved_by_case_or_whole() {
    let folder = tempfile::tempdir().unwrap();
    let solve = |flags: &str| {
        run_in(folder.path(), &words(&format!("solve --json{flags}")), "2\n3\n1 6 4\n4\n5 40 6 4\n")
    };
    assert!(solve("").status == 1 && solve("").errors.contains("2 rows. Choose one with --case"));
    assert_eq!(solve(" --case 2").json()["lead"], 33);
    let leads: Vec<Value> = solve(" --all")
        .output
        .lines()
        .map(|line| serde_json::from_str::<Value>(line).unwrap()["lead"].take())
        .collect();
    assert_eq!((leads, solve(" --case 0").status), (vec![json!(-1), json!(33)], 2));
}

#[test]
fn a_new_set_takes_the_old_ones_sheets_away_and_nothing_else() {
    let folder = tempfile::tempdir().unwrap();
    let make = |flags: &str| run_in(folder.path(), &words(&format!("worksheet -o . --seed 1 {flags}")), "");
    assert_eq!(make("--students 3 --separate").status, 0);
    fs::write(folder.path().join("sheets/mine.pdf"), "mine").unwrap();
    assert_eq!(make("--students 2 --separate --force --kind greedy-errs").errors, "");
    assert_eq!(fs::read_dir(folder.path().join("sheets")).unwrap().count(), 3);
    assert!(!folder.path().join("sheets/sheet-3.pdf").exists());
    assert_eq!(run("export 1 2 --steps -o steps.png").status, 2);
}

#[test]
fn worksheets_that_all_have_the_same_moves_get_a_note() {
    let folder = tempfile::tempdir().unwrap();
    for (rules, has_note) in [("take=3,left-only", true), ("usual", false)] {
        let call =
            format!("worksheet -o week --force --students 8 --kind greedy-errs --seed 1 --rules {rules}");
        assert_eq!(run_in(folder.path(), &words(&call), "").errors.contains("the same best moves"), has_note);
    }
}

#[test]
fn worksheets_replace_earlier_ones_only_by_force() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("class.csv"), "Name\nAda\nAlan\n").unwrap();
    let make = |more: &str| {
        run_in(folder.path(), &words(&format!("worksheet -o week --names class.csv {more}")), "")
    };
    let key = || fs::read_to_string(folder.path().join("week/key.csv")).unwrap();
    assert!(make("--seed 1").errors.contains("2 students"));
    let first = key();
    assert_eq!((make("--seed 2").status, key()), (1, first.clone()));
    assert_eq!(make("--seed 2 --force").status, 0);
    assert_ne!(key(), first);
}

#[test]
fn a_link_is_printed_and_is_taken_wherever_a_row_is() {
    let link =
        run("link 5 40 6 4 --rules both-ends --site https://example.org/stones/ --mode play --hide").output;
    assert_eq!(link, "https://example.org/stones/#piles=5,40,6,4&rules=both-ends&mode=play&hide=1\n");
    assert_eq!(run(&format!("solve --json {}", link.trim())).json()["rules"], "both-ends");
    assert_eq!(run("link 5 --site javascript:alert(1)").status, 2);
    let hidden = run("link #piles=5&title=Spoiler --site https://example.org/ --hide");
    assert_eq!(hidden.output, "https://example.org/#piles=5&hide=1\n");
}

#[test]
fn one_row_for_all_sheets_is_read_as_any_row_is() {
    let folder = tempfile::tempdir().unwrap();
    let sheet =
        |row| run_in(folder.path(), &["worksheet", "-o", ".", "--students=1", "--force", "--row", row], "");
    assert!(sheet("Week 7\n5 40").errors.contains("Week 7"));
    sheet("#piles=1,2,3,7&rules=take=3,left-only");
    assert!(fs::read_to_string(folder.path().join("key.csv")).unwrap().contains("1 2 3 7,6,7,-1"));
}

#[test]
fn save_replaces_written_work_only_by_force_or_as_the_input() {
    let folder = tempfile::tempdir().unwrap();
    let (path, run) = (folder.path().join("a.ron"), |call| run_in(folder.path(), &words(call), ""));
    for field in ["title", "question", "notes", "formula", "misspelt"] {
        let text = format!("(version: 3, piles: [5], {field}: \"Mine\")");
        fs::write(&path, &text).unwrap();
        for call in ["solve 1 2 --save a.ron", "match 1 2 --first left --second left --save a.ron"] {
            let refused = run(call);
            assert!(refused.status == 1 && refused.errors.contains("--force"), "{field}: {}", refused.errors);
        }
        assert_eq!(fs::read_to_string(&path).unwrap(), text);
    }
    assert_eq!([run("solve 1 2 --save a.ron --force").status, run("solve 3 4 --save a.ron").status], [0, 0]);
    assert!(fs::read_to_string(&path).unwrap().contains("version: 3"));
    fs::write(&path, r#"(version: 1, title: "Mine", piles: [5])"#).unwrap();
    assert_eq!(run("solve a.ron --save ./a.ron").status, 0);
}

#[test]
fn greedy_errs_on_worksheets_unless_another_kind_is_named() {
    let key = |flags: &str| {
        let folder = tempfile::tempdir().unwrap();
        let made = run_in(folder.path(), &words(&format!("worksheet -o . --students 2 --seed 1{flags}")), "");
        assert_eq!(made.status, 0, "{flags}: {}", made.errors);
        fs::read_to_string(folder.path().join("key.csv")).unwrap()
    };
    assert_eq!(key(""), key(" --kind greedy-errs"));
    assert!(key(" --kind mixed-winners").contains("1,,-7 -1 8 12 9,"));
    for flags in [" --piles 3", " --rules left-only"] {
        assert_eq!(key(flags), key(&format!("{flags} --kind any")));
    }
}

#[test]
#[cfg(unix)]
fn ctrl_c_leaves_no_set_half_replaced() {
    let folder = tempfile::tempdir().unwrap();
    let call = |seed| format!("worksheet -o . --students 20 --piles 4 --separate --force --seed {seed}");
    let key = || fs::read(folder.path().join("key.csv")).unwrap();
    let count = || fs::read_dir(folder.path()).unwrap().count();
    run_in(folder.path(), &words(&call(1)), "");
    let (old_key, files) = (key(), count());
    let mut command = std::process::Command::new(PROGRAM);
    let mut child = command.args(words(&call(2))).current_dir(&folder).stdout(Stdio::null()).spawn().unwrap();
    // The signal is sent once the first new file stands beside the old ones.
    while child.try_wait().unwrap().is_none() {
        if count() != files {
            Command::new("sh").args(["-c", &format!("kill -INT {}", child.id())]).output().unwrap();
            break;
        }
        std::thread::sleep(std::time::Duration::from_millis(1));
    }
    assert!(child.wait().unwrap().success());
    assert!(key() != old_key && count() == files);
}

#[test]
fn solve_works_out_a_formula_and_a_saved_game_keeps_it() {
    let folder = tempfile::tempdir().unwrap();
    let run = |call| run_in(folder.path(), &words(call), "standard input is no row");
    let write = |name, text: &[u8]| fs::write(folder.path().join(name), text).unwrap();
    write("steps.txt", b"\xef\xbb\xbfF(0) = 0\r\nF(k) = F(k-1) + 2 as \"step {k}\"\r\nanswer = F(2)\r\n");
    write(
        "lead.txt",
        b"f(i, j) = 0 if i > j\n= max(pile[i] - f(i+1, j), pile[j] - f(i, j-1))\nanswer = f(0, n-1)",
    );
    write("faulty.txt", b"\nanswer = pile[n]");
    write("latin.txt", b"x = \"caf\xe9\"\nanswer = len(x)");

    let steps = json!({"answer": 4, "subproblems": 3, "choices": ["step 2", "step 1"]});
    assert_eq!(run("solve --json --formula steps.txt --save steps.ron").json(), steps);
    assert_eq!(run("solve --json steps.ron").json(), steps);
    let link = run("link --formula steps.txt --site https://example.org/").output;
    assert_eq!(run_in(folder.path(), &["solve", "--json", link.trim()], "").json(), steps);
    let game = run("solve --json --formula lead.txt 5 40 6 4").json();
    assert_eq!(
        (&game["answer"], &game["returns"], &game["moves"]),
        (&json!(33), &json!("lead"), &json!("RLLL"))
    );
    for (call, status, words) in [
        ("solve --formula faulty.txt 1 2", 1, "line 2: answer reads pile[2]"),
        ("solve --formula latin.txt", 1, "UTF-8"),
        ("solve --formula steps.txt --save steps.txt", 1, "steps.txt"),
        ("solve --formula lead.txt --method memo 1", 2, "--method"),
        ("match --formula lead.txt --first greedy --second greedy 1", 2, "formula"),
    ] {
        let failed = run(call);
        assert!(failed.status == status && failed.errors.contains(words), "{call}: {}", failed.errors);
    }
}

#[test]
fn a_worksheet_asks_for_a_hidden_recurrence_and_only_its_key_has_it() {
    let folder = tempfile::tempdir().unwrap();
    let game = r#"(version: 3, piles: [2, 9, 4], hide_formula: true,
        formula: "problem \"Add up.\"\nzig(0) = 0\nzig(i) = zig(i-1) + pile[i-1]\nanswer = zig(n)")"#;
    fs::write(folder.path().join("game.ron"), game).unwrap();
    assert_eq!(
        run_in(folder.path(), &words("worksheet -o set --students 1 --formula game.ron"), "").status,
        0
    );
    let [sheet, key] = ["worksheets.pdf", "key.pdf"].map(|name| {
        pdf_extract::extract_text(folder.path().join("set").join(name)).unwrap().replace(' ', "")
    });
    assert!(sheet.contains("writeitsrecurrence") && !sheet.contains("zig"), "{sheet}");
    assert!(key.contains("zig(0)=0"), "{key}");
}
