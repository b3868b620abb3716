//! What Present adds to the window: full screen, the closing card and the teacher's notes.
//!
//! Where the class stands is for the workspace to say.

mod notes_window;

use std::mem::replace;

use egui::{Context, Id, Rect, Ui, ViewportCommand, vec2};

use crate::figures::{Cut, Drawing, Text};
use crate::ui::kit::fading::fading;
use crate::ui::kit::layout::{card, inside_card, strip_from_right};
use crate::ui::kit::painter::paint;
use crate::ui::kit::theme;
use crate::ui::state::command::Command;
use crate::ui::state::scene::Scene;
pub use notes_window::NotesWindow;

#[derive(Default)]
pub struct FullScreen {
    is_wanted: bool,
    has_been_had: bool,
}

impl FullScreen {
    /// Returns whether the system has ended it, by a key or a gesture of its own. A browser does so at
    /// every Escape and every dialog, so there the app is not told, and the class goes on.
    pub fn follow(&mut self, context: &Context, is_wanted: bool) -> bool {
        if replace(&mut self.is_wanted, is_wanted) != is_wanted {
            context.send_viewport_cmd(ViewportCommand::Fullscreen(is_wanted));
        }
        let is_had = is_wanted && context.input(|input| input.viewport().fullscreen == Some(true));
        replace(&mut self.has_been_had, is_had) && !is_had && is_wanted
    }
}

pub fn show_closing_card(ui: &mut Ui, rect: Rect, scene: &mut Scene<'_>) {
    let (palette, centre, mut drawing) = (theme::palette(ui), card(ui, rect).center(), Drawing::default());
    drawing.text(Text::new("The end", centre - vec2(0.0, 30.0), 64.0, palette.ink).bold());
    drawing.text(Text::new("Any questions?", centre + vec2(0.0, 40.0), 28.0, palette.soft_ink));
    drawing.describe(rect, "The end. Any questions?");
    paint(ui, Id::unique("closing card"), drawing, None);
    let corner = inside_card(rect).take_top(scene.form.control_height());
    let leave = fading(strip_from_right(ui, corner, "closing buttons")).button("Leave");
    scene.bind(leave, Command::Present);
}
