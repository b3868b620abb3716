use egui::{Event, Id, Rect, ScrollArea, Ui};

use super::layout::{Entry, QuestionLayout, SummaryLayout};
use crate::figures::recurrence::{Emphasis, Typeset};
use crate::figures::{Cut, Drawing, Font};
use crate::formula::Value;
use crate::game::{Outcome, Player, Rules, Stones};
use crate::table::{Cell, CellOption};
use crate::teaching::practice::{Answer, Attempt, Exercise, Feedback, Task};
use crate::text::{shortened, whole_number};
use crate::ui::kit::controls::{choice, tab};
use crate::ui::kit::fading::fading;
use crate::ui::kit::layout::{region, strip, strip_from_right};
use crate::ui::kit::painter::paint;
use crate::ui::kit::speech::{aloud, announce};
use crate::ui::kit::text::{bold_text, fitted, plain_text, soft_text};
use crate::ui::kit::theme;
use crate::ui::kit::theme::{BODY, SMALL};
use crate::ui::state::command::Command;
use crate::ui::state::scene::Scene;
use crate::ui::views::answer_box::{answer_box, answer_pad, show_feedback};
use crate::ui::views::board::show_range;
use crate::ui::views::move_picker::{MovePicker, hint_button, keys_in_words};
use crate::workspace;

const LAST_FEEDBACK_HEIGHT: f32 = 96.0;
const WIDTH_FOR_A_WORD: f32 = 345.0;
const ANSWER_WIDTH: f32 = 150.0;
const OUTCOMES: [(Outcome, &str); 3] = [
    (Outcome::Win(Player::First), "First wins"),
    (Outcome::Draw, "A draw"),
    (Outcome::Win(Player::Second), "Second wins"),
];

/// The question, the student's answer, and what it was met with.
#[derive(Default)]
pub struct QuestionCard {
    typed: String,
    outcome: Option<Outcome>,
    picker: MovePicker,
    feedback: Option<Feedback>,
    /// How often that has come again, which a screen reader would pass over.
    repeats: usize,
}

impl QuestionCard {
    pub fn after(feedback: Option<Feedback>) -> Self {
        Self { feedback, ..Self::default() }
    }

    /// Returns whether the question was answered rightly just now.
    pub fn show(
        &mut self,
        ui: &mut Ui,
        rect: Rect,
        exercise: &mut Exercise,
        asked: Option<Cell>,
        wiped: Option<&Attempt>,
        scene: &mut Scene<'_>,
    ) -> bool {
        let Some(cell) = asked else {
            self.show_summary(ui, rect, exercise, scene);
            return false;
        };
        let words = exercise.words_to_answer_with();
        let entry = match exercise.task {
            Task::BestMove if exercise.reads_back() => Entry::Option(exercise.options(cell).len()),
            Task::BestMove => Entry::Move(scene.solution.rules()),
            Task::FillTable if words.is_empty() => Entry::Number,
            Task::FillTable | Task::WhoWins => Entry::NumberAndChoice,
        };
        let layout = QuestionLayout::new(rect, scene.form, entry);
        show_subject(ui, layout.stones, exercise, cell, scene);
        show_buttons(ui, layout.footer, exercise, wiped, scene);
        bold_text(&mut aloud(ui), layout.prompt, &exercise.prompt(cell), 21.0);
        let answer = match entry {
            Entry::Option(_) => {
                hint_button(&mut strip(ui, layout.entry, "hint"), scene);
                pick_option(ui, layout.choices, exercise.options(cell)).map(Answer::Option)
            }
            Entry::Move(_) => {
                let (setup, range) = (scene.solution.setup(), cell.range());
                let picked = self.picker.show(ui, layout.choices, setup, range, scene.commands);
                hint_button(&mut strip(ui, layout.entry, "hint"), scene);
                setup.takes(range).position(|take| Some(take) == picked.chosen).map(Answer::Option)
            }
            _ if exercise.task == Task::WhoWins => {
                self.choose_outcome(ui, layout.choices, scene);
                let margin =
                    self.type_number(ui, &layout, scene).then(|| self.margin(scene.solution.rules()));
                margin.flatten().map(|margin| Answer::Value(margin.into()))
            }
            _ => {
                let buttons = &mut strip(ui, layout.choices, "values");
                let clicked =
                    words.iter().filter(|word| buttons.button(word.to_string()).clicked()).last().copied();
                let typed = self.type_number(ui, &layout, scene).then(|| self.value(&words)).flatten();
                clicked.or(typed).map(Answer::Value)
            }
        };
        if scene.was_given(Command::Hint) {
            let hint = if scene.hides_answers() {
                Some("Hints are hidden with the answers.".into())
            } else {
                exercise.hint(cell)
            };
            self.feedback = hint.map(Feedback::Advice);
        }
        if let Some(answer) = answer {
            let filled = || Feedback::Advice("This cell is filled in. Choose another.".into());
            let earlier = self.feedback.replace(exercise.answer(cell, answer).unwrap_or_else(filled));
            self.repeats = if earlier == self.feedback { self.repeats + 1 } else { 0 };
            self.typed.clear();
            ui.ctx().request_repaint();
        }

        let keys = match exercise.task {
            _ if scene.is_presenting() => "Give the class's answer, or click on.",
            Task::FillTable => {
                "Type the number and press Enter. The arrow keys choose another cell. The key I gives a hint."
            }
            Task::BestMove if exercise.reads_back() => {
                "Click an option, or type its number. The key I gives a hint."
            }
            Task::BestMove => &format!("{} The key I gives a hint.", keys_in_words(scene.solution.rules())),
            Task::WhoWins => {
                "Left and Right choose the winner. Type the margin and press Enter. The key I gives a hint."
            }
        };
        if let Some(rect) = layout.keys {
            soft_text(&mut aloud(ui), rect, keys, SMALL);
        }
        if self.feedback.is_none() {
            // Whoever comes by a link has been told nothing yet.
            soft_text(ui, layout.feedback, &exercise.introduction(), BODY + 1.0);
        }
        // A right answer is about the question before, so it stands above this one.
        let is_about_the_last = matches!(self.feedback, Some(Feedback::Right(_)));
        let place = if is_about_the_last { layout.last_answer } else { layout.feedback };
        self.show_feedback(ui, place);
        if self.repeats > 0 {
            announce(ui, Id::unique("repeats"), place, &format!("The same, {} times now.", self.repeats + 1));
        }
        answer.is_some() && exercise.is_solved(cell)
    }

    fn show_summary(&self, ui: &mut Ui, rect: Rect, exercise: &Exercise, scene: &mut Scene<'_>) {
        let SummaryLayout { stones, heading, mut words, buttons } = SummaryLayout::new(rect, scene.form);
        if let Some((stones, cell)) = stones.zip(exercise.table.answer_cell()) {
            show_subject(ui, stones, exercise, cell, scene);
        }
        fitted(&mut aloud(ui), heading, "Finished", Font::Bold, 24.0, theme::palette(ui).good);
        show_buttons(ui, buttons, exercise, None, scene);
        words.cut_top(self.show_feedback(ui, words.with_max_y(words.top() + LAST_FEEDBACK_HEIGHT)));
        plain_text(ui, words, &exercise.summary().join("\n"), BODY + 3.0);
    }

    fn show_feedback(&self, ui: &mut Ui, rect: Rect) -> f32 {
        self.feedback.as_ref().map_or(0.0, |feedback| show_feedback(ui, rect, feedback))
    }

    fn choose_outcome(&mut self, ui: &mut Ui, rect: Rect, scene: &Scene<'_>) {
        for command in scene.commands {
            let place = OUTCOMES.iter().position(|&(outcome, _)| Some(outcome) == self.outcome);
            match command {
                Command::Back => {
                    self.outcome = Some(OUTCOMES[place.map_or(0, |place| place.saturating_sub(1))].0)
                }
                Command::Forward => {
                    self.outcome = Some(OUTCOMES[place.map_or(2, |place| (place + 1).min(2))].0)
                }
                _ => {}
            }
        }
        choice(
            &mut strip(ui, rect, "outcomes"),
            &mut self.outcome,
            OUTCOMES.map(|(outcome, name)| (Some(outcome), name)),
        );
    }

    /// Returns whether the answer was handed in.
    fn type_number(&mut self, ui: &mut Ui, layout: &QuestionLayout, scene: &mut Scene<'_>) -> bool {
        let line = &mut strip(ui, layout.entry, "answer line");
        let is_handed_in = answer_box(line, &mut self.typed, ANSWER_WIDTH);
        hint_button(line, scene);
        answer_pad(ui, layout.pad, &mut self.typed) || is_handed_in
    }

    /// A number, or one of `words`, such as `true` or `inf`.
    fn value(&mut self, words: &[Value]) -> Option<Value> {
        let typed = self.typed.trim().replace('−', "-").replace('∞', "inf");
        let word = words.iter().copied().find(|word| word.typed().eq_ignore_ascii_case(&typed));
        word.or_else(|| self.number().map(Value::from))
    }

    /// Not the reader's rule for a pile: a lead may be larger than any pile.
    fn number(&mut self) -> Option<Stones> {
        match whole_number(&self.typed).map(Stones::try_from) {
            Ok(Ok(number)) => Some(number),
            Ok(Err(_)) => self.advise("That is more than any row holds."),
            Err(advice) => self.advise(advice),
        }
    }

    fn margin(&mut self, rules: Rules) -> Option<Stones> {
        match self.outcome {
            None => self.advise("First choose who wins."),
            Some(Outcome::Draw) => Some(0),
            Some(Outcome::Win(player)) => match self.number()? {
                margin @ 1.. => Some(rules.merit(margin * player.sign())),
                _ => self.advise("The winner's margin is more than 0. The buttons say who wins."),
            },
        }
    }

    fn advise(&mut self, advice: &str) -> Option<Stones> {
        self.feedback = Some(Feedback::Advice(advice.into()));
        None
    }
}

/// The piles that a cell stands for, or else the recurrence. A cell's line is lit once it has had a hint.
fn show_subject(ui: &mut Ui, rect: Rect, exercise: &Exercise, cell: Cell, scene: &Scene<'_>) {
    let Some(tables) = scene.document.tables() else {
        return show_range(ui, rect, scene.document.row(), cell.range());
    };
    let (typeset, mut drawing) =
        (Typeset::new(&tables.worked().formula, rect.size(), 22.0), Drawing::default());
    let lit = tables.table(tables.main()).line(cell).filter(|_| exercise.hints_given(cell) > 0);
    typeset.draw(
        &mut drawing,
        rect.center() - typeset.size / 2.0,
        Emphasis { lit, ..Emphasis::NONE },
        theme::palette(ui),
    );
    paint(ui, Id::unique("practised recurrence"), drawing, None);
}

/// A button for each option. The first nine have a digit too.
fn pick_option(ui: &mut Ui, rect: Rect, options: &[CellOption]) -> Option<usize> {
    let is_free =
        ui.memory(|memory| memory.allows_interaction(ui.layer_id())) && !ui.ctx().text_edit_focused();
    let digit = |event: &Event| {
        if let Event::Text(text) = event { text.parse::<usize>().ok()?.checked_sub(1) } else { None }
    };
    let mut picked = ui
        .input(|input| input.events.iter().find_map(digit))
        .filter(|&place| is_free && place < options.len());
    ScrollArea::vertical().show(&mut region(ui, rect, "options"), |ui| {
        ui.horizontal_wrapped(|ui| {
            for (place, option) in options.iter().enumerate() {
                let words = if option.label.is_empty() { &option.named } else { &option.label };
                if ui.button(format!("{}.  {}", place + 1, shortened(words, 40))).clicked() {
                    picked = Some(place);
                }
            }
        })
    });
    picked
}

/// What Start again has `wiped` can be brought back until the next answer.
fn show_buttons(
    ui: &mut Ui,
    rect: Rect,
    exercise: &Exercise,
    wiped: Option<&Attempt>,
    scene: &mut Scene<'_>,
) {
    let (solved, all) = exercise.progress();
    let done = if rect.width() < WIDTH_FOR_A_WORD { "" } else { " done" };
    strip_from_right(ui, rect, "progress").weak(format!("{solved} of {all}{done}"));
    let buttons = &mut fading(strip(ui, rect, "exercise buttons"));
    match wiped {
        Some(attempt) if buttons.button("Bring it back").clicked() => {
            scene.apply(workspace::Event::Practise(attempt.clone()))
        }
        Some(_) => {}
        None => scene.button(buttons, Command::Restart),
    }
    let response = tab(
        buttons,
        if exercise.table.game().is_some() { "Another row" } else { "Other inputs" },
        solved == all,
    );
    scene.bind(response, Command::NewRow);
}
