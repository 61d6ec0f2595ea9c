//! Writes the line of Rust that joins a student's function to the ABI. In each expression that is
//! written here, `v` is the value to convert.

use super::shape::{Precision, Shape};
use super::starter::Signature;

pub(super) fn of(Signature { name, parameters, answer, .. }: &Signature) -> String {
    let arguments = parameters.iter().map(|parameter| {
        let borrow = if parameter.is_borrowed { "&" } else { "" };
        format!("{borrow}{}", next(&parameter.shape))
    });
    format!(
        "{{ use glue::custom::*; function(|v| {{ let mut rest = parts(v); \
         let v: {} = student::{name}({}); {} }}) }}",
        rust_type(answer),
        list(arguments),
        write(answer)
    )
}

fn rust_type(shape: &Shape) -> String {
    match shape {
        Shape::Bool => "bool".to_owned(),
        Shape::Text => "String".to_owned(),
        Shape::Whole(integer) => integer.name.to_owned(),
        Shape::Real(Precision::Single) => "f32".to_owned(),
        Shape::Real(Precision::Double) => "f64".to_owned(),
        Shape::Polygon => "::pathgrade_sdk::Polygon".to_owned(),
        Shape::Optional(inner) => format!("Option<{}>", rust_type(inner)),
        Shape::List { item, length: None, .. } => format!("Vec<{}>", rust_type(item)),
        Shape::List { item, length: Some(length), .. } => {
            format!("[{}; {length}]", rust_type(item))
        }
        Shape::Tuple { vector: Some(name), .. } => format!("::pathgrade_sdk::{name}"),
        Shape::Tuple { items, .. } => format!("({})", list(items.iter().map(rust_type))),
        Shape::Record { name, .. } | Shape::Choice { name, .. } => format!("student::{name}"),
    }
}

/// From plain data to the student's type.
fn read(shape: &Shape) -> String {
    let name = rust_type(shape);
    let from_parts = |built: String| format!("{{ let mut rest = parts(v); {built} }}");
    match shape {
        Shape::Bool | Shape::Text | Shape::Polygon => format!("plain::<{name}>(v)"),
        Shape::Whole(_) | Shape::Real(_) => format!("number::<{name}>(v)"),
        Shape::Optional(inner) => format!("plain::<Option<Value>>(v).map(|v| {})", read(inner)),
        Shape::List { item, length: None, .. } => {
            format!("parts(v).map(|v| {}).collect::<Vec<_>>()", read(item))
        }
        Shape::List { item, length: Some(length), .. } => {
            from_parts(format!("::std::array::from_fn::<_, {length}, _>(|_| {})", next(item)))
        }
        Shape::Tuple { items, vector, .. } => {
            let maker = vector.map(|_| format!("{name}::new")).unwrap_or_default();
            from_parts(format!("{maker}({})", list(items.iter().map(next))))
        }
        Shape::Record { fields, .. } => {
            let fields = fields.iter().map(|(key, field)| format!("{key}: {}", next(field)));
            from_parts(format!("{name} {{ {} }}", list(fields)))
        }
        Shape::Choice { words, .. } => {
            let arms = words.iter().map(|word| format!("{word:?} => {name}::{word}"));
            format!("match &*plain::<String>(v) {{ {} _ => unreachable!() }}", list(arms))
        }
    }
}

fn next(shape: &Shape) -> String {
    format!("{{ let v = rest.next().unwrap(); {} }}", read(shape))
}

/// From the student's type to plain data.
fn write(shape: &Shape) -> String {
    let part = |access: &str, part: &Shape| format!("{{ let v = &v.{access}; {} }}", write(part));
    match shape {
        Shape::Bool => "Value::Bool(v.to_owned())".to_owned(),
        Shape::Text => "Value::Text(v.to_owned())".to_owned(),
        Shape::Whole(_) => "whole(v.to_owned() as i128)".to_owned(),
        Shape::Real(_) => "real(&v)".to_owned(),
        Shape::Polygon => unreachable!("a polygon in an answer is refused with the starter"),
        Shape::Optional(inner) => format!("v.as_ref().map_or(Value::Nil, |v| {})", write(inner)),
        Shape::List { item, .. } => {
            format!("Value::List(v.iter().map(|v| {}).collect())", write(item))
        }
        Shape::Tuple { items, vector, .. } => {
            let access = |at: usize| vector.map_or(at.to_string(), |_| ["x", "y", "z"][at].into());
            let items = items.iter().enumerate().map(|(at, item)| part(&access(at), item));
            format!("Value::List(::std::vec![{}])", list(items))
        }
        Shape::Record { fields, .. } => {
            let fields =
                fields.iter().map(|(key, field)| format!("({key:?}, {})", part(key, field)));
            format!("Value::map([{}])", list(fields))
        }
        Shape::Choice { words, .. } => {
            let name = rust_type(shape);
            let arms = words.iter().map(|word| format!("{name}::{word} => {word:?}"));
            format!("Value::Text(match v {{ {} }}.to_owned())", list(arms))
        }
    }
}

/// With a last comma, which a tuple of one needs.
fn list(items: impl Iterator<Item = String>) -> String {
    items.map(|item| item + ", ").collect()
}
