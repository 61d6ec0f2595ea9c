//! What the starters that are made from an interface share.

const WIDTH: usize = 100;

/// `unwritten` is what stands in each function's body.
pub(crate) fn opening_words(assignment: &str, unwritten: &str) -> String {
    format!(
        "The {assignment} assignment. HANDOUT.md has the rules; `pathgrade check` tells you how \
         you are doing.\n\nReplace each `{unwritten}`. Keep the names and the types; add whatever \
         else you like."
    )
}

/// Whole lines, or nothing if there is no text. `first` and `rest` begin them, and `end` ends the last.
pub(crate) fn comment(text: &str, [first, rest, end]: [&str; 3]) -> String {
    if text.is_empty() {
        return String::new();
    }
    let options = textwrap::Options::new(WIDTH).initial_indent(first).subsequent_indent(rest);
    let text = format!("{}{end}", text.replace("*/", "* /"));
    textwrap::wrap(&text, options).iter().map(|line| format!("{}\n", line.trim_end())).collect()
}

/// Breaks it between parameters, and lines those up after the bracket.
pub(crate) fn wrap_signature(signature: &str, indent: &str) -> String {
    let below = " ".repeat(indent.len() + signature.find('(').map_or(0, |at| at + 1));
    let mut lines = vec![indent.to_owned()];
    let mut part = String::new();
    for piece in signature.split_inclusive(", ") {
        part += piece;
        // A comma within a type is no place to break.
        if part.matches('<').count() > part.matches('>').count() {
            continue;
        }
        let part = std::mem::take(&mut part);
        match lines.last_mut().filter(|line| line.len() + part.len() < WIDTH) {
            Some(line) => *line += &part,
            None => lines.push(format!("{below}{part}")),
        }
    }
    lines.iter().map(|line| line.trim_end()).collect::<Vec<_>>().join("\n")
}
