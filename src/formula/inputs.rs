//! What a formula is worked out on, and other inputs of the same shape.

use itertools::Itertools;
use rustc_hash::FxHashMap;

use super::program::Formula;
use super::syntax::Data;
use super::value::{Kind, Value};
use crate::game::Row;
use crate::solver::Seeded;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Inputs {
    pub row: Row,
    /// One for each of the formula's inputs.
    pub values: Vec<Data>,
}

impl Formula {
    /// Those that are typed, with a row.
    pub fn inputs_with(&self, row: &Row) -> Inputs {
        Inputs { row: row.clone(), values: self.inputs.iter().map(|input| input.data.clone()).collect() }
    }

    /// The inputs that are lists of numbers with one for each pile, by their places.
    pub fn lists_beside(&self, row: &Row) -> Vec<usize> {
        let is_beside = |data: &Data| data.numbers().is_some_and(|numbers| numbers.len() == row.len());
        let has_piles = self.reads_piles && !row.is_empty();
        self.inputs.iter().positions(|input| has_piles && is_beside(&input.data)).collect()
    }

    /// Whoever copies `n` from a book may mean the length of a list, and not that of a row which they never read.
    pub fn doubt_about_n(&self, piles: usize) -> Option<String> {
        let mut lists = self.inputs.iter().filter(|input| input.data.len() > 0);
        let name = &lists.clone().next()?.name;
        let is_doubtful = self.needs_row && !self.reads_piles && lists.all(|list| list.data.len() != piles);
        is_doubtful.then(|| {
            format!("n is {piles}, the length of the row. For that of {name}, add the line: n = len({name}).")
        })
    }

    /// Whether a number that was typed as something else is 0 in these.
    pub fn has_a_number_at_zero(&self, inputs: &Inputs) -> bool {
        let zero = Data::One(0.into());
        inputs.values.iter().zip(&self.inputs).any(|(own, typed)| *own == zero && typed.data != zero)
    }

    /// Its text with other inputs. Those that stay are left as they were typed.
    pub fn text_with(&self, values: &[Data]) -> String {
        let mut text = self.text.clone();
        for (input, data) in self.inputs.iter().zip(values).rev().filter(|(input, data)| input.data != **data)
        {
            text.replace_range(input.span.clone(), &data.to_string());
        }
        text
    }

    /// `x = "ABC"; y = "BA"`.
    pub fn statements_of(&self, values: &[Data]) -> String {
        self.inputs.iter().zip(values).map(|(input, data)| format!("{} = {data}", input.name)).join("; ")
    }
}

impl Inputs {
    /// The row comes first, as a list like any other.
    fn all(&self) -> Vec<Data> {
        let row = Data::List(self.row.iter().map(|&pile| Data::One(pile.into())).collect());
        [row].into_iter().chain(self.values.iter().cloned()).collect()
    }

    fn from_all(mut all: Vec<Data>) -> Self {
        let piles = all.remove(0).leaves().iter().filter_map(|pile| pile.number()).collect();
        Self { row: Row::from_valid(piles), values: all }
    }

    /// Others with the same lengths and numbers. A list keeps the span of its values, and a word its letters.
    pub fn shuffled(&self, seeded: &mut Seeded) -> Self {
        let vary = |data: &Data| match data.redrawn(seeded, &mut |_, data, _| data.len()) {
            _ if matches!(data, Data::One(_)) => data.clone(),
            other => other,
        };
        Self::from_all(self.all().iter().map(vary).collect()).ordered_like(self)
    }

    /// Prices that were `typed` in rising order are meant to rise, and a falling list to fall.
    pub fn ordered_like(&self, typed: &Self) -> Self {
        let order = |(data, typed): (Data, Data)| match (data, typed.direction()) {
            (Data::List(items), Some(sign)) => Data::List(
                items.into_iter().sorted_by_key(|item| sign * i128::from(item.leaves()[0].bits)).collect(),
            ),
            (other, _) => other,
        };
        Self::from_all(self.all().into_iter().zip(typed.all()).map(order).collect())
    }

    /// Others with lengths from 1 to `size`, and numbers that grow with it. Lists of one length stay so.
    pub fn resized(&self, size: usize, seeded: &mut Seeded) -> Self {
        let (all, mut lengths) = (self.all(), FxHashMap::default());
        let longest = self.values.iter().map(Data::len).chain([self.row.len(), 4]).max().unwrap_or(1);
        let vary = |(input, data): (usize, &Data)| match data {
            _ if let Some(number) = data.number() => {
                let scaled = number.saturating_mul(size as i64) / longest.min(12) as i64;
                // Some stay as large as typed, so that a number also comes to exceed the lengths.
                let is_kept = scaled.unsigned_abs() < number.unsigned_abs() && seeded.below(3) == 0;
                let reach = if is_kept { number } else { scaled };
                Data::One(between(0, if reach == 0 { number.signum() } else { reach }, seeded).into())
            }
            _ => data.redrawn(seeded, &mut |depth, data, seeded| {
                // The rows of a grid share a length, but two words need not.
                let own = (depth > 0 || matches!(data, Data::Word(_))).then_some((input, depth));
                let draw = || size.max(1) - seeded.below(size.div_ceil(2));
                *lengths.entry((own, data.len())).or_insert_with(draw)
            }),
        };
        Self::from_all(all.iter().enumerate().map(vary).collect())
    }

    /// Inputs that are a little simpler, the greatest simplifications first. None is empty, and
    /// the values stay within the span of those `typed`.
    pub fn simpler(&self, typed: &Self) -> Vec<Self> {
        let (all, typed) = (self.all(), typed.all());
        let mut simpler = Vec::new();
        for (input, data) in all.iter().enumerate() {
            let is_list = |other: usize| matches!(all[other], Data::List(_));
            let is_tied = |other: usize| {
                other == input || is_list(input) && is_list(other) && typed[other].len() == typed[input].len()
            };
            for place in (0..data.len()).filter(|_| data.len() > 1 && !(0..input).any(is_tied)) {
                let cut = |(other, data): (usize, &Data)| {
                    if is_tied(other) { data.without(place) } else { data.clone() }
                };
                simpler.push(all.iter().enumerate().map(cut).collect());
            }
        }
        for (input, data) in all.iter().enumerate() {
            let least = typed[input].leaves().iter().filter_map(|leaf| leaf.number()).min();
            let floor = least.filter(|_| data.len() > 0).unwrap_or(0).max(0);
            simpler.extend(with_one_smaller(&all, input, floor));
        }
        simpler.into_iter().map(Self::from_all).collect()
    }
}

/// What the values of an input are drawn from.
struct Pool {
    span: (i64, i64),
    letters: Vec<char>,
}

/// Is told the depth of a list or a word, and says how long it is to be.
type Length<'a> = &'a mut dyn FnMut(usize, &Data, &mut Seeded) -> usize;

/// `all`, once for each way to make the one at `place` smaller.
fn with_one_smaller(all: &[Data], place: usize, floor: i64) -> impl Iterator<Item = Vec<Data>> {
    let others = all[place].smaller(floor).into_iter();
    others.map(move |other| [&all[..place], &[other], &all[place + 1..]].concat())
}

fn between(one: i64, other: i64, seeded: &mut Seeded) -> i64 {
    let count = one.abs_diff(other).min(u32::MAX as u64 - 1) + 1;
    one.min(other) + seeded.below(count as usize) as i64
}

impl Data {
    /// A number has none.
    pub fn len(&self) -> usize {
        match self {
            Self::One(_) => 0,
            Self::Word(word) => word.chars().count(),
            Self::List(items) => items.len(),
        }
    }

    fn leaves(&self) -> Vec<Value> {
        match self {
            Self::One(value) => vec![*value],
            Self::Word(word) => word.chars().map(Value::from).collect(),
            Self::List(items) => items.iter().flat_map(Self::leaves).collect(),
        }
    }

    fn number(&self) -> Option<i64> {
        if let Self::One(value) = self { value.strict_number() } else { None }
    }

    /// Of a list that has nothing else.
    fn numbers(&self) -> Option<Vec<i64>> {
        if let Self::List(items) = self { items.iter().map(Self::number).collect() } else { None }
    }

    /// 1 for a list of numbers that rises, and −1 for one that falls. Two numbers are too few to tell.
    fn direction(&self) -> Option<i128> {
        let numbers = self.numbers().filter(|all| all.len() > 2)?;
        [1, -1].into_iter().find(|sign| numbers.is_sorted_by_key(|&number| sign * i128::from(number)))
    }

    /// Another with values like its own.
    fn redrawn(&self, seeded: &mut Seeded, length: Length<'_>) -> Self {
        let leaves = self.leaves();
        let span = leaves.iter().filter_map(|leaf| leaf.strict_number()).minmax().into_option();
        let letters = leaves.iter().filter_map(|leaf| leaf.letter()).unique().collect();
        self.redrawn_from(&Pool { span: span.unwrap_or((0, 0)), letters }, 0, seeded, length)
    }

    fn redrawn_from(&self, pool: &Pool, depth: usize, seeded: &mut Seeded, length: Length<'_>) -> Self {
        let Pool { span: (low, high), letters } = pool;
        // What is deeper than a grid keeps its lengths, which would multiply.
        let count = if self.len() == 0 || depth > 1 { self.len() } else { length(depth, self, seeded) };
        match self {
            Self::One(value) if value.kind == Kind::Number => Self::One(between(*low, *high, seeded).into()),
            Self::One(value) if value.kind == Kind::Truth => Self::One((seeded.below(2) == 1).into()),
            Self::One(_) => self.clone(),
            Self::Word(_) => Self::Word((0..count).map(|_| letters[seeded.below(letters.len())]).collect()),
            Self::List(items) => {
                let models = items.iter().cycle().take(count);
                Self::List(models.map(|item| item.redrawn_from(pool, depth + 1, seeded, length)).collect())
            }
        }
    }

    fn without(&self, place: usize) -> Self {
        let is_kept = |other: &usize| *other != place;
        match self {
            Self::One(_) => self.clone(),
            Self::Word(word) => {
                Self::Word((0..).zip(word.chars()).filter(|(at, _)| is_kept(at)).map(|pair| pair.1).collect())
            }
            Self::List(items) => {
                Self::List((0..items.len()).filter(is_kept).map(|at| items[at].clone()).collect())
            }
        }
    }

    /// With a column of a grid cut, or one number nearer to `floor`.
    fn smaller(&self, floor: i64) -> Vec<Self> {
        match self {
            _ if let Some(number) = self.number().filter(|&number| number != floor) => {
                let nearer = [floor, number.midpoint(floor), number + if number < floor { 1 } else { -1 }];
                let others = nearer.into_iter().filter(|&other| other != number).dedup();
                others.map(|other| Self::One(other.into())).collect()
            }
            Self::List(items) => {
                let width = items.iter().map(Self::len).min().filter(|&width| width > 1).unwrap_or(0);
                let narrower = (0..width).map(|column| items.iter().map(|row| row.without(column)).collect());
                let lower = (0..items.len()).flat_map(|place| with_one_smaller(items, place, floor));
                narrower.chain(lower).map(Self::List).collect()
            }
            _ => Vec::new(),
        }
    }
}
