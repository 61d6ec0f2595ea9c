//! An assignment's suite: `suite.yaml`, and a case file for each topic.

use std::collections::{BTreeMap, HashSet};
use std::path::PathBuf;
use std::sync::OnceLock;

use schemars::JsonSchema;
use serde::Deserialize;

use crate::generated::{Recipe, Seeds};
use crate::yaml::{Document, Tree};
use crate::{
    Assignment, Case, FaultRecords, Flaw, Folder, InputError, LanguageSettings, Limits, Origin,
    OwnCasesSettings, OwnTests, Points, Reference, Registry, Visibility, WrittenCase, data,
    read_case_file, schema, snapshot,
};

const VERSION: u64 = 1;

#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
struct SuiteFile {
    /// The version of this format.
    #[serde(rename = "version")]
    #[schemars(range(min = 1, max = VERSION))]
    _version: u64,
    /// The parts of the mark, in order.
    topics: Vec<TopicEntry>,
    /// In a handout, what the hidden cases that it lacks are worth.
    #[serde(default)]
    withheld_points: Points,
    /// Public. Another number gives other generated cases.
    #[serde(default)]
    seed: u64,
    /// What a submission may use. These stop runaways; they do not judge efficiency.
    #[serde(default)]
    limits: Limits,
    /// What `grade` does with a file whose first line is `// compile_check`.
    #[serde(default)]
    compile_check: CompileCheck,
    /// Lets students see what came of the hidden cases.
    #[serde(default)]
    release_hidden: bool,
    /// The edition of the known faults that this suite was written to catch; 1 by default.
    /// `verify` only warns of a later fault that it misses.
    #[schemars(range(min = 1))]
    known_faults: Option<u32>,
    /// Whether students are told their likely bugs; true by default. Staff always are.
    likely_faults: Option<bool>,
}

#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
struct TopicEntry {
    /// The stem of its case file: letters, digits, `-` and `_`.
    name: String,
    /// What reports call it; by default, its name.
    title: Option<String>,
    /// Shared among its cases by weight.
    points: Points,
    /// Takes the cases from a kind's generator, and not from a file.
    generate: Option<Recipe>,
    /// Marks the cases that students hand in, by the known faults that those catch.
    own_cases: Option<OwnCasesSettings>,
}

/// What `grade` does with a file whose first line is `// compile_check`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum CompileCheck {
    /// Mark it as usual, and flag it: many students forget to remove the line.
    #[default]
    Flag,
    /// Build it, and run no case.
    BuildOnly,
}

pub struct Suite {
    pub folder: Folder,
    pub topics: Vec<Topic>,
    /// In a handout, what the hidden cases that it lacks are worth.
    pub withheld_points: Points,
    pub limits: Limits,
    pub compile_check: CompileCheck,
    /// The course's additions to any language's stand-ins: texts by their paths in the suite's folder.
    pub stand_ins: BTreeMap<String, String>,
    /// The course's settings, by the keys of their languages.
    pub per_language: BTreeMap<String, LanguageSettings>,
    /// Whether some generated cases come from the course's secret, if it has one.
    pub uses_secret: bool,
    /// Of the new cases that staff try. It comes from `seed` and the secret.
    pub explore_seed: u128,
    /// The file in its folder that is run to give the snapshots, unless the kinds work them out.
    pub reference_file: Option<&'static str>,
    /// The edition of the known faults that it was written to catch.
    pub known_faults: u32,
    /// Whether students are told their likely bugs.
    pub tells_likely_faults: bool,
    /// Whether it says so either way. One that is older than the key does not.
    pub mentions_likely_faults: bool,
    /// It has no cases of its own, and so is not among the `topics`.
    pub own_tests: Option<OwnTests>,
    /// Where anyone can read the faults of a course's own assignment, if that came with pathgrade.
    pub public_copy: Option<Folder>,
    fault_records: OnceLock<Option<(FaultRecords, String)>>,
    release_hidden: bool,
}

pub struct Topic {
    /// The stem of its case file, unless it is generated.
    pub name: String,
    pub title: String,
    pub points: Points,
    pub origin: Origin,
    pub cases: Vec<WrittenCase>,
}

impl Suite {
    pub const FILE: &str = "suite.yaml";

    pub fn schema() -> Tree {
        schema::of_file::<SuiteFile>("A pathgrade suite")
    }

    /// Only the limits and the `own_tests` of the suite in `folder`, for code that helps to read its cases. A fault in
    /// the file is left for the full reading to report.
    pub fn without_topics(folder: Folder) -> Self {
        let read = || Document::parse(folder.path(), folder.read_text(Self::FILE)?)?.read(VERSION);
        let file: Option<SuiteFile> = read().ok();
        Self {
            limits: file.as_ref().map(|file| file.limits).unwrap_or_default(),
            own_tests: file.and_then(|file| file.topics.iter().find_map(TopicEntry::own_tests)),
            tells_likely_faults: true,
            mentions_likely_faults: false,
            public_copy: None,
            fault_records: OnceLock::new(),
            folder,
            topics: Vec::new(),
            withheld_points: Points::ZERO,
            compile_check: CompileCheck::default(),
            stand_ins: BTreeMap::new(),
            per_language: BTreeMap::new(),
            uses_secret: false,
            reference_file: None,
            known_faults: 1,
            explore_seed: Default::default(),
            release_hidden: false,
        }
    }

    /// Reads the suite of a course that has no secret.
    pub fn read(
        folder: Folder,
        assignment: &Assignment,
        registry: &Registry,
    ) -> Result<Self, InputError> {
        Self::read_with_secret(folder, assignment, registry, None)
    }

    pub fn read_with_secret(
        folder: Folder,
        assignment: &Assignment,
        registry: &Registry,
        secret: Option<&str>,
    ) -> Result<Self, InputError> {
        let document =
            Document::parse(&folder.path().join(Self::FILE), folder.read_text(Self::FILE)?)?;
        let file: SuiteFile = document.read(VERSION)?;
        if file.topics.iter().all(|topic| topic.own_cases.is_some()) {
            return Err(
                document.error(Flaw::new("a suite needs a topic with cases").within("topics"))
            );
        }
        let mut recipes = file.topics.iter().filter_map(|topic| topic.generate.as_ref());
        let uses_secret = recipes.any(|recipe| recipe.hidden > 0);
        let seeds = Seeds { public: file.seed, secret };
        let (mut topics, mut own_tests, mut names) = (Vec::new(), None, Vec::new());
        for (index, entry) in file.topics.into_iter().enumerate() {
            let located = |flaw: Flaw| document.error(flaw.within(index).within("topics"));
            check_topic_name(&entry.name, &names).map_err(Flaw::new).map_err(located)?;
            names.push(entry.name.to_lowercase());
            if let Some(tests) = entry.own_tests() {
                let cause = match tests.settings.at_most.get() {
                    _ if entry.generate.is_some() => {
                        "a topic with `own_cases` cannot also `generate`".to_owned()
                    }
                    most if most > OwnTests::MOST_CASES => {
                        format!("`at_most` is over the limit of {}", OwnTests::MOST_CASES)
                    }
                    _ if own_tests.replace(tests).is_some() => {
                        "only one topic may have `own_cases`".to_owned()
                    }
                    _ => continue,
                };
                return Err(located(Flaw::new(cause).within("own_cases")));
            }
            let TopicEntry { name, title, points, generate, .. } = entry;
            let case_file = format!("{name}.yaml");
            let (origin, cases) = match generate {
                Some(recipe) => {
                    let cases = recipe.cases(&name, &seeds, registry);
                    (Origin::Generated, cases.map_err(|flaw| located(flaw.within("generate")))?)
                }
                None if folder.has(&case_file) => {
                    (Origin::Authored, read_case_file(&folder, &case_file, registry)?)
                }
                None => {
                    return Err(located(Flaw::new(format!(
                        "there is no {case_file} beside this file"
                    ))));
                }
            };
            let topic =
                Topic { title: title.unwrap_or_else(|| name.clone()), name, points, origin, cases };
            topic
                .check(assignment)
                .map_err(|cause| located(Flaw::new(format!("topic `{}`: {cause}", topic.name))))?;
            topics.push(topic);
        }
        let SuiteFile { withheld_points, limits, compile_check, release_hidden, .. } = file;
        Ok(Self {
            folder,
            topics,
            withheld_points,
            limits,
            compile_check,
            stand_ins: BTreeMap::new(),
            per_language: BTreeMap::new(),
            uses_secret,
            explore_seed: seeds.for_exploring(),
            known_faults: file.known_faults.unwrap_or(1),
            tells_likely_faults: file.likely_faults.unwrap_or(true),
            mentions_likely_faults: file.likely_faults.is_some(),
            own_tests,
            public_copy: None,
            fault_records: OnceLock::new(),
            release_hidden,
            reference_file: (assignment.reference != Reference::BuiltIn).then_some(Reference::FILE),
        })
    }

    /// That of [`Self::reference_file`], which a handout may lack.
    pub fn reference_text(&self) -> Option<String> {
        self.folder.read_text(self.reference_file?).ok()
    }

    /// With their fingerprint. Damaged ones cost only the naming of bugs, and `verify` tells of them.
    pub fn fault_records(&self) -> Option<&(FaultRecords, String)> {
        let read = || {
            let records = FaultRecords::read(&self.folder).ok()??;
            let fingerprint = data::fingerprint(&records);
            Some((records, fingerprint))
        };
        self.fault_records.get_or_init(read).as_ref()
    }

    /// The topics that have snapshots.
    pub fn authored_topics(&self) -> impl Iterator<Item = &Topic> {
        self.topics.iter().filter(|topic| topic.origin == Origin::Authored)
    }

    /// What the cases of one kind are worth.
    pub fn points_of(&self, kind: &str) -> Points {
        let cases = self.topics.iter().flat_map(Topic::cases_with_points);
        cases.filter(|(case, _)| case.question.kind() == kind).map(|(_, points)| points).sum()
    }

    /// Case files in its folder that no topic reads.
    pub fn unlisted_files(&self) -> Vec<PathBuf> {
        let is_listed = |stem: &str| {
            self.authored_topics().any(|topic| topic.name == stem)
                || self.own_tests.iter().any(|it| it.name == stem)
        };
        let is_unlisted = |path: &PathBuf| {
            let name = path.to_string_lossy();
            let stem = name.strip_suffix(".yaml").or(name.strip_suffix(".yml"));
            let has_cases = |text: String| text.lines().any(|line| line.starts_with("cases:"));
            path.iter().count() == 1
                && stem.is_some_and(|stem| !is_listed(stem))
                && self.folder.read_text(path).is_ok_and(has_cases)
        };
        let files = self.folder.files_under("").into_iter().filter(is_unlisted);
        files.map(|name| self.folder.path().join(name)).collect()
    }

    /// Every case, with its share of the points and its facts.
    /// `remedy` is the command that renews a missing or stale snapshot.
    pub fn cases(&self, remedy: &str) -> Result<Vec<Case>, InputError> {
        let with_remedy = |error: InputError| InputError {
            cause: format!("{}; run `{remedy}`", error.cause),
            ..error
        };
        snapshot::check_stamp(&self.folder, self.reference_text()).map_err(with_remedy)?;
        let mut cases = Vec::new();
        for topic in &self.topics {
            for (case, points) in topic.cases_with_points() {
                let key = match topic.origin {
                    Origin::Authored => {
                        snapshot::read(&self.folder, topic, case).map_err(with_remedy)?
                    }
                    _ => case.key().map_err(|why| InputError::new(self.folder.path(), why))?,
                };
                let mut info = case.info(&topic.name, topic.origin, points);
                if self.release_hidden {
                    info.visibility = Visibility::Visible;
                }
                cases.push(Case { info, key });
            }
        }
        Ok(cases)
    }
}

/// `earlier` are in lower case.
fn check_topic_name(name: &str, earlier: &[String]) -> Result<(), String> {
    if name.is_empty() || !name.chars().all(|c| c.is_alphanumeric() || "-_".contains(c)) {
        return Err(format!(
            "topic `{name}`: a name is its file's stem, of letters, digits, `-` and `_`"
        ));
    }
    if earlier.contains(&name.to_lowercase()) {
        return Err(format!("topic `{name}` is listed twice"));
    }
    Ok(())
}

impl TopicEntry {
    fn own_tests(&self) -> Option<OwnTests> {
        let (name, title) = (self.name.clone(), self.title.as_ref().unwrap_or(&self.name).clone());
        Some(OwnTests { name, title, points: self.points, settings: self.own_cases.clone()? })
    }
}

impl Topic {
    fn cases_with_points(&self) -> impl Iterator<Item = (&WrittenCase, Points)> {
        let weights: Vec<Points> = self.cases.iter().map(|case| case.weight).collect();
        self.cases.iter().zip(self.points.share(&weights))
    }

    fn check(&self, assignment: &Assignment) -> Result<(), String> {
        if self.points > Points::ZERO && self.cases.iter().all(|case| case.weight == Points::ZERO) {
            return Err(format!("it is worth {} points, and no case can earn them", self.points));
        }
        let mut snapshots = HashSet::new();
        for WrittenCase { name, question, .. } in &self.cases {
            if !assignment.has_kind(question.kind()) {
                return Err(format!(
                    "case `{name}`: `{}` is not part of `{}`",
                    question.kind(),
                    assignment.id
                ));
            }
            // On Windows and macOS the two would share a snapshot.
            if !snapshots.insert(name.to_lowercase()) {
                return Err(format!("case `{name}`: another name differs only in letter case"));
            }
        }
        Ok(())
    }
}
