//! The user's programs: one draft for each assignment of Code.

use std::collections::BTreeMap;
use std::mem::replace;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::document::Document;
use crate::marking::exercises::{ASSIGNMENTS, Assignment};
use crate::marking::{Meaning, Model, Terms};

/// By page. One that was never written on holds its skeleton.
pub type Drafts = BTreeMap<usize, Arc<str>>;

#[derive(Clone, Default)]
pub struct Notebook {
    /// An index into the assignments.
    pub page: usize,
    pub drafts: Drafts,
    /// By page, the file that it was last read from or written to, with its text then.
    files: BTreeMap<usize, (PathBuf, Arc<str>)>,
    pub options: CheckOptions,
}

/// How programs are checked, where an assignment leaves that open.
#[derive(Clone, Default, PartialEq)]
pub struct CheckOptions {
    pub returns: Option<Meaning>,
    /// Empty unless the user has chosen one.
    pub function: String,
    pub has_negative_piles: bool,
    pub has_even_rows: bool,
}

impl CheckOptions {
    /// The task that a game sets. A formula for the game sets the game, whose mistakes have names.
    pub fn terms_on(&self, document: &Document) -> Terms {
        let Self { returns, has_negative_piles, has_even_rows, .. } = *self;
        let formula = document.formula().filter(|_| !document.is_the_game());
        let model = formula.map(|formula| Model::new(formula.clone(), document.row(), Model::LARGEST_PILE));
        Terms {
            model,
            rules: document.rules(),
            returns,
            has_negative_piles,
            has_even_rows,
            ..Terms::default()
        }
    }

    pub fn function(&self) -> Option<String> {
        Some(self.function.trim().to_owned()).filter(|name| !name.is_empty())
    }
}

/// A text for a page, and the file that holds it.
#[derive(Clone)]
pub struct Draft {
    pub page: usize,
    pub text: Arc<str>,
    pub path: Option<PathBuf>,
}

impl Notebook {
    pub fn assignment(&self) -> &'static Assignment {
        &ASSIGNMENTS[self.page]
    }

    pub fn text(&self) -> &str {
        self.text_on(self.page)
    }

    pub fn text_on(&self, page: usize) -> &str {
        self.drafts.get(&page).map_or(&ASSIGNMENTS[page].skeleton, |text| text)
    }

    /// The pages that hold more than their skeleton.
    pub fn written(&self) -> impl Iterator<Item = (usize, &str)> {
        let drafts = self.drafts.iter().map(|(&page, text)| (page, &**text));
        drafts.filter(|&(page, text)| !text.is_empty() && text != ASSIGNMENTS[page].skeleton)
    }

    pub fn path(&self) -> Option<&Path> {
        self.files.get(&self.page).map(|(path, _)| path.as_path())
    }

    /// The open page's file as it was last read or written.
    pub fn filed_text(&self) -> Option<&str> {
        self.files.get(&self.page).map(|(_, text)| &**text)
    }

    pub fn turn_to(&mut self, page: usize) {
        if replace(&mut self.page, page) != page {
            self.options.function.clear();
        }
    }

    pub fn write(&mut self, page: usize, text: Arc<str>) {
        self.drafts.insert(page, text);
    }

    pub fn replace(&mut self, draft: Draft) {
        self.options.function.clear();
        self.drafts.insert(draft.page, draft.text.clone());
        self.note_file(draft);
    }

    pub fn note_file(&mut self, Draft { page, text, path }: Draft) {
        match path {
            Some(path) => self.files.insert(page, (path, text)),
            None => self.files.remove(&page),
        };
    }
}
