/// What the window is being used as. Every layout is a function of this and of its room.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Form {
    Desk,
    Projector,
}
