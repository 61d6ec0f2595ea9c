//! The names that C# gives to what an interface declares.

use heck::{ToLowerCamelCase, ToUpperCamelCase};
use pathgrade_harness::interface::{Callback, Function, Home, Interface, Object, Record};

const KEYWORDS: &str = "abstract as base bool break byte case catch char checked class const continue \
    decimal default delegate do double else enum event explicit extern false finally fixed float for \
    foreach goto if implicit in int interface internal is lock long namespace new null object operator \
    out override params private protected public readonly ref return sbyte sealed short sizeof \
    stackalloc static string struct switch this throw true try typeof uint ulong unchecked unsafe \
    ushort using virtual void volatile while";
/// Those that every record has, or may not have.
const OF_A_RECORD: [&str; 7] =
    ["Clone", "Deconstruct", "Equals", "GetHashCode", "GetType", "PrintMembers", "ToString"];

pub(super) fn parameter(declared: &str) -> String {
    let name = declared.trim_start_matches("r#").to_lower_camel_case();
    if KEYWORDS.split(' ').any(|word| word == name) { format!("@{name}") } else { name }
}

pub(super) fn state(interface: &Interface) -> &str {
    interface.state.as_ref().map_or("", |state| &state.name)
}

pub(super) fn function(function: &Function, interface: &Interface) -> String {
    match function.is_constructor() {
        true => state(interface).to_owned(),
        false => member(&function.name, state(interface)),
    }
}

/// A variant's fields are a type too.
pub(super) fn own_type(declared: &str) -> String {
    declared.replace("::", "")
}

pub(super) fn object(object: &Object) -> String {
    format!("I{}", object.name)
}

/// Of an object.
pub(super) fn method(method: &Callback) -> String {
    member(&method.name, "")
}

/// Those of the SDK's types begin in lower case, as Unity's do.
pub(super) fn field(record: &Record, at: usize) -> String {
    let name = capitalised_field(record, at);
    if record.home == Home::Sdk { parameter(&name) } else { name }
}

fn capitalised_field(record: &Record, at: usize) -> String {
    match &*record.fields[at].0 {
        "0" if record.fields.len() == 1 => member("value", &own_type(&record.name)),
        name if name.starts_with(|c: char| c.is_ascii_digit()) => part(at),
        name => match member(name, &own_type(&record.name)) {
            name if OF_A_RECORD.contains(&&*name) => name + "_",
            name => name,
        },
    }
}

/// Of a tuple.
pub(super) fn part(at: usize) -> String {
    format!("Item{}", at + 1)
}

/// A member cannot have the name of its type.
fn member(declared: &str, of: &str) -> String {
    let name = declared.trim_start_matches("r#").to_upper_camel_case();
    if name == of { name + "_" } else { name }
}
