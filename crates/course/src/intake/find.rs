//! Picks the file to grade. Where two could be meant, it does not guess.

use std::fs;
use std::io::Write;
use std::path::Path;

use pathgrade_harness::{Assignment, Language, Suite, data};
use pathgrade_runner::{Source, Submission};
use tempfile::TempPath;

use super::cargo;
use super::guess::{is_named_for, is_written_for};
use super::names::{self, is_library, is_source, split, unnumbered};
use super::tree::{Content, Tree};

pub(crate) struct Found {
    pub submission: Submission,
    /// Its path among the student's files.
    pub file: String,
    /// What else was there that staff may want to know of.
    pub remarks: Vec<String>,
    /// A library from an archive lasts as long as this does.
    _unpacked: Option<TempPath>,
}

/// Each is shown as a sentence, for the student and for staff.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub(crate) enum NotFound {
    #[error("Nothing was handed in.")]
    Missing,
    #[error("A submission may be theirs, or that of someone with the same name or id.")]
    WhoseUnknown,
    /// There are files, and none is the work.
    #[error("{0}")]
    Absent(String),
    #[error("Several files could be the submission: {}.", first_few(.0))]
    Several(Vec<String>),
    #[error("{0}")]
    Unusable(String),
}

impl From<String> for NotFound {
    fn from(why: String) -> Self {
        Self::Unusable(why)
    }
}

/// The submission in a file or folder that its author points at, so that a file at the top is
/// the one that is meant.
pub fn find_submission(path: &Path, assignment: &Assignment) -> Result<Submission, String> {
    let tree = Tree::read(path)?;
    let at_the_top: Vec<&str> =
        tree.names().filter(|file| is_named_for(file, assignment)).collect();
    let search = Search { tree: &tree, assignment };
    let found = match (cargo::package(&tree, assignment)?, &at_the_top[..]) {
        (Some(package), _) => return Ok(Submission::Source(package.source)),
        (None, [file]) => search.file(file),
        (None, _) => search.best(),
    };
    found.map(|found| found.submission).map_err(|why| why.to_string())
}

pub(crate) struct Search<'a> {
    pub tree: &'a Tree,
    pub assignment: &'a Assignment,
}

impl Search<'_> {
    pub(crate) fn best(&self) -> Result<Found, NotFound> {
        let tree = self.tree;
        let named =
            self.candidates(|file| is_named_for(&unnumbered(split(file).1), self.assignment));
        let fitting = self.candidates(|file| {
            is_source(file)
                && tree.text(file).is_ok_and(|text| is_written_for(file, &text, self.assignment))
        });
        let mut found = if let Some(package) = cargo::package(tree, self.assignment)? {
            // A manifest says which of its own files is meant, and nothing of those outside.
            let outside = named.iter().copied().filter(|file| !file.starts_with(&package.folder));
            self.expect_alike(&[&*package.main].into_iter().chain(outside).collect::<Vec<_>>())?;
            Found::new(package.main, Submission::Source(package.source))
        } else {
            let is_meant = |file: &str| tree.is_one_upload || self.names_a_function(file);
            let alone =
                self.candidates(|file| tree.files.len() == 1 && is_source(file) && is_meant(file));
            let libraries = self.candidates(is_library);
            let choices = [&named, &fitting, &alone, &libraries];
            let files = choices.into_iter().find(|files| !files.is_empty());
            let files = files.ok_or_else(|| self.absence())?;
            self.expect_alike(files)?;
            self.file(files[0])?
        };
        let differs = |file: &&str| tree.text(file) != tree.text(&found.file);
        let is_whole = fitting.contains(&&*found.file);
        let rivals = fitting.iter().copied().filter(differs).filter(|_| is_whole);
        let others: Vec<&str> = rivals.chain(self.candidates(names::is_sealed)).take(5).collect();
        if !others.is_empty() {
            found.remarks.push(format!("Graded {}, and not {}.", found.file, others.join(", ")));
        }
        if is_source(&found.file) && !self.names_a_function(&found.file) {
            let file = &found.file;
            found.remarks.push(format!("{file} has none of the functions; is it the wrong file?"));
        }
        Ok(found)
    }

    fn names_a_function(&self, file: &str) -> bool {
        let text = self.tree.text(file).unwrap_or_default();
        let binding =
            Language::of_file(file).and_then(|language| self.assignment.binding(language));
        binding
            .iter()
            .flat_map(|binding| &binding.functions)
            .any(|function| text.contains(function.local))
    }

    /// `pin` is a file, or a folder or archive to look in. `None` if there is no such thing.
    pub(crate) fn pinned(
        mut tree: Tree,
        assignment: &Assignment,
        pin: &str,
    ) -> Option<Result<Found, NotFound>> {
        if !tree.has(pin) {
            tree.files.retain(|file, _| Path::new(file).starts_with(pin));
            return (!tree.files.is_empty()).then(|| Search { tree: &tree, assignment }.best());
        }
        Some(match cargo::package(&tree, assignment) {
            Ok(Some(package)) if package.main == pin => {
                Ok(Found::new(package.main, Submission::Source(package.source)))
            }
            _ => Search { tree: &tree, assignment }.file(pin),
        })
    }

    /// The starter in a copy of the handout counts only if there is nothing else.
    fn candidates(&self, test: impl Fn(&str) -> bool) -> Vec<&str> {
        let is_starter = |file: &&str| {
            let suite = split(file).0.strip_suffix("starter/");
            suite.is_some_and(|suite| self.tree.has(&format!("{suite}{}", Suite::FILE)))
        };
        let (starters, own): (Vec<_>, Vec<_>) =
            self.tree.names().filter(|file| test(file)).partition(is_starter);
        if own.is_empty() { starters } else { own }
    }

    /// Copies of one file leave nothing to guess.
    fn expect_alike(&self, files: &[&str]) -> Result<(), NotFound> {
        let is_like_the_first = |file: &&str| {
            self.file(files[0]).ok().zip(self.file(file).ok()).is_some_and(|(first, other)| {
                fingerprint(&first.submission) == fingerprint(&other.submission)
            })
        };
        if files[1..].iter().all(is_like_the_first) {
            return Ok(());
        }
        Err(NotFound::Several(files.iter().map(|&file| file.to_owned()).collect()))
    }

    fn file(&self, file: &str) -> Result<Found, NotFound> {
        let found = |submission| Found::new(file.to_owned(), submission);
        match self.tree.files.get(file).filter(|_| is_library(file)) {
            Some(Content::OnDisk(path)) => return Ok(found(Submission::Library(path.clone()))),
            Some(Content::Unpacked(bytes)) => {
                let extension = &file[file.rfind('.').unwrap_or(0)..];
                let write = || {
                    let mut copy = tempfile::Builder::new().suffix(extension).tempfile()?;
                    copy.write_all(bytes).map(|()| copy.into_temp_path())
                };
                let path =
                    write().map_err(|error| format!("{file} cannot be unpacked: {error}."))?;
                let library = Submission::Library(path.to_path_buf());
                return Ok(Found { _unpacked: Some(path), ..found(library) });
            }
            _ => {}
        }
        let (folder, name) = split(file);
        let mut source = Source::of_one_file(name, self.tree.text(file)?);
        self.assignment.binding_or_refusal(source.language)?;
        let text = &source.files[name];
        let others = match source.language {
            Language::Rust if needs_other_files(text) => self.tree.uploaded_rust_files(folder)?,
            Language::C | Language::Cpp => self.tree.included_files(folder, text)?,
            Language::Rust | Language::CSharp => Default::default(),
        };
        source.files.extend(others);
        Ok(found(Submission::Source(source)))
    }

    fn absence(&self) -> NotFound {
        let others: Vec<&str> =
            self.assignment.bindings.iter().map(|binding| &*binding.file).collect();
        let mut wanted = format!("{}.rs", self.assignment.id);
        if !others.is_empty() {
            wanted += &format!(" (or {})", others.join(", "));
        }
        let names: Vec<&str> = self.tree.names().collect();
        let links = if self.tree.has_links { " Links are not followed." } else { "" };
        match (names.iter().find(|file| names::is_sealed(file)), &names[..]) {
            (Some(sealed), _) => NotFound::Unusable(format!(
                "{sealed} cannot be opened: only zip, tar and gzip can. Unpack it in its place."
            )),
            (None, [only]) if links.is_empty() && !is_source(only) => NotFound::Absent(format!(
                "There is no {wanted}: {only} is neither source nor a dynamic library."
            )),
            (None, _) => NotFound::Absent(format!("There is no {wanted} in the folder.{links}")),
        }
    }
}

impl Found {
    fn new(file: String, submission: Submission) -> Self {
        Self { submission, file, remarks: Vec::new(), _unpacked: None }
    }
}

fn first_few(files: &[String]) -> String {
    files[..files.len().min(5)].join(", ")
}

/// Errs towards yes. An inline `mod tests { … }` needs none.
fn needs_other_files(text: &str) -> bool {
    let is_declaration =
        |(at, _): (usize, &str)| text[at..].chars().find(|c| [';', '{'].contains(c)) == Some(';');
    text.contains("include") || text.match_indices("mod").any(is_declaration)
}

/// The same for the same work, whatever its main file is called.
pub(crate) fn fingerprint(submission: &Submission) -> String {
    match submission {
        Submission::Source(Source { language, files, main, .. }) => {
            let mut texts: Vec<&String> = files.values().collect();
            texts.sort();
            texts.dedup();
            data::fingerprint(&(language, files.get(main), texts))
        }
        Submission::Library(path) => data::fingerprint(&fs::read(path).unwrap_or_default()),
    }
}
