//! An assignment of an instructor's own: functions from plain data to plain data.
//!
//! Its starter gives the signatures, and `assignment.yaml` says how answers are compared. Its
//! reference is a file of the course, which only a worker runs.

mod adapter;
mod compare;
mod kind;
mod pairing;
mod shape;
mod show;
mod starter;
#[cfg(test)]
mod tests;
mod value;

use std::collections::BTreeMap;
use std::sync::Arc;

use pathgrade_harness::yaml::{self, Document, Tree};
use pathgrade_harness::{
    AnyKind, Assignment, Flaw, Folder, Function, InputError, Optimisation, Reference, schema,
};
use schemars::JsonSchema;
use serde::Deserialize;
use serde_json::Map;

use self::compare::Tolerance;
use self::kind::Graded;
use self::starter::{Signature, Starter};

/// Marks a course's subfolder as such an assignment.
pub const CUSTOM_FILE: &str = "assignment.yaml";
const VERSION: u64 = 1;

#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
struct AssignmentFile {
    /// The version of this format.
    #[serde(rename = "version")]
    #[schemars(range(min = 1, max = VERSION))]
    _version: u64,
    /// The starter's functions that are graded, by name.
    #[schemars(with = "BTreeMap<String, Option<Settings>>")]
    functions: Map<String, Tree>,
}

#[derive(Default, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
struct Settings {
    /// The sentence that a failure is shown under.
    rule: Option<String>,
    /// How far a real number may be from the reference's.
    tolerance: Option<f64>,
    /// The same, as a share of the reference's number.
    relative_tolerance: Option<f64>,
    /// Places in the answer whose order is free, such as `answer` or `answer[].edges`.
    #[serde(default)]
    unordered: Vec<String>,
}

pub fn custom_schema() -> Tree {
    schema::of_file::<AssignmentFile>("A course's own pathgrade assignment")
}

/// Reads the one in `folder`. Its names are leaked: a course is read once, and kept to the end.
pub fn read_custom(folder: &Folder, id: &str) -> Result<Assignment, InputError> {
    Assignment::check_id(id).map_err(|why| InputError::new(folder.path(), why))?;
    let path = folder.path().join(CUSTOM_FILE);
    let document = Document::parse(&path, folder.read_text(CUSTOM_FILE)?)?;
    let file: AssignmentFile = document.read(VERSION)?;
    if file.functions.is_empty() {
        return Err(document.error(Flaw::new("name at least one function").within("functions")));
    }
    let starter = Starter::read(folder, &format!("starter/{id}.rs"))?;

    let (mut kinds, mut functions) = (Vec::<Arc<dyn AnyKind>>::new(), Vec::new());
    for (name, settings) in &file.functions {
        let located = |flaw: Flaw| document.error(flaw.within(&**name).within("functions"));
        let signature = starter.signature(name).map_err(Flaw::new).map_err(located)??;
        let graded = graded(id, signature, settings).map_err(located)?;
        functions.push(Function {
            name: graded.signature.name,
            rust_signature: graded.signature.text.clone().leak(),
            rust_adapter: adapter::of(&graded.signature).leak(),
        });
        kinds.push(Arc::new(graded));
    }
    Ok(Assignment {
        id: id.to_owned().leak(),
        kinds,
        functions,
        bindings: Vec::new(),
        optimisation: Optimisation::Basic,
        reference: Reference::InCourse,
    })
}

fn graded(assignment: &str, mut signature: Signature, settings: &Tree) -> Result<Graded, Flaw> {
    let settings: Settings = yaml::read::<Option<_>>(settings, &[])?.unwrap_or_default();
    for (index, place) in settings.unordered.iter().enumerate() {
        let marked = signature.answer.mark_unordered(place);
        marked.map_err(|why| Flaw::new(why).within(index).within("unordered"))?;
    }
    let name = signature.name;
    let rule = settings.rule.unwrap_or(format!("`{name}` returns what the handout asks for."));
    Ok(Graded {
        id: format!("{assignment}.{name}").leak(),
        rule: rule.trim().to_owned().leak(),
        tolerance: Tolerance::new(settings.tolerance, settings.relative_tolerance)?,
        signature,
    })
}
