//! Measures the speed targets of `docs/speed.md`.

mod formulas;
mod screen;

use std::hint::black_box;
use std::process::{Command, Stdio};
use std::time::Instant;
use std::{env, fs};

use itertools::Itertools;
use screen::Screen;
use stone_game::benchmark::random_stones;
use stone_game::{Row, Solution, Stones};

const SHAPES: [&str; 4] = ["random", "rising", "valley", "equal"];
/// The slowest rules of each sort among those with up to 8 moves.
const FEW_MOVES: [&str; 4] =
    ["take=4", "take=8,left-only", "take=3,both-ends,score-rest,fewest", "greedy-second"];
const MILLION: usize = 1_000_000;

fn row(shape: &str, piles: usize) -> Row {
    let (mut random, length) = (random_stones(), piles as Stones);
    let pile = |index: Stones| match shape {
        "random" => random(1..=1_000_000),
        "rising" => index + 1,
        // Uneven steps, so that the larger end cannot be predicted.
        "valley" => 4 * (index - length / 2).abs() + random(1..=3),
        _ => 7,
    };
    Row::new((0..length).map(pile).collect()).expect("the piles are within the limits")
}

fn milliseconds<Result>(work: impl FnOnce() -> Result) -> f64 {
    let start = Instant::now();
    black_box(work());
    start.elapsed().as_secs_f64() * 1e3
}

fn median(runs: usize, measure: impl FnMut(usize) -> f64) -> f64 {
    (0..runs).map(measure).sorted_by(f64::total_cmp).nth(runs / 2).unwrap_or(f64::NAN)
}

fn textbook_table(piles: &[Stones]) -> Stones {
    let count = piles.len();
    let mut lead = vec![vec![0; count]; count];
    for length in 1..=count {
        for first in 0..=count - length {
            let last = first + length - 1;
            lead[first][last] = if length == 1 {
                piles[first]
            } else {
                (piles[first] - lead[first + 1][last]).max(piles[last] - lead[first][last - 1])
            };
        }
    }
    lead[0][count - 1]
}

fn verdict_and_line(shape: &str, piles: usize) -> f64 {
    let row = row(shape, piles);
    median(9, |_| milliseconds(|| Solution::new(&row).margin()))
}

/// The time of `solve --json`, as a multiple of that of `wc -w` on the same file.
fn against_word_count(shape: &str) -> f64 {
    let file = tempfile::NamedTempFile::new().expect("a temporary file");
    fs::write(&file, row(shape, MILLION).to_string()).expect("room on the disk");
    let run = |program: &str, arguments: &[&str]| {
        let mut command = Command::new(program);
        command.args(arguments).arg(file.path()).stdout(Stdio::null());
        median(9, |_| seconds_of(&mut command))
    };
    run(env!("CARGO_BIN_EXE_stone-game"), &["solve", "--json"]) / run("wc", &["-w"])
}

/// The seconds that `check` takes on so many copies of the lesson's memo.
fn marking(programs: usize) -> f64 {
    let folder = tempfile::tempdir().expect("a temporary folder");
    for index in 0..programs {
        let file = folder.path().join(format!("{index}.py"));
        fs::write(file, include_str!("../../assets/listings/memo.py")).expect("room on the disk");
    }
    let mut command = Command::new(env!("CARGO_BIN_EXE_stone-game"));
    seconds_of(command.arg("check").arg(folder.path()))
}

/// Not a number if it fails.
fn seconds_of(command: &mut Command) -> f64 {
    let mut has_succeeded = false;
    let time = milliseconds(|| has_succeeded = command.output().is_ok_and(|done| done.status.success()));
    if has_succeeded { time / 1e3 } else { f64::NAN }
}

/// In MiB, of a fresh process. Only Linux tells it.
fn peak_memory(shape: &str, piles: usize) -> f64 {
    let program = env::current_exe().expect("the benchmark's own path");
    let output = Command::new(program)
        .args(["--memory", shape, &piles.to_string()])
        .output()
        .expect("the benchmark starts");
    String::from_utf8_lossy(&output.stdout)
        .trim()
        .parse()
        .map_or(f64::NAN, |kibibytes: f64| kibibytes / 1024.0)
}

fn report_own_peak_memory(shape: &str, piles: usize) {
    match shape {
        "formula" => formulas::show_a_million_subproblems(),
        _ => _ = Screen::on(row(shape, piles)).longest_frame_of_a_tour(),
    }
    let status = fs::read_to_string("/proc/self/status").unwrap_or_default();
    println!(
        "{}",
        status
            .lines()
            .find_map(|line| line.strip_prefix("VmHWM:"))
            .unwrap_or_default()
            .trim_end_matches("kB")
    );
}

/// `cargo bench -- formula` measures only the lines with that word.
fn is_wanted(work: &str) -> bool {
    env::args().skip(1).filter(|word| !word.starts_with('-')).all(|word| work.contains(&word))
}

/// Prints one line of the table. A shape with no target is left out of the verdict.
fn line(work: &str, target: f64, unit: &str, shapes: &[&str], measure: impl Fn(&str) -> f64) {
    if !is_wanted(work) {
        return;
    }
    let measured = shapes.iter().map(|shape| measure(shape)).collect_vec();
    let holds = if measured.iter().all(|&value| value <= target) { "yes" } else { "NO" };
    let digits = if target < 1.0 { 3 } else { 1 };
    let cells = measured
        .iter()
        .map(|value| format!("{value:.digits$}"))
        .pad_using(SHAPES.len(), |_| "-".into())
        .join(" | ");
    println!("| {work} | {target:.digits$} {unit} | {cells} | {holds} |");
}

fn main() {
    if let [_, flag, shape, piles] = &env::args().collect_vec()[..]
        && flag == "--memory"
    {
        return report_own_peak_memory(shape, piles.parse().expect("a number of piles"));
    }
    let piles = row("random", 5_000);
    let unit = (0..5).map(|_| milliseconds(|| textbook_table(black_box(&piles)))).fold(f64::MAX, f64::min);
    println!(
        "T = {unit:.0} ms\n\n| Work | Target | {} | Holds |\n|---|---|---|---|---|---|---|",
        SHAPES.join(" | ")
    );

    let edit = |shape: &str, piles| Screen::on(row(shape, piles)).edit_to_frame();
    line("Verdict and line, 1,000,000 piles", 0.1, "T", &SHAPES, |shape| {
        verdict_and_line(shape, MILLION) / unit
    });
    line("Edit to frame, slowest of 30, 1,000 and 2,000 piles", 0.05, "T", &SHAPES, |shape| {
        [30, 1_000, 2_000].map(|piles| edit(shape, piles)).into_iter().fold(0.0, f64::max) / unit
    });
    line("Edit to the finished picture, 1,000,000 piles", 1.0 / 3.0, "T", &SHAPES[..1], |shape| {
        edit(shape, MILLION) / unit
    });
    let slowest_edit = |shape: &str, rules: &[&str], piles| {
        let edits = rules.iter().map(|rules| Screen::under(rules, row(shape, piles)).edit_to_frame());
        edits.fold(0.0, f64::max) / unit
    };
    line("Edit to the finished picture, changed rules, 2,000 piles", 1.0 / 3.0, "T", &SHAPES, |shape| {
        slowest_edit(shape, &FEW_MOVES, 2_000)
    });
    line("The same with up to 8 moves, 300 piles", 0.05, "T", &SHAPES, |shape| {
        slowest_edit(shape, &FEW_MOVES, 300)
    });
    line("The same with any number of moves, 300 piles", 1.0 / 3.0, "T", &SHAPES, |shape| {
        slowest_edit(shape, &["take=any,both-ends,score-rest,fewest"], 300)
    });
    line("Longest frame in any mode", 1.0 / 3.0, "T", &SHAPES, |shape| {
        [16, 100, 5_000, MILLION]
            .map(|piles| Screen::on(row(shape, piles)).longest_frame_of_a_tour())
            .into_iter()
            .fold(0.0, f64::max)
            / unit
    });
    line("Frame of replay, hover or pan", 0.05, "T", &SHAPES, |shape| {
        [30, 2_000, 5_000, MILLION]
            .map(|piles| Screen::on(row(shape, piles)).slowest_kind_of_frame())
            .into_iter()
            .fold(0.0, f64::max)
            / unit
    });
    line("`solve --json`, 1,000,000 piles", 3.0, "× `wc -w`", &SHAPES, against_word_count);
    line("Peak memory above 4 piles", 200.0, "MiB", &SHAPES, |shape| {
        peak_memory(shape, MILLION) - peak_memory(shape, 4)
    });

    let one = &SHAPES[..1];
    line("Keystroke to the finished picture of a formula", 0.05, "T", one, |_| {
        formulas::slower_keystroke() / unit
    });
    line("Longest frame with a heavy formula", 1.0 / 3.0, "T", one, |_| formulas::longest_frame() / unit);
    line("`solve --formula`, the lead of 1,000 piles", 0.2, "× CPython", one, |_| {
        formulas::against_python()
    });
    line("Peak memory at 1,000,000 subproblems, above 4 piles", 200.0, "MiB", one, |shape| {
        peak_memory("formula", MILLION) - peak_memory(shape, 4)
    });

    line("Verdict on a right memoised program", 1.0, "s", &SHAPES[..1], |_| median(5, |_| marking(1)));
    line("Marking 100 of them", 60.0, "s", &SHAPES[..1], |_| marking(100));

    if !is_wanted("Growth") {
        return;
    }
    println!("\n| Milliseconds | 100,000 | 300,000 | 1,000,000 |\n|---|---|---|---|");
    let growth = |work: &str, measure: &dyn Fn(usize) -> f64| {
        println!(
            "| {work} | {} |",
            [100_000, 300_000, MILLION].map(|piles| format!("{:.1}", measure(piles))).join(" | ")
        );
    };
    for shape in SHAPES {
        growth(&format!("Verdict and line, {shape}"), &|piles| verdict_and_line(shape, piles));
    }
    growth("Edit to the finished picture, random", &|piles| edit("random", piles));
}
