//! A program's run, recorded so that it can be stepped in both directions.

use std::collections::HashSet;

use itertools::Itertools;

use super::{Program, work};
use crate::game::{PileRange, Player, Row, Side, Stones};
use crate::solver::{Method, Observer};
use crate::table::{Cell, Mask};
use crate::text::counted;

#[derive(Clone, Copy, Debug, Default)]
pub struct Call {
    pub range: PileRange,
    pub value: Stones,
    pub parent: Option<usize>,
    /// One past its last descendant. Calls are numbered in the order in which they begin.
    pub subtree_end: usize,
    pub is_memo_hit: bool,
    /// The same piles were asked about before.
    pub is_repeat: bool,
    pub entered_at: usize,
    pub returned_at: usize,
    /// What each side is worth, and the step at which the call learns it.
    weighed: [Option<(Stones, usize)>; 2],
}

/// What a call is doing at one step.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Phase {
    Enter,
    /// It has just learnt what taking from this side is worth.
    Weigh(Side),
    Return,
}

/// The work done up to some step.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Tally {
    pub calls: usize,
    pub repeats: usize,
    pub entries: usize,
    /// The calls that plain recursion would have made below the memo hits.
    pub saved: u128,
}

pub struct Trace {
    pub program: Program,
    pub row: Row,
    pub calls: Vec<Call>,
    steps: Vec<(usize, Phase)>,
    pub steps_that_solve_a_range: Vec<usize>,
}

struct Recorder {
    trace: Trace,
    current: Option<usize>,
    seen: HashSet<PileRange>,
}

impl Recorder {
    fn finish_call(&mut self, value: Stones, is_memo_hit: bool) -> Stones {
        let Trace { program, calls, steps, .. } = &mut self.trace;
        let Some(index) = self.current else { return value };
        // A call that makes no calls is one step, and a look into the table is none.
        if steps.last() == Some(&(index, Phase::Enter)) {
            steps.pop();
        }
        calls[index] =
            Call { value, is_memo_hit, subtree_end: calls.len(), returned_at: steps.len(), ..calls[index] };
        if !(program.method() == Method::Table && is_memo_hit) {
            steps.push((index, Phase::Return));
        }
        self.current = calls[index].parent;
        value
    }
}

impl Observer for Recorder {
    fn enter(&mut self, range: PileRange) {
        let twin = self.trace.first_twin_of(range);
        let Trace { program, calls, steps, .. } = &mut self.trace;
        let parent = self.current.replace(calls.len());
        let entered_at = steps.len();
        if program.method() != Method::Table {
            steps.push((calls.len(), Phase::Enter));
        }
        // The wrong attempts come before the lesson speaks of repeats.
        let is_repeat = !program.is_wrong() && !range.is_empty() && !self.seen.insert(twin);
        calls.push(Call { range, parent, is_repeat, entered_at, ..Call::default() });
    }

    fn weigh(&mut self, side: Side, value: Stones) -> Stones {
        if let Some(call) = self.current {
            self.trace.calls[call].weighed[side as usize] = Some((value, self.trace.steps.len()));
            self.trace.steps.push((call, Phase::Weigh(side)));
        }
        value
    }

    fn recall(&mut self, value: Stones) -> Stones {
        self.finish_call(value, true)
    }

    fn leave(&mut self, value: Stones) -> Stones {
        self.finish_call(value, false)
    }
}

/// What a run would need, on a row that is too long to record.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error(
    "On {} this would take {}. It can be shown step by step on up to {} piles.",
    counted(piles, "pile"), work::in_words(program.method(), *piles), program.most_piles()
)]
pub struct TooLongToTrace {
    program: Program,
    piles: usize,
}

impl Trace {
    pub fn record(program: Program, row: &Row) -> Result<Self, TooLongToTrace> {
        if row.len() > program.most_piles() {
            return Err(TooLongToTrace { program, piles: row.len() });
        }
        let trace = Self {
            program,
            row: row.clone(),
            calls: Vec::new(),
            steps: Vec::new(),
            steps_that_solve_a_range: Vec::new(),
        };
        let mut recorder = Recorder { trace, current: None, seen: HashSet::new() };
        program.run(row, &mut recorder);
        let mut trace = recorder.trace;
        let solves =
            |&(call, phase): &(usize, Phase)| phase == Phase::Return && !trace.calls[call].range.is_empty();
        trace.steps_that_solve_a_range = trace.steps.iter().positions(solves).collect();
        Ok(trace)
    }

    /// The first range that looks the same to the program.
    fn first_twin_of(&self, range: PileRange) -> PileRange {
        if !self.program.takes_slices() || range.is_empty() {
            return range;
        }
        let start = self.row.windows(range.len()).position(|piles| piles == self.row.piles_in(range));
        start.map_or(range, |start| PileRange::from_indices(start..start + range.len()))
    }

    /// How many calls have begun by `step`.
    pub(super) fn calls_begun_by(&self, step: usize) -> usize {
        self.calls.partition_point(|call| call.entered_at <= step)
    }

    pub fn last_step(&self) -> usize {
        self.steps.len().saturating_sub(1)
    }

    /// The call at work at `step`. Only the table of the empty row has none.
    pub fn at(&self, step: usize) -> Option<(usize, Phase)> {
        self.steps.get(step).copied()
    }

    /// What the program gives for the whole row.
    pub fn result(&self) -> Stones {
        self.at(self.last_step()).map_or(0, |(call, _)| self.calls[call].value)
    }

    pub fn mover(&self, call: usize) -> Player {
        Player::at_step(self.row.len() - self.calls[call].range.len())
    }

    pub fn total(&self, call: usize) -> Stones {
        self.row.piles_in(self.calls[call].range).iter().sum()
    }

    /// What taking from `side` is worth to a call, once it is known by `step`.
    pub fn option(&self, call: usize, side: Side, step: usize) -> Option<Stones> {
        let (value, known_at) = self.calls[call].weighed[side as usize]?;
        (known_at <= step).then_some(value)
    }

    /// The ranges whose value has been worked out by `step`, in the order of filling.
    pub fn filled(&self, step: usize) -> impl Iterator<Item = PileRange> {
        let returns = self.steps.iter().take(step + 1).filter(|(_, phase)| *phase == Phase::Return);
        returns.map(|&(call, _)| self.calls[call]).filter(Call::is_worked_out).map(|call| call.range)
    }

    pub fn mask(&self, step: usize) -> Mask {
        self.filled(step).filter_map(Cell::of).collect()
    }

    pub fn tally(&self, step: usize) -> Tally {
        let mut tally = Tally { calls: self.calls_begun_by(step), ..Tally::default() };
        for call in &self.calls[..tally.calls] {
            tally.repeats += usize::from(call.is_repeat);
            tally.entries += usize::from(call.is_worked_out() && call.returned_at <= step);
            if call.is_memo_hit && self.program.method() == Method::Memo {
                tally.saved += (2 << call.range.len()) - 2;
            }
        }
        tally
    }
}

impl Call {
    fn is_worked_out(&self) -> bool {
        !self.is_memo_hit && !self.range.is_empty()
    }
}
