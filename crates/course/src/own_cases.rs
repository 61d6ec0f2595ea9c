//! The case files that a student keeps beside their code, and those that `check` saves there.

use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};

use pathgrade_harness::{
    Assignment, Case, Folder, InputError, Registry, Suite, WrittenCase, data, files,
    read_usable_cases,
};
use pathgrade_runner::TextFile;
use pathgrade_runner::work::has_extension;

/// Beside the submission, for the files that `check` writes.
pub const OUTPUT_FOLDER: &str = ".pathgrade";
const LONGEST_STEM: usize = 80;
const MOST_PROBLEMS: usize = 10;

/// A student's own cases. One that is faulty costs no other.
#[derive(Default)]
pub struct OwnCases {
    pub cases: Vec<Case>,
    /// Why files and cases were left out: the first few.
    pub problems: Vec<InputError>,
    /// The kinds of those that are for other assignments.
    pub other_kinds: BTreeSet<String>,
}

/// The cases so far.
#[derive(Default)]
struct Gathered {
    own: OwnCases,
    /// For each id, the case's file and its place in `own`.
    taken: BTreeMap<String, (PathBuf, usize)>,
}

/// The texts of the case files in `folders`, for marking.
pub fn own_case_files(folders: &[PathBuf]) -> Vec<TextFile> {
    let read = |(name, file): (String, PathBuf)| Some((name, files::read_text(&file).ok()?));
    folders.iter().flat_map(|folder| case_files(folder)).filter_map(read).collect()
}

/// Each with its path from `folder`.
fn case_files(folder: &Path) -> Vec<(String, PathBuf)> {
    let mut found = Vec::new();
    for subfolder in ["", "cases/"] {
        let folder = folder.join(subfolder);
        // The reference lies among the suite's own files.
        if folder.join(Suite::FILE).is_file() {
            continue;
        }
        for name in yaml_files(&folder) {
            let file = folder.join(&name);
            if !files::read_text(&file).is_ok_and(|text| !looks_like_a_case_file(&text)) {
                found.push((format!("{subfolder}{}", name.display()), file));
            }
        }
    }
    found
}

impl OwnCases {
    /// The cases of this assignment in the YAML files of `folders` and of their `cases` subfolders.
    /// Each file is a topic, named by its path. Of two cases with one id, the first is kept.
    /// The second is a problem, unless it is a copy or is shrunk.
    pub fn in_folders(
        folders: &[PathBuf],
        with_shrunk: bool,
        assignment: &Assignment,
        registry: &Registry,
    ) -> Self {
        let mut own = Gathered::default();
        for folder in folders {
            for (topic, file) in case_files(folder) {
                let (folder, name) =
                    (file.parent().unwrap_or(folder), file.file_name().unwrap_or_default());
                let written = own.read(folder, name.as_ref(), registry);
                own.add(written, assignment, &topic, &file);
            }
            if with_shrunk {
                ShrunkCases::beside(folder).add_to(&mut own, assignment, registry);
            }
        }
        own.own
    }
}

impl Gathered {
    fn read(&mut self, folder: &Path, name: &Path, registry: &Registry) -> Vec<WrittenCase> {
        let read = read_usable_cases(&Folder::on_disk(folder), name, registry, |error| {
            self.report(error);
            Ok(())
        });
        read.map_err(|error| self.report(|| error)).unwrap_or_default()
    }

    /// Takes those of a file's cases that are of this assignment.
    fn add(
        &mut self,
        written: Vec<WrittenCase>,
        assignment: &Assignment,
        topic: &str,
        file: &Path,
    ) {
        for case in written {
            if !assignment.has_kind(case.question.kind()) {
                self.own.other_kinds.insert(case.question.kind().to_owned());
                continue;
            }
            match case.into_own(topic) {
                Ok(case) => self.keep(case, file),
                Err(why) => self.report(|| InputError::new(file, why)),
            }
        }
    }

    fn keep(&mut self, case: Case, file: &Path) {
        let id = case.info.id.clone();
        let is_copy_of = |at: usize| self.own.cases[at].key.fingerprint() == case.key.fingerprint();
        match self.taken.get(&id) {
            None => {
                self.taken.insert(id, (file.to_owned(), self.own.cases.len()));
                self.own.cases.push(case);
            }
            // A shrunk case is saved in whichever folder was checked, so an older one may be left.
            Some(&(_, at)) if case.info.topic == ShrunkCases::TOPIC || is_copy_of(at) => {}
            Some((first, _)) => {
                let cause =
                    format!("{} has another case `{id}`; rename one of them", first.display());
                self.report(|| InputError::new(file, cause));
            }
        }
    }

    fn report(&mut self, problem: impl FnOnce() -> InputError) {
        if self.own.problems.len() < MOST_PROBLEMS {
            self.own.problems.push(problem());
        }
    }
}

/// The smallest forms of failures, a file for each. They run only when they are asked for.
pub struct ShrunkCases {
    folder: PathBuf,
}

impl ShrunkCases {
    pub const TOPIC: &str = "shrunk";

    /// Those of the submission in `folder`.
    pub fn beside(folder: &Path) -> Self {
        Self { folder: folder.join(OUTPUT_FOLDER).join(Self::TOPIC) }
    }

    /// Saves the shrunk form of the case `id`, and returns its own id and its file.
    pub fn save(&self, id: &str, case_file: &str) -> Result<(String, PathBuf), InputError> {
        let stem = file_stem(id);
        let path = self.folder.join(format!("{stem}.yaml"));
        files::write_atomically(&path, case_file.as_bytes())
            .map_err(|error| InputError::io(&path, error))?;
        Ok((format!("{}/{stem}", Self::TOPIC), path))
    }

    fn add_to(&self, own: &mut Gathered, assignment: &Assignment, registry: &Registry) {
        for name in yaml_files(&self.folder) {
            let mut written = own.read(&self.folder, &name, registry);
            if let [only] = &mut written[..] {
                only.name = name.with_extension("").display().to_string();
            }
            own.add(written, assignment, Self::TOPIC, &self.folder.join(name));
        }
    }
}

/// `<topic>-<name>`, made safe for any file system and any shell.
fn file_stem(id: &str) -> String {
    let plain = id.replace('/', "-");
    let safe = |c: char| if c.is_ascii_alphanumeric() || "-.".contains(c) { c } else { '_' };
    let stem: String = plain.chars().map(safe).take(LONGEST_STEM).collect();
    if stem == plain { stem } else { format!("{stem}-{}", data::fingerprint(&id)) }
}

fn yaml_files(folder: &Path) -> Vec<PathBuf> {
    let files = files::entries(Path::new(".").join(folder)).filter(|entry| entry.path().is_file());
    let mut names: Vec<PathBuf> = files
        .map(|entry| entry.file_name().into())
        .filter(|it: &PathBuf| is_yaml(&it.to_string_lossy()))
        .collect();
    names.sort();
    names
}

pub(crate) fn is_yaml(name: &str) -> bool {
    !name.starts_with('.') && has_extension(name, &["yaml", "yml"])
}

/// Either key is enough, so that a file with the other misspelt is reported and not passed over.
/// It need not parse, for the same reason.
pub(crate) fn looks_like_a_case_file(text: &str) -> bool {
    text.lines().any(|line| {
        let key = line.split_once(':').map(|(key, _)| key.trim_matches([' ', '{', '"', '\'']));
        matches!(key, Some("kind" | "cases"))
    })
}
