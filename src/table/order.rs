//! The order in which a person fills a table in.

use rustc_hash::FxHashMap;
use serde::{Deserialize, Serialize};
use std::ops::Range;

use super::cell::Cell;

/// When a cell is filled. Stage 0 has the base cases, and each later one a row, column or diagonal.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Turn {
    pub stage: usize,
    pub place: usize,
}

pub enum FillOrder {
    /// Of a triangle with this many rows. A million of them could not be listed.
    Diagonals(usize),
    Listed {
        /// What a stage is: `row`, `column`, `diagonal` or `cell`.
        noun: &'static str,
        cells: Vec<Cell>,
        /// Where each stage lies among them. A list for each would be slow to free, if there are a million.
        stages: Vec<Range<usize>>,
        /// By row and column, the stage and the place. They are narrow, since there may be a million.
        turns: FxHashMap<[u32; 2], [u32; 2]>,
    },
}

impl FillOrder {
    /// The first stage has the base cases. Each cell must come after those that it reads.
    pub fn listed(noun: &'static str, all: impl IntoIterator<Item = Vec<Cell>>) -> Self {
        let (mut cells, mut stages, mut turns) = (Vec::new(), Vec::new(), FxHashMap::default());
        for stage in all.into_iter().filter(|stage| !stage.is_empty()) {
            let keys = stage.iter().map(|cell| [cell.row as u32, cell.column as u32]);
            turns.extend(keys.zip(0..).map(|(key, place)| (key, [stages.len() as u32, place])));
            stages.push(cells.len()..cells.len() + stage.len());
            cells.extend(stage);
        }
        Self::Listed { noun, cells, stages, turns }
    }

    pub fn noun(&self) -> &'static str {
        match self {
            Self::Diagonals(_) => "diagonal",
            Self::Listed { noun, .. } => noun,
        }
    }

    pub fn stages(&self) -> usize {
        match self {
            Self::Diagonals(rows) => *rows,
            Self::Listed { stages, .. } => stages.len(),
        }
    }

    pub fn stage_len(&self, stage: usize) -> usize {
        match self {
            Self::Diagonals(rows) => rows.saturating_sub(stage),
            Self::Listed { stages, .. } => stages.get(stage).map_or(0, Range::len),
        }
    }

    pub fn turn_of(&self, cell: Cell) -> Option<Turn> {
        match self {
            Self::Diagonals(rows) => {
                let stage = cell.column.checked_sub(cell.row).filter(|_| cell.column < *rows)?;
                Some(Turn { stage, place: cell.row })
            }
            Self::Listed { turns, .. } => {
                let key = [cell.row.try_into().ok()?, cell.column.try_into().ok()?];
                turns.get(&key).map(|&[stage, place]| Turn { stage: stage as usize, place: place as usize })
            }
        }
    }

    pub fn cell_at(&self, Turn { stage, place }: Turn) -> Option<Cell> {
        match self {
            Self::Diagonals(_) => (place < self.stage_len(stage)).then(|| Cell::new(place, place + stage)),
            Self::Listed { cells, stages, .. } => cells[stages.get(stage)?.clone()].get(place).copied(),
        }
    }

    /// The cell that is filled just before `turn`.
    pub fn before(&self, Turn { stage, place }: Turn) -> Option<Cell> {
        let (stage, count) =
            if place > 0 { (stage, place) } else { (stage.checked_sub(1)?, self.stage_len(stage - 1)) };
        self.cell_at(Turn { stage, place: count.checked_sub(1)? })
    }

    /// The cells that follow `turn`, or all of them.
    pub fn after(&self, turn: Option<Turn>) -> impl Iterator<Item = Cell> {
        let (first, skipped) = turn.map_or((0, 0), |turn| (turn.stage, turn.place + 1));
        (first..self.stages()).flat_map(move |stage| {
            let places = if stage == first { skipped } else { 0 }..self.stage_len(stage);
            places.filter_map(move |place| self.cell_at(Turn { stage, place }))
        })
    }

    pub fn cells(&self) -> impl Iterator<Item = Cell> {
        self.after(None)
    }

    /// How many cells there are.
    pub fn count(&self) -> u64 {
        match self {
            Self::Diagonals(rows) => *rows as u64 * (*rows as u64 + 1) / 2,
            Self::Listed { turns, .. } => turns.len() as u64,
        }
    }
}
