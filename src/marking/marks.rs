//! What a student has earned.

use std::sync::Arc;

use itertools::Itertools;

use super::download::{Author, HandIn};
use super::known_mistakes::KnownMistake;
use super::own_table::OwnTable;
use super::report::{Report, Verdict};
use crate::text::{grouped, shortened};

/// The verdicts on one student's programs.
#[derive(Clone)]
pub struct Mark {
    pub author: Author,
    /// At least one, each with its file.
    pub reports: Vec<(String, Report)>,
    /// Of the best program, on the row where it fails.
    pub table: Option<Arc<OwnTable>>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Points {
    pub right: f64,
    pub slow: f64,
}

impl Default for Points {
    fn default() -> Self {
        Self { right: 10.0, slow: 5.0 }
    }
}

impl Points {
    /// Nothing for work that someone has to look at.
    pub fn of(self, verdict: Verdict) -> Option<f64> {
        match verdict {
            Verdict::Right => Some(self.right),
            Verdict::Slow => Some(self.slow),
            Verdict::Wrong | Verdict::Error => Some(0.0),
            Verdict::Unread => None,
        }
    }
}

impl Mark {
    /// Two students may have one name, and a pair may have one file.
    pub fn is_for(&self, hand_in: &HandIn) -> bool {
        self.author == hand_in.author && hand_in.files.iter().any(|file| file.shown == self.best().0)
    }

    pub fn best(&self) -> &(String, Report) {
        self.reports.iter().min_by_key(|(_, report)| report.verdict).expect("a mark has a report")
    }

    /// `20 right, 3 wrong.`, and whether those that pass agree on what they return.
    pub fn summary(marks: &[Self]) -> String {
        let reports = || marks.iter().map(|mark| &mark.best().1);
        let verdicts = reports().map(|report| report.verdict).sorted().dedup_with_count();
        let mut summary =
            verdicts.map(|(count, verdict)| format!("{} {verdict}", grouped(count))).join(", ") + ".";
        let passed =
            reports().filter(|report| report.verdict <= Verdict::Slow).filter_map(|report| report.returns);
        let meanings = passed.sorted().dedup_with_count().collect_vec();
        if meanings.len() > 1 {
            let each = meanings
                .iter()
                .map(|(count, meaning)| format!("{} ({count})", meaning.in_words()))
                .join(", ");
            summary += &format!(" The programs return different things: {each}.");
        }
        let named = |is_so: fn(&&Self) -> bool| {
            marks.iter().filter(is_so).map(|mark| mark.author.name.clone()).collect_vec()
        };
        let unasked = named(|mark| {
            let (_, report) = mark.best();
            report.mistake == Some(KnownMistake::SameAnswer) || report.lack.is_some()
        });
        let why = " Worth a look by hand, since their answer is missing, unclear or always the same";
        summary.extend(naming(why, &unasked));
        summary.extend(naming(" Late", &named(|mark| mark.author.is_late == Some(true))));
        summary
    }
}

/// A note that names some students, if there are any.
pub fn naming(what: &str, names: &[String]) -> Option<String> {
    let names = names.iter().filter(|name| !name.is_empty()).map(|name| shortened(name, 60)).join("; ");
    (!names.is_empty()).then(|| format!("{what}: {names}."))
}
