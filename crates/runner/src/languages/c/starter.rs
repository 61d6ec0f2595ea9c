//! Writes a student's file from the interface.

use pathgrade_harness::interface::{Answer, Function, Interface, Shape, State};

use super::names::{self, Style};
use super::types::converter;
use crate::language::{Binding, LocalFunction, comment, opening_words, wrap_signature};

const PLAIN: [&str; 3] = ["/* ", " * ", " */"];
const IN_A_BODY: [&str; 3] = ["    /* ", "     * ", " */"];
const MEMORY: &str = "What you are given lasts until your function returns, so copy what you keep. \
    Text or a list that you return must outlive the function: take its memory from `malloc`, and \
    not from a local array. You need not free it.";

/// `is_cpp` if a struct may be empty, and needs no `typedef`.
pub(super) fn text(assignment: &str, binding: &Binding, is_cpp: bool, style: Style) -> String {
    let interface = &*binding.interface;
    let mut text = comment(&opening_words(assignment, "TODO()"), PLAIN) + "\n";
    let has_pointers = style == Style::C && has_pointers(interface);
    let includes =
        if has_pointers { "#include <stdlib.h>\n".into() } else { style.includes(interface) };
    if !includes.is_empty() {
        text += &format!("{includes}\n");
    }
    text += &format!("#include \"pathgrade.h\"\n\n{} = \"Your Name\";\n", binding.author.signature);
    if has_pointers {
        text += &format!("\n{}", comment(MEMORY, PLAIN));
    }
    let own = style.declarations(interface).ok().filter(|_| !style.provides_types(interface));
    for declared in own.unwrap_or_default() {
        text += &format!("\n{}{}", comment(&declared.advice, PLAIN), declared.text);
    }
    let (members, functions): (Vec<_>, Vec<_>) =
        (interface.functions.iter().zip(&binding.functions))
            .partition(|(function, _)| style == Style::Cpp && function.is_member());
    if let Some(State { comments, .. }) = &interface.state {
        let (name, fields) = (names::state(interface), comment(&comments.hint, IN_A_BODY));
        let is_explained = is_cpp || !interface.has_members();
        let zeros = if is_explained { "" } else { " Each case begins with one that is all zeros." };
        let doc = binding.with_local_names(&comments.doc) + zeros;
        text += &format!("\n{}", comment(doc.trim(), PLAIN));
        text += &match (is_cpp, &members[..]) {
            (false, _) => {
                format!("typedef struct {name} {{\n    bool has_begun;\n{fields}}} {name};\n")
            }
            (true, []) => format!("struct {name} {{\n{fields}}};\n"),
            (true, _) => {
                let stubs = members.iter().map(|(it, local)| stub(it, local, binding, style));
                let stubs = textwrap::indent(&String::from_iter(stubs), "    ");
                format!("class {name} {{\n  public:{stubs}\n  private:\n{fields}}};\n")
            }
        };
    }
    // Helpers are declared last, and in C a function must come before its callers.
    let groups = functions.chunk_by(|_, (next, _)| next.comments.heading.is_empty());
    text.extend(groups.rev().flatten().map(|(it, local)| stub(it, local, binding, style)));
    text
}

/// Whether a student has to mind how long text or a list lasts.
fn has_pointers(interface: &Interface) -> bool {
    let is_pointer = |it: &Shape| matches!(it, Shape::Text | Shape::List { length: None, .. });
    let has_one = |it: &Shape| converter(it).is_none() && it.parts().into_iter().any(is_pointer);
    interface.functions.iter().any(|function| {
        function.is_member() || matches!(&function.answer, Answer::Data(shape) if has_one(shape))
    })
}

fn stub(function: &Function, local: &LocalFunction, binding: &Binding, style: Style) -> String {
    let say = |text, [first, rest, end]: [&str; 3]| {
        // A space that does not break keeps the closing mark off a line of its own.
        let end = end.replace(' ', "\u{a0}");
        comment(&binding.with_local_names(text), [first, rest, &end]).replace('\u{a0}', " ")
    };
    let optional =
        function.data().filter(|(_, it)| style == Style::C && matches!(it, Shape::Optional(_)));
    let nullable: String = optional.map(|(name, _)| format!(" `{name}` may be NULL.")).collect();
    let advice = match (&function.answer, style) {
        _ if binding.is_built_in && function.comments.doc.contains("`None`") => "",
        (Answer::Data(Shape::Optional(_)), Style::Cpp) => {
            " Return the value, or `std::nullopt` for none."
        }
        (Answer::Data(Shape::Tuple { .. } | Shape::Record(_)), Style::Cpp) => {
            " Return the parts in braces, as in `return {a, b};`."
        }
        _ => "",
    };
    let doc = format!("{}{nullable}{advice}", function.comments.doc);
    let heading = say(&function.comments.heading, PLAIN);
    format!(
        "\n{heading}{}{}{} {{\n{}    TODO();\n}}\n",
        if heading.is_empty() { "" } else { "\n" },
        say(doc.trim_start(), PLAIN),
        wrap_signature(local.signature.lines().next().unwrap_or_default(), ""),
        say(&function.comments.hint, IN_A_BODY),
    )
}
