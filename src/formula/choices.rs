//! The way down from the answer, through each winning option.

use itertools::Itertools;
use rustc_hash::FxHashSet;

use super::fault::Fault;
use super::machine::{Limits, Read};
use super::program::Subproblem;
use super::retracing::{Retraced, Retracer};
use super::syntax::{Expr, Form};
use super::trouble::Trouble;
use super::value::Sign;
use super::worked::Worked;
use crate::solver::Progress;

/// A label that is met on the way.
#[derive(Clone, Debug, PartialEq)]
pub struct Choice {
    pub label: String,
    /// Where it is made.
    pub subproblem: Subproblem,
    /// What the labelled value reads, and the piles and letters in the conditions that lead to it.
    pub reads: Box<[Read]>,
}

#[derive(Default)]
pub struct WayDown {
    /// Each once, from `answer` on.
    pub subproblems: Vec<Subproblem>,
    pub choices: Vec<Choice>,
}

enum Step {
    To(Subproblem),
    Choose(Choice),
}

/// Gathers the steps of one subproblem.
struct Trail {
    subproblem: Subproblem,
    steps: Vec<Step>,
    met: FxHashSet<Subproblem>,
    conditions: Vec<Read>,
    /// How many more bytes the labels may take.
    room: usize,
}

const BYTES_FOR_A_SUBPROBLEM: usize = 200;
const MOST_CELLS_AS_CHOICES: usize = 250;

impl Worked {
    /// The labels alone, which is quicker where there are none.
    pub fn choices(&self, limits: Limits, progress: &Progress) -> Result<Vec<String>, Fault> {
        let mut all = self.formula.lines.iter().flat_map(|line| line.expressions());
        if !all.any(|expr| matches!(expr.form, Form::Labelled(..))) {
            return Ok(Vec::new());
        }
        Ok(self.way_down(limits, progress)?.choices.into_iter().map(|choice| choice.label).collect())
    }

    /// Each cell on the way, labelled with its value. A long way has none.
    pub fn cells_as_choices(&self, way: &WayDown) -> Vec<Choice> {
        let choice = |&subproblem: &Subproblem| {
            let working = self.working(subproblem)?;
            let is_own = |read: &&Read| working.options.iter().all(|option| !option.reads.contains(read));
            let won = working.winner().map_or(&working.reads, |winner| &winner.reads);
            let reads = working.reads.iter().filter(is_own).chain(won).unique().cloned().collect();
            let label = format!("{} = {}", self.formula.name_of(subproblem), working.value);
            Some(Choice { label, subproblem, reads })
        };
        let cells = way.subproblems.iter().filter(|cell| self.formula.functions[cell.function].is_recursive);
        cells.filter(|_| way.subproblems.len() <= MOST_CELLS_AS_CHOICES).filter_map(choice).collect()
    }

    pub fn way_down(&self, limits: Limits, progress: &Progress) -> Result<WayDown, Fault> {
        let (mut retracer, mut way) = (Retracer::new(self, limits, progress), WayDown::default());
        let (goal, mut is_seen) = (self.formula.goal(), vec![false; self.needed]);
        let mut left = if self.answer.is_impossible() { Vec::new() } else { vec![Step::To(goal)] };
        let mut is_new = |place: usize| !std::mem::replace(&mut is_seen[place], true);
        let mut room = limits.subproblems * BYTES_FOR_A_SUBPROBLEM;
        while let Some(step) = left.pop() {
            match step {
                Step::Choose(choice) => way.choices.push(choice),
                Step::To(subproblem) if self.place_of(subproblem).is_some_and(&mut is_new) => {
                    let trail = retracer.trail(subproblem, room).map_err(|trouble| {
                        let line = &self.formula.lines[self.line(subproblem).unwrap_or(0)];
                        trouble.fault(&self.formula, &self.store, &line.span, &[subproblem])
                    })?;
                    room = trail.room;
                    way.subproblems.push(subproblem);
                    left.extend(trail.steps.into_iter().rev());
                }
                Step::To(_) => {}
            }
        }
        Ok(way)
    }
}

impl Retracer<'_> {
    fn trail(&mut self, subproblem: Subproblem, room: usize) -> Retraced<Trail> {
        let line = self.open(subproblem)?;
        let mut trail =
            Trail { subproblem, steps: Vec::new(), met: FxHashSet::default(), conditions: Vec::new(), room };
        self.follow_under(line.condition.as_ref(), &line.value, &mut trail)?;
        Ok(trail)
    }

    fn follow_under(&mut self, condition: Option<&Expr>, expr: &Expr, trail: &mut Trail) -> Retraced<()> {
        let outer = trail.conditions.len();
        trail.conditions.extend(self.items_read_by(condition)?);
        self.follow(expr, trail)?;
        trail.conditions.truncate(outer);
        Ok(())
    }

    fn follow(&mut self, expr: &Expr, trail: &mut Trail) -> Retraced<()> {
        self.machine.spend(1)?;
        match &expr.form {
            Form::Constant(_) | Form::PileSum(_) => {}
            Form::Unary(_, inner) => self.follow(inner, trail)?,
            Form::Name(name) => {
                name.indices.iter().try_for_each(|index| self.follow(index, trail))?;
                if let Some(function) = name.callee() {
                    let next = self.subproblem(function, &name.indices)?;
                    if trail.met.insert(next) {
                        trail.add(Step::To(next), 0)?;
                    }
                }
            }
            Form::Chain(first, rest) => {
                let sides = self.sides_reached(first, rest)?;
                // Of `or`, only the side that settles it counts.
                let passed_over = if rest[0].0 == Sign::Or { sides.len() - 1 } else { 0 };
                sides[passed_over..].iter().try_for_each(|side| self.follow(side, trail))?;
            }
            Form::Cases(cases, last) => {
                let case = self.case(cases, last)?;
                self.follow(case, trail)?;
            }
            Form::Labelled(value, label) => {
                let holes = label.iter().map(|(_, hole)| self.items_read_by(hole.as_ref()));
                let named: Vec<Read> = holes.flatten_ok().try_collect()?;
                // A label that names its items is about those, whatever else its value has looked at.
                let own =
                    self.reads(expr)?.into_iter().filter(|read| named.is_empty() || !read.is_of_items());
                let reads: Box<[Read]> = own.chain(named.clone()).chain(trail.conditions.clone()).collect();
                let label = self.label(label)?;
                let bytes = label.len() + size_of_val(&*reads);
                trail.add(Step::Choose(Choice { label, subproblem: trail.subproblem, reads }), bytes)?;
                self.follow(value, trail)?;
            }
            Form::Fold(..) => self.each_winner(expr, &mut |retracer, option| {
                retracer.follow_under(option.condition.as_ref(), &option.value, trail)
            })?,
        }
        Ok(())
    }
}

impl Trail {
    fn add(&mut self, step: Step, bytes: usize) -> Retraced<()> {
        let bytes = bytes + size_of::<Subproblem>();
        self.room = self.room.checked_sub(bytes).ok_or(Trouble::TooManyChoices)?;
        self.steps.push(step);
        Ok(())
    }
}
