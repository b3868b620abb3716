//! A file that was handed in, and what its name says of it.

use std::sync::Arc;

const MEBIBYTES_IN_A_ZIP: u64 = 512;
/// A notebook holds its pictures too.
const MEBIBYTES_IN_A_FILE: u64 = 16;
pub const GRADESCOPES_LIST: &str = "submission_metadata.yml";

#[derive(Clone)]
pub struct File {
    /// Its folders and its name. A folder is listed too, with an empty name.
    pub path: Vec<String>,
    /// As the user would find it.
    pub shown: String,
    /// Or why it could not be read. Empty if it is of no use to read it.
    pub bytes: Result<Arc<[u8]>, String>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Kind {
    Python,
    Notebook,
    /// What was typed into a system's own text box.
    Page,
    C,
    Cpp,
    Header,
    Java,
    Formula,
    Zip,
    Other,
}

impl File {
    pub fn new(path: Vec<String>, shown: String) -> Self {
        Self { path, shown, bytes: Ok(Arc::default()) }
    }

    pub fn name(&self) -> &str {
        self.path.last().map_or("", String::as_str)
    }

    pub fn stem(&self) -> &str {
        let stem = self.name().rsplit_once('.').map_or(self.name(), |(stem, _)| stem);
        stem.strip_suffix(".py").unwrap_or(stem)
    }

    pub(super) fn folder(&self) -> &str {
        self.shown.rsplit_once(['/', '\\']).map_or("", |(folder, _)| folder)
    }

    pub fn kind(&self) -> Kind {
        let name = self.name().to_lowercase();
        match name.trim_end_matches(".txt").rsplit_once('.').map_or("", |(_, extension)| extension) {
            "py" => Kind::Python,
            "ipynb" => Kind::Notebook,
            "html" if name.ends_with("text.html") => Kind::Page,
            "c" => Kind::C,
            "cpp" | "cc" | "cxx" => Kind::Cpp,
            "h" | "hpp" => Kind::Header,
            "java" => Kind::Java,
            "formula" => Kind::Formula,
            "zip" => Kind::Zip,
            _ => Kind::Other,
        }
    }

    /// A file that the user has named is taken for Python if it looks so, whatever its name ends in.
    pub fn named_by_the_user(mut self) -> Self {
        let is_python = |text: String| ["def ", "input(", "stdin"].iter().any(|sign| text.contains(sign));
        if self.kind() == Kind::Other && !self.is_paperwork() && self.text().is_ok_and(is_python) {
            self.path = vec![format!("{}.py", self.stem())];
        }
        self
    }

    pub fn is_read(&self) -> bool {
        self.kind() != Kind::Other || self.name() == GRADESCOPES_LIST
    }

    pub fn check_size(&self, bytes: u64) -> Result<(), String> {
        let mebibytes = if self.kind() == Kind::Zip { MEBIBYTES_IN_A_ZIP } else { MEBIBYTES_IN_A_FILE };
        if bytes > mebibytes << 20 {
            return Err(format!("It is larger than the limit of {mebibytes} MiB."));
        }
        Ok(())
    }

    /// UTF-8, or whatever a byte-order mark says.
    pub(super) fn text(&self) -> Result<String, String> {
        let bytes = self.bytes.clone()?;
        Ok(encoding_rs::UTF_8.decode(&bytes).0.replace("\r\n", "\n").replace('\r', "\n"))
    }

    /// Whether a file or folder of this name is hidden or installed, and so no student's work.
    pub fn is_clutter(name: &str) -> bool {
        let known = ["__MACOSX", "__pycache__", "venv", "site-packages", "node_modules", "CMakeFiles"];
        name.starts_with('.') || known.contains(&name)
    }

    /// Whether it is no student's, if it lies loose among the students.
    pub(super) fn is_paperwork(&self) -> bool {
        let name = self.name().to_lowercase();
        name.is_empty()
            || name.starts_with("readme")
            || [".csv", ".yml", ".xlsx", "desktop.ini", "thumbs.db"].iter().any(|end| name.ends_with(end))
    }

    pub(super) fn is_test(&self) -> bool {
        let stem = self.stem().to_lowercase();
        let is_among_tests = self.path.iter().any(|part| ["test", "tests"].contains(&part.as_str()));
        is_among_tests
            || stem.starts_with("test")
            || ["_test", "_tests", "conftest", "setup", "__init__"].iter().any(|end| stem.ends_with(end))
            || self.stem().ends_with("Test")
    }
}
