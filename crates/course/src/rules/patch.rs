//! A student's work, with files that staff have mended in place of their own.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use pathgrade_harness::{Flaw, Folder, InputError, Points, files};
use pathgrade_runner::work::{split, unnumbered};
use pathgrade_runner::{Source, Submission};
use similar::TextDiff;

use super::file::PatchEntry;
use crate::intake::is_code;

const SHORTEST_HASH: usize = 8;

#[derive(Clone, PartialEq)]
pub(crate) struct PatchRule {
    /// The start of the hash of the work that it mends.
    pub of: String,
    pub path: PathBuf,
    pub deduction: Points,
    pub reason: String,
}

/// A [`PatchRule`] with its files read.
#[derive(Clone, PartialEq)]
pub(crate) struct PatchFiles {
    pub rule: PatchRule,
    /// By their paths in the patch's folder, or the one file's name.
    pub files: BTreeMap<String, String>,
    is_one_file: bool,
}

pub(crate) struct Mended {
    pub submission: Submission,
    pub diff: String,
}

impl PatchRule {
    pub(super) fn new(entry: &PatchEntry, folder: &Path) -> Result<Self, Flaw> {
        let of = entry.of.trim().to_lowercase();
        if of.len() < SHORTEST_HASH || !of.chars().all(|c| c.is_ascii_hexdigit()) {
            let cause = format!(
                "`{of}` is no hash; copy `provenance.source` from the student's file in results/"
            );
            return Err(Flaw::new(cause).within("of"));
        }
        let deduction = Points::try_from(-entry.points).map_err(|_| {
            Flaw::new("a patch's `points` are a deduction; write them like -5").within("points")
        })?;
        let path = folder.join(entry.file.replace('\\', "/"));
        Ok(Self { of, path, deduction, reason: entry.reason.clone() })
    }

    pub(crate) fn read(&self) -> Result<PatchFiles, InputError> {
        let is_one_file = !self.path.is_dir();
        let mut texts = BTreeMap::new();
        if is_one_file {
            let name = self.path.file_name().unwrap_or_default().to_string_lossy();
            texts.insert(name.into_owned(), files::read_text(&self.path)?);
        } else {
            let folder = Folder::on_disk(&self.path);
            for name in folder.names_under("").into_iter().filter(|name| is_code(name)) {
                texts.insert(name.clone(), folder.read_text(name)?);
            }
        }
        if texts.is_empty() {
            return Err(InputError::new(&self.path, "the folder holds no source file"));
        }
        Ok(PatchFiles { rule: self.clone(), files: texts, is_one_file })
    }
}

impl PatchFiles {
    /// `None` if it is a patch of other work.
    pub(crate) fn mend(&self, submission: &Submission) -> Option<Mended> {
        let Submission::Source(source) = submission else { return None };
        submission.fingerprint().ok().filter(|hash| hash.starts_with(&self.rule.of))?;
        let (mut mended, mut diff) = (source.clone(), String::new());
        for (name, text) in &self.files {
            let path = self.place_of(name, source);
            let old = mended.files.insert(path.clone(), text.clone()).unwrap_or_default();
            let lines = TextDiff::from_lines(&old, text);
            let [before, after] = ["as handed in", "as mended"].map(|it| format!("{path}, {it}"));
            diff += &lines
                .unified_diff()
                .missing_newline_hint(false)
                .header(&before, &after)
                .to_string();
        }
        Some(Mended { submission: Submission::Source(mended), diff })
    }

    /// The student's file of that name. A lone file is otherwise their main one, and any other is new.
    fn place_of(&self, name: &str, source: &Source) -> String {
        let beside_main = format!("{}{name}", split(&source.main).0);
        let mut paths = [&beside_main, &source.main].into_iter().chain(source.files.keys());
        let is_it = |path: &&String| {
            source.files.contains_key(*path)
                && Path::new(&unnumbered(path)).ends_with(unnumbered(name))
        };
        let otherwise = if self.is_one_file { &source.main } else { &beside_main };
        paths.find(is_it).unwrap_or(otherwise).clone()
    }
}
