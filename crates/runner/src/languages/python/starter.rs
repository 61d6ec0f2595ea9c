//! Writes a student's file from the interface.

use pathgrade_harness::interface::{Function, State};

use super::types;
use crate::language::{Binding, comment, opening_words};

const UNWRITTEN: &str = "raise NotImplementedError";
/// ruff's usual one.
const WIDTH: usize = 88;
/// Each import, with the words that need it.
const IMPORTS: [(&str, &str); 3] = [
    ("Callable[", "from collections.abc import Callable\n"),
    ("@dataclass", "from dataclasses import dataclass\n"),
    ("(Enum):", "from enum import Enum, auto\n"),
];

pub(super) fn text(assignment: &str, binding: &Binding) -> String {
    let interface = &*binding.interface;
    let stubs = |are_methods: bool| {
        let chosen = interface.functions.iter().filter(move |it| it.is_method == are_methods);
        chosen.map(|function| stub(function, binding))
    };
    let mut items = types::declarations(interface);
    if let Some(State { name, comments }) = &interface.state {
        let hint = remark(binding, &comments.hint);
        let has_initialiser = interface.constructor().is_some_and(|it| it.is_method);
        let own = if has_initialiser {
            hint
        } else {
            format!("def __init__(self) -> None:\n{}", indented(&(hint + "pass\n")))
        };
        let mut members =
            Vec::from_iter([docstring(binding, &comments.doc), own].into_iter().chain(stubs(true)));
        members.retain(|member| !member.is_empty());
        items.push(format!("class {name}:\n{}", indented(&members.join("\n"))));
    }
    items.extend(stubs(false));
    let body = items.join("\n\n");
    let imports =
        String::from_iter(IMPORTS.iter().filter(|(words, _)| body.contains(words)).map(|it| it.1));
    let gap = if imports.is_empty() { "" } else { "\n" };
    let opening = remark(binding, &opening_words(assignment, UNWRITTEN));
    format!(
        "{imports}{gap}from pathgrade import *\n\n{opening}\n# ruff: noqa: F403, F405, RUF100\n\nAUTHOR = \"Your Name\"\n\n\n{body}"
    )
}

fn stub(function: &Function, binding: &Binding) -> String {
    let comments = &function.comments;
    let width = WIDTH - if function.is_method { 4 } else { 0 };
    let head = types::signature(function, &binding.interface).map(|it| it.within(width));
    let body = docstring(binding, &comments.doc) + &remark(binding, &comments.hint) + UNWRITTEN;
    let gap = if comments.heading.is_empty() { "" } else { "\n\n" };
    format!(
        "{}{gap}{}\n{}",
        remark(binding, &comments.heading),
        head.unwrap_or_default(),
        indented(&body)
    )
}

fn remark(binding: &Binding, text: &str) -> String {
    comment(&binding.with_local_names(text), ["# ", "# ", ""])
}

fn docstring(binding: &Binding, text: &str) -> String {
    let text = binding.with_local_names(text).replace('\\', "\\\\").replace('"', "\\\"");
    comment(&text, ["\"\"\"", "", "\"\"\""])
}

fn indented(text: &str) -> String {
    text.lines().map(|line| format!("    {line}").trim_end().to_owned() + "\n").collect()
}
