//! Writes the Rust that converts between the ABI's plain data and a declared type.
//!
//! In each expression here, `v` is what is converted: a `Value` to read, or a reference to write.

use heck::ToSnakeCase;
use pathgrade_harness::interface::{Choice, Home, Layout, Record, Shape, Tag, Variant};
use pathgrade_sdk::glue::by_hand;

const AXES: [&str; 3] = ["x", "y", "z"];

pub(super) fn path(name: &str, home: Home) -> String {
    match home {
        Home::Sdk => format!("::pathgrade_sdk::{name}"),
        Home::Starter => format!("student::{name}"),
    }
}

pub(super) fn type_name(shape: &Shape) -> String {
    shape.declared_as(path)
}

pub(super) fn read(shape: &Shape) -> String {
    let name = type_name(shape);
    match shape {
        Shape::Bool => "(v == Value::Bool(true))".to_owned(),
        Shape::Text => "v.text()".to_owned(),
        Shape::Whole(_) => format!("(v.whole() as {name})"),
        Shape::Real(_) => format!("(v.real() as {name})"),
        Shape::Opaque(name) => read_by_hand(name),
        Shape::Optional(inner) => format!("v.present().map(|v| {})", read(inner)),
        Shape::List { item, length: None, .. } => {
            format!("v.items().map(|v| {}).collect::<Vec<_>>()", read(item))
        }
        Shape::List { item, length: Some(length), .. } => {
            from_items(format!("::std::array::from_fn::<_, {length}, _>(|_| {})", read_next(item)))
        }
        Shape::Tuple { items, vector, .. } => {
            let maker = vector.map(|_| format!("{name}::new")).unwrap_or_default();
            from_items(format!("{maker}({})", list(items.iter().map(read_next))))
        }
        Shape::Record(record) => read_record(record),
        Shape::Choice(choice) => read_choice(choice),
    }
}

/// From the iterator `rest`.
pub(super) fn read_next(shape: &Shape) -> String {
    let next = match shape {
        Shape::Record(Record { layout: Layout::Arguments, fields, .. }) => {
            format!("Value::List(rest.by_ref().take({}).collect())", fields.len())
        }
        _ => "rest.next().unwrap()".to_owned(),
    };
    with(&next, read(shape))
}

fn read_by_hand(name: &str) -> String {
    format!("by_hand::read_{}(v)", name.to_snake_case())
}

fn read_record(Record { name, fields, home, layout, .. }: &Record) -> String {
    if *home == Home::Sdk && by_hand::RECORDS.contains(&&**name) {
        return read_by_hand(name);
    }
    let fields = fields.iter().enumerate().map(|(at, (field, shape))| match layout {
        Layout::Map(keys) => {
            format!("{field}: {}", with(&format!("map.field({:?})", keys[at]), read(shape)))
        }
        Layout::List | Layout::Arguments => format!("{field}: {}", read_next(shape)),
        Layout::Bare => format!("{field}: {}", read(shape)),
    });
    let built = format!("{} {{ {} }}", path(name, *home), list(fields));
    match layout {
        Layout::Map(_) => format!("{{ let mut map = v; {built} }}"),
        Layout::List | Layout::Arguments => from_items(built),
        Layout::Bare => built,
    }
}

fn read_choice(Choice { name, variants, home, tag }: &Choice) -> String {
    let arm = |(index, variant): (usize, &Variant)| {
        let key = if *tag == Tag::Index { &index.to_string() } else { &variant.key };
        let plain = format!("{}::{} {{}}", path(name, *home), variant.name);
        format!("{key:?} => {}", variant.payload.as_ref().map_or(plain, read))
    };
    let key_and_fields = match tag {
        Tag::Key => "v.variant()".to_owned(),
        Tag::Index => "(v.whole().to_string(), Value::Nil)".to_owned(),
        Tag::Field(key) => format!("{{ let mut v = v; (v.field({key:?}).text(), v) }}"),
    };
    let arms = list(variants.iter().enumerate().map(arm));
    format!(
        "{{ let (key, v) = {key_and_fields}; match &*key {{ {arms} _ => ::std::unreachable!() }} }}"
    )
}

pub(super) fn write(shape: &Shape) -> String {
    match shape {
        Shape::Bool => "Value::Bool(*v)".to_owned(),
        Shape::Text => "Value::Text(v.to_owned())".to_owned(),
        // Past `i64::MAX` it wraps, so the `usize::MAX` that stands for "none" reads as -1.
        Shape::Whole(_) => "Value::Int(*v as i64)".to_owned(),
        Shape::Real(_) => "Value::Float(*v as f64)".to_owned(),
        Shape::Opaque(name) => format!("by_hand::write_{}(v)", name.to_snake_case()),
        Shape::Optional(inner) => format!("v.as_ref().map_or(Value::Nil, |v| {})", write(inner)),
        Shape::List { item, .. } => {
            format!("Value::List(v.iter().map(|v| {}).collect())", write(item))
        }
        Shape::Tuple { items, vector, .. } => {
            let part = |at: usize| vector.map_or(at.to_string(), |_| AXES[at].to_owned());
            let items = items.iter().enumerate();
            write_list(items.map(|(at, item)| (format!("&v.{}", part(at)), item)))
        }
        Shape::Record(record) => write_record(record),
        Shape::Choice(choice) => write_choice(choice),
    }
}

/// Each item is an expression for a reference, and its shape.
pub(super) fn write_list<'a>(items: impl Iterator<Item = (String, &'a Shape)>) -> String {
    format!("Value::list([{}])", list(items.map(|(item, shape)| with(&item, write(shape)))))
}

/// By a pattern, since that also reaches the fields of an enum's variant.
fn write_record(Record { name, fields, home, layout, longest_list }: &Record) -> String {
    let bound = fields.iter().enumerate().map(|(at, (field, _))| format!("{field}: f{at}"));
    let mut values = fields.iter().enumerate().map(|(at, (_, shape))| {
        let field = match (shape, longest_list) {
            (Shape::List { .. }, Some(longest)) => format!("&f{at}[..f{at}.len().min({longest})]"),
            _ => format!("f{at}"),
        };
        with(&field, write(shape))
    });
    let value = match layout {
        Layout::Map(keys) => {
            let entries = keys.iter().zip(values).map(|(key, value)| format!("({key:?}, {value})"));
            format!("Value::map([{}])", list(entries))
        }
        Layout::List | Layout::Arguments => format!("Value::list([{}])", list(values)),
        Layout::Bare => values.next().unwrap_or_default(),
    };
    let pattern = format!("{} {{ {} .. }}", path(name, *home), list(bound));
    format!("{{ let {pattern} = v else {{ ::std::unreachable!() }}; {value} }}")
}

fn write_choice(Choice { name, variants, home, tag }: &Choice) -> String {
    let arm = |(index, Variant { name: variant, key, payload }): (usize, &Variant)| {
        let text = format!("Value::Text({key:?}.to_owned())");
        let value = match (tag, payload.as_ref().map(write)) {
            (Tag::Index, _) => format!("Value::Int({index})"),
            (Tag::Key, None) => text,
            (Tag::Key, Some(fields)) => format!("Value::map([({key:?}, {fields})])"),
            (Tag::Field(tag), None) => format!("Value::map([({tag:?}, {text})])"),
            (Tag::Field(tag), Some(fields)) => format!("({fields}).with({tag:?}, {text})"),
        };
        let rest = if payload.is_some() { ".." } else { "" };
        format!("{}::{variant} {{ {rest} }} => {value}", path(name, *home))
    };
    format!("match v {{ {} }}", list(variants.iter().enumerate().map(arm)))
}

/// `conversion` of `value`.
pub(super) fn with(value: &str, conversion: String) -> String {
    format!("{{ let v = {value}; {conversion} }}")
}

fn from_items(built: String) -> String {
    format!("{{ let mut rest = v.items(); {built} }}")
}

/// With a last comma, which a tuple of one needs.
pub(super) fn list(items: impl Iterator<Item = String>) -> String {
    items.map(|item| item + ", ").collect()
}
