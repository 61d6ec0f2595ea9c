//! Writes the list by which the glue finds and calls a student's methods.

use pathgrade_harness::Dialect;
use pathgrade_harness::interface::{Answer, Function, Home, Interface, Layout, Role, Shape};

use super::{names, types};
use crate::language::{Binding, LocalFunction, TextFile};

/// What an assignment adds to the support assembly.
pub(super) fn files(binding: &Binding) -> Result<Vec<TextFile>, String> {
    let mut entries = String::new();
    for own @ LocalFunction { name, local, .. } in binding.functions.iter().chain([&binding.author])
    {
        let function = binding.interface.function(name);
        let binder = match (binding.in_dialect(own).and_then(|it| it.adapter.as_ref()), function) {
            (Some(adapter), _) => format!("Dialect.{adapter}"),
            (None, Some(function)) => binder(function, &binding.interface)?,
            (None, None) => "Plain.Text".to_owned(),
        };
        let member = if function.is_some_and(Function::is_constructor) { ".ctor" } else { local };
        let owner = match function.is_some_and(Function::is_member) {
            true => format!("{:?}", names::state(&binding.interface)),
            false => "null".to_owned(),
        };
        entries += &format!("        all.Add(new(\"{name}\", \"{member}\", {binder}, {owner}));\n");
    }
    let list = format!(
        "using System.Collections.Generic;\nusing UnityEngine;\nnamespace Pathgrade;\n\
         internal static partial class Entry {{\n    \
         static partial void List(List<Function> all, ref string className) {{\n        \
         className = \"{}\";\n{entries}    }}\n}}\n",
        binding.stem()
    );
    let dialect = binding.dialect.iter().filter_map(|it| {
        Some((format!("{}/{}", Dialect::FOLDER, it.adapters.as_ref()?), it.adapters_text.clone()))
    });
    Ok(dialect.chain([("assignment/Functions.cs".to_owned(), list)]).collect())
}

fn binder(function: &Function, interface: &Interface) -> Result<String, String> {
    let parameters = function.parameters.iter().map(|parameter| match &parameter.role {
        Role::Data(shape, _) => describe(shape),
        Role::State => {
            let is_flagged = interface.constructor().is_none();
            Ok(format!("new State({:?}, {is_flagged})", names::state(interface)))
        }
        Role::Callback(it) => {
            Ok(format!("new Callback({:?}, {})", it.name, array(it.shapes().map(describe))?))
        }
        Role::Object(object) => Err(format!("C# has no `{}`", object.name)),
    });
    let (parameters, kind) =
        (array(parameters)?, if function.is_method { "Method" } else { "Static" });
    Ok(match &function.answer {
        Answer::State => format!("Adapters.Constructor({parameters})"),
        Answer::Nothing => format!("Adapters.{kind}(null, {parameters})"),
        Answer::Data(shape) => format!("Adapters.{kind}({}, {parameters})", describe(shape)?),
    })
}

/// An expression for one of the classes of `Shapes.cs`.
fn describe(shape: &Shape) -> Result<String, String> {
    let field =
        |key: &str, member: String, of| Ok(format!("new({key:?}, {member:?}, {})", describe(of)?));
    Ok(match shape {
        Shape::Whole(integer) if integer.name == "usize" => "new Size()".to_owned(),
        Shape::Optional(inner) => format!("new Optional({})", describe(inner)?),
        Shape::List { item, .. } => format!("new Sequence({})", describe(item)?),
        Shape::Tuple { items, vector: None, .. } => {
            let parts = items.iter().enumerate().map(|(at, of)| field("", names::part(at), of));
            format!("new Record(Layout.List, {})", array(parts)?)
        }
        Shape::Record(record) if record.home == Home::Starter => {
            let layout = match record.layout {
                Layout::Map(_) => "Map",
                Layout::Bare => "Bare",
                _ => "List",
            };
            let fields = record.fields.iter().enumerate();
            let fields = fields.map(|(at, (key, of))| field(key, names::field(record, at), of));
            format!("new Record(Layout.{layout}, {})", array(fields)?)
        }
        Shape::Choice(choice) if choice.home == Home::Starter => {
            let variants = choice.variants.iter().map(|it| {
                let member =
                    format!("{}{}", if choice.has_fields() { &choice.name } else { "" }, it.name);
                match &it.payload {
                    Some(payload) => field(&it.key, member, payload),
                    None => Ok(format!("new({:?}, {member:?}, null)", it.key)),
                }
            });
            format!(
                "new {}({})",
                if choice.has_fields() { "Variants" } else { "Words" },
                array(variants)?
            )
        }
        _ => format!("new Known(typeof({}))", types::of(shape)?),
    })
}

fn array(items: impl Iterator<Item = Result<String, String>>) -> Result<String, String> {
    Ok(format!("[{}]", items.collect::<Result<Vec<_>, _>>()?.join(", ")))
}
