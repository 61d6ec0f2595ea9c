//! JSON Schemas of the YAML files, from which an editor completes and checks their keys.
//!
//! The doc comment of a key is what the editor shows for it, so write it for the file's author.

use schemars::generate::SchemaSettings;
use schemars::transform::RecursiveTransform;
use schemars::{JsonSchema, Schema};

use crate::yaml::Tree;

/// In draft 7, which editors know best. It refers to nothing outside itself.
pub fn of_file<T: JsonSchema>(title: &str) -> Tree {
    let mut schema = generate::<T>(SchemaSettings::draft07());
    schema["title"] = title.into();
    schema
}

/// For a part of another schema.
pub(crate) fn of<T: JsonSchema>() -> Tree {
    generate::<T>(SchemaSettings::draft07().with(|settings| settings.meta_schema = None))
}

pub fn to_text(schema: &Tree) -> String {
    format!("{schema:#}\n")
}

fn generate<T: JsonSchema>(mut settings: SchemaSettings) -> Tree {
    settings.inline_subschemas = true;
    let generator = settings.with_transform(RecursiveTransform(tidy)).into_generator();
    generator.into_root_schema_for::<T>().to_value()
}

fn tidy(schema: &mut Schema) {
    // These speak of the Rust type: a default is in its stored form, which a file may not take.
    for key in ["title", "format", "default"] {
        schema.remove(key);
    }
    // A step such as `wait: 1` is described as a whole, and an editor looks at its one key.
    let description = schema.get("description").cloned();
    let keys = schema.get_mut("properties").and_then(Tree::as_object_mut);
    if let (Some(description), Some(keys)) = (description, keys.filter(|keys| keys.len() == 1)) {
        for key in keys.values_mut().filter_map(Tree::as_object_mut) {
            key.entry("description").or_insert(description.clone());
        }
    }
}
