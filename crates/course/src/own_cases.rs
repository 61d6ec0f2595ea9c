//! The case files that a student keeps beside their code, and those that `check` saves there.

use std::fs;
use std::path::{Path, PathBuf};

use pathgrade_harness::{
    Assignment, Case, Folder, InputError, Registry, WrittenCase, data, files, read_case_file,
};

/// Beside the submission, for the files that `check` writes.
pub const OUTPUT_FOLDER: &str = ".pathgrade";
const LONGEST_STEM: usize = 80;

/// The cases of this assignment in the YAML files of `folder` and of its `cases` subfolder.
/// Each file is a topic, named by its path.
pub fn own_cases(
    folder: &Path,
    assignment: &Assignment,
    registry: &Registry,
) -> Result<Vec<Case>, InputError> {
    let mut cases = Vec::new();
    for subfolder in ["", "cases/"] {
        let folder = folder.join(subfolder);
        for name in yaml_files(&folder) {
            if !looks_like_a_case_file(&files::read_text(&folder.join(&name))?) {
                continue;
            }
            let topic = format!("{subfolder}{}", name.display());
            let written = read_case_file(&Folder::on_disk(&folder), &name, registry)?;
            cases.extend(as_own(written, assignment, &topic, &folder.join(name))?);
        }
    }
    Ok(cases)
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

    pub fn read(
        &self,
        assignment: &Assignment,
        registry: &Registry,
    ) -> Result<Vec<Case>, InputError> {
        let mut cases = Vec::new();
        for name in yaml_files(&self.folder) {
            let mut written = read_case_file(&Folder::on_disk(&self.folder), &name, registry)?;
            if let [only] = &mut written[..] {
                only.name = name.with_extension("").display().to_string();
            }
            cases.extend(as_own(written, assignment, Self::TOPIC, &self.folder.join(name))?);
        }
        Ok(cases)
    }
}

/// Those of a file's cases that are of this assignment.
fn as_own(
    written: Vec<WrittenCase>,
    assignment: &Assignment,
    topic: &str,
    file: &Path,
) -> Result<Vec<Case>, InputError> {
    let ours = written.into_iter().filter(|case| assignment.has_kind(case.question.kind()));
    ours.map(|case| case.into_own(topic).map_err(|why| InputError::new(file, why))).collect()
}

/// `<topic>-<name>`, made safe for any file system and any shell.
fn file_stem(id: &str) -> String {
    let plain = id.replace('/', "-");
    let safe = |c: char| if c.is_ascii_alphanumeric() || "-.".contains(c) { c } else { '_' };
    let stem: String = plain.chars().map(safe).take(LONGEST_STEM).collect();
    if stem == plain { stem } else { format!("{stem}-{}", data::fingerprint(&id)) }
}

fn yaml_files(folder: &Path) -> Vec<PathBuf> {
    let entries = fs::read_dir(Path::new(".").join(folder)).into_iter().flatten().flatten();
    let is_yaml = |name: &PathBuf| {
        let name = name.to_string_lossy().to_lowercase();
        !name.starts_with('.') && (name.ends_with(".yaml") || name.ends_with(".yml"))
    };
    let files = entries.filter(|entry| entry.path().is_file());
    let mut names: Vec<PathBuf> =
        files.map(|entry| entry.file_name().into()).filter(is_yaml).collect();
    names.sort();
    names
}

/// Either key is enough, so that a file with the other misspelt is reported and not passed over.
/// It need not parse, for the same reason.
fn looks_like_a_case_file(text: &str) -> bool {
    text.lines().any(|line| {
        let key = line.split_once(':').map(|(key, _)| key.trim_matches([' ', '{', '"', '\'']));
        matches!(key, Some("kind" | "cases"))
    })
}
