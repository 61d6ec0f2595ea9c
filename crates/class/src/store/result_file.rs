//! The file of one student's result, in either of its forms.

use std::path::{Path, PathBuf};
use std::{fs, io};

use pathgrade_harness::{InputError, SubmissionResult, files};
use pathgrade_report as report;
use serde::{Deserialize, Serialize};

use super::figures;
use super::gzip::{gunzip, gzip};
use super::json_file::{JsonFile, damaged};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum ResultForm {
    /// JSON, with the figures packed into one field.
    Plain,
    /// JSON as `check` prints it, compressed whole.
    Gzip,
}

pub(super) struct ResultFile {
    pub path: PathBuf,
    form: ResultForm,
}

/// What the plain form has after a result's own fields.
#[derive(Serialize, Deserialize)]
struct Packed {
    #[serde(skip_serializing_if = "Option::is_none")]
    packed_figures: Option<String>,
}

#[derive(Serialize)]
struct Plain {
    #[serde(flatten)]
    result: SubmissionResult,
    #[serde(flatten)]
    packed: Packed,
}

impl ResultForm {
    pub(super) const ALL: [Self; 2] = [Self::Plain, Self::Gzip];
}

impl ResultFile {
    pub(super) fn new(folder: &Path, student: &str, form: ResultForm) -> Self {
        let ending = match form {
            ResultForm::Plain => "json",
            ResultForm::Gzip => "json.gz",
        };
        // A manifest is a file like any other, and must not be able to name one outside the folder.
        let name = student.replace(std::path::is_separator, "_");
        Self { path: folder.join(format!("{name}.{ending}")), form }
    }

    /// In whichever form it is there. Both are there if one run was copied over another.
    pub(super) fn find(folder: &Path, student: &str) -> Result<Self, InputError> {
        let [plain, gzipped] = ResultForm::ALL.map(|form| Self::new(folder, student, form));
        match (plain.path.is_file(), gzipped.path.is_file()) {
            (true, false) => Ok(plain),
            (false, true) => Ok(gzipped),
            (true, true) => Err(InputError::new(
                plain.path,
                "there is also a compressed result beside it, from another run; \
                 remove the one that is out of date, or run `grade` again",
            )),
            (false, false) => {
                Err(InputError::new(plain.path, "the result is missing; run `grade` again"))
            }
        }
    }

    /// Also removes what an earlier run stored for the student in the other form.
    pub(super) fn write(&self, result: &SubmissionResult) -> io::Result<()> {
        let (bytes, other_form) = match self.form {
            ResultForm::Plain => {
                let mut result = result.clone();
                let packed = Packed { packed_figures: figures::pack(&mut result.cases)? };
                let text = report::dense_json(&Plain { result, packed });
                (text.into_bytes(), self.path.with_extension("json.gz"))
            }
            ResultForm::Gzip => {
                (gzip(report::dense_json(result).as_bytes())?, self.path.with_extension(""))
            }
        };
        // Replacing a file waits for the disk, and most results of a second run are as they were.
        if !fs::read(&self.path).is_ok_and(|stored| stored == bytes) {
            files::write_atomically(&self.path, &bytes)?;
        }
        match fs::remove_file(other_form) {
            Err(error) if error.kind() == io::ErrorKind::NotFound => Ok(()),
            removed => removed,
        }
    }

    pub(super) fn read(&self) -> Result<SubmissionResult, InputError> {
        let path = &self.path;
        let mut bytes = fs::read(path).map_err(|error| InputError::io(path, error))?;
        if self.form == ResultForm::Gzip {
            bytes = gunzip(&bytes).map_err(|error| damaged(path, error))?;
        }
        // Two passes are quicker than one through `flatten`, which would copy all that it reads.
        let file = JsonFile::new(path, &bytes);
        let mut result: SubmissionResult = file.versioned(SubmissionResult::VERSION)?;
        let Packed { packed_figures } = file.parse()?;
        if let Some(packed) = packed_figures {
            figures::unpack(&packed, &mut result.cases).map_err(|error| damaged(path, error))?;
        }
        Ok(result)
    }
}
