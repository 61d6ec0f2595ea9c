//! The parts of an assignment that graders mark by hand.

use std::path::{Path, PathBuf};

use pathgrade_harness::{Flaw, ManualPart, Points};

use super::file::ManualEntry;
use crate::people::is_heading;
use crate::sheet::heading;

#[derive(Clone)]
pub(crate) struct Manual {
    /// The graders' sheet, which need not exist yet.
    pub path: PathBuf,
    /// Without scores.
    pub parts: Vec<ManualPart>,
}

impl Manual {
    pub(crate) const COMMENTS: [&str; 2] = ["comment", "comments"];

    pub(super) fn new(entry: ManualEntry, folder: &Path) -> Result<Self, Flaw> {
        let mut parts: Vec<ManualPart> = Vec::new();
        for (index, part) in entry.parts.into_iter().enumerate() {
            let word = heading(&part.name);
            let cause = match () {
                () if part.points == Points::ZERO => "a part needs some points",
                () if word.is_empty() => "a part's name needs a letter or a digit",
                () if is_heading(&word) || Self::COMMENTS.contains(&&*word) => {
                    "the sheet has another use for a column of this name; rename the part"
                }
                () if parts.iter().any(|other| heading(&other.name) == word) => {
                    "another part has this name"
                }
                () => {
                    parts.push(ManualPart { name: part.name, score: None, max_score: part.points });
                    continue;
                }
            };
            return Err(Flaw::new(cause).within(index).within("parts"));
        }
        if parts.is_empty() {
            return Err(Flaw::new("name at least one part").within("parts"));
        }
        Ok(Self { path: folder.join(entry.file.replace('\\', "/")), parts })
    }
}
