//! The programs among a student's files.

use std::sync::Arc;

use itertools::Itertools;
use serde_json::Value;

use super::files::{File, Kind};
use super::report::{Lack, Report, Verdict};
use super::runner::Script;
use crate::formula::{self, Formula};
use crate::text::{counted, shortened};

const MOST_KIBIBYTES: usize = 256;
const MOST_PROGRAMS: usize = 12;
/// The class that is run in place of a Java program which reads nothing.
pub const CALLER: &str = "StoneCaller";
const MOST_NAMES_IN_MAIN: usize = 200;

pub enum Program {
    Python(Script),
    Contest(Sources),
    Formula(Arc<Formula>),
    /// It has its verdict without being run.
    Refused(Box<Report>),
}

/// A contest program that has to be built.
pub struct Sources {
    pub kind: Kind,
    /// Each with a plain name of its own. The first has `main`.
    pub files: Vec<(String, String)>,
    /// In Java, the class that has `main`, with its package, and any words that it is to be given.
    pub class: String,
}

pub struct Candidate<'a> {
    pub file: &'a File,
    pub program: Program,
    /// A helper or a test, which is judged only if nothing else can be.
    pub is_reserve: bool,
}

impl Program {
    pub fn of_formula(text: &str) -> Self {
        let refused = |fault: formula::Fault| Self::Refused(Report::raised(&fault.into(), None).into());
        Formula::read(text).map_or_else(refused, Self::Formula)
    }

    fn refused(verdict: Verdict, reason: impl Into<String>) -> Self {
        Self::Refused(Report::new(verdict, reason).into())
    }
}

/// At least one, so that nobody is left out.
pub fn programs_among<'a>(files: &'a [File], function: Option<&str>) -> Vec<Candidate<'a>> {
    let candidate = |file: &'a File| {
        let program = match (file.text(), file.kind()) {
            (Err(reason), _) => Program::refused(Verdict::Unread, reason),
            (Ok(text), Kind::Python | Kind::Notebook | Kind::Page) => python(file, &text, files, function)?,
            (Ok(text), Kind::C | Kind::Cpp | Kind::Java) => contest(file, &text, files),
            (Ok(text), Kind::Formula) => Program::of_formula(&text),
            _ => return None,
        };
        let is_helper = files.iter().any(|other| imports(other, file))
            || matches!(&program, Program::Refused(report) if report.lack == Some(Lack::Entry));
        Some(Candidate { file, program, is_reserve: file.bytes.is_ok() && (is_helper || file.is_test()) })
    };
    let mut candidates = files.iter().filter_map(candidate).sorted_by_key(|own| own.is_reserve).collect_vec();
    if let Some(rest) = candidates.get_mut(MOST_PROGRAMS) {
        let reason =
            format!("It and any after it are past the limit of {}.", counted(MOST_PROGRAMS, "program"));
        rest.program = Program::refused(Verdict::Unread, reason);
        candidates.truncate(MOST_PROGRAMS + 1);
    }
    if candidates.is_empty() {
        let named = || files.iter().filter(|file| !file.name().is_empty());
        let reason = match shortened(&named().map(File::name).join(", "), 200) {
            names if names.is_empty() => "It holds no file.".into(),
            names => format!("Nothing here is a program in Python, C, C++ or Java, or a formula: {names}."),
        };
        let program = Program::refused(Verdict::Unread, reason);
        let file = named().chain(files).next();
        candidates.extend(file.map(|file| Candidate { file, program, is_reserve: false }));
    }
    candidates
}

/// The name that its author gave it. Canvas adds `-1` to a second upload, and a browser ` (1)`.
fn module_name(file: &File) -> &str {
    let parts = file.stem().trim_end_matches(')').rsplit_once(['-', '(']);
    parts.filter(|(_, count)| count.parse::<u8>().is_ok()).map_or(file.stem(), |(name, _)| name.trim_end())
}

fn words(text: &str) -> impl Iterator<Item = &str> + Clone {
    text.split(|letter: char| !letter.is_alphanumeric() && letter != '_').filter(|word| !word.is_empty())
}

/// Whether `user` is a program that imports `helper`.
pub(super) fn imports(user: &File, helper: &File) -> bool {
    let is_import = |line: &&str| ["import ", "from "].iter().any(|start| line.starts_with(start));
    let names_it =
        |line: &str| words(line.split(" as ").next().unwrap_or(line)).any(|word| word == module_name(helper));
    helper.kind() == Kind::Python
        && matches!(user.kind(), Kind::Python | Kind::Notebook)
        && module_name(user) != module_name(helper)
        && !user.is_test()
        && user.text().is_ok_and(|text| {
            text.lines().map(|line| line.trim_start_matches([' ', '\t', '"'])).filter(is_import).any(names_it)
        })
}

/// Nothing for a page that holds no code.
fn python(file: &File, text: &str, files: &[File], function: Option<&str>) -> Option<Program> {
    let parts = match file.kind() {
        Kind::Notebook => cells_of(text),
        Kind::Page if !["def ", "input("].iter().any(|sign| text.contains(sign)) => return None,
        Kind::Page => Some(vec![(String::new(), text_of_page(text))]),
        _ => Some(vec![(String::new(), text.into())]),
    };
    let Some(parts) = parts.filter(|_| !text.contains('\0')) else {
        return Some(Program::refused(Verdict::Unread, "It is damaged, or is not what its name says."));
    };
    if parts.iter().map(|(_, text)| text.len()).sum::<usize>() > MOST_KIBIBYTES << 10 {
        let reason = format!("It is larger than the limit of {MOST_KIBIBYTES} KiB.");
        return Some(Program::refused(Verdict::Error, reason));
    }
    let others = files.iter().filter(|other| other.kind() == Kind::Python && other.shown != file.shown);
    let helpers =
        others.filter_map(|other| Some((module_name(other).to_owned(), other.text().ok()?))).collect();
    Some(Program::Python(Script { parts, helpers, function: function.map(str::to_owned) }))
}

/// The cells of code, counted from the top as the author sees them.
fn cells_of(notebook: &str) -> Option<Vec<(String, String)>> {
    let notebook: Value = serde_json::from_str(notebook).ok()?;
    let cells = (1..).zip(notebook["cells"].as_array()?).filter(|(_, cell)| cell["cell_type"] == "code");
    let text = |source: &Value| match source {
        Value::Array(lines) => lines.iter().filter_map(Value::as_str).collect(),
        whole => whole.as_str().unwrap_or_default().to_owned(),
    };
    Some(cells.map(|(number, cell)| (format!("cell {number}"), text(&cell["source"]))).collect())
}

fn text_of_page(page: &str) -> String {
    let pieces = page.split('<').map(|piece| match piece.split_once('>') {
        Some((tag, text)) if tag.starts_with("br") || ["/p", "/div", "/h1"].contains(&tag) => {
            format!("\n{text}")
        }
        Some((_, text)) => text.into(),
        None => piece.into(),
    });
    let text = pieces.collect::<String>().replace("&nbsp;", " ").replace('\u{a0}', " ");
    let text = quick_xml::escape::unescape(&text).map_or(text.clone(), String::from);
    // Canvas puts a heading above it.
    let is_code = |line: &str| ["def", "class", "import", "from"].contains(&words(line).next().unwrap_or(""));
    text.lines().skip_while(|line| !is_code(line) && !line.contains('=')).join("\n").trim_start().into()
}

fn main_in(text: &str) -> Option<usize> {
    let is_main = |&(at, _): &(usize, &str)| {
        let line = text[..at].rsplit('\n').next().unwrap_or_default();
        text[at + "main".len()..].trim_start().starts_with('(')
            && !line.contains("//")
            && !line.ends_with(|letter: char| letter.is_alphanumeric() || "_.".contains(letter))
    };
    text.match_indices("main").find(is_main).map(|(at, _)| at)
}

fn contest(file: &File, text: &str, files: &[File]) -> Program {
    let Some(main) = main_in(text) else {
        let message = "It has no main. A program in this language reads its input and prints its answer, as in a contest.";
        return Program::Refused(Report::lacking(Lack::Entry, message).into());
    };
    let named = |file: &File, text: String| {
        let extension =
            file.name().trim_end_matches(".txt").rsplit('.').next().unwrap_or_default().to_lowercase();
        // Java wants the name of the public class, whatever the system has made of it.
        let public = java_classes(&text).find(|&(_, is_public)| is_public && file.kind() == Kind::Java);
        let stem = public
            .map_or(module_name(file), |(name, _)| name)
            .replace(|letter: char| !letter.is_alphanumeric() && letter != '-', "_");
        (format!("{stem}.{extension}"), text)
    };
    let others =
        files.iter().filter(|other| [file.kind(), Kind::Header].contains(&other.kind()) && !other.is_test());
    let others = others.filter_map(|other| Some((other, other.text().ok()?)));
    let helpers = others.filter(|(other, text)| main_in(text).is_none() || other.kind() == Kind::Java);
    let all = [(file, text.to_owned())].into_iter().chain(helpers).map(|(file, text)| named(file, text));
    let package = text.lines().find_map(|line| line.trim().strip_prefix("package ")?.split(';').next());
    let class = java_classes(&text[..main]).last().map_or(module_name(file), |(name, _)| name);
    let class = package.into_iter().flat_map(words).chain(words(class)).join(".");
    let mut sources =
        Sources { kind: file.kind(), files: all.unique_by(|(name, _)| name.clone()).collect(), class };
    if sources.kind == Kind::Java && !sources.files.iter().any(|(_, text)| text.contains("System.in")) {
        let used = words(block_at(&text[main..])).filter(|word| word.is_ascii()).unique();
        sources.class = format!("{CALLER} {} {}", sources.class, used.take(MOST_NAMES_IN_MAIN).join(" "));
        let caller = include_str!("../../assets/java/StoneCaller.java");
        sources.files.push((format!("{CALLER}.java"), caller.into()));
    }
    Program::Contest(sources)
}

/// Up to the brace that closes the first one.
fn block_at(text: &str) -> &str {
    let mut depth = 0;
    let closes = |letter| {
        depth += i32::from(letter == '{') - i32::from(letter == '}');
        letter == '}' && depth == 0
    };
    text.split(closes).next().unwrap_or(text)
}

/// Those that stand in no other, each with whether it is public.
fn java_classes(text: &str) -> impl Iterator<Item = (&str, bool)> {
    let mut depth = 0;
    text.lines().filter_map(move |line| {
        let (code, is_outermost) = (line.split("//").next()?.trim(), depth == 0);
        depth += code.matches('{').count() as isize - code.matches('}').count() as isize;
        let mut start = words(code).take_while(|_| is_outermost && !code.starts_with(['*', '/']));
        let is_public = start.clone().take_while(|&word| word != "class").contains("public");
        start.find(|&word| word == "class").and_then(|_| Some((start.next()?, is_public)))
    })
}
