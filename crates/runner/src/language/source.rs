use std::collections::BTreeMap;

use include_dir::Dir;
use serde::Serialize;

use super::about::Language;
use super::binding::{Binding, LocalFunction};
use super::work::has_extension;

/// A path with `/` between its folders, and the text that is there.
pub type TextFile = (String, String);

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

/// Work that a manifest describes.
pub struct Project {
    /// The manifest's folder.
    pub folder: String,
    /// The path of the file with the assignment's functions.
    pub main: String,
    pub source: Source,
}

impl Source {
    pub fn in_language(language: Language, name: &str, text: String) -> Self {
        let files = [(name.to_owned(), text)].into();
        Self { language, files, root: name.to_owned(), main: name.to_owned() }
    }

    /// The functions whose names occur in it. Gluing only those spares most builds a second try.
    pub(crate) fn mentioned<'a>(&self, binding: &'a Binding) -> Vec<&'a LocalFunction> {
        let all = binding.functions.iter().chain([&binding.author]);
        all.filter(|function| self.files.values().any(|text| text.contains(&function.local)))
            .collect()
    }
}

/// Where a student's copy of the SDK goes. Only their editor and its tools read it.
pub(crate) const SDK_FOLDER: &str = ".pathgrade/sdk";

/// The paths and texts of an embedded folder's sources.
pub(crate) fn embedded(folder: &Dir<'static>, extensions: &[&str]) -> Vec<TextFile> {
    let files = folder.files().filter_map(|file| {
        Some((file.path().to_str()?.replace('\\', "/"), file.contents_utf8()?.to_owned()))
    });
    // An editor's builds go in `obj`.
    let inside = folder.dirs().filter(|inside| !inside.path().ends_with("obj"));
    let sources = files.filter(|(path, _)| has_extension(path, extensions));
    sources.chain(inside.flat_map(|inside| embedded(inside, extensions))).collect()
}
