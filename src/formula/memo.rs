//! The subproblems that have been met, in the order in which they were first asked for.

use rustc_hash::FxHashMap;

use super::program::Subproblem;
use super::value::Value;

/// Neighbours share a page, so that most look-ups touch memory that was just used.
const PAGE: usize = 8;
const EMPTY: u32 = u32::MAX;

pub struct Entry {
    pub subproblem: Subproblem,
    pub value: Value,
    /// The calls that it would take with no memo, its own included.
    pub calls: f64,
    /// Its place in the order of finishing, from 1. It is 0 while it waits, and for good if it fails.
    pub finished: u32,
    pub line: u32,
}

#[derive(Default)]
pub struct Memo {
    pub entries: Vec<Entry>,
    page_of: FxHashMap<Subproblem, u32>,
    pages: Vec<[u32; PAGE]>,
    finished: u32,
}

/// The first subproblem of its page, and its own place there.
#[inline(always)]
fn paged(Subproblem { function, indices: [i, j, k] }: Subproblem, arity: usize) -> (Subproblem, usize) {
    let place = if arity < 2 { i } else { j } & (PAGE as i64 - 1);
    let indices = if arity < 2 { [i - place, j, k] } else { [i, j - place, k] };
    (Subproblem { function, indices }, place as usize)
}

impl Memo {
    #[inline(always)]
    pub fn find(&self, subproblem: Subproblem, arity: usize) -> Option<usize> {
        let (first, place) = paged(subproblem, arity);
        let entry = self.pages[*self.page_of.get(&first)? as usize][place];
        (entry != EMPTY).then_some(entry as usize)
    }

    #[inline(always)]
    pub fn begin(&mut self, subproblem: Subproblem, arity: usize) -> usize {
        let (first, place) = paged(subproblem, arity);
        let page = self.page_of.get(&first).copied().unwrap_or_else(|| self.add_page(first));
        self.pages[page as usize][place] = self.entries.len() as u32;
        self.entries.push(Entry { subproblem, value: 0.into(), calls: 0.0, finished: 0, line: 0 });
        self.entries.len() - 1
    }

    #[cold]
    fn add_page(&mut self, first: Subproblem) -> u32 {
        let page = self.pages.len() as u32;
        self.pages.push([EMPTY; PAGE]);
        self.page_of.insert(first, page);
        page
    }

    #[inline]
    pub fn finish(&mut self, entry: usize, value: Value, line: usize, calls: f64) {
        self.finished += 1;
        let entry = &mut self.entries[entry];
        (entry.value, entry.line, entry.calls, entry.finished) = (value, line as u32, calls, self.finished);
    }
}
