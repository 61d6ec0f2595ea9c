//! Reads a YAML file of cases.

use std::collections::HashMap;
use std::path::Path;

use serde::Deserialize;
use serde_json::Map;

use crate::yaml::{self, Document, Tree};
use crate::{Flaw, Folder, InputError, Points, Registry, Visibility, WrittenCase};

const VERSION: u64 = 1;
const MAX_CASES: usize = 10_000;
const MAX_NAME_BYTES: usize = 200;
/// Those that a case of any kind may have.
pub const COMMON_KEYS: [&str; 6] = ["name", "kind", "about", "hint", "weight", "visibility"];

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct CaseFile {
    #[serde(default, rename = "version")]
    _version: u64,
    kind: String,
    /// For the cases that have none of their own.
    hint: Option<String>,
    /// Empty when every case is commented out.
    #[serde(deserialize_with = "Option::deserialize")]
    cases: Option<Vec<Map<String, Tree>>>,
}

/// The values of [`COMMON_KEYS`].
#[derive(Deserialize)]
struct Common {
    name: Tree,
    about: Option<String>,
    hint: Option<String>,
    weight: Option<Points>,
    #[serde(default)]
    visibility: Visibility,
}

/// Reads and validates every case of the file `name`, in order.
pub fn read_case_file(
    folder: &Folder,
    name: impl AsRef<Path>,
    registry: &Registry,
) -> Result<Vec<WrittenCase>, InputError> {
    let document = Document::parse(&folder.path().join(&name), folder.read_text(&name)?)?;
    let mut file: CaseFile = document.read(VERSION)?;
    registry.kind(&file.kind).map_err(|cause| document.error(Flaw::new(cause).within("kind")))?;
    let entries = file.cases.take().unwrap_or_default();
    if entries.len() > MAX_CASES {
        let cause = format!("{} cases are over the limit of {MAX_CASES} a file", entries.len());
        return Err(document.error(Flaw::new(cause).within("cases")));
    }

    let mut first_use = HashMap::new();
    let mut cases = Vec::new();
    for (index, entry) in entries.into_iter().enumerate() {
        let label = match entry.get("name").and_then(|name| read_name(name).ok()) {
            Some(name) => format!("case `{name}`"),
            None => format!("case {}", index + 1),
        };
        let located = |flaw: Flaw| {
            let flaw = Flaw { cause: format!("{label}: {}", flaw.cause), ..flaw };
            document.error(flaw.within(index).within("cases"))
        };
        let case = read_case(entry, &file, folder, registry).map_err(located)?;
        if let Some(first) = first_use.insert(case.name.clone(), index) {
            let line = document.line_of(&["cases".into(), first.into()]).unwrap_or_default();
            let cause = format!("duplicate name; it is first used on line {line}");
            return Err(located(Flaw::new(cause).within("name")));
        }
        cases.push(case);
    }
    Ok(cases)
}

/// As [`read_case_file`], for a path that a user typed.
pub fn read_case_file_at(path: &Path, registry: &Registry) -> Result<Vec<WrittenCase>, InputError> {
    let (Some(folder), Some(name)) = (path.parent(), path.file_name()) else {
        return Err(InputError::new(path, "this is a folder, and a file is needed"));
    };
    read_case_file(&Folder::on_disk(folder), name, registry)
}

fn read_case(
    entry: Map<String, Tree>,
    file: &CaseFile,
    folder: &Folder,
    registry: &Registry,
) -> Result<WrittenCase, Flaw> {
    let (common, input): (Map<_, _>, Map<_, _>) =
        entry.into_iter().partition(|(key, _)| COMMON_KEYS.contains(&key.as_str()));
    let kind = match common.get("kind") {
        Some(kind) => yaml::read(kind, &[]).map_err(|flaw| flaw.within("kind"))?,
        None => file.kind.clone(),
    };
    let kind = registry.kind(&kind).map_err(|cause| Flaw::new(cause).within("kind"))?;
    // The input goes first, so that `nmae` is reported as a misspelling and not as a missing name.
    let question = kind.clone().read(&input.into(), &COMMON_KEYS, folder)?;
    let common: Common = yaml::read(&common.into(), &[])?;
    Ok(WrittenCase {
        name: read_name(&common.name).map_err(|flaw| flaw.within("name"))?,
        about: common.about,
        hint: common.hint.or_else(|| file.hint.clone()),
        weight: common.weight.unwrap_or(Points::from(1)),
        visibility: common.visibility,
        question,
    })
}

fn read_name(name: &Tree) -> Result<String, Flaw> {
    let name = match name {
        Tree::String(text) => text.trim().to_owned(),
        Tree::Number(whole) if !whole.is_f64() => whole.to_string(),
        _ => return Err(Flaw::new("the name must be text; put it in quotes")),
    };
    if name.is_empty() || name.len() > MAX_NAME_BYTES {
        return Err(Flaw::new(format!("a name must have 1 to {MAX_NAME_BYTES} bytes")));
    }
    Ok(name)
}
