//! Picks the file to grade. Where two could be meant, it does not guess.

use std::collections::BTreeSet;
use std::fs;
use std::io::Write;
use std::path::{Path, PathBuf};

use derive_more::{Display, From};
use pathgrade_harness::{Assignment, Suite, data};
use pathgrade_runner::work::{WorkFiles, split, unnumbered};
use pathgrade_runner::{Binding, Language, Project, Source, Submission, TextFile};
use tempfile::TempPath;

use super::guess::{is_named_for, is_written_for};
use super::names::{self, is_library, is_saved_as_text, is_source};
use super::starters::{Starters, is_named_like_work, may_hold_work};
use super::tree::{Content, Tree};
use crate::Course;

pub(crate) struct Found {
    pub submission: Submission,
    /// Its path among the student's files.
    pub file: String,
    /// What else was there that staff may want to know of.
    pub remarks: Vec<String>,
    /// Those that came with it, if the suite marks them.
    pub case_files: Vec<TextFile>,
    /// A library from an archive lasts as long as this does.
    _unpacked: Option<TempPath>,
}

/// Each is shown as a sentence, for the student and for staff.
#[derive(Clone, Debug, PartialEq, Eq, Display, From)]
pub(crate) enum NotFound {
    #[display("Nothing was handed in.")]
    Missing,
    #[display("A submission may be theirs, or that of someone with the same name or id.")]
    WhoseUnknown,
    /// There are files, and none is the work.
    Absent(String),
    #[display("Several files could be the submission: {}.", first_few(_0))]
    Several(Vec<String>),
    #[from]
    Unusable(String),
}

/// The submission in a file or folder that its author points at, with anything to tell them of
/// the choice. A file at the top is the one that is meant, unless it is the untouched starter.
pub fn find_submission(
    path: &Path,
    course: &Course,
    assignment: &Assignment,
) -> Result<(Submission, Vec<String>), String> {
    find_own(path, course, assignment).map(|found| (found.submission, found.remarks))
}

/// As [`find_submission`], with the path of the main file.
pub fn locate_submission(
    path: &Path,
    course: &Course,
    assignment: &Assignment,
) -> Result<(Submission, PathBuf), String> {
    let found = find_own(path, course, assignment)?;
    Ok((found.submission, if path.is_dir() { path.join(found.file) } else { path.to_owned() }))
}

fn find_own(path: &Path, course: &Course, assignment: &Assignment) -> Result<Found, String> {
    let (tree, starters) = (Tree::read(path)?, Starters::of(course, assignment));
    let search = Search { tree: &tree, assignment, starters: &starters };
    let at_the_top: Vec<&str> =
        tree.names().filter(|file| is_named_for(file, assignment)).collect();
    let found = match (project(&tree, assignment)?, &at_the_top[..]) {
        (Some(package), _) => Ok(package.into()),
        (None, [file]) => search.file(file),
        (None, _) => search.best(),
    };
    let mut found = found.map_err(|why| why.to_string())?;
    if search.is_untouched(&found.file) {
        match search.best() {
            Ok(work) if !search.is_untouched(&work.file) => found = work,
            Err(doubt @ NotFound::Several(_)) => found.remarks.push(doubt.to_string()),
            _ => {}
        }
    }
    course.forms.check(&found.submission, assignment)?;
    Ok(found)
}

pub(crate) struct Search<'a> {
    pub tree: &'a Tree,
    pub assignment: &'a Assignment,
    pub starters: &'a Starters,
}

impl Search<'_> {
    pub(crate) fn best(&self) -> Result<Found, NotFound> {
        let tree = self.tree;
        tree.check_depth()?;
        let is_named = |file: &str| is_named_for(&unnumbered(split(file).1), self.assignment);
        let fits = |file: &str| {
            is_source(file)
                && tree.text(file).is_ok_and(|text| is_written_for(file, &text, self.assignment))
        };
        let (untouched, worked_on): (Vec<&str>, Vec<&str>) = tree
            .names()
            .filter(|file| is_named(file) || fits(file))
            .partition(|file| self.is_untouched(file));
        let set_aside = if worked_on.is_empty() { &[][..] } else { &untouched };
        let named = self.candidates(|file| is_named(file) && !set_aside.contains(&file));
        let fitting = self.candidates(|file| fits(file) && !set_aside.contains(&file));
        let package = project(tree, self.assignment)?;
        let package = package.filter(|package| !set_aside.contains(&&*package.main));
        let mut found = if let Some(package) = package {
            // A manifest says which of its own files is meant, and nothing of those outside.
            let outside = named.iter().copied().filter(|file| !file.starts_with(&package.folder));
            self.expect_alike(&[&*package.main].into_iter().chain(outside).collect::<Vec<_>>())?;
            package.into()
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
        if untouched.contains(&&*found.file) {
            self.expect_no_other_work(&mut found)?;
        } else if let Some(starter) = set_aside.first().filter(|_| !is_named(&found.file)) {
            let file = &found.file;
            found.remarks.push(format!("Graded {file}, since {starter} holds no work."));
        }
        let differs = |file: &&str| tree.text(file) != tree.text(&found.file);
        let is_whole = fitting.contains(&&*found.file);
        let rivals = fitting.iter().copied().filter(differs).filter(|_| is_whole);
        let unread = self.candidates(|file| names::is_sealed(file) || is_saved_as_text(file));
        let others: Vec<&str> = rivals.chain(unread).take(5).collect();
        if !others.is_empty() {
            found.remarks.push(format!("Graded {}, and not {}.", found.file, others.join(", ")));
        }
        found.remarks.extend(self.unreadable_source());
        if is_source(&found.file) && !self.names_a_function(&found.file) {
            let file = &found.file;
            found.remarks.push(format!("{file} has none of the functions; is it the wrong file?"));
        }
        Ok(found)
    }

    fn is_untouched(&self, file: &str) -> bool {
        is_source(file) && self.tree.text(file).is_ok_and(|text| self.starters.has(&text))
    }

    /// An untouched starter scores 0, which is wrong if the work is in a file that cannot be built.
    fn expect_no_other_work(&self, starter: &mut Found) -> Result<(), NotFound> {
        let mut others: Vec<String> = self.tree.names().map(str::to_owned).collect();
        others.retain(|file| may_hold_work(file) && !self.is_untouched(file));
        let (file, listed) = (starter.file.clone(), first_few(&others));
        others.retain(|other| is_named_like_work(other, self.assignment));
        if !others.is_empty() {
            others.insert(0, format!("{file} (the untouched starter)"));
            return Err(NotFound::Several(others));
        }
        if !listed.is_empty() {
            let remark = format!("{file} is the untouched starter; is the work in {listed}?");
            starter.remarks.push(remark);
        }
        Ok(())
    }

    fn names_a_function(&self, file: &str) -> bool {
        let text = self.tree.text(file).unwrap_or_default();
        Binding::for_file(file, self.assignment)
            .iter()
            .flat_map(|binding| &binding.functions)
            .any(|function| text.contains(&function.local))
    }

    /// `pin` is a file, or a folder or archive to look in. `None` if there is no such thing.
    pub(crate) fn pinned(
        mut tree: Tree,
        assignment: &Assignment,
        starters: &Starters,
        pin: &str,
    ) -> Option<Result<Found, NotFound>> {
        if !tree.has(pin) {
            tree.files.retain(|file, _| Path::new(file).starts_with(pin));
            return (!tree.files.is_empty())
                .then(|| Search { tree: &tree, assignment, starters }.best());
        }
        Some(match project(&tree, assignment) {
            Ok(Some(package)) if package.main == pin => Ok(package.into()),
            _ => Search { tree: &tree, assignment, starters }.file(pin),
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
        let all = if own.is_empty() { starters } else { own };
        // A sketch in another language is no rival of the work.
        let (taken, others): (Vec<_>, Vec<_>) =
            all.into_iter().partition(|it| self.starters.is_in_a_taken_language(it));
        if taken.is_empty() { others } else { taken }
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
        let language =
            Language::of_file(file.trim_end_matches(".txt")).unwrap_or(Language::declaring());
        language.bind(self.assignment)?;
        Ok(found(Submission::Source(language.gather(self.tree, file)?)))
    }

    /// Why a source file could not be looked at. It may be the work.
    fn unreadable_source(&self) -> Option<String> {
        self.candidates(is_source).into_iter().find_map(|file| self.tree.text(file).err())
    }

    fn absence(&self) -> NotFound {
        if let Some(why) = self.unreadable_source() {
            return NotFound::Unusable(why);
        }
        let mut others: Vec<String> = Binding::all(self.assignment).map(|it| it.file).collect();
        let mut wanted = others.remove(0);
        if !others.is_empty() {
            wanted += &format!(" (or {})", others.join(", "));
        }
        let names: Vec<&str> = self.tree.names().collect();
        let links = if self.tree.has_links { " Links are not followed." } else { "" };
        match (names.iter().find(|file| names::is_sealed(file)), &names[..]) {
            (Some(sealed), _) => NotFound::Unusable(format!(
                "{sealed} cannot be opened: only zip, tar and gzip can. Unpack it in its place."
            )),
            (None, [only]) if is_saved_as_text(only) => NotFound::Unusable(format!(
                "There is no {wanted}: {only} is saved as text. Staff can pin it, to have it built."
            )),
            (None, [only]) if links.is_empty() && !is_source(only) => NotFound::Absent(format!(
                "There is no {wanted}: {only} is neither source nor a dynamic library."
            )),
            (None, _) => NotFound::Absent(format!("There is no {wanted} in the folder.{links}")),
        }
    }
}

impl From<Project> for Found {
    fn from(package: Project) -> Self {
        Self::new(package.main, Submission::Source(package.source))
    }
}

impl Found {
    fn new(file: String, submission: Submission) -> Self {
        Self { submission, file, remarks: Vec::new(), case_files: Vec::new(), _unpacked: None }
    }

    /// Whether its build reads a further file at `path`, or in the folder of that path.
    pub(crate) fn uses_module(&self, path: &str) -> bool {
        let Submission::Source(source) = &self.submission else { return false };
        let (folder, own_folder) = (split(&self.file).0, split(&source.main).0);
        let modules = source.used_files().into_iter().filter(|file| **file != source.main);
        let mut paths = modules
            .map(|file| format!("{folder}{}", file.strip_prefix(own_folder).unwrap_or(file)));
        paths.any(|module| Path::new(&unnumbered(&module)).starts_with(unnumbered(path)))
    }

    /// Whether a build of either would read the same code.
    pub(crate) fn builds_like(&self, other: &Self) -> bool {
        match (&self.submission, &other.submission) {
            (Submission::Source(one), Submission::Source(other)) => {
                texts_in_use(one) == texts_in_use(other)
            }
            (one, other) => fingerprint(one) == fingerprint(other),
        }
    }
}

fn texts_in_use(source: &Source) -> BTreeSet<&String> {
    let used = source.used_files().into_iter().chain([&*source.main]);
    used.filter_map(|file| source.files.get(file)).collect()
}

/// The work, if it has the manifest of one of the assignment's languages.
fn project(tree: &Tree, assignment: &Assignment) -> Result<Option<Project>, String> {
    Binding::all(assignment).find_map(|binding| binding.project(tree).transpose()).transpose()
}

fn first_few(files: &[String]) -> String {
    files[..files.len().min(5)].join(", ")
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
