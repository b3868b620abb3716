//! The end of the recipe: the reader types the recurrence of the new game, and it is judged at each key.

use std::sync::Arc;

use egui::{ScrollArea, Ui};

use super::showing::{Running, Showing};
use super::written_well::show_recurrence;
use crate::figures::{Cut, Font};
use crate::formula::Formula;
use crate::game::Rules;
use crate::marking::Recognition;
use crate::marking::exercises::{ASSIGNMENTS, typed_in_the_lesson};
use crate::teaching::practice::Feedback;
use crate::ui::kit::cache::Cache;
use crate::ui::kit::layout::{card, region};
use crate::ui::kit::text_box::TextBox;
use crate::ui::kit::theme;
use crate::ui::kit::theme::{BODY, LINE_HEIGHT};
use crate::ui::state::scene::{Action, Scene};
use crate::ui::views::answer_box::show_feedback;

#[derive(Default)]
pub struct Typing {
    /// By the text.
    judged: Cache<String, Feedback>,
    last_sound: Option<Arc<Formula>>,
}

impl Running for Typing {
    fn show(&mut self, ui: &mut Ui, mut showing: Showing<'_>, scene: &mut Scene<'_>) {
        showing.playhead.fit(0);
        let mut own = showing.aside.unwrap_or_else(|| showing.rect.cut_right(0.46 * showing.rect.width()));
        let page = typed_in_the_lesson();
        let (assignment, text) = (&ASSIGNMENTS[page], &mut scene.notebook.text_on(page).to_owned());
        let room = card(ui, showing.rect);
        ScrollArea::vertical().show(&mut region(ui, room, "own recurrence"), |ui| {
            let text_box =
                TextBox { most_letters: Formula::MOST_CHARACTERS, ..TextBox::lines("Your recurrence") };
            let font = theme::font(Font::Mono, (room.width() / 30.0).clamp(BODY, 22.0).floor());
            text_box
                .show(ui, text, |field| field.font(font).desired_width(room.width()).min_size(room.size()));
        });
        if text != scene.notebook.text_on(page) {
            scene.act(Action::WriteCode { page, text: text.as_str().into() });
        }
        let feedback = self.judged.get(text.clone(), || match Formula::read(text) {
            Ok(formula) => {
                let feedback = if *text == assignment.skeleton {
                    Feedback::Advice(assignment.task.clone())
                } else {
                    judge(&formula, assignment.rules.unwrap_or_default())
                };
                self.last_sound = Some(formula);
                feedback
            }
            Err(fault) => Feedback::Advice(format!("In {fault}")),
        });
        own = card(ui, own);
        show_feedback(ui, own.cut_top(4.0 * LINE_HEIGHT), feedback);
        if let Some(formula) = &self.last_sound {
            show_recurrence(ui, own, formula);
        }
    }
}

fn judge(formula: &Arc<Formula>, rules: Rules) -> Feedback {
    let recognition = Recognition::of(formula, rules, true);
    match (recognition.meaning(), recognition.sentence()) {
        (Some(meaning), _) => {
            Feedback::Right(format!("Correct: this is {} in the new game.", meaning.in_words()))
        }
        (None, why_not) => {
            Feedback::Wrong(why_not.unwrap_or("This is not about the new game's piles.".into()))
        }
    }
}
