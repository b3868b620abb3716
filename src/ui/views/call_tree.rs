use std::collections::HashSet;

use egui::{Id, Rect, Role, Sense, Ui, Vec2, WidgetInfo, emath::TSTransform, vec2};

use crate::{
    figures::{
        Cut, Drawing, Font,
        tree::{TreeFigure, TreeLayout},
    },
    game::PileRange,
    teaching::trace::Trace,
    text::counted,
    ui::kit::{
        painter::paint,
        text::fitted,
        theme::{self, SMALL},
        zoom::{Zoom, wheel_zoom, zoom_buttons},
    },
};

/// A larger tree shows the way to the current call, and folds the large subtrees beside it.
const MOST_CALLS_UNFOLDED: usize = 130;
const MOST_CALLS_IN_AN_OPEN_SUBTREE: usize = 7;
const SMALLEST_READABLE_SCALE: f32 = 0.66;
const LARGEST_FITTED_SCALE: f32 = 1.6;

#[derive(Default)]
pub struct CallTree {
    /// `None` until the user zooms: the tree then fits, or is as small as can be read.
    scale: Option<f32>,
    offset: Vec2,
    /// The step and the size of view at which the current call was last brought into sight.
    followed: Option<(usize, Vec2)>,
    opened: HashSet<usize>,
    /// The range whose twins are lit.
    pub selected: Option<PileRange>,
}

impl CallTree {
    pub fn show(&mut self, ui: &mut Ui, mut rect: Rect, trace: &Trace, step: usize) {
        let Some((current, _)) = trace.at(step) else { return };
        let palette = theme::palette(ui);
        let layout = TreeLayout::new(trace, |call| self.is_open(trace, call, current));
        let twins = self.selected.filter(|range| !range.is_empty());
        let caption = match twins {
            Some(range) => {
                let times =
                    trace.calls[..trace.calls_by(step)].iter().filter(|call| call.range == range).count();
                format!("{range}: called {} so far.", counted(times, "time"))
            }
            None => TreeFigure::legend(trace, layout.has_folds()),
        };
        let mut footer = rect.take_bottom(20.0);

        let id = Id::unique("call tree");
        let response = ui.interact(rect, id, Sense::CLICK | Sense::DRAG);
        response.widget_info(|| WidgetInfo::labeled(Role::Figure, true, "The call tree"));
        let fitting =
            ((rect.size() - Vec2::splat(6.0)) / layout.size).min_elem().clamp(0.02, LARGEST_FITTED_SCALE);
        let mut scale = self.scale.unwrap_or(if fitting >= SMALLEST_READABLE_SCALE { fitting } else { 0.9 });
        let (mut factor, mut pivot) = (1.0, rect.size() / 2.0);
        if let Some(pointer) = response.hover_pos() {
            (factor, pivot) = (wheel_zoom(ui), pointer - rect.min);
        }
        match zoom_buttons(ui, footer.cut_left(86.0), "tree") {
            Some(Zoom::By(by)) => factor = by,
            Some(Zoom::Fit) => factor = fitting / scale,
            None => {}
        }
        if factor != 1.0 {
            let zoomed = (scale * factor).clamp(fitting.min(0.9), 3.0);
            self.offset = pivot - (pivot - self.offset) * zoomed / scale;
            (scale, self.scale) = (zoomed, Some(zoomed));
        }
        fitted(ui, footer.with_min_y(footer.top() + 2.0), &caption, Font::Regular, SMALL, palette.soft_ink);
        self.offset += response.drag_delta();
        if self.followed.replace((step, rect.size())) != Some((step, rect.size()))
            && let Some(node) = layout.nodes.iter().find(|node| node.call == current)
        {
            self.bring_into_sight(node.rect * scale, rect.size());
        }
        self.offset = keep_in_view(self.offset, layout.size * scale, rect.size());

        let transform = TSTransform::new(rect.min.to_vec2() + self.offset, scale);
        let figure = TreeFigure {
            trace,
            layout: &layout,
            step,
            current: Some(current),
            twins,
            shows_values: true,
            transform,
            viewport: rect,
            palette,
        };
        let mut drawing = Drawing::default();
        figure.draw(&mut drawing);
        paint(ui, id, drawing, None);
        if let Some(pointer) = response.interact_pointer_pos().filter(|_| response.clicked()) {
            let node = figure.node_at(pointer);
            self.selected = node.map(|node| trace.calls[node.call].range);
            self.opened.extend(node.filter(|node| node.is_folded).map(|node| node.call));
            ui.ctx().request_repaint();
        }
    }

    fn is_open(&self, trace: &Trace, call: usize, current: usize) -> bool {
        let made = trace.calls[call];
        trace.calls.len() <= MOST_CALLS_UNFOLDED
            || (call..made.subtree_end).contains(&current)
            || made.subtree_end - call <= MOST_CALLS_IN_AN_OPEN_SUBTREE
            || trace.row.len() - made.range.len() < 3
            || self.opened.contains(&call)
    }

    /// Moves as little as keeps the node in the middle part of the view.
    fn bring_into_sight(&mut self, node: Rect, view: Vec2) {
        let middle = Rect::from_min_size(egui::Pos2::ZERO, view).shrink2(view * vec2(0.3, 0.35));
        let centre = node.center() + self.offset;
        self.offset += middle.clamp(centre) - centre;
    }
}

/// A tree that fits is centred. A larger one cannot be dragged out of sight.
fn keep_in_view(offset: Vec2, tree: Vec2, view: Vec2) -> Vec2 {
    let along = |offset: f32, spare: f32| if spare >= 0.0 { spare / 2.0 } else { offset.clamp(spare, 0.0) };
    vec2(along(offset.x, view.x - tree.x), along(offset.y, view.y - tree.y))
}
