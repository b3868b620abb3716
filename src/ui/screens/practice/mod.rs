//! Practice: fill in the table, choose the best move or read the choices back, or say who wins.

pub(super) mod layout;
mod question;

use egui::{ComboBox, Id, Key, Rect, Ui};

use super::{Needs, Screen};
use crate::figures::Cut;
use crate::figures::table::Detail;
use crate::formats::GameRecord;
use crate::solver::{Reading, Seeded, Solution};
use crate::table::{Cell, FormulaTables, Mask, Table};
use crate::teaching::homework::generator::Kind;
use crate::teaching::homework::{generator, variation};
use crate::teaching::practice;
use crate::teaching::practice::{Attempt, Exercise, NoExercise, Task};
use crate::teaching::wording::rule_words::rules_in_words;
use crate::text::shortened;
use crate::ui::kit::cache::{Cache, Identity};
use crate::ui::kit::controls::{choice, next_of, tab};
use crate::ui::kit::fading::fading;
use crate::ui::kit::form::Form;
use crate::ui::kit::layout::{card, strip, strip_from_right};
use crate::ui::kit::text::{bold_text, soft_text};
use crate::ui::kit::theme;
use crate::ui::kit::theme::{BODY, LINE_HEIGHT, SMALL};
use crate::ui::state::command::Command;
use crate::ui::state::scene::{Action, Scene};
use crate::ui::views::heatmap::{Heatmap, TableView, neighbour};
use crate::ui::views::shorter_row::{offer_recurrence, offer_shorter_row};
use crate::workspace::{Answers, Document, Event};
use layout::{Contents, PracticeLayout};
use question::QuestionCard;

const TABLE: &str = "practice table";
const TASKS: [(Task, &str); 3] =
    [(Task::FillTable, "Fill in the table"), (Task::BestMove, "Best move"), (Task::WhoWins, "Who wins?")];
const FORMULA_TASKS: [(Task, &str); 2] = [TASKS[0], (Task::BestMove, "Read back the choices")];
const DIFFICULTIES: [(usize, &str); 3] = [(4, "Easy"), (5, "Medium"), (7, "Hard")];

/// An exercise, apart from its answers.
type Topic = (Identity<Solution>, Option<Identity<dyn Table>>, Task, Reading, Option<usize>);

#[derive(Default)]
pub struct Practice {
    difficulty: usize,
    kind: Kind,
    topic: Cache<Topic, ()>,
    /// The flag says whether answers are hidden.
    page: Cache<(Topic, Answers, bool), Result<Page, NoExercise>>,
    heatmap: Heatmap,
    /// The answers that Start again has taken away.
    wiped: Option<Attempt>,
    view_height: f32,
}

/// The exercise as it stands.
struct Page {
    exercise: Exercise,
    /// The cell that the student has moved to. Otherwise it is the next open one.
    selected: Option<Cell>,
    question: QuestionCard,
}

impl Screen for Practice {
    fn needs(&self) -> Needs {
        Needs { makes_own_rows: true, hides_name: true, ..Needs::default() }
    }

    fn phone_height(&self, width: f32, scene: &Scene<'_>) -> f32 {
        PracticeLayout::phone_height(width, self.contents(scene))
    }

    fn show(&mut self, ui: &mut Ui, rect: Rect, scene: &mut Scene<'_>) {
        let solution = scene.solution;
        let is_resized =
            std::mem::replace(&mut self.view_height, ui.clip_rect().height()) != self.view_height;
        if is_resized {
            self.topic.clear();
            ui.ctx().request_repaint();
        }
        let layout = PracticeLayout::new(rect, scene.form, self.contents(scene));
        self.show_options(ui, card(ui, layout.toolbar), scene);
        if scene.was_given(Command::Restart) {
            self.topic.clear();
            self.wiped = scene.desk.waiting_exercise().ok().map(|exercise| exercise.attempt().clone());
            scene.apply(Event::StartAgain);
        }
        let desk = scene.desk;
        let formula = || scene.document.tables().map(|_| Identity::of(&desk.table()));
        let topic = || {
            (Identity::of(solution), formula(), desk.choices().exercise, desk.reading(), desk.lines_shown())
        };
        // On a phone, the buttons that begin an exercise are far below it.
        self.topic.get(topic(), || ui.scroll_to_rect(layout.in_view(), None));
        let key = (topic(), desk.answers().clone(), desk.curtain().is_down());
        let earlier = self.page.take_stale(&key).and_then(Result::ok);
        match self.page.get(key, || Ok(Page::new(desk.exercise()?, earlier))) {
            Ok(page) => {
                let as_shown = if scene.hides_answers() { Attempt::without_help } else { Attempt::clone };
                let wiped =
                    self.wiped.as_ref().map(as_shown).filter(|wiped| {
                        wiped.cleared() == *page.exercise.attempt() && *wiped != wiped.cleared()
                    });
                page.show(ui, &layout, &mut self.heatmap, wiped.as_ref(), scene)
            }
            Err(why @ NoExercise::Hidden) => {
                offer_recurrence(ui, card(ui, layout.exercise), &why.to_string(), scene)
            }
            Err(why) => {
                let is_too_long = matches!(why, NoExercise::Length(piles) if *piles > practice::MOST_PILES);
                let lengths: &[usize] = if is_too_long { &[5, practice::MOST_PILES] } else { &[] };
                offer_shorter_row(ui, card(ui, layout.exercise), &why.to_string(), lengths, scene);
            }
        }
    }
}

impl Page {
    /// The `earlier` one goes on if its own answer is all that has happened.
    fn new(exercise: Exercise, earlier: Option<Self>) -> Self {
        earlier.filter(|page| page.exercise.attempt() == exercise.attempt()).unwrap_or_else(|| Self {
            question: QuestionCard::after(exercise.feedback.clone()),
            exercise,
            selected: None,
        })
    }

    fn show(
        &mut self,
        ui: &mut Ui,
        layout: &PracticeLayout,
        heatmap: &mut Heatmap,
        wiped: Option<&Attempt>,
        scene: &mut Scene<'_>,
    ) {
        let exercise = &mut self.exercise;
        let can_move = exercise.task == Task::FillTable;
        let mut asked =
            exercise.next_question().map(|next| self.selected.filter(|_| can_move).unwrap_or(next));
        for key in scene.commands.iter().filter(|_| can_move).filter_map(|&command| arrow_of(command)) {
            asked = asked.map(|cell| neighbour(cell, key, |next| exercise.asks_about(next)));
        }

        let mut table = card(ui, layout.table);
        show_caption(ui, &mut table, exercise, scene);
        let detail =
            match asked.filter(|&cell| !exercise.is_solved(cell)).map(|cell| exercise.hints_given(cell)) {
                // The arrows and the arithmetic of a full table would name the choice.
                Some(_) if exercise.reads_back() => Detail::Subject,
                Some(0) => Detail::Subject,
                Some(1) => Detail::Neighbours,
                _ => Detail::Arithmetic,
            };
        // Once the exercise is over the whole table is shown, as far as the teacher allows.
        let mask = &if (asked.is_none() || exercise.reads_back()) && !scene.hides_answers() {
            Mask::all()
        } else {
            exercise.mask()
        };
        let view = TableView {
            resting: asked,
            detail,
            is_asking: asked.is_some(),
            // A phone needs the room for its cells, and the feedback tells the arithmetic.
            has_inspector: scene.form != Form::Phone && !exercise.reads_back(),
            is_bare: scene.form == Form::Phone,
            ..TableView::new(Id::unique(TABLE), exercise.table.clone(), mask, scene.commands)
        };
        let response = heatmap.show(ui, table, &view);
        if scene.is_presenting() && response.activated.is_some() {
            ui.memory_mut(|memory| memory.surrender_focus(view.id));
        }
        if can_move {
            asked = asked
                .map(|cell| response.pointed.filter(|&other| exercise.asks_about(other)).unwrap_or(cell));
        } else if asked.is_some() {
            ui.memory_mut(|memory| memory.surrender_focus(view.id));
        }
        let before = exercise.attempt().clone();
        let is_answered = self.question.show(ui, card(ui, layout.question), exercise, asked, wiped, scene);
        self.selected = asked.filter(|_| !is_answered);
        if *exercise.attempt() != before {
            scene.apply(Event::Practise(exercise.attempt().clone()));
        }
    }
}

/// Says what the table holds, and takes its room from `rect`.
fn show_caption(ui: &mut Ui, rect: &mut Rect, exercise: &Exercise, scene: &Scene<'_>) {
    let (rules, title) = (scene.solution.rules(), exercise.table.title());
    let caption = match scene.document.tables().map(FormulaTables::worked) {
        Some(worked) if !worked.inputs.values.is_empty() => {
            format!("{title}, with {}", shortened(&worked.formula.statements_of(&worked.inputs.values), 120))
        }
        None if scene.form != Form::Phone => format!("{title}. Row i is the first pile, column j the last."),
        _ => format!("{title}."),
    };
    if !rules.is_usual() && exercise.table.game().is_some() {
        let place = rect.with_max_y(rect.top() + 2.0 * LINE_HEIGHT);
        rect.cut_top(bold_text(ui, place, &rules_in_words(rules), BODY));
    }
    soft_text(ui, rect.take_top(LINE_HEIGHT), &caption, theme::readable(ui, SMALL + 1.0));
}

/// The same formula on other inputs of the same shape.
fn other_inputs(tables: &FormulaTables, scene: &mut Scene<'_>) {
    let is_new = |inputs: &_| *inputs != tables.worked().inputs;
    match variation::varied(tables, None, &mut Seeded::new(scene.seed), is_new)
        .filter(|other| is_new(&other.worked().inputs))
    {
        Some(other) => {
            let (formula, row) = (other.worked().formula.text.clone(), other.worked().inputs.row.clone());
            let game = GameRecord { formula, rules: scene.document.rules(), ..GameRecord::new(row) };
            scene.apply(Event::TryGame(Document::new(game, None)));
        }
        None => scene.act(Action::Announce("This formula has no list or word that could be varied.".into())),
    }
}

fn arrow_of(command: Command) -> Option<Key> {
    match command {
        Command::Back => Some(Key::ArrowLeft),
        Command::Forward => Some(Key::ArrowRight),
        Command::Up => Some(Key::ArrowUp),
        Command::Down => Some(Key::ArrowDown),
        _ => None,
    }
}

impl Practice {
    fn contents(&self, scene: &Scene<'_>) -> Contents {
        Contents { rows: scene.desk.table().size()[0], view_height: self.view_height }
    }

    fn show_options(&mut self, ui: &mut Ui, rect: Rect, scene: &mut Scene<'_>) {
        let (mut choices, formula) = (scene.desk.choices(), scene.document.tables());
        let offered = if formula.is_some() { &FORMULA_TASKS[..] } else { &TASKS };
        if offered.iter().all(|&(task, _)| task != choices.exercise) {
            choices.exercise = Task::FillTable;
        }
        if scene.was_given(Command::NextView) {
            choices.exercise =
                next_of(&offered.iter().map(|&(task, _)| task).collect::<Vec<_>>(), choices.exercise);
        }
        let (is_phone, mut lines) = (scene.form == Form::Phone, rect);
        let [tasks, readings, rect] =
            [(); 3].map(|()| if is_phone { lines.cut_top(scene.form.control_height()) } else { rect });
        let mut left = strip(ui, tasks, "tasks");
        left.spacing_mut().button_padding.x -= if is_phone { 3.0 } else { 0.0 };
        choice(&mut left, &mut choices.exercise, offered.iter().copied());
        let left = &mut if is_phone { strip(ui, readings, "readings") } else { left };
        let rules = scene.solution.rules();
        if choices.exercise == Task::FillTable
            && formula.is_none()
            && Reading::MoverScore.check(rules).is_ok()
        {
            left.weak(if is_phone { "Table of" } else { " in" });
            choice(
                left,
                &mut choices.exercise_reading,
                [(Reading::MoverLead, "Leads"), (Reading::MoverScore, "Scores")],
            );
        }

        if choices != scene.desk.choices() {
            scene.apply(Event::Choose(choices));
        }

        // The kinds of row are the game's, and mean nothing to another problem.
        if let Some(tables) = formula.filter(|tables| tables.worked().formula.is_its_own_problem()) {
            if scene.was_given(Command::NewRow) {
                other_inputs(tables, scene);
            }
            return;
        }
        let right = &mut fading(strip_from_right(ui, rect, "new rows"));
        let mut wants_row = scene.was_given(Command::NewRow);
        let menu = ComboBox::from_id_salt("kind").width(110.0).selected_text(self.kind.title()).show_ui(
            right,
            |ui| {
                for kind in Kind::ALL {
                    if ui.selectable_value(&mut self.kind, kind, kind.title()).clicked() {
                        wants_row = true;
                        ui.close();
                    }
                }
            },
        );
        menu.response.accessible_name("Kind of row");
        for (difficulty, (_, name)) in DIFFICULTIES.into_iter().enumerate().rev() {
            if tab(right, name, scene.desk.is_scratch() && difficulty == self.difficulty).clicked() {
                (self.difficulty, wants_row) = (difficulty, true);
            }
        }
        if !is_phone {
            right.weak("New row");
        }
        if wants_row {
            // First never loses with an even number of piles, so such a row is one pile shorter.
            let piles = DIFFICULTIES[self.difficulty].0;
            let piles = if self.kind.check(piles, rules).is_ok() { piles } else { piles - 1 };
            match generator::generate(self.kind, piles, rules, &mut Seeded::new(scene.seed)) {
                Ok(row) => scene.apply(Event::TryRow(row)),
                Err(reason) => scene.act(Action::Announce(reason.to_string())),
            }
        }
    }
}
