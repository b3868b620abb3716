//! A game in the address of the site, after its `#`. `docs/web.md` describes it.

use std::collections::BTreeMap;
use std::fmt::Display;
use std::iter::once;
use std::mem::take;

use itertools::Itertools;
use percent_encoding::{AsciiSet, NON_ALPHANUMERIC, percent_decode_str, utf8_percent_encode};

use super::fault::ReadError;
use super::record::GameRecord;
use super::rows::pile_from;
use super::stored::{BadField, NEWEST_VERSION, Stored};
use crate::game::Row;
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
    pub fn to_link(&self, site: &str) -> Result<String, NoLink> {
        let site = site.split('#').next().unwrap_or_default().trim();
        if !is_address(site) || site.contains(|letter: char| letter.is_whitespace() || letter.is_control()) {
            return Err(NoLink::NoSite(site.into()));
        }
        Ok(format!("{site}{}", self.to_fragment()?))
    }

    /// The `#` and all after it.
    pub fn to_fragment(&self) -> Result<String, NoLink> {
        if self.row.len() > MOST_LETTERS {
            return Err(NoLink::TooLong);
        }
        let mut stored = Stored::new(self, self.line.as_ref());
        let others = [
            stored.moves.take().map(|moves| ("moves", moves)),
            (stored.step > 0).then(|| ("step", stored.step.to_string())),
            stored.lesson_row.map(|row| ("lesson_row", row.to_string())),
            stored.hide.then(|| ("hide", "1".into())),
        ];
        let texts = stored
            .texts()
            .into_iter()
            .filter(|(_, text)| !text.is_empty())
            .map(|(name, text)| (name, take(text)));
        let fields =
            once(("piles", self.row.iter().join(","))).chain(texts).chain(others.into_iter().flatten());
        let fragment = format!(
            "#{}",
            fields.map(|(name, value)| format!("{name}={}", utf8_percent_encode(&value, ESCAPED))).join("&")
        );
        if fragment.len() > MOST_LETTERS { Err(NoLink::TooLong) } else { Ok(fragment) }
    }

    pub fn from_link(link: &str) -> Result<Self, ReadError> {
        let mut stored = Stored::new(&Self::new(Row::default()), None);
        stored.version = NEWEST_VERSION;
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
        stored
            .check()
            .map_err(|BadField(name, cause)| fault(name, given.get(name).map_or("", String::as_str), cause))
    }
}

fn set_field(stored: &mut Stored, name: &str, value: &str) -> Result<(), ReadError> {
    let count = || value.parse::<usize>().map_err(|_| fault(name, value, "it must be a whole number from 0"));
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
        "hide" if ["0", "false"].contains(&value) => {}
        "hide" if ["1", "true"].contains(&value) => stored.hide = true,
        "hide" => return Err(fault(name, value, "it must be 1 or 0")),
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
