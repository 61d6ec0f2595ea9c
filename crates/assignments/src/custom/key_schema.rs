//! The JSON Schema of a case's keys, made from their declared types.

use pathgrade_harness::interface::Shape;
use pathgrade_harness::yaml::Tree;
use serde_json::{Map, json};

/// An object of these keys. `about` gives each its description.
pub(super) fn of_fields(fields: &[(String, Shape)], about: &str) -> Tree {
    let properties =
        Map::from_iter(fields.iter().map(|(key, shape)| (key.clone(), described(shape, about))));
    let required = fields.iter().filter(|(_, shape)| !matches!(shape, Shape::Optional(_)));
    let required = Vec::from_iter(required.map(|(key, _)| key));
    json!({ "type": "object", "properties": properties, "required": required, "additionalProperties": false })
}

pub(super) fn described(shape: &Shape, description: &str) -> Tree {
    let mut schema = of_shape(shape);
    schema["description"] = description.into();
    schema
}

fn of_shape(shape: &Shape) -> Tree {
    let fixed = |items: Tree, length: usize| json!({ "type": "array", "items": items, "minItems": length, "maxItems": length });
    match shape {
        Shape::Bool => json!({ "type": "boolean" }),
        Shape::Text => json!({ "type": "string" }),
        // Text stands for the numbers that YAML lacks, such as `inf`.
        Shape::Whole(it) => {
            json!({ "type": ["integer", "string"], "minimum": it.least, "maximum": it.most })
        }
        Shape::Real(_) => json!({ "type": ["number", "string"] }),
        Shape::Opaque(_) => json!({
            "type": "array",
            "items": fixed(json!({ "type": "number" }), 2),
            "examples": [[[0, 0], [1, 0], [0, 1]]],
        }),
        Shape::Optional(inner) => json!({ "anyOf": [of_shape(inner), { "type": "null" }] }),
        Shape::List { item, length: Some(length), .. } => fixed(of_shape(item), *length),
        Shape::List { item, .. } => json!({ "type": "array", "items": of_shape(item) }),
        Shape::Tuple { items, .. } => fixed(items.iter().map(of_shape).collect(), items.len()),
        Shape::Record(record) => {
            of_fields(&record.fields, &format!("A field of `{}`.", record.name))
        }
        Shape::Choice(choice) => {
            let variants = choice.variants.iter().map(|variant| match &variant.payload {
                None => json!({ "const": variant.key }),
                Some(payload) => {
                    let about = format!("A variant of `{}`.", choice.name);
                    let mut schema = of_fields(&[(variant.key.clone(), payload.clone())], &about);
                    schema["required"] = json!([variant.key]);
                    schema
                }
            });
            json!({ "anyOf": Vec::from_iter(variants) })
        }
    }
}
