//! The rules to choose from.

use std::num::NonZeroUsize;

use egui::{
    CursorIcon, Id, Label, Rect, Response, RichText, Role, ScrollArea, Sense, Ui, Vec2, WidgetInfo, vec2,
};
use itertools::Itertools;

use crate::figures::{Cut, Drawing, Font, GAP, Text};
use crate::game::{Change, Reach, Rules, RulesError};
use crate::teaching::wording::rule_words::{KNOWN_GAMES, change_in_words, clash_in_words, rules_in_words};
use crate::ui::kit::controls::{sign_button, tab};
use crate::ui::kit::fading::fading;
use crate::ui::kit::form::Form;
use crate::ui::kit::layout::{region, strip, strip_from_right};
use crate::ui::kit::number_box::count_box;
use crate::ui::kit::painter::paint;
use crate::ui::kit::text::plain_text;
use crate::ui::kit::theme;
use crate::ui::kit::theme::BODY;
use crate::ui::state::command::Command;
use crate::ui::state::scene::Scene;
use crate::workspace::Edit;

/// In less room, the known games are a menu.
const HEIGHT_FOR_A_LIST_OF_GAMES: f32 = 300.0;
/// Beyond this, a move can take all of any row that such rules allow.
const LONGEST_REACH: usize = 300;

/// The rules in one sentence, which opens and closes the panel.
pub fn show_sentence(ui: &mut Ui, rect: Rect, scene: &mut Scene<'_>) {
    let (palette, rules) = (theme::palette(ui), scene.document.rules());
    let sentence = rules_in_words(rules);
    let response = ui
        .interact(rect, Id::unique("rules sentence"), Sense::click())
        .on_hover_cursor(CursorIcon::PointingHand);
    response.widget_info(|| WidgetInfo::labeled(Role::Button, true, format!("Rules: {sentence}")));
    if !rules.is_usual() || response.hovered() || response.has_focus() {
        ui.painter().rect_filled(rect, 6.0, if rules.is_usual() { palette.card } else { palette.highlight });
    }
    let mut room = rect.shrink2(vec2(GAP, 0.0));
    let link = room.cut_right(Font::Bold.width(Command::Rules.name(), BODY));
    let is_one_line = Font::Regular.width(&sentence, BODY + 1.0) < room.width();
    let room =
        if is_one_line { Rect::from_center_size(room.center(), vec2(room.width(), 20.0)) } else { room };
    plain_text(ui, room, &sentence, BODY + 1.0);
    let mut drawing = Drawing::default();
    drawing.text(Text::new(Command::Rules.name(), link.center(), BODY, palette.players.first).bold());
    paint(&fading(strip(ui, link, "rules link")), response.id, drawing, None);
    scene.bind(response, Command::Rules);
}

pub fn show(ui: &mut Ui, mut rect: Rect, scene: &mut Scene<'_>) {
    let header = rect.cut_top(theme::control_height(ui));
    let is_low = rect.height() < HEIGHT_FOR_A_LIST_OF_GAMES || scene.form == Form::Phone;
    let heading = &mut strip(ui, header, "rules heading");
    if is_low {
        let known = KNOWN_GAMES.iter().find(|game| game.rules == scene.document.rules());
        let menu = heading
            .menu_button(format!("{} ▾", known.map_or("Your own game", |game| game.name)), |ui| {
                show_known_games(ui, scene)
            });
        menu.response.accessible_name("Known games");
    } else {
        heading.heading("The rules");
    }
    let close =
        strip_from_right(ui, header, "close rules").button("Close").accessible_name("Close the rules");
    scene.bind(close, Command::Rules);
    ScrollArea::vertical().auto_shrink(false).show(&mut region(ui, rect, "rules"), |ui| {
        ui.spacing_mut().interact_size.y -= if scene.form == Form::Phone { 0.0 } else { 4.0 };
        ui.spacing_mut().item_spacing = Vec2::splat(4.0);
        ui.spacing_mut().button_padding = vec2(6.0, 2.0);
        if !is_low {
            ui.horizontal_wrapped(|ui| show_known_games(ui, scene));
            ui.separator();
        }
        show_reach(ui, scene);
        show_changes(ui, scene);
    });
}

fn show_known_games(ui: &mut Ui, scene: &mut Scene<'_>) {
    for game in KNOWN_GAMES.iter() {
        if tab(ui, game.name, game.rules == scene.document.rules()).on_hover_text(game.known_as).clicked() {
            scene.edit(Edit::Rules(game.rules));
        }
    }
}

/// A control that is disabled, with the reason, if the rules that it leads to do not go together.
fn offer(
    ui: &mut Ui,
    changed: Result<Rules, RulesError>,
    scene: &mut Scene<'_>,
    control: impl FnOnce(&mut Ui) -> Response,
) {
    let response = ui.add_enabled_ui(changed.is_ok(), control).inner;
    match changed {
        Ok(rules) if response.clicked() => scene.edit(Edit::Rules(rules)),
        Ok(_) => {}
        Err(clash) => {
            response.on_disabled_hover_text(clash_in_words(&clash));
        }
    }
}

fn show_reach(ui: &mut Ui, scene: &mut Scene<'_>) {
    let rules = scene.document.rules();
    ui.horizontal(|ui| {
        ui.label("Piles in a move");
        let most = rules.reach().within(LONGEST_REACH + 1);
        let mut typed = most.min(LONGEST_REACH);
        let fewer = NonZeroUsize::new(if rules.reach() == Reach::Any { 3 } else { most - 1 })
            .map_or(Reach::ONE, Reach::UpTo);
        let more = rules.reach().one_more();
        offer(ui, rules.with_reach(fewer), scene, |ui| {
            ui.add(sign_button(ui, "−")).accessible_name("Fewer piles in a move")
        });
        if let Reach::UpTo(_) = rules.reach() {
            let field = ui
                .add_enabled_ui(rules.with_reach(more).is_ok(), |ui| {
                    count_box(ui, &mut typed, 1..=LONGEST_REACH, "Most piles in a move")
                })
                .inner;
            if field.changed()
                && let Some(Ok(rules)) =
                    NonZeroUsize::new(typed).map(|most| rules.with_reach(Reach::UpTo(most)))
            {
                scene.edit_in(field.id, Edit::Rules(rules));
            }
        } else {
            ui.add_sized(ui.spacing().interact_size, Label::new("any"));
        }
        offer(ui, rules.with_reach(more), scene, |ui| {
            ui.add(sign_button(ui, "+")).accessible_name("More piles in a move")
        });
        offer(ui, rules.with_reach(Reach::Any), scene, |ui| tab(ui, "Any", rules.reach() == Reach::Any));
    });
}

fn show_changes(ui: &mut Ui, scene: &mut Scene<'_>) {
    let rules = scene.document.rules();
    let toggled = |change| rules.with(change, !rules.has(change));
    ui.horizontal_wrapped(|ui| {
        for change in Change::ALL {
            // Wrapped here, since a control that can be disabled is a group, which egui does not wrap.
            if ui.available_size_before_wrap().x
                < Font::Regular.width(change_in_words(change), BODY) + theme::control_height(ui)
            {
                ui.end_row();
            }
            offer(ui, toggled(change), scene, |ui| {
                ui.checkbox(&mut rules.has(change), change_in_words(change))
            });
            ui.add_space(GAP);
        }
    });
    let clashes =
        Change::ALL.map(toggled).into_iter().chain([rules.with_reach(Reach::Any)]).filter_map(Result::err);
    for reason in clashes.map(|clash| clash_in_words(&clash)).unique() {
        ui.label(RichText::new(reason).small().weak());
    }
}
