//! The inputs, laid out for reading.

use std::ops::Range;

use super::inputs::Inputs;
use super::program::Formula;
use super::syntax::{Data, Source};
use super::value::{Kind, Value};
use crate::game::running_totals;

/// Some piles, items or letters that stand side by side. Places count from 0, however the formula does.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Items {
    pub source: Source,
    /// The row of a grid in which they are.
    pub within: Option<usize>,
    pub places: Range<usize>,
}

pub struct List {
    /// `w`, or `g[2]`.
    pub name: String,
    pub source: Source,
    pub within: Option<usize>,
    pub values: Vec<Value>,
    pub is_word: bool,
}

pub struct Store {
    /// The row is the first.
    pub lists: Vec<List>,
    pub inputs: Vec<Value>,
    pub pile_count: usize,
    /// The sum of the piles before each place.
    pub sums: Vec<i64>,
    first: i64,
}

impl Store {
    pub const ROW: Value = Value { kind: Kind::List, bits: 0 };

    pub fn new(formula: &Formula, Inputs { row, values }: &Inputs) -> Self {
        let piles = if formula.reads_piles { &row[..] } else { &[] };
        let sums = running_totals(piles.iter().copied()).collect();
        let (name, piles) = (formula.row_name.clone(), piles.iter().map(|&pile| pile.into()).collect());
        let lists = vec![List { name, source: Source::Row, within: None, values: piles, is_word: false }];
        let mut store = Self { lists, inputs: Vec::new(), pile_count: row.len(), sums, first: formula.first };
        for (place, (input, data)) in formula.inputs.iter().zip(values).enumerate() {
            let value = store.add(data, &|| input.name.clone(), Source::Input(place), None);
            store.inputs.push(value);
        }
        store
    }

    fn add(
        &mut self,
        data: &Data,
        name: &dyn Fn() -> String,
        source: Source,
        within: Option<usize>,
    ) -> Value {
        let first = self.first;
        let values = match data {
            Data::One(value) => return *value,
            Data::Word(word) => word.chars().map(Value::from).collect(),
            Data::List(items) => (items.iter().enumerate())
                .map(|(place, item)| {
                    self.add(item, &|| format!("{}[{}]", name(), first + place as i64), source, Some(place))
                })
                .collect(),
        };
        let is_word = matches!(data, Data::Word(_));
        self.lists.push(List { name: name(), source, within, values, is_word });
        Value { kind: Kind::List, bits: self.lists.len() as i64 - 1 }
    }

    #[inline]
    pub fn given(&self, source: Source) -> Value {
        if let Source::Input(input) = source { self.inputs[input] } else { Self::ROW }
    }

    #[inline]
    pub fn list(&self, value: Value) -> Option<&List> {
        (value.kind == Kind::List).then(|| &self.lists[value.bits as usize])
    }

    /// The place of `index` in a list, if it has one.
    #[inline]
    pub fn place(&self, list: &List, index: Value) -> Option<usize> {
        usize::try_from(index.number()?.checked_sub(self.first)?)
            .ok()
            .filter(|&place| place < list.values.len())
    }

    /// A word of one letter does for that letter.
    pub fn plain(&self, value: Value) -> Value {
        self.list(value)
            .filter(|list| list.is_word && list.values.len() == 1)
            .map_or(value, |word| word.values[0])
    }

    /// A list goes by its name.
    pub fn show(&self, value: Value) -> String {
        self.list(value).map_or_else(|| value.to_string(), |list| list.name.clone())
    }
}
