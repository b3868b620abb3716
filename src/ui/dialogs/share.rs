//! A link to the game as it is shown, and its QR code.

use std::mem::replace;

use egui::{Context, Image, Key, Label, RichText, ScrollArea, TextureHandle, TextureOptions, Ui, Vec2, vec2};

use super::reply::{Reply, cancel_button};
use crate::figures::qr_code::{MOST_LETTERS, qr_code};
use crate::formats::GameRecord;
use crate::game::Row;
use crate::platform;
use crate::text::grouped;
use crate::ui::kit::cache::Cache;
use crate::ui::kit::clipboard;
use crate::ui::kit::controls::{action, tab};
use crate::ui::kit::overlay::modal;
use crate::ui::kit::painter::to_image;
use crate::ui::kit::speech::read_aloud;
use crate::ui::kit::text::fault_label;
use crate::ui::kit::text_box::TextBox;
use crate::ui::state::command::Command;
use crate::ui::state::request::Request;
use crate::ui::state::settings::Settings;

const MOST_LETTERS_IN_AN_ADDRESS: usize = 500;
const LINK_HEIGHT: f32 = 120.0;
const WIDTH: f32 = 620.0;
/// What the dialog needs besides its code.
const FRAME_HEIGHT: f32 = 130.0;

pub struct ShareDialog {
    game: GameRecord,
    /// Empty until the user has given it.
    site: String,
    /// The address is being asked for.
    typed: Option<String>,
    has_copied: bool,
    shows_code: bool,
    code: Cache<String, Option<TextureHandle>>,
}

impl ShareDialog {
    pub fn new(game: GameRecord, settings: &Settings) -> Self {
        let site = platform::own_site().unwrap_or_else(|| settings.site.clone());
        Self {
            game,
            typed: site.is_empty().then(String::new),
            site,
            has_copied: false,
            shows_code: false,
            code: Cache::default(),
        }
    }

    pub(super) fn show(&mut self, context: &Context) -> Reply {
        let side = (context.content_rect().size() - vec2(60.0, FRAME_HEIGHT)).min_elem().max(100.0);
        modal(
            context,
            Command::Share.name(),
            if self.shows_code { WIDTH.max(side + 12.0) } else { WIDTH },
            |ui| {
                let mut reply = Reply::Stay;
                if self.typed.is_some() {
                    self.ask_for_the_site(ui, &mut reply);
                    return reply;
                }
                match self.game.to_link(&self.site) {
                    Ok(link) if self.shows_code => self.show_code(ui, link, side),
                    Ok(link) => self.show_link(ui, link),
                    Err(why) => fault_label(ui, why.to_string()),
                }
                ui.horizontal_wrapped(|ui| {
                    self.shows_code ^= tab(ui, "QR code", self.shows_code).clicked();
                    // Safari lets a page copy only while it handles a click.
                    if !self.shows_code
                        && ui.button("Copy again").clicked()
                        && let Ok(link) = self.game.to_link(&self.site)
                    {
                        clipboard::copy(context, link);
                    }
                    if platform::own_site().is_none()
                        && !self.shows_code
                        && ui.button("Another site…").clicked()
                    {
                        self.typed = Some(self.site.clone());
                    }
                    cancel_button(ui, "Close", &mut reply);
                });
                reply
            },
        )
    }

    fn show_link(&mut self, ui: &mut Ui, link: String) {
        if !replace(&mut self.has_copied, true) {
            clipboard::copy(ui.ctx(), link.clone());
        }
        let copied = match clipboard::has_copied() {
            Some(true) => "The link is copied.",
            Some(false) => "The browser refused to copy the link. Press Copy again, or copy it yourself.",
            None => "Copying the link…",
        };
        let words = ui.label(format!("{copied} It opens the game as it is shown, without your notes."));
        read_aloud(ui, words.id);
        ScrollArea::vertical().max_height(LINK_HEIGHT).show(ui, |ui| {
            ui.add(Label::new(RichText::new(link).monospace().small()).selectable(true).wrap());
        });
    }

    fn ask_for_the_site(&mut self, ui: &mut Ui, reply: &mut Reply) {
        let Some(typed) = &mut self.typed else { return };
        ui.label("A link opens the game on a site where this app is published. What is that site's address?");
        let text_box = TextBox::line("Address of the site", MOST_LETTERS_IN_AN_ADDRESS);
        let field =
            text_box.show(ui, typed, |field| field.hint_text("https://").desired_width(f32::INFINITY));
        let has_entered = field.lost_focus() && ui.input(|input| input.key_pressed(Key::Enter));
        if ui.memory(|memory| memory.focused().is_none()) {
            field.request_focus();
        }
        let fault = GameRecord::new(Row::default()).to_link(typed).err();
        if let Some(fault) = fault.as_ref().filter(|_| !typed.is_empty()) {
            ui.weak(fault.to_string());
        }
        let is_given = ui.horizontal(|ui| {
            let is_clicked =
                ui.add_enabled_ui(fault.is_none(), |ui| action(ui, "Use this address", true)).inner.clicked();
            cancel_button(ui, "Cancel", reply);
            is_clicked || has_entered && fault.is_none()
        });
        if let Some(site) = self.typed.take_if(|_| is_given.inner) {
            (self.site, self.has_copied) = (site.clone(), false);
            *reply = Reply::Keep(Request::RememberSite(site));
        }
    }

    fn show_code(&mut self, ui: &mut Ui, link: String, side: f32) {
        let load = || {
            qr_code(&link)
                .map(|code| ui.ctx().load_texture("QR code", to_image(code), TextureOptions::NEAREST))
        };
        match self.code.get(link.clone(), load) {
            Some(code) => {
                _ = ui.vertical_centered(|ui| {
                    ui.add(
                        Image::new(&*code)
                            .fit_to_exact_size(Vec2::splat(side))
                            .alt_text("The link as a code"),
                    )
                })
            }
            None => {
                let why = format!(
                    "A QR code has room for {MOST_LETTERS} characters, and this link has {}. Use a shorter row, or post the link.",
                    grouped(link.len())
                );
                fault_label(ui, why);
            }
        }
    }
}
