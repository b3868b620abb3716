//! Turns `ROW` into a game.

use std::path::Path;
use std::sync::Arc;

use itertools::Itertools;

use super::console::{Failure, Refusal, WrongCall, in_file, note, with_how_to_choose};
use super::source::RowSource;
use crate::formats::examples::EXAMPLES;
use crate::formats::{Case, FirstNumber, GameRecord, Hints, Input, Medium, link};
use crate::formula::{Fault, Formula};
use crate::game::Rules;
use crate::workspace::{Edit, Opened, Origin};
use crate::{formats, platform};

const MOST_NOTES: usize = 12;

/// What a subcommand is going to write.
#[derive(Clone, Copy)]
pub enum Destination<'a> {
    Nothing,
    Game { path: &'a Path, force: bool },
    Figure(&'a Path),
}

/// The game that a subcommand works on. No `output` may be the file that holds it, whether that is
/// named or comes through standard input, except that a saved game may be saved over itself.
pub fn for_subcommand(source: &RowSource, output: Destination<'_>) -> Result<GameRecord, Failure> {
    let formula = given_formula(source)?;
    let input = read(source, case_of(source), formula.as_deref())?.0.swap_remove(0);
    if let Destination::Figure(path) | Destination::Game { path, .. } = output {
        source.formula.iter().try_for_each(|formula| platform::spare_file(formula, path))?;
        let spared = match file_named(source) {
            Some(file) => platform::spare_file(file, path),
            None if is_standard_input(source) => platform::spare_standard_input(path),
            None => Ok(()),
        };
        let holds_work = || platform::read_file(path).is_ok_and(|bytes| formats::holds_written_work(&bytes));
        match (output, spared) {
            (Destination::Game { .. }, Err(_)) if input.is_saved_game => {}
            (Destination::Game { force: false, .. }, Ok(()))
                if platform::is_plain_file(path) && holds_work() =>
            {
                return Err(Refusal::WrittenWork(path.into()).into());
            }
            (_, spared) => spared?,
        }
    }
    Ok(as_given(input.game, source, formula.as_deref()))
}

/// Every row of the text.
pub fn all(source: &RowSource) -> Result<Vec<GameRecord>, Failure> {
    let formula = given_formula(source)?;
    let inputs = read(source, Case::All, formula.as_deref())?.0;
    Ok(inputs.into_iter().map(|input| as_given(input.game, source, formula.as_deref())).collect())
}

/// The file of `--formula`, which is a formula's text or a saved game that has one.
pub fn read_formula_and_game(path: &Path) -> Result<(Arc<Formula>, Option<GameRecord>), Failure> {
    let bytes = platform::read_file(path)?;
    match formats::read_bytes(&bytes, Some(path), &Hints::default()) {
        Ok(input) if let Some(formula) = formula_of(&input.game)? => Ok((formula, Some(input.game))),
        _ => Ok((formats::read_formula(&bytes).map_err(|fault| in_file(path, fault))?, None)),
    }
}

fn given_formula(source: &RowSource) -> Result<Option<Arc<Formula>>, Failure> {
    source.formula.as_deref().map(|path| Ok(read_formula_and_game(path)?.0)).transpose()
}

/// Nothing where the game has its own recurrence.
pub fn formula_of(game: &GameRecord) -> Result<Option<Arc<Formula>>, Fault> {
    (!game.formula.trim().is_empty()).then(|| Formula::read(&game.formula)).transpose()
}

fn case_of(source: &RowSource) -> Case {
    source.case.map_or(Case::TheOnly, Case::Number)
}

fn as_given(mut game: GameRecord, source: &RowSource, formula: Option<&Formula>) -> GameRecord {
    if let Some(formula) = formula.filter(|formula| formula.text != game.formula) {
        (game.formula, game.asked) = (formula.text.clone(), Vec::new());
    }
    if let Some(rules) = source.rules.given.filter(|&rules| rules != game.rules) {
        if game.line.take().is_some() {
            note(dropped_line(rules));
        }
        (game.rules, game.step) = (rules, 0);
    }
    game
}

fn dropped_line(rules: Rules) -> String {
    format!("The saved game's moves were made under other rules than {rules}, and are dropped.")
}

pub fn for_window(source: &RowSource) -> Result<Option<Opened>, Failure> {
    let formula = given_formula(source)?;
    let Some(first) = source.words.first() else {
        // The work that a window would come back to keeps its own rules and formula.
        let example = as_given(GameRecord::new(EXAMPLES[0].row.clone()), source, formula.as_deref());
        let is_changed = source.rules.given.is_some() || formula.is_some();
        return Ok(is_changed.then(|| Opened::new(example.into(), None)));
    };
    let word = first.to_string_lossy();
    if word.chars().all(char::is_alphabetic) && !platform::exists(Path::new(first)) {
        return Err(WrongCall::UnknownWord(word.into()).into());
    }
    let (mut inputs, bytes) = read(source, case_of(source), None)?;
    let mut input = inputs.swap_remove(0);
    let rules = source.rules.given.unwrap_or(input.game.rules);
    if input.is_only_a_row() {
        input.game = as_given(input.game, source, formula.as_deref());
    } else if rules != input.game.rules && input.game.line.is_some() {
        note(dropped_line(rules));
    }
    let mut opened =
        Opened::new(input, file_named(source).map(|path| Origin::new(platform::absolute(path), &bytes)));
    // For a saved game this is an edit, since its file still has the other rules.
    opened.document.edit(Edit::Rules(rules), None)?;
    if let Some(formula) = formula {
        opened.document.edit(Edit::Formula(formula.text.clone()), None)?;
    }
    Ok(Some(opened))
}

fn is_standard_input(source: &RowSource) -> bool {
    source.words.is_empty() || source.words == ["-"]
}

/// One word is a file if it exists or looks like a path. A plain number is always a pile.
fn file_named(source: &RowSource) -> Option<&Path> {
    let [word] = &source.words[..] else { return None };
    let (path, text) = (Path::new(word), word.to_string_lossy());
    let has_extension = path.extension().is_some_and(|extension| {
        extension.to_string_lossy().chars().all(char::is_alphabetic) && !extension.is_empty()
    });
    let looks_like_a_path = !text.contains(['\n', '[']) && (has_extension || text.contains(['/', '\\']));
    let is_a_row = text == "-" || link::is_link(&text) || text.parse::<i64>().is_ok();
    (!is_a_row && (platform::exists(path) || looks_like_a_path)).then_some(path)
}

/// At least one game, and the bytes that they were read from.
fn read(source: &RowSource, case: Case, formula: Option<&Formula>) -> Result<(Vec<Input>, Vec<u8>), Failure> {
    if source.words.is_empty() && formula.is_some_and(|formula| !formula.needs_row) {
        return Ok((vec![GameRecord::default().into()], Vec::new()));
    }
    let first_number = if source.count_first { FirstNumber::Count } else { FirstNumber::Undecided };
    let hints = Hints { first_number, column: source.column.clone(), case };
    let path = file_named(source);
    let (bytes, medium) = match path {
        Some(path) => (platform::read_file(path)?, Medium::File),
        None if is_standard_input(source) => (platform::read_standard_input()?, Medium::File),
        None => (source.words.iter().map(|word| word.to_string_lossy()).join(" ").into(), Medium::Typed),
    };
    let inputs = formats::read_all(&bytes, path, &hints, medium).map_err(with_how_to_choose);
    let inputs = inputs.map_err(|cause| path.map_or(cause.as_str().into(), |path| in_file(path, &cause)))?;
    inputs.iter().flat_map(|input| &input.notes).unique().take(MOST_NOTES).for_each(note);
    let mut alternatives = inputs.iter().flat_map(|input| &input.alternatives);
    if alternatives.any(|other| other.hints.first_number == FirstNumber::Count) {
        note("If it is the count, add --count-first.");
    }
    Ok((inputs, bytes))
}
