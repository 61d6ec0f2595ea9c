//! An assignment of an instructor's own: functions, or a type with operations, on plain data.
//!
//! Its starter gives the signatures, and `assignment.yaml` says which are graded. Its reference
//! and its checker are files of the course, which only a worker runs.

mod checker;
mod compare;
mod graded;
mod judge;
mod key_schema;
mod kind;
mod live;
mod odd;
mod operations;
mod order;
mod pairing;
mod picture;
mod reference;
mod show;
mod signature;
mod simpler;
mod stated;
#[cfg(test)]
mod tests;
mod value;

use std::collections::BTreeMap;
use std::sync::Arc;

use pathgrade_harness::interface::{Answer, Function, Interface};
use pathgrade_harness::yaml::{self, Document, Tree};
use pathgrade_harness::{
    AnyKind, Assignment, Callable, CourseCode, Dialect, Flaw, Folder, InputError, Reference, data,
    schema, snapshot,
};
use schemars::JsonSchema;
use serde::Deserialize;
use serde_json::Map;

pub use self::checker::checker_files;
use self::checker::{CHECKER_FILE, Checker};
use self::compare::Tolerance;
use self::graded::{Graded, StaffFacts};
use self::reference::CourseReference;
use self::signature::{Signature, Subject, as_written};
use crate::declaration::{Declaration, SdkTypes};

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
    /// The starter's functions that are graded, by name. A struct's name stands for its methods.
    #[schemars(with = "BTreeMap<String, Option<Settings>>")]
    functions: Map<String, Tree>,
    /// Puts `reference.rs` in handouts, so that students can solve, shrink and explore.
    #[serde(default)]
    publish_reference: bool,
    /// Those that students may hand in, of `rust`, `c`, `cpp`, `csharp` and `python`; by default, all that can carry the types.
    languages: Option<Vec<String>>,
    /// What the playground says that numbers are in, by the name of a parameter. A function's name stands for its answer.
    #[serde(default)]
    units: BTreeMap<String, String>,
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
    /// A function of `reference.rs` with the same parameters. The judge gets what it returns as
    /// `expected`, and snapshots hold that in place of an answer.
    facts: Option<String>,
}

pub fn custom_schema() -> Tree {
    schema::of_file::<AssignmentFile>("A course's own pathgrade assignment")
}

/// Reads the one in `folder`. `host` is given its reference and its checker, to run them.
pub fn read_custom(
    folder: &Folder,
    id: &str,
    host: &dyn Fn(CourseCode) -> Arc<dyn Callable>,
) -> Result<Assignment, InputError> {
    Assignment::check_id(id).map_err(|why| InputError::new(folder.path(), why))?;
    let path = folder.path().join(CUSTOM_FILE);
    let document = Document::parse(&path, folder.read_text(CUSTOM_FILE)?)?;
    let file: AssignmentFile = document.read(VERSION)?;
    if file.functions.is_empty() {
        return Err(document.error(Flaw::new("name at least one function").within("functions")));
    }
    let sdk = SdkTypes::default();
    let declaration = Declaration::read(folder, id, &sdk)?;
    let located = |name: &str, flaw: Flaw| document.error(flaw.within(name).within("functions"));
    for name in file.functions.keys() {
        declaration.check_name(name).map_err(|why| located(name, Flaw::new(why)))?;
    }
    let interface = declaration.interface(&Vec::from_iter(file.functions.keys().cloned()))?;

    let mut entries = Vec::new();
    for (name, settings) in &file.functions {
        let mut signature = signature_of(name, &declaration, &interface)
            .map_err(|why| declaration.error_in(name, why))?;
        let settings =
            read_settings(settings, &mut signature).map_err(|flaw| located(name, flaw))?;
        entries.push((signature, settings));
    }
    let is_named = |name: &String| {
        let has_it = |it: &Signature| it.parameters.iter().any(|(key, _)| key == name);
        entries.iter().any(|(signature, _)| signature.name == *name || has_it(signature))
    };
    if let Some(name) = file.units.keys().find(|name| !is_named(name)) {
        let cause = format!("`{name}` is neither a graded function nor a parameter of one");
        return Err(document.error(Flaw::new(cause).within(name.as_str()).within("units")));
    }
    let signatures = Vec::from_iter(entries.iter().map(|(it, with)| (it, with.facts.is_some())));
    let checker = Checker::read(folder, id, &declaration, &signatures, host);
    let checker = checker.map_err(InputError::of_the_grader)?.map(Arc::new);

    let (mut graded, mut staffs) = (Vec::new(), interface.clone());
    for (signature, settings) in entries {
        let name = signature.name.clone();
        let made = graded_by(id, signature, settings, checker.clone(), &mut staffs);
        graded.push(made.map_err(|flaw| located(&name, flaw))?);
    }
    let reference = reference_in(folder, staffs, host)?;
    let dialects = Dialect::read_all(folder, &interface)?;
    let adapters = (!dialects.is_empty()).then(|| data::fingerprint(&dialects));
    let kind = |it| {
        let (reference, dialects, units) =
            (reference.clone(), adapters.clone(), file.units.clone());
        Arc::new(Graded { reference, dialects, units, ..it }) as Arc<dyn AnyKind>
    };
    Ok(Assignment {
        dialects,
        reference: if file.publish_reference { Reference::Published } else { Reference::InCourse },
        languages: file.languages,
        ..Assignment::new(id, folder, interface, graded.into_iter().map(kind).collect())
    })
}

fn signature_of(
    name: &str,
    declaration: &Declaration<'_>,
    interface: &Interface,
) -> Result<Signature, String> {
    let names = declaration.names_under(name);
    let functions =
        Vec::from_iter(interface.functions.iter().filter(|it| names.contains(&it.name)).cloned());
    match (&functions[..], &interface.state) {
        _ if functions.len() > names.len() => {
            Err(format!("`{name}` has a function that is graded twice, or shares its name"))
        }
        ([function], _) if function.name == name => Signature::of_function(function),
        (_, Some(state)) if state.name == name => Signature::of_type(name, functions),
        _ => Err(format!(
            "an assignment may have only one type with operations, and `{name}` is a second"
        )),
    }
}

fn read_settings(settings: &Tree, signature: &mut Signature) -> Result<Settings, Flaw> {
    let settings: Settings = yaml::read::<Option<_>>(settings, &[])?.unwrap_or_default();
    for (index, place) in settings.unordered.iter().enumerate() {
        let marked = order::mark_unordered(&mut signature.answer, place);
        marked.map_err(|why| Flaw::new(why).within(index).within("unordered"))?;
    }
    Ok(settings)
}

/// Adds any function for its facts to `staffs`, which is what the reference must have.
fn graded_by(
    assignment: &str,
    signature: Signature,
    settings: Settings,
    checker: Option<Arc<Checker>>,
    staffs: &mut Interface,
) -> Result<Graded, Flaw> {
    let name = &signature.name;
    let mut facts = None;
    if let Some(function) = settings.facts {
        let refuse = |cause| Err(Flaw::new(cause).within("facts"));
        let Subject::Function(graded) = &signature.subject else {
            return refuse(
                "only a function has facts; a type's judge gets the reference's replies".to_owned(),
            );
        };
        let Some(shape) = checker.as_ref().and_then(|it| it.expected(name)) else {
            return refuse(format!(
                "facts are for a judge, and {CHECKER_FILE} has no `{name}::judge`"
            ));
        };
        if syn::parse_str::<syn::Ident>(&function).is_err() || staffs.function(&function).is_some()
        {
            return refuse(format!(
                "`{function}` must be the name of another function of {}",
                Reference::FILE
            ));
        }
        let parameters =
            graded.declaration.split_once('(').and_then(|(_, rest)| rest.rsplit_once("->"));
        let returned = shape.declared_as(|name, _| name.to_owned());
        let declaration =
            format!("fn {function}({}-> {returned}", parameters.unwrap_or_default().0);
        let (name, answer) = (function.clone(), Answer::Data(shape.clone()));
        staffs.functions.push(Function { name, answer, declaration, ..graded.clone() });
        facts = Some(StaffFacts { function, shape: as_written(shape.clone()) });
    }
    let verb = if matches!(signature.subject, Subject::Type(_)) { "does" } else { "returns" };
    let rule = settings.rule.unwrap_or(format!("`{name}` {verb} what the handout asks for."));
    Ok(Graded {
        id: format!("{assignment}.{name}"),
        rule: rule.trim().to_owned(),
        tolerance: Tolerance::new(settings.tolerance, settings.relative_tolerance)?,
        signature,
        checker,
        reference: None,
        dialects: None,
        units: BTreeMap::new(),
        facts,
    })
}

/// `None` if the folder has none, as a handout's may not.
fn reference_in(
    folder: &Folder,
    interface: Interface,
    host: &dyn Fn(CourseCode) -> Arc<dyn Callable>,
) -> Result<Option<Arc<CourseReference>>, InputError> {
    if !folder.has(Reference::FILE) {
        return Ok(None);
    }
    let (name, text) = (Reference::FILE.to_owned(), folder.read_text(Reference::FILE)?);
    let (fingerprint, files) = (snapshot::stamp(&text), [(name.clone(), text)].into());
    let code =
        host(CourseCode { files, root: name.clone(), main: name, interface, is_stateless: false });
    Ok(Some(Arc::new(CourseReference { code, fingerprint })))
}
