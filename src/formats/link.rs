//! A game in the address of the site, after its `#`. `docs/web.md` describes it.

use std::collections::BTreeMap;
use std::fmt::Display;
use std::iter::once;
use std::mem::take;

use itertools::Itertools;
use percent_encoding::{AsciiSet, NON_ALPHANUMERIC, percent_decode_str, utf8_percent_encode};

use super::fault::ReadError;
use super::input::Input;
use super::record::GameRecord;
use super::rows::pile_from;
use super::stored::{BadField, Stored};
use crate::text::{grouped, quoted};

/// Chat programs and mail break longer ones.
pub const MOST_LETTERS: usize = 8_000;
/// All but these are escaped, so that a link stays whole in a message and in a page.
const ESCAPED: &AsciiSet = &NON_ALPHANUMERIC.remove(b'-').remove(b'_').remove(b',').remove(b'=');

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum NoLink {
    #[error(
        "A link has room for {} characters, and this game needs more. Use a shorter row, or send a saved game.",
        grouped(MOST_LETTERS)
    )]
    TooLong,
    #[error("{} is no address of a site. It begins with https:// or http://, and has no spaces.", quoted(.0))]
    NoSite(String),
}

pub fn is_link(text: &str) -> bool {
    let text = text.trim();
    (text.contains('#') && is_address(text) || text.starts_with("#piles=")) && !text.contains(['\n', '\r'])
}

fn is_address(text: &str) -> bool {
    text.split_once("://").is_some_and(|(scheme, rest)| {
        ["http", "https"].contains(&scheme.to_lowercase().as_str()) && !rest.is_empty()
    })
}

impl GameRecord {
    pub(crate) fn to_link(&self, site: &str) -> Result<String, NoLink> {
        let site = site.split('#').next().unwrap_or_default().trim();
        if !is_address(site) || site.contains(|letter: char| letter.is_whitespace() || letter.is_control()) {
            return Err(NoLink::NoSite(site.into()));
        }
        Ok(format!("{site}{}", self.to_fragment()?))
    }

    /// The `#` and all after it. A title may give the answer away, so it is left out with the answers.
    pub(crate) fn to_fragment(&self) -> Result<String, NoLink> {
        if self.row.len() > MOST_LETTERS {
            return Err(NoLink::TooLong);
        }
        let mut stored = Stored::new(self, self.line.as_ref());
        let asked = self.asked.iter().map(|[i, j]| format!("{i}_{j}")).join(",");
        let others = [
            (!asked.is_empty()).then_some(("asked", asked)),
            stored.moves.take().map(|moves| ("moves", moves)),
            stored.played.then(|| ("played", "1".into())),
            (stored.step > 0).then(|| ("step", stored.step.to_string())),
            stored.lesson_row.map(|row| ("lesson_row", row.to_string())),
            stored.hide.then(|| ("hide", "1".into())),
            stored.hide_formula.then(|| ("hide_formula", "1".into())),
        ];
        let texts = stored
            .texts()
            .into_iter()
            .filter(|(name, text)| !(text.is_empty() || *name == "title" && self.view.hides_answers))
            .map(|(name, text)| (name, take(text)));
        let fields =
            once(("piles", self.row.iter().join(","))).chain(texts).chain(others.into_iter().flatten());
        let fragment = format!(
            "#{}",
            fields.map(|(name, value)| format!("{name}={}", utf8_percent_encode(&value, ESCAPED))).join("&")
        );
        if fragment.len() > MOST_LETTERS { Err(NoLink::TooLong) } else { Ok(fragment) }
    }

    #[cfg(any(test, target_arch = "wasm32"))]
    pub(crate) fn from_link(link: &str) -> Result<Self, ReadError> {
        Ok(Input::from_link(link)?.game)
    }
}

impl Input {
    pub fn from_link(link: &str) -> Result<Self, ReadError> {
        let mut stored = Stored::new(&GameRecord::default(), None);
        let mut given: BTreeMap<&str, String> = BTreeMap::new();
        for field in
            link.trim().split_once('#').unwrap_or_default().1.split('&').filter(|field| !field.is_empty())
        {
            let (name, value) = field.split_once('=').unwrap_or((field, ""));
            let value = percent_decode_str(value)
                .decode_utf8()
                .map_err(|_| fault(name, value, "its letters cannot be read"))?;
            set_field(&mut stored, name, &value)?;
            if given.insert(name, value.into()).is_some() {
                return Err(ReadError::new(format!("The link has the field {} twice.", quoted(name))));
            }
        }
        if !given.contains_key("piles") {
            return Err(ReadError::new("The link has no field “piles”."));
        }
        let input = stored.check().map_err(|BadField(name, cause)| {
            fault(name, given.get(name).map_or("", String::as_str), cause)
        })?;
        Ok(Self { is_saved_game: false, is_link: true, ..input })
    }
}

fn set_field(stored: &mut Stored, name: &str, value: &str) -> Result<(), ReadError> {
    let count = || value.parse::<usize>().map_err(|_| fault(name, value, "it must be a whole number from 0"));
    let is_on = || match value {
        "0" | "false" => Ok(false),
        "1" | "true" => Ok(true),
        _ => Err(fault(name, value, "it must be 1 or 0")),
    };
    match name {
        "piles" if value.is_empty() => {}
        "piles" => {
            let piles = value.split(',').map(pile_from).collect::<Result<_, _>>();
            stored.piles = piles
                .map_err(|cause| ReadError::new(format!("The link's field “piles” is wrong: {cause}")))?;
        }
        "moves" => stored.moves = Some(value.into()),
        "step" => stored.step = count()?,
        "lesson_row" => stored.lesson_row = Some(count()?),
        "asked" => {
            let cell =
                |cell: &str| cell.split_once('_').and_then(|(i, j)| Some([i.parse().ok()?, j.parse().ok()?]));
            let cells = value.split_terminator(',').map(cell).collect::<Option<_>>();
            stored.asked = cells.ok_or_else(|| fault(name, value, "it must be cells such as 0_2,1_3"))?;
        }
        "played" => stored.played = is_on()?,
        "hide" => stored.hide = is_on()?,
        "hide_formula" => stored.hide_formula = is_on()?,
        _ => {
            let Some((_, text)) = stored.texts().into_iter().find(|(own, _)| *own == name) else {
                return Err(ReadError::new(format!(
                    "The link has a field {}, which is unknown.",
                    quoted(name)
                )));
            };
            *text = value.into();
        }
    }
    Ok(())
}

fn fault(name: &str, value: &str, cause: impl Display) -> ReadError {
    ReadError::new(format!("The link's field {} is {}, but {cause}.", quoted(name), quoted(value)))
}
