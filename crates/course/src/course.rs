use std::path::{self, Path};

use pathgrade_assignments::{CUSTOM_FILE, read_custom};
use pathgrade_harness::yaml::Document;
use pathgrade_harness::{
    Assignment, Case, Flaw, Folder, InputError, Language, Registry, Suite, data,
};
use pathgrade_runner::Submission;
use schemars::JsonSchema;
use serde::Deserialize;

use crate::forms::Forms;
use crate::rules::Rules;
use crate::shell_word;
use crate::time::{Clock, zone_named};

/// Marks a folder as a course.
pub(crate) const FILE: &str = "course.yaml";
const VERSION: u64 = 1;
pub(crate) const SECRET_FILE: &str = "secret.txt";
const SECRET_VARIABLE: &str = "PATHGRADE_SECRET";
/// A shorter one could be found by trying them all against a released case.
const SHORTEST_SECRET: usize = 16;

#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub(crate) struct CourseFile {
    /// The version of this format.
    #[serde(rename = "version")]
    #[schemars(range(min = 1, max = VERSION))]
    _version: u64,
    /// What results call the course.
    title: String,
    /// Such as `Europe/Berlin`, for times that name no zone of their own.
    time_zone: Option<String>,
    /// Refuses ready-built libraries. True by default.
    source_only: Option<bool>,
    /// Those that students may hand in; all by default.
    languages: Option<Vec<Language>>,
    /// Set by `pathgrade course handout`.
    #[serde(default)]
    handout: bool,
}

/// A folder with a `course.yaml`, and a suite's folder for each of its assignments.
pub struct Course {
    pub(crate) folder: Folder,
    title: String,
    registry: Registry,
    /// Seeds the hidden generated cases.
    pub(crate) secret: Option<String>,
    pub(crate) clock: Clock,
    pub(crate) forms: Forms,
    is_handout: bool,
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
        // Messages show this path, which on Windows would otherwise begin with `\\?\`.
        let open = |folder: &Path| Self::at(dunce::simplified(folder));
        let found = starts.find_map(|start| start.ancestors().find(is_course).map(open));
        found.unwrap_or_else(Self::built_in)
    }

    fn read(folder: Folder) -> Result<Self, InputError> {
        let document = Document::parse(&folder.path().join(FILE), folder.read_text(FILE)?)?;
        let CourseFile { title, time_zone, source_only, languages, handout, .. } =
            document.read(VERSION)?;
        let zone = time_zone.map(|name| zone_named(name.trim())).transpose();
        let zone = zone.map_err(|cause| document.error(Flaw::new(cause).within("time_zone")))?;
        let languages = languages.unwrap_or(Language::ALL.into());
        if languages.is_empty() {
            return Err(document.error(Flaw::new("a course needs a language").within("languages")));
        }
        Ok(Self {
            secret: read_secret(&folder)?,
            registry: read_registry(&folder)?,
            folder,
            title,
            clock: Clock::in_zone(zone),
            forms: Forms { source_only: source_only.unwrap_or(true), languages },
            is_handout: handout,
        })
    }

    /// Whether it is the students' part of another course.
    pub fn is_handout(&self) -> bool {
        self.is_handout
    }

    /// Refuses a form of submission that the course does not take.
    pub fn check_form(
        &self,
        submission: &Submission,
        assignment: &Assignment,
    ) -> Result<(), String> {
        self.forms.check(submission, assignment)
    }

    /// Those that the course takes and the assignment has, in the course's order. An assignment
    /// that has none of them is in Rust.
    pub fn languages(&self, assignment: &Assignment) -> Vec<Language> {
        self.forms.languages(assignment)
    }

    pub fn has_secret(&self) -> bool {
        self.secret.is_some()
    }

    /// Without the secret it cannot be traced to the student, nor to theirs in another assignment.
    pub(crate) fn pseudonym(&self, assignment: &Assignment, student: &str) -> Option<String> {
        let hash = data::fingerprint(&("pseudonym", self.secret.as_ref()?, assignment.id, student));
        Some(format!("p-{}", &hash[..12]))
    }

    /// `None` for the built-in course.
    pub fn path(&self) -> Option<&Path> {
        self.folder.is_on_disk().then(|| self.folder.path())
    }

    /// What results call it. It holds no path, since results are handed on.
    pub fn name(&self) -> &str {
        if self.folder.is_on_disk() { &self.title } else { "built-in" }
    }

    /// Every built-in assignment, and the course's own.
    pub fn registry(&self) -> &Registry {
        &self.registry
    }

    /// Why a folder that has a suite is no assignment, if it is such a folder.
    pub fn why_not_an_assignment(&self, id: &str) -> Option<InputError> {
        let folder = self.folder.join(id);
        let is_known = self.registry.assignment(id).is_ok();
        let lacking = if is_known { Suite::FILE } else { CUSTOM_FILE };
        let is_begun = [Suite::FILE, CUSTOM_FILE].iter().any(|file| folder.has(file));
        (is_begun && !folder.has(lacking))
            .then(|| InputError::new(folder.path(), format!("this assignment lacks its {lacking}")))
    }

    /// Those that it has a suite for.
    pub fn assignments(&self) -> Result<Vec<&Assignment>, InputError> {
        let all = self.registry.assignments().iter();
        let found: Vec<_> =
            all.filter(|assignment| self.folder.join(assignment.id).has(Suite::FILE)).collect();
        if found.is_empty() {
            let folders = self.folder.subfolders();
            folders.iter().find_map(|id| self.why_not_an_assignment(id)).map_or(Ok(()), Err)?;
            let cause =
                format!("the course has no assignment: no folder in it has a {}", Suite::FILE);
            return Err(InputError::new(self.folder.path(), cause));
        }
        Ok(found)
    }

    pub fn suite(&self, assignment: &Assignment) -> Result<Suite, InputError> {
        Suite::read_with_secret(
            self.folder.join(assignment.id),
            assignment,
            &self.registry,
            self.secret.as_deref(),
        )
    }

    /// The suite's cases, with those marked that are void.
    pub fn cases(&self, assignment: &Assignment, suite: &Suite) -> Result<Vec<Case>, InputError> {
        let mut cases = suite.cases(&self.snapshot_command(assignment))?;
        self.rules(assignment)?.void(&mut cases).map(|()| cases)
    }

    pub(crate) fn rules(&self, assignment: &Assignment) -> Result<Rules, InputError> {
        Rules::read(&self.folder.join(assignment.id), &self.clock)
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

fn read_registry(folder: &Folder) -> Result<Registry, InputError> {
    let mut registry = pathgrade_assignments::registry();
    for id in folder.subfolders().iter().filter(|id| folder.join(id).has(CUSTOM_FILE)) {
        registry.add(read_custom(&folder.join(id), id)?);
    }
    Ok(registry)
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
