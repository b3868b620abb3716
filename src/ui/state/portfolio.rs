//! A student's progress and programs as one file, to carry to another browser or computer.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::learning::Learning;
use super::work::Work;
use crate::marking::exercises::ASSIGNMENTS;
use crate::teaching::lesson::STEPS;
use crate::workspace::Event;

pub const EXTENSION: &str = "progress";
const VERSION: u32 = 1;

#[derive(Serialize, Deserialize)]
pub struct Portfolio {
    version: u32,
    learning: Learning,
    /// By the id of their assignment.
    programs: BTreeMap<String, String>,
}

#[derive(Debug, thiserror::Error)]
pub enum Unreadable {
    #[error("It was not written by Save my progress, or its line {0} is damaged.")]
    Damaged(usize),
    #[error("It was saved by a newer Stone Game. Update the program to open it.")]
    Newer,
}

/// What becomes of a program that both the file and the editor hold, in different versions.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Clash {
    Ask,
    KeepMine,
    TakeTheFiles,
}

impl Portfolio {
    pub fn of(work: &Work) -> Self {
        let programs = work.notebook.written().map(|(page, text)| (ASSIGNMENTS[page].id.into(), text.into()));
        Self { version: VERSION, learning: work.settings.learning.clone(), programs: programs.collect() }
    }

    pub fn to_ron(&self) -> String {
        ron::ser::to_string_pretty(self, Default::default()).expect("numbers and strings always serialise")
    }

    pub fn from_ron(text: &str) -> Result<Self, Unreadable> {
        let own: Self = ron::from_str(text).map_err(|fault| Unreadable::Damaged(fault.span.start.line))?;
        if own.version > VERSION { Err(Unreadable::Newer) } else { Ok(own) }
    }

    /// The pages on which `work` has another program than this.
    pub fn clashes_with(&self, work: &Work) -> Vec<usize> {
        let differs = |&(page, own): &(usize, &str)| self.program(page).is_some_and(|text| text != own);
        work.notebook.written().filter(differs).map(|(page, _)| page).collect()
    }

    fn program(&self, page: usize) -> Option<&str> {
        self.programs.get(ASSIGNMENTS[page].id).map(String::as_str)
    }

    pub fn add_to(&self, work: &mut Work, clash: Clash) {
        let kept = if clash == Clash::TakeTheFiles { Vec::new() } else { self.clashes_with(work) };
        let pages = (0..ASSIGNMENTS.len()).filter(|page| !kept.contains(page));
        work.notebook.drafts.extend(pages.filter_map(|page| Some((page, self.program(page)?.into()))));
        let _ = work.apply(Event::TakeIn(self.learning.attempts.clone(), self.learning.step()));
        let (own, step) = (&mut work.settings.learning, work.workspace.desk().place().step);
        own.passed.extend(self.learning.passed.iter().cloned());
        if step > own.step() {
            own.lesson_step = STEPS[step].name.into();
        }
    }
}
