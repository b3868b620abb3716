//! The headers that are known. Any other list is read once the user has chosen its columns.

use itertools::Itertools;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Title {
    WholeName,
    /// The whole name, or the other half beside a first or a last name.
    Name,
    FirstName,
    LastName,
    Id,
}

const WORDS: [(Title, &str); 4] = [
    (Title::WholeName, "fullname student students pupil pupils nomcomplet фио ονοματεπώνυμο שםמלא 姓名 氏名"),
    (Title::Name, "name names nom nome naam שם"),
    (
        Title::FirstName,
        "firstname first givenname forename vorname prénom prenom voornaam nombre имя όνομα שםפרטי",
    ),
    (
        Title::LastName,
        "lastname last surname familyname nachname nomdefamille achternaam apellido apellidos cognome sobrenome фамилия επώνυμο שםמשפחה",
    ),
];
const ID_WORDS: &str = "id matricule matricola matrikelnummer username login netid 学号";

pub fn is_never_in_a_name(letter: char) -> bool {
    letter.is_ascii_digit() || letter == '@'
}

impl Title {
    pub fn of(header: &str) -> Option<Self> {
        // What follows a bracket only explains the title.
        let header = header.split('(').next()?.to_lowercase();
        let words = header
            .split(|letter: char| !letter.is_alphabetic())
            .filter(|word| !["", "s"].contains(word))
            .collect_vec();
        let (owners, rest) = match &words[..] {
            ["student" | "pupil" | "legal", rest @ ..] if !rest.is_empty() => (true, rest.concat()),
            _ => (false, words.concat()),
        };
        let known = WORDS.iter().find(|(_, known)| known.split(' ').contains(&rest.as_str()));
        let is_id = words.iter().any(|word| ID_WORDS.split(' ').contains(word))
            || owners && ["number", "no"].contains(&rest.as_str());
        match known.map(|&(title, _)| title) {
            _ if header.contains(is_never_in_a_name) => None,
            Some(Self::Name) if owners => Some(Self::WholeName),
            known => known.or(is_id.then_some(Self::Id)),
        }
    }
}
