//! An assignment's suite: `suite.yaml`, and a case file for each topic.

use std::collections::{BTreeMap, HashSet};
use std::path::PathBuf;

use schemars::JsonSchema;
use serde::Deserialize;

use crate::generated::{Recipe, Seeds};
use crate::yaml::{Document, Tree};
use crate::{
    Assignment, Case, Flaw, Folder, InputError, Language, Limits, Origin, Points, Reference,
    Registry, Visibility, WrittenCase, read_case_file, schema, snapshot,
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
    /// The course's additions to the C# stand-ins: texts by their paths in the suite's folder.
    pub stand_ins: BTreeMap<String, String>,
    release_hidden: bool,
    reference: Reference,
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
        if file.topics.is_empty() {
            return Err(document.error(Flaw::new("a suite needs a topic").within("topics")));
        }
        let seeds = Seeds { public: file.seed, secret };
        let mut topics: Vec<Topic> = Vec::new();
        for (index, TopicEntry { name, title, points, generate }) in
            file.topics.into_iter().enumerate()
        {
            let located = |flaw: Flaw| document.error(flaw.within(index).within("topics"));
            check_topic_name(&name, &topics).map_err(Flaw::new).map_err(located)?;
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
        let stand_ins = read_stand_ins(&folder)?;
        Ok(Self {
            folder,
            topics,
            withheld_points,
            limits,
            compile_check,
            stand_ins,
            release_hidden,
            reference: assignment.reference,
        })
    }

    /// The topics that have snapshots.
    pub fn authored_topics(&self) -> impl Iterator<Item = &Topic> {
        self.topics.iter().filter(|topic| topic.origin == Origin::Authored)
    }

    /// Case files in its folder that no topic reads.
    pub fn unlisted_files(&self) -> Vec<PathBuf> {
        let is_listed = |stem: &str| self.authored_topics().any(|topic| topic.name == stem);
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
        if self.reference == Reference::InCourse {
            snapshot::check_stamp(&self.folder).map_err(with_remedy)?;
        }
        let mut cases = Vec::new();
        for topic in &self.topics {
            let weights: Vec<Points> = topic.cases.iter().map(|case| case.weight).collect();
            for (case, points) in topic.cases.iter().zip(topic.points.share(&weights)) {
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

fn read_stand_ins(folder: &Folder) -> Result<BTreeMap<String, String>, InputError> {
    let name = |path: &PathBuf| path.to_string_lossy().replace('\\', "/");
    let is_source =
        |name: &String| Language::of_file(name) == Some(Language::CSharp) && !name.contains("/.");
    let files = folder.files_under("stand-ins");
    files
        .iter()
        .map(name)
        .filter(is_source)
        .map(|name| Ok((name.clone(), folder.read_text(name)?)))
        .collect()
}

fn check_topic_name(name: &str, earlier: &[Topic]) -> Result<(), String> {
    if name.is_empty() || !name.chars().all(|c| c.is_alphanumeric() || "-_".contains(c)) {
        return Err(format!(
            "topic `{name}`: a name is its file's stem, of letters, digits, `-` and `_`"
        ));
    }
    if earlier.iter().any(|topic| topic.name.to_lowercase() == name.to_lowercase()) {
        return Err(format!("topic `{name}` is listed twice"));
    }
    Ok(())
}

impl Topic {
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
