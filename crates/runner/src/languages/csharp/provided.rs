//! The SDK's structs, enums and traits that an assignment gives its students, in C#.
//!
//! They are written for each assignment that uses them, and not kept with the stand-ins, so that
//! they take no name from any other.

use pathgrade_harness::Dialect;
use pathgrade_harness::interface::{
    Callback, Choice, Function, Home, Interface, Object, Record, Role, Shape,
};

use super::stand_ins::SUPPORT_FILES;
use super::{names, types};
use crate::language::{TextFile, wrap_signature};

/// Among the stand-ins, so that a course may add to them or replace them.
const FOLDER: &str = "stand-ins/Assignment";
const OPENING: &str = "// The types that this assignment gives you. HANDOUT.md says what they mean.

using System.Collections.Generic;
using UnityEngine;
";

#[derive(Default)]
pub(super) struct Provided<'a> {
    /// Those of the variants of `choices` are not among them.
    pub records: Vec<&'a Record>,
    pub choices: Vec<&'a Choice>,
    pub objects: Vec<&'a Object>,
}

impl<'a> Provided<'a> {
    /// A function of the dialect has types of its own.
    pub(super) fn of(interface: &'a Interface, dialect: Option<&Dialect>) -> Self {
        let is_plain = |it: &&Function| dialect.is_none_or(|d| !d.functions.contains_key(&it.name));
        let mut all = Self::default();
        for function in interface.functions.iter().filter(is_plain) {
            let parts = function.shapes().into_iter().flat_map(Shape::parts);
            for part in parts.filter(|it| types::is_provided(it)) {
                match part {
                    Shape::Record(it) if !it.name.contains("::") && !all.records.contains(&it) => {
                        all.records.push(it);
                    }
                    Shape::Choice(it) if !all.choices.contains(&it) => all.choices.push(it),
                    _ => {}
                }
            }
            for parameter in &function.parameters {
                if let Role::Object(object @ Object { home: Home::Sdk, .. }) = &parameter.role
                    && all.objects.iter().all(|it| it.name != object.name)
                {
                    all.objects.push(object);
                }
            }
        }
        all
    }

    pub(super) fn is_empty(&self) -> bool {
        self.records.is_empty() && self.choices.is_empty() && self.objects.is_empty()
    }

    /// The error says why C# cannot have them.
    pub(super) fn files(&self) -> Result<Vec<TextFile>, String> {
        let (mut files, mut text) = (Vec::new(), OPENING.to_owned());
        for record in &self.records {
            let (name, fields) = (&record.name, types::fields(record)?);
            let line = format!("public partial record struct {name}({fields});");
            text += &format!("\n{}\n", wrap_signature(&line, ""));
        }
        for choice in &self.choices {
            text += &format!("\n{}", an_enum(choice)?);
        }
        for object in &self.objects {
            let name = names::object(object);
            let Some(methods) = &object.methods else {
                files.push((format!("{FOLDER}/{name}.cs"), by_hand(&name)?));
                continue;
            };
            let lines = methods.iter().map(|it| Ok(format!("    {};\n", method_head(it)?)));
            let lines = lines.collect::<Result<String, String>>()?;
            text += &format!("\npublic interface {name}\n{{\n{lines}}}\n");
        }
        files.extend((!self.is_empty()).then(|| (format!("{FOLDER}/Types.cs"), text)));
        Ok(files)
    }
}

/// The code of a type that cannot be written from its declaration.
pub(super) fn by_hand(name: &str) -> Result<String, String> {
    let found = SUPPORT_FILES.iter().find(|(path, _)| *path == format!("by-hand/{name}.cs"));
    found.map(|(_, text)| text.clone()).ok_or(format!("it has no `{name}`"))
}

/// Such as `Vector3 Position(int node)`.
pub(super) fn method_head(method: &Callback) -> Result<String, String> {
    let parameter =
        |(of, name): (_, &String)| Ok(format!("{} {}", types::of(of)?, names::parameter(name)));
    let parameters = method.parameters.iter().zip(&method.parameter_names).map(parameter);
    let parameters = parameters.collect::<Result<Vec<_>, String>>()?.join(", ");
    Ok(format!("{} {}({parameters})", types::of(&method.answer)?, names::method(method)))
}

/// One with fields is a base type, with a type inside it for each variant.
fn an_enum(choice: &Choice) -> Result<String, String> {
    let (base, mut lines) = (&choice.name, String::new());
    for variant in &choice.variants {
        let name = &variant.name;
        lines += &match choice.has_fields() {
            true => format!("    public record {name}({}) : {base};\n", types::payload(variant)?),
            false => format!("    {name},\n"),
        };
    }
    let kind = if choice.has_fields() { "abstract partial record" } else { "enum" };
    Ok(format!("public {kind} {base}\n{{\n{lines}}}\n"))
}
