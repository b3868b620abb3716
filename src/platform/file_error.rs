use std::io;
use std::path::PathBuf;

#[derive(Debug, thiserror::Error)]
pub enum FileError {
    #[error("Cannot read {}: {cause}", path.display())]
    Read { path: PathBuf, cause: io::Error },
    #[error("Cannot read standard input: {0}")]
    StandardInput(io::Error),
    #[error("Cannot write {}: {cause}", path.display())]
    Write { path: PathBuf, cause: io::Error },
    #[error("Cannot write {}: it is the file that was read. Choose another name.", .0.display())]
    OwnInput(PathBuf),
}

impl FileError {
    pub fn without_name(&self) -> String {
        match self {
            Self::Read { cause, .. } | Self::StandardInput(cause) => format!("Cannot read the file: {cause}"),
            Self::Write { cause, .. } => format!("Cannot write the file: {cause}"),
            Self::OwnInput(_) => "That is the file that was read. Choose another name.".into(),
        }
    }
}
