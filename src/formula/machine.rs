//! Runs a formula's instructions, on a stack of its own, so that a chain may be of any depth.

use super::memo::Memo;
use super::program::{Formula, Index, Op, Subproblem};
use super::store::{Items, Store};
use super::syntax::{Fold, Source, Unary};
use super::trouble::Trouble;
use super::value::{Sign, Value};
use crate::solver::Progress;

/// An option may be long, and a loop may find none, so instructions are counted too.
const STEPS_FOR_AN_OPTION: usize = 30;
const STACK_FOR_A_SUBPROBLEM: usize = 16;
const STEPS_BETWEEN_REPORTS: usize = 1 << 20;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Limits {
    pub subproblems: usize,
    pub options: usize,
}

impl Limits {
    /// The stated limits. A browser takes a tenth.
    pub const FULL: Self = if cfg!(target_arch = "wasm32") {
        Self { subproblems: 100_000, options: 2_000_000 }
    } else {
        Self { subproblems: 1_000_000, options: 20_000_000 }
    };
    /// What fits within a frame.
    pub const QUICK: Self = Self { subproblems: 25_000, options: 100_000 };
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Read {
    Subproblem(Subproblem),
    Items(Items),
}

impl Read {
    pub fn subproblem(&self) -> Option<Subproblem> {
        if let Self::Subproblem(subproblem) = *self { Some(subproblem) } else { None }
    }

    pub fn is_of_items(&self) -> bool {
        matches!(self, Self::Items(_))
    }
}

/// A subproblem that is being worked out.
#[derive(Clone, Copy, Default)]
pub struct Frame {
    /// Its next instruction.
    pub at: usize,
    /// Where its slots start on the stack.
    pub base: usize,
    pub entry: usize,
    pub calls: f64,
}

pub enum Pause {
    AtTheEnd,
    Needs(Subproblem),
    Returns { line: usize },
}

pub struct Machine<'a> {
    formula: &'a Formula,
    store: &'a Store,
    limits: Limits,
    progress: &'a Progress,
    pub stack: Vec<Value>,
    /// The frames that wait for another. After trouble, the last is the one that met it.
    pub waiting: Vec<Frame>,
    pub subproblems: usize,
    /// Those that the cells list. The limit also counts those within an option or a loop's end.
    pub outermost_options: usize,
    options: usize,
    steps: usize,
    next_report: usize,
}

impl<'a> Machine<'a> {
    pub fn new(formula: &'a Formula, store: &'a Store, limits: Limits, progress: &'a Progress) -> Self {
        let (stack, waiting) = (Vec::new(), Vec::new());
        Self {
            formula,
            store,
            limits,
            progress,
            stack,
            waiting,
            subproblems: 0,
            outermost_options: 0,
            options: 0,
            steps: 0,
            next_report: 0,
        }
    }

    /// Works out a subproblem that is not in the memo, and all that it needs.
    pub fn work_out(&mut self, memo: &mut Memo, goal: Subproblem, deepest: usize) -> Result<(), Trouble> {
        self.stack.clear();
        self.waiting.clear();
        let mut frame = self.enter(memo, goal)?;
        let trouble = loop {
            match self.run(memo, &mut frame, usize::MAX, &mut |_| {}) {
                Ok(Pause::Needs(_)) if self.waiting.len() >= deepest => break Trouble::Strays,
                Ok(Pause::Needs(next)) => {
                    self.waiting.push(frame);
                    frame = self.enter(memo, next)?;
                }
                Ok(Pause::Returns { line }) => {
                    let value = self.pop();
                    self.stack.truncate(frame.base);
                    memo.finish(frame.entry, value, line, frame.calls);
                    let Some(caller) = self.waiting.pop() else { return Ok(()) };
                    frame = Frame { calls: caller.calls + frame.calls, ..caller };
                    self.stack.push(value);
                }
                Ok(Pause::AtTheEnd) => break Trouble::NoLineFits,
                Err(trouble) => break trouble,
            }
        };
        self.waiting.push(frame);
        Err(trouble)
    }

    #[inline(always)]
    fn enter(&mut self, memo: &mut Memo, subproblem: Subproblem) -> Result<Frame, Trouble> {
        let function = &self.formula.functions[subproblem.function];
        let is_counted = function.arity > 0;
        self.subproblems += usize::from(is_counted);
        if self.subproblems > self.limits.subproblems {
            return Err(Trouble::PastLimit(self.limits.subproblems, "subproblems"));
        }
        let most_waiting = self.limits.subproblems * STACK_FOR_A_SUBPROBLEM;
        if self.stack.len() > most_waiting {
            return Err(Trouble::PastLimit(most_waiting, "values that wait for a call"));
        }
        self.spend(function.slots)?;
        let (base, entry) = (self.open(subproblem), memo.begin(subproblem, function.arity));
        Ok(Frame { at: function.code.start, base, entry, calls: f64::from(u8::from(is_counted)) })
    }

    /// Puts a subproblem's slots on the stack, and says where they start.
    #[inline(always)]
    pub fn open(&mut self, subproblem: Subproblem) -> usize {
        let base = self.stack.len();
        for slot in 0..self.formula.functions[subproblem.function].slots {
            self.stack.push(Value::of_index(subproblem.indices.get(slot).copied().unwrap_or(0)));
        }
        base
    }

    #[inline(always)]
    pub fn spend(&mut self, steps: usize) -> Result<(), Trouble> {
        self.steps += steps;
        if self.steps < self.next_report { Ok(()) } else { self.report() }
    }

    #[cold]
    fn report(&mut self) -> Result<(), Trouble> {
        let most = self.limits.options * STEPS_FOR_AN_OPTION;
        if self.steps >= most {
            return Err(Trouble::PastLimit(most, "steps of arithmetic"));
        }
        self.next_report = most.min(self.steps + STEPS_BETWEEN_REPORTS);
        if self.progress.report(self.steps, most).is_break() { Err(Trouble::Cancelled) } else { Ok(()) }
    }

    #[inline(always)]
    pub fn pop(&mut self) -> Value {
        self.stack.pop().expect("an instruction finds the values that it takes")
    }

    /// Runs up to the instruction `end`, or until a subproblem is needed or finished.
    #[inline(always)]
    pub fn run(
        &mut self,
        memo: &Memo,
        frame: &mut Frame,
        end: usize,
        watch: &mut impl FnMut(Read),
    ) -> Result<Pause, Trouble> {
        let code = &self.formula.code[..end.min(self.formula.code.len())];
        while let Some(op) = code.get(frame.at) {
            frame.at += 1;
            self.steps += 1;
            let result = match *op {
                Op::Push(value) => value,
                Op::Index(index) => self.index(index, frame.base)?,
                Op::Given(source) => self.store.given(source),
                Op::PileCount => (self.store.pile_count as i64).into(),
                Op::Item => {
                    let (index, whole) = (self.pop(), self.pop());
                    self.item(whole, index, watch)?
                }
                Op::PlainItem(source, index) => {
                    self.item(self.store.given(source), self.index(index, frame.base)?, watch)?
                }
                Op::PileSum => self.pile_sum(watch)?,
                Op::Unary(unary) => self.unary(unary)?,
                Op::Apply(sign) => {
                    let (right, left) = (self.pop(), self.pop());
                    self.apply(left, sign, right)?
                }
                Op::Weigh { fold, is_outermost } => {
                    self.outermost_options += usize::from(is_outermost);
                    self.weigh(fold)?
                }
                Op::FinishAny => {
                    Some(self.pop()).filter(|&best| best != Value::MINUS_INFINITY).unwrap_or(false.into())
                }
                Op::Call { function, arity } | Op::PlainCall { function, arity, .. } => {
                    let subproblem = Subproblem { function, indices: self.indices(op, arity, frame.base)? };
                    let Some(entry) = memo.find(subproblem, arity) else {
                        return Ok(Pause::Needs(subproblem));
                    };
                    let entry = &memo.entries[entry];
                    if entry.finished == 0 {
                        return Err(Trouble::NeedsItself(subproblem));
                    }
                    watch(Read::Subproblem(subproblem));
                    frame.calls += entry.calls;
                    entry.value
                }
                Op::Return { line } => return Ok(Pause::Returns { line }),
                Op::NoLineFits => return Err(Trouble::NoLineFits),
                _ => {
                    frame.at = self.jump(op, frame.base)?.unwrap_or(frame.at);
                    continue;
                }
            };
            self.stack.push(result);
        }
        Ok(Pause::AtTheEnd)
    }

    /// Carries out an instruction that steers, and says where it goes, if not to the next.
    #[inline(always)]
    fn jump(&mut self, op: &Op, base: usize) -> Result<Option<usize>, Trouble> {
        Ok(match *op {
            Op::Jump(to) => Some(to),
            Op::Unless(to) => (!self.pop().is_true()).then_some(to),
            Op::Link(sign, to) => {
                let (right, left) = (self.pop(), self.pop());
                let holds = self.apply(left, sign, right)?;
                self.stack.push(if holds.is_true() { right } else { holds });
                (!holds.is_true()).then_some(to)
            }
            Op::Settle(truth, to) => {
                let value = Some(self.pop()).filter(|value| value.is_true() == truth);
                self.stack.extend(value);
                value.map(|_| to)
            }
            Op::Begin { slot, left_out, past } => {
                let (high, low) = (self.pop(), self.pop());
                let (low, high) = loop_ends([low, high], left_out)?;
                (self.stack[base + slot], self.stack[base + slot + 1]) = (low.into(), high.into());
                (low > high).then_some(past)
            }
            Op::Repeat { slot, body } => {
                self.spend(0)?;
                let goes_on = self.stack[base + slot].bits < self.stack[base + slot + 1].bits;
                self.stack[base + slot].bits += i64::from(goes_on);
                goes_on.then_some(body)
            }
            _ => {
                self.pop();
                None
            }
        })
    }

    #[inline(always)]
    pub fn apply(&self, left: Value, sign: Sign, right: Value) -> Result<Value, Trouble> {
        left.apply(sign, right).or_else(|_| self.apply_to_words(left, sign, right))
    }

    #[cold]
    fn apply_to_words(&self, left: Value, sign: Sign, right: Value) -> Result<Value, Trouble> {
        let result = self.store.plain(left).apply(sign, self.store.plain(right));
        result.map_err(|why| Trouble::Undefined(why, left, sign, right))
    }

    #[inline(always)]
    pub fn index(&self, Index { slot, offset }: Index, base: usize) -> Result<Value, Trouble> {
        let value = self.stack[base + slot];
        if offset == 0 { Ok(value) } else { self.apply(value, Sign::Plus, offset.into()) }
    }

    /// Those of a call.
    #[inline(always)]
    fn indices(&mut self, call: &Op, arity: usize, base: usize) -> Result<[i64; 3], Trouble> {
        let mut all = [0; 3];
        for place in (0..3).rev().filter(|&place| place < arity) {
            let value = if let Op::PlainCall { indices, .. } = call {
                self.index(indices[place], base)?
            } else {
                self.pop()
            };
            all[place] = value
                .to_index()
                .or_else(|| self.store.plain(value).to_index())
                .ok_or(Trouble::NotANumber(value))?;
        }
        Ok(all)
    }

    #[inline(always)]
    fn item(&self, whole: Value, index: Value, watch: &mut impl FnMut(Read)) -> Result<Value, Trouble> {
        let list = self.store.list(whole).ok_or(Trouble::NotAList(whole))?;
        let place = self.store.place(list, index).ok_or(Trouble::NoItem(whole, index))?;
        watch(Read::Items(Items { source: list.source, within: list.within, places: place..place + 1 }));
        Ok(list.values[place])
    }

    fn pile_sum(&mut self, watch: &mut impl FnMut(Read)) -> Result<Value, Trouble> {
        let (last, first) = (self.pop(), self.pop());
        if whole(first)? > whole(last)? {
            return Ok(0.into());
        }
        let place =
            |index| self.store.place(&self.store.lists[0], index).ok_or(Trouble::NoItem(Store::ROW, index));
        let places = place(first)?..place(last)? + 1;
        let sum = self.store.sums[places.end] - self.store.sums[places.start];
        watch(Read::Items(Items { source: Source::Row, within: None, places }));
        Ok(sum.into())
    }

    fn unary(&mut self, unary: Unary) -> Result<Value, Trouble> {
        let (value, zero) = (self.pop(), Value::from(0));
        match unary {
            Unary::Brackets => Ok(value),
            Unary::Not => Ok((!value.is_true()).into()),
            Unary::Length => {
                Ok((self.store.list(value).ok_or(Trouble::NotAList(value))?.values.len() as i64).into())
            }
            Unary::Abs if value.bits >= 0 => self.apply(zero, Sign::Plus, value),
            Unary::Abs | Unary::Minus => self.apply(zero, Sign::Minus, value),
        }
    }

    #[inline(always)]
    fn weigh(&mut self, fold: Fold) -> Result<Value, Trouble> {
        self.options += 1;
        if self.options > self.limits.options {
            return Err(Trouble::PastLimit(self.limits.options, "options"));
        }
        let (option, so_far) = (self.pop(), self.pop());
        let beats = match fold {
            Fold::Sum => return self.apply(so_far, Sign::Plus, option),
            Fold::All => return Ok((so_far.is_true() && option.is_true()).into()),
            Fold::Min => option.apply(Sign::Less, so_far),
            Fold::Max | Fold::Any => option.apply(Sign::Greater, so_far),
        };
        Ok(if beats.map_err(|_| Trouble::NotANumber(option))?.is_true() { option } else { so_far })
    }
}

fn whole(value: Value) -> Result<i64, Trouble> {
    value.number().ok_or(Trouble::NotANumber(value))
}

/// The first and the last value of a loop.
pub fn loop_ends([low, high]: [Value; 2], left_out: [bool; 2]) -> Result<(i64, i64), Trouble> {
    let ends = whole(low)?.checked_add(left_out[0].into()).zip(whole(high)?.checked_sub(left_out[1].into()));
    Ok(ends.unwrap_or((1, 0)))
}
