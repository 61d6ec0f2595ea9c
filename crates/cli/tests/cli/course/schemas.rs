//! The JSON Schemas, held to a validator that shares no code with the readers.

use std::path::Path;

use boon::{Compiler, SchemaIndex, Schemas};
use pathgrade_harness::yaml::Document;
use pathgrade_harness::{files, text};
use serde_json::Value;
use walkdir::WalkDir;

use crate::support::{Desk, repository};

const NAMES: [&str; 6] = ["cases", "course", "suite", "marking", "assignment", "faults"];

struct Validator(Schemas, SchemaIndex);

impl Validator {
    fn of(schema: Value) -> Self {
        let (mut compiler, mut schemas) = (Compiler::new(), Schemas::new());
        compiler.add_resource("urn:schema", schema).unwrap();
        let index = compiler.compile("urn:schema", &mut schemas).unwrap();
        Self(schemas, index)
    }

    fn check(&self, file: &Value) -> Result<(), String> {
        self.0.validate(file, self.1).map_err(|error| format!("{error:#}"))
    }
}

fn printed(name: &str) -> Value {
    Desk::new().run(&format!("schema {name}")).exits(0).json()
}

fn parse(text: &str) -> Value {
    Document::parse(Path::new("file"), text.to_owned()).unwrap().tree
}

fn schema_name(path: &Path) -> &'static str {
    let names = [path.file_stem(), path.parent().and_then(Path::file_name)].map(Option::unwrap);
    match NAMES.into_iter().find(|name| names[0] == *name) {
        Some(name) => name,
        None if names[1] == "faults" => "faults",
        // These have no published schema.
        None if names[1] == "dialects" => "dialects",
        None => "cases",
    }
}

/// The JSON pointer of each mapping in `value`, with the mapping's first key.
fn mappings(value: &Value, at: String) -> Vec<(String, String)> {
    match value {
        Value::Object(keys) => {
            let inside = keys.iter().flat_map(|(key, it)| mappings(it, format!("{at}/{key}")));
            keys.keys().take(1).map(|key| (at.clone(), key.clone())).chain(inside).collect()
        }
        Value::Array(items) => {
            (0..).zip(items).flat_map(|(index, it)| mappings(it, format!("{at}/{index}"))).collect()
        }
        _ => Vec::new(),
    }
}

#[test]
fn every_shipped_file_is_valid_until_it_gains_a_misspelt_key() {
    let folders = ["cases", "reference/faults", "docs/examples", "crates/course/templates"];
    let entries = folders.iter().flat_map(|folder| WalkDir::new(repository(folder))).flatten();
    let paths = entries.map(|entry| entry.into_path());
    let paths: Vec<_> = paths.filter(|path| path.extension() == Some("yaml".as_ref())).collect();
    for name in NAMES {
        let validator = Validator::of(printed(name));
        let paths: Vec<_> = paths.iter().filter(|path| schema_name(path) == name).collect();
        assert!(!paths.is_empty(), "{name}");
        for path in paths {
            let file = parse(&files::read_text(path).unwrap());
            assert_eq!(validator.check(&file), Ok(()), "{path:?}");
            let is_built_in = file["kind"].is_null() || path.starts_with(repository("cases"));
            let places = mappings(&file, String::new());
            for (place, key) in places.iter().take(if is_built_in { 6 } else { 1 }) {
                let mut misspelt = file.clone();
                misspelt.pointer_mut(place).unwrap()[format!("{key}x")] = 1.into();
                assert!(validator.check(&misspelt).is_err(), "{path:?}: {place}/{key}x");
            }
        }
    }
}

#[test]
fn a_case_is_held_to_its_own_kind_or_else_to_the_files() {
    let validator = Validator::of(printed("cases"));
    for (kind, keys, is_valid) in [
        ("grid.traverse", "grid: null, from: []", true),
        ("grid.traverse", "from: []", false),
        ("grid.traverse", "kind: leg.inverse, targets: [[1, 2]]", true),
        ("grid.traverse", "kind: leg.inverse, grid: null, from: []", false),
        ("grid.traverse", "kind: mine.own, anything: 1", true),
        ("mine.own", "anything: 1", true),
        ("mine.own", "visibility: secret", false),
        ("mine.own", "kind: leg.inverse, tragets: []", false),
        ("search.path", "g: null, h: [1, 0], start: 0, goal: [1, 2]", true),
        ("search.path", "h: manhatan", false),
        ("search.path", "start: [1, 2, 3]", false),
    ] {
        let file = parse(&format!("kind: {kind}\ncases: [{{ name: 1, {keys} }}]"));
        assert_eq!(validator.check(&file).is_ok(), is_valid, "{kind}: {keys}");
    }
}

#[test]
fn every_key_of_marking_is_known_and_a_misspelt_one_is_not() {
    let validator = Validator::of(printed("marking"));
    let guide = files::read_text(&repository("docs/instructors/marking.md")).unwrap();
    let file = parse(guide.split("```yaml").nth(1).unwrap().split("```").next().unwrap());
    assert_eq!(validator.check(&file), Ok(()));
    assert!(validator.check(&parse("version: 1\nlate: { percent_a_day: 1 }")).is_err());
}

#[test]
fn every_key_is_described() {
    for name in NAMES {
        let schema = printed(name);
        let places = mappings(&schema, String::new()).into_iter().map(|(place, _)| place);
        // Those under `allOf` only choose the kind.
        for place in places.filter(|it| it.ends_with("/properties") && !it.contains("/allOf/")) {
            for (key, about) in schema.pointer(&place).unwrap().as_object().unwrap() {
                assert!(about["description"].is_string(), "{name}: {place}/{key}");
            }
        }
    }
}

#[test]
fn each_file_of_a_new_course_or_starter_names_a_copy_of_its_schema() {
    let desk = Desk::new();
    desk.run("course init course").exits(0);
    desk.run("new leg --course course").exits(0);
    let schemas = NAMES.map(|name| (name, printed(name)));
    let mut named = 0;
    for (path, bytes) in desk.files("") {
        let is_kept = || !["assignment", "faults", "dialects"].contains(&schema_name(&path));
        if path.extension() == Some("yaml".as_ref()) && is_kept() {
            let text = text::decode(&bytes, text::Writer::Person).plain();
            let lines = text.lines().filter_map(|it| it.strip_prefix("# yaml-language-server: "));
            let [line] = lines.collect::<Vec<_>>()[..] else { panic!("{path:?}: {text}") };
            let copy = path.with_file_name(line.strip_prefix("$schema=").unwrap());
            let copy: Value = serde_json::from_str(&desk.read(copy.to_str().unwrap())).unwrap();
            assert!(schemas.contains(&(schema_name(&path), copy)), "{path:?}");
            named += 1;
        }
    }
    assert!(named > 50, "{named}");
}
