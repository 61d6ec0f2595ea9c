use std::path::{self, Path};

use pathgrade_harness::yaml::Document;
use pathgrade_harness::{Assignment, Folder, InputError, Registry, Suite};
use serde::Deserialize;

use crate::shell_word;

/// Marks a folder as a course.
const FILE: &str = "course.yaml";
const VERSION: u64 = 1;
const SECRET_FILE: &str = "secret.txt";
const SECRET_VARIABLE: &str = "PATHGRADE_SECRET";
/// A shorter one could be found by trying them all against a released case.
const SHORTEST_SECRET: usize = 16;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct CourseFile {
    #[serde(rename = "version")]
    _version: u64,
    title: String,
}

/// A folder with a `course.yaml`, and a suite's folder for each of its assignments.
pub struct Course {
    pub(crate) folder: Folder,
    title: String,
    /// Seeds the hidden generated cases.
    secret: Option<String>,
}

impl Course {
    pub fn built_in() -> Result<Self, InputError> {
        Self::read(Folder::embedded("<built-in course>", pathgrade_cases::files().into_iter()))
    }

    pub fn at(path: &Path) -> Result<Self, InputError> {
        let folder = Folder::on_disk(path);
        if !folder.has(FILE) {
            return Err(InputError::new(path, format!("not a course: there is no {FILE} in it")));
        }
        Self::read(folder)
    }

    /// The first course at or above one of `starts`, or else the built-in one.
    /// Nothing at or under `untrusted` is taken for a course.
    pub fn nearest(starts: &[&Path], untrusted: Option<&Path>) -> Result<Self, InputError> {
        let resolve = |path: &Path| path.canonicalize().or_else(|_| path::absolute(path)).ok();
        let untrusted = untrusted.and_then(resolve);
        let is_course = |folder: &&Path| {
            !untrusted.as_ref().is_some_and(|root| folder.starts_with(root))
                && folder.join(FILE).is_file()
        };
        let mut starts = starts.iter().copied().filter_map(resolve);
        let found = starts.find_map(|start| start.ancestors().find(is_course).map(Self::at));
        found.unwrap_or_else(Self::built_in)
    }

    fn read(folder: Folder) -> Result<Self, InputError> {
        let document = Document::parse(&folder.path().join(FILE), folder.read_text(FILE)?)?;
        let CourseFile { title, .. } = document.read(VERSION)?;
        Ok(Self { secret: read_secret(&folder)?, folder, title })
    }

    pub fn has_secret(&self) -> bool {
        self.secret.is_some()
    }

    /// `None` for the built-in course.
    pub fn path(&self) -> Option<&Path> {
        self.folder.is_on_disk().then(|| self.folder.path())
    }

    /// What results call it. It holds no path, since results are handed on.
    pub fn name(&self) -> &str {
        if self.folder.is_on_disk() { &self.title } else { "built-in" }
    }

    /// Those of the registry that this course has a suite for.
    pub fn assignments<'a>(
        &self,
        registry: &'a Registry,
    ) -> Result<Vec<&'a Assignment>, InputError> {
        let all = registry.assignments().iter();
        let found: Vec<_> =
            all.filter(|assignment| self.folder.join(assignment.id).has(Suite::FILE)).collect();
        if found.is_empty() {
            let cause =
                format!("the course has no assignment: no folder in it has a {}", Suite::FILE);
            return Err(InputError::new(self.folder.path(), cause));
        }
        Ok(found)
    }

    pub fn suite(&self, assignment: &Assignment, registry: &Registry) -> Result<Suite, InputError> {
        Suite::read_with_secret(
            self.folder.join(assignment.id),
            assignment,
            registry,
            self.secret.as_deref(),
        )
    }

    /// The command that renews an assignment's snapshots.
    pub fn snapshot_command(&self, assignment: &Assignment) -> String {
        // The built-in course is a checkout's `cases` folder.
        let folder = self.path().map_or("cases".into(), Path::to_string_lossy);
        format!(
            "pathgrade snapshot --course {} --assignment {}",
            shell_word(&folder),
            assignment.id
        )
    }
}

/// The built-in course never has one, so that it gives the same marks everywhere.
fn read_secret(folder: &Folder) -> Result<Option<String>, InputError> {
    let (source, text) = match std::env::var(SECRET_VARIABLE) {
        Ok(text) if folder.is_on_disk() && !text.is_empty() => (SECRET_VARIABLE.into(), text),
        _ if folder.has(SECRET_FILE) => {
            (folder.path().join(SECRET_FILE), folder.read_text(SECRET_FILE)?)
        }
        _ => return Ok(None),
    };
    if text.trim().len() < SHORTEST_SECRET {
        return Err(InputError::new(
            source,
            format!("a secret needs at least {SHORTEST_SECRET} characters"),
        ));
    }
    Ok(Some(text.trim().to_owned()))
}
