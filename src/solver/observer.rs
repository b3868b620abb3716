use crate::game::{PileRange, Side, Stones};

/// Watches a method work. Call counts, call trees and fill orders all come from these events.
pub trait Observer {
    /// A call begins.
    fn enter(&mut self, _range: PileRange) {}

    /// The current call has learnt what taking from a side is worth, which is passed through.
    fn weigh(&mut self, _side: Side, value: Stones) -> Stones {
        value
    }

    /// The current call ends with a value that was stored earlier, which is passed through.
    fn recall(&mut self, value: Stones) -> Stones {
        value
    }

    /// The current call ends with a value that it worked out, which is passed through.
    fn leave(&mut self, value: Stones) -> Stones {
        value
    }
}

pub struct Unobserved;

impl Observer for Unobserved {}

#[derive(Default)]
pub struct CallCounter(pub u64);

impl Observer for CallCounter {
    fn enter(&mut self, _range: PileRange) {
        self.0 += 1;
    }
}
