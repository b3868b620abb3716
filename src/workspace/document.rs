use std::path::{Path, PathBuf};
use std::sync::{Arc, OnceLock};

use super::history::History;
use super::{Direction, Edit, Gesture, Hindrance, Origin, Typed};
use crate::formats::{GameRecord, Input, Mode, SavedView};
use crate::formula::Formula;
use crate::game::{Game, Row, RowError, Rules, Setup, Stones, Take, Takes, TooLongForRules};
use crate::solver::{Reading, Solution};
use crate::table::{Cell, FormulaTables, GameTable, Table};
use crate::teaching::practice::review::Review;
use crate::teaching::wording::recurrence;

/// What tells one recurrence from another. It stays as it is when only the inputs change.
pub(super) type Lines = Arc<[String]>;

/// How a game stands to its file.
#[derive(Clone, Default)]
pub struct Filing {
    pub origin: Option<Origin>,
    pub imported_from: Option<PathBuf>,
    pub has_changed: bool,
}

/// A game with its history, and all that follows from it. A clone shares all that is large.
#[derive(Clone)]
pub struct Document {
    /// Its step, and whether it is perfectly played, are not kept up.
    state: Arc<GameRecord>,
    /// It may lie past the end of the line, so that it survives a row being retyped.
    step: usize,
    /// What the file or the example holds. `None` if the game exists nowhere else.
    saved: Option<Arc<GameRecord>>,
    origin: Option<Origin>,
    /// The spreadsheet or text file that the row was read from, which is never written to.
    imported_from: Option<PathBuf>,
    history: History,
    has_changed: bool,
    /// The title and question are about the Lesson's rows: they were filed with a step, or not yet at all.
    pub(super) has_words_for_lesson: bool,
    /// That of the empty row while the row is too long for the rules.
    solution: Arc<Solution>,
    /// Of the same row under the usual rules, once the lesson has asked for it.
    usual_solution: OnceLock<Arc<Solution>>,
    typed: Option<Arc<Typed>>,
    game: Game,
    review: Option<Arc<Review>>,
}

impl Document {
    pub fn new(mut state: GameRecord, origin: Option<Origin>) -> Self {
        let solution = solve(&state);
        state.line.take_if(|line| !state.is_perfectly_played && line == solution.optimal_game().takes());
        let state = Arc::new(state);
        let mut document = Self {
            saved: Some(state.clone()),
            step: state.step,
            has_words_for_lesson: state.view.mode == Mode::Lesson,
            state,
            origin,
            imported_from: None,
            history: History::default(),
            has_changed: false,
            game: solution.optimal_game().clone(),
            solution,
            usual_solution: OnceLock::new(),
            typed: None,
            review: None,
        };
        document.derive();
        document
    }

    /// Only a saved game belongs to its file. Saving must never overwrite a spreadsheet.
    pub fn from_file(input: &Input, origin: Origin) -> Self {
        if input.is_saved_game {
            Self::new(input.game.clone(), Some(origin))
        } else {
            Self { imported_from: Some(origin.path), ..Self::new(input.game.clone(), None) }
        }
    }

    /// Brings back an earlier window's game as it stood. `on_disk` is what its file holds now.
    pub(super) fn restore(game: GameRecord, filing: Filing, on_disk: Option<Self>) -> Self {
        let Filing { origin, imported_from, has_changed } = filing;
        let (is_file_gone, state) = (origin.is_some() && on_disk.is_none(), Arc::new(game.clone()));
        let saved =
            if has_changed || is_file_gone { on_disk.map(|game| game.state) } else { Some(state.clone()) };
        let mut document = Self { state, saved, imported_from, ..Self::new(game, origin) };
        document.derive();
        document
    }

    /// A formula that cannot be read goes by the last `readable` one, as after an edit.
    pub(super) fn follow(&mut self, readable: String) {
        let earlier = Typed::of(&GameRecord { formula: readable, ..self.as_it_stands() }, None);
        self.typed = Typed::of(&self.state, earlier);
    }

    /// The same game with no file and no history, to be changed in its place.
    pub(super) fn copy(&self) -> Self {
        let (saved, history) = (Some(self.state.clone()), History::default());
        Self { saved, origin: None, imported_from: None, history, has_changed: false, ..self.clone() }
    }

    /// The same game at `step` of another line, or else of its own.
    pub(super) fn with_moves(&self, line: Option<&Takes>, step: usize) -> Self {
        let mut played = self.copy();
        if line.is_some() {
            played.set_state(GameRecord { line: line.cloned(), ..self.as_it_stands() });
        }
        Self { step, ..played }
    }

    /// The same problem on another row.
    pub(super) fn on_row(&self, row: Row) -> Self {
        Self::new(
            GameRecord { rules: self.rules(), formula: self.state.formula.clone(), ..GameRecord::new(row) },
            None,
        )
    }

    /// Whether the two have the same table.
    pub fn is_same_problem(&self, other: &Self) -> bool {
        self.is_about(&other.state)
    }

    pub fn is_about(&self, game: &GameRecord) -> bool {
        self.state.is_same_problem(game)
    }

    /// Its line is `None` unless one was loaded or played.
    pub fn record(&self) -> GameRecord {
        let is_perfectly_played = self.state.line.as_ref() == Some(self.solution.optimal_game().takes());
        GameRecord {
            step: self.within_replay(self.step),
            is_perfectly_played,
            ..GameRecord::clone(&self.state)
        }
    }

    pub fn from_row(row: Row) -> Self {
        Self::new(GameRecord::new(row), None)
    }

    pub fn row(&self) -> &Row {
        &self.state.row
    }

    pub fn rules(&self) -> Rules {
        self.state.rules
    }

    pub fn total(&self) -> Stones {
        if self.obstacle().is_some() {
            self.row().iter().sum()
        } else {
            self.solution.total(self.row().range())
        }
    }

    /// Why the row has no solution, if it has none.
    pub fn obstacle(&self) -> Option<TooLongForRules> {
        Setup::check(self.row().len(), self.rules()).err()
    }

    pub fn title(&self) -> &str {
        &self.state.title
    }

    pub fn question(&self) -> &str {
        &self.state.question
    }

    /// The view that its file or link asks for.
    pub fn view(&self) -> SavedView {
        self.state.view
    }

    /// The same throughout one drag or one spell of typing, and new for the next.
    pub fn change_number(&self) -> u64 {
        self.history.changes
    }

    pub fn notes(&self) -> &str {
        &self.state.notes
    }

    /// The same `Arc` for as long as the row and the rules stay the same.
    pub fn solution(&self) -> &Arc<Solution> {
        &self.solution
    }

    /// Empty stands for the game's own recurrence.
    pub fn formula_text(&self) -> &str {
        &self.state.formula
    }

    pub fn typed(&self) -> Option<&Arc<Typed>> {
        self.typed.as_ref()
    }

    /// The typed one, as it last could be read.
    pub fn formula(&self) -> Option<&Arc<Formula>> {
        self.typed()?.formula()
    }

    /// The typed one, or else the game's own in `reading`.
    pub fn recurrence(&self, reading: Reading) -> Option<Arc<Formula>> {
        match self.typed() {
            Some(typed) => typed.formula().cloned(),
            None => Formula::read(&recurrence::own(self.rules(), reading)).ok(),
        }
    }

    /// Those of its recurrence.
    pub(super) fn lines(&self) -> Lines {
        self.lines_in(Reading::default())
    }

    pub(super) fn lines_in(&self, reading: Reading) -> Lines {
        let lines =
            |formula: Arc<Formula>| (0..formula.lines.len()).map(|line| formula.line_text(line)).collect();
        self.recurrence(reading).map(lines).unwrap_or_default()
    }

    /// Its formula as it is worded, with each input that `other` has a value for.
    pub(super) fn formula_on_inputs_of(&self, other: &Self) -> String {
        let readable = self.formula().filter(|formula| formula.text == self.formula_text());
        let Some((own, other)) = readable.zip(other.formula()) else { return self.formula_text().into() };
        let values = own.inputs.iter().map(|input| {
            other.inputs.iter().find(|other| other.name == input.name).unwrap_or(input).data.clone()
        });
        own.text_with(&values.collect::<Vec<_>>())
    }

    /// Those of its formula, if it has one that has been worked out.
    pub fn tables(&self) -> Option<&FormulaTables> {
        self.typed()?.tables().ok()
    }

    /// Why its formula has no table.
    pub fn hindrance(&self) -> Option<Hindrance<'_>> {
        self.typed()?.tables().err()
    }

    /// Whether the verdict, the game's replay, Play and What if hold.
    pub fn is_the_game(&self) -> bool {
        self.typed().is_none_or(|typed| typed.is_the_game())
    }

    /// What the first pile is called on screen.
    pub fn first_index(&self) -> usize {
        self.formula().map_or(0, |formula| formula.first as usize)
    }

    /// Whether the piles are part of the problem.
    pub fn needs_row(&self) -> bool {
        self.formula().is_none_or(|formula| formula.needs_row)
    }

    /// The formula's, or else the game's own in `reading`.
    pub fn table(&self, reading: Reading) -> Arc<dyn Table> {
        match self.tables() {
            Some(tables) => tables.table(tables.main()),
            None => GameTable::shared(&self.solution, reading),
        }
    }

    /// A formula's table may change its shape with the piles' values, which the game's never does.
    pub(super) fn has_the_cells_of(&self, other: &Self) -> bool {
        let [own, others] = [self, other].map(|document| document.table(Reading::default()));
        let cells_agree =
            || own.size() == others.size() && own.fill_order().cells().eq(others.fill_order().cells());
        self.typed().is_none() || self.tables().and(other.tables()).is_some() && cells_agree()
    }

    /// The cells of its `table` that the teacher has marked to be asked.
    pub fn asked(&self, table: &dyn Table) -> Vec<Cell> {
        self.state.asked.iter().filter_map(|&indices| table.cell_with(indices)).collect()
    }

    pub fn usual_solution(&self) -> &Arc<Solution> {
        if self.rules().is_usual() {
            &self.solution
        } else {
            self.usual_solution.get_or_init(|| Arc::new(Solution::new(self.row())))
        }
    }

    /// The game being replayed.
    pub fn game(&self) -> &Game {
        &self.game
    }

    /// Whether the line was loaded or played, and not derived from the row.
    pub fn has_played_line(&self) -> bool {
        self.state.line.is_some()
    }

    pub(super) fn played_moves(&self) -> &[Take] {
        self.state.line.as_deref().unwrap_or_default()
    }

    /// The moves that have been played, which may be none yet. Nothing if the row cannot be played.
    pub fn game_so_far(&self) -> Option<Game> {
        let can_be_played = (1..=Solution::MOST_PILES_TO_PLAY).contains(&self.row().len());
        let unplayed = || Game::from_legal_takes(self.solution.setup().clone(), Takes::default());
        can_be_played.then(|| if self.has_played_line() { self.game.clone() } else { unplayed() })
    }

    /// The costs of a played line, unless the row is too long for them.
    pub fn review(&self) -> Option<&Review> {
        self.review.as_deref()
    }

    pub fn step(&self) -> usize {
        self.step.min(self.last_step())
    }

    /// Also while the length of the replay is not yet known.
    pub(super) fn has_replayed(&self) -> bool {
        self.step > 0
    }

    /// Of the replay: the game's moves, or a formula's choices.
    pub fn last_step(&self) -> usize {
        if self.is_the_game() {
            self.game.takes().len()
        } else {
            self.tables().map_or(0, |tables| tables.steps().len())
        }
    }

    /// Moves the replay, which is neither an undo step nor an unsaved change.
    pub(super) fn go_to(&mut self, step: usize) {
        self.step = self.within_replay(step);
    }

    /// Until a formula is worked out, nobody knows how long its replay is.
    fn within_replay(&self, step: usize) -> usize {
        if self.hindrance() == Some(Hindrance::Unfinished) { step } else { step.min(self.last_step()) }
    }

    /// Edits that follow each other with the same `gesture` are one undo step.
    pub fn edit(&mut self, edit: Edit, gesture: Option<Gesture>) -> Result<(), RowError> {
        let before = self.as_it_stands();
        self.has_words_for_lesson |= matches!(edit, Edit::Title(_) | Edit::Question(_));
        self.replace(edit.apply(&before)?, before, gesture);
        Ok(())
    }

    /// Takes the problem and the line of another game, and its marks if it has any. The user's words stay.
    pub(super) fn take_over(&mut self, other: GameRecord) {
        let before = self.as_it_stands();
        let GameRecord { row, rules, formula, asked, line, step, .. } = other;
        let edited = [Edit::Row(row), Edit::Rules(rules), Edit::Formula(formula)]
            .into_iter()
            .fold(before.clone(), |game, edit| edit.apply(&game).unwrap_or(game));
        let asked = if asked.is_empty() { before.asked.clone() } else { asked };
        self.replace(GameRecord { asked, line, step, ..edited }, before, None);
    }

    /// Takes all from another document but the place in the replay, and that its words suit the Lesson.
    pub(super) fn become_copy_of(&mut self, other: &Self) {
        let has_words_for_lesson = self.has_words_for_lesson || other.has_words_for_lesson;
        *self = Self { step: self.step, has_words_for_lesson, ..other.copy() };
    }

    fn as_it_stands(&self) -> GameRecord {
        GameRecord { step: self.step, ..GameRecord::clone(&self.state) }
    }

    fn replace(&mut self, edited: GameRecord, before: GameRecord, gesture: Option<Gesture>) {
        if !edited.has_same_content(&before) {
            self.history.record(before, gesture);
            self.set_state(edited);
        }
    }

    fn set_state(&mut self, state: GameRecord) {
        (self.step, self.state) = (state.step, Arc::new(state));
        self.derive();
    }

    pub(super) fn end_gesture(&mut self) {
        self.history.end_gesture(&self.state);
    }

    pub fn can_step(&self, direction: Direction) -> bool {
        self.history.can_step(direction)
    }

    /// Whether there were earlier steps than those that can still be undone.
    pub fn has_forgotten_steps(&self) -> bool {
        self.history.has_forgotten_steps()
    }

    /// Undo or Redo.
    pub(super) fn step_in_history(&mut self, direction: Direction) {
        let mut state = self.as_it_stands();
        self.history.step(direction, &mut state);
        self.set_state(state);
    }

    pub fn has_changed(&self) -> bool {
        self.has_changed
    }

    pub fn origin(&self) -> Option<&Origin> {
        self.origin.as_ref()
    }

    pub fn path(&self) -> Option<&Path> {
        self.origin.as_ref().map(|origin| origin.path.as_path())
    }

    pub fn imported_from(&self) -> Option<&Path> {
        self.imported_from.as_deref()
    }

    /// `written` was taken when the save began. Whatever was edited since is still unsaved.
    pub(super) fn mark_saved(&mut self, written: GameRecord, origin: Origin) {
        self.end_gesture();
        self.origin = Some(origin);
        self.has_words_for_lesson = written.view.mode == Mode::Lesson;
        self.saved = Some(Arc::new(written));
        self.derive();
    }

    /// The file no longer holds the game, so this is its only copy.
    pub(super) fn mark_unsaved(&mut self) {
        self.saved = None;
        self.derive();
    }

    /// Goes back to what was last saved, for a user who has said not to keep the changes.
    pub(super) fn discard_changes(&mut self) {
        if self.saved.is_none() {
            (self.origin, self.imported_from) = (None, None);
        }
        self.state = self.saved.get_or_insert_default().clone();
        self.step = self.state.step;
        self.history = History::default();
        self.derive();
    }

    /// Brings up to date all that follows from the state. The row is solved only if it or the rules are new.
    fn derive(&mut self) {
        if self.solution.row() != self.row() || self.solution.rules() != self.rules() {
            self.solution = solve(&self.state);
        }
        if self.usual_solution.get().is_some_and(|usual| usual.row() != self.row()) {
            self.usual_solution.take();
        }
        self.typed = Typed::of(&self.state, self.typed.take());
        let played = self.state.line.as_ref().and_then(|line| Game::replay(self.solution.setup(), line).ok());
        self.review = played.as_ref().and_then(|game| Review::new(&self.solution, game)).map(Arc::new);
        self.game = played.unwrap_or_else(|| self.solution.optimal_game().clone());
        self.has_changed = !self.saved.as_ref().is_some_and(|saved| saved.has_same_content(&self.state));
    }
}

fn solve(game: &GameRecord) -> Arc<Solution> {
    let setup = game.setup().or_else(|_| Setup::new(Row::default(), game.rules));
    Arc::new(Solution::of(&setup.expect("the empty row fits any rules")))
}
