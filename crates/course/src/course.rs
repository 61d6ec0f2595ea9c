use std::collections::{BTreeMap, BTreeSet};
use std::path::{self, Path, PathBuf};
use std::sync::Arc;

use pathgrade_assignments::{CUSTOM_FILE, read_custom};
use pathgrade_harness::yaml::Document;
use pathgrade_harness::{
    Assignment, Case, Dialect, Flaw, Folder, InputError, LanguageSettings, Reference, Registry,
    Suite, data, read_case_file,
};
use pathgrade_runner::{Language, Pool, Submission};
use schemars::JsonSchema;
use serde::Deserialize;

use crate::forms::{self, Forms};
use crate::rules::Rules;
use crate::term::{FreeLateDays, TermSettings};
use crate::time::{Clock, zone_named};
use crate::{secret, shell_word};

/// Marks a folder as a course.
pub(crate) const FILE: &str = "course.yaml";
/// In an assignment's `starter` folder, and then beside the student's code.
pub(crate) const OWN_CASES: &str = "my-cases.yaml";
const VERSION: u64 = 1;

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
    /// Each language's factor on the time limits, and the packages that it may use.
    #[serde(default)]
    per_language: BTreeMap<String, LanguageSettings>,
    /// Refuses to give marks without the secret. By default, true if `.gitignore` lists `secret.txt`.
    needs_secret: Option<bool>,
    /// Days that each student may be late by in the term, at no cost.
    late_days: Option<FreeLateDays>,
    /// What each assignment weighs in the term's total. By default, its points.
    weights: Option<BTreeMap<String, f64>>,
    /// Set by `pathgrade course handout`.
    #[serde(default)]
    handout: bool,
}

/// A folder with a `course.yaml`, and a suite's folder for each of its assignments.
pub struct Course {
    pub(crate) folder: Folder,
    pub(crate) title: String,
    registry: Registry,
    broken: BTreeMap<String, InputError>,
    /// Seeds the hidden generated cases.
    pub(crate) secret: Option<String>,
    needs_secret: bool,
    time_zone: Option<String>,
    pub(crate) clock: Clock,
    pub(crate) forms: Forms,
    is_handout: bool,
    pub(crate) per_language: BTreeMap<String, LanguageSettings>,
    term: TermSettings,
    document: Document,
}

impl Course {
    /// What results call the built-in course.
    pub const BUILT_IN: &str = "built-in";

    pub fn is_at(path: &Path) -> bool {
        path.join(FILE).is_file()
    }

    pub fn built_in() -> Result<Self, InputError> {
        Self::read(pathgrade_assignments::built_in_course())
    }

    pub fn at(path: &Path) -> Result<Self, InputError> {
        let folder = Folder::on_disk(path);
        if !Self::is_at(path) {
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
            !untrusted.as_ref().is_some_and(|root| folder.starts_with(root)) && Self::is_at(folder)
        };
        let mut starts = starts.iter().copied().filter_map(resolve);
        // Messages show this path, which on Windows would otherwise begin with `\\?\`.
        let open = |folder: &Path| Self::at(dunce::simplified(folder));
        let found = starts.find_map(|start| start.ancestors().find(is_course).map(open));
        found.unwrap_or_else(Self::built_in)
    }

    fn read(folder: Folder) -> Result<Self, InputError> {
        let document = Document::parse(&folder.path().join(FILE), folder.read_text(FILE)?)?;
        let CourseFile {
            title,
            time_zone,
            source_only,
            languages,
            per_language,
            needs_secret,
            late_days,
            weights,
            handout,
            ..
        } = document.read(VERSION)?;
        let zone = time_zone.as_ref().map(|name| zone_named(name.trim())).transpose();
        let zone = zone.map_err(|cause| document.error(Flaw::new(cause).within("time_zone")))?;
        let languages = languages.unwrap_or(Language::all().collect());
        if languages.is_empty() {
            return Err(document.error(Flaw::new("a course needs a language").within("languages")));
        }
        let per_language = forms::read_settings(per_language)
            .map_err(|flaw| document.error(flaw.within("per_language")))?;
        let (registry, broken) = read_registry(&folder);
        Ok(Self {
            secret: secret::read(&folder)?,
            needs_secret: needs_secret.unwrap_or_else(|| secret::is_ignored_by_git(&folder)),
            registry,
            broken,
            time_zone,
            per_language,
            title,
            clock: Clock::in_zone(zone),
            forms: Forms {
                source_only: source_only.unwrap_or(true),
                languages,
                folder: folder.clone(),
            },
            folder,
            is_handout: handout,
            term: TermSettings { late_days, weights },
            document,
        })
    }

    /// Whether it is the students' part of another course.
    pub fn is_handout(&self) -> bool {
        self.is_handout
    }

    /// Whether the staff kept the assignment's reference back, so that no new case can be solved.
    pub fn lacks_reference_of(&self, assignment: &Assignment) -> bool {
        self.is_handout && assignment.reference == Reference::InCourse
    }

    /// It is checked only here, since a handout or a Gradescope zip lacks some of the assignments.
    pub fn term(&self) -> Result<&TermSettings, InputError> {
        let is_known = |id: &str| match self.is_handout || self.broken.contains_key(id) {
            true => Ok(()),
            false => self.registry.assignment(id).map(drop),
        };
        self.term.check(is_known).map(|()| &self.term).map_err(|flaw| self.document.error(flaw))
    }

    pub(crate) fn has_late_days(&self, assignment: &Assignment) -> bool {
        self.term.late_days_of(&assignment.id).is_some()
    }

    /// Those that the course takes and the assignment has, in the course's order. An assignment
    /// that has none of them is in Rust.
    pub fn languages(&self, assignment: &Assignment) -> Vec<Language> {
        self.forms.languages(assignment)
    }

    /// A sentence for each language that the course takes and that cannot carry the assignment.
    pub fn languages_left_out(&self, assignment: &Assignment) -> Vec<String> {
        self.forms.left_out(assignment)
    }

    /// Lines for a shell, which install the packages that submissions may use under `$PREFIX`.
    pub fn install_packages(&self) -> String {
        let line = |language: &Language| {
            let (command, packages) =
                (language.install_packages()?, language.packages(&self.per_language));
            (!packages.is_empty()).then(|| format!("{command} {}\n", packages.join(" ")))
        };
        self.forms.languages.iter().filter_map(line).collect()
    }

    pub fn has_secret(&self) -> bool {
        self.secret.is_some()
    }

    /// Whether it was made with a secret, which is not at hand.
    pub fn lacks_its_secret(&self) -> bool {
        self.needs_secret && !self.has_secret()
    }

    /// Tells one secret from another, and gives away neither.
    pub fn secret_fingerprint(&self) -> Option<String> {
        Some(data::fingerprint(&("secret", self.secret.as_ref()?)))
    }

    /// Changes with anything in `course.yaml` that could change a mark.
    pub fn settings_fingerprint(&self, assignment: &Assignment) -> Result<String, InputError> {
        let fingerprint = self.fingerprint_with(assignment, &self.languages(assignment))?;
        // The second hash tells it from those that `has_settings` also accepts.
        Ok(if assignment.is_built_in() { fingerprint } else { data::fingerprint(&fingerprint) })
    }

    /// Whether a stored run's [`Self::settings_fingerprint`] still holds. Some runs of a course's own
    /// assignment recorded only the languages that it has a handout for.
    pub fn has_settings(&self, assignment: &Assignment, stored: &str) -> Result<bool, InputError> {
        let mut with_handout = self.languages(assignment);
        with_handout.retain(|language| language.has_handout(assignment));
        Ok(stored == self.settings_fingerprint(assignment)?
            || stored == self.fingerprint_with(assignment, &with_handout)?)
    }

    fn fingerprint_with(
        &self,
        assignment: &Assignment,
        languages: &[Language],
    ) -> Result<String, InputError> {
        let has_deadline = self.rules(assignment)?.due.is_some();
        let zone = self.time_zone.as_deref().filter(|_| has_deadline);
        let languages = BTreeSet::from_iter(languages.iter().copied().map(Language::key));
        let fingerprint = data::fingerprint(&(zone, self.forms.source_only, languages));
        Ok(match self.term.late_days_of(&assignment.id) {
            Some((days, earlier, _)) => data::fingerprint(&(fingerprint, days, earlier)),
            None => fingerprint,
        })
    }

    /// Changes with anything in `marking.yaml` that could change a mark.
    pub fn rules_fingerprint(&self, assignment: &Assignment) -> Result<String, InputError> {
        Ok(self.rules(assignment)?.fingerprint())
    }

    /// Changes with the files that `marking.yaml` names, if it names any.
    pub fn staff_files_fingerprint(
        &self,
        assignment: &Assignment,
    ) -> Result<Option<String>, InputError> {
        Ok(self.rules(assignment)?.fingerprint_of_files())
    }

    /// The graders' sheet and the patches. They may lie outside the course's folder.
    pub fn staff_files(&self, assignment: &Assignment) -> Result<Vec<PathBuf>, InputError> {
        let rules = self.rules(assignment)?;
        let patches = rules.patches().map(|(_, patch)| &patch.path);
        let all = rules.manual.iter().map(|manual| &manual.path).chain(patches);
        Ok(all.filter(|path| path.exists()).cloned().collect())
    }

    /// The copy that the course's patches make of this work, if one of them gives that `diff`.
    pub fn mended(
        &self,
        assignment: &Assignment,
        work: &Submission,
        diff: &str,
    ) -> Option<Submission> {
        let rules = self.rules(assignment).ok()?;
        let mut copies = rules.patches().filter_map(|(_, patch)| patch.read().ok()?.mend(work));
        copies.find(|copy| copy.diff == diff).map(|copy| copy.submission)
    }

    /// Without the secret it cannot be traced to the student, nor to theirs in another assignment.
    pub fn pseudonym(&self, assignment: &Assignment, student: &str) -> Option<String> {
        let hash =
            data::fingerprint(&("pseudonym", self.secret.as_ref()?, &assignment.id, student));
        Some(format!("p-{}", &hash[..12]))
    }

    /// `None` for the built-in course.
    pub fn path(&self) -> Option<&Path> {
        self.folder.is_on_disk().then(|| self.folder.path())
    }

    /// What results call it. It holds no path, since results are handed on.
    pub fn name(&self) -> &str {
        if self.folder.is_on_disk() { &self.title } else { Self::BUILT_IN }
    }

    /// Every built-in assignment, and the course's own.
    pub fn registry(&self) -> &Registry {
        &self.registry
    }

    /// Why each of its own assignments that cannot be read is not in the registry.
    pub fn broken_assignments(&self) -> impl Iterator<Item = &InputError> {
        self.broken.values()
    }

    /// Why a folder that has a suite is no assignment, if it is such a folder.
    pub fn why_not_an_assignment(&self, id: &str) -> Option<InputError> {
        if let Some(error) = self.broken.get(id) {
            return Some(error.clone());
        }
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
            all.filter(|assignment| self.folder.join(&assignment.id).has(Suite::FILE)).collect();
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
        let (folder, secret) = (self.folder.join(&assignment.id), self.secret.as_deref());
        let mut suite = Suite::read_with_secret(folder, assignment, &self.registry, secret)?;
        suite.stand_ins = Language::read_stand_ins(&suite.folder)?;
        suite.per_language.clone_from(&self.per_language);
        let shipped = pathgrade_assignments::built_in_course().join(&assignment.id);
        let is_shipped =
            |text: String| shipped.read_text(Reference::FILE).is_ok_and(|it| it == text);
        if suite.own_tests.is_some() && suite.reference_text().is_some_and(is_shipped) {
            suite.public_copy = Some(shipped);
        }
        Ok(suite)
    }

    /// The suite's cases, with those marked that are void.
    pub fn cases(&self, assignment: &Assignment, suite: &Suite) -> Result<Vec<Case>, InputError> {
        if suite.uses_secret && self.lacks_its_secret() {
            return Err(secret::missing(&self.folder));
        }
        let mut cases = suite.cases(&self.snapshot_command(assignment))?;
        self.rules(assignment)?.void(&mut cases).map(|()| cases)
    }

    /// Whether the case file that students begin with can be read, and the reference passes it.
    pub fn check_starters_cases(&self, assignment: &Assignment) -> Result<(), InputError> {
        let folder = self.folder.join(&assignment.id).join("starter");
        if !folder.has(OWN_CASES) {
            return Ok(());
        }
        for case in read_case_file(&folder, OWN_CASES, &self.registry)? {
            let key = case.question.key_from_reference();
            if let Some(fault) = key.as_ref().and_then(|key| key.fault()) {
                let cause = format!("the reference fails case `{}`: {fault}", case.name);
                return Err(InputError::new(folder.path().join(OWN_CASES), cause));
            }
        }
        Ok(())
    }

    pub(crate) fn rules(&self, assignment: &Assignment) -> Result<Rules, InputError> {
        Rules::read(&self.folder.join(&assignment.id), &self.clock)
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

/// Also returns why each of the course's own assignments that is left out could not be read.
fn read_registry(folder: &Folder) -> (Registry, BTreeMap<String, InputError>) {
    let (mut registry, mut broken) = (pathgrade_assignments::registry(), BTreeMap::new());
    for id in folder.subfolders().into_iter().filter(|id| folder.join(id).has(CUSTOM_FILE)) {
        let folder = folder.join(&id);
        match read_own(&folder, &id) {
            Ok(assignment) => registry.add(assignment),
            Err(error) => {
                // A built-in one of the same id must not be graded in its place.
                registry.remove(&id);
                broken.insert(id, error);
            }
        }
    }
    (registry, broken)
}

fn read_own(folder: &Folder, id: &str) -> Result<Assignment, InputError> {
    let assignment = read_custom(folder, id, &|code| Arc::new(Pool::new(folder.clone(), code)))?;
    for key in assignment.dialects.keys() {
        let path = folder.path().join(Dialect::FOLDER).join(format!("{key}.yaml"));
        forms::check_dialect(key).map_err(|why| InputError::new(path, why))?;
    }
    let Err(why) = forms::check_listed(&assignment) else { return Ok(assignment) };
    let document =
        Document::parse(&folder.path().join(CUSTOM_FILE), folder.read_text(CUSTOM_FILE)?)?;
    Err(document.error(Flaw::new(why).within("languages")))
}
