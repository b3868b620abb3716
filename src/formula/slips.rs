//! What a subproblem would come to after a slip of the kind that students make.

use super::machine::Limits;
use super::program::Subproblem;
use super::retracing::{Retraced, Retracer};
use super::syntax::{Expr, Form, Unary};
use super::value::{Sign, Value};
use super::worked::Worked;
use crate::solver::Progress;

/// As it is written, with its value and the sign that takes it out again.
type Term = (String, Sign, Value);

impl Worked {
    /// The value by each line that does not give it, where that can be worked out.
    pub fn by_other_lines(&self, subproblem: Subproblem) -> Vec<(usize, Value)> {
        let progress = Progress::default();
        let mut retracer = Retracer::new(self, Limits::QUICK, &progress);
        let lines = self.formula.functions[subproblem.function].lines.iter();
        let by_line = |&line: &usize| {
            retracer.open(subproblem).ok()?;
            Some((line, retracer.value(&self.formula.lines[line].value).ok()?))
        };
        lines.filter_map(by_line).filter(|&(_, value)| Some(value) != self.value(subproblem)).collect()
    }

    /// Each term that is added or taken away in the winning option, with the value without it.
    pub fn without_each_term(&self, subproblem: Subproblem) -> Vec<(String, Value)> {
        let (progress, mut terms) = (Progress::default(), Vec::new());
        let mut retracer = Retracer::new(self, Limits::QUICK, &progress);
        let found = retracer.open(subproblem).and_then(|line| retracer.terms(&line.value, false, &mut terms));
        let Some(whole) = self.value(subproblem).filter(|_| found.is_ok() && terms.len() > 1) else {
            return Vec::new();
        };
        let without = |(name, undo, term): Term| Some((name, whole.apply(undo, term).ok()?));
        terms.into_iter().filter_map(without).filter(|&(_, value)| value != whole).collect()
    }
}

impl Retracer<'_> {
    fn terms(&mut self, expr: &Expr, is_taken_away: bool, terms: &mut Vec<Term>) -> Retraced<()> {
        match &expr.form {
            Form::Labelled(inner, _) | Form::Unary(Unary::Brackets, inner) => {
                self.terms(inner, is_taken_away, terms)
            }
            Form::Cases(cases, last) => {
                self.case(cases, last).and_then(|case| self.terms(case, is_taken_away, terms))
            }
            Form::Chain(first, rest) if matches!(rest[0].0, Sign::Plus | Sign::Minus) => {
                self.terms(first, is_taken_away, terms)?;
                rest.iter().try_for_each(|(sign, next)| {
                    self.terms(next, is_taken_away != (*sign == Sign::Minus), terms)
                })
            }
            Form::Fold(..) => self.each_winner(expr, &mut |retracer, option| {
                retracer.terms(&option.value, is_taken_away, terms)
            }),
            _ => {
                let working = self.working(expr, None)?;
                let undo = if is_taken_away { Sign::Plus } else { Sign::Minus };
                terms.push((working.named, undo, working.value));
                Ok(())
            }
        }
    }
}
