use egui::menu::MenuButton;
use egui::{Button, Rect, Ui, Vec2, vec2};

use crate::figures::Cut;
use crate::text::grouped;
use crate::ui::kit::controls::action;
use crate::ui::kit::fading::fading;
use crate::ui::kit::form::Form;
use crate::ui::kit::layout::strip;
use crate::ui::kit::slider::step_slider;
use crate::ui::kit::theme;
use crate::ui::state::command::Command;

const SECONDS_PER_STEP: f64 = 1.0;
const SPEEDS: [f64; 8] = [0.5, 1.0, 2.0, 4.0, 16.0, 100.0, 1_000.0, 50_000.0];
/// In less room than this, the slider gets a line of its own.
const WIDTH_FOR_ONE_LINE: f32 = 360.0;

/// The controls of a replay or a trace.
pub struct Transport {
    /// The time that playing has been accounted for up to. `None` while paused.
    played_until: Option<f64>,
    speed: f64,
}

impl Default for Transport {
    fn default() -> Self {
        Self { played_until: None, speed: 1.0 }
    }
}

impl Transport {
    pub fn height(width: f32, form: Form) -> f32 {
        form.control_height() + if width < WIDTH_FOR_ONE_LINE { Self::slider_height(form) } else { 0.0 }
    }

    fn slider_height(form: Form) -> f32 {
        if form == Form::Phone { form.control_height() } else { 24.0 }
    }

    pub fn pause(&mut self) {
        self.played_until = None;
    }

    /// Returns the step that the user or the clock has moved to.
    pub fn show(
        &mut self,
        ui: &mut Ui,
        mut rect: Rect,
        mut step: usize,
        last: usize,
        commands: &[Command],
    ) -> usize {
        let mut commands = commands.to_vec();
        let form = theme::form(ui.ctx());
        let height = form.control_height();
        let own_line =
            (rect.width() < WIDTH_FOR_ONE_LINE).then(|| rect.take_bottom(Self::slider_height(form)));
        let buttons = &mut fading(strip(ui, rect.take_top(height), "transport"));
        buttons.spacing_mut().item_spacing.x = 4.0;
        buttons.spacing_mut().button_padding.x = 6.0;
        let play = if self.played_until.is_some() { "Pause" } else { "Watch" };
        for (sign, command) in [
            ("|◀", Command::Start),
            ("◀", Command::Back),
            (play, Command::PlayOrPause),
            ("▶", Command::Forward),
            ("▶|", Command::End),
        ] {
            let response = match command {
                Command::PlayOrPause => {
                    buttons
                        .allocate_ui(vec2(64.0, height), |ui| {
                            ui.centered_and_justified(|ui| action(ui, sign, true)).inner
                        })
                        .inner
                }
                _ => buttons.add(Button::new(sign).min_size(vec2(height.max(36.0), 0.0))),
            };
            let hint = format!("{} ({})", command.name(), command.keys(ui.ctx(), 1));
            commands.extend(
                response.accessible_name(command.name()).on_hover_text(hint).clicked().then_some(command),
            );
        }
        self.show_speed(buttons, last);

        let slider_rect =
            own_line.unwrap_or_else(|| buttons.available_rect_before_wrap().shrink2(vec2(4.0, 0.0)));
        if let Some(moved) = step_slider(&fading(strip(ui, slider_rect, "steps")), slider_rect, step, last) {
            step = moved;
            self.pause();
        }

        self.obey(ui, step, last, &commands)
    }

    /// The keys and the clock alone, for controls that are out of sight.
    pub fn obey(&mut self, ui: &Ui, mut step: usize, last: usize, commands: &[Command]) -> usize {
        let now = ui.ctx().time();
        for command in commands {
            let was_playing = self.played_until;
            self.pause();
            match command {
                Command::Start => step = 0,
                Command::Back => step = step.saturating_sub(1),
                Command::Forward => step = (step + 1).min(last),
                Command::End => step = last,
                Command::PlayOrPause if was_playing.is_none() => {
                    // Something happens at once: the first step, or a return to the start.
                    step = if step == last { 0 } else { step + 1 };
                    self.played_until = Some(now);
                }
                // What a press of the clicker does is for the screen to say.
                Command::PlayOrPause | Command::Advance | Command::Retreat => {}
                _ => self.played_until = was_playing,
            }
        }
        self.advance(ui, step, last)
    }

    fn show_speed(&mut self, ui: &mut Ui, last: usize) {
        let name =
            |speed: f64| if speed < 1.0 { "½×".into() } else { format!("{}×", grouped(speed as u64)) };
        let button = Button::new(name(self.speed)).min_size(Vec2::splat(theme::control_height(ui)));
        let (menu, _) = MenuButton::from_button(button).ui(ui, |ui| {
            for speed in SPEEDS.into_iter().filter(|&speed| speed <= 4.0 || speed < last as f64) {
                ui.selectable_value(&mut self.speed, speed, name(speed));
            }
        });
        menu.accessible_name("Speed").on_hover_text("Speed");
    }

    fn advance(&mut self, ui: &Ui, step: usize, last: usize) -> usize {
        let Some(played_until) = self.played_until else { return step };
        let (now, interval) = (ui.ctx().time(), SECONDS_PER_STEP / self.speed);
        // After time away in another mode, it goes on from where it was.
        let played_until = played_until.max(now - interval - 0.25);
        let steps = ((now - played_until) / interval).floor();
        let step = (step + steps as usize).min(last);
        self.played_until = (step < last).then_some(played_until + steps * interval);
        ui.ctx().request_repaint_after_secs((played_until + (steps + 1.0) * interval - now) as f32);
        step
    }
}
