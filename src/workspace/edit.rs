use crate::formats::GameRecord;
use crate::formats::examples::EXAMPLES;
use crate::formula::{Data, Formula, Inputs};
use crate::game::{Row, RowError, Rules, Stones, Takes};

/// A change to the open game. One that names a pile which is no longer there changes nothing.
#[derive(Clone, Debug)]
pub enum Edit {
    Row(Row),
    SetPile {
        index: usize,
        stones: Stones,
        is_drag: bool,
    },
    InsertPile {
        index: usize,
        stones: Stones,
    },
    RemovePile(usize),
    MovePile {
        from: usize,
        to: usize,
    },
    Reverse,
    Title(String),
    Question(String),
    Notes(String),
    /// The text of a recurrence. Empty stands for the game's own.
    Formula(String),
    /// The row, and the formula's other inputs.
    Inputs(Inputs),
    /// A played line, or `None` for the optimal one.
    Line(Option<Takes>),
    Rules(Rules),
    /// Marks the cell with these indices to be asked in class, or takes its mark away.
    Asked([i64; 2]),
}

impl Edit {
    pub(super) fn apply(self, state: &GameRecord) -> Result<GameRecord, RowError> {
        let mut edited = state.clone();
        let length = state.row.len();
        match self {
            Self::Row(row) => edited.row = row,
            Self::SetPile { index, stones, .. } if index < length => {
                let mut piles = state.row.to_vec();
                piles[index] = stones;
                edited.row = Row::new(piles)?;
            }
            Self::InsertPile { index, stones } if index <= length => {
                rearrange(&mut edited, stones, |places| places.insert(index, None))?
            }
            Self::RemovePile(index) if index < length => {
                rearrange(&mut edited, 0, |places| _ = places.remove(index))?
            }
            Self::MovePile { from, to } if from.max(to) < length => rearrange(&mut edited, 0, |places| {
                let place = places.remove(from);
                places.insert(to, place);
            })?,
            Self::Reverse => rearrange(&mut edited, 0, |places| places.reverse())?,
            Self::Inputs(Inputs { row, values }) => {
                edited.row = row;
                if let Ok(formula) = Formula::read(&state.formula) {
                    edited.formula = formula.text_with(&values);
                }
            }
            Self::Title(title) => edited.title = title,
            Self::Question(question) => edited.question = question,
            Self::Notes(notes) => edited.notes = notes,
            Self::Formula(formula) => edited.formula = formula,
            Self::Asked(cell) if state.asked.contains(&cell) => edited.asked.retain(|&other| other != cell),
            Self::Asked(cell) => edited.asked.push(cell),
            Self::Rules(rules) => edited.rules = rules,
            Self::Line(line) => {
                edited.step = line.as_ref().map_or(0, |line| line.len());
                edited.line = line;
            }
            Self::SetPile { .. } | Self::InsertPile { .. } | Self::RemovePile(_) | Self::MovePile { .. } => {}
        }
        if edited.row != state.row || edited.rules != state.rules {
            edited.line = None;
        }
        if !edited.is_same_problem(state) {
            // An example's words are about its own game. The user's own are theirs to change.
            for example in EXAMPLES.iter().filter(|example| example.is_same_problem(state)) {
                for (words, examples) in [
                    (&mut edited.title, &example.title),
                    (&mut edited.question, &example.question),
                    (&mut edited.notes, &example.notes),
                ] {
                    if words == examples {
                        words.clear();
                    }
                }
            }
        }
        Ok(edited)
    }
}

/// Changes the order of the piles, and with them that of every list that is as long as the row.
/// `change` is given their places, and an empty place is a new pile of `stones`.
fn rearrange(
    game: &mut GameRecord,
    stones: Stones,
    change: impl FnOnce(&mut Vec<Option<usize>>),
) -> Result<(), RowError> {
    let mut places: Vec<_> = (0..game.row.len()).map(Some).collect();
    change(&mut places);
    if let Ok(formula) = Formula::read(&game.formula) {
        let mut inputs = formula.inputs_with(&game.row);
        for number in formula.lists_beside(&game.row) {
            let Data::List(items) = &mut inputs.values[number] else { continue };
            // A new item is a copy of the one before it.
            let item =
                |(new, old): (usize, &Option<usize>)| items[old.unwrap_or(new.saturating_sub(1))].clone();
            *items = places.iter().enumerate().map(item).collect();
        }
        game.formula = formula.text_with(&inputs.values);
    }
    game.row = Row::new(places.iter().map(|place| place.map_or(stones, |place| game.row[place])).collect())?;
    Ok(())
}
