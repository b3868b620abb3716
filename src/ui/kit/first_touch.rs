//! Lets the very first swipe scroll.
//!
//! egui's scroll areas take a drag only once a touch has been seen, which is a frame too late for that
//! touch itself. So it waits a frame, behind one that does nothing.

use std::mem::replace;

use egui::{Context, Event, Plugin, RawInput, TouchPhase};

#[derive(Default)]
pub struct FirstTouch {
    held_back: Vec<Event>,
}

impl Plugin for FirstTouch {
    fn debug_name(&self) -> &'static str {
        "first touch"
    }

    fn input_hook(&mut self, context: &Context, input: &mut RawInput) {
        input.events.splice(..0, self.held_back.drain(..));
        let touch = input.events.iter().find(|event| matches!(event, Event::Touch { .. }));
        if let Some(&Event::Touch { device_id, id, pos, force, .. }) = touch
            && !context.input(|input| input.has_touch_screen())
        {
            let cancelled = Event::Touch { device_id, id, phase: TouchPhase::Cancel, pos, force };
            self.held_back = replace(&mut input.events, vec![cancelled]);
            context.request_repaint();
        }
    }
}
