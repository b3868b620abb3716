//! The shell in a narrow window: a bar that stays, and one column that scrolls.

use std::path::PathBuf;

use egui::menu::MenuButton;
use egui::{Rect, ScrollArea, Ui, vec2};

use super::layout::bar_height;
use super::{bars, menus};
use crate::figures::{Cut, GAP};
use crate::ui::kit::controls::{sign_button, tab};
use crate::ui::kit::form::Form;
use crate::ui::kit::layout::{is_on_its_side, region, strip, strip_from_right};
use crate::ui::kit::number_pad::PAD_HEIGHT;
use crate::ui::screens::{Needs, Screen, show_mode};
use crate::ui::state::command::Command;
use crate::ui::state::scene::Scene;
use crate::ui::views::editor::{Editor, InputBoxes};

/// A wider column would only stretch its lines.
const WIDEST_COLUMN: f32 = 720.0;
const QUESTION_HEIGHT: f32 = 56.0;
const ROW_MENU_WIDTH: f32 = 106.0;

pub struct PhoneShell<'a> {
    pub editor: &'a mut Editor,
    pub recent_files: &'a [PathBuf],
    /// A game has just been opened, and is shown from its top.
    pub is_new_game: bool,
}

impl PhoneShell<'_> {
    pub fn show(&mut self, ui: &mut Ui, mut rect: Rect, screen: &mut dyn Screen, scene: &mut Scene<'_>) {
        let top = bars::bar(ui, rect.take_top(bar_height(Form::Phone)));
        if scene.is_presenting() {
            show_clicker(ui, top, scene);
        } else {
            self.show_modes(ui, top, scene);
        }
        // At the foot, so that nothing moves under the finger when it appears. Moves that are played
        // on the game's own row need no way back, and are kept from the menu.
        if scene.workspace.has_strayed() && scene.desk.words().is_none() {
            let foot = bars::bar(ui, rect.take_bottom(bar_height(Form::Phone)));
            let buttons = &mut strip(ui, foot, "scratch buttons");
            bars::named_button(buttons, scene, Command::BackToGame);
            if buttons.available_width() > rect.width() / 2.0 && !scene.is_presenting() {
                bars::named_button(buttons, scene, Command::KeepScratch);
            }
        }
        let mut column = ScrollArea::vertical().id_salt(scene.desk.mode()).auto_shrink(false);
        if self.is_new_game {
            column = column.vertical_scroll_offset(0.0);
        }
        column.show(&mut region(ui, rect, "column"), |ui| {
            let width = (rect.width() - 2.0 * GAP).min(WIDEST_COLUMN);
            let corner = ui.cursor().min + vec2((rect.width() - width) / 2.0, GAP);
            let mut column = Rect::from_min_size(corner, vec2(width, 100_000.0));
            self.show_column(ui, &mut column, screen, scene);
            ui.expand_to_include_y(column.top());
        });
    }

    fn show_modes(&self, ui: &mut Ui, rect: Rect, scene: &mut Scene<'_>) {
        let ui = &mut strip(ui, rect, "modes");
        ui.spacing_mut().item_spacing.x = if rect.width() < 400.0 { 2.0 } else { 6.0 };
        let (menu, _) = MenuButton::from_button(sign_button(ui, "☰")).ui(ui, |ui| {
            menus::show(ui, scene, self.recent_files);
            if scene.workspace.has_strayed() {
                menus::menu_item(ui, scene, Command::KeepScratch);
            }
            menus::menu_item(ui, scene, Command::HideAnswers);
            menus::menu_item(ui, scene, Command::Share);
        });
        menu.accessible_name("Menu");
        ui.spacing_mut().button_padding.x = ((rect.width() - 310.0) / 10.0).clamp(2.0, 12.0);
        bars::mode_tabs(ui, scene);
    }

    /// Cuts what it uses off the top of `column`.
    fn show_column(
        &mut self,
        ui: &mut Ui,
        column: &mut Rect,
        screen: &mut dyn Screen,
        scene: &mut Scene<'_>,
    ) {
        let (needs, line) = (screen.needs(), Form::Phone.control_height());
        let has_row = scene.document.needs_row() || needs.ignores_rules;
        if has_row {
            self.show_row(ui, column.cut_top(line), needs, scene);
        }
        let mut boxes = cut_boxes(column, InputBoxes::count(scene));
        if let Some(last) = boxes.last_mut().filter(|_| !has_row && !needs.makes_own_rows) {
            self.editor.random_menu(&mut strip(ui, last.cut_right(ROW_MENU_WIDTH), "row menu"), scene);
        }
        self.editor.show_inputs(ui, boxes, scene);
        if self.editor.shows_pad && has_row {
            self.editor.show_pad(ui, column.cut_top(PAD_HEIGHT), scene);
        }
        if scene.desk.has_question() {
            bars::question(
                ui,
                column.cut_top(if is_on_its_side(column.width()) { 0.55 } else { 1.0 } * QUESTION_HEIGHT),
                scene,
            );
        }
        show_mode(ui, column.cut_top(screen.phone_height(column.width(), scene)), screen, scene);
        if needs.has_editor && bars::has_invitation(scene) {
            bars::invitation(ui, column.cut_top(line), scene);
        }
        if needs.has_editor && !scene.desk.is_scratch() && !scene.is_presenting() {
            let rect = column.cut_top(self.editor.words.height(ui));
            self.editor.words.show(ui, rect, scene);
        }
    }

    fn show_row(&mut self, ui: &mut Ui, mut rect: Rect, needs: Needs, scene: &mut Scene<'_>) {
        if !needs.makes_own_rows {
            let menu = &mut strip(ui, rect.cut_right(ROW_MENU_WIDTH), "row menu");
            match scene.desk.offered_rows() {
                [] => self.editor.random_menu(menu, scene),
                offers => bars::offered_rows(menu, scene, offers),
            }
        }
        let toggle = &mut strip(ui, rect.cut_right(rect.height() + 4.0), "pad button");
        self.editor.shows_pad ^=
            tab(toggle, "123", self.editor.shows_pad).accessible_name("Number pad").clicked();
        InputBoxes::cut_row_name(ui, &mut rect, scene);
        self.editor.show_compact(ui, rect, scene);
    }
}

/// On its side a phone has width to spare, and no height, so two share a line.
fn cut_boxes(column: &mut Rect, count: usize) -> Vec<Rect> {
    let (mut boxes, are_paired) = (Vec::new(), is_on_its_side(column.width()));
    while boxes.len() < count {
        let mut line = column.cut_top(Form::Phone.control_height());
        if are_paired && boxes.len() + 1 < count {
            boxes.push(line.cut_left((line.width() - GAP) / 2.0));
        }
        boxes.push(line);
    }
    boxes
}

fn show_clicker(ui: &mut Ui, rect: Rect, scene: &mut Scene<'_>) {
    let left = &mut strip(ui, rect, "presenter's buttons");
    bars::named_button(left, scene, Command::Present);
    bars::named_button(left, scene, Command::HideAnswers);
    let right = &mut strip_from_right(ui, rect, "clicker");
    for (sign, command) in [("▶", Command::Advance), ("◀", Command::Retreat)] {
        let button = right.add(sign_button(right, sign)).accessible_name(command.name());
        scene.bind(button, command);
    }
}
