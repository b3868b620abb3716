//! Tells the page what egui tells a desktop's screen reader. `web/site/mirror.js` is the other side.

use egui::accesskit::{Action, ActionRequest, Node, NodeId, Role, Toggled, TreeId, TreeUpdate};
use egui::{Context, Event, FullOutput, OutputCommand, Plugin, RawInput};
use rustc_hash::FxHashMap;
use serde_json::{Value, json};

use crate::platform::page;

pub struct Mirror;

impl Plugin for Mirror {
    fn debug_name(&self) -> &'static str {
        "mirror"
    }

    fn setup(&mut self, context: &Context) {
        context.enable_accesskit();
    }

    fn input_hook(&mut self, _context: &Context, input: &mut RawInput) {
        for target_node in page::take_presses().iter().flat_map(|id| id.parse()).map(NodeId) {
            let request =
                |action| ActionRequest { action, target_tree: TreeId::ROOT, target_node, data: None };
            input
                .events
                .extend([Action::Focus, Action::Click].map(request).map(Event::AccessKitActionRequest));
        }
    }

    fn output_hook(&mut self, context: &Context, output: &mut FullOutput) {
        // The page has a way to copy where a browser denies egui's.
        for command in
            output.platform_output.commands.extract_if(.., |own| matches!(own, OutputCommand::CopyText(_)))
        {
            if let OutputCommand::CopyText(text) = command {
                page::copy_text(&text);
            }
        }
        let Some(TreeUpdate { nodes, tree: Some(tree), focus, .. }) =
            output.platform_output.accesskit_update.take()
        else {
            return;
        };
        let widgets = Widgets { nodes: nodes.into_iter().collect(), zoom: context.zoom_factor().into() };
        page::show_tree(&widgets.to_json(tree.root).to_string(), &focus.0.to_string());
    }
}

struct Widgets {
    nodes: FxHashMap<NodeId, Node>,
    zoom: f64,
}

impl Widgets {
    /// A dialog stands in the place of all that it covers.
    fn to_json(&self, root: NodeId) -> Value {
        let layers = self.nodes[&root].children();
        let dialog = layers.iter().rposition(|layer| self.nodes[layer].role() == Role::Dialog);
        let mut items = Vec::new();
        for &layer in &layers[dialog.unwrap_or(0)..] {
            self.add(layer, false, &mut items);
        }
        json!({"dialog": dialog.and_then(|_| items.first()?.get("text")), "items": items})
    }

    fn add(&self, id: NodeId, is_live: bool, items: &mut Vec<Value>) {
        let Some(node) = self.nodes.get(&id) else { return };
        let is_live = is_live || node.live().is_some();
        items.extend(self.item(id, node, is_live));
        node.children().iter().for_each(|&child| self.add(child, is_live, items));
    }

    /// The line of a text box that holds the caret, and the caret's place in it.
    fn caret_in(&self, text_box: &Node) -> Option<Value> {
        let caret = text_box.text_selection()?.focus;
        let line = self.nodes.get(&caret.node)?.value()?;
        Some(json!({"run": caret.node.0.to_string(), "line": line, "column": caret.character_index}))
    }

    /// Nothing for what has no words, such as a container or a handle for dragging.
    fn item(&self, id: NodeId, node: &Node, is_live: bool) -> Option<Value> {
        let role = match node.role() {
            Role::Label => None,
            Role::Heading => Some("heading"),
            Role::TextInput | Role::MultilineTextInput => Some("textbox"),
            Role::CheckBox => Some("checkbox"),
            Role::RadioButton => Some("radio"),
            Role::Slider => Some("slider"),
            Role::SpinButton => Some("spinbutton"),
            Role::ProgressIndicator => Some("progressbar"),
            Role::Button | Role::ComboBox | Role::DisclosureTriangle => Some("button"),
            Role::TextRun | Role::ScrollBar => return None,
            // A screen reader hands the arrow keys over to this role.
            Role::Figure if node.supports_action(Action::Focus) => Some("application"),
            _ if node.children().is_empty() => Some("img"),
            _ => Some("group"),
        };
        let labeller = node.labelled_by().first().and_then(|id| self.nodes.get(id)?.value());
        let name = node.label().or(labeller);
        let text = node.value().unwrap_or_default();
        if name.is_none() && text.trim().is_empty() {
            return None;
        }
        let is_on = node.toggled().map(|toggled| toggled == Toggled::True);
        let (is_button, is_menu) = (role == Some("button"), node.role() == Role::ComboBox);
        let bounds = node.bounds()?;
        let place = [bounds.x0, bounds.y0, bounds.width(), bounds.height()]
            .map(|points| (points * self.zoom).round());
        let attributes = json!({
            "role": role,
            "aria-label": name.filter(|_| role.is_some()).map(|name| if is_menu { format!("{name}: {text}") } else { name.into() }),
            "aria-level": (role == Some("heading")).then_some(2),
            "aria-disabled": (node.is_disabled() && role.is_some()).then_some(true),
            "aria-pressed": is_on.filter(|_| is_button),
            "aria-checked": is_on.filter(|_| matches!(role, Some("checkbox" | "radio"))),
            "aria-haspopup": is_menu.then_some(true),
            "aria-expanded": node.is_expanded().filter(|_| is_button),
            "aria-multiline": (node.role() == Role::MultilineTextInput).then_some(true),
            "aria-valuenow": node.numeric_value(),
            "aria-valuemin": node.min_numeric_value(),
            "aria-valuemax": node.max_numeric_value(),
        });
        let text = if role.is_none() { name.unwrap_or(text) } else { text };
        Some(json!({
            "id": id.0.to_string(),
            "text": text,
            "place": place,
            "attributes": attributes,
            "isLive": is_live,
            "caret": self.caret_in(node),
        }))
    }
}
