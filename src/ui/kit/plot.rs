use egui_plot::Plot;

/// A plot that is only looked at and clicked: no panning, no zooming and no read-out.
pub fn fixed(plot: Plot<'_>) -> Plot<'_> {
    let bare = plot.show_background(false).show_x(false).show_y(false).show_crosshair(false);
    let still = bare.allow_drag(false).allow_zoom(false).allow_scroll(false).allow_axis_zoom_drag(false);
    still.allow_boxed_zoom(false).allow_double_click_reset(false)
}
