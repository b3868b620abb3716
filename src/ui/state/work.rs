use super::settings::Settings;
use crate::game::Row;
use crate::marking::exercises::ASSIGNMENTS;
use crate::platform;
use crate::text::grouped;
use crate::workspace::notebook::Notebook;
use crate::workspace::{Edit, Event, Workspace};

/// All that belongs to the user, and is kept from one start to the next.
pub struct Work {
    pub workspace: Workspace,
    pub notebook: Notebook,
    pub settings: Settings,
}

#[derive(Debug, thiserror::Error)]
#[error(
    "Here a row holds up to {} piles. The desktop app takes {}.",
    grouped(platform::MOST_PILES),
    grouped(Row::MOST_PILES)
)]
pub struct TooLongForHere;

/// A platform may take fewer piles than a row holds.
pub fn check_length(row: &Row) -> Result<(), TooLongForHere> {
    if row.len() > platform::MOST_PILES { Err(TooLongForHere) } else { Ok(()) }
}

impl Work {
    pub fn new(settings: Settings) -> Self {
        let (learning, mut notebook) = (&settings.learning, Notebook::default());
        notebook.page = ASSIGNMENTS.iter().position(|each| each.id == learning.assignment).unwrap_or(0);
        let workspace = Workspace::new(learning.step(), learning.attempts.clone());
        Self { workspace, notebook, settings }
    }

    /// If nothing has changed, it says why.
    pub fn apply(&mut self, event: Event) -> Result<(), String> {
        if let Event::Edit(Edit::Row(row), _) = &event {
            check_length(row).map_err(|limit| limit.to_string())?;
        }
        let outcome = self.workspace.apply(event);
        self.settings.learning.follow(self.workspace.desk());
        outcome.map_err(|refusal| refusal.to_string())
    }

    pub fn shown_notebook(&self) -> &Notebook {
        self.workspace.class().and_then(|class| class.notebook.as_ref()).unwrap_or(&self.notebook)
    }

    /// In a class, the change is scratch.
    pub fn change_notebook(&mut self, change: impl FnOnce(&mut Notebook)) {
        let mut notebook = self.shown_notebook().clone();
        change(&mut notebook);
        if self.workspace.class().is_some() {
            _ = self.workspace.apply(Event::CodeInClass(notebook));
        } else {
            self.settings.learning.assignment = notebook.assignment().id.into();
            self.notebook = notebook;
        }
    }
}
