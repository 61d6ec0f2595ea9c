//! A Cargo folder as a submission. Its source is built; nothing in its manifest is obeyed or run.

use toml::{Table, Value};

use super::modules::{self, declares};
use crate::language::work::{WorkFiles, split};
use crate::language::{Binding, LocalFunction, Project, SDK_FOLDER, Source, TextFile};

pub(super) const MANIFEST: &str = "Cargo.toml";

/// `None` if the folder has no package with a crate root.
pub(super) fn package(work: &dyn WorkFiles, binding: &Binding) -> Result<Option<Project>, String> {
    let manifests: Vec<&str> =
        work.paths().into_iter().filter(|file| split(file).1 == MANIFEST).collect();
    let manifest = match manifests[..] {
        _ if work.has(MANIFEST) => MANIFEST,
        [only] => only,
        _ => return Ok(None),
    };
    let package = split(manifest).0;
    // The manifest is not needed to build, so a broken one costs nothing.
    let settings: Table = work.text(manifest)?.parse().unwrap_or_default();

    let named_root = settings.get("lib").and_then(|lib| lib.get("path")?.as_str());
    let roots = named_root
        .map(|path| path.trim_start_matches("./"))
        .into_iter()
        .chain(["src/lib.rs", "src/main.rs"]);
    let Some(root) = roots.map(|root| format!("{package}{root}")).find(|root| work.has(root))
    else {
        return Ok(None);
    };
    let (folder, root) = split(&root);
    let files = modules::under(work, folder)?;
    let Some(root_text) = files.get(root) else { return Ok(None) };

    let id = binding.stem();
    let module = [format!("{id}.rs"), format!("{id}/mod.rs")]
        .into_iter()
        .find(|file| files.contains_key(file));
    let defines_it = |function: &LocalFunction| root_text.contains(&function.name);
    let main = match module {
        Some(module) if declares(root_text, id) => module,
        // The root is something else, such as what `cargo new` wrote; look for the file by name.
        _ if !binding.functions.iter().any(defines_it) => return Ok(None),
        _ => root.to_owned(),
    };
    refuse_extras(&settings, work.has(&format!("{package}build.rs")))?;
    Ok(Some(Project {
        folder: package.to_owned(),
        main: format!("{folder}{main}"),
        source: Source { language: binding.language, root: root.to_owned(), main, files },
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

/// What makes a package of the student's folder.
pub(super) fn editor_files(id: &str) -> Vec<TextFile> {
    let mut files = vec![
        (MANIFEST.to_owned(), manifest(id)),
        (".gitignore".to_owned(), "/target\n".to_owned()),
        (format!("{SDK_FOLDER}/{MANIFEST}"), sdk_manifest()),
    ];
    let placed =
        |&(name, text): &(&str, &str)| (format!("{SDK_FOLDER}/src/{name}"), text.to_owned());
    files.extend(pathgrade_sdk::SOURCES.iter().map(placed));
    files
}

fn manifest(id: &str) -> String {
    format!(
        r#"# For your editor and `cargo test`. The grader builds {id}.rs with its own settings,
# and allows no other dependency.
[package]
name = "{id}"
edition = "2024"

[lib]
path = "{id}.rs"

[dependencies]
pathgrade-sdk = {{ path = "{SDK_FOLDER}" }}

[dev-dependencies]
pathgrade-sdk = {{ path = "{SDK_FOLDER}", features = ["testing"] }}

[workspace]
"#
    )
}

fn sdk_manifest() -> String {
    let version = env!("CARGO_PKG_VERSION");
    format!(
        "[package]\nname = \"pathgrade-sdk\"\nversion = \"{version}\"\nedition = \"2024\"\n\n[features]\nsources = []\ntesting = []\n"
    )
}
