use std::fs::File;
use std::path::PathBuf;

use pathgrade_harness::{Assignment, data};

use crate::fault::GraderFault;
use crate::language::work::split;
use crate::language::{Language, Source};

/// What a student handed in, once it has been found.
#[derive(Clone, Debug)]
pub enum Submission {
    Source(Source),
    /// A ready-built dynamic library.
    Library(PathBuf),
}

impl Submission {
    /// A ready-built library has the declared names, which are the ABI's.
    pub fn language(&self) -> Language {
        match self {
            Self::Source(source) => source.language,
            Self::Library(_) => Language::declaring(),
        }
    }

    /// Whether a build with line tables may find the line of a failure that names none.
    pub fn has_traceable_build(&self) -> bool {
        matches!(self, Self::Source(source) if source.language.0.has_traceable_build)
    }

    /// What both its author and the staff should know of it, whatever its mark.
    pub fn notice(&self, assignment: &Assignment) -> Option<String> {
        let Self::Source(source) = self else { return None };
        source.language.definition().notice(source, &source.language.bind(assignment).ok()?)
    }

    /// Tells its author which files it consists of. `None` if the one file is enough.
    pub fn what_to_hand_in(&self) -> Option<String> {
        let Self::Source(source) = self else { return None };
        let files = source.used_files();
        (files.len() > 1).then(|| {
            format!(
                "Your work is in several files, so {} alone is not enough. Hand in a zip of your \
             folder, with all of these: {}.",
                split(&source.main).1,
                files.join(", ")
            )
        })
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
        let comment =
            first_line.and_then(|line| line.trim().strip_prefix("//").or(line.strip_prefix('#')));
        comment.is_some_and(|comment| comment.trim() == "compile_check")
    }
}
