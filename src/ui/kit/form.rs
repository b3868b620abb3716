/// What the window is being used as. Every layout is a function of this and of its room.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Form {
    Desk,
    Projector,
    /// Or any other narrow window. It has one column, which scrolls.
    Phone,
}

impl Form {
    pub const fn control_height(self) -> f32 {
        match self {
            Self::Desk | Self::Projector => 28.0,
            Self::Phone => 44.0,
        }
    }
}
