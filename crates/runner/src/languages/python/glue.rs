//! Describes an interface as plain data, from which `support` makes the calls.

use pathgrade_harness::interface::{
    Answer, Callback, Choice, Function, Home, Interface, Layout, Precision, Record, Role, Shape,
    Tag,
};
use serde_json::{Value, json};

use super::{names, types};

pub(super) fn describe(interface: &Interface) -> Value {
    json!({
        "state": names::state(interface),
        "has_constructor": interface.constructor().is_some(),
        "functions": Vec::from_iter(interface.functions.iter().map(|it| function(it, interface))),
    })
}

fn function(function: &Function, interface: &Interface) -> Value {
    let callback = |it: &Callback| {
        json!({
            "name": it.name,
            "local": names::plain(&it.name),
            "parameters": Vec::from_iter(it.parameters.iter().map(|it| shape(it, interface))),
            "answer": shape(&it.answer, interface),
        })
    };
    let parameters = function.parameters.iter().map(|parameter| match &parameter.role {
        Role::Data(of, _) => json!({ "data": shape(of, interface) }),
        Role::State => json!({}),
        Role::Callback(it) => json!({ "callback": callback(it) }),
        Role::Object(it) => {
            let methods = it.methods.as_ref().map(|all| Vec::from_iter(all.iter().map(callback)));
            json!({ "object": it.name, "methods": methods })
        }
    });
    json!({
        "name": function.name,
        "local": names::function(function, interface),
        "is_method": function.is_method,
        "is_constructor": function.is_constructor(),
        "parameters": Vec::from_iter(parameters),
        "answer": if let Answer::Data(of) = &function.answer { shape(of, interface) } else { Value::Null },
    })
}

fn shape(of: &Shape, interface: &Interface) -> Value {
    let inner = |it| shape(it, interface);
    let mut described = match of {
        Shape::Bool => json!({ "is": "bool" }),
        Shape::Text => json!({ "is": "text" }),
        Shape::Whole(it) => {
            json!({ "is": "whole", "least": it.least, "most": it.most, "wraps": matches!(it.name, "u64" | "usize") })
        }
        Shape::Real(precision) => {
            json!({ "is": "real", "is_single": *precision == Precision::Single })
        }
        Shape::Opaque(name) => json!({ "is": name }),
        Shape::Optional(it) => json!({ "is": "optional", "inner": inner(it) }),
        Shape::List { item, .. } => json!({ "is": "list", "item": inner(item) }),
        Shape::Tuple { items, vector, .. } => {
            json!({ "is": "tuple", "items": Vec::from_iter(items.iter().map(inner)), "vector": vector })
        }
        Shape::Record(it) => record(it, &it.name, interface),
        Shape::Choice(it) => choice(it, interface),
    };
    described["type"] = types::of(of).into();
    described
}

fn record(record: &Record, class: &str, interface: &Interface) -> Value {
    let (layout, keys) = match &record.layout {
        Layout::Map(keys) => ("map", &keys[..]),
        Layout::List => ("list", &[][..]),
        Layout::Bare => ("bare", &[][..]),
        Layout::Arguments => ("arguments", &[][..]),
    };
    let fields = record.fields.iter().map(|(_, of)| {
        let mut field = shape(of, interface);
        field["longest"] = record.longest_list.into();
        field
    });
    // The SDK's classes have better names for fields that Rust only numbers.
    let has_names =
        record.home == Home::Starter || record.fields.first().is_some_and(|it| it.0 != "0");
    let names = (0..record.fields.len()).filter(|_| has_names).map(|at| names::field(record, at));
    json!({
        "is": "record", "type": class, "class": class, "is_of_the_sdk": record.home == Home::Sdk,
        "layout": layout, "keys": keys, "fields": Vec::from_iter(fields), "names": Vec::from_iter(names),
    })
}

fn choice(choice: &Choice, interface: &Interface) -> Value {
    let (all, is_of_the_sdk) = (choice.variants.iter(), choice.home == Home::Sdk);
    if !choice.has_fields() {
        let names = Vec::from_iter(all.clone().map(|it| names::member(&it.name)));
        let keys = all
            .enumerate()
            .map(|(at, it)| if choice.tag == Tag::Index { json!(at) } else { json!(it.key) });
        return json!({
            "is": "enum", "class": choice.name, "is_of_the_sdk": is_of_the_sdk, "names": names, "keys": Vec::from_iter(keys),
        });
    }
    let variants = all.map(|variant| {
        let class = names::variant(choice, &variant.name, interface);
        let payload = match &variant.payload {
            Some(Shape::Record(fields)) => record(fields, &class, interface),
            _ => Value::Null,
        };
        json!({ "class": class, "is_of_the_sdk": is_of_the_sdk, "key": variant.key, "payload": payload })
    });
    let tag = if let Tag::Field(name) = choice.tag { Some(name) } else { None };
    json!({ "is": "variants", "tag": tag, "variants": Vec::from_iter(variants) })
}
