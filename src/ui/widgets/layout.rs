//! Screens are laid out by cutting rectangles, so that nothing moves when a number changes.

use egui::{
    Align, Button, Color32, Context, Id, Label, Layout, Rect, Response, RichText, Role, Stroke, StrokeKind,
    TextEdit, Ui, UiBuilder, WidgetInfo,
    text::{CCursor, CCursorRange, LayoutJob},
    vec2,
};

use crate::{
    figures::Font,
    game::words::counted,
    ui::{
        scene::{Action, Scene},
        theme::{self, CONTROL_HEIGHT},
    },
};

pub const GAP: f32 = 8.0;
const CARD_PADDING: f32 = 12.0;
const SMALLEST_TEXT: f32 = 11.0;

/// Each method returns a piece of the rectangle and keeps the rest. `cut` also leaves a gap.
pub trait Cut {
    fn take_top(&mut self, height: f32) -> Rect;
    fn take_bottom(&mut self, height: f32) -> Rect;
    fn take_left(&mut self, width: f32) -> Rect;
    fn take_right(&mut self, width: f32) -> Rect;

    fn cut_top(&mut self, height: f32) -> Rect {
        (self.take_top(height), self.take_top(GAP)).0
    }

    fn cut_bottom(&mut self, height: f32) -> Rect {
        (self.take_bottom(height), self.take_bottom(GAP)).0
    }

    fn cut_left(&mut self, width: f32) -> Rect {
        (self.take_left(width), self.take_left(GAP)).0
    }

    fn cut_right(&mut self, width: f32) -> Rect {
        (self.take_right(width), self.take_right(GAP)).0
    }
}

impl Cut for Rect {
    fn take_top(&mut self, height: f32) -> Rect {
        let piece;
        (piece, *self) =
            self.split_top_bottom_at_y((self.top() + height.max(0.0).round()).min(self.bottom()));
        piece
    }

    fn take_bottom(&mut self, height: f32) -> Rect {
        let rest = self.take_top(self.height() - height);
        std::mem::replace(self, rest)
    }

    fn take_left(&mut self, width: f32) -> Rect {
        let piece;
        (piece, *self) = self.split_left_right_at_x((self.left() + width.max(0.0).round()).min(self.right()));
        piece
    }

    fn take_right(&mut self, width: f32) -> Rect {
        let rest = self.take_left(self.width() - width);
        std::mem::replace(self, rest)
    }
}

/// Paints a card, and returns the room inside it.
pub fn card(ui: &Ui, rect: Rect) -> Rect {
    rimmed_card(ui, rect, Stroke::new(1.0, theme::palette(ui).border))
}

pub fn rimmed_card(ui: &Ui, rect: Rect, rim: Stroke) -> Rect {
    ui.painter().rect(rect, 8.0, theme::palette(ui).card, rim, StrokeKind::Inside);
    rect.shrink2(vec2(CARD_PADDING, CARD_PADDING - 2.0).min(rect.size() / 2.0))
}

/// A place for widgets from top to bottom.
pub fn region(ui: &mut Ui, rect: Rect, name: &str) -> Ui {
    child(ui, rect, name, Layout::top_down(Align::Min))
}

/// A place for widgets from left to right.
pub fn strip(ui: &mut Ui, rect: Rect, name: &str) -> Ui {
    child(ui, rect, name, Layout::left_to_right(Align::Center))
}

/// A place for widgets from right to left.
pub fn strip_from_right(ui: &mut Ui, rect: Rect, name: &str) -> Ui {
    child(ui, rect, name, Layout::right_to_left(Align::Center))
}

fn child(ui: &mut Ui, rect: Rect, name: &str, layout: Layout) -> Ui {
    // Named, so that its widgets keep their identity whatever is drawn before them.
    let mut child =
        ui.new_child(UiBuilder::new().scope_id(ui.scope_id().with(name)).max_rect(rect).layout(layout));
    child.shrink_clip_rect(rect.expand(3.0));
    child
}

/// A button that is filled while it is the chosen one.
pub fn tab(ui: &mut Ui, label: &str, is_chosen: bool) -> Response {
    let palette = theme::palette(ui);
    let button = if is_chosen {
        Button::new(RichText::new(label).color(palette.card)).fill(palette.ink)
    } else {
        Button::new(label)
    };
    let response = ui.add(button.min_size(vec2(CONTROL_HEIGHT, 0.0)).wrap_mode(egui::TextWrapMode::Extend));
    response.widget_info(|| WidgetInfo::selected(Role::Button, ui.is_enabled(), is_chosen, label));
    if response.has_focus() {
        ui.painter().rect_stroke(
            response.rect,
            6.0,
            Stroke::new(2.0, palette.players.first),
            StrokeKind::Outside,
        );
    }
    response
}

/// One tab for each option.
pub fn choice<Value: PartialEq>(
    ui: &mut Ui,
    chosen: &mut Value,
    options: impl IntoIterator<Item = (Value, impl AsRef<str>)>,
) {
    for (value, label) in options {
        if tab(ui, label.as_ref(), *chosen == value).clicked() {
            *chosen = value;
        }
    }
}

/// The option after `chosen`, going round.
pub fn next_of<Value: PartialEq + Copy>(options: &[Value], chosen: Value) -> Value {
    options
        .iter()
        .copied()
        .cycle()
        .skip_while(|&option| option != chosen)
        .take(options.len() + 1)
        .nth(1)
        .unwrap_or(chosen)
}

/// Text at the largest size, up to `most`, at which it fits in `rect`. Returns the height used.
pub fn fitted(ui: &mut Ui, rect: Rect, text: &str, font: Font, most: f32, colour: Color32) -> f32 {
    let lay_out = |size: f32, rows: usize| {
        let mut job = LayoutJob::simple(text.into(), theme::font(font, size), colour, rect.width());
        job.sections[0].format.line_height = Some((1.25 * size).round());
        job.wrap.max_rows = rows;
        ui.painter().layout_job(job)
    };
    let sizes = (SMALLEST_TEXT as u32..=most as u32).rev().map(|size| lay_out(size as f32, usize::MAX));
    let fitting = sizes.into_iter().find(|galley| galley.size().y <= rect.height() + 1.0);
    let galley = fitting.unwrap_or_else(|| lay_out(SMALLEST_TEXT, (rect.height() / 14.0).max(1.0) as usize));
    let place = Rect::from_min_size(rect.min, galley.size());
    ui.place(place, Label::new(galley));
    place.height()
}

pub fn focus_and_select(context: &Context, id: Id, text: &str) {
    let mut state = TextEdit::load_state(context, id).unwrap_or_default();
    state.cursor.set_char_range(Some(CCursorRange::two(CCursor::new(0), CCursor::new(text.chars().count()))));
    TextEdit::store_state(context, id, state);
    context.memory_mut(|memory| memory.request_focus(id));
}

/// Says why the row is too long for a view, and offers its first piles as a scratch row.
pub fn offer_shorter_row(ui: &mut Ui, rect: Rect, why: &str, lengths: &[usize], scene: &mut Scene<'_>) {
    let mut rect = Rect::from_center_size(rect.center(), rect.size().min(vec2(560.0, 150.0)));
    let used =
        fitted(ui, rect.with_max_y(rect.bottom() - 40.0), why, Font::Regular, 19.0, theme::palette(ui).ink);
    rect.cut_top(used + GAP);
    let buttons = &mut strip(ui, rect.take_top(CONTROL_HEIGHT), "shorter rows");
    for &piles in lengths {
        if buttons.button(format!("Try the first {}", counted(piles, "pile"))).clicked() {
            scene.act(Action::Scratch(scene.document.row().shortened(piles)));
        }
    }
}
