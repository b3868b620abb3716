//! Works parts of a finished subproblem out again, so that nothing need be stored to explain it.

use std::ops::Range;

use rustc_hash::FxHashSet;

use super::machine::{Frame, Limits, Machine, Pause, Read, loop_ends};
use super::program::{Index, Subproblem};
use super::syntax::{Alternative, Expr, Form, Line, Loop};
use super::trouble::Trouble;
use super::value::{Kind, Sign, Value};
use super::worked::Worked;
use crate::solver::Progress;

pub type Retraced<T> = Result<T, Trouble>;

/// What is done with each option of a fold.
type Visit<'v, 'a> = &'v mut dyn FnMut(&mut Retracer<'a>, &Alternative) -> Retraced<()>;

pub struct Retracer<'a> {
    pub worked: &'a Worked,
    pub machine: Machine<'a>,
}

impl<'a> Retracer<'a> {
    pub fn new(worked: &'a Worked, limits: Limits, progress: &'a Progress) -> Self {
        // An option is gone over once for each fold around it, and once more for its own sake.
        let limits = Limits { options: limits.options * 3, ..limits };
        Self { worked, machine: Machine::new(&worked.formula, &worked.store, limits, progress) }
    }

    /// Turns to a subproblem, and gives the line that fits it.
    pub fn open(&mut self, subproblem: Subproblem) -> Retraced<&'a Line> {
        self.machine.stack.clear();
        self.machine.open(subproblem);
        Ok(&self.worked.formula.lines[self.worked.line(subproblem).ok_or(Trouble::NoLineFits)?])
    }

    fn run(&mut self, code: &Range<usize>, mut watch: &mut dyn FnMut(Read)) -> Retraced<Value> {
        self.machine.spend(1)?;
        let frame = &mut Frame { at: code.start, ..Frame::default() };
        match self.machine.run(&self.worked.memo, frame, code.end, &mut watch)? {
            Pause::Needs(_) => Err(Trouble::Strays),
            Pause::AtTheEnd | Pause::Returns { .. } => Ok(self.machine.pop()),
        }
    }

    pub fn value(&mut self, expr: &Expr) -> Retraced<Value> {
        self.value_of_a_leaf(expr).unwrap_or_else(|| self.run(&expr.code, &mut |_| {}))
    }

    /// A number or a plain index is never run, since it may have no instruction of its own.
    fn value_of_a_leaf(&self, expr: &Expr) -> Option<Retraced<Value>> {
        match &expr.form {
            Form::Constant(value) => Some(Ok(*value)),
            _ => expr.slot_and_offset().map(|(slot, offset)| self.machine.index(Index { slot, offset }, 0)),
        }
    }

    /// All that an expression reads, in order and each once.
    pub fn reads(&mut self, expr: &Expr) -> Retraced<Vec<Read>> {
        let (mut reads, mut seen) = (Vec::new(), FxHashSet::default());
        if self.value_of_a_leaf(expr).is_none() {
            self.run(&expr.code, &mut |read| reads.extend(seen.insert(read.clone()).then_some(read)))?;
        }
        Ok(reads)
    }

    /// The piles, items and letters that a condition reads.
    pub fn items_read_by(&mut self, condition: Option<&Expr>) -> Retraced<Vec<Read>> {
        let reads = condition.map_or(Ok(Vec::new()), |condition| self.reads(condition))?;
        Ok(reads.into_iter().filter(Read::is_of_items).collect())
    }

    /// Tells of each subproblem that this one calls, its conditions included, as often as it does.
    pub fn calls(&mut self, subproblem: Subproblem, mut tell: impl FnMut(Subproblem)) -> Retraced<()> {
        self.open(subproblem)?;
        let code = &self.worked.formula.functions[subproblem.function].code;
        self.run(code, &mut |read| read.subproblem().into_iter().for_each(&mut tell)).map(drop)
    }

    /// The subproblem that a name with these indices stands for.
    pub fn subproblem(&mut self, function: usize, indices: &[Expr]) -> Retraced<Subproblem> {
        let mut subproblem = Subproblem { function, indices: [0; 3] };
        for (place, index) in indices.iter().enumerate().take(self.worked.formula.functions[function].arity) {
            let value = self.worked.store.plain(self.value(index)?);
            subproblem.indices[place] = value.to_index().ok_or(Trouble::NotANumber(value))?;
        }
        Ok(subproblem)
    }

    /// The value of `a if c else b` that stands.
    pub fn case<'e>(&mut self, cases: &'e [(Expr, Expr)], last: &'e Expr) -> Retraced<&'e Expr> {
        for (value, condition) in cases {
            if self.value(condition)?.is_true() {
                return Ok(value);
            }
        }
        Ok(last)
    }

    /// The sides of a chain that are worked out before its value is settled.
    pub fn sides_reached<'e>(
        &mut self,
        first: &'e Expr,
        rest: &'e [(Sign, Expr)],
    ) -> Retraced<Vec<&'e Expr>> {
        let mut sides = vec![first];
        for (sign, next) in rest {
            let last = sides[sides.len() - 1];
            if matches!(sign, Sign::And | Sign::Or) && self.value(last)?.is_true() == (*sign == Sign::Or) {
                break;
            }
            sides.push(next);
            if sign.compares() {
                let (left, right) = (self.value(last)?, self.value(next)?);
                if !self.machine.apply(left, *sign, right)?.is_true() {
                    break;
                }
            }
        }
        Ok(sides)
    }

    pub fn label(&mut self, parts: &[(String, Option<Expr>)]) -> Retraced<String> {
        let mut label = String::new();
        for (words, hole) in parts {
            label += words;
            let Some(value) = hole.as_ref().map(|hole| self.value(hole)).transpose()? else { continue };
            match self.worked.store.list(value) {
                Some(word) if word.is_word => {
                    label.extend(word.values.iter().filter_map(|letter| letter.letter()))
                }
                Some(list) => label += &list.name,
                None if value.kind == Kind::Truth => label += if value.is_true() { "True" } else { "False" },
                None => label += &value.typed(),
            }
        }
        self.machine.spend(label.len())?;
        Ok(label)
    }

    /// Visits each option of a fold, with the names of its loops set.
    pub fn each_option(&mut self, alternatives: &[Alternative], visit: Visit<'_, 'a>) -> Retraced<()> {
        alternatives.iter().try_for_each(|alternative| self.each_turn(alternative, &alternative.loops, visit))
    }

    /// Visits the options of a fold that count: the first of the best, or all of a sum.
    pub fn each_winner(&mut self, expr: &Expr, visit: Visit<'_, 'a>) -> Retraced<()> {
        let Form::Fold(fold, alternatives) = &expr.form else { return Ok(()) };
        let (best, mut has_winner) = (self.value(expr)?, false);
        self.each_option(alternatives, &mut |retracer, option| {
            if fold.chooses() && (has_winner || retracer.value(&option.value)? != best) {
                return Ok(());
            }
            has_winner = true;
            visit(retracer, option)
        })
    }

    fn each_turn(&mut self, alternative: &Alternative, loops: &[Loop], visit: Visit<'_, 'a>) -> Retraced<()> {
        self.machine.spend(1)?;
        let Some((Loop { slot, ends: [low, high], .. }, inner)) = loops.split_first() else {
            let holds = alternative.condition.as_ref().map(|condition| self.value(condition)).transpose()?;
            return if holds.is_none_or(Value::is_true) { visit(self, alternative) } else { Ok(()) };
        };
        let (first, last) = loop_ends([self.value(&low.0)?, self.value(&high.0)?], [low.1, high.1])?;
        (first..=last).try_for_each(|turn| {
            self.machine.stack[*slot] = turn.into();
            self.each_turn(alternative, inner, visit)
        })
    }
}
