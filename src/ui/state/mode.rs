use super::command::Command;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Mode {
    #[default]
    Explore,
    Lesson,
    Play,
    Practice,
}

impl Mode {
    pub const ALL: [Self; 4] = [Self::Explore, Self::Lesson, Self::Play, Self::Practice];

    pub fn command(self) -> Command {
        match self {
            Self::Explore => Command::Explore,
            Self::Lesson => Command::Lesson,
            Self::Play => Command::Play,
            Self::Practice => Command::Practice,
        }
    }
}
