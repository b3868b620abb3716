use egui::scroll_area::ScrollBarVisibility;
use egui::{Event, Id, Key, KeyboardShortcut, Modifiers, Rect, RichText, ScrollArea, TextBuffer, Ui};

use crate::formats;
use crate::formats::{Hints, ReadError, link};
use crate::game::Row;
use crate::text::listed;
use crate::ui::kit::number_pad::{PadKey, number_pad};
use crate::ui::kit::speech::read_aloud;
use crate::ui::kit::text::fault_label;
use crate::ui::kit::text_box::{
    MOST_LETTERS, TextBox, fits_a_box, focus_and_select, is_caret_at_end, with_fault,
};
use crate::ui::state::command::Command;
use crate::ui::state::reader_notes::ReaderNotes;
use crate::ui::state::request::{Replacement, Request, Source};
use crate::ui::state::scene::{Action, Scene};
use crate::workspace::Edit;

/// A longer row is shown as a summary, which typing or pasting replaces.
const MOST_PILES_AS_TEXT: usize = 1_000;

#[derive(Default)]
pub struct RowBox {
    text: String,
    /// The row that the text was last read as, or written from.
    row: Row,
    /// Why the text is no row.
    fault: Option<ReadError>,
    reader_notes: ReaderNotes,
    /// The pad has typed at the end of the text, which the box has to bring into sight.
    was_padded: bool,
}

/// A link, or a paste too long to lay out, goes straight to the reader.
fn divert_long_paste(ui: &Ui, scene: &mut Scene<'_>) {
    ui.input_mut(|input| {
        input.events.retain(|event| match event {
            Event::Paste(text) if !fits_a_box(text) || link::is_link(text) => {
                scene.act(Action::File(Request::read(Source::Text(text.as_str().into()))));
                false
            }
            _ => true,
        });
    });
}

impl RowBox {
    pub fn reset(&mut self, row: &Row, reader_notes: ReaderNotes) {
        let text = if row.len() <= MOST_PILES_AS_TEXT { row.to_string() } else { String::new() };
        *self = Self { text, row: row.clone(), fault: None, reader_notes, was_padded: false };
    }

    pub fn show(&mut self, ui: &mut Ui, scene: &mut Scene<'_>, most_lines: usize) {
        let text_box = TextBox::lines("Row of piles");
        let (id, row) = (text_box.id, scene.document.row());
        // The clicker goes on with the last good row, so a typing error has had its time on the projector.
        if *row != self.row || scene.is_presenting() && scene.was_pressed() {
            self.reset(row, ReaderNotes::default());
        }
        // The same `Arc` makes the next comparison free.
        self.row = row.clone();
        if scene.was_given(Command::TypeRow) {
            focus_and_select(ui.ctx(), id, &self.text);
        }
        let has_focus = ui.memory(|memory| memory.has_focus(id));
        let has_entered = has_focus
            && ui.input_mut(|input| !input.modifiers.shift && input.consume_key(Modifiers::NONE, Key::Enter));
        if has_focus {
            divert_long_paste(ui, scene);
        }

        if has_focus
            && scene.is_presenting()
            && is_caret_at_end(ui, id, &self.text)
            && ui.input_mut(|input| input.consume_key(Modifiers::NONE, Key::ArrowRight))
        {
            // With nowhere for the caret to go, that was a clicker.
            ui.memory_mut(|memory| memory.surrender_focus(id));
            scene.act(Action::Command(Command::Advance));
        }

        let is_one_line = most_lines == 1;
        let (before, fault) = (self.text.clone(), self.fault.as_ref().and_then(|fault| fault.span.clone()));
        let mut layouter = |ui: &Ui, text: &dyn TextBuffer, width: f32| {
            let span = fault.clone().filter(|_| text.as_str() == before);
            with_fault(ui, text.as_str(), span, if is_one_line { f32::INFINITY } else { width })
        };
        let hint = if row.len() > MOST_PILES_AS_TEXT { listed(row, 4) } else { "Type the piles".into() };

        let is_typed_elsewhere = std::mem::take(&mut self.was_padded);
        let area = match is_one_line {
            true => ScrollArea::both().scroll_bar_visibility(ScrollBarVisibility::AlwaysHidden),
            false => ScrollArea::vertical().max_height(12.0 + 17.5 * most_lines as f32),
        };
        let area = area.id_salt("row text").min_scrolled_height(0.0);
        let shown = area.show(ui, |ui| {
            let response = text_box.show(ui, &mut self.text, |field| {
                let new_line = KeyboardShortcut::new(Modifiers::SHIFT, Key::Enter);
                field
                    .hint_text(hint)
                    .desired_rows(most_lines)
                    .desired_width(f32::INFINITY)
                    .return_key(new_line)
                    .layouter(&mut layouter)
            });
            if is_typed_elsewhere {
                let end = response.rect.left() + with_fault(ui, &self.text, None, f32::INFINITY).size().x;
                ui.scroll_to_rect(response.rect.with_min_x(end).with_max_x(end + 16.0), None);
            }
            response
        });
        if shown.inner.changed() {
            self.read(&Hints::default(), Some(id), scene);
        }
        if has_entered {
            ui.memory_mut(|memory| memory.surrender_focus(id));
        }
    }

    pub fn show_pad(&mut self, ui: &mut Ui, rect: Rect, scene: &mut Scene<'_>) -> Option<PadKey> {
        let key = number_pad(ui, rect, &mut self.text, MOST_LETTERS);
        self.was_padded |= key.is_some();
        // A minus is no fault while its digits are still to come, so it is read only on Enter.
        let key_that_reads = if self.text.ends_with('-') { PadKey::Enter } else { PadKey::Typing };
        if key == Some(key_that_reads) {
            self.read(&Hints::default(), Some(Id::unique("pad")), scene);
        }
        key
    }

    fn read(&mut self, hints: &Hints, typed_in: Option<Id>, scene: &mut Scene<'_>) {
        let read = if self.text.trim().is_empty() {
            Ok(Row::default().into())
        } else {
            formats::read_text(&self.text, hints)
        };
        match read {
            Ok(input) => {
                self.row = input.game.row;
                self.fault = None;
                self.reader_notes =
                    ReaderNotes { notes: input.notes, alternatives: input.alternatives, source: None };
                match typed_in {
                    Some(id) => scene.edit_in(id, Edit::Row(self.row.clone())),
                    None => scene.edit(Edit::Row(self.row.clone())),
                }
            }
            Err(error) => {
                self.reader_notes =
                    ReaderNotes { alternatives: error.alternatives.clone(), ..ReaderNotes::default() };
                self.fault = Some(error);
            }
        }
    }

    pub fn has_message(&self) -> bool {
        self.fault.is_some() || !self.reader_notes.notes.is_empty()
    }

    pub fn show_message(&mut self, ui: &mut Ui, scene: &mut Scene<'_>) {
        if let Some(fault) = &self.fault {
            let words = if self.text.contains('\n') { fault.to_string() } else { fault.message().into() };
            fault_label(ui, RichText::new(words).small());
        }
        for note in &self.reader_notes.notes {
            let label = ui.label(RichText::new(note).small().weak());
            read_aloud(ui, label.id);
        }
        let mut chosen = None;
        ui.horizontal_wrapped(|ui| {
            for alternative in &self.reader_notes.alternatives {
                if ui.button(&alternative.label).clicked() {
                    chosen = Some(alternative.hints.clone());
                }
            }
            if self.fault.is_none() && ui.button("OK").accessible_name("Dismiss the note").clicked() {
                self.reader_notes = ReaderNotes::default();
            }
        });
        match (chosen, self.reader_notes.source.clone()) {
            (Some(hints), Some(source)) => {
                scene.act(Action::File(Request::open(Replacement::Read(source, hints))))
            }
            (Some(hints), None) => self.read(&hints, None, scene),
            (None, _) => {}
        }
    }
}
