//! The shell at a desk and on a projector: bars and a sidebar around the mode.

use std::path::PathBuf;

use egui::{Rect, Ui};

use super::bars;
use super::layout::ShellLayout;
use crate::ui::screens::{Screen, show_mode};
use crate::ui::state::scene::Scene;
use crate::ui::views::editor::Editor;

pub struct DeskShell<'a> {
    pub editor: &'a mut Editor,
    pub recent_files: &'a [PathBuf],
}

impl DeskShell<'_> {
    pub fn show(self, ui: &mut Ui, rect: Rect, screen: &mut dyn Screen, scene: &mut Scene<'_>) {
        let needs = screen.needs();
        // The sidebar has no way back from a scratch game, which the row bar has.
        let has_sidebar = needs.has_editor && !scene.desk.is_scratch();
        let has_invitation = bars::has_invitation(scene);
        let layout =
            ShellLayout::new(rect, scene.form, has_sidebar, scene.desk.has_question(), has_invitation);
        if let Some(rect) = layout.menu_bar {
            bars::menu_bar(ui, rect, scene, self.recent_files);
        }
        if let Some(rect) = layout.row_bar {
            bars::row_bar(ui, rect, scene, self.editor, needs);
        }
        if let Some(rect) = layout.invitation {
            bars::invitation(ui, rect, scene);
        }
        if let Some(rect) = layout.sidebar {
            self.editor.show_sidebar(ui, rect, scene);
        }
        if let Some(rect) = layout.question {
            bars::question(ui, rect, scene);
        }
        show_mode(ui, layout.screen, screen, scene);
    }
}
