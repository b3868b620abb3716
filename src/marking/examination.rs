//! Tries a program on many rows, and comes to a verdict.

use std::cmp::{Ordering, Reverse};
use std::mem::discriminant;

use itertools::Itertools;

use super::interview::{Interview, Trial};
use super::kept_table::{Place, kept_table};
use super::known_mistakes::KnownMistake;
use super::meaning::{Given, Meaning};
use super::own_table::OwnTable;
use super::question::{Case, MOST_TIMED_PILES, Question, SHORT};
use super::range_table::range_table;
use super::report::{Report, Verdict};
use super::runner::{Asking, Halt, Reaction, Role, Runner};
use super::shrinking::shrink;
use super::terms::{Model, Terms};
use super::test_rows;

/// Enough to recognise a mistake by.
const ROWS_FOR_A_WRONG_PROGRAM: usize = 120;
const FEWEST_CASES: usize = 2;
const PAIRS_ON_ONE_LOAD: usize = 60;
const PILES_TO_WATCH: usize = 8;

/// One serves a whole class.
pub struct Examination {
    terms: Terms,
    cases: Vec<Case>,
    ranks: Vec<usize>,
    sample: Question,
}

/// What came of asking one function the test rows.
#[derive(Default)]
struct Answers {
    given: Vec<Trial>,
    /// The first row that got no answer.
    failure: Option<Trial>,
    /// The same, past the length at which that counts.
    long_failure: Option<Trial>,
    /// Those that no even row has ruled out, by a wrong answer or by a failure.
    fitting_even: Vec<Meaning>,
    /// The rows that there was no time for.
    left_out: usize,
}

impl Examination {
    pub fn new(terms: Terms) -> Self {
        let cases = test_rows::cases(&terms);
        let sample = terms.model.as_ref().map_or(Question::of_piles(vec![3, 1, 2, 4]), Model::question);
        Self { ranks: test_rows::ranks(&cases), sample, cases, terms }
    }

    /// Tries each function that may be the one, and the best counts.
    pub async fn judge(&self, runner: &mut impl Runner) -> Result<Report, Halt> {
        if self.cases.len() < FEWEST_CASES {
            return Err(Halt::NoCases);
        }
        let interview = &mut Interview::new(runner, &self.sample);
        let beginning = interview.begin().await?;
        if beginning.reaction != Reaction::Ready {
            return Ok(Report { rules: self.terms.rules, ..Report::unanswered(&beginning, None) });
        }
        let mut entries = beginning.entries.into_iter().map(|(name, role)| (Some(name), role)).collect_vec();
        entries.resize(entries.len().max(1), (None, Role::Main));
        let mut reports: Vec<Report> = Vec::new();
        for (entry, role) in entries {
            let is_open = reports.iter().all(|report| report.verdict != Verdict::Right);
            let is_beside_the_point =
                |report: &Report| matches!(report.mistake, Some(KnownMistake::OtherMeaning(_)));
            if role == Role::Main
                || is_open && (role == Role::Spare || reports.iter().any(is_beside_the_point))
            {
                interview.turn_to(entry.clone());
                let report = Report { entry, rules: self.terms.rules, ..self.examine(interview).await? };
                if role == Role::Main || report.verdict <= Verdict::Slow {
                    reports.push(report);
                }
            }
        }
        Ok(Report::best_of(reports))
    }

    /// The program's table on the `wanted` input, or else on the failing one. One that hides the fault is no use.
    pub async fn table(
        &self,
        runner: &mut impl Runner,
        report: &Report,
        wanted: Option<&Question>,
    ) -> Result<Option<OwnTable>, Halt> {
        let Some(meaning) = report.returns.filter(|_| report.right_answers > 0 || report.got.is_some())
        else {
            return Ok(None);
        };
        let interview = &mut Interview::new(runner, &self.sample);
        interview.turn_to(report.entry.clone());
        let telling = self.cases.iter().take_while(|case| case.size <= PILES_TO_WATCH).last();
        let place = Place::find(interview, telling.map_or(&self.sample, |case| &case.question)).await?;
        for question in wanted.into_iter().chain(&report.question) {
            let table = match meaning {
                Meaning::Answer => kept_table(interview, question, place.as_ref()).await?,
                _ => range_table(interview, &self.terms, question.piles(), meaning).await?,
            };
            let agrees = |table: &OwnTable| match report.verdict {
                Verdict::Wrong => table.first_wrong.is_some(),
                Verdict::Right => table.first_wrong.is_none() || meaning != Meaning::Answer,
                _ => true,
            };
            if let Some(table) = table.filter(agrees) {
                return Ok(Some(table));
            }
        }
        Ok(None)
    }

    async fn examine(&self, interview: &mut Interview<'_, impl Runner>) -> Result<Report, Halt> {
        let mut answers = self.ask_all(interview).await?;
        let meanings = self.fitting_meanings(&answers.given);
        let (meaning, failure) = (meanings[0], answers.failure.take());
        let right_answers = answers.given.iter().filter(|trial| trial.is_right(meaning)).count();
        let wrong = answers.given.iter().find(|trial| trial.shows_fault(&meanings));
        let wrong =
            wrong.filter(|wrong| failure.as_ref().is_none_or(|other| wrong.case.size <= other.case.size));
        let mut report = if let Some(wrong) = wrong {
            let trial = shrink(interview, &self.terms, wrong.clone(), &meanings).await?;
            let report = Report::wrong(&trial, meaning, None);
            match KnownMistake::behind(&answers.given, meaning) {
                Some(mistake) if !mistake.is_a_wrong_idea() => report.because_of(mistake),
                idea => report.with(interview.watch(&trial.case.question).await?, idea),
            }
        } else if let Some(report) = Report::of_wrong_moves(&answers.given, meaning) {
            report
        } else if let Some(failure) = failure {
            self.explain_failure(interview, failure, &answers.given, meaning).await?
        } else if let Some(report) = self.look_for_a_stale_memo(interview, meaning).await? {
            report
        } else {
            Report::right(&answers.given, meaning, answers.left_out, answers.long_failure.as_ref())
        };

        let has_even = answers.given.iter().any(|trial| !trial.case.is_odd_row());
        let fails_on_odd = report.question.as_ref().is_some_and(|own| {
            own.formula.is_none() && own.piles().len() <= SHORT && own.piles().len() % 2 == 1
        });
        let has_no_other_cause = matches!(report.mistake, None | Some(KnownMistake::NoBaseCase));
        if fails_on_odd && has_no_other_cause && has_even && !answers.fitting_even.is_empty() {
            report = report.because_of(KnownMistake::EvenRowsOnly);
        }
        let returns = self.terms.returns.or((!answers.given.is_empty()).then_some(meaning));
        Ok(Report { returns, right_answers, ..report })
    }

    /// After a fault on a short odd row it goes on with the even ones, which many tasks promise.
    async fn ask_all(&self, interview: &mut Interview<'_, impl Runner>) -> Result<Answers, Halt> {
        let mut fitting = self.terms.meanings().to_vec();
        let mut answers = Answers { fitting_even: fitting.clone(), ..Answers::default() };
        for (case, &rank) in self.cases.iter().zip(&self.ranks) {
            let is_lost =
                if case.is_odd_row() { fitting.is_empty() } else { answers.fitting_even.is_empty() };
            let is_needless = is_lost && (case.size > SHORT || rank >= ROWS_FOR_A_WRONG_PROGRAM);
            if is_needless || case.is_odd_row() && answers.failure.is_some() {
                continue;
            } else if rank >= interview.affordable_rows() {
                answers.left_out += 1;
                continue;
            }
            let trial = interview.run(case, Asking::Afresh).await?;
            if trial.given().is_some() {
                fitting.retain(|&meaning| trial.is_right(meaning));
                answers.fitting_even.retain(|&meaning| case.is_odd_row() || trial.is_right(meaning));
                answers.given.push(trial);
            } else if case.size > MOST_TIMED_PILES {
                answers.long_failure = Some(trial);
                break;
            } else {
                let is_only_slow = case.size > SHORT && trial.response.reaction == Reaction::TookTooLong;
                if !case.is_odd_row() && !is_only_slow {
                    answers.fitting_even.clear();
                }
                answers.failure.get_or_insert(trial);
                if !case.is_odd_row() || case.size > SHORT {
                    break;
                }
            }
        }
        Ok(answers)
    }

    /// The one that fits best, and then its close rivals, if some answer is wrong under them all.
    fn fitting_meanings(&self, answers: &[Trial]) -> Vec<Meaning> {
        let fit = |meaning: Meaning| {
            let right = answers.iter().filter(|trial| trial.is_right(meaning)).collect_vec();
            // Small numbers fit the wrong meaning by chance, so the others count first.
            let is_telling = |trial: &&&Trial| trial.case.question.piles().iter().any(|pile| pile.abs() > 12);
            let is_alike = answers.first().is_some_and(|trial| {
                trial.given().as_ref().map(discriminant) == Some(discriminant(&trial.case.answer(meaning)))
            });
            (right.len() == answers.len(), right.iter().filter(is_telling).count(), right.len(), is_alike)
        };
        // Numbers stand for truths only if they are ones and zeros, and not all the same.
        let numbers =
            answers.iter().filter_map(Trial::given).filter(|given| matches!(given, Given::Number(_)));
        let are_truths = numbers.clone().all(|number| [0.0, 1.0].map(Given::Number).contains(&number))
            && numbers.clone().all_equal_value().is_err();
        let is_possible = |&meaning: &Meaning| {
            are_truths
                || !matches!(meaning, Meaning::Wins | Meaning::DoesNotLose)
                || self.terms.meanings().len() == 1
        };
        let ranked =
            self.terms.meanings().iter().copied().filter(is_possible).map(|meaning| (meaning, fit(meaning)));
        let ranked = ranked.sorted_by_key(|&(_, fit)| Reverse(fit)).collect_vec();
        let (_, (_, most, ..)) = ranked[0];
        let close =
            ranked.iter().filter(|(_, fit)| 2 * fit.1 >= most).map(|&(meaning, _)| meaning).collect_vec();
        if answers.iter().any(|trial| trial.shows_fault(&close)) { close } else { close[..1].into() }
    }

    async fn explain_failure(
        &self,
        interview: &mut Interview<'_, impl Runner>,
        failure: Trial,
        answers: &[Trial],
        meaning: Meaning,
    ) -> Result<Report, Halt> {
        if failure.response.reaction != Reaction::TookTooLong {
            let Trial { case, response } = shrink(interview, &self.terms, failure, &[meaning]).await?;
            let report = Report::unanswered(&response, Some(&case.question));
            return Ok(report.with(interview.watch(&case.question).await?, None));
        }
        let sizes = answers.iter().map(|trial| trial.case.size);
        let reached = sizes.filter(|&size| size <= failure.case.size).max().unwrap_or(0);
        let report = if failure.case.size <= SHORT {
            let printed = interview.watch(&failure.case.question).await?.printed;
            Report { printed, ..Report::unanswered(&failure.response, Some(&failure.case.question)) }
        } else {
            // On piles that differ, calls that look alike are alike.
            let short = answers.iter().map(|trial| &trial.case).filter(|case| case.size <= PILES_TO_WATCH);
            let watched = short.max_by_key(|case| (case.size, case.question.piles().iter().unique().count()));
            let watched = watched.map_or(&self.sample, |case| &case.question);
            Report::too_slow(reached, &failure, watched, &interview.watch(watched).await?.insight)
        };
        Ok(Report { reached: self.terms.model.is_none().then_some(reached), ..report })
    }

    /// The last test of a function that is right whenever it is loaded afresh.
    async fn look_for_a_stale_memo(
        &self,
        interview: &mut Interview<'_, impl Runner>,
        meaning: Meaning,
    ) -> Result<Option<Report>, Halt> {
        let short = self.cases.iter().filter(|case| (2..=6).contains(&case.size)).collect_vec();
        let spread = short.iter().step_by(short.len().div_ceil(PAIRS_ON_ONE_LOAD / 3).max(1));
        let orders = [Ordering::Equal, Ordering::Greater, Ordering::Less];
        let pairs = spread.cartesian_product(orders).filter_map(|(&case, order)| {
            let is_unlike = |other: &&&Case| {
                other.size.cmp(&case.size) == order && other.answer(meaning) != case.answer(meaning)
            };
            Some((&short.iter().find(is_unlike)?.question, case))
        });
        let count = if interview.entry.is_some() { 1 + interview.affordable_rows() / 16 } else { 0 };
        for (earlier, case) in pairs.take(count) {
            interview.ask(earlier, Asking::Afresh).await?;
            let trial = interview.run(case, Asking::Again).await?;
            // It may be wrong on this row whatever came before, if there was no time to ask it.
            if trial.shows_fault(&[meaning]) {
                let alone = interview.run(case, Asking::Afresh).await?;
                if alone.shows_fault(&[meaning]) {
                    return Ok(Some(Report::wrong(&alone, meaning, None)));
                }
                return Ok(Some(
                    Report::wrong(&trial, meaning, Some(earlier)).because_of(KnownMistake::StaleMemo),
                ));
            }
        }
        Ok(None)
    }
}
