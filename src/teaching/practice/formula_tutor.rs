//! How a question about a formula's table is asked, hinted at and answered. It all comes from the formula.

use std::sync::Arc;

use itertools::Itertools;

use super::tutor::{Answer, Asked, Suspect, Task, Tutor};
use crate::formula::Value;
use crate::game::Player;
use crate::table::{Cell, CellOption, FormulaTable, FormulaTables, Mask, NearMiss, Table, Working};
use crate::text::{shortened, unbroken};

/// A sentence lists no more cells, options or choices than this.
const MOST_LISTED: usize = 8;

pub struct FormulaTutor {
    tables: FormulaTables,
    pub table: Arc<FormulaTable>,
}

/// `a, b and c`.
fn in_a_list(items: impl Iterator<Item = String>) -> String {
    match &items.take(MOST_LISTED + 1).collect_vec()[..] {
        all if all.len() > MOST_LISTED => format!("{} and more", all[..MOST_LISTED].join(", ")),
        [earlier @ .., last] if !earlier.is_empty() => format!("{} and {last}", earlier.join(", ")),
        few => few.concat(),
    }
}

/// By how much the cell exceeds its best option, if the whole line only adds something to that.
fn surplus(working: &Working) -> Option<i64> {
    let Some(whole) = &working.whole else { return Some(0) };
    let is_a_sum = !whole.numbers.contains(['·', '/']) && !whole.numbers.contains("− m");
    whole.value.number()?.checked_sub(working.best()?.value.number()?).filter(|_| is_a_sum)
}

impl FormulaTutor {
    pub fn new(tables: &FormulaTables) -> Self {
        Self { tables: tables.clone(), table: tables.table(tables.main()) }
    }

    fn losing_option(&self, working: &Working, option: &CellOption, shows_numbers: bool) -> Suspect {
        let what = if shows_numbers { option.sum() } else { option.title() };
        let keeps_least = working.best().and_then(|best| best.value.number()) < option.value.number();
        let is_a_number = working.options.iter().all(|option| option.value.number().is_some());
        let advice = match keeps_least {
            _ if !is_a_number => "Another one does better.",
            true => "Work out every option, and keep the smallest.",
            false => "Work out every option, and keep the largest.",
        };
        Suspect {
            name: "Choosing a losing option",
            deed: format!("kept an option that loses: {what}"),
            advice: advice.into(),
        }
    }

    /// The right arithmetic on a cell beside the one that an option reads.
    fn wrong_cells(&self, asked: Cell, working: &Working, given: Value, mask: &Mask) -> Option<Vec<Suspect>> {
        let (table, surplus, given) = (&*self.table, surplus(working)?, i128::from(given.number()?));
        let number = |cell| {
            table.value(cell).filter(|_| mask.shows(table, cell)).and_then(Value::number).map(i128::from)
        };
        let slip = |(option, read): (&CellOption, Cell)| {
            let sign = if option.named.contains(&format!("− {}", table.name(read))) { -1 } else { 1 };
            let rest = i128::from(option.value.number()?) + i128::from(surplus) - sign * number(read)?;
            let beside = [(0, -1), (-1, 0), (0, 1), (1, 0)].into_iter().filter_map(|(down, across)| {
                Some(Cell::new(read.row.checked_add_signed(down)?, read.column.checked_add_signed(across)?))
            });
            let mut others = beside.filter(|&other| other != asked && number(other) != number(read));
            let other =
                others.find(|&other| number(other).is_some_and(|value| rest + sign * value == given))?;
            Some(Suspect {
                name: "Reading a neighbouring cell",
                deed: format!("read {} in place of {}", self.subject(other), self.subject(read)),
                advice: "Put this cell's indices into the line, to see which cells it reads.".into(),
            })
        };
        let sums = working.options.iter().filter(|option| !option.numbers.contains([',', '·', '/']));
        let reads = sums.flat_map(|option| option.reads.iter().map(move |&read| (option, read)));
        Some(reads.filter_map(slip).collect())
    }
}

impl Tutor for FormulaTutor {
    fn key(&self, task: Task) -> String {
        let (formula, inputs) = (&self.tables.worked().formula, &self.tables.worked().inputs);
        let lines = (0..formula.lines.len()).map(|line| formula.line_text(line)).join("; ");
        let (row, others) = (inputs.row.iter().join(","), formula.statements_of(&inputs.values));
        format!("{row} {task} from {}; {others}; {lines}", formula.first as usize)
    }

    fn introduction(&self, task: Task) -> String {
        let how = match task {
            Task::BestMove => "Start at the answer, and at each cell find the option that gave its value.",
            _ => "The first line that fits a cell gives its value.",
        };
        let problem = self.tables.worked().formula.problem.as_ref();
        problem.map_or(how.into(), |problem| format!("{} {how}", shortened(problem, 300)))
    }

    /// Of base cases that are alike, one is practice enough.
    fn cells_to_fill(&self) -> Vec<Cell> {
        let table = &self.table;
        let is_base = |cell| table.subproblem(cell).is_some_and(|own| self.tables.worked().is_base_case(own));
        let likeness = |&cell: &Cell| {
            (table.line(cell), table.value(cell).map(Value::to_index), (!is_base(cell)).then_some(cell))
        };
        table.fill_order().cells().unique_by(likeness).collect()
    }

    /// It is the table's own way, whichever option of a tie is picked.
    fn way_down(&self, _picks: &[usize]) -> Vec<(Cell, Option<Player>)> {
        let has_choice = |&cell: &Cell| self.table.working(cell).is_some_and(|working| working.has_choice());
        self.table.way_down().into_iter().filter(has_choice).map(|cell| (cell, None)).collect()
    }

    fn subject(&self, cell: Cell) -> String {
        unbroken(&self.table.name(cell))
    }

    fn prompt(&self, Asked { task, cell, .. }: Asked) -> Option<String> {
        let working = self.table.working(cell)?;
        Some(match task {
            Task::BestMove => format!("Which option gives {} its value?", self.subject(cell)),
            // The student cannot look up what it reads in another table.
            _ if self.tables.count() > 1 => {
                format!("What is {}? {}", self.subject(cell), working.as_a_task())
            }
            _ => format!("What is {}?", self.subject(cell)),
        })
    }

    fn needs(&self, cell: Cell) -> Option<String> {
        Some(in_a_list(self.table.working(cell)?.reads().unique().map(|read| self.subject(read))))
    }

    fn hint_at_cells(&self, Asked { cell, .. }: Asked) -> Option<String> {
        let working = self.table.working(cell)?;
        let read = |read| Some(unbroken(&format!("{} = {}", self.subject(read), self.table.value(read)?)));
        Some(match in_a_list(working.reads().unique().filter_map(read)) {
            reads if reads.is_empty() => format!("This line fits: {}", working.rule),
            reads => format!("It reads {reads}."),
        })
    }

    fn hint_at_formula(&self, Asked { cell, .. }: Asked) -> Option<String> {
        Some(self.table.working(cell)?.as_a_task())
    }

    fn solution(&self, Asked { cell, .. }: Asked, picked: Option<usize>) -> Option<String> {
        let working = self.table.working(cell)?;
        let (first, best) =
            (working.best()?, picked.map_or(working.best(), |pick| working.options.get(pick))?);
        let mut words = match working.has_choice() {
            true => format!("The best option is {}.", best.told()),
            false => format!("It is {}.", best.sum()),
        };
        words.extend(working.whole.iter().map(|whole| format!(" So it is {}.", whole.sum())));
        if best != first {
            words += &format!(" It ties with {}, which comes first, so we go on from that.", first.title());
        }
        Some(words)
    }

    fn suspects(&self, Asked { cell, .. }: Asked, answer: Answer, mask: &Mask) -> Option<Vec<Suspect>> {
        let working = self.table.working(cell)?;
        let given = match answer {
            Answer::Option(place) => {
                return Some(vec![self.losing_option(&working, working.options.get(place)?, false)]);
            }
            Answer::Value(given) => given,
        };
        let is_given = |value: Value| value.to_index() == given.to_index();
        let would_give = |option: &CellOption| match (option.value.number(), surplus(&working)) {
            (Some(number), Some(surplus)) => {
                number.checked_add(surplus).is_some_and(|sum| is_given(sum.into()))
            }
            _ => working.whole.is_none() && is_given(option.value),
        };
        let losers = working.options.iter().filter(|option| !option.is_best && would_give(option));
        let mut suspects =
            losers.take(1).map(|option| self.losing_option(&working, option, true)).collect_vec();
        suspects.extend(self.table.near_misses(cell).into_iter().filter_map(|miss| match miss {
            NearMiss::TermLeftOut { term, value } => is_given(value).then(|| Suspect {
                name: "Leaving out a term",
                deed: format!("left out the term {}", unbroken(&term)),
                advice: "Every term of the line counts.".into(),
            }),
            NearMiss::WrongLine { line, value } => is_given(value).then(|| Suspect {
                name: "Using the wrong line",
                deed: format!("used the line {}", shortened(&line, 90)),
                advice: format!("The first line that fits {} is another one.", self.subject(cell)),
            }),
        }));
        suspects.extend(self.wrong_cells(cell, &working, given, mask).unwrap_or_default());
        Some(suspects)
    }

    fn ending(&self, task: Task) -> Option<String> {
        let labels = self.table.choices().into_iter().map(|choice| shortened(&choice.label, 40));
        let choices = Some(in_a_list(labels)).filter(|choices| task == Task::BestMove && !choices.is_empty());
        let choices = choices.map(|choices| format!(" The choices are {choices}.")).unwrap_or_default();
        Some(format!("The answer is {}.{choices}", self.table.answer()))
    }
}
