//! The verdict on a program, in words and in fields.

use std::cmp::Reverse;

use itertools::Itertools;
use strum::Display;

use super::interview::Trial;
use super::known_mistakes::KnownMistake;
use super::meaning::{Given, Meaning};
use super::moves::Moves;
use super::question::{Case, MOST_TIMED_PILES, Question};
use super::runner::{Exception, Fault, Insight, Reaction, Response};
use crate::game::Rules;
use crate::solver::Solution;
use crate::teaching::lesson::recording::Recording;
use crate::text::{counted, grouped, shortened};

/// The best comes first.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Display)]
#[strum(serialize_all = "kebab-case")]
pub enum Verdict {
    Right,
    Slow,
    Wrong,
    #[default]
    Error,
    /// Nothing could be run.
    Unread,
}

impl Verdict {
    pub fn title(self) -> &'static str {
        match self {
            Self::Right => "✓ Right",
            Self::Slow => "Too slow",
            Self::Wrong => "✗ Wrong",
            Self::Error => "✗ Error",
            Self::Unread => "Not marked",
        }
    }
}

#[derive(Clone, Debug, Default)]
pub struct Report {
    pub verdict: Verdict,
    pub rules: Rules,
    pub returns: Option<Meaning>,
    /// The one that shows the fault.
    pub question: Option<Question>,
    /// The one that was asked before it, on the same load.
    pub earlier: Option<Question>,
    pub expected: Option<Given>,
    pub got: Option<Given>,
    /// Perfect moves and the program's, if only those are wrong.
    pub moves: Option<[String; 2]>,
    pub mistake: Option<KnownMistake>,
    pub line: Option<usize>,
    /// The most piles that a slow program did answer.
    pub reached: Option<usize>,
    pub message: String,
    /// On the row that caused an error, or took too long.
    pub printed: String,
    /// The function that was called.
    pub entry: Option<String>,
    pub right_answers: usize,
    pub lack: Option<Lack>,
}

/// What a program lacks that a person may yet find in it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Lack {
    /// It may be a helper, and no attempt at the task.
    Entry,
    /// It may be right, in words that cannot be read.
    ClearAnswer,
}

impl Report {
    pub fn new(verdict: Verdict, message: impl Into<String>) -> Self {
        Self { verdict, message: message.into(), ..Self::default() }
    }

    pub(super) fn lacking(lack: Lack, message: impl Into<String>) -> Self {
        Self { lack: Some(lack), ..Self::new(Verdict::Error, message) }
    }

    fn adding(mut self, sentence: &str) -> Self {
        if !sentence.is_empty() && !self.message.contains(sentence) {
            self.message = format!("{} {}", self.message, shortened(sentence, 500));
        }
        self
    }

    pub(super) fn because_of(self, mistake: KnownMistake) -> Self {
        Self { mistake: Some(mistake), ..self.adding(&mistake.to_string()) }
    }

    /// Adds the wrong `idea` that its answers suggest, or else what was seen in a watched run on the same row.
    pub(super) fn with(self, watched: Response, idea: Option<KnownMistake>) -> Self {
        match (watched.insight.early_read, idea) {
            // Loops in the wrong order can give the very answers of a wrong idea.
            (None, Some(idea)) => self.because_of(idea),
            (Some(read), _) if watched.remark.is_empty() && self.mistake.is_none() => {
                self.adding(&read.words).because_of(KnownMistake::FillOrder)
            }
            _ => self.adding(&watched.remark),
        }
    }

    pub(super) fn right(
        answers: &[Trial],
        meaning: Meaning,
        left_out: usize,
        failure: Option<&Trial>,
    ) -> Self {
        let what = meaning.in_words();
        let mut message = if meaning == Meaning::Answer {
            let inputs = answers.iter().flat_map(|trial| trial.case.question.named());
            let longest = inputs.map(|(_, data)| data.len()).max().filter(|&most| most > 0);
            let lengths = longest.map(|most| format!(", of lengths up to {most}")).unwrap_or_default();
            format!("It gives {what} on all {}{lengths}.", counted(answers.len(), "test input"))
        } else {
            let moves = if has_moves(answers) { " and perfect moves" } else { "" };
            let longest = counted(answers.last().map_or(0, |trial| trial.case.size), "pile");
            format!(
                "It gives {what}{moves} on all {} of up to {longest}.",
                counted(answers.len(), "test row")
            )
        };
        if left_out > 0 {
            message += &format!(" To save time, the test left out {} more.", grouped(left_out));
        }
        if let Some(Trial { case, response }) = failure {
            let deed = if response.reaction == Reaction::TookTooLong { "takes too long" } else { "fails" };
            let piles = case.size;
            message += &match meaning {
                Meaning::Answer => format!(" On a very large one it {deed}, which does not count."),
                _ => format!(" On {piles} piles it {deed}, which does not count past {MOST_TIMED_PILES}."),
            };
        }
        Self::new(Verdict::Right, message)
    }

    pub(super) fn wrong(trial: &Trial, meaning: Meaning, earlier: Option<&Question>) -> Self {
        let (question, expected, got) = (&trial.case.question, trial.case.answer(meaning), trial.given());
        let place = match earlier {
            Some(earlier) => format!("Asked {} and then {},", earlier.in_words(), question.in_words()),
            None if question.piles().len() > MOST_TIMED_PILES => {
                format!("On a row of {} piles", question.piles().len())
            }
            None => format!("On {}", question.in_words()),
        };
        let deed = got.map_or("fails".into(), |got| format!("gives {got}"));
        let message =
            format!("{place} it {deed}, where the right answer is {expected} ({}).", meaning.in_words());
        let (question, earlier, expected) = (Some(question.clone()), earlier.cloned(), Some(expected));
        Self { question, earlier, expected, got, ..Self::new(Verdict::Wrong, message) }
            .adding(&trial.response.remark)
    }

    pub(super) fn of_wrong_moves(answers: &[Trial], meaning: Meaning) -> Option<Self> {
        let wrong = moves_in(answers).find(|(_, solution, moves)| !moves.are_optimal(solution));
        let (case, solution, moves) = wrong.filter(|_| has_moves(answers))?;
        let (row, what, best) =
            (case.question.in_words(), meaning.in_words(), solution.optimal_game().takes());
        let message = format!(
            "On {row} it gives {what}, but its moves {moves} are no perfect game. One such game is {best}."
        );
        let (question, moves) = (Some(case.question.clone()), Some([best.to_string(), moves.to_string()]));
        Some(Self { question, moves, ..Self::new(Verdict::Wrong, message) })
    }

    /// `insight` is of a run on `watched`.
    pub(super) fn too_slow(reached: usize, failure: &Trial, watched: &Question, insight: &Insight) -> Self {
        let question = &failure.case.question;
        let message = match question.formula {
            None => format!("It was right up to {}, and then took too long.", counted(reached, "pile")),
            Some(_) => {
                format!("It was right on smaller inputs, and took too long on {}.", question.in_words())
            }
        };
        let report = Self::new(Verdict::Slow, message).adding(&failure.response.remark);
        let Some(calls) = insight.calls.as_ref().filter(|calls| calls.count() > 0) else {
            return report.adding("Is each subproblem solved only once?");
        };
        let count = format!("On {} it makes {}", watched.in_words(), counted(calls.count(), "call"));
        if calls.solved_again() == 0 {
            return report.adding(&format!(
                "{count}, and solves none twice. Do its arguments hold more than the subproblem, such as the score so far?"
            ));
        }
        let again = grouped(calls.solved_again());
        let report =
            report.adding(&format!("{count}, and {again} solve a subproblem again, base cases aside."));
        match (insight.has_memo, calls.found_in_a_memo()) {
            (false, 0) => report.adding("It needs a memo, so that each is solved only once."),
            (true, 0) => report.because_of(KnownMistake::MemoUnused),
            _ => report.adding("Its memo saves only some of them."),
        }
    }

    /// With no question, the program could not even be loaded.
    pub(super) fn unanswered(response: &Response, question: Option<&Question>) -> Self {
        let on_row =
            question.map_or("While loading".into(), |question| format!("On {}", question.in_words()));
        let report = match &response.reaction {
            Reaction::Failed(Fault::Error(exception)) => Self::raised(exception, question),
            Reaction::Failed(Fault::NoEntry(found)) => {
                let report =
                    Self::lacking(Lack::Entry, "No function takes the input, and the program reads none.");
                let others =
                    format!("It has {}. Add a function that is given all of the input.", found.join(", "));
                if found.is_empty() { report } else { report.adding(&others) }
            }
            Reaction::Failed(Fault::Meaningless(answer)) => {
                let meanings = "one number, a pair of scores, a truth or a winner";
                Self::lacking(
                    Lack::ClearAnswer,
                    format!("{on_row} it answers with {answer}, which is not {meanings}."),
                )
            }
            Reaction::Failed(Fault::Crash(how)) => {
                Self::new(Verdict::Error, format!("{on_row} it crashed: {how}."))
            }
            _ => {
                let message = format!("{on_row} it gave no answer in time. Look for a loop that never ends.");
                Self { reached: Some(0), ..Self::new(Verdict::Slow, message) }
            }
        };
        Self { question: question.cloned(), printed: response.printed.clone(), ..report }
            .adding(&response.remark)
    }

    pub(super) fn raised(
        Exception { message, place, line, unstopped_calls }: &Exception,
        question: Option<&Question>,
    ) -> Self {
        let of_place = if place.is_empty() { String::new() } else { format!(" of {}", shortened(place, 60)) };
        let on_row = question.map(|question| format!("On {}", question.in_words()));
        let at_line =
            line.map(|line| format!("{} line {line}{of_place}", if on_row.is_some() { "at" } else { "At" }));
        let whereabouts = on_row.into_iter().chain(at_line).join(", ");
        let message =
            [whereabouts, shortened(message, 400)].iter().filter(|part| !part.is_empty()).join(": ");
        let report = Self { line: *line, ..Self::new(Verdict::Error, message) };
        if unstopped_calls.is_empty() {
            return report;
        }
        report.adding(&format!("Its calls were {unstopped_calls}.")).because_of(KnownMistake::NoBaseCase)
    }

    /// Of the functions of one program. Where their verdicts differ, it gives each.
    pub(super) fn best_of(reports: Vec<Self>) -> Self {
        let name = |report: &Self| shortened(report.entry.as_deref().unwrap_or_default(), 60);
        let each = reports.iter().map(|report| format!("{}: {}", name(report), report.verdict)).join(", ");
        let are_alike = reports.iter().map(|report| report.verdict).all_equal();
        let is_one = reports.len() == 1;
        let best = reports.into_iter().min_by_key(|report| (report.verdict, Reverse(report.right_answers)));
        let best = best.unwrap_or_default();
        if is_one || are_alike && best.verdict == Verdict::Right {
            return best;
        }
        let sentence = format!("That is {}, the best of those tried ({each}).", name(&best));
        best.adding(&sentence)
    }
}

fn moves_in(answers: &[Trial]) -> impl Iterator<Item = (&Case, &Solution, &Moves)> {
    answers
        .iter()
        .filter_map(|Trial { case, response }| Some((case, case.solution()?, response.moves.as_ref()?)))
}

fn has_moves(answers: &[Trial]) -> bool {
    matches!(moves_in(answers).map(|(_, own, moves)| moves.may_be_on(own.row())).all_equal_value(), Ok(true))
}
