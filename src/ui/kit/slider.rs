//! Controls that are dragged sideways, and leave a swipe up or down to the page.

use egui::accesskit::{Action, ActionData};
use egui::{Id, Rect, Response, Stroke, Ui, WidgetInfo, pos2, remap_clamp};

use super::theme;
use super::zoom::figure_sense;

const KNOB_RADIUS: f32 = 8.0;

/// Where a control that senses by [`figure_sense`] has been clicked, or is being dragged to.
pub fn dragged_to(ui: &Ui, control: &Response) -> Option<f32> {
    let slid = ui.input(|input| {
        let (from, to) = (input.pointer.press_origin()?, input.pointer.interact_pos()?);
        let is_sideways = input.pointer.is_decidedly_dragging() && (to - from).x.abs() > (to - from).y.abs();
        (is_sideways && control.rect.contains(from)).then_some(to)
    });
    let pointed = control.interact_pointer_pos().filter(|_| control.clicked() || control.dragged());
    pointed.or(slid.filter(|_| control.contains_pointer())).map(|place| place.x)
}

/// Returns the step, from 0 to `last`, that the user has moved it to.
pub fn step_slider(ui: &Ui, rect: Rect, step: usize, last: usize) -> Option<usize> {
    let response = ui.interact(rect, ui.scope_id().with("slider"), figure_sense(ui, false));
    response.widget_info(|| WidgetInfo::slider(true, step as f64, "Step"));
    ui.ctx().accesskit_node_builder(response.id, |node| {
        node.set_max_numeric_value(last as f64);
        [Action::SetValue, Action::Increment, Action::Decrement]
            .into_iter()
            .for_each(|action| node.add_action(action));
    });
    let rail = rect.x_range().shrink(KNOB_RADIUS + 1.0);
    let (xs, steps) = (f64::from(rail.min)..=f64::from(rail.max), 0.0..=last.max(1) as f64);
    let moved = dragged_to(ui, &response)
        .map(|x| (remap_clamp(x.into(), xs.clone(), steps.clone()).round() as usize).min(last))
        .or_else(|| asked_by_screen_reader(ui, response.id, step).map(|step| step.min(last)));

    let knob = remap_clamp(moved.unwrap_or(step) as f64, steps, xs) as f32;
    let [start, knob, end] = [rail.min, knob, rail.max].map(|x| pos2(x, rect.center().y));
    let (palette, look) = (theme::palette(ui), ui.style().interact(&response));
    ui.painter().line_segment([knob, end], Stroke::new(6.0, palette.border));
    ui.painter().line_segment([start, knob], Stroke::new(6.0, palette.players.first));
    ui.painter().circle(knob, KNOB_RADIUS, look.weak_bg_fill, look.fg_stroke);
    moved
}

fn asked_by_screen_reader(ui: &Ui, slider: Id, step: usize) -> Option<usize> {
    ui.input(|input| {
        let asks = |action| input.accesskit_action_requests(slider, action).last();
        match asks(Action::SetValue).and_then(|request| request.data.as_ref()) {
            Some(&ActionData::NumericValue(value)) => Some(value as usize),
            _ => asks(Action::Increment)
                .map(|_| step + 1)
                .or(asks(Action::Decrement).map(|_| step.saturating_sub(1))),
        }
    })
}
