//! Writes a student's file from the interface.

use pathgrade_harness::interface::{Answer, Function, Shape, State};

use super::types;
use crate::language::{Binding, LocalFunction, comment, opening_words, wrap_signature};

const WIDER: &str = "\n\nWhere a count or an index may pass 2 billion, change its `int` to `long`.";

pub(super) fn text(assignment: &str, binding: &Binding) -> String {
    let interface = &types::with_methods(&binding.interface, binding.is_built_in);
    let mut parts = interface.functions.iter().flat_map(Function::shapes).flat_map(Shape::parts);
    let has_sizes = parts.any(|part| matches!(part, Shape::Whole(of) if of.name == "usize"));
    let may_be_large = has_sizes && !binding.is_built_in;
    let opening = opening_words(assignment, "throw") + if may_be_large { WIDER } else { "" };
    let mut text = say(binding, &opening, "// ");
    text += "\nusing System;\nusing System.Collections.Generic;\nusing UnityEngine;\n\n";
    let declarations = types::declarations(interface).unwrap_or_default();
    if !declarations.is_empty() {
        text += "// Make a record with `new`, and its fields in order. Tell one kind from another with `is`.\n";
        text += &format!("{}\n\n", declarations.join("\n"));
    }
    let stubs = |of_the_state: bool| -> String {
        let all = interface.functions.iter().zip(&binding.functions);
        let chosen = all.filter(|(function, _)| function.is_member() == of_the_state);
        chosen.map(|(function, local)| stub(function, local, binding)).collect()
    };
    if let Some(State { name, comments }) = &interface.state {
        let (doc, fields) =
            (say(binding, &comments.doc, "// "), say(binding, &comments.hint, "    // "));
        text += &format!("{doc}public class {name}\n{{\n{fields}{}}}\n\n", stubs(true));
    }
    let (class, author) = (binding.stem(), &binding.author.signature);
    text + &format!("public class {class}\n{{\n    {author} = \"Your Name\";\n{}}}\n", stubs(false))
}

fn stub(function: &Function, local: &LocalFunction, binding: &Binding) -> String {
    let comments = &function.comments;
    let optional = function.data().filter(|(_, shape)| matches!(shape, Shape::Optional(_)));
    let nullable: String = optional.map(|(name, _)| format!(" `{name}` may be null.")).collect();
    let advice = match &function.answer {
        _ if binding.is_built_in && comments.doc.contains("`None`") => "",
        Answer::Data(Shape::Optional(_)) => " Return the value, or `null` for none.",
        Answer::Data(Shape::Tuple { vector: None, .. }) => {
            " Return the parts as in `return (a, b);`."
        }
        _ => "",
    };
    format!(
        "\n{}{}{}\n    {{\n{}        throw new NotImplementedException();\n    }}\n",
        say(binding, &comments.heading, "    // "),
        say(binding, format!("{}{nullable}{advice}", comments.doc).trim_start(), "    // "),
        wrap_signature(local.signature.lines().last().unwrap_or_default(), "    "),
        say(binding, &comments.hint, "        // "),
    )
}

fn say(binding: &Binding, text: &str, mark: &str) -> String {
    comment(&binding.with_local_names(text), [mark, mark, ""])
}
