//! Reads a stored file, with errors that name it.

use std::fmt::Display;
use std::fs;
use std::path::Path;

use pathgrade_harness::text::{self, Writer};
use pathgrade_harness::{InputError, check_version};
use serde::Deserialize;
use serde::de::DeserializeOwned;

pub(super) struct JsonFile<'a> {
    path: &'a Path,
    text: String,
}

impl<'a> JsonFile<'a> {
    pub(super) fn new(path: &'a Path, bytes: &[u8]) -> Self {
        Self { path, text: text::decode(bytes, Writer::Program).unmarked().to_owned() }
    }

    /// Not through `read_text`: these files have no limit on their size.
    pub(super) fn read(path: &'a Path) -> Result<Self, InputError> {
        Ok(Self::new(path, &fs::read(path).map_err(|error| InputError::io(path, error))?))
    }

    /// Refuses a version of its format that is later than `newest`.
    pub(super) fn versioned<T: DeserializeOwned>(&self, newest: u64) -> Result<T, InputError> {
        #[derive(Deserialize)]
        struct Versioned {
            version: u64,
        }
        let Versioned { version } = self.parse()?;
        check_version(version, newest).map_err(|flaw| InputError::new(self.path, flaw.cause))?;
        self.parse()
    }

    pub(super) fn parse<T: DeserializeOwned>(&self) -> Result<T, InputError> {
        serde_json::from_str(&self.text).map_err(|error| damaged(self.path, error))
    }
}

pub(super) fn damaged(path: &Path, cause: impl Display) -> InputError {
    InputError::new(path, format!("the file is damaged: {cause}"))
}
