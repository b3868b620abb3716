//! What a task asks for, and what it promises.

use itertools::Itertools;
use std::sync::Arc;

use super::meaning::Meaning;
use super::question::{Case, Question};
use crate::formula::{Data, Formula, Inputs};
use crate::game::{Reach, Row, Rules, Stones};
use crate::teaching::wording::rule_words::rules_in_words;
use crate::text::grouped;

#[derive(Clone, Debug, PartialEq)]
pub struct Terms {
    pub rules: Rules,
    /// If none is given, it is the one that fits most of the answers.
    pub returns: Option<Meaning>,
    pub has_negative_piles: bool,
    /// With a model, whether its numbers may be 0.
    pub has_empty_piles: bool,
    pub has_even_rows: bool,
    pub largest_pile: Stones,
    pub most_piles: usize,
    /// With one, programs are held to its answer, and not to the game.
    pub model: Option<Model>,
}

/// The teacher's formula, with the inputs that all others are shaped after.
#[derive(Clone, Debug)]
pub struct Model {
    pub formula: Arc<Formula>,
    pub inputs: Inputs,
}

impl PartialEq for Model {
    fn eq(&self, other: &Self) -> bool {
        (&self.formula.text, &self.inputs) == (&other.formula.text, &other.inputs)
    }
}

impl Model {
    /// Small, since a formula may have a subproblem for every sum of piles.
    pub const LARGEST_PILE: Stones = 20;

    /// With no row it makes one up, of piles from 1 to `largest`, that is as long as the first list.
    pub fn new(formula: Arc<Formula>, row: &Row, largest: Stones) -> Self {
        let list = formula.inputs.iter().find(|input| matches!(input.data, Data::List(_)));
        let length = list.map_or(6, |input| input.data.len().max(2));
        let made_up = [largest, 1, (largest + 1) / 2].into_iter().cycle().take(length).collect();
        let row = match row.len() {
            _ if !formula.needs_row => Row::default(),
            0 => Row::from_valid(made_up),
            _ => row.clone(),
        };
        Self { inputs: formula.inputs_with(&row), formula }
    }

    /// The start of a student's Python, with the parameters that it is given.
    pub fn python_skeleton(&self) -> String {
        let parameters = self.question().named().into_iter().map(|(name, _)| name).join(", ");
        format!("def solve({parameters}):\n    # Return the answer.\n    return 0\n")
    }

    /// The start of a student's recurrence, with the inputs and none of the teacher's lines.
    pub fn formula_skeleton(&self) -> String {
        let Formula { first, row_name, reads_piles, inputs, .. } = &*self.formula;
        let opening = [(*first == 1, "count from 1".into()), (*reads_piles, format!("piles {row_name}"))];
        let opening = opening.into_iter().filter_map(|(is_needed, line)| is_needed.then_some(line));
        let inputs = inputs.iter().map(|input| format!("{} = {}", input.name, input.data));
        opening.chain(inputs).chain(["# Give the base cases and the rule.\nanswer = 0\n".into()]).join("\n")
    }

    pub fn question(&self) -> Question {
        Question { inputs: self.inputs.clone(), formula: Some(self.formula.clone()) }
    }
}

impl Default for Terms {
    fn default() -> Self {
        Self {
            rules: Rules::USUAL,
            returns: None,
            has_negative_piles: false,
            has_empty_piles: true,
            has_even_rows: false,
            largest_pile: 1_000,
            most_piles: 150,
            model: None,
        }
    }
}

impl Terms {
    /// Every set of rules can be solved up to here.
    pub const MOST_PILES: usize = 300;

    pub fn smallest_pile(&self) -> Stones {
        // With positive piles, a player who may take any number takes them all.
        if self.has_negative_piles || self.rules.reach() == Reach::Any {
            -self.largest_pile
        } else {
            Stones::from(!self.has_empty_piles)
        }
    }

    pub fn allows_length(&self, piles: usize) -> bool {
        (1..=self.most_piles).contains(&piles) && (!self.has_even_rows || piles.is_multiple_of(2))
    }

    /// Nothing if the task has promised that this is never asked.
    pub(super) fn case(&self, inputs: Inputs) -> Option<Case> {
        if let Some(Model { formula, .. }) = &self.model {
            let is_allowed = (!formula.needs_row || self.allows_length(inputs.row.len()))
                && inputs.values.iter().all(|data| data.len() <= self.most_piles)
                && (self.has_empty_piles || !formula.has_a_number_at_zero(&inputs));
            return is_allowed.then(|| Case::of_formula(formula, inputs)).flatten();
        }
        let (piles, sizes) = (&inputs.row, self.smallest_pile()..=self.largest_pile);
        (self.allows_length(piles.len()) && piles.iter().all(|pile| sizes.contains(pile)))
            .then(|| Case::of_game(piles, self.rules))
    }

    /// What an answer may mean.
    pub(super) fn meanings(&self) -> &[Meaning] {
        match self.returns {
            _ if self.model.is_some() => &[Meaning::Answer],
            Some(_) => self.returns.as_slice(),
            None => &Meaning::ALL,
        }
    }

    /// The task, with its promises.
    pub fn in_words(&self) -> String {
        if let Some(model) = &self.model {
            let problem = model.formula.problem.as_deref().unwrap_or("Give the formula's answer.");
            return format!("{problem} The input is like {}.", model.question().in_words());
        }
        let returns =
            self.returns.map(|meaning| format!(" Return {}.", meaning.in_words())).unwrap_or_default();
        let (least, most) = (grouped(self.smallest_pile()), grouped(self.largest_pile));
        let even = if self.has_even_rows { " Their number is even." } else { "" };
        let rules = rules_in_words(self.rules);
        format!(
            "{rules}{returns} A row has up to {} piles, each of {least} to {most} stones.{even}",
            self.most_piles
        )
    }
}
