//! Reads the messages of GCC and Clang, and of their linkers.

use crate::compiler;

/// What the lines that we append to the student's file call themselves.
pub(super) const GLUE_FILE: &str = "__pathgrade";
const MOST_LINES_OF_AN_ERROR: usize = 12;

pub(super) struct Diagnostics {
    /// Each with the lines that lead up to it, and its notes.
    errors: Vec<Vec<String>>,
    output: String,
}

impl Diagnostics {
    pub(super) fn parse(output: String) -> Self {
        let (mut errors, mut lead) = (Vec::<Vec<String>>::new(), Vec::new());
        let leads_up = ["In file included from", ": In ", ": At ", "required from", "     from "];
        for line in output.lines().map(str::to_owned) {
            match (message(&line), errors.last_mut()) {
                (Some(_), _) => errors.push(lead.drain(..).chain([line]).collect()),
                (None, Some(error))
                    if lead.is_empty() && !leads_up.iter().any(|words| line.contains(words)) =>
                {
                    error.push(line);
                }
                (None, _) => lead.push(line),
            }
        }
        Self { errors, output }
    }

    pub(super) fn point_at(&self, file: &str) -> bool {
        self.errors.iter().flatten().any(|line| line.starts_with(&format!("{file}:")))
    }

    /// The message of the first error that arises from that line of the glue.
    pub(super) fn first_in_glue(&self, line: usize) -> Option<&str> {
        let place = format!("{GLUE_FILE}:{line}:");
        let is_there = |error: &&Vec<String>| error.iter().any(|line| line.starts_with(&place));
        self.errors.iter().find(is_there)?.iter().find_map(|line| message(line))
    }

    /// Whether the linker found the function declared, and never defined.
    pub(super) fn lack_a_body_for(&self, function: &str) -> bool {
        let is_about_it = |line: &str| {
            let mut words = line.split(|c: char| !c.is_alphanumeric() && c != '_');
            words.any(|word| word.strip_prefix('_').unwrap_or(word) == function)
        };
        let after =
            ["undefined reference to", "symbol: ", "hidden symbol", "external symbol", "  \""];
        self.output.lines().any(|line| {
            after
                .iter()
                .any(|words| line.split_once(words).is_some_and(|(_, rest)| is_about_it(rest)))
        })
    }

    pub(super) fn text(&self) -> String {
        let shown = |error: &Vec<String>| {
            error.iter().take(MOST_LINES_OF_AN_ERROR).flat_map(|line| [line, "\n"]).collect()
        };
        compiler::summary(self.errors.iter().map(shown), &self.output)
    }
}

fn message(line: &str) -> Option<&str> {
    // An indented line quotes the source.
    let found = line.split_once("error: ").filter(|_| !line.starts_with(' '));
    found.map(|(_, message)| message)
}
