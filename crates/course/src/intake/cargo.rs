//! A Cargo folder as a submission. Its source is built; nothing in its manifest is obeyed or run.

use pathgrade_harness::{Assignment, Language};
use pathgrade_runner::Source;
use toml::{Table, Value};

use super::names::split;
use super::tree::{Tree, declares};

pub(super) struct Package {
    /// The manifest's folder.
    pub folder: String,
    /// The path of the file with the assignment's functions.
    pub main: String,
    pub source: Source,
}

/// `None` if the folder has no package with a crate root.
pub(super) fn package(tree: &Tree, assignment: &Assignment) -> Result<Option<Package>, String> {
    let manifests: Vec<&str> = tree.names().filter(|file| split(file).1 == "Cargo.toml").collect();
    let manifest = match manifests[..] {
        _ if tree.has("Cargo.toml") => "Cargo.toml",
        [only] => only,
        _ => return Ok(None),
    };
    let package = split(manifest).0;
    // The manifest is not needed to build, so a broken one costs nothing.
    let settings: Table = tree.text(manifest)?.parse().unwrap_or_default();

    let named_root = settings.get("lib").and_then(|lib| lib.get("path")?.as_str());
    let roots = named_root
        .map(|path| path.trim_start_matches("./"))
        .into_iter()
        .chain(["src/lib.rs", "src/main.rs"]);
    let Some(root) = roots.map(|root| format!("{package}{root}")).find(|root| tree.has(root))
    else {
        return Ok(None);
    };
    let (folder, root) = split(&root);
    let files = tree.rust_files(folder)?;
    let Some(root_text) = files.get(root) else { return Ok(None) };

    let id = assignment.id;
    let module = [format!("{id}.rs"), format!("{id}/mod.rs")]
        .into_iter()
        .find(|file| files.contains_key(file));
    let defines_it = |function: &pathgrade_harness::Function| root_text.contains(function.name);
    let main = match module {
        Some(module) if declares(root_text, id) => module,
        // The root is something else, such as what `cargo new` wrote; look for the file by name.
        _ if !assignment.functions.iter().any(defines_it) => return Ok(None),
        _ => root.to_owned(),
    };
    refuse_extras(&settings, tree.has(&format!("{package}build.rs")))?;
    Ok(Some(Package {
        folder: package.to_owned(),
        main: format!("{folder}{main}"),
        source: Source { language: Language::Rust, root: root.to_owned(), main, files },
    }))
}

fn refuse_extras(settings: &Table, has_build_rs: bool) -> Result<(), String> {
    let build = settings.get("package").and_then(|package| package.get("build"));
    if build.map_or(has_build_rs, |build| build.as_bool() != Some(false)) {
        return Err(
            "The package has a build script, and the grader never runs one. Remove it.".to_owned()
        );
    }
    let targets =
        settings.get("target").and_then(Value::as_table).into_iter().flat_map(Table::values);
    let lists =
        targets.filter_map(|target| target.get("dependencies")).chain(settings.get("dependencies"));
    // No feature is ever switched on, so an optional dependency is never needed.
    let is_needed =
        |(_, how): &(_, &Value)| how.get("optional").and_then(Value::as_bool) != Some(true);
    let mut names =
        lists.filter_map(Value::as_table).flatten().filter(is_needed).map(|(name, _)| name);
    match names.find(|name| name.replace('_', "-") != "pathgrade-sdk") {
        Some(name) => Err(format!(
            "The package depends on `{name}`. Only the standard library and pathgrade-sdk can be used."
        )),
        None => Ok(()),
    }
}
