//! The folder that `grade` writes and `report` reads.

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};

use pathgrade_course::Entry;
use pathgrade_harness::{ClassTable, InputError, SubmissionResult, check_version, files};
use pathgrade_report as report;
use pathgrade_runner::GraderFault;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use crate::Grader;

const MANIFEST: &str = "run.json";
const RESULTS: &str = "results";
/// Where the results of an earlier run go, for students who are not in this one.
const SUPERSEDED: &str = "superseded";

/// Written first, so that a run which was cut short can be told from a whole one.
#[derive(Serialize, Deserialize)]
struct Manifest {
    version: u64,
    assignment: String,
    course: String,
    students: Vec<String>,
}

pub struct Store {
    folder: PathBuf,
}

impl Store {
    /// Begins a run. A folder that holds another assignment's marks is refused.
    pub fn create(
        folder: &Path,
        grader: &Grader<'_>,
        entries: &[Entry],
    ) -> Result<Self, InputError> {
        let store = Self { folder: folder.to_owned() };
        let manifest = Manifest {
            version: SubmissionResult::VERSION,
            assignment: grader.assignment.id.to_owned(),
            course: grader.course.to_owned(),
            students: entries.iter().map(|entry| entry.student.clone()).collect(),
        };
        if folder.join(MANIFEST).exists() {
            store.set_aside(&read_json(&folder.join(MANIFEST))?, &manifest)?;
        }
        let written =
            files::write_atomically(&folder.join(MANIFEST), report::json(&manifest).as_bytes());
        written.map_err(|error| {
            InputError::new(folder, format!("cannot write results here: {error}"))
        })?;
        Ok(store)
    }

    fn set_aside(&self, earlier: &Manifest, now: &Manifest) -> Result<(), InputError> {
        if earlier.assignment != now.assignment {
            let cause = format!("it holds marks for `{}`; give another --out", earlier.assignment);
            return Err(InputError::new(&self.folder, cause));
        }
        for student in
            earlier.students.iter().filter(|student| now.students.binary_search(student).is_err())
        {
            let [from, to] =
                [RESULTS, SUPERSEDED].map(|place| result_path(&self.folder, place, student));
            if from.exists() {
                let moved = fs::create_dir_all(self.folder.join(SUPERSEDED))
                    .and_then(|()| fs::rename(&from, to));
                moved.map_err(|error| InputError::io(from, error))?;
            }
        }
        Ok(())
    }

    pub(crate) fn save(&self, result: &SubmissionResult) -> Result<(), GraderFault> {
        write(&result_path(&self.folder, RESULTS, &result.student), &report::json(result))
    }

    pub(crate) fn save_tables(&self, table: &ClassTable) -> Result<(), GraderFault> {
        write(&self.folder.join("scores.csv"), &report::class::csv(table))?;
        write(&self.folder.join("index.html"), &report::class::html(table))
    }
}

/// The rows of one or more runs of the same assignment, as one table.
pub fn read_runs(folders: &[PathBuf]) -> Result<ClassTable, InputError> {
    let mut table: Option<ClassTable> = None;
    let mut seen = BTreeMap::<String, &Path>::new();
    for folder in folders {
        if !folder.join(MANIFEST).is_file() {
            return Err(InputError::new(
                folder,
                format!("not a folder that `grade` wrote: there is no {MANIFEST} in it"),
            ));
        }
        let Manifest { assignment, course, students, .. } = read_json(&folder.join(MANIFEST))?;
        let table = table.get_or_insert_with(|| ClassTable::new(&assignment, &course));
        let expected = &table.assignment;
        if *expected != assignment {
            return Err(InputError::new(
                folder,
                format!("it is for `{assignment}`, and the first folder is for `{expected}`"),
            ));
        }
        for student in students {
            let path = result_path(folder, RESULTS, &student);
            if !path.is_file() {
                return Err(InputError::new(
                    path,
                    "the result is missing; run `grade` again to finish the run",
                ));
            }
            table.add(read_json(&path)?);
            if let Some(other) = seen.insert(student.clone(), folder) {
                return Err(InputError::new(
                    folder,
                    format!("`{student}` also has a result in {}", other.display()),
                ));
            }
        }
    }
    Ok(table.unwrap_or_else(|| ClassTable::new("", "")))
}

fn result_path(folder: &Path, place: &str, student: &str) -> PathBuf {
    // A manifest is a file like any other, and must not be able to name one outside the folder.
    folder.join(place).join(format!("{}.json", student.replace(std::path::is_separator, "_")))
}

fn write(path: &Path, text: &str) -> Result<(), GraderFault> {
    files::write_atomically(path, text.as_bytes())
        .map_err(GraderFault::cannot(format!("write {}", path.display())))
}

fn read_json<T: DeserializeOwned>(path: &Path) -> Result<T, InputError> {
    #[derive(Deserialize)]
    struct Versioned {
        version: u64,
    }
    let text = files::read_text(path)?;
    let damaged =
        |error: serde_json::Error| InputError::new(path, format!("the file is damaged: {error}"));
    let Versioned { version } = serde_json::from_str(&text).map_err(damaged)?;
    check_version(version, SubmissionResult::VERSION)
        .map_err(|flaw| InputError::new(path, flaw.cause))?;
    serde_json::from_str(&text).map_err(damaged)
}
