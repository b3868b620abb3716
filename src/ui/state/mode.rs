use super::command::Command;
use crate::formats::Mode;

/// The command that switches to a mode, which also gives it its title and its key.
pub fn command_of(mode: Mode) -> Command {
    match mode {
        Mode::Explore => Command::Explore,
        Mode::Lesson => Command::Lesson,
        Mode::Play => Command::Play,
        Mode::Practice => Command::Practice,
        Mode::Code => Command::Code,
    }
}
