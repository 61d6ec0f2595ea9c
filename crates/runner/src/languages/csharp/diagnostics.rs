//! Reads csc's messages, which look like `File.cs(12,5): error CS0103: The name ...`.

use super::code::LINE_ENDS;
use crate::compiler;

pub(super) struct Diagnostics {
    pub errors: Vec<Error>,
    output: String,
}

pub(super) struct Error {
    pub file: String,
    /// Both count from 1.
    pub line: usize,
    pub column: usize,
    pub code: String,
    pub message: String,
}

impl Diagnostics {
    pub(super) fn parse(output: String) -> Self {
        let error = |line: &str| {
            let (place, rest) = line.split_once("): error ")?;
            let (file, numbers) = place.rsplit_once('(')?;
            let ((line, column), (code, message)) =
                (numbers.split_once(',')?, rest.split_once(": ")?);
            Some(Error {
                file: file.to_owned(),
                line: line.parse().ok()?,
                column: column.parse().ok()?,
                code: code.to_owned(),
                message: message.to_owned(),
            })
        };
        Self { errors: output.lines().filter_map(error).collect(), output }
    }

    /// With the line of `source` that each error is on.
    pub(super) fn quoting(&self, source: &str) -> String {
        let shown = |error: &Error| {
            let Error { file, line, column, code, message } = error;
            let quote = error.line_in(source).map(|line| format!("    {:.200}\n", line.trim()));
            format!(
                "{file}:{line}:{column}: error {code}: {message}\n{}",
                quote.unwrap_or_default()
            )
        };
        compiler::summary(self.errors.iter().map(shown), &self.output)
    }
}

impl Error {
    pub(super) fn line_in<'a>(&self, source: &'a str) -> Option<&'a str> {
        let line = source.split(LINE_ENDS).nth(self.line.checked_sub(1)?);
        line.filter(|line| !line.is_empty())
    }

    /// The names that the message has between quotes.
    pub(super) fn names(&self) -> impl Iterator<Item = &str> {
        self.message.split('\'').skip(1).step_by(2)
    }
}
