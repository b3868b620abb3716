//! A desk as the recovery file holds it.

use std::path::PathBuf;

use serde::{Deserialize, Serialize};

use super::desk::Desk;
use super::document::{Document, Filing};
use super::origin::Origin;
use super::place::Place;
use super::sitting::{Choices, LinesShown, Sitting};
use crate::formats::{GameRecord, Mode, SavedView, Stored};
use crate::game::{Game, Takes};
use crate::solver;
use crate::solver::Reading;
use crate::table::Reveal;

const VERSION: u64 = 3;

#[derive(Serialize, Deserialize)]
struct File {
    version: u64,
    origin: Option<Origin>,
    has_changed: bool,
    game: Stored,
    /// The rest came with version 3.
    #[serde(default)]
    imported_from: Option<PathBuf>,
    #[serde(default)]
    progress: Option<Progress>,
    #[serde(default)]
    place_on_step_row: Option<Place>,
    #[serde(default)]
    has_words_for_lesson: Option<bool>,
    /// Each game's mode says where it stands.
    #[serde(default)]
    scratch: Vec<(Stored, Progress)>,
    #[serde(default)]
    waiting_scratch: Vec<(Stored, Progress)>,
}

/// What a sitting holds besides its game and that game's view.
#[derive(Clone, Serialize, Deserialize)]
struct Progress {
    revealed: Vec<Reveal>,
    /// The moves of Play, and how many of them the review shows.
    moves: Option<(String, usize)>,
    revealed_in_play: Vec<Reveal>,
    lines_shown: usize,
    #[serde(default)]
    lines_shown_in_practice: usize,
    #[serde(default)]
    practised: Vec<String>,
    place: Place,
    exercise_reading: Reading,
    /// While its formula has no table, the last form of the game that had one.
    #[serde(default)]
    last_good: Option<Stored>,
    /// While its formula cannot be read, the last text that could.
    #[serde(default)]
    last_readable: Option<String>,
}

/// What an earlier window has left.
#[derive(Clone)]
pub struct Snapshot {
    pub game: GameRecord,
    pub filing: Filing,
    progress: Option<Progress>,
    place_on_step_row: Option<Place>,
    has_words_for_lesson: Option<bool>,
    scratch: Vec<(GameRecord, Progress)>,
    waiting_scratch: Vec<(GameRecord, Progress)>,
}

fn stored(game: &GameRecord) -> Stored {
    Stored::new(game, game.line.as_ref())
}

impl Desk {
    pub fn to_ron(&self) -> String {
        let with_progress = |sitting: &Sitting, mode| {
            let (Choices { reading, seats, exercise, .. }, lesson_step) =
                (sitting.choices, sitting.place.step);
            let hides_formula = self.hides_recurrence_of(&sitting.document);
            let lesson_row = self.step_row.as_ref().map(|&(index, _)| index);
            let view = SavedView {
                mode,
                reading,
                seats,
                exercise,
                hides_formula,
                lesson_step,
                lesson_row,
                ..self.view()
            };
            (stored(&GameRecord { view, ..sitting.document.record() }), Progress::of(sitting, self))
        };
        let (game, progress) = with_progress(&self.own, self.mode);
        let file = File {
            version: VERSION,
            // A path that is not Unicode cannot be written. The game matters more than its path.
            origin: self.own().origin().cloned().filter(|origin| origin.path.to_str().is_some()),
            imported_from: self.own().imported_from().filter(|path| path.to_str().is_some()).map(Into::into),
            has_changed: self.own().has_changed(),
            game,
            progress: Some(progress),
            place_on_step_row: self.step_row.as_ref().map(|(_, sitting)| sitting.place.clone()),
            has_words_for_lesson: Some(self.own().has_words_for_lesson),
            scratch: self.scratch.iter().map(|(&mode, sitting)| with_progress(sitting, mode)).collect(),
            waiting_scratch: self
                .waiting_scratch
                .iter()
                .map(|(mode, sitting)| with_progress(sitting, *mode))
                .collect(),
        };
        ron::to_string(&file).expect("numbers and strings always serialise")
    }
}

impl Snapshot {
    /// Nothing if the file is damaged, or a newer release's.
    pub fn from_ron(bytes: &[u8]) -> Option<Self> {
        let file = ron::de::from_bytes(bytes).ok().filter(|file: &File| file.version <= VERSION)?;
        let File { origin, imported_from, has_changed, progress, place_on_step_row, .. } = file;
        let checked = |(game, progress): (Stored, Progress)| Some((game.check().ok()?.game, progress));
        let [scratch, waiting_scratch] =
            [file.scratch, file.waiting_scratch].map(|games| games.into_iter().filter_map(checked).collect());
        Some(Self {
            game: file.game.check().ok()?.game,
            filing: Filing { origin, imported_from, has_changed },
            progress,
            place_on_step_row,
            has_words_for_lesson: file.has_words_for_lesson,
            scratch,
            waiting_scratch,
        })
    }

    /// Whether a game has been played that no file holds.
    pub fn has_moves(&self) -> bool {
        let own = self.progress.iter().map(|progress| (&self.game, progress));
        let mut games = own
            .chain(self.scratch.iter().chain(&self.waiting_scratch).map(|(game, progress)| (game, progress)));
        games.any(|(game, progress)| {
            let filed = game.line.clone().unwrap_or_default().to_string();
            progress.moves.as_ref().is_some_and(|(moves, _)| *moves != filed)
        })
    }

    /// Unsaved work comes back as it was. A file that has changed is opened afresh: it hides what it or
    /// the stored view hides, and nothing is kept but the moves and the scratch games.
    pub(super) fn into_desk(self, on_disk: Option<Document>, before: &Desk) -> Desk {
        let Self { game, filing, progress, .. } = self;
        let mut view = if progress.is_some() { game.view } else { before.with_own_step(game.view) };
        let was_hidden = view.hides_answers;
        let is_newer = !filing.has_changed
            && on_disk.as_ref().is_some_and(|game| game.origin() != filing.origin.as_ref());
        let mut desk;
        match on_disk {
            Some(newer) if is_newer => {
                view.hides_answers |= newer.view().hides_answers;
                view.hides_formula |= newer.view().hides_formula;
                let progress = progress.filter(|_| (newer.row(), newer.rules()) == (&game.row, game.rules));
                desk = Desk::new(newer, view, before.attempts().clone());
                if let Some(progress) = progress {
                    let filed_moves = game.line.map(|line| line.to_string());
                    if progress.moves.as_ref().map(|(moves, _)| moves) != filed_moves.as_ref() {
                        progress.play_moves(&mut desk.own);
                    }
                    desk.own.place.made = progress.place.made;
                }
            }
            on_disk => {
                let document = Document::restore(game, filing, on_disk);
                desk = Desk::new(document.clone(), view, before.attempts().clone());
                if let Some(progress) = progress {
                    desk.own = progress.on(document, view, &mut desk);
                }
            }
        }
        if let Some(((_, sitting), place)) = desk.step_row.as_mut().zip(self.place_on_step_row) {
            sitting.move_to(place);
        }
        let mut restored = |(game, progress): (GameRecord, Progress)| {
            let view = game.view;
            (view.mode, progress.on(Document::restore(game, Filing::default(), None), view, &mut desk))
        };
        let scratch = self.scratch.into_iter().map(&mut restored).collect();
        desk.waiting_scratch = self.waiting_scratch.into_iter().map(restored).collect();
        desk.scratch = scratch;
        if is_newer {
            desk.sort_scratch();
        }
        if let Some(has_words) = self.has_words_for_lesson {
            desk.own.document.has_words_for_lesson = has_words;
        }
        if view.hides_answers && !was_hidden {
            desk.cover();
        }
        desk
    }
}

impl Progress {
    fn of(sitting: &Sitting, desk: &Desk) -> Self {
        let revealed_in = |mode: Mode| sitting.curtains[mode as usize].reveals().to_vec();
        let readable = sitting.document.formula().map(|formula| formula.text.as_str());
        let played = sitting.document_in(Mode::Play);
        let GameRecord { line, step, .. } = played.record();
        Self {
            revealed: revealed_in(Mode::Explore),
            moves: (played.has_played_line() || sitting.has_moves())
                .then(|| (line.unwrap_or_default().to_string(), step)),
            revealed_in_play: revealed_in(Mode::Play),
            lines_shown: sitting.lines_shown.in_explore,
            lines_shown_in_practice: sitting.lines_shown.in_practice,
            practised: sitting.answers.uncovered.clone(),
            place: sitting.place.clone(),
            exercise_reading: sitting.choices.exercise_reading,
            last_readable: readable.filter(|text| *text != sitting.document.formula_text()).map(Into::into),
            last_good: sitting.document.hindrance().and(sitting.last_good.as_ref()).map(|game| {
                let view =
                    SavedView { hides_formula: desk.hides_recurrence_of(game), ..SavedView::default() };
                stored(&GameRecord { view, ..game.record() })
            }),
        }
    }

    fn play_moves(&self, sitting: &mut Sitting) {
        let setup = sitting.document.solution().setup();
        if let Some((moves, step)) = &self.moves
            && let Ok(game) = moves.parse().and_then(|takes: Takes| Game::replay(setup, &takes))
        {
            if **game.takes() != *sitting.document.played_moves() {
                sitting.change_moves(|moves| moves.play(game.takes().clone(), None));
            }
            sitting.go_to(Mode::Play, *step);
        }
    }

    /// Whatever does not fit the game is left out.
    fn on(mut self, mut document: Document, view: SavedView, desk: &mut Desk) -> Sitting {
        let last_good =
            self.last_good.take().and_then(|game| Some(Document::new(game.check().ok()?.game, None)));
        self.last_readable.take().into_iter().for_each(|text| document.follow(text));
        desk.hidden_recurrences.extend(view.hides_formula.then(|| document.lines()));
        desk.hidden_recurrences
            .extend(last_good.iter().filter(|game| game.view().hides_formula).map(Document::lines));
        // What was revealed or replayed is about cells, so those cannot wait for the background,
        // which works only on the game itself.
        let is_under_way = !self.revealed.is_empty() || document.has_replayed();
        for typed in last_good.iter().chain(is_under_way.then_some(&document)).filter_map(Document::typed) {
            typed.finish(&solver::Progress::default());
        }
        let (step, mut sitting) = (document.step(), desk.new_sitting(document));
        sitting.choices = Choices { exercise_reading: self.exercise_reading, ..view.into() };
        sitting.lines_shown =
            LinesShown { in_explore: self.lines_shown, in_practice: self.lines_shown_in_practice };
        (sitting.last_good, sitting.answers.uncovered) = (last_good, self.practised.clone());
        sitting.document.go_to(step);
        self.play_moves(&mut sitting);
        self.revealed.into_iter().for_each(|reveal| sitting.reveal(Mode::Explore, reveal));
        self.revealed_in_play.into_iter().for_each(|reveal| sitting.reveal(Mode::Play, reveal));
        sitting.move_to(self.place);
        sitting
    }
}
