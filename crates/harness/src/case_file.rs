//! Reads a YAML file of cases.

use std::collections::HashMap;
use std::path::Path;

use schemars::JsonSchema;
use serde::Deserialize;
use serde_json::{Map, json};
use unicode_normalization::UnicodeNormalization;

use crate::yaml::{self, Document, Tree};
use crate::{Flaw, Folder, InputError, Points, Registry, Visibility, WrittenCase, schema};

const VERSION: u64 = 1;
const MAX_CASES: usize = 10_000;
const MAX_NAME_BYTES: usize = 200;
/// Those that a case of any kind may have.
pub const COMMON_KEYS: [&str; 6] = ["name", "kind", "about", "hint", "weight", "visibility"];

#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
#[schemars(extend("required" = ["kind", "cases"]))]
struct CaseFile {
    /// The version of this format.
    #[serde(default, rename = "version")]
    #[schemars(range(min = 1, max = VERSION))]
    _version: u64,
    /// The kind of the cases that name none: an assignment, a dot and a word.
    kind: String,
    /// Shown with a failure of a case that has no hint of its own.
    hint: Option<String>,
    /// That of the cases that give none; `visible` by default.
    #[serde(default)]
    visibility: Visibility,
    /// The cases, in order. It may be left empty.
    #[serde(deserialize_with = "Option::deserialize")]
    #[schemars(with = "Option<Vec<Common>>")]
    cases: Option<Vec<Map<String, Tree>>>,
}

/// The values of [`COMMON_KEYS`].
#[derive(Deserialize, JsonSchema)]
struct Common {
    /// Unique in the file.
    #[schemars(extend("type" = ["string", "integer"]))]
    name: Tree,
    /// In place of the file's.
    #[serde(default, rename = "kind")]
    _kind: String,
    /// What the case is about. Shown with a failure.
    about: Option<String>,
    /// Shown with a failure.
    hint: Option<String>,
    /// Its share of the topic's points; 1 by default.
    weight: Option<Points>,
    /// Of a `hidden` case, students see only the topic, the verdict and the points.
    visibility: Option<Visibility>,
}

/// Reads and validates every case of the file `name`, in order.
pub fn read_case_file(
    folder: &Folder,
    name: impl AsRef<Path>,
    registry: &Registry,
) -> Result<Vec<WrittenCase>, InputError> {
    read_usable_cases(folder, name, registry, |error| Err(error()))
}

/// Leaves out each faulty case that `on_fault` does not fail on. Its error is made only on request,
/// since finding its line takes a pass over the file.
pub fn read_usable_cases(
    folder: &Folder,
    name: impl AsRef<Path>,
    registry: &Registry,
    on_fault: impl FnMut(&dyn Fn() -> InputError) -> Result<(), InputError>,
) -> Result<Vec<WrittenCase>, InputError> {
    read_usable_text(folder, &name, folder.read_text(&name)?, registry, on_fault)
}

/// The same of a file's `text`. Any files that its cases name are looked for in `folder`.
pub fn read_usable_text(
    folder: &Folder,
    name: impl AsRef<Path>,
    text: String,
    registry: &Registry,
    mut on_fault: impl FnMut(&dyn Fn() -> InputError) -> Result<(), InputError>,
) -> Result<Vec<WrittenCase>, InputError> {
    let path = folder.path().join(name);
    if let Some(line) = yaml::line_past_items(&text, MAX_CASES) {
        let cause = format!("its cases are over the limit of {MAX_CASES} a file");
        return Err(InputError::new(path, cause).on_line(line));
    }
    let document = Document::parse(&path, text)?;
    let mut file: CaseFile = document.read(VERSION)?;
    registry.kind(&file.kind).map_err(|cause| document.error(Flaw::new(cause).within("kind")))?;
    let entries = file.cases.take().unwrap_or_default();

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
        let duplicate = |first: usize| {
            let line = document.line_of(&["cases".into(), first.into()]).unwrap_or_default();
            Flaw::new(format!("duplicate name; it is first used on line {line}")).within("name")
        };
        match read_case(entry, &file, folder, registry) {
            Ok(case) => match *first_use.entry(case.name.clone()).or_insert(index) {
                first if first == index => cases.push(case),
                first => on_fault(&|| located(duplicate(first)))?,
            },
            Err(flaw) => on_fault(&|| located(flaw.clone()))?,
        }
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

/// A case is held to its own `kind`, or else to the file's. A kind that has no schema, or is not
/// in `registry`, may have any keys.
pub fn case_file_schema(registry: &Registry) -> Tree {
    let common = schema::of::<Common>();
    let kinds = || registry.assignments().iter().flat_map(|assignment| &assignment.kinds);
    let (mut definitions, mut by_case, mut by_file) = (Map::new(), Vec::new(), Vec::new());
    for (id, mut keys) in kinds().filter_map(|kind| Some((kind.id(), kind.schema()?))) {
        for key in COMMON_KEYS {
            keys["properties"][key] = common["properties"][key].clone();
        }
        definitions.insert(id.to_owned(), keys);
        let keys = json!({ "$ref": format!("#/definitions/{id}") });
        let is_named = json!({ "required": ["kind"], "properties": { "kind": { "const": id } } });
        let case = json!({ "if": { "required": ["kind"] }, "else": keys });
        by_case.push(json!({ "if": is_named, "then": keys }));
        by_file.push(
            json!({ "if": is_named, "then": { "properties": { "cases": { "items": case } } } }),
        );
    }
    let ids: Tree = kinds().map(|kind| kind.id()).collect();
    let mut file = schema::of_file::<CaseFile>("A pathgrade case file");
    file["properties"]["kind"]["examples"] = ids.clone();
    let case = &mut file["properties"]["cases"]["items"];
    case["properties"]["kind"]["examples"] = ids;
    // An empty `allOf` is no valid schema.
    if !definitions.is_empty() {
        case["allOf"] = by_case.into();
        (file["allOf"], file["definitions"]) = (by_file.into(), definitions.into());
    }
    file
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
    let question = kind.clone().read(&input.into(), folder)?;
    let common: Common = yaml::read(&common.into(), &[])?;
    Ok(WrittenCase {
        name: read_name(&common.name).map_err(|flaw| flaw.within("name"))?,
        about: common.about,
        hint: common.hint.or_else(|| file.hint.clone()),
        weight: common.weight.unwrap_or(Points::from(1)),
        visibility: common.visibility.unwrap_or(file.visibility),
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
    // Some systems write an accent apart from its letter, and the snapshot is the same for both.
    Ok(name.nfc().collect())
}
