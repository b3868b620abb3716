//! From tokens to statements, with one function for each rule of the notation.

use std::iter::Peekable;
use std::vec;

use winnow::Parser;
use winnow::combinator::{alt, delimited, opt, peek, preceded, repeat, separated, terminated};
use winnow::error::ParserError;
use winnow::stream::TokenSlice;
use winnow::token::any;

use super::fault::{Fault, Span};
use super::hints::{self, unexpected};
use super::syntax::{
    Alternative, Brackets, Data, Expr, Fold, Form, Input, Line, Loop, Meaning, Name, Statement, Unary,
};
use super::tokens::{Class, Token, closer, tokens};
use super::value::{Sign, Value};

const MOST_LOOPS: usize = 4;
/// The signs by their strength, the weakest first.
const LEVELS: [&[(&str, Sign)]; 5] = [
    &[("or", Sign::Or)],
    &[("and", Sign::And)],
    &[
        ("=", Sign::Equal),
        ("!=", Sign::Unequal),
        ("<", Sign::Less),
        ("<=", Sign::AtMost),
        (">", Sign::Greater),
        (">=", Sign::AtLeast),
    ],
    &[("+", Sign::Plus), ("-", Sign::Minus)],
    &[("*", Sign::Times), ("/", Sign::Over), ("//", Sign::FloorOver), ("mod", Sign::Mod)],
];
const COMPARISON: usize = 2;
const ARITHMETIC: usize = 3;

type Tokens<'a> = TokenSlice<'a, Token<'a>>;
type Parsed<T> = Result<T, Stop>;

enum Stop {
    /// Another rule may fit.
    Mismatch,
    Fault(Box<Fault>),
}

impl<'a> ParserError<Tokens<'a>> for Stop {
    type Inner = Self;

    fn from_input(_: &Tokens<'a>) -> Self {
        Self::Mismatch
    }

    fn is_backtrack(&self) -> bool {
        matches!(self, Self::Mismatch)
    }

    fn into_inner(self) -> Result<Self, Self> {
        Ok(self)
    }
}

impl From<Fault> for Stop {
    fn from(fault: Fault) -> Self {
        Self::Fault(Box::new(fault))
    }
}

/// Each statement, with its place.
pub fn statements(text: &str) -> Result<Vec<(Statement, Span)>, Fault> {
    let tokens = tokens(text, 0)?;
    let (input, mut statements) = (&mut Tokens::new(&tokens), Vec::new());
    while let Some(first) = input.first().cloned() {
        if let Ok(Some(_)) = opt(class(Class::End)).parse_next(input) {
            continue;
        }
        let above =
            if let Some((Statement::Line(line), _)) = statements.last() { Some(&line.head) } else { None };
        let read = statement(input, above).map(|statement| (statement, since(first.span.start, input)));
        match read.and_then(|read| expect(input, "the end of the line", end).map(|()| read)) {
            Ok(read) => statements.push(read),
            Err(Stop::Fault(fault)) => return Err(*fault),
            Err(Stop::Mismatch) => return Err(unexpected(&first, "a name")),
        }
    }
    Ok(statements)
}

/// The value of an input, if that is all that `text` has.
pub fn lone_data(text: &str) -> Result<Option<Data>, Fault> {
    let tokens = tokens(text, 0)?;
    match terminated(data, sign("")).parse_next(&mut Tokens::new(&tokens)) {
        Ok(data) => Ok(Some(data)),
        Err(Stop::Mismatch) => Ok(None),
        Err(Stop::Fault(fault)) => Err(*fault),
    }
}

fn sign<'a>(text: &'static str) -> impl Parser<Tokens<'a>, &'a Token<'a>, Stop> {
    any.verify(move |token: &Token<'_>| token.is(text))
}

fn class<'a>(class: Class) -> impl Parser<Tokens<'a>, &'a Token<'a>, Stop> {
    any.verify(move |token: &Token<'_>| token.class == class)
}

fn accept(input: &mut Tokens<'_>, text: &'static str) -> bool {
    matches!(opt(sign(text)).parse_next(input), Ok(Some(_)))
}

/// What `parser` reads, where nothing else may stand.
fn expect<'a, T>(
    input: &mut Tokens<'a>,
    wanted: &str,
    parser: impl Parser<Tokens<'a>, T, Stop>,
) -> Parsed<T> {
    opt(parser).parse_next(input)?.ok_or_else(|| unexpected(&input[0], wanted).into())
}

fn since(start: usize, input: &Tokens<'_>) -> Span {
    start..input.previous_tokens().next().map_or(start, |token| token.span.end)
}

/// Books end a line with a comma or a full stop, and put `F(0) = 0, F(1) = 1` on one.
fn end(input: &mut Tokens<'_>) -> Parsed<()> {
    let next_head = (class(Class::Name), alt((sign("("), sign("["), sign("="))));
    alt((
        (opt(alt((sign(","), sign(".")))), peek(class(Class::End))).void(),
        (sign(","), peek(next_head)).void(),
    ))
    .parse_next(input)
}

fn statement(input: &mut Tokens<'_>, above: Option<&Name>) -> Parsed<Statement> {
    let text = |of| class(of).map(|token| token.text.to_string());
    let first_index =
        |input: &mut Tokens<'_>| expect(input, "0 or 1", alt((sign("0").value(0), sign("1").value(1))));
    let setting = alt((
        preceded(sign("problem"), text(Class::Quoted)).map(Statement::Problem),
        preceded((sign("count"), sign("from")), first_index).map(Statement::CountFrom),
        preceded(sign("piles"), (text(Class::Name), opt(text(Class::Quoted))))
            .map(|(name, title)| Statement::Piles { name, title }),
        terminated(given, peek(end)).map(Statement::Input),
    ));
    match opt(setting).parse_next(input)? {
        Some(setting) => Ok(setting),
        None => line(input, above).map(|line| Statement::Line(Box::new(line))),
    }
}

fn given(input: &mut Tokens<'_>) -> Parsed<Input> {
    let name = terminated(class(Class::Name).verify(|name: &Token<'_>| !name.is("answer")), sign("="))
        .parse_next(input)?;
    let start = input[0].span.start;
    Ok(Input { name: name.text.into(), data: data(input)?, span: since(start, input) })
}

fn data(input: &mut Tokens<'_>) -> Parsed<Data> {
    let items = || terminated(separated(0.., data, sign(",")), opt(sign(",")));
    alt((
        class(Class::Quoted).map(|word| Data::Word(word.text.into())),
        preceded(sign("-"), constant)
            .verify_map(|value| Value::from(0).apply(Sign::Minus, value).ok())
            .map(Data::One),
        constant.map(Data::One),
        delimited(sign("["), items(), sign("]")).map(Data::List),
        delimited(sign("{"), items(), sign("}")).map(Data::List),
    ))
    .parse_next(input)
}

fn constant(input: &mut Tokens<'_>) -> Parsed<Value> {
    let token: &Token<'_> = any::<_, Stop>(input)?;
    match (token.class, token.text) {
        (Class::Number, digits) => digits.parse::<i64>().map(Value::from).map_err(|_| {
            let hint = "Numbers have up to 18 digits. For more than any, write inf.";
            Fault::new(&token.span, "This number is too large.", hint).into()
        }),
        (Class::Sign, "inf") => Ok(Value::INFINITY),
        (Class::Sign, "true" | "false") => Ok(token.is("true").into()),
        _ => Err(Stop::Mismatch),
    }
}

fn line(input: &mut Tokens<'_>, above: Option<&Name>) -> Parsed<Line> {
    let start = input[0].span.start;
    let head = match above {
        Some(head) if input[0].is("=") => head.clone(),
        _ => expect(input, "a name", name)?,
    };
    expect(input, "=", sign("="))?;
    let (value, mut condition) = guarded(input)?;
    if condition.is_none() {
        let when = (opt(sign(",")), alt((sign("if"), sign("for"))));
        condition = opt(preceded(when, either)).parse_next(input)?;
        opt((opt(sign(",")), alt((sign("otherwise"), sign("else"))))).parse_next(input)?;
    }
    if let Some(Expr { form: Form::Name(_), span, .. }) = &condition
        && (input[0].is("in") || input[0].class == Class::Name)
    {
        let hint = format!("A name in the head takes every value by itself. {}", hints::LOOP);
        return Err(Fault::new(span, "A line has a condition, but no loop.", hint).into());
    }
    Ok(Line { head, value, condition, span: since(start, input) })
}

/// A value, and the condition under which it stands. `a if c else b` always stands.
fn guarded(input: &mut Tokens<'_>) -> Parsed<(Expr, Option<Expr>)> {
    let (start, mut cases) = (input[0].span.start, Vec::new());
    let mut value = labelled(input)?;
    while accept(input, "if") {
        let condition = either(input)?;
        if cases.is_empty() && !input[0].is("else") {
            return Ok((value, Some(condition)));
        }
        expect(input, "else", sign("else"))?;
        cases.push((value, condition));
        value = labelled(input)?;
    }
    if !cases.is_empty() {
        value = Expr::new(Form::Cases(cases, Box::new(value)), since(start, input));
    }
    Ok((value, None))
}

fn expression(input: &mut Tokens<'_>) -> Parsed<Expr> {
    let (value, condition) = guarded(input)?;
    let Some(Expr { span, .. }) = condition else { return Ok(value) };
    let hint = format!("Write a if c else b. {}", hints::ONE_LINE_FOR_EACH_CASE);
    Err(Fault::new(&span, "There is no value for when this does not hold.", hint).into())
}

fn labelled(input: &mut Tokens<'_>) -> Parsed<Expr> {
    let value = either(input)?;
    if !accept(input, "as") {
        return Ok(value);
    }
    let quoted = expect(input, "a label in quotes", class(Class::Quoted))?;
    let span = value.span.start..quoted.span.end;
    Ok(Expr::new(Form::Labelled(Box::new(value), label(quoted)?), span))
}

fn label(quoted: &Token<'_>) -> Parsed<Vec<(String, Option<Expr>)>> {
    let (mut rest, mut parts) = (quoted.text, Vec::new());
    while let Some((words, after)) = rest.split_once('{')
        && let Some((hole, after)) = after.split_once('}')
    {
        let tokens = tokens(hole, quoted.inside + quoted.text.len() - rest.len() + words.len() + 1)?;
        let input = &mut Tokens::new(&tokens);
        parts.push((words.into(), Some(expression(input)?)));
        expect(input, "}", sign(""))?;
        rest = after;
    }
    parts.push((rest.into(), None));
    Ok(parts)
}

fn either(input: &mut Tokens<'_>) -> Parsed<Expr> {
    chain(input, 0)
}

/// Values with signs of this level and stronger between them. They are read in a loop and grouped
/// afterwards, so that a bracket costs the stack one call and not one for each level.
fn chain(input: &mut Tokens<'_>, level: usize) -> Parsed<Expr> {
    let (mut operands, mut before) = (Vec::new(), None);
    loop {
        let start = input[0].span.start;
        let may_be_denied = before.map_or(level, |(level, _)| level) < COMPARISON;
        let nots = if may_be_denied { repeat(0.., sign("not")).parse_next(input)? } else { 0 };
        while accept(input, "+") {}
        let (first_minus, minuses) = (input[0].span.start, repeat(0.., sign("-")).parse_next(input)?);
        let value = prefixed(Unary::Minus, minuses, first_minus, atom(input)?);
        operands.push(Operand { before, start, nots, value });
        let mut signs =
            (level..LEVELS.len()).flat_map(|level| LEVELS[level].iter().map(move |sign| (level, sign)));
        before = signs.find(|(_, (text, _))| accept(input, text)).map(|(level, &(_, sign))| (level, sign));
        if before.is_none() {
            return Ok(grouped(operands.remove(0), &mut operands.into_iter().peekable(), level));
        }
    }
}

struct Operand {
    /// The sign before it, with its level.
    before: Option<(usize, Sign)>,
    start: usize,
    nots: usize,
    value: Expr,
}

/// `first`, with those of `others` that signs of this level and stronger join to it.
fn grouped(first: Operand, others: &mut Peekable<vec::IntoIter<Operand>>, level: usize) -> Expr {
    if level == LEVELS.len() {
        return first.value;
    }
    let (start, nots) = (first.start, if level == COMPARISON { first.nots } else { 0 });
    let (mut whole, mut rest) = (grouped(first, others, level + 1), Vec::new());
    while let Some(next @ Operand { before: Some((_, sign)), .. }) =
        others.next_if(|next| next.before.is_some_and(|(own, _)| own == level))
    {
        rest.push((sign, grouped(next, others, level + 1)));
    }
    if let Some((_, last)) = rest.last() {
        let span = whole.span.start..last.span.end;
        whole = Expr::new(Form::Chain(Box::new(whole), rest), span);
    }
    prefixed(Unary::Not, nots, start, whole)
}

/// Three of a prefix do what one does.
fn prefixed(prefix: Unary, count: usize, start: usize, inner: Expr) -> Expr {
    let span = start..inner.span.end;
    (0..count.min(2 - count % 2))
        .fold(inner, |inner, _| Expr::new(Form::Unary(prefix, Box::new(inner)), span.clone()))
}

fn atom(input: &mut Tokens<'_>) -> Parsed<Expr> {
    let first = input[0].clone();
    let is_applied = first.class == Class::Name && opener(&input[1]);
    let form = match first.text {
        _ if first.class == Class::Quoted => letter(any::<_, Stop>(input)?)?,
        "abs" | "len" if is_applied => {
            any::<_, Stop>(input)?;
            Form::Unary(if first.is("abs") { Unary::Abs } else { Unary::Length }, group(input)?)
        }
        _ if is_applied && let Ok(kind) = first.text.parse() => fold(input, kind)?,
        _ if opener(&first) => Form::Unary(Unary::Brackets, group(input)?),
        _ if first.class == Class::Name => Form::Name(name(input)?),
        _ => Form::Constant(expect(input, "a value", constant)?),
    };
    Ok(Expr::new(form, since(first.span.start, input)))
}

fn letter(quoted: &Token<'_>) -> Result<Form, Fault> {
    let hint = "Make the word an input, as in x = \"ABC\", and compare its letters: x[i] = \"A\".";
    let fault = |_| Fault::new(&quoted.span, "Only one letter can stand here.", hint);
    Ok(Form::Constant(quoted.text.parse::<char>().map_err(fault)?.into()))
}

fn opener(token: &Token<'_>) -> bool {
    ["(", "[", "{"].iter().any(|bracket| token.is(bracket))
}

/// Items in brackets of any kind, with commas between them.
fn listed<'a, T>(input: &mut Tokens<'a>, item: fn(&mut Tokens<'a>) -> Parsed<T>) -> Parsed<Vec<T>> {
    let close = closer(any::<_, Stop>(input)?.text);
    let mut items = vec![item(input)?];
    while accept(input, ",") {
        items.push(item(input)?);
    }
    expect(input, &format!("a comma or {close}"), sign(close))?;
    Ok(items)
}

fn group(input: &mut Tokens<'_>) -> Parsed<Box<Expr>> {
    let start = input[0].span.start;
    let Ok([inner]) = <[Expr; 1]>::try_from(listed(input, expression)?) else {
        let hint = format!("Is max or min missing before them? {}", hints::LIST);
        return Err(Fault::new(&since(start, input), "These brackets hold several values.", hint).into());
    };
    Ok(Box::new(inner))
}

fn name(input: &mut Tokens<'_>) -> Parsed<Name> {
    let token = class(Class::Name).parse_next(input)?;
    if let Some(stem) = token.text.strip_suffix('_').filter(|_| opener(&input[0])) {
        let hint =
            if stem.parse::<Fold>().is_ok() { hints::LOOP.into() } else { format!("Write {stem}[i-1].") };
        return Err(Fault::new(&token.span, "A formula has no subscripts.", hint).into());
    }
    let (mut indices, mut brackets) = (Vec::new(), Brackets::Round);
    while input[0].is("(") || input[0].is("[") {
        if input[0].is("[") {
            brackets = if indices.is_empty() { Brackets::Square } else { Brackets::SquareEach };
        }
        indices.extend(listed(input, expression)?);
    }
    Ok(Name { text: token.text.into(), indices, brackets, meaning: Meaning::NotYetKnown })
}

fn fold(input: &mut Tokens<'_>, kind: Fold) -> Parsed<Form> {
    any::<_, Stop>(input)?;
    let alternatives = listed(input, alternative)?;
    let is_plain = |each: &Alternative| each.loops.is_empty() && each.condition.is_none();
    Ok(match &alternatives[..] {
        [first, last] if kind == Fold::Sum && is_plain(first) && is_plain(last) => {
            Form::PileSum(Box::new([first.value.clone(), last.value.clone()]))
        }
        _ => Form::Fold(kind, alternatives),
    })
}

fn alternative(input: &mut Tokens<'_>) -> Parsed<Alternative> {
    let (value, mut condition) = guarded(input)?;
    let loops: Vec<Loop> = repeat(0..=MOST_LOOPS, preceded(sign("for"), range)).parse_next(input)?;
    if condition.is_none() && accept(input, "if") {
        condition = Some(either(input)?);
    }
    Ok(Alternative { value, loops, condition })
}

/// `k in i..j`, or `i ≤ k < j`.
fn range(input: &mut Tokens<'_>) -> Parsed<Loop> {
    let start = input[0].span.start;
    let named = opt(terminated(class(Class::Name), alt((sign("in"), sign("="))))).parse_next(input)?;
    let low = chain(input, ARITHMETIC)?;
    let is_strict = || alt((sign("<").value(true), sign("<=").value(false)));
    let middle = match named {
        Some(name) => opt(sign("..").value((false, name, false))).parse_next(input)?,
        None => opt((is_strict(), class(Class::Name), is_strict())).parse_next(input)?,
    };
    let Some((is_low_out, name, is_high_out)) = middle else {
        let hint =
            "Write for k in i..j, which includes both, or for i <= k < j. A list is read by index: c[k].";
        return Err(Fault::new(&since(start, input), "A loop runs from one number to another.", hint).into());
    };
    let high = chain(input, ARITHMETIC)?;
    Ok(Loop { name: name.text.into(), slot: 0, ends: [(low, is_low_out), (high, is_high_out)] })
}
