//! Practice: fill in the table, choose the best move, or say who wins.

mod question;

use std::sync::{Arc, Weak};

use egui::{ComboBox, Key, Rect, Ui};
use question::QuestionCard;

use super::{
    command::Command,
    scene::{Action, Scene},
    theme::{self, CONTROL_HEIGHT, SMALL},
    widgets::{
        controls::{choice, next_of, offer_shorter_row, tab},
        heatmap::{Heatmap, TableView, neighbour},
        layout::{Cut, card, fitted, strip, strip_from_right},
    },
};
use crate::{
    figures::{Font, table::Detail},
    game::PileRange,
    solver::{Reading, Seeded, Solution},
    teaching::{
        generator::{self, Kind},
        practice::{self, Exercise, Task},
    },
};

const TASKS: [(Task, &str); 3] =
    [(Task::FillTable, "Fill in the table"), (Task::BestMove, "Best move"), (Task::WhoWins, "Who wins?")];
const DIFFICULTIES: [(usize, &str); 3] = [(4, "Easy"), (5, "Medium"), (7, "Hard")];

#[derive(Default)]
pub struct Practice {
    task: Task,
    reading: Reading,
    difficulty: usize,
    kind: Kind,
    /// What the exercise was made from.
    made_from: (Weak<Solution>, Task, Reading),
    exercise: Option<Result<Exercise, String>>,
    /// The cell that the student has moved to. Otherwise it is the next open one.
    selected: Option<PileRange>,
    heatmap: Heatmap,
    question: QuestionCard,
}

impl Practice {
    pub fn show(&mut self, ui: &mut Ui, mut rect: Rect, scene: &mut Scene<'_>) {
        self.show_options(ui, card(ui, rect.cut_top(CONTROL_HEIGHT + 20.0)), scene);
        let solution = scene.solution();
        let (made_from, task, reading) = &self.made_from;
        let is_current =
            made_from.ptr_eq(&Arc::downgrade(solution)) && (*task, *reading) == (self.task, self.reading);
        if !is_current || scene.was_given(Command::Restart) {
            self.made_from = (Arc::downgrade(solution), self.task, self.reading);
            (self.exercise, self.selected, self.question) = (None, None, QuestionCard::default());
        }
        let exercise = match self
            .exercise
            .get_or_insert_with(|| Exercise::new(self.task, self.reading, solution.clone()))
        {
            Ok(exercise) => exercise,
            Err(why) => {
                let lengths: &[usize] = if solution.row().len() > practice::MOST_PILES {
                    &[5, practice::MOST_PILES]
                } else {
                    &[]
                };
                return offer_shorter_row(
                    ui,
                    card(ui, rect),
                    &format!("{why} Choose Easy, Medium or Hard for a new row."),
                    lengths,
                    scene,
                );
            }
        };

        let can_move = self.task == Task::FillTable;
        let mut asked =
            exercise.next_question().map(|next| self.selected.filter(|_| can_move).unwrap_or(next));
        let arrows = [
            (Command::Back, Key::ArrowLeft),
            (Command::Forward, Key::ArrowRight),
            (Command::Up, Key::ArrowUp),
            (Command::Down, Key::ArrowDown),
        ];
        for (_, key) in scene
            .commands
            .iter()
            .filter_map(|command| arrows.iter().find(|(arrow, _)| arrow == command && can_move))
        {
            asked = asked.map(|range| neighbour(range, *key, solution.row().len()));
        }

        let question_rect = rect.cut_right((0.42 * rect.width()).min(600.0));
        let mut table = card(ui, rect);
        let caption = format!("{}. Row i is the first pile, column j the last.", exercise.reading.title());
        fitted(ui, table.take_top(22.0), &caption, Font::Regular, SMALL + 1.0, theme::palette(ui).soft_ink);
        let detail = match asked {
            Some(range) if !exercise.is_solved(range) => {
                [Detail::Piles, Detail::Neighbours, Detail::Arithmetic][exercise.hints_given(range).min(2)]
            }
            _ => Detail::Arithmetic,
        };
        // Once the exercise is over the whole table is shown, as far as the teacher allows.
        let mask = if asked.is_some() { &exercise.mask() } else { scene.answers };
        let view = TableView {
            resting: asked,
            detail,
            is_asking: asked.is_some(),
            ..TableView::new(solution, exercise.reading, mask, scene.commands)
        };
        let response = self.heatmap.show(ui, table, &view);
        if can_move {
            asked = asked.map(|range| response.pointed.unwrap_or(range));
        } else if asked.is_some() {
            ui.memory_mut(|memory| memory.surrender_focus(super::widgets::heatmap::id()));
        }
        self.selected = asked;
        if self.question.show(ui, card(ui, question_rect), exercise, asked, scene) {
            self.selected = None;
        }
    }

    fn show_options(&mut self, ui: &mut Ui, rect: Rect, scene: &mut Scene<'_>) {
        if scene.was_given(Command::NextView) {
            self.task = next_of(&TASKS.map(|(task, _)| task), self.task);
        }
        let left = &mut strip(ui, rect, "tasks");
        choice(left, &mut self.task, TASKS);
        if self.task == Task::FillTable {
            left.weak(" in");
            choice(left, &mut self.reading, [(Reading::MoverLead, "Leads"), (Reading::MoverScore, "Scores")]);
        }

        let right = &mut strip_from_right(ui, rect, "new rows");
        let mut wants_row = scene.was_given(Command::NewRow);
        let menu = ComboBox::from_id_salt("kind").width(120.0).selected_text(self.kind.title()).show_ui(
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
            if tab(right, name, scene.is_scratch && difficulty == self.difficulty).clicked() {
                (self.difficulty, wants_row) = (difficulty, true);
            }
        }
        right.weak("New row");
        if wants_row {
            // First never loses with an even number of piles, so such a row is one pile shorter.
            let piles = DIFFICULTIES[self.difficulty].0;
            let piles = if self.kind.check(piles).is_ok() { piles } else { piles - 1 };
            if let Ok(row) = generator::generate(self.kind, piles, &mut Seeded::new(scene.seed)) {
                scene.act(Action::Scratch(row));
            }
        }
    }
}
