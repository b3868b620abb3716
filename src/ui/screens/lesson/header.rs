//! The step's title, and the ways to another step or view.

use egui::{Button, Ui};

use super::layout::LessonLayout;
use crate::figures::GAP;
use crate::marking::exercises::assignment_for;
use crate::teaching::lesson::{Demonstration, STEPS};
use crate::ui::kit::controls::{action, long_menu, sign_button, tab};
use crate::ui::kit::fading::fading;
use crate::ui::kit::form::Form;
use crate::ui::kit::layout::strip_from_right;
use crate::ui::kit::text::headline;
use crate::ui::kit::theme;
use crate::ui::state::command::Command;
use crate::ui::state::scene::{Action, Scene};

pub struct Header {
    pub step: usize,
    pub view: usize,
    pub hides_code: bool,
}

/// What the reader has picked in the header.
pub enum Picked {
    Step(usize),
    View(usize),
}

impl Header {
    pub fn show(&self, ui: &mut Ui, layout: &LessonLayout, scene: &mut Scene<'_>) -> Option<Picked> {
        let step = &STEPS[self.step];
        let buttons = &mut fading(strip_from_right(ui, layout.step_buttons, "steps"));
        buttons.spacing_mut().item_spacing.x = 3.0;
        buttons.spacing_mut().button_padding.x = 7.0;
        let mut picked = self.show_steps(buttons, scene).map(Picked::Step);

        let demonstration = step.views[self.view].1;
        buttons.add_space(GAP);
        if let Some(page) = assignment_for(demonstration) {
            let label = if demonstration == Demonstration::Recipe { "Write it in Code" } else { "Run it" };
            if buttons.button(label).on_hover_text("Opens in Code").clicked() {
                scene.act(Action::OpenPage(page));
            }
        }
        if demonstration.listing().is_some() {
            let response = buttons.button("Copy");
            scene.bind(response, Command::CopyCode);
            if demonstration != Demonstration::NewRule && scene.form != Form::Phone {
                let response = buttons.button(if self.hides_code { "Show code" } else { "Hide code" });
                scene.bind(response, Command::ToggleCode);
            }
        }

        let own_line = &mut layout.view_tabs.map(|rect| strip_from_right(ui, rect, "views"));
        let buttons = own_line.as_mut().unwrap_or(buttons);
        if step.views.len() > 1 {
            buttons.add_space(if layout.view_tabs.is_some() { 0.0 } else { GAP });
            for (index, (name, _)) in step.views.iter().enumerate().rev() {
                if tab(buttons, name, index == self.view).clicked() {
                    picked = Some(Picked::View(index));
                }
            }
        }
        let title = format!("{}. {}", self.step + 1, step.title);
        let place = if scene.form == Form::Phone {
            layout.title
        } else {
            layout.title.with_max_x(buttons.min_rect().left() - GAP)
        };
        headline(ui, place, &title, 23.0, theme::palette(ui).ink);
        picked
    }

    fn show_steps(&self, ui: &mut Ui, scene: &mut Scene<'_>) -> Option<usize> {
        let next = if self.step + 1 < STEPS.len() {
            action(ui, "Next ▸", true)
        } else {
            ui.add_enabled(false, Button::new("The end").frame(false))
        };
        scene.bind(next.accessible_name(Command::Down.name()), Command::Down);

        let mut picked = None;
        let menu = ui.menu_button(format!("{} of {} ▾", self.step + 1, STEPS.len()), |ui| {
            long_menu(ui, |ui| {
                for (index, step) in STEPS.iter().enumerate() {
                    let tick = if scene.learning.passed.contains(step.name) { "✓" } else { "" };
                    let button = Button::new(format!("{}. {}", index + 1, step.title)).right_text(tick);
                    if ui.add(button.selected(index == self.step)).clicked() {
                        picked = Some(index);
                    }
                }
            })
        });
        menu.response.accessible_name("All steps");
        let previous = ui.add_enabled(self.step > 0, sign_button(ui, "◂"));
        scene.bind(previous.accessible_name(Command::Up.name()), Command::Up);
        picked
    }
}
