//! The names that Python gives to what an interface declares. They are Rust's, where Python allows.

use heck::ToShoutySnakeCase;
use pathgrade_harness::interface::{Choice, Function, Home, Interface, Record, Shape};

use super::{SDK, SUPPORT_FILES};
use crate::language::TextFile;

const KEYWORDS: &str = "False None True and as assert async await break class continue def del elif else \
    except finally for from global if import in is lambda nonlocal not or pass raise return self try while \
    with yield";

/// Besides the SDK's classes, those that a starter imports or that Python has.
const CLASSES: [&str; 5] = ["Callable", "Enum", "Exception", "Ellipsis", "Warning"];

pub(super) fn plain(declared: &str) -> String {
    let name = declared.trim_start_matches("r#");
    if KEYWORDS.split(' ').any(|word| word == name) { format!("{name}_") } else { name.to_owned() }
}

pub(super) fn state(interface: &Interface) -> &str {
    interface.state.as_ref().map_or("", |state| &state.name)
}

pub(super) fn function(function: &Function, interface: &Interface) -> String {
    match function.is_method && function.is_constructor() {
        true => state(interface).to_owned(),
        false => plain(&function.name),
    }
}

/// Of an enum without fields.
pub(super) fn member(declared: &str) -> String {
    declared.to_shouty_snake_case()
}

/// The class of one variant of an enum with fields. It also has the enum's name, if its own is taken.
pub(super) fn variant(of: &Choice, name: &str, interface: &Interface) -> String {
    let takes_it = |part: &Shape| match part {
        Shape::Choice(other)
            if other.name != of.name
                && other.has_fields()
                && other.variants.iter().any(|it| it.name == name) =>
        {
            true
        }
        _ => part.declared().is_some_and(|(declared, _)| declared == name),
    };
    let mut parts = interface.functions.iter().flat_map(Function::shapes).flat_map(Shape::parts);
    let is_of_the_sdk =
        |(file, text): &TextFile| file == SDK && text.contains(&format!("\"{name}\","));
    let is_given = CLASSES.contains(&name) || SUPPORT_FILES.iter().any(is_of_the_sdk);
    let is_taken =
        is_given || plain(name) != name || name == state(interface) || parts.any(takes_it);
    if is_taken && of.home == Home::Starter {
        format!("{}{name}", of.name)
    } else {
        name.to_owned()
    }
}

pub(super) fn field(record: &Record, at: usize) -> String {
    match &*record.fields[at].0 {
        "0" if record.fields.len() == 1 => "value".to_owned(),
        name if name.starts_with(|c: char| c.is_ascii_digit()) => format!("item{}", at + 1),
        name => plain(name),
    }
}
