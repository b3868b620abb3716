//! The targets of typed formulas.

use std::fs;
use std::process::Command;

use stone_game::Row;
use stone_game::benchmark::random_stones;

use crate::screen::Screen;
use crate::{median, row, seconds_of};

const LEAD: &str = "lead(i, j) = 0 if i > j
lead(i, j) = max(pile[i] - lead(i+1, j) as \"left\", pile[j] - lead(i, j-1) as \"right\")
answer = lead(0, n-1)";

const LEAD_IN_PYTHON: &str = "import sys
from functools import cache
sys.setrecursionlimit(100_000)
pile = [int(word) for word in open(sys.argv[1]).read().split()]
@cache
def lead(i: int, j: int) -> int:
    return 0 if i > j else max(pile[i] - lead(i + 1, j), pile[j] - lead(i, j - 1))
print(lead(0, len(pile) - 1))";

const CHAIN: &str = "problem \"The matrix chain\"
m(i, i) = 0
m(i, j) = min(m(i, k) + m(k+1, j) + pile[i-1] * pile[k] * pile[j] as \"{k}\" for k in i..j-1)
answer = m(1, n-1)";

/// Formulas that pass a limit, or only just keep within one.
const HEAVY: [&str; 4] = [
    "f(i) = f(i+1) + 1\nanswer = f(0)",
    "answer = sum(i * j for i in 1..100000 for j in 1..100000)",
    "f(0) = 0\nf(i) = f(i-1) + 1 as \"{i}\"\nanswer = f(900000)",
    "f(0) = 0\nf(i) = max(f(k) + pile[k mod n] for k in 0..i-1)\nanswer = f(3000)",
];

/// The longest common subsequence of two words with so many letters each.
fn common_subsequence(letters: usize) -> String {
    let mut random = random_stones();
    let [x, y]: [String; 2] =
        [(); 2].map(|()| (0..letters).map(|_| char::from(random(65..=68) as u8)).collect());
    format!(
        "count from 1\nx = \"{x}\"\ny = \"{y}\"
c(i, j) = 0 if i = 0 or j = 0
c(i, j) = c(i-1, j-1) + 1 as \"{{x[i]}}\" if x[i] = y[j]
c(i, j) = max(c(i-1, j), c(i, j-1))
answer = c(len(x), len(y))"
    )
}

fn sizes(count: usize) -> Row {
    let mut random = random_stones();
    Row::new((0..count).map(|_| random(1..=99)).collect()).expect("the piles are within the limits")
}

/// Each keystroke changes the answer, so that nothing of the last one can be used again.
fn keystroke_to_picture(text: &str) -> f64 {
    let mut screen = Screen::on(sizes(41));
    median(15, |key| screen.type_formula(&format!("{text} + {key}")) + screen.time_to_finish())
}

pub fn slower_keystroke() -> f64 {
    keystroke_to_picture(&common_subsequence(100)).max(keystroke_to_picture(CHAIN))
}

pub fn longest_frame() -> f64 {
    let mut screen = Screen::on(sizes(41));
    for text in HEAVY.into_iter().chain([LEAD, &common_subsequence(999)]) {
        screen.type_formula(text);
        screen.time_to_finish();
        screen.look_around();
    }
    screen.longest_frame
}

/// The time of `solve --formula`, as a share of CPython's.
pub fn against_python() -> f64 {
    let folder = tempfile::tempdir().expect("a temporary folder");
    let [piles, formula] =
        [("piles.txt", &row("random", 1_000).to_string()[..]), ("lead.txt", LEAD)].map(|(name, text)| {
            fs::write(folder.path().join(name), text).expect("room on the disk");
            folder.path().join(name)
        });
    let (mut own, mut python) = (Command::new(env!("CARGO_BIN_EXE_stone-game")), Command::new("python3"));
    own.args(["solve", "--json", "--formula"]).arg(formula).arg(&piles);
    python.args(["-c", LEAD_IN_PYTHON]).arg(&piles);
    // In turns, so that both meet the same load on the machine.
    median(9, |_| seconds_of(&mut own) / seconds_of(&mut python))
}

pub fn show_a_million_subproblems() {
    let mut screen = Screen::on(sizes(4));
    screen.type_formula(&common_subsequence(999));
    screen.time_to_finish();
    screen.look_around();
}
