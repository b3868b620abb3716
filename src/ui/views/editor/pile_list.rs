use egui::{
    Align2, Button, CursorIcon, Id, Key, Label, Modifiers, Rect, RichText, Role, Sense, Stroke, Ui,
    UiBuilder, Vec2, WidgetInfo, vec2,
};

use crate::figures::{Cut, Font};
use crate::formats::rows::pile_from;
use crate::formula::{Data, Input};
use crate::game::{Row, Stones};
use crate::ui::kit::index_scroll::IndexScroll;
use crate::ui::kit::layout::strip;
use crate::ui::kit::number_box::{NumberBox, count_box};
use crate::ui::kit::text_box::focus_and_select;
use crate::ui::kit::theme;
use crate::ui::kit::theme::{BODY, LINE_HEIGHT, SMALL};
use crate::ui::state::scene::Scene;
use crate::ui::views::pile_drag::follow_drag;
use crate::workspace::Edit;

const ROW_HEIGHT: f32 = 31.0;
/// Of a formula's lists with a number for each pile, so many have a column here.
const MOST_LISTS: usize = 2;
const LIST_WIDTH: f32 = 46.0;
/// A longer list gets a field for jumping to a pile.
const MOST_PILES_TO_SCROLL: usize = 100;

/// A box that reads a pile by the same rule as the text box and files do.
pub fn stones_box(stones: &mut Stones, name: impl Into<String>) -> NumberBox<'_> {
    NumberBox::new(stones, -Row::MOST_STONES..=Row::MOST_STONES, name).parser(|text| Ok(pile_from(text)?))
}

/// Of a pile's index with its handle, and of its value.
fn widths(row: &Row) -> (f32, f32) {
    let value = Font::Regular.width(&row.tallest().to_string(), BODY) + 22.0;
    (Font::Regular.width(&row.len().to_string(), SMALL) + 18.0, value.max(LIST_WIDTH))
}

fn lists_beside(scene: &Scene<'_>) -> Vec<usize> {
    let formula =
        scene.document.typed().filter(|typed| typed.is_readable()).and_then(|typed| typed.formula());
    let mut lists = formula.map(|formula| formula.lists_beside(scene.document.row())).unwrap_or_default();
    lists.truncate(MOST_LISTS);
    lists
}

/// The number that one of a formula's lists has for a pile.
fn show_item(ui: &mut Ui, rect: Rect, list: usize, index: usize, scene: &mut Scene<'_>) {
    let Some(formula) = scene.document.formula() else { return };
    let Input { name, data: Data::List(items), .. } = &formula.inputs[list] else { return };
    let Data::One(before) = items[index] else { return };
    let Some(before) = before.number() else { return };
    let mut number = before;
    let name = format!("{name}[{}]", index + scene.document.first_index());
    let response = ui.put(rect, NumberBox::new(&mut number, Stones::MIN..=Stones::MAX, name).speed(0.2));
    if number != before {
        let (mut inputs, mut items) = (formula.inputs_with(scene.document.row()), items.clone());
        items[index] = Data::One(number.into());
        inputs.values[list] = Data::List(items);
        scene.edit_in(response.id, Edit::Inputs(inputs));
    }
}

#[derive(Default)]
pub struct PileList {
    scroll: IndexScroll,
    /// The pile whose handle is being dragged.
    carried: Option<usize>,
    /// The pile whose value gets the keyboard in the next frame.
    wants_focus: Option<usize>,
}

impl PileList {
    /// A copy of the pile before it, so that the picture keeps its scale.
    pub fn insert(&mut self, index: usize, scene: &mut Scene<'_>) {
        let stones = scene.document.row().get(index.saturating_sub(1)).copied().unwrap_or(1);
        scene.edit(Edit::InsertPile { index, stones });
        self.scroll.bring_into_view(index);
        self.wants_focus = Some(index);
    }

    pub fn show(&mut self, ui: &mut Ui, mut rect: Rect, scene: &mut Scene<'_>) {
        let (piles, base) = (scene.document.row().len(), scene.document.first_index());
        if piles > MOST_PILES_TO_SCROLL {
            let jump = &mut strip(ui, rect.cut_top(theme::control_height(ui)), "jump");
            let mut first = self.scroll.first() + base;
            jump.weak("From pile");
            if count_box(jump, &mut first, base..=base + piles - 1, "First pile listed").changed() {
                self.scroll.start_at(first - base);
            }
        }
        let lists = lists_beside(scene);
        if let Some(formula) = scene.document.formula().filter(|_| !lists.is_empty()) {
            let (mut line, (index_width, value_width)) =
                (rect.take_top(LINE_HEIGHT), widths(scene.document.row()));
            line.take_left(index_width);
            let names = lists.iter().map(|&list| (&formula.inputs[list].name, LIST_WIDTH));
            for (name, width) in [(&formula.row_name, value_width)].into_iter().chain(names) {
                ui.put(line.cut_left(width), Label::new(RichText::new(name).weak()).truncate());
            }
        }
        let rows = self.scroll.show(ui, rect, "piles", piles, ROW_HEIGHT);
        for (index, row_rect) in &rows {
            self.show_pile(ui, row_rect.shrink2(vec2(0.0, 1.5)), *index, &lists, scene);
        }
        self.carry(ui, &rows, scene);
    }

    fn show_pile(
        &mut self,
        ui: &mut Ui,
        mut rect: Rect,
        index: usize,
        lists: &[usize],
        scene: &mut Scene<'_>,
    ) {
        let (row, palette) = (scene.document.row(), theme::palette(ui));
        // Named by the pile, so that a box being typed in stays the same box when the list scrolls.
        let ui = &mut ui.new_child(UiBuilder::new().scope_id(Id::unique(("pile", index))).max_rect(rect));
        ui.spacing_mut().button_padding.x = 3.0;
        let ((index_width, value_width), name) = (widths(row), index + scene.document.first_index());
        let focused = ui.memory(|memory| memory.focused()).and_then(|id| ui.ctx().read_response(id));
        let is_in_use = ui.rect_contains_pointer(rect)
            || focused.is_some_and(|focused| rect.contains(focused.rect.center()))
            || ui.input(|input| input.has_touch_screen());
        let handle = ui
            .interact(rect.take_left(index_width), ui.scope_id().with("handle"), Sense::DRAG)
            .on_hover_cursor(CursorIcon::Grab);
        handle.widget_info(|| WidgetInfo::labeled(Role::Button, true, format!("Move pile {name}")));
        let small = theme::font(Font::Regular, SMALL);
        ui.painter().text(
            handle.rect.left_center(),
            Align2::LEFT_CENTER,
            if is_in_use { "⋮" } else { "" },
            small.clone(),
            palette.soft_ink,
        );
        ui.painter().text(
            handle.rect.right_center() - vec2(5.0, 0.0),
            Align2::RIGHT_CENTER,
            name,
            small,
            palette.soft_ink,
        );
        if handle.drag_started() {
            self.carried = Some(index);
        }

        let (remove, insert) = (rect.take_right(22.0), rect.take_right(22.0));
        self.show_value(ui, rect.cut_left(value_width), index, scene);
        for &list in lists {
            show_item(ui, rect.cut_left(LIST_WIDTH), list, index, scene);
        }
        if rect.width() > 20.0 {
            let bar = ui.interact(rect, ui.scope_id().with("bar"), Sense::DRAG);
            bar.widget_info(|| WidgetInfo::labeled(Role::Button, true, format!("Drag pile {name}")));
            // It lies on its side, so it grows to the right as well as upwards.
            if let Some(dragged) = follow_drag(&bar, row, index, rect.width(), Vec2::RIGHT + Vec2::UP) {
                dragged.apply(scene);
            }
            let room = rect.shrink2(vec2(6.0, 9.0));
            let share = row[index].abs() as f32 / row.tallest().max(1) as f32;
            let colour = if row[index] < 0 { palette.bad } else { palette.stone };
            ui.painter().rect_filled(
                room.with_max_x(room.left() + share * room.width()),
                2.0,
                palette.tint(colour, 0.6),
            );
        }
        // They stay where they are, for the keyboard and for screen readers.
        ui.multiply_opacity(if is_in_use { 1.0 } else { 0.0 });
        let mut small_button = |rect, sign, name: String| {
            ui.put(rect, Button::new(sign).frame_when_inactive(false))
                .accessible_name(&name)
                .on_hover_text(name)
                .clicked()
        };
        if small_button(insert, "+", format!("Insert before pile {name}")) {
            self.insert(index, scene);
        }
        if small_button(remove, "×", format!("Delete pile {name}")) {
            scene.edit(Edit::RemovePile(index));
        }
    }

    fn show_value(&mut self, ui: &mut Ui, rect: Rect, index: usize, scene: &mut Scene<'_>) {
        let row = scene.document.row();
        let mut stones: Stones = row[index];
        let is_typed_in = ui
            .memory(|memory| memory.focused())
            .is_some_and(|id| ui.data(|data| data.get_temp(id)) == Some(index));
        let (above, below) = (index.checked_sub(1), Some(index + 1).filter(|&below| below < row.len()));
        for (key, to) in [(Key::ArrowUp, above), (Key::ArrowDown, below)] {
            if is_typed_in
                && ui.input_mut(|input| input.consume_key(Modifiers::ALT, key))
                && let Some(to) = to
            {
                scene.edit(Edit::MovePile { from: index, to });
                self.scroll.bring_into_view(to);
                self.wants_focus = Some(to);
            }
        }

        let speed = if is_typed_in { 1.0 } else { (stones.abs() as f64 / 200.0).max(0.2) };
        let field =
            stones_box(&mut stones, format!("Stones in pile {}", index + scene.document.first_index()))
                .speed(speed);
        let response = ui.put(rect, field);
        ui.data_mut(|data| data.insert_temp(response.id, index));

        if self.wants_focus.take_if(|wanted| *wanted == index && scene.actions.is_empty()).is_some() {
            focus_and_select(ui.ctx(), response.id, &stones.to_string());
        }
        if stones != row[index] {
            scene.edit_in(response.id, Edit::SetPile { index, stones, is_drag: response.dragged() });
        }
    }

    /// Shows where a dragged pile would go, and moves it there when it is let go.
    fn carry(&mut self, ui: &Ui, rows: &[(usize, Rect)], scene: &mut Scene<'_>) {
        let (Some(from), Some(pointer), Some((first, last))) =
            (self.carried, ui.ctx().pointer_latest_pos(), rows.first().zip(rows.last()))
        else {
            self.carried = None;
            return;
        };
        let &(to, rect) = rows.iter().find(|(_, rect)| pointer.y < rect.bottom()).unwrap_or(last);
        let y = if to > from { rect.bottom() } else { rect.top() };
        ui.painter().hline(rect.x_range(), y, Stroke::new(2.5, theme::palette(ui).players.first));
        let beyond = (pointer.y - last.1.bottom()).max(0.0) + (pointer.y - first.1.top()).min(0.0);
        if beyond != 0.0 {
            self.scroll.scroll_by(f64::from(beyond) / 100.0);
            ui.ctx().request_repaint();
        }
        if !ui.input(|input| input.pointer.any_down()) {
            scene.edit(Edit::MovePile { from, to });
            self.carried = None;
        }
    }
}
