//! Writes the module that exports a student's functions through the ABI.

use std::collections::BTreeMap;

use pathgrade_harness::{Assignment, Function};

use super::diagnostics::Diagnostics;
use crate::RustSource;

pub(super) const FILE: &str = "__pathgrade.rs";

/// Appended to the student's file, so its line numbers stand and its private items are in reach.
pub(super) const DECLARATION: &str = "\n#[path = \"__pathgrade.rs\"] mod __pathgrade;\n";

/// One line, so that the function at index `i` is on line `i + 2`.
const HEAD: &str = "use ::pathgrade_sdk::glue; use super as student; \
                    ::pathgrade_sdk::export!(table); fn table() -> glue::Table { ::std::vec![\n";

const AUTHOR: Function = Function {
    name: "AUTHOR",
    rust_signature: "pub const AUTHOR: &str",
    rust_adapter: "glue::constant(student::AUTHOR)",
};

/// rustc's code for a name that is not found.
const NOT_FOUND: &str = "E0425";

pub(super) struct Glue {
    functions: Vec<Function>,
    pub misfits: BTreeMap<String, String>,
}

impl Glue {
    /// Starts with each function that the source mentions, which spares most builds a second try.
    pub(super) fn new(assignment: &Assignment, source: &RustSource) -> Self {
        let is_mentioned =
            |function: &Function| source.files.values().any(|text| text.contains(function.name));
        let functions = assignment.functions.iter().copied().chain([AUTHOR]).filter(is_mentioned);
        Self { functions: functions.collect(), misfits: BTreeMap::new() }
    }

    pub(super) fn text(&self) -> String {
        let entry =
            |function: &Function| format!("({:?}, {}),\n", function.name, function.rust_adapter);
        format!("{HEAD}{}] }}\n", self.functions.iter().map(entry).collect::<String>())
    }

    /// Drops the functions whose lines have errors. Returns whether there were any.
    pub(super) fn leave_out_misfits(&mut self, errors: &Diagnostics) -> bool {
        let before = self.functions.len();
        let mut line = 1;
        self.functions.retain(|function| {
            line += 1;
            let Some(error) = errors.first_at(FILE, line) else { return true };
            if error.code() != Some(NOT_FOUND) {
                let explanation = format!(
                    "`{}` does not fit its signature ({}). It must be:\n{}",
                    function.name, error.message, function.rust_signature
                );
                self.misfits.insert(function.name.to_owned(), explanation);
            }
            false
        });
        self.functions.len() < before
    }
}
