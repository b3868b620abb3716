use egui::emath::TSTransform;
use egui::{Id, Rect, Role, Ui, Vec2, WidgetInfo, vec2};

use crate::figures::tree::{TreeFigure, TreeLayout, fold_to_fit};
use crate::figures::{Cut, Drawing, tree};
use crate::teaching::lesson::recording::Recording;
use crate::text::counted;
use crate::ui::kit::cache::Cache;
use crate::ui::kit::form::Form;
use crate::ui::kit::painter::paint;
use crate::ui::kit::text::soft_text;
use crate::ui::kit::theme;
use crate::ui::kit::theme::SMALL;
use crate::ui::kit::zoom::{Zoom, figure_sense, wheel_zoom, zoom_buttons, zoom_pivot};

/// The least size of a label. A tree is folded until it fits at that size.
const SMALLEST_TEXT: f32 = 12.0;
const LARGEST_FITTED_SCALE: f32 = 1.6;
const LARGEST_SCALE: f32 = 3.0;
const FOOTER_HEIGHT: f32 = 22.0;
/// With the zoom buttons beside it.
const LEGEND_IN_EMS: f32 = 30.0;
const MARGIN: Vec2 = Vec2::splat(6.0);

/// Calls that have not begun are drawn too, with no value.
#[derive(Default)]
pub struct CallTree {
    /// `None` until the user zooms: the tree then fits.
    scale: Option<f32>,
    offset: Vec2,
    /// The step and the size of view at which the current call was last brought into sight.
    followed: Option<(usize, Vec2)>,
    /// A folded call that was clicked at this step. The tree is then folded around that one.
    opened: Option<(usize, usize)>,
    /// By the call that it is folded around, and its room.
    layout: Cache<(usize, Vec2), TreeLayout>,
    /// The call whose twins are lit.
    pub selected: Option<usize>,
    pub hides_values: bool,
}

impl CallTree {
    pub fn show(&mut self, ui: &mut Ui, mut rect: Rect, trace: &dyn Recording, step: usize, form: Form) {
        let Some(current) = trace.call_at(step) else { return };
        let palette = theme::palette(ui);
        let is_narrow = rect.width() < LEGEND_IN_EMS * theme::readable(ui, SMALL);
        let mut footer = rect.take_bottom(if is_narrow { 2.0 } else { 1.0 } * FOOTER_HEIGHT);
        let least_scale = theme::readable(ui, SMALLEST_TEXT) / tree::TEXT;
        let room = (rect.size() - MARGIN) / least_scale;
        let centre = self.opened.filter(|&(_, at)| at == step).map_or(current, |(call, _)| call);
        let layout = &*self.layout.get((centre, room), || fold_to_fit(trace, centre, room));
        let twins = self.selected.filter(|&call| !trace.span(call).is_trivial);
        let caption = match twins {
            Some(twin) => {
                let times = (0..trace.count()).filter(|&call| trace.are_twins(call, twin)).count();
                format!("{} is asked for {} in all.", trace.label(twin), counted(times, "time"))
            }
            None if layout.root != 0 => format!(
                "The tree has {} above.",
                counted(trace.callers_of(layout.root).count(), "more level")
            ),
            None => TreeFigure::legend(trace, layout.has_folds()),
        };

        let id = Id::unique("call tree");
        let response = ui.interact(rect, id, figure_sense(ui, self.scale.is_some()));
        response.widget_info(|| {
            let words =
                format!("The call tree: each call stands under its caller, from {} down.", trace.label(0));
            WidgetInfo::labeled(Role::Figure, true, words)
        });
        let fitting =
            ((rect.size() - MARGIN) / layout.size).min_elem().clamp(least_scale, LARGEST_FITTED_SCALE);
        let mut scale = self.scale.unwrap_or(fitting);
        let (mut factor, mut pivot) = (1.0, rect.size() / 2.0);
        if let Some(pointer) = zoom_pivot(ui, &response) {
            (factor, pivot) = (wheel_zoom(ui), pointer - rect.min);
        }
        match zoom_buttons(ui, footer.cut_left(if form == Form::Phone { 0.0 } else { 90.0 }), "tree") {
            Some(Zoom::By(by)) => factor = by,
            Some(Zoom::Fit) => (scale, self.scale) = (fitting, None),
            None => {}
        }
        if factor != 1.0 {
            let zoomed = (scale * factor).clamp(fitting, LARGEST_SCALE);
            self.offset = pivot - (pivot - self.offset) * zoomed / scale;
            (scale, self.scale) = (zoomed, Some(zoomed).filter(|&zoomed| zoomed > fitting));
        }
        soft_text(ui, footer.with_min_y(footer.top() + 2.0), &caption, SMALL);
        self.offset += response.drag_delta();
        if self.followed.replace((step, rect.size())) != Some((step, rect.size()))
            && let Some(node) = layout.nodes.iter().find(|node| node.call == current)
        {
            self.offset = brought_into_sight(self.offset, node.rect * scale, rect.size());
        }
        self.offset = keep_in_view(self.offset, layout.size * scale, rect.size());

        let transform = TSTransform::new(rect.min.to_vec2() + self.offset, scale);
        let figure = TreeFigure {
            trace,
            layout,
            step,
            current: Some(current),
            twins,
            shows_values: !self.hides_values,
            shows_future: true,
            transform,
            viewport: rect,
            palette,
        };
        let mut drawing = Drawing::default();
        figure.draw(&mut drawing);
        paint(ui, id, drawing, None);
        if let Some(pointer) = response.interact_pointer_pos().filter(|_| response.clicked()) {
            let node = figure.node_at(pointer);
            self.selected = node.map(|node| node.call);
            self.opened = node.filter(|node| node.is_folded).map(|node| (node.call, step)).or(self.opened);
            ui.ctx().request_repaint();
        }
    }
}

/// Moves as little as keeps the node in the middle part of the view.
fn brought_into_sight(offset: Vec2, node: Rect, view: Vec2) -> Vec2 {
    let middle = Rect::from_min_size(egui::Pos2::ZERO, view).shrink2(view * vec2(0.3, 0.35));
    let centre = node.center() + offset;
    offset + (middle.clamp(centre) - centre)
}

/// A tree that fits is centred. A larger one cannot be dragged out of sight.
fn keep_in_view(offset: Vec2, tree: Vec2, view: Vec2) -> Vec2 {
    let along = |offset: f32, spare: f32| if spare >= 0.0 { spare / 2.0 } else { offset.clamp(spare, 0.0) };
    vec2(along(offset.x, view.x - tree.x), along(offset.y, view.y - tree.y))
}
