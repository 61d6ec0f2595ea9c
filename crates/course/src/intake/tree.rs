//! The files of one student.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use pathgrade_harness::files;
use walkdir::{DirEntry, WalkDir};

use super::names::{is_header, is_passed_over, is_rust, is_source, split, unnumbered};

const MAX_DEPTH: usize = 12;
pub(super) const MAX_ENTRIES: usize = 20_000;
const MOST_INCLUDES: usize = 200;
const MAX_SOURCE_BYTES: usize = 4 << 20;

#[derive(Default)]
pub(crate) struct Tree {
    /// By relative path, with archives as folders. A link is never listed: it could lead to
    /// another student's work.
    pub(super) files: BTreeMap<String, Content>,
    pub(super) has_links: bool,
    /// Whether it came as a file, and not as a folder, which may hold other assignments' work.
    pub(crate) is_one_upload: bool,
}

pub(super) enum Content {
    OnDisk(PathBuf),
    /// Nothing from an archive is written under its own name, so none can reach outside.
    Unpacked(Vec<u8>),
    /// In an archive, and of no use to a build.
    Unread,
}

impl Tree {
    /// A file, or all that is under a folder. Archives stay shut.
    pub(super) fn read(path: &Path) -> Result<Self, String> {
        let mut tree = Self { is_one_upload: !path.is_dir(), ..Self::default() };
        let name = path.file_name().filter(|_| !path.is_dir()).unwrap_or_default();
        tree.add_from_disk(&name.to_string_lossy(), path).map(|()| tree)
    }

    /// Lists a file as `name`, or a folder's files under `name`, which may then be empty.
    pub(crate) fn add_from_disk(&mut self, name: &str, path: &Path) -> Result<(), String> {
        if !path.is_dir() {
            if !path.is_file() {
                return Err(format!("{name} is not a file that can be read."));
            }
            self.files.insert(name.to_owned(), Content::OnDisk(path.to_owned()));
            return Ok(());
        }
        let inside = |entry: &DirEntry| {
            let parts = entry.path().strip_prefix(path).into_iter().flatten();
            let parts: Vec<_> = parts.map(|part| part.to_string_lossy()).collect();
            parts.join("/") + if entry.file_type().is_dir() { "/" } else { "" }
        };
        let is_wanted = |entry: &DirEntry| !is_passed_over(&inside(entry));
        let walk = WalkDir::new(path).min_depth(1).max_depth(MAX_DEPTH);
        for (count, entry) in walk.into_iter().filter_entry(is_wanted).enumerate() {
            if count > MAX_ENTRIES {
                return Err(format!("The folder holds over {MAX_ENTRIES} files."));
            }
            let entry = entry.map_err(|error| format!("The folder cannot be read: {error}."))?;
            self.has_links |= entry.path_is_symlink();
            if entry.file_type().is_file() {
                let file = format!("{name}/{}", inside(&entry));
                let content = Content::OnDisk(entry.path().to_owned());
                self.files.insert(file.trim_start_matches('/').to_owned(), content);
            }
        }
        Ok(())
    }

    /// Sorted.
    pub(super) fn names(&self) -> impl Iterator<Item = &str> {
        self.files.keys().map(String::as_str)
    }

    pub(super) fn has(&self, file: &str) -> bool {
        self.files.contains_key(file)
    }

    pub(super) fn text(&self, file: &str) -> Result<String, String> {
        let text = match self.files.get(file) {
            Some(Content::OnDisk(path)) => files::read_text(path)
                .map_err(|error| format!("{file} cannot be read: {}.", error.cause))?,
            // No encoding takes more than two bytes for a character of ASCII.
            Some(Content::Unpacked(bytes)) => {
                check_size(bytes.len() / 2).map(|()| files::decode(bytes))?
            }
            _ => return Err(format!("{file} is not source.")),
        };
        check_size(text.len()).map(|()| text)
    }

    /// The text of each `.rs` file under `folder`, by its path from there.
    pub(super) fn rust_files(&self, folder: &str) -> Result<BTreeMap<String, String>, String> {
        let (mut texts, mut bytes) = (BTreeMap::new(), 0);
        for file in self.names().filter(|file| is_rust(file)) {
            let Some(name) = file.strip_prefix(folder) else { continue };
            let text = self.text(file)?;
            bytes += text.len();
            check_size(bytes)?;
            texts.insert(name.to_owned(), text);
        }
        Ok(texts)
    }

    /// As [`Self::rust_files`], with each also under the name that it had before it was uploaded,
    /// so that `mod helpers;` finds `helpers-1.rs`.
    pub(super) fn uploaded_rust_files(
        &self,
        folder: &str,
    ) -> Result<BTreeMap<String, String>, String> {
        let mut texts = self.rust_files(folder)?;
        let mut claims = BTreeMap::<String, Vec<String>>::new();
        for (name, text) in &texts {
            claims.entry(unnumbered(name)).or_default().push(text.clone());
        }
        claims.retain(|plain, versions| versions.len() > 1 || !texts.contains_key(plain));
        for (plain, mut versions) in claims {
            versions.dedup();
            let is_module = |text: &String| declares(text, split(&plain).1.trim_end_matches(".rs"));
            if texts.values().any(is_module) {
                if versions.len() > 1 {
                    return Err(format!("Several files could be the module {plain}."));
                }
                texts.insert(plain, versions.remove(0));
            }
        }
        Ok(texts)
    }

    /// The files under `folder` that C or C++ includes, at any remove, by their paths from there.
    pub(super) fn included_files(
        &self,
        folder: &str,
        text: &str,
    ) -> Result<BTreeMap<String, String>, String> {
        let (mut texts, mut bytes) = (BTreeMap::new(), text.len());
        let mut wanted = included_names(text);
        while let Some(name) = wanted.pop() {
            let beside = self.names().filter_map(|file| Some((file, file.strip_prefix(folder)?)));
            for (file, inside) in beside.filter(|(file, _)| is_header(file) || is_source(file)) {
                // An LMS may have numbered it.
                let plain = unnumbered(inside);
                let is_renamed = split(&plain).1 == name && !self.has(&format!("{folder}{plain}"));
                let inside = if is_renamed { &plain } else { inside };
                if split(inside).1 == name && !texts.contains_key(inside) {
                    let text = self.text(file)?;
                    bytes += text.len();
                    check_size(bytes)?;
                    wanted.extend(included_names(&text));
                    texts.insert(inside.to_owned(), text);
                }
            }
        }
        Ok(texts)
    }
}

/// Without their folders. The grader has its own `pathgrade.h`.
fn included_names(text: &str) -> Vec<String> {
    let directives = text
        .lines()
        .filter_map(|line| line.trim().strip_prefix('#')?.trim().strip_prefix("include"));
    let names = directives.filter_map(|rest| Some(split(rest.split('"').nth(1)?).1.to_owned()));
    names.filter(|name| name != "pathgrade.h").take(MOST_INCLUDES).collect()
}

/// Whether the source has `mod name;`.
pub(super) fn declares(text: &str, name: &str) -> bool {
    let ending = format!("{name};");
    text.contains(&ending)
        && text.lines().any(|line| {
            let code = line.split("//").next().unwrap_or_default();
            let words: Vec<&str> = code.split_whitespace().collect();
            words.windows(2).any(|words| words == ["mod", &ending])
        })
}

fn check_size(bytes: usize) -> Result<(), String> {
    if bytes > MAX_SOURCE_BYTES {
        return Err(format!(
            "The source is larger than the limit of {} MiB.",
            MAX_SOURCE_BYTES >> 20
        ));
    }
    Ok(())
}
