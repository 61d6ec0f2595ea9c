//! Writes the list by which the glue finds and calls a student's methods.

use pathgrade_harness::Dialect;
use pathgrade_harness::interface::{
    Answer, Callback, Function, Home, Interface, Layout, Object, Record, Role, Shape,
};

use super::provided::{self, Provided};
use super::{names, types};
use crate::language::{Binding, LocalFunction, TextFile};

/// What an assignment adds to the support assembly.
pub(super) fn files(binding: &Binding) -> Result<Vec<TextFile>, String> {
    let interface = &types::with_methods(&binding.interface, binding.is_built_in);
    let mut entries = String::new();
    for own @ LocalFunction { name, local, .. } in binding.functions.iter().chain([&binding.author])
    {
        let function = interface.function(name);
        let binder = match (binding.in_dialect(own).and_then(|it| it.adapter.as_ref()), function) {
            (Some(adapter), _) => format!("Dialect.{adapter}"),
            (None, Some(function)) => binder(function, interface)?,
            (None, None) => "Plain.Text".to_owned(),
        };
        let member = if function.is_some_and(Function::is_constructor) { ".ctor" } else { local };
        let owner = match function.is_some_and(Function::is_member) {
            true => format!("{:?}", names::state(interface)),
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
    let mut files = Vec::from_iter(dialect.chain([("assignment/Functions.cs".to_owned(), list)]));
    for object in Provided::of(interface, binding.dialect.as_ref()).objects {
        files.push((format!("assignment/Served{}.cs", object.name), served(object)?));
    }
    Ok(files)
}

/// A class whose methods ask the grader.
fn served(object: &Object) -> Result<String, String> {
    let class = format!("Served{}", object.name);
    let Some(methods) = &object.methods else { return provided::by_hand(&class) };
    let mut members = String::new();
    for (at, method) in methods.iter().enumerate() {
        if method.parameters.is_empty() {
            return Err(format!("it cannot be given the constant `{}`", method.name));
        }
        let arguments =
            Vec::from_iter(method.parameter_names.iter().map(|it| names::parameter(it)));
        members += &format!(
            "    static readonly Callback Callback{at} = {};\n    \
             public {} => Callback{at}.Ask<{}>([{}]);\n",
            callback(method)?,
            provided::method_head(method)?,
            types::of(&method.answer)?,
            arguments.join(", "),
        );
    }
    Ok(format!(
        "using System.Collections.Generic;\nusing UnityEngine;\nnamespace Pathgrade;\n\
         internal sealed class {class} : {} {{\n{members}}}\n",
        names::object(object)
    ))
}

fn callback(callback: &Callback) -> Result<String, String> {
    Ok(format!("new Callback({:?}, {})", callback.name, array(callback.shapes().map(describe))?))
}

fn binder(function: &Function, interface: &Interface) -> Result<String, String> {
    let parameters = function.parameters.iter().map(|parameter| match &parameter.role {
        Role::Data(shape, _) => describe(shape),
        Role::State => {
            let is_flagged = interface.constructor().is_none();
            Ok(format!("new State({:?}, {is_flagged})", names::state(interface)))
        }
        Role::Callback(it) => callback(it),
        Role::Object(it) => Ok(format!(
            "new Lent(typeof({}), earlier => new Served{}({}))",
            names::object(it),
            it.name,
            if it.methods.is_none() { "earlier" } else { "" },
        )),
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
        Shape::Record(record) if record.home == Home::Starter || types::is_provided(shape) => {
            describe_record(record)?
        }
        Shape::Choice(choice) if choice.home == Home::Starter || types::is_provided(shape) => {
            let is_prefixed = choice.has_fields() && choice.home == Home::Starter;
            let variants = choice.variants.iter().map(|it| {
                let member = format!("{}{}", if is_prefixed { &choice.name } else { "" }, it.name);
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

fn describe_record(record: &Record) -> Result<String, String> {
    let (layout, keys) = match &record.layout {
        Layout::Map(keys) => ("Map", &keys[..]),
        Layout::Bare => ("Bare", &[][..]),
        _ => ("List", &[][..]),
    };
    let fields = record.fields.iter().enumerate().map(|(at, (name, of))| {
        let shape = match (types::vector_in(record, of), of, record.longest_list) {
            (Some(vector), ..) => format!("new Known(typeof({vector}))"),
            (_, Shape::List { item, .. }, Some(longest)) => {
                format!("new Sequence({}, {longest})", describe(item)?)
            }
            _ => describe(of)?,
        };
        let (key, member) = (keys.get(at).unwrap_or(name), names::field(record, at));
        Ok(format!("new({key:?}, {member:?}, {shape})"))
    });
    Ok(format!("new Record(Layout.{layout}, {})", array(fields)?))
}

fn array(items: impl Iterator<Item = Result<String, String>>) -> Result<String, String> {
    Ok(format!("[{}]", items.collect::<Result<Vec<_>, _>>()?.join(", ")))
}
