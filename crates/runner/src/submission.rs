use std::collections::BTreeMap;
use std::fs::File;
use std::path::PathBuf;

use pathgrade_harness::data;
use serde::Serialize;

use crate::GraderFault;

/// What a student handed in, once it has been found.
#[derive(Clone, Debug)]
pub enum Submission {
    Rust(RustSource),
    /// A ready-built dynamic library.
    Library(PathBuf),
}

#[derive(Clone, Debug, Serialize)]
pub struct RustSource {
    /// Texts by their relative paths, with `/` between folders.
    pub files: BTreeMap<String, String>,
    /// The file that the compiler starts from.
    pub root: String,
    /// The file with the assignment's functions: the root, or a module of it.
    pub main: String,
}

impl RustSource {
    pub fn of_one_file(name: &str, text: String) -> Self {
        Self {
            files: [(name.to_owned(), text)].into(),
            root: name.to_owned(),
            main: name.to_owned(),
        }
    }
}

impl Submission {
    /// A hash of all that is built or loaded.
    pub fn fingerprint(&self) -> Result<String, GraderFault> {
        match self {
            Self::Rust(source) => Ok(data::fingerprint(source)),
            Self::Library(path) => File::open(path)
                .and_then(data::fingerprint_of_stream)
                .map_err(GraderFault::cannot(format!("read {}", path.display()))),
        }
    }

    /// Whether the first line asks only to have the file built.
    pub fn asks_for_compile_check(&self) -> bool {
        let Self::Rust(source) = self else { return false };
        let first_line = source.files.get(&source.main).and_then(|text| text.lines().next());
        let comment = first_line.and_then(|line| line.trim().strip_prefix("//"));
        comment.is_some_and(|comment| comment.trim() == "compile_check")
    }
}
