//! `check`, with a real Python.

use std::collections::BTreeMap;
use std::fs;
use std::path::Path;

use assert_cmd::Command;
use serde_json::{Value, json};

const LEAD: &str = "
def solve(piles):
    @cache
    def lead(i, j):
        return 0 if i > j else max(piles[i] - lead(i + 1, j), piles[j] - lead(i, j - 1))
    return lead(0, len(piles) - 1)
";

/// The status, the objects that were printed, and standard error.
fn check(folder: &Path, arguments: &[&str]) -> (i32, Vec<Value>, String) {
    let mut command = Command::new(env!("CARGO_BIN_EXE_stone-game"));
    let done = command.current_dir(folder).args(["check", "--json"]).args(arguments).output().unwrap();
    let lines = String::from_utf8(done.stdout).unwrap();
    let reports = lines.lines().map(|line| serde_json::from_str(line).unwrap()).collect();
    (done.status.code().unwrap(), reports, String::from_utf8(done.stderr).unwrap())
}

/// Marks the programs as one class, and compares some fields of each report.
#[track_caller]
fn assert_verdicts(flags: &[&str], programs: &[(String, Value)]) {
    let folder = tempfile::tempdir().unwrap();
    for (index, (source, _)) in programs.iter().enumerate() {
        fs::write(folder.path().join(format!("{index}.py")), source).unwrap();
    }
    let (status, reports, errors) = check(folder.path(), &[flags, &["."]].concat());
    assert_eq!(reports.len(), programs.len(), "{errors}");
    let mut faults = Vec::new();
    for ((source, expected), report) in programs.iter().zip(&reports) {
        for (field, value) in expected.as_object().unwrap() {
            let is_quoted =
                value.as_str().zip(report[field].as_str()).is_some_and(|(part, whole)| whole.contains(part));
            if !is_quoted && report[field] != *value {
                faults.push(format!("{field} is not {value} in {report} for\n{source:.900}"));
            }
        }
    }
    assert!(faults.is_empty(), "{}", faults.join("\n"));
    assert_eq!(status, if reports.iter().all(|report| report["verdict"] == "right") { 0 } else { 3 });
}

fn right(returns: &str) -> Value {
    json!({"verdict": "right", "returns": returns})
}

#[test]
fn programs_as_students_write_them_get_true_verdicts() {
    let mut classes: BTreeMap<Vec<&str>, Vec<(String, Value)>> = BTreeMap::new();
    for entry in include_str!("programs.txt").split("\n=== ").skip(1) {
        let (heading, source) = entry.split_once('\n').unwrap();
        let (words, fields) = heading.split_at(heading.find('{').unwrap());
        let source = source.replace("LEAD", LEAD.trim()) + "\n";
        // As Notepad saves it.
        let source = match words.starts_with("windows") {
            true => format!("\u{feff}# é\n{}", source.replace("    ", "\t")).replace('\n', "\r\n"),
            false => source,
        };
        let flags = words.split_whitespace().skip(1).collect();
        classes.entry(flags).or_default().push((source, serde_json::from_str(fields).unwrap()));
    }
    classes.iter().for_each(|(flags, programs)| assert_verdicts(flags, programs));
    assert_verdicts(&[], &[(format!("#{}", "x".repeat(300_000)), json!({"message": "256 KiB"}))]);
}

#[test]
fn accidents_are_refused_and_stop_nobody_else() {
    let folder = tempfile::tempdir().unwrap();
    let precious = folder.path().join("precious.txt");
    fs::write(&precious, "kept").unwrap();
    let refused = |deed: &str, words: &str| {
        (format!("import os, socket, subprocess\ndef f(p): {deed}"), json!({"line": 2, "message": words}))
    };
    let programs = [
        refused(&format!("open({precious:?}, 'w')"), "may not write files"),
        refused(&format!("os.remove({precious:?})"), "may not write files"),
        refused("subprocess.run([sys.executable, '-V'])", "may not start"),
        refused("socket.socket()", "may not use the network"),
        (
            "def f(p):\n while len(p) > 1: print('x' * 1000)\n return p[0]".into(),
            json!({"verdict": "slow", "reached": 1, "printed": "xxx"}),
        ),
        (LEAD.into(), right("lead")),
    ];
    assert_verdicts(&[], &programs);
    assert_eq!(fs::read_to_string(precious).unwrap(), "kept");
    if cfg!(target_os = "linux") {
        assert_verdicts(&[], &[("def f(p): return [0] * 10**9".into(), json!({"message": "MemoryError"}))]);
    }
}

#[test]
fn the_lessons_listings_get_the_verdicts_that_it_claims() {
    let listing = |name: &str| {
        fs::read_to_string(format!("{}/assets/listings/{name}.py", env!("CARGO_MANIFEST_DIR"))).unwrap()
    };
    let (no_opponent, slow) =
        (json!({"mistake": "no-opponent"}), json!({"verdict": "slow", "message": "needs a memo"}));
    let usual = [
        ("without_opponent", no_opponent.clone()),
        ("with_turns", no_opponent),
        ("recursion", slow.clone()),
        ("ranges", slow),
        ("memo", right("score")),
        ("two_move", right("does-not-lose")),
        ("lead", right("lead")),
        ("table", right("lead")),
        ("one_pass", right("lead")),
    ];
    assert_verdicts(&["--negative"], &usual.map(|(name, verdict)| (listing(name), verdict)));
    let changed = [("lead_both_ends", right("lead")), ("two_move_both_ends", right("does-not-lose"))];
    assert_verdicts(&["--rules", "both-ends"], &changed.map(|(name, verdict)| (listing(name), verdict)));
}

#[test]
fn a_class_gets_a_spreadsheet_in_which_text_stays_text() {
    let folder = tempfile::tempdir().unwrap();
    for (name, source) in [
        ("=2+2.py", LEAD),
        ("class/b/x.py", "def f(p): return -p[0]"),
        ("class/.hidden.py", ""),
        ("class/notes.txt", ""),
    ] {
        let path = folder.path().join(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, source).unwrap();
    }
    let (status, _, errors) = check(folder.path(), &["=2+2.py", "class", "--csv", "marks.csv"]);
    assert!(
        status == 3 && errors.contains("with your rights") && errors.contains("1 right, 1 wrong"),
        "{errors}"
    );
    let marks = fs::read_to_string(folder.path().join("marks.csv")).unwrap().replace('\\', "/");
    assert!(
        marks.contains("file,verdict,returns,piles,") && marks.contains("\n'=2+2.py,right,lead,"),
        "{marks}"
    );
    assert!(
        marks.contains("class/b/x.py,wrong,lead,[1],,1,-1,")
            && marks.contains("class/notes.txt,unread,")
            && marks.lines().count() == 4,
        "{marks}"
    );

    for (arguments, cause) in [
        (&["=2+2.py", "--csv", "./=2+2.py"][..], "the file that was read"),
        (&["gone.py"], "Cannot read"),
        (&["=2+2.py", "--python", "nothing"], "is no Python"),
    ] {
        let (status, _, errors) = check(folder.path(), arguments);
        assert!(status == 1 && errors.contains(cause), "{errors}");
    }
}

#[cfg(unix)]
#[test]
fn a_command_runs_in_the_callers_folder() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("first.sh"), "read count; read first rest; echo $first").unwrap();
    let (status, reports, _) = check(folder.path(), &["--command", "sh first.sh", "--returns", "score"]);
    assert_eq!((status, &reports[0]["piles"], &reports[0]["got"]), (3, &json!([1, 2]), &json!(1)));
    assert_eq!(check(folder.path(), &["--command", "./no-such-program"]).0, 1);
}

#[test]
fn a_java_method_is_judged_behind_a_main_that_only_shows_an_example() {
    const COINS: &str = "public class Coins {
        static int alone(int[] a) { return a[0]; }
        static int total(int[] a, int n) { return n == 1 ? alone(a) : Math.max(a[0], a[1]); }
        public static void main(String[] words) { System.out.println(total(new int[] {8, 15}, 2)); }
    }";
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("Coins.java"), COINS).unwrap();
    let (_, reports, _) = check(folder.path(), &["Coins.java", "--most-piles", "2", "--largest", "1"]);
    let has_java = Command::new("javac").arg("-version").ok().is_ok();
    assert_eq!(reports[0]["verdict"], if has_java { "right" } else { "unread" }, "{}", reports[0]);
}

#[test]
fn a_formulas_number_is_also_tried_above_the_length_of_the_row() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("days.txt"), "problem \"Days\"\nK = 3\nanswer = K + 0 * pile[0]").unwrap();
    fs::write(folder.path().join("clamped.py"), "def solve(pile, K): return min(K, len(pile))").unwrap();
    let (_, reports, _) = check(folder.path(), &["clamped.py", "--formula", "days.txt"]);
    assert_eq!(reports[0]["verdict"], "wrong");
}

#[test]
fn a_formulas_number_is_0_only_where_that_makes_sense() {
    let folder = tempfile::tempdir().unwrap();
    let write = |name: &str, text: &str| fs::write(folder.path().join(name), text).unwrap();
    write(
        "best.txt",
        "problem \"The best of the first K\"\nK = 3\nanswer = max(pile[i] for i in 0..min(K, n)-1)",
    );
    write("best.py", "def solve(pile, K): return max(pile[:K])");
    assert_eq!(check(folder.path(), &["best.py", "--formula", "best.txt"]).1[0]["verdict"], "right");

    write(
        "all.txt",
        "problem \"The sum of the first K\"\nK = 3\nanswer = sum(pile[i] for i in 0..min(K, n)-1)",
    );
    write("all.py", "def solve(pile, K): return pile[0] + sum(pile[1:K])");
    let (_, reports, _) = check(folder.path(), &["all.py", "--formula", "all.txt"]);
    assert!(reports[0]["message"].as_str().unwrap().ends_with("add --positive."));
    assert_eq!(check(folder.path(), &["all.py", "--formula", "all.txt", "--positive"]).0, 0);
}

#[test]
fn a_promise_that_a_list_falls_keeps_the_long_inputs_and_the_sheets() {
    let folder = tempfile::tempdir().unwrap();
    let formula = "problem \"Last\"\ns = [9, 7, 5, 4, 2, 1, 0]\nF(k) = s[k]\n\
        answer = F(len(s)-1) if all(s[k] >= s[k+1] for k in 0..len(s)-2)";
    fs::write(folder.path().join("last.txt"), formula).unwrap();
    fs::write(folder.path().join("short.py"), "def solve(s): return s[-1] if len(s) < 20 else -5").unwrap();
    assert_eq!(check(folder.path(), &["short.py", "--formula", "last.txt"]).1[0]["verdict"], "wrong");

    let mut command = Command::new(env!("CARGO_BIN_EXE_stone-game"));
    let flags = ["worksheet", "-o", "set", "--students", "9", "--formula", "last.txt"];
    command.current_dir(&folder).args(flags).assert().success();
    assert!(!fs::read_to_string(folder.path().join("set/key.csv")).unwrap().contains("9, 7, 5, 4, 2, 1, 0"));
}
