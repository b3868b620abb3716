use itertools::Itertools;

use super::exercises::ASSIGNMENTS;
use super::meaning::{Given, Meaning};
use super::question::Case;
use super::report::{Report, Verdict};
use super::runner::{Asking, Exception, Fault, Halt, Reaction, Request, Response, Role, Runner};
use super::test_rows::cases;
use super::{Examination, FormulaRunner, KnownMistake, Model, Terms};
use crate::formula::{Data, Formula, Inputs};
use crate::game::{Row, Stones};
use crate::solver::tests::row;
use crate::solver::{Progress, Solution};
use crate::teaching::lesson::python;

/// A program that is a Rust function, which is also told the row before on the same load.
struct Fake<Program> {
    program: Program,
    earlier: Option<Vec<Stones>>,
}

impl<Program: Fn(&[Stones], Option<&[Stones]>) -> Reaction> Runner for Fake<Program> {
    async fn ask(&mut self, Request { question, asking, .. }: Request<'_>) -> Result<Response, Halt> {
        if matches!(asking, Asking::ToBegin | Asking::Watched) {
            return Ok(Response { entries: vec![("f".into(), Role::Main)], ..Response::default() });
        }
        let piles = question.piles();
        let earlier = self.earlier.replace(piles.into()).filter(|_| asking == Asking::Again);
        Ok(Response::of((self.program)(piles, earlier.as_deref())))
    }
}

fn judge(program: impl Fn(&[Stones], Option<&[Stones]>) -> Reaction) -> Report {
    let examination = Examination::new(Terms::default());
    pollster::block_on(examination.judge(&mut Fake { program, earlier: None })).unwrap()
}

fn lead(piles: &[Stones]) -> Stones {
    Solution::new(&row(piles)).margin()
}

fn number(value: Stones) -> Reaction {
    Reaction::Answered(Given::Number(value as f64))
}

#[test]
fn a_wrong_program_gets_a_shortest_row_with_small_numbers() {
    let report = judge(|piles, _| number(lead(piles) + Stones::from(piles.len() >= 17)));
    assert_eq!((report.verdict, report.returns), (Verdict::Wrong, Some(Meaning::Lead)));
    assert!(report.question.unwrap().piles().iter().filter(|&&pile| pile <= 1).count() == 17);

    let report = judge(|piles, _| number(lead(piles).min(700)));
    assert_eq!((report.question.unwrap().piles(), report.got), (&[701][..], Some(Given::Number(700.0))));
}

#[test]
fn the_shortest_row_with_a_fault_decides_between_error_and_wrong() {
    for (wrong_from, fails_from, verdict) in [(3, 5, Verdict::Wrong), (5, 3, Verdict::Error)] {
        let report = judge(|piles, _| match piles.len() {
            length if length >= fails_from => Reaction::Failed(Fault::Error(Exception::default())),
            length => number(lead(piles) + Stones::from(length >= wrong_from)),
        });
        assert_eq!((report.verdict, report.question.unwrap().piles().len()), (verdict, 3));
    }
}

#[test]
fn a_program_that_always_gives_0_is_not_taken_to_say_no() {
    assert_eq!(judge(|_, _| number(0)).expected, Some(Given::Number(1.0)));
}

#[test]
fn a_draw_tells_winning_from_not_losing() {
    for (least, meaning) in [(1, Meaning::Wins), (0, Meaning::DoesNotLose)] {
        let report = judge(|piles, _| Reaction::Answered(Given::Truth(lead(piles) >= least)));
        assert_eq!((report.verdict, report.returns), (Verdict::Right, Some(meaning)));
    }
}

#[test]
fn a_stale_memo_is_shown_with_the_row_before() {
    let report = judge(|piles, earlier| {
        number(lead(earlier.filter(|earlier| earlier.len() == piles.len()).unwrap_or(piles)))
    });
    assert_eq!(report.mistake, Some(KnownMistake::StaleMemo));
    assert_eq!(report.got, Some(Given::Number(lead(report.earlier.unwrap().piles()) as f64)));
}

#[test]
fn a_slow_program_is_told_how_far_it_got() {
    let report = judge(|piles, _| if piles.len() > 21 { Reaction::TookTooLong } else { number(lead(piles)) });
    assert_eq!((report.verdict, report.reached), (Verdict::Slow, Some(21)));
    assert!(!report.message.contains("needs a memo"), "nothing was seen of its calls");
}

#[test]
fn the_test_rows_keep_to_what_the_task_promises() {
    for (has_even_rows, has_negative_piles) in [false, true].into_iter().cartesian_product([false, true]) {
        let cases = cases(&Terms { has_even_rows, has_negative_piles, ..Terms::default() });
        let lengths = cases.iter().map(|case| case.size).collect_vec();
        assert!(lengths.is_sorted() && lengths.last() == Some(&150));
        assert_eq!(lengths.iter().all(|length| length % 2 == 0), has_even_rows);
        let (least, most) =
            cases.iter().flat_map(|case| case.question.piles()).minmax().into_option().unwrap();
        assert_eq!((*least, *most), (if has_negative_piles { -1_000 } else { 0 }, 1_000));
        assert!(cases.iter().any(|case| case.answer(Meaning::Lead) == Given::Number(0.0)));
    }
}

#[test]
fn a_formula_is_held_to_another_whatever_it_calls_its_inputs() {
    let text = |x: &str, y: &str, step: &str| {
        let head = format!("count from 1\n{x} = \"ABCB\"\n{y} = \"BCA\"\nc[i, j] = 0 if i = 0 or j = 0\n");
        let rule = format!("= c[{step}] + 1 if {x}[i] = {y}[j]\n= max(c[i-1, j], c[i, j-1]) otherwise\n");
        Formula::read(&format!("{head}{rule}answer = c[len({x}), len({y})]")).unwrap()
    };
    let model = Some(Model::new(text("x", "y", "i-1, j-1"), &Row::default(), 9));
    let (examination, progress) =
        (Examination::new(Terms { model, ..Terms::default() }), &Progress::default());
    let judge = |formula| {
        let runner = &mut FormulaRunner::new(formula, progress);
        let report = pollster::block_on(examination.judge(runner)).unwrap();
        (pollster::block_on(examination.table(runner, &report, None)).unwrap(), report)
    };
    let [right, wrong] = ["i-1, j-1", "i-1, j"].map(|step| text("a", "b", step));
    assert_eq!(judge(&right).1.verdict, Verdict::Right);
    let (table, report) = judge(&wrong);
    assert_eq!((report.question.unwrap().extent(), report.got), (3, Some(Given::Number(2.0))));
    let explanation = table.unwrap().comparison().unwrap().explanation;
    assert!(explanation.contains("For c[2, 1] your program has 2, and 1 is right"), "{explanation}");
}

#[test]
fn a_last_line_is_read_as_people_print_it() {
    let known = [
        ("44.0", "44"),
        ("Player 1 score: -3", "−3"),
        ("The lead is 33.", "33"),
        ("(44, 11)", "(44, 11)"),
        ("YES", "True"),
        ("Bob wins!", "second"),
        ("Tie", "draw"),
        ("Alice loses", "second"),
        ("Player 1 wins", "first"),
        ("Player 1 gets 44 out of 55", "44"),
        ("Max for [5, 40, 6, 4] is 44", "44"),
        ("With 2 coins, player 1 can collect at most 44.", "44"),
        ("Score: 44 (total 55)", "44"),
        ("With 4 piles the lead is -33", "−33"),
    ];
    for (line, given) in known {
        assert_eq!(Given::from_output(line).unwrap().to_string(), given);
    }
    for line in ["", "1 2 3", "Goodbye"] {
        assert_eq!(Given::from_output(line), None, "{line}");
    }
}

#[test]
fn every_assignment_keeps_the_id_that_its_drafts_were_released_under() {
    let released = "my-own-program the-base-case the-recurrence the-memo the-order-of-the-loops find-the-fault \
        one-pile-or-two both-ends three-from-the-left any-number score-the-rest fewest-wins greedy-second \
        the-best-score two-players the-recursion naming-a-range the-first-memo the-terse-version the-lead \
        the-table a-new-rule a-new-rule-terse one-pass";
    let ids = ASSIGNMENTS.iter().map(|assignment| assignment.id).collect_vec();
    assert!(ids.iter().all_unique());
    released.split(' ').for_each(|name| assert!(ids.contains(&&*format!("code-{name}")), "{name}"));
    let coloured =
        ASSIGNMENTS.iter().map(|assignment| assignment.skeleton.as_str()).chain(["x = 'é\\' # \"\"\"\n'''a"]);
    coloured.for_each(|source| assert_eq!(python::tokens(source).map(|(piece, _)| piece).join(""), source));
}

#[test]
fn no_program_is_asked_about_a_0_that_the_formula_was_not_written_for() {
    let is_asked = |text: &str| {
        let inputs = Inputs { row: Row::new(vec![1, 2]).unwrap(), values: vec![Data::One(0.into())] };
        Case::of_formula(&Formula::read(text).unwrap(), inputs).is_some()
    };
    assert!(is_asked("K = 3\nF(0) = 0\nF(k) = F(k-1) + 1\nanswer = F(K)"));
    assert!(!is_asked("K = 3\nB(1, i) = i\nB(k, 0) = 0\nB(k, i) = B(k-1, i-1) + 1\nanswer = B(K, n)"));
}
