//! The submissions whose marks are known: the reference, right solutions, faults and the starter.

use std::collections::BTreeMap;
use std::path::Path;

use pathgrade_harness::yaml::{Document, Tree};
use pathgrade_harness::{Assignment, Flaw, InputError, Reference, Suite, schema};
use pathgrade_runner::Source;
use schemars::JsonSchema;
use serde::Deserialize;

use crate::reference;

const SOLUTIONS: &str = "solutions/";
const VERSION: u64 = 1;
const FAULTS: &str = "faults.yaml";

pub(super) struct Subject {
    pub name: String,
    pub expect: Expect,
    pub source: Source,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Expect {
    Right,
    Starter,
    /// `unscored` for a fault in a function that earns no points.
    Fault {
        unscored: bool,
    },
}

#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
struct FaultsFile {
    /// The version of this format.
    #[serde(rename = "version")]
    #[schemars(range(min = 1, max = VERSION))]
    _version: u64,
    /// The right solution that is edited: `reference.rs`, or a file in `solutions`.
    base: String,
    /// A visible case with points must catch each.
    faults: Vec<Variant>,
    /// Each must keep full marks.
    #[serde(default)]
    harmless: Vec<Variant>,
}

#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
struct Variant {
    /// What `verify` calls it.
    name: String,
    /// Each is a text that occurs once, and what replaces it.
    edits: Vec<(String, String)>,
    /// For a fault in a function that earns no points.
    #[serde(default)]
    unscored: bool,
}

/// An assignment's known solutions, wherever they are kept.
struct Known {
    reference: Source,
    /// Texts by the paths that a file of faults may name as its base.
    files: BTreeMap<String, String>,
    faults: Option<Document>,
}

pub fn faults_schema() -> Tree {
    schema::of_file::<FaultsFile>("Known faults of a pathgrade assignment")
}

pub(super) fn subjects(assignment: &Assignment, suite: &Suite) -> Result<Vec<Subject>, InputError> {
    let Known { reference, files, faults } = match assignment.reference {
        Reference::BuiltIn => Known::built_in(assignment.id)?,
        Reference::InCourse => Known::in_course(suite)?,
    };
    let file_name = format!("{}.rs", assignment.id);
    let subject = |name: String, expect, text: &str| Subject {
        name,
        expect,
        source: Source::of_one_file(&file_name, text.to_owned()),
    };

    let mut subjects =
        vec![Subject { name: "reference".to_owned(), expect: Expect::Right, source: reference }];
    let solutions = files.iter().filter(|(path, _)| path.starts_with(SOLUTIONS));
    subjects.extend(solutions.map(|(path, text)| subject(path.clone(), Expect::Right, text)));
    subjects.push(subject(
        "starter".to_owned(),
        Expect::Starter,
        &suite.folder.read_text(format!("starter/{file_name}"))?,
    ));

    let Some(document) = faults else { return Ok(subjects) };
    let FaultsFile { base, faults, harmless, .. } = document.read(VERSION)?;
    let base = files
        .get(&base)
        .ok_or_else(|| document.error(Flaw::new("there is no such solution").within("base")))?;
    for (key, variants) in [("harmless", harmless), ("faults", faults)] {
        for (index, variant) in variants.iter().enumerate() {
            let text = variant
                .apply(base)
                .map_err(|flaw| document.error(flaw.within(index).within(key)))?;
            subjects.push(match key {
                "faults" => subject(
                    variant.name.clone(),
                    Expect::Fault { unscored: variant.unscored },
                    &text,
                ),
                _ => subject(format!("harmless: {}", variant.name), Expect::Right, &text),
            });
        }
    }
    Ok(subjects)
}

impl Known {
    fn built_in(id: &str) -> Result<Self, InputError> {
        let all = pathgrade_reference::files();
        let under = |folder: String| {
            let inside = all.iter().filter(move |(path, _)| path.starts_with(&folder));
            inside.map(|(path, text)| (path.clone(), (*text).to_owned()))
        };
        let faults = under(format!("faults/{id}.yaml")).next();
        let faults =
            faults.map(|(path, text)| Document::parse(&Path::new("reference").join(path), text));
        Ok(Self {
            reference: reference::built_in_source(id),
            files: under(format!("{SOLUTIONS}{id}/"))
                .filter(|(path, _)| path.ends_with(".rs"))
                .collect(),
            faults: faults.transpose()?,
        })
    }

    fn in_course(suite: &Suite) -> Result<Self, InputError> {
        let (folder, reference) = (&suite.folder, reference::source(suite)?);
        let mut files = reference.files.clone();
        for path in folder.files_under(SOLUTIONS) {
            let name = path.to_string_lossy().replace('\\', "/");
            if name.ends_with(".rs") && !name.contains("/.") {
                files.insert(name, folder.read_text(path)?);
            }
        }
        let read = || Document::parse(&folder.path().join(FAULTS), folder.read_text(FAULTS)?);
        Ok(Self { reference, files, faults: folder.has(FAULTS).then(read).transpose()? })
    }
}

impl Variant {
    fn apply(&self, base: &str) -> Result<String, Flaw> {
        self.edits.iter().try_fold(base.replace("\r\n", "\n"), |text, (from, to)| {
            match text.matches(from).count() {
                1 => Ok(text.replace(from, to)),
                count => Err(Flaw::new(format!(
                    "`{from}` must occur once in the base, and occurs {count} times"
                ))),
            }
        })
    }
}
