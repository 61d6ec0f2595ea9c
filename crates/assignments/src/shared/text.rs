//! Values in messages, and in the output of `solve`.

use std::fmt::Display;

use pathgrade_harness::Solution;
use pathgrade_harness::yaml::{self, Tree};
use serde::Serialize;

pub(crate) fn joined(items: impl IntoIterator<Item: Display>, separator: &str) -> String {
    items.into_iter().map(|item| item.to_string()).collect::<Vec<_>>().join(separator)
}

/// Such as `(1, 2, 3)`.
pub(crate) fn tuple<T: Display, const N: usize>(items: [T; N]) -> String {
    format!("({})", joined(items, ", "))
}

/// Follows a sentence about the first wrong cell, if there are `others`.
pub(crate) fn all_wrong_cells(others: usize) -> String {
    match others {
        0 => String::new(),
        _ => format!(" In all, {} cells are wrong.", others + 1),
    }
}

pub(crate) fn solution_of_lines(lines: impl IntoIterator<Item = String>, fields: Tree) -> Solution {
    Solution { text: lines.into_iter().map(|line| line + "\n").collect(), fields }
}

/// A value as YAML for people, and under `key` for scripts.
pub(crate) fn solution_of_value(key: &str, value: impl Serialize) -> Solution {
    Solution { text: yaml::to_text(&value), fields: serde_json::json!({ key: value }) }
}
