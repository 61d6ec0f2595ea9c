//! The submissions whose marks are known: the reference, right solutions, faults and the starter.

use std::collections::BTreeMap;
use std::path::Path;

use pathgrade_harness::yaml::Document;
use pathgrade_harness::{Assignment, Flaw, InputError, Language, Suite};
use pathgrade_runner::Source;
use serde::Deserialize;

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

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct FaultsFile {
    #[serde(rename = "version")]
    _version: u64,
    base: String,
    faults: Vec<Variant>,
    #[serde(default)]
    harmless: Vec<Variant>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Variant {
    name: String,
    edits: Vec<(String, String)>,
    #[serde(default)]
    unscored: bool,
}

pub(super) fn subjects(assignment: &Assignment, suite: &Suite) -> Result<Vec<Subject>, InputError> {
    let files = pathgrade_reference::files();
    let (id, file_name) = (assignment.id, format!("{}.rs", assignment.id));
    let subject = |name: String, expect, text: &str| Subject {
        name,
        expect,
        source: Source::of_one_file(&file_name, text.to_owned()),
    };

    let mut subjects = vec![Subject {
        name: "reference".to_owned(),
        expect: Expect::Right,
        source: reference(&files, id),
    }];
    let solutions = files
        .iter()
        .filter(|(path, _)| path.starts_with(&format!("solutions/{id}/")) && path.ends_with(".rs"));
    subjects.extend(solutions.map(|(path, text)| subject(path.clone(), Expect::Right, text)));
    subjects.push(subject(
        "starter".to_owned(),
        Expect::Starter,
        &suite.folder.read_text(format!("starter/{file_name}"))?,
    ));

    let path = format!("faults/{id}.yaml");
    let Some(text) = files.get(&path) else { return Ok(subjects) };
    let document = Document::parse(&Path::new("reference").join(path), (*text).to_owned())?;
    let FaultsFile { base, faults, harmless, .. } = document.read(1)?;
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

pub(crate) fn reference(files: &BTreeMap<String, &str>, id: &str) -> Source {
    let sources = files.iter().filter_map(|(path, text)| {
        Some((path.strip_prefix("src/")?.to_owned(), (*text).to_owned()))
    });
    let files: BTreeMap<String, String> = sources.collect();
    let main = Some(format!("{id}.rs"))
        .filter(|file| files.contains_key(file))
        .unwrap_or(format!("{id}/mod.rs"));
    Source { language: Language::Rust, files, root: "lib.rs".to_owned(), main }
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
