//! A class's files as a school's system hands them over, and whose each is.

use std::io::{Cursor, Read};

use itertools::Itertools;
use yaml_rust2::{Yaml, YamlLoader};
use zip::ZipArchive;

use super::files::{File, GRADESCOPES_LIST, Kind};
use super::programs::imports;

/// What a zip may hold once it is unpacked, counting only the files that are read.
const MEBIBYTES_IN_A_DOWNLOAD: u64 = 512;
const MEBIBYTES_IN_A_STUDENTS_ZIP: u64 = 64;
/// Each entry counts for so much, even if it is not read.
const BYTES_FOR_AN_ENTRY: u64 = 4_096;
const MOST_ZIPS_IN_EACH_OTHER: usize = 3;

#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Author {
    pub name: String,
    pub id: Option<String>,
    pub is_late: Option<bool>,
}

/// One student's files.
#[derive(Clone)]
pub struct HandIn {
    pub author: Author,
    pub files: Vec<File>,
}

/// `files` are one folder or zip under its own name, or some loose files.
pub fn hand_ins(files: Vec<File>) -> Vec<HandIn> {
    let mut room = MEBIBYTES_IN_A_DOWNLOAD << 20;
    let mut files = files.into_iter().flat_map(|file| unpacked(file, 0, &mut room)).collect_vec();
    files.sort_by(|one, other| natord::compare_ignore_case(&one.shown, &other.shown));
    let list = files.iter().find(|file| file.name() == GRADESCOPES_LIST).and_then(|file| file.text().ok());
    let list = list.and_then(|text| YamlLoader::load_from_str(&text).ok()?.pop()).unwrap_or(Yaml::Null);
    loop {
        files.retain(|file| file.path.len() > 1 || !file.is_paperwork());
        let wraps = |file: &File| file.path.len() > 1 && named_by_a_system(&file.path[0], &list).is_none();
        if files.is_empty() || !files.iter().all(wraps) || !files.iter().map(|file| &file.path[0]).all_equal()
        {
            break;
        }
        files.iter_mut().for_each(|file| drop(file.path.remove(0)));
    }

    // Loose files of one name are two students if they lie in different folders.
    let mut hand_ins: Vec<(&str, HandIn)> = Vec::new();
    for file in &files {
        let (authors, own_name, folder) = match named_by_a_system(&file.path[0], &list) {
            Some((authors, own_name)) => (authors, own_name, ""),
            None if file.path.len() > 1 => (vec![Author::named(&file.path[0])], "", ""),
            None => {
                let is_user = |other: &&File| {
                    other.path.len() == 1 && other.folder() == file.folder() && imports(other, file)
                };
                let owner =
                    files.iter().filter(|_| file.kind() == Kind::Python).find(is_user).unwrap_or(file);
                (vec![Author::named(owner.stem())], file.name(), file.folder())
            }
        };
        let mut file = file.clone();
        file.path[0] = own_name.into();
        for author in authors {
            let is_same = |own: &Author| (&own.name, &own.id) == (&author.name, &author.id);
            match hand_ins.iter_mut().find(|(place, own)| *place == folder && is_same(&own.author)) {
                Some((_, own)) => own.files.push(file.clone()),
                None => hand_ins.push((folder, HandIn { author, files: vec![file.clone()] })),
            }
        }
    }
    hand_ins.into_iter().map(|(_, hand_in)| hand_in).collect()
}

impl Author {
    pub fn named(name: &str) -> Self {
        Self { name: name.into(), ..Self::default() }
    }
}

/// The students whom Moodle, Gradescope or Canvas names so, and the name that they gave the file.
fn named_by_a_system<'a>(name: &'a str, gradescopes_list: &Yaml) -> Option<(Vec<Author>, &'a str)> {
    let is_id = |text: &str| text.parse::<u64>().is_ok();
    if let Some((whose, rest)) = name.split_once("_assignsubmission_") {
        let (name, id) = whose.rsplit_once('_').filter(|(_, id)| is_id(id))?;
        let own_name = rest.split_once('_').map_or("", |(_, own_name)| own_name);
        return Some((vec![Author { id: Some(id.into()), ..Author::named(name) }], own_name));
    }
    if let Some(submitters) = gradescopes_list[name][":submitters"].as_vec().filter(|all| !all.is_empty()) {
        let author = |submitter: &Yaml| {
            let sid = &submitter[":sid"];
            let id = sid.as_str().map(str::to_owned).or(sid.as_i64().map(|id| id.to_string()));
            Author { id, ..Author::named(submitter[":name"].as_str().unwrap_or(name)) }
        };
        return Some((submitters.iter().map(author).collect(), ""));
    }
    let parts = name.split('_').collect_vec();
    let at = parts.iter().position(|part| is_id(part)).filter(|&at| at > 0 && parts[at].len() > 1)?;
    let own_name = match parts[at + 1..] {
        [typed @ ("text.html" | "link.html")] => typed,
        [file_id, _, ..] if is_id(file_id) && file_id.len() > 2 => name.splitn(at + 3, '_').last()?,
        _ => return None,
    };
    let is_late = at > 1 && parts[at - 1].eq_ignore_ascii_case("late");
    let name = parts[..at - usize::from(is_late)].join("_");
    Some((vec![Author { name, id: Some(parts[at].into()), is_late: Some(is_late) }], own_name))
}

/// A zip becomes a folder of its name. One that cannot be unpacked stays, with the reason.
fn unpacked(file: File, depth: usize, room: &mut u64) -> Vec<File> {
    let (Kind::Zip, Ok(bytes)) = (file.kind(), &file.bytes) else { return vec![file] };
    let is_download = depth == 0 && file.path.len() == 1;
    let mebibytes = if is_download { MEBIBYTES_IN_A_DOWNLOAD } else { MEBIBYTES_IN_A_STUDENTS_ZIP };
    let (granted, mut left) = ((*room).min(mebibytes << 20), (*room).min(mebibytes << 20));
    let inside = match entries(&file, bytes, &mut left) {
        _ if depth == MOST_ZIPS_IN_EACH_OTHER => {
            Err(format!("It is a zip within {depth} others, which is too deep."))
        }
        Ok(Some(inside)) => Ok(inside),
        Ok(None) => Err(format!("Unpacked, it is past the limit of {mebibytes} MiB.")),
        Err(cause) => Err(format!("It is no zip that can be read ({cause}).")),
    };
    match inside {
        Ok(inside) => {
            let files = inside.into_iter().flat_map(|file| unpacked(file, depth + 1, &mut left)).collect();
            *room -= granted - left;
            files
        }
        Err(reason) => vec![File { bytes: Err(reason), ..file }],
    }
}

/// Nothing if they need more room than is `left`.
fn entries(zip: &File, bytes: &[u8], left: &mut u64) -> zip::result::ZipResult<Option<Vec<File>>> {
    let mut archive = ZipArchive::new(Cursor::new(bytes))?;
    let folder = [&zip.path[..zip.path.len() - 1], &[zip.stem().to_owned()]].concat();
    let mut files = vec![File::new([&folder[..], &[String::new()]].concat(), zip.shown.clone())];
    for index in 0..archive.len() {
        let entry = archive.by_index_raw(index)?;
        // Many programs write UTF-8 without saying so.
        let name = String::from_utf8_lossy(entry.name_raw()).replace('\\', "/");
        let size = entry.size();
        drop(entry);
        let parts = name.trim_start_matches('/').split('/').filter(|part| ![".", ".."].contains(part));
        let path = folder.iter().cloned().chain(parts.map(str::to_owned)).collect_vec();
        if path.len() == folder.len() || path[folder.len()..].iter().any(|part| File::is_clutter(part)) {
            continue;
        }
        let mut file = File::new(path, format!("{}/{name}", zip.shown));
        let size = if file.is_read() { size } else { 0 };
        if name.starts_with('/') || name.split('/').any(|part| part == "..") {
            file.bytes = Err("Its name leads out of the zip, so it was not read.".into());
        } else if let Err(reason) = file.check_size(size) {
            file.bytes = Err(reason);
        } else if let Some(rest) = left.checked_sub(size + BYTES_FOR_AN_ENTRY) {
            *left = rest;
            let mut bytes = Vec::new();
            let read =
                archive.by_index(index).and_then(|entry| Ok(entry.take(size + 1).read_to_end(&mut bytes)?));
            let read = read.map_err(|cause| format!("It cannot be unpacked ({cause})."));
            file.bytes = if file.is_read() { read.map(|_| bytes.into()) } else { file.bytes };
        } else {
            return Ok(None);
        }
        files.push(file);
    }
    Ok(Some(files))
}
