//! What is said about the cell in focus. It gives away nothing that the mask hides.

use itertools::Itertools;

use crate::formula::MOST_OPTIONS_KEPT;
use crate::game::Player;
use crate::table::{Cell, CellOption, Mask, Table, Working};
use crate::text::{counted, shortened};

/// No explanation has more lines than this.
pub const MOST_LINES: usize = 6;
/// More would tangle, so the other cells are only lit.
const MOST_ARROWS: usize = 2 * MOST_LINES;
/// A longer line goes without the names, which the rule beneath it has too.
const MOST_LETTERS_WITH_NAMES: usize = 36;
/// Longer names would take the table's room, only to say that the values are hidden.
const MOST_LETTERS_AFTER_A_LABEL: usize = 20;
const MOST_LETTERS_OF_A_LABEL: usize = 24;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Focus {
    pub cell: Cell,
    pub detail: Detail,
    /// The user picked the cell, so it is ringed even where it lies on the trail.
    pub is_picked: bool,
    /// The class is being asked for it, so the cells that it reads are lit.
    pub is_asked: bool,
}

/// How much is said about the cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Detail {
    Subject,
    Neighbours,
    Arithmetic,
}

pub struct Explanation {
    pub heading: String,
    pub mover: Option<Player>,
    pub lines: Vec<(String, Standing)>,
    /// The lines' formula.
    pub footnote: Option<String>,
    /// The cells that the number is worked out from.
    pub reads: Vec<(Cell, Standing)>,
    /// Further such cells, for which there is no room for a line and an arrow.
    pub also_reads: Vec<Cell>,
}

/// How an option compares with the others.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Standing {
    Best,
    Worse,
    /// The comparison is hidden, or there is nothing to compare.
    Undecided,
}

impl Explanation {
    pub fn new(table: &dyn Table, Focus { cell, detail, .. }: Focus, mask: &Mask) -> Option<Self> {
        let mut working = table.working(cell)?;
        let shows = |cell| mask.shows(table, cell);
        // The best option may be shown only once the cell and all that it reads are.
        let is_decided = shows(cell) && working.reads().all(shows);
        if !is_decided && working.too_many.is_some() {
            // A winner from further on would stand out.
            working.options.truncate(MOST_OPTIONS_KEPT);
        }
        let standing = |option: &CellOption| match option.is_best {
            _ if !is_decided || !working.has_choice() => Standing::Undecided,
            true => Standing::Best,
            false => Standing::Worse,
        };
        let shown = listed_options(&working, cell, is_decided);
        let unlisted = working.too_many.unwrap_or(working.options.len()) - shown.len();
        let listed = shown.into_iter().map(|option| (option, standing(option)));
        let listed =
            listed.chain(working.whole.iter().map(|whole| (whole, Standing::Undecided))).collect_vec();

        let (lines, footnote) = if detail == Detail::Arithmetic {
            let width = listed
                .iter()
                .map(|(option, _)| label(option).chars().count())
                .fold("right: ".len(), usize::max);
            let line = |&(option, standing): &(&CellOption, Standing)| {
                let sum = sum(option, option.reads.iter().copied().all(shows), is_decided);
                (
                    if option.label.is_empty() { sum } else { format!("{:<width$}{sum}", label(option)) },
                    standing,
                )
            };
            let footnote = match unlisted {
                0 => working.rule.clone(),
                _ => format!("and {}", counted(unlisted, "more option")),
            };
            (listed.iter().map(line).collect(), Some(footnote))
        } else {
            let value =
                table.value(cell).filter(|_| shows(cell)).map_or("?".into(), |value| value.to_string());
            let lines = table
                .subject(cell)
                .into_iter()
                .chain([format!("{}: {value}", table.game().map_or("Its value".into(), |_| table.title()))]);
            (lines.map(|line| (line, Standing::Undecided)).collect(), None)
        };

        let (mut reads, mut also_reads) = (Vec::new(), Vec::new());
        if detail >= Detail::Neighbours {
            let all = listed
                .iter()
                .flat_map(|&(option, standing)| option.reads.iter().map(move |&read| (read, standing)));
            // A cell that two options read stands as the better one does.
            let kept = all
                .clone()
                .sorted_by_key(|read| read.1)
                .unique_by(|read| read.0)
                .take(MOST_ARROWS)
                .collect_vec();
            reads = all.filter(|read| kept.contains(read)).unique_by(|read| read.0).collect();
            also_reads =
                working.reads().unique().filter(|&read| kept.iter().all(|kept| kept.0 != read)).collect();
        }
        Some(Self {
            heading: working.heading.clone(),
            mover: working.mover,
            lines,
            footnote,
            reads,
            also_reads,
        })
    }
}

fn label(option: &CellOption) -> String {
    format!("{}: ", shortened(&option.label, MOST_LETTERS_OF_A_LABEL))
}

/// `v[3] + F(2, 2) = 20 + 12 = 32`, as far as it may be known.
fn sum(option: &CellOption, knows_reads: bool, is_decided: bool) -> String {
    let CellOption { label, named, numbers, value, .. } = option;
    // A lone number is its own result.
    let result = if is_decided || knows_reads && *numbers == value.to_string() {
        value.to_string()
    } else {
        "?".into()
    };
    let has_room =
        label.is_empty() && named.chars().chain(numbers.chars()).count() <= MOST_LETTERS_WITH_NAMES;
    let stands_in = !knows_reads && (label.is_empty() || named.chars().count() <= MOST_LETTERS_AFTER_A_LABEL);
    let sides = [(named, has_room || stands_in), (numbers, knows_reads), (&result, true)];
    sides.into_iter().filter_map(|(side, is_written)| is_written.then_some(side)).dedup().join(" = ")
}

/// The options that get a line, which are the best and those that read the nearest cells.
fn listed_options(working: &Working, cell: Cell, may_show_best: bool) -> Vec<&CellOption> {
    let best = working.options.iter().position(|option| option.is_best).filter(|_| may_show_best);
    let distance = |option: &CellOption| {
        let each =
            option.reads.iter().map(|read| read.row.abs_diff(cell.row) + read.column.abs_diff(cell.column));
        each.max().unwrap_or(usize::MAX)
    };
    let by_interest = (0..working.options.len())
        .sorted_by_key(|&place| (Some(place) != best, distance(&working.options[place])));
    let room = MOST_LINES - usize::from(working.whole.is_some());
    by_interest.take(room).sorted().map(|place| &working.options[place]).collect()
}
