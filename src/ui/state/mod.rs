//! What the parts of the window say to each other, and the state that they share.

pub mod command;
pub mod learning;
pub mod mode;
pub mod notebook;
mod offer;
pub mod remark;
pub mod request;
pub mod scene;
pub mod settings;
pub mod sight;
pub mod workspace;
