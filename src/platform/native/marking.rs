//! Reads a class's files, and works on several students at a time.

use std::io::{self, ErrorKind, Read};
use std::iter::{from_fn, repeat_n};
use std::path::Path;
use std::sync::{Mutex, mpsc};
use std::{fs, thread};

use walkdir::{DirEntry, WalkDir};

use crate::marking::{File, Halt};
use crate::platform::file_error::FileError;
use crate::text::grouped;

/// More than any class has, and few enough to refuse a whole disk quickly.
const MOST_FILES: usize = 50_000;

/// A file, or a folder with all in and under it but what is hidden or installed there.
pub fn files_at(path: &Path) -> Result<Vec<File>, FileError> {
    let failed = |cause| FileError::Read { path: path.into(), cause };
    let is_handed_in = |entry: &DirEntry| {
        let holds = |name: &str| entry.file_type().is_dir() && entry.path().join(name).exists();
        let is_own_output = holds("marks.csv") && holds("feedback");
        let is_clutter = File::is_clutter(&entry.file_name().to_string_lossy());
        entry.depth() == 0 || !(is_clutter || holds("pyvenv.cfg") || is_own_output)
    };
    let mut files = Vec::new();
    for entry in WalkDir::new(path).into_iter().filter_entry(is_handed_in) {
        let place =
            entry.as_ref().map_or_else(|cause| cause.path().unwrap_or(path), DirEntry::path).to_owned();
        let below = place.strip_prefix(path).unwrap_or(&place).iter();
        let names = [path.file_name().unwrap_or(path.as_os_str())].into_iter().chain(below);
        let names = names.map(|name| name.to_string_lossy().into()).chain(place.is_dir().then(String::new));
        let mut file = File::new(names.collect(), place.display().to_string());
        match entry {
            Err(cause) if cause.depth() == 0 => {
                return Err(failed(cause.into_io_error().unwrap_or(ErrorKind::Other.into())));
            }
            Err(cause) => file.bytes = Err(format!("It cannot be read: {cause}.")),
            Ok(entry) if file.is_read() || entry.depth() == 0 && !place.is_dir() => {
                file.bytes = read(&place, &file).map(Into::into);
            }
            Ok(_) => {}
        }
        files.push(file);
        if files.len() > MOST_FILES {
            let cause = format!("it holds more than {} files", grouped(MOST_FILES));
            return Err(failed(io::Error::other(cause)));
        }
    }
    Ok(files)
}

fn read(path: &Path, file: &File) -> Result<Vec<u8>, String> {
    let failed = |cause| format!("It cannot be read: {cause}.");
    let about = fs::metadata(path).map_err(failed)?;
    file.check_size(about.len())?;
    // A named pipe would never end.
    if !about.is_file() {
        return Err("It is no file that can be read.".into());
    }
    let mut bytes = Vec::new();
    fs::File::open(path).and_then(|own| own.take(about.len()).read_to_end(&mut bytes)).map_err(failed)?;
    Ok(bytes)
}

/// Does `work` on every core, and hands over each result with its item's place as soon as it is there.
pub async fn each_of<Item: Sync, Output: Send>(
    items: &[Item],
    work: impl AsyncFn(&Item) -> Result<Output, Halt> + Sync,
    mut deliver: impl FnMut(usize, Output),
) -> Result<(), Halt> {
    let (sender, results) = mpsc::channel();
    let waiting = Mutex::new(items.iter().enumerate());
    let (next, work) = (&|| waiting.lock().ok()?.next(), &work);
    thread::scope(|scope| {
        let cores = thread::available_parallelism().map_or(1, usize::from);
        for sender in repeat_n(sender, cores.min(items.len())) {
            scope.spawn(move || {
                from_fn(next)
                    .try_for_each(|(place, item)| sender.send((place, pollster::block_on(work(item)))).ok())
            });
        }
        let delivered =
            results.into_iter().map(|(place, result)| result.map(|output| deliver(place, output)));
        delivered.fold(Ok(()), Result::and)
    })
}
