//! Reads rustc's JSON messages.

use serde::Deserialize;

use crate::{GraderFault, Source, compiler};

/// What stops a build.
pub(super) struct Diagnostics {
    errors: Vec<Diagnostic>,
    /// The lines that are not JSON, as when rustc itself crashes.
    other_output: String,
}

#[derive(Deserialize)]
pub(super) struct Diagnostic {
    pub message: String,
    level: String,
    code: Option<Code>,
    spans: Vec<Span>,
    rendered: Option<String>,
}

#[derive(Deserialize)]
struct Code {
    code: String,
}

#[derive(Deserialize)]
struct Span {
    file_name: String,
    line_start: usize,
    is_primary: bool,
}

impl Diagnostics {
    pub(super) fn parse(output: &str) -> Result<Self, GraderFault> {
        let mut found = Self { errors: Vec::new(), other_output: String::new() };
        for line in output.lines() {
            match serde_json::from_str::<Diagnostic>(line) {
                Ok(diagnostic) if diagnostic.is_about_a_full_disk() => {
                    return Err(compiler::full_disk());
                }
                Ok(diagnostic) if diagnostic.stops_the_build() => found.errors.push(diagnostic),
                Ok(_) => {}
                Err(_) => found.other_output.extend([line, "\n"]),
            }
        }
        Ok(found)
    }

    pub(super) fn is_empty(&self) -> bool {
        self.errors.is_empty()
    }

    pub(super) fn point_at_a_line(&self) -> bool {
        self.errors.iter().any(|error| !error.spans.is_empty())
    }

    pub(super) fn first_at(&self, file: &str, line: usize) -> Option<&Diagnostic> {
        let is_there = |span: &Span| {
            span.is_primary && span.file_name.ends_with(file) && span.line_start == line
        };
        self.errors.iter().find(|error| error.spans.iter().any(is_there))
    }

    /// Whether each error points at the student's own lines, and shows none that we added.
    pub(super) fn are_all_in(&self, source: &Source) -> bool {
        let is_students =
            |span: &Span| source.files.contains_key(&span.file_name.replace('\\', "/"));
        let is_clean = |error: &Diagnostic| {
            error.spans.iter().any(is_students) && !error.text().contains("__pathgrade")
        };
        !self.is_empty() && self.errors.iter().all(is_clean)
    }

    pub(super) fn text(&self) -> String {
        compiler::summary(self.errors.iter().map(Diagnostic::text), &self.other_output)
    }
}

impl Diagnostic {
    pub(super) fn code(&self) -> Option<&str> {
        self.code.as_ref().map(|code| code.code.as_str())
    }

    fn is_unsafe_code(&self) -> bool {
        self.code() == Some("unsafe_code")
    }

    fn stops_the_build(&self) -> bool {
        self.is_unsafe_code()
            || (self.level.starts_with("error") && !self.message.starts_with("aborting due to"))
    }

    fn is_about_a_full_disk(&self) -> bool {
        self.spans.is_empty() && compiler::tells_of_a_full_disk(&self.text())
    }

    fn text(&self) -> String {
        let rendered = self.rendered.as_deref().unwrap_or(&self.message);
        if !self.is_unsafe_code() {
            return rendered.to_owned();
        }
        let lines = rendered.lines().skip(1).filter(|line| !line.contains("--force-warn"));
        let snippet: String = lines.flat_map(|line| [line, "\n"]).collect();
        format!("error: this course does not allow unsafe code ({})\n{snippet}", self.message)
    }
}
