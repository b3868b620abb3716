//! What screen readers say unasked.

use egui::accesskit::Live;
use egui::{Id, Rect, Role, Sense, Ui, UiBuilder, WidgetInfo};

/// A place whose words are read out whenever they change.
pub fn aloud(ui: &mut Ui) -> Ui {
    let place = ui.new_child(UiBuilder::new());
    read_aloud(&place, place.unique_id());
    place
}

/// The same for one widget.
pub fn read_aloud(ui: &Ui, widget: Id) {
    ui.ctx().accesskit_node_builder(widget, |node| node.set_live(Live::Polite));
}

/// Words for what is drawn in `rect`, which only a screen reader meets.
pub fn describe(ui: &Ui, id: Id, rect: Rect, words: &str) {
    ui.interact(rect, id, Sense::hover()).widget_info(|| WidgetInfo::labeled(Role::Label, true, words));
}

/// The same, read out whenever they change.
pub fn announce(ui: &Ui, id: Id, rect: Rect, words: &str) {
    describe(ui, id, rect, words);
    read_aloud(ui, id);
}

/// A heading for a card that shows none, by which a screen reader can jump to it.
pub fn signpost(ui: &Ui, card: Rect, words: &str) {
    let top = card.with_max_y(card.top() + 1.0);
    let heading = ui.interact(top, Id::unique(words), Sense::hover());
    heading.widget_info(|| WidgetInfo::labeled(Role::Heading, true, words));
}
