//! Gathers statements into a formula, and finds the faults that need no input.

use std::collections::HashSet;
use std::mem::{discriminant, replace};
use std::sync::Arc;

use super::compiling::compile;
use super::fault::{Fault, Span, line_of};
use super::grammar::statements;
use super::program::{Formula, Function};
use super::syntax::{Fold, Form, Line, Name, Statement};
use super::value::Sign;
use crate::text::{grouped, shortened};

impl Formula {
    pub const MOST_CHARACTERS: usize = 10_000;

    pub fn read(text: &str) -> Result<Arc<Self>, Fault> {
        Self::check(text).map(Arc::new).map_err(|fault| fault.placed_in(text))
    }

    fn check(text: &str) -> Result<Self, Fault> {
        if let Some((start, _)) = text.char_indices().nth(Self::MOST_CHARACTERS) {
            let message = format!("A formula has at most {} characters.", grouped(Self::MOST_CHARACTERS));
            return Err(Fault::new(&(start..text.len()), message, "A long list can be the row."));
        }
        let mut formula =
            Self { text: text.into(), row_name: "pile".into(), row_title: "piles".into(), ..Self::default() };
        let mut settings = HashSet::new();
        for (statement, span) in statements(text)? {
            let is_setting = !matches!(statement, Statement::Input(_) | Statement::Line(_));
            if is_setting && !settings.insert(discriminant(&statement)) {
                return Err(Fault::new(&span, "This was already said above.", "Keep one of the two."));
            }
            formula.add(statement, &span)?;
        }
        let answer = formula.functions.iter().position(|each| each.name == "answer" && each.arity == 0);
        formula.answer = answer.ok_or_else(|| {
            let end = text.trim_end().len();
            Fault::new(&(end..end), "Nothing says what is asked.", "Add a last line such as answer = F(n).")
        })?;
        compile(&mut formula)?;
        formula.check_the_rows_names()?;
        for function in 0..formula.functions.len() {
            formula.check_lines_of(function)?;
        }
        formula.find_recursion();
        Ok(formula)
    }

    fn add(&mut self, statement: Statement, span: &Span) -> Result<(), Fault> {
        let taken =
            |name: &str| Fault::new(span, format!("The name {name} is already in use."), "Choose another.");
        let is_input = |name: &str| self.inputs.iter().any(|input| input.name == name);
        let function = |name: &str| self.functions.iter().position(|function| function.name == name);
        match statement {
            Statement::Problem(sentence) => self.problem = Some(shortened(&sentence, usize::MAX)),
            Statement::CountFrom(first) => self.first = first,
            Statement::Piles { name, .. } if name == "n" => return Err(taken(&name)),
            Statement::Piles { name, title } => {
                self.row_name = name;
                self.row_title = title.map_or("piles".into(), |title| shortened(&title, 40));
            }
            Statement::Input(input) if is_input(&input.name) || function(&input.name).is_some() => {
                return Err(taken(&input.name));
            }
            Statement::Input(input) => self.inputs.push(input),
            Statement::Line(line) => {
                let (name, arity) = (&line.head.text, line.head.indices.len());
                let is_built_in = name.parse::<Fold>().is_ok() || name == "abs" || name == "len";
                if is_input(name) || is_built_in && arity > 0 {
                    return Err(taken(name));
                }
                let place = function(name).unwrap_or(self.functions.len());
                self.add_line(place, *line)?;
            }
        }
        Ok(())
    }

    fn add_line(&mut self, function: usize, line: Line) -> Result<(), Fault> {
        let (name, arity, brackets) = (line.head.text.clone(), line.head.indices.len(), line.head.brackets);
        if arity > 3 {
            let hint = "Can one be worked out from the others?";
            return Err(Fault::new(&line.span, "A function has at most three indices.", hint));
        }
        if function == self.functions.len() {
            self.functions.push(Function { name, arity, brackets, ..Function::default() });
        }
        self.functions[function].check_arity(arity, &line.span)?;
        self.functions[function].lines.push(self.lines.len());
        self.lines.push(line);
        Ok(())
    }

    fn check_the_rows_names(&self) -> Result<(), Fault> {
        let inputs = self.inputs.iter().map(|input| (&input.name, &input.span));
        let heads = self.lines.iter().map(|line| (&line.head.text, &line.span));
        if let Some((name, span)) = inputs.clone().chain(heads).find(|(name, _)| **name == self.row_name) {
            let hint = "The row is typed outside the formula. Take this line out, or choose another name.";
            return Err(Fault::new(span, format!("{name} is the row."), hint));
        }
        let count = inputs.into_iter().find(|(name, _)| *name == "n" && self.reads_piles);
        let hint = "Take this line out, or call it N.";
        count.map_or(Ok(()), |(_, span)| Err(Fault::new(span, "n is the length of the row.", hint)))
    }

    fn check_lines_of(&self, function: usize) -> Result<(), Fault> {
        for (place, line) in self.lines_of(function).enumerate() {
            let covers = |above: &&Line| {
                let takes =
                    |index| above.is_free(index) || above.head.indices[index] == line.head.indices[index];
                (0..line.head.indices.len()).all(takes)
                    && (above.condition.is_none() || above.condition == line.condition)
            };
            if let Some(above) = self.lines_of(function).take(place).find(covers) {
                let above = line_of(&above.span, &self.text);
                let message = format!("This line is never reached, since line {above} always fits first.");
                let hint = format!("Move it above line {above}, or give that one an if.");
                return Err(Fault::new(&line.span, message, hint));
            }
            // `F(0) = F(1) = 1` would make F(0) true or false.
            if let Form::Chain(first, rest) = &line.value.form
                && rest[0].0 == Sign::Equal
                && first.name().and_then(Name::callee) == Some(function)
            {
                let hint = "Give each a line of its own. To compare the two sides, put them in brackets.";
                return Err(Fault::new(&line.span, "A line gives one value.", hint));
            }
        }
        Ok(())
    }

    fn find_recursion(&mut self) {
        let callees =
            |function| -> HashSet<usize> { self.lines_of(function).flat_map(Line::callees).collect() };
        let callees: Vec<_> = (0..self.functions.len()).map(callees).collect();
        for (start, function) in self.functions.iter_mut().enumerate() {
            let (mut is_reached, mut left) = (vec![false; callees.len()], vec![start]);
            while let Some(caller) = left.pop() {
                left.extend(
                    callees[caller].iter().filter(|&&callee| !replace(&mut is_reached[callee], true)),
                );
            }
            function.is_recursive = is_reached[start];
        }
    }
}
