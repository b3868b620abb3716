//! Gives every name its meaning, and turns the lines into instructions.
//!
//! An expression's instructions stand together, so any part of a line can be run again by itself.

use std::mem::{replace, take};

use super::fault::{Fault, Span};
use super::hints::unknown_name;
use super::program::{Formula, Function, Index, Op};
use super::syntax::{Alternative, Data, Expr, Fold, Form, Line, Meaning, Name, Source, Unary};
use super::value::{Sign, Value};

/// The place to which a jump goes, until that is known.
const LATER: usize = usize::MAX;

struct Compiler<'a> {
    formula: &'a mut Formula,
    /// The name in each slot. One that holds no name has an empty one.
    slots: Vec<String>,
    most_slots: usize,
    is_in_head: bool,
    is_in_fold: bool,
}

pub fn compile(formula: &mut Formula) -> Result<(), Fault> {
    let mut lines = take(&mut formula.lines);
    let mut compiler =
        Compiler { formula, slots: Vec::new(), most_slots: 0, is_in_head: false, is_in_fold: false };
    for function in 0..compiler.formula.functions.len() {
        compiler.function(function, &mut lines)?;
    }
    formula.lines = lines;
    Ok(())
}

impl Function {
    pub(super) fn check_arity(&self, arity: usize, span: &Span) -> Result<(), Fault> {
        let indices = |count: usize| if count == 1 { "1 index".into() } else { format!("{count} indices") };
        if arity == self.arity {
            return Ok(());
        }
        let message =
            format!("{} has {} here, but {} in its first line.", self.name, indices(arity), self.arity);
        Err(Fault::new(span, message, "Give it the same number everywhere. To multiply, write *."))
    }
}

impl Compiler<'_> {
    fn emit(&mut self, op: Op, span: &Span) -> usize {
        self.formula.code.push(op);
        self.formula.spans.push(span.clone());
        self.here() - 1
    }

    fn here(&self) -> usize {
        self.formula.code.len()
    }

    /// Makes these jumps go to the next instruction.
    fn land(&mut self, jumps: impl IntoIterator<Item = usize>) {
        let here = self.here();
        for jump in jumps {
            if let Op::Link(_, to)
            | Op::Settle(_, to)
            | Op::Unless(to)
            | Op::Jump(to)
            | Op::Begin { past: to, .. } = &mut self.formula.code[jump]
            {
                *to = here;
            }
        }
    }

    fn global(&self, name: &str) -> Option<Meaning> {
        let Formula { inputs, functions, row_name, .. } = &*self.formula;
        let input = inputs.iter().position(|input| input.name == name).map(Source::Input);
        let function = functions.iter().position(|function| function.name == name).map(Meaning::Function);
        let given = input.or((name == row_name).then_some(Source::Row)).map(Meaning::Given);
        given.or(function).or((name == "n").then_some(Meaning::PileCount))
    }

    /// The name, if any, that each index of each line brings in.
    ///
    /// A known name in a head is a value to match, as in `lead(n) = 0`. But books also write
    /// `F(n) = F(n−1) + F(n−2)`. So where no line has a new name for an index, the known name that
    /// the last lines have there counts as new: nothing else could give those cells a value.
    fn new_names(&self, lines: &[&Line]) -> Vec<Vec<String>> {
        let mut names = vec![Vec::<String>::new(); lines.len()];
        for place in 0..lines[0].head.indices.len() {
            let bare: Vec<_> = lines
                .iter()
                .map(|line| line.head.indices[place].bare_name().map(|name| &name.text))
                .collect();
            let is_new = |name: &String| self.global(name).is_none();
            let has_new = bare.iter().flatten().any(|name| is_new(name));
            for (line, names) in names.iter_mut().enumerate() {
                let is_in_last_lines = bare[line..].iter().all(|later| *later == bare[line]);
                let name = bare[line]
                    .filter(|name| !names.contains(name) && (is_new(name) || !has_new && is_in_last_lines));
                names.push(name.cloned().unwrap_or_default());
            }
        }
        names
    }

    fn function(&mut self, function: usize, lines: &mut [Line]) -> Result<(), Fault> {
        let (start, own) = (self.here(), self.formula.functions[function].lines.clone());
        let names = self.new_names(&own.iter().map(|&line| &lines[line]).collect::<Vec<_>>());
        self.most_slots = self.formula.functions[function].arity;
        for (&line, names) in own.iter().zip(names) {
            self.slots = names;
            self.line(line, &mut lines[line])?;
        }
        self.emit(Op::NoLineFits, &lines[own[own.len() - 1]].span);
        self.formula.functions[function].code = start..self.here();
        self.formula.functions[function].slots = self.most_slots;
        Ok(())
    }

    fn line(&mut self, number: usize, line: &mut Line) -> Result<(), Fault> {
        let mut misfits = Vec::new();
        self.is_in_head = true;
        for (place, index) in line.head.indices.iter_mut().enumerate() {
            match &mut index.form {
                Form::Name(name) if !self.slots[place].is_empty() => name.meaning = Meaning::Slot(place),
                _ => {
                    self.emit(Op::Index(Index { slot: place, offset: 0 }), &index.span);
                    self.expression(index)?;
                    self.emit(Op::Apply(Sign::Equal), &index.span);
                    misfits.push(self.emit(Op::Unless(LATER), &index.span));
                }
            }
        }
        self.is_in_head = false;
        misfits.extend(line.condition.as_mut().map(|condition| self.unless(condition)).transpose()?);
        self.expression(&mut line.value)?;
        self.emit(Op::Return { line: number }, &line.span);
        self.land(misfits);
        Ok(())
    }

    /// Returns the jump that is taken when the condition fails.
    fn unless(&mut self, condition: &mut Expr) -> Result<usize, Fault> {
        self.expression(condition)?;
        Ok(self.emit(Op::Unless(LATER), &condition.span))
    }

    fn expression(&mut self, expr: &mut Expr) -> Result<(), Fault> {
        let (start, span) = (self.here(), &expr.span.clone());
        match &mut expr.form {
            Form::Constant(value) => _ = self.emit(Op::Push(*value), span),
            Form::Name(name) => self.name(name, span)?,
            Form::Unary(Unary::Brackets, inner) => self.expression(inner)?,
            Form::Unary(unary, inner) => {
                self.expression(inner)?;
                self.emit(Op::Unary(*unary), span);
            }
            Form::Chain(first, rest) => self.chain(first, rest)?,
            Form::Cases(cases, last) => {
                let mut ends = Vec::new();
                for (value, condition) in cases {
                    let next = self.unless(condition)?;
                    self.expression(value)?;
                    ends.push(self.emit(Op::Jump(LATER), span));
                    self.land([next]);
                }
                self.expression(last)?;
                self.land(ends);
            }
            Form::Labelled(value, label) => {
                // Its words are written only for the choices, but a fault in them must be found now.
                for hole in label.iter_mut().flat_map(|(_, hole)| hole) {
                    self.expression(hole)?;
                    self.emit(Op::Drop, span);
                }
                self.expression(value)?;
            }
            Form::Fold(fold, alternatives) => self.fold(*fold, alternatives, span)?,
            Form::PileSum(ends) => {
                ends.iter_mut().try_for_each(|end| self.expression(end))?;
                (self.formula.reads_piles, self.formula.needs_row) = (true, true);
                self.emit(Op::PileSum, span);
            }
        }
        if let Some(op) = self.in_one_instruction(expr) {
            self.formula.code.truncate(start);
            self.formula.spans.truncate(start);
            self.emit(op, span);
        }
        expr.code = start..self.here();
        Ok(())
    }

    fn in_one_instruction(&self, expr: &Expr) -> Option<Op> {
        let plain = |expr: &Expr| expr.slot_and_offset().map(|(slot, offset)| Index { slot, offset });
        let Form::Name(Name { meaning, indices, .. }) = &expr.form else { return plain(expr).map(Op::Index) };
        match (*meaning, &indices.iter().map(plain).collect::<Option<Vec<_>>>()?[..]) {
            (Meaning::Given(source), &[index]) => Some(Op::PlainItem(source, index)),
            (Meaning::Function(function), own) if own.len() == self.formula.functions[function].arity => {
                let indices = [0, 1, 2].map(|place| own.get(place).copied().unwrap_or_default());
                Some(Op::PlainCall { function, arity: own.len(), indices })
            }
            _ => None,
        }
    }

    fn chain(&mut self, first: &mut Expr, rest: &mut [(Sign, Expr)]) -> Result<(), Fault> {
        let (mut ends, last) = (Vec::new(), rest.len() - 1);
        self.expression(first)?;
        for (place, (sign, next)) in rest.iter_mut().enumerate() {
            let span = &(first.span.start..next.span.end);
            if matches!(sign, Sign::And | Sign::Or) {
                ends.push(self.emit(Op::Settle(*sign == Sign::Or, LATER), span));
                self.expression(next)?;
            } else {
                self.expression(next)?;
                let is_link = sign.compares() && place < last;
                ends.push(self.emit(if is_link { Op::Link(*sign, LATER) } else { Op::Apply(*sign) }, span));
            }
        }
        self.land(ends);
        Ok(())
    }

    fn fold(&mut self, fold: Fold, alternatives: &mut [Alternative], span: &Span) -> Result<(), Fault> {
        let of_none = match fold {
            Fold::Max | Fold::Any => Value::MINUS_INFINITY,
            Fold::Min => Value::INFINITY,
            Fold::All => true.into(),
            Fold::Sum => 0.into(),
        };
        self.emit(Op::Push(of_none), span);
        let is_outermost = !replace(&mut self.is_in_fold, true);
        for Alternative { value, loops, condition } in alternatives {
            let mut begun = Vec::new();
            for each in loops {
                each.ends.iter_mut().try_for_each(|(end, _)| self.expression(end))?;
                each.slot = self.slots.len();
                self.slots.extend([each.name.clone(), String::new()]);
                let [(low, is_low_out), (high, is_high_out)] = &each.ends;
                let begin = Op::Begin { slot: each.slot, left_out: [*is_low_out, *is_high_out], past: LATER };
                begun.push((each.slot, self.emit(begin, &(low.span.start..high.span.end))));
            }
            self.most_slots = self.most_slots.max(self.slots.len());
            let skip = condition.as_mut().map(|condition| self.unless(condition)).transpose()?;
            self.expression(value)?;
            self.emit(Op::Weigh { fold, is_outermost }, &value.span);
            self.land(skip);
            for (slot, begin) in begun.into_iter().rev() {
                self.emit(Op::Repeat { slot, body: begin + 1 }, span);
                self.land([begin]);
                self.slots.truncate(slot);
            }
        }
        self.is_in_fold = !is_outermost;
        if fold == Fold::Any {
            self.emit(Op::FinishAny, span);
        }
        Ok(())
    }

    fn name(&mut self, name: &mut Name, span: &Span) -> Result<(), Fault> {
        let slot = self.slots.iter().rposition(|slot| *slot == name.text).map(Meaning::Slot);
        name.meaning = slot.or_else(|| self.global(&name.text)).unwrap_or(Meaning::NotYetKnown);
        let (op, is_number) = match name.meaning {
            Meaning::NotYetKnown => return Err(self.unknown(&name.text, span)),
            Meaning::Slot(slot) => (Op::Index(Index { slot, offset: 0 }), true),
            Meaning::PileCount => (Op::PileCount, true),
            Meaning::Given(source @ Source::Row) => (Op::Given(source), false),
            Meaning::Given(source @ Source::Input(input)) => {
                (Op::Given(source), matches!(self.formula.inputs[input].data, Data::One(_)))
            }
            Meaning::Function(function) => {
                (Op::Call { function, arity: self.formula.functions[function].arity }, false)
            }
        };
        self.formula.reads_piles |= name.meaning == Meaning::Given(Source::Row);
        self.formula.needs_row |= self.formula.reads_piles || name.meaning == Meaning::PileCount;
        if is_number && !name.indices.is_empty() {
            let message = format!("{} is a number, so it takes no index.", name.text);
            return Err(Fault::new(span, message, format!("To multiply, write {} * (…).", name.text)));
        }
        if let Op::Call { function, arity: 1.. } = op {
            self.formula.functions[function].check_arity(name.indices.len(), span)?;
            name.indices.iter_mut().try_for_each(|index| self.expression(index))?;
            self.emit(op, span);
            return Ok(());
        }
        self.emit(op, span);
        for index in &mut name.indices {
            self.expression(index)?;
            self.emit(Op::Item, span);
        }
        Ok(())
    }

    fn unknown(&self, name: &str, span: &Span) -> Fault {
        let Formula { inputs, functions, row_name, .. } = &*self.formula;
        let names =
            inputs.iter().map(|input| &input.name).chain(functions.iter().map(|function| &function.name));
        let names = names.chain([row_name]).chain(&self.slots).map(String::as_str).chain(["n"]);
        let known: Vec<&str> = names.filter(|name| !name.is_empty()).collect();
        unknown_name(name, &(span.start..span.start + name.len()), &known, self.is_in_head)
    }
}
