//! Screens and figures are laid out by cutting rectangles, so that nothing moves when a number changes.

use emath::Rect;

/// Between any two parts.
pub const GAP: f32 = 8.0;

/// Each method returns a piece of the rectangle and keeps the rest. `cut` also leaves a gap.
pub trait Cut {
    fn take_top(&mut self, height: f32) -> Rect;
    fn take_bottom(&mut self, height: f32) -> Rect;
    fn take_left(&mut self, width: f32) -> Rect;
    fn take_right(&mut self, width: f32) -> Rect;

    fn cut_top(&mut self, height: f32) -> Rect {
        let piece = self.take_top(height);
        self.take_top(GAP);
        piece
    }

    fn cut_bottom(&mut self, height: f32) -> Rect {
        let piece = self.take_bottom(height);
        self.take_bottom(GAP);
        piece
    }

    fn cut_left(&mut self, width: f32) -> Rect {
        let piece = self.take_left(width);
        self.take_left(GAP);
        piece
    }

    fn cut_right(&mut self, width: f32) -> Rect {
        let piece = self.take_right(width);
        self.take_right(GAP);
        piece
    }
}

impl Cut for Rect {
    fn take_top(&mut self, height: f32) -> Rect {
        let piece;
        (piece, *self) =
            self.split_top_bottom_at_y((self.top() + height.max(0.0).round()).min(self.bottom()));
        piece
    }

    fn take_bottom(&mut self, height: f32) -> Rect {
        let rest = self.take_top(self.height() - height);
        std::mem::replace(self, rest)
    }

    fn take_left(&mut self, width: f32) -> Rect {
        let piece;
        (piece, *self) = self.split_left_right_at_x((self.left() + width.max(0.0).round()).min(self.right()));
        piece
    }

    fn take_right(&mut self, width: f32) -> Rect {
        let rest = self.take_left(self.width() - width);
        std::mem::replace(self, rest)
    }
}
