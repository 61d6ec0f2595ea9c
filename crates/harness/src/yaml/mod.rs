//! The only module that knows serde_yaml.
//!
//! A file is parsed into a plain tree, from which typed values are read. A [`Flaw`] records the
//! way to the faulty value, and the text is walked again for its line only when one is reported.

mod events;
mod explain;
mod key;
mod limits;
mod locate;
mod parse;
mod write;

use std::path::{Path, PathBuf};

pub(crate) use limits::line_past_items;
use serde::de::DeserializeOwned;
pub use serde_json::Value as Tree;
use serde_path_to_error::Segment;
pub use write::to_text;

use crate::{Flaw, InputError, Step, check_version};

/// A parsed YAML file.
pub struct Document {
    path: PathBuf,
    text: String,
    pub tree: Tree,
}

impl Document {
    pub fn parse(path: &Path, text: String) -> Result<Self, InputError> {
        match parse::tree(&text) {
            Ok(tree) => Ok(Self { path: path.to_owned(), text, tree }),
            Err((line, cause)) => Err(InputError { line, ..InputError::new(path, cause) }),
        }
    }

    /// Reads the whole document. Its `version` is checked first, so that a newer file is reported
    /// as newer and not by its first unknown key.
    pub fn read<T: DeserializeOwned>(&self, newest_version: u64) -> Result<T, InputError> {
        if self.tree.is_null() {
            return Err(InputError::new(&self.path, "the file is empty"));
        }
        let version = self.tree.get("version").and_then(Tree::as_u64);
        version
            .map_or(Ok(()), |version| check_version(version, newest_version))
            .and_then(|()| read(&self.tree, &[]))
            .map_err(|flaw| self.error(flaw))
    }

    pub fn error(&self, flaw: Flaw) -> InputError {
        let (line, is_of_the_grader) = (self.line_of(&flaw.place), flaw.is_of_the_grader);
        InputError { line, is_of_the_grader, ..InputError::new(&self.path, flaw.cause) }
    }

    pub(crate) fn line_of(&self, place: &[Step]) -> Option<usize> {
        locate::line(&self.text, place)
    }
}

/// Reads a typed value. `sibling_keys` are read elsewhere, but are offered for a misspelt key.
pub fn read<T: DeserializeOwned>(tree: &Tree, sibling_keys: &[&str]) -> Result<T, Flaw> {
    serde_path_to_error::deserialize(tree).map_err(|error| {
        let steps = error.path().iter().filter_map(|segment| match segment {
            Segment::Seq { index } => Some(Step::Index(*index)),
            Segment::Map { key } | Segment::Enum { variant: key } => Some(Step::Key(key.clone())),
            Segment::Unknown => None,
        });
        let place: Vec<Step> = steps.collect();
        let sibling_keys = if place.len() == 1 { sibling_keys } else { &[] };
        let cause = explain::plainly(&error.inner().to_string(), &place, sibling_keys);
        Flaw { place, cause, is_of_the_grader: false }
    })
}
