use std::collections::BTreeMap;
use std::fs::File;
use std::path::PathBuf;

use pathgrade_harness::{Binding, Language, Spelling, data};
use serde::Serialize;

use crate::GraderFault;

/// What a student handed in, once it has been found.
#[derive(Clone, Debug)]
pub enum Submission {
    Source(Source),
    /// A ready-built dynamic library.
    Library(PathBuf),
}

#[derive(Clone, Debug, Serialize)]
pub struct Source {
    pub language: Language,
    /// Texts by their relative paths, with `/` between folders.
    pub files: BTreeMap<String, String>,
    /// The file that the compiler starts from.
    pub root: String,
    /// The file with the assignment's functions: the root, or a module of it.
    pub main: String,
}

impl Source {
    /// A file whose name tells no language is taken for Rust.
    pub fn of_one_file(name: &str, text: String) -> Self {
        Self {
            language: Language::of_file(name).unwrap_or(Language::Rust),
            files: [(name.to_owned(), text)].into(),
            root: name.to_owned(),
            main: name.to_owned(),
        }
    }

    /// The functions whose names occur in it. Gluing only those spares most builds a second try.
    pub(crate) fn mentioned(&self, binding: &Binding) -> Vec<Spelling> {
        let all = binding.functions.iter().cloned().chain([self.language.author()]);
        all.filter(|function| self.files.values().any(|text| text.contains(function.local)))
            .collect()
    }
}

impl Submission {
    /// A ready-built library has Rust's names, which are the ABI's.
    pub fn language(&self) -> Language {
        match self {
            Self::Source(source) => source.language,
            Self::Library(_) => Language::Rust,
        }
    }

    /// A hash of all that is built or loaded.
    pub fn fingerprint(&self) -> Result<String, GraderFault> {
        match self {
            Self::Source(source) => Ok(data::fingerprint(source)),
            Self::Library(path) => File::open(path)
                .and_then(data::fingerprint_of_stream)
                .map_err(GraderFault::cannot(format!("read {}", path.display()))),
        }
    }

    /// Whether the first line asks only to have the file built.
    pub fn asks_for_compile_check(&self) -> bool {
        let Self::Source(source) = self else { return false };
        let first_line = source.files.get(&source.main).and_then(|text| text.lines().next());
        let comment = first_line.and_then(|line| line.trim().strip_prefix("//"));
        comment.is_some_and(|comment| comment.trim() == "compile_check")
    }
}
