//! Writes the module that exports a student's functions through the ABI.

use std::collections::BTreeMap;

use super::adapter;
use super::diagnostics::Diagnostics;
use crate::language::{Binding, LocalFunction, Source};

pub(super) const FILE: &str = "__pathgrade.rs";

/// Appended to the student's file, so its line numbers stand and its private items are in reach.
pub(super) const DECLARATION: &str = "\n#[path = \"__pathgrade.rs\"] mod __pathgrade;\n";

/// One line, so that the function at index `i` is on line `i + 2`.
const HEAD: &str = "use ::pathgrade_sdk::glue; use super as student; \
                    ::pathgrade_sdk::export!(table); fn table() -> glue::Table { ::std::vec![\n";

/// rustc's code for a name that is not found.
const NOT_FOUND: &str = "E0425";

pub(super) struct Glue<'a> {
    binding: &'a Binding,
    functions: Vec<&'a LocalFunction>,
    pub misfits: BTreeMap<String, String>,
}

impl<'a> Glue<'a> {
    pub(super) fn new(binding: &'a Binding, source: &Source) -> Self {
        Self { binding, functions: source.mentioned(binding), misfits: BTreeMap::new() }
    }

    pub(super) fn text(&self) -> String {
        let interface = &self.binding.interface;
        let entry = |LocalFunction { name, .. }: &LocalFunction| match interface.function(name) {
            Some(function) => format!("({name:?}, {}),\n", adapter::line(function, interface)),
            None => format!("({name:?}, glue::constant(student::{name})),\n"),
        };
        format!("{HEAD}{}] }}\n", self.functions.iter().copied().map(entry).collect::<String>())
    }

    /// Drops the functions whose lines have errors. Returns whether there were any.
    pub(super) fn leave_out_misfits(&mut self, errors: &Diagnostics) -> bool {
        let before = self.functions.len();
        let mut line = 1;
        self.functions.retain(|function| {
            line += 1;
            let Some(error) = errors.first_at(FILE, line) else { return true };
            if error.code() != Some(NOT_FOUND) || error.message.starts_with("cannot find type") {
                let explanation = self.binding.misfit(function, Some(&error.message));
                self.misfits.insert(function.name.clone(), explanation);
            }
            false
        });
        self.functions.len() < before
    }
}
