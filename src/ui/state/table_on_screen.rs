use egui::{Context, Id};

use crate::solver::Reading;
use crate::table::{Cell, Mask};

/// How the table on the screen looks, so that an export can start from that.
#[derive(Clone)]
pub struct TableOnScreen {
    /// Nothing for a formula's table.
    pub reading: Option<Reading>,
    pub mask: Mask,
    /// The cell that the user has picked, or is being asked for, if its arithmetic shows.
    pub picked: Option<Cell>,
}

impl TableOnScreen {
    /// Whatever draws a table of the open row calls this, without knowing who wants it.
    pub fn record(self, context: &Context) {
        context.data_mut(|data| data.insert_temp(Id::unique("table on screen"), Some(self)));
    }

    /// What was recorded since the last call.
    pub fn take(context: &Context) -> Option<Self> {
        context.data_mut(|data| data.remove_temp::<Option<Self>>(Id::unique("table on screen"))).flatten()
    }
}
