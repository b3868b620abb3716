//! The seven decisions, made for the usual game and left to the reader for a changed one.

use egui::{Button, Rect, RichText, Ui, vec2};
use itertools::Itertools;

use super::showing::{Running, Showing};
use crate::figures::{Cut, Font, GAP};
use crate::teaching::lesson::{Ingredient, Step};
use crate::teaching::practice::Feedback;
use crate::ui::kit::form::Form;
use crate::ui::kit::layout::card;
use crate::ui::kit::text::fitted;
use crate::ui::kit::theme;
use crate::ui::kit::theme::{BODY, LINE_HEIGHT};
use crate::ui::state::scene::Scene;
use crate::ui::views::answer_box::show_feedback;

const NAME_SHARE: f32 = 0.11;
const THIS_GAME_SHARE: f32 = 0.27;
const TALLEST_LINE: f32 = 56.0;
const PHONE_NAME_WIDTH: f32 = 92.0;
const TEXT: f32 = 17.0;
const OPTION_MARKS: [char; 2] = ['0', '1'];

pub struct Recipe {
    lines: Vec<Ingredient>,
    feedback: Option<Feedback>,
}

impl Recipe {
    pub fn new(step: &Step) -> Self {
        Self { lines: step.recipe(), feedback: None }
    }
}

impl Running for Recipe {
    fn show(&mut self, ui: &mut Ui, mut showing: Showing<'_>, scene: &mut Scene<'_>) {
        // Each step fills in one line for the reader.
        let filled = showing.playhead.fit(self.lines.len());
        showing.show_controls(ui, None, "", scene);
        let is_phone = scene.form == Form::Phone;
        let (palette, mut rect) = (theme::palette(ui), card(ui, showing.rect));
        let (footer, width) =
            (rect.take_bottom(if is_phone { 3.0 } else { 1.1 } * LINE_HEIGHT), rect.width());
        let columns = |mut line: Rect| {
            if is_phone {
                let mut top = line.take_top(LINE_HEIGHT);
                return [top.cut_left(PHONE_NAME_WIDTH), top, line];
            }
            [line.cut_left(NAME_SHARE * width), line.cut_left(THIS_GAME_SHARE * width), line]
        };
        let write = |ui: &mut Ui, place: Rect, words: &str, font| {
            let line = Rect::from_center_size(place.center(), vec2(place.width(), LINE_HEIGHT));
            fitted(ui, line, words, font, TEXT, palette.ink);
        };
        let [_, usual, changed] = columns(rect.cut_top(if is_phone { 2.0 } else { 1.0 } * LINE_HEIGHT));
        write(ui, usual, "Our game", Font::Bold);
        write(ui, changed, "New game: one pile or two from an end", Font::Bold);

        let height = (rect.height() / self.lines.len() as f32 - GAP)
            .min(if is_phone { 2.0 } else { 1.0 } * TALLEST_LINE);
        // A digit for each line's chosen option, or a dash.
        let mut marks = showing.made.chars().pad_using(self.lines.len(), |_| '-').collect_vec();
        for (index, (ingredient, mark)) in self.lines.iter().zip(&mut marks).enumerate() {
            let chosen = OPTION_MARKS.iter().position(|own| own == mark);
            let [name, usual, mut options] = columns(rect.cut_top(height));
            write(ui, name, ingredient.name, Font::Bold);
            write(ui, usual, ingredient.in_this_game, Font::Regular);
            let shown = if index < filled { Some(ingredient.right_option) } else { chosen };
            for (option, place) in
                [options.cut_left((options.width() - GAP) / 2.0), options].into_iter().enumerate()
            {
                let (words, is_right) = (ingredient.options[option], option == ingredient.right_option);
                let label = match is_right {
                    _ if shown != Some(option) => RichText::new(words),
                    true => RichText::new(format!("✓ {words}")).color(palette.good),
                    false => RichText::new(format!("✗ {words}")).color(palette.bad),
                };
                if ui.put(place, Button::new(label.size(if is_phone { BODY } else { TEXT })).wrap()).clicked()
                {
                    *mark = OPTION_MARKS[option];
                    self.feedback = Some(if is_right {
                        Feedback::Right(ingredient.reason.into())
                    } else {
                        Feedback::Wrong(ingredient.doubt.into())
                    });
                }
            }
        }
        *showing.made = String::from_iter(marks).trim_end_matches('-').into();
        let reason = filled.checked_sub(1).map(|line| Feedback::Advice(self.lines[line].reason.into()));
        if let Some(feedback) = self.feedback.as_ref().or(reason.as_ref()) {
            show_feedback(ui, footer, feedback);
        }
        if !scene.commands.is_empty() {
            self.feedback = None;
        }
    }
}
