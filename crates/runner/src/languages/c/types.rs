//! The type of each plain value. `pathgrade.h` has the SDK's, and the student's file declares the rest.

use std::collections::BTreeSet;

use heck::ToUpperCamelCase;
use pathgrade_harness::interface::{
    Answer, Choice, Function, Home, Interface, Precision, Record, Role, Shape,
};

use super::names::{self, Style};

/// Those of the header for which the glue has a `pathgrade_take_` or a `pathgrade_give_` function.
const CONVERTED: [&str; 7] =
    ["Vec2", "IVec2", "Polygon", "Grid", "SearchRequest", "SearchGraph", "SearchResult"];
pub(super) const AXES: [&str; 3] = ["x", "y", "z"];
pub(super) const TEXT: &str = "const char *";

/// A type that the student's file declares, or that is added to the header.
#[derive(PartialEq)]
pub(super) struct Declaration {
    name: String,
    /// How to make a value of it.
    pub advice: String,
    pub text: String,
}

/// The ending of the glue's functions for a value, if it has any.
pub(super) fn converter(shape: &Shape) -> Option<&str> {
    match (shape, shape.declared()) {
        (Shape::Bool, _) => Some("bool"),
        (Shape::Real(_), _) => Some("real"),
        (Shape::Whole(_), _) | (_, Some(("Direction", Home::Sdk))) => Some("whole"),
        (_, Some((name, Home::Sdk))) if CONVERTED.contains(&name) => Some(name),
        _ => None,
    }
}

/// Such as `int count` and `const char *text`.
pub(super) fn declare(of: &str, name: &str) -> String {
    format!("{of}{}{name}", if of.ends_with(['*', '&']) { "" } else { " " })
}

impl Style {
    pub(super) fn type_of(self, shape: &Shape) -> String {
        let of = |shape| self.type_of(shape);
        match (shape, shape.declared(), self) {
            (_, Some((name, Home::Sdk)), _) => name.replace("::", ""),
            (_, Some((name, _)), _) => names::own_type(name),
            (Shape::Bool, ..) => "bool".to_owned(),
            (Shape::Real(Precision::Single), ..) => "float".to_owned(),
            (Shape::Real(Precision::Double), ..) => "double".to_owned(),
            (Shape::Whole(integer), ..) => match integer.name {
                "i32" => "int".to_owned(),
                "isize" => "ptrdiff_t".to_owned(),
                "usize" => "size_t".to_owned(),
                sized => format!("{}_t", sized.replace('i', "int").replace('u', "uint")),
            },
            (Shape::Text, _, Self::C) => TEXT.to_owned(),
            (Shape::Optional(inner), _, Self::Cpp) => format!("std::optional<{}>", of(inner)),
            (Shape::List { item, length, .. }, _, Self::Cpp) => match length {
                Some(length) => format!("std::array<{}, {length}>", of(item)),
                None => format!("std::vector<{}>", of(item)),
            },
            (Shape::Tuple { items, .. }, _, Self::Cpp) => {
                let kind = if items.len() == 2 { "pair" } else { "tuple" };
                format!("std::{kind}<{}>", Vec::from_iter(items.iter().map(of)).join(", "))
            }
            (.., Self::Cpp) => "std::string".to_owned(),
            (.., Self::C) => names::own_type(&word(shape)),
        }
    }

    /// Each after those that it is made of. The error says why the language cannot have them.
    pub(super) fn declarations(self, interface: &Interface) -> Result<Vec<Declaration>, String> {
        let mut all: Vec<Declaration> = Vec::new();
        let shapes = interface.functions.iter().flat_map(named_shapes);
        let is_new = |shape: &&Shape| converter(shape).is_none();
        for shape in
            shapes.filter(is_new).flat_map(|it| it.parts().into_iter().rev()).filter(is_new)
        {
            for new in self.declarations_of(shape)? {
                let same = all.iter().find(|it| it.name == new.name);
                if same.is_some_and(|it| *it != new) || new.name == names::state(interface) {
                    return Err(format!("two types would be named `{}`; rename one", new.name));
                }
                if same.is_none() {
                    all.push(new);
                }
            }
        }
        Ok(all)
    }

    fn declarations_of(self, shape: &Shape) -> Result<Vec<Declaration>, String> {
        let name = self.type_of(shape);
        let member = |shape, name: &str| declare(&self.type_of(shape), name);
        let (advice, members) = match (shape, shape.declared(), self) {
            (Shape::Tuple { items, .. }, Some(_), _) => {
                (String::new(), items.iter().zip(AXES).map(|(of, axis)| member(of, axis)).collect())
            }
            (_, Some((name, Home::Sdk)), _) if !self.is_provided(shape) => {
                return Err(format!("it has no `{name}`"));
            }
            (Shape::Record(record), ..) => (String::new(), self.members(record)),
            (Shape::Choice(choice), ..) => return Ok(self.choice(name, choice)),
            (Shape::Optional(inner), _, Self::C) => (
                format!(
                    "A value, or none. Make one as `({name}){{true, value}}` or `({name}){{false}}`."
                ),
                vec!["bool has_value".to_owned(), member(inner, "value")],
            ),
            (Shape::List { item, length: None, .. }, _, Self::C) => (
                format!(
                    "A list. Make one as `({name}){{count, items}}`, with `items` from `malloc`."
                ),
                vec!["int count".to_owned(), member(item, "*items")],
            ),
            (Shape::List { item, length: Some(length), .. }, _, Self::C) => (
                format!("An array. Make one as `({name}){{{{a, b, ...}}}}`."),
                vec![member(item, &format!("items[{length}]"))],
            ),
            (Shape::Tuple { items, .. }, _, Self::C) => {
                let parts = Vec::from_iter((0..items.len()).map(names::ordinal));
                (
                    format!("Make one as `({name}){{{}}}`.", parts.join(", ")),
                    items.iter().zip(&parts).map(|(of, part)| member(of, part)).collect(),
                )
            }
            _ => return Ok(Vec::new()),
        };
        Ok(vec![self.a_struct(name, advice, &members)])
    }

    fn members(self, record: &Record) -> Vec<String> {
        let fields = record.fields.iter().enumerate();
        let fields =
            fields.map(|(at, (_, of))| declare(&self.type_of(of), &names::field(record, at)));
        // Such a struct, like a cell, is what a student compares and keeps in a map.
        let is_key = record.home == Home::Sdk
            && !record.name.contains("::")
            && record.fields.iter().all(|(_, of)| matches!(of, Shape::Whole(_)));
        let order =
            is_key.then(|| format!("auto operator<=>(const {} &) const = default", record.name));
        fields.chain(order).collect()
    }

    fn a_struct(self, name: String, advice: String, members: &[String]) -> Declaration {
        let body: String = members.iter().map(|member| format!("    {member};\n")).collect();
        let text = match self {
            Self::C => format!("typedef struct {name} {{\n{body}}} {name};\n"),
            Self::Cpp => format!("struct {name} {{\n{body}}};\n"),
        };
        Declaration { name, advice, text }
    }

    fn choice(self, name: String, choice: &Choice) -> Vec<Declaration> {
        let variants =
            Vec::from_iter(choice.variants.iter().map(|it| self.variant(choice, &it.name)));
        let an_enum = |name: String| {
            let line = |it: &String| format!("    {},\n", it.rsplit("::").next().unwrap_or(it));
            let body: String = variants.iter().map(line).collect();
            let text = match self {
                Self::C => format!("typedef enum {name} {{\n{body}}} {name};\n"),
                Self::Cpp => format!("enum class {name} {{\n{body}}};\n"),
            };
            Declaration { name, advice: String::new(), text }
        };
        let Some(example) = choice.variants.iter().find(|it| it.payload.is_some()) else {
            return vec![an_enum(name)];
        };
        let (example, its_member) =
            (self.variant(choice, &example.name), names::payload(&example.name));
        if self == Self::Cpp {
            let bare = choice.variants.iter().zip(&variants).filter(|(it, _)| it.payload.is_none());
            let bare = bare.map(|(_, name)| self.a_struct(name.clone(), String::new(), &[]));
            let text = format!("using {name} = std::variant<{}>;\n", variants.join(", "));
            let advice = format!(
                "Make one as `{example}{{...}}`, and look at one with `std::get_if<{example}>(&value)`."
            );
            return bare.chain([Declaration { name, advice, text }]).collect();
        }
        let payloads = choice.variants.iter().filter_map(|it| {
            Some(declare(&self.type_of(it.payload.as_ref()?), &names::payload(&it.name)))
        });
        let members = Vec::from_iter([format!("{name}Kind kind")].into_iter().chain(payloads));
        let advice = format!(
            "`kind` says which member holds the fields. Make one as \
             `({name}){{.kind = {example}, .{its_member} = {{...}}}}`."
        );
        vec![an_enum(format!("{name}Kind")), self.a_struct(name, advice, &members)]
    }
}

/// Those whose types a signature names. In C, a parameter that is a list or an option is a pointer.
fn named_shapes(function: &Function) -> Vec<&Shape> {
    let mut shapes = Vec::new();
    for parameter in &function.parameters {
        match &parameter.role {
            Role::Data(Shape::List { item, .. } | Shape::Optional(item), _) => shapes.push(&**item),
            Role::Data(shape, _) => shapes.push(shape),
            Role::Callback(callback) => shapes.extend(callback.shapes()),
            Role::State | Role::Object(_) => {}
        }
    }
    if let Answer::Data(shape) = &function.answer {
        shapes.push(shape);
    }
    shapes
}

/// Names a struct of C by what it holds, as in `SizeListOption`.
fn word(shape: &Shape) -> String {
    match shape {
        Shape::Text => "Text".to_owned(),
        Shape::Optional(inner) => word(inner) + "Option",
        Shape::List { item, length: None, .. } => word(item) + "List",
        Shape::List { item, length: Some(length), .. } => format!("{}Array{length}", word(item)),
        Shape::Tuple { items, vector: None, .. } => {
            let parts: String = items.iter().map(word).collect();
            match items.len() {
                2 => parts + "Pair",
                3 => parts + "Triple",
                count => format!("{parts}Tuple{count}"),
            }
        }
        _ => Style::C.type_of(shape).trim_end_matches("_t").to_upper_camel_case(),
    }
}

/// Whether the glue can lend an object of this name.
pub(super) fn is_lent(name: &str, home: Home) -> bool {
    home == Home::Sdk && CONVERTED.contains(&name)
}

impl Style {
    /// The lines that include the standard library's types that the interface needs.
    pub(super) fn includes(self, interface: &Interface) -> String {
        let functions = || interface.functions.iter().filter(|_| self == Self::Cpp);
        let parts = functions().flat_map(Function::shapes).flat_map(Shape::parts);
        let of_data = parts.filter_map(|part| match part {
            Shape::Text => Some("string"),
            Shape::Optional(_) => Some("optional"),
            Shape::List { length, .. } => Some(if length.is_some() { "array" } else { "vector" }),
            Shape::Tuple { vector: None, .. } => Some("tuple"),
            Shape::Choice(choice) if choice.has_fields() => Some("variant"),
            _ => None,
        });
        let roles = functions().flat_map(|it| &it.parameters).map(|it| &it.role);
        let of_callbacks = roles.filter(|it| matches!(it, Role::Callback(_))).map(|_| "functional");
        let headers = BTreeSet::from_iter(of_data.chain(of_callbacks));
        headers.iter().map(|header| format!("#include <{header}>\n")).collect()
    }
}
