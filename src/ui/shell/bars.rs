//! The two bars along the top: the menus, and the row.

use std::path::PathBuf;

use egui::{Align, Layout, MenuBar, Rect, RichText, Stroke, Ui, UiBuilder, vec2};
use emath::Rangef;
use itertools::Itertools;

use super::layout::bar_padding;
use super::menus::{self, name_now};
use crate::figures::{Cut, Font, GAP};
use crate::formats::Mode;
use crate::game::Row;
use crate::text::{listed, shortened};
use crate::ui::kit::controls::{next_of, sign_button, tab};
use crate::ui::kit::direction::users_words;
use crate::ui::kit::fading::fading;
use crate::ui::kit::layout::{strip, strip_from_right};
use crate::ui::kit::speech::read_aloud;
use crate::ui::kit::text::fitted;
use crate::ui::kit::theme;
use crate::ui::kit::theme::BODY;
use crate::ui::screens::Needs;
use crate::ui::state::command::Command;
use crate::ui::state::mode::command_of;
use crate::ui::state::scene::{Action, Scene};
use crate::ui::views::editor::{Editor, InputBoxes};
use crate::workspace::{Class, Event};

const WIDTH_FOR_THREE_WORDS: f32 = 105.0;
const QUESTION_TEXT: f32 = 21.0;
const MODE_TABS_WIDTH: f32 = 80.0 * Mode::ALL.len() as f32;
const NARROWEST_MENUS: f32 = 350.0;
const ROW_BOX_SHARE: f32 = 0.27;
/// The boxes of a formula's inputs leave this much of the bar to its buttons.
const WIDTH_BESIDE_INPUTS: f32 = 570.0;
const ROW_LABEL_WIDTH: f32 = 68.0;
const MODE_MENU_WIDTH: f32 = 84.0;
const ROW_BOX_WIDTH: Rangef = Rangef { min: 200.0, max: 380.0 };

/// Paints a bar, and returns the room for its controls.
pub fn bar(ui: &Ui, rect: Rect) -> Rect {
    let palette = theme::palette(ui);
    ui.painter().rect_filled(rect, 0.0, palette.card);
    ui.painter().hline(rect.x_range(), rect.bottom() - 0.5, Stroke::new(1.0, palette.border));
    rect.shrink2(vec2(GAP, bar_padding(theme::form(ui.ctx()))))
}

pub fn menu_bar(ui: &mut Ui, rect: Rect, scene: &mut Scene<'_>, recent_files: &[PathBuf]) {
    let mut rect = bar(ui, rect);
    let side_width = ((rect.width() - MODE_TABS_WIDTH) / 2.0 - GAP).max(NARROWEST_MENUS);
    MenuBar::new().ui(&mut strip(ui, rect.cut_left(side_width), "menus"), |ui| {
        ui.spacing_mut().button_padding.x = 7.0;
        menus::show(ui, scene, recent_files);
    });
    let ui = &mut strip(ui, rect, "modes");
    mode_tabs(ui, scene);
    ui.with_layout(Layout::right_to_left(Align::Center), |ui| presenter_buttons(ui, scene));
}

pub fn mode_tabs(ui: &mut Ui, scene: &mut Scene<'_>) {
    for mode in Mode::ALL {
        let response = tab(ui, command_of(mode).name(), mode == scene.desk.mode());
        scene.bind(response, command_of(mode));
    }
}

fn presenter_buttons(ui: &mut Ui, scene: &mut Scene<'_>) {
    for (command, is_on) in [(Command::Present, false), (Command::HideAnswers, scene.hides_answers())] {
        let response = tab(ui, name_now(command, scene), is_on);
        scene.bind(response, command);
    }
}

/// Keeps the row at hand where there is no sidebar. In Present it is the only bar.
pub fn row_bar(ui: &mut Ui, rect: Rect, scene: &mut Scene<'_>, editor: &mut Editor, needs: Needs) {
    let mut rect = bar(ui, rect);
    let (has_row, inputs) = (scene.document.needs_row() || needs.ignores_rules, InputBoxes::count(scene));
    let boxes = (inputs + usize::from(has_row)).max(1) as f32;
    // Measured on the whole bar, so that nothing moves when a scratch row brings its buttons.
    let widest =
        ROW_BOX_WIDTH.clamp(ROW_BOX_SHARE * rect.width()).min((rect.width() - WIDTH_BESIDE_INPUTS) / boxes);
    cut_right_end(ui, &mut rect, scene);
    cut_left_end(ui, &mut rect, scene);
    let width = match inputs {
        0 => widest,
        // A lone input may be a whole grid.
        1 if !has_row => rect.width().min(2.0 * widest),
        _ => widest.min(rect.width() / boxes - GAP),
    };
    let title = scene.desk.words().map(|game| game.title().trim());
    let title = title.filter(|title| needs.has_editor && !scene.hides_answers() && !title.is_empty());
    if has_row {
        // A title gets the room that a short row leaves.
        let needed = Font::Mono.width(&listed(scene.document.row(), 30), theme::body(ui)) + 3.0 * GAP;
        editor.show_compact(
            ui,
            rect.cut_left(if title.is_some() { needed.min(width) } else { width }),
            scene,
        );
    }
    editor.show_inputs(ui, (0..inputs).map(|_| rect.cut_left(width)).collect(), scene);

    let ui = &mut strip(ui, rect.expand2(vec2(0.0, bar_padding(scene.form))), "row bar middle");
    let offers = scene.desk.offered_rows();
    if !offers.is_empty() {
        return offered_rows(&mut fading(ui.new_child(UiBuilder::new())), scene, offers);
    } else if !scene.is_presenting() && !needs.makes_own_rows {
        editor.random_menu(ui, scene);
    }
    if let Some(title) = title {
        // It is whole or left out, and may take two lines.
        let words = users_words(ui, &shortened(title, 200), Font::Bold, theme::body(ui), rect.width());
        let galley =
            words.into_galley(ui, Some(egui::TextWrapMode::Wrap), rect.width(), egui::TextStyle::Body);
        if galley.rows.len() <= 2 && rect.width() > WIDTH_FOR_THREE_WORDS {
            ui.label(galley);
        }
    }
}

/// The presenter's buttons, and the way back or the class's place.
fn cut_right_end(ui: &mut Ui, rect: &mut Rect, scene: &mut Scene<'_>) {
    if scene.is_presenting() {
        let buttons = &mut fading(strip_from_right(ui, *rect, "presenter's buttons"));
        presenter_buttons(buttons, scene);
        if Command::NotesWindow.is_available() {
            named_button(buttons, scene, Command::NotesWindow);
        }
        named_button(buttons, scene, Command::Share);
        rect.max.x = buttons.cursor().right();
    }
    let end = &mut strip_from_right(ui, *rect, "row bar end");
    if scene.workspace.has_strayed() {
        if !scene.is_presenting() {
            named_button(end, scene, Command::KeepScratch);
        }
        named_button(end, scene, Command::BackToGame);
    } else if scene.is_presenting() && scene.workspace.can_resume() {
        named_button(end, scene, Command::Resume);
    } else if let Some(place) = scene.workspace.class().and_then(Class::place_in_words) {
        let label = end.label(RichText::new(place).font(theme::font(Font::Bold, theme::body(ui))));
        read_aloud(ui, label.id);
    }
    rect.max.x = end.cursor().right().max(rect.min.x);
}

/// What the boxes hold, or in Present the modes, and then the row's name where it is one of several inputs.
fn cut_left_end(ui: &mut Ui, rect: &mut Rect, scene: &mut Scene<'_>) {
    let has_inputs = InputBoxes::count(scene) > 0;
    if scene.is_presenting() {
        let mut menu = fading(strip(ui, rect.cut_left(MODE_MENU_WIDTH), "row bar start"));
        menu.menu_button(command_of(scene.desk.mode()).name(), |ui| mode_tabs(ui, scene));
    } else {
        let own = if has_inputs { "Inputs" } else { "Row" };
        let words = RichText::new(if scene.desk.is_scratch() { "Scratch" } else { own });
        strip(ui, rect.cut_left(ROW_LABEL_WIDTH), "row bar start")
            .label(words.font(theme::font(Font::Bold, BODY)));
    }
    InputBoxes::cut_row_name(ui, rect, scene);
}

pub fn named_button(ui: &mut Ui, scene: &mut Scene<'_>, command: Command) {
    let response = ui.button(name_now(command, scene));
    scene.bind(response, command);
}

/// The Lesson is about the stone game, so a formula has no use for it.
pub fn has_invitation(scene: &Scene<'_>) -> bool {
    scene.learning.next_step().is_some() && scene.document.typed().is_none() && !scene.is_presenting()
}

pub fn invitation(ui: &mut Ui, rect: Rect, scene: &mut Scene<'_>) {
    let ui = &mut strip(ui, rect, "invitation");
    let response = ui.button(match scene.learning.step() {
        0 => "New? Take the lesson".into(),
        step => format!("Go on at step {}", step + 1),
    });
    scene.bind(response, Command::Lesson);
    if ui.add(sign_button(ui, "×")).accessible_name("No thanks").on_hover_text("No thanks").clicked() {
        scene.act(Action::DeclineLesson);
    }
}

/// The class sees it whatever else is hidden.
pub fn question(ui: &mut Ui, rect: Rect, scene: &Scene<'_>) {
    let (palette, rect) = (theme::palette(ui), rect.shrink2(vec2(GAP, 0.0)));
    match scene.desk.words() {
        Some(game) => {
            fitted(ui, rect, &shortened(game.question(), 200), Font::Bold, QUESTION_TEXT, palette.ink)
        }
        None => fitted(ui, rect, "Trying something else", Font::Bold, QUESTION_TEXT, palette.soft_ink),
    };
}

pub fn offered_rows(ui: &mut Ui, scene: &mut Scene<'_>, offers: &[Row]) {
    let choices = (0..offers.len()).map(Some).chain([None]).collect_vec();
    if scene.was_given(Command::OfferedRow) {
        scene.apply(Event::ChooseRow(next_of(&choices, scene.desk.chosen_row())));
    }
    let label = |choice: Option<usize>| choice.map_or("My row".into(), |index| listed(&offers[index], 8));
    let mut buttons = |ui: &mut Ui| {
        for &choice in &choices {
            let is_shown = choice == scene.desk.chosen_row() && !scene.desk.is_scratch();
            if tab(ui, &label(choice), is_shown).accessible_name(format!("Try {}", label(choice))).clicked() {
                scene.apply(Event::ChooseRow(choice));
            }
        }
    };
    let width: f32 = choices.iter().map(|&choice| Font::Regular.width(&label(choice), BODY) + 26.0).sum();
    if width + 40.0 < ui.available_width() {
        ui.weak("Try");
        buttons(ui);
    } else {
        ui.menu_button(
            if ui.available_width() < WIDTH_FOR_THREE_WORDS { "Rows" } else { "Rows to try" },
            buttons,
        );
    }
}
