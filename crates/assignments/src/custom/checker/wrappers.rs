//! Writes the Rust that gives each part of a checker plain data, and takes plain data back.
//!
//! The result is built and called like any submission, so the runner knows nothing of checkers.

use pathgrade_harness::interface::{Choice, Function, Home, Shape};
use syn::{ReturnType, Type};

use super::outline::{Part, Written, gives_a_verdict};
use crate::custom::signature::Signature;
use crate::declaration::{always_known, argument_of};

pub(super) struct Wrapper {
    pub function: Function,
    /// One line.
    pub text: String,
    /// What the part must look like.
    pub due: String,
}

/// `expected` is the type of the judge's facts.
pub(super) fn wrapper(written: &Written<'_>, signature: &Signature, expected: &Shape) -> Wrapper {
    let (inputs, answer) = &signature.declared;
    let names = signature.parameters.iter().map(|(key, _)| key.clone());
    let mut parameters: Vec<(String, Shape)> = names.zip(inputs.iter().cloned()).collect();
    let (all, text) = (Shape::tuple(inputs.clone()), Shape::Text);
    // Several parameters are a tuple. One may be that too, or stand alone.
    let is_bare = |of: Option<&Type>| {
        inputs.len() == 1 && !matches!(of, Some(Type::Tuple(it)) if it.elems.len() == 1)
    };
    let returned = match &written.signature.output {
        ReturnType::Type(_, of) => Some(&**of),
        ReturnType::Default => None,
    };
    let as_given = plain(if inputs.len() == 1 { &inputs[0] } else { &all });
    let (result, due_result, body) = match written.part {
        Part::Judge => {
            parameters.extend([
                ("expected".to_owned(), expected.clone()),
                ("answer".to_owned(), answer.clone()),
            ]);
            parameters.extend(
                signature
                    .callbacks()
                    .iter()
                    .map(|it| (format!("{}_calls", it.name), calls_of(&it.parameters))),
            );
            let mistake = Shape::tuple(vec![Shape::Optional(text.clone().into()), text]);
            let body =
                "CALL.err().map(|it| ::pathgrade_sdk::checker::Mistake::from(it).into_parts())";
            (Shape::Optional(mistake.into()), "Result<(), String>".to_owned(), body)
        }
        // Why it is refused, if it is.
        Part::Valid => {
            let body = match gives_a_verdict(written.signature) {
                true => "CALL.err().map(String::from)",
                false => "bool::then(!CALL, String::new)",
            };
            (Shape::Optional(text.into()), "bool".to_owned(), body)
        }
        Part::Generate => {
            parameters = vec![("seed".to_owned(), known("i64"))];
            (all, as_given, if is_bare(returned) { "(CALL,)" } else { "CALL" })
        }
        Part::Simpler => {
            let is_bare = is_bare(returned.and_then(|list| argument_of("Vec", list)));
            let body = if is_bare { "CALL.into_iter().map(|it| (it,)).collect()" } else { "CALL" };
            (Shape::list(all), format!("Vec<{as_given}>"), body)
        }
        Part::Draw => {
            parameters.push(("answer".to_owned(), answer.clone()));
            let stroke = vec![known("u8"), known("u8"), Shape::list(known("Vec2")), text];
            (
                Shape::list(Shape::tuple(stroke)),
                "Picture".to_owned(),
                "::pathgrade_sdk::checker::Picture::into_parts(CALL)",
            )
        }
    };
    let (arguments, due_parameters) = match written.part {
        Part::Generate => (
            "&mut ::pathgrade_sdk::checker::Random::new(p0 as u64)".to_owned(),
            "random: &mut Random".to_owned(),
        ),
        _ => {
            let taken = written.parameters();
            let arguments = (0..parameters.len()).map(|at| passed(at, taken.get(at).copied()));
            let due = parameters.iter().map(|(name, shape)| format!("{name}: {}", plain(shape)));
            (Vec::from_iter(arguments).join(", "), Vec::from_iter(due).join(", "))
        }
    };
    let Written { subject, path, part, .. } = written;
    let name = format!("{part}_of_{}", subject.trim_start_matches("r#"));
    let typed =
        parameters.iter().enumerate().map(|(at, (_, it))| format!("p{at}: {}, ", in_full(it)));
    let body = body.replace("CALL", &format!("super::{path}({arguments})"));
    Wrapper {
        text: format!(
            "pub fn {name}({}) -> {} {{ {body} }}\n",
            String::from_iter(typed),
            in_full(&result)
        ),
        function: Function::on_plain_data(
            name,
            parameters.into_iter().map(|(_, it)| it).collect(),
            result,
        ),
        due: format!("pub fn {part}({due_parameters}) -> {due_result}"),
    }
}

/// The type of the list of a callback's calls: their arguments, as a tuple if there are several.
pub(super) fn calls_of(parameters: &[Shape]) -> Shape {
    Shape::list(match parameters {
        [only] => only.clone(),
        several => Shape::tuple(several.to_vec()),
    })
}

/// Declares `Operation` or `Reply`.
pub(super) fn enum_text(Choice { name, variants, .. }: &Choice) -> String {
    let fields = variants.iter().flat_map(|it| &it.payload).flat_map(|it| it.parts().split_off(1));
    // The starter's own types may lack these traits.
    let is_own = |part: &Shape| matches!(part.declared(), Some((_, Home::Starter)));
    let derived =
        if fields.into_iter().any(is_own) { "" } else { "#[derive(Clone, Debug, PartialEq)] " };
    let variants = variants.iter().map(|variant| match &variant.payload {
        Some(Shape::Record(record)) => {
            let fields: String = record.fields.iter().map(|(_, it)| in_full(it) + ", ").collect();
            format!("{}({fields}), ", variant.name)
        }
        _ => format!("{}, ", variant.name),
    });
    format!("{derived}pub enum {name} {{ {} }}\n", String::from_iter(variants))
}

/// A part may take each value as its own, or borrow it.
fn passed(at: usize, taken: Option<&Type>) -> String {
    match (taken, taken.and_then(|of| argument_of("Option", of))) {
        (Some(Type::Reference(_)), _) => format!("&p{at}"),
        (_, Some(Type::Reference(_))) => {
            format!("match &p{at} {{ Some(it) => Some(it), None => None }}")
        }
        _ => format!("p{at}"),
    }
}

fn known(name: &str) -> Shape {
    always_known(name).expect("it is one of Rust's types or the SDK's")
}

fn plain(shape: &Shape) -> String {
    shape.declared_as(|name, _| name.to_owned())
}

fn in_full(shape: &Shape) -> String {
    shape.declared_as(|name, home| match home {
        Home::Sdk => format!("::pathgrade_sdk::{name}"),
        Home::Starter => format!("crate::{name}"),
    })
}
