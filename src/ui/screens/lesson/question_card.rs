//! A step's question, the reader's reply, and the answer.

use std::mem::take;

use egui::{Align, Id, Layout, Rect, Stroke, Ui};

use crate::figures::{Cut, Font};
use crate::teaching::lesson::STEPS;
use crate::teaching::lesson::Words;
use crate::teaching::lesson::quiz::{Quiz, ReplyKind};
use crate::teaching::practice::Feedback;
use crate::ui::kit::controls::action;
use crate::ui::kit::form::Form;
use crate::ui::kit::layout::{rimmed_card, strip, strip_from_right};
use crate::ui::kit::number_pad::PAD_HEIGHT;
use crate::ui::kit::speech::{aloud, announce, signpost};
use crate::ui::kit::text::{bold_text, fitted, plain_text};
use crate::ui::kit::theme;
use crate::ui::kit::theme::BODY;
use crate::ui::state::command::Command;
use crate::ui::state::scene::Scene;
use crate::ui::views::answer_box::{answer_box, answer_pad, show_feedback};
use crate::workspace::Stage;

/// The most of its card that the question keeps once the answer is shown.
const ANSWERED_QUESTION_SHARE: f32 = 0.3;
const PROJECTED_REPLIES_WIDTH: f32 = 400.0;
const FEEDBACK_SHARE: f32 = 0.4;
const REPLY_BOX_WIDTH: f32 = 90.0;

#[derive(Default)]
pub struct QuestionCard {
    typed: String,
}

impl QuestionCard {
    /// Returns the reply that the reader has just handed in.
    pub fn show(
        &mut self,
        ui: &mut Ui,
        rect: Rect,
        words: &Words,
        stage: Stage,
        scene: &mut Scene<'_>,
    ) -> Option<String> {
        let feedback = scene.desk.place().reply.as_ref().map(|reply| words.quiz.respond(reply));
        let palette = theme::palette(ui);
        let rim = if stage != Stage::Demonstration {
            Stroke::new(2.5, palette.highlight_ink)
        } else {
            Stroke::new(1.0, palette.border)
        };
        let mut rect = rimmed_card(ui, rect, rim);
        // On a phone the header is a long way up.
        let mut footer = (scene.form == Form::Phone)
            .then(|| strip_from_right(ui, rect.cut_bottom(scene.form.control_height()), "question footer"));
        if let Some(footer) = &mut footer {
            scene.button(footer, Command::Down);
        }
        let pad = (footer.is_some() && words.quiz.kind != ReplyKind::Choice && stage != Stage::Answer)
            .then(|| rect.cut_bottom(PAD_HEIGHT));
        if stage == Stage::Answer {
            show_answer(&mut aloud(ui), rect, words, feedback);
            // The control that had the keyboard has gone.
            if scene.desk.place().step + 1 < STEPS.len() {
                announce(ui, Id::unique("way on"), rect, "The Down arrow goes to the next step.");
            }
            return None;
        }
        let (buttons, feedback_place) = if scene.is_projected() {
            let mut side = rect.cut_right(PROJECTED_REPLIES_WIDTH);
            (side.take_top(theme::control_height(ui)), side)
        } else {
            let buttons = rect.cut_bottom(theme::control_height(ui));
            (buttons, rect.take_bottom(if feedback.is_some() { FEEDBACK_SHARE * rect.height() } else { 0.0 }))
        };
        signpost(ui, rect, "The question");
        bold_text(&mut aloud(ui), rect, &words.quiz.question, 19.0);
        if let Some(feedback) = &feedback {
            show_feedback(ui, feedback_place, feedback);
        }
        let buttons = &mut strip(ui, buttons, "replies");
        let reply = self.take_reply(buttons, &words.quiz);
        footer.as_mut().unwrap_or(buttons).with_layout(Layout::right_to_left(Align::Center), |ui| {
            ui.add_enabled_ui(!scene.hides_answers(), |ui| scene.button(ui, Command::Answer));
        });
        answer_pad(ui, pad, &mut self.typed).then(|| take(&mut self.typed)).or(reply)
    }

    fn take_reply(&mut self, ui: &mut Ui, quiz: &Quiz) -> Option<String> {
        if quiz.kind != ReplyKind::Choice {
            return answer_box(ui, &mut self.typed, REPLY_BOX_WIDTH).then(|| take(&mut self.typed));
        }
        let clicked = quiz.replies.iter().filter(|reply| action(ui, &reply.given, false).clicked());
        clicked.fold(None, |_, reply| Some(reply.given.clone()))
    }
}

fn show_answer(ui: &mut Ui, mut rect: Rect, words: &Words, feedback: Option<Feedback>) {
    let palette = theme::palette(ui);
    let (heading, colour) = match feedback {
        Some(Feedback::Right(_)) => ("✓ Correct.", palette.good),
        _ => (words.quiz.question.as_str(), palette.soft_ink),
    };
    let place = rect.with_max_y(rect.top() + ANSWERED_QUESTION_SHARE * rect.height());
    let used = fitted(ui, place, heading, Font::Bold, BODY, colour);
    rect.take_top(used + 3.0);
    plain_text(ui, rect, &words.answer, 19.0);
}
