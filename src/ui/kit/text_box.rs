//! Every text box is made here, so that none can be given more text than it can lay out.
//!
//! egui lays out the whole text of a box in each frame. A few megabytes take gigabytes, and then
//! overflow its vertex buffer.

use std::ops::Range;
use std::sync::Arc;

use egui::text::{CCursor, CCursorRange, LayoutJob};
use egui::{
    Area, Context, Event, Frame, Galley, Id, ImeEvent, Key, Margin, Order, Response, Stroke, TextEdit,
    TextFormat, Ui, vec2,
};

use super::text::fault_label;
use super::theme;
use crate::figures::Font;
use crate::text::grouped;

/// The most that any box holds.
pub const MOST_LETTERS: usize = 20_000;
const SECONDS_OF_A_COMPLAINT: f64 = 5.0;
const COMPLAINT_WIDTH: f32 = 300.0;

pub struct TextBox<'a> {
    pub id: Id,
    /// What a screen reader calls it.
    pub name: &'a str,
    pub most_letters: usize,
    pub is_multiline: bool,
}

impl<'a> TextBox<'a> {
    pub fn line(name: &'a str, most_letters: usize) -> Self {
        Self { id: Id::unique(name), name, most_letters, is_multiline: false }
    }

    pub fn lines(name: &'a str) -> Self {
        Self { is_multiline: true, ..Self::line(name, MOST_LETTERS) }
    }

    /// `style` gives the box its look.
    pub fn show<'text>(
        &self,
        ui: &mut Ui,
        text: &'text mut String,
        style: impl FnOnce(TextEdit<'text>) -> TextEdit<'text>,
    ) -> Response {
        let letters = text.chars().count();
        refuse_excess(ui, self.id, letters, self.most_letters);
        let field = if self.is_multiline { TextEdit::multiline(text) } else { TextEdit::singleline(text) };
        let field = field
            .id(self.id)
            .char_limit(self.most_letters.max(letters))
            .margin(Margin::symmetric(5, if theme::is_phone(ui) { 13 } else { 5 }));
        let response = ui.add(style(field)).accessible_name(self.name);
        // Only egui's own limit stops Enter, and it does so in silence.
        if self.is_multiline
            && response.changed()
            && letters >= self.most_letters
            && ui.input(|input| input.key_pressed(Key::Enter))
        {
            complain_of_excess(ui, self.id, self.most_letters);
        } else if response.changed() {
            withdraw_complaint(ui, self.id);
        }
        show_complaint(ui, &response);
        response
    }
}

/// Lays out a box's text with the place of a fault marked. An empty place marks the letter before it.
pub fn with_fault(ui: &Ui, text: &str, fault: Option<Range<usize>>, width: f32) -> Arc<Galley> {
    let palette = theme::palette(ui);
    let plain = TextFormat::simple(theme::font(Font::Mono, theme::body(ui)), palette.ink);
    let marked = TextFormat {
        background: palette.tint(palette.bad, 0.2),
        underline: Stroke::new(2.0, palette.bad),
        ..plain.clone()
    };
    let mut span = fault.filter(|span| text.get(span.clone()).is_some()).unwrap_or(0..0);
    if text[span.clone()].trim().is_empty() {
        span.start = text[..span.start].trim_end().char_indices().next_back().map_or(0, |(last, _)| last);
    }
    let mut job = LayoutJob::default();
    job.append(&text[..span.start], 0.0, plain.clone());
    job.append(&text[span.clone()], 0.0, marked);
    job.append(&text[span.end..], 0.0, plain);
    job.wrap.max_width = width;
    ui.painter().layout_job(job)
}

pub fn fits_a_box(text: &str) -> bool {
    text.chars().nth(MOST_LETTERS).is_none()
}

/// Takes away whatever is typed or pasted into the box `id` and does not fit. A paste is refused
/// whole, since half of a text would pass for all of it.
pub(super) fn refuse_excess(ui: &Ui, id: Id, letters: usize, most: usize) {
    if !ui.memory(|memory| memory.has_focus(id)) {
        return;
    }
    let selection = TextEdit::load_state(ui.ctx(), id).and_then(|state| state.cursor.char_range());
    let selected =
        selection.map_or(0, |range| usize::from(range.primary.index).abs_diff(range.secondary.index.into()));
    let mut room = (most + selected).saturating_sub(letters);
    let mut has_refused = false;
    ui.input_mut(|input| {
        input.events.retain(|event| {
            let (Event::Text(text)
            | Event::Paste(text)
            | Event::Ime(ImeEvent::Commit(text) | ImeEvent::Preedit { text, .. })) = event
            else {
                return true;
            };
            let room_left = room.checked_sub(text.chars().take(room + 1).count());
            room = room_left.unwrap_or(room);
            has_refused |= room_left.is_none();
            room_left.is_some()
        });
    });
    if has_refused {
        complain_of_excess(ui, id, most);
    }
}

fn complain_of_excess(ui: &Ui, id: Id, most: usize) {
    complain(ui, id, format!("That does not fit: this box holds up to {} characters.", grouped(most)));
}

/// Why the last input to a box was not taken.
#[derive(Clone)]
struct Complaint {
    text: String,
    /// Counted from the moment when the box loses the keyboard.
    until: f64,
}

/// The words float beneath the box `id`.
pub fn complain(ui: &Ui, id: Id, text: String) {
    let until = ui.ctx().time() + SECONDS_OF_A_COMPLAINT;
    ui.data_mut(|data| data.insert_temp(id, Complaint { text, until }));
}

pub(super) fn withdraw_complaint(ui: &Ui, id: Id) {
    ui.data_mut(|data| data.remove::<Complaint>(id));
}

/// Floats beneath the box, so that nothing else moves.
pub(super) fn show_complaint(ui: &Ui, field: &Response) {
    let Some(Complaint { text, until }) = ui.data(|data| data.get_temp(field.id)) else { return };
    let remaining = until - ui.ctx().time();
    if field.has_focus() {
        complain(ui, field.id, text.clone());
    } else if remaining > 0.0 {
        ui.ctx().request_repaint_after_secs(remaining as f32);
    } else {
        return withdraw_complaint(ui, field.id);
    }
    let place = field.rect.intersect(ui.clip_rect()).left_bottom() + vec2(0.0, 2.0);
    let area =
        Area::new(field.id.with("complaint")).order(Order::Tooltip).interactable(false).fixed_pos(place);
    area.show(ui.ctx(), |ui| {
        Frame::popup(ui.style()).show(ui, |ui| {
            ui.set_max_width(COMPLAINT_WIDTH);
            fault_label(ui, text);
        });
    });
}

pub fn focus_and_select(context: &Context, id: Id, text: &str) {
    let mut state = TextEdit::load_state(context, id).unwrap_or_default();
    state.cursor.set_char_range(Some(CCursorRange::two(CCursor::new(0), CCursor::new(text.chars().count()))));
    TextEdit::store_state(context, id, state);
    context.memory_mut(|memory| memory.request_focus(id));
}

pub fn is_caret_at_end(ui: &Ui, id: Id, text: &str) -> bool {
    let caret = TextEdit::load_state(ui.ctx(), id).and_then(|state| state.cursor.char_range());
    caret.is_some_and(|caret| usize::from(caret.primary.index) >= text.chars().count())
}
