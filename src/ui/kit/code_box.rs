//! A box for a program: colours, line numbers and indentation.

use std::ops::Range;

use egui::scroll_area::ScrollBarVisibility;
use egui::text::{CCursor, CCursorRange, LayoutJob};
use egui::{
    Align2, Color32, Context, Event, Frame, Id, Key, Margin, Rect, ScrollArea, Shape, TextBuffer, TextEdit,
    TextFormat, Ui, Vec2, vec2,
};

use super::text_box::{MOST_LETTERS, fits_a_box, refuse_excess, show_complaint};
use super::theme;
use crate::figures::{Font, GAP};

const NAME: &str = "Program";
const SPACES: &str = "    ";
const GUTTER_DIGITS: f32 = 2.6;

pub struct CodeBox<'a> {
    /// Each page has an undo history of its own.
    pub page: usize,
    pub size: f32,
    /// Counted from 1.
    pub faulty_line: Option<usize>,
    pub shows_faulty_line: bool,
    /// Splits a text into its coloured pieces.
    pub colour: &'a dyn Fn(&str) -> Vec<(&str, Color32)>,
}

/// Marks the id of a code box.
#[derive(Clone)]
struct IsCodeBox;

pub fn has_keyboard(context: &Context) -> bool {
    let focused = context.memory(|memory| memory.focused());
    focused.is_some_and(|id| context.data(|data| data.get_temp::<IsCodeBox>(id).is_some()))
}

impl CodeBox<'_> {
    /// Returns whether the text has changed.
    pub fn show(&self, ui: &mut Ui, text: &mut String) -> bool {
        let (id, palette, font) =
            (Id::unique((NAME, self.page)), theme::palette(ui), theme::font(Font::Mono, self.size));
        ui.data_mut(|data| data.insert_temp(id, IsCodeBox));
        let has_indented = ui.memory(|memory| memory.has_focus(id)) && take_indenting_key(ui, id, text);
        // A wrapped line would lose its indent, so a long one scrolls.
        let mut layouter = |ui: &Ui, text: &dyn TextBuffer, _width: f32| {
            let mut job = LayoutJob::default();
            for (piece, colour) in (self.colour)(text.as_str()) {
                job.append(piece, 0.0, TextFormat::simple(font.clone(), colour));
            }
            ui.painter().layout_job(job)
        };
        let (room, gutter) = (ui.available_size(), (GUTTER_DIGITS * self.size).ceil());
        let bars = if theme::is_phone(ui) {
            ScrollBarVisibility::AlwaysHidden
        } else {
            ScrollBarVisibility::default()
        };
        let scrolled =
            ScrollArea::both().scroll_bar_visibility(bars).id_salt(id).auto_shrink(false).show(ui, |ui| {
                refuse_excess(ui, id, text.chars().count(), MOST_LETTERS);
                let ground = ui.painter().add(Shape::Noop);
                let frame = Frame::NONE.inner_margin(Margin { left: gutter as i8, ..Margin::ZERO });
                let field = TextEdit::multiline(text)
                    .id(id)
                    .code_editor()
                    .font(font.clone())
                    .frame(frame)
                    .layouter(&mut layouter);
                let output = field.desired_width(room.x).min_size(room - Vec2::splat(GAP * 2.0)).show(ui);
                let response = output.response.response.accessible_name(NAME);
                show_complaint(ui, &response);

                for (row, number) in output.galley.rows.iter().zip(1..) {
                    let line = Rect::from_x_y_ranges(
                        response.rect.x_range(),
                        row.rect().translate(output.galley_pos.to_vec2()).y_range(),
                    );
                    let is_faulty = self.faulty_line == Some(number);
                    if is_faulty {
                        ui.painter()
                            .set(ground, Shape::rect_filled(line, 3.0, palette.tint(palette.bad, 0.16)));
                    }
                    if is_faulty && self.shows_faulty_line {
                        ui.scroll_to_rect(line.with_max_x(line.left() + gutter), None);
                    }
                    if ui.is_rect_visible(line) {
                        let (at, colour) = (
                            line.left_top() + vec2(gutter - GAP, 0.0),
                            if is_faulty { palette.bad } else { palette.stone },
                        );
                        ui.painter().text(at, Align2::RIGHT_TOP, number, font.clone(), colour);
                    }
                }
                response.changed()
            });
        scrolled.inner || has_indented
    }
}

/// Does what Tab, Enter and Backspace do in an editor. Returns whether that has changed the text.
fn take_indenting_key(ui: &Ui, id: Id, text: &mut String) -> bool {
    let Some(mut state) = TextEdit::load_state(ui.ctx(), id) else { return false };
    let Some(selection) = state.cursor.char_range().map(|range| range.sorted_cursors()) else { return false };
    let [start, end] = selection
        .map(|cursor| text.char_indices().nth(cursor.index.into()).map_or(text.len(), |(byte, _)| byte));
    let (mut edited, mut selection) = (text.clone(), start..end);
    ui.input_mut(|input| {
        let is_indenting = |event: &Event| {
            matches!(event, Event::Key { key: Key::Tab | Key::Enter | Key::Backspace, pressed: true, .. })
        };
        // Typing is taken too, up to the first event that only egui understands, so that all keeps its order.
        let mut is_ours = input.events.iter().any(is_indenting);
        input.events.retain(|event| {
            is_ours &= !needs_egui(event);
            let change = match event {
                Event::Key { key, pressed: true, modifiers, .. } if is_ours => {
                    indenting(&edited, selection.clone(), *key, modifiers.shift)
                }
                Event::Text(typed) if is_ours => Some(TextChange::typed(selection.clone(), typed)),
                _ => None,
            };
            let Some(TextChange { old, new, selected }) = change else { return true };
            if fits_a_box(&edited) || new.len() < old.len() {
                edited.replace_range(old, &new);
                selection = selected;
            }
            false
        });
    });
    if edited == *text {
        return false;
    }
    let [start, end] =
        [selection.start, selection.end].map(|byte| CCursor::new(edited[..byte].chars().count()));
    state.cursor.set_char_range(Some(CCursorRange::two(start, end)));
    state.store(ui.ctx(), id);
    *text = edited;
    true
}

fn needs_egui(event: &Event) -> bool {
    use Key::{ArrowDown, ArrowLeft, ArrowRight, ArrowUp, Delete, End, Home};
    match event {
        Event::Key { key, pressed: true, modifiers, .. } => {
            modifiers.command
                || modifiers.alt
                || [ArrowDown, ArrowLeft, ArrowRight, ArrowUp, Delete, End, Home].contains(key)
        }
        _ => matches!(event, Event::Paste(_) | Event::Cut | Event::Ime(_)),
    }
}

/// In bytes.
struct TextChange {
    old: Range<usize>,
    new: String,
    /// Afterwards.
    selected: Range<usize>,
}

impl TextChange {
    fn typed(old: Range<usize>, new: &str) -> Self {
        let caret = old.start + new.len();
        Self { old, new: new.into(), selected: caret..caret }
    }
}

fn indenting(text: &str, selection: Range<usize>, key: Key, has_shift: bool) -> Option<TextChange> {
    let step = if text.contains("\n\t") { "\t" } else { SPACES };
    let line_start = text[..selection.start].rfind('\n').map_or(0, |newline| newline + 1);
    let before = &text[line_start..selection.start];
    let indent = &before[..before.len() - before.trim_start().len()];
    Some(match key {
        Key::Enter => {
            let deeper = if before.trim_end().ends_with(':') { step } else { "" };
            TextChange::typed(selection, &format!("\n{indent}{deeper}"))
        }
        Key::Backspace if !selection.is_empty() => TextChange::typed(selection, ""),
        Key::Backspace if before == indent && before.ends_with(step) => {
            TextChange::typed(selection.start - step.len()..selection.end, "")
        }
        Key::Backspace => {
            TextChange::typed(text.floor_char_boundary(selection.start.saturating_sub(1))..selection.end, "")
        }
        Key::Tab if selection.is_empty() && !has_shift => TextChange::typed(selection, step),
        Key::Tab => {
            let end = selection.end.max(
                line_start
                    + (text[line_start..].len() - text[line_start..].trim_start_matches([' ', '\t']).len()),
            );
            let shift = |line: &str| {
                if has_shift {
                    line.strip_prefix(step).unwrap_or(line).into()
                } else {
                    format!("{step}{line}")
                }
            };
            let new: String = text[line_start..end].split_inclusive('\n').map(shift).collect();
            let new_end = line_start + new.len();
            TextChange {
                old: line_start..end,
                new,
                selected: if selection.is_empty() { new_end } else { line_start }..new_end,
            }
        }
        _ => return None,
    })
}
