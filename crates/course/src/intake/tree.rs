//! The files of one student.

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};

use pathgrade_harness::text::{self, Writer};
use pathgrade_harness::{Suite, files};
use pathgrade_runner::TextFile;
use pathgrade_runner::work::{WorkFiles, check_size, split};
use walkdir::{DirEntry, WalkDir};

use super::names::{is_code, is_named_as_archive, is_passed_over};
use crate::own_cases::{is_yaml, looks_like_a_case_file};

const MAX_DEPTH: usize = 12;
pub(super) const MAX_ENTRIES: usize = 20_000;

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
        let (mut files, mut folders) = (0, 0);
        for entry in WalkDir::new(path).min_depth(1).into_iter().filter_entry(is_wanted) {
            let entry = entry.map_err(|error| match error.depth() {
                0..=MAX_DEPTH => format!("The folder cannot be read: {error}."),
                _ => too_deep("Something that cannot be read"),
            })?;
            *(if entry.file_type().is_dir() { &mut folders } else { &mut files }) += 1;
            if files > MAX_ENTRIES || folders > MAX_ENTRIES {
                let (last, what) =
                    (inside(&entry), if files > folders { "files" } else { "folders" });
                return Err(format!(
                    "With {last}, the submission holds over {MAX_ENTRIES} {what}."
                ));
            }
            self.has_links |= entry.path_is_symlink();
            if entry.file_type().is_file() {
                let file = format!("{name}/{}", inside(&entry));
                let content = Content::OnDisk(entry.path().to_owned());
                self.files.insert(file.trim_start_matches('/').to_owned(), content);
            }
        }
        Ok(())
    }

    /// Only code counts, since no other file can change a mark. An archive is no folder here.
    pub(super) fn check_depth(&self) -> Result<(), String> {
        let depth = |file: &str| {
            split(file).0.split_terminator('/').filter(|part| !is_named_as_archive(part)).count()
        };
        let deep = self.names().find(|file| is_code(file) && depth(file) > MAX_DEPTH);
        deep.map_or(Ok(()), |file| Err(too_deep(file)))
    }

    /// Wherever they are, but for those of a handout's suites. The nearest to the top come first.
    pub(crate) fn case_files(&self) -> Vec<TextFile> {
        let is_own = |file: &&str| {
            let folder = split(file).0;
            let is_a_suites = |folder: &str| self.has(&format!("{folder}{}", Suite::FILE));
            is_yaml(file)
                && !is_a_suites(folder)
                && !folder.strip_suffix("starter/").is_some_and(is_a_suites)
        };
        let texts = self
            .names()
            .filter(is_own)
            .filter_map(|file| Some((file.to_owned(), self.text(file).ok()?)));
        let mut files = Vec::from_iter(texts.filter(|(_, text)| looks_like_a_case_file(text)));
        files.sort_by_key(|(file, _)| file.matches('/').count());
        files
    }

    /// Sorted.
    pub(super) fn names(&self) -> impl Iterator<Item = &str> {
        self.files.keys().map(String::as_str)
    }
}

impl WorkFiles for Tree {
    fn paths(&self) -> Vec<&str> {
        self.names().collect()
    }

    fn has(&self, file: &str) -> bool {
        self.files.contains_key(file)
    }

    fn text(&self, file: &str) -> Result<String, String> {
        // No encoding takes more than two bytes for a character of ASCII.
        let text = match self.files.get(file) {
            Some(Content::OnDisk(path)) => {
                check_size(file, fs::metadata(path).map_or(0, |found| found.len() / 2) as usize)?;
                files::read_text(path).map_err(|error| error.cause)
            }
            Some(Content::Unpacked(bytes)) => {
                check_size(file, bytes.len() / 2)?;
                let decoded = text::decode(bytes, Writer::Person).expect_text();
                decoded.map(|decoded| decoded.plain()).map_err(str::to_owned)
            }
            _ => return Err(format!("{file} is not source.")),
        };
        let text = text.map_err(|cause| format!("{file} cannot be read: {cause}."))?;
        check_size(file, text.len()).map(|()| text)
    }
}

fn too_deep(file: &str) -> String {
    format!("{file} is past the limit of {MAX_DEPTH} folders deep.")
}
