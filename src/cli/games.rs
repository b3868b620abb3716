//! `solve`, `match`, `generate` and `link`.

use std::cell::LazyCell;
use std::fmt;
use std::path::PathBuf;

use clap::Args;
use itertools::Itertools;
use serde::Serialize;

use super::console::{Failure, Refusal, WrongCall, note, print, print_json};
use super::formula::Answered;
use super::input::{self, Destination};
use super::source::{RowSource, RulesFlag};
use crate::formats::link::NoLink;
use crate::formats::{GameRecord, Mode};
use crate::game::{ByPlayer, Game, Move, Stones};
use crate::marking::Given;
use crate::platform;
use crate::solver::{Method, Seeded, Solution, Solved, Strategy};
use crate::teaching::homework::generator::{self, Kind};
use crate::teaching::practice::review::Review;
use crate::teaching::wording::rule_words::rules_in_words;
use crate::teaching::wording::sentences;
use crate::text::{counted, grouped, listed};
use crate::workspace::Document;

/// A longer game is listed by its beginning and its end.
const MOST_MOVES_LISTED: usize = 60;

#[derive(Args)]
pub struct Report {
    /// Print one JSON object
    #[arg(long)]
    pub json: bool,
    /// Also write the game to this file
    #[arg(long, value_name = "FILE")]
    pub save: Option<PathBuf>,
    /// Replace a saved game that has a title, question, notes or formula
    #[arg(long, requires = "save")]
    pub force: bool,
}

impl Report {
    fn save(&self, game: &GameRecord) -> Result<(), Failure> {
        Ok(self.save.iter().try_for_each(|path| platform::write_file(path, game.to_ron().as_bytes()))?)
    }

    fn destination(&self) -> Destination<'_> {
        self.save
            .as_deref()
            .map_or(Destination::Nothing, |path| Destination::Game { path, force: self.force })
    }
}

#[derive(Args)]
pub struct Solve {
    #[command(flatten)]
    pub row: RowSource,
    #[command(flatten)]
    pub report: Report,
    /// Solve every row of a text that holds several
    #[arg(long, conflicts_with_all = ["case", "save"])]
    pub all: bool,
    /// How to solve it [default: the fastest]
    #[arg(long)]
    pub method: Option<Method>,
}

#[derive(Args)]
#[command(mut_arg("formula", |flag| flag.hide(true)))]
pub struct Match {
    #[command(flatten)]
    pub row: RowSource,
    #[command(flatten)]
    pub report: Report,
    /// How First plays
    #[arg(long, value_name = "STRATEGY")]
    pub first: Strategy,
    /// How Second plays
    #[arg(long, value_name = "STRATEGY")]
    pub second: Strategy,
    /// Repeats the random strategy's moves
    #[arg(long, value_name = "N")]
    pub seed: Option<u64>,
}

#[derive(Args)]
pub struct Generate {
    /// The length of the row
    #[arg(long, value_name = "N")]
    pub piles: usize,
    /// The point that it makes
    #[arg(long, default_value = "any")]
    pub kind: Kind,
    #[command(flatten)]
    pub rules: RulesFlag,
    /// The same seed gives the same row
    #[arg(long, value_name = "N")]
    pub seed: Option<u64>,
}

#[derive(Args)]
pub struct Link {
    #[command(flatten)]
    pub row: RowSource,
    /// Where the site is published
    #[arg(long, value_name = "ADDRESS")]
    pub site: String,
    /// The mode that it opens in
    #[arg(long)]
    pub mode: Option<Mode>,
    /// Open with the answers hidden
    #[arg(long)]
    pub hide: bool,
}

#[derive(Serialize)]
struct Json<'a> {
    #[serde(flatten)]
    formula: Option<&'a Answered>,
    pile_count: usize,
    first: Stones,
    second: Stones,
    lead: Stones,
    winner: String,
    /// Not a `String`, which would be a second copy of a million letters.
    moves: fmt::Arguments<'a>,
    #[serde(skip_serializing_if = "Option::is_none")]
    calls: Option<u64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    rules: Option<String>,
}

pub fn solve(arguments: &Solve) -> Result<(), Failure> {
    if !arguments.all {
        return solve_one(arguments, input::for_subcommand(&arguments.row, arguments.report.destination())?);
    }
    for (game, number) in input::all(&arguments.row)?.into_iter().zip(1..) {
        if !arguments.report.json {
            let gap = if number > 1 { "\n" } else { "" };
            print(format!("{gap}Row {number}: {}", listed(&game.row, 20).replace('−', "-")))?;
        }
        solve_one(arguments, game)?;
    }
    Ok(())
}

fn solve_one(arguments: &Solve, saved: GameRecord) -> Result<(), Failure> {
    let formula = input::formula_of(&saved)?;
    if formula.is_some() && arguments.method.is_some() {
        return Err(WrongCall::WithFormula("--method").into());
    }
    let answered = formula.map(|formula| Answered::new(&formula, &saved)).transpose()?;
    if let Some(answered) = answered.as_ref().filter(|answered| !answered.is_the_game()) {
        arguments.report.save(&saved)?;
        return if arguments.report.json { print_json(answered) } else { print_words(&answered.in_words) };
    }
    let setup = saved.setup()?;
    if arguments.method.is_some() && !saved.rules.is_usual() {
        return Err(WrongCall::MethodUnderRules(saved.rules).into());
    }
    let by_method = arguments.method.map(|method| method.solve(&saved.row)).transpose()?;
    // A named method with --json never needs it.
    let solution = LazyCell::new(|| Solution::of(&setup));
    let solved = by_method.unwrap_or_else(|| Solved { game: solution.optimal_game().clone(), calls: None });
    report(&arguments.report, saved, &solved, answered.as_ref(), || {
        let draw = sentences::about_a_draw(&solution).into_iter().map(String::from);
        let calls = solved.calls.map(|calls| format!("The method made {}.", counted(calls, "call")));
        draw.chain([sentences::first_move(&solution)]).chain(calls).join("\n")
    })
}

pub fn play_match(arguments: &Match) -> Result<(), Failure> {
    if arguments.row.formula.is_some() {
        return Err(WrongCall::WithFormula("match").into());
    }
    let saved = input::for_subcommand(&arguments.row, arguments.report.destination())?;
    if saved.row.len() > Solution::MOST_PILES_TO_PLAY {
        return Err(Refusal::MatchTooLong(saved.row.len()).into());
    }
    let players = ByPlayer { first: arguments.first, second: arguments.second };
    if ![players.first, players.second].iter().all(|strategy| strategy.goes_with(saved.rules)) {
        return Err(WrongCall::RightFromTheLeft.into());
    }
    let is_random = [players.first, players.second].contains(&Strategy::Random);
    let solution = Solution::of(&saved.setup()?);
    let game = Strategy::play(players, &solution, if is_random { seed_or_fresh(arguments.seed) } else { 0 });
    let summary =
        || Review::new(&solution, &game).map(|review| review.summary(&solution, &game)).unwrap_or_default();
    report(&arguments.report, saved, &Solved { game: game.clone(), calls: None }, None, summary)
}

pub fn generate(arguments: &Generate) -> Result<(), Failure> {
    let rules = arguments.rules.given.unwrap_or_default();
    arguments.kind.check(arguments.piles, rules)?;
    let mut random = Seeded::new(seed_or_fresh(arguments.seed));
    let row = generator::generate(arguments.kind, arguments.piles, rules, &mut random)?;
    if row.is_empty() { print("[]") } else { print(row) }
}

pub fn link(arguments: &Link) -> Result<(), Failure> {
    let mut game = Document::new(input::for_subcommand(&arguments.row, Destination::Nothing)?, None).record();
    game.view.mode = arguments.mode.unwrap_or(game.view.mode);
    game.view.hides_answers |= arguments.hide;
    match game.to_link(&arguments.site) {
        Err(cause @ NoLink::NoSite(_)) => Err(WrongCall::Site(cause).into()),
        link => print(link?),
    }
}

pub fn seed_or_fresh(seed: Option<u64>) -> u64 {
    seed.unwrap_or_else(|| {
        let seed = platform::fresh_seed();
        note(format!("Add --seed {seed} to get the same again."));
        seed
    })
}

fn report(
    report: &Report,
    saved: GameRecord,
    solved: &Solved,
    formula: Option<&Answered>,
    remarks: impl FnOnce() -> String,
) -> Result<(), Failure> {
    let (game, end) = (&solved.game, solved.game.end());
    let changed_rules = Some(saved.rules).filter(|rules| !rules.is_usual());
    if report.save.is_some() {
        report.save(&GameRecord { line: Some(game.takes().clone()), step: 0, ..saved })?;
    }
    if !report.json {
        let formula = formula.map(|formula| format!("{}\n\n", formula.in_words)).unwrap_or_default();
        let rules = changed_rules.map(|rules| rules_in_words(rules) + "\n").unwrap_or_default();
        let (result, remarks, moves) = (sentences::result(game), remarks(), move_list(game));
        return print_words(&format!("{formula}{result}.\n{rules}{remarks}\n{moves}"));
    }
    print_json(&Json {
        formula,
        pile_count: game.row().len(),
        first: end.scores.first,
        second: end.scores.second,
        lead: end.margin(),
        winner: Given::Winner(game.outcome()).to_string(),
        moves: format_args!("{}", game.takes()),
        calls: solved.calls,
        rules: changed_rules.map(|rules| rules.to_string()),
    })
}

/// With an ASCII minus, so that numbers can be copied from a terminal into a program.
fn print_words(words: &str) -> Result<(), Failure> {
    print(words.trim_end().replace('−', "-").replace('\u{a0}', " "))
}

fn move_list(game: &Game) -> String {
    let count = game.takes().len();
    let longest_words = if game.setup().rules().is_usual() { 23 } else { 38 };
    let (number_width, taking_width) =
        (count.to_string().len(), longest_words + grouped(game.setup().largest_gain()).len());
    let line = |made: Move| {
        let (number, mover) = (made.step + 1, made.before.mover);
        format!(
            "\n{number:>number_width$}. {mover:<6} {:<taking_width$} {}",
            sentences::taking(made, game.setup()),
            sentences::scores(made.after)
        )
    };
    if count <= MOST_MOVES_LISTED {
        return game.moves_from(0).map(line).collect();
    }
    let shown = 10;
    let [opening, ending] =
        [0, count - shown].map(|step| game.moves_from(step).take(shown).map(line).collect::<String>());
    let left_out = counted(count - 2 * shown, "move");
    format!("{opening}\n... {left_out} left out; --json gives them all ...{ending}")
}
